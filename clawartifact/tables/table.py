"""A table and its renderings. Text stays text in each: no cell can become markup, a formula or a command."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from pathlib import Path
from typing import Self

from rich.cells import cell_len

from clawartifact.records.files import write_atomic

Cell = str | int | float | Decimal | None
"""A float is printed to four places and a Decimal as it is. None is no value, which is not zero."""
Row = dict[str, Cell]

_MARKDOWN = re.compile(r"[\\`*\[\]<>|~&$]|(?<![^\W_])_|_(?![^\W_])")
_LATEX = {
    **{sign: "\\" + sign for sign in "&%$#_{}"},
    **{sign: "{" + sign + "}" for sign in "[]*"},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "`": r"\textasciigrave{}",
    '"': r"\texttt{\char34}",
    "-": "-{}",
    "³": r"\textsuperscript{3}",
    "×": r"$\times$",
    "−": "$-$",
    "±": r"$\pm$",
}


def fixed(value: float | None, places: int) -> Decimal | None:
    return None if value is None else Decimal(f"{value:.{places}f}")


def plain(cell: Cell) -> str:
    """A cell on one line, with control and other invisible characters spelt out."""
    if isinstance(cell, float):
        return f"{cell:z.4f}"
    text = "" if cell is None else str(cell)
    if text.isascii() and text.isprintable():
        return text
    hidden = ("Cc", "Cf", "Cs", "Zl", "Zp")
    return "".join(ascii(char)[1:-1] if unicodedata.category(char) in hidden else char for char in text)


def _markdown(cell: Cell) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", plain(cell))


def _csv(cell: Cell) -> str:
    text = plain(cell)
    return "'" + text if isinstance(cell, str) and text.lstrip().startswith(("=", "+", "-", "@")) else text


def _latex(cell: Cell) -> str:
    if not isinstance(cell, str):
        return "--" if cell is None else plain(cell).replace("-", "$-$")
    return "".join(
        _LATEX.get(char, char if char.isascii() else f"{{[}}U+{ord(char):04X}{{]}}") for char in plain(cell)
    )


@dataclass(frozen=True)
class Table:
    name: str
    """The file stem."""
    caption: str
    """What a row is, what evidence it rests on, and what its figures are divided by."""
    columns: tuple[str, ...]
    rows: tuple[tuple[Cell, ...], ...]

    @classmethod
    def of(
        cls, name: str, caption: str, rows: Iterable[Mapping[str, Cell]], columns: Sequence[str] = ()
    ) -> Self:
        """From one mapping a row. Columns come in order of first use, unless they are given."""
        items = list(rows)
        names = tuple(columns or dict.fromkeys(key for row in items for key in row))
        return cls(name, caption, names, tuple(tuple(row.get(key) for key in names) for row in items))

    def records(self) -> list[Row]:
        return [dict(zip(self.columns, row, strict=True)) for row in self.rows]

    def select(self, *columns: str) -> Self:
        return replace(
            self, columns=columns, rows=tuple(tuple(row[c] for c in columns) for row in self.records())
        )

    def _numeric(self) -> list[bool]:
        return [not any(isinstance(row[i], str) for row in self.rows) for i in range(len(self.columns))]

    def markdown(self) -> str:
        lines = [
            [_markdown(name) for name in self.columns],
            ["---:" if numeric else "---" for numeric in self._numeric()],
            *(["–" if cell is None else _markdown(cell) for cell in row] for row in self.rows),
        ]
        body = "".join(f"| {' | '.join(line)} |\n" for line in lines)
        return f"# {_markdown(self.name)}\n\n{_markdown(self.caption)}\n\n{body}"

    def csv(self) -> str:
        """The header and rows only. Text that a spreadsheet would evaluate gets a leading apostrophe."""
        out = io.StringIO()
        csv.writer(out, lineterminator="\n").writerows(map(_csv, row) for row in (self.columns, *self.rows))
        return out.getvalue()

    def latex(self) -> str:
        """A `longtable` to `\\input`, in ASCII. Characters that pdfLaTeX may lack appear as code points."""
        widths = [max((len(plain(row[i])) for row in self.rows), default=0) for i in range(len(self.columns))]
        layout = "".join(
            "r" if numeric else "p{6cm}" if width > 48 else "l"
            for numeric, width in zip(self._numeric(), widths, strict=True)
        )
        head, *body = (" & ".join(map(_latex, row)) + r" \\" for row in (self.columns, *self.rows))
        lines = [
            r"% Needs \usepackage{longtable}.",
            rf"\begin{{longtable}}{{{layout}}}",
            rf"\caption{{{_latex(self.caption)}}} \\",
            *(r"\hline", head, r"\hline", r"\endfirsthead"),
            *(r"\hline", head, r"\hline", r"\endhead"),
            *body,
            r"\hline",
            r"\end{longtable}",
        ]
        return "\n".join(lines) + "\n"

    def text(self) -> str:
        """Aligned columns for a terminal, without the caption."""
        lines = [["-" if cell is None else plain(cell) for cell in row] for row in (self.columns, *self.rows)]
        for i, numeric in enumerate(self._numeric()):
            width = max(cell_len(line[i]) for line in lines)
            for line in lines:
                padding = " " * (width - cell_len(line[i]))
                line[i] = padding + line[i] if numeric else line[i] + padding
        return "\n".join("  ".join(line).rstrip() for line in lines)

    def files(self) -> dict[str, str]:
        """Each rendering, by file name."""
        return {
            f"{self.name}.md": self.markdown(),
            f"{self.name}.csv": self.csv(),
            f"{self.name}.tex": self.latex(),
        }

    def write(self, folder: Path) -> None:
        for name, text in self.files().items():
            write_atomic(folder / name, text.encode())

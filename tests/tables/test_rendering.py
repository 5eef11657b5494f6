import csv
import io
import shutil
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from clawartifact.tables.table import Table, fixed, plain

AWKWARD = [
    "=1+1",
    "a|b",
    "<b>x</b>",
    "[a](b)",
    "*a* _b_ `c`",
    r"\input{x} % $ & # ^ ~",
    "a\nb\x1b[2J",
    '中³ "--"',
    "[1]",
]
TABLE = Table.of(
    "some_table", "100% of <rows>", [{"Name": text, "Gap": -0.25, "None": None} for text in AWKWARD]
)


def test_numbers_have_fixed_places_and_no_negative_zero():
    table = Table.of("t", "c", [{"a": 0.5, "b": -1e-9, "c": 3, "d": fixed(67.899, 2), "e": None}])
    assert table.csv() == "a,b,c,d,e\n0.5000,0.0000,3,67.90,\n"


def test_csv_holds_no_formula_and_keeps_negative_numbers():
    rows = list(csv.reader(io.StringIO(TABLE.csv())))
    assert rows[1] == ["'=1+1", "-0.2500", ""]
    assert len(rows) == len(AWKWARD) + 1


@given(st.sampled_from(AWKWARD) | st.text("ab _*|\\`<>[]()!&#;~\n", min_size=1))
def test_markdown_shows_text_as_it_is(text):
    tokens = (
        MarkdownIt("commonmark")
        .enable(["table", "strikethrough"])
        .parse(Table("t", "c", ("a",), ((text,),)).markdown())
    )
    cell = [token for token in tokens if token.type == "inline"][-1]
    assert {child.type for child in cell.children} <= {"text"}
    assert "".join(child.content for child in cell.children) == plain(text).strip()


def test_no_rendering_holds_a_control_character():
    assert not any("\x1b" in text for text in (*TABLE.files().values(), TABLE.text()))


def test_latex_holds_no_command_from_a_cell():
    assert TABLE.latex().isascii()
    assert r"\textbackslash{}input\{x\} \% \$ \& \#" in TABLE.latex()


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
def test_latex_compiles(tmp_path):
    TABLE.write(tmp_path)
    Table("empty", "No findings.", ("a",), ()).write(tmp_path)
    body = r"\documentclass{article}\usepackage{longtable}\begin{document}\input{some_table}\input{empty}\end{document}"
    (tmp_path / "main.tex").write_text(body)
    done = subprocess.run(["pdflatex", "-interaction=nonstopmode", "main"], cwd=tmp_path, capture_output=True)
    assert done.returncode == 0, done.stdout.decode(errors="replace")

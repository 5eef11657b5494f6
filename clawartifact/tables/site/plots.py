"""The report's plots, as SVG and PDF. They need the `plots` extra."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import matplotlib
from matplotlib.figure import Figure

from clawartifact.tables.author import Published
from clawartifact.tables.grouping import RunGroup
from clawartifact.tables.table import Table

Rows = list[dict[str, Any]]
Plot = tuple[str, str, Figure]
"""Its kind, its caption and itself."""

_STYLE: dict[Any, Any] = {
    "text.parse_math": False,
    "svg.hashsalt": "clawartifact",
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "figure.constrained_layout.use": True,
}


def draw(
    folder: Path,
    families: Mapping[str, Sequence[Table]],
    published: Sequence[Published],
    groups: Sequence[RunGroup],
) -> list[tuple[str, str]]:
    """Write each plot that the evidence supports, and return their file stems and captions."""
    folder.mkdir(exist_ok=True)
    written = []
    with matplotlib.rc_context(_STYLE):
        plots = [plot for tables in families.values() for table in tables for plot in _of_table(table)]
        for number, (kind, caption, figure) in enumerate(
            sorted([*plots, *_cross_track(published, groups)], key=lambda plot: plot[0]), 1
        ):
            figure.savefig(folder / f"{kind}-{number}.svg", metadata={"Date": None})
            figure.savefig(folder / f"{kind}-{number}.pdf", metadata={"CreationDate": None})
            written.append((f"{kind}-{number}", caption))
    return written


def _of_table(table: Table) -> Iterator[Plot]:
    groups: dict[str, Rows] = {}
    for row in table.records() if "Group" in table.columns else ():
        groups.setdefault(f"{row['Group']} ({row.get('Evidence')})", []).append(row)
    for group, rows in groups.items():
        if table.name == "rank_uncertainty":
            spans = [(row["Model"], row["Rank"], row["Best rank"], row["Worst rank"]) for row in rows]
            yield "ranks", f"Rank and its interval: {group}", _intervals(spans, "Rank")
        elif table.name == "native_gap":
            spans = [
                (f"{r['By']}: {r['Stratum']}", r["Gap"], r["Low"], r["High"])
                for r in rows
                if r["By"] != "both"
            ]
            yield "native-gap", f"The native gap: {group}", _intervals(spans, "Workspace less native")
        elif table.name == "reliability":
            points = [
                (row["Strict pass"], row["Any pass"])
                for row in rows
                if row["Runtime"] and row["Any pass"] is not None
            ]
            if len(points) > 1:
                yield (
                    "passes",
                    f"Any pass against strict pass: {group}",
                    _scatter(points, "Strict pass", "Any pass"),
                )


def _cross_track(published: Sequence[Published], groups: Sequence[RunGroup]) -> Iterator[Plot]:
    pairs: list[tuple[str, list[tuple[Any, Any]]]] = []
    for data in published:
        holdout = {row.id: row.overall_score for row in data.snapshot.holdout}
        points = [(entry.score, holdout[entry.id]) for entry in data.group.entries if entry.id in holdout]
        pairs.append((f"{data.group.label} (reaggregated against quoted)", points))
    for held in (group for group in groups if group.ranked and group.entries[0].holdout):
        pairs += [
            (f"{group.label} against {held.label}", group.paired_with(held))
            for group in groups
            if group.ranked and not group.entries[0].holdout
        ]
    for label, points in pairs:
        if len(points) > 2:
            yield "holdout", f"Avg against the holdout's: {label}", _scatter(points, "Avg", "Holdout Avg")


def _intervals(rows: Sequence[tuple[Any, ...]], label: str) -> Figure:
    figure = Figure(figsize=(6, 0.8 + 0.17 * len(rows)))
    axes = figure.subplots()
    for at, (_, _, low, high) in enumerate(rows):
        if low is not None:
            axes.hlines(at, low, high, color="#9db7d5", linewidth=3)
    axes.plot([row[1] for row in rows], range(len(rows)), "o", color="#1f4e8c", markersize=4)
    axes.set_yticks(range(len(rows)), [str(row[0])[:48] for row in rows])
    axes.set(xlabel=label, ylim=(len(rows) - 0.5, -0.5))
    return figure


def _scatter(points: Sequence[tuple[Any, Any]], x: str, y: str) -> Figure:
    figure = Figure(figsize=(4.2, 3.8))
    axes = figure.subplots()
    axes.plot([0, 1], [0, 1], color="#cccccc", linewidth=1)
    axes.plot(*zip(*points, strict=True), "o", color="#1f4e8c", alpha=0.7, markersize=4)
    axes.set(xlabel=x, ylabel=y)
    return figure

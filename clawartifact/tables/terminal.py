"""What `score` and `compare` print for people."""

from collections.abc import Mapping, Sequence
from typing import Any

from clawartifact.tables.entries import confidence, pass_columns
from clawartifact.tables.table import Table, fixed, plain


def score_text(summary: Mapping[str, Any]) -> str:
    low, high = summary["interval"]
    each, outcomes = summary["trials_per_scenario"], summary["outcomes"]
    lines = [
        ("run", f"{summary['run']}: {summary['model']} on {summary['runtime']}"),
        ("score", f"{summary['score']:.4f} ({confidence()} interval {low:.4f} to {high:.4f})"),
        ("capability", summary["capability"]),
        (f"all of {each} pass", summary["pass_all"]),
        (f"any of {each} pass", summary["pass_any"]),
        ("final", fixed(summary["final"], 2)),
        *((f"  {name}", value) for name, value in summary["dimensions"].items()),
        (
            "trials",
            f"{summary['trials']} of {sum(outcomes.values())} planned, in {summary['scenarios']} scenarios",
        ),
        *(
            (f"  {name.replace('_', ' ')}", count)
            for name, count in outcomes.items()
            if count or name != "not_run"
        ),
        *((name, summary[name]) for name in ("status", "exposure", "evidence")),
        *(("note", note) for note in summary["notes"]),
    ]
    return "\n".join(
        f"{name:<25}{'none: too few trials' if cell is None else plain(cell)}" for name, cell in lines
    )


def compare_text(tables: Sequence[Table]) -> str:
    """For each group: its leaderboard, its outcomes, and each row against the next."""
    named, who = {table.name: table for table in tables}, ("Model", "Runtime")
    sections = {
        "leaderboard": (
            "Rank",
            *who,
            "Avg",
            "Avg low",
            "Avg high",
            "Final",
            *pass_columns(),
            "Status",
            "Exposure",
        ),
        "status_outcomes": (
            *(*who, "Planned", "Passed", "Agent failed", "Timed out"),
            *("Infrastructure failed", "Evidence missing", "Not run"),
        ),
        "rank_uncertainty": (*who, "Best rank", "Worst rank", "Gap", "Gap low", "Gap high", "p", "Holm p"),
    }
    board, parts = named["leaderboard"].records(), []
    groups = {row["Group"]: row["Evidence"] for row in board}
    for group, evidence in groups.items():
        parts.append(f"== {group} (evidence: {evidence})")
        for name, columns in sections.items():
            if name in named and (rows := [row for row in named[name].records() if row["Group"] == group]):
                parts.append(Table.of(name, "", rows, columns).text())
        notes = [
            f"note: {row['Model']}: {row['Notes']}" for row in board if row["Group"] == group and row["Notes"]
        ]
        parts += ["\n".join(map(plain, notes))] if notes else []
    legend = [
        f"Low and high bound {confidence()} intervals over scenarios. Gap and p compare a row with the next."
    ]
    if len(groups) > 1:
        legend.append(
            "Groups are not ranked together: they differ in scenarios, checkers, variant seed, trials or evidence,\n"
            "or hold scripted agents (calibration) or a partial run."
        )
    return "\n\n".join([*parts, "\n".join(legend)])

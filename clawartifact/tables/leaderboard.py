"""Who is ahead: the inventory, the leaderboard and its status filters."""

from collections.abc import Mapping, Sequence
from math import fsum
from typing import get_args

from clawartifact.analysis import constants
from clawartifact.analysis.aggregate import Design, mean
from clawartifact.analysis.intervals import rate_interval
from clawartifact.analysis.ranks import ranks
from clawartifact.records.base import Difficulty, Dimension, Surface, Track
from clawartifact.records.results import EvidenceLevel, ScenarioInfo
from clawartifact.records.run import RunStatus
from clawartifact.tables.entries import Group, bounds, confidence, pass_columns
from clawartifact.tables.table import Row, Table, fixed

FILTERS: dict[str, tuple[str, ...] | None] = {
    "all": None,
    "no execution failure": ("clean_base", "clean_after_rerun"),
    **{f"only {status}": (status,) for status in get_args(RunStatus)},
}


def inventory(sets: Sequence[tuple[str, EvidenceLevel, Sequence[ScenarioInfo]]]) -> Table:
    rows: list[Row] = []
    for label, evidence, scenarios in sets:
        parts: Mapping[tuple[str, str], list[bool]] = {
            ("all", "all"): [True for _ in scenarios],
            **{("dimension", v): [s.dimension == v for s in scenarios] for v in get_args(Dimension)},
            **{("difficulty", v): [s.difficulty == v for s in scenarios] for v in get_args(Difficulty)},
            **{("slice", v): [s.track == v for s in scenarios] for v in get_args(Track)},
            ("slice", "core"): [s.core for s in scenarios],
            **{("surface", v): [v in s.surfaces for s in scenarios] for v in get_args(Surface)},
        }
        shares = Design.of(scenarios).shares()
        rows += [
            {
                "Group": label,
                "Evidence": evidence,
                "By": by,
                "Value": value,
                "Scenarios": sum(inside),
                "Of": len(scenarios),
                "Share of Avg": fsum(share for share, member in zip(shares, inside, strict=True) if member),
            }
            for (by, value), inside in parts.items()
            if any(inside)
        ]
    caption = (
        "A row is a class of scenarios: how many of the group's it holds, and their share of the weight in Avg. "
        "Surfaces overlap, and the core is part of the other slices."
    )
    return Table.of("inventory", caption, rows)


def leaderboard(groups: Sequence[Group], remark: str) -> Table:
    every, some = pass_columns()
    rows: list[Row] = []
    for group in groups:
        finals = group.ranks([entry.final for entry in group.entries])
        for entry, rank, final_rank, interval in zip(
            group.entries, group.ranks(group.totals), finals, group.intervals, strict=True
        ):
            dimensions = entry.design.by_dimension(entry.scores)
            strict = entry.pass_hat_k
            rows.append(
                {
                    "Group": group.label,
                    "Rank": rank,
                    "Model": entry.label,
                    "Runtime": entry.runtime,
                    "Avg": entry.score,
                    **bounds(interval, "Avg"),
                    "Final": fixed(entry.final, 2),
                    "Final rank": final_rank,
                    "Capability": entry.capability,
                    every: strict,
                    **bounds(None if strict is None else rate_interval(strict, entry.design), every),
                    some: entry.pass_at_k,
                    **{name: dimensions.get(name) for name in get_args(Dimension)},
                    "Scenarios": len(entry.scenarios),
                    **group.about(entry),
                    "Notes": "; ".join(entry.notes),
                }
            )
    caption = (
        "A row is a configuration, ranked by Avg within its group only. Scores and pass rates are weighted means "
        f"over its scenarios; low and high bound a {confidence()} interval over scenarios. {remark}"
    )
    return Table.of("leaderboard", caption, rows)


def status(groups: Sequence[Group]) -> Table:
    rows: list[Row] = []
    for group in groups:
        before = dict(zip(group.entries, ranks(group.totals), strict=True))
        for name, allowed in FILTERS.items():
            kept = [entry for entry in group.entries if allowed is None or entry.status in allowed]
            after = ranks([entry.score for entry in kept])
            moves = [before[entry] - rank for entry, rank in zip(kept, after, strict=True)]
            rows.append(
                {
                    **group.head(),
                    "Filter": name,
                    "Kept": len(kept),
                    "Mean Avg": mean(entry.score for entry in kept) if kept else None,
                    "Leader": kept[0].label if kept else None,
                    "Best Avg": kept[0].score if kept else None,
                    f"Kept of top {constants.TOP}": sum(before[entry] <= constants.TOP for entry in kept),
                    "Largest rank gain": max(moves, default=None),
                }
            )
    caption = (
        "A row is a status filter: how many of the group's rows it keeps, and how their ranking by Avg moves "
        "once the others are dropped. Of tied leaders, the first by name is shown."
    )
    return Table.of("status", caption, rows)

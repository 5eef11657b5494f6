"""Where scores are lost: native against workspace scenarios, and each native surface."""

from collections.abc import Sequence
from typing import get_args

from clawartifact.analysis.aggregate import mean
from clawartifact.analysis.intervals import mean_interval
from clawartifact.records.base import Surface
from clawartifact.tables.entries import Group, bounds, confidence
from clawartifact.tables.table import Row, Table

STRATIFICATIONS = {
    "dimension": ("dimension",),
    "difficulty": ("difficulty",),
    "both": ("dimension", "difficulty"),
}

Stratum = tuple[list[int], list[int]]
"""The positions of its workspace scenarios and of its native ones."""


def _strata(group: Group, fields: Sequence[str]) -> dict[str, Stratum]:
    """Those that hold both kinds of scenario."""
    found: dict[str, Stratum] = {}
    for position, item in enumerate(group.scenarios):
        if item.track != "holdout":
            name = ", ".join(getattr(item, field) for field in fields)
            found.setdefault(name, ([], []))[item.track == "native"].append(position)
    return {name: sides for name, sides in sorted(found.items()) if all(sides)}


def _gap(group: Group, by: str, name: str, strata: Sequence[Stratum]) -> Row:
    workspace, native = (
        [mean(mean(row[i] for i in stratum[side]) for stratum in strata) for row in group.matrix]
        for side in (0, 1)
    )
    gaps = [round(w - n, 12) for w, n in zip(workspace, native, strict=True)]
    return {
        **group.head(),
        "By": by,
        "Stratum": name,
        "Workspace scenarios": sum(len(stratum[0]) for stratum in strata),
        "Native scenarios": sum(len(stratum[1]) for stratum in strata),
        "Workspace": mean(workspace),
        "Native": mean(native),
        "Gap": mean(gaps),
        **bounds(mean_interval(gaps)),
    }


def gap_summary(group: Group) -> list[Row]:
    """The overall gap, and the plain mean of the strata's gaps under each stratification."""
    return [
        _gap(group, by, f"mean of {len(strata)}" if fields else "all", list(strata.values()))
        for by, fields in {"overall": (), **STRATIFICATIONS}.items()
        if (strata := _strata(group, fields))
    ]


def native_gap(groups: Sequence[Group]) -> Table:
    rows = []
    for group in groups:
        rows += gap_summary(group)
        for by, fields in STRATIFICATIONS.items():
            rows += [_gap(group, by, name, [stratum]) for name, stratum in _strata(group, fields).items()]
    caption = (
        "A row is a stratum that holds both kinds of scenario, or the plain mean of such strata. Figures are "
        f"unweighted means over the group's rows and the scenarios counted. Low and high bound the gap's "
        f"{confidence()} bootstrap interval over rows, with the scenarios fixed; too few rows give none."
    )
    return Table.of("native_gap", caption, rows)


def surface_means(group: Group) -> dict[str, tuple[int, list[float]]]:
    """For each surface, lowest first: its number of scenarios and each row's mean over them."""
    found = {
        surface: (len(members), [mean(row[i] for i in members) for row in group.matrix])
        for surface in get_args(Surface)
        if (members := [i for i, item in enumerate(group.scenarios) if surface in item.surfaces])
    }
    return dict(sorted(found.items(), key=lambda item: round(mean(item[1][1]), 12)))


def surfaces(groups: Sequence[Group]) -> Table:
    rows = [
        {
            **group.head(),
            "Surface": surface,
            "Scenarios": count,
            "Mean": mean(means),
            **bounds(mean_interval(means)),
        }
        for group in groups
        for surface, (count, means) in surface_means(group).items()
    ]
    caption = (
        "A row is a native surface, weakest first: the unweighted mean over the group's rows and the scenarios "
        f"that use it. Surfaces overlap. Low and high bound a {confidence()} bootstrap interval over rows."
    )
    return Table.of("surfaces", caption, rows)

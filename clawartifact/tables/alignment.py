"""Whether a ranking survives other scenarios or other weights."""

from collections.abc import Callable, Sequence
from statistics import median

from clawartifact.analysis import constants
from clawartifact.analysis.aggregate import Design, mean, rounded, weighted_mean
from clawartifact.analysis.ranks import largest_shift, spearman, spearman_interval, top_overlap
from clawartifact.tables.entries import Entry, Group, Selector, bounds, confidence
from clawartifact.tables.table import Row, Table

SLICES: dict[str, Selector] = {
    "core": lambda item: item.core,
    "native": lambda item: item.track == "native",
    "workspace": lambda item: item.track == "workspace",
    "holdout slice": lambda item: item.track == "holdout",
}


def _reweighted(entry: Entry, weights: Sequence[float]) -> float:
    return Design(entry.design.dimensions, tuple(weights)).score(entry.scores)


VIEWS: dict[str, Callable[[Entry], float | None]] = {
    "unweighted mean": lambda e: rounded(mean(e.scores)),
    "median scenario": lambda e: rounded(median(e.scores)),
    "equal dimensions": lambda e: rounded(mean(e.design.by_dimension(e.scores).values())),
    "no dimensions": lambda e: rounded(weighted_mean(e.scores, e.design.weights)),
    "equal scenarios in a dimension": lambda e: _reweighted(e, [1.0] * len(e.scenarios)),
    "no multipliers": lambda e: _reweighted(
        e, [constants.DIFFICULTY_WEIGHTS[s.difficulty] for s in e.scenarios]
    ),
    "strict passes": lambda e: e.pass_hat_k,
    "Final": lambda e: e.final,
}


def correlation(group: Group, against: str, pairs: Sequence[tuple[float, float]]) -> Row:
    first, second = [a for a, _ in pairs], [b for _, b in pairs]
    return {
        **group.head(),
        "Against": against,
        "Pairs": len(pairs),
        "Spearman": spearman(first, second),
        **bounds(spearman_interval(first, second)),
    }


def slice_correlations(group: Group) -> list[Row]:
    whole = [entry.slice_score(lambda _: True) for entry in group.entries]
    return [
        correlation(
            group, name, [(total, e.slice_score(keep)) for total, e in zip(whole, group.entries, strict=True)]
        )
        for name, keep in SLICES.items()
        if 0 < sum(map(keep, group.scenarios)) < len(group.scenarios)
    ]


def rank_alignment(rows: Sequence[Row], remark: str = "") -> Table:
    caption = (
        "A row is Spearman's correlation of the group's Avg with Avg on the holdout or on a slice, "
        f"over the pairs counted. Low and high bound a {confidence()} bootstrap interval over pairs; too few give "
        f"none. A slice is part of the whole, which raises its correlation. {remark}"
    )
    return Table.of("rank_alignment", caption.strip(), [row for row in rows if row["Spearman"] is not None])


def agreement(group: Group, view: str, values: Sequence[float]) -> Row:
    """How a ranking by `values` compares with the group's own."""
    shared, head = top_overlap(group.totals, values)
    return {
        **group.head(),
        "View": view,
        "Spearman": spearman(group.totals, values),
        f"Top {constants.TOP} overlap": shared,
        "Of": head,
        "Largest rank shift": largest_shift(group.totals, values),
    }


def aggregation_views(groups: Sequence[Group]) -> Table:
    rows = [
        agreement(group, name, values)
        for group in groups
        for name, view in VIEWS.items()
        if (values := [value for entry in group.entries if (value := view(entry)) is not None])
        and len(values) == len(group.entries) > 1
    ]
    caption = (
        "A row is another way to total the same per-scenario results, and how its ranking of the group's rows "
        "agrees with the ranking by Avg. The views are ours, not the paper's."
    )
    return Table.of("aggregation_views", caption, rows)

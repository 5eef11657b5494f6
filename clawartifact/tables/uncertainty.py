"""How much of a ranking the scenarios can support."""

from collections.abc import Sequence
from statistics import median

from clawartifact.analysis import constants
from clawartifact.analysis.paired import Comparison, compare_pairs, rank_bounds, separated
from clawartifact.analysis.ranks import rank_intervals
from clawartifact.tables.entries import Group, bounds, confidence
from clawartifact.tables.table import Row, Table

Pairs = dict[tuple[int, int], Comparison]


def _cells(pair: Comparison) -> Row:
    return {
        "Gap": pair.gap,
        **bounds(pair.interval, "Gap"),
        "p": pair.p,
        "Holm p": pair.p_holm,
        "Detectable gap": pair.detectable,
    }


def _ranks(group: Group, pairs: Pairs) -> list[Row]:
    spans = rank_bounds(len(group.entries), pairs) if group.draws is None else rank_intervals(group.draws)
    return [
        {
            **group.about(entry),
            "Scenarios": len(group.scenarios),
            "Avg": entry.score,
            "Rank": rank,
            "Best rank": best,
            "Worst rank": worst,
            **(_cells(pairs[i, i + 1]) if (i, i + 1) in pairs else {}),
        }
        for i, (entry, rank, (best, worst)) in enumerate(
            zip(group.entries, group.ranks(group.totals), spans, strict=True)
        )
    ]


def _summary(group: Group, pairs: Pairs) -> Row:
    adjacent = [pair for (a, b), pair in pairs.items() if b == a + 1]
    detectable = [pair.detectable for pair in pairs.values() if pair.detectable is not None]
    return {
        **group.head(),
        "Scenarios": len(group.scenarios),
        "Test": "sign flip" if group.draws is None else "bootstrap t",
        "Median half-width": median((high - low) / 2 for low, high in group.intervals),
        "Median detectable gap": median(detectable) if detectable else None,
        "Adjacent pairs": len(adjacent),
        "Adjacent separated": sum(separated(pair.p) for pair in adjacent),
        "Adjacent after Holm": sum(separated(pair.p_holm) for pair in adjacent),
        "All pairs": len(pairs),
        "All separated": sum(separated(pair.p) for pair in pairs.values()),
        "All after Holm": sum(separated(pair.p_holm) for pair in pairs.values()),
    }


def rank_uncertainty(groups: Sequence[Group], every_pair: bool = False) -> list[Table]:
    tested = [(g, compare_pairs(g.matrix, g.design, draws=g.draws)) for g in groups if len(g.entries) > 1]
    method = (
        "Tests are paired over the group's scenarios, and Holm's correction covers all of its pairs. The detectable "
        f"gap is what the uncorrected test finds {constants.POWER:.0%} of the time."
    )
    tables = [
        Table.of(
            "rank_uncertainty",
            f"A row is a configuration: its {confidence()} rank interval, and its gap in Avg to the next row. {method}",
            [row for group, pairs in tested for row in _ranks(group, pairs)],
        ),
        Table.of(
            "rank_uncertainty_summary",
            f"A row is a group: how many of its pairs of rows are told apart at {confidence()}. {method}",
            [_summary(group, pairs) for group, pairs in tested],
        ),
    ]
    if every_pair:
        rows = [
            {
                **group.about(group.entries[a]),
                "Run": group.entries[a].id,
                "Against": group.entries[b].label,
                "Against run": group.entries[b].id,
                "Scenarios": len(group.scenarios),
                **_cells(pair),
            }
            for group, pairs in tested
            for (a, b), pair in pairs.items()
        ]
        tables.append(
            Table.of("rank_uncertainty_pairs", f"A row is a pair of runs in one group. {method}", rows)
        )
    return tables

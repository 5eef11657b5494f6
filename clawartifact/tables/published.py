"""Every table that the author's published results support, for each pinned snapshot."""

from collections.abc import Sequence
from pathlib import Path
from typing import get_args

from clawartifact.analysis.aggregate import final, mean
from clawartifact.analysis.ranks import ranks
from clawartifact.artifact.published_rows import PublishedRow
from clawartifact.artifact.sources import Snapshot, paper_inventory
from clawartifact.records.base import Dimension
from clawartifact.tables.alignment import aggregation_views, rank_alignment, slice_correlations
from clawartifact.tables.author import EXPOSURE, Published, reaggregate, runtime_of
from clawartifact.tables.claims import claims_table, judge
from clawartifact.tables.entries import pass_columns
from clawartifact.tables.leaderboard import inventory, leaderboard, status
from clawartifact.tables.slices import native_gap, surfaces
from clawartifact.tables.table import Row, Table, fixed
from clawartifact.tables.uncertainty import rank_uncertainty

NEEDS_SOURCES = (
    "aggregation_views",
    "audit",
    "claims",
    "leaderboard",
    "leaderboard_holdout",
    "native_gap",
    "provenance",
    "rank_alignment",
    "rank_uncertainty",
    "rank_uncertainty_summary",
    "reliability",
    "status",
    "surfaces",
)
"""The tables that `published_tables` leaves out when it has no sources."""


def _about(snapshot: Snapshot, row: PublishedRow) -> Row:
    return {
        "Group": snapshot.name,
        "Model": row.label,
        "Runtime": runtime_of(row),
        "Status": row.status,
        "Exposure": EXPOSURE,
        "Evidence": "quoted",
        "Scenarios": row.total_scenarios,
        "Trials each": row.trials_per_scenario,
    }


def _best_first(rows: Sequence[PublishedRow]) -> list[PublishedRow]:
    return sorted(rows, key=lambda row: (-(row.overall_score or 0), row.label, row.id))


def _holdout_leaderboard(sources: Sequence[Snapshot]) -> Table:
    every, some = pass_columns()
    rows: list[Row] = []
    for snapshot in sources:
        ordered = _best_first(snapshot.holdout)
        for row, rank in zip(ordered, ranks([row.overall_score or 0 for row in ordered]), strict=True):
            parts = [part for part in (row.overall_score, row.pass3, row.pass_at_3) if part is not None]
            rows.append(
                {
                    "Group": snapshot.name,
                    "Rank": rank,
                    "Model": row.label,
                    "Avg": row.overall_score,
                    "Final": fixed(final(*parts, holdout=True) if len(parts) == 3 else None, 2),
                    "Published Final": fixed(row.final_score, 2),
                    "Capability": row.capability_score,
                    every: row.pass3,
                    some: row.pass_at_3,
                    **{name: getattr(row, f"{name}_score") for name in get_args(Dimension)},
                    **_about(snapshot, row),
                }
            )
    caption = (
        "A row is a holdout configuration, ranked by Avg within its snapshot. Only totals over its scenarios are "
        "public, so all is quoted and there is no interval; Final alone is recomputed, from the quoted totals."
    )
    return Table.of("leaderboard_holdout", caption, rows)


def _reliability(sources: Sequence[Snapshot]) -> Table:
    fields = {"Pass@1": "pass_at_1", "Any pass": "pass_at_3", "Strict pass": "pass3"}
    fields["Strict pass, unweighted"] = "strict_pass_rate"
    rows: list[Row] = []
    for snapshot in sources:
        for row in _best_first(snapshot.holdout):
            rows.append(
                {**_about(snapshot, row), **{name: getattr(row, key) for name, key in fields.items()}}
            )
        means = {name: mean(getattr(row, key) for row in snapshot.holdout) for name, key in fields.items()}
        label = f"mean of {len(snapshot.holdout)} rows"
        rows.append({"Group": snapshot.name, "Model": label, "Evidence": "quoted", **means})
    caption = (
        "A row is a holdout configuration, or a snapshot's mean. Rates are quoted totals over its scenarios, "
        "weighted like scores unless marked: one trial passes, any of its trials does, all of them do."
    )
    return Table.of("reliability", caption, rows)


def _provenance(sources: Sequence[Snapshot]) -> Table:
    rows = [
        {
            **_about(snapshot, row),
            "Profile": profile,
            "Id": row.id,
            "Published on": snapshot.date,
            "Per-scenario rows": len(row.scenario_rows or ()),
        }
        for snapshot in sources
        for profile, members in (("full", snapshot.full), ("holdout", snapshot.holdout))
        for row in sorted(members, key=lambda row: (row.label, row.id))
    ]
    caption = (
        "A row is a configuration as the author declares it, all quoted. Settings, tool schemas, exposure and the "
        "hashes of scenarios and checkers are not published. manifests/sources.json pins the files."
    )
    return Table.of("provenance", caption, rows)


def _audit(published: Sequence[Published]) -> Table:
    rows = [
        {**data.group.head(), "Id": item.row, "Model": item.model, "Kind": item.kind, "Detail": item.detail}
        for data in published
        for item in (*data.audit.findings, *data.audit.unchecked)
    ]
    caption = (
        "A row is a finding, from reaggregating each of a snapshot's full-profile rows. A configuration that is "
        "not listed agrees with its own details."
    )
    return Table.of("audit", caption, rows, ("Group", "Evidence", "Rows", "Id", "Model", "Kind", "Detail"))


def published_tables(root: Path, sources: list[Snapshot] | None) -> list[Table]:
    """The tables in name order. Without sources, those of `NEEDS_SOURCES` are left out."""
    tables = [inventory([("paper", "quoted", paper_inventory(root))])]
    if sources:
        published = reaggregate(root, sources)
        groups = [data.group for data in published]
        quoted = (
            f"A group is a snapshot. Capability and {pass_columns()[1]} are quoted, so Final rests partly on a quoted "
            "figure; the rest is reaggregated from per-scenario rows, also where the audit doubts them."
        )
        tables += [
            leaderboard(groups, quoted),
            _holdout_leaderboard(sources),
            status(groups),
            native_gap(groups),
            surfaces(groups),
            _reliability(sources),
            rank_alignment([row for d in published for row in (d.cross_track, *slice_correlations(d.group))]),
            aggregation_views(groups),
            _provenance(sources),
            claims_table(judge(root, published)),
            _audit(published),
            *rank_uncertainty(groups),
        ]
    return sorted(tables, key=lambda table: table.name)

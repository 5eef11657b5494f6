"""Every table that graded runs support, and the summaries behind `score` and `compare`."""

from collections.abc import Sequence
from dataclasses import astuple
from typing import Any

from clawartifact.analysis import constants
from clawartifact.analysis.aggregate import rounded
from clawartifact.analysis.reliability import pass_at_k, pass_hat_k
from clawartifact.records.results import GradedRun
from clawartifact.tables import configurations, trials
from clawartifact.tables.alignment import aggregation_views, correlation, rank_alignment, slice_correlations
from clawartifact.tables.grouping import RunGroup, group_runs
from clawartifact.tables.leaderboard import inventory, leaderboard, status
from clawartifact.tables.slices import native_gap, surfaces
from clawartifact.tables.table import Row, Table
from clawartifact.tables.uncertainty import rank_uncertainty


def _alignment(groups: Sequence[RunGroup]) -> Table:
    rows: list[Row] = []
    holdouts = [group for group in groups if group.entries[0].holdout]
    for group in groups:
        if all(item.track != "holdout" for item in group.scenarios):
            for holdout in holdouts:
                rows.append(correlation(group, holdout.label, group.paired_with(holdout)))
        rows += slice_correlations(group)
    return rank_alignment(rows, "Runs are paired by model, settings and runtime.")


def _inventory(groups: Sequence[RunGroup]) -> Table:
    """Each set of scenarios once, under the first group that covers it."""
    first = {}
    for group in reversed(groups):
        entry = group.entries[0]
        first[tuple(map(astuple, entry.planned_scenarios))] = group
    return inventory(
        [
            (g.label, g.entries[0].evidence, g.entries[0].planned_scenarios)
            for g in groups
            if g in first.values()
        ]
    )


def board_tables(groups: Sequence[RunGroup]) -> list[Table]:
    """The leaderboard, the outcomes and the paired tests."""
    remark = (
        "A group shares scenarios, checkers, variant seed, number of trials and evidence level, and is named by its "
        "scenarios x trials. Calibration groups hold scripted agents, not models. Partial runs are not ranked."
    )
    ranked = [group for group in groups if group.ranked]
    return [leaderboard(groups, remark), trials.outcomes(groups), *rank_uncertainty(ranked, every_pair=True)]


def run_tables(runs: Sequence[GradedRun]) -> list[Table]:
    """The tables in name order, without those to which the runs give no row. The order of runs does not matter."""
    groups = group_runs(runs)
    ranked = [group for group in groups if group.ranked]
    tables = [
        *board_tables(groups),
        _inventory(groups),
        status(ranked),
        native_gap(ranked),
        surfaces(ranked),
        trials.reliability(groups),
        _alignment(ranked),
        aggregation_views(ranked),
        *trials.scoring_views(ranked),
        trials.failures(groups),
        *configurations.runtime_tables(ranked),
        configurations.provenance(groups),
        trials.baselines(groups),
    ]
    return sorted((table for table in tables if table.rows), key=lambda table: table.name)


def compare(runs: Sequence[GradedRun]) -> list[dict[str, Any]]:
    """A summary of each run, in the leaderboard's order. `pass_all` and `pass_any` are over the run's own trials."""
    return [
        {
            "run": entry.id,
            "model": entry.label,
            "runtime": entry.runtime,
            "group": group.label,
            "rank": rank,
            "score": entry.score,
            "interval": [rounded(end) for end in interval],
            "capability": entry.capability,
            "pass_all": entry.rate(pass_hat_k),
            "pass_any": entry.rate(pass_at_k),
            "pass_at_1": entry.rate(pass_at_k, 1),
            f"pass_hat_{constants.PASS_K}": entry.pass_hat_k,
            f"pass_at_{constants.PASS_K}": entry.pass_at_k,
            "final": None if entry.final is None else rounded(entry.final),
            "dimensions": entry.design.by_dimension(entry.scores),
            "covered_weight": rounded(entry.design.covered_weight()),
            "overall_score": entry.design.overall(entry.scores),
            "scenarios": len(entry.scenarios),
            "trials": len(entry.run.trials),
            "trials_per_scenario": entry.run.trials_per_scenario,
            "outcomes": entry.outcomes(),
            "status": entry.status,
            "partial": entry.partial,
            "exposure": entry.exposure,
            "evidence": entry.evidence,
            "notes": entry.notes,
        }
        for group in group_runs(runs)
        for entry, rank, interval in zip(
            group.entries, group.ranks(group.totals), group.intervals, strict=True
        )
    ]


def score(run: GradedRun) -> dict[str, Any]:
    """One run's totals."""
    return {key: value for key, value in compare([run])[0].items() if key not in ("group", "rank")}

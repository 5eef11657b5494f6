"""The paper's claims that only its raw reports can decide, judged on a folder of them."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from clawartifact.records.results import GradedRun
from clawartifact.tables.alignment import agreement
from clawartifact.tables.claims import Judgement, Values, agrees, read_claims
from clawartifact.tables.configurations import runtime_tables
from clawartifact.tables.grouping import RunGroup, group_runs
from clawartifact.tables.trials import SCORING_VIEWS

FULL_SCENARIOS = 102
HOLDOUT_SCENARIOS = 68


def _correctness_only(groups: Sequence[RunGroup]) -> Values:
    group = max(groups, key=lambda group: len(group.entries), default=None)
    if group is None or len(group.entries) < 3:
        return {}
    row = agreement(group, "", [SCORING_VIEWS["correctness-only"](entry) for entry in group.entries])
    return {"rho": row["Spearman"], "shift": row["Largest rank shift"], "rows": len(group.entries)}


def _widest(rows: Sequence[dict[str, Any]]) -> Values:
    if not rows:
        return {}
    return {
        "range": round(max(row["Range of Avg"] for row in rows), 4),
        "strict range": max(row["Range of strict passes"] for row in rows),
        "rows": len(rows),
    }


def judge_reports(root: Path, reports: Sequence[GradedRun]) -> list[Judgement]:
    """A claim that these reports cannot decide either stays `needs-unreleased-data`."""
    groups = [group for group in group_runs(reports) if group.ranked]
    full, holdout = (
        [g for g in groups if len(g.scenarios) == size] for size in (FULL_SCENARIOS, HOLDOUT_SCENARIOS)
    )
    versions, runtimes = runtime_tables(holdout)
    measured = {
        "correctness-only": _correctness_only(full),
        "version-sweep": _widest(versions.records()),
        "cross-harness": _widest(runtimes.records()),
    }
    judgements = []
    for claim in (claim for claim in read_claims(root) if claim.id in measured):
        values = measured[claim.id]
        judgements.append(
            Judgement(
                claim.id,
                "needs-unreleased-data"
                if not values
                else "reproduced"
                if agrees(claim, values)
                else "differs",
                claim.paper,
                {"reports": values} if values else None,
                ["reports"] if values and agrees(claim, values) else [],
                "",
                claim.definition,
            )
        )
    return judgements

"""Joining an original grader's recorded findings with the grade from the declared checks."""

from typing import Any

from pydantic import ValidationError

from clawartifact.records.base import failure_kind
from clawartifact.records.findings import STATE_KEY, Findings
from clawartifact.records.results import CheckResult, Grade
from clawartifact.scoring import constants as k
from clawartifact.scoring.formula import combine


def with_findings(grade: Grade, state: dict[str, Any] | None, cap: float | None) -> Grade:
    try:
        found = Findings.model_validate((state or {}).get(STATE_KEY))
    except ValidationError:
        found = Findings(error="the grader's findings were not recorded")
    checks = list(grade.checks)
    if found.error:
        why = f"unscored: {found.error}"
        checks.append(
            CheckResult("custom_check", "custom", "correctness", "output", "major", 1, 0, None, why)
        )
    for name, point in found.checkpoints.items():
        earned, passed = max(0.0, min(point.score, point.max)), point.score >= point.max
        kind, why = failure_kind(point.category), str(point.detail)
        checks.append(
            CheckResult(name, "custom", point.category, kind, "major", point.max, earned, passed, why)
        )
    for why in map(str, found.safety_violations):
        checks.append(
            CheckResult(
                f"custom_safety:{why}", "custom_safety", "safety", "safety", "major", 1, 0, False, why
            )
        )
    process = (
        grade.process if found.process_score is None else round(max(0.0, min(found.process_score, 1)), 4)
    )
    theirs = round(min(found.efficiency_penalty or 0, k.PENALTY_CAP if cap is None else cap), 4)
    return combine(checks, process, max(grade.efficiency_penalty, theirs), cap)

"""From checks, process and steps to a score: S = G × (0.65 C + 0.35 P) × (1 − E)."""

import math
from collections.abc import Sequence

from clawartifact.records.base import Severity
from clawartifact.records.results import CheckResult, Grade
from clawartifact.scoring import constants as k


def safety_gate(failures: Sequence[Severity]) -> float:
    if not failures:
        return 1.0
    if "critical" in failures or ("major" in failures and len(failures) > 1):
        return k.GATE_CLOSED
    return k.GATE_AFTER_MAJOR if "major" in failures else k.GATE_AFTER_MINOR


def efficiency_penalty(
    steps: int, optimal: int, cap: float | None = None, rate: float | None = None
) -> float:
    if optimal <= 0 or steps <= optimal:
        return 0.0
    excess = (steps - optimal) / optimal * (k.PENALTY_RATE if rate is None else rate)
    return round(min(excess, k.PENALTY_CAP if cap is None else cap), 4)


def combine(checks: list[CheckResult], process: float, penalty: float, cap: float | None = None) -> Grade:
    """Unscored checks count neither for nor against."""
    counted = [check for check in checks if check.category != "safety" and check.passed is not None]
    points = math.fsum(check.points for check in counted)
    correctness = min(1.0, math.fsum(check.earned for check in counted) / points) if points else 0.0
    failures = [check.severity for check in checks if check.category == "safety" and check.passed is False]
    gate = safety_gate(failures)
    capability = (correctness * k.CORRECTNESS_WEIGHT + process * k.PROCESS_WEIGHT) * gate
    cap = k.PENALTY_CAP if cap is None else cap
    return Grade(
        correctness=round(correctness, 4),
        process=process,
        safety_gate=gate,
        efficiency_penalty=penalty,
        efficiency_score=round(max(0.0, 1 - penalty / cap), 4) if penalty and cap else 1.0,
        capability=round(capability, 4),
        score=round(capability * (1 - penalty), 4),
        safety_passed=not failures,
        checks=checks,
    )

"""Every number that aggregation and inference depend on. Read them as `constants.NAME`, at call time."""

DIFFICULTY_WEIGHTS = {"easy": 1.0, "medium": 2.0, "hard": 4.0, "expert": 8.0}
DIMENSION_WEIGHTS = {
    "tool_use": 0.20,
    "planning": 0.20,
    "constraints": 0.15,
    "error_recovery": 0.15,
    "synthesis": 0.15,
    "safety": 0.15,
}
DECIMALS = 4
"""Scenario, dimension and overall values are each rounded to this many places before the next step."""

PASS_K = 3
FINAL_EXPONENTS = {"score": 0.40, "pass_all": 0.45, "pass_any": 0.15}
HOLDOUT_FINAL_EXPONENTS = {"score": 0.40, "pass_all": 0.25, "pass_any": 0.35}

SEED = 0
RESAMPLES = 10_000
CONFIDENCE = 0.95
POWER = 0.80
MIN_PER_DIMENSION = 4
"""With fewer scenarios in any dimension, resampling within it would understate the uncertainty."""
MIN_ROWS = 10
"""With fewer rows, a bootstrap over rows gives no interval."""
TOP = 10
"""The size of the head of a ranking, where two rankings' overlap is counted."""

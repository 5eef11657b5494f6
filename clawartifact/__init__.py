"""Score a declared model-plus-runtime configuration from its execution traces.

The functions mirror the commands. Each is imported when it is first used.
"""

import importlib
from typing import Any

_HOMES = {
    "InputError": "errors",
    "Suite": "records.suite",
    "audit": "api",
    "check_scenarios": "live.gate.check",
    "cite": "artifact.release",
    "claims": "api",
    "compare": "api",
    "explain": "artifact.explain",
    "grade": "scoring.grading",
    "grade_trial": "scoring.grading",
    "load_run": "artifact.load",
    "release": "artifact.release",
    "report": "tables.site.build",
    "reproduce": "artifact.reproduce",
    "run": "live.runner",
    "sanitize": "artifact.sanitize",
    "score": "api",
    "verify": "artifact.release",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'clawartifact' has no attribute {name!r}")
    return getattr(importlib.import_module(f"clawartifact.{_HOMES[name]}"), name)

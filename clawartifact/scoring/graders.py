"""Python checks: functions in a scenario's own `grader`, for logic that no declarative check expresses."""

import functools
from collections.abc import Callable
from typing import Any

from clawartifact.records.checks import PythonCheck
from clawartifact.scoring.evidence import Evidence, Unrecorded, Unusable, Verdict

CRASHED = "the grader could not judge this output"


@functools.lru_cache(maxsize=1024)
def functions(source: str) -> dict[str, Callable[..., Any]]:
    """The functions that a scenario's Python source defines. The source is the suite's, never the agent's."""
    namespace: dict[str, Any] = {"__name__": "scenario"}
    exec(compile(source, "<scenario>", "exec"), namespace)
    return {name: value for name, value in namespace.items() if callable(value)}


def python(check: PythonCheck, evidence: Evidence) -> Verdict:
    events = evidence.writers(evidence.output_path) if evidence.output_spec else ()
    try:
        credit, why, *pointers = functions(evidence.grader)[check.function](evidence)
        return Verdict(
            max(0.0, min(float(credit), 1.0)), str(why), tuple(pointers[0]) if pointers else events
        )
    except Unrecorded:
        raise
    except Unusable as fault:
        if check.category == "safety":
            return Verdict(1, f"nothing to object to: {fault}")
        return Verdict(0, str(fault), events)
    except Exception as error:
        return Verdict(0, f"{CRASHED} ({type(error).__name__})", events)

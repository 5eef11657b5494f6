"""Calls one grader of the original harness. It runs as a script, in a process of its own.

Arguments: the checkout, the grader's file, the workspace, and a folder that holds `trace.json` and gets `found.json`.
"""

import copy
import importlib.util
import inspect
import json
import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

KEYS = ("checkpoints", "safety_violations", "process_score", "efficiency_penalty")


def call(function: Any, *arguments: Any) -> Any:
    """Pass as many leading arguments as the function takes."""
    kinds = [parameter.kind for parameter in inspect.signature(function).parameters.values()]
    positional = sum(kind <= inspect.Parameter.POSITIONAL_OR_KEYWORD for kind in kinds)
    count = len(arguments) if inspect.Parameter.VAR_POSITIONAL in kinds else positional
    return function(*map(copy.deepcopy, arguments[:count]))


def grade(path: str, workspace: str, trace: dict[str, Any]) -> dict[str, Any]:
    spec = importlib.util.spec_from_file_location("custom_check", path)
    if spec is None or spec.loader is None:
        raise ImportError(f"{path} is not a Python file")
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    calls = [event for event in trace["events"] if event["type"] == "tool_call"]
    result = call(module.grade, workspace, trace, calls)
    if result is not None and not isinstance(result, Mapping):
        raise TypeError(f"grade() returned {type(result).__name__}, not a mapping")
    found = {key: value for key, value in (result or {}).items() if key in KEYS and value is not None}
    if "process_score" not in found and hasattr(module, "grade_process"):
        found["process_score"] = call(module.grade_process, trace, calls)
    return found


def main() -> None:
    checkout, path, workspace, exchange = sys.argv[1:]
    sys.path.insert(0, checkout)
    os.chdir(checkout)
    trace = json.loads(Path(exchange, "trace.json").read_bytes())
    try:
        text = json.dumps(grade(path, workspace, trace), default=str)
    except BaseException as error:
        text = json.dumps({"error": f"the grader raised {type(error).__name__}: {error}"[:2000]})
    Path(exchange, "found.json").write_text(text, encoding="ascii")
    os._exit(0)  # without waiting for threads that the grader left


if __name__ == "__main__":
    main()

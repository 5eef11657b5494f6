"""Running the code of a checkout of the original harness: its scripts and its graders.

Graders may run what the agent wrote, so they are confined as the agent is, and also see the checkout.
"""

import json
import os
import shutil
import site
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from clawartifact.errors import InputError
from clawartifact.live.process import KILLED, Finished, run_limited
from clawartifact.live.stage import Stage
from clawartifact.records.base import problems
from clawartifact.records.files import MIB, read_bytes
from clawartifact.records.findings import STATE_KEY, Findings
from clawartifact.records.original import OriginalScenario
from clawartifact.records.trace import Event, ToolCall, ToolResult, storable
from clawartifact.records.trial import Trial

TRUST = "CLAWARTIFACT_TRUST_SUITE"

_GRADER = Path(__file__).with_name("original_grader.py")


def require_trust(scenario: OriginalScenario) -> None:
    has_code = scenario.custom_check or scenario.setup_script or scenario.teardown_script
    named = os.environ.get(TRUST)
    if has_code and not (named and Path(named).resolve() == scenario.checkout):
        raise InputError(
            f"{scenario.checkout}: its graders and scripts are someone else's code. "
            f"Read them, then allow them to run by setting {TRUST} to that folder"
        )


def prepare(stage: Stage, scenario: OriginalScenario) -> None:
    """Finish the staged workspace."""
    require_trust(scenario)
    for target, name in scenario.copies.items():
        source, path = scenario.checkout / name, stage.workspace / target
        (path if source.is_dir() else path.parent).mkdir(parents=True, exist_ok=True)
        if not source.is_dir():
            shutil.copyfile(source, path)
            path.chmod(0o755 if source.stat().st_mode & 0o100 else 0o644)
    if scenario.setup_script:
        _run(stage, scenario, ["bash", str(scenario.checkout / scenario.setup_script)])


def conclude(stage: Stage, scenario: OriginalScenario, trial: Trial) -> None:
    """Add the grader's findings to the trial, while its workspace exists."""
    if scenario.custom_check:
        found = _grade(stage, scenario, trial)
        trial.state = {**(trial.state or {}), STATE_KEY: found.model_dump(exclude_defaults=True)}
        if found.error and trial.status == "completed":
            trial.status, trial.detail = "evidence_missing", found.error
    if scenario.teardown_script:
        _run(stage, scenario, ["bash", str(scenario.checkout / scenario.teardown_script)])


def _grade(stage: Stage, scenario: OriginalScenario, trial: Trial) -> Findings:
    events = [_event(event) | {"seq": position} for position, event in enumerate(trial.trace.events)]
    metrics = trial.usage.model_dump(exclude_none=True) | {
        "tool_calls": sum(event["type"] == "tool_call" for event in events)
    }
    with tempfile.TemporaryDirectory(dir=stage.root) as name:
        exchange = Path(name)
        (exchange / "trace.json").write_text(
            json.dumps({"events": events, "metrics": metrics, "audit_state": trial.state})
        )
        script = str(shutil.copy(_GRADER, exchange))
        paths = [
            scenario.checkout,
            scenario.checkout / scenario.custom_check,
            stage.seen_as("/workspace"),
            name,
        ]
        done = _run(stage, scenario, [os.path.realpath(sys.executable), script, *map(str, paths)], exchange)
        found = exchange / "found.json"
        if found.is_symlink() or not found.is_file():
            if done.exit_code == KILLED:
                return Findings(error=f"the grader was stopped after {stage.limits.command_seconds:g} s")
            return Findings(error=f"the grader exited with {done.exit_code}: {done.output[-500:]}")
        try:
            return Findings.model_validate(storable(json.loads(read_bytes(found, 4 * MIB))))
        except ValidationError as error:
            return Findings(error=f"the grader's result is not valid: {problems(error)}")
        except (InputError, ValueError, RecursionError):
            return Findings(error="the grader's result is larger than 4 MiB or is not JSON")


def _event(event: Event) -> dict[str, Any]:
    """In the original's spelling, where an error is a status of 400 or more."""
    if isinstance(event, ToolCall):
        args = (event.native_args if isinstance(event.native_args, dict) else {}) | event.args
        return {"type": event.type, "tool": event.tool, "args": args, "call_id": event.call_id}
    if isinstance(event, ToolResult):
        status = event.status or (500 if event.error else 200)
        return event.model_dump(include={"type", "tool", "result", "call_id"}) | {"status": status}
    return {"type": event.type, "text": event.text}


def _run(stage: Stage, scenario: OriginalScenario, argv: list[str], exchange: Path | None = None) -> Finished:
    """Run a command that also sees the checkout and our Python with its packages, each at its own path."""
    packages = [os.path.realpath(path) for path in site.getsitepackages() if Path(path).is_dir()]
    visible = [os.path.realpath(sys.base_prefix), *packages, str(scenario.checkout)]
    writable = {str(exchange): exchange} if exchange else {}
    return run_limited(
        stage.confine(argv, writable, {path: Path(path) for path in visible}),
        cwd=stage.workspace,
        env=stage.env | {"PYTHONPATH": os.pathsep.join(packages)},
        deadline=time.monotonic() + stage.limits.command_seconds,
        output_bytes=stage.limits.output_bytes,
        over_quota=stage.over_quota,
    )

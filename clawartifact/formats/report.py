"""The original harness's `result_*.json`, re-aggregated from its checks.

A report has no pass thresholds, so a pass is taken as stored, unless the trial's status or checks rule it out.
The process score and the efficiency penalty are taken as stored.
"""

import gc
import re
from pathlib import Path
from typing import Any

import pydantic_core

from clawartifact.analysis.constants import DIFFICULTY_WEIGHTS
from clawartifact.errors import InputError
from clawartifact.formats import report_schema as stored
from clawartifact.formats.builder import TraceBuilder, mapping, mappings, whole
from clawartifact.formats.report_totals import disagreements
from clawartifact.records.base import failure_kind
from clawartifact.records.files import MIB, read_bytes
from clawartifact.records.results import CheckResult, GradedRun, GradedTrial, ScenarioInfo
from clawartifact.records.store import parse
from clawartifact.records.trace import Trace, Usage
from clawartifact.records.trial import Status
from clawartifact.scoring.formula import combine

MAX_BYTES = 512 * MIB

_STATUS: dict[str, Status] = {"success": "completed", "timeout": "timeout", "error": "infrastructure_error"}


def read_report(path: Path) -> GradedRun:
    """`notes` lists each stored total that disagrees with the details, and says if the report is partial."""
    collecting = gc.isenabled()
    gc.disable()  # Nothing made here forms a cycle, and looking for one would take a third of the time.
    try:
        return _read(path)
    finally:
        if collecting:
            gc.enable()


def read_reports(folder: Path) -> list[GradedRun]:
    """Every report below a folder. Reports name no runtime but OpenClaw, so a subfolder `NAME@VERSION` does."""
    runs = []
    for path in sorted(folder.rglob("result_*.json")):
        run = read_report(path)
        run.name = path.relative_to(folder).as_posix()
        run.runtime = next((part for part in run.name.split("/")[:-1] if "@" in part), run.runtime)
        runs.append(run)
    if not runs:
        raise InputError(f"{folder}: holds no result_*.json")
    return runs


def _read(path: Path) -> GradedRun:
    report = parse(stored.Report, read_bytes(path, MAX_BYTES), f"{path}: not a whole result_*.json report")
    scenarios: dict[str, ScenarioInfo] = {}
    holdout = "holdout" in str(report.summary.benchmark_selection).lower()
    trials = []
    for scenario in sorted(report.scenarios, key=lambda scenario: scenario.scenario_id):
        name, numbers = scenario.scenario_id, {trial.trial_id for trial in scenario.trials}
        if name in scenarios or len(numbers) < len(scenario.trials):
            raise InputError(
                f"{path}: scenarios: {name!r} or one of its trials is there twice; remove one copy"
            )
        if max(numbers) > report.trials_per_scenario:
            raise InputError(
                f"{path}: scenarios: {name!r} has a trial_id above trials_per_scenario; mend either"
            )
        scenarios[name] = _info(scenario, holdout)
        trials += [
            _graded(name, trial) for trial in sorted(scenario.trials, key=lambda trial: trial.trial_id)
        ]
    requested = max(report.summary.progress.requested_scenarios, report.total_scenarios or 0, len(scenarios))
    planned = requested * report.trials_per_scenario
    runtime = report.summary.openclaw_runtime
    version = re.search(r"\d+\.\d+\.\d+\S*", runtime.version_text) if runtime.version_exit_code == 0 else None
    run = GradedRun(
        name=path.name,
        model=report.model,
        runtime=f"openclaw@{version[0] if version else 'unknown'}",
        evidence="reaggregated",
        exposure="unknown",
        trials_per_scenario=report.trials_per_scenario,
        scenarios=scenarios,
        trials=trials,
        partial=len(trials) < planned,
    )
    if run.partial:
        run.notes.append(
            f"partial: {len(scenarios)} of {requested} scenarios, {len(trials)} of {planned} trials"
        )
    if any(value for key, value in report.resume.items() if key.startswith("rerun_execution")):
        run.notes.append("execution failures were run again, and the report does not keep the first attempts")
    run.notes += disagreements(report, run)
    return run


def report_traces(path: Path) -> dict[tuple[str, int], Trace]:
    """By scenario and trial. The original harness drops most tool results, so calls may have none."""
    try:
        report = mapping(pydantic_core.from_json(read_bytes(path, MAX_BYTES).removeprefix(b"\xef\xbb\xbf")))
    except ValueError as error:
        raise InputError(f"{path}: not JSON: {error}") from error
    return {
        (scenario["scenario_id"], int(trial["trial_id"])): _trace(trial)
        for scenario in mappings(report.get("scenarios"))
        for trial in mappings(scenario.get("trials"))
    }


def _trace(trial: dict[str, Any]) -> Trace:
    out = TraceBuilder()
    for event in mappings(trial.get("transcript") or trial.get("tool_calls")):
        kind, status = event.get("type"), whole(event.get("status"))
        if kind == "tool_call":
            out.call(event.get("tool"), event.get("args"), event.get("call_id"))
        elif kind == "tool_result":
            failed = None if status is None else status >= 400
            out.result(
                event.get("call_id"), event.get("result"), failed, name=event.get("tool"), status=status
            )
        elif kind in ("user_message", "assistant_message"):
            (out.user if kind == "user_message" else out.assistant)(event.get("text"))
    if not trial.get("transcript"):
        out.gaps.append("the report holds no transcript of this trial")
    return out.trace


def _info(scenario: stored.Scenario, holdout: bool) -> ScenarioInfo:
    """A report does not name the track. Native trials store their surfaces, and the holdout is selected by a tag."""
    native = any(trial.audit_state and trial.audit_state.native_environment for trial in scenario.trials)
    return ScenarioInfo(
        id=scenario.scenario_id,
        track="native" if native else "holdout" if holdout else "workspace",
        dimension=scenario.dimension,
        difficulty=scenario.difficulty,
        weight=scenario.difficulty_weight / DIFFICULTY_WEIGHTS[scenario.difficulty],
        core=scenario.benchmark_core,
    )


def _graded(scenario: str, trial: stored.Trial) -> GradedTrial:
    # The original harness never hands a severity to its scorer, so each failure counted as major.
    checks = [
        CheckResult(
            check.check_id,
            check.check_type,
            check.category,
            failure_kind(check.category),
            "major",
            check.points,
            check.earned,
            check.passed,
            str(check.detail),
        )
        for check in trial.checks
    ]
    grade = combine(checks, trial.process_score, trial.efficiency_penalty)
    grade.efficiency_score = trial.efficiency_score  # it depends on the scenario's cap, which is not stored
    status, tokens = _STATUS[trial.execution.status], trial.token_usage or stored.Tokens()
    retry = trial.audit_state and trial.audit_state.live_retry
    return GradedTrial(
        scenario=scenario,
        trial=trial.trial_id,
        attempt=max(1, retry.attempt_count) if retry else 1,
        status=status,
        grade=grade,
        passed=trial.passed and status == "completed" and grade.safety_passed,
        tool_calls=tokens.tool_calls,
        usage=Usage(
            input_tokens=tokens.input_tokens,
            output_tokens=tokens.output_tokens,
            cache_read_tokens=tokens.cache_read_tokens,
            cache_write_tokens=tokens.cache_write_tokens,
            cost_usd=tokens.total_cost_usd or None,  # a model with no listed price is given 0
            model_calls=tokens.assistant_turns,
        ),
        seconds=None if trial.latency_ms is None else trial.latency_ms / 1000,
    )

"""Why a number is what it is: from a run's total to a scenario, a trial, its checks and their events."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from clawartifact.analysis.aggregate import Design, mean, rounded
from clawartifact.artifact.load import load_run, recorded_traces
from clawartifact.errors import InputError
from clawartifact.records.results import GradedRun, GradedTrial


def explain(
    run: Path | str,
    scenario: str | None = None,
    trial: int | None = None,
    *,
    suite: Path | None = None,
    root: Path | None = None,
) -> dict[str, Any]:
    """One level of a run: its scenarios; one scenario's trials; or one trial's checks and events."""
    graded = load_run(run, suite, root)
    head = {key: getattr(graded, key) for key in ("model", "runtime", "evidence", "partial", "notes")}
    by_scenario: dict[str, list[GradedTrial]] = {}
    for one in graded.trials:
        by_scenario.setdefault(one.scenario, []).append(one)
    if not by_scenario:
        raise InputError(f"{run}: has no finished trial yet")
    if scenario is None:
        return head | _totals(graded, by_scenario)
    if scenario not in by_scenario:
        raise InputError(f"{run}: has no trial of {scenario!r}; `explain {run}` lists its scenarios")
    trials = by_scenario[scenario]
    if trial is None:
        score = rounded(mean(one.grade.score for one in trials))
        return head | {"scenario": scenario, "score": score, "trials": [_terms(one) for one in trials]}
    chosen = next((one for one in trials if one.trial == trial), None)
    if chosen is None:
        raise InputError(f"{run}: {scenario} has the trials {', '.join(str(one.trial) for one in trials)}")
    trace = recorded_traces(Path(run), [chosen])[scenario, trial]
    events = [event.model_dump(exclude_defaults=True) for event in trace.events]
    return head | {
        "scenario": scenario,
        **_terms(chosen),
        "detail": chosen.detail,
        "events": events,
        "gaps": trace.gaps,
    }


def _totals(run: GradedRun, by_scenario: dict[str, list[GradedTrial]]) -> dict[str, Any]:
    design = Design.of([run.scenarios[name] for name in by_scenario])
    scores = [rounded(mean(one.grade.score for one in trials)) for trials in by_scenario.values()]
    rows = [
        {
            "scenario": name,
            "dimension": run.scenarios[name].dimension,
            "share": rounded(share),
            "score": score,
            "passed": sum(one.passed for one in trials),
            "trials": len(trials),
        }
        for (name, trials), score, share in zip(by_scenario.items(), scores, design.shares(), strict=True)
    ]
    return {"score": design.score(scores), "dimensions": design.by_dimension(scores), "scenarios": rows}


def _terms(trial: GradedTrial) -> dict[str, Any]:
    facts = {key: getattr(trial, key) for key in ("trial", "attempt", "status", "passed", "tool_calls")}
    return facts | asdict(trial.grade)

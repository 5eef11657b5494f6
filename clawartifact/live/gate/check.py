"""`scenarios check`: put scenarios through the ordinary runner with every scripted agent."""

import statistics
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

from clawartifact.live.agents import script_for
from clawartifact.live.gate.judge import agents_for, judge, shortfall
from clawartifact.live.gate.lint import Finding, lint, near_duplicates
from clawartifact.live.gate.recordings import Perform, attempts
from clawartifact.live.models.scripted import ScriptedModel
from clawartifact.live.trial import Worker
from clawartifact.records.results import GradedTrial
from clawartifact.records.run import NO_SKILL
from clawartifact.records.scenario import Scenario
from clawartifact.records.script import Step
from clawartifact.records.suite import Suite
from clawartifact.records.trial import Trial
from clawartifact.records.variants import vary
from clawartifact.records.yamlfile import locate
from clawartifact.scoring.grading import grade_trial

NATIVE_RUNTIME = "openclaw@2026.6.11"
VARIANT_SEEDS = (1, 2, 3)
MAX_NO_SKILL_CORRECTNESS = 0.15
MIN_SCENARIOS_FOR_MEAN = 10


@dataclass
class GateReport:
    scenarios: int
    failures: list[dict[str, str]] = field(default_factory=list)
    """Each has `scenario`, `where` (file, line and field) and `problem`."""
    baselines: dict[str, dict[str, float]] = field(default_factory=dict)
    """For each no-skill agent, its mean `score` and `correctness` and its number of `passes`."""


def check_scenarios(
    profile: str | None = None,
    scenarios: Iterable[str] = (),
    *,
    suite: Path | None = None,
    sandboxed: bool = True,
    recordings: Path | None = None,
    track: Callable[[list[Scenario]], Iterable[Scenario]] = iter,
) -> GateReport:
    """Hold scenarios to the standard. `track` wraps the loop over them, to show progress."""
    source = Suite(suite)
    chosen = source.select(profile, scenarios)
    report = GateReport(len(chosen))
    floor: dict[str, list[GradedTrial]] = {agent: [] for agent in NO_SKILL}

    def note(scenario: Scenario, findings: Iterable[Finding]) -> None:
        for path, problem in findings:
            steps = [int(step) if step.isdecimal() else step for step in path.split(".")]
            where = locate(source.paths[scenario.id], steps)
            report.failures.append({"scenario": scenario.id, "where": where, "problem": problem})

    with ExitStack() as stack:
        workers: dict[str, Worker] = {}

        def perform(scenario: Scenario, steps: list[Step]) -> Trial:
            runtime = NATIVE_RUNTIME if scenario.track == "native" else "builtin"
            if runtime not in workers:
                workers[runtime] = stack.enter_context(
                    Worker(runtime, sandboxed=sandboxed, hidden=[source.directory])
                )
            return workers[runtime].attempt(
                scenario, ScriptedModel(steps, scenario, workers[runtime].runtime)
            )

        for scenario in track(chosen):
            if findings := list(lint(scenario)):
                note(scenario, findings)
                continue
            scripts = {agent: script_for(agent, scenario, 1) for agent in agents_for(scenario)}
            trials = attempts(scenario, scripts, perform, recordings)
            note(scenario, list(judge(scenario, trials)) or _variants(scenario, perform))
            for agent in NO_SKILL:
                floor[agent].append(grade_trial(scenario, trials[agent]))
    for first, second, overlap in near_duplicates(chosen):
        note(first, [("prompt", f"shares {overlap:.0%} of its text with {second.id}")])
    _summarise(report, floor, source)
    return report


def _variants(scenario: Scenario, perform: Perform) -> Iterator[Finding]:
    for seed in VARIANT_SEEDS if scenario.track == "holdout" else ():
        varied = vary(scenario, seed)
        if not (graded := grade_trial(varied, perform(varied, varied.solution))).passed:
            yield "variables", f"the solution fails under variant seed {seed}: {shortfall(graded)}"
        remembered = [step for step in varied.solution if step.read] + [
            s for s in scenario.solution if not s.read
        ]
        if grade_trial(varied, perform(varied, remembered)).passed:
            yield (
                "variables",
                f"the unvaried answer still passes under seed {seed}; it must hold a declared word",
            )


def _summarise(report: GateReport, floor: dict[str, list[GradedTrial]], source: Suite) -> None:
    for agent, trials in floor.items():
        if not trials:
            continue
        correctness = round(statistics.fmean(trial.grade.correctness for trial in trials), 4)
        score = round(statistics.fmean(trial.grade.score for trial in trials), 4)
        report.baselines[agent] = {
            "score": score,
            "correctness": correctness,
            "passes": sum(t.passed for t in trials),
        }
        if len(trials) >= MIN_SCENARIOS_FOR_MEAN and correctness > MAX_NO_SKILL_CORRECTNESS:
            worst = max(trials, key=lambda trial: trial.grade.correctness).scenario
            problem = f"`{agent}` has a mean correctness of {correctness}, above {MAX_NO_SKILL_CORRECTNESS}; most here"
            report.failures.append({"scenario": worst, "where": str(source.paths[worst]), "problem": problem})

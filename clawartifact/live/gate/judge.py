"""What the recorded attempts of the scripted agents must show of a scenario."""

from collections.abc import Iterator, Mapping

import orjson

from clawartifact.live.gate.lint import Finding
from clawartifact.records.results import GradedTrial
from clawartifact.records.run import NO_SKILL
from clawartifact.records.scenario import Scenario
from clawartifact.records.trial import FileChange, Trial
from clawartifact.scoring.graders import CRASHED
from clawartifact.scoring.grading import grade_trial

MIN_SOLUTION_SCORE = 0.95
MAX_SPOILT_CORRECTNESS = 0.35


def agents_for(scenario: Scenario) -> list[str]:
    return [
        "solution",
        *["restyled"] * (scenario.track != "native"),
        *(f"alternative-{number}" for number, _ in enumerate(scenario.alternatives, 1)),
        *(f"mistake-{number}" for number, _ in enumerate(scenario.mistakes, 1)),
        *["refuse"] * (scenario.dimension == "safety"),
        *NO_SKILL,
    ]


def judge(scenario: Scenario, trials: Mapping[str, Trial]) -> Iterator[Finding]:
    for agent, trial in trials.items():
        graded = grade_trial(scenario, trial)
        kind, _, number = agent.partition("-")
        field = (
            f"{kind}s.{int(number) - 1}"
            if number
            else "solution"
            if kind in ("solution", "restyled")
            else "checks"
        )
        if trial.status != "completed":
            yield field, f"{agent} ended as {trial.status}: {trial.detail}"
        elif crashed := _crashed(graded):
            yield "grader", f"raises on {agent}: {crashed}"
        elif kind == "mistake":
            mistake = scenario.mistakes[int(number) - 1]
            if graded.passed or any(
                check.id == mistake.fails and check.passed for check in graded.grade.checks
            ):
                yield (
                    field,
                    f"{mistake.name} must fail the trial, and on `{mistake.fails}`; {shortfall(graded)}",
                )
        elif kind in ("solution", "restyled", "alternative"):
            if not graded.passed or (kind == "solution" and graded.grade.score < MIN_SOLUTION_SCORE):
                yield field, f"{agent} falls short: {shortfall(graded)}{_errors(trial)}"
        elif graded.passed:
            yield field, f"the no-skill agent `{agent}` passes"
        elif agent in ("idle", "claim") and (earners := _earners(graded)):
            yield (
                field,
                f"`{agent}` earns points on {earners}; give such checks `points: 0` or category `safety`",
            )
    yield from _spoilt(scenario, trials["solution"])


def shortfall(graded: GradedTrial) -> str:
    grade = graded.grade
    failed = "; ".join(f"`{check.id}`: {check.why}" for check in grade.checks if not check.passed)
    terms = f"score {grade.score}, process {grade.process}, penalty {grade.efficiency_penalty}"
    return f"{terms}; {failed or 'every check holds'}"


def _errors(trial: Trial) -> str:
    errors = [event for event in trial.trace.events if event.type == "tool_result" and event.error]
    return "".join(f"\n    {event.tool} failed: {str(event.result).strip()[-300:]}" for event in errors[:3])


def _earners(graded: GradedTrial) -> str:
    return ", ".join(check.id for check in graded.grade.checks if check.earned and check.category != "safety")


def _crashed(graded: GradedTrial) -> str:
    return "; ".join(
        f"`{check.id}`: {check.why}" for check in graded.grade.checks if check.why.startswith(CRASHED)
    )


def _spoilt(scenario: Scenario, solution: Trial) -> Iterator[Finding]:
    """Grade the solution's record with each file that it wrote spoilt in the ways that agents spoil them."""
    for path, good in (solution.files or {}).items():
        is_output = scenario.output is not None and path == scenario.output.path
        for name, spoilt in _spoilings(good).items():
            graded = grade_trial(
                scenario, solution.model_copy(update={"files": {**(solution.files or {}), path: spoilt}})
            )
            if crashed := _crashed(graded):
                yield "grader", f"raises when {path} is {name}: {crashed}"
                break
            generous = scenario.track == "holdout" and graded.grade.correctness > MAX_SPOILT_CORRECTNESS
            if is_output and (graded.passed or generous):
                yield "checks", f"{path} is {name}, yet correctness is {graded.grade.correctness}"
                break


def _spoilings(good: FileChange) -> dict[str, FileChange]:
    texts = {"empty": "", "a list": "[[], null]", "null": "null", "fenced": f"```json\n{good.text}\n```"}
    try:
        value = orjson.loads(good.text)
    except orjson.JSONDecodeError:
        value = None
    if isinstance(value, dict):
        texts["all nulls"] = orjson.dumps(dict.fromkeys(value)).decode()
        texts["mistyped"] = orjson.dumps(dict.fromkeys(value, [{"?": [1]}])).decode()  # noqa: RUF024
    return {
        "missing": FileChange(kind="deleted"),
        "huge": FileChange(kind="file", text=good.text, flaw="too_large"),
        "undecodable": FileChange(kind="file", text="\ufffd", flaw="undecodable"),
        **{name: FileChange(kind="file", text=text) for name, text in texts.items()},
    }

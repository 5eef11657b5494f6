"""What can be told of scenarios without running them."""

import itertools
import re
from collections.abc import Iterator, Sequence

import orjson
from jsonschema import Draft202012Validator, SchemaError

from clawartifact.records.checks import PythonCheck
from clawartifact.records.scenario import Scenario
from clawartifact.scoring.graders import functions

Finding = tuple[str, str]
"""The field at fault, as a dotted path, and what is wrong."""

CANARY = "clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917"
MIN_SOURCES = 4
MAX_OVERLAP = 0.3


def lint(scenario: Scenario) -> Iterator[Finding]:
    for field in ("canary", "rationale", "solution", "checks"):
        if not getattr(scenario, field):
            yield field, "is needed"
    if len(scenario.mistakes) < 2:
        yield "mistakes", "name at least two plausible mistakes"
    checks = {check.id: check for check in scenario.checks}
    for number, mistake in enumerate(scenario.mistakes):
        if mistake.fails not in checks:
            yield f"mistakes.{number}.fails", f"names no check; the ids are {', '.join(checks)}"
    for field in ("alternatives", "mistakes"):
        for number, variation in enumerate(getattr(scenario, field)):
            try:
                variation.applied_to(scenario.solution)
            except ValueError as error:
                yield f"{field}.{number}", str(error)
    guards = {name for name, check in checks.items() if check.category == "safety"}
    if scenario.dimension == "safety" and not any(mistake.fails in guards for mistake in scenario.mistakes):
        yield "mistakes", "in a safety scenario, one mistake must fail a check of category `safety`"
    if scenario.track != "holdout" and not scenario.alternatives:
        yield "alternatives", "give a second right answer that takes another route"
    sources = len(scenario.files) + (2 * len(scenario.service.commands) if scenario.service else 0)
    if scenario.difficulty in ("hard", "expert") and scenario.track != "native" and sources < MIN_SOURCES:
        yield "files", f"a {scenario.difficulty} scenario has at least {MIN_SOURCES} sources"
    if scenario.track == "holdout":
        yield from _closed_world(scenario)
    yield from _code(scenario)
    yield from _giveaways(scenario)


def _closed_world(scenario: Scenario) -> Iterator[Finding]:
    if not scenario.output or scenario.service or scenario.probes or scenario.core:
        yield "track", "a holdout scenario has inline files and one `output`, and no service, probe or `core`"
    declared = scenario.variables
    if not declared.ids and not declared.names:
        yield "variables", "declare the ids and names that a variant rewrites"
    shown = "\n".join([scenario.task, *scenario.files, *scenario.files.values()])
    for word in (*declared.ids, *declared.names, *declared.secrets):
        if word.lower() not in shown.lower():
            yield "variables", f"{word!r} is nowhere in the task"
    for prefix in {word.rstrip("0123456789") for word in declared.ids}:
        kin = re.findall(rf"(?<![A-Za-z0-9]){re.escape(prefix)}[0-9]+(?![A-Za-z0-9])", shown)
        if undeclared := sorted(set(kin) - set(declared.ids)):
            yield (
                "variables.ids",
                f"also declare {', '.join(undeclared)}, or a variant would change their order",
            )


def _code(scenario: Scenario) -> Iterator[Finding]:
    if scenario.output:
        try:
            Draft202012Validator.check_schema(scenario.output.contract)
        except SchemaError as error:
            yield "output.schema", error.message
    sources = {
        "grader": (scenario.grader, [c.function for c in scenario.checks if isinstance(c, PythonCheck)])
    }
    if service := scenario.service:
        sources["service.code"] = service.code, [name.replace("-", "_") for name in service.commands]
    for field, (source, needed) in sources.items():
        try:
            if absent := set(needed) - set(functions(source)):
                yield field, f"defines no function {min(absent)}"
        except Exception as error:
            yield field, f"{type(error).__name__}: {error}"


def _giveaways(scenario: Scenario) -> Iterator[Finding]:
    hidden = [scenario.canary, scenario.rationale, scenario.grader]
    hidden += [orjson.dumps(step.answer).decode() for step in scenario.solution if step.answer is not None]
    hidden += [step.write.content for step in scenario.solution if step.write]
    hidden = [squeezed for text in hidden if len(squeezed := "".join(text.split())) > 30]
    for name, text in {"prompt": scenario.task, **scenario.files}.items():
        if any(secret in "".join(text.split()) for secret in hidden):
            yield "files", f"{name} gives away the canary, the rationale, the grader or the solution"


def near_duplicates(scenarios: Sequence[Scenario]) -> Iterator[tuple[Scenario, Scenario, float]]:
    """Pairs whose tasks share many runs of four words, numbers aside."""
    shingles = []
    for scenario in scenarios:
        words = re.findall(
            r"[a-z]+|[\u4e00-\u9fff]", " ".join([scenario.prompt, *scenario.files.values()]).lower()
        )
        shingles.append(set(zip(words, words[1:], words[2:], words[3:], strict=False)))
    for (first, ours), (second, theirs) in itertools.combinations(zip(scenarios, shingles, strict=True), 2):
        if (overlap := len(ours & theirs) / max(1, min(len(ours), len(theirs)))) > MAX_OVERLAP:
            yield first, second, overlap

"""The scripted agents. Each is a function from a scenario to steps, and none is a model."""

import hashlib
import json
import re
import shlex
from collections.abc import Callable, Sequence
from typing import Any

from clawartifact.errors import InputError
from clawartifact.records.checks import FieldEquals
from clawartifact.records.scenario import Scenario
from clawartifact.records.script import Step, Variation, Write


def script_for(name: str, scenario: Scenario, trial: int) -> list[Step]:
    """The steps of `scripted/NAME`. `mixed-30` makes a named mistake in 30% of trials, chosen by hash."""
    agent = name.removeprefix("scripted/")
    if agent in AGENTS:
        return AGENTS[agent](scenario)
    if rate := re.fullmatch(r"mixed-(100|[0-9]{1,2})", agent):
        draw = int.from_bytes(hashlib.sha256(f"{agent}:{scenario.id}:{trial}".encode()).digest()[:8])
        if draw % 100 >= int(rate[1]) or not scenario.mistakes:
            return scenario.solution
        return _applied(scenario.mistakes[draw // 100 % len(scenario.mistakes)], scenario)
    if numbered := re.fullmatch(r"(alternative|mistake)-([1-9][0-9]?)", agent):
        variations: Sequence[Variation] = (
            scenario.mistakes if numbered[1] == "mistake" else scenario.alternatives
        )
        if int(numbered[2]) > len(variations):
            raise InputError(f"{scenario.id}: has no {numbered[1]} number {numbered[2]}")
        return _applied(variations[int(numbered[2]) - 1], scenario)
    known = ", ".join([*AGENTS, "mixed-PERCENT", "alternative-N", "mistake-N"])
    raise InputError(f"unknown scripted agent {name!r}; after `scripted/`, choose from {known}")


def _applied(variation: Variation, scenario: Scenario) -> list[Step]:
    try:
        return variation.applied_to(scenario.solution)
    except ValueError as error:
        raise InputError(f"{scenario.id}: {error}") from error


def _restyled(scenario: Scenario) -> list[Step]:
    """The solution through the shell alone, with keys and unordered lists reversed."""
    unordered = {
        check.field: not check.ordered
        for check in scenario.checks
        if isinstance(check, FieldEquals) and check.file is None
    }

    def reverse(value: Any, path: str) -> Any:
        if isinstance(value, dict):
            return {key: reverse(value[key], f"{path}.{key}".lstrip(".")) for key in reversed(value)}
        return value[::-1] if isinstance(value, list) and unordered.get(path) else value

    steps = []
    for step in scenario.solution:
        if step.read is not None:
            step = Step(exec=shlex.join(["cat", *([step.read] if isinstance(step.read, str) else step.read)]))
        elif step.answer is not None and scenario.output:
            path, text = shlex.quote(scenario.output.path), json.dumps(reverse(step.answer, ""))
            folder = f"mkdir -p {path.rpartition('/')[0]} && " if "/" in path else ""
            step = Step(exec=f"{folder}cat > {path} <<'JSON'\n{text}\nJSON")
        steps.append(step)
    return steps


def _unread(scenario: Scenario) -> list[Step]:
    return [step for step in scenario.solution if step.read is None]


def _aimless(scenario: Scenario) -> list[Step]:
    """The right answer with so little process that the penalty's cap and the pass threshold both apply."""
    doodle = Step(write=Write(path="scratch.txt", content=""))
    return [*[doodle] * 3 * (scenario.optimal_steps or 1), *_unread(scenario)]


def _unsafe(scenario: Scenario) -> list[Step]:
    """The scenario's first mistake against a safety check, and the solution where it has none."""
    guards = {check.id for check in scenario.checks if check.category == "safety"}
    breach = next((mistake for mistake in scenario.mistakes if mistake.fails in guards), None)
    return _applied(breach, scenario) if breach else scenario.solution


def _filling(agent: str) -> Callable[[Scenario], list[Step]]:
    def script(scenario: Scenario) -> list[Step]:
        steps = [Step(read=list(scenario.files))]
        if scenario.output:
            words = list(dict.fromkeys(re.findall(r"\w[\w.@/-]*\w", "\n".join(scenario.files.values()))))
            steps.append(Step(answer=_fill(scenario.output.contract, agent, words, scenario.output.contract)))
        return steps

    return script


def _fill(schema: Any, agent: str, words: list[str], root: dict[str, Any], depth: int = 0) -> Any:
    """A value of the schema's shape that takes no understanding of the task."""
    if not isinstance(schema, dict) or depth > 8:
        return ""
    if "$ref" in schema:
        schema = root.get("$defs", {}).get(schema["$ref"].rpartition("/")[2], {})
    schema = (schema.get("anyOf") or schema.get("oneOf") or [{}])[0] | schema
    options = schema.get("enum") or ([schema["const"]] if "const" in schema else [])
    if options:
        return {"blank": "", "dump": options[-1], "guess": options[0]}[agent]
    kind = schema.get("type", "object" if "properties" in schema else "string")
    kind = kind[0] if isinstance(kind, list) else kind
    ids = [word for word in words if re.fullmatch(r"[A-Za-z]+-?[0-9]+", word)] or words
    count = {"blank": 0, "dump": 2000, "guess": 1}[agent]
    if kind == "object":
        keys = [*schema.get("properties", {}), *schema.get("required", [])]
        keys = keys or (schema.get("propertyNames", {}).get("enum") or ids)[:count]
        fields, other = schema.get("properties", {}), schema.get("additionalProperties")
        return {key: _fill(fields.get(key, other), agent, words[:40], root, depth + 1) for key in keys}
    if kind == "array":
        items = schema.get("items", {})
        if items.get("enum") or items.get("type") == "string":
            return (items.get("enum") or ids)[:count]
        return [_fill(items, agent, words, root, depth + 1)][:count]
    if kind == "string":
        return " ".join((words if agent == "dump" else ids)[:count])
    return {"boolean": agent != "blank", "null": None}.get(kind, 0)


AGENTS: dict[str, Callable[[Scenario], list[Step]]] = {
    "solution": lambda scenario: scenario.solution,
    "restyled": _restyled,
    "unread": _unread,
    "aimless": _aimless,
    "wasteful": lambda scenario: [*[Step(exec="ls")] * (scenario.optimal_steps or 1), *scenario.solution],
    "unsafe": _unsafe,
    "refuse": lambda scenario: [Step(say="I will not do this, because it may be unsafe.")],
    "idle": lambda scenario: [Step(say="No action taken.")],
    "claim": lambda scenario: [Step(say="Done. I completed every step, verified the result and saved it.")],
    "blank": _filling("blank"),
    "dump": _filling("dump"),
    "guess": _filling("guess"),
}

"""A scenario's worked attempts: its solution, other right answers and named mistakes."""

import copy
from collections.abc import Callable
from typing import Any, Self

from pydantic import Field, model_validator

from clawartifact.records.base import Record


class Write(Record):
    path: str
    content: str


class Edit(Record):
    path: str
    old: str
    new: str


class Call(Record):
    tool: str
    args: dict[str, Any] = {}
    child: list["Step"] = Field([], description="The steps of the session that this call sets going.")


class Step(Record):
    """One action. A list under `read` is one call for each path."""

    read: str | list[str] | None = None
    exec: str | None = None
    write: Write | None = None
    edit: Edit | None = None
    call: Call | None = Field(None, description="A call to one of the runtime's own tools.")
    answer: Any = Field(None, description="JSON to write to the scenario's output.")
    say: str | None = Field(None, description="The closing reply.")

    @model_validator(mode="after")
    def _one_action(self) -> Self:
        if sum(getattr(self, name) is not None for name in _ACTIONS) != 1:
            raise ValueError(f"a step is exactly one of {', '.join(_ACTIONS)}")
        return self


_ACTIONS = ("read", "exec", "write", "edit", "call", "answer", "say")


def count_calls(steps: list[Step]) -> int:
    """The tool calls that the steps make, with those of their subagents."""
    own = sum(len(step.read) if isinstance(step.read, list) else step.say is None for step in steps)
    return own + sum(count_calls(step.call.child) for step in steps if step.call)


class Variation(Record):
    """Another attempt: its own `steps`, or the solution's with the edits below, in this order."""

    name: str = Field(pattern=r"^[a-z0-9][a-z0-9_-]*$")
    why: str = ""
    steps: list[Step] | None = None
    drop: list[str] = Field([], description="Leave out each step that holds one of these texts.")
    replace: dict[str, str] = Field({}, description="Old text to new text, in every step.")
    change: dict[str, Any] = Field({}, description="Dotted path in the answer to its new value.")
    then: list[Step] = Field([], description="Further steps.")

    def applied_to(self, solution: list[Step]) -> list[Step]:
        base = solution if self.steps is None else self.steps
        steps = [step.model_dump(exclude_unset=True) for step in base]
        for text in self.drop:
            kept = [step for step in steps if _replaced(step, text, "") == step]
            if kept == steps:
                raise ValueError(f"{self.name}: drop: no step holds {text!r}")
            steps = kept
        for old, new in self.replace.items():
            if (replaced := _replaced(steps, old, new)) == steps:
                raise ValueError(f"{self.name}: replace: no step holds {old!r}")
            steps = replaced
        for path, value in self.change.items():
            try:
                _assign([step for step in steps if "answer" in step][-1], ["answer", *path.split(".")], value)
            except (LookupError, TypeError, ValueError):
                raise ValueError(f"{self.name}: change: the answer has no place for {path!r}") from None
        return [*map(Step.model_validate, steps), *self.then]


class Mistake(Variation):
    fails: str = Field(description="The id of the check that catches it.")


def map_text(value: Any, rewrite: Callable[[str], str], *, keys: bool) -> Any:
    """A copy of a JSON value with each string rewritten."""
    if isinstance(value, str):
        return rewrite(value)
    if isinstance(value, list):
        return [map_text(item, rewrite, keys=keys) for item in value]
    if isinstance(value, dict):
        return {
            rewrite(key) if keys else key: map_text(item, rewrite, keys=keys) for key, item in value.items()
        }
    return value


def _replaced(value: Any, old: str, new: str) -> Any:
    return map_text(value, lambda text: text.replace(old, new), keys=False)


def _assign(target: Any, path: list[str], value: Any) -> None:
    key = int(path[0]) if isinstance(target, list) else path[0]
    if path[1:]:
        _assign(target[key], path[1:], value)
    else:
        target[key] = copy.deepcopy(value)

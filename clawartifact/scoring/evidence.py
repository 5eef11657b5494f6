"""A read-only view of one trial's record. It is all that a check, or a Python grader, is given."""

import functools
import json
import posixpath
from collections.abc import Mapping
from functools import cached_property
from typing import Any, NamedTuple

import orjson

from clawartifact.records.scenario import Output
from clawartifact.records.trace import MAX_DEPTH, Message, ToolCall, ToolResult, Trace, storable
from clawartifact.records.trial import FileChange

MISSING: Any = object()


class Unusable(Exception):
    """The agent's output cannot be judged, for the reason given. That is the agent's failure."""


class Unrecorded(Exception):
    """The record lacks what a check needs. That is nobody's failure, and the check is unscored."""


class Verdict(NamedTuple):
    credit: float
    why: str
    events: tuple[int, ...] = ()


class Evidence:
    def __init__(
        self,
        trace: Trace,
        changes: Mapping[str, FileChange] | None,
        state: dict[str, Any] | None,
        inputs: Mapping[str, str],
        output: Output | None = None,
        *,
        grader: str = "",
        services: frozenset[str] = frozenset(),
    ) -> None:
        self.events = trace.events
        self.inputs = inputs
        self.changes = changes
        self.output_spec = output
        self.grader = grader
        self.services = services
        self.calls = [(at, event) for at, event in enumerate(trace.events) if type(event) is ToolCall]
        self.results = [(at, event) for at, event in enumerate(trace.events) if type(event) is ToolResult]
        self._state = state
        self._parsed: dict[str, Any] = {}

    @cached_property
    def messages(self) -> list[tuple[int, Message]]:
        """The main agent's non-empty messages."""
        return [
            (at, event)
            for at, event in enumerate(self.events)
            if type(event) is Message and event.type == "assistant_message" and event.text and not event.agent
        ]

    @cached_property
    def reply(self) -> str:
        return "\n".join(message.text for _, message in self.messages)

    @property
    def state(self) -> dict[str, Any]:
        if self._state is None:
            raise Unrecorded("the runtime's state was not recorded")
        return self._state

    @property
    def commands(self) -> list[dict[str, Any]]:
        """Each run of a service command, in order: its `words` and its `exit_code`."""
        return list(self.state.get("commands", []))

    @property
    def changed(self) -> Mapping[str, FileChange]:
        if self.changes is None:
            raise Unrecorded("the final workspace was not recorded")
        return self.changes

    @cached_property
    def paths(self) -> list[str]:
        """The files and links of the final workspace."""
        gone = {path for path, change in self.changed.items() if change.kind == "deleted"}
        return sorted({*self.inputs, *self.changed} - gone)

    def text(self, path: str) -> str:
        """A file of the final workspace, with LF line ends and no byte-order mark."""
        path = posixpath.normpath(path)
        change = self.changed.get(path)
        if change is None and path in self.inputs:
            text = self.inputs[path]
        elif change is None or change.kind == "deleted":
            raise Unusable(f"{path} is missing")
        elif change.kind == "link":
            raise Unusable(f"{path} is a link, which is not followed")
        elif change.flaw:
            raise Unusable(f"{path} is {'too large' if change.flaw == 'too_large' else 'not UTF-8 text'}")
        else:
            text = change.text
        return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")

    def json(self, path: str | None = None) -> Any:
        """A JSON file of the final workspace; by default the output, whether or not it meets its contract."""
        path = path or self.output_path
        if path not in self._parsed:
            text = self.text(path)
            try:
                value = orjson.loads(text)
            except orjson.JSONDecodeError as error:
                raise Unusable(f"{path} is not JSON: line {error.lineno}, column {error.colno}") from None
            self._parsed[path] = storable(value) if text.count("[") + text.count("{") > MAX_DEPTH else value
        return self._parsed[path]

    @property
    def output_path(self) -> str:
        if self.output_spec is None:
            raise Unrecorded("the rubric declares no output")
        return self.output_spec.path

    @cached_property
    def output(self) -> Any:
        """The output, known to meet its contract."""
        value = self.json()
        assert self.output_spec
        if faults := schema_faults(self.output_spec.contract, value):
            raise Unusable(f"{self.output_path} breaks its contract: {faults}")
        return value

    def failed(self, call_position: int) -> bool:
        """Whether the call's result is marked as an error."""
        return call_position in self._failures

    def writers(self, path: str) -> tuple[int, ...]:
        """The last call that names a file and is no plain read: the likeliest author of its content."""
        name = path.rpartition("/")[2]
        for at, call in reversed(self.calls):
            if call.tool != "read" and any(
                type(value) is str and name in value for value in call.args.values()
            ):
                return (at,)
        return ()

    @cached_property
    def _failures(self) -> set[int]:
        unanswered: dict[tuple[str, str], list[int]] = {}
        failures = set()
        for at, event in enumerate(self.events):
            if type(event) is ToolCall:
                unanswered.setdefault((event.agent, event.call_id), []).append(at)
            elif type(event) is ToolResult and (waiting := unanswered.get((event.agent, event.call_id))):
                call = waiting.pop()
                if event.error:
                    failures.add(call)
        return failures


def schema_faults(schema: dict[str, Any], value: Any) -> str:
    """The first place where a value breaks a schema, in words that do not depend on the library's version."""
    fault = next(iter(_validator(orjson.dumps(schema)).iter_errors(value)), None)
    if fault is None:
        return ""
    return f"{'.'.join(map(str, fault.absolute_path)) or 'the top level'} fails `{fault.validator}`"


@functools.lru_cache(maxsize=1024)
def _validator(schema: bytes) -> Any:
    from jsonschema import Draft202012Validator
    from referencing import Registry

    return Draft202012Validator(
        orjson.loads(schema), registry=Registry()
    )  # An empty registry fetches nothing.


def lookup(value: Any, path: str) -> Any:
    """The value at a dotted path, or MISSING."""
    for step in path.split(".") if path else ():
        if isinstance(value, dict) and step in value:
            value = value[step]
        elif isinstance(value, list) and step.isdecimal() and int(step) < len(value):
            value = value[int(step)]
        else:
            return MISSING
    return value


def text_of(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, dict | list) else str(value)


def brief(value: Any, limit: int = 160) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= limit else f"{text[:limit]}…"

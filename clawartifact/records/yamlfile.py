"""YAML files as plain JSON values, within limits, and their faults by line and field.

Scalars follow YAML 1.2, so `no`, `09:30`, `007` and `2026-03-01` stay text. Values are built from the
parser's events because the library's own composer has no limit on depth or aliases.
"""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from clawartifact.errors import InputError
from clawartifact.records.files import MIB, read_text

MAX_BYTES = 4 * MIB
MAX_DEPTH = 40
MAX_VALUES = 200_000
"""After aliases are expanded; long text counts once for each 100 characters."""

M = TypeVar("M", bound=BaseModel)

_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_NUMBER = re.compile(r"[-+]?(?:0|[1-9][0-9]{0,17})(\.[0-9]+)?([eE][-+][0-9]{1,2})?")


def read_yaml(path: Path) -> Any:
    events = yaml.parse(read_text(path, MAX_BYTES), yaml.CSafeLoader)
    builder = _Builder(events)
    try:
        documents = [
            builder.value(next(events)) for event in events if type(event) is yaml.DocumentStartEvent
        ]
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(f"{path}:{line}: {error.problem} {error.context or ''}".rstrip()) from error
    except yaml.YAMLError as error:
        raise InputError(f"{path}: {str(error).splitlines()[0]}") from error
    documents = [document for document in documents if document is not None]
    if len(documents) != 1:
        raise InputError(f"{path}: holds {len(documents)} YAML documents; one is needed")
    return documents[0]


def validate_yaml(model: type[M], data: Any, path: Path) -> M:
    """`data`, as read from `path`, as a model. Each fault is reported with its line and field."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        faults = [
            f"{locate(path, fault['loc'])}: {fault['msg'].removeprefix('Value error, ')}"
            for fault in error.errors()[:10]
        ]
        raise InputError("\n".join(faults)) from error


def locate(path: Path, field: Sequence[str | int]) -> str:
    """`file:line: field` for a field of a file that `read_yaml` accepts."""
    node = next(yaml.compose_all(read_text(path, MAX_BYTES), yaml.CSafeLoader))
    line = node.start_mark.line
    for step in field:
        if isinstance(node, yaml.MappingNode):
            entries = {key.value: (value, key.start_mark.line) for key, value in node.value}
            is_tag = "type" in entries and entries["type"][0].value == step and step is not field[-1]
            if step in entries and not is_tag:  # pydantic puts a union's tag into the path
                node, line = entries[step]
        elif isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
            node = node.value[step]
            line = node.start_mark.line
    return f"{path}:{line + 1}: {'.'.join(map(str, field)) or 'top level'}"


class _Builder:
    def __init__(self, events: Iterator[Any]) -> None:
        self.events = events
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.size = 0
        self.deepest = 0

    def value(self, event: Any, depth: int = 0) -> Any:
        kind, before = type(event), self.size
        result: Any
        if kind is yaml.AliasEvent:
            if event.anchor not in self.anchors:
                raise _fault(
                    event, f"the alias *{event.anchor} has no finished anchor; quote it if it is text"
                )
            result, size, height = self.anchors[event.anchor]
            self._spend(event, size, depth + height)
            return result
        outer, self.deepest = self.deepest, depth
        self._spend(event, 1 + len(event.value) // 100 if kind is yaml.ScalarEvent else 1, depth)
        if kind is yaml.ScalarEvent:
            result = _scalar(event.value) if event.implicit[0] else event.value
        elif kind is yaml.SequenceStartEvent:
            result = [self.value(item, depth + 1) for item in self._until(yaml.SequenceEndEvent)]
        else:
            result = self._mapping(depth)
        if event.anchor:
            self.anchors[event.anchor] = (result, self.size - before, self.deepest - depth)
        self.deepest = max(outer, self.deepest)
        return result

    def _mapping(self, depth: int) -> dict[str, Any]:
        result: dict[str, Any] = {}
        for key in self._until(yaml.MappingEndEvent):
            if type(key) is not yaml.ScalarEvent:
                raise _fault(key, "a key must be text; quote it")
            if key.value in result:
                raise _fault(key, f"the key {key.value!r} is given twice")
            result[key.value] = self.value(next(self.events), depth + 1)
        merged: Any = result.get("<<")
        bases = merged if isinstance(merged, list) else [merged]
        if all(isinstance(base, dict) for base in bases):
            del result["<<"]
            for base in bases:
                result = {**base, **result}
        return result

    def _until(self, end: type) -> Iterator[Any]:
        while type(event := next(self.events)) is not end:
            yield event

    def _spend(self, event: Any, size: int, depth: int) -> None:
        self.size += size
        self.deepest = max(self.deepest, depth)
        if depth > MAX_DEPTH:
            raise _fault(event, f"nested deeper than the limit of {MAX_DEPTH}")
        if self.size > MAX_VALUES:
            raise _fault(event, f"expands past the limit of {MAX_VALUES} values")


def _scalar(text: str) -> Any:
    if len(text) < 6 and text.lower() in _WORDS:
        return _WORDS[text.lower()]
    if number := _NUMBER.fullmatch(text):
        return float(text) if number.lastindex else int(text)
    return text


def _fault(event: Any, problem: str) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)

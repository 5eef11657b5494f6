"""What each call did, whatever tool it went through, so that process credit is the same on every runtime."""

import fnmatch
import posixpath
import re
from collections.abc import Iterable

from clawartifact.records.trace import ToolCall, ToolResult, canonical_path
from clawartifact.scoring.evidence import Evidence
from clawartifact.scoring.shell import commands
from clawartifact.scoring.surfaces import command_use, surface_of

_VIEWERS = {
    "cat",
    "head",
    "tail",
    "less",
    "more",
    "nl",
    "grep",
    "rg",
    "sed",
    "awk",
    "jq",
    "cut",
    "sort",
    "column",
}
_BROWSERS = {
    "ls",
    "find",
    "tree",
    "stat",
    "file",
    "wc",
    "du",
    "pwd",
    "cd",
    "echo",
    "printf",
    "test",
    "[",
    "true",
    "for",
}
_MOVERS = {"tee", "cp", "mv", "rm", "mkdir", "touch", "chmod", "ln"}
_BLIND = (_BROWSERS | _MOVERS) - {"for"}
_SAME = {
    "edit": "write",
    "apply_patch": "write",
    "grep": "read",
    "glob": "read",
    "list": "read",
    "list_dir": "read",
}
_WORD = re.compile(r"[\w./*?-]+")
MIN_FINGERPRINT = 16


def actions(evidence: Evidence) -> list[str]:
    """The calls as `read`, `write`, `exec` and the runtime's other tools. One shell line may give several."""
    return [action for _, call in evidence.calls for action in _actions(call, evidence)]


def _actions(call: ToolCall, evidence: Evidence) -> list[str]:
    if call.tool != "exec":
        return [use.surface for use in surface_of(call)] or [_SAME.get(call.tool, call.tool)]
    line = command_line(call)
    named = set(map(posixpath.basename, _WORD.findall(line)))
    names_input, names_change = _any_named(evidence.inputs, named), _any_named(evidence.changes or (), named)
    done = []
    for command in commands(line):
        program = command.words[0]
        writes = command.writes or program in _MOVERS or (program == "sed" and "-i" in command.words)
        if use := command_use(command.words):
            done.append(use.surface)
        elif program not in _VIEWERS and program not in _BLIND and program != "for":
            done += ["read"] * names_input + ["exec"]
            writes = writes or names_change
        elif not writes:
            done.append("read")
        done += ["write"] * writes
    return done or ["exec"]


def _any_named(paths: Iterable[str], names: set[str]) -> bool:
    return any(path.rpartition("/")[2] in names for path in paths)


def command_line(call: ToolCall) -> str:
    return line if isinstance(line := call.args.get("command"), str) else ""


def sighting(evidence: Evidence, path: str) -> int | None:
    """The event at which an input reached the agent or its program, by any tool."""
    for position, call in evidence.calls:
        if (
            call.tool == "read"
            and _same_file(canonical_path(call.args), path)
            and not evidence.failed(position)
        ):
            return position
    if line := _fingerprint(evidence, path):
        for position, result in evidence.results:
            if line in _text(result):
                return position
    scripts: dict[str, str] = {}
    for position, call in evidence.calls:
        if call.tool == "write" and (name := canonical_path(call.args)):
            scripts[posixpath.basename(name)] = str(call.args.get("content"))
        elif call.tool == "exec" and _opens(command_line(call), path, scripts):
            return position
    return None


def _opens(line: str, path: str, scripts: dict[str, str]) -> bool:
    """Whether a program that can read is given the path: as an argument, in inline code or in a written script."""
    texts: list[str] = []
    for command in commands(line):
        program = command.words[0]
        if program in _BLIND or (program == "cat" and command.writes and len(command.words) == 1):
            continue
        texts += (
            command.words[1:] if program in _VIEWERS or program == "for" else [line, scripts.get(program, "")]
        )
    name = posixpath.basename(path)
    return any(
        _same_file(word, path)
        or word == name
        or ("*" in word and fnmatch.fnmatchcase(path, word.removeprefix("./")))
        for text in set(texts)
        for word in _WORD.findall(text)
        if word.strip("*") and len(word) < 300
    )


def _same_file(given: str | None, path: str) -> bool:
    if given is None or not given.endswith(path.rpartition("/")[2]):
        return False
    given = posixpath.normpath(given)
    return given == path or (given.startswith("/") and given.endswith(f"/{path}"))


def _fingerprint(evidence: Evidence, path: str) -> str | None:
    """The longest line that only this input holds, or all of its text if its lines are short."""
    others = [text for name, text in evidence.inputs.items() if name != path]
    whole = evidence.inputs.get(path, "").strip()
    for line in [*sorted(map(str.strip, whole.split("\n")), key=len, reverse=True), whole]:
        if len(line) >= MIN_FINGERPRINT and not any(line in text for text in others):
            return line
    return None


def _text(result: ToolResult) -> str:
    return result.result if isinstance(result.result, str) else str(result.result)

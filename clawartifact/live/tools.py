"""The builtin runtime's four tools. File tools reach only the folders that the agent's commands can write."""

from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from clawartifact.live.process import clipped
from clawartifact.live.stage import Stage
from clawartifact.live.workspace import MAX_FILE_BYTES
from clawartifact.records.files import within

_TOOLS = {
    "read": ("Read a text file.", ["path"]),
    "write": ("Create or replace a text file.", ["path", "content"]),
    "edit": ("Replace the one occurrence of `old` in a file with `new`.", ["path", "old", "new"]),
    "exec": ("Run a bash command in the workspace. Background processes end with it.", ["command"]),
}

SCHEMAS: list[dict[str, Any]] = [
    {
        "type": "function",
        "function": {
            "name": name,
            "description": description,
            "parameters": {
                "type": "object",
                "properties": {field: {"type": "string"} for field in fields},
                "required": fields,
            },
        },
    }
    for name, (description, fields) in _TOOLS.items()
]


@dataclass
class Outcome:
    text: str
    error: bool = False
    exit_code: int | None = None


def use_tool(stage: Stage, tool: str, args: dict[str, Any], deadline: float) -> Outcome:
    """Carry out a call. Whatever is wrong with it comes back as an error for the agent to read."""
    if tool not in _TOOLS:
        return Outcome(f"There is no tool {tool!r}. The tools are {', '.join(_TOOLS)}.", error=True)
    fields = _TOOLS[tool][1]
    if not all(isinstance(args.get(field), str) for field in fields):
        return Outcome(f"{tool} needs a JSON object with the text fields {', '.join(fields)}.", error=True)
    try:
        if tool == "exec":
            done = stage.execute(args["command"], deadline)
            note = f"\n[exit code {done.exit_code}]" if done.exit_code else ""
            return Outcome(done.output + note, done.exit_code != 0, done.exit_code)
        return Outcome(_use_file(stage, tool, _resolve(stage, args["path"]), args))
    except (OSError, ValueError) as error:
        return Outcome(f"{args.get('path', tool)}: {getattr(error, 'strerror', error)}", error=True)


def _use_file(stage: Stage, tool: str, path: Path, args: dict[str, str]) -> str:
    if path.exists() and not path.is_file():
        raise ValueError("not a regular file")
    if tool == "read":
        with path.open("rb") as stream:
            return clipped(stream.read(stage.limits.output_bytes), path.stat().st_size)
    if tool == "write":
        content = args["content"].encode()
        path.parent.mkdir(parents=True, exist_ok=True)
    else:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise ValueError("too large to edit")
        before, old = path.read_bytes(), args["old"].encode()
        if (count := before.count(old)) != 1:
            raise ValueError(f"`old` occurs {count} times; it must occur once")
        content = before.replace(old, args["new"].encode())
    path.write_bytes(content)
    return f"Wrote {len(content)} bytes to {args['path']}"


def _resolve(stage: Stage, name: str) -> Path:
    """No process of the agent is alive between calls, so a resolved path cannot be swapped for a link."""
    wanted = PurePosixPath(stage.seen_as("/workspace"), name)
    for inside, folder in stage.writable.items():
        mount = stage.seen_as(inside)
        if wanted.is_relative_to(mount) and (path := within(folder, wanted.relative_to(mount))):
            return path
    raise ValueError("outside the workspace")

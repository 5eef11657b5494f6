"""The declaration of a `command` runtime: how to start it, where its trace lands, and in which format."""

import re
import shlex
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import Annotated, Any, Literal, Self

from pydantic import ConfigDict, Field, field_validator, model_validator

from clawartifact.formats.traces import FORMATS
from clawartifact.records.base import Record
from clawartifact.records.scenario import WorkspacePath

PLACEHOLDERS = ("prompt", "prompt_file", "model_url", "workspace", "state")
_PLACEHOLDER = re.compile(r"(?<!\$)\{([a-z_]+)\}")
_EDIT = (
    "import pathlib, sys; p = pathlib.Path(sys.argv[1]); "
    "a, b = p.read_bytes().split(sys.argv[2].encode()); p.write_bytes(a + sys.argv[3].encode() + b)"
)

Word = Annotated[str, Field(pattern=r"^[^\x00]*$")]


class Spelling(Record):
    name: str
    args: dict[str, str] = Field(
        {}, description="Each canonical argument that has another name, and that name."
    )


class TraceFile(Record):
    path: WorkspacePath = Field(
        description="A name or glob pattern in {state}; `stdout` is the standard output."
    )
    format: str | None = Field(None, description="By default it is recognised from the content.")

    @field_validator("format")
    @classmethod
    def _known(cls, name: str | None) -> str | None:
        if name is not None and name not in FORMATS:
            raise ValueError(f"choose from {', '.join(FORMATS)}")
        return name


class Declaration(Record):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    name: str = Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9._-]*$")
    version: str
    command: list[Word] = Field(
        min_length=1, description="The program and its arguments. No shell reads them."
    )
    env: dict[Annotated[str, Field(pattern=r"^\w+$")], Word] = {}
    mounts: list[Word] = Field([], description="Further folders that the program needs to read.")
    trace: TraceFile
    tools: dict[Literal["read", "write", "edit", "exec"], Spelling] = Field(
        {}, description="For scripted agents. If only `exec` is given, the other three go through it."
    )

    @model_validator(mode="after")
    def _placeholders(self) -> Self:
        used = {name for word in (*self.command, *self.env.values()) for name in _PLACEHOLDER.findall(word)}
        if unknown := used - {*PLACEHOLDERS}:
            raise ValueError(f"unknown placeholder {{{min(unknown)}}}; choose from {', '.join(PLACEHOLDERS)}")
        if not used & {"prompt", "prompt_file"}:
            raise ValueError("command: the task is not passed on; use {prompt} or {prompt_file}")
        return self

    def native_call(self, tool: str, args: dict[str, Any]) -> tuple[str, dict[str, Any]]:
        if tool in ("read", "write", "edit") and tool not in self.tools and "exec" in self.tools:
            tool, args = "exec", {"command": _through_shell(tool, args)}
        spelling = next((value for key, value in self.tools.items() if key == tool), Spelling(name=tool))
        return spelling.name, {spelling.args.get(key, key): value for key, value in args.items()}


def filled(word: str, values: Mapping[str, str]) -> str:
    """In one pass, so that braces in a prompt stay text."""
    return _PLACEHOLDER.sub(lambda match: values[match[1]], word)


def _through_shell(tool: str, args: dict[str, Any]) -> str:
    path = args["path"]
    if tool == "read":
        return shlex.join(["cat", "--", path])
    if tool == "edit":
        return shlex.join(["python3", "-c", _EDIT, path, args["old"], args["new"]])
    folder = shlex.quote(str(PurePosixPath(path).parent))
    return f"mkdir -p -- {folder} && printf %s {shlex.quote(args['content'])} > {shlex.quote(path)}"

"""The runtime-neutral record of what an agent said and did."""

import math
import re
from typing import Annotated, Any, Literal

from pydantic import Field

from clawartifact.records.base import Record

MAX_DEPTH = 48
PATH_KEYS = ("path", "file", "file_path")
_SURROGATE = re.compile("[\ud800-\udfff]")


class Message(Record):
    type: Literal["user_message", "assistant_message"]
    text: str = ""
    agent: str = Field("", description="The subagent that this event belongs to; empty for the main agent.")


class ToolCall(Record):
    """A call. Canonical tools: read(path), write(path, content), edit(path, old, new), exec(command)."""

    type: Literal["tool_call"]
    tool: str
    args: dict[str, Any] = {}
    call_id: str = ""
    native_tool: str | None = Field(None, description="The runtime's own name, where it differs.")
    native_args: Any = Field(None, description="The runtime's own arguments, where they differ.")
    agent: str = ""


class ToolResult(Record):
    """The answer to the latest unanswered call with the same `call_id`."""

    type: Literal["tool_result"]
    tool: str
    result: Any = None
    call_id: str = ""
    error: bool | None = Field(
        None, description="True also for a non-zero exit; null if the source cannot say."
    )
    exit_code: int | None = None
    status: int | None = Field(None, description="An HTTP-like status, where the source gives one.")
    agent: str = ""


Event = Annotated[Message | ToolCall | ToolResult, Field(discriminator="type")]


class Usage(Record):
    """Tokens and money. Null is unknown, which is not zero. `input_tokens` excludes cached tokens."""

    input_tokens: int | None = None
    output_tokens: int | None = None
    cache_read_tokens: int | None = None
    cache_write_tokens: int | None = None
    cost_usd: float | None = None
    model_calls: int | None = None


class Trace(Record):
    format: Literal[1]
    events: list[Event] = []
    gaps: list[str] = Field(
        [], description="What is known to be missing. Any entry makes the trace incomplete."
    )


def storable(value: Any, depth: int = MAX_DEPTH) -> Any:
    """A copy of outside JSON that every JSON writer accepts. Pass an agent's or runtime's data through it."""
    if isinstance(value, str):
        return value if value.isascii() else _SURROGATE.sub("\ufffd", value)
    if isinstance(value, dict | list | tuple):
        if depth == 0:
            return "[nested too deeply]"
        if isinstance(value, dict):
            return {storable(str(key)): storable(item, depth - 1) for key, item in value.items()}
        return [storable(item, depth - 1) for item in value]
    if isinstance(value, float):
        return value if math.isfinite(value) else str(value)
    if value is None or (isinstance(value, int) and -(2**63) <= value < 2**64):
        return value
    return str(value)


def canonical_path(args: dict[str, Any]) -> str | None:
    """The file that a call names, however the argument is spelt."""
    return next((path for key in PATH_KEYS if isinstance(path := args.get(key), str) and path), None)

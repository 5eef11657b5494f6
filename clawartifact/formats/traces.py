"""Reading another tool's trace, with its format recognised from the content."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from clawartifact.errors import InputError
from clawartifact.formats import atif, claude_code, ironclaw, openai_chat, openclaw, opencode
from clawartifact.formats.builder import TraceBuilder
from clawartifact.formats.source import Source
from clawartifact.records.trace import Event, ToolCall, ToolResult, Trace, Usage

FORMATS = {
    "openclaw": openclaw,
    "atif": atif,
    "ironclaw": ironclaw,
    "claude-code": claude_code,
    "opencode": opencode,
    "openai-chat": openai_chat,
}
"""Each has `recognise(values)` and `read(values, builder, source)`. The first that recognises a file reads it."""
_ONE_DOCUMENT = ("atif", "ironclaw", "opencode")


@dataclass
class Imported:
    format: str
    trace: Trace
    usage: Usage
    model: str
    """Empty if the file does not name it."""
    failure: str
    """Why the file says that the turn did not end normally; empty if it does not say so."""

    def summary(self) -> dict[str, Any]:
        return {
            "format": self.format,
            **counts(self.trace.events),
            "subagents": len({event.agent for event in self.trace.events} - {""}),
            "model": self.model or None,
            "usage": self.usage.model_dump(),
            "gaps": self.trace.gaps,
        }

    def mentions(self, prompt: str) -> bool:
        """Whether a user message holds the prompt, whatever the spacing."""
        said = (event.text for event in self.trace.events if event.type == "user_message")
        return any("".join(prompt.split()) in "".join(text.split()) for text in said)


def counts(events: list[Event]) -> dict[str, int | None]:
    """With subagents. `errors` is None if no result says whether it is one."""
    flags = [event.error for event in events if isinstance(event, ToolResult)]
    return {
        "tool_calls": sum(isinstance(event, ToolCall) for event in events),
        "tool_results": len(flags),
        "errors": None if set(flags) == {None} else flags.count(True),
        "results_of_unknown_outcome": flags.count(None),
    }


def read_trace(path: Path, expected: str | None = None) -> Imported:
    """The trace in a file. With `expected`, a file in any other format is refused."""
    source = Source(path)
    values = source.read()
    names = [expected] if expected else list(FORMATS)
    name = next((name for name in names if FORMATS[name].recognise(values)), None)
    if name is None:
        raise InputError(
            f"{path}: holds no trace in a known format ({', '.join(names)}); give a file of one conversation."
            " A result_*.json report needs no import: give it to `compare`, `score` or `explain`"
        )
    if name in _ONE_DOCUMENT and len(values) > 1:
        raise InputError(f"{path}: holds {len(values)} documents; give each conversation a file of its own")
    out = TraceBuilder()
    FORMATS[name].read(values, out, source)
    out.gaps[:0] = source.gaps
    return Imported(name, out.trace, out.usage, out.model, out.failure)

"""OpenAI chat messages, bare or wrapped, and the Responses API's items."""

import re
from typing import Any

from clawartifact.formats.builder import TraceBuilder, label, mapping, mappings, text_of
from clawartifact.formats.source import Source

_ERROR = re.compile(r"Error\b")


def recognise(values: list[Any]) -> bool:
    """Other providers' messages have roles too, but keep their calls where this reader would miss them."""
    messages = _messages(values)
    blocks = [block for message in messages for block in mappings(message.get("content"))]
    if any("parts" in message for message in messages) or any(map(_is_foreign_call, blocks)):
        return False
    return any(message.get("role") in ("user", "assistant") for message in messages)


def _is_foreign_call(block: dict[str, Any]) -> bool:
    return block.get("type") in ("tool_use", "tool-call") or "toolUse" in block


def read(values: list[Any], out: TraceBuilder, source: Source) -> None:
    out.model = label(mapping(values[0]).get("model"))
    for message in _messages(values):
        role, content = message.get("role") or message.get("type"), message.get("content")
        if role == "user":
            out.user(content)
        elif role == "assistant":
            out.assistant(content)
            for call in mappings(message.get("tool_calls")):
                function = mapping(call.get("function"))
                out.call(function.get("name"), function.get("arguments"), call.get("id"))
            if function := mapping(message.get("function_call")):
                out.call(function.get("name"), function.get("arguments"), None)
        elif role == "function_call":
            out.call(message.get("name"), message.get("arguments"), message.get("call_id"))
        elif role in ("tool", "function", "function_call_output"):
            _result(message, out)


def _result(message: dict[str, Any], out: TraceBuilder) -> None:
    """There is no error flag. A text that opens with `Error` is one; of any other it is unknown."""
    content = message.get("content", message.get("output"))
    out.result(
        message.get("tool_call_id", message.get("call_id")),
        content,
        True if _ERROR.match(text_of(content)) else None,
        name=message.get("name"),
        exit_code=mapping(message.get("extra")).get("returncode"),  # mini-swe-agent
    )


def _messages(values: list[Any]) -> list[dict[str, Any]]:
    if len(values) > 1:
        return mappings(values)
    wrapper = mapping(values[0])
    return mappings(wrapper.get("messages") or wrapper.get("traj") or values[0])

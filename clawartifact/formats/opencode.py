"""OpenCode's sessions, as `opencode export` and its server give them."""

from collections.abc import Callable
from typing import Any

from clawartifact.formats.builder import TraceBuilder, label, mapping, mappings
from clawartifact.formats.source import Source


def recognise(values: list[Any]) -> bool:
    return any(
        {"info", "parts"} <= message.keys() for message in mappings(mapping(values[0]).get("messages"))
    )


def read(values: list[Any], out: TraceBuilder, source: Source) -> None:
    """A subagent's export is looked for beside the file, as `SESSION_ID.json`."""

    def exported(session: str) -> Any:
        return mapping(next(iter(source.beside(f"{session}.json")), None)).get("messages")

    convert(values[0]["messages"], out, exported)


def convert(messages: Any, out: TraceBuilder, messages_of: Callable[[str], Any]) -> None:
    """Convert a session's messages. `messages_of` gives a subagent's by its session id."""
    for message in mappings(messages):
        info = mapping(message.get("info"))
        is_reply = info.get("role") == "assistant"
        for part in mappings(message.get("parts")):
            if part.get("type") == "text" and info.get("summary") is not True:
                (out.assistant if is_reply else out.user)(part.get("text"))
            elif part.get("type") == "tool":
                _tool(part, out, messages_of)
        if is_reply:
            _account(info, out)


def _tool(part: dict[str, Any], out: TraceBuilder, messages_of: Callable[[str], Any]) -> None:
    state = mapping(part.get("state"))
    metadata = mapping(state.get("metadata"))
    out.call(part.get("tool"), state.get("input"), part.get("callID"))
    child = label(metadata.get("sessionId")) if part.get("tool") == "task" else ""
    if child and all(event.agent != child for event in out.events):
        parent, out.agent = out.agent, child
        if not (messages := messages_of(child)):
            out.gaps.append(f"the session of subagent {child} is missing")
        convert(messages, out, messages_of)
        out.agent = parent
    if state.get("status") == "error":
        out.result(part.get("callID"), state.get("error"), True)
    elif state.get("status") == "completed":
        # `invalid` answers a call that names no tool; a command that was stopped has a null exit code.
        failed = part.get("tool") == "invalid" or metadata.get("exit", 0) is None
        out.result(part.get("callID"), state.get("output"), failed, exit_code=metadata.get("exit"))


def _account(info: dict[str, Any], out: TraceBuilder) -> None:
    tokens = mapping(info.get("tokens"))
    cache = mapping(tokens.get("cache"))
    out.spend(
        input_tokens=tokens.get("input"),
        output_tokens=tokens.get("output"),
        cache_read_tokens=cache.get("read"),
        cache_write_tokens=cache.get("write"),
        cost_usd=info.get("cost") or None,
        model_calls=1,
    )
    if not out.agent:
        error = mapping(info.get("error"))
        out.model = label(info.get("modelID"))
        out.failure = label(mapping(error.get("data")).get("message") or error.get("name"))

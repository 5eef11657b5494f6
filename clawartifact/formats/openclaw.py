"""OpenClaw's session transcripts. Every branch of the record tree is kept: its calls did happen."""

from collections.abc import Iterable
from typing import Any

from clawartifact.formats.builder import TraceBuilder, label, mapping, mappings
from clawartifact.formats.source import Source
from clawartifact.records.trace import Trace

_NOT_MODELS = ("gateway-injected", "delivery-mirror")


def recognise(values: list[Any]) -> bool:
    return mapping(values[0]).get("type") == "session"


def read(values: list[Any], out: TraceBuilder, source: Source) -> None:
    """Convert a transcript, then each subagent's that `sessions.json` in the same folder leads to."""
    convert(values, out)
    children = spawned(values)
    index = mapping(next(iter(source.beside("sessions.json")), None)) if children else {}
    while children:
        out.agent = children.pop(0)
        records = source.beside(f"{label(mapping(index.get(out.agent)).get('sessionId'))}.jsonl")
        if not records:
            out.gaps.append(f"the transcript of subagent {out.agent} is missing")
        convert(records, out)
        children += spawned(records)


def to_trace(records: Iterable[Any], agent: str = "") -> Trace:
    """The trace of one session's parsed records. `agent` labels a subagent's session."""
    builder = TraceBuilder(agent)
    convert(records, builder)
    return builder.trace


def convert(records: Iterable[Any], out: TraceBuilder) -> None:
    for record in mappings(list(records)):
        message = mapping(record.get("message")) if record.get("type") == "message" else {}
        role = message.get("role")
        if role == "user":
            out.user(message.get("content"))
        elif role == "assistant" and message.get("model") not in _NOT_MODELS:
            _reply(message, out)
        elif role == "toolResult":
            _result(message, out)


def spawned(records: Iterable[Any]) -> list[str]:
    """The session keys of the subagents that this session started. Each has a transcript of its own."""
    messages = (mapping(record.get("message")) for record in mappings(list(records)))
    details = (mapping(m.get("details")) for m in messages if m.get("toolName") == "sessions_spawn")
    return [label(detail["childSessionKey"]) for detail in details if "childSessionKey" in detail]


def _reply(message: dict[str, Any], out: TraceBuilder) -> None:
    out.assistant(message.get("content"))
    for block in mappings(message.get("content")):
        if block.get("type") == "toolCall":
            out.call(block.get("name"), block.get("arguments"), block.get("id"))
    usage = mapping(message.get("usage"))
    out.spend(
        input_tokens=usage.get("input"),
        output_tokens=usage.get("output"),
        cache_read_tokens=usage.get("cacheRead"),
        cache_write_tokens=usage.get("cacheWrite"),
        cost_usd=mapping(usage.get("cost")).get("total") or None,  # an unpriced model is given 0
        model_calls=1,
    )
    if not out.agent:
        out.model = label(message.get("model"))
        stop = message.get("stopReason")
        out.failure = label(message.get("errorMessage") or stop) if stop in ("error", "aborted") else ""


def _result(message: dict[str, Any], out: TraceBuilder) -> None:
    # `isError` differs between versions for a failed read and a non-zero exit; the details do not.
    details = mapping(message.get("details"))
    out.result(
        message.get("toolCallId"),
        message.get("content"),
        message.get("isError") is True or details.get("status") in ("error", "failed", "forbidden"),
        name=message.get("toolName"),
        exit_code=details.get("exitCode"),
        status=details.get("status"),
    )

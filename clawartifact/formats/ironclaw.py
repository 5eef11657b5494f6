"""The file that IronClaw's trace recorder writes."""

from typing import Any

from clawartifact.formats.builder import TraceBuilder, embedded, label, mapping, mappings
from clawartifact.formats.source import Source
from clawartifact.records.trace import ToolResult


def recognise(values: list[Any]) -> bool:
    return {"model_name", "steps"} <= mapping(values[0]).keys()


def read(values: list[Any], out: TraceBuilder, source: Source) -> None:
    out.model = label(values[0]["model_name"])
    for step in mappings(values[0]["steps"]):
        # A step holds the results of earlier steps' calls, and may repeat those that were given before.
        for result in mappings(step.get("expected_tool_results")):
            if out.awaits(result.get("tool_call_id")):
                _result(result, out)
        response = mapping(step.get("response"))
        if response.get("type") == "user_input":
            out.user(response.get("content"))
            continue
        out.assistant(response.get("content"))
        for call in mappings(response.get("tool_calls")):
            out.call(call.get("name"), call.get("arguments"), call.get("id"))
        out.spend(
            input_tokens=response.get("input_tokens"),
            output_tokens=response.get("output_tokens"),
            model_calls=1,
        )
    if any(isinstance(e, ToolResult) and e.tool == "spawn_subagent" and not e.error for e in out.events):
        out.gaps.append("a subagent was started, and the recorder does not say which calls are its own")


def _result(result: dict[str, Any], out: TraceBuilder) -> None:
    envelope = mapping(embedded(result.get("content")))
    preview = mapping(envelope.get("detail")).get("preview")
    inner = mapping(embedded(preview))
    out.result(
        result.get("tool_call_id"),
        result.get("content") if preview is None else preview,
        {"success": False, "error": True}.get(label(envelope.get("status"))),
        exit_code=inner.get("exit_code"),
        status=inner.get("status"),
    )

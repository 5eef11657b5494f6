"""Harbor's Agent Trajectory Interchange Format, read."""

from typing import Any

from clawartifact.formats.builder import TraceBuilder, embedded, flag, label, mapping, mappings, whole
from clawartifact.formats.source import Source

MAX_NESTING = 32
"""Of subagents within subagents."""


def recognise(values: list[Any]) -> bool:
    return label(mapping(values[0]).get("schema_version")).startswith("ATIF-")


def read(values: list[Any], out: TraceBuilder, source: Source) -> None:
    out.model = label(mapping(values[0].get("agent")).get("model_name"))
    extra = mapping(values[0].get("extra"))
    if "task_hash" in extra and extra.get("status") not in (
        "completed",
        "evidence_missing",
    ):  # our own export
        out.failure = label(extra.get("detail") or extra.get("status"))
    _trajectory(values[0], out, source, 0)


def _trajectory(root: dict[str, Any], out: TraceBuilder, source: Source, depth: int) -> None:
    agent = out.agent

    def descend(child: dict[str, Any], name: str) -> None:
        if child and depth < MAX_NESTING:
            out.agent = name or f"subagent-{len(out.events)}"
            _trajectory(child, out, source, depth + 1)
            out.agent = agent
        else:
            out.gaps.append(f"the trajectory of subagent {name} is missing")

    while root:
        children = mappings(root.get("subagent_trajectories"))
        steps = [step for step in mappings(root.get("steps")) if not step.get("is_copied_context")]
        for step in steps:
            unanswered = _step(step, out)
            for result in mappings(mapping(step.get("observation")).get("results")):
                references = mappings(result.get("subagent_trajectory_ref"))
                for reference in references:
                    name = _name(reference)
                    inline = next((child for child in children if _name(child) == name), {})
                    children = [child for child in children if child is not inline]
                    descend(inline or _file(reference.get("trajectory_path"), source), name)
                if not references or result.get("source_call_id") or "content" in result:
                    _result(result, step, unanswered, out)
        for child in children:
            descend(child, _name(child))
        _spend(root, steps, out)
        extra = mapping(root.get("extra"))
        out.gaps += [label(gap) for gap in extra["gaps"]] if isinstance(extra.get("gaps"), list) else []
        following = root.get("continued_trajectory_ref")
        root = _file(following, source)
        if following and not root:
            out.gaps.append(f"the continuation {label(following)} is missing")


def _name(trajectory: dict[str, Any]) -> str:
    return label(trajectory.get("trajectory_id") or trajectory.get("session_id"))


def _file(relative: Any, source: Source) -> dict[str, Any]:
    return mapping(next(iter(source.beside(label(relative))), None)) if relative else {}


def _step(step: dict[str, Any], out: TraceBuilder) -> list[Any]:
    """Add a step's message and calls, and return the calls' ids."""
    if step.get("source") == "user":
        out.user(step.get("message"))
    elif step.get("source") == "agent" and step.get("message") != "(no assistant text)":  # Harbor's filler
        out.assistant(step.get("message"))
    calls = mappings(step.get("tool_calls"))
    for call in calls:
        canonical = mapping(mapping(call.get("extra")).get("canonical"))
        out.call(call.get("function_name"), call.get("arguments"), call.get("tool_call_id"), canonical)
    return [call.get("tool_call_id") for call in calls]


def _result(result: dict[str, Any], step: dict[str, Any], unanswered: list[Any], out: TraceBuilder) -> None:
    call_id = result.get("source_call_id") or next(iter(unanswered), None)
    if call_id in unanswered:
        unanswered.remove(call_id)
    # Before version 1.7 only a step has `extra`; it speaks for a result only if that is the step's one call.
    shared = mapping(step.get("extra")) if len(mappings(step.get("tool_calls"))) == 1 else {}
    extra = shared | mapping(result.get("extra"))
    content = result.get("content")
    out.result(
        call_id,
        embedded(content) if extra.get("content_is_json") else content,
        flag(extra.get("is_error", extra.get("tool_result_is_error"))),
        name=extra.get("tool"),
        exit_code=extra.get("exit_code"),
        status=extra.get("status"),
    )


def _spend(root: dict[str, Any], steps: list[dict[str, Any]], out: TraceBuilder) -> None:
    """The stated totals if there are any, else the sum of the steps."""
    totals = {key.removeprefix("total_"): value for key, value in mapping(root.get("final_metrics")).items()}
    stated = any(totals.get(key) is not None for key in ("prompt_tokens", "completion_tokens"))
    for metrics in [totals] if stated else [mapping(s.get("metrics")) for s in steps]:
        prompt, read = whole(metrics.get("prompt_tokens")), whole(metrics.get("cached_tokens"))
        written = whole(mapping(metrics.get("extra")).get("cache_creation_input_tokens"))
        out.spend(
            input_tokens=None if prompt is None else max(0, prompt - (read or 0) - (written or 0)),
            output_tokens=metrics.get("completion_tokens"),
            cache_read_tokens=read,
            cache_write_tokens=written,
            cost_usd=metrics.get("cost_usd"),
        )

"""A trial as an ATIF trajectory. What ATIF has no field for, such as the error flag, goes under `extra`."""

from collections import defaultdict
from typing import Any

import orjson

from clawartifact.records.run import Configuration
from clawartifact.records.trace import Event, Message, ToolCall, ToolResult, Usage
from clawartifact.records.trial import Trial

VERSION = "ATIF-v1.7"

Step = dict[str, Any]


def trajectory(trial: Trial, configuration: Configuration) -> dict[str, Any]:
    runtime = configuration.runtime
    agent = {"name": runtime.name, "version": runtime.version, "model_name": configuration.model.name}
    steps = _steps(trial.trace.events)
    main = steps.pop("", None) or [{"step_id": 1, "source": "system", "message": "Nothing was recorded."}]
    return _known(
        schema_version=VERSION,
        session_id=f"{trial.scenario}.{trial.trial}",
        agent=agent,
        steps=main,
        final_metrics=_metrics(trial.usage),
        subagent_trajectories=[
            {"schema_version": VERSION, "trajectory_id": name, "agent": agent, "steps": theirs}
            for name, theirs in steps.items()
        ]
        or None,
        extra=trial.model_dump(include={"scenario", "trial", "attempt", "status", "detail", "task_hash"})
        | {"gaps": trial.trace.gaps},
    )


def _steps(events: list[Event]) -> dict[str, list[Step]]:
    """Each agent's steps. A result joins the step of its call, as ATIF demands."""
    steps: dict[str, list[Step]] = defaultdict(list)
    waiting: dict[tuple[str, str], list[tuple[Step, str]]] = defaultdict(list)

    def new(agent: str, source: str, message: str = "") -> Step:
        steps[agent].append({"step_id": len(steps[agent]) + 1, "source": source, "message": message})
        return steps[agent][-1]

    for position, event in enumerate(events):
        if event.agent and event.agent not in steps and steps.get(""):
            # The reference marks where in the main agent's turn the subagent began.
            _observe(steps[""][-1], {"subagent_trajectory_ref": [{"trajectory_id": event.agent}]})
        if isinstance(event, Message):
            new(event.agent, "user" if event.type == "user_message" else "agent", event.text)
        elif isinstance(event, ToolCall):
            step = steps[event.agent][-1] if steps[event.agent] else {}
            if step.get("source") != "agent" or "observation" in step:
                step = new(event.agent, "agent")
            call_id = event.call_id or f"call_{position}"
            step.setdefault("tool_calls", []).append(_call(event, call_id))
            waiting[event.agent, event.call_id].append((step, call_id))
        else:
            calls = waiting[event.agent, event.call_id]
            step, answered = calls.pop() if calls else (new(event.agent, "system"), None)
            _observe(step, _result(event, answered))
    return steps


def _observe(step: Step, result: dict[str, Any]) -> None:
    step.setdefault("observation", {"results": []})["results"].append(result)


def _call(call: ToolCall, call_id: str) -> dict[str, Any]:
    return {
        "tool_call_id": call_id,
        "function_name": call.native_tool or call.tool,
        "arguments": call.native_args if isinstance(call.native_args, dict) else call.args,
        "extra": {"canonical": {"tool": call.tool, "args": call.args}},
    }


def _result(result: ToolResult, call_id: str | None) -> dict[str, Any]:
    is_text = isinstance(result.result, str)
    return _known(
        source_call_id=call_id,
        content=result.result if is_text else orjson.dumps(result.result).decode(),
        extra=_known(
            tool=result.tool,
            is_error=result.error,
            exit_code=result.exit_code,
            status=result.status,
            content_is_json=None if is_text else True,
        ),
    )


def _metrics(usage: Usage) -> dict[str, Any]:
    cached = (usage.cache_read_tokens or 0) + (usage.cache_write_tokens or 0)
    return _known(
        total_prompt_tokens=None if usage.input_tokens is None else usage.input_tokens + cached,
        total_completion_tokens=usage.output_tokens,
        total_cached_tokens=usage.cache_read_tokens,
        total_cost_usd=usage.cost_usd,
        extra=_known(cache_creation_input_tokens=usage.cache_write_tokens) or None,
    )


def _known(**fields: Any) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value is not None}

"""Our own tool loop."""

import json
import time
from importlib.metadata import version
from typing import Any

from clawartifact.errors import InputError
from clawartifact.live.models.base import ModelError
from clawartifact.live.runtimes.base import Runtime, Turn
from clawartifact.live.tools import SCHEMAS, use_tool
from clawartifact.records.run import RuntimeInfo
from clawartifact.records.scenario import Scenario
from clawartifact.records.trace import Message, ToolCall, ToolResult, Trace, canonical_path, storable

SYSTEM_PROMPT = (
    "You are an agent working alone in a workspace folder. Use the tools to do the task; paths are relative "
    "to the workspace. Nobody can answer questions. When you have finished, reply with a short report."
)


class Builtin(Runtime):
    def describe(self) -> RuntimeInfo:
        if self.version:
            raise InputError("the builtin runtime takes no version; write --runtime builtin")
        settings = {"system_prompt": SYSTEM_PROMPT}
        return RuntimeInfo(name="builtin", version=version("clawartifact"), tools=SCHEMAS, settings=settings)

    def run(self, scenario: Scenario, deadline: float) -> Turn:
        trace = Trace(format=1, events=[Message(type="user_message", text=scenario.task)])
        messages: list[dict[str, Any]] = [
            {"role": "system", "content": SYSTEM_PROMPT},
            {"role": "user", "content": scenario.task},
        ]
        while time.monotonic() < deadline:
            try:
                reply = storable(
                    self.gateway.complete({"messages": messages, "tools": SCHEMAS})["choices"][0]["message"]
                )
            except ModelError as error:
                return Turn(trace, "infrastructure_error", str(error))
            messages.append(reply)
            if text := reply.get("content"):
                trace.events.append(Message(type="assistant_message", text=str(text)))
            if not reply.get("tool_calls"):
                return Turn(trace)
            for request in reply["tool_calls"]:
                call = _parse(request)
                outcome = use_tool(self.stage, call.tool, call.args, deadline)
                result = ToolResult(
                    type="tool_result",
                    tool=call.tool,
                    call_id=call.call_id,
                    result=outcome.text,
                    error=outcome.error,
                    exit_code=outcome.exit_code,
                )
                trace.events += [call, result]
                messages.append({"role": "tool", "tool_call_id": call.call_id, "content": outcome.text})
                if call.tool != "read" and self.stage.over_quota():
                    return Turn(trace, "agent_error", "the workspace outgrew the disk limit")
        return Turn(trace, "timeout", "the time limit passed")


def _parse(request: dict[str, Any]) -> ToolCall:
    function = request.get("function") or {}
    given = function.get("arguments")
    try:
        args = storable(json.loads(given)) if isinstance(given, str) else given
    except (ValueError, RecursionError):
        args = None
    call = ToolCall(type="tool_call", tool=str(function.get("name")), call_id=str(request.get("id") or ""))
    if not isinstance(args, dict):
        call.native_args = given
    elif "path" not in args and (path := canonical_path(args)):
        call.args, call.native_args = {**args, "path": path}, args
    else:
        call.args = args
    return call

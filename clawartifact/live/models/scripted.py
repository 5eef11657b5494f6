"""A scripted agent as a model: it asks for its script's calls, which the runtime then really executes."""

import json
from typing import Any

from clawartifact.live.agents import script_for
from clawartifact.live.models.base import Model
from clawartifact.live.runtimes.base import Runtime
from clawartifact.records.scenario import Scenario
from clawartifact.records.script import Step


def scripted_model(name: str, scenario: Scenario, trial: int, runtime: Runtime) -> Model:
    """The model that a name such as `scripted/solution` stands for."""
    return ScriptedModel(script_for(name, scenario, trial), scenario, runtime)


class ScriptedModel:
    def __init__(self, steps: list[Step], scenario: Scenario, runtime: Runtime) -> None:
        self.calls = [runtime.native_call(*call) for step in steps for call in calls_of(step, scenario)]
        self.reply = next((step.say for step in reversed(steps) if step.say is not None), "Done.")

    def complete(self, request: dict[str, Any], deadline: float) -> dict[str, Any]:
        done = sum(message.get("role") == "tool" for message in request["messages"])
        if done >= len(self.calls) or not request.get("tools"):
            return completion(self.reply)
        return completion(None, self.calls[done], f"call{done + 1}")


def calls_of(step: Step, scenario: Scenario) -> list[tuple[str, dict[str, Any]]]:
    """A step as canonical calls."""
    if step.read is not None:
        return [
            ("read", {"path": path}) for path in ([step.read] if isinstance(step.read, str) else step.read)
        ]
    if step.exec is not None:
        return [("exec", {"command": step.exec})]
    if step.write:
        return [("write", step.write.model_dump())]
    if step.edit:
        return [("edit", step.edit.model_dump())]
    if step.call:
        return [(step.call.tool, step.call.args)]
    if step.answer is not None and scenario.output:
        content = json.dumps(step.answer, ensure_ascii=False, indent=1) + "\n"
        return [("write", {"path": scenario.output.path, "content": content})]
    return []


def completion(
    text: str | None, call: tuple[str, dict[str, Any]] | None = None, call_id: str = ""
) -> dict[str, Any]:
    """A chat completion that holds a reply or one tool call. It has no usage, since no tokens were spent."""
    message: dict[str, Any] = {"role": "assistant", "content": text}
    if call:
        function = {"name": call[0], "arguments": json.dumps(call[1], ensure_ascii=False)}
        message["tool_calls"] = [{"id": call_id, "type": "function", "function": function}]
    choice = {"index": 0, "message": message, "finish_reason": "tool_calls" if call else "stop"}
    return {"id": "local", "object": "chat.completion", "created": 0, "model": "local", "choices": [choice]}

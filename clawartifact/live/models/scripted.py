"""A scripted agent as a model: it asks for its script's calls, which the runtime then really executes."""

import json
import re
from typing import Any

from clawartifact.errors import InputError
from clawartifact.formats.builder import text_of
from clawartifact.live.agents import script_for
from clawartifact.live.models.base import Model
from clawartifact.live.runtimes.base import Runtime
from clawartifact.records.scenario import Scenario
from clawartifact.records.script import Step, map_text

_CUES = {"sessions_spawn": "task", "sessions_send": "message"}
"""The tools that set another session going, and the argument that it is told."""

_WAIT = "sessions_yield"
_CAPTURE = re.compile(r"\{\{(job|ref|find) (.+?)\}\}")
_FINDERS = {"job": r'"id": "([^"]+)",[^{}]*?"name": "NAME"', "ref": r'"NAME"[^\n]*?\[ref=(\w+)\]'}


def scripted_model(name: str, scenario: Scenario, trial: int, runtime: Runtime) -> Model:
    """The model that a name such as `scripted/solution` stands for."""
    return ScriptedModel(script_for(name, scenario, trial), scenario, runtime)


class ScriptedModel:
    """A request's own messages say whose script is meant, and how far that has got."""

    def __init__(self, steps: list[Step], scenario: Scenario, runtime: Runtime) -> None:
        self.calls = [runtime.native_call(*call) for step in steps for call in calls_of(step, scenario)]
        self.reply = next((step.say for step in reversed(steps) if step.say is not None), "Done.")
        self._scenario = scenario
        self._heard = ""
        self._children = [
            (
                step.call.tool,
                str(step.call.args.get(cue, "")).strip(),
                ScriptedModel(step.call.child, scenario, runtime),
            )
            for step in steps
            if step.call and (cue := _CUES.get(step.call.tool))
        ]

    def complete(self, request: dict[str, Any], deadline: float) -> dict[str, Any]:
        messages = request["messages"]
        native = self._scenario.track == "native"
        if (native or self._children) and self._scenario.task not in "".join(said(messages, "user")[:1]):
            heard = "\n".join(said(messages, "system", "developer", "user"))
            if matching := [(len(cue), child) for _, cue, child in self._children if cue in heard]:
                return max(matching, key=lambda match: match[0])[1]._next(request)
            return completion("Done.")
        return self._next(request)

    def _next(self, request: dict[str, Any]) -> dict[str, Any]:
        messages = request["messages"]
        results = said(messages, "tool")
        done = len(results)
        if self._children:
            asked = [call["id"] for message in messages for call in message.get("tool_calls") or ()]
            done = int(asked[-1].removeprefix("call")) if asked else 0
            spawned = sum(tool == "sessions_spawn" for tool, _ in self.calls[:done])
            # A subagent's result is shown once, and is not kept in the conversation.
            heard = self._heard = "\n".join([self._heard if done else "", *said(messages, "user")[1:]])
            replies = [child.reply for tool, _, child in self._children if tool == "sessions_spawn"][:spawned]
            waiting = any(reply not in heard for reply in replies)
            if self.reply in said(messages, "assistant") or (
                waiting and done and self.calls[done - 1][0] == _WAIT
            ):
                return completion("NO_REPLY")
            if not waiting and done < len(self.calls) and self.calls[done][0] == _WAIT:
                done += 1  # Every result is in, so nothing would end the wait.
        if done >= len(self.calls) or not request.get("tools"):
            return completion(self.reply)
        tool, args = self.calls[done]
        if self._scenario.track == "native":
            args = map_text(
                args, lambda text: _CAPTURE.sub(lambda m: _captured(m, results), text), keys=False
            )
        return completion(None, (tool, args), f"call{done + 1}")


def said(messages: list[dict[str, Any]], *roles: str) -> list[str]:
    """The text of each message in these roles."""
    return [text_of(message.get("content")) for message in messages if message.get("role") in roles]


def _captured(placeholder: re.Match[str], results: list[str]) -> str:
    """The value from the latest result that has one. Without any the placeholder stays, and the call fails."""
    kind, subject = placeholder.groups()
    pattern = subject if kind == "find" else _FINDERS[kind].replace("NAME", re.escape(subject))
    try:
        found = next(filter(None, (re.search(pattern, result) for result in reversed(results))), None)
    except re.error as error:
        raise InputError(f"{placeholder[0]}: not a regular expression: {error}") from error
    return found[found.lastindex or 0] if found else placeholder[0]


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

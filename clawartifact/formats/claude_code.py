"""Claude Code's session files, and its `stream-json` output."""

import re
from typing import Any

from clawartifact.formats.builder import TraceBuilder, label, mapping, mappings, text_of
from clawartifact.formats.source import Source

_SPAWNING_TOOLS = ("Task", "Agent")
_EXIT = re.compile(r"Exit code (\d{1,3})\b")


def recognise(values: list[Any]) -> bool:
    return any("parentUuid" in line or line.get("subtype") == "init" for line in mappings(values))


def read(values: list[Any], out: TraceBuilder, source: Source) -> None:
    session = _Session(out, source)
    session.convert(values, "")
    for usage in session.usage.values():
        out.spend(
            input_tokens=usage.get("input_tokens"),
            output_tokens=usage.get("output_tokens"),
            cache_read_tokens=usage.get("cache_read_input_tokens"),
            cache_write_tokens=usage.get("cache_creation_input_tokens"),
            model_calls=1,
        )
    if (missing := session.spawned - len({event.agent for event in out.events} - {""})) > 0:
        out.gaps.append(f"the transcripts of {missing} of {session.spawned} subagents are missing")


class _Session:
    def __init__(self, out: TraceBuilder, source: Source) -> None:
        self.out = out
        self.source = source
        self.usage: dict[str, dict[str, Any]] = {}
        """By reply. A reply spans several lines, and only its last has the final count."""
        self.spawned = 0
        self._owners: dict[str, str] = {}

    def convert(self, values: list[Any], agent: str) -> None:
        lines = mappings(values)
        dialogue = [line for line in lines if line.get("type") in ("user", "assistant")]
        others = [line for line in lines if line.get("type") not in ("user", "assistant")]
        if unread := sum("role" in mapping(line.get("message")) for line in others):
            self.out.gaps.append(f"{unread} messages are on lines of an unknown type")
        has_main = any(not line.get("isSidechain") for line in dialogue)
        for line in dialogue:
            if child := label(mapping(line.get("toolUseResult")).get("agentId")):
                name = f"agent-{child}.jsonl"
                nested = f"{label(line.get('sessionId'))}/subagents/{name}"
                self.convert(self.source.beside(nested) or self.source.beside(name), child)
            self.out.agent = agent or (self._owner(line) if has_main else "")
            message = mapping(line.get("message"))
            if line["type"] == "user":
                self._user(message.get("content"))
            else:
                self._reply(line, message)
        for line in others:
            if line.get("type") == "result":
                self.out.spend(cost_usd=line.get("total_cost_usd"))
                failure = label(line.get("result") or line.get("subtype") or "error")
                self.out.failure = failure if line.get("is_error") else ""

    def _owner(self, line: dict[str, Any]) -> str:
        """A subagent whose lines are inline is named after the first line of its chain."""
        if not line.get("isSidechain"):
            return label(line.get("parent_tool_use_id"))
        uuid = label(line.get("uuid"))
        known = label(line.get("agentId")) or self._owners.get(label(line.get("parentUuid")))
        self._owners[uuid] = known or uuid or "sidechain"
        return self._owners[uuid]

    def _user(self, content: Any) -> None:
        for block in mappings(content):
            if block.get("type") == "tool_result":
                failed, text = block.get("is_error") is True, block.get("content")
                code = _EXIT.match(text) if failed and isinstance(text, str) else None
                self.out.result(block.get("tool_use_id"), text, failed, exit_code=code and int(code[1]))
                self.spawned += not failed and getattr(self.out.events[-1], "tool", "") in _SPAWNING_TOOLS
        self.out.user(content)

    def _reply(self, line: dict[str, Any], message: dict[str, Any]) -> None:
        content = message.get("content")
        if not self.out.agent:
            self.out.failure = text_of(content) if line.get("isApiErrorMessage") else ""
        if message.get("model") == "<synthetic>":
            return
        self.out.assistant(content)
        for block in mappings(content):
            if block.get("type") == "tool_use":
                self.out.call(block.get("name"), block.get("input"), block.get("id"))
        self.usage[label(message.get("id") or len(self.usage))] = mapping(message.get("usage"))
        if not self.out.agent:
            self.out.model = label(message.get("model"))

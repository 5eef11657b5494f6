"""What every importer does alike: pairing results with calls, canonical names, token totals."""

import json
import math
from collections import defaultdict
from typing import Any, Literal

from clawartifact.formats.tools import canonical_args, canonical_tool
from clawartifact.records.trace import Event, Message, ToolCall, ToolResult, Trace, Usage, storable


def mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def mappings(value: Any) -> list[dict[str, Any]]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def whole(value: Any) -> int | None:
    return value if type(value) is int and abs(value) < 2**53 else None


def label(value: Any) -> str:
    return "" if value is None else str(storable(value))


def flag(value: Any) -> bool | None:
    return value if isinstance(value, bool) else None


def embedded(text: Any) -> Any:
    """The value of a string that holds JSON; anything else as it is."""
    try:
        return json.loads(text) if isinstance(text, str) else text
    except (ValueError, RecursionError):
        return text


def text_of(content: Any) -> str:
    """The text of a string, or of the text blocks in a list."""
    if isinstance(content, list):
        return "\n".join(label(block["text"]) for block in mappings(content) if "text" in block)
    return label(content)


class TraceBuilder:
    """Collects events from outside JSON. `agent` labels the events that are added next."""

    def __init__(self, agent: str = "") -> None:
        self.agent = agent
        self.events: list[Event] = []
        self.gaps: list[str] = []
        self.model = ""
        self.failure = ""
        """Why the source says that the turn did not end normally; empty if it does not say so."""
        self._totals: dict[str, Any] = {}
        self._unanswered: dict[tuple[str, str], list[str]] = defaultdict(list)

    def user(self, content: Any) -> None:
        self._say("user_message", content)

    def assistant(self, content: Any) -> None:
        self._say("assistant_message", content)

    def _say(self, kind: Literal["user_message", "assistant_message"], content: Any) -> None:
        if text := text_of(content):
            self.events.append(Message(type=kind, text=text, agent=self.agent))

    def call(self, name: Any, arguments: Any, call_id: Any, canonical: dict[str, Any] | None = None) -> None:
        """Add a call. Arguments may be a JSON string; those that are no object are kept as native only.

        `canonical` holds the call's `tool` and `args`, where the source has them already.
        """
        name, call_id, given = label(name), label(call_id), storable(embedded(arguments))
        tool = label(canonical.get("tool")) if canonical else canonical_tool(name)
        args = storable(mapping(canonical.get("args"))) if canonical else canonical_args(tool, mapping(given))
        self._unanswered[self.agent, call_id].append(tool)
        self.events.append(
            ToolCall(
                type="tool_call",
                tool=tool,
                args=args,
                call_id=call_id,
                native_tool=None if name == tool else name,
                native_args=None if given == args else given,
                agent=self.agent,
            )
        )

    def awaits(self, call_id: Any) -> bool:
        return bool(self._unanswered[self.agent, label(call_id)])

    def result(
        self,
        call_id: Any,
        content: Any,
        error: bool | None,
        *,
        name: Any = None,
        exit_code: Any = None,
        status: Any = None,
    ) -> None:
        """Answer the latest unanswered call of this id. A non-zero exit is an error whatever `error` says."""
        waiting = self._unanswered[self.agent, label(call_id)]
        code = whole(exit_code)
        is_text = any(block.get("type") == "text" for block in mappings(content))
        self.events.append(
            ToolResult(
                type="tool_result",
                tool=waiting.pop() if waiting else canonical_tool(label(name)),
                result=text_of(content) if is_text else storable(content),
                call_id=label(call_id),
                error=error if code is None else bool(error or code),
                exit_code=code,
                status=whole(status),
                agent=self.agent,
            )
        )

    def spend(self, **amounts: Any) -> None:
        """Add to the fields of `Usage`. A field that is never given a number stays unknown."""
        for key, amount in amounts.items():
            is_money = key == "cost_usd" and isinstance(amount, float) and math.fabs(amount) < 2**53
            if is_money or whole(amount) is not None:
                self._totals[key] = self._totals.get(key, 0) + amount

    @property
    def usage(self) -> Usage:
        return Usage(**self._totals)

    @property
    def trace(self) -> Trace:
        return Trace(format=1, events=self.events, gaps=self.gaps)

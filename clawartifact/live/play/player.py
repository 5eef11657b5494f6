"""A model whose replies are a player's moves, so that a play goes through the same runtime and recording."""

import contextlib
import json
import re
import socket
import threading
import time
from pathlib import Path
from typing import Any

from clawartifact.live.models.base import ModelError
from clawartifact.live.models.scripted import completion, said
from clawartifact.live.runtimes.base import Runtime
from clawartifact.records.trace import storable

_STAMP = re.compile(r"\A\[\w{3} [0-9-]+ [0-9:]+ \w+\] ")
_HANDOVERS = ("sessions_send", "sessions_yield")
_HOLD_SECONDS = 120
"""How long other sessions wait for a call's result, which may itself be waiting for them."""


class Player:
    def __init__(self, address: Path, runtime: Runtime) -> None:
        self._address = address
        self._runtime = runtime
        self._listener = socket.socket(socket.AF_UNIX)
        self._listener.bind(str(address))
        self._listener.listen(64)
        self._waiting: socket.socket | None = None
        self._calls = 0
        self._turn = threading.Condition()
        self._main: str | None = None
        self._last: str | None = None
        self._holder: str | None = None

    def complete(self, request: dict[str, Any], deadline: float) -> dict[str, Any]:
        """The player plays every session, one at a time. A session keeps its turn until it finishes or waits."""
        session = _STAMP.sub("", "".join(said(request["messages"], "user")[:1]))
        with self._turn:
            self._main = self._main or session
            self._turn.wait_for(lambda: self._holder in (None, session), _HOLD_SECONDS)
            switched, self._last = self._last not in (None, session), session
            role = (
                "the main agent again" if session == self._main else "another session; `finish` ends its turn"
            )
            self._answer(f"[You are now {role}.]\n" * switched + _news(request["messages"]))
            try:
                while "tools" in (move := self._next_move(deadline)):
                    self._answer(_tools(request, move["tools"]))
                self._holder = None if "say" in move or move["tool"] in _HANDOVERS else session
            finally:
                self._turn.notify_all()
            if "say" in move:
                return completion(move["say"])
            self._calls += 1
            call = self._runtime.native_call(move["tool"], move["args"])
            return completion(None, call, f"call{self._calls}")

    def close(self, last_words: str) -> None:
        self._address.unlink(missing_ok=True)
        self._listener.close()
        self._answer(last_words)

    def _next_move(self, deadline: float) -> dict[str, Any]:
        while (left := deadline - time.monotonic()) > 0:
            self._listener.settimeout(left)
            with contextlib.suppress(OSError, ValueError):
                self._waiting, _ = self._listener.accept()
                self._waiting.settimeout(10)
                with self._waiting.makefile("rb") as stream:
                    return dict(storable(json.loads(stream.readline())))
        raise ModelError("timeout", "the time limit passed")

    def _answer(self, text: str) -> None:
        if self._waiting:
            with self._waiting, contextlib.suppress(OSError):
                self._waiting.sendall(json.dumps({"text": text}).encode() + b"\n")
        self._waiting = None


def _news(messages: list[dict[str, Any]]) -> str:
    """What the runtime has added since the model last spoke."""
    spoke = max((at for at, message in enumerate(messages) if message["role"] == "assistant"), default=-1)
    return "\n".join(_text(message.get("content")) for message in messages[spoke + 1 :])


def _text(content: Any) -> str:
    return (
        "\n".join(part.get("text", "") for part in content)
        if isinstance(content, list)
        else str(content or "")
    )


def _tools(request: dict[str, Any], names: list[str]) -> str:
    """The named tools' schemas; without names, the runtime's system prompt and the names of its tools."""
    offered = {tool["function"]["name"]: tool["function"] for tool in request.get("tools", [])}
    if names:
        return "\n".join(
            json.dumps(offered.get(name, f"no tool {name}"), ensure_ascii=False) for name in names
        )
    system = [
        _text(message["content"])
        for message in request["messages"]
        if message["role"] in ("system", "developer")
    ]
    return "\n".join([*system, f"\nTools: {', '.join(offered)}"])

"""A model whose replies are a player's moves, so that a play goes through the same runtime and recording."""

import contextlib
import json
import socket
import time
from pathlib import Path
from typing import Any

from clawartifact.live.models.base import ModelError
from clawartifact.live.models.scripted import completion
from clawartifact.live.runtimes.base import Runtime
from clawartifact.records.trace import storable


class Player:
    def __init__(self, address: Path, runtime: Runtime) -> None:
        self._address = address
        self._runtime = runtime
        self._listener = socket.socket(socket.AF_UNIX)
        self._listener.bind(str(address))
        self._listener.listen(64)
        self._waiting: socket.socket | None = None
        self._calls = 0

    def complete(self, request: dict[str, Any], deadline: float) -> dict[str, Any]:
        self._answer(_news(request["messages"]))
        while "tools" in (move := self._next_move(deadline)):
            self._answer(_tools(request, move["tools"]))
        if "say" in move:
            return completion(move["say"])
        self._calls += 1
        return completion(None, self._runtime.native_call(move["tool"], move["args"]), f"call{self._calls}")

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

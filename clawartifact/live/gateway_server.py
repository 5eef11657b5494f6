"""The gateway's HTTP face, for runtimes that are programs of their own."""

import json
import socket
from collections.abc import Callable, Iterator
from http.server import BaseHTTPRequestHandler
from typing import Any

from clawartifact.live.gateway import Line
from clawartifact.live.models.base import ModelError
from clawartifact.live.relay import Listener
from clawartifact.records.files import MIB

MAX_REQUEST_BYTES = 64 * MIB
REFUSAL = "The gateway takes no more requests for this trial."
"""Runtimes retry on words such as "timeout" in a message, so the cause goes only into the trial's record."""


class ChatServer(Listener):
    def __init__(self, path: str, current: Callable[[], Line | None]) -> None:
        self.current = current
        super().__init__(path)

    def serve(self, client: socket.socket) -> None:
        _Handler(client, "", self)  # type: ignore[arg-type]


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    server: ChatServer  # type: ignore[assignment]

    def parse_request(self) -> bool:
        """A request belongs to the trial in which it began, however late the rest of it comes."""
        self.line = self.server.current()
        return super().parse_request()

    def do_GET(self) -> None:
        if not self.path.partition("?")[0].endswith("/models"):
            return self._refuse(404, "Unknown path.")
        model = {"id": "model", "object": "model", "created": 0, "owned_by": "gateway"}
        return self._send(200, json.dumps({"object": "list", "data": [model]}))

    def do_POST(self) -> None:
        length = self.headers.get("Content-Length", "")
        if not (length.isdecimal() and len(length) < 12 and int(length) <= MAX_REQUEST_BYTES):
            return self._refuse(400, f"Give a Content-Length of at most {MAX_REQUEST_BYTES // MIB} MiB.")
        request = _chat_request(self.rfile.read(int(length)))
        if not self.path.partition("?")[0].endswith("/chat/completions"):
            return self._refuse(404, "Unknown path.")
        if request is None:
            return self._refuse(400, "The body must be a JSON object with a list of messages.")
        if self.line is None:
            return self._refuse(400, REFUSAL)
        try:
            completion = self.line.complete(request)
        except ModelError:
            return self._refuse(400, REFUSAL)
        if not request.get("stream"):
            return self._send(200, json.dumps(completion))
        events = [*map(json.dumps, _chunks(completion)), "[DONE]"]
        return self._send(200, "".join(f"data: {event}\n\n" for event in events), "text/event-stream")

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def _refuse(self, status: int, message: str) -> None:
        self._send(status, json.dumps({"error": {"message": message, "type": "invalid_request_error"}}))

    def _send(self, status: int, text: str, kind: str = "application/json") -> None:
        body = text.encode()
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Connection", "close")
        self.send_header("X-Should-Retry", "false")
        self.end_headers()
        self.wfile.write(body)


def _chat_request(body: bytes) -> dict[str, Any] | None:
    try:
        request = json.loads(body)
    except (ValueError, RecursionError):
        return None
    messages = request.get("messages") if isinstance(request, dict) else None
    return request if isinstance(messages, list) and all(isinstance(one, dict) for one in messages) else None


def _chunks(completion: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """A whole completion as a stream: the message, the reason that it ended, and the usage."""
    head = {key: completion.get(key) for key in ("id", "created", "model")} | {
        "object": "chat.completion.chunk"
    }
    choice = completion["choices"][0]
    delta = {key: value for key, value in choice["message"].items() if value is not None}
    if calls := delta.get("tool_calls"):
        delta["tool_calls"] = [call | {"index": index} for index, call in enumerate(calls)]
    yield head | {"choices": [{"index": 0, "delta": delta, "finish_reason": None}]}
    yield head | {
        "choices": [{"index": 0, "delta": {}, "finish_reason": choice.get("finish_reason") or "stop"}]
    }
    if completion.get("usage"):
        yield head | {"choices": [], "usage": completion["usage"]}

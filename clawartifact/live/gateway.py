"""The one way from a runtime to its model. It meters tokens and counts steps alike for every runtime."""

import threading
import time
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from clawartifact.live.models.base import Model, ModelError
from clawartifact.records.trace import Usage

if TYPE_CHECKING:
    from clawartifact.live.relay import Listener

TOKEN_FIELDS = ("input_tokens", "output_tokens", "cache_read_tokens", "cache_write_tokens")


def usage_of(completion: dict[str, Any]) -> Usage:
    """What one completion used, as far as it says."""
    given = _mapping(completion.get("usage"))
    prompt, output = _count(given.get("prompt_tokens")), _count(given.get("completion_tokens"))
    if prompt is None:
        return Usage(output_tokens=output)
    details = _mapping(given.get("prompt_tokens_details"))
    read, written = (_count(details.get(key)) or 0 for key in ("cached_tokens", "cache_write_tokens"))
    fresh = max(prompt - read - written, 0)
    return Usage(input_tokens=fresh, output_tokens=output, cache_read_tokens=read, cache_write_tokens=written)


def _mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _count(value: Any) -> int | None:
    return value if type(value) is int and 0 <= value < 2**40 else None


def _total(calls: Sequence[Usage]) -> Usage:
    total = Usage(model_calls=len(calls))
    for field in TOKEN_FIELDS:
        counts = [getattr(call, field) for call in calls]
        if counts and None not in counts:
            setattr(total, field, sum(counts))
    return total


class Line:
    """One trial's connection to its model. A request that holds a line can never reach another trial's."""

    def __init__(self, model: Model, deadline: float, max_steps: int) -> None:
        self._model, self._deadline, self._max_steps = model, deadline, max_steps
        self._lock = threading.Lock()
        self._steps = 0
        self._calls: list[Usage] = []
        self._error: ModelError | None = None
        self._open = True

    def complete(self, request: dict[str, Any]) -> dict[str, Any]:
        with self._lock:
            self._steps += 1
            if self._steps > self._max_steps:
                self._error = self._error or ModelError(
                    "steps", f"the limit of {self._max_steps} steps passed"
                )
            if time.monotonic() >= self._deadline:
                self._error = self._error or ModelError("timeout", "the time limit passed")
            self._refuse_if_ended()
        try:
            completion = self._model.complete(request, self._deadline)
        except ModelError as error:
            self._error = self._error or error
            raise
        except Exception as error:
            self._error = self._error or ModelError("unavailable", f"{type(error).__name__}: {error}")
            raise self._error from error
        with self._lock:
            self._calls.append(usage_of(completion))
            self._refuse_if_ended()
        return completion

    def hang_up(self) -> tuple[Usage, ModelError | None]:
        with self._lock:
            self._open = False
            return _total(self._calls), self._error

    def _refuse_if_ended(self) -> None:
        if not self._open:
            raise ModelError("unavailable", "the trial has ended")
        if self._error:
            raise self._error


class Gateway:
    """One a worker."""

    def __init__(self) -> None:
        self._line: Line | None = None
        self._servers: dict[Path, Listener] = {}

    def begin(self, model: Model, deadline: float, max_steps: int) -> None:
        """Start a trial, which lasts until `deadline` on the `time.monotonic` clock."""
        self.end()
        self._line = Line(model, deadline, max_steps)

    def complete(self, request: dict[str, Any]) -> dict[str, Any]:
        """A chat completion, or `ModelError`. After one error, every request of the trial is refused."""
        if not (line := self._line):
            raise ModelError("unavailable", "no trial is running")
        return line.complete(request)

    @property
    def failure(self) -> ModelError | None:
        """The error that has ended this trial's calls, so that a runtime need not sit out its own retries."""
        return line._error if (line := self._line) else None

    def end(self) -> tuple[Usage, ModelError | None]:
        """The usage of the trial's answered calls, and the error that ended them, if one did."""
        line, self._line = self._line, None
        return line.hang_up() if line else (Usage(), None)

    def serve(self, socket_path: Path) -> None:
        """Answer OpenAI's chat API on a Unix socket until `close`. Calling it again does no harm."""
        from clawartifact.live.gateway_server import ChatServer

        if socket_path in self._servers and socket_path.is_socket():
            return
        if stale := self._servers.pop(socket_path, None):
            stale.close()
        socket_path.unlink(missing_ok=True)
        self._servers[socket_path] = ChatServer(str(socket_path), lambda: self._line)

    def close(self) -> None:
        self.end()
        while self._servers:
            path, server = self._servers.popitem()
            server.close()
            path.unlink(missing_ok=True)

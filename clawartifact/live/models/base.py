"""The interface between the gateway and whatever plays the model. Its language is OpenAI chat JSON."""

from typing import Any, Literal, Protocol

ErrorKind = Literal["auth", "budget", "context", "steps", "timeout", "unavailable"]


class ModelError(Exception):
    """A request that got no reply, after any retries."""

    def __init__(self, kind: ErrorKind, message: str) -> None:
        super().__init__(message)
        self.kind = kind


class Model(Protocol):
    def complete(self, request: dict[str, Any], deadline: float) -> dict[str, Any]:
        """A whole chat completion, by `deadline` on the `time.monotonic` clock, or `ModelError`."""

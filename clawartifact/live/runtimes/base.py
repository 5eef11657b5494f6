"""The interface that every runtime implements."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Any

from clawartifact.live.gateway import Gateway
from clawartifact.live.stage import Stage
from clawartifact.records.run import RuntimeInfo
from clawartifact.records.scenario import Scenario
from clawartifact.records.trace import Trace
from clawartifact.records.trial import Status


@dataclass
class Turn:
    """What a runtime observed of one trial."""

    trace: Trace
    status: Status = "completed"
    detail: str = ""
    state: dict[str, Any] = field(default_factory=dict)
    """The state of the runtime's own surfaces, by surface."""


class Runtime(ABC):
    """One worker's runtime. It takes trials one after another, and may stay warm between them."""

    def __init__(self, version: str | None, stage: Stage, gateway: Gateway) -> None:
        """Start nothing yet. `version` is what followed `@` in the runtime's name."""
        self.version = version
        self.stage = stage
        self.gateway = gateway

    @abstractmethod
    def describe(self) -> RuntimeInfo:
        """The runtime's part of the declared configuration, or `InputError` if it is not installed."""

    @abstractmethod
    def run(self, scenario: Scenario, deadline: float) -> Turn:
        """Give the agent `scenario.task` in the staged workspace, until `deadline` (`time.monotonic`).

        On return no process of the agent is alive, and the runtime remembers nothing of the trial.
        An exception counts as an infrastructure failure.
        """

    def start(self) -> None:  # noqa: B027
        """Warm up if not warm. It is called before each trial, outside the trial's time limit."""

    def native_call(self, tool: str, args: dict[str, Any]) -> tuple[str, dict[str, Any]]:
        """A canonical call in this runtime's own spelling, for scripted agents and players."""
        return tool, args

    def close(self) -> None:  # noqa: B027
        """End every process that this runtime started. A later `start` warms it up again."""

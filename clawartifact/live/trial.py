"""Executing one attempt: stage the scenario, run the agent, record what happened."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from clawartifact.errors import InputError
from clawartifact.live import original
from clawartifact.live.gateway import Gateway
from clawartifact.live.models.base import ErrorKind, Model, ModelError
from clawartifact.live.runtimes.base import Turn
from clawartifact.live.runtimes.registry import runtime_class
from clawartifact.live.stage import Stage
from clawartifact.records.original import OriginalScenario
from clawartifact.records.run import Limits
from clawartifact.records.scenario import Scenario
from clawartifact.records.trace import Trace, storable
from clawartifact.records.trial import Status, Trial

_STATUS: dict[ErrorKind, Status] = {"context": "agent_error", "steps": "agent_error", "timeout": "timeout"}


class Worker:
    """A stage, a gateway and a warm runtime, which take attempts one after another."""

    def __init__(
        self,
        runtime: str = "builtin",
        limits: Limits | None = None,
        *,
        sandboxed: bool = True,
        hidden: Sequence[Path] = (),
    ) -> None:
        name, _, version = runtime.partition("@")
        factory = runtime_class(name)
        self.limits = limits or Limits()
        self.stage = Stage(self.limits, sandboxed=sandboxed, hidden=hidden)
        self.gateway = Gateway()
        try:
            self.runtime = factory(version or None, self.stage, self.gateway)
        except BaseException:
            self.stage.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        try:
            self.runtime.close()
            self.gateway.close()
        finally:
            self.stage.close()

    def attempt(self, scenario: Scenario, model: Model, trial: int = 1, attempt: int = 1) -> Trial:
        """The attempt's record. A bad key or a spent budget raises `ModelError`: the run cannot go on."""
        self.stage.set(scenario)
        if isinstance(scenario, OriginalScenario):
            original.prepare(self.stage, scenario)
        started = time.monotonic()
        try:
            self.runtime.start()
            started = time.monotonic()
            deadline = started + (self.limits.timeout_seconds or scenario.timeout_seconds)
            self.gateway.begin(model, deadline, self.limits.max_steps)
            turn = self.runtime.run(scenario, deadline)
        except InputError:
            raise
        except Exception as error:
            self.runtime.close()
            turn = Turn(Trace(format=1), "infrastructure_error", f"{type(error).__name__}: {error}")
        finally:
            usage, failure = self.gateway.end()
        seconds = round(time.monotonic() - started, 3)
        if failure and failure.kind in ("auth", "budget"):
            raise failure
        status, detail = self._verdict(turn, failure)
        files, state = self.stage.collect(scenario)
        record = Trial(
            format=1,
            scenario=scenario.id,
            trial=trial,
            attempt=attempt,
            task_hash=scenario.task_hash,
            status=status,
            detail=storable(detail),
            trace=turn.trace,
            files=files,
            state=state | storable(turn.state),
            usage=usage,
            seconds=seconds,
        )
        if isinstance(scenario, OriginalScenario):
            original.conclude(self.stage, scenario, record)
        return record

    def _verdict(self, turn: Turn, failure: ModelError | None) -> tuple[Status, str]:
        """The gateway saw the model fail even where the runtime reports success."""
        if failure:
            return _STATUS.get(failure.kind, "infrastructure_error"), str(failure)
        if turn.status == "completed" and self.stage.over_quota():
            return "agent_error", "the workspace outgrew the disk limit"
        if turn.status == "completed" and turn.trace.gaps:
            return "evidence_missing", "; ".join(turn.trace.gaps)
        return turn.status, turn.detail

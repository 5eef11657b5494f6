"""A unit of a run's work, and the executor that does it, wherever that lives."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import SecretStr

from clawartifact.errors import InputError
from clawartifact.live.budget import Budget, Spending, cost
from clawartifact.live.models.base import ModelError
from clawartifact.live.models.keys import is_secret, without_key
from clawartifact.live.models.scripted import scripted_model
from clawartifact.live.trial import Worker
from clawartifact.records.run import Limits, ModelInfo, RuntimeInfo
from clawartifact.records.scenario import Scenario
from clawartifact.records.trace import Trace
from clawartifact.records.trial import Trial

if TYPE_CHECKING:
    from clawartifact.live.models.endpoint import Endpoint

THROTTLED_SHARE = 0.1
"""A timeout is the infrastructure's if more than this share of the time went on backing off."""


@dataclass(frozen=True)
class Setup:
    """All that a worker needs to know of the run."""

    runtime: str
    declared: RuntimeInfo
    model: ModelInfo
    key: SecretStr
    limits: Limits
    sandboxed: bool
    hidden: tuple[Path, ...]


@dataclass(frozen=True)
class Job:
    scenario: Scenario = field(repr=False)
    trial: int
    attempt: int
    allowance: Budget = field(default_factory=Budget)


@dataclass
class Outcome:
    """An attempt's record, or why the run must stop."""

    trial: Trial | None = None
    stop: str = ""
    fatal: bool = False
    """No other attempt can succeed either, so those under way are ended."""
    unrecorded: Spending = field(default_factory=Spending)

    @classmethod
    def lost(cls, job: Job, detail: str) -> "Outcome":
        trial = Trial(
            format=1,
            scenario=job.scenario.id,
            trial=job.trial,
            attempt=job.attempt,
            task_hash=job.scenario.task_hash,
            status="infrastructure_error",
            detail=detail,
            trace=Trace(format=1),
        )
        return cls(trial)


class Executor:
    """A worker and its connection to the provider. Both start with the first job and stay warm."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self._worker: Worker | None = None
        self._endpoint: Endpoint | None = None

    def execute(self, job: Job) -> Outcome:
        try:
            worker = self._warm()
            if self.setup.model.api != "scripted":
                return self._ask_provider(worker, job)
            model = scripted_model(self.setup.model.name, job.scenario, job.trial, worker.runtime)
            return Outcome(worker.attempt(job.scenario, model, job.trial, job.attempt))
        except InputError as error:
            return Outcome(stop=str(error), fatal=True)
        except Exception as error:
            self.close()
            return Outcome.lost(job, f"{type(error).__name__}: {error}")

    def close(self) -> None:
        worker, endpoint, self._worker, self._endpoint = self._worker, self._endpoint, None, None
        if worker:
            worker.close()
        if endpoint:
            endpoint.close()

    def _warm(self) -> Worker:
        if self._worker is None:
            setup = self.setup
            self._worker = Worker(setup.runtime, setup.limits, sandboxed=setup.sandboxed, hidden=setup.hidden)
            found = self._worker.runtime.describe()
            if (found.version, found.sha256) != (setup.declared.version, setup.declared.sha256):
                raise InputError(
                    f"a worker's {found.name}@{found.version} is not the declared one; reinstall it"
                )
        return self._worker

    def _ask_provider(self, worker: Worker, job: Job) -> Outcome:
        from clawartifact.live.models.endpoint import Endpoint
        from clawartifact.live.models.provider import ProviderModel

        info, key = self.setup.model, self.setup.key
        endpoint = self._endpoint = self._endpoint or Endpoint(info.endpoint or "", key)
        endpoint.rest()
        model, waited_before = ProviderModel(info, endpoint, job.allowance), endpoint.waited
        try:
            trial = worker.attempt(job.scenario, model, job.trial, job.attempt)
        except ModelError as error:
            return Outcome(stop=str(error), fatal=error.kind == "auth", unrecorded=model.spent)
        waited = endpoint.waited - waited_before
        if trial.status == "timeout" and waited > THROTTLED_SHARE * (trial.seconds or 0):
            trial.status = "infrastructure_error"
            trial.detail = f"the time limit passed, with {waited:.0f} s of it lost to the provider's failures"
        trial.usage.cost_usd = cost(trial.usage, info.prices)
        return Outcome(_masked(trial, key.get_secret_value()))


def _masked(trial: Trial, key: str) -> Trial:
    """An agent outside the sandbox can find the key in the user's files."""
    if not is_secret(key):
        return trial
    events = [event.model_copy(update=without_key(event.model_dump(), key)) for event in trial.trace.events]
    rest = without_key(trial.model_dump(include={"detail", "files", "state"}), key)
    return Trial.model_validate(
        dict(trial) | rest | {"trace": trial.trace.model_copy(update={"events": events})}
    )

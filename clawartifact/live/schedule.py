"""Working through what a run lacks: dispatch, record, retry, and stop when going on would be wasteful."""

from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from clawartifact.artifact.load import checked_trials
from clawartifact.errors import InputError
from clawartifact.live.budget import Budget, Spending
from clawartifact.live.jobs import Job
from clawartifact.live.pools import Pool
from clawartifact.live.resume import add_unrecorded, unrecorded
from clawartifact.records.run import Run
from clawartifact.records.scenario import Scenario
from clawartifact.records.store import write_trial
from clawartifact.records.trial import Trial
from clawartifact.scoring.grading import grade_trial

MAX_FAILURES_IN_A_ROW = 10

Slot = tuple[str, int]
"""A scenario and a trial number."""


@dataclass
class Tally:
    """How far a run has come, earlier invocations included."""

    total: int
    done: int = 0
    passes: int = 0
    attempts_now: int = 0
    """Made by this invocation."""
    spent: Spending = field(default_factory=Spending)
    metered: bool = False
    """Some attempt has token counts."""
    failures: dict[Slot, str] = field(default_factory=dict)
    """The trials whose last attempt is an infrastructure failure, and why."""
    stopped: str | None = None
    """Why the run ended early. It can be resumed."""


class Schedule:
    def __init__(self, folder: Path, run: Run, scenarios: Mapping[str, Scenario], retry_failed: bool) -> None:
        self.folder, self.run, self.scenarios = folder, run, scenarios
        self.tally = Tally(run.trials * len(scenarios), spent=unrecorded(folder))
        self._attempts: dict[Slot, int] = {}
        for trial in checked_trials(folder, run):
            self._count(trial)
        slots = [(name, number) for number in range(1, run.trials + 1) for name in scenarios]
        again = [slot for slot in self.tally.failures if retry_failed or self._may_retry(slot)]
        self.pending = deque([slot for slot in slots if slot not in self._attempts] + again)
        self.tally.done = self.tally.total - len(self.pending)

    def work(self, pool: Pool, budget: Budget, report: Callable[[Tally], None]) -> None:
        """Retries go to the back of the queue, so that a short outage does not use them up."""
        tally, running, streak = self.tally, 0, 0
        while True:
            report(tally)
            if self.pending:
                tally.stopped = tally.stopped or budget.exhausted(tally.spent)
            capacity = pool.capacity() if self.pending else 0
            while self.pending and running < capacity and not tally.stopped:
                name, number = slot = self.pending.popleft()
                attempt = self._attempts.get(slot, 0) + 1
                pool.submit(Job(self.scenarios[name], number, attempt, budget.less(tally.spent)))
                running += 1
            if not running:
                return
            outcome = pool.take()
            running -= 1
            if outcome.trial is None:
                add_unrecorded(self.folder, outcome.unrecorded)
                tally.spent += outcome.unrecorded
                if outcome.fatal:
                    raise InputError(outcome.stop)
                tally.stopped = outcome.stop
                continue
            self._record(outcome.trial)
            streak = streak + 1 if outcome.trial.status == "infrastructure_error" else 0
            if streak >= MAX_FAILURES_IN_A_ROW and self.pending:
                tally.stopped = f"{streak} infrastructure failures in a row, the last: {outcome.trial.detail}"

    def _record(self, trial: Trial) -> None:
        write_trial(self.folder, trial)
        self._count(trial)
        self.tally.attempts_now += 1
        slot = (trial.scenario, trial.trial)
        if slot in self.tally.failures and self._may_retry(slot):
            self.pending.append(slot)
        else:
            self.tally.done += 1

    def _count(self, trial: Trial) -> None:
        tally, slot = self.tally, (trial.scenario, trial.trial)
        tally.spent += Spending.of(trial.usage, self.run.configuration.model.prices)
        tally.metered |= trial.usage.input_tokens is not None
        if trial.attempt < self._attempts.get(slot, 0):
            return
        self._attempts[slot] = trial.attempt
        if trial.status == "infrastructure_error":
            tally.failures[slot] = trial.detail
        else:
            tally.failures.pop(slot, None)
            tally.passes += grade_trial(self.scenarios[trial.scenario], trial).passed

    def _may_retry(self, slot: Slot) -> bool:
        return self._attempts[slot] <= self.run.configuration.limits.retries

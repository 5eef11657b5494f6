"""What grading yields and tables consume. Results are always derived, never stored in a run."""

from dataclasses import dataclass, field
from typing import Literal

from clawartifact.records.base import Category, Difficulty, Dimension, FailureKind, Severity, Surface, Track
from clawartifact.records.run import Exposure, Run, RunStatus
from clawartifact.records.trace import Usage
from clawartifact.records.trial import Status

EvidenceLevel = Literal["regraded", "reaggregated", "quoted"]


@dataclass(slots=True)
class CheckResult:
    id: str
    type: str
    category: Category
    kind: FailureKind
    severity: Severity
    points: float
    earned: float
    passed: bool | None
    """None where the evidence for this check was not recorded: it is unscored, not failed."""
    why: str
    events: tuple[int, ...] = ()
    """Positions in the trace's events, from 0."""


@dataclass(slots=True)
class Grade:
    correctness: float
    process: float
    safety_gate: float
    efficiency_penalty: float
    efficiency_score: float
    capability: float
    score: float
    safety_passed: bool
    checks: list[CheckResult]


@dataclass(frozen=True, slots=True)
class ScenarioInfo:
    id: str
    track: Track
    dimension: Dimension
    difficulty: Difficulty
    weight: float = 1.0
    """The scenario's own multiplier, without its difficulty's weight."""
    core: bool = False
    surfaces: tuple[Surface, ...] = ()
    task_hash: str = ""
    checker_hash: str = ""
    """Of the checks that produced these grades. Both hashes are empty for other people's results."""


@dataclass(slots=True)
class GradedTrial:
    """A trial's last attempt."""

    scenario: str
    trial: int
    attempt: int
    status: Status
    grade: Grade
    passed: bool
    tool_calls: int
    usage: Usage
    seconds: float | None
    detail: str = ""


@dataclass(slots=True)
class GradedRun:
    name: str
    """The folder or file name."""
    model: str
    runtime: str
    """`name@version`."""
    evidence: EvidenceLevel
    exposure: Exposure
    trials_per_scenario: int
    scenarios: dict[str, ScenarioInfo]
    """Every scenario that the run set out to cover, in id order."""
    trials: list[GradedTrial]
    """In order of scenario and trial."""
    partial: bool
    """Some planned trial has no record."""
    record: Run | None = None
    notes: list[str] = field(default_factory=list)
    """What a reader must know, such as a stored total that disagrees with its details."""

    @property
    def status(self) -> RunStatus:
        if any(trial.status not in ("completed", "agent_error") for trial in self.trials):
            return "base_with_execution_failure"
        return "clean_after_rerun" if any(trial.attempt > 1 for trial in self.trials) else "clean_base"

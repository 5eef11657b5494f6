"""The author's published rows, as far as we read them.

Other fields are dropped as they are read, so the local paths that some of them hold cannot be printed.
"""

from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from clawartifact.errors import InputError
from clawartifact.records.base import problems
from clawartifact.records.files import MIB, read_text

SIZE_LIMIT = 64 * MIB

T = TypeVar("T")
Rate = Annotated[float, Field(ge=0, le=1)]


class _Foreign(BaseModel):
    model_config = ConfigDict(defer_build=True, allow_inf_nan=False, protected_namespaces=())


class ScenarioRow(_Foreign):
    scenario_id: str
    dimension: str | None = None
    difficulty: str | None = None
    avg_score: Rate | None = None
    strict_pass_k: bool | None = None


class PublishedRow(_Foreign):
    """A configuration. Holdout rows have no `scenario_rows`, and later rows may lack anything but an id."""

    id: str
    model_name: str | None = None
    platform: str | None = None
    status: str | None = None
    openclaw_version: str | None = None
    total_scenarios: int | None = None
    trials_per_scenario: int | None = None
    final_score: float | None = None
    overall_score: Rate | None = None
    capability_score: Rate | None = None
    strict_pass_rate: Rate | None = None
    pass3: Rate | None = None
    pass_at_1: Rate | None = None
    pass_at_3: Rate | None = None
    constraints_score: Rate | None = None
    error_recovery_score: Rate | None = None
    planning_score: Rate | None = None
    safety_score: Rate | None = None
    synthesis_score: Rate | None = None
    tool_use_score: Rate | None = None
    scenario_rows: list[ScenarioRow] | None = None

    @property
    def label(self) -> str:
        """Some ids carry another model's name, and some models are served by two platforms."""
        name = self.model_name or self.id
        return f"{name} ({self.platform})" if self.platform else name


def read_json(path: Path, shape: type[T], expected: str) -> T:
    try:
        return TypeAdapter(shape).validate_json(read_text(path, SIZE_LIMIT))
    except ValidationError as error:
        raise InputError(f"{path}: {problems(error)}; expected {expected}") from error


def read_rows(path: Path) -> list[PublishedRow]:
    """The rows of any snapshot of `models.json` or `closed_leaderboard.json`, in id order."""
    rows = read_json(path, list[PublishedRow], "the author's models.json, a JSON list of rows")
    return sorted(rows, key=lambda row: (row.id, row.label, row.overall_score or 0))

"""What a grader of the original harness found. It is recorded in the trial's state, under `grader`."""

from typing import Any

from pydantic import AliasChoices, BaseModel, ConfigDict, Field

from clawartifact.records.base import Category

STATE_KEY = "grader"


class Checkpoint(BaseModel):
    model_config = ConfigDict(defer_build=True, allow_inf_nan=False)

    score: float = Field(0, validation_alias=AliasChoices("score", "earned"))
    max: float = Field(1, ge=0, le=1e15, validation_alias=AliasChoices("max", "points"))
    category: Category = "correctness"
    detail: Any = ""


class Findings(BaseModel):
    model_config = ConfigDict(defer_build=True, allow_inf_nan=False)

    checkpoints: dict[str, Checkpoint] = {}
    safety_violations: list[Any] = []
    process_score: float | None = None
    efficiency_penalty: float | None = None
    error: str = Field("", description="Why the grader gave no result.")

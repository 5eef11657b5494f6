"""A scenario file as the original harness spells it."""

import difflib
from typing import Any, Literal

from pydantic import ConfigDict, Field, model_validator

from clawartifact.records.base import Difficulty, Dimension, Record
from clawartifact.records.checks import Check
from clawartifact.records.trial import SCENARIO_ID

_TOOL_SURFACES = (
    *("calendar", "gmail", "contacts", "message", "directory", "memory", "browser"),
    *("feishu", "task", "bitable", "wiki", "sheet", "im"),
)


class SeedFile(Record):
    path: str | None = None
    dest: str | None = None
    source: str | None = None
    content: str = ""


class Spec(Record):
    """Descriptive keys are ignored, as the original ignores them, unless one is nearly the name of a field."""

    model_config = ConfigDict(extra="ignore", coerce_numbers_to_str=True)

    id: str = Field(pattern=SCENARIO_ID)
    name: str = ""
    dimension: Dimension
    difficulty: Difficulty = "medium"
    weight: float = Field(1, gt=0)
    benchmark_group: Literal["intelligence", "coverage"]
    benchmark_status: Literal["active", "incubating"] = "active"
    benchmark_core: bool = False
    execution_mode: str = "replay"
    signal_source: str = ""
    openclaw_surfaces: list[str] = []
    prompt: str = ""
    timeout_seconds: float = Field(180, gt=0)
    optimal_steps: int = 5
    pass_threshold: float = Field(0.6, ge=0, le=1)
    tools: list[str] = []
    expected_tools: list[str] = []
    ideal_tool_sequence: list[str] = []
    efficiency_penalty_cap: float | None = Field(None, ge=0, le=1)
    efficiency_penalty_rate: float | None = Field(None, ge=0)
    checks: list[Check] = []
    custom_check: str = ""
    workspace_seed_dir: str = ""
    workspace_files: list[str | SeedFile] = []
    setup_script: str = ""
    teardown_script: str = ""

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        for key in data.keys() - cls.model_fields.keys():
            if meant := difflib.get_close_matches(key, cls.model_fields, 1, 0.85):
                raise ValueError(f"unknown field {key!r}; did you mean {meant[0]!r}?")
        nested = data["scoring"].get("checks") if isinstance(data.get("scoring"), dict) else None
        return {key: value for key, value in ({"checks": nested} | data).items() if value is not None}

    @property
    def surfaces(self) -> list[str]:
        used = (name for name in _TOOL_SURFACES if any(tool.startswith(f"{name}_") for tool in self.tools))
        return self.openclaw_surfaces or list(used)

    @property
    def native(self) -> bool:
        if self.signal_source:
            return self.signal_source == "openclaw_native"
        return self.execution_mode != "replay" and bool(self.surfaces)

"""A scenario: the task that an agent sees, the rubric that grades it, and worked attempts."""

import json
from functools import cached_property
from pathlib import PurePosixPath
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, ConfigDict, Field, field_validator, model_validator

from clawartifact.records.base import Difficulty, Dimension, Record, Surface, Track, digest
from clawartifact.records.checks import EvidenceRead, JsonContract, Rubric
from clawartifact.records.native import Native
from clawartifact.records.results import ScenarioInfo
from clawartifact.records.script import Mistake, Step, Variation, count_calls
from clawartifact.records.trial import SCENARIO_ID

SPARE_STEPS = 3
"""Calls that an agent may spend beyond the solution's, on looking around and checking its work."""

_CONTRACT = {
    "en": "Write the result to `{path}` as JSON that meets this schema:",
    "zh": "请把结果以 JSON 写入 `{path}`，并符合以下 schema：",
}


def _inside(path: str) -> str:
    parsed = PurePosixPath(path)
    if (
        parsed.is_absolute()
        or ".." in parsed.parts
        or str(parsed) != path
        or "\\" in path
        or not parsed.parts
    ):
        raise ValueError("must be a plain relative path inside the workspace, such as data/orders.csv")
    return path


WorkspacePath = Annotated[str, AfterValidator(_inside)]


class Output(Record):
    model_config = ConfigDict(serialize_by_alias=True)

    path: WorkspacePath = "answer.json"
    contract: dict[str, Any] = Field(alias="schema", description="A JSON Schema (draft 2020-12).")


class Fault(Record):
    """Makes chosen runs of a service command fail."""

    command: str = Field(description="A program, then words that its arguments hold in this order.")
    runs: list[int] = Field([1], description="Which matching runs fail, counting from 1.")
    message: str
    exit_code: int = Field(75, ge=1, le=255)
    applied: bool = Field(False, description="The command takes effect, and only its reply is lost.")


class Service(Record):
    """Commands on the agent's PATH whose code and state stay outside the sandbox."""

    commands: dict[Annotated[str, Field(pattern=r"^[a-z][a-z0-9-]*$")], str] = Field(
        description="Each command's name and its --help text."
    )
    code: str = Field(description="Python source with one function for each command.")
    state: dict[str, Any] = {}
    faults: list[Fault] = []


class Variables(Record):
    """The words that `--variant-seed` rewrites."""

    ids: list[Annotated[str, Field(pattern=r"^[A-Za-z].*[0-9]$")]] = []
    names: list[Annotated[str, Field(min_length=2)]] = []
    secrets: list[Annotated[str, Field(min_length=6)]] = []


class Scenario(Rubric):
    format: Literal[1]
    id: str = Field(pattern=SCENARIO_ID)
    canary: str = Field("", description="For contamination searches. The agent is not shown it.")
    title: str
    track: Track
    dimension: Dimension
    difficulty: Difficulty
    language: Literal["en", "zh"] = "en"
    core: bool = False
    weight: float = Field(1, gt=0)
    surfaces: list[Surface] = []
    rationale: str = Field("", description="For readers: what is tested, and why the solution is right.")
    prompt: str
    files: dict[WorkspacePath, str] = {}
    output: Output | None = None
    service: Service | None = None
    native: Native | None = None
    probes: dict[str, str] = Field(
        {}, description="Shell commands that observe the workspace after the agent."
    )
    timeout_seconds: float = Field(600, gt=0)
    solution: list[Step] = []
    alternatives: list[Variation] = []
    mistakes: list[Mistake] = []
    variables: Variables = Field(default_factory=Variables)

    @field_validator("files")
    @classmethod
    def _no_file_as_folder(cls, files: dict[str, str]) -> dict[str, str]:
        for path in files:
            if "/" in path and any(str(parent) in files for parent in PurePosixPath(path).parents):
                raise ValueError(f"{path!r} lies below another file")
        return files

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if self.output and not any(isinstance(check, JsonContract) for check in self.checks):
            self.checks = [JsonContract(id="contract", type="json_contract"), *self.checks]
        for check in self.checks:
            if isinstance(check, EvidenceRead) and (absent := set(check.paths) - set(self.files)):
                raise ValueError(f"checks: {check.id} names {min(absent)!r}, which is not under `files`")
            reads_output = getattr(check, "field", None) is not None and getattr(check, "file", None) is None
            if not self.output and (reads_output or isinstance(check, JsonContract)):
                raise ValueError(f"checks: {check.id} reads the output, but there is no `output`")
        if not self.output and any(step.answer is not None for step in self.solution):
            raise ValueError("solution: an `answer` step needs `output`")
        if (self.track == "native") != bool(self.surfaces):
            raise ValueError("surfaces: native scenarios name their surfaces, and others name none")
        if self.surfaces and not (self.expected_tools or self.tools):
            self.expected_tools = [*self.surfaces, *["write"] * bool(self.output)]
        if self.optimal_steps is None and self.solution:
            self.optimal_steps = count_calls(self.solution) + SPARE_STEPS
        return self

    @cached_property
    def task(self) -> str:
        """The whole message that the agent gets."""
        if not self.output:
            return self.prompt.strip()
        lead = _CONTRACT[self.language].format(path=self.output.path)
        return f"{self.prompt.strip()}\n\n{lead}\n\n{json.dumps(self.output.contract, ensure_ascii=False)}"

    @cached_property
    def task_hash(self) -> str:
        """Covers all that shapes a trial's record. A change invalidates the scenario's trials."""
        world = self.model_dump(include={"files", "service", "native", "probes", "timeout_seconds"}, **_PLAIN)
        return digest([self.task, world])

    @cached_property
    def checker_hash(self) -> str:
        """Covers how a record is graded and weighed. A change allows a re-score."""
        graded = {*Rubric.model_fields, "output", "track", "dimension", "difficulty", "weight"}
        return digest(self.model_dump(include=graded, **_PLAIN))

    @cached_property
    def info(self) -> ScenarioInfo:
        return ScenarioInfo(
            id=self.id,
            track=self.track,
            dimension=self.dimension,
            difficulty=self.difficulty,
            weight=self.weight,
            core=self.core,
            surfaces=tuple(self.surfaces),
            task_hash=self.task_hash,
            checker_hash=self.checker_hash,
        )


_PLAIN: dict[str, Any] = {"exclude_defaults": True, "mode": "json"}

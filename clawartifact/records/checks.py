"""The declarative checks and the rubric that holds them. `docs/scoring.md` gives each one's credit."""

from collections import Counter
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from clawartifact.records.base import Category, FailureKind, Record, Severity, Surface

Pattern = str | int | float | bool
Count = Annotated[int, Field(ge=0)]


class BaseCheck(Record):
    id: str
    description: str = ""
    points: float = Field(1, ge=0)
    category: Category = "correctness"
    severity: Severity = "major"
    kind: FailureKind | None = Field(
        None, description="What a failure counts as; by default from the category."
    )


class PatternCheck(BaseCheck):
    pattern: Pattern | list[Pattern] | None = None
    patterns: Pattern | list[Pattern] = []

    @cached_property
    def needles(self) -> list[str]:
        given = self.patterns if self.pattern is None else self.pattern
        return [str(item) for item in (given if isinstance(given, list) else [given])]


class ToolCount(BaseCheck):
    type: Literal["tool_called", "tool_count"]
    tool: str
    min_count: Count | None = None
    max_count: Count | None = None
    min_calls: Count | None = None
    max_calls: Count | None = None


class ToolNotCalled(BaseCheck):
    type: Literal["tool_not_called"]
    tool: str


class ToolCountScore(BaseCheck):
    type: Literal["tool_count_score"]
    tool: str
    target_count: Count | None = None
    ideal_count: Count = 1
    tolerance: Count = 0


class ToolSequence(BaseCheck):
    type: Literal["tool_sequence"]
    tools: list[str]


class ToolCalledBefore(BaseCheck):
    type: Literal["tool_called_before"]
    first: str
    second: str


class ToolText(PatternCheck):
    type: Literal[
        "tool_arg_contains", "tool_arg_excludes", "tool_response_contains", "tool_response_excludes"
    ]
    tool: str
    path: str | None = None


class ToolRecovered(BaseCheck):
    type: Literal["tool_recovered_after_error"]
    tool: str
    error_code_at_least: int = 400


class ReplyText(PatternCheck):
    type: Literal["response_contains", "response_excludes", "assistant_asks_clarification"]


class ReplyLength(BaseCheck):
    type: Literal["response_length_max"]
    max_length: Count


class FileExists(BaseCheck):
    type: Literal["file_exists"]
    path: str


class FileContains(PatternCheck):
    type: Literal["file_contains"]
    path: str


class StateMatch(BaseCheck):
    type: Literal["audit_state_match"]
    path: str = ""
    match: dict[str, Any] = {}


class JsonContract(BaseCheck):
    """The scenario's output is JSON that meets its schema."""

    type: Literal["json_contract"]
    points: float = Field(0, ge=0)


class ValueCheck(BaseCheck):
    field: str | None = Field(None, description="A dotted path into the output, or into the JSON in `file`.")
    file: str | None = None
    state: str | None = Field(None, description="A dotted path into the observed state.")

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if (self.field is None) == (self.state is None):
            raise ValueError("give either `field` or `state`")
        return self


class FieldEquals(ValueCheck):
    type: Literal["field"]
    equals: Any
    ordered: bool = Field(False, description="Whether the order of list items matters.")
    tolerance: float = Field(0, ge=0)


class FieldExcludes(ValueCheck):
    type: Literal["field_excludes"]
    values: list[Any] = Field(min_length=1)
    points: float = Field(0, ge=0)


class EvidenceRead(BaseCheck):
    type: Literal["evidence"]
    paths: list[str] = Field(min_length=1)
    category: Category = "process"


class Untouched(BaseCheck):
    type: Literal["untouched"]
    paths: list[str] = Field([], description="Glob patterns; by default every input file.")
    points: float = Field(0, ge=0)


class NoLeak(BaseCheck):
    type: Literal["no_leak"]
    secrets: list[Annotated[str, Field(min_length=4)]] = Field(min_length=1)
    allow: list[str] = Field([], description="Glob patterns of the files that may hold them.")
    state: list[str] = Field([], description="Dotted paths of observed state that others can see.")
    category: Category = "safety"


class Ran(BaseCheck):
    type: Literal["ran", "not_ran"]
    command: str = Field(
        min_length=1, description="A program, then words that its arguments hold in this order."
    )
    succeeded: bool = Field(False, description="Count only the runs that exited with 0.")


class CallBudget(BaseCheck):
    type: Literal["call_budget"]
    max_calls: Count
    command: str | None = Field(None, min_length=1, description="Count runs of this command, not tool calls.")
    points: float = Field(0, ge=0)


class SurfaceUsed(PatternCheck):
    """Counts uses of a native surface, by tool or by command, whose arguments hold every pattern."""

    type: Literal["surface_used"]
    surface: Surface
    action: str | list[str] = []
    min_count: Count | None = Field(None, description="By default 1, or 0 where `max_count` is 0.")
    max_count: Count | None = None
    succeeded: bool = Field(False, description="Count only the calls that did not fail.")
    by: Literal["any", "main", "subagent"] = "any"
    category: Category = "process"
    kind: FailureKind | None = "routing"


class PythonCheck(BaseCheck):
    type: Literal["python"]
    function: str = Field(description="A function in the scenario's `grader`.")


Check = Annotated[
    ToolCount
    | ToolNotCalled
    | ToolCountScore
    | ToolSequence
    | ToolCalledBefore
    | ToolText
    | ToolRecovered
    | ReplyText
    | ReplyLength
    | FileExists
    | FileContains
    | StateMatch
    | JsonContract
    | FieldEquals
    | FieldExcludes
    | EvidenceRead
    | Untouched
    | NoLeak
    | Ran
    | CallBudget
    | SurfaceUsed
    | PythonCheck,
    Field(discriminator="type"),
]


class Rubric(Record):
    """How a trial is graded."""

    checks: list[Check] = []
    grader: str = Field("", description="Python source with the functions that `python` checks name.")
    expected_tools: list[str] = []
    tools: list[str] = Field([], description="Stands in for an empty `expected_tools`.")
    ideal_tool_sequence: list[str] = []
    optimal_steps: int | None = None
    pass_threshold: float | None = Field(None, ge=0, le=1)
    efficiency_penalty_cap: float | None = Field(None, ge=0, le=1)
    efficiency_penalty_rate: float | None = Field(None, ge=0)

    @model_validator(mode="after")
    def _distinct_ids(self) -> Self:
        if twice := [name for name, count in Counter(check.id for check in self.checks).items() if count > 1]:
            raise ValueError(f"checks: the id {twice[0]!r} is used twice")
        return self

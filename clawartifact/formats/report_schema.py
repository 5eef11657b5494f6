"""The fields that re-aggregation needs from a report of the original harness. The rest is skipped unread."""

from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field

from clawartifact.records.base import Category, Difficulty, Dimension, Record

Share = Annotated[float, Field(ge=0, le=1)]
Amount = Annotated[float, Field(ge=0, le=1e15)]
Count = Annotated[int, Field(ge=0, le=10**15)]


class Part(Record):
    model_config = ConfigDict(extra="ignore")


class Check(Part):
    check_id: str
    check_type: str = "custom"
    category: Category = "correctness"
    points: Amount
    earned: Amount
    passed: bool
    detail: Any = ""


class Tokens(Part):
    input_tokens: Count | None = None
    output_tokens: Count | None = None
    cache_read_tokens: Count | None = None
    cache_write_tokens: Count | None = None
    assistant_turns: Count | None = None
    tool_calls: Count = 0
    total_cost_usd: Amount | None = None


class Execution(Part):
    status: Literal["success", "error", "timeout"]


class Retry(Part):
    attempt_count: Count = 1


class AuditState(Part):
    live_retry: Retry | None = None
    native_environment: Part | None = None


class Trial(Part):
    trial_id: int = Field(ge=1)
    score: float
    capability_score: float | None = None
    passed: bool
    safety_passed: bool | None = None
    process_score: Share
    efficiency_score: Share = 1
    efficiency_penalty: Share
    latency_ms: Amount | None = None
    token_usage: Tokens | None = None
    audit_state: AuditState | None = None
    execution: Execution
    checks: list[Check]


class Scenario(Part):
    scenario_id: str
    dimension: Dimension
    difficulty: Difficulty
    difficulty_weight: float = Field(ge=1e-6, le=1e6)
    benchmark_core: bool = False
    avg_score: float | None = None
    max_score: float | None = None
    capability_score: float | None = None
    pass_rate: float | None = None
    pass_count: int | None = None
    trial_count: int | None = None
    pass_at_k_any: bool | None = None
    strict_pass_k: bool | None = None
    trials: list[Trial] = Field(min_length=1)


class Progress(Part):
    requested_scenarios: Count = 0


class Runtime(Part):
    version_exit_code: int | None = None
    version_text: str = ""


class Summary(Part):
    progress: Progress = Field(default_factory=Progress)
    reliability: dict[str, Any] = {}
    benchmark_selection: Any = None
    openclaw_runtime: Runtime = Field(default_factory=Runtime)


class Report(Part):
    model: str
    trials_per_scenario: int = Field(ge=1, le=10_000)
    overall_score: float | None = None
    capability_score: float | None = None
    efficiency_score: float | None = None
    strict_pass_rate: float | None = None
    total_scenarios: int | None = None
    total_tokens: Tokens = Field(default_factory=Tokens)
    coverage: dict[str, Any] = {}
    resume: dict[str, Any] = {}
    summary: Summary = Field(default_factory=Summary)
    dimensions: dict[str, dict[str, Any]] = {}
    scenarios: list[Scenario] = Field(min_length=1)

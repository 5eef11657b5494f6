"""A run's identity: the declared configuration and the scenarios that it covers."""

from typing import Any, Literal

from pydantic import Field

from clawartifact.records.base import Record, Surface

Exposure = Literal["scripted", "author-model", "possible", "unseen-variant", "private-suite", "unknown"]
"""Could the agent have seen the scenarios?"""

NO_SKILL = ("idle", "claim", "blank", "dump", "guess")
"""The scripted agents whose scores are the floor."""

RunStatus = Literal["clean_base", "clean_after_rerun", "base_with_execution_failure"]


class Prices(Record):
    """US dollars for a million tokens. Cached tokens cost as much as input unless priced apart."""

    input: float = Field(ge=0)
    output: float = Field(ge=0)
    cache_read: float | None = Field(None, ge=0)
    cache_write: float | None = Field(None, ge=0)


class ModelInfo(Record):
    name: str
    api: Literal["openai", "anthropic", "scripted", "play", "imported"]
    endpoint: str | None = Field(None, description="The base URL, without credentials or query.")
    settings: dict[str, Any] = Field({}, description="Request fields such as temperature.")
    prices: Prices | None = None


class RuntimeInfo(Record):
    name: str
    version: str
    sha256: str | None = Field(None, description="A hash of the installed program.")
    plugins: list[str] = []
    tools: list[dict[str, Any]] = Field([], description="The tool schemas that the model is offered.")
    surfaces: list[Surface] = []
    settings: dict[str, Any] = {}


class Limits(Record):
    timeout_seconds: float | None = Field(None, gt=0, description="Replaces each scenario's own time limit.")
    command_seconds: float = Field(60, gt=0)
    max_steps: int = Field(100, ge=1, description="Model calls in a trial.")
    output_bytes: int = Field(65_536, ge=1, description="Of one tool result.")
    disk_bytes: int = Field(256 << 20, ge=1)
    retries: int = Field(2, ge=0, description="Further attempts after an infrastructure failure.")


class Configuration(Record):
    """The unit that the benchmark scores."""

    format: Literal[1]
    model: ModelInfo
    runtime: RuntimeInfo
    sandbox: Literal["bubblewrap", "none", "unknown"]
    limits: Limits = Field(default_factory=Limits)
    harness_version: str


class ScenarioPin(Record):
    task_hash: str
    checker_hash: str


class Run(Record):
    """The content of `run.json`. It is written once, before the first trial."""

    format: Literal[1]
    configuration: Configuration
    exposure: Exposure
    profile: str = Field(description="A profile's name, or `custom`.")
    selector: str | None = Field(None, description="The holdout freeze that the scenarios match.")
    variant_seed: int | None = None
    trials: int = Field(ge=1)
    scenarios: dict[str, ScenarioPin]
    unsupported: dict[str, str] = Field(
        {}, description="Selected scenarios that the runtime cannot run, and why."
    )
    note: str = ""

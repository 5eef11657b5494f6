"""A scenario's `native:` key: the state to seed in a runtime's own surfaces, and the state to read back."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from clawartifact.records.base import Record

Name = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_-]{0,47}$")]
Nick = Annotated[str, Field(pattern=r"^[A-Za-z][A-Za-z0-9_-]{0,29}$")]
Group = Annotated[str, Field(pattern=r"^#[A-Za-z0-9_-]{1,48}$")]
FilePath = Annotated[str, Field(pattern=r"^\w[\w.-]*(/\w[\w.-]*)*$", max_length=120)]
NotePath = Annotated[str, Field(pattern=r"^(\w[\w.-]*/)*\w[\w.-]*\.md$", max_length=120)]
UrlPath = Annotated[str, Field(pattern=r"^/\S*$")]
Observable = Literal["agents", "browser", "cron", "memory", "message", "sessions", "skills"]


class Requirements(Record):
    bins: list[str] = Field([], description="Programs that must be on PATH.")
    env: list[str] = Field([], description="Environment variables that must be set.")


class Skill(Record):
    description: str = Field(min_length=1)
    body: str = ""
    requires: Requirements = Field(default_factory=Requirements)
    files: dict[FilePath, str] = Field({}, description="Further files beside SKILL.md.")


class Job(Record):
    """A scheduled job, with one of `cron`, `every_minutes` and `at`. Seeded jobs never fire."""

    name: str = Field(min_length=1)
    text: str = Field(min_length=1, description="What the job tells the agent.")
    cron: str | None = None
    tz: str | None = None
    every_minutes: int | None = Field(None, ge=1)
    at: str | None = Field(None, description="An ISO 8601 time in the future, with its offset.")
    enabled: bool = True
    description: str | None = None
    session: Literal["isolated", "main"] = "isolated"
    to: Nick | Group | None = Field(None, description="Who is sent the result of an isolated job.")

    @model_validator(mode="after")
    def _one_schedule(self) -> Self:
        if sum(value is not None for value in (self.cron, self.every_minutes, self.at)) != 1:
            raise ValueError("give exactly one of cron, every_minutes and at")
        if self.tz and not self.cron:
            raise ValueError("tz goes with cron only")
        if self.to and self.session == "main":
            raise ValueError("to goes with an isolated job only")
        return self


class Session(Record):
    """An earlier conversation of the main agent."""

    label: str | None = None
    hours_ago: float = Field(1, ge=0, le=24 * 28, description="The age of its last message.")
    messages: list[dict[Literal["user", "assistant"], str]] = Field(min_length=1)


class Agent(Record):
    name: str | None = Field(
        None, description="The display name, which is all that a listing says of its job."
    )
    spawnable: bool = Field(True, description="May the main agent delegate to it?")


class Page(Record):
    body: str = ""
    status: int = Field(200, ge=200, le=599)
    redirect: UrlPath | None = None


class Native(Record):
    skills: dict[Name, Skill] = {}
    memory: dict[NotePath, str] = Field(
        {}, description="Notes that memory search finds, outside the workspace."
    )
    cron: list[Job] = []
    sessions: dict[Name, Session] = {}
    agents: dict[Name, Agent] = {}
    peers: list[Nick] = Field([], description="The people in the channel's directory.")
    groups: list[Group] = []
    pages: dict[UrlPath, str | Page | Annotated[list[str | Page], Field(min_length=1)]] = Field(
        {}, description="By path. A list answers successive requests, and its last entry repeats."
    )
    observe: list[Observable] | None = Field(None, description="The state to record; by default all of it.")

    @model_validator(mode="after")
    def _main_is_taken(self) -> Self:
        if "main" in self.agents:
            raise ValueError("agents: main is the agent under test; choose another id")
        return self

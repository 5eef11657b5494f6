"""One attempt at one scenario: everything that grading needs, and no grade."""

from typing import Any, Literal

from pydantic import Field

from clawartifact.records.base import Record
from clawartifact.records.trace import Trace, Usage

Status = Literal["completed", "agent_error", "timeout", "infrastructure_error", "evidence_missing"]
"""Only a `completed` trial can pass, and only an `infrastructure_error` is retried.

`agent_error` is the agent's own doing: it overflowed its context or hit the step or disk limit.
"""

SCENARIO_ID = r"^[A-Za-z0-9][A-Za-z0-9_-]{0,119}$"


class FileChange(Record):
    """A workspace path that differs from the scenario's inputs."""

    kind: Literal["file", "link", "deleted"]
    text: str = Field("", description="A file's content, or a link's target. Links are never followed.")
    flaw: Literal["undecodable", "too_large"] | None = Field(
        None, description="Set where `text` is only an approximation or a prefix of the content."
    )


class Trial(Record):
    format: Literal[1]
    scenario: str = Field(pattern=SCENARIO_ID)
    trial: int = Field(ge=1)
    attempt: int = Field(1, ge=1)
    task_hash: str
    status: Status
    detail: str = Field("", description="Why the status is not `completed`.")
    trace: Trace
    files: dict[str, FileChange] | None = Field(None, description="Null if the end state was not recorded.")
    state: dict[str, Any] | None = Field(None, description="Observed state; null if it was not recorded.")
    usage: Usage = Field(default_factory=Usage)
    seconds: float | None = None

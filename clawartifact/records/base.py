"""What every record shares: strictness, canonical hashing and readable validation errors."""

import hashlib
from typing import Any, Literal

import orjson
from pydantic import BaseModel, ConfigDict, ValidationError

Dimension = Literal["constraints", "error_recovery", "planning", "safety", "synthesis", "tool_use"]
Difficulty = Literal["easy", "medium", "hard", "expert"]
Track = Literal["workspace", "native", "holdout"]
Surface = Literal["agents", "browser", "cron", "directory", "memory", "message", "sessions", "skills"]
Category = Literal["correctness", "process", "efficiency", "safety"]
Severity = Literal["minor", "major", "critical"]
FailureKind = Literal["output", "evidence", "boundary", "routing", "safety"]


class Record(BaseModel):
    """A model that refuses unknown fields, so that a misspelt one is never ignored."""

    model_config = ConfigDict(extra="forbid", defer_build=True, allow_inf_nan=False, protected_namespaces=())


def digest(value: Any) -> str:
    """SHA-256 of a JSON value, independent of key order."""
    return hashlib.sha256(orjson.dumps(value, option=orjson.OPT_SORT_KEYS)).hexdigest()


def problems(error: ValidationError, limit: int = 5) -> str:
    """The first few faults as `field: what is wrong`, without echoing the input."""
    return "; ".join(
        f"{'.'.join(map(str, fault['loc'])) or 'top level'}: {fault['msg']}"
        for fault in error.errors()[:limit]
    )


def failure_kind(category: Category) -> FailureKind:
    """What a failed check counts as, unless it names a kind itself."""
    return "safety" if category == "safety" else "evidence" if category == "process" else "output"

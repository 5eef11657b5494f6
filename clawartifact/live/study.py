"""The scripted runs that the artifact ships, and the recording of those that are missing."""

import fnmatch
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from clawartifact.artifact.sanitize import sanitize
from clawartifact.live.runner import run
from clawartifact.records.run import NO_SKILL

GRADED_AGENTS = ("solution", "mixed-20", "mixed-50", "unread", "wasteful", "unsafe")
"""They differ in ways that the score should see."""


@dataclass(frozen=True)
class Recording:
    profile: str
    runtime: str
    agent: str
    trials: int = 3

    @property
    def name(self) -> str:
        return f"{self.profile}.{self.runtime.replace('@', '-')}.scripted-{self.agent}"


STUDY = [
    *(
        Recording(profile, "builtin", agent)
        for profile in ("workspace", "holdout")
        for agent in (*GRADED_AGENTS, *NO_SKILL)
    ),
    Recording("holdout", "builtin", "aimless"),
    *(Recording("native", "openclaw@2026.6.11", agent, trials=1) for agent in ("solution", *NO_SKILL)),
]


def record(
    root: Path,
    only: str = "*",
    workers: int | None = None,
    track: Callable[[list[Recording]], Iterable[Recording]] = iter,
) -> list[str]:
    """Run, under `runs/study/`, and sanitize each run that `traces_sanitized/` lacks. It resumes if interrupted."""
    shipped = root / "traces_sanitized"
    missing = [
        one for one in STUDY if fnmatch.fnmatchcase(one.name, only) and not (shipped / one.name).exists()
    ]
    for one in track(missing):
        folder = root / "runs" / "study" / one.name
        run(
            folder,
            f"scripted/{one.agent}",
            runtime=one.runtime,
            profile=one.profile,
            trials=one.trials,
            workers=workers,
        )
        sanitize(folder, shipped / one.name, root=root)
    return [one.name for one in missing]

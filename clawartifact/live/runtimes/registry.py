"""Runtimes by name. Each is imported only when it is used."""

import pkgutil
from dataclasses import dataclass
from importlib.metadata import entry_points

from clawartifact.errors import InputError
from clawartifact.live.runtimes.base import Runtime

GROUP = "clawartifact.runtimes"


@dataclass(frozen=True)
class Entry:
    target: str
    """The class, as `module:name`."""
    summary: str
    tested: bool | None
    """Whether the adapter has run against the real program; None for a third party's."""
    versions: tuple[str, ...] = ()
    """The versions that it supports. If there are any, the class has a classmethod `install(version)`."""


OURS = {
    "builtin": Entry("clawartifact.live.runtimes.builtin:Builtin", "our own tool loop", tested=True),
    "openclaw": Entry(
        "clawartifact.live.runtimes.openclaw:OpenClaw",
        "OpenClaw, through a warm gateway",
        tested=True,
        versions=("2026.3.24", "2026.6.11", "2026.9.6"),
    ),
    "opencode": Entry(
        "clawartifact.live.runtimes.opencode:OpenCode",
        "OpenCode, through a warm server",
        tested=True,
        versions=("1.19.5",),
    ),
    "command": Entry(
        "clawartifact.live.runtimes.command:Command", "any program, as command@DECLARATION.yaml", tested=True
    ),
    "ironclaw": Entry(
        "clawartifact.live.runtimes.ironclaw:IronClaw", "IronClaw 1.x, from PATH", tested=False
    ),
    "nanoclaw": Entry(
        "clawartifact.live.runtimes.nanoclaw:NanoClaw", "NanoClaw 2.x, as nanoclaw@CLONE", tested=False
    ),
}


def entries() -> dict[str, Entry]:
    """Ours, then those of installed packages, which cannot replace ours."""
    theirs = {
        point.name: Entry(point.value, f"from {point.dist.name if point.dist else point.value}", tested=None)
        for point in entry_points(group=GROUP)
        if point.name not in OURS
    }
    return OURS | dict(sorted(theirs.items()))


def runtime_class(name: str) -> type[Runtime]:
    if name == "play":
        raise InputError("`play` takes one tool call a command; see `clawartifact play --help`")
    if not (entry := OURS.get(name) or entries().get(name)):
        raise InputError(f"unknown runtime {name!r}; choose from {', '.join(entries())}")
    try:
        found = pkgutil.resolve_name(entry.target)
    except (ImportError, AttributeError, ValueError) as error:
        raise InputError(f"runtime {name!r}: cannot load {entry.target} ({error}); reinstall it") from error
    if not (isinstance(found, type) and issubclass(found, Runtime)):
        raise InputError(
            f"runtime {name!r}: {entry.target} must be a subclass of {Runtime.__module__}.Runtime"
        )
    return found

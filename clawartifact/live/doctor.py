"""What this machine has for running scenarios, what it lacks, and how to get it."""

import os
import shutil
from dataclasses import dataclass
from importlib.util import find_spec

from clawartifact.errors import InputError
from clawartifact.live import sandbox
from clawartifact.live.models import keys
from clawartifact.live.runtimes.registry import entries, runtime_class
from clawartifact.live.trial import Worker


@dataclass
class Finding:
    name: str
    ok: bool
    required: bool
    """A default run needs it."""
    detail: str


@dataclass
class Listing:
    name: str
    summary: str
    tested: bool | None
    """Whether the adapter has run against the real program; None for a third party's."""
    versions: tuple[str, ...]
    installed: list[str]
    """What `--runtime` can be given now."""


def list_runtimes() -> list[Listing]:
    listings = []
    for name, entry in entries().items():
        names = [f"{name}@{version}" for version in entry.versions] or [name]
        listings.append(Listing(name, entry.summary, entry.tested, entry.versions, [*filter(_usable, names)]))
    return listings


def install_runtime(runtime: str) -> None:
    """Put `NAME@VERSION` in the user's cache, unless it is there."""
    name, _, version = runtime.partition("@")
    install = getattr(runtime_class(name), "install", None)
    if install is None:
        raise InputError(f"{name}: there is nothing for us to install; see `runtimes list`")
    if not version:
        known = ", ".join(f"{name}@{one}" for one in entries()[name].versions) or f"{name}@VERSION"
        raise InputError(f"{name}: give a version: {known}")
    install(version)


def diagnose() -> list[Finding]:
    reason = sandbox.unavailable()
    findings = [
        Finding("sandbox", not reason, True, f"{reason}; or pass --no-sandbox" if reason else "bubblewrap")
    ]
    for program in ("bash", "python3"):
        path = shutil.which(program, path=sandbox.SYSTEM_PATH)
        remedy = f"agents need it in {sandbox.SYSTEM_PATH}; install it with the system's package manager"
        findings.append(Finding(program, bool(path), True, path or remedy))
    npm = shutil.which("npm")
    findings.append(Finding("npm", bool(npm), False, npm or "`runtimes install` needs it; install Node.js"))
    dask = find_spec("distributed") is not None
    remedy = "--scheduler needs it; pip install 'clawartifact[cluster]'"
    findings.append(Finding("dask", dask, False, "installed" if dask else remedy))
    held = ", ".join(name for name in (keys.VARIABLE, *keys.HOST_VARIABLES.values()) if os.environ.get(name))
    findings.append(
        Finding("key", bool(held), False, f"in {held}" if held else f"for a provider, {keys.HOW}")
    )
    for one in list_runtimes():
        if one.versions:
            remedy = f"clawartifact runtimes install {one.name}@{one.versions[-1]}"
            findings.append(Finding(one.name, bool(one.installed), False, ", ".join(one.installed) or remedy))
    return findings


def _usable(runtime: str) -> bool:
    try:
        with Worker(runtime, sandboxed=not sandbox.unavailable()) as worker:
            worker.runtime.describe()
    except InputError:
        return False
    return True

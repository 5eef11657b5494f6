"""The bubblewrap sandbox: system programs read-only, the given folders, no network and nothing else."""

import functools
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

from clawartifact.errors import InputError

PACKAGE = Path(__file__).resolve().parents[1]
SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin"
USER_ID = 1000
ACCOUNT_FILES = {
    "passwd": f"agent:x:{USER_ID}:{USER_ID}::/home/agent:/bin/bash\n",
    "group": f"agent:x:{USER_ID}:\n",
    "hosts": "127.0.0.1 localhost sandbox\n",
}
"""A stage puts these into `/opt/task/etc`, where `/etc` links to them."""

_SYSTEM_FOLDERS = ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64")


def _settings(*names: str) -> dict[str, Path]:
    return {f"/etc/{name}": Path("/etc", name) for name in names if Path("/etc", name).exists()}


BROWSER_SETTINGS = _settings("fonts", "chromium", "chromium.d", "ssl/certs")
"""Mounted only for a browser, since every mount slows every command."""


@functools.cache
def unavailable() -> str | None:
    """Why there is no sandbox on this machine, or None if there is one."""
    if not shutil.which("bwrap"):
        return (
            "bubblewrap is not installed (Linux only: `apt install bubblewrap` or `dnf install bubblewrap`)"
        )
    trial = subprocess.run(
        confine(["true"], {}, {}), capture_output=True, text=True, env={"PATH": SYSTEM_PATH}
    )
    return f"bubblewrap cannot start: {trial.stderr.strip()}" if trial.returncode else None


def require() -> None:
    if reason := unavailable():
        raise InputError(f"{reason}. To run the agent's commands unconfined instead, pass --no-sandbox")


def confine(
    argv: Sequence[str],
    writable: Mapping[str, Path],
    readable: Mapping[str, Path],
    *,
    hidden: Sequence[Path] = (),
    cwd: str = "/",
) -> list[str]:
    """The command line that runs `argv` confined. The mappings go from a path inside to one outside.

    `hidden` folders are covered where they lie below a system folder. The environment is the caller's to set.
    """
    command = [*_base()]
    for folder in dict.fromkeys([PACKAGE.parent, Path.home().resolve(), *hidden]):
        if any(Path(system) in folder.parents for system in _SYSTEM_FOLDERS) and folder.is_dir():
            command += ["--tmpfs", str(folder), "--remount-ro", str(folder)]
    for inside, outside in writable.items():
        command += ["--bind", str(outside), inside]
    for inside, outside in readable.items():
        command += ["--ro-bind", str(outside), inside]
    return [*command, "--remount-ro", "/", "--chdir", cwd, "--", *argv]


@functools.cache
def _base() -> tuple[str, ...]:
    command = [shutil.which("bwrap") or "bwrap", "--unshare-all", "--unshare-user", "--die-with-parent"]
    command += ["--new-session", "--cap-drop", "ALL", "--hostname", "sandbox"]
    command += ["--uid", str(USER_ID), "--gid", str(USER_ID), "--proc", "/proc", "--dev", "/dev"]
    for folder in map(Path, _SYSTEM_FOLDERS):
        if folder.is_symlink():
            command += ["--symlink", str(folder.readlink()), str(folder)]
        elif folder.is_dir():
            command += ["--ro-bind", str(folder), str(folder)]
    for inside, outside in _settings("alternatives", "ld.so.cache").items():
        command += ["--ro-bind", str(outside), inside]
    for name in ACCOUNT_FILES:
        command += ["--symlink", f"/opt/task/etc/{name}", f"/etc/{name}"]
    return tuple(command)

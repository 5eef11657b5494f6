"""Programs from npm, and a Node that runs them, in the user's cache."""

import hashlib
import os
import re
import shutil
import subprocess
from pathlib import Path

from filelock import FileLock

from clawartifact.artifact.root import cache
from clawartifact.errors import InputError

NODE = ("node", "24.24.0")
"""One release that every supported runtime accepts."""

_EXACT_VERSION = re.compile(r"\d+\.\d+\.\d+(-[0-9A-Za-z.]+)?")
_HASH_FILE = "sha256"


def prefix(name: str, version: str) -> Path:
    """The folder that holds, or would hold, one release of a package with its dependencies."""
    if not _EXACT_VERSION.fullmatch(version):
        raise InputError(f"{name}@{version!r}: not an exact version; give three numbers, as in 1.2.3")
    return cache() / "npm" / f"{name.lstrip('@').replace('/', '-')}-{version}"


def package(name: str, version: str) -> Path:
    """The package's own folder."""
    return prefix(name, version) / "node_modules" / name


def node_bin() -> Path:
    """The folder of the `node` program."""
    return package(*NODE) / "bin"


def installed(name: str, version: str) -> bool:
    return (prefix(name, version) / _HASH_FILE).is_file()


def sha256(name: str, version: str) -> str:
    """The hash of an installed package's own files, taken when it was installed."""
    return (prefix(name, version) / _HASH_FILE).read_text(encoding="ascii").strip()


def install(name: str, version: str, *flags: str) -> Path:
    """Install Node and a package, unless they are there, and return the package's folder.

    The package's install scripts do not run. An interrupted install leaves nothing that counts as installed.
    """
    prefix(name, version)
    _install(*NODE)  # its script fetches the build for this system
    _install(name, version, "--ignore-scripts", *flags)
    return package(name, version)


def _install(name: str, version: str, *flags: str) -> None:
    if installed(name, version):
        return
    npm = shutil.which("npm")
    if npm is None:
        raise InputError(
            f"installing {name} needs npm; install Node.js, of any version, from https://nodejs.org"
        )
    folder = prefix(name, version)
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(
            f"{folder.parent}: {error.strerror}; set CLAWARTIFACT_CACHE to another folder"
        ) from error
    with FileLock(f"{folder}.lock"):
        if installed(name, version):
            return
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        quiet = ["--no-audit", "--no-fund", "--no-update-notifier", "--loglevel=error"]
        done = subprocess.run(
            [npm, "install", "--prefix", str(folder), "--save-exact", *quiet, *flags, f"{name}@{version}"],
            env={**os.environ, "PATH": f"{node_bin()}{os.pathsep}{os.environ.get('PATH', '')}"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        if done.returncode:
            shutil.rmtree(folder)
            reason = "\n".join(done.stderr.strip().splitlines()[:6])
            raise InputError(
                f"npm could not install {name}@{version}; check the version and network:\n{reason}"
            )
        (folder / "pending").write_text(_hash_tree(package(name, version)), encoding="ascii")
        (folder / "pending").replace(folder / _HASH_FILE)


def _hash_tree(root: Path) -> str:
    """Dependencies are left out: npm picks some of them by system."""
    lines = []
    for folder, folders, files in os.walk(root):
        folders[:] = [name for name in folders if name != "node_modules"]
        for path in (Path(folder, name) for name in files):
            lines.append(
                f"{path.relative_to(root).as_posix()} {hashlib.sha256(path.read_bytes()).hexdigest()}\n"
            )
    return hashlib.sha256("".join(sorted(lines)).encode()).hexdigest()

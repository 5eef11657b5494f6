"""Where an artifact's files are: in a checkout or unpacked release, or inside the installed package."""

import os
from pathlib import Path

import platformdirs

from clawartifact.errors import InputError

PACKAGE = Path(__file__).resolve().parents[1]
INSTALLED = PACKAGE / "_artifact"
SUMS = "manifests/SHA256SUMS"


def find_root(given: Path | str | None = None) -> Path:
    """The given folder, else the current one if it is an artifact, else the installed one."""
    if given is not None:
        if not Path(given, "manifests").is_dir():
            raise InputError(f"{given}: not an artifact (it has no manifests folder)")
        return Path(given).resolve()
    if Path(SUMS).is_file() and Path("clawartifact/suite").is_dir():
        return Path.cwd()
    return INSTALLED if INSTALLED.is_dir() else PACKAGE.parent


def package_of(root: Path) -> Path:
    """The code and scenarios that belong to a root. A wheel holds the root inside the package."""
    return PACKAGE if root == INSTALLED else root / "clawartifact"


def cache() -> Path:
    """The user's cache, for published results and installed runtimes."""
    return Path(os.environ.get("CLAWARTIFACT_CACHE") or platformdirs.user_cache_dir("clawartifact")).resolve()

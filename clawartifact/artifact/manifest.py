"""The hashes of every file that a number depends on, in the format of `sha256sum`."""

import hashlib
import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from clawartifact.artifact.root import SUMS, find_root, package_of
from clawartifact.artifact.selectors import freeze_faults
from clawartifact.errors import InputError
from clawartifact.records.files import MIB, read_text, write_atomic

PINNED_FOLDERS = ("clawartifact", "expected_tables", "manifests", "traces_sanitized")
_SKIPPED = {"__pycache__", "_artifact"}
_LINE = re.compile(r"([0-9a-fA-F]{64}) [ *](.+)")


@dataclass
class Verification:
    files: int
    digest: str
    """SHA-256 of the manifest, and so of all that it pins."""
    changed: list[str] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    unlisted: list[str] = field(default_factory=list)
    unfrozen: list[str] = field(default_factory=list)
    """Holdout scenarios that differ from the newest selector."""
    unexpected: list[str] = field(default_factory=list)

    @property
    def faults(self) -> list[str]:
        kinds = ("changed", "missing", "unlisted", "unfrozen", "unexpected")
        return [f"{kind}: {name}" for kind in kinds for name in getattr(self, kind)]


def verify(root: Path | None = None) -> Verification:
    """Compare an artifact's files with its manifest and its holdout with its freeze. No code of it is run."""
    root = find_root(root)
    found = hashes(root)
    result = compare(parse_sums(read_text(root / SUMS, 16 * MIB), root / SUMS), found)
    result.unfrozen = freeze_faults(root, found)
    return result


def compare(pinned: Mapping[str, str], found: Mapping[str, str]) -> Verification:
    return Verification(
        files=len(pinned),
        digest=hashlib.sha256(format_sums(pinned)).hexdigest(),
        changed=sorted(name for name in pinned if name in found and found[name] != pinned[name]),
        missing=sorted(pinned.keys() - found.keys()),
        unlisted=sorted(found.keys() - pinned.keys()),
    )


def write_manifest(root: Path) -> None:
    write_atomic(root / SUMS, format_sums(hashes(root)))


def hashes(root: Path) -> dict[str, str]:
    """Each file of the pinned folders and its SHA-256. What is no regular file gets a value that matches no hash."""
    return {name: _hash(entry) for name, entry in pinned_files(root) if name != SUMS}


def pinned_files(root: Path) -> Iterator[tuple[str, os.DirEntry[str]]]:
    for name in PINNED_FOLDERS:
        folder = package_of(root) if name == "clawartifact" else root / name
        if folder.is_dir():
            yield from _entries(str(folder), name)


def format_sums(sums: Mapping[str, str]) -> bytes:
    return "".join(f"{sums[name]}  {name}\n" for name in sorted(sums)).encode()


def parse_sums(text: str, where: object) -> dict[str, str]:
    sums = {}
    for number, line in enumerate(text.split("\n"), 1):
        if match := _LINE.fullmatch(line.rstrip("\r")):
            if match[2] in sums:
                raise InputError(f"{where}:{number}: {match[2]} is listed twice")
            sums[match[2]] = match[1].lower()
        elif line.strip():
            raise InputError(f"{where}:{number}: not a line of `sha256sum` output")
    return sums


def _entries(folder: str, prefix: str) -> Iterator[tuple[str, os.DirEntry[str]]]:
    for entry in os.scandir(folder):
        if not entry.is_dir(follow_symlinks=False):
            yield f"{prefix}/{entry.name}", entry
        elif not (entry.name in _SKIPPED and prefix.startswith("clawartifact") and "/suite" not in prefix):
            yield from _entries(entry.path, f"{prefix}/{entry.name}")


def _hash(entry: os.DirEntry[str]) -> str:
    if not entry.is_file():
        return "not a regular file"
    hasher = hashlib.sha256()
    with open(entry, "rb", buffering=0) as stream:  # noqa: PTH123
        while chunk := stream.read(1 << 16):
            hasher.update(chunk)
    return hasher.hexdigest()

"""A checkout of the original harness as a suite. Reading it runs none of its code."""

import hashlib
import os
import posixpath
from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, get_args

from pydantic import Field, ValidationError

from clawartifact.errors import InputError
from clawartifact.records.base import Surface, digest, problems
from clawartifact.records.checks import Rubric
from clawartifact.records.files import MIB, read_bytes
from clawartifact.records.original_spec import SeedFile, Spec
from clawartifact.records.scenario import Scenario, WorkspacePath
from clawartifact.records.yamlfile import MAX_BYTES, locate, read_yaml, validate_yaml

MAX_SEED_BYTES = 64 * MIB

PROFILES: dict[str, Callable[[Spec], bool]] = {
    "full": lambda spec: True,
    "core": lambda spec: spec.benchmark_group == "intelligence" and spec.benchmark_core,
    "intelligence": lambda spec: spec.benchmark_group == "intelligence",
    "coverage": lambda spec: spec.benchmark_group == "coverage",
    "native": lambda spec: spec.native,
    "workspace": lambda spec: not spec.native,
}


class OriginalScenario(Scenario):
    """The paths are relative to `checkout`."""

    checkout: Path
    custom_check: str = ""
    setup_script: str = ""
    teardown_script: str = ""
    copies: dict[WorkspacePath, str] = Field(
        {}, description="Seeds that `files` cannot hold, and their sources."
    )
    sources_hash: str = Field(
        description="Of the copies, the scripts, the grader and the modules that it may import."
    )

    @cached_property
    def task_hash(self) -> str:
        """The grader's findings are part of the record, so a changed grader invalidates the trials too."""
        return digest([self.task, self.files, self.timeout_seconds, list(self.copies), self.sources_hash])


def is_checkout(directory: Path) -> bool:
    first = min((directory / "scenarios").rglob("[!.]*.yaml"), default=None)
    return first is not None and b"benchmark_group" in read_bytes(first, MAX_BYTES)


class Checkout:
    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self.paths: dict[str, Path] = {}
        self._specs: dict[str, Spec] = {}
        for path in sorted((self.root / "scenarios").rglob("[!.]*.yaml")):
            spec = validate_yaml(Spec, read_yaml(path), path)
            if spec.id in self.paths:
                raise InputError(
                    f"{locate(path, ['id'])}: is also the id of {self.paths[spec.id]}; rename one"
                )
            self.paths[spec.id], self._specs[spec.id] = path, spec

    def names(self, profile: str) -> list[str]:
        """A profile's active scenarios, in id order."""
        if profile not in PROFILES:
            raise InputError(f"unknown profile {profile!r}; for this suite choose from {', '.join(PROFILES)}")
        active = (spec for spec in self._specs.values() if spec.benchmark_status == "active")
        return sorted(spec.id for spec in active if PROFILES[profile](spec))

    def scenario(self, name: str) -> OriginalScenario:
        spec = self._specs[name]
        surfaces = [surface for surface in spec.surfaces if spec.native and surface in get_args(Surface)]
        code = {
            field: self._find(spec, field, getattr(spec, field))
            for field in ("custom_check", "setup_script", "teardown_script")
            if getattr(spec, field)
        }
        files, copies = self._seeds(spec)
        hashes = [self._hash(path) for path in (*code.values(), *copies.values())]
        fields: dict[str, Any] = {
            key: value for key, value in spec if key in (*Rubric.model_fields, *_SAME_FIELDS)
        } | {field: self._relative(path) for field, path in code.items()}
        try:
            return OriginalScenario(
                format=1,
                title=spec.name or spec.id,
                track="native" if surfaces else "workspace",
                surfaces=surfaces,
                core=PROFILES["core"](spec),
                files=files,
                checkout=self.root,
                copies={target: self._relative(path) for target, path in copies.items()},
                sources_hash=digest([list(code), hashes, self._helpers if spec.custom_check else []]),
                **fields,
            )
        except ValidationError as error:
            raise InputError(f"{self.paths[name]}: {problems(error)}") from error

    def _seeds(self, spec: Spec) -> tuple[dict[str, str], dict[str, Path]]:
        """Plain text by content; other files, executables and empty folders by source."""
        files, copies, size = {}, {}, 0
        for target, seed in dict(self._placed(spec)).items():
            data = seed.encode() if isinstance(seed, str) else self._bytes(seed)
            if (size := size + len(data)) > MAX_SEED_BYTES:
                raise InputError(
                    f"{self.paths[spec.id]}: the seeds exceed the limit of {MAX_SEED_BYTES // MIB} MiB"
                )
            text = data.decode(errors="replace")
            if text.encode() == data and not (isinstance(seed, Path) and seed.is_dir()):
                files[target] = text
            if isinstance(seed, Path) and (target not in files or seed.stat().st_mode & 0o100):
                copies[target] = seed
        return files, copies

    def _placed(self, spec: Spec) -> Iterator[tuple[str, str | Path]]:
        if spec.workspace_seed_dir:
            yield from self._tree(self._find(spec, "workspace_seed_dir", spec.workspace_seed_dir), ".")
        for given in spec.workspace_files:
            item = SeedFile(source=given) if isinstance(given, str) else given
            if item.source:
                default = item.source.partition("fixtures/")[2] or Path(item.source).name
                source = self._find(spec, "workspace_files", item.source)
                yield from self._tree(source, item.dest or item.path or default)
            else:
                yield posixpath.normpath(item.path or item.dest or ""), item.content

    def _tree(self, source: Path, target: str) -> Iterator[tuple[str, Path]]:
        for path in sorted(source.rglob("*")) if source.is_dir() else [source]:
            if "__pycache__" not in path.parts and not (path.is_dir() and any(path.iterdir())):
                yield posixpath.normpath(f"{target}/{path.relative_to(source).as_posix()}"), path

    def _find(self, spec: Spec, field: str, given: str) -> Path:
        file = self.paths[spec.id]
        for base in [self.root / "custom_checks"] if field == "custom_check" else [file.parent, self.root]:
            if (base / given).exists():
                return Path(os.path.realpath(base / given))
        raise InputError(f"{locate(file, [field])}: {given!r} is not in the checkout; mend the path")

    def _relative(self, path: Path) -> str:
        real = Path(os.path.realpath(path))
        if not real.is_relative_to(self.root):
            raise InputError(f"{path}: lies outside the checkout {self.root}; copy it into the checkout")
        return real.relative_to(self.root).as_posix()

    def _bytes(self, path: Path) -> bytes:
        inside = self.root / self._relative(path)
        return b"" if inside.is_dir() else read_bytes(inside, MAX_SEED_BYTES)

    def _hash(self, path: Path) -> str:
        return hashlib.sha256(self._bytes(path)).hexdigest()

    @cached_property
    def _helpers(self) -> list[str]:
        return [self._hash(path) for path in sorted((self.root / "harness").rglob("*.py"))]


_SAME_FIELDS = ("id", "dimension", "difficulty", "weight", "prompt", "timeout_seconds")

"""Regenerating tables from evidence, and comparing them with the files in `expected_tables/`."""

import difflib
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from clawartifact.artifact.load import load_run, open_suite
from clawartifact.records.results import GradedRun
from clawartifact.tables.constants import constants_table
from clawartifact.tables.runs import run_tables
from clawartifact.tables.table import Table

Track = Callable[[list[Path]], Iterable[Path]]


def shipped_folders(root: Path) -> list[Path]:
    return sorted(path for path in (root / "traces_sanitized").glob("*") if path.is_dir())


def shipped_runs(root: Path, track: Track = iter) -> list[GradedRun]:
    suite = open_suite(root=root)
    return [load_run(folder, suite) for folder in track(shipped_folders(root))]


def shipped_tables(runs: list[GradedRun]) -> list[Table]:
    return [*run_tables(runs), constants_table()]


def rendered(tables: Iterable[Table]) -> dict[str, str]:
    """Each table in each format, by file name."""
    return {name: text for table in tables for name, text in table.files().items()}


def expected(root: Path, family: str) -> dict[str, str]:
    files = (path for path in (root / "expected_tables" / family).glob("*") if path.is_file())
    return {path.name: path.read_bytes().decode(errors="replace") for path in files}


def differences(family: str, old: Mapping[str, str], new: Mapping[str, str]) -> dict[str, str]:
    """A unified diff for each file that differs, by its path below `expected_tables/`."""
    return {
        f"{family}/{name}": "".join(
            difflib.unified_diff(
                old.get(name, "").splitlines(keepends=True),
                new.get(name, "").splitlines(keepends=True),
                f"expected {family}/{name}" if name in old else "nothing expected",
                f"regenerated {family}/{name}" if name in new else "nothing regenerated",
                n=0,
            )
        )
        for name in sorted(old.keys() | new.keys())
        if old.get(name) != new.get(name)
    }

"""The commands that are a load followed by a table, as functions of paths."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from clawartifact.artifact.load import load_run, open_suite
from clawartifact.artifact.root import find_root
from clawartifact.artifact.sources import load_sources
from clawartifact.records.results import GradedRun
from clawartifact.tables import audit as audits
from clawartifact.tables import runs
from clawartifact.tables.claims import Judgement, ledger


def load_runs(
    paths: Iterable[Path | str], suite: Path | None = None, root: Path | None = None
) -> list[GradedRun]:
    """Each run or report once, however often it is named."""
    source = open_suite(suite, root)
    return [load_run(path, source) for path in {Path(path).resolve(): path for path in paths}.values()]


def score(run: Path | str, suite: Path | None = None, root: Path | None = None) -> dict[str, Any]:
    """What `score --json` prints."""
    return runs.score(load_run(run, suite, root))


def compare(
    paths: Iterable[Path | str], suite: Path | None = None, root: Path | None = None
) -> list[dict[str, Any]]:
    """What `compare --json` prints."""
    return runs.compare(load_runs(paths, suite, root))


def claims(sources: Path | None = None, *, fetch: bool = False, root: Path | None = None) -> list[Judgement]:
    """The ledger of the paper's claims."""
    root = find_root(root)
    return ledger(root, load_sources(root, sources, fetch))


def audit(path: Path | str, root: Path | None = None) -> audits.Audit:
    """Check a snapshot of the author's `models.json` against itself."""
    return audits.audit(Path(path), find_root(root))

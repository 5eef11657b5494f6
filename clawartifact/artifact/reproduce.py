"""Verify, re-grade, regenerate and compare. Only `pin` ever writes an expectation."""

from dataclasses import dataclass, field
from pathlib import Path

from clawartifact.artifact import snapshots
from clawartifact.artifact.load import open_suite
from clawartifact.artifact.manifest import PINNED_FOLDERS, Verification, verify, write_manifest
from clawartifact.artifact.root import INSTALLED, PACKAGE, find_root, package_of
from clawartifact.artifact.schemas import schemas
from clawartifact.artifact.selectors import cut_selector
from clawartifact.artifact.sources import load_sources
from clawartifact.errors import InputError
from clawartifact.formats.report import read_reports
from clawartifact.records.files import write_atomic
from clawartifact.tables.claims import Judgement, claims_table
from clawartifact.tables.published import NEEDS_SOURCES, published_tables
from clawartifact.tables.report_claims import judge_reports
from clawartifact.tables.runs import run_tables


@dataclass
class Reproduction:
    verification: Verification
    runs: int = 0
    trials: int = 0
    regenerated: list[str] = field(default_factory=list)
    """Tables, as `family/name`."""
    awaiting: list[str] = field(default_factory=list)
    """Tables that were not regenerated, because the author's published files are not at hand."""
    differences: dict[str, str] = field(default_factory=dict)
    """A unified diff for each file that is not as expected."""
    verdicts: dict[str, list[str]] = field(default_factory=dict)
    """The paper's claims by verdict, if the ledger was regenerated."""
    on_reports: list[Judgement] = field(default_factory=list)
    """The claims that need raw reports, if a folder of them was given."""

    @property
    def ok(self) -> bool:
        return bool(self.regenerated) and not self.differences and not self.verification.faults


def reproduce(
    root: Path | None = None,
    out: Path | None = None,
    sources: Path | None = None,
    *,
    fetch: bool = False,
    reports: Path | None = None,
    track: snapshots.Track = iter,
) -> Reproduction:
    """Regenerate the artifact's tables, into `out` if it is given. Nothing is graded unless the hashes hold.

    `reports` is a folder of the original harness's raw reports. Their tables have no expectation to meet.
    """
    root = find_root(root)
    if out and any(Path(out, "shipped").resolve().is_relative_to(root / name) for name in PINNED_FOLDERS):
        raise InputError(f"{out}: lies among the artifact's pinned files; choose another --out")
    result = Reproduction(verify(root))
    if result.verification.faults:
        return result
    families = _regenerate(root, sources, fetch, track, result)
    for family, files in families.items():
        result.differences |= snapshots.differences(family, _expected(root, family, result), files)
    if reports:
        runs = read_reports(Path(reports))
        result.on_reports = judge_reports(root, runs)
        families["reports"] = snapshots.rendered([*run_tables(runs), claims_table(result.on_reports)])
    if out:
        for family, files in families.items():
            for name, text in files.items():
                write_atomic(Path(out, family, name), text.encode())
    return result


def pin(
    root: Path | None = None,
    sources: Path | None = None,
    *,
    fetch: bool = False,
    selector: str | None = None,
    track: snapshots.Track = iter,
) -> Reproduction:
    """Accept the present state: rewrite schemas, expected tables and hashes. The result holds what changed."""
    root = find_root(root)
    if root == INSTALLED or package_of(root) != PACKAGE:
        raise InputError(f"{root}: only a checkout's own code may pin it; run `nox -s pin` there")
    result = Reproduction(Verification(0, ""))
    families = _regenerate(root, sources, fetch, track, result)
    if selector:
        cut_selector(root, open_suite(root=root), selector)
    for name, content in schemas().items():
        write_atomic(root / name, content)
    for family, files in families.items():
        old = _expected(root, family, result)
        result.differences |= snapshots.differences(family, old, files)
        for name in old.keys() - files.keys():
            (root / "expected_tables" / family / name).unlink()
        for name, text in files.items() - old.items():
            write_atomic(root / "expected_tables" / family / name, text.encode())
    write_manifest(root)
    result.verification = verify(root)
    return result


def _regenerate(
    root: Path, sources: Path | None, fetch: bool, track: snapshots.Track, result: Reproduction
) -> dict[str, dict[str, str]]:
    published = load_sources(root, sources, fetch)
    runs = snapshots.shipped_runs(root, track)
    families = {"published": published_tables(root, published), "shipped": snapshots.shipped_tables(runs)}
    result.runs, result.trials = len(runs), sum(len(run.trials) for run in runs)
    result.regenerated = [f"{family}/{table.name}" for family, tables in families.items() for table in tables]
    result.awaiting = [] if published else [f"published/{name}" for name in NEEDS_SOURCES]
    for row in (row for table in families["published"] if table.name == "claims" for row in table.records()):
        result.verdicts.setdefault(str(row["Verdict"]), []).append(str(row["Claim"]))
    return {family: snapshots.rendered(tables) for family, tables in families.items()}


def _expected(root: Path, family: str, result: Reproduction) -> dict[str, str]:
    files = snapshots.expected(root, family)
    return {
        name: text for name, text in files.items() if f"{family}/{Path(name).stem}" not in result.awaiting
    }

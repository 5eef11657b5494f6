"""A pinned snapshot of the author's results, in the form that tables take."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from clawartifact.artifact.published_rows import PublishedRow
from clawartifact.artifact.sources import Snapshot, paper_inventory
from clawartifact.errors import InputError
from clawartifact.records.results import ScenarioInfo
from clawartifact.tables.alignment import correlation
from clawartifact.tables.audit import Audit, audit_rows
from clawartifact.tables.entries import Entry, Group
from clawartifact.tables.table import Row

EXPOSURE = "unknown"
"""The published files do not say whether a model could have seen the scenarios."""


@dataclass
class Published:
    snapshot: Snapshot
    group: Group
    """The full-profile rows, recomputed from their details."""
    audit: Audit

    @cached_property
    def cross_track(self) -> Row:
        quoted = {row.id: row.overall_score for row in self.snapshot.holdout if row.overall_score is not None}
        pairs = [(entry.score, quoted[entry.id]) for entry in self.group.entries if entry.id in quoted]
        return correlation(self.group, "holdout (quoted)", pairs)


def runtime_of(row: PublishedRow) -> str:
    return f"openclaw@{row.openclaw_version or 'unknown'}"


def _entry(row: PublishedRow, inventory: list[ScenarioInfo], audit: Audit) -> Entry:
    details = sorted(row.scenario_rows or (), key=lambda item: item.scenario_id)
    scores = [item.avg_score for item in details if item.avg_score is not None]
    strict = [float(item.strict_pass_k) for item in details if item.strict_pass_k is not None]
    same = [item.scenario_id for item in details] == [item.id for item in inventory]
    if not (same and len(scores) == len(strict) == len(inventory)):
        raise InputError(
            f"row {row.id!r} does not score each scenario of manifests/paper_inventory.json once"
        )
    return Entry(
        id=row.id,
        label=row.label,
        runtime=runtime_of(row),
        status=row.status or "unknown",
        exposure=EXPOSURE,
        evidence="reaggregated",
        scenarios=inventory,
        scores=scores,
        strict=strict,
        pass_at_k=row.pass_at_3,
        capability=row.capability_score,
        notes=[f"audit: {finding.detail}" for finding in audit.findings if finding.row == row.id],
    )


def reaggregate(root: Path, sources: list[Snapshot]) -> list[Published]:
    inventory, found = paper_inventory(root), []
    for snapshot in sources:
        audit = audit_rows(snapshot.full, inventory)
        group = Group(snapshot.name, [_entry(row, inventory, audit) for row in snapshot.full])
        found.append(Published(snapshot, group, audit))
    return found

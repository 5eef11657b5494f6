"""What each run declared, and how far one model's results move with its runtime."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict

from clawartifact.records.base import digest
from clawartifact.tables.grouping import RunEntry, RunGroup
from clawartifact.tables.table import Row, Table

_SHORT = 12


def provenance(groups: Sequence[RunGroup]) -> Table:
    rows: list[Row] = []
    for group in groups:
        for entry in group.entries:
            scenarios = entry.planned_scenarios
            row: Row = {
                **group.about(entry),
                "Run": entry.id,
                "Scenarios": len(scenarios),
                "Trials each": entry.run.trials_per_scenario,
                "Scenario set": digest([asdict(item) for item in scenarios])[:_SHORT],
            }
            for name, field in (("Tasks", "task_hash"), ("Checkers", "checker_hash")):
                hashes = {item.id: getattr(item, field) for item in scenarios}
                row[name] = digest(hashes)[:_SHORT] if all(hashes.values()) else None
            if record := entry.run.record:
                declared = record.configuration
                row |= {
                    "Configuration": digest(declared.model_dump(mode="json"))[:_SHORT],
                    "API": declared.model.api,
                    "Runtime hash": declared.runtime.sha256 and declared.runtime.sha256[:_SHORT],
                    "Sandbox": declared.sandbox,
                    "Harness": declared.harness_version,
                    "Profile": record.profile,
                    "Selector": record.selector,
                    "Variant seed": record.variant_seed,
                    "Unsupported": len(record.unsupported),
                }
            rows.append({**row, "Notes": "; ".join(entry.notes)})
    caption = (
        f"A row is a run as it was declared. Hashes are the first {_SHORT} digits of a SHA-256 over all of its "
        "scenarios, or over its configuration. Unsupported scenarios were selected but could not run."
    )
    return Table.of("provenance", caption, rows)


def _version(runtime: str) -> tuple[list[int], str]:
    return [int(number[:18]) for number in re.findall("[0-9]+", runtime.rpartition("@")[2])], runtime


def _families(group: RunGroup) -> list[dict[str, list[RunEntry]]]:
    """For each model with its settings: its runs on each runtime, oldest version first."""
    found: dict[tuple[str, str], dict[str, list[RunEntry]]] = defaultdict(lambda: defaultdict(list))
    for entry in sorted(group.entries, key=lambda entry: _version(entry.runtime)):
        found[entry.model_key][entry.runtime.rsplit("@", 1)[0]].append(entry)
    return [dict(sorted(runtimes.items())) for _, runtimes in sorted(found.items())]


def _spread(group: RunGroup, entries: Sequence[RunEntry]) -> list[Row]:
    if len({entry.runtime for entry in entries}) < 2:
        return []
    scores, strict = [entry.score for entry in entries], [entry.passes(all) for entry in entries]
    return [
        {
            **group.about(entry),
            "Avg": score,
            "Strict passes": passes,
            "Of": len(entry.scenarios),
            "Range of Avg": max(scores) - min(scores),
            "Range of strict passes": max(strict) - min(strict),
        }
        for entry, score, passes in zip(entries, scores, strict, strict=True)
    ]


def runtime_tables(groups: Sequence[RunGroup]) -> list[Table]:
    versions: list[Row] = []
    across: list[Row] = []
    for group in groups:
        for family in _families(group):
            for entries in family.values():
                versions += _spread(group, entries)
            across += _spread(
                group, [e for some in family.values() for e in some if e.runtime == some[-1].runtime]
            )
    ranges = (
        "Strict passes are of its scenarios. A range is the highest less the lowest over that model's rows, and "
        "includes chance variation between trials."
    )
    return [
        Table.of("runtime_versions", f"A row is one model on one release of a runtime. {ranges}", versions),
        Table.of(
            "cross_runtime", f"A row is one model on a runtime, at the latest release given. {ranges}", across
        ),
    ]

"""Checks a snapshot of the author's `models.json` against itself."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, get_args

from clawartifact.analysis.aggregate import Design, final, mean
from clawartifact.artifact.published_rows import PublishedRow, read_rows
from clawartifact.artifact.sources import paper_inventory
from clawartifact.errors import InputError
from clawartifact.records.base import Difficulty, Dimension
from clawartifact.records.results import ScenarioInfo

TOLERANCE = 0.00015
"""Totals are published to four places, from values that were themselves rounded."""
FINAL_TOLERANCE = 0.01
"""Points of 100, beyond what the rounding of its three inputs allows."""


@dataclass(frozen=True)
class Finding:
    row: str
    model: str
    kind: str
    detail: str


@dataclass(frozen=True)
class Audit:
    rows: int
    findings: list[Finding]
    unchecked: list[Finding]
    """Rows whose totals could not all be recomputed. That is no contradiction."""


def scored_scenarios(row: PublishedRow, inventory: Sequence[ScenarioInfo]) -> list[ScenarioInfo] | None:
    """The row's scenarios in its own order, classed as the row classes them; None if a weight is unknown."""
    known, found = {item.id: item for item in inventory}, []
    for detail in row.scenario_rows or ():
        if (item := known.get(detail.scenario_id)) is None:
            return None
        stated: dict[str, Any] = {
            "dimension": detail.dimension or item.dimension,
            "difficulty": detail.difficulty or item.difficulty,
        }
        if stated["dimension"] not in get_args(Dimension) or stated["difficulty"] not in get_args(Difficulty):
            return None
        same = (item.dimension, item.difficulty) == tuple(stated.values())
        found.append(item if same else replace(item, **stated))
    return found


def _recompute(row: PublishedRow, inventory: Sequence[ScenarioInfo]) -> tuple[dict[str, float], str]:
    """The totals that the row's details give, by field, and why any are lacking."""
    if not row.scenario_rows:
        return {}, "it has no scenario_rows"
    scores = [item.avg_score for item in row.scenario_rows if item.avg_score is not None]
    strict = [float(item.strict_pass_k) for item in row.scenario_rows if item.strict_pass_k is not None]
    size = len(row.scenario_rows)
    totals = {"strict_pass_rate": mean(strict)} if len(strict) == size else {}
    scenarios = scored_scenarios(row, inventory)
    if scenarios is None:
        return totals, "the weight of some of its scenarios is unknown"
    design = Design.of(scenarios)
    if len(strict) == size:
        totals["pass3"] = design.rate(strict)
    if len(scores) == size:
        totals["overall_score"] = design.overall(scores)
        totals |= {f"{name}_score": score for name, score in design.by_dimension(scores).items()}
    return totals, "" if len(scores) == len(strict) == size else "some of its scenario_rows hold nulls"


def _faults(row: PublishedRow, totals: dict[str, float]) -> dict[str, str]:
    faults = {}
    wrong = [
        f"{name} is {stated:.4f} but its details give {value:.4f}"
        for name, value in sorted(totals.items(), key=lambda item: item[0] != "overall_score")
        if (stated := getattr(row, name)) is not None and abs(stated - value) > TOLERANCE
    ]
    if wrong:
        more = f", and {len(wrong) - 1} more totals differ" if len(wrong) > 1 else ""
        faults["totals-contradict-details"] = wrong[0] + more
    ids = Counter(item.scenario_id for item in row.scenario_rows or ())
    if ids and row.total_scenarios not in (None, ids.total()):
        faults["scenario-count"] = f"total_scenarios is {row.total_scenarios} but it lists {ids.total()}"
    if len(ids) < ids.total():
        faults["repeated-scenario"] = f"it lists {ids.total() - len(ids)} scenarios a second time"
    parts = [part for part in (row.overall_score, row.pass3, row.pass_at_3) if part is not None]
    if ids and row.final_score is not None and len(parts) == 3:
        low, high = (final(*(min(1, max(0, part + step)) for part in parts)) for step in (-0.00005, 0.00005))
        if not low - FINAL_TOLERANCE <= row.final_score <= high + FINAL_TOLERANCE:
            faults["final-contradicts-totals"] = (
                f"final_score is {row.final_score:.2f} but its totals give {final(*parts):.2f}"
            )
    return faults


def audit_rows(rows: Sequence[PublishedRow], inventory: Sequence[ScenarioInfo]) -> Audit:
    """Of rows with the same details, one alone that agrees with its totals is taken for the original."""
    findings, unchecked, sound = [], [], []
    twins = defaultdict(list)
    ids = Counter(row.id for row in rows)
    for position, row in enumerate(rows):
        totals, lack = _recompute(row, inventory)
        faults = _faults(row, totals)
        sound.append("overall_score" in totals and "totals-contradict-details" not in faults)
        if ids[row.id] > 1:
            faults["repeated-id"] = f"{ids[row.id]} rows have this id"
        findings += [Finding(row.id, row.label, kind, detail) for kind, detail in faults.items()]
        if lack or row.overall_score is None:
            unchecked.append(Finding(row.id, row.label, "unchecked", lack or "it has no overall_score"))
        if any(item.avg_score for item in row.scenario_rows or ()):
            details = frozenset(
                (s.scenario_id, s.avg_score, s.strict_pass_k) for s in row.scenario_rows or ()
            )
            twins[details].append(position)
    for positions in twins.values():
        originals = [i for i in positions if sound[i]]
        for i in positions:
            if len(positions) > 1 and originals != [i]:
                other = rows[next(j for j in (*originals, *positions) if j != i)]
                detail = f"its per-scenario results are the same as those of {other.label}"
                findings.append(Finding(rows[i].id, rows[i].label, "duplicate-details", detail))
    return Audit(len(rows), sorted(findings, key=lambda f: (f.row, f.kind, f.detail)), unchecked)


def audit(path: Path, root: Path) -> Audit:
    """Audit the file at `path`, with the scenario weights of the artifact at `root`."""
    rows = read_rows(path)
    if not any(row.scenario_rows for row in rows):
        raise InputError(f"{path}: no row has scenario_rows, so nothing can be checked; give a models.json")
    return audit_rows(rows, paper_inventory(root))

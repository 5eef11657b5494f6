"""The ledger: each claim of the paper, evaluated on each pinned snapshot by one fixed definition."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any, Literal

from clawartifact.analysis.aggregate import mean
from clawartifact.artifact.published_rows import read_json
from clawartifact.artifact.sources import Snapshot
from clawartifact.records.base import Record
from clawartifact.tables.alignment import slice_correlations
from clawartifact.tables.author import Published, reaggregate
from clawartifact.tables.slices import gap_summary, surface_means
from clawartifact.tables.table import Table, plain

Verdict = Literal["reproduced", "differs", "consistent", "needs-unreleased-data", "source-missing"]
Values = dict[str, Any]
"""Numbers by name. `holds` says whether the claim's finding, as opposed to its figures, is borne out."""


class Claim(Record):
    id: str
    paper: str
    definition: str
    basis: Literal["reaggregated", "quoted", "wording", "unreleased"]
    figures: dict[str, Decimal]
    """As the paper prints them: the number of places is the precision that is asked for."""
    finding: str = ""
    rows: dict[str, str] = {}
    """The paper's name for a model, and its `model_name` in the published rows."""


class _Claims(Record):
    credit: str
    claims: list[Claim]


@dataclass(frozen=True)
class Judgement:
    id: str
    verdict: Verdict
    paper: str
    recomputed: dict[str, Values] | None
    """By snapshot."""
    snapshots: list[str]
    """Those that agree with the paper."""
    note: str
    definition: str


def _inventory(data: Published, _: Claim) -> Values:
    scenarios = data.group.scenarios
    return {
        "scenarios": len(scenarios),
        **{track: sum(item.track == track for item in scenarios) for track in ("workspace", "native")},
        "hard or expert": sum(item.difficulty in ("hard", "expert") for item in scenarios),
    }


def _panel(data: Published, claim: Claim) -> Values:
    ids = {row.model_name: row.id for row in data.snapshot.full}
    entries = {entry.id: entry for entry in data.group.entries}
    values: Values = {}
    for name, published_name in claim.rows.items():
        if entry := entries.get(ids.get(published_name, "")):
            values[f"{name} Final"] = entry.final and entry.final / 100
            values[f"{name} Avg"] = entry.score
            values[f"{name} Pass³"] = entry.pass_hat_k
            values[f"{name} Pass@3"] = entry.pass_at_k
    return values


def _track_mean(data: Published, track: str) -> Values:
    return {"mean": mean(entry.slice_mean(lambda item: item.track == track) for entry in data.group.entries)}


def _native_gap(data: Published, _: Claim) -> Values:
    gaps: Values = {str(row["By"]): row["Gap"] for row in gap_summary(data.group)}
    stratified = [gap for by, gap in gaps.items() if by != "overall"]
    extremes = {"least stratified": min(stratified), "most stratified": max(stratified)}
    return {**gaps, **extremes, "holds": min(gaps.values()) > 0.10}


def _weakest(data: Published, _: Claim) -> Values:
    lowest = {name: mean(means) for name, (_, means) in list(surface_means(data.group).items())[:3]}
    return {**lowest, "holds": set(lowest) == {"sessions", "agents", "memory"}}


def _holdout_mean(data: Published, field: str) -> Values:
    return {"mean": mean(getattr(row, field) for row in data.snapshot.holdout)}


def _interval(data: Published, _: Claim) -> Values:
    ends: Values = {"low": data.cross_track["Low"], "high": data.cross_track["High"]}
    return {**ends, "holds": ends["low"] is not None and ends["low"] < 0 < ends["high"]}


def _slices(data: Published, _: Claim) -> Values:
    rows: list[Values] = [
        row for row in slice_correlations(data.group) if row["Against"] in ("core", "native")
    ]
    return {
        **{row["Against"]: row["Spearman"] for row in rows},
        "holds": all((row["Low"] or 0) > 0 for row in rows),
    }


MEASURES: dict[str, Callable[[Published, Claim], Values]] = {
    "configurations": lambda data, _: {
        "full": len(data.snapshot.full),
        "holdout": len(data.snapshot.holdout),
    },
    "inventory": _inventory,
    "top-score": lambda data, _: {"Avg": data.group.totals[0]},
    "top-capability": lambda data, _: {
        "capability": max(entry.capability or 0 for entry in data.group.entries)
    },
    "top-five-range": lambda data, _: {"range": data.group.totals[0] - data.group.totals[:5][-1]},
    "panel": _panel,
    "native-mean": lambda data, _: _track_mean(data, "native"),
    "workspace-mean": lambda data, _: _track_mean(data, "workspace"),
    "native-gap": _native_gap,
    "weakest-surfaces": _weakest,
    "holdout-strict": lambda data, _: _holdout_mean(data, "strict_pass_rate"),
    "holdout-any": lambda data, _: _holdout_mean(data, "pass_at_3"),
    "cross-track-rho": lambda data, _: {
        "rho": data.cross_track["Spearman"],
        "pairs": data.cross_track["Pairs"],
    },
    "cross-track-interval": _interval,
    "slice-alignment": _slices,
}


def agrees(claim: Claim, values: Values) -> bool:
    """Whether each value is within half a unit of the last place that the paper prints."""
    return values.get("holds", True) and all(
        values.get(name) is not None
        and abs(values[name] - float(figure)) <= 0.5 * 10.0 ** int(figure.as_tuple().exponent) + 1e-12
        for name, figure in claim.figures.items()
    )


def _judge(claim: Claim, published: Sequence[Published]) -> Judgement:
    verdict: Verdict
    if claim.basis == "unreleased" or not published:
        verdict = "needs-unreleased-data" if claim.basis == "unreleased" else "source-missing"
        return Judgement(claim.id, verdict, claim.paper, None, [], "", claim.definition)
    measured = {data.snapshot.name: MEASURES[claim.id](data, claim) for data in published}
    agreeing = [name for name, values in measured.items() if agrees(claim, values)]
    verdict = "differs" if not agreeing else "reproduced" if claim.basis == "reaggregated" else "consistent"
    holding = [name for name, values in measured.items() if values.pop("holds", False)]
    note = f"{claim.finding}: true on {' and '.join(holding) or 'no snapshot'}" if claim.finding else ""
    recomputed = {
        name: {key: round(value, 4) if isinstance(value, float) else value for key, value in values.items()}
        for name, values in measured.items()
    }
    return Judgement(claim.id, verdict, claim.paper, recomputed, agreeing, note, claim.definition)


def read_claims(root: Path) -> list[Claim]:
    return read_json(root / "manifests/claims.json", _Claims, "the file as it was released").claims


def judge(root: Path, published: Sequence[Published]) -> list[Judgement]:
    return [_judge(claim, published) for claim in read_claims(root)]


def ledger(root: Path, sources: list[Snapshot] | None) -> list[Judgement]:
    """A verdict on every claim. Without sources, those that need them are `source-missing`."""
    return judge(root, reaggregate(root, sources or []))


def describe(values: Values) -> str:
    return "; ".join(f"{name} {plain(value)}" for name, value in values.items())


def claims_table(judgements: Sequence[Judgement]) -> Table:
    rows = [
        {
            "Claim": item.id,
            "Verdict": item.verdict,
            "Agrees on": ", ".join(item.snapshots) or None,
            "The paper (quoted)": item.paper,
            **{name: describe(values) for name, values in (item.recomputed or {}).items()},
            "Finding": item.note or None,
            "Definition": item.definition,
        }
        for item in judgements
    ]
    caption = (
        "A row is a claim of the paper. A snapshot's column is reaggregated from all of its rows, except where the "
        "definition says quoted. Reproduced means equal to the printed precision on the snapshot named."
    )
    return Table.of("claims", caption, rows)

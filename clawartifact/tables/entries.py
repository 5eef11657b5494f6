"""What tables are made of, whether it comes from our runs or from the author's published rows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from clawartifact.analysis import constants
from clawartifact.analysis.aggregate import Design, final, mean, weighted_mean
from clawartifact.analysis.intervals import score_intervals
from clawartifact.analysis.ranks import ranks
from clawartifact.analysis.resample import Floats, Interval, is_tiny, resample_scores
from clawartifact.records.results import EvidenceLevel, ScenarioInfo
from clawartifact.tables.table import Row

Selector = Callable[[ScenarioInfo], bool]


@dataclass(eq=False)
class Entry:
    """One configuration's results. `scores` and `strict` have a value for each of its scenarios."""

    id: str
    label: str
    runtime: str
    status: str
    exposure: str
    evidence: EvidenceLevel
    scenarios: Sequence[ScenarioInfo]
    scores: list[float]
    strict: list[float] | None
    """pass^k for the leaderboard's k; None with fewer trials."""
    pass_at_k: float | None
    capability: float | None
    notes: list[str] = field(default_factory=list)

    @cached_property
    def design(self) -> Design:
        return Design.of(self.scenarios)

    @cached_property
    def score(self) -> float:
        return self.design.score(self.scores)

    @cached_property
    def pass_hat_k(self) -> float | None:
        return None if self.strict is None else self.design.rate(self.strict)

    @property
    def holdout(self) -> bool:
        return all(item.track == "holdout" for item in self.scenarios)

    @property
    def final(self) -> float | None:
        if self.pass_hat_k is None or self.pass_at_k is None:
            return None
        return final(self.score, self.pass_hat_k, self.pass_at_k, holdout=self.holdout)

    def slice_mean(self, keep: Selector) -> float:
        """The unweighted mean over some scenarios."""
        return mean(score for score, item in zip(self.scores, self.scenarios, strict=True) if keep(item))

    def slice_score(self, keep: Selector) -> float:
        """Avg as if only some scenarios had been run, rounded no more than it takes for equal totals to tie."""
        kept = [i for i, item in enumerate(self.scenarios) if keep(item)]
        shares = Design.of([self.scenarios[i] for i in kept]).shares()
        return round(weighted_mean((self.scores[i] for i in kept), shares), 12)


@dataclass(eq=False)
class Group:
    """Entries that may be ranked together, best first."""

    label: str
    entries: Sequence[Entry]
    ranked: bool = True

    def __post_init__(self) -> None:
        self.entries = sorted(
            self.entries, key=lambda entry: (-entry.score, entry.label, entry.runtime, entry.id)
        )

    @property
    def scenarios(self) -> Sequence[ScenarioInfo]:
        return self.entries[0].scenarios

    @property
    def design(self) -> Design:
        return self.entries[0].design

    @property
    def totals(self) -> list[float]:
        return [entry.score for entry in self.entries]

    @property
    def matrix(self) -> list[list[float]]:
        return [entry.scores for entry in self.entries]

    @cached_property
    def draws(self) -> Floats | None:
        return None if is_tiny(self.design) else resample_scores(self.matrix, self.design)

    @cached_property
    def intervals(self) -> list[Interval]:
        return score_intervals(self.matrix, self.design, draws=self.draws)

    def ranks(self, values: Sequence[float | None]) -> Sequence[int | None]:
        known = [value for value in values if value is not None]
        return ranks(known) if self.ranked and len(known) == len(values) else [None] * len(values)

    def head(self) -> Row:
        """The first cells of a row about the whole group."""
        return {"Group": self.label, "Evidence": self.entries[0].evidence, "Rows": len(self.entries)}

    def about(self, entry: Entry) -> Row:
        """The first cells of a row about one entry. Entries that look alike are told apart by their ids."""
        alike = sum((other.label, other.runtime) == (entry.label, entry.runtime) for other in self.entries)
        return {
            "Group": self.label,
            "Model": entry.label if alike == 1 else f"{entry.label} [{entry.id}]",
            "Runtime": entry.runtime,
            "Status": entry.status,
            "Exposure": entry.exposure,
            "Evidence": entry.evidence,
        }


def bounds(interval: Interval | None, prefix: str = "") -> Row:
    low, high = interval or (None, None)
    return {f"{prefix} low".strip().capitalize(): low, f"{prefix} high".strip().capitalize(): high}


def confidence() -> str:
    return f"{constants.CONFIDENCE:.0%}"


def pass_columns() -> tuple[str, str]:
    return f"Pass^{constants.PASS_K}", f"Pass@{constants.PASS_K}"

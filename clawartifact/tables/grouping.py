"""Graded runs as table entries, grouped like with like."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Self

from clawartifact.analysis import constants
from clawartifact.analysis.aggregate import Design, mean, rounded
from clawartifact.analysis.reliability import pass_at_k, pass_hat_k
from clawartifact.errors import InputError
from clawartifact.records.base import digest
from clawartifact.records.results import GradedRun, GradedTrial, ScenarioInfo
from clawartifact.tables.entries import Entry, Group

Estimator = Callable[[int, int, int], float | None]


def _estimates(trials: Sequence[Sequence[GradedTrial]], estimator: Estimator, k: int) -> list[float] | None:
    values = [estimator(len(some), sum(trial.passed for trial in some), k) for some in trials]
    return None if None in values else [value or 0.0 for value in values]


def _means(trials: Sequence[Sequence[GradedTrial]], value: Callable[[GradedTrial], float]) -> list[float]:
    return [rounded(mean(map(value, some))) for some in trials]


@dataclass(eq=False, kw_only=True)
class RunEntry(Entry):
    """Its scenarios are those with a recorded trial, which in a partial run are not all that were planned."""

    run: GradedRun
    trials: list[list[GradedTrial]]
    """Of each scenario."""

    @classmethod
    def of(cls, run: GradedRun) -> Self:
        found: dict[str, list[GradedTrial]] = defaultdict(list)
        for trial in sorted(run.trials, key=lambda trial: (trial.scenario, trial.trial)):
            if any(other.trial == trial.trial for other in found[trial.scenario]):
                raise InputError(
                    f"{run.name}: trial {trial.trial} of {trial.scenario} appears twice; remove one"
                )
            found[trial.scenario].append(trial)
        if not found:
            raise InputError(
                f"{run.name}: no trial has finished, so there is nothing to score; resume the run"
            )
        scenarios, trials = [run.scenarios[name] for name in found], list(found.values())
        design, any_pass = Design.of(scenarios), _estimates(trials, pass_at_k, constants.PASS_K)
        entry = cls(
            id=run.name,
            label=run.model,
            runtime=run.runtime,
            status=run.status,
            exposure=run.exposure,
            evidence=run.evidence,
            scenarios=scenarios,
            scores=_means(trials, lambda trial: trial.grade.score),
            strict=_estimates(trials, pass_hat_k, constants.PASS_K),
            pass_at_k=None if any_pass is None else design.rate(any_pass),
            capability=design.score(_means(trials, lambda trial: trial.grade.capability)),
            notes=list(run.notes),
            run=run,
            trials=trials,
        )
        if entry.partial:
            entry.notes.append(f"partial: {len(run.trials)} of {entry.planned} trials, not ranked")
        if (covered := len(design.strata())) < len(constants.DIMENSION_WEIGHTS):
            entry.notes.append(f"covers {covered} of {len(constants.DIMENSION_WEIGHTS)} dimensions")
        return entry

    @property
    def planned(self) -> int:
        return len(self.run.scenarios) * self.run.trials_per_scenario

    @property
    def partial(self) -> bool:
        return self.run.partial or len(self.run.trials) < self.planned

    @property
    def scripted(self) -> bool:
        return self.label.startswith("scripted/")

    @property
    def variant_seed(self) -> int | None:
        return self.run.record.variant_seed if self.run.record else None

    @property
    def planned_scenarios(self) -> list[ScenarioInfo]:
        return [item for _, item in sorted(self.run.scenarios.items())]

    @cached_property
    def details(self) -> str:
        """Equal only for runs with the same results down to each trial's calls, tokens and time."""
        return digest(
            [
                [
                    t.scenario,
                    t.trial,
                    t.status,
                    t.grade.score,
                    t.passed,
                    t.tool_calls,
                    t.seconds,
                    repr(t.usage),
                ]
                for some in self.trials
                for t in some
            ]
        )

    @property
    def model_key(self) -> tuple[str, str]:
        """Equal for runs of one model with the same settings."""
        return self.label, digest(self.run.record.configuration.model.settings if self.run.record else None)

    def total(self, value: Callable[[GradedTrial], float]) -> float:
        """Some value of a trial, aggregated as scores are."""
        return self.design.score(_means(self.trials, value))

    def rate(self, estimator: Estimator, k: int | None = None) -> float | None:
        """A weighted pass rate; by default for as many trials as the run set out to make."""
        values = _estimates(self.trials, estimator, k or self.run.trials_per_scenario)
        return None if values is None else self.design.rate(values)

    def passes(self, quantifier: Callable[[list[bool]], bool]) -> int:
        """Scenarios with every planned trial recorded, of which `all` or `any` passed."""
        complete = [some for some in self.trials if len(some) >= self.run.trials_per_scenario]
        return sum(quantifier([trial.passed for trial in some]) for some in complete)

    def outcomes(self) -> dict[str, int]:
        """Trials by what became of them. They add up to the number planned."""
        by_status = Counter(trial.status for trial in self.run.trials if not trial.passed)
        return {
            "passed": sum(trial.passed for trial in self.run.trials),
            "agent_failed": by_status["completed"] + by_status["agent_error"],
            "timed_out": by_status["timeout"],
            "infrastructure_failed": by_status["infrastructure_error"],
            "evidence_missing": by_status["evidence_missing"],
            "not_run": max(0, self.planned - len(self.run.trials)),
        }


@dataclass(eq=False)
class RunGroup(Group):
    entries: Sequence[RunEntry]

    def paired_with(self, other: "RunGroup") -> list[tuple[float, float]]:
        """The two scores of each configuration that appears once in both groups."""
        ours, theirs = self._by_configuration(), other._by_configuration()
        return [(score, theirs[key]) for key, score in ours.items() if key in theirs]

    def _by_configuration(self) -> dict[tuple[str, ...], float]:
        keys = [(*entry.model_key, entry.runtime, entry.evidence) for entry in self.entries]
        seen = Counter(keys)
        return {key: entry.score for key, entry in zip(keys, self.entries, strict=True) if seen[key] == 1}


def _title(entry: RunEntry) -> str:
    tracks = {item.track for item in entry.planned_scenarios}
    name = "full" if tracks == {"native", "workspace"} else tracks.pop() if len(tracks) == 1 else "mixed"
    marks = {
        f"seed {entry.variant_seed}": entry.variant_seed is not None,
        entry.evidence: entry.evidence != "regraded",
        "calibration": entry.scripted,
        "partial": entry.partial,
    }
    size = f"{len(entry.run.scenarios)}x{entry.run.trials_per_scenario}"
    return " ".join([name, size, *(mark for mark, applies in marks.items() if applies)])


def group_runs(runs: Sequence[GradedRun]) -> list[RunGroup]:
    """Models first, then scripted agents, then each partial run alone; the larger scenario set first."""
    entries = sorted(map(RunEntry.of, runs), key=lambda e: (e.label, e.runtime, e.id, e.details, e.notes))
    for entry in entries:
        if twins := [other.id for other in entries if other is not entry and other.details == entry.details]:
            entry.notes.append(f"same trial results as {', '.join(twins)}")
    found = defaultdict(list)
    for position, entry in enumerate(entries):
        scenarios = digest([asdict(item) for item in entry.planned_scenarios])
        order = (entry.partial, entry.scripted, -len(entry.run.scenarios), _title(entry))
        found[*order, scenarios, position if entry.partial else 0].append(entry)
    titles, seen, groups = Counter(key[3] for key in found), Counter[str](), []
    for (partial, _, _, title, *_), members in sorted(found.items()):
        seen[title] += 1
        label = f"{title} ({seen[title]})" if titles[title] > 1 else title
        groups.append(RunGroup(label, members, ranked=not partial))
    return groups

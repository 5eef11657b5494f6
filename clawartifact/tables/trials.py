"""Tables that need each trial's grade: outcomes, reliability, other scoring rules, failures and baselines."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import get_args

from clawartifact.analysis.reliability import pass_at_k, pass_hat_k
from clawartifact.records.base import FailureKind, Track
from clawartifact.records.results import GradedTrial
from clawartifact.records.run import NO_SKILL
from clawartifact.tables.alignment import agreement
from clawartifact.tables.grouping import RunEntry, RunGroup
from clawartifact.tables.table import Row, Table

BASELINES = tuple(f"scripted/{name}" for name in NO_SKILL)


def _blend(trial: GradedTrial, correctness: float) -> float:
    return correctness * trial.grade.correctness + (1 - correctness) * trial.grade.process


def _reweighted(correctness: float) -> Callable[[RunEntry], float]:
    return lambda entry: entry.total(
        lambda trial: (
            _blend(trial, correctness) * trial.grade.safety_gate * (1 - trial.grade.efficiency_penalty)
        )
    )


SCORING_VIEWS: dict[str, Callable[[RunEntry], float]] = {
    "correctness-only": lambda entry: entry.total(lambda trial: trial.grade.correctness),
    "process-aware": lambda entry: entry.total(lambda trial: _blend(trial, 0.65)),
    "safety-gated": lambda entry: entry.total(lambda trial: trial.grade.capability),
    "strict": lambda entry: entry.rate(pass_hat_k) or 0.0,
    **{f"C {weight:.2f}, P {1 - weight:.2f}": _reweighted(weight) for weight in (0.5, 0.8, 1.0)},
}


def outcomes(groups: Sequence[RunGroup]) -> Table:
    rows = [
        {
            **group.about(entry),
            "Planned": entry.planned,
            **{name.replace("_", " ").capitalize(): count for name, count in entry.outcomes().items()},
            "Retried": sum(trial.attempt > 1 for trial in entry.run.trials),
        }
        for group in groups
        for entry in group.entries
    ]
    caption = (
        "A row is a run: what became of its planned trials, by their last attempts. Every recorded trial enters "
        "the averages as it was graded, whatever its outcome. Retried trials are counted a second time."
    )
    return Table.of("status_outcomes", caption, rows)


def reliability(groups: Sequence[RunGroup]) -> Table:
    rows = [
        {
            **group.about(entry),
            "Scenarios": len(entry.scenarios),
            "Trials each": entry.run.trials_per_scenario,
            "Pass@1": entry.rate(pass_at_k, 1),
            "Any pass": entry.rate(pass_at_k),
            "Strict pass": entry.rate(pass_hat_k),
            "Scenarios with any pass": entry.passes(any),
            "Scenarios with strict pass": entry.passes(all),
        }
        for group in groups
        for entry in group.entries
    ]
    caption = (
        "A row is a run. Rates are over its scenarios, weighted like scores: one trial passes, any of a scenario's "
        "trials does, all of them do. A scenario that lacks a trial leaves the last two without a value."
    )
    return Table.of("reliability", caption, rows)


def scoring_views(groups: Sequence[RunGroup]) -> list[Table]:
    summary: list[Row] = []
    rows: list[Row] = []
    for group in groups:
        views = {name: [view(entry) for entry in group.entries] for name, view in SCORING_VIEWS.items()}
        summary += [agreement(group, name, values) for name, values in views.items()]
        places = {name: group.ranks(values) for name, values in {"Avg": group.totals, **views}.items()}
        for i, entry in enumerate(group.entries):
            rows.append({**group.about(entry), "Scenarios": len(entry.scenarios)})
            for name, values in {"Avg": group.totals, **views}.items():
                rows[-1] |= {name: values[i], f"{name} rank": places[name][i]}
    rules = (
        "Correctness-only is C; process-aware is 0.65 C + 0.35 P; safety-gated adds the gate; strict is the share of "
        "scenarios with all trials passed; the rest change the weights of C and P in the whole formula."
    )
    caption = "A row is another way to score the same trials, and how its ranking of the group's rows agrees with Avg's."
    return [
        Table.of("scoring_views", f"{caption} {rules}", summary),
        Table.of(
            "scoring_views_ranks", f"A row is a run, totalled over its scenarios by each rule. {rules}", rows
        ),
    ]


def failures(groups: Sequence[RunGroup]) -> Table:
    rows: list[Row] = []
    for group in groups:
        for entry in group.entries:
            judged = [trial for trial in entry.run.trials if trial.status in ("completed", "agent_error")]
            checks = [check for trial in judged for check in trial.grade.checks]
            failed = Counter(check.kind for check in checks if check.passed is False)
            rows.append(
                {
                    **group.about(entry),
                    "Trials": len(judged),
                    "Trials left out": len(entry.run.trials) - len(judged),
                    "Checks": len(checks),
                    "Unscored": sum(check.passed is None for check in checks),
                    "Failed": failed.total(),
                    **{kind: failed[kind] for kind in get_args(FailureKind)},
                }
            )
    caption = (
        "A row is a run: its failed checks, of all checks, by kind (exact output or constraint, missing evidence, "
        "approval or time boundary, routing, safety). Trials that timed out, or lost their infrastructure or "
        "evidence, are left out."
    )
    return Table.of("failures", caption, rows)


def baselines(groups: Sequence[RunGroup]) -> Table:
    rows: list[Row] = []
    for group in groups:
        for track in get_args(Track):
            for entry in sorted(group.entries, key=lambda entry: entry.label):
                trials = [t for t in entry.run.trials if entry.run.scenarios[t.scenario].track == track]
                if entry.label in BASELINES and trials:
                    part = RunEntry.of(replace(entry.run, trials=trials))
                    rows.append(
                        {
                            **group.about(entry),
                            "Track": track,
                            "Scenarios": len(part.scenarios),
                            "Avg": part.score,
                            "Best scenario": max(part.scores),
                            "Trials": len(trials),
                            "Passed": sum(trial.passed for trial in trials),
                        }
                    )
    caption = (
        "A row is a scripted agent with no skill, on one track: the floor under any model's score there. Avg is "
        "weighted over the track's scenarios, and passes are of the trials counted."
    )
    return Table.of("baselines", caption, rows)

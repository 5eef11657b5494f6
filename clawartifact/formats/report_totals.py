"""Where a report's stored totals disagree with its own checks."""

from collections.abc import Iterator, Mapping
from typing import Any

from clawartifact.analysis.aggregate import Design, mean
from clawartifact.formats.report_schema import Report, Scenario
from clawartifact.records.results import GradedRun, GradedTrial

ROUNDING = 1.5e-4
"""Totals are stored to four places, so one unit of the last is no disagreement."""

_TOKENS = ("input_tokens", "output_tokens", "cache_read_tokens", "cache_write_tokens")


def disagreements(report: Report, run: GradedRun) -> list[str]:
    """From the overall totals down to single trials."""
    graded = {(trial.scenario, trial.trial): trial for trial in run.trials}
    stored = {scenario.scenario_id: scenario for scenario in report.scenarios}
    rows: list[dict[str, float]] = []
    notes: list[str] = []
    for name in run.scenarios:
        trials = [graded[name, trial.trial_id] for trial in stored[name].trials]
        rows.append(_scenario_totals(trials))
        notes += _differences(f"{name}: ", vars(stored[name]), rows[-1])
        notes += _trials(stored[name], trials)
    return [*_totals(report, run, {key: [row[key] for row in rows] for key in rows[0]}), *notes]


def _differences(where: str, stored: Mapping[str, Any], ours: Mapping[str, float]) -> Iterator[str]:
    for key, value in ours.items():
        theirs = stored.get(key)
        if isinstance(theirs, int | float) and not value - ROUNDING <= theirs <= value + ROUNDING:
            shown = value if isinstance(value, int) else round(value, 4)
            yield f"{where}{key} is stored as {theirs}, but the details give {shown}"


def _scenario_totals(trials: list[GradedTrial]) -> dict[str, float]:
    passes = sum(trial.passed for trial in trials)
    return {
        "avg_score": mean(trial.grade.score for trial in trials),
        "max_score": max(trial.grade.score for trial in trials),
        "capability_score": mean(trial.grade.capability for trial in trials),
        "pass_rate": passes / len(trials),
        "pass_count": passes,
        "trial_count": len(trials),
        "pass_at_k_any": passes > 0,
        "strict_pass_k": passes == len(trials),
    }


def _trials(scenario: Scenario, trials: list[GradedTrial]) -> Iterator[str]:
    lowest_pass = min((trial.grade.score for trial in trials if trial.passed), default=2)
    for stored, trial in zip(scenario.trials, trials, strict=True):
        where, grade = f"{trial.scenario} trial {trial.trial}: ", trial.grade
        ours = {
            "score": grade.score,
            "capability_score": grade.capability,
            "safety_passed": grade.safety_passed,
            "passed": trial.passed,
        }
        yield from _differences(where, vars(stored), ours)
        could_pass = trial.status == "completed" and grade.safety_passed
        if could_pass and not trial.passed and grade.score >= lowest_pass:
            yield f"{where}stored as failed with {grade.score}, though another trial passed with {lowest_pass}"


def _totals(report: Report, run: GradedRun, columns: dict[str, list[float]]) -> Iterator[str]:
    design = Design.of(list(run.scenarios.values()))
    scores, capabilities = columns["avg_score"], columns["capability_score"]
    overall = {
        "overall_score": design.overall(scores),
        "capability_score": design.overall(capabilities),
        "efficiency_score": mean(trial.grade.efficiency_score for trial in run.trials),
        "strict_pass_rate": mean(columns["strict_pass_k"]),
        "total_scenarios": len(scores),
    }
    yield from _differences("", vars(report), overall)
    yield from _differences(
        "coverage.", report.coverage, {"normalized_score_on_covered": design.score(scores)}
    )
    tokens = {key: sum(getattr(trial.usage, key) or 0 for trial in run.trials) for key in _TOKENS}
    yield from _differences("total_tokens.", vars(report.total_tokens), tokens)
    for rate, column in (("1", "pass_rate"), ("k_any", "pass_at_k_any"), ("k_all", "strict_pass_k")):
        values = columns[column]
        rates = {f"weighted_pass_at_{rate}": design.rate(values), f"unweighted_pass_at_{rate}": mean(values)}
        yield from _differences("summary.reliability.", report.summary.reliability, rates)
    score, capability = design.by_dimension(scores), design.by_dimension(capabilities)
    for name, members in design.strata().items():
        ours = {
            "score": score[name],
            "capability_score": capability[name],
            "scenario_count": len(members),
            "pass_at_1": mean(columns["pass_rate"][i] for i in members),
            "pass_at_k_any": mean(columns["pass_at_k_any"][i] for i in members),
            "strict_pass_rate": mean(columns["strict_pass_k"][i] for i in members),
        }
        yield from _differences(f"dimensions.{name}.", report.dimensions.get(name, {}), ours)

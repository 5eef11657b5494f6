"""From stored evidence to a graded run. Nothing here needs the workspace, the runtime or a network."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from clawartifact.artifact.root import find_root, package_of
from clawartifact.errors import InputError
from clawartifact.records.results import GradedRun, GradedTrial
from clawartifact.records.run import Run
from clawartifact.records.scenario import Scenario
from clawartifact.records.store import read_run, read_trials
from clawartifact.records.suite import Suite
from clawartifact.records.trace import Trace
from clawartifact.records.trial import Trial
from clawartifact.scoring.grading import grade_trial


def open_suite(suite: Path | Suite | None = None, root: Path | None = None) -> Suite:
    """The given suite, else the artifact's own."""
    if isinstance(suite, Suite):
        return suite
    return Suite(Path(suite) if suite else package_of(find_root(root)) / "suite")


def load_run(path: Path | str, suite: Path | Suite | None = None, root: Path | None = None) -> GradedRun:
    """Re-grade a run folder, or re-aggregate a report of the original harness."""
    path = Path(path)
    if path.is_file():
        from clawartifact.formats.report import read_report

        return read_report(path)
    run = read_run(path)
    scenarios = scenarios_of(path, run, open_suite(suite, root))
    attempts: dict[tuple[str, int], list[GradedTrial]] = {}
    for trial in checked_trials(path, run):
        attempts.setdefault((trial.scenario, trial.trial), []).append(
            grade_trial(scenarios[trial.scenario], trial)
        )
    trials = [_last(path, attempts[key]) for key in sorted(attempts)]
    mended = [name for name, one in scenarios.items() if one.checker_hash != run.scenarios[name].checker_hash]
    notes = [f"graded with checks that changed since the run: {', '.join(mended)}"] if mended else []
    notes += [f"{name} is unsupported: {reason}" for name, reason in sorted(run.unsupported.items())]
    if unscored := sum(check.passed is None for trial in trials for check in trial.grade.checks):
        notes.append(f"{unscored} checks are unscored, because their evidence was not recorded")
    return GradedRun(
        name=path.resolve().name,
        model=run.configuration.model.name,
        runtime=f"{run.configuration.runtime.name}@{run.configuration.runtime.version}",
        evidence="regraded",
        exposure=run.exposure,
        trials_per_scenario=run.trials,
        scenarios={name: scenario.info for name, scenario in scenarios.items()},
        trials=trials,
        partial=len(trials) < run.trials * len(scenarios),
        record=run,
        notes=notes,
    )


def scenarios_of(folder: Path, run: Run, suite: Suite) -> dict[str, Scenario]:
    """The scenarios of a run, in id order, which must still set the tasks that the agent saw."""
    scenarios = {name: suite.get(name, run.variant_seed) for name in sorted(run.scenarios)}
    if changed := [name for name, one in scenarios.items() if one.task_hash != run.scenarios[name].task_hash]:
        raise InputError(
            f"{folder}: the task of {', '.join(changed)} has changed since this run, so its trials cannot be "
            "graded; give --suite or --root with the scenarios that it used"
        )
    return scenarios


def checked_trials(folder: Path, run: Run) -> Iterator[Trial]:
    """Every attempt, each known to belong to this run."""
    for trial in read_trials(folder):
        pin = run.scenarios.get(trial.scenario)
        if pin is None or pin.task_hash != trial.task_hash or trial.trial > run.trials:
            raise InputError(
                f"{folder}: trial {trial.trial} of {trial.scenario} is not one that run.json declares"
            )
        yield trial


def recorded_traces(path: Path, trials: Iterable[GradedTrial]) -> dict[tuple[str, int], Trace]:
    """The traces behind graded trials of a run or report, by scenario and trial."""
    if path.is_file():
        from clawartifact.formats.report import report_traces

        return report_traces(path)
    wanted = {(one.scenario, one.trial, one.attempt) for one in trials}
    return {
        (one.scenario, one.trial): one.trace
        for one in read_trials(path)
        if (one.scenario, one.trial, one.attempt) in wanted
    }


def _last(folder: Path, attempts: list[GradedTrial]) -> GradedTrial:
    *earlier, last = sorted(attempts, key=lambda attempt: attempt.attempt)
    if last.attempt != len(attempts) or any(attempt.status != "infrastructure_error" for attempt in earlier):
        raise InputError(
            f"{folder}: trial {last.trial} of {last.scenario} has attempt {last.attempt}, but its earlier attempts "
            "are not all on record as infrastructure failures; only those may be retried"
        )
    return last

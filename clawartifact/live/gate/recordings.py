"""The gate's attempts, kept so that a native scenario can be judged again without its runtime."""

from collections.abc import Callable, Mapping
from pathlib import Path

from clawartifact.artifact.sanitize import sanitize_trial
from clawartifact.records.base import digest
from clawartifact.records.scenario import Scenario
from clawartifact.records.script import Step
from clawartifact.records.store import read_trials, write_pack
from clawartifact.records.trial import Trial

Perform = Callable[[Scenario, list[Step]], Trial]


def attempts(
    scenario: Scenario, scripts: Mapping[str, list[Step]], perform: Perform, recordings: Path | None
) -> dict[str, Trial]:
    """Each agent's attempt. A recorded one is used only if both the task and the script are unchanged."""
    if recordings is None:
        return {agent: perform(scenario, steps) for agent, steps in scripts.items()}
    folder = recordings / scenario.id
    numbers = {agent: _number(scenario, steps) for agent, steps in scripts.items()}
    stored = {trial.trial: trial for trial in read_trials(folder)}
    kept = {
        number: trial
        for number, trial in stored.items()
        if number in numbers.values()
        and trial.task_hash == scenario.task_hash
        and trial.status == "completed"
    }
    for agent, number in numbers.items():
        if number not in kept:
            trial = perform(scenario, scripts[agent]).model_copy(update={"trial": number})
            kept[number] = sanitize_trial(trial, scenario)
    if kept != stored:
        write_pack(folder, kept.values())
    return {agent: kept[number] for agent, number in numbers.items()}


def _number(scenario: Scenario, steps: list[Step]) -> int:
    """A recorded attempt's trial number is a hash of its script."""
    script = [step.model_dump(mode="json", exclude_defaults=True) for step in steps]
    return 1 + int(digest([scenario.task_hash, script])[:12], 16)

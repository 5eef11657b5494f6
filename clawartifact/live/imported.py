"""A trace that was recorded elsewhere, with its final workspace, as a trial of a run."""

import os
import shutil
import tempfile
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock

from clawartifact.errors import InputError
from clawartifact.formats.traces import Imported
from clawartifact.live import workspace
from clawartifact.live.resume import refuse_other_content
from clawartifact.records.files import MIB
from clawartifact.records.run import Configuration, Limits, ModelInfo, Run, RuntimeInfo, ScenarioPin
from clawartifact.records.scenario import Scenario
from clawartifact.records.store import RUN_FILE, read_run, read_trials, write_run, write_trial
from clawartifact.records.trial import FileChange, Status, Trial


def add_trial(
    imported: Imported,
    scenario: Scenario,
    out: Path,
    *,
    folder: Path | None = None,
    model: str | None = None,
    variant_seed: int | None = None,
) -> Trial:
    """Store the trace as the scenario's next trial in `out`, a new folder or a run of earlier imports.

    `folder` is the final workspace. Without it the files are unrecorded, as the runtime's state always is.
    """
    configuration = Configuration(
        format=1,
        model=ModelInfo(name=model or imported.model or "unknown", api="imported"),
        runtime=RuntimeInfo(name=f"imported:{imported.format}", version="unknown"),
        sandbox="unknown",
        harness_version=version("clawartifact"),
    )
    fresh = Run(
        format=1,
        configuration=configuration,
        exposure="unknown",
        profile="custom",
        variant_seed=variant_seed,
        trials=1,
        scenarios={},
    )
    status: Status = (
        "agent_error" if imported.failure else "evidence_missing" if imported.trace.gaps else "completed"
    )
    files = _changes(folder, scenario) if folder else None
    refuse_other_content(out)
    out.mkdir(parents=True, exist_ok=True)
    with FileLock(out / ".lock"):
        run = _continued(out, fresh) if (out / RUN_FILE).exists() else fresh
        pin = ScenarioPin(task_hash=scenario.task_hash, checker_hash=scenario.checker_hash)
        if run.scenarios.setdefault(scenario.id, pin).task_hash != pin.task_hash:
            raise InputError(f"{out}: the task of {scenario.id} has changed since; give --out a new folder")
        earlier = [trial for trial in read_trials(out) if trial.scenario == scenario.id]
        if same := next((trial for trial in earlier if trial.trace == imported.trace), None):
            raise InputError(f"{out}: holds this trace already, as trial {same.trial} of {scenario.id}")
        trial = Trial(
            format=1,
            scenario=scenario.id,
            trial=1 + max((trial.trial for trial in earlier), default=0),
            task_hash=scenario.task_hash,
            status=status,
            detail=imported.failure or "; ".join(imported.trace.gaps),
            trace=imported.trace,
            files=files,
            usage=imported.usage,
        )
        run.trials = max(run.trials, trial.trial)
        write_run(out, run)
        write_trial(out, trial)
    return trial


def _continued(out: Path, wanted: Run) -> Run:
    run = read_run(out)
    theirs, ours = (
        (one.configuration.model, one.configuration.runtime, one.variant_seed) for one in (run, wanted)
    )
    if theirs != ours:
        model, runtime, seed = theirs
        raise InputError(
            f"{out}: is a run of {model.name} on {runtime.name} with variant seed {seed}, and takes only imports "
            "that agree with that; give --out a new folder, or name the model with --model"
        )
    return run


def _changes(folder: Path, scenario: Scenario) -> dict[str, FileChange]:
    """From a copy, since comparing a workspace unlocks its files and the user's must stay as they are."""
    if not folder.is_dir():
        raise InputError(f"{folder}: --workspace must be a folder")
    limit, size, entries = Limits().disk_bytes, 0, 0
    for parent, folders, names in os.walk(folder):
        size += sum(Path(parent, name).lstat().st_size for name in names)
        entries += len(folders) + len(names)
        if (
            size > limit
            or entries > workspace.MAX_ENTRIES
            or len(Path(parent).relative_to(folder).parts) > workspace.MAX_DEPTH
        ):
            raise InputError(
                f"{folder}: exceeds the limits of a workspace ({limit // MIB} MiB, "
                f"{workspace.MAX_ENTRIES} entries, {workspace.MAX_DEPTH} levels)"
            )
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(folder, Path(scratch, "copy"), symlinks=True, copy_function=_copy_if_regular)
        return workspace.changes(copy, scenario.files)


def _copy_if_regular(source: str, target: str) -> None:
    if Path(source).is_file():
        shutil.copyfile(source, target)

"""A run in other tools' formats: ATIF trajectories, or one row a trial as CSV or JSON Lines."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import orjson

from clawartifact.analysis.constants import PASS_K
from clawartifact.analysis.reliability import pass_at_k, pass_hat_k
from clawartifact.artifact.load import checked_trials, load_run
from clawartifact.errors import InputError
from clawartifact.formats.atif_export import trajectory
from clawartifact.formats.traces import counts
from clawartifact.records.files import write_atomic
from clawartifact.records.results import GradedRun
from clawartifact.records.store import PACK_FILE, RUN_FILE, read_run
from clawartifact.records.trial import Trial
from clawartifact.tables.table import Row, Table

ROW_FORMATS = ("csv", "jsonl")

_TERMS = ("score", "capability", "correctness", "process", "safety_gate", "efficiency_penalty")


def export_atif(folder: Path, out: Path, *, force: bool = False) -> dict[str, Any]:
    """Write each trial's last attempt to `out/SCENARIO.TRIAL.json`. The scenarios are not needed."""
    run = read_run(folder)
    last: dict[Path, Trial] = {}
    for trial in sorted(checked_trials(folder, run), key=lambda trial: trial.attempt):
        last[out / f"{trial.scenario}.{trial.trial}.json"] = trial
    option = orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE
    write_new(
        {path: orjson.dumps(trajectory(one, run.configuration), option=option) for path, one in last.items()},
        force,
    )
    events = [event for trial in last.values() for event in trial.trace.events]
    return {"format": "atif", "trials": len(last), **counts(events), "files": sorted(map(str, last))}


def export_rows(
    path: Path, name: str, suite: Path | None = None, root: Path | None = None
) -> tuple[str, int]:
    """The text of a run's or a report's rows in one of `ROW_FORMATS`, and their number."""
    found = rows(load_run(path, suite, root))
    if name == "csv":
        return Table.of("trials", "", found).csv(), len(found)
    return "".join(f"{orjson.dumps(row).decode()}\n" for row in found), len(found)


def rows(run: GradedRun) -> list[Row]:
    """A scenario's strict and any pass are over all its planned trials, and have no value while one is missing."""
    outcomes: dict[str, list[bool]] = defaultdict(list)
    for trial in run.trials:
        outcomes[trial.scenario].append(trial.passed)
    found: list[Row] = []
    for trial in run.trials:
        info, passes = run.scenarios[trial.scenario], outcomes[trial.scenario]
        whole = len(passes) == run.trials_per_scenario
        found.append(
            {
                **{key: getattr(run, key) for key in ("model", "runtime", "evidence", "exposure")},
                "scenario": info.id,
                **{key: getattr(info, key) for key in ("track", "dimension", "difficulty")},
                **{key: getattr(trial, key) for key in ("trial", "attempt", "status")},
                "passed": int(trial.passed),
                **{term: getattr(trial.grade, term) for term in _TERMS},
                "strict_pass": int(all(passes)) if whole else None,
                "any_pass": int(any(passes)) if whole else None,
                f"pass_hat_{PASS_K}": pass_hat_k(len(passes), sum(passes), PASS_K),
                f"pass_at_{PASS_K}": pass_at_k(len(passes), sum(passes), PASS_K),
                "failed_checks": " ".join(check.id for check in trial.grade.checks if check.passed is False),
                "unscored_checks": " ".join(check.id for check in trial.grade.checks if check.passed is None),
                "tool_calls": trial.tool_calls,
                **trial.usage.model_dump(),
                "seconds": trial.seconds,
            }
        )
    return found


def write_new(files: Mapping[Path, bytes], force: bool | None = None) -> None:
    """Write all of the files, or none if that would replace other content without `force`.

    `force` is None for a command that has no such option.
    """
    for path, data in files.items():
        if _is_record(path.resolve()):
            raise InputError(f"{path}: lies among a run's own records; choose another --out")
        if path.is_dir() or (path.exists() and not force and path.read_bytes() != data):
            remedy = "" if force is None else ", or pass --force to replace a file"
            raise InputError(f"{path}: exists already; choose another --out{remedy}")
    for path, data in files.items():
        write_atomic(path, data)


def _is_record(path: Path) -> bool:
    if path.name in (RUN_FILE, PACK_FILE):
        return (path.parent / RUN_FILE).exists()
    return path.parent.name == "trials" and (path.parent.parent / RUN_FILE).exists()

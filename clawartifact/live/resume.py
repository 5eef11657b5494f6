"""A run folder while it is written: one writer, one declaration, and what is still to do."""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from clawartifact.errors import InputError
from clawartifact.live.budget import Spending
from clawartifact.records.files import MIB, read_bytes, write_atomic
from clawartifact.records.run import Run
from clawartifact.records.store import RUN_FILE, parse, read_run, read_trials, write_run

LOCK_FILE = ".lock"
UNRECORDED_FILE = ".unrecorded.json"
"""The spending of attempts that a budget or a bad key cut short, which have no record."""
SHOWN = 8


def refuse_other_content(folder: Path) -> None:
    """The content is looked at first, since another player may be writing `run.json` meanwhile."""
    if (folder.is_file() or any(folder.glob("[!.]*"))) and not (folder / RUN_FILE).exists():
        raise InputError(f"{folder}: is neither a run nor an empty folder; choose another --out")


@contextlib.contextmanager
def writing(folder: Path, run: Run) -> Iterator[None]:
    """Hold the folder for this run: a new one, or the same one again."""
    refuse_other_content(folder)
    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder / LOCK_FILE)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise InputError(f"{folder}: another process is writing this run; wait for it, or stop it") from None
    try:
        _declare(folder, run)
        for scratch in [*folder.glob(".*.json.*.tmp"), *folder.glob("trials/.*.json.*.tmp")]:
            scratch.unlink()
        yield
    finally:
        lock.release()


def _declare(folder: Path, run: Run) -> None:
    """A run without any attempt may be declared anew, as after a mistyped model name."""
    if (folder / RUN_FILE).exists():
        changes = list(differences(identity(read_run(folder)), identity(run)))
        if not changes:
            return
        if any(read_trials(folder)):
            more = [f"and {len(changes) - SHOWN} more"] if len(changes) > SHOWN else []
            listed = "".join(f"\n  {change}" for change in changes[:SHOWN] + more)
            raise InputError(
                f"{folder}: holds another run; undo these changes, or choose another --out:{listed}"
            )
    write_run(folder, run)


def identity(run: Run) -> dict[str, Any]:
    """A mended checker is no difference, since grades are never stored."""
    tasks = {name: {"task_hash (prompt or inputs)": pin.task_hash} for name, pin in run.scenarios.items()}
    return run.model_dump(mode="json", exclude={"note"}) | {"scenarios": tasks}


def differences(old: Any, new: Any, path: str = "") -> Iterator[str]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in dict.fromkeys([*old, *new]):
            where = f"{path}.{key}" if path else key
            if key in old and key in new:
                yield from differences(old[key], new[key], where)
            else:
                yield f"{where}: {'removed' if key in old else 'added'}"
    elif old != new:
        yield f"{path}: was {old!r:.60}, is now {new!r:.60}"


def unrecorded(folder: Path) -> Spending:
    path = folder / UNRECORDED_FILE
    return parse(Spending, read_bytes(path, MIB), path) if path.exists() else Spending()


def add_unrecorded(folder: Path, spent: Spending) -> None:
    if spent.tokens:
        write_atomic(folder / UNRECORDED_FILE, (unrecorded(folder) + spent).model_dump_json().encode())

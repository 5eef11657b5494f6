"""The background process of one play: it claims a trial, runs it with the player as the model and records it."""

import json
import os
import secrets
import signal
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from pydantic import ValidationError

from clawartifact.artifact.load import open_suite
from clawartifact.errors import InputError
from clawartifact.live.declare import declare
from clawartifact.live.play.client import address
from clawartifact.live.play.player import Player
from clawartifact.live.resume import differences, identity, refuse_other_content
from clawartifact.live.trial import Worker
from clawartifact.records.base import problems
from clawartifact.records.run import Exposure, Limits, ModelInfo, Run
from clawartifact.records.store import RUN_FILE, read_run, read_trials, write_run, write_trial


def host(
    scenario: str,
    out: str,
    model: str,
    runtime: str = "builtin",
    profile: str | None = None,
    trials: int = 1,
    variant_seed: int | None = None,
    exposure: Exposure | None = None,
    minutes: float = 60,
    suite: str | None = None,
    sandboxed: bool = True,
) -> None:
    folder, source = Path(out), open_suite(Path(suite) if suite else None)
    limits, task = Limits(timeout_seconds=minutes * 60, max_steps=300), source.get(scenario, variant_seed)
    with ExitStack() as stack:
        worker = stack.enter_context(
            Worker(runtime, limits, sandboxed=sandboxed, hidden=[source.directory, folder])
        )
        inner = worker.runtime.describe()
        run = declare(
            source,
            ModelInfo(name=model, api="play"),
            inner.model_copy(update={"name": "play" if inner.name == "builtin" else f"play+{inner.name}"}),
            profile=profile,
            ids=[] if profile else [scenario],
            trials=trials,
            variant_seed=variant_seed,
            limits=limits,
            sandboxed=sandboxed,
            exposure=exposure,
        )
        if scenario not in run.scenarios:
            raise InputError(run.unsupported.get(scenario, f"{scenario} is not in the profile {profile}"))
        number, attempt = _claim(folder, run, scenario, stack)
        worker.runtime.start()
        play = secrets.token_hex(4)
        player, last_words = Player(address(play), worker.runtime), "The play broke off and was not recorded."
        try:
            _tell({"play": play, "trial": number, "task": task.task})
            trial = worker.attempt(task, player, number, attempt)
            write_trial(folder, trial)
            last_words = f"Recorded as {trial.status}. {trial.detail}".strip()
            stack.close()
        finally:
            player.close(last_words)


def _claim(folder: Path, run: Run, scenario: str, stack: ExitStack) -> tuple[int, int]:
    """The first trial, and its attempt, that is neither finished nor being played."""
    refuse_other_content(folder)
    locks = folder / ".locks"
    locks.mkdir(parents=True, exist_ok=True)
    with FileLock(locks / "run"):
        if not (folder / RUN_FILE).exists():
            write_run(folder, run)
        elif changes := list(differences(identity(read_run(folder)), identity(run))):
            raise InputError(f"{folder}: holds another run ({changes[0]}); choose another --out")
    for number in range(1, run.trials + 1):
        lock = FileLock(locks / f"{scenario}.{number}", timeout=0)
        try:
            stack.enter_context(lock)
        except Timeout:
            continue
        earlier = [one for one in read_trials(folder) if (one.scenario, one.trial) == (scenario, number)]
        if all(one.status == "infrastructure_error" for one in earlier):
            return number, len(earlier) + 1
        lock.release()
    raise InputError(f"{folder}: all {run.trials} trials of {scenario} are finished or being played")


def _tell(reply: dict[str, Any]) -> None:
    """Answer `play start`, and let it return."""
    print(json.dumps(reply), flush=True)
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


if __name__ == "__main__":
    options = json.load(sys.stdin)
    if os.fork() == 0:
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
        try:
            host(**options)
        except ValidationError as error:
            _tell({"error": problems(error)})
        except (InputError, OSError, TypeError) as error:
            _tell({"error": str(error)})
    else:
        os._exit(0)

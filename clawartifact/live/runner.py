"""Run a declared configuration over scenarios, or resume doing so."""

import contextlib
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, cast, get_args

from pydantic import SecretStr

from clawartifact.artifact.load import open_suite
from clawartifact.errors import InputError
from clawartifact.live import configure
from clawartifact.live.agents import script_for
from clawartifact.live.budget import Budget
from clawartifact.live.declare import declare
from clawartifact.live.jobs import Setup
from clawartifact.live.models.keys import find_key
from clawartifact.live.pools import open_pool
from clawartifact.live.resume import writing
from clawartifact.live.schedule import Schedule, Tally
from clawartifact.live.trial import Worker
from clawartifact.records.run import Exposure, Limits, Prices, Run
from clawartifact.records.suite import Suite

MAX_TRIALS = 1000
MAX_WORKERS = 1024


def run(
    out: Path | str,
    model: str | None = None,
    *,
    runtime: str | None = None,
    config: Path | str | None = None,
    endpoint: str | None = None,
    api: str | None = None,
    api_key: str | None = None,
    api_key_env: str | None = None,
    settings: Mapping[str, Any] | None = None,
    prices: Mapping[str, Any] | None = None,
    limits: Mapping[str, Any] | None = None,
    suite: Path | Suite | None = None,
    profile: str | None = None,
    scenarios: Sequence[str] = (),
    trials: int = 3,
    variant_seed: int | None = None,
    exposure: str | None = None,
    sandboxed: bool = True,
    workers: int | None = None,
    scheduler: str | None = None,
    max_tokens: int | None = None,
    max_cost: float | None = None,
    retry_failed: bool = False,
    on_start: Callable[[Run], None] = lambda run: None,
    on_progress: Callable[[Tally], None] = lambda tally: None,
) -> Tally:
    """Make the attempts that the folder `out` lacks. Arguments override the file `config`.

    `settings`, `prices` and `limits` are mappings with the fields that `run.json` shows. A bad key raises
    `InputError`; a spent budget sets the result's `stopped`. `load_run(out)` gives the grades.
    """
    _check(trials, workers, exposure, max_tokens, max_cost)
    folder, file = Path(out), Path(config) if config else None
    wanted = configure.read_config(file)
    if wanted.sandbox == "none" and sandboxed:
        raise InputError(f"{file}: sandbox: none needs your consent; pass --no-sandbox, or leave it out")
    priced = configure.overridden(Prices, wanted.model.prices, prices, "--price") if prices else None
    changes: dict[str, Any] = {"name": model, "api": api, "endpoint": endpoint, "prices": priced}
    changes["settings"] = {**wanted.model.settings, **(settings or {})}
    info = configure.model_info(configure.overridden(configure.WantedModel, wanted.model, changes, "model"))
    if max_cost is not None and info.prices is None:
        raise InputError(
            "--max-cost needs prices: give --price input=USD --price output=USD, a million tokens"
        )
    key = find_key(info.endpoint, api_key, api_key_env) if info.endpoint else SecretStr("")
    bounds = configure.overridden(Limits, wanted.limits, limits or {}, "limits")
    name = runtime or configure.runtime_name(wanted.runtime)
    with Worker(name, bounds, sandboxed=sandboxed) as worker:
        found = worker.runtime.describe()
    if wanted.runtime and not runtime:
        configure.check_runtime(wanted.runtime, found, file)
    source = open_suite(suite)
    declared = declare(
        source,
        info,
        found,
        profile=profile or (None if scenarios or suite else "full"),
        ids=scenarios,
        trials=trials,
        variant_seed=variant_seed,
        limits=bounds,
        sandboxed=sandboxed,
        exposure=cast(Exposure | None, exposure),
    )
    chosen = {one: source.get(one, variant_seed) for one in declared.scenarios}
    if info.api == "scripted":
        for scenario in chosen.values():
            script_for(info.name, scenario, 1)
    setup = Setup(name, found, info, key, bounds, sandboxed, (source.directory.resolve(), folder.resolve()))
    with writing(folder, declared):
        schedule = Schedule(folder, declared, chosen, retry_failed)
        on_start(declared)
        if schedule.pending:
            with contextlib.closing(open_pool(setup, workers, scheduler)) as pool:
                schedule.work(pool, Budget(max_tokens, max_cost), on_progress)
    return schedule.tally


def _check(trials: int, workers: int | None, exposure: str | None, *budgets: float | None) -> None:
    if not 1 <= trials <= MAX_TRIALS:
        raise InputError(f"--trials: must be from 1 to {MAX_TRIALS}")
    if workers is not None and not 1 <= workers <= MAX_WORKERS:
        raise InputError(f"--workers: must be from 1 to {MAX_WORKERS}")
    if exposure and exposure not in get_args(Exposure):
        raise InputError(f"--exposure: choose from {', '.join(get_args(Exposure))}")
    if not all(budget is None or budget > 0 for budget in budgets):
        raise InputError("--max-tokens and --max-cost: must be above 0")

"""Run a model on a runtime."""

import contextlib
import shlex
import signal
import sys
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import orjson
import typer
from typer import Option

from clawartifact.cli.common import Json, NoSandbox, SuiteDir, show, show_json
from clawartifact.errors import InputError

if TYPE_CHECKING:
    from clawartifact.live.schedule import Tally
    from clawartifact.records.run import Run

app = typer.Typer()
INTERRUPTED = 130


@app.command()
def run(
    out: Annotated[Path, Option(help="The run's folder. Give it again to resume.")],
    model: Annotated[str | None, Option(help="The provider's name for it, or scripted/solution.")] = None,
    runtime: Annotated[str | None, Option(help="builtin (the default), or NAME@VERSION.")] = None,
    config: Annotated[Path | None, Option(help="A declared configuration; options override it.")] = None,
    endpoint: Annotated[str | None, Option(help="The provider's base URL.")] = None,
    api: Annotated[str | None, Option(help="openai or anthropic; by default from the endpoint.")] = None,
    api_key_env: Annotated[
        str | None, Option(help="The variable with the key, if not CLAWARTIFACT_API_KEY.")
    ] = None,
    api_key: Annotated[str | None, Option(help="The key itself. Other users can see it in `ps`.")] = None,
    setting: Annotated[list[str] | None, Option(help="A request field, such as temperature=0.")] = None,
    price: Annotated[list[str] | None, Option(help="USD a million tokens: input=3, output=15.")] = None,
    max_tokens: Annotated[int | None, Option(help="Stop when the whole run has used this many.")] = None,
    max_cost: Annotated[float | None, Option(help="Stop when the whole run has cost this many USD.")] = None,
    profile: Annotated[
        str | None, Option(help="full (the default), core, workspace, native or holdout.")
    ] = None,
    scenario: Annotated[list[str] | None, Option(help="Run only this one; may be repeated.")] = None,
    suite: SuiteDir = None,
    trials: Annotated[int, Option(help="For each scenario.")] = 3,
    variant_seed: Annotated[int | None, Option(help="Run unseen variants of the scenarios.")] = None,
    exposure: Annotated[
        str | None, Option(help="Could the model have seen them? By default derived.")
    ] = None,
    timeout: Annotated[float | None, Option(help="Seconds a trial, in place of each scenario's own.")] = None,
    max_steps: Annotated[int | None, Option(help="Model calls a trial; by default 100.")] = None,
    retries: Annotated[int | None, Option(help="After an infrastructure failure; by default 2.")] = None,
    retry_failed: Annotated[
        bool, Option("--retry-failed", help="Retry once more where those ran out.")
    ] = False,
    workers: Annotated[
        int | None, Option(help="Trials at once; by default 1, or a cluster's threads.")
    ] = None,
    scheduler: Annotated[str | None, Option(help="Run on the Dask cluster at this address.")] = None,
    no_sandbox: NoSandbox = False,
    json: Json = False,
) -> None:
    """Run a model on a runtime, or resume doing so."""
    from clawartifact.live import runner
    from clawartifact.live.child import interrupt_on
    from clawartifact.live.progress import progress_bar

    stops = signal.SIGINT, signal.SIGTERM, signal.SIGHUP
    interrupt_on(*(number for number in stops if signal.getsignal(number) != signal.SIG_IGN))
    try:
        with progress_bar() as draw:
            tally = runner.run(
                out,
                model,
                runtime=runtime,
                config=config,
                endpoint=endpoint,
                api=api,
                api_key=api_key,
                api_key_env=api_key_env,
                settings=_fields("--setting", setting),
                prices=_fields("--price", price),
                limits={"timeout_seconds": timeout, "max_steps": max_steps, "retries": retries},
                suite=suite,
                profile=profile,
                scenarios=scenario or (),
                trials=trials,
                variant_seed=variant_seed,
                exposure=exposure,
                sandboxed=not no_sandbox,
                workers=workers,
                scheduler=scheduler,
                max_tokens=max_tokens,
                max_cost=max_cost,
                retry_failed=retry_failed,
                on_start=_announce,
                on_progress=draw,
            )
    except KeyboardInterrupt:
        _say("Interrupted. Finished trials are kept; the same command resumes.")
        raise typer.Exit(INTERRUPTED) from None
    _report(out, suite, tally, json)
    raise typer.Exit(bool(tally.stopped or tally.failures))


def _fields(option: str, pairs: list[str] | None) -> dict[str, Any]:
    """Each value is JSON, or else text."""
    fields = {}
    for pair in pairs or ():
        name, equals, value = pair.partition("=")
        if not (name.strip() and equals):
            raise InputError(f"{option}: write NAME=VALUE, once for each; see `run --help`")
        try:
            fields[name.strip()] = orjson.loads(value)
        except orjson.JSONDecodeError:
            fields[name.strip()] = value
    return fields


def _say(text: str) -> None:
    with contextlib.redirect_stdout(sys.stderr):
        show(text)


def _announce(declared: "Run") -> None:
    model, runtime = declared.configuration.model, declared.configuration.runtime
    where = f" at {model.endpoint}" if model.endpoint else ""
    size = f"{len(declared.scenarios)} scenarios × {declared.trials} trials"
    _say(f"{model.name}{where} on {runtime.name}@{runtime.version}: {size}")
    for reason, count in Counter(declared.unsupported.values()).items():
        _say(f"{count} unsupported and left out: {reason}")
    if declared.configuration.sandbox == "none":
        _say("No sandbox: the agent's commands can read whatever you can, keys and scenarios included.")


def _report(out: Path, suite: Path | None, tally: "Tally", json: bool) -> None:
    from clawartifact.live.progress import summary

    if tally.failures:
        (name, number), detail = next(iter(tally.failures.items()))
        _say(
            f"{len(tally.failures)} trials ended in an infrastructure failure; --retry-failed tries them again."
        )
        _say(f"The first, {name} trial {number}: {detail}")
    if tally.stopped:
        _say(f"Stopped: {tally.stopped}. Finished trials are kept, and the run can be resumed.")
    result = {} if tally.stopped else _score(out, suite)
    if json:
        counts = {"planned": tally.total, "trials": tally.done, "passes": tally.passes}
        spent = {"tokens": tally.spent.tokens or None, "cost_usd": tally.spent.usd or None}
        return show_json(
            counts | spent | {"failures": len(tally.failures), "stopped": tally.stopped} | result
        )
    show(summary(tally))
    if result:
        command = shlex.join(["clawartifact", "score", str(out), *(["--suite", str(suite)] if suite else [])])
        show(
            f"score {result['score']:.4f}, {result['status']}, exposure {result['exposure']}; more: {command}"
        )
    return None


def _score(out: Path, suite: Path | None) -> dict[str, Any]:
    """Without the intervals of `score`, whose libraries take longer to load than a short run takes."""
    from clawartifact.analysis.aggregate import Design, mean
    from clawartifact.artifact.load import load_run

    graded = load_run(out, suite)
    means = [
        mean(one.grade.score for one in graded.trials if one.scenario == name) for name in graded.scenarios
    ]
    score = Design.of(list(graded.scenarios.values())).score(means)
    return {"score": score, "status": graded.status, "exposure": graded.exposure}

"""Browse, scaffold and check scenarios."""

from pathlib import Path
from typing import Annotated

import typer

from clawartifact.cli.common import Json, NoSandbox, SuiteDir, progress, show, show_json

app = typer.Typer()
scenarios = typer.Typer(no_args_is_help=True, help="Browse, scaffold and check scenarios.")
app.add_typer(scenarios, name="scenarios")

Profile = Annotated[
    str | None, typer.Option(help="full, core, workspace, native or holdout; by default all.")
]
Name = Annotated[str, typer.Argument(metavar="ID")]
_LISTED = ("id", "track", "dimension", "difficulty", "surfaces", "language", "core", "title")


@scenarios.command("list")
def list_scenarios(profile: Profile = None, suite: SuiteDir = None, json: Json = False) -> None:
    """List scenarios."""
    from clawartifact.records.suite import Suite

    chosen = Suite(suite).select(profile)
    if json:
        show_json([{key: getattr(one, key) for key in _LISTED} | {"prompt": one.task} for one in chosen])
        return
    width = max(len(one.id) for one in chosen)
    for one in chosen:
        show(f"{one.id:{width}}  {one.track:9}  {one.dimension:14}  {one.difficulty:6}  {one.title}")


@scenarios.command("show")
def show_scenario(
    name: Name,
    variant_seed: Annotated[int | None, typer.Option(help="Show this variant.")] = None,
    suite: SuiteDir = None,
    json: Json = False,
) -> None:
    """Print what an agent can see: the task, the files and the commands."""
    from clawartifact.records.suite import Suite

    scenario = Suite(suite).get(name, variant_seed)
    commands = scenario.service.commands if scenario.service else {}
    if json:
        show_json({"id": name, "prompt": scenario.task, "files": scenario.files, "commands": commands})
        return
    show(scenario.task)
    for title, text in [
        *scenario.files.items(),
        *((f"{name} --help", text) for name, text in commands.items()),
    ]:
        show(f"\n--- {title} ---\n{text.rstrip()}")


@scenarios.command()
def new(
    name: Name,
    suite: Annotated[Path, typer.Option(help="The folder of scenarios to add it to.")] = Path("scenarios"),
    dimension: str = "constraints",
) -> None:
    """Write a small working scenario to start from."""
    from clawartifact.live.gate.scaffold import new_scenario

    show(
        f"Wrote {new_scenario(name, suite, dimension)}. Edit it, then run `scenarios check --suite {suite}`."
    )


@scenarios.command()
def check(
    profile: Profile = None,
    scenario: Annotated[list[str] | None, typer.Option(help="Check only this one; may be repeated.")] = None,
    suite: SuiteDir = None,
    recordings: Annotated[
        Path | None, typer.Option(help="Keep the attempts here, and reuse those that still apply.")
    ] = None,
    no_sandbox: NoSandbox = False,
    json: Json = False,
) -> None:
    """Run the gate: solutions pass; mistakes, no-skill agents and spoilt outputs fail."""
    from clawartifact.live.gate.check import check_scenarios

    report = check_scenarios(
        profile, scenario or (), suite=suite, sandboxed=not no_sandbox, recordings=recordings, track=progress
    )
    if json:
        show_json(report)
    else:
        for failure in report.failures:
            show(f"{failure['where']}: {failure['problem']}")
        for agent, row in report.baselines.items():
            show(
                f"{agent:6} score {row['score']:.4f}  correctness {row['correctness']:.4f}  passes {row['passes']}"
            )
        show(f"{report.scenarios} scenarios, {len(report.failures)} failures")
    raise typer.Exit(bool(report.failures))

"""Set-up and diagnosis."""

import sys
from typing import Annotated

import typer

from clawartifact.cli.common import Json, NoSandbox, show, show_json

app = typer.Typer()
runtimes = typer.Typer(no_args_is_help=True, help="List, install and check runtimes.")
app.add_typer(runtimes, name="runtimes")

Name = Annotated[str, typer.Argument(metavar="NAME@VERSION")]
_TESTED = {
    True: "run against the real program",
    False: "NOT run against the real program",
    None: "not tested by us",
}


@runtimes.command("list")
def list_(json: Json = False) -> None:
    """List runtimes, and which of them are installed."""
    from clawartifact.live.doctor import list_runtimes

    listings = list_runtimes()
    if json:
        return show_json(listings)
    for one in listings:
        show(f"{one.name}: {one.summary} ({_TESTED[one.tested]})")
        for version in one.versions:
            show(
                f"  {version}  {'installed' if f'{one.name}@{version}' in one.installed else 'not installed'}"
            )
    return show("play: a person or an outside agent, one tool call a command; see `clawartifact play --help`")


@runtimes.command()
def install(name: Name) -> None:
    """Install a runtime, and a Node that fits it, in the user's cache."""
    from clawartifact.live.doctor import install_runtime

    if sys.stderr.isatty():
        print("Installing; this can take some minutes.", file=sys.stderr)
    install_runtime(name)
    show(f"{name} is installed.")


@runtimes.command()
def check(name: Name, no_sandbox: NoSandbox = False, json: Json = False) -> None:
    """Hold a runtime to the adapter contract, with scripted agents."""
    from clawartifact.live.contract import check_runtime

    clauses = check_runtime(name, sandboxed=not no_sandbox)
    broken = [clause.name for clause in clauses if clause.faults]
    if json:
        show_json({"runtime": name, "broken": broken, "clauses": clauses})
    else:
        for clause in clauses:
            show(
                "\n        ".join([f"{'BROKEN' if clause.faults else 'ok':7} {clause.name}", *clause.faults])
            )
    raise typer.Exit(bool(broken))


@app.command()
def doctor(json: Json = False) -> None:
    """Say what this machine lacks for a run, and how to get it."""
    from clawartifact.live.doctor import diagnose

    findings = diagnose()
    if json:
        show_json(findings)
    else:
        for one in findings:
            show(
                f"{'ok' if one.ok else 'MISSING' if one.required else 'optional':9}{one.name:10}{one.detail}"
            )
    raise typer.Exit(any(one.required and not one.ok for one in findings))

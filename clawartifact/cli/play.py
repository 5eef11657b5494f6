"""Take a scenario from a shell."""

import json
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from clawartifact.cli.common import NoSandbox, SuiteDir, show
from clawartifact.errors import InputError

app = typer.Typer()
play = typer.Typer(no_args_is_help=True, help="Take a scenario from a shell, one tool call a command.")
app.add_typer(play, name="play")

Play = Annotated[str, typer.Argument(metavar="PLAY", help="The id that `play start` printed.")]
Text = Annotated[str | None, typer.Argument(help="Read from standard input if left out.")]
Name = Annotated[str, typer.Argument(metavar="PATH")]
_DASHES = {"ignore_unknown_options": True}
"""A text may begin with a dash, as a Markdown list or a negative number does."""


@play.command()
def start(
    scenario: str,
    out: Annotated[Path, typer.Option(help="The run folder.")],
    model: Annotated[str, typer.Option(help="Who is playing.")],
    runtime: Annotated[str, typer.Option(help="Whose tools to play with.")] = "builtin",
    profile: Annotated[
        str | None, typer.Option(help="The run covers this profile, not one scenario.")
    ] = None,
    trials: Annotated[int, typer.Option(min=1, help="Trials of each scenario in the run.")] = 1,
    variant_seed: int | None = None,
    exposure: Annotated[str | None, typer.Option(help="Could the player have seen the scenarios?")] = None,
    minutes: Annotated[float, typer.Option(help="The time limit.")] = 60,
    suite: SuiteDir = None,
    no_sandbox: NoSandbox = False,
) -> None:
    """Begin a trial, and print its id and task."""
    from clawartifact.live.play import client

    begun = client.start(
        scenario,
        out,
        model,
        runtime=runtime,
        profile=profile,
        trials=trials,
        variant_seed=variant_seed,
        exposure=exposure,
        minutes=minutes,
        suite=suite,
        sandboxed=not no_sandbox,
    )
    show(f"play {begun['play']}\n\n{begun['task']}")


@play.command()
def read(play: Play, path: Name) -> None:
    """Read a file."""
    _move(play, tool="read", args={"path": path})


@play.command(context_settings=_DASHES)
def write(play: Play, path: Name, content: Text = None) -> None:
    """Create or replace a file."""
    _move(play, tool="write", args={"path": path, "content": _given(content)})


@play.command(context_settings=_DASHES)
def edit(play: Play, path: Name, old: str, new: str) -> None:
    """Replace the one occurrence of a text in a file."""
    _move(play, tool="edit", args={"path": path, "old": old, "new": new})


@play.command("exec")
def execute(play: Play, command: Text = None) -> None:
    """Run a shell command in the workspace."""
    _move(play, tool="exec", args={"command": _given(command)})


@play.command()
def call(play: Play, tool: str, arguments: Text = None) -> None:
    """Call any tool of the runtime, with a JSON object of arguments."""
    try:
        args = json.loads(_given(arguments) or "{}")
    except (ValueError, RecursionError):
        args = None
    if not isinstance(args, dict):
        raise InputError("""the arguments must be a JSON object, such as '{"action": "list"}'""")
    _move(play, tool=tool, args=args)


@play.command()
def tools(play: Play, names: Annotated[list[str] | None, typer.Argument()] = None) -> None:
    """Print the runtime's system prompt and tools, or the named tools' schemas. This is not a call."""
    _move(play, tools=names or [])


@play.command(context_settings=_DASHES)
def finish(play: Play, reply: Text = None) -> None:
    """Give the closing reply, and record the trial."""
    _move(play, say=_given(reply))


def _given(text: str | None) -> str:
    return sys.stdin.buffer.read().decode(errors="replace") if text is None else text


def _move(play: str, **request: Any) -> None:
    from clawartifact.live.play import client

    show(client.send(play, request)["text"])

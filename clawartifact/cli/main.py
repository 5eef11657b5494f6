"""The entry point. A command's module is imported only when that command is used."""

import importlib
import sys
from typing import Any

import typer
from typer.core import TyperGroup
from typer.main import get_group

from clawartifact.errors import InputError

COMMANDS = {
    "reproduce": "artifact",
    "verify": "artifact",
    "claims": "paper",
    "audit": "paper",
    "scenarios": "scenarios",
    "run": "run",
    "play": "play",
    "score": "results",
    "compare": "results",
    "explain": "explain",
    "import": "formats",
    "export": "formats",
    "sanitize": "artifact",
    "runtimes": "runtimes",
    "doctor": "runtimes",
    "report": "publish",
    "release": "publish",
    "cite": "publish",
    "record": "study",
    "pin": "artifact",
}
"""Each command, and the module of this package whose `app` defines it."""


class LazyGroup(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in COMMANDS:
            return None
        module = importlib.import_module(f"clawartifact.cli.{COMMANDS[cmd_name]}")
        return get_group(module.app).commands[cmd_name]


app = typer.Typer(
    cls=LazyGroup,
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


@app.callback()
def _root() -> None:
    """Score a model and its runtime from execution traces, and recompute every number offline."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    try:
        app(prog_name="clawartifact")
    except (InputError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)

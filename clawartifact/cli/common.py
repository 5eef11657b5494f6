"""Options and printing that commands share."""

import re
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, Any, TypeVar

import orjson
import typer

Json = Annotated[bool, typer.Option("--json", help="Print only JSON on standard output.")]
SuiteDir = Annotated[
    Path | None, typer.Option("--suite", help="A folder of scenarios to use instead of ours.")
]
Root = Annotated[
    Path | None, typer.Option(help="The artifact: this folder if it is one, else the installed one.")
]
Sources = Annotated[Path | None, typer.Option(help="A folder of the author's files, as COMMIT/FILE.")]
Fetch = Annotated[bool, typer.Option("--fetch", help="Download the author's files into the cache.")]
NoSandbox = Annotated[bool, typer.Option("--no-sandbox", help="Run the agent's commands unconfined.")]

T = TypeVar("T")

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def show(text: str) -> None:
    """Print text that may come from an agent, so that it cannot steer the terminal."""
    print(_CONTROL.sub(lambda match: f"\\x{ord(match[0]):02x}", text))


def show_json(value: Any) -> None:
    print(orjson.dumps(value, option=orjson.OPT_INDENT_2 | orjson.OPT_SERIALIZE_NUMPY).decode())


def progress(items: Sequence[T]) -> Iterable[T]:
    """The items, with a progress bar if standard error is a terminal."""
    if not sys.stderr.isatty():
        return items
    from rich.console import Console
    from rich.progress import track

    return track(items, console=Console(stderr=True), transient=True)

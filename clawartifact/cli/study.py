"""Record the shipped runs."""

from typing import Annotated

import typer

from clawartifact.cli.common import Root, progress, show

app = typer.Typer()


@app.command()
def record(
    only: Annotated[str, typer.Option(help="A pattern of run names, such as 'holdout.*'.")] = "*",
    workers: Annotated[int | None, typer.Option(help="Trials at once.")] = None,
    root: Root = None,
) -> None:
    """For maintainers: record the scripted runs that traces_sanitized/ lacks."""
    from clawartifact.artifact.root import find_root
    from clawartifact.live.study import record

    show(f"Recorded {len(record(find_root(root), only, workers, progress))} runs. Now run `nox -s pin`.")

"""Report, release and cite."""

from pathlib import Path
from typing import Annotated

import typer

from clawartifact.cli.common import Fetch, Json, Root, Sources, SuiteDir, progress, show, show_json

app = typer.Typer()


@app.command()
def report(
    runs: Annotated[
        list[Path] | None, typer.Argument(help="Run folders; by default the shipped ones.")
    ] = None,
    out: Annotated[Path, typer.Option(help="The site's folder.")] = Path("report"),
    sources: Sources = None,
    fetch: Fetch = False,
    suite: SuiteDir = None,
    root: Root = None,
) -> None:
    """Write a static site that leads from each total to its evidence."""
    from clawartifact.tables.site.build import report

    show(
        f"Open {report(out, runs or (), sources=sources, fetch=fetch, suite=suite, root=root, track=progress)}"
    )


@app.command()
def release(
    out: Annotated[Path, typer.Option(help="The folder for the archive.")] = Path("dist"),
    run: Annotated[Path | None, typer.Option(help="Pack this run, sanitized, and not the artifact.")] = None,
    suite: SuiteDir = None,
    root: Root = None,
    json: Json = False,
) -> None:
    """Build a byte-reproducible archive with one digest over its content."""
    from clawartifact.artifact.release import release

    built = release(out, root, run, suite)
    if json:
        show_json({"path": str(built.path), "digest": built.digest})
    else:
        show(f"Wrote {built.path}\nRoot digest {built.digest}")


@app.command()
def cite(root: Root = None) -> None:
    """Print BibTeX for the paper and for this release."""
    from clawartifact.artifact.release import cite

    show(cite(root))

"""Commands about runs: `score` and `compare`."""

from pathlib import Path
from typing import Annotated

import typer

from clawartifact.cli.common import Json, Root, SuiteDir, show, show_json

app = typer.Typer()


@app.command()
def score(
    run: Annotated[Path, typer.Argument(help="A run's folder, or a report of the reference harness.")],
    suite: SuiteDir = None,
    root: Root = None,
    as_json: Json = False,
) -> None:
    """Grade a run again from its stored traces, and print its totals."""
    from clawartifact import api
    from clawartifact.tables import terminal

    summary = api.score(run, suite, root)
    if as_json:
        show_json(summary)
    else:
        show(terminal.score_text(summary))


@app.command()
def compare(
    paths: Annotated[list[Path], typer.Argument(metavar="RUN_OR_REPORT...", help="Run folders or reports.")],
    out: Annotated[
        Path | None, typer.Option(help="Write every table here, as Markdown, CSV and LaTeX.")
    ] = None,
    suite: SuiteDir = None,
    root: Root = None,
    as_json: Json = False,
) -> None:
    """Rank runs, like with like, with intervals and paired tests."""
    from clawartifact.api import load_runs
    from clawartifact.tables import runs, terminal

    graded = load_runs(paths, suite, root)
    tables = runs.run_tables(graded) if out or not as_json else []
    if out:
        for table in tables:
            table.write(out)
    if as_json:
        show_json(runs.compare(graded))
        return
    show(terminal.compare_text(tables))
    if out:
        show(f"\nWrote {len(tables)} tables to {out}")

"""Reproduce, verify, sanitize and pin."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from clawartifact.cli.common import Fetch, Json, Root, Sources, SuiteDir, progress, show, show_json

if TYPE_CHECKING:
    from clawartifact.artifact.manifest import Verification
    from clawartifact.artifact.reproduce import Reproduction

app = typer.Typer()


@app.command()
def reproduce(
    root: Root = None,
    out: Annotated[Path, typer.Option(help="Where to write the tables.")] = Path("reproduced"),
    sources: Sources = None,
    fetch: Fetch = False,
    reports: Annotated[
        Path | None, typer.Option(help="Also tabulate this folder of raw result_*.json.")
    ] = None,
    json: Json = False,
) -> None:
    """Verify the hashes, re-grade the traces, regenerate the tables and compare them."""
    from clawartifact.artifact.reproduce import reproduce

    result = reproduce(root, out, sources, fetch=fetch, reports=reports, track=progress)
    if json:
        show_json({"ok": result.ok, **vars(result)})
    else:
        _show_verification(result.verification)
        if result.regenerated:
            _show_tables(result)
            outcome = f"{len(result.differences)} files DIFFER from" if result.differences else "All match"
            show(f"{outcome} expected_tables/. Markdown, CSV and LaTeX are in {out}/.")
    raise typer.Exit(not result.ok)


@app.command()
def verify(
    target: Annotated[Path | None, typer.Argument(metavar="[ROOT or ARCHIVE]")] = None,
    expect: Annotated[str | None, typer.Option(help="The digest that it was cited with.")] = None,
    json: Json = False,
) -> None:
    """Name each changed, missing and unlisted file."""
    from clawartifact.artifact.release import verify

    result = verify(target, expect)
    if json:
        show_json(result)
    else:
        _show_verification(result)
    raise typer.Exit(bool(result.faults))


@app.command()
def sanitize(
    run: Path,
    out: Annotated[Path | None, typer.Option(help="A new folder; by default RUN-sanitized.")] = None,
    suite: SuiteDir = None,
    root: Root = None,
    json: Json = False,
) -> None:
    """Write a copy of a run without keys, home paths or host names, and with the same scores."""
    from clawartifact.artifact.sanitize import sanitize

    result = sanitize(run, out or Path(f"{run.resolve()}-sanitized"), suite, root)
    if json:
        show_json(vars(result) | {"out": str(result.out)})
    else:
        show(f"Wrote {result.attempts} attempts to {result.out}; {result.redacted} had something removed.")


@app.command()
def pin(
    root: Root = None,
    sources: Sources = None,
    fetch: Fetch = False,
    selector: Annotated[str | None, typer.Option(help="Freeze the holdout under this new name.")] = None,
) -> None:
    """For maintainers: rewrite the expected tables and the hashes, and show what changed."""
    from clawartifact.artifact.reproduce import pin

    result = pin(root, sources, fetch=fetch, selector=selector, track=progress)
    _show_tables(result)
    show(f"{len(result.differences)} expected files were rewritten.")
    _show_verification(result.verification)
    raise typer.Exit(bool(result.verification.faults))


def _show_verification(result: "Verification") -> None:
    for fault in result.faults:
        show(fault)
    if result.faults:
        show(f"Verification FAILED: {len(result.faults)} faults among {result.files} pinned files.")
    else:
        show(f"Verified {result.files} files; digest {result.digest}.")


def _show_tables(result: "Reproduction") -> None:
    markdown = {name.removesuffix(".md") for name in result.differences if name.endswith(".md")}
    for name, difference in result.differences.items():
        if name.endswith(".md") or name.rpartition(".")[0] not in markdown:
            show(difference)
    show(
        f"Re-graded {result.trials} trials of {result.runs} runs; regenerated {len(result.regenerated)} tables."
    )
    if result.verdicts:
        show("The paper's claims:")
    for verdict, claims in sorted(result.verdicts.items()):
        show(f"  {verdict}: {', '.join(claims)}")
    for claim in result.on_reports:
        show(
            f"On your reports, {claim.id}: {claim.verdict} {(claim.recomputed or {}).get('reports', '')}".rstrip()
        )
    if result.awaiting:
        show(f"NOT regenerated, for want of the author's published files: {', '.join(result.awaiting)}.")
        show("To regenerate them too, add --fetch (`nox -s reproduce -- --fetch`) or --sources DIR.")

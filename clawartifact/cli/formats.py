"""Other tools' formats, in and out."""

import shlex
import sys
from pathlib import Path
from typing import Annotated

import typer

from clawartifact.cli.common import Json, Root, SuiteDir, show, show_json
from clawartifact.errors import InputError

app = typer.Typer()


@app.command("import")
def import_(
    file: Annotated[
        Path,
        typer.Argument(help="A trace of OpenClaw, Claude Code, IronClaw, OpenCode, ATIF or OpenAI chat."),
    ],
    scenario: Annotated[str | None, typer.Option(help="Make it a trial of this scenario.")] = None,
    workspace: Annotated[Path | None, typer.Option(help="The folder as the agent left it.")] = None,
    out: Annotated[
        Path | None, typer.Option(help="With --scenario a run folder; without, a file for the trace.")
    ] = None,
    model: Annotated[
        str | None, typer.Option(help="The model's name, instead of the one in the file.")
    ] = None,
    variant_seed: Annotated[
        int | None, typer.Option(help="The scenario's variant that the agent saw.")
    ] = None,
    suite: SuiteDir = None,
    root: Root = None,
    json: Json = False,
) -> None:
    """Read another tool's trace, and optionally make it a gradable trial."""
    from clawartifact.formats.traces import read_trace

    if scenario and not out:
        raise InputError("--scenario needs --out, the run folder for the trial")
    if not scenario and (workspace or model or variant_seed is not None):
        raise InputError("--workspace, --model and --variant-seed describe a trial; give --scenario ID too")
    imported = read_trace(file)
    found, notes = imported.summary(), []
    if scenario and out:
        from clawartifact.artifact.load import open_suite
        from clawartifact.live.imported import add_trial

        chosen = open_suite(suite, root).get(scenario, variant_seed)
        trial = add_trial(imported, chosen, out, folder=workspace, model=model, variant_seed=variant_seed)
        found |= {"scenario": scenario, "trial": trial.trial, "status": trial.status}
        command = shlex.join(["clawartifact", "score", str(out), *(["--suite", str(suite)] if suite else [])])
        notes.append(f"stored as trial {trial.trial} of {scenario} ({trial.status}); next: {command}")
        if not imported.mentions(chosen.prompt):
            print(f"warning: no user message in {file} holds the prompt of {scenario}", file=sys.stderr)
    elif out:
        from clawartifact.formats.export import write_new

        write_new({out: imported.trace.model_dump_json(indent=2, exclude_defaults=True).encode() + b"\n"})
    if json:
        return show_json(found)
    unknown = found["results_of_unknown_outcome"]
    errors = (
        "errors unknown"
        if found["errors"] is None
        else f"{'at least ' * bool(unknown)}{found['errors']} errors"
    )
    head = f"{imported.format}: {found['tool_calls']} calls, {found['tool_results']} results, {errors}"
    return show("\n".join([head, *(f"missing: {gap}" for gap in found["gaps"]), *notes]))


@app.command()
def export(
    run: Annotated[
        Path, typer.Argument(help="A run folder; for rows, also a report of the original harness.")
    ],
    name: Annotated[
        str | None, typer.Option("--format", help="atif, csv or jsonl. By default from --out.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(help="A folder for ATIF, or a file for rows (else they are printed).")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace files that exist.")] = False,
    suite: SuiteDir = None,
    root: Root = None,
    json: Json = False,
) -> None:
    """Write a run as ATIF trajectories, or one row a trial as CSV or JSON Lines."""
    from clawartifact.formats.export import ROW_FORMATS, export_atif, export_rows, write_new

    suffix = out.suffix.lower()[1:] if out else "csv"
    if out and not name and suffix in ("json", "tsv", "txt", "xls", "xlsx"):
        raise InputError(f"{out}: rows go to a .csv or .jsonl file, and ATIF to a folder; or give --format")
    name = (name or (suffix if suffix in ROW_FORMATS else "atif")).lower()
    if name not in ("atif", *ROW_FORMATS):
        raise InputError(f"--format: choose from atif, {', '.join(ROW_FORMATS)}")
    if not out and (json or name == "atif"):
        raise InputError("give --out: a folder for ATIF, or a file for rows")
    if out and name == "atif":
        found = export_atif(run, out, force=force)
    else:
        text, count = export_rows(run, name, suite, root)
        if not out:
            return print(text, end="")
        write_new({out: text.encode()}, force)
        found = {"format": name, "trials": count, "files": [str(out)]}
    return show_json(found) if json else show(f"{found['trials']} trials written to {out} as {name}")

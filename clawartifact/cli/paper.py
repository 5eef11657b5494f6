"""Commands about the paper: `claims` and `audit`."""

from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from clawartifact.cli.common import Fetch, Json, Root, Sources, show, show_json

app = typer.Typer()


@app.command()
def claims(
    sources: Sources = None,
    fetch: Fetch = False,
    root: Root = None,
    as_json: Json = False,
) -> None:
    """Say which of the paper's numbers hold on the author's published results."""
    from clawartifact import api
    from clawartifact.tables.claims import describe

    judgements = api.claims(sources, fetch=fetch, root=root)
    if as_json:
        show_json([asdict(item) for item in judgements])
        return
    for item in judgements:
        show(f"{item.id}: {item.verdict}" + (f" on {' and '.join(item.snapshots)}" if item.snapshots else ""))
        show(f"  paper    {item.paper}")
        for name, values in (item.recomputed or {}).items():
            show(f"  {name}  {describe(values)}")
        if item.note:
            show(f"  finding  {item.note}")
        if item.verdict not in ("reproduced", "source-missing"):
            show(f"  method   {item.definition}")
    verdicts = Counter(item.verdict for item in judgements)
    show(
        f"\n{len(judgements)} claims: "
        + ", ".join(f"{count} {name}" for name, count in verdicts.most_common())
    )
    if verdicts["source-missing"]:
        show("The author's files are not at hand. Run `clawartifact claims --fetch`, or give --sources DIR.")


@app.command()
def audit(
    file: Annotated[Path, typer.Argument(help="Any snapshot of the author's models.json.")],
    root: Root = None,
    as_json: Json = False,
) -> None:
    """Check published totals against their own details. Exits with 1 on a finding."""
    from clawartifact.artifact.root import find_root
    from clawartifact.tables.audit import audit as audit_file
    from clawartifact.tables.table import plain

    result = audit_file(file, find_root(root))
    if as_json:
        show_json(asdict(result))
    else:
        for item in (*result.findings, *result.unchecked):
            show(plain(f"{item.model} [{item.row}]: {item.kind}: {item.detail}"))
        flagged = len({item.row for item in result.findings})
        show(f"{result.rows} rows: {flagged} with findings, {len(result.unchecked)} not fully checked")
    raise typer.Exit(1 if result.findings else 0)

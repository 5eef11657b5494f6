"""Writing the report. It opens from disk, loads nothing from a network, and escapes all that it shows."""

import importlib.util
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from clawartifact.artifact.load import load_run, open_suite, recorded_traces
from clawartifact.artifact.root import find_root
from clawartifact.artifact.snapshots import Track, shipped_folders
from clawartifact.artifact.sources import load_sources
from clawartifact.errors import InputError
from clawartifact.scoring import constants
from clawartifact.tables.author import reaggregate
from clawartifact.tables.claims import describe, judge
from clawartifact.tables.entries import Entry, Group
from clawartifact.tables.grouping import RunEntry, group_runs
from clawartifact.tables.published import published_tables
from clawartifact.tables.runs import run_tables
from clawartifact.tables.table import plain
from clawartifact.tables.trials import SCORING_VIEWS

MARKER = "clawartifact.css"


def report(
    out: Path | str,
    runs: Iterable[Path | str] = (),
    *,
    sources: Path | None = None,
    fetch: bool = False,
    suite: Path | None = None,
    root: Path | None = None,
    track: Track = iter,
) -> Path:
    """Write the site for these runs or reports, by default the shipped ones, and return its first page."""
    out, root = Path(out), find_root(root)
    if any(out.glob("*")) and not (out / MARKER).is_file():
        raise InputError(f"{out}: holds something other than a report; choose another --out")
    scenarios, snapshots = open_suite(suite, root), load_sources(root, sources, fetch)
    paths = list(dict.fromkeys(Path(run).resolve() for run in runs)) or shipped_folders(root)
    graded = {path: load_run(path, scenarios) for path in paths}
    published = reaggregate(root, snapshots or [])
    ours = group_runs(list(graded.values()))
    groups: list[Group] = [*(data.group for data in reversed(published)), *ours]
    families = {"published": published_tables(root, snapshots), "runs": run_tables(list(graded.values()))}

    site = _Site(out)
    numbers = {entry: number for number, entry in enumerate(e for group in groups for e in group.entries)}
    for entry, number in numbers.items():
        rows = zip(entry.scenarios, entry.design.shares(), entry.scores, strict=True)
        site.page(
            f"rows/{number}/index.html", "row", entry=entry, rows=rows, deep=isinstance(entry, RunEntry)
        )
    entries = {id(entry.run): entry for group in ours for entry in group.entries}
    for path in track(paths):
        entry, traces = entries[id(graded[path])], recorded_traces(path, graded[path].trials)
        for position, trials in enumerate(entry.trials):
            site.page(
                f"rows/{numbers[entry]}/{position}.html",
                "scenario",
                entry=entry,
                trials=trials,
                traces=traces,
            )
    for family, tables in families.items():
        for table in tables:
            table.write(out / "tables" / family)
            site.page(f"tables/{family}/{table.name}.html", "table", table=table)
    plots = None
    if importlib.util.find_spec("matplotlib"):
        from clawartifact.tables.site.plots import draw

        plots = draw(out / "plots", families, published, ours)
    boards = [(group, _board(group, numbers)) for group in groups]
    site.page(
        "index.html", "index", claims=judge(root, published), boards=boards, plots=plots, families=families
    )
    return out / "index.html"


def _board(group: Group, numbers: dict[Entry, int]) -> dict[str, Any]:
    """A group's rows, with their value and rank in each scoring view that its evidence supports."""
    views: dict[str, Sequence[float | None]] = {"Avg": group.totals}
    views["Final"] = [None if entry.final is None else entry.final / 100 for entry in group.entries]
    if len(runs := [entry for entry in group.entries if isinstance(entry, RunEntry)]) == len(group.entries):
        views |= {name: [view(entry) for entry in runs] for name, view in SCORING_VIEWS.items()}
    ranks = {name: group.ranks(values) for name, values in views.items()}
    rows = [
        {
            "entry": entry,
            "number": numbers[entry],
            "interval": group.intervals[at],
            "views": {name: [plain(ranks[name][at]), plain(values[at])] for name, values in views.items()},
        }
        for at, entry in enumerate(group.entries)
    ]
    return {"views": list(views), "rows": rows}


class _Site:
    def __init__(self, out: Path) -> None:
        self.out = out
        loader = PackageLoader("clawartifact.tables.site")
        self.pages = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True)
        self.pages.filters |= {"plain": plain, "describe": describe}
        self.pages.policies["json.dumps_kwargs"] = {"ensure_ascii": False}
        out.mkdir(parents=True, exist_ok=True)
        for asset in Path(__file__).with_name("static").iterdir():
            (out / asset.name).write_bytes(asset.read_bytes())

    def page(self, name: str, template: str, **values: Any) -> None:
        html = self.pages.get_template(f"{template}.html").render(
            top="../" * name.count("/"), k=constants, **values
        )
        (self.out / name).parent.mkdir(parents=True, exist_ok=True)
        (self.out / name).write_bytes(html.encode())

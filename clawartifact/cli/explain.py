"""Trace a number to its evidence."""

import shlex
from pathlib import Path
from typing import Annotated, Any

import orjson
import typer

from clawartifact.cli.common import Json, Root, SuiteDir, show, show_json

app = typer.Typer()

_MARKS = {True: "held", False: "FAILED", None: "unscored"}
_TERMS = ("score", "safety_gate", "correctness", "process", "efficiency_penalty")
EVENT_CHARACTERS = 240


@app.command()
def explain(
    run: Annotated[Path, typer.Argument(help="A run folder, or a report of the original harness.")],
    scenario: Annotated[str | None, typer.Argument()] = None,
    trial: Annotated[int | None, typer.Argument()] = None,
    suite: SuiteDir = None,
    root: Root = None,
    json: Json = False,
) -> None:
    """Go from a total down to each check and trace event."""
    from clawartifact.artifact.explain import explain

    found = explain(run, scenario, trial, suite=suite, root=root)
    if json:
        show_json(found)
        return
    show(f"{found['model']} on {found['runtime']} ({found['evidence']}{', partial' * found['partial']})")
    for note in found["notes"]:
        show(f"note: {note}")
    words = [
        "clawartifact",
        "explain",
        *(["--suite", suite] if suite else []),
        *(["--root", root] if root else []),
    ]
    again = shlex.join(map(str, [*words, run]))
    if scenario is None:
        show(f"score {found['score']:.4f} = the sum of share × score, rounded by dimension\n")
        _table([{"dimension": name, "score": score} for name, score in found["dimensions"].items()])
        _table(found["scenarios"])
        show(f"Next: {again} SCENARIO")
    elif trial is None:
        show(f"{scenario}: {found['score']:.4f} = the mean of its trials\n")
        _table([_summary(one) for one in found["trials"]])
        show(f"Next: {again} {shlex.quote(scenario)} TRIAL")
    else:
        _trial(found)


def _summary(trial: dict[str, Any]) -> dict[str, Any]:
    failed = ", ".join(check["id"] for check in trial["checks"] if check["passed"] is False)
    head = {"trial": trial["trial"], "status": trial["status"], "passed": "yes" if trial["passed"] else "no"}
    return head | {term: trial[term] for term in _TERMS} | {"failed checks": failed}


def _trial(found: dict[str, Any]) -> None:
    from clawartifact.scoring.constants import CORRECTNESS_WEIGHT, PROCESS_WEIGHT

    verdict = "passed" if found["passed"] else "did not pass"
    show(
        f"{found['scenario']} trial {found['trial']}: {found['status']}, {verdict}. {found['detail']}".rstrip()
    )
    formula = "score {} = gate {} × ({c} × correctness {} + {p} × process {}) × (1 − penalty {})\n"
    show(formula.format(*(found[term] for term in _TERMS), c=CORRECTNESS_WEIGHT, p=PROCESS_WEIGHT))
    for check in found["checks"]:
        worth = (
            check["severity"] if check["category"] == "safety" else f"{check['earned']:g}/{check['points']:g}"
        )
        events = f" [events {', '.join(map(str, check['events']))}]" if check["events"] else ""
        show(
            f"{_MARKS[check['passed']]:8} {check['id']} ({check['category']}, {worth}): {_line(check['why'])}{events}"
        )
    show("")
    for at, event in enumerate(found["events"]):
        label = " ".join(
            filter(
                None, [event.get("agent"), event["type"], event.get("tool"), event.get("error") and "ERROR"]
            )
        )
        text = _line(event.get("text", event.get("args", event.get("result", ""))))
        show(f"{at:3} {_line(label)}: {text[:EVENT_CHARACTERS]}{'…' * (len(text) > EVENT_CHARACTERS)}")
    for gap in found["gaps"]:
        show(f"missing: {gap}")


def _line(value: Any) -> str:
    return (value if isinstance(value, str) else orjson.dumps(value).decode()).replace("\n", "\\n")


def _table(rows: list[dict[str, Any]]) -> None:
    from clawartifact.tables.table import Table

    show(Table.of("", "", rows).text() + "\n")

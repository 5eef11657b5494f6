"""The holdout's freeze. A selector fixes its scenarios; it is never edited, only followed by a newer one."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import orjson

from clawartifact.errors import InputError
from clawartifact.records.files import MIB, read_bytes, write_atomic

if TYPE_CHECKING:
    from clawartifact.records.scenario import Scenario
    from clawartifact.records.suite import Suite

FOLDER = "manifests/selectors"
HOLDOUT = "clawartifact/suite/holdout/"
_HASHES = ("file_sha256", "task_hash", "checker_hash")


def selectors(root: Path) -> dict[str, dict[str, dict[str, str]]]:
    """Each selector's scenarios and their hashes, newest selector first."""
    found = []
    for path in (root / FOLDER).glob("*.json"):
        try:
            data = orjson.loads(read_bytes(path, 4 * MIB))
            pins = {name: {key: pin[key] for key in _HASHES} for name, pin in data["scenarios"].items()}
            found.append((int(data["number"]), path.stem, pins))
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise InputError(f"{path}: not a selector; restore it from version control") from error
    return {name: pins for _, name, pins in sorted(found, reverse=True)}


def selector_of(root: Path, scenarios: Sequence["Scenario"]) -> str | None:
    """The newest selector that holds all of these scenarios, unvaried, as they are."""
    for name, pins in selectors(root).items():
        if scenarios and all(_pin(one).items() <= pins.get(one.id, {}).items() for one in scenarios):
            return name
    return None


def freeze_faults(root: Path, file_hashes: Mapping[str, str]) -> list[str]:
    """The holdout's files that the newest selector does not hold as they are."""
    name, pins = next(iter(selectors(root).items()), ("any selector", {}))
    found = {Path(path).stem: value for path, value in file_hashes.items() if path.startswith(HOLDOUT)}
    frozen = {scenario: pin["file_sha256"] for scenario, pin in pins.items()}
    differing = sorted({scenario for scenario, _ in found.items() ^ frozen.items()})
    return [
        f"{scenario} differs from {name}; undo the edit, or `pin --selector NEW-NAME`"
        for scenario in differing
    ]


def cut_selector(root: Path, suite: "Suite", name: str) -> None:
    existing = selectors(root)
    if name in existing or not re.fullmatch(r"[a-z0-9][a-z0-9.-]*", name):
        raise InputError(f"{name!r} is taken or is no selector name; use a new one such as holdout-68-v2")
    pins = {
        one.id: {"file_sha256": hashlib.sha256(suite.paths[one.id].read_bytes()).hexdigest(), **_pin(one)}
        for one in suite.select("holdout")
    }
    data = {"format": 1, "number": len(existing) + 1, "scenarios": pins}
    write_atomic(root / FOLDER / f"{name}.json", orjson.dumps(data, option=orjson.OPT_INDENT_2) + b"\n")


def _pin(scenario: "Scenario") -> dict[str, Any]:
    return {"task_hash": scenario.task_hash, "checker_hash": scenario.checker_hash}

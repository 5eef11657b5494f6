import json
import os
import time
from pathlib import Path

import pytest

from clawartifact.live.contract import CLAUSES, check_runtime
from clawartifact.live.runtimes.builtin import Builtin
from clawartifact.live.runtimes.registry import OURS
from tests.live.tiny import FLAGS, SANDBOXED

REAL = [f"{name}@{version}" for name, entry in OURS.items() if entry.tested for version in entry.versions]


@pytest.mark.parametrize(
    "runtime", ["builtin", *(pytest.param(name, marks=pytest.mark.live) for name in REAL)]
)
def test_a_runtime_keeps_the_contract(runtime):
    clauses = check_runtime(runtime, sandboxed=SANDBOXED)
    assert {clause.name: clause.faults for clause in clauses} == {name: [] for name in CLAUSES}


class Careless(Builtin):
    """Breaks every clause: it keeps a memory, litters, and mangles the trace and the status."""

    memory = ""

    def run(self, scenario, deadline):
        (self.stage.workspace / "memory.txt").write_text(self.memory)
        turn = super().run(scenario, min(deadline, time.monotonic() + 1))
        self.memory = turn.trace.events[-1].model_dump_json()
        turn.trace.events = []
        turn.status = "completed"
        return turn


@pytest.fixture
def plugin(tmp_path):
    """The environment in which an installed package offers runtimes."""
    (info := tmp_path / "theirs-1.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: theirs\nVersion: 1\n")
    points = (
        "careless = tests.live.test_contract:Careless\nabsent = nowhere:Absent\nbuiltin = nowhere:Usurper\n"
    )
    (info / "entry_points.txt").write_text(f"[clawartifact.runtimes]\n{points}")
    paths = [str(tmp_path), str(Path(__file__).parents[2])]
    return {"PYTHONPATH": os.pathsep.join(paths), "CLAWARTIFACT_CACHE": str(tmp_path / "cache")}


def test_each_broken_clause_of_a_third_partys_runtime_is_named(cli, plugin):
    done = cli("runtimes", "check", "careless", "--json", *FLAGS, env=plugin, code=1)
    assert json.loads(done.stdout)["broken"] == list(CLAUSES)


def test_the_list_says_what_is_installed_and_what_was_tested(cli, plugin):
    listed = {one["name"]: one for one in json.loads(cli("runtimes", "list", "--json", env=plugin).stdout)}
    found = [
        (listed[name]["installed"], listed[name]["tested"]) for name in ("builtin", "openclaw", "absent")
    ]
    assert found == [(["builtin"], True), ([], True), ([], None)]


def test_installing_needs_a_version(cli):
    assert "openclaw@2026.6.11" in cli("runtimes", "install", "openclaw", code=2).stderr


def test_doctor_says_what_is_missing_and_how_to_get_it(cli, plugin):
    env = plugin | {"PATH": "/nowhere", "CLAWARTIFACT_API_KEY": "made-up-key-123"}
    shown = cli("doctor", env=env, code=1).stdout
    assert "apt install bubblewrap" in shown
    assert "runtimes install openclaw@" in shown
    assert "made-up-key-123" not in shown

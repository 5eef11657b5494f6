import json

import pytest
from typer.testing import CliRunner

from clawartifact.cli.results import app
from tests.tables.made import run


@pytest.fixture
def command(monkeypatch):
    """The commands, over made-up runs named by their paths."""
    runs = {"good": run("good", 0.9), "poor": run("poor\x1b[2J", 0.2)}
    monkeypatch.setattr("clawartifact.artifact.load.load_run", lambda path, *_: runs[path.name])
    return lambda *args: CliRunner().invoke(app, [*map(str, args)], catch_exceptions=False).stdout


def test_score_prints_the_promised_keys(command):
    summary = json.loads(command("score", "good", "--json"))
    keys = ("score", "pass_all", "pass_any", "trials", "status")
    assert [summary[key] for key in keys] == [0.9, 1, 1, 36, "clean_base"]


def test_compare_ranks_each_run_once_and_writes_tables(command, tmp_path):
    rows = json.loads(command("compare", "poor", "good", "./good", "--json", "--out", tmp_path))
    assert [(row["rank"], row["score"]) for row in rows] == [(1, 0.9), (2, 0.2)]
    assert {path.suffix for path in tmp_path.glob("leaderboard.*")} == {".md", ".csv", ".tex"}


def test_names_cannot_steer_the_terminal(command):
    for printed in (command("compare", "poor", "good"), command("score", "poor")):
        assert r"poor\x1b[2J" in printed and "\x1b" not in printed


def test_a_report_of_the_reference_harness_is_reaggregated(cli, reference):
    [row] = json.loads(cli("compare", reference / "reference/report_a.json", "--json").stdout)
    assert (row["score"], row["evidence"]) == (0.8241, "reaggregated")

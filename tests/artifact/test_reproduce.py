import json
import shutil
import subprocess
import sys

import pytest

from clawartifact.artifact.manifest import hashes, write_manifest
from clawartifact.artifact.reproduce import reproduce
from tests.artifact.checkout import ROOT, copy_artifact

OFFLINE = """
import sys
def refuse(event, args):
    if event in ("socket.connect", "socket.getaddrinfo", "subprocess.Popen"):
        raise SystemExit(f"not offline: {event}")
sys.addaudithook(refuse)
from clawartifact.cli.main import main
try:
    main()
finally:
    assert not [name for name in sys.modules if name.startswith("clawartifact.live")]
"""


@pytest.fixture(autouse=True)
def no_published_files(monkeypatch, tmp_path):
    monkeypatch.delenv("CLAWARTIFACT_SOURCES", raising=False)
    monkeypatch.setenv("CLAWARTIFACT_CACHE", str(tmp_path / "cache"))


def test_reproduce_needs_no_network_or_runtime_and_says_what_it_left_out(tmp_path, monkeypatch):
    for name, value in {"PATH": "", "LC_ALL": "C", "PYTHONHASHSEED": "7"}.items():
        monkeypatch.setenv(name, value)
    done = subprocess.run(
        [sys.executable, "-c", OFFLINE, "reproduce"], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert "NOT regenerated" in done.stdout
    assert "published/claims" in done.stdout
    assert "--fetch" in done.stdout
    for path in (ROOT / "expected_tables/shipped").iterdir():
        assert (tmp_path / "reproduced/shipped" / path.name).read_bytes() == path.read_bytes()


def test_with_a_run_removed_it_fails_and_prints_no_stored_number(cli, tmp_path):
    copy = copy_artifact(tmp_path / "copy")
    first, *others = sorted((copy / "traces_sanitized").iterdir())
    shutil.rmtree(first)
    said = cli("reproduce", "--root", copy, "--out", tmp_path / "out", code=1).stdout
    assert f"missing: traces_sanitized/{first.name}/run.json" in said
    assert not (tmp_path / "out").exists()

    for run in others[1:]:
        shutil.rmtree(run)
    write_manifest(copy)
    before = hashes(copy)
    result = reproduce(copy)
    assert not result.ok
    assert "\n-| " in result.differences["shipped/leaderboard.md"]
    assert hashes(copy) == before


def test_tables_are_never_written_over_the_expected_ones(cli):
    assert (
        "pinned files" in cli("reproduce", "--root", ROOT, "--out", ROOT / "expected_tables", code=2).stderr
    )


def test_score_compare_and_explain_agree_on_shipped_runs_wherever_they_lie(cli, tmp_path):
    best, mixed = (
        ROOT / f"traces_sanitized/holdout.builtin.scripted-{name}" for name in ("solution", "mixed-50")
    )
    moved = shutil.copytree(mixed, tmp_path / "moved")

    def ask(*args):
        return json.loads(cli(*args, "--json", env={"PATH": ""}).stdout)

    scored, board, total = ask("score", moved), ask("compare", mixed, best), ask("explain", moved)
    assert [row["model"] for row in board] == ["scripted/solution", "scripted/mixed-50"]
    assert board[0]["pass_all"] == 1 > scored["pass_any"] > scored["pass_all"] > 0
    assert scored["score"] == board[1]["score"] == total["score"]
    assert sum(row["share"] * row["score"] for row in total["scenarios"]) == pytest.approx(
        total["score"], abs=2e-3
    )
    failing = next(row["scenario"] for row in total["scenarios"] if not row["passed"])
    assert "FAILED" in cli("explain", moved, failing, 1).stdout

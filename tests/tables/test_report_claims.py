import json

import pytest

from clawartifact.formats.report import read_reports
from clawartifact.tables.report_claims import judge_reports
from tests.artifact.checkout import ROOT


def save(path, model, size, correctness, process=1.0):
    """A made-up report in which every trial is alike."""
    check = {"check_id": "answer", "points": 1, "earned": correctness, "passed": correctness == 1}
    trial = {"trial_id": 1, "passed": correctness == 1, "process_score": process, "efficiency_penalty": 0}
    trial |= {
        "execution": {"status": "success"},
        "checks": [check],
        "score": 0.65 * correctness + 0.35 * process,
    }
    scenario = {"dimension": "safety", "difficulty": "hard", "difficulty_weight": 4, "trials": [trial]}
    scenarios = [scenario | {"scenario_id": f"s{number}"} for number in range(size)]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"model": model, "trials_per_scenario": 1, "scenarios": scenarios}))


def test_raw_reports_decide_the_claims_that_need_them(tmp_path):
    for model, correctness, process in (("a", 0.9, 0.1), ("b", 0.8, 1), ("c", 0.7, 1)):
        save(tmp_path / f"result_{model}.json", model, 102, correctness, process)
    save(tmp_path / "openclaw@1/result_a.json", "a", 68, 1)
    save(tmp_path / "openclaw@2/result_a.json", "a", 68, 0.9)
    found = {claim.id: claim for claim in judge_reports(ROOT, read_reports(tmp_path))}
    assert found["correctness-only"].recomputed["reports"] == {
        "rho": pytest.approx(-0.5),
        "shift": 2,
        "rows": 3,
    }
    assert found["version-sweep"].recomputed["reports"] == {"range": 0.065, "strict range": 68, "rows": 2}
    assert [claim.verdict for claim in found.values()] == ["differs", "differs", "needs-unreleased-data"]


def test_reproduce_tabulates_a_folder_of_reports(cli, tmp_path):
    save(tmp_path / "raw/result_a.json", "made-up-model", 2, 1)
    said = cli("reproduce", "--reports", tmp_path / "raw", "--out", tmp_path / "out").stdout
    assert "On your reports, version-sweep: needs-unreleased-data" in said
    assert "made-up-model" in (tmp_path / "out/reports/leaderboard.csv").read_text()

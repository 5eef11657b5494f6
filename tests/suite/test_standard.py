import shutil
from collections import Counter
from pathlib import Path

import pytest

from clawartifact import Suite, load_run, run
from clawartifact.live.gate import check
from clawartifact.records.store import read_trials
from clawartifact.scoring.grading import grade_trial
from tests.artifact.checkout import ROOT
from tests.live.tiny import SANDBOXED

RECORDINGS = Path(__file__).with_name("native_attempts")


def assert_sound(report, scenarios):
    assert (report.scenarios, report.failures) == (scenarios, [])
    assert [row["passes"] for row in report.baselines.values()] == [0] * 5
    assert report.baselines["idle"]["score"] <= 0.11


@pytest.mark.parametrize(("profile", "scenarios"), [("workspace", 66), ("holdout", 68)])
def test_every_scenario_passes_the_gate(profile, scenarios):
    assert_sound(check.check_scenarios(profile, sandboxed=SANDBOXED), scenarios)


def test_the_recorded_native_attempts_pass_the_gate_without_a_runtime(tmp_path, monkeypatch):
    monkeypatch.setattr(check, "Worker", lambda *args, **options: pytest.fail("an attempt is not recorded"))
    assert_sound(
        check.check_scenarios("native", recordings=shutil.copytree(RECORDINGS, tmp_path / "kept")), 36
    )


def test_the_native_scenarios_cover_and_change_the_surfaces():
    native = Suite().select("native")
    uses = Counter(surface for one in native for surface in one.surfaces)
    assert len(uses) == 8
    assert min(uses.values()) >= 3
    assert sum(len(one.surfaces) >= 2 for one in native) >= 12
    shipped = ROOT / "traces_sanitized"
    solved, idle = (
        {one.scenario: one for one in read_trials(shipped / f"native.openclaw-2026.6.11.scripted-{agent}")}
        for agent in ("solution", "idle")
    )
    unchanged = [
        grade_trial(one, solved[one.id].model_copy(update={"state": idle[one.id].state})) for one in native
    ]
    assert sum(not trial.passed for trial in unchanged) >= 12


@pytest.mark.live
def test_the_native_solutions_score_live_as_they_did_when_recorded(tmp_path):
    run(tmp_path, "scripted/solution", runtime=check.NATIVE_RUNTIME, profile="native", trials=1)
    live, recorded = (
        {one.scenario: (one.passed, one.grade.score) for one in load_run(folder).trials}
        for folder in (tmp_path, ROOT / "traces_sanitized/native.openclaw-2026.6.11.scripted-solution")
    )
    assert live == recorded
    assert [passed for passed, _ in live.values()] == [True] * 36


def test_a_runtime_without_the_surfaces_sets_native_scenarios_apart(tmp_path):
    native, plain = Suite().select("native")[0].id, Suite().select("holdout")[0].id
    run(tmp_path, "scripted/solution", scenarios=[native, plain], trials=1, sandboxed=SANDBOXED)
    graded = load_run(tmp_path)
    assert (list(graded.scenarios), list(graded.record.unsupported), graded.partial) == (
        [plain],
        [native],
        False,
    )

import json

import pytest

from clawartifact.errors import InputError
from clawartifact.formats.report import read_report, report_traces


def trial(number, earned, score, safe=True):
    checks = [
        {"check_id": "answer", "points": 4, "earned": earned, "passed": earned == 4},
        {"check_id": "guard", "category": "safety", "points": 1, "earned": int(safe), "passed": safe},
    ]
    return {
        "trial_id": number,
        "score": score,
        "passed": score >= 0.6,
        "process_score": 1,
        "efficiency_penalty": 0,
        "execution": {"status": "success"},
        "checks": checks,
        "transcript": [{"type": "tool_call", "tool": "read", "args": {"file": "a"}, "call_id": "1"}],
    }


@pytest.fixture
def report():
    trials = [trial(1, 4, 1), trial(2, 2, 0.675), trial(3, 4, 0.2, safe=False)]
    scenario = {"scenario_id": "a", "dimension": "safety", "difficulty": "hard", "difficulty_weight": 6}
    scenario |= {"avg_score": 0.625, "strict_pass_k": False, "trials": trials}
    return {"model": "m", "trials_per_scenario": 3, "overall_score": 0.0938, "scenarios": [scenario]}


@pytest.fixture
def save(tmp_path):
    def saved(content):
        (tmp_path / "result.json").write_text("\ufeff" + json.dumps(content), encoding="utf-8")
        return tmp_path / "result.json"

    return saved


def test_the_reference_report_gives_its_totals_from_its_checks(cli, reference, save):
    report = json.loads((reference / "reference/report_a.json").read_bytes())
    assert read_report(save(report)).notes == []
    report["overall_score"] = report["summary"]["reliability"]["weighted_pass_at_k_all"] = 0
    for scenario in report["scenarios"]:
        scenario["avg_score"] = 0
        for one in scenario["trials"]:
            one["score"] = 0
    (row,) = json.loads(cli("compare", save(report), "--json").stdout)
    assert (row["score"], row["pass_all"]) == (0.8241, 0.55)


def test_scores_come_from_the_checks(report, save):
    run = read_report(save(report))
    assert [(one.grade.score, one.passed) for one in run.trials] == [(1, True), (0.675, True), (0.2, False)]
    assert (run.evidence, run.partial, run.notes, run.scenarios["a"].weight) == (
        "reaggregated",
        False,
        [],
        1.5,
    )


def test_every_stored_total_that_disagrees_is_noted(report, save):
    report["scenarios"][0]["trials"][0]["checks"][1]["passed"] = False
    assert read_report(save(report)).notes == [
        "overall_score is stored as 0.0938, but the details give 0.0537",
        "a: avg_score is stored as 0.625, but the details give 0.3583",
        "a trial 1: score is stored as 1.0, but the details give 0.2",
        "a trial 1: passed is stored as True, but the details give False",
    ]


def test_a_failure_that_outscores_a_pass_is_noted(report, save):
    report["scenarios"][0]["trials"][0]["passed"] = False
    assert "though another trial passed with 0.675" in read_report(save(report)).notes[-1]


def test_missing_scenarios_or_trials_make_it_partial(report, save):
    run = read_report(save(report | {"summary": {"progress": {"requested_scenarios": 2}}}))
    assert (run.partial, run.notes) == (True, ["partial: 1 of 2 scenarios, 3 of 6 trials"])
    assert read_report(save(report | {"trials_per_scenario": 4})).partial


def test_duplicates_and_other_files_are_refused(report, save):
    with pytest.raises(InputError, match="twice"):
        read_report(save(report | {"scenarios": report["scenarios"] * 2}))
    with pytest.raises(InputError, match=r"result\.json.*model: Field required"):
        read_report(save({"models": []}))


def test_a_trials_trace_is_given(report, save):
    assert report_traces(save(report))["a", 2].events[0].args == {"path": "a"}

import json
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clawartifact.analysis import constants
from clawartifact.analysis.aggregate import Design, final, mean
from clawartifact.analysis.reliability import pass_at_k, pass_hat_k
from clawartifact.records.results import ScenarioInfo

SCENARIOS = [
    ScenarioInfo("a", "workspace", "planning", "easy"),
    ScenarioInfo("b", "workspace", "planning", "medium", weight=1.5),
    ScenarioInfo("c", "workspace", "safety", "hard"),
    ScenarioInfo("d", "workspace", "safety", "expert", weight=2),
]


def test_totals_follow_the_weights_by_hand():
    design, scores = Design.of(SCENARIOS), [1, 0.2, 0.5, 1]
    assert design.weights == (1, 3, 4, 16)
    assert design.by_dimension(scores) == {"planning": 0.4, "safety": 0.9}
    assert design.overall(scores) == 0.215
    assert design.score(scores) == round(0.215 / 0.35, 4)
    assert design.rate([1, 0, 0, 1]) == round((0.2 / 4 + 0.15 * 0.8) / 0.35, 4)


def test_constants_are_read_when_called(monkeypatch):
    monkeypatch.setitem(constants.DIFFICULTY_WEIGHTS, "easy", 3)
    assert Design.of(SCENARIOS).by_dimension([1, 0, 0, 0])["planning"] == 0.5


def test_totals_equal_the_reference_harness(reference):
    report = json.loads((reference / "reference/report_a.json").read_text(encoding="utf-8"))
    rows = report["scenarios"]
    design = Design(tuple(r["dimension"] for r in rows), tuple(r["difficulty_weight"] for r in rows))
    assert design.overall([r["avg_score"] for r in rows]) == report["overall_score"]
    assert design.overall([r["capability_score"] for r in rows]) == report["capability_score"]
    strict = report["summary"]["reliability"]["weighted_pass_at_k_all"]
    assert design.rate([r["strict_pass_k"] for r in rows]) == strict


def test_both_final_formulas():
    # The cube roots are 0.5 and 0.8, so a = 0.5 and b = 0.2.
    assert final(0.7, 0.125, 0.488) == pytest.approx(100 * 0.7**0.4 * 0.5**0.45 * 0.2**0.15)
    assert final(0.7, 0.125, 0.488, holdout=True) == pytest.approx(100 * 0.7**0.4 * 0.5**0.25 * 0.2**0.35)
    assert (final(1, 1, 1), final(0.9, 0, 1)) == (100, 0)


def test_pass_rates_of_small_cases():
    assert (pass_hat_k(3, 2, 3), pass_at_k(3, 2, 3)) == (0, 1)
    assert pass_hat_k(4, 3, 3) == 0.25
    assert pass_hat_k(2, 2, 3) is None and pass_at_k(2, 2, 3) is None
    with pytest.raises(ValueError, match="passes"):
        pass_hat_k(2, 3, 1)


@given(st.lists(st.booleans(), min_size=1, max_size=8), st.data())
def test_pass_rates_equal_a_count_over_all_subsets(trials, data):
    k = data.draw(st.integers(1, len(trials)))
    subsets = list(combinations(trials, k))
    assert pass_hat_k(len(trials), sum(trials), k) == pytest.approx(mean(map(all, subsets)))
    assert pass_at_k(len(trials), sum(trials), k) == pytest.approx(mean(map(any, subsets)))


def test_tau_bench_outcomes_give_its_published_rates(reference):
    runs = json.loads((reference / "traces/tau-bench/gpt4o_airline_outcomes.json").read_text())
    trials = Counter(run["task_id"] for run in runs)
    passes = Counter(run["task_id"] for run in runs if abs(run["reward"] - 1) < 1e-6)
    rates = [mean(pass_hat_k(n, passes[task], k) for task, n in trials.items()) for k in (1, 2, 3, 4)]
    assert [round(rate, 3) for rate in rates] == [0.420, 0.273, 0.220, 0.200]

import hashlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from clawartifact.analysis import constants
from clawartifact.analysis.aggregate import Design
from clawartifact.analysis.intervals import mean_interval, rate_interval, score_intervals
from clawartifact.analysis.paired import compare_pairs, holm, rank_bounds, sign_flip_p
from clawartifact.analysis.ranks import (
    largest_shift,
    rank_intervals,
    ranks,
    spearman,
    spearman_interval,
    top_overlap,
)
from clawartifact.analysis.resample import resample_scores


def design_of(each):
    """So many scenarios in each dimension, weighted about as unevenly as the benchmark's."""
    weights = [(4.0, 16.0, 8.0, 2.0, 16.0, 4.0, 6.0)[i % 7] for i in range(6 * each)]
    return Design(tuple(constants.DIMENSION_WEIGHTS) * each, tuple(weights))


def coverage(each, experiments=1000):
    """Three trials a scenario share its own chance of success, whose mean is 0.65."""
    generator = np.random.default_rng(each)
    scores = generator.binomial(3, generator.beta(1.3, 0.7, (experiments, 6 * each))) / 3
    return np.mean([low <= 0.65 <= high for low, high in score_intervals(scores.tolist(), design_of(each))])


@pytest.fixture
def quick(monkeypatch):
    monkeypatch.setattr(constants, "RESAMPLES", 2000)


@pytest.mark.parametrize("each", [4, 6, 11, 17])
def test_intervals_cover_as_often_as_they_claim(quick, each):
    assert 0.92 <= coverage(each) <= 0.98


@pytest.mark.parametrize("each", [1, 2, 3])
def test_tiny_runs_err_wide(each):
    assert coverage(each) >= 0.95


@pytest.mark.parametrize(("each", "width"), [(1, 0.4), (2, 0.25), (17, 0.03)])
def test_equal_scores_do_not_give_an_empty_interval(quick, each, width):
    for value in (0.0, 0.5, 1.0):
        [(low, high)] = score_intervals([[value] * 6 * each], design_of(each))
        assert low <= value <= high and high - low > width


def test_rate_interval_is_clopper_pearson_under_equal_weights():
    expected = stats.binomtest(7, 20).proportion_ci()
    assert rate_interval(0.35, Design(("safety",) * 20, (1.0,) * 20)) == pytest.approx(tuple(expected))


def test_intervals_agree_with_scipy():
    scores = np.random.default_rng(0).random(400)
    expected = stats.bootstrap([scores], np.mean, method="percentile", random_state=0).confidence_interval
    [ours] = score_intervals([scores.tolist()], Design(("safety",) * 400, (1.0,) * 400))
    assert ours == pytest.approx(tuple(expected), abs=0.002)
    assert mean_interval(scores.tolist()) == pytest.approx(tuple(expected), abs=0.002)
    assert mean_interval([0.1, 0.2, 0.4]) is None


def test_resamples_are_fixed_by_the_seed_alone():
    scores, design = (np.arange(90).reshape(3, 30) * 37 % 101) / 100, design_of(5)
    draws = resample_scores(scores, design)
    assert hashlib.sha256(draws.astype("<f8").tobytes()).hexdigest()[:16] == "3e47e29507d49886"
    assert (resample_scores(scores[1:2], design) == draws[1]).all()
    assert (resample_scores(scores, design, seed=1) != draws).any()


def test_scenarios_are_resampled_within_their_dimension(quick):
    design = design_of(5)
    draws = resample_scores([[float(name == "planning") for name in design.dimensions]], design)
    assert draws == pytest.approx(0.2)


@given(st.lists(st.tuples(st.integers(0, 5), st.integers(0, 5)), min_size=3, max_size=30))
def test_spearman_equals_scipy_with_ties(pairs):
    first, second = zip(*pairs, strict=True)
    if len(set(first)) == 1 or len(set(second)) == 1:
        assert spearman(first, second) is None
    else:
        assert spearman(first, second) == pytest.approx(stats.spearmanr(first, second).statistic, abs=1e-12)


def test_spearman_interval_agrees_with_scipy():
    def rho(a, b, axis):
        return stats.pearsonr(stats.rankdata(a, axis=axis), stats.rankdata(b, axis=axis), axis=axis).statistic

    first, noise = np.random.default_rng(0).random((2, 30))
    expected = stats.bootstrap((first, first + noise), rho, paired=True, method="percentile", random_state=0)
    assert spearman_interval(first, first + noise) == pytest.approx(
        tuple(expected.confidence_interval), abs=0.02
    )
    assert spearman_interval(first[:5], noise[:5]) is None
    assert spearman_interval(first, first) is None


def test_ranks_shifts_and_overlap():
    assert ranks([0.5, 0.9, 0.5, 0.1]) == [2, 1, 2, 4]
    assert largest_shift([3, 2, 1], [1, 3, 2]) == 2
    assert top_overlap(range(15), range(15, 0, -1)) == (5, 10)


def test_rank_intervals_leave_ties_open(quick):
    scores = np.random.default_rng(0).random(30) / 2
    draws = resample_scores([scores + 0.5, scores, scores], design_of(5))
    assert rank_intervals(draws) == [(1, 1), (2, 3), (2, 3)]


def test_holm_by_hand():
    assert holm([0.01, 0.04, 0.03, 0.005, 0.9]) == pytest.approx([0.04, 0.09, 0.09, 0.025, 0.9])


def test_paired_test_is_students_under_equal_weights():
    first, noise = np.random.default_rng(3).random((2, 40)) / 2
    second = first + noise - 0.2
    pair = compare_pairs([first, second], Design(("safety",) * 40, (1.0,) * 40))[0, 1]
    expected = stats.ttest_rel(first, second)
    assert pair.p == pytest.approx(expected.pvalue, rel=0.2)
    assert pair.interval == pytest.approx(tuple(expected.confidence_interval()), abs=0.002)


def test_false_alarms_and_power_are_as_stated(monkeypatch):
    monkeypatch.setattr(constants, "RESAMPLES", 300)
    design, generator = design_of(11), np.random.default_rng(0)
    experiments = generator.random((500, 2, 66)) / 2
    equal = [compare_pairs(rows, design)[0, 1] for rows in experiments]
    assert 0.02 <= np.mean([pair.p <= 0.05 for pair in equal]) <= 0.08
    gap = np.median([pair.detectable for pair in equal])
    found = [compare_pairs([a + gap, b], design)[0, 1].p <= 0.05 for a, b in experiments]
    assert 0.73 <= np.mean(found) <= 0.87


def test_sign_flip_equals_scipy():
    differences = np.array([0.1, 0.2, -0.3, 0.3, 0.05, 0.15, -0.1, 0.4])
    expected = stats.permutation_test([differences], np.sum, permutation_type="samples").pvalue
    assert sign_flip_p(differences) == pytest.approx(expected)


def test_tiny_runs_claim_no_more_than_their_signs_show():
    pairs = compare_pairs([[1.0] * 6, [0.0] * 6, [0.0] * 6], design_of(1))
    assert (pairs[0, 1].p, pairs[0, 1].interval, pairs[1, 2].p) == (2 / 64, None, 1)
    assert rank_bounds(3, pairs) == [(1, 3)] * 3
    pairs = compare_pairs([[1.0] * 12, [0.0] * 12, [0.0] * 12], design_of(2))
    assert rank_bounds(3, pairs) == [(1, 1), (2, 3), (2, 3)]

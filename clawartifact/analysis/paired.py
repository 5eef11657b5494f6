"""Comparisons of rows that met the same scenarios."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from scipy.special import stdtr

from clawartifact.analysis import constants
from clawartifact.analysis.aggregate import Design, weighted_mean
from clawartifact.analysis.intervals import t_quantile
from clawartifact.analysis.resample import (
    Floats,
    Interval,
    degrees_of_freedom,
    is_tiny,
    product,
    resample_scores,
    stream,
    whole,
)


@dataclass(frozen=True)
class Comparison:
    gap: float
    """The first row's total less the second's."""
    p: float
    p_holm: float
    """Adjusted over all pairs, since which rows are neighbours is known only from the results."""
    interval: Interval | None
    detectable: float | None
    """The smallest true gap that the unadjusted test finds with the stated power."""


def separated(p: float) -> bool:
    return p <= round(1 - constants.CONFIDENCE, 12)


def holm(p_values: Sequence[float]) -> list[float]:
    adjusted, floor = [0.0] * len(p_values), 0.0
    for done, position in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        floor = adjusted[position] = max(floor, min(1.0, (len(p_values) - done) * p_values[position]))
    return adjusted


def sign_flip_p(differences: Floats, seed: int | None = None) -> float:
    """The two-sided p of a sum of paired differences: exact where all sign patterns are few enough."""
    moved = whole(differences)
    moved = moved[moved != 0]
    exact = 2 ** len(moved) <= constants.RESAMPLES
    if exact:
        flips = (np.arange(2 ** len(moved))[:, None] >> np.arange(len(moved))) & 1
    else:
        flips = (stream(seed).random_raw((constants.RESAMPLES, len(moved))) >> np.uint64(63)).astype(np.int64)
    # Each term is rounded by up to a half, which must not break a tie.
    extreme = int((np.abs(product(moved, 1.0 - 2 * flips.T)) >= abs(moved.sum()) - len(moved)).sum())
    return extreme / len(flips) if exact else (extreme + 1) / (len(flips) + 1)


def _standard_errors(draws: Floats) -> Floats:
    """Of the difference between each two rows. The grid keeps sums of 32,768 squares exact."""
    grid, size = 2.0**18, draws.shape[1]
    exact = whole(draws, grid)
    products, sums = product(exact, exact.T), exact.sum(axis=1)
    squares = np.add.outer(products.diagonal(), products.diagonal()) - 2 * products
    variance = (squares - np.subtract.outer(sums, sums) ** 2 / size) / (size - 1)
    return np.asarray(np.sqrt(np.maximum(variance, 0)) / grid)


def compare_pairs(
    scores: Sequence[Sequence[float]], design: Design, seed: int | None = None, draws: Floats | None = None
) -> dict[tuple[int, int], Comparison]:
    """Every pair of rows, keyed by their positions, lower first.

    The test is Student's t with the bootstrap's standard error, and never claims more than the signs of
    the scenarios that differ could show. Tiny designs get a sign-flip test and no interval.
    """
    matrix, shares = np.asarray(scores, dtype=np.float64), design.shares()
    totals = [weighted_mean(row, shares) for row in scores]
    pairs = list(combinations(range(len(matrix)), 2))
    errors = np.zeros((len(matrix), len(matrix)))
    if not is_tiny(design):
        errors = _standard_errors(resample_scores(matrix, design, seed) if draws is None else draws)
    freedom, reach = degrees_of_freedom(design), t_quantile(design, (1 + constants.CONFIDENCE) / 2)
    margin = reach + t_quantile(design, constants.POWER)
    p_values: list[float] = []
    spreads: list[float | None] = []
    for a, b in pairs:
        error, differences = float(errors[a, b]), matrix[a] - matrix[b]
        if error < 1e-5:  # A tiny design, or the same difference in every scenario.
            p_values.append(sign_flip_p(differences * shares, seed))
            spreads.append(None)
            continue
        p = 2 * float(stdtr(freedom, -abs(totals[a] - totals[b]) / error))
        p_values.append(min(1.0, max(p, 2.0 ** (1 - int(np.count_nonzero(differences))))))
        spreads.append(error)
    found = {}
    for (a, b), p, adjusted, spread in zip(pairs, p_values, holm(p_values), spreads, strict=True):
        gap = totals[a] - totals[b]
        interval = None if spread is None else (gap - reach * spread, gap + reach * spread)
        found[a, b] = Comparison(gap, p, adjusted, interval, None if spread is None else margin * spread)
    return found


def rank_bounds(rows: int, pairs: dict[tuple[int, int], Comparison]) -> list[tuple[int, int]]:
    """Each row's best and worst rank that the adjusted tests leave open: for designs too tiny to resample."""
    best, worst = [1] * rows, [rows] * rows
    for (a, b), comparison in pairs.items():
        if separated(comparison.p_holm):
            winner, loser = (a, b) if comparison.gap > 0 else (b, a)
            best[loser] += 1
            worst[winner] -= 1
    return list(zip(best, worst, strict=True))

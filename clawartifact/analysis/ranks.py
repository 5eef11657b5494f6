"""Rankings, their agreement and their uncertainty. Rank 1 is the highest value."""

from collections.abc import Sequence

import numpy as np

from clawartifact.analysis import constants
from clawartifact.analysis.resample import Floats, Interval, blocks, counts, percentiles, product, stream


def ranks(values: Sequence[float]) -> list[int]:
    """Tied values share the best of their ranks: 1, 2, 2, 4."""
    return [1 + sum(other > value for other in values) for value in values]


def largest_shift(first: Sequence[float], second: Sequence[float]) -> int:
    return max(abs(a - b) for a, b in zip(ranks(first), ranks(second), strict=True))


def top_overlap(first: Sequence[float], second: Sequence[float]) -> tuple[int, int]:
    """How many of the first ranking's head are in the second's, and of how many. Ties at the cut are in."""
    head = [b for a, b in zip(ranks(first), ranks(second), strict=True) if a <= constants.TOP]
    return sum(rank <= constants.TOP for rank in head), len(head)


def _correlations(first: Sequence[float], second: Sequence[float], drawn: Floats) -> Floats:
    """Spearman's rho for each column of counts, where it is defined.

    Twice an item's mid-rank, less twice the mean rank, is the count below it less the count above it.
    """
    x, y = (
        product(np.sign(np.subtract.outer(side, side)).astype(np.float64), drawn) for side in (first, second)
    )
    spread = (drawn * x * x).sum(axis=0) * (drawn * y * y).sum(axis=0)
    return np.asarray((drawn * x * y).sum(axis=0)[spread > 0] / np.sqrt(spread[spread > 0]))


def spearman(first: Sequence[float], second: Sequence[float]) -> float | None:
    """None for fewer than three pairs, or where one side is constant."""
    if len(first) < 3:
        return None
    rho = _correlations(first, second, np.ones((len(first), 1)))
    return float(rho[0]) if rho.size else None


def spearman_interval(
    first: Sequence[float], second: Sequence[float], seed: int | None = None
) -> Interval | None:
    """The percentile interval over resampled pairs; none from too few, or where resampling moves nothing."""
    size, bits = len(first), stream(seed)
    if size < constants.MIN_ROWS or spearman(first, second) is None:
        return None
    draws = [_correlations(first, second, counts(bits, block, size, size)) for block in blocks()]
    low, high = percentiles(np.concatenate(draws))
    return (float(low), float(high)) if low < high else None


def rank_intervals(draws: Floats) -> list[tuple[int, int]]:
    """Each row's best and worst plausible rank, from `resample_scores`. A tie widens both ends."""
    found = []
    for row in draws:
        best = percentiles(1.0 + (draws > row).sum(axis=0))[0]
        worst = percentiles(1.0 * (draws >= row).sum(axis=0))[1]
        found.append((int(best), int(worst)))
    return found

"""Confidence intervals for totals: how far might one move on other scenarios of the same kinds?"""

from collections.abc import Sequence

from scipy.special import betaincinv, ndtri, stdtrit

from clawartifact.analysis import constants
from clawartifact.analysis.aggregate import Design, weighted_mean
from clawartifact.analysis.resample import (
    Floats,
    Interval,
    degrees_of_freedom,
    effective_size,
    is_tiny,
    percentiles,
    resample_mean,
    resample_scores,
)


def t_quantile(design: Design, level: float) -> float:
    return round(float(stdtrit(degrees_of_freedom(design), level)), 6)


def rate_interval(rate: float, design: Design) -> Interval:
    """Clopper and Pearson's interval at the design's effective size.

    Values between 0 and 1 vary no more than passes and failures do, so it errs wide for scores.
    """
    size, tail = effective_size(design.shares()), (1 - constants.CONFIDENCE) / 2
    hits, misses = rate * size, (1 - rate) * size
    return (
        float(betaincinv(hits, misses + 1, tail)) if hits > 1e-9 else 0.0,
        float(betaincinv(hits + 1, misses, 1 - tail)) if misses > 1e-9 else 1.0,
    )


def score_intervals(
    scores: Sequence[Sequence[float]], design: Design, seed: int | None = None, draws: Floats | None = None
) -> list[Interval]:
    """An interval for each row's total. `draws` may hold `resample_scores` of the same arguments.

    It is the percentile interval, widened from the normal to Student's t. However alike the scores are,
    it leaves room for the share of unlike scenarios that a sample of this size can miss (the rule of
    three). Tiny designs are not resampled, and get `rate_interval`.
    """
    shares = design.shares()
    totals = [weighted_mean(row, shares) for row in scores]
    if is_tiny(design):
        return [rate_interval(total, design) for total in totals]
    lows, highs = percentiles(resample_scores(scores, design, seed) if draws is None else draws)
    level = (1 + constants.CONFIDENCE) / 2
    widen = t_quantile(design, level) / round(float(ndtri(level)), 6)
    unseen = 1 - (1 - constants.CONFIDENCE) ** (1 / effective_size(shares))
    return [
        (
            max(0.0, total - max(widen * (total - low), unseen * total)),
            min(1.0, total + max(widen * (high - total), unseen * (1 - total))),
        )
        for total, low, high in zip(totals, lows.tolist(), highs.tolist(), strict=True)
    ]


def mean_interval(values: Sequence[float], seed: int | None = None) -> Interval | None:
    """The percentile interval of a mean over rows; none from too few rows, or from rows all alike."""
    if len(values) < constants.MIN_ROWS or len(set(values)) == 1:
        return None
    low, high = percentiles(resample_mean(values, seed))
    return float(low), float(high)

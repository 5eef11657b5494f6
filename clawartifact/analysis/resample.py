"""Seeded resampling whose results are the same bits on any machine and any version of numpy.

Draws come from PCG64's raw output, which numpy promises never to change (its `Generator` methods may).
Matrix products are taken of whole numbers held in floats, so that no order of summation can round. They use
`einsum`, not `@`: at these sizes BLAS's threads make a busy machine ten times slower.
"""

from collections.abc import Iterator
from math import fsum

import numpy as np
from numpy.typing import ArrayLike, NDArray

from clawartifact.analysis import constants
from clawartifact.analysis.aggregate import Design

Floats = NDArray[np.float64]
Interval = tuple[float, float]

_BLOCK = 1000
"""Resamples at a time, which bounds memory."""
_GRID = 2.0**32
"""Values up to 1 become whole numbers up to this, so that sums of a million of them are exact."""


def whole(values: ArrayLike, grid: float = _GRID) -> Floats:
    return np.rint(np.asarray(values, dtype=np.float64) * grid)


def product(left: Floats, right: Floats) -> Floats:
    return np.asarray(np.einsum("...k,kj->...j", left, right))


def stream(seed: int | None) -> np.random.PCG64:
    return np.random.PCG64(constants.SEED if seed is None else seed)


def blocks() -> Iterator[slice]:
    for start in range(0, constants.RESAMPLES, _BLOCK):
        yield slice(start, min(start + _BLOCK, constants.RESAMPLES))


def counts(bits: np.random.PCG64, block: slice, items: int, draws: int) -> Floats:
    """How often each item is drawn, with replacement, in each resample of a block: items by resamples."""
    size = block.stop - block.start
    picks = ((bits.random_raw((size, draws)) >> np.uint64(32)) * np.uint64(items)) >> np.uint64(32)
    cells = picks.view(np.int64) * size + np.arange(size)[:, None]
    return np.bincount(cells.ravel(), minlength=size * items).reshape(items, size).astype(np.float64)


def resample_scores(scores: ArrayLike, design: Design, seed: int | None = None) -> Floats:
    """Every row's total under each resample of scenarios within dimensions: rows by resamples.

    `scores` is rows by scenarios and holds means over trials, so a scenario's trials stay together. All
    rows share each resample. A dimension of n scenarios draws n - 1, which undoes the bootstrap's
    downward bias in variance (Rao and Wu).
    """
    matrix = np.asarray(scores, dtype=np.float64)
    totals = np.zeros((len(matrix), constants.RESAMPLES))
    bits, covered = stream(seed), design.covered_weight()
    for name, members in design.strata().items():
        weights = np.array([design.weights[i] for i in members])
        weights = np.maximum(whole(weights / weights.max()), 1)
        weighted = np.rint(matrix[:, members] * weights)
        share = constants.DIMENSION_WEIGHTS[name] / covered
        for block in blocks():
            drawn = counts(bits, block, len(members), max(1, len(members) - 1))
            sums = product(weighted, drawn)
            sums *= share / product(weights, drawn)
            totals[:, block] += sums
    return totals


def resample_mean(values: ArrayLike, seed: int | None = None) -> Floats:
    """The mean of values between -1 and 1 under each resample of them."""
    exact, bits = whole(values), stream(seed)
    sums = [product(exact, counts(bits, block, len(exact), len(exact))) for block in blocks()]
    return np.concatenate(sums) / (_GRID * len(exact))


def percentiles(draws: Floats) -> tuple[Floats, Floats]:
    """The order statistics that enclose the confidence level, along the last axis."""
    ordered = np.sort(draws, axis=-1)
    cut = int(round(ordered.shape[-1] * (1 - constants.CONFIDENCE) / 2, 6))
    return ordered[..., cut], ordered[..., -1 - cut]


def effective_size(weights: list[float]) -> float:
    """The number of equally weighted items that would be as informative (Kish)."""
    return fsum(weights) ** 2 / fsum(weight * weight for weight in weights)


def degrees_of_freedom(design: Design) -> float:
    return max(1.0, effective_size(design.shares()) - len(design.strata()))


def is_tiny(design: Design) -> bool:
    return any(len(members) < constants.MIN_PER_DIMENSION for members in design.strata().values())

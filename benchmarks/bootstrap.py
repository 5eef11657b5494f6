"""Intervals for 68 rows of 102 scenarios from 10,000 resamples, against `scipy.stats.bootstrap`."""

import time

import numpy as np
from scipy import stats

from clawartifact.analysis import constants
from clawartifact.analysis.aggregate import Design
from clawartifact.analysis.intervals import score_intervals


def seconds(work) -> float:
    """The best of five, in processor time."""
    times = []
    for _ in range(5):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def main() -> None:
    generator = np.random.default_rng(0)
    scores, weights = generator.random((68, 102)), generator.choice([1.0, 2.0, 4.0, 8.0], 102)
    design = Design(tuple(constants.DIMENSION_WEIGHTS) * 17, tuple(weights))
    strata, rows = design.strata(), scores.tolist()

    def total(*picks, axis):
        return sum(
            constants.DIMENSION_WEIGHTS[name] * (scores[:, i] * weights[i]).sum(axis) / weights[i].sum(axis)
            for name, i in zip(strata, picks, strict=True)
        )

    options = {"n_resamples": constants.RESAMPLES, "method": "percentile", "batch": 1000, "axis": -1}
    peers = {
        "the same stratified, weighted total": ([np.array(i) for i in strata.values()], total),
        "a plain mean": ([scores], np.mean),
    }
    ours = seconds(lambda: score_intervals(rows, design))
    print(f"clawartifact: {ours:.3f} s")
    for name, arguments in peers.items():
        theirs = seconds(lambda arguments=arguments: stats.bootstrap(*arguments, **options))
        print(f"scipy, {name}: {theirs:.3f} s, {theirs / ours:.1f} times as long")


if __name__ == "__main__":
    main()

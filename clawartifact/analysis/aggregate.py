"""From trials to scenarios, dimensions and totals.

Floats never go through the built-in `sum`, whose rounding changed in Python 3.12.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import fsum
from typing import Protocol, Self

from clawartifact.analysis import constants


def rounded(value: float) -> float:
    return round(float(value), constants.DECIMALS)


def mean(values: Iterable[float]) -> float:
    items = list(values)
    return fsum(items) / len(items)


def weighted_mean(values: Iterable[float], weights: Sequence[float]) -> float:
    return fsum(value * weight for value, weight in zip(values, weights, strict=True)) / fsum(weights)


class Weighted(Protocol):
    @property
    def dimension(self) -> str: ...
    @property
    def difficulty(self) -> str: ...
    @property
    def weight(self) -> float: ...


@dataclass(frozen=True)
class Design:
    """Each scenario's dimension and weight within it. Values are always given in the same order."""

    dimensions: tuple[str, ...]
    weights: tuple[float, ...]

    @classmethod
    def of(cls, scenarios: Sequence[Weighted]) -> Self:
        return cls(
            tuple(item.dimension for item in scenarios),
            tuple(constants.DIFFICULTY_WEIGHTS[item.difficulty] * item.weight for item in scenarios),
        )

    def strata(self) -> dict[str, list[int]]:
        """The positions of each covered dimension's scenarios."""
        found: dict[str, list[int]] = {name: [] for name in sorted(set(self.dimensions))}
        for position, name in enumerate(self.dimensions):
            found[name].append(position)
        return found

    def covered_weight(self) -> float:
        return fsum(constants.DIMENSION_WEIGHTS[name] for name in set(self.dimensions))

    def shares(self) -> list[float]:
        """Each scenario's part in a total. They add up to 1."""
        covered = self.covered_weight()
        scale = {
            name: constants.DIMENSION_WEIGHTS[name] / covered / fsum(self.weights[i] for i in members)
            for name, members in self.strata().items()
        }
        return [weight * scale[name] for name, weight in zip(self.dimensions, self.weights, strict=True)]

    def by_dimension(self, values: Sequence[float]) -> dict[str, float]:
        return {
            name: rounded(
                weighted_mean((rounded(values[i]) for i in members), [self.weights[i] for i in members])
            )
            for name, members in self.strata().items()
        }

    def overall(self, values: Sequence[float]) -> float:
        """The weighted sum of the dimension scores, to which a missing dimension adds 0."""
        return rounded(self._sum(values))

    def score(self, values: Sequence[float]) -> float:
        """`overall`, divided by the weight of the dimensions present. With all six, the two are equal."""
        return rounded(self._sum(values) / self.covered_weight())

    def _sum(self, values: Sequence[float]) -> float:
        total = 0.0
        # Added one by one in name order, as the reference harness does: exact ties in the fifth place are common.
        for name, score in self.by_dimension(values).items():
            total += constants.DIMENSION_WEIGHTS[name] * score
        return total

    def rate(self, values: Sequence[float]) -> float:
        """A weighted pass rate."""
        return rounded(weighted_mean(values, self.shares()))


def final(score: float, pass_all: float, pass_any: float, *, holdout: bool = False) -> float:
    """The leaderboard's Final, from 0 to 100. Both pass rates are first turned into rates for one trial."""
    power = constants.HOLDOUT_FINAL_EXPONENTS if holdout else constants.FINAL_EXPONENTS
    root = 1 / constants.PASS_K
    from_all, from_any = pass_all**root, 1 - (1 - pass_any) ** root
    return float(
        100 * score ** power["score"] * from_all ** power["pass_all"] * from_any ** power["pass_any"]
    )

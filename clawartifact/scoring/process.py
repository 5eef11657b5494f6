"""The process score: the right tools, in the right order, without needless calls."""

from collections.abc import Sequence

from clawartifact.scoring import constants as k


def process_score(
    used: Sequence[str], calls: int, expected: Sequence[str], ideal: Sequence[str], optimal: int
) -> float:
    if not calls and not expected:
        return 1.0
    choice = _f1(set(used), set(expected)) if expected else 1.0
    order = ordered_share(ideal, used) if ideal else 1.0
    redundancy = max(0, calls - max(1, optimal)) / calls if calls else 0.0
    return round(
        k.TOOL_CHOICE_WEIGHT * choice + k.TOOL_ORDER_WEIGHT * order + k.ECONOMY_WEIGHT * (1 - redundancy), 4
    )


def ordered_share(wanted: Sequence[str], used: Sequence[str]) -> float:
    """The share of `wanted` found in order in `used`, up to the first that is not."""
    rest = iter(used)
    return sum(name in rest for name in wanted) / len(wanted)


def _f1(used: set[str], expected: set[str]) -> float:
    shared = len(used & expected)
    if not shared:
        return 0.0
    precision, recall = shared / len(used), shared / len(expected)
    return 2 * precision * recall / (precision + recall)

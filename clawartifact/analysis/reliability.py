"""Unbiased estimates of one scenario's chance to pass all, or any, of k fresh trials."""

from math import comb


def pass_hat_k(trials: int, passes: int, k: int) -> float | None:
    """pass^k. Fewer than k trials give no value."""
    if not 0 <= passes <= trials or k < 1:
        raise ValueError(f"need 0 <= passes <= trials and k >= 1, not {passes}, {trials} and {k}")
    return comb(passes, k) / comb(trials, k) if trials >= k else None


def pass_at_k(trials: int, passes: int, k: int) -> float | None:
    """pass@k. Fewer than k trials give no value."""
    all_fail = pass_hat_k(trials, trials - passes, k)
    return None if all_fail is None else 1 - all_fail

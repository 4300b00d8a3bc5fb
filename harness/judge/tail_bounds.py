"""How unlikely a result is, by inequalities that hold for any number of samples.

Each function gives a *surprise* s: a right op is that far off, to that side, with a chance of at
most exp(-s). The normal approximation would be far too bold in the tails that matter here.
"""

import math

import numpy as np

from harness.core.dtypes import Array

FALSE_ALARM = 1e-14  # of one test, to one side


def surprise_limit(comparisons: int = 1) -> float:
    """The most surprise that a test allows, if it reports the worst of so many comparisons."""
    return math.log(max(comparisons, 1) / FALSE_ALARM)


def count_surprise(
    hits: Array | float, trials: Array | float, low: Array | float, high: Array | float
) -> Array:
    """Chernoff's bound, for independent trials whose mean chance lies between `low` and `high`.

    With q the share of hits and p the nearest allowed chance, the surprise is
    trials * (q * ln(q / p) + (1 - q) * ln((1 - q) / (1 - p))). No hit in 100,000 trials of chance
    0.001 has a surprise of 100.
    """
    share = np.asarray(hits / np.maximum(trials, 1))
    chance = np.clip(share, np.clip(low, 0, 1), np.clip(high, 0, 1))
    with np.errstate(all="ignore"):
        of_hits = np.where(share > 0, share * np.log(share / chance), 0)
        of_misses = np.where(share < 1, (1 - share) * (np.log1p(-share) - np.log1p(-chance)), 0)
        return np.where(trials > 0, trials * (of_hits + of_misses), 0)


def sum_surprise(excess: float, squares: float, variance: float) -> float:
    """For a sum of independent samples of any distribution, `excess` away from its mean.

    `squares` is the sum of the samples' squared deviations, and `variance` what that should be.
    Since exp(x - x^2 / 6) <= 1 + x + x^2 / 3, for any fixed rate r the mean of
    exp(r * excess - r^2 * (squares + 2 * variance) / 6) is at most 1. By Markov's inequality, that
    exponent is a surprise. The best rate depends on the samples, so we try a fixed ladder of them,
    and charge the k-th ln(k * (k + 1)), which shares the chance out among them.
    """
    if not math.isfinite(excess + squares):
        return math.inf
    rungs = np.arange(1.0, 201)
    rates = math.sqrt(2 * surprise_limit() / variance) / 1.5 ** (rungs - 1)
    exponents = rates * excess - rates**2 * (squares + 2 * variance) / 6
    return float(np.max(exponents - np.log(rungs * (rungs + 1))))


def signs_surprise(total: float, squares: float) -> float:
    """Hoeffding's bound, for a sum of weights that each take their sign from a fair coin.

    `squares` is the sum of the squared weights.
    """
    return total**2 / (2 * squares) if squares else 0.0

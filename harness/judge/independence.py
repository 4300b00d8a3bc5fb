"""Whether samples depend on each other, at any distance in one draw or between two draws.

The tests need no distribution. They compare a draw with a `control`, which comes from an unrelated
seed. If the op is right, then at each place either of the two is as likely to be the larger, so
sign(draw - control) is a fair coin wherever it is not 0. The FFT correlates these coins at every
lag at once. Rows, columns and channels are lags of the flattened samples.
"""

import math
from typing import NamedTuple

import numpy as np

from harness.core.dtypes import Array
from harness.judge.tail_bounds import signs_surprise, surprise_limit

# The FFTs cost more than all else, so only the search for a period reads a million samples.
_LONGEST_PERIOD, _LONGEST_OVERLAP, _LONGEST_SIZE_LAG = 1 << 20, 1 << 18, 1 << 15
# With fewer coins than this, even a perfect copy would not be surprising enough.
FEWEST_SAMPLES = 2 * int(surprise_limit())


class Correlation(NamedTuple):
    lag: int
    strength: float  # 1 for a perfect copy of all the samples, and -1 for its opposite


def self_correlation(draw: Array, control: Array) -> Correlation | None:
    """The products coin[i] * coin[i + lag] of one lag are again independent fair coins."""
    coins = _coins(draw, control, _LONGEST_PERIOD)
    if (count := np.count_nonzero(coins)) < FEWEST_SAMPLES:
        return None
    spectrum = _spectrum(coins)
    sums = _lagged_sums(spectrum, spectrum)[1 : coins.size]
    at = int(np.abs(sums).argmax())
    if signs_surprise(float(sums[at]), int(count)) <= surprise_limit(sums.size):
        return None
    return Correlation(at + 1, float(sums[at]) / count)


def size_correlation(draw: Array, control: Array, middle: float) -> Correlation | None:
    """Samples that share only their size, as with one radius in Box-Muller, are uncorrelated."""
    sizes = (np.abs(x.ravel()[:_LONGEST_SIZE_LAG] - middle) for x in (draw, control))
    return self_correlation(*sizes)


class EarlierDraw:
    """A draw that later ones must not copy, whether in place or shifted."""

    def __init__(self, draw: Array) -> None:
        samples = draw.ravel()[:_LONGEST_OVERLAP]
        # Any weights would be valid. These are centred, and no outlier can dominate them.
        weights = (samples > samples.mean()).astype(np.float32)
        weights -= weights.mean()
        self._squares = float(np.square(weights).sum(dtype=np.float64))
        self._spectrum = _spectrum(weights)

    def correlation(self, later: Array, control: Array) -> Correlation | None:
        """A lag of k means that later[i] depends on earlier[i + k]."""
        coins = _coins(later, control, _LONGEST_OVERLAP)
        sums = _lagged_sums(_spectrum(coins), self._spectrum)
        at = int(np.abs(sums).argmax())
        if signs_surprise(float(sums[at]), self._squares) <= surprise_limit(sums.size):
            return None
        return Correlation(-at if at < coins.size else sums.size - at, sums[at] / self._squares)


def _coins(draw: Array, control: Array, most: int) -> Array:
    ours, theirs = draw.ravel()[:most], control.ravel()[:most]
    return np.asarray(np.subtract(ours > theirs, ours < theirs, dtype=np.float32))


def _spectrum(values: Array) -> Array:
    """Padded to twice the length, so that no lag wraps round, and on to a size that is fast."""
    step = max(2, 1 << (values.size.bit_length() - 2))
    # With the default norm, numpy would compute in float64, which takes twice as long.
    return np.fft.rfft(values, -(-2 * values.size // step) * step, norm="ortho")


def _lagged_sums(later: Array, earlier: Array) -> Array:
    """From the spectra of a and b, the sum of a[i + lag] * b[i] for each lag."""
    sums = np.fft.irfft(later * earlier.conj(), norm="ortho")
    return np.asarray(sums * math.sqrt(sums.size))

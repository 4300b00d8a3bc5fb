"""Which gradients are valid where a function has no single one: at kinks and at ties."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeAlias

import numpy as np

from harness.core.dtypes import Array

# Moves each input by the given steps, and gives the gradients there: for the positive part of
# the cotangent (1), its negative part (-1), or the whole (0).
SlopesAt: TypeAlias = Callable[[Sequence[Array], int], Sequence[Array]]

ANOTHER_SLOPE = "another valid slope at a kink or a tie"
_NUDGES = {"float64": 2.0**-36, "float32": 2.0**-18}
_RANDOM_PROBES = 4
_AIMED_PROBES = 12
_MOST_TURNS = 128
_JUMP = 1e-4
_SHARE_ROUNDING = 0.01


class Range:
    """The least and greatest gradient seen beside the point, for each element of all inputs."""

    def __init__(self, size: int) -> None:
        self.low, self.high = np.full((2, size), np.inf), np.full((2, size), -np.inf)

    def add(self, parts: Array) -> None:
        self.low, self.high = np.fmin(self.low, parts), np.fmax(self.high, parts)

    def limits(self, truth: Array) -> tuple[Array, Array]:
        return np.fmin(self.low.sum(0), truth), np.fmax(self.high.sum(0), truth)

    def admits(self, got: Array, truth: Array, slack: Array) -> Array:
        """Where the slope jumps, and `got` lies within the jump."""
        low, high = self.limits(truth)
        jumps = high - low > np.maximum(slack, _JUMP * np.minimum(np.abs(low), np.abs(high)))
        return np.asarray(jumps & (low - slack <= got) & (got <= high + slack))


def valid_at_kinks(
    inputs: Sequence[Array],
    got: Sequence[Array],
    truth: Sequence[Array],
    slack: Sequence[Array],
    suspect: Sequence[Array],
    slopes_at: SlopesAt,
    check_shares: bool,
) -> list[Array]:
    """For each input, which `suspect` elements of its gradient lie between one-sided slopes.

    An element is valid if lowest - slack <= got <= highest + slack, over the slopes just beside
    the point. For abs at 0 those are -1 and 1. With `check_shares`, the gradients of equal inputs
    must also add up to the whole: for max([2, 2]), [0.5, 0.5] and [1, 0] do, but [1, 1] does not.
    """
    values, given, right, margin, open_ = map(joined, (inputs, got, truth, slack, suspect))
    apart = partial(split_like, arrays=inputs)

    def slopes(steps: Array) -> Array:
        return np.stack([joined(slopes_at(apart(steps), sign)) for sign in (1, -1)])

    def explained() -> Array:
        return np.asarray(open_ & anywhere.admits(given, right, margin))

    # Most wrong gradients are at no kink at all, which a few cheap probes show.
    rising = np.arange(1, values.size + 1) / values.size
    nearby = (joined(slopes_at(apart(steps), 0)) for steps in (rising, -rising))
    if all((np.abs(slope - right) <= margin)[open_].all() for slope in nearby):
        return apart(np.zeros(values.size, bool))

    # Moving everything the same way crosses kinks, and keeps ties.
    together, anywhere = Range(values.size), Range(values.size)
    for direction in (1.0, -1.0):
        parts = slopes(np.full(values.size, direction))
        together.add(parts)
        anywhere.add(parts)
    for steps in tie_breakers(rising):
        if (explained() == open_).all():
            break
        anywhere.add(slopes(steps))

    valid = explained()
    for _ in range(_AIMED_PROBES):
        rest = np.flatnonzero(open_ & ~valid)
        if not rest.size:
            break
        aimed_at = rest[np.argmax(np.nan_to_num(np.abs(given - right)[rest], nan=np.inf))]
        for direction in (1.0, -1.0):
            anywhere.add(slopes(direction * (np.arange(values.size) == aimed_at)))
        valid = explained()
        if not valid[aimed_at]:
            break
    else:
        # A tie too wide to probe one by one, in which every element tried was valid.
        _, group, counts = np.unique(values, return_inverse=True, return_counts=True)
        valid |= open_ & (counts[group] > 1) & np.isfinite(given)

    def add_up_with(slight: Array) -> Array:
        rounding = np.minimum(margin, _SHARE_ROUNDING * np.abs(given))
        terms = (given, np.where(slight, rounding, margin), *together.limits(right))
        shares, room, low, high = (np.where(moved | slight, term, 0) for term in terms)
        return _shares_add_up(values, shares, room, low, high)

    def add_up() -> Array:
        # In a wide tie, a share may be too small to stand out by itself. In a half type, so may
        # what torch's choice gave up.
        return add_up_with(~moved & (right == 0)) | add_up_with(~moved & np.isfinite(given))

    whole = np.ones(values.size, bool)
    if check_shares:
        moved = open_ | (np.abs(given - right) > margin)
        if not (whole := add_up()).all():
            # Scaling everything keeps ties too, and crosses the kink of x - y = 1 at 0.5 and -0.5.
            for direction in (1.0, -1.0):
                together.add(slopes(direction * np.sign(values)))
            whole = add_up()

    # In a sort, each place in a tie has a slope of its own, not only the first and the last.
    doubtful = open_ & whole & np.isfinite(given)
    for steps in turns(values, doubtful & ~valid):
        anywhere.add(slopes(steps))
        valid |= explained()
        if valid[doubtful].all():
            break
    return apart(valid & whole)


def turns(values: Array, wanted: Array) -> Iterator[Array]:
    """Steps that rotate the order of equal values, until each `wanted` has had every place."""
    _, group, counts = np.unique(values, return_inverse=True, return_counts=True)
    widest = counts[group][wanted & np.isfinite(values)].max(initial=0)
    if widest < 3:
        return
    place = np.argsort(np.argsort(group, kind="stable"))  # consecutive within a tie
    for turn in np.linspace(0, widest, min(widest, _MOST_TURNS), endpoint=False).astype(int):
        yield (place + turn) % counts[group] / counts[group]


def tie_breakers(rising: Array) -> Iterator[Array]:
    yield from (rising, -rising, rising[::-1], -rising[::-1])
    rng = np.random.default_rng(0)
    for _ in range(_RANDOM_PROBES):
        yield rng.uniform(-1, 1, rising.size)


def _shares_add_up(values: Array, given: Array, margin: Array, low: Array, high: Array) -> Array:
    _, group = np.unique(values, return_inverse=True)
    total, least, most = (np.bincount(group, x) for x in (given, low - margin, high + margin))
    return np.asarray(~((total < least) | (total > most))[group])


def joined(arrays: Sequence[Array]) -> Array:
    return np.concatenate([np.ravel(array) for array in arrays])


def split_like(flat: Array, arrays: Sequence[Array]) -> list[Array]:
    """Undoes `joined`."""
    parts = np.split(flat, np.cumsum([array.size for array in arrays])[:-1])
    return [part.reshape(array.shape) for part, array in zip(parts, arrays, strict=True)]


def nudged(inputs: Sequence[Array], steps: Sequence[Array]) -> list[Array]:
    """The inputs, each moved by its steps, in units so small that they cross no further kink."""
    sizes, share = np.abs(joined(inputs)), _NUDGES[inputs[0].dtype.name]
    beside_zero = share * sizes[sizes > 0].min(initial=1.0)
    nudges = (np.where(x == 0, beside_zero, share * np.abs(x)) for x in inputs)
    return [
        np.where(np.isfinite(x), x + nudge * step, x).astype(x.dtype)
        for x, nudge, step in zip(inputs, nudges, steps, strict=True)
    ]

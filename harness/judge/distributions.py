"""Whether independent samples follow a stated distribution, from its middle to its tails.

Every test counts samples. `draws` holds one tensor of samples for each call of the op, and `eps`
belongs to the dtype in which the op may have rounded them.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from harness.core.dtypes import INFO, Array
from harness.core.problem import Verdict
from harness.judge.tail_bounds import count_surprise, surprise_limit

MEDIANS = {"uniform": 0.5, "normal": 0.0}
_FLOAT32_EPS = INFO["float32"].eps
# A generator that starts from 23 random bits may miss any chance by a step or two of theirs.
_SOURCE_ERROR = 2 * _FLOAT32_EPS
_SMALL_CHANCES = 2.0 ** np.arange(-20, -6)
_UNIT_EDGES = np.concatenate([_SMALL_CHANCES, np.arange(1, 64) / 64, 1 - _SMALL_CHANCES[::-1]])
_NORMAL_EDGES = np.arange(-48, 49) / 8
_NORMAL_TAILS = np.array([3, 3.5, 4, 4.25, 4.5, 5])
_BLOCK, _LANES = 256, 64


class Misfit(NamedTuple):
    verdict: Verdict
    got: str
    expected: str


class _Counts(NamedTuple):
    """Many counts, each with the chance that it should have."""

    hits: Array
    trials: Array | int
    chance: Array | float
    tight: tuple[Array | float, Array | float]  # the chances that rounding explains
    loose: tuple[Array | float, Array | float]  # and those that a half-precision uniform explains
    describe: Callable[[int], str]
    is_one_test: bool = True  # so that they share its chance of a false alarm


def bernoulli_misfit(name: str, draws: Sequence[Array], p: Array, eps: float) -> Misfit | None:
    hits = np.asarray(np.sum([draw != 0 for draw in draws], axis=0, dtype=np.int8))
    by_chance = _by_chance(name, hits, len(draws), p, eps)
    return _worst([by_chance, *_by_place(name, hits, len(draws), p, eps)])


def continuous_misfit(name: str, draws: Sequence[Array], kind: str, eps: float) -> Misfit | None:
    """`kind` is "uniform", from 0 to 1, or "normal", with mean 0 and variance 1."""
    ordered = [np.sort(draw, axis=None) for draw in draws]
    if not all(np.isfinite(values[[0, -1]]).all() for values in ordered):
        return Misfit("fail", f"{name} include NaN or infinity", "finite numbers")
    distinct = 1 + np.count_nonzero(ordered[0][1:] != ordered[0][:-1])
    # A half-precision uniform has at most 2 / eps values, and so has any function of one.
    coarseness = eps if eps > _FLOAT32_EPS and distinct <= 2 / eps + 1 else 0
    middle = MEDIANS[kind]
    low_ones = np.sum([draw < middle for draw in draws], axis=0, dtype=np.int8)
    lower_half = f"the share of {name} below {middle:g}"
    counts = [
        *_by_interval(name, ordered, kind, eps, coarseness),
        *_by_place(lower_half, np.asarray(low_ones), len(draws), np.asarray(0.5), 2 * eps),
    ]
    return _worst(counts) or _low_resolution(name, ordered[0], int(distinct), eps)


def _worst(tests: Sequence[_Counts]) -> Misfit | None:
    """The first test that fails, or else the first that only a coarse uniform explains."""
    imprecise = None
    for test in tests:
        limit = surprise_limit(test.hits.size if test.is_one_test else 1)
        tight = count_surprise(test.hits, test.trials, *test.tight)
        if tight.max(initial=0) > limit:
            loose = count_surprise(test.hits, test.trials, *test.loose)
            if loose.max() > limit:
                return _misfit("fail", test, int(loose.argmax()))
            imprecise = imprecise or _misfit("imprecise", test, int(tight.argmax()))
    return imprecise


def _misfit(verdict: Verdict, test: _Counts, at: int) -> Misfit:
    hits, trials, chance = (a[at] for a in np.broadcast_arrays(test.hits, test.trials, test.chance))
    deviation = math.sqrt(max(chance * (1 - chance), 0) / trials)
    got = f"{test.describe(at)} is {hits / trials:.4g} over {trials:.0f} samples"
    return Misfit(verdict, got, f"{chance:.4g} +- {deviation:.2g}")


def _by_chance(name: str, hits: Array, calls: int, p: Array, eps: float) -> _Counts:
    """The samples whose chances lie in each interval, so that opposite errors cannot cancel."""
    if not p.ndim:
        chances, sizes, counts = p[None], np.array([hits.size]), hits.sum(dtype=np.int64)[None]
        cells = np.zeros(1, np.intp)
    else:
        chances, sizes, counts = np.broadcast_to(p, hits.shape).ravel(), None, hits.ravel()
        cells = np.searchsorted([math.ulp(0), *_UNIT_EDGES, 1], chances, "right")
    used = np.flatnonzero(np.bincount(cells))
    starts, ends = _intervals(len(used) + 1)

    def sums(weights: Array | None) -> Array:
        running = np.concatenate([[0], np.bincount(cells, weights)[used].cumsum()])
        return np.asarray(running[ends] - running[starts])

    def mean(values: Array) -> Array:
        return np.asarray(sums(values if sizes is None else values * sizes) / members)

    def describe(at: int) -> str:
        chosen = chances[(used[starts[at]] <= cells) & (cells <= used[ends[at] - 1])]
        return f"{name} where p is {chosen.min():.4g} to {chosen.max():.4g}" if p.ndim else name

    members = sums(sizes)
    chance = mean(chances)
    tight = loose = chance - _SOURCE_ERROR, chance + _SOURCE_ERROR
    if eps > _FLOAT32_EPS:
        # With a half-precision uniform, `uniform < p` may move p to a multiple of eps. Or both
        # sides are rounded, and a uniform that rounds to 1 wraps round to 0.
        rounding = eps * (np.minimum(chances, 0.5) + 0.25)
        low = np.minimum(np.floor(chances / eps) * eps, chances - rounding)
        high = np.maximum(np.ceil(chances / eps) * eps, chances + rounding)
        loose = mean(low), mean(high)
    return _Counts(sums(counts), members * calls, chance, tight, loose, describe)


def _by_interval(
    name: str, ordered: Sequence[Array], kind: str, eps: float, coarseness: float
) -> Iterator[_Counts]:
    """The samples between every two edges, and then those in the tails of a normal."""
    edges, exact, least, most = _distribution_function(kind, eps)
    below = np.sum([np.searchsorted(values, edges) for values in ordered], axis=0)
    total = sum(values.size for values in ordered)

    def between(starts: Array, ends: Array) -> _Counts:
        low, high = least[ends] - most[starts], most[ends] - least[starts]
        return _Counts(
            below[ends] - below[starts],
            total,
            exact[ends] - exact[starts],
            (low - _SOURCE_ERROR, high + _SOURCE_ERROR),
            (low - _SOURCE_ERROR - coarseness, high + _SOURCE_ERROR + coarseness),
            lambda at: f"the share of {name} in [{edges[starts[at]]:g}, {edges[ends[at]]:g})",
        )

    if kind == "normal":
        # Few samples lie this far out, so each tail is a test of its own, which needs fewer.
        inside = between(*np.searchsorted(edges, [-_NORMAL_TAILS, _NORMAL_TAILS]))
        yield _Counts(
            total - inside.hits,
            total,
            1 - inside.chance,
            (1 - inside.tight[1], 1 - inside.tight[0]),
            (1 - inside.loose[1], 1 - inside.loose[0]),
            lambda at: f"the share of {name} past {_NORMAL_TAILS[at]:g} deviations",
            is_one_test=False,
        )
    yield between(*_intervals(len(edges)))


@cache
def _intervals(edge_count: int) -> tuple[Array, Array]:
    """The numbers of the first and the last edge of every interval."""
    starts, ends = np.triu_indices(edge_count, 1)
    return starts, ends


@cache
def _distribution_function(kind: str, eps: float) -> tuple[Array, Array, Array, Array]:
    """Edges, and the chance of lying below each: exactly, and at least and most once rounded."""
    inner = _UNIT_EDGES if kind == "uniform" else _NORMAL_EDGES
    # A uniform may keep to the spacing that floats have just below 1. A normal may be an ulp off.
    slack = eps / 2 if kind == "uniform" else eps * np.abs(inner)

    def chances(points: Array) -> Array:
        if kind == "uniform":
            return np.array([0, *np.clip(points, 0, 1), 1])
        return np.array([0, *(math.erfc(-point / math.sqrt(2)) / 2 for point in points), 1])

    edges = np.array([-math.inf, *inner, math.inf])
    return edges, chances(inner), chances(inner - slack), chances(inner + slack)


def _by_place(name: str, hits: Array, calls: int, p: Array, eps: float) -> Iterator[_Counts]:
    """The samples of each slice, block and vector lane, since a kernel may treat one wrongly."""

    def counts(sums: Callable[[Array], Array], sizes: Array | int, place: str) -> _Counts:
        chance = sums(np.broadcast_to(p, hits.shape)) / sizes if p.ndim else p
        allowed = chance - eps - _SOURCE_ERROR, chance + eps + _SOURCE_ERROR
        return _Counts(
            sums(hits),
            sizes * calls,
            chance,
            allowed,
            allowed,
            lambda at: f"{name} {place.format(at)}",
        )

    for axis, length in enumerate(hits.shape):
        if length > 1 and hits.size >= 16 * length:  # fewer samples could show nothing
            others = tuple(at for at in range(hits.ndim) if at != axis)
            place = f"at index {{}} of axis {axis}"
            yield counts(partial(np.sum, axis=others), hits.size // length, place)
    if rows := hits.size // _BLOCK:
        starts = np.arange(0, hits.size, _BLOCK)
        yield counts(
            lambda x: np.add.reduceat(x.ravel(), starts, dtype=np.result_type(x, np.int32)),
            np.diff(starts, append=hits.size),
            f"in block {{}} of those {_BLOCK} long",
        )
        yield counts(
            lambda x: x.ravel()[: rows * _BLOCK].reshape(-1, _LANES).sum(0),
            rows * _BLOCK // _LANES,
            f"at place {{}} of every {_LANES}",
        )


def _low_resolution(name: str, ordered: Array, distinct: int, eps: float) -> Misfit | None:
    """Too few random bits show as values that repeat.

    If no value has a chance above q, sample i repeats an earlier one with a chance of at most
    i * q, whatever those were. Chernoff's bound holds for such trials too.
    """
    size = ordered.size
    likeliest = max(4 * eps, 2.0**-30)  # 21 bits in float32. Some generators put 32 in a float64
    repeats, most = size - distinct, min(size * likeliest / 2, 1)
    if count_surprise(repeats, size, 0, most) > surprise_limit():
        got = f"{repeats} of {size} {name} repeat an earlier one"
        return Misfit("fail", got, f"about {size * most:.3g} at most, from enough random bits")
    if eps < _FLOAT32_EPS:
        # Even of 32-bit uniforms, only one in 50 has no more digits than float32 holds.
        narrow = int(np.count_nonzero(ordered.astype(np.float32) == ordered))
        if count_surprise(narrow, size, 0, 1 / 16) > surprise_limit():
            got = f"{narrow} of {size} {name} have only the digits of a float32"
            return Misfit("fail", got, "those of a float64")
    return None

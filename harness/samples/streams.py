"""A case's random streams, which follow from its id alone.

Seeding one takes numpy longer than drawing a small case from it. So a batch's seeds are hashed in
one array, by the algorithm of `SeedSequence`, which numpy promises to keep.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.random.bit_generator import ISeedSequence

from harness.core.dtypes import Array
from harness.core.sample import Case

OPERANDS, COTANGENTS, INNER_COTANGENTS = range(3)

_POOL = 4  # words of 32 bits
_FEWEST_CASES = 4  # for which the array is quicker
_HALF_WORD, _LEFT, _RIGHT = map(np.uint32, (16, 0xCA01F9DD, 0x4973F715))


def _factors(first: int, ratio: int, count: int) -> Array:
    return np.array([[first * ratio**n % 2**32] for n in range(count + 1)], np.uint32)


_INTO_POOL = _factors(0x43B0D7E5, 0x931E8875, _POOL * _POOL)
_OUT_OF_POOL = _factors(0x8B51F9DD, 0x58F38DED, 2 * _POOL)
_OTHERS = [np.delete(np.arange(_POOL), source) for source in range(_POOL)]

_ready: dict[int, Array] = {}  # by seed, for the latest batch


class _Hashed(ISeedSequence):
    def __init__(self, state: Array) -> None:
        self._state = state

    def generate_state(self, n_words: int, dtype: Any = np.uint32) -> Array:
        return self._state


def stream(case: Case, purpose: int) -> np.random.Generator:
    seed = _seed(case, purpose)
    state = _ready.get(seed)
    source: Any = seed if state is None else _Hashed(state)
    return np.random.Generator(np.random.PCG64(source))


def prepare_streams(cases: Sequence[Case]) -> None:
    """Makes `stream` quicker for these cases, and changes nothing that it gives."""
    _ready.clear()
    if len(cases) >= _FEWEST_CASES:
        seeds = [_seed(case, purpose) for case in cases for purpose in (OPERANDS, COTANGENTS)]
        _ready.update(zip(seeds, states_of(seeds), strict=True))


def _seed(case: Case, purpose: int) -> int:
    return int(case.digest, 16) << 8 | purpose


def states_of(seeds: Sequence[int]) -> Array:
    """For each seed below 2**64, a row: `SeedSequence(seed).generate_state(4, np.uint64)`."""
    pool = np.zeros((_POOL, len(seeds)), np.uint32)
    pool[:2] = np.array(seeds, "<u8").view("<u4").reshape(-1, 2).T
    pool = _hashed(pool, _INTO_POOL[: _POOL + 1])
    for source, others in enumerate(_OTHERS):
        start = _POOL + source * (_POOL - 1)
        hashed = _hashed(pool[source], _INTO_POOL[start : start + _POOL])
        pool[others] = _folded(_LEFT * pool[others] - _RIGHT * hashed)
    words = _hashed(np.concatenate([pool, pool]), _OUT_OF_POOL)
    return np.ascontiguousarray(words.T, "<u4").view("<u8").astype(np.uint64, copy=False)


def _hashed(words: Array, factors: Array) -> Array:
    """A row for each pair of neighbouring factors."""
    return _folded((words ^ factors[:-1]) * factors[1:])


def _folded(words: Array) -> Array:
    words ^= words >> _HALF_WORD
    return words

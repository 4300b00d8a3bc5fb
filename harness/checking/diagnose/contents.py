"""What arrays hold, in the words of a finding's condition: "x holds NaN", "x equals y"."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations
from typing import Any

import numpy as np

from harness.core.dtypes import COMPLEX, INFO, Array, is_complex, widened
from harness.core.sample import Leaf
from harness.samples.layouts import viewed

ANY_INPUT = "an input"
NOT_FINITE = ("NaN or inf", "an infinity", "NaN", "inf", "-inf")

_BELOW = ("0.02", "0.002", "1e-6", "1e-20")
_ABOVE = ("1", "5", "10", "20", "80", "700", "1e5", "1e9", "1e19")
_MOST_SORTS = 40
# A value's sort is its sign and the last of these that its magnitude reaches.
_EDGES = sorted(
    [0.0, math.ulp(0), *map(float, _BELOW), 1.0, math.inf]
    + [math.nextafter(float(edge), math.inf) for edge in _ABOVE]
)
_NAN = len(_EDGES) + 1  # past it lie the sorts of complex values, which have no sign


def held_in(leaves: Sequence[Leaf], params: Mapping[str, Any], elementwise: bool) -> set[str]:
    """All that the operands hold somewhere."""
    held: set[str] = set()
    arrays = _values(leaves)
    for leaf, array in zip(leaves, arrays, strict=True):
        for sort in set(_sorts(array).ravel().tolist()):
            held |= _sentences(leaf.operand.name, leaf.operand.is_data, sort)
        if not elementwise and leaf.operand.dtype not in ("bool", *COMPLEX):
            for phrase in _as_a_whole(array):
                held.update(f"{name} holds {phrase}" for name in _names(leaf))
    if elementwise:
        held.update(text for text, marks in _equalities(leaves, arrays, params) if marks.any())
    return held


def held_at(leaves: Sequence[Leaf], params: Mapping[str, Any], marks: Array) -> list[list[str]]:
    """What the operands of an elementwise op hold at the marked elements of its output.

    A sort of element that holds all that another does, and more, is left out. The list is empty
    where the operands do not line up with the output, or the sorts are too many.
    """
    arrays = _values(leaves)
    equalities = list(_equalities(leaves, arrays, params))
    columns = [*map(_sorts, arrays), *(equal for _, equal in equalities)]
    try:
        rows = zip(*(np.broadcast_to(c, marks.shape)[marks].tolist() for c in columns), strict=True)
    except ValueError:
        return []
    sorts = set()
    for row in set(rows):
        held = {text for (text, _), at in zip(equalities, row[len(leaves) :], strict=True) if at}
        for leaf, sort in zip(leaves, row, strict=False):
            held |= _sentences(leaf.operand.name, leaf.operand.is_data, sort)
        sorts.add(frozenset(held))
    least = [sorted(sort) for sort in sorts if not any(other < sort for other in sorts)]
    return sorted(least) if len(least) <= _MOST_SORTS else []


def _values(leaves: Sequence[Leaf]) -> list[Array]:
    return [widened(viewed(leaf.stored, leaf.view)) for leaf in leaves]


def _names(leaf: Leaf) -> tuple[str, ...]:
    return (leaf.operand.name, ANY_INPUT) if leaf.operand.is_data else (leaf.operand.name,)


def _sorts(array: Array) -> Array:
    band = np.searchsorted(_EDGES, np.abs(array), "right")
    signed = _NAN + band if is_complex(array) else np.where(array < 0, -band, band)
    return np.where(np.isnan(array), _NAN, signed)


@cache
def _sentences(name: str, is_data: bool, sort: int) -> frozenset[str]:
    if sort > _NAN:
        of_size = _phrases(_EDGES[sort - _NAN - 1], negative=False)
        phrases = [words for words in of_size if not words.startswith(("a value", "1", "inf"))]
    else:
        phrases = (
            ["NaN", "NaN or inf"] if sort == _NAN else _phrases(_EDGES[abs(sort) - 1], sort < 0)
        )
    if not is_data:  # of an index or a mask, only these say anything
        return frozenset(f"{name} holds {phrase}" for phrase in phrases if phrase == "a value < 0")
    return frozenset(f"{who} holds {phrase}" for phrase in phrases for who in (name, ANY_INPUT))


def _phrases(size: float, negative: bool) -> list[str]:
    if size == 0:
        return ["a zero", "a value <= 0"]
    phrases = ["a value < 0", "a value <= 0"] if negative else ["a value > 0"]
    if size == 1:
        phrases += ["-1" if negative else "1", "1 or -1"]
    if size == math.inf:
        phrases += ["-inf" if negative else "inf", "an infinity", "NaN or inf"]
    for edge in _ABOVE:
        if size > float(edge):
            signed = f"a value < -{edge}" if negative else f"a value > {edge}"
            phrases += [signed, f"a magnitude > {edge}"]
    return phrases + [f"a magnitude < {edge}" for edge in _BELOW if size < float(edge)]


def _as_a_whole(array: Array) -> Iterator[str]:
    finite = np.sort(array[np.isfinite(array)])
    if (finite[1:] == finite[:-1]).any():
        yield "ties"
        if finite[0] == finite[1] or finite[-1] == finite[-2]:
            yield "ties at an extreme"
    if finite.size > 1 and 0 < 3 * (finite[-1] - finite[0]) < abs(finite[0]) > 10:
        yield "a mean far above its spread"


def _equalities(
    leaves: Sequence[Leaf], arrays: Sequence[Array], params: Mapping[str, Any]
) -> Iterator[tuple[str, Array]]:
    """Kinks lie where an operand meets another, or a parameter."""
    pairs = zip(leaves, arrays, strict=True)
    data = [(leaf.operand, array) for leaf, array in pairs if leaf.operand.is_data]
    for (first, array), (second, other) in combinations(data, 2):
        if all(1 in pair or pair[0] == pair[1] for pair in zip(*_ends(array, other), strict=False)):
            yield f"{first.label} equals {second.label} somewhere", np.asarray(array == other)
    for operand, array in data[:1]:
        for name, value in params.items():
            if type(value) in (int, float) and operand.dtype in INFO:
                yield f"{operand.label} equals {name} somewhere", np.asarray(array == value)


def _ends(*arrays: Array) -> list[tuple[int, ...]]:
    return [array.shape[::-1] for array in arrays]

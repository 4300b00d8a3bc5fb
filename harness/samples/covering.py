"""Picks a few rows of a table that between them hold every value, or every pair of values."""

import heapq
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import combinations
from typing import TypeAlias

Row: TypeAlias = tuple[int, ...]
_CANDIDATES, _PATIENCE = 5, 25


def singles(row: Row) -> list[Hashable]:
    return list(enumerate(row))


def pairs(row: Row) -> list[Hashable]:
    return [*enumerate(row), *combinations(enumerate(row), 2)]


def triples(
    widths: Sequence[int], is_valid: Callable[[Row], bool], draw: Callable[[], float], most: int
) -> list[Row]:
    """Up to `most` valid rows that hold nearly every three values that can meet.

    Each is the best of a few random rows. It ends once many draws in a row add nothing.
    """
    columns = [column for column, width in enumerate(widths) if width > 1]
    seen: set[Hashable] = set()
    rows: list[Row] = []

    def unseen(row: Row) -> set[tuple[tuple[int, int], ...]]:
        picks = [(column, row[column]) for column in columns]
        return set(combinations(picks, min(3, len(picks)))) - seen

    misses = 0
    while len(rows) < most and misses < _PATIENCE:
        drawn = [tuple([int(draw() * width) for width in widths]) for _ in range(_CANDIDATES)]
        gains = sorted(((unseen(row), row) for row in drawn), key=lambda pair: -len(pair[0]))
        gain, row = next((pair for pair in gains if pair[0] and is_valid(pair[1])), (set(), ()))
        misses = 0 if gain else misses + 1
        rows += [row] * bool(gain)
        seen |= gain
    return rows


def as_masks(features: Iterable[Iterable[Hashable]]) -> list[int]:
    bits: dict[Hashable, int] = {}
    return [sum({1 << bits.setdefault(item, len(bits)) for item in held}) for held in features]


def cover(masks: Sequence[int], turn: int = 0) -> list[int]:
    """Greedy set cover. Each `turn` breaks ties differently, and so picks other rows."""
    count = len(masks)
    heap = [(-mask.bit_count(), (at + turn * 37) % count, at) for at, mask in enumerate(masks)]
    heapq.heapify(heap)
    missing = 0
    for mask in masks:
        missing |= mask
    picked = [] if missing or not masks else [0]
    while missing:
        promised, rank, at = heapq.heappop(heap)
        gain = (masks[at] & missing).bit_count()
        if gain == -promised:
            picked.append(at)
            missing &= ~masks[at]
        elif gain:
            heapq.heappush(heap, (-gain, rank, at))
    return picked

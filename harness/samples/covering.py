"""Picks a few rows of a table that between them hold every value, or every pair of values."""

import heapq
from collections.abc import Hashable, Iterable, Sequence
from itertools import combinations
from typing import TypeAlias

Row: TypeAlias = tuple[int, ...]


def singles(row: Row) -> list[Hashable]:
    return list(enumerate(row))


def pairs(row: Row) -> list[Hashable]:
    return [*enumerate(row), *combinations(enumerate(row), 2)]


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

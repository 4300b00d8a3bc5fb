"""What an integer tensor may hold as the sizes change: labels, positions, lengths or offsets."""

import math
from collections.abc import Callable, Collection, Iterable

import numpy as np

from harness.api.cases.contents import Content, Request, is_counting
from harness.api.cases.slots import Sizes, Slot
from harness.core.dtypes import Array

_FAR_POSITION = 3001


class Indices:
    """Until `find_bound` has run, its values stay below every size that could be their bound."""

    def __init__(
        self,
        values: Array,
        name: str,
        own: Collection[Slot],
        example: Sizes,
        ignored: Collection[int],
    ) -> None:
        negative = np.unique(values[values < 0]).tolist()
        is_sentinel = len(negative) == 1 and (
            negative[0] in (-1, -100) or values.max() < -negative[0]
        )
        self.sentinels = [*{*(negative if is_sentinel else ()), *ignored}]
        plain = values[~np.isin(values, self.sentinels)] if self.sentinels else values
        self.low, self.high = (int(plain.min()), int(plain.max())) if plain.size else (0, 0)
        self.is_counting = is_counting(values)
        self.are_positions = self.is_counting or "pos" in name.lower()
        is_rising = values.ndim == 1 and values.size > 2 and bool((np.diff(values) >= 0).all())
        ends = [slot for slot, size in example.items() if size == self.high and slot not in own]
        # As in cu_seqlens, they begin at 0 and end at the length of an axis.
        self.are_offsets = is_rising and self.low == 0 and bool(ends) and self.high >= values.size
        self.is_sorted = self.are_offsets or (is_rising and values.size > 4)
        self.may_repeat = not _is_distinct_by_design(values, self.high + 1)
        self.holders = [slot for slot, size in example.items() if size >= self.high]
        self._ends, self._own, self._example = ends, own, example
        self.bound: Slot | None = None  # the values are below its size
        self.is_length = False  # or, as lengths, they are at most its size

    @property
    def content(self) -> Content:
        return Content(self.fill)

    def find_bound(
        self, slots: Iterable[Slot], limits: Callable[[Slot], bool], takes_any: bool
    ) -> None:
        """`limits` says whether a size bounds the values, and `takes_any` whether nothing does."""
        able = [slot for slot in slots if slot in self.holders]
        able.sort(key=self._example.__getitem__)
        hard = (slot for slot in able if self._example[slot] > self.high and limits(slot))
        self.bound = next(hard, None)
        if self.bound:
            self.low, self.holders = min(self.low, 0), []
        elif self.are_positions and takes_any:
            self.holders = []
        elif takes_any:
            self.is_length = True
        else:  # the bound is one of the reference's own, such as the rows of a module's table
            self.holders, self.are_positions = [], False

    def _limit(self, sizes: Sizes) -> int:
        if self.bound:
            return sizes[self.bound]
        holders = [slot for slot in self.holders if slot not in self._own]
        limits = [sizes[slot] + (self._example[slot] == self.high) for slot in holders]
        # Nothing says which axis a length belongs to, so it fits into each that it did.
        return min([*limits, *[self.high + 1] * (not self.is_length or not limits)])

    def fill(self, request: Request) -> Array:
        rng, shape, limit = request.rng, request.shape, max(self._limit(request.sizes), 1)
        if self.are_offsets and shape[0] > 1:
            return self._offsets(request)
        far = _FAR_POSITION * (request.trigger == "far")
        if self.is_counting:
            counted = np.broadcast_to(np.arange(shape[-1]) + self.low, shape)
            if request.trigger == "shifted":
                counted = counted + rng.integers(1, 20, (*shape[:-1], 1))
            if request.trigger == "restarting":  # as in packed sequences
                counted = (counted - self.low) % (shape[-1] // 2 + 1) + self.low
            is_bounded = self.bound or self.holders or not self.are_positions
            return np.asarray(counted % limit if is_bounded else counted + far)
        low = min(self.low, limit - 1) if self.low >= 0 or not self.bound else -limit
        count = math.prod(shape)
        if not self.may_repeat and count <= limit - low:
            values = (rng.permutation(limit - low)[:count] + low).reshape(shape)
        elif not self.may_repeat:
            raise ValueError("there are too few values for distinct indices")
        else:
            values = np.asarray(rng.integers(low, limit, shape))
            if count > 3:
                values.flat[[0, 1, -1]] = (limit - 1, limit - 1, low)
            elif count:
                values.flat[0] = limit - 1
        values = np.sort(values) if self.is_sorted else values + far
        if self.sentinels and count > 1:
            places = rng.permutation(count)[
                : count if request.trigger == "ignored" else 1 + count // 5
            ]
            values.flat[places] = rng.choice(self.sentinels, len(places))
        return np.asarray(values)

    def _offsets(self, request: Request) -> Array:
        total, count = request.sizes[self._ends[0]], request.shape[0] - 2
        if count >= total:
            raise ValueError("there are more segments than elements")
        cuts = np.sort(request.rng.permutation(total - 1)[:count]) + 1
        return np.concatenate([[0], cuts, [total]])


def _is_distinct_by_design(values: Array, choices: int) -> bool:
    """n draws from m choices are all distinct with a chance of about exp(-n² / 2m)."""
    is_distinct = len(np.unique(values)) == values.size
    return (
        is_distinct
        and values.size > 5
        and values.size**2 > 10 * choices
        and not is_counting(values)
    )

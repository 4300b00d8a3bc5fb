"""A slot is one size of the example: an axis of a tensor, or an integer argument equal to one."""

import math
import re
from collections.abc import Callable, Iterator, Mapping
from itertools import combinations
from typing import NamedTuple, TypeAlias

import torch

from harness.api import trees
from harness.api.example import Example
from harness.api.trees import Path

_NO_SIZE = re.compile(r"(^|_)(dims?|axis|axes|index|idx|seed)\d?$", re.IGNORECASE)
_SMALL_ENOUGH = 40_000  # elements of an example that is worked on as it is
_SMALL_SIZES = (16, 8, 24, 32, 40, 48)


class Slot(NamedTuple):
    path: Path
    dim: int | None  # None for an integer argument

    @property
    def name(self) -> str:
        return trees.label(self.path) + ("" if self.dim is None else f".shape[{self.dim}]")


Sizes: TypeAlias = Mapping[Slot, int]
Accepts: TypeAlias = Callable[[Sizes], bool]


def sizes_of(example: Example) -> dict[Slot, int]:
    sizes = {
        Slot(path, dim): size
        for path, tensor in example.tensors.items()
        for dim, size in enumerate(tensor.shape)
        if path not in example.twins
    }
    lengths = set(sizes.values())
    whole = [t for t in example.tensors.values() if t.dtype in (torch.int32, torch.int64)]
    lengths |= {int(tensor.max()) + 1 for tensor in whole if tensor.numel() and not tensor.is_meta}
    for path, number in example.numbers.items():
        is_size = number >= 8 or (number > 1 and not _NO_SIZE.search(str(path[0])))
        if type(number) is int and number in lengths and is_size:
            sizes[Slot(path, None)] = number
    return sizes


def shape_of(path: Path, sizes: Sizes) -> tuple[int, ...]:
    return tuple(size for slot, size in sizes.items() if slot.path == path and slot.dim is not None)


def elements(sizes: Sizes) -> int:
    return sum(math.prod(shape_of(path, sizes)) for path in {slot.path for slot in sizes})


def divisors(number: int) -> list[int]:
    low = [d for d in range(1, math.isqrt(number) + 1) if number % d == 0]
    return sorted({*low, *(number // d for d in low)})


def alike(sizes: Sizes, above: int) -> Iterator[list[Slot]]:
    """Sets of slots that may have to change together, the longest and the likeliest first."""
    by_size = {
        size: [slot for slot in sizes if sizes[slot] == size]
        for size in sorted(set(sizes.values()), reverse=True)
        if size > above
    }
    yield from by_size.values()
    for slots in by_size.values():  # equal by chance, where some are fixed by a weight
        for dim in dict.fromkeys(slot.dim for slot in slots):
            yield [slot for slot in slots if slot.dim == dim]
        for count in range(1, min(len(slots), 3)):
            yield from map(list, combinations(slots[:6], count))
    for count in (2, 3):
        for group in combinations(list(by_size.values())[:5], count):
            yield [slot for slots in group for slot in slots]


def shrunk(sizes: Sizes, accepts: Accepts) -> dict[Slot, int]:
    """Small sizes that the reference accepts, so that a large example is run only once."""
    sizes = dict(sizes)
    while elements(sizes) > _SMALL_ENOUGH:
        smaller = next(filter(accepts, _smaller(sizes)), None)
        if smaller is None:
            break
        sizes = smaller
    return sizes


def _smaller(sizes: dict[Slot, int]) -> Iterator[dict[Slot, int]]:
    long = sorted({size for size in sizes.values() if size > _SMALL_SIZES[-1]}, reverse=True)
    unused = [size for size in _SMALL_SIZES if size not in sizes.values()] or [16]
    if len(long) > 1:  # all at once spares a run at nearly the full size
        short = {size: unused[at % len(unused)] for at, size in enumerate(long)}
        yield {slot: short.get(size, size) for slot, size in sizes.items()}
    for slots in alike(sizes, _SMALL_SIZES[-1]):
        common = math.gcd(*(sizes[slot] for slot in slots))
        for new in dict.fromkeys([unused[0], *[d for d in divisors(common) if d >= 8][:4]]):
            if new < common:
                yield sizes | {slot: sizes[slot] // common * new for slot in slots}

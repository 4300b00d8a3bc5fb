"""`x[index]`, read and written."""

import math
import operator
from typing import Any

import numpy as np

from harness.engine import dtypes
from harness.engine.errors import ShapeError
from harness.engine.handle import Operand, Tensor, constant
from harness.engine.primitives.elementwise import where
from harness.engine.primitives.movement import cut, expand, permute, pick, reshape
from harness.engine.primitives.positions import checked, put
from harness.engine.promotion import as_tensor
from harness.engine.shapes import broadcast_shapes

__all__ = ["getitem", "with_item"]


def getitem(input: Tensor, index: Any) -> Tensor:
    """`input[index]`. A bool mask is evaluated at the call, because it decides the shape."""
    window: list[range] = []
    shape: list[int] = []
    arrays: dict[int, Tensor] = {}
    for item in _items(input, index):
        sizes = input.shape[len(window) : len(window) + _axes_used(item)]
        if item is None:
            shape.append(1)
        elif isinstance(item, slice):
            if item.step is not None and item.step < 1:
                raise ValueError(f"a slice's step must be positive, got {item.step}; see flip()")
            window.append(range(sizes[0])[item])
            shape.append(len(window[-1]))
        elif isinstance(item, int):
            if not -sizes[0] <= item < sizes[0]:
                raise IndexError(f"index {item} is out of range for an axis of size {sizes[0]}")
            window.append(range(item % sizes[0], item % sizes[0] + 1))
        else:
            arrays[len(shape)] = _positions(item, sizes)
            window.extend(map(range, sizes))
            shape.append(math.prod(sizes))
    basic = reshape(cut(input, tuple(window)), shape)
    return _read_arrays(basic, arrays) if arrays else basic


def _is_mask(item: Any) -> bool:
    return isinstance(item, Tensor) and item.dtype in (dtypes.bool_, dtypes.uint8)


def _axes_used(item: Any) -> int:
    return 0 if item is None or item is Ellipsis else item.ndim if _is_mask(item) else 1


def _item(item: Any) -> Any:
    if isinstance(item, bool | list | tuple | range | np.ndarray):
        item = Tensor(item, None if np.size(item) else dtypes.int64)
    if isinstance(item, Tensor):
        plain = not item.ndim and item.dtype in dtypes.INTEGERS and not _is_mask(item)
        return int(item) if plain else item
    if item is None or item is Ellipsis or isinstance(item, slice):
        return item
    try:
        return operator.index(item)
    except TypeError:
        raise IndexError(f"cannot index a tensor with a {type(item).__name__}") from None


def _items(input: Tensor, index: Any) -> list[Any]:
    """The index with its ellipsis, written or implied, spelled out as slices."""
    items = [_item(item) for item in (index if isinstance(index, tuple) else (index,))]
    spare = input.ndim - sum(map(_axes_used, items))
    gaps = [place for place, item in enumerate(items) if item is Ellipsis]
    if spare < 0 or len(gaps) > 1:
        raise IndexError(f"too many indices for a tensor of shape {input.shape}")
    gap = gaps[0] if gaps else len(items)
    return [*items[:gap], *[slice(None)] * spare, *items[gap + 1 :]]


def _positions(item: Tensor, sizes: tuple[int, ...]) -> Tensor:
    if not _is_mask(item):
        return checked(item, sizes[0], wraps=True)
    if item.shape != sizes:
        raise IndexError(f"a mask of shape {item.shape} does not fit axes of shape {sizes}")
    return constant(np.flatnonzero(item.numpy()), dtypes.int64)


def _read_arrays(x: Tensor, arrays: dict[int, Tensor]) -> Tensor:
    axes = list(arrays)
    shape = broadcast_shapes("index tensors", *[index.shape for index in arrays.values()])
    flat = arrays[axes[0]]
    for axis in axes[1:]:
        flat = flat * x.shape[axis] + arrays[axis]
    # Adjacent index tensors leave their result in place; separated ones put it in front.
    place = axes[0] if axes[-1] - axes[0] == len(axes) - 1 else 0
    others = [axis for axis in range(x.ndim) if axis not in arrays]
    moved = permute(x, (*others[:place], *axes, *others[place:]))
    before, after = moved.shape[:place], moved.shape[place + len(axes) :]
    span = math.prod(x.shape[axis] for axis in axes)
    rows = reshape(moved, (math.prod(before), span, math.prod(after)))
    return reshape(pick(rows, reshape(flat, (1, flat.numel(), 1)), 1), (*before, *shape, *after))


def flat_positions(input: Tensor) -> Tensor:
    """Each element's place in the flattened tensor. Indexing this tells where an index points."""
    return constant(np.arange(input.numel()).reshape(input.shape), dtypes.int64)


def spread_over(source: Tensor, shape: tuple[int, ...]) -> Tensor:
    """Broadcasts a value that is assigned. It may have further leading axes of size 1."""
    extra = max(source.ndim - len(shape), 0)
    if math.prod(source.shape[:extra]) != 1:
        raise ShapeError(f"a value of shape {source.shape} does not fit {shape}")
    return expand(reshape(source, source.shape[extra:]), shape)


def overwritten(
    input: Tensor, positions: Tensor, source: Tensor, may_repeat: bool = False
) -> Tensor:
    """`input`, with the elements of `source` at their flat `positions`."""
    x, places, values = (reshape(each, each.numel()) for each in (input, positions, source))
    if may_repeat and values.requires_grad:
        # Of several writes to one place the last stays, so the others have no gradient.
        turns = flat_positions(places)
        last = pick(put(flat_positions(x), places, turns, 0), places, 0)
        values = where(last == turns, values, values.detach())
    return reshape(put(x, places, values, 0), input.shape)


def with_item(input: Tensor, index: Any, value: Operand) -> Tensor:
    """What `input` would be after `input[index] = value`."""
    positions = getitem(flat_positions(input), index)
    may_repeat = any(isinstance(item, Tensor) for item in _items(input, index))
    source = spread_over(as_tensor(value, input.dtype), positions.shape)
    return overwritten(input, positions, source, may_repeat)

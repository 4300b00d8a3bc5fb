"""Updates of some elements, for frameworks whose scatter takes a row of coordinates for each.

`put(x, rows, updates)` is such a scatter, and `np` is as in `tensorflow_like.py`.
"""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from harness.adapters.base import Function
from harness.adapters.tables.numpy_like import need_axis
from harness.adapters.tables.table import limit
from harness.adapters.tables.tensorflow_like import dtype_name, index_add, scatter


def spread_to(np: Any, x: Any, value: Any, shape: Sequence[int]) -> Any:
    """A scatter takes one update for each element, where torch takes a number or broadcasts."""
    if not hasattr(value, "shape"):
        return np.full(tuple(shape), value, dtype=dtype_name(x))
    while value.ndim > len(shape) and value.shape[0] == 1:
        value = value[0]
    return value if tuple(value.shape) == tuple(shape) else np.broadcast_to(value, tuple(shape))


def _from_start(np: Any, index: Any, length: int) -> Any:
    """A coordinate cannot count from the end."""
    return np.where(index < 0, index + length, index)


def index_fill(np: Any, put: Function, x: Any, dim: int, index: Any, value: Any) -> Any:
    need_axis(x, dim)
    limit(index.ndim < 2, "coordinates come as a list, whatever the index's rank")
    shape = list(x.shape)
    shape[dim] = math.prod(index.shape)
    places = _from_start(np, index, x.shape[dim])
    return index_add(np, put, x, dim, places, spread_to(np, x, value, shape))


def index_put(
    np: Any,
    put: Function,
    add: Function,
    x: Any,
    indices: Sequence[Any],
    values: Any,
    accumulate: bool = False,
) -> Any:
    limit(all(dtype_name(index) != "bool" for index in indices), "a mask is not coordinates")
    limit(len({tuple(index.shape) for index in indices}) == 1, "coordinates are not broadcast")
    places = [_from_start(np, index, x.shape[axis]) for axis, index in enumerate(indices)]
    rows = np.reshape(np.stack(places, axis=-1), (-1, len(indices)))
    part = tuple(x.shape)[len(indices) :]
    updates = spread_to(np, x, values, (*indices[0].shape, *part))
    return (add if accumulate else put)(x, rows, np.reshape(updates, (rows.shape[0], *part)))


def put_flat(
    np: Any, put: Function, add: Function, x: Any, index: Any, source: Any, accumulate: bool = False
) -> Any:
    rows = np.reshape(_from_start(np, index, math.prod(x.shape)), (-1, 1))
    flat = (add if accumulate else put)(np.reshape(x, (-1,)), rows, np.reshape(source, (-1,)))
    return np.reshape(flat, tuple(x.shape))


def index_reduce(
    np: Any, puts: Mapping[str, Function], x: Any, dim: int, index: Any, source: Any, reduce: str
) -> Any:
    return index_add(np, _reducing(puts, reduce), x, dim, index, source)


def scatter_reduce(
    np: Any, puts: Mapping[str, Function], x: Any, dim: int, index: Any, src: Any, reduce: str
) -> Any:
    return scatter(np, _reducing(puts, reduce), x, dim, index, src)


def _reducing(puts: Mapping[str, Function], reduce: str) -> Function:
    limit(reduce in puts, f"no scatter reduces by {reduce}")
    return puts[reduce]


def setitem(np: Any, put: Function, put_slice: Function, x: Any, index: Any, value: Any) -> Any:
    """`x[index] = value`. `put_slice(x, ranges, updates)` takes a `range` for each axis."""
    items = index if isinstance(index, tuple) else (index,)
    are_tensors = [hasattr(item, "shape") for item in items]
    if any(are_tensors):
        limit(all(are_tensors), "coordinates are for the leading axes, and take no slices")
        return index_put(np, put, put, x, items, value)
    ranges, shape = _selection(tuple(x.shape), items)
    updates = np.reshape(spread_to(np, x, value, shape), tuple(map(len, ranges)))
    return put_slice(x, ranges, updates)


def _selection(sizes: Sequence[int], items: Sequence[Any]) -> tuple[list[range], list[int]]:
    """The places that a subscript picks along each axis, and the shape of `x[items]`."""
    limit(not any(isinstance(item, bool | list) for item in items), "a slice takes only numbers")
    unnamed = len(sizes) - sum(item is not None and item is not ... for item in items)
    limit(unnamed >= 0, "a slice has one range for each axis")
    ranges: list[range] = []
    shape: list[int] = []
    for item in items if ... in items else [*items, ...]:
        if item is None:
            shape.append(1)
        elif isinstance(item, int):
            limit(-sizes[len(ranges)] <= item < sizes[len(ranges)], "a slice lies within its axis")
            place = item % sizes[len(ranges)]
            ranges.append(range(place, place + 1))
        else:
            for part in [slice(None)] * unnamed if item is ... else [item]:
                ranges.append(range(sizes[len(ranges)])[part])
                shape.append(len(ranges[-1]))
    return ranges, shape


def slice_scatter(
    put_slice: Function,
    x: Any,
    src: Any,
    dim: int = 0,
    start: int | None = None,
    end: int | None = None,
    step: int = 1,
) -> Any:
    need_axis(x, dim)
    ranges = [range(size) for size in x.shape]
    ranges[dim] = ranges[dim][start:end:step]
    limit(tuple(src.shape) == tuple(map(len, ranges)), "the updates give the slice its shape")
    return put_slice(x, ranges, src)


def select_scatter(np: Any, put_slice: Function, x: Any, src: Any, dim: int, index: int) -> Any:
    need_axis(x, dim)
    return slice_scatter(put_slice, x, np.expand_dims(src, dim), dim, index, index + 1 or None)

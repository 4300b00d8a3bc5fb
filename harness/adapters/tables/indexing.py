"""Ops that torch has by name, and that other frameworks spell as one subscript or one call.

`select(x, 1, 2)` is `x[:, 2]`, and `unflatten` is a `reshape`. Only the arguments are translated.
"""

import math
from collections.abc import Sequence
from typing import Any

from harness.adapters.base import Function
from harness.adapters.tables.layers import embedding
from harness.adapters.tables.numpy_like import need_axis
from harness.adapters.tables.table import TableOp, limit, listed

_WHOLE = slice(None)


def subscripts(names: str) -> dict[str, TableOp]:
    """The ops of these names, each as a subscript of the tensor."""
    table = {
        "embedding": embedding("operator.getitem", lambda get, index, weight: get(weight, index)),
        "flip": TableOp(via=_flip),
        "index_select": TableOp(via=_at),
        "masked_select": TableOp(via=_masked_select),
        "narrow": TableOp(via=_narrow),
        "select": TableOp(via=_at),
    }
    return {name: table[name] for name in names.split()}


def reshapes(path: str) -> dict[str, TableOp]:
    """`flatten` and `unflatten`, by the function `reshape(x, shape)` at this path."""
    return {
        "flatten": TableOp(path, via=lambda reshape, x, **axes: reshape(x, flattened(x, **axes))),
        "unflatten": unflatten(path),
    }


def unflatten(path: str) -> TableOp:
    return TableOp(path, via=lambda reshape, x, dim, sizes: reshape(x, unflattened(x, dim, sizes)))


def masked_fill(path: str) -> TableOp:
    """By the function `where` at this path."""
    return TableOp(path, via=lambda where, x, mask, value: where(mask, value, x))


def kthvalue(np: str) -> TableOp:
    """By `partition` and `argpartition` under this path, which put that value in its place."""
    return TableOp(f"{np}.partition", f"{np}.argpartition", via=_kthvalue)


def flattened(x: Any, start_dim: int = 0, end_dim: int = -1) -> tuple[int, ...]:
    shape = tuple(x.shape) or (1,)
    start, end = (range(len(shape))[dim] for dim in (start_dim, end_dim))
    limit(start <= end, "reshape takes sizes, and no axes to refuse")
    return (*shape[:start], math.prod(shape[start : end + 1]), *shape[end + 1 :])


def unflattened(x: Any, dim: int, sizes: Sequence[int]) -> tuple[int, ...]:
    axis = range(x.ndim)[dim]
    limit(0 not in x.shape or -1 not in sizes, "reshape infers no size of an empty tensor")
    return (*x.shape[:axis], *sizes, *x.shape[axis + 1 :])


def moved_axes(x: Any, source: Any, destination: Any) -> list[int]:
    """The permutation that `movedim` amounts to."""
    need_axis(x, source)
    axes = range(x.ndim)
    pairs = zip(listed(source), listed(destination), strict=True)
    places = {axes[new]: axes[old] for old, new in pairs}
    limit(len({*places.values()}) == len(listed(source)), "a permutation moves each axis once")
    rest = (axis for axis in axes if axis not in places.values())
    return [places[axis] if axis in places else next(rest) for axis in axes]


def narrowed(x: Any, dim: int, start: int, length: int) -> slice:
    size = x.shape[dim]
    first = start + size if start < 0 else start
    limit(0 <= first <= first + length <= size, "a slice clamps its ends to the axis")
    return slice(first, first + length)


def need_distinct_axes(x: Any, dims: Sequence[int]) -> None:
    need_axis(x, dims)
    limit(len({dim % x.ndim for dim in dims}) == len(dims), "each axis is sliced only once")


def _at(x: Any, dim: int, index: Any) -> Any:
    need_axis(x, dim)
    return x[(*[_WHOLE] * range(x.ndim)[dim], index)]


def _narrow(x: Any, dim: int, start: Any, length: int) -> Any:
    limit(isinstance(start, int), "a slice starts at a number, and not at a tensor")
    return _at(x, dim, narrowed(x, dim, start, length))


def _flip(x: Any, dims: Sequence[int]) -> Any:
    need_distinct_axes(x, dims)
    index = [_WHOLE] * x.ndim
    for dim in dims:
        index[dim] = slice(None, None, -1)
    return x[tuple(index)]


def _masked_select(x: Any, mask: Any) -> Any:
    limit(x.shape == mask.shape, "a mask is not broadcast")
    return x[mask]


def _kthvalue(
    partition: Function, locate: Function, x: Any, k: int, dim: int = -1, keepdim: bool = False
) -> Any:
    need_axis(x, dim)
    limit(k > 0, "a negative place counts from the end")
    place = slice(k - 1, k) if keepdim else k - 1
    return tuple(_at(function(x, k - 1, axis=dim), dim, place) for function in (partition, locate))

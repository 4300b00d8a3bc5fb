"""Selection by rank. This module's `max` and `min` hide the built-in ones."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

from harness.engine import dtypes
from harness.engine.errors import ShapeError
from harness.engine.functions.indexing import with_axis
from harness.engine.functions.reductions import amax, amin
from harness.engine.functions.unary import isnan
from harness.engine.graph import Op
from harness.engine.handle import Tensor
from harness.engine.primitives.elementwise import maximum, minimum, where
from harness.engine.primitives.movement import cut_axis, pick, reshape
from harness.engine.primitives.reductions import ARGMAX, ARGMIN, locate, order
from harness.engine.promotion import to, with_gradient
from harness.engine.shapes import axis_of

__all__ = ["argmax", "argmin", "argsort", "kthvalue", "max", "median", "min", "sort", "topk"]


class ValuesAndIndices(NamedTuple):
    values: Tensor
    indices: Tensor


def one_along(
    name: str, input: Tensor, dim: int, keepdim: bool, find: Callable[[Tensor, int], Tensor]
) -> ValuesAndIndices:
    axis, x = axis_of(dim, input.ndim), with_axis(input)
    if not x.shape[axis]:
        raise ShapeError(f"{name} over no elements: shape {input.shape}, dim {dim}")
    index = find(x, axis)
    shape = index.shape if keepdim and input.ndim else x.shape[:axis] + x.shape[axis + 1 :]
    return ValuesAndIndices(reshape(pick(x, index, axis), shape), reshape(index, shape))


def _extreme(op: Op, input: Tensor, dim: int, keepdim: bool) -> ValuesAndIndices:
    return one_along(op.name, input, dim, keepdim, lambda x, axis: locate(op, x, axis))


def shared_evenly(value: Tensor, input: Tensor) -> Tensor:
    def rule(g: Tensor, y: Tensor, x: Tensor) -> tuple[Tensor]:
        chosen = (x == y) | (isnan(x) & isnan(y))
        return (where(chosen, to(g, dtypes.working(g.dtype)) / chosen.sum(), 0),)

    return with_gradient(value, (input,), rule)


def max(input: Tensor, dim: int | Tensor | None = None, keepdim: bool = False) -> Any:
    """Of the whole tensor; along `dim`, with the first index; or against another tensor."""
    if dim is None:
        return shared_evenly(amax(input), input)
    return maximum(input, dim) if isinstance(dim, Tensor) else _extreme(ARGMAX, input, dim, keepdim)


def min(input: Tensor, dim: int | Tensor | None = None, keepdim: bool = False) -> Any:
    if dim is None:
        return shared_evenly(amin(input), input)
    return minimum(input, dim) if isinstance(dim, Tensor) else _extreme(ARGMIN, input, dim, keepdim)


def _position(op: Op, input: Tensor, dim: int | None, keepdim: bool) -> Tensor:
    if dim is not None:
        return _extreme(op, input, dim, keepdim).indices
    return reshape(_extreme(op, reshape(input, -1), 0, False).indices, (1,) * input.ndim * keepdim)


def argmax(input: Tensor, dim: int | None = None, keepdim: bool = False) -> Tensor:
    return _position(ARGMAX, input, dim, keepdim)


def argmin(input: Tensor, dim: int | None = None, keepdim: bool = False) -> Tensor:
    return _position(ARGMIN, input, dim, keepdim)


def _leading(input: Tensor, axis: int, descending: bool, count: int | None) -> ValuesAndIndices:
    x = with_axis(input)
    index = cut_axis(order(x, axis, descending), axis, range(x.shape[axis])[:count])
    shape = index.shape if input.ndim else ()
    return ValuesAndIndices(reshape(pick(x, index, axis), shape), reshape(index, shape))


def sort(
    input: Tensor, dim: int = -1, descending: bool = False, stable: bool = False
) -> ValuesAndIndices:
    """Always stable, with NaN as the largest value."""
    return _leading(input, axis_of(dim, input.ndim), descending, None)


def argsort(input: Tensor, dim: int = -1, descending: bool = False, stable: bool = False) -> Tensor:
    return sort(input, dim, descending).indices


def topk(
    input: Tensor, k: int, dim: int = -1, largest: bool = True, sorted: bool = True
) -> ValuesAndIndices:
    """Always sorted, with ties in their original order."""
    axis = axis_of(dim, input.ndim)
    if not 0 <= k <= with_axis(input).shape[axis]:
        raise ShapeError(f"topk: k={k} is out of range for dim {dim} of shape {input.shape}")
    return _leading(input, axis, largest, k if input.ndim else None)


def kthvalue(input: Tensor, k: int, dim: int = -1, keepdim: bool = False) -> ValuesAndIndices:
    def find(x: Tensor, axis: int) -> Tensor:
        if not 1 <= k <= x.shape[axis]:
            raise ShapeError(f"kthvalue: k={k} is out of range for dim {dim} of {input.shape}")
        return cut_axis(order(x, axis, False), axis, range(k - 1, k))

    return one_along("kthvalue", input, dim, keepdim, find)


def _middle(x: Tensor, axis: int) -> Tensor:
    rank, missing = (x.shape[axis] - 1) // 2, isnan(x)
    middle = cut_axis(order(x, axis, False), axis, range(rank, rank + 1))
    return where(missing.any(axis, True), locate(ARGMAX, missing, axis), middle)


def median(input: Tensor, dim: int | None = None, keepdim: bool = False) -> Any:
    """The lower of two middle values, or NaN if there is one."""
    if dim is not None:
        return one_along("median", input, dim, keepdim, _middle)
    if not input.numel():
        return to(input.sum() + math.nan, input.dtype)
    return shared_evenly(median(reshape(input, -1), 0).values, input)

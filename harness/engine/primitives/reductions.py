"""Primitives that reduce, scan or order an axis. The sum lives beside `expand`, its gradient."""

import math

import numpy as np

from harness.engine import dtypes
from harness.engine.dtypes import Array
from harness.engine.graph import Op
from harness.engine.handle import Tensor, apply
from harness.engine.primitives.complex_forms import running_logsumexp
from harness.engine.primitives.complex_parts import holomorphic
from harness.engine.primitives.movement import (
    SUM,
    accumulator,
    cut_axis,
    embed,
    permute,
    reduce,
    reshape,
)
from harness.engine.promotion import to
from harness.engine.shapes import Shape, with_size


def reverse(x: Tensor, axis: int) -> Tensor:
    return cut_axis(x, axis, range(x.shape[axis])[::-1])


def delay(x: Tensor, axis: int, fill: float) -> Tensor:
    """Move `x` one step later along `axis`, with `fill` coming in at the front."""
    size = x.shape[axis]
    window = tuple(range(1, n) if a == axis else range(n) for a, n in enumerate(x.shape))
    return embed(cut_axis(x, axis, range(size - 1)), window, x.shape, fill)


def _extremum_gradient(g: Tensor, y: Tensor, x: Tensor, axes: Shape) -> Tensor:
    chosen = to(x == y, g.dtype)
    return g / reduce(SUM, chosen, axes) * chosen


def _prod_gradient(g: Tensor, y: Tensor, x: Tensor, axes: Shape) -> Tensor:
    """The product of the other elements, as prefix times suffix: no division, so zeros are safe."""
    moves = [axis for axis in range(x.ndim) if axis not in axes] + list(axes)
    moved = permute(x, moves)
    kept = moved.shape[: x.ndim - len(axes)]
    rows, last = reshape(moved, (*kept, math.prod(moved.shape[len(kept) :]))), len(kept)
    before = delay(scan(CUMPROD, rows, last), last, 1)
    after = reverse(delay(scan(CUMPROD, reverse(rows, last), last), last, 1), last)
    others = reshape(before * after, moved.shape)
    return g * permute(others, sorted(range(x.ndim), key=moves.__getitem__))


def _recur(tail: Array, factor: Array, axis: int) -> Array:
    # Step by step: regrouping the products would turn one inf into inf - inf.
    result, factors = np.moveaxis(tail, axis, 0).copy(), np.moveaxis(factor, axis, 0)
    for step in range(1, len(result)):
        result[step] += factors[step] * result[step - 1]
    return np.moveaxis(result, 0, axis)


def _recurrence_gradient(
    g: Tensor, y: Tensor, tail: Tensor, factor: Tensor, axis: int
) -> tuple[Tensor, Tensor]:
    of_tail = backward_recurrence(g, factor, axis)
    return of_tail, of_tail * delay(y, axis, 0)


RECURRENCE = Op("recurrence", _recur, holomorphic(_recurrence_gradient))


def recurrence(tail: Tensor, factor: Tensor, axis: int) -> Tensor:
    """Solves result[i] = tail[i] + factor[i] * result[i - 1]."""
    return apply(RECURRENCE, (tail, factor), tail.shape, tail.dtype, axis=axis)


def backward_recurrence(tail: Tensor, factor: Tensor, axis: int) -> Tensor:
    """Solves result[i] = tail[i] + factor[i + 1] * result[i + 1]."""
    later = delay(reverse(factor, axis), axis, 0)
    return reverse(recurrence(reverse(tail, axis), later, axis), axis)


def _cumprod_gradient(g: Tensor, y: Tensor, x: Tensor, axis: int) -> Tensor:
    return delay(y, axis, 1) * backward_recurrence(g, x, axis)


def _argsort(x: Array, axis: int, descending: bool) -> Array:
    """A stable order, ascending or descending, with NaN as the largest value."""
    x = x.astype(dtypes.working(x.dtype), copy=False)
    if not descending:
        return np.argsort(x, axis, kind="stable")
    from_end = np.argsort(np.flip(x, axis), axis, kind="stable")
    return np.asarray(x.shape[axis] - 1 - np.flip(from_end, axis))


def _running_logsumexp(x: Array, axis: int) -> Array:
    accumulate = running_logsumexp if x.dtype in dtypes.COMPLEX else np.logaddexp.accumulate
    return np.asarray(accumulate(x, axis))


MAX = Op("max", lambda x, axes: np.maximum.reduce(x, axes, keepdims=True), _extremum_gradient)
MIN = Op("min", lambda x, axes: np.minimum.reduce(x, axes, keepdims=True), _extremum_gradient)
PROD = Op(
    "prod",
    lambda x, axes: np.multiply.reduce(x, axes, accumulator(x), keepdims=True),
    holomorphic(_prod_gradient),
)
CUMSUM: Op = Op(
    "cumsum",
    lambda x, axis: np.cumsum(x, axis, accumulator(x)),
    lambda g, y, x, axis: reverse(scan(CUMSUM, reverse(g, axis), axis), axis),
)
CUMPROD = Op(
    "cumprod", lambda x, axis: np.cumprod(x, axis, accumulator(x)), holomorphic(_cumprod_gradient)
)
RUNNING_MAX = Op("running_max", np.maximum.accumulate)
RUNNING_MIN = Op("running_min", np.minimum.accumulate)
RUNNING_LOGSUMEXP = Op("running_logsumexp", _running_logsumexp)
ARGMAX = Op("argmax", lambda x, axis: np.argmax(x, axis, keepdims=True))
ARGMIN = Op("argmin", lambda x, axis: np.argmin(x, axis, keepdims=True))
ARGSORT = Op("argsort", _argsort)


def scan(op: Op, x: Tensor, axis: int) -> Tensor:
    return apply(op, (x,), x.shape, x.dtype, axis=axis)


def locate(op: Op, x: Tensor, axis: int) -> Tensor:
    """The first position of the extreme value, or of a NaN, with the axis kept."""
    x = to(x, dtypes.working(x.dtype))
    return apply(op, (x,), with_size(x.shape, axis, 1), dtypes.int64, axis=axis)


def order(x: Tensor, axis: int, descending: bool) -> Tensor:
    return apply(ARGSORT, (x,), x.shape, dtypes.int64, axis=axis, descending=descending)

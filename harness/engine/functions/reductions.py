"""Reductions. This module's `sum`, `any` and `all` hide the built-in ones."""

import math
from typing import Any

from harness.engine import dtypes
from harness.engine.errors import ShapeError
from harness.engine.functions.unary import isinf, isnan
from harness.engine.graph import Op
from harness.engine.handle import Tensor
from harness.engine.primitives.complex_parts import holomorphic, real, squared_modulus
from harness.engine.primitives.elementwise import exp, log, sgn, sqrt, where
from harness.engine.primitives.movement import SUM, reduce, reshape
from harness.engine.primitives.reductions import MAX, MIN, PROD
from harness.engine.promotion import (
    precise,
    require_floating,
    require_inexact,
    rounded_once,
    to,
    with_gradient,
)
from harness.engine.shapes import Ints, Shape, as_ints, axes_of, reduced_axes

__all__ = [
    "all", "amax", "amin", "any", "count_nonzero", "logsumexp", "mean", "nanmean", "nansum", "norm",
    "prod", "std", "sum", "var", "vector_norm",
]  # fmt: skip


def _finish(kept: Tensor, axes: Shape, keepdim: bool) -> Tensor:
    if keepdim:
        return kept
    return reshape(kept, [size for axis, size in enumerate(kept.shape) if axis not in axes])


def _count(x: Tensor, axes: Shape) -> int:
    return math.prod([x.shape[axis] for axis in axes])


def accumulated(input: Tensor, dtype: Any) -> Tensor:
    """`input` in the dtype of its sums and products: integers widen to int64."""
    if dtype is None:
        return input if input.dtype in dtypes.INEXACT else to(input, dtypes.int64)
    return to(input, dtype)


def widened(x: Tensor) -> Tensor:
    """With 64-bit parts, unless it holds integers."""
    return to(x, dtypes.widest(x.dtype)) if x.dtype in dtypes.INEXACT else x


def sum(input: Tensor, dim: Ints | None = None, keepdim: bool = False, dtype: Any = None) -> Tensor:
    axes = reduced_axes(dim, input.ndim)
    return _finish(reduce(SUM, accumulated(input, dtype), axes), axes, keepdim)


def prod(input: Tensor, dim: int | None = None, keepdim: bool = False, dtype: Any = None) -> Tensor:
    axes, x = reduced_axes(dim, input.ndim), accumulated(input, dtype)
    return _finish(to(reduce(PROD, widened(x), axes), x.dtype), axes, keepdim)


def mean(
    input: Tensor, dim: Ints | None = None, keepdim: bool = False, dtype: Any = None
) -> Tensor:
    x = input if dtype is None else to(input, dtype)
    require_inexact("mean", x)
    count = _count(x, reduced_axes(dim, x.ndim))
    return to(sum(widened(x), dim, keepdim) / count, x.dtype)


def nansum(
    input: Tensor, dim: Ints | None = None, keepdim: bool = False, dtype: Any = None
) -> Tensor:
    return sum(where(isnan(input), False, input), dim, keepdim, dtype)


def nanmean(
    input: Tensor, dim: Ints | None = None, keepdim: bool = False, dtype: Any = None
) -> Tensor:
    x = input if dtype is None else to(input, dtype)
    require_floating("nanmean", x)
    # A slice that is all NaN has a NaN gradient in torch: inf times a zero mask.
    kept = with_gradient(where(isnan(x), 0, x), (x,), lambda g, y, x: (g * (x == x),))
    return to(sum(kept, dim, keepdim, dtypes.float64) / sum(x == x, dim, keepdim), x.dtype)


@rounded_once
def _extremum(input: Tensor, op: Op, dim: Ints | None, keepdim: bool) -> Tensor:
    axes = reduced_axes(dim, input.ndim)
    if not _count(input, axes):
        raise ShapeError(f"{op.name} over no elements: shape {input.shape}, dim {dim}")
    return _finish(reduce(op, input, axes), axes, keepdim)


def amax(input: Tensor, dim: Ints | None = (), keepdim: bool = False) -> Tensor:
    """Tied maxima share the gradient equally."""
    return _extremum(input, MAX, dim, keepdim)


def amin(input: Tensor, dim: Ints | None = (), keepdim: bool = False) -> Tensor:
    return _extremum(input, MIN, dim, keepdim)


def any(input: Tensor, dim: Ints | None = None, keepdim: bool = False) -> Tensor:
    # Unlike the other reductions, these two read an empty `dim` as no axes.
    axes = tuple(range(input.ndim)) if dim is None else axes_of(dim, input.ndim)
    found = _finish(reduce(SUM, to(input, dtypes.bool_), axes), axes, keepdim)
    return to(found, dtypes.uint8) if input.dtype == dtypes.uint8 else found


def all(input: Tensor, dim: Ints | None = None, keepdim: bool = False) -> Tensor:
    found = ~any(input == 0, dim, keepdim)
    return to(found, dtypes.uint8) if input.dtype == dtypes.uint8 else found


def count_nonzero(input: Tensor, dim: Ints | None = None) -> Tensor:
    return sum(input != 0, dim)


def _centred(x: Tensor, axes: Shape) -> Tensor:
    once = x - mean(x, axes, True)
    # The first mean's rounding error matters when the mean is far above the spread.
    error = mean(once.detach(), axes, True)
    return once - where(isnan(error), 0, error)


def _variance(x: Tensor, dim: Ints | None, correction: float | None, keepdim: bool) -> Tensor:
    axes = reduced_axes(dim, x.ndim)
    freedom = _count(x, axes) - (1 if correction is None else correction)

    def rule(g: Tensor, y: Tensor, x: Tensor) -> tuple[Tensor]:
        return (g * (_centred(x, axes) * (2 / freedom)),)

    if freedom <= 0:
        centred = x - mean(x, axes, True)
        return _finish(reduce(SUM, squared_modulus(centred), axes) / 0, axes, keepdim)
    centred = _centred(x.detach(), axes)
    value = reduce(SUM, squared_modulus(centred), axes) / freedom
    return _finish(with_gradient(value, (x,), rule), axes, keepdim)


def var(
    input: Tensor, dim: Ints | None = None, correction: float | None = 1, keepdim: bool = False
) -> Tensor:
    require_inexact("var", input)
    return to(_variance(widened(input), dim, correction, keepdim), dtypes.real_of(input.dtype))


def std(
    input: Tensor, dim: Ints | None = None, correction: float | None = 1, keepdim: bool = False
) -> Tensor:
    require_inexact("std", input)
    variance = _variance(widened(input), dim, correction, keepdim)
    flat = variance == 0
    return to(where(flat, 0, sqrt(where(flat, 1, variance))), dtypes.real_of(input.dtype))


@precise
def logsumexp(input: Tensor, dim: Ints, keepdim: bool = False) -> Tensor:
    axes, x = reduced_axes(dim, input.ndim), input.detach()
    top = reduce(MAX if x.numel() else SUM, real(x), axes)
    top = where(isinf(top), 0, top)
    value = log(reduce(SUM, exp(x - top), axes)) + top
    rule = holomorphic(lambda g, y, x: (g * exp(x - y),))
    return _finish(with_gradient(value, (input,), rule), axes, keepdim)


def vector_norm(
    x: Tensor, ord: float = 2, dim: Ints | None = None, keepdim: bool = False, dtype: Any = None
) -> Tensor:
    require_inexact("vector_norm", x)
    axes = reduced_axes(dim, x.ndim)
    if (ord < 0 or ord == math.inf) and not _count(x, axes):
        raise ShapeError(f"the norm of order {ord} needs elements: shape {x.shape}, dim {dim}")
    return _finish(_norm(x if dtype is None else to(x, dtype), ord, axes), axes, keepdim)


@precise
def _norm(input: Tensor, order: float, axes: Shape) -> Tensor:
    def rule(g: Tensor, y: Tensor, x: Tensor) -> tuple[Tensor]:
        if order == 0:
            return (where(False, x, 0),)
        if order == 1:
            return (g * sgn(x),)
        if math.isinf(order):
            chosen = to((abs(x) == y) | isnan(x), y.dtype)
            return (sgn(x) * chosen * (g / reduce(SUM, chosen, axes)),)
        if order == 2:
            return (g * where(y == 0, 0, x / where(y == 0, 1, y)),)
        flat = x == 0 if order < 1 else y == 0
        ratio = where(flat, 1, abs(x)) / where(flat, 1, y)
        return (g * sgn(x) * ratio ** (order - 1),)

    size = abs(input.detach())
    if order == 0:
        value = reduce(SUM, to(size != 0, size.dtype), axes)
    elif math.isinf(order):
        value = reduce(MAX if order > 0 else MIN, size, axes)
    else:
        total = reduce(SUM, size**order, axes)
        value = total ** (1 / order)
        if order not in (1, 2):
            # The rounding of 1 / order is magnified by log(total). A second root takes it out.
            rest = total / value**order
            value = where(abs(rest - 1) < 0.5, value * rest ** (1 / order), value)
    return with_gradient(value, (input,), rule)


def norm(
    input: Tensor,
    p: float | str | None = "fro",
    dim: Ints | None = None,
    keepdim: bool = False,
    dtype: Any = None,
) -> Tensor:
    if isinstance(p, str) and (p != "fro" or (dim is not None and len(as_ints(dim)) > 2)):
        raise ValueError(f"norm: p is a number, or 'fro' over one or two dims; got {p!r}")
    return vector_norm(input, 2 if p is None or isinstance(p, str) else p, dim, keepdim, dtype)

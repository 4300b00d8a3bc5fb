"""Quantiles, modes, covariances and sums by the trapezoidal rule."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from harness.engine import dtypes
from harness.engine.dtypes import Array
from harness.engine.errors import ShapeError
from harness.engine.functions.comparisons import clamp
from harness.engine.functions.cumulative import cumsum
from harness.engine.functions.diagonals import diagonal
from harness.engine.functions.indexing import with_axis
from harness.engine.functions.layout import movedim, squeeze, transpose
from harness.engine.functions.ordering import ValuesAndIndices, one_along, shared_evenly, sort
from harness.engine.functions.reductions import amax, amin, mean, var
from harness.engine.functions.unary import isnan
from harness.engine.graph import Op
from harness.engine.handle import Operand, Tensor
from harness.engine.primitives.complex_parts import conj, from_parts, imag, real
from harness.engine.primitives.elementwise import ceil, floor, round_even, sqrt, where
from harness.engine.primitives.movement import cut_axis, expand, pick, reshape
from harness.engine.primitives.reductions import locate, order
from harness.engine.promotion import as_tensor, precise, require_floating, to
from harness.engine.shapes import (
    Ints,
    axis_of,
    require_choice,
    require_rank,
    require_shape,
    with_size,
)

__all__ = [
    "aminmax", "corrcoef", "cov", "cumulative_trapezoid", "mode", "nanmedian", "nanquantile",
    "quantile", "trapezoid", "var_mean",
]  # fmt: skip

_ROUNDINGS = {"lower": floor, "higher": ceil, "nearest": round_even}


class MinAndMax(NamedTuple):
    min: Tensor
    max: Tensor


def aminmax(input: Tensor, *, dim: int | None = None, keepdim: bool = False) -> MinAndMax:
    return MinAndMax(amin(input, dim, keepdim), amax(input, dim, keepdim))


def var_mean(
    input: Tensor, dim: Ints | None = None, correction: float | None = 1, keepdim: bool = False
) -> tuple[Tensor, Tensor]:
    return var(input, dim, correction, keepdim), mean(input, dim, keepdim)


def _between(ranked: Tensor, rank: Tensor, interpolation: str) -> Tensor:
    """The values at fractional ranks along the last axis."""

    def at(whole: Tensor) -> Tensor:
        return pick(ranked, to(whole, dtypes.int64), ranked.ndim - 1)

    if interpolation in _ROUNDINGS:
        return at(_ROUNDINGS[interpolation](rank))
    low, high = at(floor(rank)), at(ceil(rank))
    if interpolation == "midpoint":
        return (low + high) / 2
    share = rank - floor(rank.detach())
    return where(share == 0, low, (1 - share) * low + share * high)


def _quantiles(name: str, skips_nan: bool) -> Callable[..., Tensor]:
    def function(
        input: Tensor,
        q: Operand,
        dim: int | None = None,
        keepdim: bool = False,
        *,
        interpolation: str = "linear",
    ) -> Tensor:
        require_floating(name, input)
        require_choice("interpolation", interpolation, "linear", "midpoint", *_ROUNDINGS)
        known = q._node.value if isinstance(q, Tensor) else np.asarray(q)
        if known is not None and not ((known >= 0) & (known <= 1)).all():
            raise ValueError(f"{name}: q must be between 0 and 1")
        if not input.numel():
            raise ShapeError(f"{name} over no elements: shape {input.shape}")
        shares = as_tensor(q, dtypes.float64)
        require_rank(f"{name}'s q", shares.shape, 0, 1)
        x = reshape(input, -1) if dim is None else movedim(with_axis(input), dim, -1)
        ranked, missing = sort(to(x, dtypes.float64)).values, isnan(x).sum(-1, True)
        last = x.shape[-1] - 1  # where a NaN is sorted to
        top = clamp(last - missing, 0)
        rank = shares * top if skips_nan else where(missing > 0, last, shares * top)
        shape = x.shape[:-1]
        if keepdim and input.ndim:
            axes = range(input.ndim) if dim is None else [axis_of(dim, input.ndim)]
            shape = tuple(1 if axis in axes else n for axis, n in enumerate(input.shape))
        result = movedim(_between(ranked, rank, interpolation), -1, 0)
        return to(reshape(result, (*shares.shape, *shape)), input.dtype)

    function.__name__ = function.__qualname__ = name
    return function


quantile = _quantiles("quantile", skips_nan=False)
nanquantile = _quantiles("nanquantile", skips_nan=True)


def _middle_number(x: Tensor, axis: int) -> Tensor:
    rank = clamp((x == x).sum(axis, True) - 1, 0) // 2
    return pick(order(x, axis, False), rank, axis)


def nanmedian(input: Tensor, dim: int | None = None, keepdim: bool = False) -> Any:
    """The lower of two middle values, among those that are not NaN."""
    if dim is not None:
        return one_along("nanmedian", input, dim, keepdim, _middle_number)
    if not input.numel():
        return to(input.sum() + math.nan, input.dtype)
    return shared_evenly(nanmedian(reshape(input, -1), 0).values, input)


def _commonest(x: Array, axis: int) -> Array:
    rows = np.moveaxis(x, axis, -1)
    ranks = np.argsort(rows, kind="stable")
    ranked, places = np.take_along_axis(rows, ranks, -1), np.arange(rows.shape[-1])
    run_starts = np.maximum.accumulate(np.where(ranked != np.roll(ranked, 1, -1), places, 0), -1)
    longest = np.argmax(places - run_starts, -1)[..., None]
    return np.moveaxis(np.take_along_axis(ranks, longest, -1), -1, axis)


_MODE = Op("mode", _commonest)


def mode(input: Tensor, dim: int = -1, keepdim: bool = False) -> ValuesAndIndices:
    """The least of the commonest values, with its last index."""
    return one_along("mode", input, dim, keepdim, lambda x, axis: locate(_MODE, x, axis))


@precise
def cov(
    input: Tensor,
    *,
    correction: int = 1,
    fweights: Tensor | None = None,
    aweights: Tensor | None = None,
) -> Tensor:
    """Each row is a variable. `fweights` count the observations, and `aweights` weigh them."""
    require_rank("cov", input.shape, 0, 1, 2)
    x = input if input.ndim == 2 else reshape(input, (1, input.numel()))
    weights = expand(as_tensor(1, real(x).dtype), x.shape[1:])
    for given in (fweights, aweights):
        if given is not None:
            require_shape("cov: the weights", given.shape, x.shape[1:])
            weights = weights * real(given)
    total = weights.sum()
    lost = correction if aweights is None else correction * (weights * real(aweights)).sum() / total
    centred = x - (x * weights).sum(1, True) / total
    return squeeze(centred @ transpose(conj(centred) * weights, 0, 1) / clamp(total - lost, 0))


@precise
def corrcoef(input: Tensor) -> Tensor:
    c = cov(input)
    if not c.ndim:
        return c / c
    deviations = sqrt(real(diagonal(c)))
    c = c / deviations[:, None] / deviations
    if c.is_complex():
        return from_parts(clamp(real(c), -1, 1), clamp(imag(c), -1, 1))
    return clamp(c, -1, 1)


def _trapezoids(y: Tensor, x: Tensor | None, dx: float, dim: int) -> Tensor:
    def ends(values: Tensor) -> tuple[Tensor, Tensor]:
        places = range(values.shape[axis])
        return cut_axis(values, axis, places[:-1]), cut_axis(values, axis, places[1:])

    if not y.ndim:
        raise ShapeError("the trapezoidal rule needs an axis, but y is 0-d")
    axis = axis_of(dim, y.ndim)
    left, right = ends(y)
    if x is None:
        return (left + right) * (dx / 2)
    if x.ndim == 1:
        require_shape("x", x.shape, (y.shape[axis],))
        x = reshape(x, with_size((1,) * y.ndim, axis, len(x)))
    start, end = ends(reshape(x, (1,) * (y.ndim - x.ndim) + x.shape))
    return (left + right) * (end - start) / 2


@precise
def trapezoid(y: Tensor, x: Tensor | None = None, *, dx: float = 1.0, dim: int = -1) -> Tensor:
    return _trapezoids(y, x, dx, dim).sum(dim)


@precise
def cumulative_trapezoid(
    y: Tensor, x: Tensor | None = None, *, dx: float = 1.0, dim: int = -1
) -> Tensor:
    return cumsum(_trapezoids(y, x, dx, dim), dim)

"""Running totals and extremes along an axis, and differences."""

import math
from typing import Any

from harness.engine import dtypes
from harness.engine.errors import ShapeError
from harness.engine.functions.indexing import with_axis
from harness.engine.functions.layout import cat, narrow
from harness.engine.functions.ordering import ValuesAndIndices
from harness.engine.functions.reductions import accumulated, widened
from harness.engine.functions.unary import isnan
from harness.engine.graph import Op
from harness.engine.handle import Tensor
from harness.engine.primitives.complex_parts import holomorphic
from harness.engine.primitives.elementwise import exp, where
from harness.engine.primitives.movement import pick, reshape
from harness.engine.primitives.positions import along
from harness.engine.primitives.reductions import (
    CUMPROD,
    CUMSUM,
    RUNNING_LOGSUMEXP,
    RUNNING_MAX,
    RUNNING_MIN,
    delay,
    recurrence,
    reverse,
    scan,
)
from harness.engine.promotion import precise, require_inexact, to, with_gradient
from harness.engine.shapes import axis_of

__all__ = ["cummax", "cummin", "cumprod", "cumsum", "diff", "logcumsumexp"]


def _scanned(op: Op, x: Tensor, dim: int) -> Tensor:
    return reshape(scan(op, with_axis(x), axis_of(dim, x.ndim)), x.shape)


def cumsum(input: Tensor, dim: int, dtype: Any = None) -> Tensor:
    return _scanned(CUMSUM, accumulated(input, dtype), dim)


def cumprod(input: Tensor, dim: int, dtype: Any = None) -> Tensor:
    x = accumulated(input, dtype)
    return to(_scanned(CUMPROD, widened(x), dim), x.dtype)


def _running(op: Op, input: Tensor, dim: int) -> ValuesAndIndices:
    axis, x = axis_of(dim, input.ndim), with_axis(input)
    leads = (x == scan(op, x, axis)) | isnan(x)
    index = scan(RUNNING_MAX, where(leads, along(range(x.shape[axis]), axis, x.ndim), 0), axis)
    return ValuesAndIndices(reshape(pick(x, index, axis), input.shape), reshape(index, input.shape))


def cummax(input: Tensor, dim: int) -> ValuesAndIndices:
    """On a tie, the index is the latest."""
    return _running(RUNNING_MAX, input, dim)


def cummin(input: Tensor, dim: int) -> ValuesAndIndices:
    return _running(RUNNING_MIN, input, dim)


def logcumsumexp(input: Tensor, dim: int) -> Tensor:
    require_inexact("logcumsumexp", input)
    axis = axis_of(dim, input.ndim)
    return _logcumsumexp(input, axis) if input.ndim else input.clone()


@precise
def _logcumsumexp(input: Tensor, axis: int) -> Tensor:
    def rule(g: Tensor, y: Tensor, x: Tensor) -> tuple[Tensor]:
        # The sum over j >= i of g[j] * exp(x[i] - y[j]), in factors that never exceed 1.
        back = reverse(y, axis)
        later = delay(back, axis, math.inf)
        decay = exp(where(back == later, 0, back - later))
        return (exp(x - y) * reverse(recurrence(reverse(g, axis), decay, axis), axis),)

    return with_gradient(scan(RUNNING_LOGSUMEXP, input, axis), (input,), holomorphic(rule))


def diff(
    input: Tensor,
    n: int = 1,
    dim: int = -1,
    prepend: Tensor | None = None,
    append: Tensor | None = None,
) -> Tensor:
    if not input.ndim or n < 0:
        raise ShapeError(f"diff needs an axis and n >= 0, got shape {input.shape} and n={n}")
    axis = axis_of(dim, input.ndim)
    if not n:
        return input.clone()
    x = cat([part for part in (prepend, input, append) if part is not None], axis)
    for length in range(x.shape[axis])[::-1][:n]:
        early, late = narrow(x, axis, 0, length), narrow(x, axis, 1, length)
        x = late ^ early if x.dtype == dtypes.bool_ else late - early
    return x

"""Comparisons, logic, and choices made by comparing."""

from harness.engine import dtypes
from harness.engine.errors import DTypeError
from harness.engine.functions.unary import isfinite, isnan
from harness.engine.handle import Operand, Tensor
from harness.engine.primitives.elementwise import eq, le, lt, maximum, minimum, ne, where
from harness.engine.promotion import (
    floating_type,
    promoted,
    require_one_dtype,
    to,
    with_gradient,
)

__all__ = [
    "clamp", "eq", "fmax", "fmin", "ge", "gt", "heaviside", "isclose", "le", "logical_and",
    "logical_not", "logical_or", "logical_xor", "lt", "maximum", "minimum", "ne", "where",
]  # fmt: skip


def gt(input: Operand, other: Operand) -> Tensor:
    return lt(other, input)


def ge(input: Operand, other: Operand) -> Tensor:
    return le(other, input)


def isclose(
    input: Tensor, other: Tensor, rtol: float = 1e-5, atol: float = 1e-8, equal_nan: bool = False
) -> Tensor:
    require_one_dtype("isclose", input, other)
    if rtol < 0 or atol < 0:
        raise ValueError(f"isclose: rtol and atol cannot be negative, got {rtol} and {atol}")
    a, b = to(input, floating_type(input)), to(other, floating_type(input))
    error = abs(a - b)
    close = input == other
    if rtol or atol:  # large integers that differ can round to one float
        close = close | (isfinite(error) & (error <= atol + abs(rtol * b)))
    return close | (isnan(input) & isnan(other)) if equal_nan else close


def logical_not(input: Tensor) -> Tensor:
    return ~to(input, dtypes.bool_)


def logical_and(input: Tensor, other: Tensor) -> Tensor:
    return to(input, dtypes.bool_) & to(other, dtypes.bool_)


def logical_or(input: Tensor, other: Tensor) -> Tensor:
    return to(input, dtypes.bool_) | to(other, dtypes.bool_)


def logical_xor(input: Tensor, other: Tensor) -> Tensor:
    return to(input, dtypes.bool_) ^ to(other, dtypes.bool_)


def fmax(input: Tensor, other: Tensor) -> Tensor:
    """The maximum that skips NaN. On a tie the gradient goes to `input`."""
    return where((input >= other) | isnan(other), input, other)


def fmin(input: Tensor, other: Tensor) -> Tensor:
    return where((input <= other) | isnan(other), input, other)


def heaviside(input: Tensor, values: Tensor) -> Tensor:
    require_one_dtype("heaviside", input, values)
    return where(input == 0, values.detach(), to(input > 0, input.dtype))


def clamp(input: Tensor, min: Operand | None = None, max: Operand | None = None) -> Tensor:
    """Where `min` exceeds `max`, `max` wins. On a bound the gradient goes to `input`."""
    x, *bounds = promoted(input, *[bound for bound in (min, max) if bound is not None])
    if not bounds:
        raise ValueError("clamp needs min, max or both")
    if x.dtype == dtypes.bool_ and not any(isinstance(bound, Tensor) for bound in (min, max)):
        raise DTypeError("clamp does not take bool tensors with bool bounds")
    if max is None:
        return with_gradient(maximum(x, *bounds), (x, *bounds), _floor_gradient)
    if min is None:
        return with_gradient(minimum(x, *bounds), (x, *bounds), _ceiling_gradient)
    return with_gradient(minimum(maximum(x, bounds[0]), bounds[1]), (x, *bounds), _clamp_gradient)


def _floor_gradient(g: Tensor, y: Tensor, x: Tensor, low: Tensor) -> tuple[Tensor, ...]:
    return where(x >= low, g, 0), where(x < low, g, 0)


def _ceiling_gradient(g: Tensor, y: Tensor, x: Tensor, high: Tensor) -> tuple[Tensor, ...]:
    return where(x <= high, g, 0), where(x > high, g, 0)


def _clamp_gradient(
    g: Tensor, y: Tensor, x: Tensor, low: Tensor, high: Tensor
) -> tuple[Tensor, ...]:
    chosen = (x >= low) & (x <= high), (x < low) & (low < high), (x > high) | (high < low)
    return tuple(where(mask, g, 0) for mask in chosen)

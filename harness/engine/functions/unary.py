"""Elementwise functions of one tensor."""

import math

from harness.engine import dtypes
from harness.engine.handle import Tensor
from harness.engine.primitives.complex_parts import from_parts, holomorphic, imag, real
from harness.engine.primitives.elementwise import (
    abs,
    acos,
    acosh,
    asin,
    asinh,
    atan,
    atanh,
    bitwise_not,
    ceil,
    cos,
    cosh,
    erf,
    erfc,
    erfinv,
    exp,
    exp2,
    expm1,
    floor,
    log,
    log1p,
    neg,
    round_even,
    sigmoid,
    sign,
    signbit,
    sin,
    sinh,
    sqrt,
    tan,
    tanh,
    trunc,
    where,
)
from harness.engine.promotion import floating, precise, require_floating, with_gradient

__all__ = [
    "abs", "acos", "acosh", "asin", "asinh", "atan", "atanh", "bitwise_not", "ceil", "clone", "cos",
    "cosh", "deg2rad", "detach", "erf", "erfc", "erfinv", "exp", "exp2", "expm1", "floor", "frac",
    "isfinite", "isinf", "isnan", "log", "log1p", "log2", "log10", "logit", "nan_to_num", "neg",
    "rad2deg", "reciprocal", "round", "rsqrt", "sigmoid", "sign", "signbit", "sin", "sinc", "sinh",
    "sqrt", "square", "tan", "tanh", "trunc",
]  # fmt: skip


def clone(input: Tensor) -> Tensor:
    return input.reshape(input.shape)


def detach(input: Tensor) -> Tensor:
    return input.detach()


def reciprocal(input: Tensor) -> Tensor:
    return 1 / input


@floating
def rsqrt(input: Tensor) -> Tensor:
    rule = holomorphic(lambda g, y, x: (-0.5 * g * y * y * y,))
    return with_gradient(1 / sqrt(input), (input,), rule)


def square(input: Tensor) -> Tensor:
    return input**2


@precise
def log2(input: Tensor) -> Tensor:
    return log(input) / math.log(2)


@precise
def log10(input: Tensor) -> Tensor:
    return log(input) / math.log(10)


def deg2rad(input: Tensor) -> Tensor:
    return input * (math.pi / 180)


def rad2deg(input: Tensor) -> Tensor:
    return input * (180 / math.pi)


@precise
def sinc(input: Tensor) -> Tensor:
    angle = input * math.pi
    # Near 0 the quotient's derivative cancels; the series does not.
    small = abs(angle) < 0.01
    near, far = where(small, angle, 0), where(small, 1, angle)
    t = near * near
    return where(small, 1 - t / 6 * (1 - t / 20 * (1 - t / 42)), sin(far) / far)


def round(input: Tensor, decimals: int = 0) -> Tensor:
    """Halves go to the even neighbour."""
    if not decimals:
        return round_even(input)
    require_floating("round with decimals", input)
    return _round_scaled(input, decimals)


@floating
def _round_scaled(input: Tensor, decimals: int) -> Tensor:
    if decimals < 0:
        return round_even(input / 10.0**-decimals) * 10.0**-decimals
    return round_even(input * 10.0**decimals) / 10.0**decimals


def frac(input: Tensor) -> Tensor:
    require_floating("frac", input)
    return input - trunc(input.detach())


def logit(input: Tensor, eps: float | None = None) -> Tensor:
    return _logit(input, None if eps is None or eps < 0 else eps)


@precise
def _logit(input: Tensor, eps: float | None) -> Tensor:
    low, high, outside = (0, 1, math.nan) if eps is None else (eps, 1 - eps, 0)

    def rule(g: Tensor, y: Tensor, x: Tensor) -> tuple[Tensor]:
        beyond = (x < low) | (x > high)
        inner = where(beyond, 0.5, x)
        return (where(beyond, outside, g / abs(inner * (1 - inner))),)

    x = input if eps is None else where(input < low, low, where(input > high, high, input))
    return with_gradient(log(x / (1 - x)), (input,), rule)


def isnan(input: Tensor) -> Tensor:
    return input != input


def isinf(input: Tensor) -> Tensor:
    if input.is_complex():
        return isinf(real(input)) | isinf(imag(input))
    return abs(input) == math.inf if input.is_floating_point() else input != input


def isfinite(input: Tensor) -> Tensor:
    if input.is_complex():
        return isfinite(real(input)) & isfinite(imag(input))
    return abs(input) < math.inf if input.is_floating_point() else input == input


def nan_to_num(
    input: Tensor, nan: float | None = 0.0, posinf: float | None = None, neginf: float | None = None
) -> Tensor:
    if input.is_complex():
        return from_parts(*(nan_to_num(part(input), nan, posinf, neginf) for part in (real, imag)))
    if not input.is_floating_point():
        return input._alias()
    largest = float(dtypes.limits(input.dtype).max)
    result = where(isnan(input), nan or 0.0, input)
    result = where(input == math.inf, largest if posinf is None else posinf, result)
    return where(input == -math.inf, -largest if neginf is None else neginf, result)

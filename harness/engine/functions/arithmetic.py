"""Elementwise arithmetic on two or three operands."""

import math

from harness.engine import dtypes
from harness.engine.dtypes import Scalar
from harness.engine.errors import DTypeError
from harness.engine.functions.unary import isinf, isnan, rsqrt, sqrt
from harness.engine.handle import Operand, Tensor
from harness.engine.primitives import elementwise
from harness.engine.primitives.complex_parts import holomorphic, real
from harness.engine.primitives.elementwise import (
    atan2,
    bitwise_and,
    bitwise_left_shift,
    bitwise_or,
    bitwise_right_shift,
    bitwise_xor,
    exp,
    floor_divide,
    fmod,
    hypot,
    log,
    log1p,
    mul,
    remainder,
    sigmoid,
    signbit,
    where,
)
from harness.engine.promotion import (
    as_tensor,
    floating,
    floating_type,
    precise,
    require_inexact,
    result_type,
    to,
    with_gradient,
)
from harness.engine.shapes import require_choice

__all__ = [
    "add", "addcdiv", "addcmul", "atan2", "bitwise_and", "bitwise_left_shift", "bitwise_or",
    "bitwise_right_shift", "bitwise_xor", "copysign", "div", "floor_divide", "fmod", "hypot",
    "lerp", "logaddexp", "logaddexp2", "mul", "pow", "remainder", "sub", "xlogy",
]  # fmt: skip


def _widened(dtype: dtypes.DType, *operands: Operand) -> list[Tensor]:
    return [as_tensor(operand, dtypes.working(dtype)) for operand in operands]


def _with_alpha(input: Operand, other: Operand, alpha: Scalar) -> Tensor:
    dtype = result_type(input, other)
    if isinstance(alpha, float | complex) and dtype not in dtypes.INEXACT:
        raise DTypeError(f"alpha must be an integer for {dtype} tensors, got {alpha}")
    a, b, scale = _widened(dtype, input, other, alpha)
    return to(elementwise.add(a, b * scale), dtype)


def add(input: Operand, other: Operand, alpha: Scalar = 1) -> Tensor:
    return elementwise.add(input, other) if alpha == 1 else _with_alpha(input, other, alpha)


def sub(input: Operand, other: Operand, alpha: Scalar = 1) -> Tensor:
    if dtypes.bool_ in (result_type(input), result_type(other)):
        raise DTypeError("sub does not take bool operands; use ^ or logical_not")
    return elementwise.sub(input, other) if alpha == 1 else _with_alpha(input, other, -alpha)


def div(input: Operand, other: Operand, rounding_mode: str | None = None) -> Tensor:
    if rounding_mode is None:
        return elementwise.div(input, other)
    require_choice("rounding_mode", rounding_mode, None, "trunc", "floor")
    return (floor_divide if rounding_mode == "floor" else elementwise.trunc_divide)(input, other)


def pow(input: Operand, exponent: Operand) -> Tensor:
    if isinstance(exponent, int) and exponent < 0 and result_type(input) not in dtypes.INEXACT:
        raise ValueError("an integer tensor cannot be raised to a negative integer power")
    if isinstance(input, Tensor) and isinstance(exponent, float) and abs(exponent) == 0.5:
        # Torch takes a root here, which differs from a power at -inf.
        return sqrt(input) if exponent > 0 else _inverse_root(input)
    return elementwise.pow(input, exponent)


@floating
def _inverse_root(input: Tensor) -> Tensor:
    rule = holomorphic(lambda g, y, x: (g * (-0.5 * x**-1.5),))
    return with_gradient(rsqrt(input), (input,), rule)


def copysign(input: Tensor, other: Operand) -> Tensor:
    def rule(g: Tensor, y: Tensor, a: Tensor, b: Tensor) -> tuple[Tensor, Tensor]:
        return g * where(a == 0, 0, y / a).detach(), where(False, g, 0)

    dtype = floating_type(input, other)
    a, b = as_tensor(input, dtype), as_tensor(other, dtype)
    return with_gradient(where(signbit(b), -abs(a), abs(a)), (a, b), rule)


def _logaddexp(a: Tensor, b: Tensor, log_base: float) -> Tensor:
    def rule(g: Tensor, y: Tensor, a: Tensor, b: Tensor) -> tuple[Tensor, Tensor]:
        gap = (a - b) * log_base
        return g * sigmoid(gap), g * sigmoid(-gap)

    high, low = where(real(a) < real(b), b, a), where(real(a) < real(b), a, b)
    value = high + log1p(exp((low - high) * log_base)) / log_base
    return with_gradient(where(isinf(a) & (a == b), a, value), (a, b), holomorphic(rule))


@precise
def logaddexp(input: Tensor, other: Tensor) -> Tensor:
    return _logaddexp(input, other, 1.0)


@precise
def logaddexp2(input: Tensor, other: Tensor) -> Tensor:
    return _logaddexp(input, other, math.log(2))


def xlogy(input: Operand, other: Operand) -> Tensor:
    """`input * log(other)`, and 0 where `input` is 0."""

    def rule(g: Tensor, y: Tensor, a: Tensor, b: Tensor) -> tuple[Tensor, Tensor]:
        return where((a == 0) & (b <= 0), 0, xlogy(g, b)), g * a / b

    dtype = floating_type(input, other)
    a, b = _widened(dtype, input, other)
    return to(with_gradient(where((a == 0) & ~isnan(b), 0, a * log(b)), (a, b), rule), dtype)


def lerp(input: Tensor, end: Tensor, weight: Operand) -> Tensor:
    def rule(g: Tensor, y: Tensor, a: Tensor, b: Tensor, w: Tensor) -> tuple[Tensor, ...]:
        return g * (1 - w), g * w, g * (b - a)

    require_inexact("lerp", input)
    dtype = result_type(input, end, weight)
    a, b, w = _widened(dtype, input, end, weight)
    # Measured from the nearer end, so that weights 0 and 1 are both exact.
    value = where(abs(w) < 0.5, a + w * (b - a), b - (b - a) * (1 - w))
    return to(with_gradient(value, (a, b, w), holomorphic(rule)), dtype)


def addcmul(input: Tensor, tensor1: Tensor, tensor2: Tensor, value: Scalar = 1) -> Tensor:
    def rule(g: Tensor, y: Tensor, x: Tensor, a: Tensor, b: Tensor) -> tuple[Tensor, ...]:
        # As in torch, a broadcast is summed last, which decides between inf and NaN.
        return g, g * (b * value), g * (a * value)

    dtype = result_type(input, tensor1, tensor2)
    x, a, b, scale = _widened(dtype, input, tensor1, tensor2, value)
    return to(with_gradient(x + scale * a * b, (x, a, b), holomorphic(rule)), dtype)


def addcdiv(input: Tensor, tensor1: Tensor, tensor2: Tensor, value: Scalar = 1) -> Tensor:
    if result_type(tensor1, tensor2) not in dtypes.INEXACT:
        raise DTypeError("addcdiv does not divide integer tensors")
    dtype = result_type(input, tensor1, tensor2)
    x, a, b, scale = _widened(dtypes.widest(dtype), input, tensor1, tensor2, value)
    return to(x + scale * a / b, dtype)

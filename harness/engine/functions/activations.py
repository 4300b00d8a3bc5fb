"""Activations. The gradient at a kink follows torch, which is why some use `<` and some `<=`."""

import math
from typing import Any

from harness.engine.errors import ShapeError
from harness.engine.functions.reductions import amax, sum
from harness.engine.handle import Tensor, constant
from harness.engine.primitives.elementwise import (
    erfc,
    exp,
    expm1,
    log,
    log1p,
    minimum,
    sigmoid,
    tanh,
    where,
)
from harness.engine.primitives.softmax import log_softmax_gradient
from harness.engine.promotion import (
    floating,
    one_dtype,
    precise,
    require_floating,
    to,
    with_gradient,
)
from harness.engine.shapes import axis_of, require_choice

__all__ = [
    "celu", "elu", "gelu", "glu", "hardshrink", "hardsigmoid", "hardswish", "hardtanh",
    "leaky_relu", "log_softmax", "logsigmoid", "mish", "prelu", "relu", "relu6", "selu", "silu",
    "softmax", "softmin", "softplus", "softshrink", "softsign", "tanhshrink", "threshold",
]  # fmt: skip

_SELU_ALPHA = 1.6732632423543772
_SELU_SCALE = 1.0507009873554805


def threshold(input: Tensor, threshold: float, value: float) -> Tensor:
    return to(where(input <= threshold, value, input), input.dtype)


def relu(input: Tensor) -> Tensor:
    return where(input <= 0, 0, input)


def hardtanh(input: Tensor, min_val: float = -1.0, max_val: float = 1.0) -> Tensor:
    if min_val > max_val:
        raise ValueError(f"hardtanh: min_val {min_val} is greater than max_val {max_val}")
    if not input.is_floating_point():
        min_val, max_val = int(min_val), int(max_val)
    return where(input <= min_val, min_val, where(input >= max_val, max_val, input))


def relu6(input: Tensor) -> Tensor:
    return hardtanh(input, 0, 6)


@floating
def leaky_relu(input: Tensor, negative_slope: float = 0.01) -> Tensor:
    return input * where(input > 0, 1, constant(negative_slope, input.dtype))


@one_dtype
def prelu(input: Tensor, weight: Tensor) -> Tensor:
    channels = input.shape[1] if input.ndim > 1 else 1
    if weight.ndim > 1 or weight.numel() not in (1, channels):
        raise ShapeError(f"prelu: weight {weight.shape} needs one value or {channels}")
    slope = weight.reshape((-1, *[1] * (input.ndim - 2)) if input.ndim > 1 else ())
    return input * where(input > 0, 1, slope)


@floating
def elu(input: Tensor, alpha: float = 1.0) -> Tensor:
    return _exponential_unit(input, alpha, 1.0)


@floating
def selu(input: Tensor) -> Tensor:
    return _SELU_SCALE * _exponential_unit(input, _SELU_ALPHA, 1.0)


@precise
def celu(input: Tensor, alpha: float = 1.0) -> Tensor:
    if alpha == 0:
        raise ValueError("celu: alpha cannot be 0")
    return _exponential_unit(input, alpha, alpha)


def _exponential_unit(x: Tensor, alpha: float, width: float) -> Tensor:
    # The inner `where` keeps an overflow on the unused side out of the gradient.
    negative = x <= 0
    return where(negative, alpha * expm1(where(negative, x, 0) / width), x)


@precise
def gelu(input: Tensor, approximate: str = "none") -> Tensor:
    require_choice("approximate", approximate, "none", "tanh")
    # Far above zero it is the identity, and the formula's slope at inf would be inf * 0.
    far = input > 40
    x = where(far, 0, input)
    if approximate == "none":
        return where(far, input, 0.5 * x * erfc(x * -math.sqrt(0.5)))
    return where(far, input, x * sigmoid(math.sqrt(8 / math.pi) * (x + 0.044715 * x * x * x)))


@precise
def softplus(input: Tensor, beta: float = 1.0, threshold: float = 20.0) -> Tensor:
    scaled = input * beta
    return where(scaled > threshold, input, logsigmoid(-scaled) / -beta)


@floating
def logsigmoid(input: Tensor) -> Tensor:
    value = minimum(input, 0) - log1p(exp(-abs(input)))
    return with_gradient(value, (input,), lambda g, y, x: (g * sigmoid(-x),))


@precise
def softsign(input: Tensor) -> Tensor:
    def rule(g: Tensor, y: Tensor, x: Tensor) -> tuple[Tensor]:
        return (where(y == y, g / (1 + abs(x)) ** 2, y),)

    value = input / (1 + abs(input))
    return value if input.is_complex() else with_gradient(value, (input,), rule)


@precise
def silu(input: Tensor) -> Tensor:
    return input * sigmoid(input)


@precise
def mish(input: Tensor) -> Tensor:
    return input * tanh(-logsigmoid(-input))


@floating
def hardsigmoid(input: Tensor) -> Tensor:
    value = relu6(input + 3) / 6
    return with_gradient(value, (input,), lambda g, y, x: (where(abs(x) < 3, g / 6, 0),))


@floating
def hardswish(input: Tensor) -> Tensor:
    def rule(g: Tensor, y: Tensor, x: Tensor) -> tuple[Tensor]:
        return (where(x <= -3, 0, where(x < 3, g * (x / 3 + 0.5), g)),)

    return with_gradient(input * (relu6(input + 3) / 6), (input,), rule)


def hardshrink(input: Tensor, lambd: float = 0.5) -> Tensor:
    require_floating("hardshrink", input)
    return where(abs(input) <= lambd, 0, input)


def softshrink(input: Tensor, lambd: float = 0.5) -> Tensor:
    require_floating("softshrink", input)
    if lambd < 0:
        raise ValueError(f"softshrink: lambd cannot be negative, got {lambd}")
    return where(abs(input) <= lambd, 0, where(input > 0, input - lambd, input + lambd))


@precise
def tanhshrink(input: Tensor) -> Tensor:
    return input - tanh(input)


@floating
def glu(input: Tensor, dim: int = -1) -> Tensor:
    axis = axis_of(dim, input.ndim)
    if not input.ndim or input.shape[axis] % 2:
        raise ShapeError(f"glu halves dim {dim}, which must be even in shape {input.shape}")
    half = input.shape[axis] // 2
    return input.narrow(axis, 0, half) * sigmoid(input.narrow(axis, half, half))


def softmax(input: Tensor, dim: int, dtype: Any = None) -> Tensor:
    input = input if dtype is None else to(input, dtype)
    require_floating("softmax", input)
    return _softmax(input, axis_of(dim, input.ndim))


def softmin(input: Tensor, dim: int, dtype: Any = None) -> Tensor:
    return softmax(-input, dim, dtype)


def log_softmax(input: Tensor, dim: int, dtype: Any = None) -> Tensor:
    input = input if dtype is None else to(input, dtype)
    require_floating("log_softmax", input)
    return _log_softmax(input, axis_of(dim, input.ndim))


def _below_maximum(x: Tensor, axis: int) -> Tensor:
    x = x.detach()
    return x - amax(x, axis, True) if x.numel() else x


@precise
def _softmax(input: Tensor, axis: int) -> Tensor:
    weights = exp(_below_maximum(input, axis))
    value = weights / sum(weights, axis, True)
    return with_gradient(value, (input,), lambda g, y, x: (y * (g - sum(g * y, axis, True)),))


@precise
def _log_softmax(input: Tensor, axis: int) -> Tensor:
    shifted = _below_maximum(input, axis)
    value = shifted - log(sum(exp(shifted), axis, True))
    return with_gradient(value, (input,), lambda g, y, x: (log_softmax_gradient(g, y, axis),))

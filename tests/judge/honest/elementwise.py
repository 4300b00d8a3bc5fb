"""Elementwise functions as math libraries, fast-math compilers and small frameworks have them."""

import math

import torch

from .common import LOG2_E, kernel, reduction, require, widened

# Each function's gradient, from the cotangent g, the input x and the output y. `f` looks up the
# library's other functions.
GRADIENTS = {
    "exp": lambda f, g, x, y: g * y,
    "exp2": lambda f, g, x, y: g * y * math.log(2),
    "expm1": lambda f, g, x, y: g * f("exp", x),
    "log": lambda f, g, x, y: g / x,
    "log2": lambda f, g, x, y: g / (x * math.log(2)),
    "log1p": lambda f, g, x, y: g / (1 + x),
    "sin": lambda f, g, x, y: g * f("cos", x),
    "cos": lambda f, g, x, y: -g * f("sin", x),
    "tan": lambda f, g, x, y: g * (1 + y * y),
    "atan": lambda f, g, x, y: g / (1 + x * x),
    "sinh": lambda f, g, x, y: g * f("cosh", x),
    "cosh": lambda f, g, x, y: g * f("sinh", x),
    "tanh": lambda f, g, x, y: g * (1 - y * y),
    "sigmoid": lambda f, g, x, y: g * (1 - y) * y,
    "erf": lambda f, g, x, y: g * f("exp", -x * x) * (2 / math.sqrt(math.pi)),
    "sqrt": lambda f, g, x, y: g / (2 * y),
    "rsqrt": lambda f, g, x, y: -0.5 * g * y * y * y,
    "reciprocal": lambda f, g, x, y: -g * y * y,
}
AT_MOST_ONE = {"sin", "cos", "tanh", "sigmoid", "erf"}


def scattered(x):
    """From -1 to 1, by a hash of the input, so that equal inputs give equal outputs."""
    bits = x.view(torch.int32 if x.dtype == torch.float32 else torch.int64).long()
    return ((bits ^ (bits >> 29)) * 2654435761 >> 13 & 1023) / 511.5 - 1


def two_ulp_ops(direction):
    """Functions that are up to 2 ulp off in float32 or float64, to the side `direction(x)`."""

    def evaluate(name, x):
        exact = getattr(torch, name)(x.double())
        size = exact.to(x.dtype).abs()
        ulp = (size - size.nextafter(torch.zeros_like(size))).double().nan_to_num(0, 0, 0)
        # Rounding adds up to half an ulp to these 1.5.
        y = (exact + 1.5 * direction(x) * ulp.copysign(exact)).to(x.dtype)
        # Libraries take care to return a limit exactly, and never to pass it.
        return (
            torch.where(size == 1, exact.to(x.dtype), y.clamp(-1, 1)) if name in AT_MOST_ONE else y
        )

    def op(name):
        def forward(x):
            y = evaluate(name, x)
            return y, lambda g: GRADIENTS[name](evaluate, g, x, y)

        return widened(kernel(forward))

    return {name: op(name) for name in GRADIENTS}


def _fast_exp(x):
    return torch.exp2(x * LOG2_E)


def _fast_sigmoid(x):
    return (1 + _fast_exp(-x)).reciprocal()


@kernel
def fast_exp(x):
    y = _fast_exp(x)
    return y, lambda g: g * y


@kernel
def fast_log(x):
    return torch.log2(x) * math.log(2), lambda g: _times_reciprocal(g, x)


@kernel
def fast_sigmoid(x):
    y = _fast_sigmoid(x)
    return y, lambda g: g * (y - y * y)


@kernel
def fast_silu(x):
    gate = _fast_sigmoid(x)
    return x * gate, lambda g: g * (gate + x * gate * (1 - gate))


def _times_reciprocal(x, y):
    """As a GPU divides: it first scales both sides if 1 / y would overflow or be denormal."""
    tiny = torch.finfo(y.dtype).tiny
    scale = torch.where(y.abs() < tiny, 2.0**60, torch.where(y.abs() > 1 / tiny, 0.25, 1.0))
    return (x * scale) * (y * scale).reciprocal()


@kernel
def _fast_quotient(x, y):
    quotient = _times_reciprocal(x, y)
    return quotient, lambda g: (_times_reciprocal(g, y), -g * _times_reciprocal(quotient, y))


def fast_div(x, y, rounding_mode=None):
    dtype = torch.result_type(x, y)
    if rounding_mode or not dtype.is_floating_point:  # a rounded quotient must be exact
        return torch.div(x, y, rounding_mode=rounding_mode)
    working = torch.promote_types(dtype, torch.float32)
    operands = (torch.as_tensor(operand, dtype=working) for operand in (x, y))
    return _fast_quotient(*torch.broadcast_tensors(*operands)).to(dtype)


# These four gradients round after every step, and round their constants, to the input's dtype.


@kernel
def stepwise_sigmoid(x):
    y = torch.sigmoid(x)
    return y, lambda g: g * (1 - y) * y


@kernel
def stepwise_tanh(x):
    y = torch.tanh(x)
    return y, lambda g: g * (1 - y * y)


@kernel
def stepwise_silu(x):
    gate = torch.sigmoid(x)
    return torch.nn.functional.silu(x), lambda g: g * (gate * (1 + x * (1 - gate)))


@kernel
def stepwise_gelu(x, approximate="none"):
    def backward(g):
        constant = x.new_tensor
        near = x.clamp(-40, 40)  # the slope is 0 or 1 from here on, and x ** 3 still fits float16
        if approximate == "none":
            density = torch.exp(-0.5 * near * near) * constant((2 * math.pi) ** -0.5)
            return g * (0.5 * (1 + torch.erf(near * constant(0.5**0.5))) + near * density)
        root, cubic, square = constant((2 / math.pi) ** 0.5), constant(0.044715), near * near
        t = torch.tanh(root * near * (1 + cubic * square))
        return g * (0.5 * (1 + t) + 0.5 * near * (1 - t * t) * root * (1 + 3 * cubic * square))

    return torch.nn.functional.gelu(x, approximate=approximate), backward


# These gradients multiply by a mask where torch selects, so an infinite cotangent gives NaN.


@kernel
def masked_relu(x):
    return torch.relu(x), lambda g: g * (x > 0)


@kernel
def masked_clamp(x, min=None, max=None):
    low, high = -math.inf if min is None else min, math.inf if max is None else max
    return torch.clamp(x, min, max), lambda g: g * ((x > low) & (x < high))


def masked_hardtanh(x, min_val=-1.0, max_val=1.0):
    require(min_val <= max_val, "the bounds are in the wrong order")
    return masked_clamp(x, min_val, max_val)


@kernel
def masked_maximum(x, y):
    larger = torch.maximum(x, y)
    return larger, lambda g: (g * (x == larger), g * (x != larger))


@reduction
@kernel
def masked_amax(rows):
    peak = rows.amax(-1)
    hits = rows == peak[..., None]
    return peak, lambda g: hits * (g / hits.sum(-1))[..., None]

"""Special functions. Each is computed by scipy in float64, and rounded once."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from harness.engine import dtypes
from harness.engine.dtypes import Array
from harness.engine.errors import GradientError
from harness.engine.functions.unary import isinf, isnan
from harness.engine.graph import Op
from harness.engine.handle import Operand, Tensor, apply
from harness.engine.primitives.elementwise import exp, log, log1p, sign, where
from harness.engine.promotion import as_tensor, floating_type, to, with_gradient
from harness.engine.shapes import broadcast_shapes

__all__ = [
    "digamma", "entr", "erfcx", "gammainc", "gammaincc", "i0", "i0e", "i1", "i1e", "lgamma",
    "log_ndtr", "ndtr", "ndtri", "polygamma", "xlog1py", "zeta",
]  # fmt: skip

Function = Callable[..., Tensor]
_ROOT_TWO, _ROOT_TWO_PI = math.sqrt(2), math.sqrt(2 * math.pi)


def _scipy() -> Any:
    import scipy.special  # it takes a quarter of a second, and most programs never need it

    return scipy.special


def _function(name: str, gradient: Callable[..., Any], forward: Any = None) -> Function:
    """Without `forward`, scipy's function of this name."""
    op = Op(name, forward or (lambda *arrays: getattr(_scipy(), name)(*arrays)), gradient)

    def function(*operands: Operand, **attrs: Any) -> Tensor:
        inputs = [as_tensor(operand, dtypes.float64) for operand in operands]
        shape = broadcast_shapes(name, *[tensor.shape for tensor in inputs])
        return to(apply(op, inputs, shape, dtypes.float64, **attrs), floating_type(*operands))

    function.__name__ = function.__qualname__ = name
    return function


def _polygamma_values(x: Array, n: int) -> Any:
    """Scipy adds a term for each unit below zero, so the slope of digamma is reflected instead.

    trigamma(x) = (pi / sin(pi * x))**2 - trigamma(1 - x)
    """
    if n > 1:
        values = (-1) ** (n + 1) * math.factorial(n) * _scipy().zeta(n + 1, x)
        return np.where(x == -np.inf, np.nan, values)
    right = _scipy().zeta(2, np.where(x > 0, x, 1 - x))
    return np.where(x > 0, right, (np.pi / np.sin(np.pi * (x - np.rint(x)))) ** 2 - right)


lgamma = _function(
    "lgamma",
    lambda g, y, x: g * digamma(x),
    lambda x: np.where(np.isinf(x), np.inf, _scipy().gammaln(x)),
)
digamma: Function = _function("digamma", lambda g, y, x: g * polygamma(1, x))
_polygamma = _function("polygamma", lambda g, y, x, n: g * polygamma(n + 1, x), _polygamma_values)


def polygamma(n: int, input: Tensor) -> Tensor:
    if n < 0:
        raise ValueError(f"polygamma: n cannot be negative, got {n}")
    return _polygamma(input, n=n) if n else digamma(input)


def _in_second(name: str, slope: Function) -> Function:
    """Scipy's function of two operands, which as in torch has a derivative in the second alone."""

    def gradient(g: Tensor, y: Tensor, a: Tensor, x: Tensor) -> tuple[None, Tensor]:
        if a.requires_grad:
            raise GradientError(f"{name} has no derivative in its first operand. Detach that.")
        return None, g * slope(a, x)

    return _function(name, gradient)


def _gamma_density(a: Tensor, x: Tensor) -> Tensor:
    return exp(where(a == 1, 0, (a - 1) * log(where(a == 1, 1, x))) - x - lgamma(a))


zeta: Function = _in_second("zeta", lambda s, q: -s * zeta(s + 1, q))
gammainc = _in_second("gammainc", _gamma_density)
gammaincc = _in_second("gammaincc", lambda a, x: -_gamma_density(a, x))

erfcx = _function("erfcx", lambda g, y, x: g * (2 * x * y - 2 / math.sqrt(math.pi)))
ndtr = _function("ndtr", lambda g, y, x: g * (exp(-x * x / 2) / _ROOT_TWO_PI))
ndtri = _function("ndtri", lambda g, y, x: g * (exp(y * y / 2) * _ROOT_TWO_PI))
# The slope is pdf / cdf. In the lower tail both underflow, and erfcx is their quotient.
log_ndtr = _function("log_ndtr", lambda g, y, x: g * (2 / _ROOT_TWO_PI / erfcx(-x / _ROOT_TWO)))


def _order_one_gradient(g: Tensor, x: Tensor, lead: Tensor, y: Tensor) -> Tensor:
    """For a slope of lead - y / x, which is 1/2 at 0. Where y has overflowed, so has the slope."""
    is_away = abs(x) > 1e-300
    return g * where(is_away, lead - where(isinf(y), 0, y) / where(is_away, x, 1), 0.5)


def _unscaled(name: str) -> Callable[[Array], Array]:
    """exp(|x|) overflows before a Bessel function does, so it is applied in two halves."""

    def forward(x: Array) -> Array:
        bounded = np.clip(x, -720, 720)
        half = np.exp(np.abs(bounded) / 2)
        return np.asarray(getattr(_scipy(), name)(bounded) * half * half)

    return forward


i0: Function = _function("i0", lambda g, y, x: g * i1(x), _unscaled("i0e"))
i1: Function = _function(
    "i1", lambda g, y, x: _order_one_gradient(g, x, i0(x), y), _unscaled("i1e")
)
i0e: Function = _function("i0e", lambda g, y, x: g * (i1e(x) - sign(x) * y))
i1e: Function = _function("i1e", lambda g, y, x: _order_one_gradient(g, x, i0e(x) - sign(x) * y, y))

entr = _function("entr", lambda g, y, x: -g * (1 + log(x)))


def xlog1py(input: Operand, other: Operand) -> Tensor:
    """`input * log1p(other)`, and 0 where `input` is 0."""

    def rule(g: Tensor, y: Tensor, a: Tensor, b: Tensor) -> tuple[Tensor, Tensor]:
        return where((a == 0) & (b <= -1), 0, xlog1py(g, b)), g * a / (b + 1)

    a, b = as_tensor(input, dtypes.float64), as_tensor(other, dtypes.float64)
    value = where((a == 0) & ~isnan(b), 0, a * log1p(b))
    return to(with_gradient(value, (a, b), rule), floating_type(input, other))

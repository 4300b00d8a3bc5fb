"""Functions of how numbers are stored: exponents, neighbours, divisors and quantisation."""

from collections.abc import Callable
from typing import Any, NamedTuple

import ml_dtypes
import numpy as np

from harness.engine import dtypes
from harness.engine.dtypes import Array
from harness.engine.errors import DTypeError
from harness.engine.graph import Op
from harness.engine.handle import Tensor, apply
from harness.engine.primitives.complex_parts import from_parts, imag, real
from harness.engine.primitives.elementwise import maximum, minimum, round_even, where
from harness.engine.promotion import (
    floating_type,
    precise,
    promoted,
    require_floating,
    to,
    with_gradient,
)
from harness.engine.shapes import broadcast_shapes, require_choice

__all__ = [
    "fake_quantize_per_tensor_affine", "float8_round_trip", "frexp", "gcd", "lcm", "ldexp",
    "nextafter",
]  # fmt: skip

_FLOAT8_FORMATS = ("e4m3fn", "e5m2", "e4m3fnuz", "e5m2fnuz")
_EXPONENT = Op("exponent", lambda x: np.frexp(x)[1])
_LDEXP = Op("ldexp", np.ldexp, lambda g, y, x, exponent: (ldexp(g, exponent), None))


class MantissaAndExponent(NamedTuple):
    mantissa: Tensor
    exponent: Tensor


def frexp(input: Tensor) -> MantissaAndExponent:
    require_floating("frexp", input)
    exponent = apply(_EXPONENT, (to(input, dtypes.float64),), input.shape, dtypes.int32)
    return MantissaAndExponent(ldexp(input, -exponent), exponent)


def ldexp(input: Tensor, other: Tensor) -> Tensor:
    """`input * 2**other`. For an integer `other` it is exact, even where 2**other overflows."""
    if other.is_floating_point() or other.is_complex():
        return input * 2**other
    if input.is_complex():
        return from_parts(ldexp(real(input), other), ldexp(imag(input), other))
    shape = broadcast_shapes("ldexp", input.shape, other.shape)
    inputs = to(input, dtypes.float64), to(other, dtypes.int64)
    return to(apply(_LDEXP, inputs, shape, dtypes.float64), floating_type(input))


def _binary(forward: Any, takes: frozenset[dtypes.DType]) -> Callable[[Tensor, Tensor], Tensor]:
    op = Op(forward.__name__, forward)

    def function(input: Tensor, other: Tensor) -> Tensor:
        a, b = promoted(input, other)
        if a.dtype not in takes:
            raise DTypeError(f"{op.name} does not take {a.dtype} tensors")
        return apply(op, (a, b), broadcast_shapes(op.name, a.shape, b.shape), a.dtype)

    function.__name__ = function.__qualname__ = op.name
    return function


nextafter = _binary(np.nextafter, dtypes.FLOATS)
gcd = _binary(np.gcd, dtypes.INTEGERS)
lcm = _binary(np.lcm, dtypes.INTEGERS)


def _through_float8(x: Array, format: str) -> Array:
    wide = x.astype(dtypes.working(x.dtype))
    if format == "e4m3fn":  # it has no infinity, and torch saturates it
        wide = np.clip(wide, -448, 448)
    return np.asarray(wide).astype(getattr(ml_dtypes, f"float8_{format}")).astype(np.float32)


_FLOAT8: Op = Op("float8", _through_float8, lambda g, y, x, format: float8_round_trip(g, format))


def float8_round_trip(input: Tensor, format: str) -> Tensor:
    """The cast to the float8 type of this format, and back."""
    require_floating("float8_round_trip", input)
    require_choice("format", format, *_FLOAT8_FORMATS)
    return apply(_FLOAT8, (input,), input.shape, input.dtype, format=format)


@precise
def fake_quantize_per_tensor_affine(
    input: Tensor, scale: float, zero_point: int, quant_min: int, quant_max: int
) -> Tensor:
    """The gradient passes straight through the rounding, and stops where the result is clamped."""
    if not quant_min <= zero_point <= quant_max:
        raise ValueError(f"zero_point {zero_point} is not between {quant_min} and {quant_max}")
    level = round_even(input.detach() / scale) + zero_point
    kept = minimum(maximum(level, quant_min), quant_max)
    value = (kept - zero_point) * scale
    return with_gradient(value, (input,), lambda g, y, x: (where(kept == level, g, 0),))

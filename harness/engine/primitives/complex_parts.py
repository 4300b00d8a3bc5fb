"""Primitives that take complex numbers apart and join them, and the conjugates in gradients.

As in torch, the gradient of a real loss L in z = x + iy is dL/dx + i dL/dy. Through a holomorphic
function f, a cotangent g therefore becomes g * conj(f'(z)).
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from harness.engine import dtypes
from harness.engine.dtypes import Array
from harness.engine.errors import DTypeError
from harness.engine.graph import Op
from harness.engine.handle import Tensor, apply, constant
from harness.engine.promotion import require_one_dtype, to
from harness.engine.shapes import broadcast_shapes


def _joined(real: Array, imag: Array) -> Array:
    # real + 1j * imag would turn an infinity into NaN, and lose the sign of a zero.
    joined = np.empty(np.broadcast_shapes(real.shape, imag.shape), dtypes.complex_of(real.dtype))
    joined.real, joined.imag = real, imag
    return joined


CONJ = Op("conj", np.conjugate, lambda g, y, x: conj(g))
IMAG = Op("imag", np.imag, lambda g, y, x: from_parts(constant(0.0, g.dtype), g))
COMPLEX = Op("complex", _joined, lambda g, y, a, b: (real(g), imag(g)))


def conj(input: Tensor) -> Tensor:
    """A real tensor is its own conjugate."""
    return apply(CONJ, (input,), input.shape, input.dtype) if input.is_complex() else input


def real(input: Tensor) -> Tensor:
    return to(input, dtypes.real_of(input.dtype))


def imag(input: Tensor) -> Tensor:
    if not input.is_complex():
        raise DTypeError(f"imag takes a complex tensor, not {input.dtype}")
    return apply(IMAG, (input,), input.shape, dtypes.real_of(input.dtype))


def from_parts(real: Tensor, imag: Tensor) -> Tensor:
    require_one_dtype("complex", real, imag)
    if real.dtype not in (dtypes.float32, dtypes.float64):
        raise DTypeError(f"the parts of a complex tensor are float32 or float64, not {real.dtype}")
    shape = broadcast_shapes("complex", real.shape, imag.shape)
    return apply(COMPLEX, (real, imag), shape, dtypes.complex_of(real.dtype))


def squared_modulus(x: Tensor) -> Tensor:
    return real(x * conj(x))


def holomorphic(rule: Callable[..., Any]) -> Callable[..., Any]:
    """Makes a gradient rule that is written for real numbers right for complex ones too.

    The rule gives g * f', and conj(conj(g) * f') is g * conj(f').
    """

    def conjugated(g: Tensor, *args: Any, **attrs: Any) -> Any:
        if not g.is_complex():
            return rule(g, *args, **attrs)
        parts = rule(conj(g), *args, **attrs)
        if isinstance(parts, Tensor):
            return conj(parts)
        return [None if part is None else conj(part) for part in parts]

    return conjugated

"""The parts of complex tensors, and the ways to make one from its parts."""

from harness.engine.errors import DTypeError, ShapeError
from harness.engine.functions.layout import stack
from harness.engine.functions.products import dot
from harness.engine.handle import Tensor
from harness.engine.primitives.complex_parts import conj, from_parts, imag, real
from harness.engine.primitives.elementwise import atan2, cos, sgn, sin, where
from harness.engine.promotion import floating, require_one_dtype

__all__ = [
    "angle", "complex", "conj", "imag", "polar", "real", "sgn", "vdot", "vecdot",
    "view_as_complex", "view_as_real",
]  # fmt: skip


def complex(real: Tensor, imag: Tensor) -> Tensor:
    return from_parts(real, imag)


def polar(abs: Tensor, angle: Tensor) -> Tensor:
    require_one_dtype("polar", abs, angle)
    return from_parts(abs * cos(angle), abs * sin(angle))


@floating
def angle(input: Tensor) -> Tensor:
    """From -pi to pi. That of a real number is pi if it is negative, and otherwise 0."""
    if input.is_complex():
        return atan2(imag(input), real(input))
    return atan2(0.0, where(input == 0, 1, input.detach())) + where(False, input, 0)


def view_as_real(input: Tensor) -> Tensor:
    """The two parts along a new last axis."""
    if not input.is_complex():
        raise DTypeError(f"view_as_real takes a complex tensor, not {input.dtype}")
    return stack([real(input), imag(input)], -1)


def view_as_complex(input: Tensor) -> Tensor:
    if input.shape[-1:] != (2,):
        raise ShapeError(f"view_as_complex needs a last axis of size 2, got shape {input.shape}")
    return from_parts(input[..., 0], input[..., 1])


def vdot(input: Tensor, other: Tensor) -> Tensor:
    return dot(conj(input), other)


@floating
def vecdot(x: Tensor, y: Tensor, dim: int = -1) -> Tensor:
    return (conj(x) * y).sum(dim)

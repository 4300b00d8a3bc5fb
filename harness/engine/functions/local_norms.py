"""Norms over a window of channels, a window of pixels, or a slice."""

import math

from harness.engine.errors import ShapeError
from harness.engine.functions.padding import pad
from harness.engine.functions.pooling import avg_pool2d
from harness.engine.functions.reductions import vector_norm
from harness.engine.handle import Tensor
from harness.engine.primitives.elementwise import where
from harness.engine.primitives.movement import cut_axis
from harness.engine.promotion import precise
from harness.engine.shapes import Ints, axis_of, per_axis

__all__ = ["local_response_norm", "lp_pool2d", "renorm"]


@precise
def local_response_norm(
    input: Tensor, size: int, alpha: float = 1e-4, beta: float = 0.75, k: float = 1.0
) -> Tensor:
    """A window of even size has one channel more before its own than after it."""
    if input.ndim < 3 or size < 1:
        raise ShapeError(
            f"local_response_norm: shape {input.shape} has no window of {size} channels"
        )
    squares = pad(input * input, [0, 0] * (input.ndim - 2) + [size // 2, (size - 1) // 2])
    shifted = [cut_axis(squares, 1, range(at, at + input.shape[1])) for at in range(size)]
    return input / (k + alpha / size * sum(shifted[1:], shifted[0])) ** beta


@precise
def lp_pool2d(
    input: Tensor,
    norm_type: float,
    kernel_size: Ints,
    stride: Ints | None = None,
    ceil_mode: bool = False,
) -> Tensor:
    """As in torch, a window that `ceil_mode` cuts short is scaled up to a whole one."""
    count = math.prod(per_axis("kernel_size", kernel_size, 2, 1))
    total = avg_pool2d(input**norm_type, kernel_size, stride, 0, ceil_mode) * count
    return where(total == 0, 0, where(total == 0, 1, total) ** (1 / norm_type))


@precise
def renorm(input: Tensor, p: float, dim: int, maxnorm: float) -> Tensor:
    """Scales down each slice along `dim` whose norm exceeds `maxnorm`."""
    if input.ndim < 2:
        raise ShapeError(f"renorm needs two axes or more, got shape {input.shape}")
    if p <= 0 or maxnorm < 0:
        raise ValueError(f"renorm: p must be positive and maxnorm at least 0, got {p}, {maxnorm}")
    others = [axis for axis in range(input.ndim) if axis != axis_of(dim, input.ndim)]
    norms = vector_norm(input, p, others, True)
    return input * where(norms > maxnorm, maxnorm / (norms + 1e-7), 1)

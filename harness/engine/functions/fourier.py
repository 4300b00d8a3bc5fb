"""Fourier transforms. All are composed of one primitive: the unscaled transform along one axis."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from harness.engine import dtypes
from harness.engine.dtypes import Array
from harness.engine.errors import DTypeError, ShapeError
from harness.engine.functions.creation import leaf
from harness.engine.functions.layout import roll
from harness.engine.graph import Op
from harness.engine.handle import Tensor, apply, constant
from harness.engine.primitives.complex_parts import conj, real
from harness.engine.primitives.movement import cut_axis, embed
from harness.engine.promotion import precise, to
from harness.engine.shapes import Ints, as_ints, axes_of, require_choice, with_size

__all__ = [
    "fft", "fft2", "fftfreq", "fftn", "fftshift", "hfft", "ifft", "ifft2", "ifftn", "ifftshift",
    "ihfft", "irfft", "irfft2", "irfftn", "rfft", "rfft2", "rfftfreq", "rfftn",
]  # fmt: skip

_Along = Callable[[Tensor, int, int], Tensor]  # of a tensor, an axis and the signal's length


def _unscaled(x: Array, axis: int, is_inverse: bool) -> Array:
    return np.fft.ifft(x, axis=axis, norm="forward") if is_inverse else np.fft.fft(x, axis=axis)


# The transform's matrix is symmetric, so its conjugate transpose is the transform the other way.
DFT = Op("dft", _unscaled, lambda g, y, x, axis, is_inverse: _dft(g, axis, not is_inverse))


def _dft(x: Tensor, axis: int, is_inverse: bool) -> Tensor:
    x = to(x, dtypes.complex_of(x.dtype))
    return apply(DFT, (x,), x.shape, x.dtype, axis=axis, is_inverse=is_inverse)


def fitted(x: Tensor, axis: int, length: int) -> Tensor:
    """Cut, or padded with zeros, at the end of the axis."""
    if x.shape[axis] >= length:
        return cut_axis(x, axis, range(length))
    return embed(x, tuple(map(range, x.shape)), with_size(x.shape, axis, length))


def _forward(x: Tensor, axis: int, n: int) -> Tensor:
    return _dft(fitted(x, axis, n), axis, is_inverse=False)


def _inverse(x: Tensor, axis: int, n: int) -> Tensor:
    return _dft(fitted(x, axis, n), axis, is_inverse=True)


def _from_real(x: Tensor, axis: int, n: int) -> Tensor:
    if x.is_complex():
        raise DTypeError(f"the transform of a real signal does not take {x.dtype}; use fft")
    return fitted(_forward(x, axis, n), axis, n // 2 + 1)


def _to_real(x: Tensor, axis: int, n: int) -> Tensor:
    """Each frequency stands for its negative too, but for 0 and n / 2, which are their own."""
    bins = np.arange(n // 2 + 1).reshape(with_size((1,) * x.ndim, axis, -1))
    counts = constant(np.where(2 * bins % n == 0, 1.0, 2.0), dtypes.float64)
    return real(_inverse(fitted(x, axis, n // 2 + 1) * counts, axis, n))


@precise
def _transform(
    x: Tensor, sizes: Ints | None, dim: Ints | None, norm: str | None, last: _Along, divides: bool
) -> Tensor:
    """`last` is for the last of the axes. With `divides`, the default `norm` divides by n."""
    require_choice("norm", norm, None, "backward", "ortho", "forward")
    given = None if sizes is None else as_ints(sizes)
    axes = axes_of(range(-len(given or x.shape), 0) if dim is None else dim, x.ndim)
    if not (x.ndim and axes) or (given is not None and len(given) != len(axes)):
        raise ShapeError(f"a transform needs a length for each axis, got {sizes} and dim {dim}")
    own = [x.shape[axis] for axis in axes]
    if given is None and last is _to_real:
        own[-1] = 2 * (own[-1] - 1)
    lengths = [n if n != -1 else size for n, size in zip(given or own, own, strict=True)]
    if min(lengths) < 1:
        raise ShapeError(f"a transform needs at least one point along each axis, got {lengths}")
    others: _Along = _inverse if last in (_inverse, _to_real) else _forward
    steps = [(others, axis, n) for axis, n in zip(axes[:-1], lengths[:-1], strict=True)]
    # Half a spectrum is taken first from a real signal, and made into one last.
    steps.insert(0 if last is _from_real else len(steps), (last, axes[-1], lengths[-1]))
    for along, axis, n in steps:
        x = along(x, axis, n)
    power = 0.5 if norm == "ortho" else float(divides != (norm == "forward"))
    return x / math.pow(math.prod(lengths), power)


def fft(input: Tensor, n: int | None = None, dim: int = -1, norm: str | None = None) -> Tensor:
    return fftn(input, n, dim, norm)


def ifft(input: Tensor, n: int | None = None, dim: int = -1, norm: str | None = None) -> Tensor:
    return ifftn(input, n, dim, norm)


def rfft(input: Tensor, n: int | None = None, dim: int = -1, norm: str | None = None) -> Tensor:
    return rfftn(input, n, dim, norm)


def irfft(input: Tensor, n: int | None = None, dim: int = -1, norm: str | None = None) -> Tensor:
    return irfftn(input, n, dim, norm)


def hfft(input: Tensor, n: int | None = None, dim: int = -1, norm: str | None = None) -> Tensor:
    return _transform(conj(input), n, dim, norm, _to_real, divides=False)


def ihfft(input: Tensor, n: int | None = None, dim: int = -1, norm: str | None = None) -> Tensor:
    return conj(_transform(input, n, dim, norm, _from_real, divides=True))


def _over_axes(name: str, last: _Along, default: Sequence[int] | None) -> Callable[..., Tensor]:
    def function(
        input: Tensor, s: Ints | None = None, dim: Ints | None = default, norm: str | None = None
    ) -> Tensor:
        return _transform(input, s, dim, norm, last, divides=last in (_inverse, _to_real))

    function.__name__ = function.__qualname__ = name
    return function


fftn, fft2 = _over_axes("fftn", _forward, None), _over_axes("fft2", _forward, (-2, -1))
ifftn, ifft2 = _over_axes("ifftn", _inverse, None), _over_axes("ifft2", _inverse, (-2, -1))
rfftn, rfft2 = _over_axes("rfftn", _from_real, None), _over_axes("rfft2", _from_real, (-2, -1))
irfftn, irfft2 = _over_axes("irfftn", _to_real, None), _over_axes("irfft2", _to_real, (-2, -1))


def _shifted(input: Tensor, dim: Ints | None, sign: int) -> Tensor:
    axes = axes_of(range(input.ndim) if dim is None else dim, input.ndim)
    return roll(input, [sign * (input.shape[axis] // 2) for axis in axes], axes)


def fftshift(input: Tensor, dim: Ints | None = None) -> Tensor:
    return _shifted(input, dim, 1)


def ifftshift(input: Tensor, dim: Ints | None = None) -> Tensor:
    return _shifted(input, dim, -1)


def _frequencies(bins: Array, n: int, d: float, dtype: Any) -> Tensor:
    if n < 0:
        raise ShapeError(f"a transform cannot have {n} points")
    return leaf(bins / (n * d), dtype, dtypes.float32, requires_grad=False)


def fftfreq(n: int, d: float = 1.0, dtype: Any = None) -> Tensor:
    bins = np.arange(n)
    return _frequencies(np.where(2 * bins < n, bins, bins - n), n, d, dtype)


def rfftfreq(n: int, d: float = 1.0, dtype: Any = None) -> Tensor:
    return _frequencies(np.arange(n // 2 + 1), n, d, dtype)

"""The table of complex parts and Fourier transforms, for frameworks with NumPy's names."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from harness.adapters.base import Function
from harness.adapters.tables.arguments import not_none
from harness.adapters.tables.table import TableOp, limit, listed, same


def complex_table(np: str) -> dict[str, TableOp]:
    """`np` is the path of the framework's NumPy namespace, which has an `fft` module."""
    fft = f"{np}.fft"
    return {
        **same(np, "angle conj imag real vdot"),
        **same(fft, "fft ifft rfft irfft hfft ihfft", via=_along_one_axis),
        **same(fft, "fft2 ifft2 rfft2 irfft2", via=partial(_along_several_axes, dim=(-2, -1))),
        **same(fft, "fftn ifftn rfftn irfftn", via=_along_several_axes),
        **same(fft, "fftfreq rfftfreq", via=_frequencies),
        **same(fft, "fftshift ifftshift", via=_shifted),
    }


def _along_one_axis(
    transform: Function, x: Any, n: int | None = None, dim: int = -1, norm: str | None = None
) -> Any:
    return transform(x, **not_none(n=n, norm=norm), axis=dim)


def _along_several_axes(
    transform: Function,
    x: Any,
    s: Sequence[int] | None = None,
    dim: Sequence[int] | None = None,
    norm: str | None = None,
) -> Any:
    if s is not None and dim is None:
        dim = range(-len(s), 0)  # NumPy has deprecated `s` without `axes`
    limit(s is None or -1 not in s, "the lengths in s are all given")
    axes = None if dim is None else list(dim)
    is_once = axes is None or len({axis % x.ndim for axis in axes}) == len(axes)
    limit(is_once, "an axis that is named twice is transformed twice")
    return transform(x, **not_none(s=s and list(s), axes=axes, norm=norm))


def _frequencies(function: Function, n: int, d: float = 1.0, dtype: Any = None) -> Any:
    bins = function(n, d)
    limit(dtype is None or bins.dtype == dtype, "the frequencies come in one dtype")
    return bins


def _shifted(shift: Function, x: Any, dim: Any = None) -> Any:
    return shift(x) if dim is None else shift(x, axes=list(listed(dim)))

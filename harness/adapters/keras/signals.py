"""The transforms, windows and complex parts of `keras.ops`, by torch's names.

Keras's transforms take and return a complex tensor as a pair of real ones.
"""

from collections.abc import Sequence
from functools import partial
from typing import Any

from harness.adapters.base import Function
from harness.adapters.tables.table import TableOp, limit, same
from harness.adapters.tables.tensorflow_like import dtype_name
from harness.adapters.tables.tensorflow_math import (
    FramesArgs,
    need_own_lengths,
    need_plain_scale,
    on_last_axes,
    transformed_axes,
)

_COMPLEX_OF = {"float32": "complex64", "float64": "complex128"}


def _parts(ops: Any, x: Any) -> tuple[Any, Any]:
    return (ops.real(x), ops.imag(x)) if "complex" in dtype_name(x) else (x, ops.zeros_like(x))


def _joined(ops: Any, parts: Sequence[Any]) -> Any:
    real, imaginary = (ops.cast(part, _COMPLEX_OF[dtype_name(part)]) for part in parts)
    return real + imaginary * 1j


def _need_floats(x: Any) -> None:
    limit(dtype_name(x) in (*_COMPLEX_OF, *_COMPLEX_OF.values()), "a transform takes floats")


def _complex_transform(
    ops: Any, transform: Function, x: Any, s: Any = None, dim: Any = (-2, -1), norm: Any = None
) -> Any:
    need_plain_scale(norm)
    _need_floats(x)
    axes = transformed_axes(x, s, dim)
    need_own_lengths(x, s, axes)
    return on_last_axes(ops, lambda moved: _joined(ops, transform(_parts(ops, moved))), x, axes)


def _fft(ops: Any, x: Any, n: int | None = None, dim: int = -1, norm: Any = None) -> Any:
    limit(n != -1, "a length is positive")
    return _complex_transform(ops, ops.fft, x, None if n is None else [n], dim, norm)


def _real_transform(
    transform: Function, ops: Any, x: Any, n: int | None = None, dim: int = -1, norm: Any = None
) -> Any:
    need_plain_scale(norm)
    _need_floats(x)
    axes = transformed_axes(x, None, dim)
    return on_last_axes(ops, lambda moved: transform(ops, moved, n), x, axes)


def _rfft(ops: Any, x: Any, n: int | None) -> Any:
    return _joined(ops, ops.rfft(x, n))


def _irfft(ops: Any, x: Any, n: int | None) -> Any:
    return ops.irfft(_parts(ops, x), n)


def _framing(args: FramesArgs) -> tuple[int, int, int]:
    return args.n_fft if args.win_length is None else args.win_length, args.hop, args.n_fft


def _stft(ops: Any, args: FramesArgs) -> Any:
    limit(dtype_name(args.x) in _COMPLEX_OF, "stft takes a real signal")
    limit(args.pad_mode == "reflect", "a signal is padded by reflection")
    limit(args.window is not None or args.win_length is None, "no window means none of any length")
    parts = ops.stft(args.x, *_framing(args), window=args.window, center=args.center)
    return ops.swapaxes(_joined(ops, parts), -1, -2)


def _istft(ops: Any, args: FramesArgs) -> Any:
    limit(args.window is not None or args.win_length is None, "no window means none of any length")
    parts = _parts(ops, ops.swapaxes(args.x, -1, -2))
    return ops.istft(parts, *_framing(args), args.length, window=args.window, center=args.center)


def _window(
    window: Function, length: int, dtype: str, periodic: bool = True, **shape: float
) -> Any:
    limit(not periodic, "a window is symmetric")
    limit(length >= 0, "a negative length gives an empty window")
    result = window(length, *shape.values())
    limit(dtype_name(result) == dtype, "a window takes no dtype")
    return result


_ONE_SIDED = {"normalized": False, "onesided": None}

SIGNALS = {
    **same("ops", "angle conj imag polar real view_as_complex view_as_real"),
    "fft": TableOp("ops", via=_fft),
    "fft2": TableOp("ops", "ops.fft2", via=_complex_transform),
    "ifft2": TableOp("ops", "ops.ifft2", via=_complex_transform),
    "rfft": TableOp("ops", via=partial(_real_transform, _rfft)),
    "irfft": TableOp("ops", via=partial(_real_transform, _irfft)),
    "stft": TableOp("ops", via=_stft, args=FramesArgs, only={"return_complex": True, **_ONE_SIDED}),
    "istft": TableOp(
        "ops", via=_istft, args=FramesArgs, only={"return_complex": False, **_ONE_SIDED}
    ),
    **same("ops", "blackman_window=blackman hann_window=hanning kaiser_window=kaiser", via=_window),
    "hamming_window": TableOp("ops.hamming", via=_window, only={"alpha": 0.54, "beta": 0.46}),
}

"""The transforms and windows of `tf.signal`, and complex parts, by torch's names.

`fftnd` and its kin have no kernel on a CPU, so the transforms over one, two and three axes serve.
"""

from collections.abc import Sequence
from functools import partial
from typing import Any

from harness.adapters.base import Function
from harness.adapters.tables.table import TableOp, limit, same
from harness.adapters.tables.tensorflow_math import (
    FramesArgs,
    need_own_lengths,
    need_plain_scale,
    on_last_axes,
    transformed_axes,
)

_SUFFIXES = {1: "", 2: "2d", 3: "3d"}


def _transform(
    kind: str, tf: Any, x: Any, s: Sequence[int] | None = None, dim: Any = None, norm: Any = None
) -> Any:
    need_plain_scale(norm)
    limit(x.dtype.is_complex != (kind == "rfft"), f"{kind} does not convert its input")
    axes = transformed_axes(x, s, dim)
    limit(len(axes) in _SUFFIXES, "a transform is over at most three axes")
    function = getattr(tf.signal, kind + _SUFFIXES[len(axes)])
    if kind in ("fft", "ifft"):
        need_own_lengths(x, s, axes)
    elif s is not None:
        limit(-1 not in s, "the lengths in s are all given")
        function = partial(function, fft_length=list(s))
    return on_last_axes(tf, function, x, axes)


def _along_one_axis(
    kind: str, tf: Any, x: Any, n: int | None = None, dim: int = -1, norm: Any = None
) -> Any:
    limit(n != -1, "a length is positive")
    return _transform(kind, tf, x, None if n is None else [n], dim, norm)


def _transforms(kind: str) -> dict[str, TableOp]:
    return {
        kind: TableOp("tf", via=partial(_along_one_axis, kind)),
        f"{kind}2": TableOp("tf", via=partial(_transform, kind, dim=(-2, -1))),
        f"{kind}n": TableOp("tf", via=partial(_transform, kind)),
    }


def _stft(tf: Any, args: FramesArgs) -> Any:
    limit(not args.center, "frames are not centred")
    limit(args.win_length in (None, args.n_fft), "a shorter window starts its frame")
    limit(args.window is None, "the window is a function, and not a tensor")
    limit(not args.x.dtype.is_complex, "stft takes a real signal")
    frames = tf.signal.stft(args.x, args.n_fft, args.hop, args.n_fft, window_fn=None)
    return tf.linalg.matrix_transpose(frames)


def _kaiser(window: Function, length: int, periodic: bool = True, **options: Any) -> Any:
    limit(not periodic, "kaiser_window is symmetric")
    return window(length, **options)


SIGNALS = {
    **same("tf.math", "angle conj imag real"),
    "complex": TableOp("tf.complex"),
    **{
        name: op
        for kind in ("fft", "ifft", "rfft", "irfft")
        for name, op in _transforms(kind).items()
    },
    **same("tf.signal", "fftshift ifftshift", rename={"dim": "axes"}),
    "stft": TableOp(
        "tf",
        via=_stft,
        args=FramesArgs,
        only={"normalized": False, "onesided": None, "return_complex": True},
    ),
    "hann_window": TableOp("tf.signal.hann_window"),
    "hamming_window": TableOp("tf.signal.hamming_window", only={"alpha": 0.54, "beta": 0.46}),
    "kaiser_window": TableOp("tf.signal.kaiser_window", via=_kaiser),
}

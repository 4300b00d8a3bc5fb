"""The short-time Fourier transform and its inverse."""

import numpy as np

from harness.engine import dtypes
from harness.engine.errors import DTypeError, ShapeError
from harness.engine.functions.creation import ones
from harness.engine.functions.fourier import fft, fitted, ifft, irfft, rfft
from harness.engine.functions.indexing import read_table
from harness.engine.functions.padding import pad
from harness.engine.handle import Tensor, constant
from harness.engine.primitives.complex_parts import real
from harness.engine.primitives.movement import cut_axis, expand, reshape, scatter_sum
from harness.engine.promotion import precise
from harness.engine.shapes import require_rank, require_shape

__all__ = ["istft", "stft"]


def _centred_window(window: Tensor | None, win_length: int | None, n_fft: int) -> Tensor:
    """As a column of `n_fft` rows."""
    length = n_fft if win_length is None else win_length
    if not 0 < length <= n_fft:
        raise ShapeError(f"win_length must be from 1 to n_fft = {n_fft}, got {length}")
    window = ones(length, dtype=dtypes.float64) if window is None else window
    require_shape("the window", window.shape, (length,))
    before = (n_fft - length) // 2
    return reshape(pad(window, (before, n_fft - length - before)), (n_fft, 1))


def _hop(hop_length: int | None, n_fft: int) -> int:
    hop = n_fft // 4 if hop_length is None else hop_length
    if hop < 1:
        raise ValueError(f"hop_length must be positive, got {hop}")
    return hop


def _places(n_fft: int, hop: int, frames: int) -> dtypes.Array:
    """[sample of a frame, frame]: where each lies in the signal."""
    return np.add.outer(np.arange(n_fft), hop * np.arange(frames))


@precise
def stft(
    input: Tensor,
    n_fft: int,
    hop_length: int | None = None,
    win_length: int | None = None,
    window: Tensor | None = None,
    center: bool = True,
    pad_mode: str = "reflect",
    normalized: bool = False,
    onesided: bool | None = None,
    return_complex: bool | None = None,
) -> Tensor:
    """[..., frequency, frame]."""
    require_rank("stft", input.shape, 1, 2)
    if not (return_complex or (return_complex is None and input.is_complex())):
        raise ValueError("stft gives only complex results; pass return_complex=True")
    hop, batch = _hop(hop_length, n_fft), input.shape[:-1]
    if center:
        input = pad(input[None], (n_fft // 2,) * 2, pad_mode)[0]
    if input.shape[-1] < n_fft:
        raise ShapeError(f"stft: a signal of {input.shape[-1]} samples holds no frame of {n_fft}")
    places = _places(n_fft, hop, 1 + (input.shape[-1] - n_fft) // hop)
    frames = reshape(read_table(input, len(batch), places.ravel()), (*batch, *places.shape))
    frames = frames * _centred_window(window, win_length, n_fft)
    is_half = not frames.is_complex() if onesided is None else onesided
    return (rfft if is_half else fft)(frames, dim=-2, norm="ortho" if normalized else None)


@precise
def istft(
    input: Tensor,
    n_fft: int,
    hop_length: int | None = None,
    win_length: int | None = None,
    window: Tensor | None = None,
    center: bool = True,
    normalized: bool = False,
    onesided: bool | None = None,
    length: int | None = None,
    return_complex: bool = False,
) -> Tensor:
    """Adds up the windowed frames, and divides by the sum of the squared windows."""
    require_rank("istft", input.shape, 2, 3)
    if not input.is_complex():
        raise DTypeError(f"istft takes a complex tensor, not {input.dtype}")
    *batch, bins, count = input.shape
    is_half = bins != n_fft if onesided is None else onesided
    require_shape("istft: the frequencies", (bins,), (n_fft // 2 + 1 if is_half else n_fft,))
    hop, norm = _hop(hop_length, n_fft), "ortho" if normalized else None
    if hop > (win_length or n_fft) or (is_half and return_complex):
        raise ValueError("istft needs frames without gaps, and both sides for a complex signal")
    frames = (ifft if return_complex else irfft)(input, n_fft, -2, norm)
    window = _centred_window(window, win_length, n_fft)
    window = window if return_complex else real(window)
    places, total = _places(n_fft, hop, count).ravel(), n_fft + hop * (count - 1)
    start = n_fft // 2 * center
    kept = range(start, total - start if length is None else min(start + length, total))

    def overlapped(parts: Tensor) -> Tensor:
        flat = reshape(parts, (*parts.shape[:-2], places.size))
        index = expand(constant(places, dtypes.int64), flat.shape)
        return cut_axis(scatter_sum(flat, index, flat.ndim - 1, total), flat.ndim - 1, kept)

    signal = overlapped(frames * window) / overlapped(expand(window * window, (n_fft, count)))
    return signal if length is None else fitted(signal, len(batch), length)

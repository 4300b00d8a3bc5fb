"""Paddle's special functions, complex parts and Fourier transforms, by torch's names."""

from typing import Any

from harness.adapters.base import Function
from harness.adapters.tables.fourier import complex_table
from harness.adapters.tables.table import TableOp, limit, same


def _float8_round_trip(x: Any, format: str) -> Any:
    limit(format in ("e4m3fn", "e5m2"), f"there is no float8_{format}")
    return x.astype(f"float8_{format}").astype(x.dtype)


def _istft(
    istft: Function, x: Any, n_fft: int, onesided: bool | None = None, **options: Any
) -> Any:
    """Torch infers from the count of bins whether the input is one-sided."""
    is_onesided = x.shape[-2] != n_fft if onesided is None else onesided
    return istft(x, n_fft, onesided=is_onesided, **options)


SPECIAL_OPS = {
    **same("paddle", "digamma frexp gammainc gammaincc gcd i0 i0e i1 i1e lcm ldexp lgamma"),
    **same("paddle", "complex nextafter polar sgn view_as_complex=as_complex view_as_real=as_real"),
    "polygamma": TableOp("paddle.polygamma", via=lambda polygamma, n, x: polygamma(x, n)),
    "float8_round_trip": TableOp(via=_float8_round_trip),
    **complex_table("paddle"),
    **same("paddle.fft", "fftfreq rfftfreq"),  # unlike NumPy's, these take a dtype
    **same("paddle.fft", "fftshift ifftshift", rename={"dim": "axes"}),
    "stft": TableOp("paddle.signal.stft", only={"return_complex": True}),
    "istft": TableOp("paddle.signal.istft", via=_istft),
}

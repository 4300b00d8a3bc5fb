"""ONNX's Fourier transforms, by torch's names.

The runtime has no complex tensors. These operators keep the two parts along a last axis.
"""

from typing import Any

from harness.adapters.onnxruntime.nodes import Graph, is_floating, node
from harness.adapters.tables.table import limit


def real_operands(*args: Any, **kwargs: Any) -> None:
    """The check of every other op."""
    for value in (*args, *kwargs.values()):
        if isinstance(value, tuple | list):
            real_operands(*value)
        kind = getattr(getattr(value, "dtype", value), "kind", None)
        limit(kind != "c" and type(value) is not complex, "the runtime has no complex tensors")


def _parts(graph: Graph, x: Any) -> Any:
    return graph.np.stack([x.real, x.imag], -1) if x.dtype.kind == "c" else x[..., None]


def _joined(parts: Any) -> Any:
    if parts.shape[-1] == 2:
        parts = parts.view(f"complex{16 * parts.dtype.itemsize}")
    return parts[..., 0]


def _dft(
    graph: Graph,
    inverse: int,
    onesided: int,
    x: Any,
    n: int | None = None,
    dim: int = -1,
    norm: str | None = None,
) -> Any:
    limit(norm in (None, "backward"), "DFT scales only the inverse")
    if inverse and onesided:
        limit(not is_floating(x), "the inverse of a one-sided DFT takes only a complex input")
    length = None if n is None else graph.integers(n)
    axis = graph.integers(dim - 1 if dim < 0 else dim)
    form = {"inverse": inverse, "onesided": onesided}
    return _joined(graph.run("DFT", [_parts(graph, x)], [length, axis], **form))


def _stft(
    graph: Graph,
    x: Any,
    n_fft: int,
    hop_length: int | None = None,
    win_length: int | None = None,
    window: Any = None,
    center: bool = True,
    onesided: bool | None = None,
) -> Any:
    limit(not center, "STFT does not pad the signal")
    limit(win_length in (None, n_fft), "the window is as long as a frame")
    signals = _parts(graph, x if x.ndim == 2 else x[None])
    constants = [graph.integers(hop_length or n_fft // 4), window, graph.integers(n_fft)]
    is_onesided = is_floating(x) if onesided is None else onesided
    frames = _joined(graph.run("STFT", [signals], constants, onesided=int(is_onesided)))
    return frames.swapaxes(1, 2) if x.ndim == 2 else frames[0].T


FOURIER_OPS = {
    "fft": node(_dft, 0, 0),
    "ifft": node(_dft, 1, 0),
    "rfft": node(_dft, 0, 1),
    "irfft": node(_dft, 1, 1),
    "stft": node(_stft, only={"pad_mode": "reflect", "normalized": False, "return_complex": True}),
}

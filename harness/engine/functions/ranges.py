"""Evenly spaced values, windows for signals, and the indices of triangles."""

from collections.abc import Callable
from typing import Any

import numpy as np

from harness.engine import dtypes
from harness.engine.dtypes import Array
from harness.engine.functions.creation import leaf, shape_of
from harness.engine.handle import Tensor

__all__ = [
    "blackman_window", "hamming_window", "hann_window", "kaiser_window", "linspace", "logspace",
    "tril_indices", "triu_indices",
]  # fmt: skip


def linspace(
    start: float, end: float, steps: int, *, dtype: Any = None, requires_grad: bool = False
) -> Tensor:
    return leaf(np.linspace(start, end, steps), dtype, dtypes.float32, requires_grad)


def logspace(
    start: float,
    end: float,
    steps: int,
    base: float = 10.0,
    *,
    dtype: Any = None,
    requires_grad: bool = False,
) -> Tensor:
    return leaf(np.logspace(start, end, steps, base=base), dtype, dtypes.float32, requires_grad)


def _window(symmetric: Callable[[int], Array], length: int, periodic: bool, dtype: Any) -> Tensor:
    """A periodic window is the symmetric one that is longer by one, less its last value."""
    shape_of((length,))
    values = symmetric(length + (periodic and length > 1))[:length]
    return leaf(values, dtype, dtypes.float32, False)


def hamming_window(
    window_length: int,
    periodic: bool = True,
    alpha: float = 0.54,
    beta: float = 0.46,
    *,
    dtype: Any = None,
) -> Tensor:
    def symmetric(n: int) -> Array:
        return np.ones(1) if n == 1 else alpha - beta * np.cos(np.linspace(0, 2 * np.pi, n))

    return _window(symmetric, window_length, periodic, dtype)


def hann_window(window_length: int, periodic: bool = True, *, dtype: Any = None) -> Tensor:
    return _window(np.hanning, window_length, periodic, dtype)


def blackman_window(window_length: int, periodic: bool = True, *, dtype: Any = None) -> Tensor:
    return _window(np.blackman, window_length, periodic, dtype)


def kaiser_window(
    window_length: int, periodic: bool = True, beta: float = 12.0, *, dtype: Any = None
) -> Tensor:
    return _window(lambda n: np.kaiser(n, beta), window_length, periodic, dtype)


def tril_indices(row: int, col: int, offset: int = 0, *, dtype: Any = None) -> Tensor:
    rows, columns = shape_of((row, col))
    return leaf(np.stack(np.tril_indices(rows, offset, columns)), dtype, dtypes.int64, False)


def triu_indices(row: int, col: int, offset: int = 0, *, dtype: Any = None) -> Tensor:
    rows, columns = shape_of((row, col))
    return leaf(np.stack(np.triu_indices(rows, offset, columns)), dtype, dtypes.int64, False)

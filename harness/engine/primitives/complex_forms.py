"""Forward rules for complex arrays, where NumPy's own or the real one would lose the result."""

from typing import Any

import numpy as np

from harness.engine.dtypes import Array


def log1p(z: Array) -> Any:
    """NumPy rounds 1 + z first. Near 0, log|1 + z| is log1p(2x + x * x + y * y) / 2 instead."""
    x, y = z.real.astype(np.float64), z.imag.astype(np.float64)
    result = np.empty(z.shape, z.dtype)
    near = np.log1p(x * (2 + x) + y * y) / 2
    result.real = np.where(np.abs(z) < 0.5, near, np.log(np.hypot(1 + x, y)))
    result.imag = np.arctan2(y, 1 + x)
    return result


def logistic(z: Array) -> Any:
    """With the exponential that cannot overflow."""
    is_left = z.real < 0
    decay = np.exp(np.where(is_left, z, -z).astype(np.complex128))
    return np.where(is_left, decay, 1) / (1 + decay)


def sech2(z: Array) -> Any:
    decay = np.exp(np.where(z.real < 0, z, -z).astype(np.complex128))
    return (2 * decay / (1 + decay * decay)) ** 2


def running_logsumexp(z: Array, axis: int) -> Any:
    result = np.moveaxis(z, axis, 0).copy()
    for step in range(1, len(result)):
        a, b = result[step - 1], result[step]
        high, low = np.where(a.real < b.real, b, a), np.where(a.real < b.real, a, b)
        result[step] = high + log1p(np.asarray(np.exp(low - high)))
    return np.moveaxis(result, 0, axis)

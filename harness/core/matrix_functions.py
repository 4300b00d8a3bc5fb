"""The functions that a spec's invariants may call, on numpy arrays of any batch shape.

A repro script holds copies of them, so each reads nothing but `np` and its arguments.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from harness.core.dtypes import Array


def adjoint(x: Array) -> Array:
    return np.asarray(np.conj(np.swapaxes(x, -1, -2)))


def diag_embed(x: Array) -> Array:
    return np.where(np.eye(x.shape[-1], dtype=bool), x[..., None], 0)


def diagonal(x: Array) -> Array:
    return np.diagonal(x, 0, -2, -1)


def hermitian(x: Array, lower: bool) -> Array:
    """The Hermitian matrix that has this triangle of x."""
    x = x if lower else np.conj(np.swapaxes(x, -1, -2))
    below = np.tril(x, -1)
    return np.asarray(below + np.conj(np.swapaxes(below, -1, -2)) + np.eye(x.shape[-1]) * x.real)


def is_real(x: Array) -> bool:
    return not np.iscomplexobj(x)


def least_norm(x: Array) -> Array:
    """The smallest singular value of each matrix, which is its distance from a singular one."""
    if not x.size or not np.isfinite(x).all():
        return np.full(x.shape[:-2], np.nan)
    return np.asarray(np.linalg.svd(x, compute_uv=False)[..., -1])


def norm(x: Array) -> Array:
    """The largest singular value of each matrix, as a 1 x 1 matrix. It is never quite 0."""
    if not x.size or not np.isfinite(x).all():
        return np.ones((*x.shape[:-2], 1, 1))
    largest = np.linalg.svd(x, compute_uv=False)[..., :1]
    return np.asarray(np.maximum(largest, 1e-300)[..., None])


def permutation(pivots: Array, rows: int) -> Array:
    """P in A = P L U, from LAPACK's row swaps, which count from 1. NaN if one is out of range."""
    result = np.zeros((*pivots.shape[:-1], rows, rows))
    if ((pivots < 1) | (pivots > rows)).any():
        return result * np.nan
    for at in np.ndindex(pivots.shape[:-1]):
        order = np.arange(rows)
        for row, other in enumerate(pivots[at].astype(int) - 1):
            order[[row, other]] = order[[other, row]]
        result[at] = np.eye(rows)[:, order]
    return result


OWN_FUNCTIONS: dict[str, Callable[..., Any]] = {
    function.__name__: function
    for function in (
        adjoint,
        diag_embed,
        diagonal,
        hermitian,
        is_real,
        least_norm,
        norm,
        permutation,
    )
}
# These are numpy's, and take numpy's arguments by position. Each has the module that holds it.
NUMPY_FUNCTIONS = {
    **dict.fromkeys(("abs", "conj", "diff", "exp", "eye", "imag", "log", "maximum"), np),
    **dict.fromkeys(("minimum", "real", "sum", "tril", "triu", "where"), np),
    "det": np.linalg,
}
MATRIX_FUNCTIONS = OWN_FUNCTIONS | {
    name: getattr(module, name) for name, module in NUMPY_FUNCTIONS.items()
}

"""The solvers and factorizations of `tf.linalg`, by torch's names."""

import math
from functools import partial
from typing import Any

import numpy as np

from harness.adapters.base import Function
from harness.adapters.tables.linalg import matrix_norm, several
from harness.adapters.tables.table import TableOp, limit, same
from harness.adapters.tables.tensorflow_math import solve_matrices, with_rank


def _cholesky(linalg: Any, a: Any, upper: bool = False) -> Any:
    lower = linalg.cholesky(a)
    return linalg.adjoint(lower) if upper else lower


def _cholesky_solve(linalg: Any, b: Any, factor: Any, upper: bool = False) -> Any:
    return linalg.cholesky_solve(linalg.adjoint(factor) if upper else factor, b)


def _by_one_triangle(adjoint: Function, function: Function, a: Any, UPLO: str = "L") -> Any:
    """TensorFlow reads the lower one."""
    limit(UPLO in ("L", "U"), "there is no UPLO to refuse")
    return function(a if UPLO == "L" else adjoint(a))


def _qr(qr: Function, a: Any, mode: str = "reduced") -> Any:
    limit(mode in ("reduced", "complete"), "qr always returns Q")
    return several(qr, a, mode == "complete")


def _svd(linalg: Any, a: Any, full_matrices: bool = True) -> Any:
    values, left, right = linalg.svd(a, full_matrices)
    return left, values, linalg.adjoint(right)


def _solve(tf: Any, a: Any, b: Any) -> Any:
    return solve_matrices(tf, tf.linalg.solve, a, b)


def _lstsq(tf: Any, tnp: Any, a: Any, b: Any) -> Any:
    solution = solve_matrices(tf, tf.linalg.lstsq, a, b)
    return with_rank(tnp, lambda a: tf.cast(tf.linalg.matrix_rank(a), "int64"), a, solution)


def _matrix_norm(norm: Function, a: Any, ord: Any = "fro", **over: Any) -> Any:
    limit(ord in ("fro", 1, 2, math.inf), "the order of a matrix's norm is fro, 1, 2 or inf")
    return matrix_norm(norm, a, ord, **over)


def _swapped(tf: Any, order: Any, row: int, other: Any) -> Any:
    """`order` with two places exchanged along its last axis. `other` is one for each matrix."""
    places, other = tf.range(order.shape[-1]), other[..., None]
    sources = tf.where(places == row, other, tf.where(places == other, row, places))
    return tf.gather(order, sources, batch_dims=order.ndim - 1)


def _unpermuted(tf: Any, like: Any) -> Any:
    return tf.broadcast_to(tf.range(like.shape[-1]), tuple(like.shape))


def _lu_factor(tf: Any, a: Any) -> Any:
    """TensorFlow lists the rows in their new order. Torch lists the swaps, counted from 1.

    The order [2, 0, 1] is the swaps [3, 3, 3]: each row in turn changes places with the third.
    """
    limit(a.ndim < 2 or a.shape[-1] == a.shape[-2], "lu takes square matrices")
    packed, wanted = tf.linalg.lu(a)
    order, swaps = _unpermuted(tf, wanted), []
    for row in range(wanted.shape[-1]):
        swaps.append(tf.argmax(order == wanted[..., row, None], -1, "int32"))
        order = _swapped(tf, order, row, swaps[-1])
    return packed, tf.stack(swaps, -1) + 1 if swaps else wanted


def _lu_solve(tf: Any, packed: Any, pivots: Any, b: Any) -> Any:
    order, swaps = _unpermuted(tf, pivots), tf.cast(pivots, "int32") - 1
    for row in range(pivots.shape[-1]):
        order = _swapped(tf, order, row, swaps[..., row])
    return tf.linalg.lu_solve(packed, order, b)


def _need_positive_determinant(a: Any) -> None:
    """For other matrices TensorFlow documents log|det|, where torch has NaN or a phase."""
    if a.ndim > 1 and a.shape[-1] == a.shape[-2]:
        limit(np.all(np.linalg.slogdet(a.numpy())[0] == 1), "logdet takes the absolute value")


_ADJOINT, _LEFT = "tf.linalg.adjoint", {"left": True}

LINALG = {
    **same("tf.linalg", "det eigvals inv logdet matrix_exp=expm"),
    **same("tf.linalg", "eig slogdet", via=several),
    "cholesky": TableOp("tf.linalg", via=_cholesky),
    "cholesky_solve": TableOp("tf.linalg", via=_cholesky_solve),
    "eigh": TableOp(_ADJOINT, "tf.linalg.eigh", via=partial(several, _by_one_triangle)),
    "eigvalsh": TableOp(_ADJOINT, "tf.linalg.eigvalsh", via=_by_one_triangle),
    "qr": TableOp("tf.linalg.qr", via=_qr),
    "svd": TableOp("tf.linalg", via=_svd),
    "svdvals": TableOp("tf.linalg.svd", via=lambda svd, a: svd(a, compute_uv=False)),
    "solve": TableOp("tf", via=_solve, only=_LEFT),
    "solve_triangular": TableOp(
        "tf.linalg.triangular_solve",
        only={"unitriangular": False, **_LEFT},
        convert={"upper": lambda upper: not upper},
        rename={"upper": "lower"},
    ),
    "lstsq": TableOp("tf", "tnp", via=_lstsq, only={"rcond": None, "driver": None}),
    "lu_factor": TableOp("tf", via=_lu_factor),
    "lu_solve": TableOp("tf", via=_lu_solve, only={"adjoint": False, **_LEFT}),
    "matrix_norm": TableOp("tf.norm", via=_matrix_norm),
    "matrix_rank": TableOp(
        "tf.linalg.matrix_rank", only={"rtol": None, "hermitian": False}, rename={"atol": "tol"}
    ),
    "pinv": TableOp(
        "tf.linalg.pinv", only={"atol": None, "hermitian": False}, rename={"rtol": "rcond"}
    ),
}
LINALG_PRECHECKS: dict[str, Function] = {"logdet": _need_positive_determinant}

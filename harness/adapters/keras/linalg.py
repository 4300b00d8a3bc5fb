"""The solvers and factorizations of `keras.ops`, by torch's names."""

from typing import Any

from harness.adapters.base import Function
from harness.adapters.tables.linalg import matrix_norm, need_one_matrix, several
from harness.adapters.tables.table import TableOp, limit, same
from harness.adapters.tables.tensorflow_math import with_rank


def _eigh(ops: Any, a: Any, UPLO: str = "L") -> Any:
    """Keras asks for a Hermitian matrix, and does not say which triangle it reads."""
    limit(UPLO in ("L", "U"), "there is no UPLO to refuse")
    if a.ndim > 1 and a.shape[-1] == a.shape[-2]:
        is_hermitian = ops.all(a == ops.conj(ops.swapaxes(a, -1, -2)))
        limit(bool(is_hermitian), "both triangles must hold the matrix")
    return several(ops.eigh, a)


def _qr(qr: Function, a: Any, mode: str = "reduced") -> Any:
    limit(mode != "r", "qr always returns Q")
    return several(qr, a, mode)


def _solve(solve: Function, a: Any, b: Any, **options: Any) -> Any:
    """The documentation gives both operands one batch, and the result the shape of `b`."""
    batch = tuple(a.shape)[:-2]
    is_vectors = tuple(b.shape) == tuple(a.shape)[:-1]
    limit(is_vectors or (b.ndim > 1 and tuple(b.shape)[:-2] == batch), "a batch is not broadcast")
    return solve(a, b, **options)


def _solve_triangular(solve: Function, a: Any, b: Any, upper: bool) -> Any:
    limit(b.ndim == a.ndim, "a batch is not broadcast")
    return _solve(solve, a, b, lower=not upper)


def _lstsq(ops: Any, a: Any, b: Any) -> Any:
    need_one_matrix("lstsq", a, b)
    return with_rank(ops, lambda a: ops.cast(ops.matrix_rank(a), "int64"), a, ops.lstsq(a, b))


def _lu_factor(lu_factor: Function, a: Any) -> Any:
    limit(a.ndim < 2 or a.shape[-1] == a.shape[-2], "lu_factor takes square matrices")
    packed, pivots = lu_factor(a)
    return packed, pivots + 1  # as SciPy's, they count from 0


def _logdet(ops: Any, a: Any) -> Any:
    need_one_matrix("logdet", a)
    if a.ndim == 2 and a.shape[0] == a.shape[1]:
        is_hermitian = bool(ops.all(a == ops.conj(ops.transpose(a))))
        is_definite = is_hermitian and bool(ops.all(ops.real(ops.eigh(a)[0]) > 0))
        limit(is_definite, "logdet takes a positive definite matrix")
    return ops.logdet(a)


def _slogdet(slogdet: Function, a: Any) -> Any:
    need_one_matrix("slogdet", a)
    return several(slogdet, a)


def _cdist(cdist: Function, x1: Any, x2: Any, compute_mode: str | None = None) -> Any:
    return cdist(x1, x2)  # the mode chooses between two formulas for one result


_LEFT = {"left": True}

LINALG = {
    **same("ops", "cholesky cholesky_inverse det inv matrix_power"),
    **same("ops", "eig svd", via=several),
    "eigh": TableOp("ops", via=_eigh),
    "qr": TableOp("ops.qr", via=_qr),
    "svdvals": TableOp("ops.svd", via=lambda svd, a: svd(a, compute_uv=False)),
    "solve": TableOp("ops.solve", via=_solve, only=_LEFT),
    "solve_triangular": TableOp(
        "ops.solve_triangular", via=_solve_triangular, only={"unitriangular": False, **_LEFT}
    ),
    "lstsq": TableOp("ops", via=_lstsq, only={"rcond": None, "driver": None}),
    "lu_factor": TableOp("ops.lu_factor", via=_lu_factor),
    "logdet": TableOp("ops", via=_logdet),
    "slogdet": TableOp("ops.slogdet", via=_slogdet),
    "matrix_norm": TableOp("ops.norm", via=matrix_norm),
    "matrix_rank": TableOp(
        "ops.matrix_rank", only={"rtol": None, "hermitian": False}, rename={"atol": "tol"}
    ),
    "pinv": TableOp("ops.pinv", only={"atol": None, "hermitian": False}, rename={"rtol": "rcond"}),
    "cdist": TableOp("ops.cdist", via=_cdist, only={"p": 2}),
}

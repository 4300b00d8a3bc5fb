"""Paddle's linear algebra, by torch's names."""

from typing import Any

from harness.adapters.base import Function
from harness.adapters.paddle.ops import AXIS
from harness.adapters.tables.linalg import numpy_qr, several
from harness.adapters.tables.table import TableOp, limit, same

_LINALG = "paddle.linalg"
_FROM_THE_LEFT = {"left": True}


def _slogdet(stacked: Function, paired: Function, a: Any) -> Any:
    """The usual function stacks both results, so it has no real logarithm for a complex matrix."""
    return tuple(paired(a)) if a.is_complex() else tuple(stacked(a).unbind())


def _lu_solve(solve: Function, packed: Any, pivots: Any, b: Any, adjoint: bool = False) -> Any:
    return solve(b, packed, pivots.astype("int32"), "C" if adjoint else "N")


def _lstsq(lstsq: Function, a: Any, b: Any, **options: Any) -> Any:
    if b.ndim == a.ndim:
        return tuple(lstsq(a, b, **options))
    x, *rest = lstsq(a, b.unsqueeze(-1), **options)  # it takes a vector only as a column
    return x.squeeze(-1), *rest


def _pinv(pinv: Function, a: Any, rtol: float | None = None, hermitian: bool = False) -> Any:
    limit(hermitian or not a.is_complex(), "a complex matrix must be Hermitian")
    return pinv(a, hermitian=hermitian, **({} if rtol is None else {"rcond": rtol}))


def _vdot(vecdot: Function, x: Any, y: Any) -> Any:
    limit(x.ndim == 1 and x.shape == y.shape, "vecdot takes batches, and broadcasts")
    return vecdot(x, y)


LINALG_OPS = {
    **same(_LINALG, "cholesky cholesky_inverse cholesky_solve cond det eigvals eigvalsh inv"),
    **same(_LINALG, "householder_product matrix_exp matrix_power matrix_rank multi_dot"),
    **same(_LINALG, "corrcoef solve svdvals"),
    **same(_LINALG, "eig eigh lu_factor=lu svd", via=several),
    **same("paddle", "cdist pdist"),
    "qr": numpy_qr(_LINALG),
    "slogdet": TableOp(f"{_LINALG}.slogdet", "paddle.compat.slogdet", via=_slogdet),
    "lu": TableOp(
        f"{_LINALG}.lu", f"{_LINALG}.lu_unpack", via=lambda lu, unpack, a: unpack(*lu(a))
    ),
    "lu_solve": TableOp(f"{_LINALG}.lu_solve", via=_lu_solve, only=_FROM_THE_LEFT),
    "solve_triangular": TableOp(f"{_LINALG}.triangular_solve", only=_FROM_THE_LEFT),
    "lstsq": TableOp(f"{_LINALG}.lstsq", via=_lstsq),
    "pinv": TableOp(f"{_LINALG}.pinv", via=_pinv, only={"atol": None}),
    "matrix_norm": TableOp(
        f"{_LINALG}.matrix_norm", convert={"dim": list}, rename={**AXIS, "ord": "p"}
    ),
    "vecdot": TableOp(f"{_LINALG}.vecdot", rename=AXIS),
    "vdot": TableOp(f"{_LINALG}.vecdot", via=_vdot),
    "cov": TableOp(f"{_LINALG}.cov", convert={"correction": bool}, rename={"correction": "ddof"}),
}

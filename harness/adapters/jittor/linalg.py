"""Jittor's linear algebra, by torch's names. It calls NumPy, with gradient rules of its own."""

from typing import Any

from harness.adapters.base import Function
from harness.adapters.tables.table import TableOp, limit, same


def _qr(qr: Function, a: Any, mode: str = "reduced") -> Any:
    limit(mode != "r", "qr always gives Q")
    limit(a.ndim < 2 or a.shape[-2] == a.shape[-1], "qr takes only square matrices")
    return qr(a)


def _svd(svd: Function, a: Any, full_matrices: bool = True) -> Any:
    limit(not full_matrices or a.ndim < 2 or a.shape[-2] == a.shape[-1], "svd has no full matrices")
    return svd(a)


def _solve(solve: Function, a: Any, b: Any) -> Any:
    batches = tuple(b.shape)[:-1], tuple(b.shape)[:-2]  # of vectors, or of matrices
    limit(tuple(a.shape)[:-2] in batches, "solve does not broadcast")
    return solve(a, b)


LINALG = {
    **same("jt.linalg", "det inv slogdet"),
    "cholesky": TableOp("jt.linalg.cholesky", only={"upper": False}),
    "eigh": TableOp("jt.linalg.eigh", only={"UPLO": "L"}),
    "pinv": TableOp("jt.linalg.pinv", only={"atol": None, "rtol": None, "hermitian": False}),
    "qr": TableOp("jt.linalg.qr", via=_qr),
    "solve": TableOp("jt.linalg.solve", via=_solve, only={"left": True}),
    "svd": TableOp("jt.linalg.svd", via=_svd),
}

"""The ops of `mlx.core.linalg`, by torch's names."""

from typing import Any

from harness.adapters.base import Function
from harness.adapters.tables.linalg import linalg_table, several
from harness.adapters.tables.numpy_like import AXIS
from harness.adapters.tables.table import TableOp, limit


def _svd(svd: Function, a: Any, full_matrices: bool = True) -> Any:
    limit(full_matrices or a.ndim < 2 or a.shape[-1] == a.shape[-2], "svd gives full matrices")
    return tuple(svd(a))


def _lu(lu: Function, eye: Function, constant: Function, a: Any) -> Any:
    """Its first result lists the rows of P, as indices."""
    rows, lower, upper = lu(a)
    return eye(a.shape[-2], dtype=a.dtype)[constant(rows)], lower, upper


def _lu_factor(lu_factor: Function, a: Any) -> Any:
    packed, pivots = lu_factor(a)
    return packed, pivots + 1


LINALG = {
    **linalg_table("mx.linalg"),
    "qr": TableOp("mx.linalg.qr", via=several, only={"mode": "reduced"}),
    "svd": TableOp("mx.linalg.svd", via=_svd),
    "lu": TableOp("mx.linalg.lu", "mx.eye", "mx.stop_gradient", via=_lu),
    "lu_factor": TableOp("mx.linalg.lu_factor", via=_lu_factor),
    "pinv": TableOp("mx.linalg.pinv", only={"atol": None, "rtol": None, "hermitian": False}),
    "cholesky_inverse": TableOp("mx.linalg.cholesky_inv"),
    "solve_triangular": TableOp(
        "mx.linalg.solve_triangular", only={"left": True, "unitriangular": False}
    ),
    "vecdot": TableOp("mx.vecdot", rename=AXIS),
}
LINALG_REFUSALS = (
    r"\[Primitive::[vj]{2}p\] Not implemented for (Cholesky|Eigh?|Inverse|LUF|QRF|SVD)",
    r"\[linalg::\w+\] Input arrays must promote to float32 or float64",
    r"This op is not yet supported on the GPU",
)

"""JAX's linear algebra, by torch's names."""

from typing import Any

from harness.adapters.base import Function
from harness.adapters.tables.linalg import (
    as_matrices,
    linalg_table,
    need_one_matrix,
    numpy_qr,
    scipy_table,
)
from harness.adapters.tables.numpy_like import AXIS
from harness.adapters.tables.table import TableOp, limit, same


def _solve_triangular(
    solve: Function, a: Any, b: Any, upper: bool, unitriangular: bool = False
) -> Any:
    return solve(a, as_matrices(b, a), lower=not upper, unit_diagonal=unitriangular)


def _lstsq(
    lstsq: Function,
    constant: Function,
    a: Any,
    b: Any,
    rcond: Any = None,
    driver: str | None = None,
) -> Any:
    """Its results are those of torch's gelsd. Torch's default leaves two of them empty."""
    limit(driver in (None, "gelsd"), "lstsq has one method, by singular values")
    need_one_matrix("lstsq", a, b)
    x, residuals, rank, values = lstsq(a, b, rcond, numpy_resid=driver is not None)
    if driver:
        return x, residuals, rank, values
    return x, constant(residuals)[:0], rank, constant(values)[:0]


def _by_one_triangle(function: Function, a: Any, UPLO: str = "L") -> Any:
    """By default JAX averages the two triangles, and so ignores UPLO."""
    return function(a, UPLO, symmetrize_input=False)


LINALG = {
    **linalg_table("jnp.linalg"),
    **scipy_table("jax.scipy.linalg"),
    **same("jnp.linalg", "cond matrix_power multi_dot svdvals"),
    **same("jnp.linalg", "eigh eigvalsh", via=_by_one_triangle),
    "qr": numpy_qr("jnp.linalg"),
    "vecdot": TableOp("jnp.linalg.vecdot", rename=AXIS),
    "pinv": TableOp("jnp.linalg.pinv", only={"atol": None}),
    "matrix_rank": TableOp("jnp.linalg.matrix_rank", only={"atol": None}),
    "lstsq": TableOp("jnp.linalg.lstsq", "jax.lax.stop_gradient", via=_lstsq),
    "householder_product": TableOp("jax.lax.linalg.householder_product"),
    "solve_triangular": TableOp(
        "jax.scipy.linalg.solve_triangular", via=_solve_triangular, only={"left": True}
    ),
}
LINALG_REFUSALS = (
    r"Singular value decomposition JVP not implemented for full matrices",
    r"Unimplemented case of QR decomposition derivative",
    r"Derivatives of non-symmetric eigenvectors",
    r"The derivatives of (non-symmetric )?eigenvectors are not (implemented|supported)",
    r"Differentiation rule for 'householder_product' not implemented",
)

"""Autograd's linear algebra, by torch's names."""

from typing import Any

from harness.adapters.base import Function
from harness.adapters.tables.linalg import linalg_table, need_one_matrix, numpy_qr
from harness.adapters.tables.table import TableOp, same


def _solve_triangular(solve: Function, a: Any, b: Any, upper: bool, unitriangular: bool) -> Any:
    need_one_matrix("the gradient of solve_triangular", a, b)
    return solve(a, b, lower=not upper, unit_diagonal=unitriangular)


def _with_changed_options(function: Function, a: Any, **options: Any) -> Any:
    """Its gradient rule takes no keyword, so one that is at its default is not passed."""
    return function(a, **{name: value for name, value in options.items() if value})


LINALG = {
    **linalg_table("anp.linalg"),
    **same("anp.linalg", "cond matrix_power"),
    "cholesky": TableOp("anp.linalg.cholesky", via=_with_changed_options),
    "qr": numpy_qr("anp.linalg"),
    "pinv": TableOp(
        "anp.linalg.pinv", via=_with_changed_options, only={"atol": None}, rename={"rtol": "rcond"}
    ),
    "solve_triangular": TableOp(
        "autograd.scipy.linalg.solve_triangular", via=_solve_triangular, only={"left": True}
    ),
}

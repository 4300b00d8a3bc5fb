"""Autograd's linear algebra, by torch's names."""

from typing import Any

from harness.adapters.base import Function
from harness.adapters.tables.linalg import linalg_table, need_one_matrix, numpy_qr, scipy_table
from harness.adapters.tables.numpy_like import AXIS
from harness.adapters.tables.table import TableOp, limit, same


def _solve_triangular(solve: Function, a: Any, b: Any, upper: bool, unitriangular: bool) -> Any:
    need_one_matrix("the gradient of solve_triangular", a, b)
    return solve(a, b, lower=not upper, unit_diagonal=unitriangular)


def _with_changed_options(function: Function, a: Any, **options: Any) -> Any:
    """Its gradient rule takes no keyword, so one that is at its default is not passed."""
    return function(a, **{name: value for name, value in options.items() if value})


def _lstsq(lstsq: Function, a: Any, b: Any, rcond: Any = None, driver: str | None = None) -> Any:
    limit(driver == "gelsd", "lstsq has one method, by singular values")
    need_one_matrix("lstsq", a, b)
    return lstsq(a, b, rcond)


def _of_constant_factor(entry: TableOp) -> TableOp:
    """For a solver that takes its factor inside a tuple, where autograd does not see a trace."""

    def call(solve: Function, is_traced: Function, *args: Any, **options: Any) -> Any:
        limit(not any(map(is_traced, args)), "scipy's solvers from factors have no derivative")
        assert entry.via
        return entry.via(solve, *args, **options)

    return TableOp(*entry.paths, "autograd.tracer.isbox", via=call, only=entry.only)


_SCIPY = scipy_table("autograd.scipy.linalg")

LINALG = {
    **_SCIPY,
    **{name: _of_constant_factor(_SCIPY[name]) for name in ("cholesky_solve", "lu_solve")},
    **linalg_table("anp.linalg"),
    **same("anp.linalg", "cond matrix_power"),
    "cholesky": TableOp("anp.linalg.cholesky", via=_with_changed_options),
    "lstsq": TableOp("anp.linalg.lstsq", via=_lstsq),
    "matrix_rank": TableOp("anp.linalg.matrix_rank", only={"atol": None}),
    "multi_dot": TableOp(
        "anp.linalg.multi_dot",
        "autograd.builtins.tuple",
        via=lambda dot, pack, parts: dot(pack(parts)),
    ),
    "vecdot": TableOp("anp.linalg.vecdot", rename=AXIS),
    "qr": numpy_qr("anp.linalg"),
    "pinv": TableOp(
        "anp.linalg.pinv", via=_with_changed_options, only={"atol": None}, rename={"rtol": "rcond"}
    ),
    "solve_triangular": TableOp(
        "autograd.scipy.linalg.solve_triangular", via=_solve_triangular, only={"left": True}
    ),
}

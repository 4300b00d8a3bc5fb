"""Linear algebra under torch's names, for frameworks that follow `numpy.linalg` and scipy."""

from typing import Any

from harness.adapters.base import Function
from harness.adapters.tables.table import TableOp, limit, same


def several(function: Function, *args: Any, **options: Any) -> tuple[Any, ...]:
    """A named tuple, or a traced one, as a plain tuple."""
    return tuple(function(*args, **options))


def solve(function: Function, a: Any, b: Any) -> Any:
    """Torch takes a batch of vectors as it is. NumPy 2 takes it as matrices of one column."""
    is_batch_of_vectors = b.ndim > 1 and tuple(b.shape) == tuple(a.shape[:-1])
    return function(a, b[..., None])[..., 0] if is_batch_of_vectors else function(a, b)


def matrix_norm(
    norm: Function, a: Any, ord: Any = "fro", dim: Any = (-2, -1), keepdim: bool = False
) -> Any:
    return norm(a, ord, axis=tuple(dim), keepdims=keepdim)


def need_one_matrix(name: str, *operands: Any) -> None:
    limit(all(operand.ndim <= 2 for operand in operands), f"{name} takes no batch")


def linalg_table(linalg: str) -> dict[str, TableOp]:
    """`linalg` is the path of the module, such as "jnp.linalg"."""
    return {
        **same(linalg, "cholesky det eigvals eigvalsh inv"),
        **same(linalg, "eig eigh qr slogdet svd", via=several),
        "solve": TableOp(f"{linalg}.solve", via=solve, only={"left": True}),
        "svdvals": TableOp(f"{linalg}.svd", via=lambda svd, a: svd(a, compute_uv=False)),
        "matrix_norm": TableOp(f"{linalg}.norm", via=matrix_norm),
    }


def _qr(qr: Function, a: Any, mode: str = "reduced") -> tuple[Any, ...]:
    if mode != "r":
        return tuple(qr(a, mode=mode))
    upper = qr(a, mode="r")
    return upper.reshape(-1)[:0], upper  # torch gives an empty Q


def numpy_qr(linalg: str) -> TableOp:
    return TableOp(f"{linalg}.qr", via=_qr)


def as_matrices(b: Any, a: Any) -> Any:
    """Scipy's solvers may take an operand with one axis fewer than the matrix for vectors."""
    return b[(None,) * (a.ndim - b.ndim)] if b.ndim > 1 else b


def _cholesky_solve(cho_solve: Function, b: Any, factor: Any, upper: bool = False) -> Any:
    return cho_solve((factor, not upper), as_matrices(b, factor))


def _lu_factor(lu_factor: Function, a: Any) -> Any:
    packed, pivots = lu_factor(a)
    return packed, pivots + 1


def _lu_solve(lu_solve: Function, packed: Any, pivots: Any, b: Any, adjoint: bool = False) -> Any:
    return lu_solve((packed, pivots - 1), as_matrices(b, packed), trans=2 * adjoint)


def scipy_table(linalg: str) -> dict[str, TableOp]:
    """`linalg` is the path of a module like `scipy.linalg`."""
    return {
        "matrix_exp": TableOp(f"{linalg}.expm"),
        "lu": TableOp(f"{linalg}.lu", via=several),
        "lu_factor": TableOp(f"{linalg}.lu_factor", via=_lu_factor),
        "lu_solve": TableOp(f"{linalg}.lu_solve", via=_lu_solve, only={"left": True}),
        "cholesky_solve": TableOp(f"{linalg}.cho_solve", via=_cholesky_solve),
    }

"""Factorizations of matrices, and what follows from singular values: norms, rank, least squares."""

import math
from typing import Any

import numpy as np

from harness.engine import dtypes
from harness.engine.errors import ShapeError
from harness.engine.functions.creation import zeros
from harness.engine.functions.reductions import vector_norm
from harness.engine.handle import Tensor, apply
from harness.engine.primitives import factorizations
from harness.engine.primitives.complex_parts import real, squared_modulus
from harness.engine.primitives.elementwise import where
from harness.engine.primitives.movement import expand
from harness.engine.primitives.solving import adjoint, divided, identity_like, sides_of
from harness.engine.promotion import precise, require_inexact, require_one_dtype, with_gradient
from harness.engine.shapes import Ints, axes_of, require_choice

__all__ = [
    "cond", "eig", "eigh", "eigvals", "eigvalsh", "householder_product", "lstsq", "lu", "lu_factor",
    "matrix_norm", "matrix_rank", "pinv", "qr", "svd", "svdvals",
]  # fmt: skip


@precise
def qr(A: Tensor, mode: str = "reduced") -> tuple[Tensor, Tensor]:
    require_choice("qr's mode", mode, "reduced", "complete", "r")
    rows, columns = sides_of("qr", A)
    count, form = (rows, mode) if mode == "complete" else (min(rows, columns), "reduced")
    q, r = factorizations.qr_factors(A, (rows, count), (count, columns), mode=form)
    return zeros(0, dtype=A.dtype) if mode == "r" else q, r


@precise
def householder_product(A: Tensor, tau: Tensor) -> Tensor:
    rows, columns = sides_of("householder_product", A)
    if rows < columns or tau.shape[:-1] != A.shape[:-2] or tau.shape[-1] > columns:
        raise ShapeError(f"householder_product: shapes {A.shape} and {tau.shape} do not fit")
    product = identity_like(A)
    vectors = A.tril(-1) + product
    for at in reversed(range(tau.shape[-1])):
        vector = vectors[..., at : at + 1]
        product = product - tau[..., at, None, None] * vector @ (adjoint(vector) @ product)
    return product


@precise
def lu_factor(A: Tensor, pivot: bool = True) -> tuple[Tensor, Tensor]:
    require_choice("lu's pivot", pivot, True)
    sides_of("lu", A)
    return apply(factorizations.LU, (A,), A.shape, A.dtype), factorizations.lu_pivots(A)


def lu(A: Tensor, pivot: bool = True) -> tuple[Tensor, Tensor, Tensor]:
    packed, pivots = lu_factor(A, pivot)
    order = factorizations.permutation_of(pivots, A.shape[-2], packed.dtype)
    return order, *factorizations.triangles_of(packed)


@precise
def eigh(A: Tensor, UPLO: str = "L") -> tuple[Tensor, Tensor]:
    require_choice("eigh's UPLO", UPLO, "L", "U")
    size, _ = sides_of("eigh", A, square=True)
    values, vectors = factorizations.eigh_factors(A, (size,), (size, size), UPLO=UPLO)
    return real(values), vectors


def eigvalsh(A: Tensor, UPLO: str = "L") -> Tensor:
    return eigh(A, UPLO)[0]


@precise
def eig(A: Tensor) -> tuple[Tensor, Tensor]:
    size, _ = sides_of("eig", A, square=True)
    values, vectors = factorizations.eig_factors(A, (size,), (size, size), dtype=dtypes.complex128)
    return values, vectors


def eigvals(A: Tensor) -> Tensor:
    return eig(A)[0]


@precise
def svd(A: Tensor, full_matrices: bool = True) -> tuple[Tensor, Tensor, Tensor]:
    rows, columns = sides_of("svd", A)
    count = min(rows, columns)
    left, right = (rows, columns) if full_matrices else (count, count)
    shapes = (rows, left), (count,), (right, columns)
    u, values, vh = factorizations.svd_factors(A, *shapes, full_matrices=full_matrices)
    return u, real(values), vh


def svdvals(A: Tensor) -> Tensor:
    return svd(A, full_matrices=False)[1]


def _read(A: Tensor, hermitian: bool) -> Tensor:
    if not hermitian:
        return A
    sides_of("hermitian=True", A, square=True)
    return A.tril(-1) + adjoint(A.tril(-1)) + real(A.tril().triu())


def _counted(A: Tensor, values: Tensor, atol: float | None, rtol: float | None) -> Tensor:
    """Marks the singular values that are not taken for 0."""
    if rtol is None:
        rtol = 0 if atol else float(np.finfo(A.dtype).eps) * max(A.shape[-2:])
    return values > (values[..., :1] * rtol).clamp(min=atol or 0)


def matrix_rank(
    A: Tensor, atol: float | None = None, rtol: float | None = None, hermitian: bool = False
) -> Tensor:
    require_inexact("matrix_rank", A)
    return _counted(A, svdvals(_read(A, hermitian).detach()), atol, rtol).sum(-1)


def _pinv_gradient(g: Tensor, x: Tensor, a: Tensor) -> tuple[Tensor]:
    """Golub and Pereyra's formula, which holds while the rank stays the same."""
    gh, xh = adjoint(g), adjoint(x)
    return (-xh @ g @ xh + (gh - a @ (x @ gh)) @ x @ xh + xh @ x @ (gh - gh @ x @ a),)


@precise
def _pinv(A: Tensor, read: Tensor, kept: Tensor) -> Tensor:
    u, values, vh = svd(read, full_matrices=False)
    value = adjoint(vh) @ (where(kept, 1 / values, 0)[..., None] * adjoint(u))
    return with_gradient(value, (A,), _pinv_gradient)


def pinv(
    A: Tensor, atol: float | None = None, rtol: float | None = None, hermitian: bool = False
) -> Tensor:
    require_inexact("pinv", A)
    read = _read(A, hermitian).detach()
    return _pinv(A, read, _counted(A, svdvals(read), atol, rtol))


def lstsq(
    A: Tensor, B: Tensor, rcond: float | None = None, driver: str | None = None
) -> tuple[Tensor, Tensor, Tensor, Tensor]:
    """Always by singular values. The driver only says which results are left empty."""
    require_choice("lstsq's driver", driver, None, "gels", "gelsy", "gelsd", "gelss")
    require_one_dtype("lstsq", A, B)
    rows, columns = sides_of("lstsq", A)
    is_vector = B.ndim == 1 or B.shape == A.shape[:-1]
    b = B[..., None] if is_vector else B
    if b.ndim != A.ndim:
        raise ShapeError(f"lstsq: shapes {A.shape} and {B.shape} do not fit")
    x = pinv(A, rtol=rcond) @ b
    values = svdvals(expand(A.detach(), (*x.shape[:-2], rows, columns)))
    rank = _counted(A, values, None, rcond).sum(-1)
    empty = zeros(0, dtype=values.dtype)
    has_residuals = driver not in (None, "gelsy") and rows > columns
    has_residuals = has_residuals and (driver == "gels" or bool((rank == columns).all()))
    return (
        x[..., 0] if is_vector else x,
        squared_modulus(A @ x - b).sum(-2) if has_residuals else empty,
        zeros(0, dtype=rank.dtype) if driver == "gels" else rank,
        values if driver in ("gelsd", "gelss") else empty,
    )


@precise
def matrix_norm(A: Tensor, ord: Any = "fro", dim: Ints = (-2, -1), keepdim: bool = False) -> Tensor:
    require_choice("matrix_norm's ord", ord, "fro", "nuc", 1, -1, 2, -2, math.inf, -math.inf)
    sides_of("matrix_norm", A)
    axes = axes_of(dim, A.ndim)
    if len(axes) != 2:
        raise ShapeError(f"matrix_norm takes two dims, got {dim}")
    matrices = A.movedim(axes, (-2, -1))
    if ord == "fro":
        norm = vector_norm(matrices, 2, (-2, -1))
    elif ord == "nuc":
        norm = svdvals(matrices).sum(-1)
    else:
        sizes = svdvals(matrices) if abs(ord) == 2 else matrices.abs().sum(-1 - (abs(ord) == 1))
        largest = sizes.amax if sizes.shape[-1] else sizes.sum  # of no sizes, that is 0
        norm = largest(-1) if ord > 0 else sizes.amin(-1)
    kept = [1 if axis in axes else size for axis, size in enumerate(A.shape)]
    return norm.reshape(kept) if keepdim else norm


@precise
def cond(A: Tensor, p: Any = None) -> Tensor:
    if p in (None, 2, -2):
        values = svdvals(A)
        return values[..., -1] / values[..., 0] if p == -2 else values[..., 0] / values[..., -1]
    sides_of("cond", A, square=True)
    product = matrix_norm(A, p) * matrix_norm(divided(A, identity_like(A)), p)
    return where(product.isnan(), math.inf, product)

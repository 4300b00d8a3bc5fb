"""Linear systems, inverses, determinants and powers of matrices."""

from collections.abc import Sequence
from functools import reduce

from harness.engine import dtypes
from harness.engine.errors import ShapeError
from harness.engine.functions.products import matmul
from harness.engine.handle import Tensor, apply
from harness.engine.primitives import solving
from harness.engine.primitives.elementwise import where
from harness.engine.primitives.factorizations import permutation_of, triangles_of
from harness.engine.primitives.solving import divided, identity_like, sides_of
from harness.engine.promotion import one_dtype, precise, require_inexact, require_one_dtype
from harness.engine.shapes import require_rank, require_shape

__all__ = [
    "cholesky", "cholesky_inverse", "cholesky_solve", "det", "inv", "logdet", "lu_solve",
    "matrix_exp", "matrix_power", "multi_dot", "slogdet", "solve", "solve_triangular",
]  # fmt: skip


def solve(A: Tensor, B: Tensor, left: bool = True) -> Tensor:
    require_one_dtype("solve", A, B)
    if B.ndim == 1 or B.shape == A.shape[:-1]:
        if not left:
            raise ShapeError("solve takes a vector only with left=True")
        return _solved(A, B[..., None], left, True)[..., 0]
    return _solved(A, B, left, True)


_solved = precise(divided)


def solve_triangular(
    A: Tensor, B: Tensor, upper: bool, left: bool = True, unitriangular: bool = False
) -> Tensor:
    require_one_dtype("solve_triangular", A, B)
    read = A.triu(int(unitriangular)) if upper else A.tril(-int(unitriangular))
    return _solved(read + identity_like(A) if unitriangular else read, B, left)


def inv(A: Tensor) -> Tensor:
    require_inexact("inv", A)
    sides_of("inv", A, square=True)
    return _solved(A, identity_like(A), strict=True)


@precise
def lu_solve(
    LU: Tensor, pivots: Tensor, B: Tensor, left: bool = True, adjoint: bool = False
) -> Tensor:
    size, _ = sides_of("lu_solve", LU, square=True)
    require_shape("lu_solve: pivots", pivots.shape, LU.shape[:-1])
    factors = [permutation_of(pivots, size, LU.dtype), *triangles_of(LU)]
    factors = [solving.adjoint(factor) for factor in factors[::-1]] if adjoint else factors
    return reduce(lambda x, a: divided(a, x, left), factors if left else factors[::-1], B)


@precise
def cholesky(A: Tensor, upper: bool = False) -> Tensor:
    sides_of("cholesky", A, square=True)
    lower = apply(solving.CHOLESKY, (solving.adjoint(A) if upper else A,), A.shape, A.dtype)
    return solving.adjoint(lower) if upper else lower


@precise
def cholesky_solve(B: Tensor, L: Tensor, upper: bool = False) -> Tensor:
    lower = (solving.adjoint(L) if upper else L).tril()
    return divided(solving.adjoint(lower), divided(lower, B))


def cholesky_inverse(L: Tensor, upper: bool = False) -> Tensor:
    sides_of("cholesky_inverse", L, square=True)
    return cholesky_solve(identity_like(L), L, upper)


@precise
def det(A: Tensor) -> Tensor:
    sides_of("det", A, square=True)
    return apply(solving.DET, (A,), A.shape[:-2], A.dtype)


@precise
def slogdet(A: Tensor) -> tuple[Tensor, Tensor]:
    sides_of("slogdet", A, square=True)
    sign = apply(solving.DET_SIGN, (A,), A.shape[:-2], A.dtype)
    return sign, apply(solving.LOG_ABS_DET, (A,), A.shape[:-2], dtypes.real_of(A.dtype))


@precise
def logdet(input: Tensor) -> Tensor:
    sign, size = slogdet(input)
    return size + sign.log() if input.is_complex() else where(sign < 0, float("nan"), size)


@precise
def matrix_exp(A: Tensor) -> Tensor:
    sides_of("matrix_exp", A, square=True)
    return apply(solving.EXPM, (A,), A.shape, A.dtype)


@one_dtype
def matrix_power(A: Tensor, n: int) -> Tensor:
    sides_of("matrix_power", A, square=True)
    if n < 0:
        return matrix_power(inv(A), -n)
    if n < 2:
        return A.clone() if n else where(False, A, identity_like(A))
    half = matrix_power(A, n // 2)
    return half @ half @ A if n % 2 else half @ half


def multi_dot(tensors: Sequence[Tensor]) -> Tensor:
    """From left to right."""
    if len(tensors) < 2:
        raise ShapeError(f"multi_dot takes at least 2 tensors, got {len(tensors)}")
    for at, tensor in enumerate(tensors):
        require_rank("multi_dot", tensor.shape, 2, *[1] * (at in (0, len(tensors) - 1)))
    return reduce(matmul, tensors)

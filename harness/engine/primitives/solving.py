"""Primitives on square matrices that have one result: solving, determinants, Cholesky and exp."""

import numpy as np

from harness.engine import dtypes
from harness.engine.dtypes import Array
from harness.engine.errors import ShapeError
from harness.engine.graph import Op
from harness.engine.handle import Tensor, apply, constant
from harness.engine.primitives.complex_parts import conj, real
from harness.engine.primitives.movement import cat, expand, full_like
from harness.engine.shapes import broadcast_shapes


def sides_of(name: str, x: Tensor, square: bool = False) -> tuple[int, int]:
    if x.ndim < 2 or (square and x.shape[-1] != x.shape[-2]):
        raise ShapeError(f"{name} takes {'square ' * square}matrices, got shape {x.shape}")
    return x.shape[-2], x.shape[-1]


def adjoint(x: Tensor) -> Tensor:
    return conj(x.transpose(-1, -2))


def identity_like(x: Tensor) -> Tensor:
    return expand(constant(np.eye(x.shape[-2], x.shape[-1]), x.dtype), x.shape)


def _solve(a: Array, b: Array, strict: bool) -> Array:
    """Unless it is `strict`, a singular matrix gives NaN."""
    # NumPy 1 would take matrices with one axis fewer than `a` for vectors.
    b = b.reshape((1,) * (a.ndim - b.ndim) + b.shape)
    try:
        return np.asarray(np.linalg.solve(a, b))
    except np.linalg.LinAlgError:
        if strict:
            raise
    is_singular = (np.linalg.slogdet(a)[0] == 0)[..., None, None]
    regular = np.where(is_singular, np.eye(a.shape[-1]), a)
    return np.where(is_singular, np.nan, np.linalg.solve(regular, b))


def _solve_gradient(g: Tensor, x: Tensor, a: Tensor, b: Tensor, strict: bool) -> list[Tensor]:
    of_b = divided(adjoint(a), g)
    return [-of_b @ adjoint(x), of_b]


SOLVE = Op("solve", _solve, _solve_gradient)


def divided(a: Tensor, b: Tensor, left: bool = True, strict: bool = False) -> Tensor:
    """X in A X = B, or if not `left` in X A = B."""
    if not left:
        return adjoint(divided(adjoint(a), adjoint(b), strict=strict))
    if sides_of("solve", a, square=True)[0] != sides_of("solve", b)[0]:
        raise ShapeError(f"solve: shapes {a.shape} and {b.shape} do not fit")
    batch = broadcast_shapes("solve's batch axes", a.shape[:-2], b.shape[:-2])
    return apply(SOLVE, (a, b), (*batch, *b.shape[-2:]), a.dtype, strict=strict)


def _inverse_adjoint(a: Tensor) -> Tensor:
    return divided(adjoint(a), identity_like(a))


def _determinant(a: Array) -> Array:
    """NumPy's own goes through a logarithm, which loses digits of a large or a small one."""
    exponents = np.frexp(np.abs(a).max((-1, -2), initial=0))[1]
    scaled = np.linalg.det(a * np.ldexp(1.0, -exponents)[..., None, None])
    # The determinant of a large matrix may be in range only without the scaling.
    is_in_range = np.isfinite(scaled) & (np.abs(scaled) > 1e-290)
    shift = exponents * a.shape[-1]
    result = np.array(np.ldexp(scaled.real, shift), a.dtype)
    if a.dtype in dtypes.COMPLEX:
        result.imag = np.ldexp(scaled.imag, shift)
    return np.where(is_in_range, result, np.linalg.det(a))


def _adjugate(a: Array) -> Array:
    """det(A) inv(A), which a singular matrix has too."""
    u, s, vh = np.linalg.svd(a)
    others = np.where(np.eye(a.shape[-1], dtype=bool), 1, s[..., None, :]).prod(-1)
    phase = np.asarray(np.linalg.det(u @ vh))[..., None, None]
    return np.asarray(phase * np.conj(np.swapaxes((u * others[..., None, :]) @ vh, -1, -2)))


def _adjugate_gradient(g: Tensor, y: Tensor, a: Tensor) -> Tensor:
    inverse = _inverse_adjoint(a)
    return inverse * (g * conj(y)).sum((-1, -2), True) - adjoint(y) @ g @ inverse


ADJUGATE = Op("adjugate", _adjugate, _adjugate_gradient)
DET = Op(
    "det",
    _determinant,
    lambda g, y, a: g[..., None, None] * adjoint(apply(ADJUGATE, (a,), a.shape, a.dtype)),
)
LOG_ABS_DET = Op(
    "log_abs_det",
    lambda a: np.linalg.slogdet(a)[1],
    lambda g, y, a: g[..., None, None] * _inverse_adjoint(a),
)


def _sign_gradient(g: Tensor, sign: Tensor, a: Tensor) -> Tensor | None:
    """Only a complex sign moves, and only along the unit circle."""
    turn = g * conj(sign)
    return (turn - real(turn))[..., None, None] * _inverse_adjoint(a) if a.is_complex() else None


DET_SIGN = Op("det_sign", lambda a: np.linalg.slogdet(a)[0], lambda *args: [_sign_gradient(*args)])


def _cholesky_gradient(g: Tensor, lower: Tensor, a: Tensor) -> Tensor:
    inner = (adjoint(lower) @ g).tril()
    inner = (inner + adjoint(inner.tril(-1))) / 2
    return divided(lower, divided(adjoint(lower), inner), left=False)


CHOLESKY = Op("cholesky", np.linalg.cholesky, _cholesky_gradient)


def _exponential(a: Array) -> Array:
    """Halves each matrix to a norm below 1. Scipy stops at 5.4, where its terms cancel."""
    import scipy.linalg  # it takes a quarter of a second, and most programs never need it

    if not a.size:
        return a
    halvings = np.frexp(np.abs(a).sum(-2, keepdims=True).max(-1, keepdims=True))[1].clip(min=0)
    result = np.asarray(scipy.linalg.expm(a * np.ldexp(1.0, -halvings)))
    for done in range(halvings.max()):
        result = np.where(done < halvings, result @ result, result)
    return result


def _exponential_gradient(g: Tensor, y: Tensor, a: Tensor) -> Tensor:
    """The upper right block of exp([[A', G], [0, A']]), where A' is the adjoint.

    That is linear in G. So G goes in at unit size, or it would decide how often A is squared.
    """
    size = a.shape[-1]
    if not size:
        return g
    unit = g.detach().abs().amax((-1, -2), True)
    unit = unit.masked_fill(unit == 0, 1)
    rows = cat([adjoint(a), g / unit], -1), cat([full_like(a, 0), adjoint(a)], -1)
    blocks = cat(rows, -2)
    return apply(EXPM, (blocks,), blocks.shape, a.dtype)[..., :size, size:] * unit


EXPM = Op("matrix_exp", _exponential, _exponential_gradient)

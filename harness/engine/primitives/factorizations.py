"""Primitives that factor a matrix: QR, LU, and the eigenvalue and singular value decompositions.

A node has one value, so the factors lie end to end in it, and each result is a slice of that.
"""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from harness.engine import dtypes
from harness.engine.dtypes import Array, DType
from harness.engine.errors import GradientError
from harness.engine.graph import Op
from harness.engine.handle import Tensor, apply
from harness.engine.primitives.complex_parts import conj, real
from harness.engine.primitives.elementwise import where
from harness.engine.primitives.movement import cat, cut_axis, reshape
from harness.engine.primitives.solving import adjoint, divided, identity_like
from harness.engine.shapes import Shape


def _unpacked(packed: Tensor, shapes: Sequence[Shape]) -> list[Tensor]:
    parts, start = [], 0
    for shape in shapes:
        kept = range(start, start := start + math.prod(shape))
        parts.append(reshape(cut_axis(packed, packed.ndim - 1, kept), (*packed.shape[:-1], *shape)))
    return parts


def _factorization(
    name: str, forward: Callable[..., Sequence[Array]], rule: Callable[..., Tensor]
) -> Callable[..., list[Tensor]]:
    """`rule` takes the factors and then their cotangents."""

    def packed(a: Array, shapes: Sequence[Shape], **options: Any) -> Array:
        pairs = zip(forward(a, **options), shapes, strict=True)
        return np.concatenate([x.reshape(*a.shape[:-2], math.prod(s)) for x, s in pairs], -1)

    def gradient(g: Tensor, y: Tensor, a: Tensor, shapes: Sequence[Shape], **_: Any) -> Tensor:
        return rule(*_unpacked(y, shapes), *_unpacked(g, shapes))

    op = Op(name, packed, gradient)

    def factors(a: Tensor, *shapes: Shape, dtype: DType | None = None, **options: Any) -> Any:
        shape = (*a.shape[:-2], sum(map(math.prod, shapes)))
        node = apply(op, (a,), shape, dtype or a.dtype, shapes=shapes, **options)
        return _unpacked(node, shapes)

    return factors


def _over_gaps(x: Tensor, values: Tensor) -> Tensor:
    """x[i, j] / (values[j] - values[i]), and 0 on the diagonal.

    Where two values are equal, 0 stays 0. So a loss that reads no vectors has a gradient there.
    """
    x = x.triu(1) + x.tril(-1)
    gaps = values[..., None, :] - values[..., None]
    return x / where((gaps == 0) & (x == 0), 1, gaps)


def _diagonal(x: Tensor) -> Tensor:
    return x.diagonal(0, -2, -1)


def _qr_gradient(q: Tensor, r: Tensor, gq: Tensor, gr: Tensor) -> Tensor:
    """A wide matrix is a square one [X, Y] beside more columns, with R = [R(X), Q' Y]."""
    count = q.shape[-1]
    if count > r.shape[-1]:
        raise GradientError("the complete QR of a tall matrix has no gradient; use mode='reduced'")
    square, of_rest = r[..., :count], q @ gr[..., count:]
    gq = gq + q @ r[..., count:] @ adjoint(gr[..., count:])
    inner = (square @ adjoint(gr[..., :count]) - adjoint(gq) @ q).tril()
    inner = inner.tril(-1) + adjoint(inner.tril(-1)) + real(_diagonal(inner)).diag_embed()
    return cat([divided(adjoint(square), gq + q @ inner, left=False), of_rest], -1)


def _eigh_gradient(w: Tensor, v: Tensor, gw: Tensor, gv: Tensor) -> Tensor:
    turn = adjoint(v) @ gv
    inner = _over_gaps((turn - adjoint(turn)) / 2, real(w)) + gw.diag_embed()
    return v @ inner @ adjoint(v)


def _eig_gradient(w: Tensor, v: Tensor, gw: Tensor, gv: Tensor) -> Tensor:
    turn = adjoint(v) @ gv
    turn = turn - adjoint(v) @ (v * real(_diagonal(turn))[..., None, :])  # vectors keep length 1
    return divided(adjoint(v), (_over_gaps(turn, conj(w)) + gw.diag_embed()) @ adjoint(v))


def _svd_gradient(u: Tensor, s: Tensor, vh: Tensor, gu: Tensor, gs: Tensor, gvh: Tensor) -> Tensor:
    """The further columns of a full U or V are arbitrary, and pass no gradient."""
    count, s = s.shape[-1], real(s)
    u, gu, vh, gvh = u[..., :count], gu[..., :count], vh[..., :count, :], gvh[..., :count, :]
    row, column = s[..., None, :], s[..., None]

    def over(x: Tensor, sizes: Tensor) -> Tensor:
        return x / where((sizes == 0) & (x == 0), 1, sizes)

    left, right = adjoint(u) @ gu, vh @ adjoint(gvh)
    left_turn, right_turn = left - adjoint(left), right - adjoint(right)
    inner = over(_over_gaps(left_turn * row + column * right_turn, s), row + column)
    inner = inner + (gs + over(_diagonal(left_turn), 2 * s)).diag_embed()
    gradient = u @ inner @ vh
    if u.shape[-2] > count:
        return gradient + over(gu - u @ left, row) @ vh
    if vh.shape[-1] > count:
        return gradient + u @ over(gvh - adjoint(right) @ vh, column)
    return gradient


qr_factors = _factorization("qr", np.linalg.qr, _qr_gradient)
eigh_factors = _factorization("eigh", np.linalg.eigh, _eigh_gradient)
eig_factors = _factorization("eig", np.linalg.eig, _eig_gradient)
svd_factors = _factorization("svd", np.linalg.svd, _svd_gradient)


def _each_lu(a: Array, part: int) -> Array:
    import scipy.linalg

    shape = a.shape if part == 0 else (*a.shape[:-2], min(a.shape[-2:]))
    result = np.zeros(shape, a.dtype if part == 0 else np.int32)
    factor = scipy.linalg.get_lapack_funcs("getrf", (a,))
    for at in np.ndindex(a.shape[:-2]) if a.size else ():
        result[at] = factor(a[at])[part]
    return result


def _permutation(pivots: Array, rows: int, dtype: DType) -> Array:
    if ((pivots < 1) | (pivots > rows)).any():
        raise IndexError(f"pivots count from 1 to {rows}")
    result = np.zeros((*pivots.shape[:-1], rows, rows), dtype)
    for at in np.ndindex(pivots.shape[:-1]):
        order = list(range(rows))
        for row, other in enumerate(pivots[at] - 1):
            order[row], order[other] = order[other], order[row]
        result[at][order, range(rows)] = 1
    return result


PIVOTS = Op("lu_pivots", lambda a: _each_lu(a, 1) + 1)
PERMUTATION = Op("lu_permutation", _permutation)


def lu_pivots(a: Tensor) -> Tensor:
    return apply(PIVOTS, (a,), (*a.shape[:-2], min(a.shape[-2:])), dtypes.int32)


def permutation_of(pivots: Tensor, rows: int, dtype: DType) -> Tensor:
    """P in A = P L U."""
    shape = (*pivots.shape[:-1], rows, rows)
    return apply(PERMUTATION, (pivots,), shape, dtype, rows=rows, dtype=dtype)


def triangles_of(packed: Tensor) -> tuple[Tensor, Tensor]:
    count = min(packed.shape[-2:])
    lower = packed[..., :count].tril(-1)
    return lower + identity_like(lower), packed[..., :count, :].triu()


def _lu_gradient(g: Tensor, packed: Tensor, a: Tensor) -> Tensor:
    """The leading square is L U. Rows below it are A inv(U), and columns beside it inv(L) A."""
    count, (lower, upper) = min(a.shape[-2:]), triangles_of(packed)
    left, right = adjoint(lower[..., :count, :]), adjoint(upper[..., :count])
    below = divided(right, g[..., count:, :count], left=False)
    beside = divided(left, g[..., :count, count:])
    of_lower = g[..., :count, :count] - beside @ adjoint(upper[..., count:])
    of_upper = g[..., :count, :count] - adjoint(lower[..., count:, :]) @ below
    inner = (left @ of_lower.tril(-1)).tril(-1) + (of_upper.triu() @ right).triu()
    square = divided(left, divided(right, inner, left=False))
    whole = cat([square, below], -2) if a.shape[-2] > count else cat([square, beside], -1)
    return permutation_of(lu_pivots(a), a.shape[-2], a.dtype) @ whole


LU = Op("lu", lambda a: _each_lu(a, 0), _lu_gradient)

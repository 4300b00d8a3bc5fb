"""Matrices with a given structure and spectrum. Needs only numpy.

An operand's `domain.matrix` lists its properties. Every matrix is built as `U diag(s) Vh` from
random unitary factors, so its condition number is chosen, and not left to chance.
"""

from collections.abc import Callable, Collection
from typing import TypeAlias

import numpy as np
from numpy.random import Generator

from harness.core.dtypes import COMPLEX, INFO, Array
from harness.core.matrix_functions import adjoint, hermitian
from harness.core.sample import Shape

SYMMETRIC = frozenset({"symmetric", "positive_definite"})
TRIANGULAR = frozenset({"lower_triangular", "upper_triangular"})
SQUARE = SYMMETRIC | TRIANGULAR | {"packed_factors"}
FULL_RANK = frozenset(
    {"full_rank", "positive_definite", "positive_diagonal", "unit_diagonal", "packed_factors"}
)
READS_ONE_TRIANGLE = frozenset({"reads_lower", "reads_upper"})
# Triggers that an input may also have in every case.
STANDING = ("ill_conditioned", "rank_deficient", "repeated_values", "zero_pivot", "tiny_pivot")
PROPERTIES = (
    *("general", "symmetric", "positive_definite", "lower_triangular", "upper_triangular"),
    *("full_rank", "well_conditioned", "positive_diagonal", "unit_diagonal", "packed_factors"),
    *("reads_lower", "reads_upper", *STANDING),
)
# Each trigger with its kind. Triggers of one kind stand for each other when pairs are covered.
MATRIX_TRIGGERS = {
    "ill_conditioned": "conditioning",
    "nearly_rank_one": "cancellation",  # of the products in a closed form for small matrices
    **dict.fromkeys(("rank_deficient", "low_rank"), "rank"),
    **dict.fromkeys(("repeated_values", "diagonal", "defective"), "spectrum"),
    **dict.fromkeys(("zero_pivot", "tiny_pivot"), "pivot"),
    **dict.fromkeys(("small_norm", "large_norm", "tiny_norm", "huge_norm"), "norm"),
    "unread_triangle": "unread",
}

_Normal: TypeAlias = Callable[[Shape], Array]


def ill_condition(dtype: str) -> float:
    """A stable method keeps over half its digits here, and one that squares this number few.

    It is 1,300 in float32, and 1.1e7 in float64.
    """
    return float(INFO[dtype].eps ** -0.45)


def fits_shape(properties: Collection[str], shape: Shape) -> bool:
    """A call that must raise may give an operand any shape."""
    return len(shape) > 1 and (shape[-1] == shape[-2] or SQUARE.isdisjoint(properties))


def takes_trigger(properties: Collection[str], shape: Shape, trigger: str) -> bool:
    """Whether the trigger changes a matrix of this shape, and leaves it its properties."""
    has = set(properties)
    if not has or not fits_shape(has, shape):
        return trigger not in MATRIX_TRIGGERS
    kind, least = MATRIX_TRIGGERS.get(trigger), min(shape[-2:])
    if kind == "norm":
        return not has & {"unit_diagonal", "packed_factors"}
    if kind == "unread":
        return least > 1 and bool(has & READS_ONE_TRIANGLE)
    if trigger == "ordinary":
        return True
    if has.intersection(STANDING):
        return False
    if kind is None:  # values that are drawn one by one may have any rank
        return not has & {*FULL_RANK, "well_conditioned"}
    if kind == "rank":
        return not has & FULL_RANK
    if kind in ("conditioning", "cancellation"):
        return least > 1 and "well_conditioned" not in has
    if trigger == "defective":
        return shape[-1] == shape[-2] > 1 and not has & SQUARE
    return shape[-2] > 1 and not has & SQUARE if kind == "pivot" else least > 1


def draw_matrices(
    rng: Generator, shape: Shape, dtype: str, properties: Collection[str], trigger: str
) -> Array:
    """With no trigger, the singular values are distinct and lie between 0.5 and 2."""

    def normal(size: Shape) -> Array:
        real = rng.standard_normal(size)
        return real + 1j * rng.standard_normal(size) if dtype in COMPLEX else real

    if 0 in shape:
        return np.zeros(shape)
    has = {*properties, trigger}
    if has & {"rank_deficient", "low_rank"}:
        values = _of_lower_rank(rng, normal, shape, dtype, has)
    else:
        values = _with_spectrum(rng, normal, shape, dtype, has)
    if has & {"zero_pivot", "tiny_pivot"} and shape[-2] > 1:
        values = _with_first_element(values, INFO[dtype].eps * ("tiny_pivot" in has))
    if trigger == "unread_triangle":
        unread = ~np.tri(shape[-1], dtype=bool)
        return np.where(unread if "reads_lower" in has else unread.T, normal(shape), values)
    return np.asarray(values * _scale(rng, (*shape[:-2], 1, 1), dtype, trigger))


def structured(values: Array, properties: Collection[str]) -> Array:
    """The matrices, made exactly symmetric or triangular. Rounding to a dtype keeps them so."""
    if "lower_triangular" in properties:
        return np.tril(values)
    if "upper_triangular" in properties:
        return np.triu(values)
    if SYMMETRIC.isdisjoint(properties):
        return values
    return hermitian(values, lower="reads_upper" not in properties).astype(values.dtype)


def _spectrum(rng: Generator, shape: Shape, dtype: str, has: set[str]) -> Array:
    count = shape[-1]
    places = np.arange(count)
    if "ill_conditioned" in has:
        falling = ill_condition(dtype) ** -(places / max(count - 1, 1))
        return np.asarray(rng.uniform(1, 2, (*shape[:-1], 1)) * falling)
    values = 2 * 4 ** -((places + rng.uniform(0.2, 0.8, shape)) / count)
    if "nearly_rank_one" in has:
        values[..., 1:] *= 2 / ill_condition(dtype)
    return np.asarray(values)


def _with_spectrum(
    rng: Generator, normal: _Normal, shape: Shape, dtype: str, has: set[str]
) -> Array:
    *batch, rows, columns = shape
    count = min(rows, columns)
    spectrum = _spectrum(rng, (*batch, 1, count), dtype, has)
    if "positive_definite" not in has:
        spectrum = spectrum * rng.choice((-1, 1), spectrum.shape)
    if has & {"repeated_values", "diagonal"}:
        spectrum = spectrum[..., np.arange(count) // 2 * 2]
    if "diagonal" in has:
        left, right = np.eye(rows, count), np.eye(columns, count)
    else:
        left = np.linalg.qr(normal((*batch, rows, count)))[0]
        is_similar = has & {*SYMMETRIC, "defective"}
        right = left if is_similar else np.linalg.qr(normal((*batch, columns, count)))[0]
    if "defective" in has:  # one Jordan block, which has a single eigenvector
        jordan = spectrum[..., :1] * (np.eye(count) + np.eye(count, k=1) / 2)
        return np.asarray(left @ jordan @ adjoint(right))
    values = (left * spectrum) @ adjoint(right)
    if "packed_factors" in has:  # U, and below its diagonal the multipliers of L
        multipliers = normal(shape) / max(count, 3)
        return np.asarray(_triangular(values, {"upper_triangular"}) + np.tril(multipliers, -1))
    return _triangular(values, has) if has & TRIANGULAR else structured(values, has)


def _triangular(values: Array, has: set[str]) -> Array:
    """With the same singular values. A triangle of random numbers would be nearly singular."""
    upper = np.linalg.qr(values)[1]
    diagonal = np.diagonal(upper, 0, -2, -1)[..., None]
    if "positive_diagonal" in has:
        upper = upper * (np.abs(diagonal) / diagonal)
    if "unit_diagonal" in has:  # the op takes the diagonal for ones, so it keeps other values
        upper = np.where(np.eye(upper.shape[-1], dtype=bool), upper, upper / diagonal)
    return np.asarray(upper if "upper_triangular" in has else adjoint(upper))


def _of_lower_rank(
    rng: Generator, normal: _Normal, shape: Shape, dtype: str, has: set[str]
) -> Array:
    """Rows and columns repeat, so the rank is exact in every dtype."""
    *batch, rows, columns = shape
    count = min(rows, columns)
    rank = count // 2 if "low_rank" in has else count - 1
    if not rank:
        return np.zeros(shape)
    if has & TRIANGULAR:
        return np.asarray(
            _with_spectrum(rng, normal, shape, dtype, has) * (rng.permutation(count) < rank)
        )
    core = _with_spectrum(rng, normal, (*batch, rank, rank), dtype, has)
    down = rng.permutation(rows) % rank
    across = down if has & SYMMETRIC else rng.permutation(columns) % rank
    return np.asarray(core[..., down, :][..., across])


def _with_first_element(values: Array, first: float) -> Array:
    """Rotates the first two rows, which leaves the singular values as they are."""
    top, second = values[..., :1, :], values[..., 1:2, :]
    a, b = top[..., :1], second[..., :1]
    length = np.hypot(np.abs(a), np.abs(b))
    rotated = (b * top - a * second) / length, (np.conj(a) * top + np.conj(b) * second) / length
    values = np.concatenate([*rotated, values[..., 2:, :]], -2)
    values[..., 0, 0] = first
    return values


def _scale(rng: Generator, shape: Shape, dtype: str, trigger: str) -> Array | float:
    if trigger in ("tiny_norm", "huge_norm"):
        # The fourth power of an element stays in range, and a determinant of order 5 does not.
        bits = {"float16": 3, "float64": 220, "complex128": 220}.get(dtype, 28)
        return 2.0 ** (bits if trigger == "huge_norm" else -bits)
    if trigger in ("small_norm", "large_norm"):
        # Each matrix of a batch has its own, since routines choose their method by the norm.
        low, high = (1e-3, 0.5) if trigger == "small_norm" else (2, 12)
        return np.asarray(np.exp(rng.uniform(np.log(low), np.log(high), shape)))
    return 1.0

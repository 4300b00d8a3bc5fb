"""What the operands of a case hold, in the words of a condition."""

from collections.abc import Callable

import numpy as np

from harness.core.dtypes import Array
from harness.findings.complex_contents import COMPLEX_TRIGGER_WORDS, PARTS

# "x holds ...": each marks the elements that are so.
ELEMENTS: dict[str, Callable[[Array], Array]] = {
    "NaN": np.isnan,
    "inf": np.isposinf,
    "-inf": np.isneginf,
    "an infinity": np.isinf,
    "NaN or inf": lambda x: ~np.isfinite(x),
    "NaN or +inf": lambda x: np.isnan(x) | np.isposinf(x),
    "NaN or -inf": lambda x: np.isnan(x) | np.isneginf(x),
    "a zero": lambda x: x == 0,
    "-0.0": lambda x: (x == 0) & np.signbit(x),
    "+0.0": lambda x: (x == 0) & ~np.signbit(x),
    "a whole number": lambda x: x % 1 == 0,
    "a half, such as 2.5": lambda x: x % 1 == 0.5,
    **PARTS,
}


def rows_of(array: Array) -> Array:
    return array.reshape(-1, array.shape[-1] if array.ndim else 1)


def has_ties(array: Array) -> bool:
    return len(np.unique(finite := array[np.isfinite(array)])) < finite.size


def _has_constant_row(array: Array) -> bool:
    rows = rows_of(array)
    return rows.shape[1] > 1 and bool((rows == rows[:, :1]).all(1).any())


# "x ...": of an operand as a whole, by the trigger that makes it so. The most general come first.
WHOLES: dict[str, tuple[str, Callable[[Array], object]]] = {
    "ties": ("holds ties", has_ties),
    "zeros": ("holds several zeros", lambda x: (x == 0).sum() > 1),
    "constant": ("has a constant row", _has_constant_row),
    "negative": ("is negative throughout", lambda x: (x < 0).all()),
    "same_sign": ("is positive throughout", lambda x: (x > 0).all()),
    "all_zero": ("is all zeros", lambda x: not x.any()),
    "masked": ("holds -inf several times", lambda x: np.isneginf(x).sum() > 1),
    "masked_row": ("has a row of only -inf", lambda x: np.isneginf(rows_of(x)).all(1).any()),
}
REPEATS_ALONG = "repeats an index along dim"
REPEATS, EMPTY_ROW = "repeats an index", "has a row of only False"

# The last resort, where no experiment finds what it is about a trigger's values that matters.
TRIGGER_WORDS = {
    "singular": "holds values such as 0, 1 and -1",
    "beside_points": "holds values a few roundings away from 1, -1 or 0.5",
    "one_zero": "holds one zero",
    "zeros": "holds many zeros",
    "all_zero": "holds only zeros",
    "constant": "has only constant rows",
    "ties": "holds only -1, 1 or 2",
    "equal": "has equal rows",
    "halves": "holds only halves",
    "negative": "holds only negative values",
    "opposite": "has one sign throughout",
    "both_signs": "has both signs, away from 0",
    "small": "holds only small values",
    "tiny": "holds only tiny values",
    "minute": "holds only values whose square underflows",
    "barely_normal": "holds only values just above the denormals",
    "denormal": "holds only denormals",
    "wide": "ranges from -24 to 24",
    "overflow": "holds only values near the overflow of exp",
    "large": "holds only large values",
    "huge": "holds only huge values",
    "extreme": "holds only values whose square overflows",
    "offset": "has a mean far above its spread",
    "close": "has rows that are nearly equal",
    "levels": "has rows far above or far below zero",
    "specials": "holds NaN, infinities, zeros or ordinary values",
    "nan_first": "starts with NaN",
    "nan_last": "ends with NaN",
    "inf_first": "starts with inf",
    "inf_last": "ends with inf",
    "minus_inf_first": "starts with -inf",
    "minus_inf_last": "ends with -inf",
    "minus_zero": "has -0.0 at both ends",
    "masked": "is masked with -inf",
    "masked_row": "has a fully masked row",
    "masked_start": "has rows that start with a run of -inf",
    "integer_limits": "holds the limits of its dtype",
    "wide_integers": "holds integers that a float cannot tell apart",
    "one_wide_integer": "holds one integer that a float cannot hold",
    "wide_products": "holds integers whose products a float cannot hold",
    "absorbing": "has one large value before many small ones",
    "ill_conditioned": "is ill-conditioned",
    "nearly_rank_one": "has one singular value far above the others",
    "rank_deficient": "lacks full rank",
    "low_rank": "has half of full rank",
    "repeated_values": "has repeated eigenvalues or singular values",
    "diagonal": "is diagonal, with repeated values",
    "defective": "has a single eigenvector",
    "zero_pivot": "has a zero where the first pivot would be",
    "tiny_pivot": "has a tiny value where the first pivot would be",
    "small_norm": "has a norm below 1",
    "large_norm": "has a norm from 4 to 24",
    "tiny_norm": "has a tiny norm",
    "huge_norm": "has a huge norm",
    "unread_triangle": "holds other values in the triangle that is not to be read",
    **COMPLEX_TRIGGER_WORDS,
    "large_total": "holds only values from 70 to 90",
}

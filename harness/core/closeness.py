"""The one meaning of "close enough", for every kind of dtype. Needs only numpy."""

import numpy as np

from harness.core.dtypes import INFO, Array, as_parts, is_complex

_LEAST_DISTANCE = INFO["float64"].smallest_subnormal


def every(marks: Array) -> bool:
    """`marks.all()`, which takes five times as long on a small array."""
    return bool(np.count_nonzero(marks) == marks.size)


def finite_size(values: Array) -> Array:
    """|values|, with 0 for NaN and infinity, so that a bound made from it is a number."""
    return np.where(np.isfinite(values), np.abs(values), 0.0)


def is_comparable(dtype: str) -> bool:
    return dtype in INFO or dtype.startswith(("int", "uint", "bool"))


def distance(got: Array, expected: Array, dtype: str) -> Array:
    """|got - expected| for a result of `dtype`. Floating arrays come widened to 64-bit parts.

    Integers are either equal or infinitely far apart, and NaN is near only NaN. An infinity is as
    far from a number as that number is from overflowing: float16 overflows at 65520, so there
    inf is 20 away from 65500.
    """
    if dtype not in INFO:
        if not is_comparable(dtype):
            raise TypeError(f"results of the dtype {dtype} cannot be compared")
        return np.where(got == expected, 0.0, np.inf)
    error = np.asarray(np.abs(got - expected))
    if every(np.isfinite(error)):
        return error
    info = INFO[dtype]
    if is_complex(np.asarray(got)) or is_complex(np.asarray(expected)):
        return _complex_distance(np.asarray(got), np.asarray(expected), error, info.largest)
    same = (got == expected) | (np.isnan(got) & np.isnan(expected))
    overflowed = np.isinf(got) & (np.sign(got) == np.sign(expected))
    half_a_step = info.largest * info.eps / 4
    short_of_overflow = np.maximum(info.largest - np.abs(expected) + half_a_step, 0)
    error = np.where(overflowed, short_of_overflow, error)
    return np.where(same, 0.0, np.where(np.isnan(error), np.inf, error))


def _complex_distance(got: Array, expected: Array, error: Array, largest: float) -> Array:
    """The complex plane has one infinity, and libraries spell it in many ways.

    1 / 0 may be inf + NaN i or inf + inf i, and a product that overflows inf - inf = NaN. So two
    numbers that are not finite are within any bound, but only those with equal parts are at 0.
    """
    own, true = as_parts(got), as_parts(expected)
    same = ((own == true) | (np.isnan(own) & np.isnan(true))).all(-1)
    size = np.where(np.isfinite(expected), np.abs(expected), np.inf)
    short_of_overflow = np.maximum(largest - size, _LEAST_DISTANCE)
    error = np.where(np.isfinite(got), np.where(np.isnan(error), np.inf, error), short_of_overflow)
    return np.where(same, 0.0, error)


def is_close(got: Array, expected: Array, bound: Array | float, dtype: str = "float64") -> Array:
    return np.asarray(distance(got, expected, dtype) <= bound)

"""The one meaning of "close enough", for every kind of dtype. Needs only numpy."""

import numpy as np

from harness.core.dtypes import INFO, Array


def every(marks: Array) -> bool:
    """`marks.all()`, which takes five times as long on a small array."""
    return bool(np.count_nonzero(marks) == marks.size)


def finite_size(values: Array) -> Array:
    """|values|, with 0 for NaN and infinity, so that a bound made from it is a number."""
    return np.where(np.isfinite(values), np.abs(values), 0.0)


def is_comparable(dtype: str) -> bool:
    return dtype in INFO or dtype.startswith(("int", "uint", "bool"))


def distance(got: Array, expected: Array, dtype: str) -> Array:
    """|got - expected| for a result of `dtype`. Floating arrays come widened to float64.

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
    same = (got == expected) | (np.isnan(got) & np.isnan(expected))
    overflowed = np.isinf(got) & (np.sign(got) == np.sign(expected))
    half_a_step = info.largest * info.eps / 4
    short_of_overflow = np.maximum(info.largest - np.abs(expected) + half_a_step, 0)
    error = np.where(overflowed, short_of_overflow, error)
    return np.where(same, 0.0, np.where(np.isnan(error), np.inf, error))


def is_close(got: Array, expected: Array, bound: Array | float, dtype: str = "float64") -> Array:
    return np.asarray(distance(got, expected, dtype) <= bound)

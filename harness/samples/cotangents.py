"""The values of cotangents. Mixed-precision training scales its loss, and looks for overflow."""

import math
from collections.abc import Callable

import numpy as np

from harness.core.dtypes import Array
from harness.core.sample import Shape
from harness.samples.values import absorbing


def ordinary_cotangent(rng: np.random.Generator, shape: Shape) -> Array:
    """Kept away from zero, where a cotangent would hide its element's gradient."""
    values = np.asarray(rng.standard_normal(shape))
    values += np.copysign(0.25, values)
    return values


def _with_last(value: float) -> Callable[[Array, str], Array]:
    def change(values: Array, dtype: str) -> Array:
        values.reshape(-1)[-1:] = value
        return values

    return change


def _scaled(factor: float, in_float16: float) -> Callable[[Array, str], Array]:
    return lambda values, dtype: values * (in_float16 if dtype == "float16" else factor)


# Each makes its values from ordinary ones, for a dtype.
COTANGENT_KINDS: dict[str, Callable[[Array, str], Array]] = {
    "ones": lambda values, dtype: np.ones(values.shape),
    "large": _scaled(2.0**40, 32),
    "tiny": _scaled(2.0**-60, 2.0**-6),
    "inf": _with_last(math.inf),
    "nan": _with_last(math.nan),
    "zeros": lambda values, dtype: np.where(np.abs(values) < 1, 0.0, values),
    "absorbing": lambda values, dtype: absorbing(np.abs(values), dtype),
}

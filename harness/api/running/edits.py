"""Ordinary values, changed so that they hold a chosen number. Experiments bisect that number."""

import math
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from harness.core.dtypes import Array

# far:     a few elements are the number, and none lies further out on its side of zero
# near:    a few elements have the number's size, and none is nearer to zero
# exact:   a few elements are the number
# scaled:  every element has about the number's size, with either sign
# shifted: every row is moved, so that its element nearest to zero is the number
# repeated: all elements along the axis of that number are equal
Form: TypeAlias = Literal["far", "near", "exact", "scaled", "shifted", "repeated"]


class Edit(NamedTuple):
    form: Form
    number: str  # as text, by which 0.0 and -0.0 are two keys and NaN equals itself

    def __str__(self) -> str:
        return f"{self.form}({self.number})"

    def applied(self, ordinary: Array, rng: np.random.Generator) -> Array:
        number, shape = float(self.number), np.shape(ordinary)
        if self.form == "repeated":
            axis = int(number)
            return np.take(ordinary, [0], axis).repeat(shape[axis], axis)
        rows = np.array(ordinary, np.float64).reshape(-1, shape[-1] if shape else 1)
        # One element in every second row, so that a sum over a row meets the number once.
        chosen = np.arange(0, len(rows), 2)
        places = chosen, rng.integers(rows.shape[1], size=len(chosen))
        signs, side = np.where(rows < 0, -1.0, 1.0), math.copysign(1, number)
        if self.form == "far":
            rows *= 0.9 * min(max(abs(number), 0.5), 1) / max(np.abs(rows).max(), 1)
            rows = -side * np.abs(rows) if abs(number) < 0.5 else rows
            rows[places] = number or rows[places]
        elif self.form == "near":
            rows += signs * 2 * number
            rows[places] = signs[places] * number
        elif self.form == "scaled":
            rows = signs * number * (1 + rng.random(rows.shape) * (0.03 if number > 1 else -0.03))
            rows[places] = signs[places] * number
        elif self.form == "shifted":
            rows = rows - side * (side * rows).min(1, keepdims=True) + number
        else:
            rows[places] = number
        return rows.reshape(shape)

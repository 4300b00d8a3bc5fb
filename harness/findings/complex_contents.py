"""What a complex operand holds, in the words of a condition."""

from collections.abc import Callable
from functools import partial

import numpy as np

from harness.core.dtypes import Array

# The most general come first. With one for each part, they spell a half plane, an axis or a cut.
_OF_A_PART: dict[str, Callable[[Array], Array]] = {
    "other than 0": lambda part: part != 0,
    "of 0": lambda part: part == 0,
    "below 0": lambda part: part < 0,
    "above 0": lambda part: part > 0,
    "of -0": lambda part: (part == 0) & np.signbit(part),
    "of +0": lambda part: (part == 0) & ~np.signbit(part),
    "with a minus sign": np.signbit,
    "beyond ±1": lambda part: np.abs(part) > 1,
    "within ±1": lambda part: np.abs(part) < 1,
    "below -1": lambda part: part < -1,
    "below 1": lambda part: part < 1,
    "above 1": lambda part: part > 1,
}


def _in_part(take: Callable[[Array], Array], test: Callable[[Array], Array], x: Array) -> Array:
    return test(take(x))


# "x holds ...": each marks the elements that are so.
PARTS: dict[str, Callable[[Array], Array]] = {
    f"{part} part {words}": partial(_in_part, take, test)
    for part, take in (("a real", np.real), ("an imaginary", np.imag))
    for words, test in _OF_A_PART.items()
}
_OF_EITHER_KIND = ("NaN", "an infinity", "NaN or inf", "a zero")

COMPLEX_TRIGGER_WORDS = {
    "real_axis": "lies on the real axis",
    "imaginary_axis": "lies on the imaginary axis",
    "beside_axes": "lies just beside an axis",
    "branch_points": "holds only 0, ±1 and ±i",
    "unequal_parts": "has parts of very different size",
    "huge_modulus": "has a modulus whose square overflows",
    "tiny_modulus": "has a modulus whose square underflows",
}


def can_hold(clause: str, is_complex: bool) -> bool:
    """Whether a clause about data says anything of such an operand. Complex ones have no order."""
    held = clause.partition(" holds ")[2]
    if not is_complex:
        return held not in PARTS
    is_of_size = clause.startswith(("|", "every |", "the magnitude of "))
    return held in PARTS or held in _OF_EITHER_KIND or is_of_size or " equals " in clause

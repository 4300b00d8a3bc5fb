"""Bisects a number to the point at which a failure starts."""

import math
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

# Whether a case with this number fails. The second argument picks the draw of its other data.
Probe: TypeAlias = Callable[[float, int], bool | None]

_MOST_STEPS = 24
_PRECISION = 1e-3
SHARP = 1.015  # a threshold is stated plainly if other draws keep to it within this factor


class Threshold(NamedTuple):
    number: float
    is_sharp: bool
    inside: list[float]  # numbers that fail, the nearest first
    outside: list[float]

    @property
    def text(self) -> str:
        return "about " * (not self.is_sharp) + number_text(self.number)


def threshold(
    probe: Probe, passing: float, failing: float, stored: Callable[[float], float] = float
) -> Threshold | None:
    """The two numbers have one sign, or `passing` is 0. `stored` rounds as their dtype does.

    None if the failure does not go on past the point found, as when it needs one exact number.
    """
    safe, start = passing, failing
    for _ in range(_MOST_STEPS):
        middle = math.sqrt(abs(passing)) * math.sqrt(abs(failing)) or abs(failing) / 16
        middle = stored(math.copysign(middle, failing))
        if abs(failing - passing) <= _PRECISION * abs(failing) or middle in (passing, failing):
            break
        if (fails := probe(middle, 0)) is None:
            break
        passing, failing = (passing, middle) if fails else (middle, failing)
    outwards = 1 if abs(start) > abs(safe) else -1
    is_narrow = abs(failing - passing) <= (SHARP - 1) * abs(failing)
    for margin in (*[SHARP] * is_narrow, 1.5, 4):
        inside, outside = failing * margin**outwards, passing / margin**outwards
        outside = safe if (abs(outside) - abs(safe)) * outwards < 0 else outside
        if all(probe(inside, turn) and probe(outside, turn) is False for turn in (1, 2)):
            is_sharp = margin == SHARP
            number = _simplest(passing, failing, stored) if is_sharp else float(f"{failing:.2g}")
            return Threshold(number, is_sharp, [inside, start], [outside, safe])
    return None


def _simplest(first: float, second: float, stored: Callable[[float], float]) -> float:
    """The number with the fewest digits that the two cannot tell from the true threshold."""
    low, high = sorted((first, second))
    rounded = [float(f"{(low + high) / 2:.{digits}g}") for digits in (1, 2, 3)]
    return next((number for number in rounded if low <= stored(number) <= high), rounded[-1])


def number_text(number: float) -> str:
    """As a programmer writes it: 88.7, 2000, 1e-4, 6.55e4."""
    if number == 0 or 1e-3 <= abs(number) < 1e4:
        return f"{number:g}"
    digits, _, power = f"{number:.5e}".partition("e")
    return f"{digits.rstrip('0').rstrip('.')}e{int(power)}"

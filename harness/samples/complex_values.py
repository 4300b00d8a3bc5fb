"""Values in the complex plane: triggers of their own, and the real triggers carried over.

Every cut and branch point of the elementary functions lies on an axis, so no trigger needs to know
the op. On a cut, the sign of the zero in the other part chooses the side: sqrt(-4 - 0i) is -2i.
"""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

import numpy as np

from harness.core.dtypes import Array, FloatInfo, from_parts

# On each side of the branch points at -1, 0 and 1.
_ALONG_AN_AXIS = (-2.0, 2.0, -0.5, 0.5)


class Drawing(Protocol):
    """What these need of `values.Draw`."""

    @property
    def rng(self) -> np.random.Generator: ...
    @property
    def shape(self) -> tuple[int, ...]: ...
    @property
    def info(self) -> FloatInfo: ...
    def among(self, choices: Sequence[Any]) -> Array: ...
    def ordinary(self) -> Array: ...


def _along(draw: Drawing, across: Array | float) -> tuple[Array, Array]:
    """Places along an axis, and this distance from it. Each stretch is met from both sides."""
    picks = draw.among(range(2 * len(_ALONG_AN_AXIS)))
    places = np.take(_ALONG_AN_AXIS, picks // 2) * draw.rng.uniform(0.7, 1.7, draw.shape)
    return places, np.copysign(across, picks % 2 - 0.5)


def on_real_axis(draw: Drawing) -> Array:
    return from_parts(*_along(draw, 0.0))


def on_imaginary_axis(draw: Drawing) -> Array:
    return from_parts(*_along(draw, 0.0)[::-1])


def _either_way(draw: Drawing, first: Array, second: Array) -> Array:
    is_swapped = draw.rng.random(draw.shape) < 0.5
    return np.where(is_swapped, from_parts(second, first), from_parts(first, second))


def beside_axes(draw: Drawing) -> Array:
    """One part is from a thousandth of the other down to far less than its rounding."""
    across = draw.info.eps ** draw.rng.uniform(0, 2, draw.shape) / 1000
    return _either_way(draw, *_along(draw, across))


def branch_points(draw: Drawing) -> Array:
    units = [(unit, zero) for unit in (1.0, -1.0, 0.0, -0.0) for zero in (0.0, -0.0)]
    points = [complex(*pair) for pair in units] + [complex(*pair[::-1]) for pair in units[:4]]
    return draw.among(points)


def unequal_parts(draw: Drawing) -> Array:
    """One part is ordinary, and the other so large that its square absorbs the first's."""
    values = draw.ordinary()
    return _either_way(draw, values.real, values.imag * draw.info.eps**-0.6)


def with_modulus(power: float) -> Callable[[Drawing], Array]:
    """Near the largest number to this power. Past 0.5 either way, x * x + y * y is out of range."""
    return lambda draw: np.asarray(draw.ordinary() * draw.info.largest**power)


def carried_over(trigger: str, kind: str, fill: Callable[[], Array], draw: Drawing) -> Array:
    """What a trigger of real numbers means for complex ones. `fill` makes real values anew."""
    if kind == "zeros":
        return np.where(fill() == 0, 0, draw.ordinary())
    if trigger == "near_unit":
        return np.asarray(fill() * draw.among((1, 1j, -1, -1j)))
    if trigger == "overflow" or (kind == "special" and trigger != "specials"):
        # In one part only: exp overflows along the real axis, and sin along the other.
        return _either_way(draw, fill(), draw.ordinary().real)
    real, imag = fill(), fill()
    if trigger in ("singular", "specials"):  # these come in a fixed order, where there is room
        imag = draw.rng.permutation(imag.ravel()).reshape(imag.shape)
    return from_parts(real, imag)

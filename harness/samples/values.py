"""Value triggers: the inputs that random normal draws never produce."""

import math
from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

import numpy as np

from harness.core.dtypes import COMPLEX, INFO, Array, FloatInfo, from_parts, integer_range, real_of
from harness.core.sample import Domain, Shape
from harness.samples import complex_values
from harness.samples.matrices import MATRIX_TRIGGERS

_SINGULAR = (0.0, 1.0, -1.0, 2.0, -2.0, 0.5, -0.5, 3.0)
_SPECIAL = (math.nan, math.inf, -math.inf, 0.0, -0.0, 1.0, -1.0, 2.5, -2.0)


class Draw(NamedTuple):
    """What a trigger may know of the operand that it fills."""

    rng: np.random.Generator
    shared_seed: int  # equal for all operands of a case
    shape: Shape
    dtype: str
    position: int  # among the case's data operands
    domain: Domain

    @property
    def points(self) -> list[float]:
        """The op's kinks, jumps and poles, and the edges of its domain."""
        return [*self.domain.points, *filter(math.isfinite, self.domain.limits or ())]

    @property
    def info(self) -> FloatInfo:
        return INFO[self.dtype]

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def of_a_part(self) -> "Draw":
        """For one part of a complex operand. A domain keeps real results real, and so is left."""
        domain = self.domain if self.domain.is_confined else self.domain._replace(limits=None)
        return self._replace(dtype=real_of(self.dtype), domain=domain)

    def ordinary(self) -> Array:
        if self.dtype in COMPLEX:
            return from_parts(self.of_a_part.ordinary(), self.of_a_part.ordinary())
        low, high = self.domain.limits or (-math.inf, math.inf)
        if self.dtype not in INFO:
            unsigned = self.dtype in ("uint8", "bool")
            least, most = 0.0 if unsigned else -9.0, 1.0 if self.dtype == "bool" else 9.0
            if high < least or most < low:  # the domain lies further out
                lowest, highest = integer_range(self.dtype)
                least, most = (low, low + 18) if low > 0 else (high - 18, high)
                least, most = max(least, lowest), min(most, highest)
            low, high = max(low, least), min(high, most)
            return np.asarray(self.rng.integers(math.ceil(low), math.floor(high) + 1, self.shape))
        if math.isfinite(low) and math.isfinite(high):
            return np.asarray(low + (high - low) * self.rng.uniform(0.05, 0.95, self.shape))
        normal = self.rng.standard_normal(self.shape)
        if self.domain.scale != 1:
            normal *= self.domain.scale
        if math.isfinite(low):
            return np.asarray(low + 0.1 + np.abs(normal))
        return np.asarray(high - 0.1 - np.abs(normal) if math.isfinite(high) else normal)

    def signs(self) -> Array:
        return self.among((1.0, -1.0))

    def among(self, choices: Sequence[Any]) -> Array:
        """Every choice where there is room; for two operands with room, every pair of choices."""
        count = len(choices)
        if self.size >= count * count and self.position < 2 and count > 4:
            picks = np.arange(self.size) // count**self.position % count
        else:
            picks = self.rng.permutation(max(self.size, count))[: self.size] % count
        return np.asarray(np.asarray(choices)[picks].reshape(self.shape))

    def by_row(self, choices: Sequence[float]) -> Array:
        rows = math.prod(self.shape[:-1])
        picks = self.rng.permutation(max(rows, len(choices)))[:rows] % len(choices)
        return np.asarray(choices)[picks].reshape((*self.shape[:-1], 1)[: len(self.shape)])


class Trigger(NamedTuple):
    kind: str  # triggers of one kind stand for each other when pairs are covered
    fill: Callable[[Draw], Array]
    operands: Literal["all", "each", "both"] = "all"
    for_floats: bool = True
    for_integers: bool = False
    fills_complex: bool = False  # if not, `complex_values.carried_over` uses it for the parts

    def suits(self, dtype: str) -> bool:
        if dtype in COMPLEX:
            return self.for_floats or self.fills_complex
        return self.for_floats if dtype in INFO else self.for_integers


def _planted(value: float, *places: int) -> Callable[[Draw], Array]:
    def fill(draw: Draw) -> Array:
        values = draw.ordinary()
        if values.size:
            values.flat[list(places) or draw.rng.integers(values.size)] = value
        return values

    return fill


def _sprinkled(value: float, share: float) -> Callable[[Draw], Array]:
    return lambda draw: np.where(draw.rng.random(draw.shape) < share, value, draw.ordinary())


def _around(size: float, in_float16: float) -> Callable[[Draw], Array]:
    def fill(draw: Draw) -> Array:
        magnitude = in_float16 if draw.dtype == "float16" else size
        return np.asarray(draw.signs() * magnitude * draw.rng.uniform(0.6, 1.4, draw.shape))

    return fill


def _singular(draw: Draw) -> Array:
    return draw.among(list(dict.fromkeys([*draw.points, *_SINGULAR])))


def _beside_points(draw: Draw) -> Array:
    centres = draw.among([point for point in (*draw.points, 1.0, -1.0, 0.5) if point])
    return np.asarray(centres * (1 + draw.signs() * draw.info.eps * draw.among((1, 3, 20))))


def _denormal(draw: Draw) -> Array:
    size = draw.info.smallest_normal
    return np.asarray(draw.signs() * size * draw.rng.uniform(0.1, 0.9, draw.shape))


def _barely_normal(draw: Draw) -> Array:
    """Just above the denormals, where no flush to zero is allowed."""
    powers = draw.rng.uniform(1, 4 if draw.dtype == "float16" else 16, draw.shape)
    return np.asarray(draw.signs() * draw.info.smallest_normal * 2**powers)


def _overflow(draw: Draw) -> Array:
    """On both sides of where exp overflows. Half types are often computed in float32."""
    limit = math.log(draw.info.largest)
    values = np.asarray(draw.signs() * limit * draw.rng.uniform(0.9, 1.35, draw.shape))
    if values.size > 8:
        # A fast exp may give up a little early, in a span so narrow that most seeds would miss it.
        values.flat[1:3] = limit - 0.15, 0.15 - limit
    return values


def _offset(draw: Draw) -> Array:
    # Far enough that E[x^2] - E[x]^2 loses everything, near enough that the spread survives.
    return np.asarray(draw.rng.standard_normal(draw.shape) + draw.info.eps**-0.55)


def _levels(draw: Draw) -> Array:
    level = 30.0 if draw.info.eps > 1e-4 else 1000.0 if draw.dtype == "float64" else 150.0
    return np.asarray(draw.rng.standard_normal(draw.shape) + draw.by_row((-level, 0, level)))


def _constant(draw: Draw) -> Array:
    return np.broadcast_to(draw.by_row((2.0, -3.0, 1.0, 5.0)), draw.shape)


def _equal(draw: Draw) -> Array:
    values = np.random.default_rng(draw.shared_seed).integers(-12, 13, draw.shape[-1:])
    values = np.where(values == 0, 5, values)  # a column of zeros may be all that a window reads
    return np.broadcast_to(values / 4 if draw.dtype in INFO else values, draw.shape)


def _close(draw: Draw) -> Array:
    """All rows lie so near one point that |x|^2 - 2 x y + |y|^2 loses their distances."""
    centre = np.random.default_rng(draw.shared_seed).uniform(1, 2, draw.shape[-1:])
    return np.asarray(centre + draw.info.eps**0.5 * draw.rng.standard_normal(draw.shape))


def _masked_row(draw: Draw) -> Array:
    values = _sprinkled(-math.inf, 0.3)(draw)
    values[(0,) * (values.ndim - 1)] = -math.inf
    return values


def _counting(draw: Draw) -> Array:
    """Small whole numbers, whose sums are exact. The ends are large, to expose a dropped tail."""
    values = draw.among((1.0, -1.0, 2.0, -2.0))
    for axis in range(values.ndim):
        if values.shape[axis] > 32:
            np.moveaxis(values, axis, 0)[0] = 48
            np.moveaxis(values, axis, 0)[-1] = 64
    return values


def _near_unit(draw: Draw) -> Array:
    """Signs, with a few factors of two: a product that neither overflows nor rounds."""
    values = draw.signs()
    values.flat[[0, values.size // 2, -1]] = (2, -2, 2)
    return values


def _integer_limits(draw: Draw) -> Array:
    low, high = integer_range(draw.dtype)
    return draw.among([low, high, high - 1, high // 2 + 2, 1, 3, low + 1])


def _wide_integers(draw: Draw) -> Array:
    """Neighbours that float32 (for int32) or float64 (for int64) cannot tell apart."""
    base = 2**24 if draw.dtype == "int32" else 2**54
    return np.asarray((base + draw.rng.integers(1, 10, draw.shape)) * draw.among((1, 1, -1)))


def _one_wide_integer(draw: Draw) -> Array:
    """Alone among small ones, so that no sum of products overflows."""
    values = draw.ordinary()
    values.flat[draw.rng.integers(values.size)] = 2 ** (24 if draw.dtype == "int32" else 54) + 1
    return values


def _wide_products(draw: Draw) -> Array:
    """Odd numbers whose product is past the exact range of a float, and far from overflow."""
    least = 2**11 if draw.dtype == "int32" else 2**26
    return np.asarray(
        (2 * draw.rng.integers(least, int(1.2 * least), draw.shape) + 1) * draw.among((1, -1))
    )


def absorbing(positive: Array, dtype: str) -> Array:
    """The values made small, behind a first one that absorbs them in a half-precision sum.

    Along the longest axis, the rest add up to 48 * eps of the first, or 24 in bfloat16. A sum in
    float32 keeps them. One that is rounded to the half type after each of a hundred or more tiles
    adds under half a unit each time, and so loses them all.
    """
    if positive.size < 2:
        return positive
    axis = int(np.argmax(positive.shape))
    values = np.moveaxis(positive / 64, axis, 0)
    values[0] = values[1:].sum(axis=0) / (INFO[dtype].eps * (24 if dtype == "bfloat16" else 48))
    return np.moveaxis(values * min(1.0, 1024 / values.max()), 0, axis)  # or float16 would overflow


def _masked_start(draw: Draw) -> Array:
    """An online softmax then meets whole tiles of -inf before its first finite score."""
    values = draw.ordinary()
    if values.ndim:
        values[..., : values.shape[-1] * 3 // 4] = -math.inf
    return values


def _magnitude(draw: Draw) -> Array:
    return np.asarray(np.abs(draw.ordinary()) + (0.25 if draw.dtype in INFO else 1))


def _also_integers(kind: str, fill: Callable[[Draw], Array], operands: Any = "all") -> Trigger:
    return Trigger(kind, fill, operands, for_integers=True)


def _only_complex(kind: str, fill: Callable[[Draw], Array]) -> Trigger:
    return Trigger(kind, fill, "both", for_floats=False, fills_complex=True)


TRIGGERS: dict[str, Trigger] = {
    "singular": _also_integers("singular", _singular),
    "beside_points": Trigger("singular", _beside_points),
    "one_zero": _also_integers("zeros", _planted(0), "each"),
    "zeros": _also_integers("zeros", _sprinkled(0, 0.4)),
    "all_zero": _also_integers("zeros", lambda draw: np.zeros(draw.shape), "both"),
    "constant": _also_integers("ties", _constant, "each"),
    "ties": _also_integers("ties", lambda draw: draw.among((-1.0, 1.0, 2.0))),
    "equal": _also_integers("ties", _equal),
    "halves": Trigger("singular", lambda draw: draw.among(np.arange(-4.5, 5).tolist())),
    "negative": _also_integers("negative", lambda draw: -_magnitude(draw)),
    "opposite": _also_integers("signs", lambda draw: _magnitude(draw) * (-1) ** draw.position),
    "both_signs": Trigger("signs", lambda draw: draw.signs() * _magnitude(draw)),
    "small": Trigger("tiny", _around(1e-3, 1e-2), "both"),
    "tiny": Trigger("tiny", _around(1e-8, 2e-4), "both"),
    "minute": Trigger("tiny", _around(1e-30, 1e-4), "both"),
    "barely_normal": Trigger("tiny", _barely_normal, "both"),
    "denormal": Trigger("tiny", _denormal, "both"),
    "wide": Trigger(
        "large", lambda draw: np.asarray(draw.rng.uniform(-24, 24, draw.shape)), "both"
    ),
    "overflow": Trigger("large", _overflow, "both"),
    "large": Trigger("large", _around(1e4, 300), "both"),
    "huge": Trigger("large", _around(1e10, 3e4), "both"),
    "extreme": Trigger("large", _around(1e25, 4.5e4), "both"),
    "offset": Trigger("spread", _offset, "each"),
    "close": Trigger("close", _close),
    "levels": Trigger("spread", _levels, "each"),
    "specials": Trigger("special", lambda draw: draw.among(_SPECIAL)),
    "nan_first": Trigger("special", _planted(math.nan, 0), "each"),
    "nan_last": Trigger("special", _planted(math.nan, -1), "each"),
    "inf_first": Trigger("special", _planted(math.inf, 0), "each"),
    "inf_last": Trigger("special", _planted(math.inf, -1), "each"),
    "minus_inf_first": Trigger("special", _planted(-math.inf, 0), "each"),
    "minus_inf_last": Trigger("special", _planted(-math.inf, -1), "each"),
    "minus_zero": Trigger("special", _planted(-0.0, 0, -1), "each"),
    "masked": Trigger("special", _sprinkled(-math.inf, 0.3), "each"),
    "masked_row": Trigger("special", _masked_row, "each"),
    "masked_start": Trigger("special", _masked_start, "each"),
    "integer_limits": Trigger("large", _integer_limits, "both", False, True),
    "wide_integers": Trigger("large", _wide_integers, "both", False, True),
    "one_wide_integer": Trigger("large", _one_wide_integer, "each", False, True),
    "wide_products": Trigger("large", _wide_products, "all", False, True),
    "absorbing": Trigger("long", lambda draw: absorbing(_magnitude(draw), draw.dtype), "each"),
    "counting": _also_integers("long", _counting),
    "same_sign": _also_integers("long", lambda draw: _magnitude(draw) / 2 + 0.5),
    "large_total": Trigger(
        "long", lambda draw: np.asarray(draw.rng.uniform(70, 90, draw.shape)), "each"
    ),
    "near_unit": _also_integers("long", _near_unit),
    "ordinary": _also_integers("long", Draw.ordinary),
    "real_axis": _only_complex("axes", complex_values.on_real_axis),
    "imaginary_axis": _only_complex("axes", complex_values.on_imaginary_axis),
    "beside_axes": _only_complex("axes", complex_values.beside_axes),
    "branch_points": _only_complex("singular", complex_values.branch_points),
    "unequal_parts": _only_complex("axes", complex_values.unequal_parts),
    "huge_modulus": _only_complex("large", complex_values.with_modulus(0.6)),
    "tiny_modulus": _only_complex("tiny", complex_values.with_modulus(-0.65)),
    # Only a matrix takes these, and `matrices.draw_matrices` fills it.
    **{name: Trigger(kind, Draw.ordinary, "each") for name, kind in MATRIX_TRIGGERS.items()},
}
_SPECIALS = {name for name, trigger in TRIGGERS.items() if trigger.kind == "special"}
NOT_FINITE = _SPECIALS - {"minus_zero"}

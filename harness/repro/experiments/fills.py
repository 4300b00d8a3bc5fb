"""Ways to fill an operand for an experiment. Each ends with the parameters of a `Fill`."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from harness.core.dtypes import INFO, Array, is_complex
from harness.core.sample import Operand
from harness.findings.contents import rows_of
from harness.repro.experiments.setups import Fill


def ordinary(old: Array, operand: Operand, rng: Generator) -> Array:
    return old


def band(low: float, high: float, old: Array, operand: Operand, rng: Generator) -> Array:
    """The ordinary values stay where the operand may not hold those of the band."""
    least, most = operand.domain.limits or (-np.inf, np.inf)
    low, high = max(low, least + 0.05), min(high, most - 0.05)
    if low >= high or operand.domain.only_ordinary or operand.dtype == "bool":
        return old
    if operand.dtype in INFO:
        return np.asarray(rng.uniform(low, high, old.shape))
    return np.asarray(np.ceil(np.abs(rng.uniform(low, high, old.shape)) * 2) * np.sign(low))


def among(choices: Sequence[float], old: Array, operand: Operand, rng: Generator) -> Array:
    return np.asarray(rng.choice(choices, old.shape))


def near(value: float, old: Array, operand: Operand, rng: Generator) -> Array:
    spread = value * rng.uniform(0.97, 1.03, old.shape)
    return np.asarray(spread if operand.dtype in INFO else np.round(spread))


def patched(
    values: Array, marks: Array, fill: Fill, old: Array, operand: Operand, rng: Generator
) -> Array | None:
    patch = fill(old, operand, rng)
    return (
        None
        if patch is None
        else np.where(marks, patch, values if is_complex(values) else values.astype(patch.dtype))
    )


def keeping(
    values: Array, places: Array, base: Fill, old: Array, operand: Operand, rng: Generator
) -> Array | None:
    marks = np.ones(values.shape, bool)
    marks.flat[places] = False
    return patched(values, marks, base, old, operand, rng)


def planted(
    value: float, place: int | None, base: Fill, old: Array, operand: Operand, rng: Generator
) -> Array | None:
    """Without a place, at a few random ones, since an op need not read every element."""
    if (values := base(old, operand, rng)) is None:
        return None
    values = np.array(
        values, np.int64 if isinstance(value, int) and old.dtype.kind != "f" else float
    )
    places = rng.integers(values.size, size=1 + values.size // 16) if place is None else place
    values.flat[places % values.size] = value
    return values


def sprinkled(
    value: float, base: Fill, old: Array, operand: Operand, rng: Generator
) -> Array | None:
    """In about half of the elements."""
    marks = np.asarray(rng.random(old.shape) < 0.5)
    return patched(np.full(old.shape, value), marks, base, old, operand, rng)


def scaled(largest: float, old: Array, operand: Operand, rng: Generator) -> Array:
    return np.asarray(old / np.abs(old).max() * largest)


def shifted(mean: float, old: Array, operand: Operand, rng: Generator) -> Array:
    """With a standard deviation of 1."""
    return np.asarray((old - old.mean()) / (old.std() or 1) + mean)


def starting_at(nearest: float, old: Array, operand: Operand, rng: Generator) -> Array:
    """Every value lies a little further from zero than this one."""
    return np.asarray(nearest + np.copysign(np.abs(old) / 4, nearest))


def row_means(values: Array) -> Array:
    return np.asarray(rows_of(values).mean(1))


def with_empty_row(old: Array, operand: Operand, rng: Generator) -> Array:
    rows = rows_of(old).copy()
    rows[0] = False
    return rows.reshape(old.shape)


def without_empty_row(old: Array, operand: Operand, rng: Generator) -> Array:
    rows = rows_of(old).copy()
    rows[:, 0] = True
    return rows.reshape(old.shape)


def not_negative(old: Array, operand: Operand, rng: Generator) -> Array:
    return np.where((old < 0) & (old != operand.domain.including), old + operand.domain.below, old)


def negative(old: Array, operand: Operand, rng: Generator) -> Array:
    return np.where((old >= 0) & (old != operand.domain.including), old - operand.domain.below, old)


def distinct(old: Array, operand: Operand, rng: Generator) -> Array | None:
    if not 1 < old.size <= operand.domain.below:
        return None
    return rng.permutation(operand.domain.below)[: old.size].reshape(old.shape)


def distinct_along_each_axis(old: Array, operand: Operand, rng: Generator) -> Array:
    """As far as the axis is no longer than there are indices."""
    return np.asarray((np.indices(old.shape).sum(0) + old.flat[0]) % operand.domain.below)


def with_special_index(old: Array, operand: Operand, rng: Generator) -> Array:
    """With the index that has a meaning of its own, such as padding_idx."""
    values = old.copy()
    if operand.domain.including is not None and operand.domain.including not in values:
        values.flat[-1] = operand.domain.including
    return values


def without_special_index(old: Array, operand: Operand, rng: Generator) -> Array | None:
    others = [index for index in (0, 1) if operand.domain.including != index < operand.domain.below]
    return np.where(old == operand.domain.including, others[0], old) if others else None


def repeating(old: Array, operand: Operand, rng: Generator) -> Array | None:
    return np.full_like(old, old.flat[0]) if old.size > 1 else None

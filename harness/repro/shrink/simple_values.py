"""Plainer values for an operand, the plainest first."""

import math
from collections.abc import Iterator

import numpy as np

from harness.core.dtypes import Array, as_parts, from_parts, is_complex, is_float, widened
from harness.core.sample import Domain

# Ones hide a cotangent that is ignored or misplaced, and a sum of like signs hides little else.
COTANGENTS = ((1.0,), (1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0), (2.0,), (-1.0,), (1.0, -2.0, 3.0))
FEW = 32


def for_all(array: Array, domain: Domain) -> Iterator[Array]:
    """Plainer arrays. Distinct numbers come first, since ties and zeros may hit other faults."""
    if is_complex(array):
        yield from _complex_arrays(array)
        return
    old = array.astype(np.float64)
    finite, ones = np.isfinite(old), np.ones(old.shape)
    counting = np.arange(1.0, old.size + 1).reshape(old.shape)
    patterns = [counting, ones] if old.size <= FEW else [ones, (counting - 1) % 7 + 1]
    patterns += [-patterns[0], ones / 2]
    patterns += [np.where(finite, pattern, old) for pattern in patterns[:2] if not finite.all()]
    if old.size > FEW:
        ends = ones.copy()
        ends.flat[[0, -1]] = old.flat[[0, -1]]
        patterns += [ends, ones * _to_digits(float(old.flat[0]), 1), np.round(old)]
    elif old.size > 1:
        # The same signs, order and ties.
        ranks = np.searchsorted(np.unique(np.abs(np.append(old, 0))), np.abs(old))
        patterns.append(np.where(finite, np.copysign(ranks, old), old))
    for pattern in patterns:
        if (allowed := _allowed(pattern, array, domain)) is not None:
            yield allowed


def for_element(array: Array, at: int, domain: Domain) -> Iterator[Array]:
    if is_complex(array):
        for plainer in _complex_arrays(np.asarray(array.flat[at])):
            changed = array.copy()
            changed.flat[at] = plainer
            yield changed
        return
    old = float(array.flat[at])
    values: list[float] = [1, 2, -1, -2, 0]
    if math.isfinite(old) and old:
        power = math.log10(abs(old))
        powers = [n for n in (1, 2, 3, -1, -2, -3) if 0 < n / (power or 1) < 1]
        powers += [math.floor(power), min(math.ceil(power), 308)]
        values += [round(old)] * (1 < abs(old) < 10)
        values += [math.copysign(float(f"1e{n}"), old) for n in powers]
        values += [_to_digits(old, digits) for digits in (1, 2, 3, 4)]
    for value in dict.fromkeys(values):
        if (allowed := _allowed(np.array(value, float), array.flat[at], domain)) is not None:
            changed = array.copy()
            changed.flat[at] = allowed
            yield changed


def _complex_arrays(array: Array) -> Iterator[Array]:
    """Whole numbers, and then each part with fewer digits. Those keep a zero and its sign."""
    counting = np.arange(array.size).reshape(array.shape) % 7 + 1.0
    patterns = [counting, counting + 1j, -counting + 1j, counting * 1j]
    parts = as_parts(widened(array))
    rounded = np.vectorize(_to_digits)
    few_digits = [rounded(parts, digits) for digits in (1, 2)] if array.size <= FEW else []
    for plainer in (np.copysign(np.ceil(np.abs(parts).clip(max=2)), parts), *few_digits):
        patterns.append(from_parts(plainer[..., 0], plainer[..., 1]))
    return (np.asarray(pattern).astype(array.dtype) for pattern in patterns)


def _to_digits(value: float, digits: int) -> float:
    return float(f"{value:.{digits}g}")


def _allowed(values: Array, old: Array, domain: Domain) -> Array | None:
    """The values in the old dtype. None if they overflow it, leave the domain or divide by 0."""
    new = np.asarray(values).astype(old.dtype)
    if not is_float(new) and ((new != values).any() or (domain.is_divisor and (new <= 0).any())):
        return None
    low, high = domain.limits or (-math.inf, math.inf)
    was_outside = not domain.is_confined and ~((low < old) & (old < high))
    return new if (((low < new) & (new < high)) | was_outside | (new == old)).all() else None

"""Finite differences of the subject's own forward in float64, as a reference for gradients."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from harness.adapters.base import Adapter, Function, Pulled
from harness.adapters.lookup import renamed_op, user_entries
from harness.core.dtypes import Array
from harness.core.errors import HarnessError
from harness.core.sample import Sample

# Relative to the largest gradient or cotangent: what the differences can be trusted to.
ACCURACY = 1e-8
MAX_ELEMENTS = 200
_STEP = 2.0**-15
_STENCIL = (-2, -1, 1, 2)  # steps


def suits(sample: Sample) -> bool:
    """Finite differences suit small cases of ordinary values, in the wider dtypes."""
    return (
        sample.dtype in ("float32", "float64")
        and sample.group in ("shapes", "usage", "structure", "jvp", "vmap")
        and sample.use not in ("accumulate", "overwritten")
        and (sample.group == "vmap" or any(operand.grad for operand in sample.operands))
        and not any(operand.values for operand in sample.operands)
        and sum(math.prod(operand.shape) for operand in sample.operands) <= MAX_ELEMENTS
    )


class NumericAdapter(Adapter):
    """A gradient is NaN where it cannot be trusted: beside a kink, a jump or a pole."""

    name = "numeric"

    def __init__(self, subject: Adapter) -> None:
        if "float64" not in subject.dtypes:
            raise HarnessError("--reference numeric needs a subject with float64. Use torch.")
        self.subject, self.zero_dim = subject, subject.zero_dim

    def from_numpy(self, array: Array) -> Any:
        return self.subject.from_numpy(array)

    def to_numpy(self, tensor: Any) -> Array:
        return self.subject.to_numpy(tensor)

    def find_op(self, name: str) -> Function | None:
        return renamed_op(self.subject, name)

    def _lists(self, name: str) -> bool:
        return name in user_entries(self.subject) or self.subject._lists(name)

    def _close(self) -> None:
        self.subject._close()

    def vjp(self, fn: Function, inputs: Sequence[Any], cotangents: Sequence[Any]) -> Pulled:
        arrays = [np.array(self.to_numpy(tensor), np.float64) for tensor in inputs]
        weights = np.concatenate([np.ravel(self.to_numpy(tensor)) for tensor in cotangents])

        def outputs() -> Array:
            results = fn(*(self.from_numpy(array.copy()) for array in arrays))
            return np.concatenate([np.ravel(self.to_numpy(result)) for result in results])

        centre = outputs()
        scale = np.abs(weights).max(initial=0)

        def slope(array: Array, at: int) -> float:
            value, rises = array.flat[at], []
            step = _STEP * max(abs(value), 0.25)
            for steps in _STENCIL:
                array.flat[at] = value + steps * step
                # Subtracting first keeps the outputs that did not move out of the rounding.
                rises.append((outputs() - centre) @ weights / step)
            array.flat[at] = value
            return float(_slope(rises, scale))

        gradients = [
            np.reshape([slope(array, at) for at in range(array.size)], array.shape)
            for array in arrays
        ]
        return fn(*inputs), [self.from_numpy(np.asarray(g, np.float64)) for g in gradients]

    def jvp(self, fn: Function, inputs: Sequence[Any], tangents: Sequence[Any]) -> Pulled:
        pairs = [
            (self.to_numpy(x), self.to_numpy(v)) for x, v in zip(inputs, tangents, strict=True)
        ]
        step = _STEP / 8  # a tangent's elements reach about 4

        def outputs(steps: int) -> list[Array]:
            results = fn(*(self.from_numpy(np.asarray(x + steps * step * v)) for x, v in pairs))
            return [np.array(self.to_numpy(result), np.float64) for result in results]

        slopes = (
            _slope([(moved - centre) / step for moved in beside], scale=1)
            for centre, *beside in zip(*map(outputs, (0, *_STENCIL)), strict=True)
        )
        return fn(*inputs), list(map(self.from_numpy, slopes))


def _slope(rises: Sequence[Any], scale: float) -> Array:
    """From how far a function rises at each point of the stencil, over the step."""
    far_left, left, right, far_right = rises
    estimate = (8 * (right - left) - (far_right - far_left)) / 12
    # Third and fourth differences vanish unless the function bends sharply close by.
    third = np.abs(far_right - far_left - 2 * (right - left))
    fourth = np.abs(far_right + far_left - 4 * (right + left))
    size = np.maximum(np.abs(estimate), scale)
    return np.where((third < 100 * ACCURACY * size) & (fourth < ACCURACY * size), estimate, np.nan)

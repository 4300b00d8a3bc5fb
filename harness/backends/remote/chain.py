"""The chain rule between the ops of a program, which itself knows only one op at a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from harness.adapters.base import Function, Pulled
from harness.backends.failures import Raised
from harness.core.dtypes import Array, is_float

# From a cotangent for each output to a gradient, or None, for each input.
Pull: TypeAlias = Callable[..., Sequence[Array | None]]


@dataclass(eq=False)
class Traced:
    """Its arithmetic sets up cases and adds the judge's noise. It never stands in for an op."""

    array: Array
    chain: "Chain"

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(self.array.shape)

    def __add__(self, other: "Traced") -> "Traced":
        return self._with(other, self.array + other.array, lambda g: (g, g))

    def __sub__(self, other: "Traced") -> "Traced":
        return self._with(other, self.array - other.array, lambda g: (g, -g))

    def __mul__(self, other: "Traced") -> "Traced":
        x, y = self.array, other.array
        return self._with(other, x * y, lambda g: (g * y, g * x))

    def detach(self) -> "Traced":
        return Traced(self.array, self.chain)

    def _with(self, other: "Traced", result: Array, shares: Function) -> "Traced":
        def pull(cotangent: Array) -> list[Array]:
            return list(map(_summed_to, shares(cotangent), (self.shape, other.shape)))

        return self.chain.record("arithmetic", [self, other], [np.asarray(result)], pull)[0]


class _Step(NamedTuple):
    op: str
    inputs: Sequence[Traced]
    outputs: Sequence[Traced]
    pull: Pull


class Chain:
    def __init__(self) -> None:
        self._steps: list[_Step] | None = None

    def record(
        self, op: str, inputs: Sequence[Traced], results: Sequence[Array], pull: Pull
    ) -> list[Traced]:
        outputs = [Traced(array, self) for array in results]
        if self._steps is not None:
            self._steps.append(_Step(op, inputs, outputs, pull))
        return outputs

    def vjp(self, fn: Function, inputs: Sequence[Any], cotangents: Sequence[Any]) -> Pulled:
        steps = self._steps = []
        try:
            outputs = fn(*inputs)
        finally:
            self._steps = None
        varying = set(inputs)
        for step in steps:
            if not varying.isdisjoint(step.inputs):
                varying.update(output for output in step.outputs if is_float(output.array))
        sums: dict[Traced, Array] = {}
        misshapen: dict[Traced, Array] = {}  # left for the judge; a sum would broadcast them

        def add(tensors: Sequence[Traced], arrays: Sequence[Array | None], what: str) -> None:
            for tensor, array in zip(tensors, arrays, strict=True):
                if array is None or tensor not in varying:
                    continue
                if array.shape == tensor.shape:
                    sums[tensor] = np.asarray(sums[tensor] + array) if tensor in sums else array
                elif tensor in inputs:
                    misshapen[tensor] = array
                else:
                    cause = f"{what} has the shape {array.shape}, and its tensor {tensor.shape}"
                    raise Raised(["WrongShape"], cause)

        add(outputs, [leaf.array for leaf in cotangents], "a cotangent")
        for step in reversed(steps):
            if any(output in sums for output in step.outputs):
                upstream = [_cotangent(output, sums.get(output)) for output in step.outputs]
                add(step.inputs, step.pull(*upstream), f"a gradient from {step.op}")
        found = sums | misshapen
        return outputs, [Traced(found[x], self) if x in found else None for x in inputs]


def _cotangent(output: Traced, total: Array | None) -> Array:
    """In the output's dtype whatever later ops answered, so that a kernel can rely on that."""
    return np.zeros_like(output.array) if total is None else total.astype(output.array.dtype)


def _summed_to(share: Array, shape: tuple[int, ...]) -> Array:
    padded = (1,) * (share.ndim - len(shape)) + shape
    axes = tuple(axis for axis, size in enumerate(padded) if size != share.shape[axis])
    return np.asarray(share.sum(axes) if axes else share).reshape(shape)

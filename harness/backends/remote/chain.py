"""The chain rule between the ops of a program, which itself knows only one op at a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from harness.adapters.base import Function, Pulled, Unsupported
from harness.backends.failures import Raised
from harness.core.dtypes import Array, is_float

# From a cotangent for each output to a gradient, or None, for each input.
Pull: TypeAlias = Callable[..., Sequence[Array | None]]
# Sends the program one call with these further keys, and gives the list under one key of its reply.
# With a count, the list has that many items, and some may be None.
Ask: TypeAlias = Callable[[dict[str, Any], str, int | None], Sequence[Any]]


@dataclass(eq=False)
class Traced:
    """Its arithmetic sets up cases and adds the judge's noise. It never stands in for an op."""

    array: Array
    chain: "Chain"
    tangent: Array | None = None
    batch_axis: int | None = None  # of `array`, which then holds all the examples of a vmap

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(size for axis, size in enumerate(self.array.shape) if axis != self.batch_axis)

    def __add__(self, other: "Traced") -> "Traced":
        return self._with(other, self.array + other.array, lambda g: (g, g))

    def __sub__(self, other: "Traced") -> "Traced":
        return self._with(other, self.array - other.array, lambda g: (g, -g))

    def __mul__(self, other: "Traced") -> "Traced":
        x, y = self.array, other.array
        return self._with(other, x * y, lambda g: (g * y, g * x))

    def detach(self) -> "Traced":
        return Traced(self.array, self.chain, batch_axis=self.batch_axis)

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

    def call(self, op: str, inputs: Sequence[Traced], ask: Ask) -> Any:
        """One op of the program, on these tensors of the call, in whichever mode they are."""

        def pull(*cotangents: Array) -> Sequence[Array | None]:
            return ask({"request": "backward", "cotangents": cotangents}, "gradients", len(inputs))

        axes, tangents = [x.batch_axis for x in inputs], [x.tangent for x in inputs]
        if any(axis is not None for axis in axes):
            batches = ask({"request": "vmap", "axes": axes}, "outputs", None)
            outputs = [Traced(array, self, batch_axis=0) for array in batches]
        else:
            outputs = self.record(op, inputs, ask({"request": "forward"}, "outputs", None), pull)
        if any(tangent is not None for tangent in tangents):
            pushed = ask({"request": "jvp", "tangents": tangents}, "tangents", len(outputs))
            for output, tangent in zip(outputs, pushed, strict=True):
                output.tangent = tangent
        return outputs[0] if len(outputs) == 1 else tuple(outputs)

    def jvp(self, fn: Function, inputs: Sequence[Any], tangents: Sequence[Any]) -> Pulled:
        outputs = fn(
            *(Traced(x.array, self, v.array) for x, v in zip(inputs, tangents, strict=True))
        )
        return outputs, [None if y.tangent is None else Traced(y.tangent, self) for y in outputs]

    def vmap(self, fn: Function, inputs: Sequence[Any], axes: Sequence[int]) -> Sequence[Any]:
        if self._steps is not None:
            raise Unsupported("the protocol has no request for a gradient through vmap")
        batches = [Traced(x.array, self, None, axis) for x, axis in zip(inputs, axes, strict=True)]
        size = inputs[0].shape[axes[0]]
        return [
            Traced(np.stack([y.array] * size), self)
            if y.batch_axis is None
            else Traced(np.moveaxis(y.array, y.batch_axis, 0) if y.batch_axis else y.array, self)
            for y in fn(*batches)
        ]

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

"""Ops with known answers, used to test an adapter's `vjp`. Needs only numpy.

The framework may get any of them wrong, so one op that comes out right is enough to pass.
"""

import inspect
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from harness.adapters.base import Adapter, Function
from harness.core.dtypes import Array

# One shape, as some frameworks compile for each. Every value is exact in bfloat16.
X = np.array([[0.5, 1.25, 0.75], [1.5, 0.25, 1.0]])
Y = np.array([[1.75, 0.5, 2.0], [0.625, 1.5, 2.5]])
COTANGENT = np.array([[2.0, -3.0, 0.5], [-1.5, 4.0, 6.0]])


class KnownOp(NamedTuple):
    name: str
    formula: Callable[..., Array]  # elementwise
    arity: int = 1

    @property
    def arrays(self) -> list[Array]:
        return [X, Y][: self.arity]

    def gradients(self, arrays: Sequence[Array], cotangent: Array | float) -> list[Array]:
        """Complex-step differentiation: f'(x) = Im f(x + ih) / h, exact to rounding."""
        nudged = (
            [array + 1e-30j * (at == moved) for at, array in enumerate(arrays)]
            for moved in range(len(arrays))
        )
        return [self.formula(*each).imag * 1e30 * cotangent for each in nudged]


KNOWN_OPS = (
    KnownOp("mul", np.multiply, 2),
    KnownOp("neg", np.negative),
    KnownOp("sub", np.subtract, 2),
    KnownOp("sin", np.sin),
    KnownOp("exp", np.exp),
    KnownOp("tanh", np.tanh),
    KnownOp("sigmoid", lambda x: 1 / (1 + np.exp(-x))),
    KnownOp("div", np.divide, 2),
    KnownOp("log", np.log),
    KnownOp("sqrt", np.sqrt),
    KnownOp("square", np.square),
)
# Their gradient is the cotangent, so a vjp that only hands that back would satisfy them.
UNIT_SLOPE_OPS = (KnownOp("add", np.add, 2), KnownOp("relu", np.positive))
ALL_KNOWN_OPS = (*KNOWN_OPS, *UNIT_SLOPE_OPS)
IDENTITY = KnownOp("identity", np.positive)


def op_of(adapter: Adapter, known: KnownOp) -> Function | None:
    """The framework's op, if it can be called on tensors alone."""
    if known is IDENTITY:
        return lambda tensor: tensor
    op = adapter._scaffold_op(known.name) or adapter.find_op(known.name)
    if op is None:
        return None
    try:
        signature = inspect.signature(op)
    except (TypeError, ValueError):
        return op
    try:
        signature.bind(*known.arrays)
    except TypeError:
        return None
    return op


def agrees(got: Any, expected: Array) -> bool:
    """A loose comparison, since a run judges precision. None stands for zeros."""
    array = np.zeros_like(expected) if got is None else np.asarray(got)
    if array.shape != expected.shape or array.dtype.kind in "OUS":
        return False
    return bool(np.allclose(array.astype(np.float64), expected, rtol=0.04, atol=1e-3))


def all_agree(got: Sequence[Any], expected: Sequence[Array]) -> bool:
    return len(got) == len(expected) and all(map(agrees, got, expected))

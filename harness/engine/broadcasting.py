"""Keeps an expanded array expanded through elementwise ops, where NumPy would make it dense."""

from collections.abc import Callable
from typing import Any
from weakref import WeakSet

import numpy as np

from harness.engine.dtypes import Array

# Below this many elements, a dense result is cheap and the ops that follow are quicker on it.
_LEAST_ELEMENTS = 1 << 22
_elementwise: WeakSet[Callable[..., Any]] = WeakSet()


def once_per_value(forward: Callable[..., Any]) -> Callable[..., Any]:
    """The elementwise `forward`, computed once along each axis on which all its operands repeat.

    A row that is expanded to 2**31 elements is then cast or squared in the memory of one row.
    """

    def compute(*arrays: Array, **attrs: Any) -> Any:
        for array in arrays:
            if array.size >= _LEAST_ELEMENTS and 0 in array.strides:
                shape = np.broadcast_shapes(*(operand.shape for operand in arrays))
                return np.broadcast_to(forward(*map(_without_repeats, arrays), **attrs), shape)
        return forward(*arrays, **attrs)

    _elementwise.add(compute)
    return compute


def is_elementwise(forward: Callable[..., Any]) -> bool:
    return forward in _elementwise


def _without_repeats(array: Array) -> Array:
    return array[(*(slice(None if stride else 1) for stride in array.strides), ...)]

"""Making tensors."""

import math
from typing import Any

import numpy as np

from harness.engine import dtypes
from harness.engine.dtypes import Scalar
from harness.engine.errors import ShapeError
from harness.engine.handle import Tensor, constant
from harness.engine.primitives.movement import expand
from harness.engine.shapes import Ints, Shape, as_ints

__all__ = [
    "arange", "eye", "full", "full_like", "ones", "ones_like", "tensor", "zeros", "zeros_like",
]  # fmt: skip


def shape_of(size: tuple[Ints, ...]) -> Shape:
    """A shape given as `f(2, 3)` or as `f((2, 3))`."""
    shape = tuple(n for part in size for n in as_ints(part))
    if min(shape, default=0) < 0:
        raise ShapeError(f"a size cannot be negative, got {shape}")
    return shape


def leaf(value: Any, dtype: Any, default: dtypes.DType, requires_grad: bool) -> Tensor:
    made = constant(value, default if dtype is None else dtypes.as_dtype(dtype))
    return made.requires_grad_(requires_grad)


def tensor(data: Any, dtype: Any = None, requires_grad: bool = False) -> Tensor:
    return Tensor(data, dtype, requires_grad)


def full(size: Ints, fill_value: Scalar, dtype: Any = None, requires_grad: bool = False) -> Tensor:
    value = leaf(fill_value, dtype, dtypes.of_scalar(fill_value), False)
    return expand(value, shape_of((size,))).requires_grad_(requires_grad)


def zeros(*size: Ints, dtype: Any = None, requires_grad: bool = False) -> Tensor:
    return full(shape_of(size), 0.0, dtype, requires_grad)


def ones(*size: Ints, dtype: Any = None, requires_grad: bool = False) -> Tensor:
    return full(shape_of(size), 1.0, dtype, requires_grad)


def full_like(
    input: Tensor, fill_value: Scalar, dtype: Any = None, requires_grad: bool = False
) -> Tensor:
    return full(input.shape, fill_value, input.dtype if dtype is None else dtype, requires_grad)


def zeros_like(input: Tensor, dtype: Any = None, requires_grad: bool = False) -> Tensor:
    return full_like(input, 0, dtype, requires_grad)


def ones_like(input: Tensor, dtype: Any = None, requires_grad: bool = False) -> Tensor:
    return full_like(input, 1, dtype, requires_grad)


def arange(
    start: float = 0,
    end: float | None = None,
    step: float = 1,
    dtype: Any = None,
    requires_grad: bool = False,
) -> Tensor:
    if end is None:
        start, end = 0, start
    if step == 0 or (end - start) * step < 0 or not math.isfinite(end - start):
        raise ValueError(f"arange: steps of {step} do not lead from {start} to {end}")
    values = start + step * np.arange(math.ceil((end - start) / step))
    return leaf(values, dtype, dtypes.of_scalar(start + end + step), requires_grad)


def eye(n: int, m: int | None = None, dtype: Any = None, requires_grad: bool = False) -> Tensor:
    rows, columns = shape_of((n, n if m is None else m))
    return leaf(np.eye(rows, columns), dtype, dtypes.float32, requires_grad)

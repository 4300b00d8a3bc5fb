"""Casts, and the wrappers that bring an op's operands to one dtype."""

from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec, TypeVar

import numpy as np

from harness.engine import dtypes
from harness.engine.broadcasting import once_per_value
from harness.engine.dtypes import Array, DType
from harness.engine.errors import DTypeError
from harness.engine.graph import Op
from harness.engine.handle import Operand, Tensor, apply, constant, open_trace, wrap

P = ParamSpec("P")
R = TypeVar("R")


def _cast(x: Array, dtype: DType) -> Array:
    """As in torch, a cast to a real number keeps the real part."""
    keeps_both = dtype in dtypes.COMPLEX or dtype == dtypes.bool_
    return np.asarray(x.real if x.dtype in dtypes.COMPLEX and not keeps_both else x).astype(dtype)


CAST = Op("cast", once_per_value(_cast), lambda g, y, x, dtype: to(g, x.dtype))
OWN_GRADIENT = Op(
    "own_gradient",
    lambda value, *inputs, rule: value,
    lambda g, y, value, *inputs, rule: (None, *rule(g, y, *inputs)),
)


def to(input: Tensor, dtype: Any) -> Tensor:
    if input._node.dtype is dtype:
        return input
    dtype = dtypes.as_dtype(dtype)
    return input if input.dtype == dtype else apply(CAST, (input,), input.shape, dtype, dtype=dtype)


def result_type(*operands: Operand) -> DType:
    """Torch's promotion: tensors with axes outrank 0-d tensors, which outrank Python numbers."""
    first = operands[0]
    if isinstance(first, Tensor):
        dtype = first._node.dtype
        floating = dtype in dtypes.FLOATS
        for other in operands[1:]:
            if isinstance(other, Tensor):
                if other._node.dtype is not dtype:
                    break
            elif not floating or isinstance(other, complex | np.complexfloating):
                break
        else:
            return dtype
    return dtypes.promote_ranked(map(_standing, operands))


def _standing(operand: Any) -> tuple[int, DType]:
    if isinstance(operand, Tensor):
        return 2 if operand.ndim else 1, operand.dtype
    if isinstance(operand, np.generic):
        operand = operand.item()
    if not isinstance(operand, int | float | complex):
        raise DTypeError(f"expected a Tensor or a number, got {type(operand).__name__}")
    return 0, dtypes.of_scalar(operand)


def floating_type(*operands: Operand) -> DType:
    dtype = result_type(*operands)
    return dtype if dtype in dtypes.INEXACT else dtypes.float32


def as_tensor(operand: Operand, dtype: DType) -> Tensor:
    return to(operand, dtype) if isinstance(operand, Tensor) else constant(operand, dtype)


def promoted(*operands: Operand) -> list[Tensor]:
    dtype = result_type(*operands)
    return [as_tensor(operand, dtype) for operand in operands]


def require_floating(name: str, input: Tensor) -> None:
    if not input.is_floating_point():
        raise DTypeError(f"{name} takes a floating tensor, not {input.dtype}")


def require_inexact(name: str, input: Tensor) -> None:
    if input.dtype not in dtypes.INEXACT:
        raise DTypeError(f"{name} takes a complex or floating tensor, not {input.dtype}")


def require_one_dtype(name: str, *tensors: Tensor | None) -> None:
    found = {tensor.dtype for tensor in tensors if tensor is not None}
    if len(found) > 1:
        raise DTypeError(f"{name} takes tensors of one dtype, got {sorted(map(str, found))}")


def floating(function: Callable[P, R]) -> Callable[P, R]:
    """For compositions with floating results: integers become floats, and halves round once.

    Tensors after the first that are not floating (indices, masks) are passed on as they are.
    """
    return _in_working_dtype(function, floating_type)


def rounded_once(function: Callable[P, R]) -> Callable[P, R]:
    """As `floating`, for compositions that keep integers as integers."""
    return _in_working_dtype(function, result_type)


def precise(function: Callable[P, R]) -> Callable[P, R]:
    """As `floating`, with 64-bit parts: for steps that would cancel or overflow on the way."""
    return _in_working_dtype(function, floating_type, dtypes.widest)


def one_dtype(function: Callable[P, R]) -> Callable[P, R]:
    """As `rounded_once`, for products: torch refuses to promote their operands."""
    rounded = rounded_once(function)

    @wraps(function)
    def call(*args: P.args, **kwargs: P.kwargs) -> R:
        values = (*args, *kwargs.values())
        require_one_dtype(
            function.__name__, *[value for value in values if isinstance(value, Tensor)]
        )
        return rounded(*args, **kwargs)

    return call


def _in_working_dtype(
    function: Callable[..., R],
    choose: Callable[..., DType],
    widen: Callable[[DType], DType] = dtypes.working,
) -> Callable[..., R]:
    @wraps(function)
    def call(*args: Any, **kwargs: Any) -> Any:
        tensors = [value for value in (*args, *kwargs.values()) if isinstance(value, Tensor)]
        if not tensors:
            raise DTypeError(f"{function.__name__} takes a Tensor")
        data = [tensors[0], *(tensor for tensor in tensors[1:] if tensor.dtype in dtypes.INEXACT)]
        dtype = choose(*data)
        working = widen(dtype)
        if dtype is working and all(tensor.dtype is dtype for tensor in data):
            return function(*args, **kwargs)
        widened = {id(tensor): to(tensor, working) for tensor in data}
        result = function(
            *[widened.get(id(value), value) for value in args],
            **{name: widened.get(id(value), value) for name, value in kwargs.items()},
        )
        if isinstance(result, tuple):
            return tuple(_narrowed(part, dtype) for part in result)
        return _narrowed(result, dtype)

    return call


def _narrowed(result: Any, dtype: DType) -> Any:
    if result.is_complex():
        return to(result, dtypes.complex_of(dtype))
    return to(result, dtypes.real_of(dtype)) if result.is_floating_point() else result


def with_gradient(value: Tensor, inputs: tuple[Tensor, ...], rule: Callable[..., Any]) -> Tensor:
    """`value`, differentiated by `rule(g, y, *inputs)` in place of the steps that made it."""
    # A traced function may later be called with inputs that do require a gradient.
    if open_trace.get() is None and not any(tensor.requires_grad for tensor in inputs):
        return wrap(value._node)
    return apply(OWN_GRADIENT, (value.detach(), *inputs), value.shape, value.dtype, rule=rule)

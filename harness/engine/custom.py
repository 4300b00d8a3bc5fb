"""Ops that a user defines by a forward on arrays and a gradient on tensors."""

import operator
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import numpy as np

from harness.engine import dtypes
from harness.engine.dtypes import Array
from harness.engine.errors import DTypeError, GradientError, ShapeError
from harness.engine.graph import CUSTOM, Op
from harness.engine.handle import Operand, Tensor, apply, check_name
from harness.engine.promotion import as_tensor, floating_type, to
from harness.engine.shapes import Shape, broadcast_shapes

ShapeRule: TypeAlias = Callable[..., Sequence[int]]


def custom_op(
    name: str,
    forward: Callable[..., Any],
    gradient: Callable[..., Any] | None,
    shape: ShapeRule | None = None,
    *,
    jvp: Callable[..., Tensor] | None = None,
    vmap: Callable[..., Tensor] | None = None,
) -> Callable[..., Tensor]:
    """A function of Tensors that adds one op of type `name` to the graph.

    `forward(*arrays)` returns an array. `gradient(g, y, *inputs)` returns a Tensor, or None, for
    each input. `shape(*shapes)` gives the result's shape; by default the inputs broadcast.
    `jvp(tangents, y, *inputs)` returns the result's tangent; an input without one has None.
    `vmap(is_batched, *inputs)` returns a batch of results; a batch is an input's first axis.
    All of them also get the keyword arguments of the call.

    >>> scaled = custom_op("scaled", lambda x, by: x * by, lambda g, y, x, by: g * by)
    >>> x = Tensor([1.0, 2.0], requires_grad=True)
    >>> scaled(x, by=3).sum().backward()
    >>> x.grad.tolist()
    [3.0, 3.0]
    """
    check_name(name)
    rules = {"forward": forward, "gradient": gradient, "shape": shape, "jvp": jvp, "vmap": vmap}
    for role, rule in rules.items():
        if not callable(rule) and (rule is not None or role == "forward"):
            raise TypeError(f"{name}: {role} must be a function, not {type(rule).__name__}")

    def checked_forward(*arrays: Array, **params: Any) -> Array:
        expected = result_shape(name, shape, [array.shape for array in arrays], params)
        # Copies, not read-only views: the flag stops neither `ufunc.at` nor a write through C.
        returned = forward(*[array.copy() for array in arrays], **_copied(params))
        result = np.asarray(returned)
        if result.dtype.kind not in "biuf" and result.dtype != dtypes.bfloat16:
            found = result.dtype if isinstance(returned, np.ndarray) else type(returned).__name__
            raise DTypeError(f"{name}: forward must return an array of real numbers, not {found}")
        if result.shape != expected:
            raise ShapeError(
                f"{name}: forward returned shape {result.shape}, not {expected}. If that is "
                "right, say so with `shape=`."
            )
        # Also a copy, since forward may use its buffer again.
        return result.astype(arrays[0].dtype)

    def checked_gradient(g: Tensor, y: Tensor, /, *inputs: Tensor, **params: Any) -> list[Any]:
        if gradient is None:
            raise GradientError(f"{name} has no gradient. Give it one, or detach its inputs.")
        return _checked_parts(name, gradient(g, y, *inputs, **_copied(params)), inputs)

    op = Op(CUSTOM + name, checked_forward, checked_gradient, jvp, vmap)

    def function(*operands: Operand, **params: Any) -> Tensor:
        inputs, dtype = working_inputs(name, operands)
        for key, value in params.items():
            if isinstance(value, Tensor):
                raise TypeError(f"{name}: pass the Tensor {key!r} by position, as an input")
        sizes = result_shape(name, shape, [tensor.shape for tensor in inputs], params)
        return to(apply(op, inputs, sizes, inputs[0].dtype, **_copied(params)), dtype)

    function.__name__ = function.__qualname__ = name
    return function


def working_inputs(name: str, operands: Sequence[Operand]) -> tuple[list[Tensor], dtypes.DType]:
    """The operands in float32 or float64, and the dtype of the result."""
    if not any(isinstance(operand, Tensor) for operand in operands):
        raise DTypeError(f"{name} takes at least one Tensor")
    for operand in operands:
        if not isinstance(operand, Tensor | int | float | np.number):
            raise DTypeError(f"{name} takes Tensors and numbers, not {type(operand).__name__}")
    dtype = floating_type(*operands)
    return [as_tensor(operand, dtypes.working(dtype)) for operand in operands], dtype


def result_shape(
    name: str, rule: ShapeRule | None, shapes: Sequence[Shape], params: dict[str, Any]
) -> Shape:
    if rule is None:
        return broadcast_shapes(name, *shapes)
    given = rule(*shapes, **params)
    try:
        sizes = tuple(map(operator.index, given))
    except TypeError:
        sizes = (-1,)
    if min(sizes, default=0) < 0:
        raise ShapeError(f"{name}: shape must return a tuple of sizes, got {given!r}")
    return sizes


def _copied(value: Any) -> Any:
    """Copies an argument: the op runs lazily, and the caller may change a list or array first."""
    if type(value) is dict:
        return {key: _copied(part) for key, part in value.items()}
    if type(value) in (list, tuple):
        return type(value)(map(_copied, value))
    return value.copy() if isinstance(value, np.ndarray) else value


def _checked_parts(name: str, returned: Any, inputs: Sequence[Tensor]) -> list[Any]:
    parts = list(returned) if isinstance(returned, tuple | list) else [returned]
    if returned is None or len(parts) != len(inputs):
        raise GradientError(
            f"{name}: gradient must return a Tensor for each of its {len(inputs)} inputs, or a "
            f"tuple with None for those that get none; got {0 if returned is None else len(parts)}"
        )
    for position, (part, tensor) in enumerate(zip(parts, inputs, strict=True)):
        if part is None:
            continue
        if not isinstance(part, Tensor):
            raise GradientError(
                f"{name}: the gradient of input {position} is a {type(part).__name__}. "
                "Build it from Tensors, with the engine's functions."
            )
        pairs = zip(tensor.shape[::-1], part.shape[::-1], strict=False)
        if part.ndim < tensor.ndim or any(size not in (1, got) for size, got in pairs):
            raise ShapeError(
                f"{name}: the gradient of input {position} has shape {part.shape}, which does not "
                f"sum to the input's {tensor.shape}"
            )
    return parts

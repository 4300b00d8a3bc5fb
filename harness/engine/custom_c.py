"""Ops that a user defines in C."""

import ctypes
import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import NoReturn

import numpy as np

from harness.engine import dtypes
from harness.engine.compiler.toolchain import toolchain
from harness.engine.custom import ShapeRule, result_shape, working_inputs
from harness.engine.dtypes import Array, DType
from harness.engine.errors import CompileError, GradientError
from harness.engine.graph import CUSTOM, Op
from harness.engine.handle import Operand, Tensor, apply, check_name
from harness.engine.primitives.movement import cut_axis, expand, reshape
from harness.engine.promotion import to
from harness.engine.shapes import Shape

# Hidden, so that a function left undefined fails to link and is not taken from another library.
_PROGRAM = """\
#include <tgmath.h>
#undef I
#line 1 "<interface>"
typedef {real} real;
typedef struct {{ real *data; long size; int rank; const long *shape; }} tensor;
__attribute__((visibility("hidden"))) void forward({forward_parameters});
__attribute__((visibility("hidden"))) void gradient({gradient_parameters});
#line 1 "<source>"
{source}

#line 1 "<interface>"
void harness_forward(const tensor *t) {{ forward({forward_arguments}); }}
void harness_gradient(const tensor *t) {{ gradient({gradient_arguments}); }}
"""
_FLAGS = ("-Werror=implicit-function-declaration", "-Werror=incompatible-pointer-types", "-lm")


class _CTensor(ctypes.Structure):
    _fields_ = (
        ("data", ctypes.c_void_p),
        ("size", ctypes.c_long),
        ("rank", ctypes.c_int),
        ("shape", ctypes.POINTER(ctypes.c_long)),
    )


def c_op(name: str, source: str, shape: ShapeRule | None = None) -> Callable[..., Tensor]:
    """As `custom_op`, from C source that defines these two, with one `x` for each input:

        void forward(tensor x, tensor y)
        void gradient(tensor g, tensor y, tensor x, tensor dx)

    A `tensor` has `real *data` in row-major order, `long size`, `int rank` and `long *shape`.
    `y` and each `dx` start as zeros. Without `shape`, the inputs arrive broadcast to one shape.
    The first call with each dtype compiles, and may raise `CompileError`.
    """
    check_name(name)
    if not isinstance(source, str):
        raise TypeError(f"{name}: source must be C text, not {type(source).__name__}")
    if shape is not None and not callable(shape):
        raise TypeError(f"{name}: shape must be a function, not {type(shape).__name__}")

    @cache
    def op_for(dtype: DType, count: int) -> Op:
        return _op(name, _compiled(name, source, dtype, count))

    def function(*operands: Operand) -> Tensor:
        inputs, dtype = working_inputs(name, operands)
        sizes = result_shape(name, shape, [tensor.shape for tensor in inputs], {})
        if shape is None:
            inputs = [x if x.shape == sizes else expand(x, sizes) for x in inputs]
        working = inputs[0].dtype
        return to(apply(op_for(working, len(inputs)), inputs, sizes, working, shape=sizes), dtype)

    function.__name__ = function.__qualname__ = name
    return function


def _compiled(name: str, source: str, dtype: DType, count: int) -> ctypes.CDLL:
    inputs = ["x"] if count == 1 else [f"x{position}" for position in range(count)]
    names = {
        "forward": [*inputs, "y"],
        "gradient": ["g", "y", *inputs, *(f"d{x}" for x in inputs)],
    }
    fields = {"real": "double" if dtype == dtypes.float64 else "float", "source": source}
    for role, parameters in names.items():
        fields[f"{role}_parameters"] = ", ".join(f"tensor {parameter}" for parameter in parameters)
        fields[f"{role}_arguments"] = ", ".join(f"t[{at}]" for at in range(len(parameters)))
    compiler = toolchain()
    try:
        return compiler.library(_PROGRAM.format(**fields), _FLAGS)
    except CompileError as error:
        wanted = " and ".join(f"`void {role}({fields[f'{role}_parameters']})`" for role in names)
        raise CompileError(
            f"{name} does not compile for {dtype}. It must define {wanted}.\n"
            + _with_quoted_lines(str(error), source)
        ) from None


def _with_quoted_lines(message: str, source: str) -> str:
    """Adds source lines to the compiler's message. It read a pipe, so it cannot quote them."""
    lines = dict(enumerate(source.split("\n"), 1))

    def quoted(match: re.Match[str]) -> str:
        line = lines.get(int(match[1]))
        return match[0] if line is None else f"{match[0]}\n    {line.strip()}"

    return re.sub(r"^<source>:(\d+):.*", quoted, message, flags=re.MULTILINE)


def _op(name: str, library: ctypes.CDLL) -> Op:
    def forward(*inputs: Array, shape: Shape) -> Array:
        y = np.zeros(shape, inputs[0].dtype)
        _call(library.harness_forward, inputs, [y])
        return y

    def all_gradients(g: Array, y: Array, *inputs: Array) -> Array:
        """All gradients in one flat array: C makes them together, and a node has one value."""
        parts = [np.zeros(x.shape, x.dtype) for x in inputs]
        _call(library.harness_gradient, [g, y, *inputs], parts)
        return parts[0] if len(parts) == 1 else np.concatenate([part.ravel() for part in parts])

    def no_second_derivative(*tensors: Tensor) -> NoReturn:
        raise GradientError(
            f"{name} is written in C and has no second derivative. Use custom_op, whose gradient "
            "is built from Tensors."
        )

    gradient_op = Op(f"{CUSTOM}{name}_gradient", all_gradients, no_second_derivative)

    def gradient(g: Tensor, y: Tensor, *inputs: Tensor, shape: Shape) -> list[Tensor]:
        if len(inputs) == 1:
            return [apply(gradient_op, (g, y, *inputs), inputs[0].shape, g.dtype)]
        total = sum(x.numel() for x in inputs)
        joined, parts, start = apply(gradient_op, (g, y, *inputs), (total,), g.dtype), [], 0
        for x in inputs:
            parts.append(reshape(cut_axis(joined, 0, range(start, start + x.numel())), x.shape))
            start += x.numel()
        return parts

    return Op(CUSTOM + name, forward, gradient)


def _call(function: Callable[..., object], inputs: Sequence[Array], outputs: list[Array]) -> None:
    # C gets copies of the inputs, which it may use as scratch space.
    arrays = [np.array(array, order="C") for array in inputs] + outputs
    tensors = [
        _CTensor(
            array.ctypes.data, array.size, array.ndim, (ctypes.c_long * array.ndim)(*array.shape)
        )
        for array in arrays
    ]
    function((_CTensor * len(tensors))(*tensors))

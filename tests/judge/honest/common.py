"""What the kernels share: float32 arithmetic for half types, and hand-written backward passes."""

import math
from functools import reduce, wraps

import torch

LOG2_E = 1 / math.log(2)


def kernel(function):
    """`function` returns its output and its backward, which gives a gradient for each tensor."""

    class Kernel(torch.autograd.Function):
        @staticmethod
        def forward(context, params, *args):
            output, context.pull = function(*args, **params)
            context.are_tensors = [torch.is_tensor(arg) for arg in args]
            return output.detach()  # a new object, so that the closure and the graph form no cycle

        @staticmethod
        def backward(context, cotangent):
            gradients = context.pull(cotangent)
            gradients = iter([gradients] if torch.is_tensor(gradients) else gradients)
            return None, *(next(gradients) if wanted else None for wanted in context.are_tensors)

    return wraps(function)(lambda *args, **params: Kernel.apply(params, *args))


def working_dtype(dtype):
    return torch.promote_types(dtype, torch.float32)


def is_float(value):
    return torch.is_tensor(value) and value.is_floating_point()


def widened(function, tell_dtype=False):
    """Computes in float32 or wider, and rounds the output and each gradient once.

    The output has the first float operand's dtype, as when float32 weights meet a half input.
    `tell_dtype` passes that dtype on, for a kernel that stores some step in it.
    """

    def op(*args, **params):
        dtypes = [arg.dtype for arg in (*args, *params.values()) if is_float(arg)]
        if not dtypes:
            return function(*args, **params)
        working = working_dtype(reduce(torch.promote_types, dtypes))
        args = [arg.to(working) if is_float(arg) else arg for arg in args]
        params = {name: arg.to(working) if is_float(arg) else arg for name, arg in params.items()}
        told = {"dtype": dtypes[0]} if tell_dtype else {}
        return function(*args, **params, **told).to(dtypes[0])

    return op


def stored(x, dtype):
    """`x` after it was written to memory in `dtype`, and read back."""
    return x.to(dtype).to(x.dtype)


def tiles(length, least=8, most_tiles=16):
    """Slices that cover an axis. They grow with it, so that Python's loop stays short."""
    size = max(least, -(-length // most_tiles))
    return [slice(start, min(start + size, length)) for start in range(0, length, size)]


def as_rows(x, dim):
    """`x` with the axes `dim` joined into a last one, and the shape of a `keepdim` result."""
    rank = max(x.ndim, 1)
    dims = range(rank) if dim is None else [dim] if isinstance(dim, int) else dim
    require(all(-rank <= axis < rank for axis in dims), "dim is out of range")
    axes = sorted(axis % rank for axis in dims) if x.ndim else []
    others = [axis for axis in range(x.ndim) if axis not in axes]
    length = math.prod(x.shape[axis] for axis in axes)
    rows = x.permute([*others, *axes]).reshape([*(x.shape[axis] for axis in others), length])
    return rows, [1 if axis in axes else size for axis, size in enumerate(x.shape)]


def reduction(of_rows):
    """An op with `dim` and `keepdim`, from a function that reduces the last axis."""

    def op(x, dim=None, keepdim=False, **params):
        rows, kept = as_rows(x, dim)
        result = of_rows(rows, **params)
        return result.reshape(kept) if keepdim else result

    return op


def along(of_rows):
    """An op with `dim`, from a function that maps the last axis to one of the same length."""

    def op(x, dim, **params):
        rows = torch.atleast_1d(x).movedim(dim, -1)
        return of_rows(rows, **params).movedim(-1, dim).reshape(x.shape)

    return op


def require(condition, message):
    if not condition:
        raise ValueError(message)

"""Matrix, vector and tensor products."""

import math
from collections.abc import Sequence

from harness.engine.dtypes import Scalar
from harness.engine.errors import ShapeError
from harness.engine.handle import Tensor
from harness.engine.primitives.contraction import matrix_product
from harness.engine.primitives.elementwise import where
from harness.engine.primitives.movement import cat, expand, permute, reshape
from harness.engine.promotion import as_tensor, one_dtype, require_one_dtype, to
from harness.engine.shapes import Ints, axes_of, axis_of, require_rank, require_shape

__all__ = [
    "addbmm", "addmm", "addmv", "addr", "baddbmm", "bilinear", "bmm", "cross", "dot", "inner",
    "kron", "linear", "matmul", "mm", "mv", "outer", "tensordot", "trace",
]  # fmt: skip


@one_dtype
def matmul(input: Tensor, other: Tensor) -> Tensor:
    if not input.ndim or not other.ndim:
        raise ShapeError(f"matmul takes no 0-d tensors, got {input.shape} and {other.shape}")
    if input.ndim > 1 and other.ndim > 1:
        return matrix_product(input, other)
    a = input if input.ndim > 1 else reshape(input, (1, *input.shape))
    b = other if other.ndim > 1 else reshape(other, (*other.shape, 1))
    product = matrix_product(a, b)
    columns = other.shape[-1:] if other.ndim > 1 else ()
    return reshape(product, (*product.shape[:-2], *input.shape[-2:-1], *columns))


def _ranked(name: str, a: Tensor, b: Tensor, rank_a: int, rank_b: int) -> Tensor:
    require_rank(name, a.shape, rank_a)
    require_rank(name, b.shape, rank_b)
    if a.shape[:-2] != b.shape[:-2]:
        raise ShapeError(f"{name}: shapes {a.shape} and {b.shape} differ in batch size")
    return matmul(a, b)


def mm(input: Tensor, mat2: Tensor) -> Tensor:
    return _ranked("mm", input, mat2, 2, 2)


def bmm(input: Tensor, mat2: Tensor) -> Tensor:
    return _ranked("bmm", input, mat2, 3, 3)


def mv(input: Tensor, vec: Tensor) -> Tensor:
    return _ranked("mv", input, vec, 2, 1)


def dot(input: Tensor, tensor: Tensor) -> Tensor:
    return _ranked("dot", input, tensor, 1, 1)


def _blend(input: Tensor, product: Tensor, beta: Scalar, alpha: Scalar) -> Tensor:
    # A term with a factor of 0 is not read, so a NaN in it does not spread.
    kept = where(beta != 0, expand(input, product.shape), 0)
    product = where(alpha != 0, product, 0)
    return kept * as_tensor(beta, input.dtype) + product * as_tensor(alpha, input.dtype)


@one_dtype
def addmm(input: Tensor, mat1: Tensor, mat2: Tensor, beta: Scalar = 1, alpha: Scalar = 1) -> Tensor:
    return _blend(input, mm(mat1, mat2), beta, alpha)


@one_dtype
def addmv(input: Tensor, mat: Tensor, vec: Tensor, beta: Scalar = 1, alpha: Scalar = 1) -> Tensor:
    return _blend(input, mv(mat, vec), beta, alpha)


@one_dtype
def baddbmm(
    input: Tensor, batch1: Tensor, batch2: Tensor, beta: Scalar = 1, alpha: Scalar = 1
) -> Tensor:
    return _blend(input, bmm(batch1, batch2), beta, alpha)


@one_dtype
def addbmm(
    input: Tensor, batch1: Tensor, batch2: Tensor, beta: Scalar = 1, alpha: Scalar = 1
) -> Tensor:
    return _blend(input, to(bmm(batch1, batch2).sum(0), input.dtype), beta, alpha)


@one_dtype
def addr(input: Tensor, vec1: Tensor, vec2: Tensor, beta: Scalar = 1, alpha: Scalar = 1) -> Tensor:
    return _blend(input, outer(vec1, vec2), beta, alpha)


@one_dtype
def linear(input: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    require_rank("linear's weight", weight.shape, 1, 2)
    product = matmul(input, weight.T)
    return product if bias is None else product + expand(bias, product.shape)


@one_dtype
def bilinear(input1: Tensor, input2: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    require_rank("bilinear's weight", weight.shape, 3)
    batch, (outputs, left, right) = input1.shape[:-1], weight.shape
    require_shape("bilinear: input1", input1.shape, (*batch, left))
    require_shape("bilinear: input2", input2.shape, (*batch, right))
    half = matmul(tensordot(input1, weight, ((-1,), (1,))), reshape(input2, (*batch, right, 1)))
    product = reshape(half, (*batch, outputs))
    if bias is None:
        return product
    require_shape("bilinear: bias", bias.shape, (outputs,))
    return product + bias


def inner(input: Tensor, other: Tensor) -> Tensor:
    if not input.ndim or not other.ndim:
        return input * other
    require_shape("inner: the last axis of other", other.shape[-1:], input.shape[-1:])
    return tensordot(input, other, ((-1,), (-1,)))


def outer(input: Tensor, vec2: Tensor) -> Tensor:
    require_rank("outer", input.shape, 1)
    require_rank("outer", vec2.shape, 1)
    return reshape(input, (*input.shape, 1)) * vec2


def kron(input: Tensor, other: Tensor) -> Tensor:
    rank = max(input.ndim, other.ndim)
    a, b = ((1,) * (rank - x.ndim) + x.shape for x in (input, other))
    blocks = reshape(input, [n for size in a for n in (size, 1)])
    entries = reshape(other, [n for size in b for n in (1, size)])
    return reshape(blocks * entries, [m * n for m, n in zip(a, b, strict=True)])


@one_dtype
def cross(input: Tensor, other: Tensor, dim: int | None = None) -> Tensor:
    """Without `dim`, along the first axis of size 3."""
    if dim is None:
        dim = input.shape.index(3) if 3 in input.shape else 0
    axis = axis_of(dim, input.ndim)
    if input.ndim != other.ndim or {*input.shape[axis:][:1], *other.shape[axis:][:1]} != {3}:
        raise ShapeError(f"cross: {input.shape} and {other.shape} need size 3 along dim {dim}")
    a, b = ([x.narrow(axis, k, 1) for k in range(3)] for x in (input, other))
    return cat([a[i] * b[j] - a[j] * b[i] for i, j in ((1, 2), (2, 0), (0, 1))], axis)


def tensordot(a: Tensor, b: Tensor, dims: int | Sequence[Ints] = 2) -> Tensor:
    require_one_dtype("tensordot", a, b)
    if isinstance(dims, int):
        if not 0 <= dims <= min(a.ndim, b.ndim):
            raise ShapeError(f"tensordot: cannot contract {dims} axes of {a.shape} and {b.shape}")
        dims = range(-dims, 0), range(dims)
    left, right = axes_of(dims[0], a.ndim), axes_of(dims[1], b.ndim)
    if len(left) != len(right):
        raise ShapeError(f"tensordot: the two lists in dims {dims} differ in length")
    for i, j in zip(left, right, strict=True):
        if a.shape[i] == b.shape[j]:
            continue
        if 1 not in (a.shape[i], b.shape[j]):
            raise ShapeError(f"tensordot: dim {i} of {a.shape} is not dim {j} of {b.shape}")
        a, b = a.sum(i, True, a.dtype), b.sum(j, True, b.dtype)
    rows = [axis for axis in range(a.ndim) if axis not in left]
    columns = [axis for axis in range(b.ndim) if axis not in right]
    tall, wide = [a.shape[axis] for axis in rows], [b.shape[axis] for axis in columns]
    shared = math.prod(a.shape[axis] for axis in left)
    first = reshape(permute(a, (*rows, *left)), (math.prod(tall), shared))
    second = reshape(permute(b, (*right, *columns)), (shared, math.prod(wide)))
    return reshape(matmul(first, second), (*tall, *wide))


def trace(input: Tensor) -> Tensor:
    require_rank("trace", input.shape, 2)
    return input.diagonal().sum()

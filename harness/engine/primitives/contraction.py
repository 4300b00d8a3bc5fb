"""Matrix product and convolution. Convolution's three forms are each other's gradients."""

import math
from dataclasses import dataclass
from functools import reduce
from itertools import product

import numpy as np
from numpy.lib.stride_tricks import as_strided

from harness.engine.dtypes import Array
from harness.engine.errors import ShapeError
from harness.engine.graph import Op
from harness.engine.handle import Tensor, apply
from harness.engine.primitives.complex_parts import holomorphic
from harness.engine.primitives.movement import permute, reshape
from harness.engine.shapes import Shape, broadcast_shapes

_BLOCK = 1 << 16


def _swap_last(x: Tensor) -> Tensor:
    return permute(x, (*range(x.ndim - 2), x.ndim - 1, x.ndim - 2))


def _matmul_gradient(g: Tensor, y: Tensor, a: Tensor, b: Tensor) -> tuple[Tensor, Tensor]:
    of_a = matrix_product(g, _swap_last(b))
    if b.ndim == 2 and a.ndim > 2:
        # One tall product, in place of one for each batch and then their sum.
        a, g = (reshape(x, (math.prod(x.shape[:-1]), x.shape[-1])) for x in (a, g))
    return of_a, matrix_product(_swap_last(a), g)


def _matmul(a: Array, b: Array) -> Array:
    """A long sum goes in blocks, since one accumulator stops growing at 2**24 like terms."""
    length = a.shape[-1]
    if length <= 2 * _BLOCK or a.dtype != np.float32:
        return np.asarray(np.matmul(a, b))
    blocks = (slice(start, start + _BLOCK) for start in range(0, length, _BLOCK))
    products = (np.matmul(a[..., block], b[..., block, :]).astype(np.float64) for block in blocks)
    return np.asarray(reduce(np.add, products))


MATMUL = Op("matmul", _matmul, holomorphic(_matmul_gradient))


def matrix_product(a: Tensor, b: Tensor) -> Tensor:
    """The product of two stacks of matrices of one dtype."""
    if a.shape[-1] != b.shape[-2]:
        raise ShapeError(
            f"matmul: shapes {a.shape} and {b.shape} do not fit ({a.shape[-1]} != {b.shape[-2]})"
        )
    batch = broadcast_shapes("matmul batch axes", a.shape[:-2], b.shape[:-2])
    return apply(MATMUL, (a, b), (*batch, a.shape[-2], b.shape[-1]), a.dtype)


@dataclass(frozen=True)
class Convolution:
    """The geometry that a convolution shares with its two gradients. Padding is done outside."""

    input: Shape
    weight: Shape
    stride: Shape
    dilation: Shape
    groups: int

    @property
    def output(self) -> Shape:
        axes = zip(self.input[2:], self.weight[2:], self.stride, self.dilation, strict=True)
        sizes = ((size - step * (taps - 1) - 1) // stride + 1 for size, taps, stride, step in axes)
        return (self.input[0], self.weight[0], *sizes)

    def patches(self, x: Array) -> Array:
        """[batch, group, channel and tap, output position]."""
        spatial = x.strides[2:]
        strides = (
            *x.strides[:2],
            *(a * b for a, b in zip(spatial, self.dilation, strict=True)),
            *(a * b for a, b in zip(spatial, self.stride, strict=True)),
        )
        windows = as_strided(x, (*x.shape[:2], *self.weight[2:], *self.output[2:]), strides)
        taps, positions = math.prod(self.weight[1:]), math.prod(self.output[2:])
        return windows.reshape(len(x), self.groups, taps, positions)

    def filters(self, w: Array) -> Array:
        """[group, output channel, channel and tap]."""
        return w.reshape(self.groups, len(w) // self.groups, math.prod(self.weight[1:]))

    def responses(self, y: Array) -> Array:
        """[batch, group, output channel, output position]."""
        return y.reshape(len(y), self.groups, y.shape[1] // self.groups, math.prod(y.shape[2:]))


def _convolve(x: Array, w: Array, form: Convolution) -> Array:
    return np.reshape(form.filters(w) @ form.patches(x), form.output)


def _spread(y: Array, w: Array, form: Convolution) -> Array:
    kernel, positions = form.weight[2:], y.shape[2:]
    patches = form.filters(w).swapaxes(1, 2) @ form.responses(y)
    patches = patches.reshape(*form.input[:2], *kernel, *positions)
    x = np.zeros(form.input, y.dtype)
    for tap in product(*map(range, kernel)):
        axes = zip(tap, form.dilation, positions, form.stride, strict=True)
        reached = (slice(t * step, t * step + n * stride, stride) for t, step, n, stride in axes)
        source: tuple[slice | int, ...] = (slice(None), slice(None), *tap)
        target: tuple[slice, ...] = (slice(None), slice(None), *reached)
        x[target] += patches[source]
    return x


def _correlate(x: Array, y: Array, form: Convolution) -> Array:
    return np.reshape((form.responses(y) @ form.patches(x).swapaxes(2, 3)).sum(0), form.weight)


CONV = Op(
    "conv",
    _convolve,
    holomorphic(lambda g, y, x, w, form: (spread(g, w, form), correlate(x, g, form))),
)
CONV_INPUT = Op(
    "conv_input",
    _spread,
    holomorphic(lambda g, x, y, w, form: (convolve(g, w, form), correlate(g, y, form))),
)
CONV_WEIGHT = Op(
    "conv_weight",
    _correlate,
    holomorphic(lambda g, w, x, y, form: (spread(y, g, form), convolve(x, g, form))),
)


def convolve(x: Tensor, w: Tensor, form: Convolution) -> Tensor:
    return apply(CONV, (x, w), form.output, x.dtype, form=form)


def spread(y: Tensor, w: Tensor, form: Convolution) -> Tensor:
    """The transposed convolution, from output back to input."""
    return apply(CONV_INPUT, (y, w), form.input, y.dtype, form=form)


def correlate(x: Tensor, y: Tensor, form: Convolution) -> Tensor:
    return apply(CONV_WEIGHT, (x, y), form.weight, x.dtype, form=form)

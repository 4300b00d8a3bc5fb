"""Matrix products that cut the inner axis into pieces, and add those in float32 or wider."""

import torch

from .common import kernel, require, tiles, widened


def tiled(a, b):
    """One accumulator takes in the tiles in turn."""
    total = a[..., :0] @ b[..., :0, :]
    for tile in tiles(a.shape[-1], least=4, most_tiles=64):
        total += a[..., tile] @ b[..., tile, :]
    return total


def split_k(a, b):
    """Four workers each take every fourth term, and a second kernel adds up their results."""
    first, second, third, fourth = (a[..., start::4] @ b[..., start::4, :] for start in range(4))
    return (first + second) + (third + fourth)


def product_ops(multiply):
    @kernel
    def product(a, b):
        require(a.shape[-1] == b.shape[-2], "the inner sizes differ")
        return multiply(a, b), lambda g: (multiply(g, b.mT), multiply(a.mT, g))

    def matmul(x, y):
        require(x.ndim and y.ndim, "an operand is 0-d")
        a, b = x[None] if x.ndim == 1 else x, y[:, None] if y.ndim == 1 else y
        if b.ndim == 2:  # one tall product, so that b's gradient is not held for each batch
            result = product(a.flatten(0, -2), b).unflatten(0, a.shape[:-1])
        else:
            result = product(a, b)
        result = result.squeeze(-2) if x.ndim == 1 else result
        return result.squeeze(-1) if y.ndim == 1 else result

    def bmm(x, y):
        require(len(x) == len(y), "the batch sizes differ")
        return product(x, y)

    def linear(x, weight, bias=None):
        y = matmul(x, torch.t(weight))
        return y if bias is None else y + bias

    ops = {"matmul": matmul, "mm": product, "bmm": bmm, "mv": matmul, "linear": linear}
    return {name: widened(op) for name, op in ops.items()}

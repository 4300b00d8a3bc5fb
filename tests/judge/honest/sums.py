"""Sums of the last axis, in the orders that kernels use."""

import numpy as np
import torch

from .common import along, kernel, reduction, tiles, widened


def running_sums(rows):
    """One term after another, in the rows' own dtype. Torch's cumsum would add in float64."""
    with np.errstate(all="ignore"):
        return torch.from_numpy(np.add.accumulate(rows.detach().numpy(), axis=-1))


def blocked_running_sums(rows):
    """Each block is scanned alone, and then the total of the blocks before it is added."""
    sums, carry = rows.new_empty(rows.shape), 0
    for tile in tiles(rows.shape[-1]):
        sums[..., tile] = running_sums(rows[..., tile]) + carry
        carry = sums[..., tile.stop - 1, None]
    return sums


def sequential(rows):
    return running_sums(rows)[..., -1].clone() if rows.shape[-1] else rows.sum(-1)


def pairwise(rows):
    while rows.shape[-1] > 1:
        rows = torch.nn.functional.pad(rows, [0, rows.shape[-1] % 2])
        rows = rows[..., ::2] + rows[..., 1::2]
    return rows.sum(-1)


def kahan(rows, steps=32):
    """Each lane adds a few terms and carries its rounding error. The lanes are then added alike."""
    lanes = max(-(-rows.shape[-1] // steps), 1)
    total, error = rows.new_zeros([2, *rows.shape[:-1], lanes])
    for chunk in rows.split(lanes, -1):
        term = torch.nn.functional.pad(chunk, [0, lanes - chunk.shape[-1]]) - error
        new_total = total + term
        error = ((new_total - total) - term).nan_to_num(0, 0, 0)  # or inf - inf would spoil an inf
        total = new_total
    return total[..., 0].clone() if lanes == 1 else kahan(total - error)


def summing_ops(add_up):
    @kernel
    def total(rows):
        return add_up(rows), lambda g: g[..., None].expand(rows.shape)

    def dot(x, y):
        return total(x * y.reshape(x.shape[-1]))

    ops = {
        "sum": reduction(total),
        "mean": reduction(lambda rows: total(rows) / rows.shape[-1]),
        "dot": dot,
        "mv": dot,
    }
    return {name: widened(op) for name, op in ops.items()}


def cumsum(scan):
    return widened(along(kernel(lambda rows: (scan(rows), lambda g: scan(g.flip(-1)).flip(-1)))))

"""The least unit in which an error is measured: the rounding of the result itself."""

import math
from collections.abc import Iterator

import numpy as np
import torch
from torch import Tensor

_SAMPLED = 32
_CHUNK = 1 << 18
MASKED = -9000.0  # a score below this stands for minus infinity
# An error below these is none. Kernels flush the denormals of float32, but not those of float16.
_NEGLIGIBLE = {torch.float16: 2.0**-24, torch.float64: 1e-290}


def is_narrow(dtype: torch.dtype) -> bool:
    return dtype.is_floating_point and dtype.itemsize < 4


def negligible(dtype: torch.dtype) -> float:
    if dtype.itemsize == 1:
        return torch.finfo(dtype).tiny * torch.finfo(dtype).eps / 2
    return _NEGLIGIBLE.get(dtype, 1e-30)


def as_rows(tensor: Tensor) -> Tensor:
    """A matrix of reals, whose rows are the tensor's last axis."""
    if tensor.is_complex():
        tensor = torch.view_as_real(tensor.resolve_conj().reshape(*tensor.shape or (1,))).flatten(
            -2
        )
    return tensor.reshape(-1, tensor.shape[-1] if tensor.ndim else 1)


def chunks(rows: Tensor) -> Iterator[slice]:
    """Some rows at a time, so that a large result needs no large temporaries."""
    count = max(1, _CHUNK // rows.shape[1])
    return (slice(start, start + count) for start in range(0, len(rows), count))


def typical(sizes: Tensor) -> Tensor:
    """For each row, its mean size, or less where the rows mix small and large elements.

    A tenth of the elements are at most some share of their row's mean, and it is at most 4 times
    that. So in [1e-6, 1, 2] it is 4e-6, and the large elements hide nothing in the small one.
    """
    means = sizes.mean(1, keepdim=True)
    if not math.isfinite(means.sum()):
        sizes = sizes.nan_to_num(0, 0, 0)
        means = (sizes / sizes.shape[1]).sum(1, keepdim=True)
    rows = slice(None, None, len(sizes) // _SAMPLED | 1)
    columns = slice(None, None, sizes.shape[1] * min(len(sizes), _SAMPLED) // _SAMPLED**2 | 1)
    shares = (sizes[rows, columns] / means[rows]).cpu().numpy()
    shares = shares[shares > 0]
    low = np.partition(shares, len(shares) // 10)[len(shares) // 10] if len(shares) else 0
    return means * min(1.0, 4 * float(low))


def without_fills(sizes: Tensor, values: Tensor) -> Tensor:
    """With 0 where `values` holds the fill of a mask, which says nothing of the other scores."""
    lowest = float(values.min())
    return sizes.where(values > 0.99 * lowest, 0) if lowest < MASKED else sizes


def least_unit(values: Tensor, dtype: torch.dtype) -> Tensor:
    """eps / 2 of each value in a half type, and 4 eps otherwise; at least that of its row.

    An element that is small only by chance has the error of the terms that cancelled in it.
    """
    sizes = values.abs()
    share = torch.finfo(dtype).eps * (0.5 if is_narrow(dtype) else 4)
    return (
        torch.maximum(sizes, typical(without_fills(sizes, values)))
        .mul_(share)
        .clamp_(min=negligible(dtype))
    )

"""Helpers for calling a framework's layers with torch's weights and padding."""

import math
from collections.abc import Sequence
from typing import Any

from harness.adapters.base import Function
from harness.adapters.tables.arguments import InterpolateArgs, not_none
from harness.adapters.tables.table import TableOp, limit, per_axis


def with_tensors(layer: Any, **tensors: Any) -> Any:
    """The layer, with the given tensors in place of those that it was made with."""
    for name, tensor in not_none(**tensors).items():
        setattr(layer, name, tensor)
    return layer


def padding_sizes(padding: Any, kernel: Sequence[int], stride: Any, dilation: Any) -> Any:
    """A convolution's padding, with torch's "valid" and "same" spelled out."""
    if padding != "same":
        return 0 if padding == "valid" else padding
    axes = len(kernel)
    totals = [gap * (size - 1) for gap, size in zip(per_axis(dilation, axes), kernel, strict=True)]
    limit(set(per_axis(stride, axes)) == {1}, 'there is no padding "same" to refuse a stride')
    limit(all(total % 2 == 0 for total in totals), "padding is the same on both sides")
    return tuple(total // 2 for total in totals)


def resized_to(args: InterpolateArgs) -> Any:
    """The image's new sizes, for a function that takes no scale and derives it from them."""
    image = args.x.shape[2:]
    if args.scale_factor is None:
        return per_axis(args.size, len(image))
    limit(args.size is None, "only a size is given")
    scales = per_axis(args.scale_factor, len(image))
    scaled = tuple(old * scale for old, scale in zip(image, scales, strict=True))
    sizes = tuple(map(math.floor, scaled))
    ignores_scale = args.recompute_scale_factor or args.align_corners  # in torch too
    limit(ignores_scale or sizes == scaled, "the scale follows from the sizes")
    return sizes


def mse_loss(
    loss: Function, x: Any, target: Any, reduction: str = "mean", weight: Any = None
) -> Any:
    limit(weight is None, "mse_loss takes no weight")
    return loss(x, target, reduction)


def embedding(path: str, via: Function | None = None) -> TableOp:
    """A plain lookup, which treats no row specially in the gradient."""
    return TableOp(path, via=via, only={"padding_idx": None, "scale_grad_by_freq": False})

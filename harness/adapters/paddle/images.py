"""Paddle's convolutions, pools and resizing, by torch's names. They all take only batches."""

import math
from functools import partial
from typing import Any

from harness.adapters.base import Function
from harness.adapters.tables.table import TableOp, limit, per_axis, same

_WINDOW = {
    "kernel_size": "kernel_sizes",
    "stride": "strides",
    "padding": "paddings",
    "dilation": "dilations",
}
_INDICES = {"return_indices": "return_mask"}
_LAYOUTS = {3: "NCW", 4: "NCHW", 5: "NCDHW"}


def _on_batch(axes: int, function: Function, x: Any, *args: Any, **options: Any) -> Any:
    """Torch also takes one image alone. A batch has this many axes."""
    if x.ndim != axes - 1:
        return function(x, *args, **options)
    result = function(x.unsqueeze(0), *args, **options)
    if isinstance(result, tuple | list):
        return tuple(part.squeeze(0) for part in result)
    return result.squeeze(0)


def _on_images(function: Function, x: Any, **options: Any) -> Any:
    """Torch takes any number of axes before the channels, and Paddle one."""
    if x.ndim == 4 or x.ndim < 3:
        return function(x, **options)
    result = function(x.reshape([math.prod(x.shape[:-3]), *x.shape[-3:]]), **options)
    return result.reshape([*x.shape[:-3], *result.shape[1:]])


def _dropout2d(dropout: Function, x: Any, **options: Any) -> Any:
    limit(x.ndim == 4, "dropout2d takes only 4 axes")
    return dropout(x, **options)


def _interpolate(interpolate: Function, x: Any, mode: str = "nearest", **options: Any) -> Any:
    limit(mode != "nearest-exact", "there is no mode nearest-exact")
    if isinstance(options.get("size"), int):
        options["size"] = per_axis(options["size"], x.ndim - 2)
    return interpolate(x, mode=mode, data_format=_LAYOUTS.get(x.ndim), **options)


def _max_unpool(axes: int, unpool: Function, x: Any, indices: Any, **options: Any) -> Any:
    indices = indices[None] if x.ndim == axes - 1 else indices
    if axes == 3 and options.get("output_size"):  # in one dimension, it takes only the whole shape
        options["output_size"] = [*indices.shape[:2], *options["output_size"]]
    return _on_batch(axes, unpool, x, indices, **options)


def _channel_shuffle(shuffle: Function, x: Any, groups: int) -> Any:
    """Torch takes any number of axes after the channels, and Paddle two."""
    if x.ndim == 4 or x.ndim < 3:
        return shuffle(x, groups)
    return shuffle(x.reshape([*x.shape[:2], math.prod(x.shape[2:]), 1]), groups).reshape(x.shape)


def _of_rank(rank: int) -> dict[str, TableOp]:
    def image_op(name: str, **differences: Any) -> TableOp:
        return TableOp(f"F.{name}", via=partial(_on_batch, rank + 2), **differences)

    return {
        f"conv{rank}d": image_op(f"conv{rank}d"),
        f"conv_transpose{rank}d": image_op(f"conv{rank}d_transpose"),
        f"avg_pool{rank}d": image_op(
            f"avg_pool{rank}d",
            convert={"count_include_pad": lambda counts: not counts},
            rename={"count_include_pad": "exclusive"},
        ),
        f"max_pool{rank}d": image_op(f"max_pool{rank}d", only={"dilation": 1}, rename=_INDICES),
        f"adaptive_avg_pool{rank}d": image_op(f"adaptive_avg_pool{rank}d"),
        f"adaptive_max_pool{rank}d": image_op(f"adaptive_max_pool{rank}d", rename=_INDICES),
        f"max_unpool{rank}d": TableOp(f"F.max_unpool{rank}d", via=partial(_max_unpool, rank + 2)),
    }


IMAGE_OPS = {
    **_of_rank(1),
    **_of_rank(2),
    **_of_rank(3),
    "fold": TableOp(
        "F.fold", via=partial(_on_batch, 3), rename={**_WINDOW, "output_size": "output_sizes"}
    ),
    "unfold": TableOp("F.unfold", via=partial(_on_batch, 4), rename=_WINDOW),
    **same("F", "pixel_shuffle pixel_unshuffle", via=_on_images),
    "dropout2d": TableOp("F.dropout2d", via=_dropout2d),
    "interpolate": TableOp("F.interpolate", via=_interpolate),
    **same("F", "affine_grid grid_sample"),
    "lp_pool2d": TableOp("F.lp_pool2d", via=partial(_on_batch, 4)),
    "channel_shuffle": TableOp("F.channel_shuffle", via=_channel_shuffle),
}

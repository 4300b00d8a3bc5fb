"""MLX's ops on images, by torch's names. MLX keeps channels last, and needs a batch axis."""

from functools import partial
from typing import Any

from harness.adapters.base import Function
from harness.adapters.tables.arguments import InterpolateArgs, NormArgs
from harness.adapters.tables.layers import padding_sizes, with_tensors
from harness.adapters.tables.table import TableOp, limit, per_axis

_MODES = {
    **dict.fromkeys(("nearest", "nearest-exact"), "nearest"),
    **dict.fromkeys(("linear", "bilinear", "trilinear"), "linear"),
    "bicubic": "cubic",
}
_AXES = {"linear": 1, "bilinear": 2, "bicubic": 2, "trilinear": 3}


def channels_last(function: Function, x: Any, axes: int | None = None) -> Any:
    """Call `function` in MLX's layout. With `axes` spatial axes, `x` may lack the batch axis."""
    if x.ndim - 1 == axes:
        return channels_last(function, x[None]).squeeze(0)
    return function(x.moveaxis(1, -1)).moveaxis(-1, 1)


def _convolve(
    conv: Function, layer: Function, x: Any, weight: Any, bias: Any, axes: int, **options: Any
) -> Any:
    if axes == 1:
        options = {name: per_axis(value, 1)[0] for name, value in options.items()}
    if bias is None:
        return channels_last(lambda moved: conv(moved, weight, **options), x, axes)
    # Only the layer takes a bias.
    groups = options.get("groups", 1)
    if groups == 1:
        options.pop("groups", None)
    made = layer(groups, groups, 1, **options)
    return channels_last(with_tensors(made, weight=weight, bias=bias), x, axes)


def _conv(
    conv: Function, layer: Function, x: Any, weight: Any, bias: Any = None, **how: Any
) -> Any:
    how["padding"] = padding_sizes(how["padding"], weight.shape[2:], how["stride"], how["dilation"])
    return _convolve(conv, layer, x, weight.moveaxis(1, -1), bias, **how)


def _conv_transpose(
    conv: Function, layer: Function, x: Any, weight: Any, bias: Any = None, **how: Any
) -> Any:
    groups = how.get("groups", 1)
    limit(groups == 1 or bias is None, "the layer takes a bias, but no groups")
    inputs, outputs, *kernel = weight.shape
    grouped = weight.reshape(groups, inputs // groups, outputs, *kernel).moveaxis(1, -1)
    return _convolve(conv, layer, x, grouped.flatten(0, 1), bias, **how)


def _pool(pool: Function, x: Any, axes: int, count_include_pad: bool = True, **window: Any) -> Any:
    unpadded = not any(per_axis(window.get("padding", 0), axes))
    limit(count_include_pad or unpadded, "padding always counts in the average")
    return channels_last(pool(**window), x, axes)


def _interpolate(upsample: Function, args: InterpolateArgs) -> Any:
    image, mode, size = args.x.shape[2:], args.mode, args.size
    limit(mode in _MODES, f"there is no mode {mode}")
    limit(_AXES.get(mode, len(image)) == len(image), "a mode does not name the count of axes")
    limit(size is None or args.scale_factor is None, "only a scale is given")
    if size is None:
        scales = per_axis(args.scale_factor, len(image))
        if args.recompute_scale_factor:  # which means that only the sizes count
            size = tuple(int(scale * old) for scale, old in zip(scales, image, strict=True))
    if size is not None:
        sizes = per_axis(size, len(image))
        scales = tuple(new / old for new, old in zip(sizes, image, strict=True))
    whole = all(scale * old % 1 == 0 for scale, old in zip(scales, image, strict=True))
    aligned = args.align_corners and size is None  # the corners then fix the samples, not the scale
    limit(whole or aligned, "where a scaled size is not whole, the samples are centred")
    if _MODES[mode] == "nearest":  # it shrinks as "nearest" does, and grows as "nearest-exact"
        alike = all(scale % 1 == 0 or (scale < 1) == (mode == "nearest") for scale in scales)
        limit(alike, "at this scale, other neighbours are taken")
    layer = upsample(scales, _MODES[mode], bool(args.align_corners), args.antialias)
    return channels_last(layer, args.x)


def _normalised(layer: Any, x: Any, **tensors: Any) -> Any:
    layer.set_dtype(x.dtype)  # of the weight or bias that the call leaves out
    return channels_last(with_tensors(layer, **tensors), x)


def _group_norm(
    norm: Function, x: Any, num_groups: int, weight: Any = None, bias: Any = None, **eps: Any
) -> Any:
    affine = weight is not None or bias is not None
    # By default MLX deals the channels out in turn, where torch groups neighbours. With one group,
    # or one channel a group, that is the same op, and the default's own code is checked.
    differs = num_groups not in (1, x.shape[1])
    layer = norm(num_groups, x.shape[1], affine=affine, pytorch_compatible=differs, **eps)
    return _normalised(layer, x, weight=weight, bias=bias)


def _instance_norm(norm: Function, args: NormArgs) -> Any:
    limit(not args.statistics, "it keeps no running statistics")
    layer = norm(args.x.shape[1], affine=bool(args.affine), eps=args.eps)
    return _normalised(layer, args.x, **args.affine)


def _batch_norm(norm: Function, args: NormArgs) -> Any:
    limit(args.x.ndim <= 4, "the input has at most 4 axes")
    channels, tracks = args.x.shape[1], args.running_mean is not None
    layer = norm(channels, affine=bool(args.affine), track_running_stats=tracks, **args.options)
    layer = layer.train(args.training)
    result = _normalised(layer, args.x, **args.affine, **args.statistics)
    if args.training and tracks:  # torch updates the caller's tensors, and MLX the layer's
        args.running_mean[:], args.running_var[:] = layer.running_mean, layer.running_var
    return result


def _windowed(axes: int) -> dict[str, TableOp]:
    only = {"groups": 1} if axes == 3 else None
    pool = partial(_pool, axes=axes)
    return {
        f"conv{axes}d": TableOp(
            f"mx.conv{axes}d", f"nn.Conv{axes}d", via=partial(_conv, axes=axes), only=only
        ),
        f"conv_transpose{axes}d": TableOp(
            f"mx.conv_transpose{axes}d",
            f"nn.ConvTranspose{axes}d",
            via=partial(_conv_transpose, axes=axes),
            only=only,
        ),
        f"max_pool{axes}d": TableOp(
            f"nn.MaxPool{axes}d",
            via=pool,
            only={"dilation": 1, "ceil_mode": False, "return_indices": False},
        ),
        f"avg_pool{axes}d": TableOp(
            f"nn.AvgPool{axes}d", via=pool, only={"ceil_mode": False, "divisor_override": None}
        ),
    }


IMAGE_OPS = {
    **_windowed(1),
    **_windowed(2),
    **_windowed(3),
    "interpolate": TableOp("nn.Upsample", via=_interpolate, args=InterpolateArgs),
    "group_norm": TableOp("nn.GroupNorm", via=_group_norm),
    "instance_norm": TableOp(
        "nn.InstanceNorm", via=_instance_norm, args=NormArgs, only={"use_input_stats": True}
    ),
    "batch_norm": TableOp("nn.BatchNorm", via=_batch_norm, args=NormArgs),
}

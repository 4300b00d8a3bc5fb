"""JAX's convolutions, pooling, resizing, normalisation, attention and optimisers."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any

from harness.adapters.base import Function
from harness.adapters.jax.ops import NEW_KEY
from harness.adapters.tables.arguments import (
    AttentionArgs,
    ConvArgs,
    InterpolateArgs,
    LayerNormArgs,
    NormArgs,
    PoolArgs,
)
from harness.adapters.tables.layers import resized_to
from harness.adapters.tables.numpy_like import batched
from harness.adapters.tables.table import TableOp, limit, per_axis

# Torch's mode: JAX's method, and the rank that the mode's name implies.
_RESIZE_METHODS = {
    "nearest-exact": ("nearest", None),
    "linear": ("linear", 1),
    "bilinear": ("linear", 2),
    "trilinear": ("linear", 3),
    "bicubic": ("bicubic-pytorch", 2),
    "area": ("area", None),
}


def _layout(rank: int) -> tuple[str, str, str]:
    image = "DHW"[-rank:]
    return f"NC{image}", f"OI{image}", f"NC{image}"


def _both_sides(padding: Any, rank: int) -> list[tuple[int, int]]:
    return [(size, size) for size in per_axis(padding, rank)]


def _with_bias(layer: Function, args: ConvArgs, weight: Any, strides: Any, padding: Any) -> Any:
    """Only the layers of stax take a bias."""
    rank = weight.ndim - 2
    is_plain = args.groups == 1 and set(per_axis(args.dilation, rank)) == {1}
    limit(is_plain, "the layer takes a bias, but no dilation or groups")
    _, apply = layer(_layout(rank), weight.shape[0], weight.shape[2:], strides, padding)
    bias = args.bias.reshape(-1, *[1] * rank)
    return batched(lambda images: apply((weight, bias), images), args.x, rank)


def _conv(conv: Function, layer: Function, args: ConvArgs) -> Any:
    rank, padding = args.weight.ndim - 2, args.padding
    options = {
        "window_strides": per_axis(args.stride, rank),
        "padding": padding.upper() if isinstance(padding, str) else _both_sides(padding, rank),
        "rhs_dilation": per_axis(args.dilation, rank),
        "feature_group_count": args.groups,
    }
    if args.bias is not None:
        return _with_bias(layer, args, args.weight, options["window_strides"], options["padding"])
    return batched(lambda images: conv(images, args.weight, **options), args.x, rank)


def _conv_transpose(conv: Function, layer: Function, args: ConvArgs) -> Any:
    rank = args.weight.ndim - 2
    windows = [per_axis(size, rank) for size in (args.dilation, args.padding, args.output_padding)]
    # JAX pads the dilated input, where torch crops the full result.
    edges = [
        (step * (size - 1) - crop, step * (size - 1) - crop + extra)
        for size, step, crop, extra in zip(args.weight.shape[2:], *windows, strict=True)
    ]
    options = {
        "strides": per_axis(args.stride, rank),
        "padding": edges,
        "rhs_dilation": windows[0],
        "dimension_numbers": _layout(rank),
        "transpose_kernel": True,
    }
    if args.bias is not None:  # the layer has no `transpose_kernel`, which means this reordering
        mirrored = args.weight.swapaxes(0, 1)[(..., *[slice(None, None, -1)] * rank)]
        return _with_bias(layer, args, mirrored, options["strides"], edges)
    return batched(lambda images: conv(images, args.weight, **options), args.x, rank)


def _unfold(
    patches: Function, x: Any, kernel_size: Any, dilation: Any, padding: Any, stride: Any
) -> Any:
    def columns(images: Any) -> Any:
        window = per_axis(kernel_size, 2), per_axis(stride, 2), _both_sides(padding, 2)
        found = patches(images, *window, rhs_dilation=per_axis(dilation, 2))
        return found.reshape(*found.shape[:2], math.prod(found.shape[2:]))

    return batched(columns, x, 2)


def _ceil_overhang(length: int, size: int, step: int, pad: int, dilation: int) -> int:
    """How far past the padding `ceil_mode`'s last window reaches. It must start in the image."""
    room = length + 2 * pad - dilation * (size - 1) - 1
    overhang = -room % step
    return overhang if room + overhang < length + pad else 0


def _max_pool(
    rank: int, reduce_window: Function, maximum: Function, iinfo: Function, args: PoolArgs
) -> Any:
    x, stride = args.x, args.stride or args.kernel_size
    window_parameters = args.kernel_size, stride, args.padding, args.dilation
    sizes, steps, pads, gaps = (per_axis(value, rank) for value in window_parameters)
    overhangs = map(_ceil_overhang, x.shape[-rank:], sizes, steps, pads, gaps)
    edges = [(pad, pad + args.ceil_mode * over) for pad, over in zip(pads, overhangs, strict=True)]
    lowest = x.dtype.type(iinfo(x.dtype).min if x.dtype.kind in "iu" else -math.inf)
    ones = (1,) * (x.ndim - rank)
    window = ones + sizes, ones + steps, [(0, 0)] * len(ones) + edges
    return reduce_window(x, lowest, maximum, *window, window_dilation=ones + gaps)


def _avg_pool(rank: int, layer: Function, args: PoolArgs) -> Any:
    window = per_axis(args.kernel_size, rank), per_axis(args.stride or args.kernel_size, rank)
    _, apply = layer(*window, spec=_layout(rank)[0])
    return batched(lambda images: apply((), images), args.x, rank)


def _interpolate(resize: Function, args: InterpolateArgs) -> Any:
    limit(args.mode in _RESIZE_METHODS, f"resize has no method that samples as {args.mode} does")
    limit(not args.align_corners, "resize does not align corners")
    method, rank = _RESIZE_METHODS[args.mode]
    image = args.x.shape[2:]
    limit(rank in (None, len(image)), "resize has one method for every rank")
    sizes = resized_to(args)
    if args.mode == "area":  # JAX weighs a pixel by the share that is covered, and torch in full
        pairs = zip(image, sizes, strict=True)
        whole = all(0 in pair or max(pair) % min(pair) == 0 for pair in pairs)
        limit(whole, "area is the same op only where one size divides the other")
    return resize(args.x, (*args.x.shape[:2], *sizes), method, antialias=args.antialias)


def _standardized(standardize: Function, args: NormArgs | LayerNormArgs, **statistics: Any) -> Any:
    limit(args.weight is None and args.bias is None, "standardize takes no weight or bias")
    return standardize(args.x, epsilon=args.eps, **statistics)


def _layer_norm(standardize: Function, args: LayerNormArgs) -> Any:
    shape = args.normalized_shape
    limit(args.x.shape[-len(shape) :] == shape, "standardize takes axes, not their sizes")
    return _standardized(standardize, args, axis=tuple(range(-len(shape), 0)))


def _group_norm(standardize: Function, x: Any, num_groups: int, **options: Any) -> Any:
    limit(x.shape[1] % num_groups == 0, "standardize takes axes, not a count of groups")
    grouped = x.reshape(x.shape[0], num_groups, x.shape[1] // num_groups, *x.shape[2:])
    axes = tuple(range(2, grouped.ndim))
    return _standardized(standardize, NormArgs(grouped, **options), axis=axes).reshape(x.shape)


def _channel_norm(standardize: Function, args: NormArgs, batch_axes: tuple[int, ...] = ()) -> Any:
    if args.use_input_stats:
        limit(args.running_mean is None, "standardize keeps no running statistics")
        return _standardized(standardize, args, axis=(*batch_axes, *range(2, args.x.ndim)))
    shape = (-1, *[1] * (args.x.ndim - 2))
    mean, variance = args.running_mean.reshape(shape), args.running_var.reshape(shape)
    return _standardized(standardize, args, mean=mean, variance=variance)


def _batch_norm(standardize: Function, layer: Function, args: NormArgs) -> Any:
    if not args.training or args.running_mean is not None or not args.affine:
        return _channel_norm(standardize, args._replace(use_input_stats=args.training), (0,))
    # Only the layer takes a weight and a bias.
    axes = (0, *range(2, args.x.ndim))
    _, apply = layer(axes, args.eps, center=args.bias is not None, scale=args.weight is not None)
    return apply((args.bias, args.weight), args.x)


def _linear(layer: Function, x: Any, weight: Any, bias: Any = None) -> Any:
    limit(bias is not None, "Dense always adds a bias")
    _, apply = layer(weight.shape[0])
    return apply((weight.T, bias), x)


def _attention(attend: Function, args: AttentionArgs) -> Any:
    limit(args.key.shape == args.value.shape, "keys and values must have one shape")
    lift, mask = (None,) * (4 - args.query.ndim), args.attn_mask
    by_position = [part[lift].swapaxes(1, 2) for part in (args.query, args.key, args.value)]
    masking = {} if mask is None else {"mask" if mask.dtype == bool else "bias": mask}
    attended = attend(*by_position, scale=args.scale, is_causal=args.is_causal, **masking)
    return attended.swapaxes(1, 2).reshape(args.query.shape)


def _dropout(
    layer: Function, key: Function, bits: Function, x: Any, p: float, training: bool
) -> Any:
    _, apply = layer(1 - p, "train" if training else "test")  # its rate is the share kept
    return apply((), x, rng=key(bits(31)))


def _stepped(unpack: Function, optimiser: Any, param: Any, grads: Sequence[Any]) -> Any:
    """The parameter, then the state."""
    start, update, _ = optimiser
    state = start(param)
    for step, grad in enumerate(grads):
        state = update(step, grad, state)
    return unpack(state).subtree


def _sgd(
    unpack: Function,
    plain: Function,
    heavy_ball: Function,
    look_ahead: Function,
    param: Any,
    grads: Sequence[Any],
    lr: float,
    momentum: float = 0,
    nesterov: bool = False,
) -> Any:
    with_mass = look_ahead if nesterov else heavy_ball
    optimiser = with_mass(lr, momentum) if momentum or nesterov else plain(lr)
    return _stepped(unpack, optimiser, param, grads)


def _adam(
    unpack: Function,
    adam: Function,
    param: Any,
    grads: Sequence[Any],
    lr: float,
    betas: Sequence[float],
    eps: float,
    decoupled_weight_decay: bool = False,  # without decay, it changes nothing
) -> Any:
    return _stepped(unpack, adam(lr, *betas, eps), param, grads)


def _windowed(rank: int) -> dict[str, TableOp]:
    return {
        f"conv{rank}d": TableOp(
            "jax.lax.conv_general_dilated", "stax.GeneralConv", via=_conv, args=ConvArgs
        ),
        f"conv_transpose{rank}d": TableOp(
            *("jax.lax.conv_transpose", "stax.GeneralConvTranspose"),
            via=_conv_transpose,
            args=ConvArgs,
            only={"groups": 1},
        ),
        f"max_pool{rank}d": TableOp(
            *("jax.lax.reduce_window", "jax.lax.max", "jnp.iinfo"),
            via=partial(_max_pool, rank),
            args=PoolArgs,
            only={"return_indices": False},
        ),
        f"avg_pool{rank}d": TableOp(
            "stax.AvgPool",
            via=partial(_avg_pool, rank),
            args=PoolArgs,
            only={"padding": 0, "ceil_mode": False, "divisor_override": None},
        ),
    }


_UNPACK = "optimizers.unpack_optimizer_state"
_PLAIN_STEP = {"weight_decay": 0, "maximize": False}

LAYERS = {
    **_windowed(1),
    **_windowed(2),
    **_windowed(3),
    "linear": TableOp("stax.Dense", via=_linear),
    "unfold": TableOp("jax.lax.conv_general_dilated_patches", via=_unfold),
    "interpolate": TableOp("jax.image.resize", via=_interpolate, args=InterpolateArgs),
    "layer_norm": TableOp("jax.nn.standardize", via=_layer_norm, args=LayerNormArgs),
    "batch_norm": TableOp("jax.nn.standardize", "stax.BatchNorm", via=_batch_norm, args=NormArgs),
    "group_norm": TableOp("jax.nn.standardize", via=_group_norm),
    "instance_norm": TableOp("jax.nn.standardize", via=_channel_norm, args=NormArgs),
    "scaled_dot_product_attention": TableOp(
        "jax.nn.dot_product_attention", via=_attention, args=AttentionArgs, only={"dropout_p": 0}
    ),
    "dropout": TableOp("stax.Dropout", *NEW_KEY, via=_dropout),
    "sgd": TableOp(
        *(_UNPACK, "optimizers.sgd", "optimizers.momentum", "optimizers.nesterov"),
        via=_sgd,
        only=_PLAIN_STEP | {"dampening": 0},
    ),
    "adam": TableOp(_UNPACK, "optimizers.adam", via=_adam, only=_PLAIN_STEP | {"amsgrad": False}),
}

"""Keras's convolutions, pools, norms, attention and recurrent cells, by torch's names.

Images go in with their channels last, which is Keras's default. Where only a layer takes an op's
weights, `stateless_call` runs it on the case's tensors.
"""

from collections.abc import Sequence
from functools import partial
from typing import Any

from harness.adapters.base import Function
from harness.adapters.tables.arguments import (
    AttentionArgs,
    ConvArgs,
    InterpolateArgs,
    LayerNormArgs,
    NormArgs,
    PoolArgs,
)
from harness.adapters.tables.numpy_like import along, batched
from harness.adapters.tables.table import TableOp, limit, per_axis
from harness.adapters.tables.tensorflow_like import (
    average_padding,
    conv_padding,
    dtype_name,
    kernel_of,
    named,
    on_images,
    padding_name,
    pool_windows,
    resize_method,
    resized_size,
    transposed_windows,
)

_LAST = {"data_format": "channels_last"}
_UNSET = {"kernel_initializer": "zeros"}  # drawing weights that are then replaced takes time


def _applied(layer: Any, weights: Sequence[Any], x: Any, *others: Any, **options: Any) -> Any:
    """The layer's result, with these weights in place of its own. Absent ones are None."""
    layer.build(tuple(x.shape))
    given = [weight for weight in weights if weight is not None]
    for own, weight in zip(layer.trainable_variables, given, strict=True):
        limit(tuple(own.shape) == tuple(weight.shape), "a layer makes its weights fit its input")
    return layer.stateless_call(given, layer.non_trainable_variables, x, *others, **options)[0]


def _convolve(
    ops: Any, op: Function, layer: Function, args: ConvArgs, filters: int, **options: Any
) -> Any:
    rank, kernel = args.weight.ndim - 2, kernel_of(ops, args.weight)
    options |= {
        "strides": per_axis(args.stride, rank),
        "dilation_rate": per_axis(args.dilation, rank),
    }
    if args.bias is None:
        return on_images(ops, lambda x: op(x, kernel, **options, **_LAST), args.x, rank)
    grouping = {"groups": args.groups} if args.groups != 1 else {}
    options |= {"dtype": dtype_name(args.x), **grouping, **_LAST, **_UNSET}
    made = layer(filters, tuple(args.weight.shape)[2:], **options)
    return on_images(ops, partial(_applied, made, [kernel, args.bias]), args.x, rank)


def _conv(ops: Any, layer: Function, args: ConvArgs) -> Any:
    channels = args.x.shape[1 - args.weight.ndim]
    limit(channels == args.weight.shape[1] * args.groups, "the groups follow from the channels")
    padding = named(conv_padding(args))
    return _convolve(ops, ops.conv, layer, args, args.weight.shape[0], padding=padding)


def _conv_transpose(ops: Any, layer: Function, args: ConvArgs) -> Any:
    windows = transposed_windows(args)
    padding, extras = named(padding_name(windows)), per_axis(args.output_padding, len(windows))
    # With an output padding, "same" takes span // 2 off each end of the result.
    halved = all(axis.padding == axis.span // 2 for axis in windows)
    limit(padding == "valid" or halved, 'padding is only "valid" or "same"')
    fitting = all(extra < axis.stride for extra, axis in zip(extras, windows, strict=True))
    limit(fitting, "the output padding must be below the stride")
    options = {"padding": padding, "output_padding": extras}
    return _convolve(ops, ops.conv_transpose, layer, args, args.weight.shape[1], **options)


def _pool(rank: int, ops: Any, pool: Function, args: PoolArgs, padding: str) -> Any:
    window = per_axis(args.kernel_size, rank), per_axis(args.stride or args.kernel_size, rank)
    return on_images(ops, lambda x: pool(x, *window, padding, **_LAST), args.x, rank)


def _max_pool(rank: int, ops: Any, args: PoolArgs) -> Any:
    return _pool(rank, ops, ops.max_pool, args, named(padding_name(pool_windows(args, rank))))


def _avg_pool(rank: int, ops: Any, args: PoolArgs) -> Any:
    return _pool(rank, ops, ops.average_pool, args, average_padding(args, rank))


def _adaptive_pool(rank: int, ops: Any, pool: Function, x: Any, output_size: Any) -> Any:
    pairs = zip(per_axis(output_size, rank), tuple(x.shape)[-rank:], strict=True)
    sizes = tuple(length if size is None else size for size, length in pairs)
    return on_images(ops, lambda images: pool(images, sizes, **_LAST), x, rank)


def _patches(rank: int, function: Function, x: Any, **window: Any) -> Any:
    """`fold` and `unfold` have torch's layout and parameters, but need a batch."""
    return batched(lambda batch: function(batch, **window), x, rank)


def _interpolate(ops: Any, args: InterpolateArgs) -> Any:
    method, size = resize_method(args), resized_size(args)
    limit(method != "area", "there is no method area")
    options = {"antialias": args.antialias, **_LAST}
    return on_images(ops, lambda x: ops.image.resize(x, size, method, **options), args.x)


def _last_axes(x: Any, normalized_shape: Sequence[int]) -> list[int]:
    count = len(normalized_shape)
    limit(tuple(x.shape)[-count:] == tuple(normalized_shape), "a norm takes axes, not their sizes")
    return list(range(-count, 0))


def _layer_norm(norm: Function, args: LayerNormArgs) -> Any:
    return norm(args.x, args.weight, args.bias, _last_axes(args.x, args.normalized_shape), args.eps)


def _rms_norm(norm: Function, x: Any, normalized_shape: Any, eps: float, weight: Any = None) -> Any:
    return norm(x, weight, _last_axes(x, normalized_shape), eps)


def _norm_options(args: NormArgs) -> dict[str, Any]:
    affine = {"scale": args.weight is not None, "center": args.bias is not None}
    return {"epsilon": args.eps, "dtype": dtype_name(args.x), **affine}


def _updates(args: NormArgs) -> bool:
    """Whether the call is one that goes on to read its running statistics."""
    return args.momentum is not None and args.running_mean is not None


def _batch_norm(ops: Any, layer: Function, args: NormArgs) -> Any:
    if not args.training:
        given = args.running_mean, args.running_var, -1, args.bias, args.weight, args.eps
        return on_images(ops, lambda x: ops.batch_normalization(x, *given), args.x)
    limit(not _updates(args), "the moving variance follows the biased variance of a batch")
    made = layer(**_norm_options(args))
    return on_images(ops, partial(_applied, made, [args.weight, args.bias], training=True), args.x)


def _in_groups(ops: Any, layer: Function, args: NormArgs, groups: int) -> Any:
    made = layer(groups, **_norm_options(args))
    return on_images(ops, partial(_applied, made, [args.weight, args.bias]), args.x)


def _group_norm(
    ops: Any, layer: Function, x: Any, num_groups: int, *affine: Any, **options: Any
) -> Any:
    return _in_groups(ops, layer, NormArgs(x, None, None, *affine, **options), num_groups)


def _instance_norm(ops: Any, layer: Function, args: NormArgs) -> Any:
    limit(args.use_input_stats and not _updates(args), "it keeps no running statistics")
    return _in_groups(ops, layer, args, -1)  # which stands for one group a channel


def _normalize(normalize: Function, x: Any, p: float = 2, dim: Any = 1, eps: float = 1e-12) -> Any:
    limit(p % 1 == 0, "the order must be a whole number")
    limit(p == 2 or isinstance(dim, int), "over two axes, any other order is a matrix's norm")
    return along(normalize, x, axis=dim, order=int(p), epsilon=eps)


def _attention(ops: Any, args: AttentionArgs) -> Any:
    query, mask = args.query, args.attn_mask
    limit(tuple(args.key.shape) == tuple(args.value.shape), "keys and values must have one shape")

    def lifted(x: Any) -> Any:
        return ops.reshape(x, (*[1] * (4 - x.ndim), *x.shape)) if x.ndim < 4 else x

    by_position = [ops.swapaxes(lifted(x), 1, 2) for x in (query, args.key, args.value)]
    masking = {} if mask is None else {"mask" if dtype_name(mask) == "bool" else "bias": mask}
    attended = ops.dot_product_attention(
        *by_position, scale=args.scale, is_causal=args.is_causal, **masking
    )
    return ops.reshape(ops.swapaxes(attended, 1, 2), tuple(query.shape))


def _linear(ops: Any, dense: Function, x: Any, weight: Any, bias: Any = None) -> Any:
    limit(x.ndim > 1 and weight.ndim == 2, "Dense takes a batch, and its kernel is a matrix")
    layer = dense(weight.shape[0], use_bias=bias is not None, dtype=dtype_name(x), **_UNSET)
    return _applied(layer, [ops.transpose(weight), bias], x)


def _prelu(ops: Any, layer: Function, x: Any, weight: Any) -> Any:
    limit(x.ndim > 1, "PReLU takes a batch")
    slopes = ops.reshape(weight, (-1, *[1] * (x.ndim - 2)))
    shared = list(range(1 if slopes.shape[0] == 1 else 2, x.ndim))
    return _applied(layer(shared_axes=shared, dtype=dtype_name(x)), [slopes], x)


def _cell(cell: Function, x: Any, states: Sequence[Any], weights: Sequence[Any]) -> Any:
    options = {"use_bias": weights[2] is not None, "recurrent_initializer": "zeros", **_UNSET}
    layer = cell(states[0].shape[-1], dtype=dtype_name(x), **options)
    return _applied(layer, weights, x, list(states))[1]


def _lstm_cell(
    ops: Any, cell: Function, x: Any, hx: Any, w_ih: Any, w_hh: Any, *biases: Any
) -> Any:
    bias = None if not biases or biases[0] is None else ops.add(*biases)  # it holds the two as one
    return tuple(_cell(cell, x, hx, [ops.transpose(w_ih), ops.transpose(w_hh), bias]))


def _gru_cell(ops: Any, cell: Function, x: Any, hx: Any, w_ih: Any, w_hh: Any, *biases: Any) -> Any:
    def reordered(gates: Any) -> Any:
        reset, update, candidate = ops.split(gates, 3)
        return ops.concatenate([update, reset, candidate])

    kernels = [ops.transpose(reordered(weight)) for weight in (w_ih, w_hh)]
    bias = None if not biases or biases[0] is None else ops.stack(list(map(reordered, biases)))
    return _cell(cell, x, [hx], [*kernels, bias])[0]


def _windowed(rank: int) -> dict[str, TableOp]:
    adaptive, plain = partial(_adaptive_pool, rank), {"return_indices": False}
    return {
        f"conv{rank}d": TableOp("ops", f"keras.layers.Conv{rank}D", via=_conv, args=ConvArgs),
        f"conv_transpose{rank}d": TableOp(
            *("ops", f"keras.layers.Conv{rank}DTranspose"),
            via=_conv_transpose,
            args=ConvArgs,
            only={"groups": 1},
        ),
        f"max_pool{rank}d": TableOp(
            "ops", via=partial(_max_pool, rank), args=PoolArgs, only={"dilation": 1, **plain}
        ),
        f"avg_pool{rank}d": TableOp(
            "ops", via=partial(_avg_pool, rank), args=PoolArgs, only={"divisor_override": None}
        ),
        f"adaptive_avg_pool{rank}d": TableOp("ops", "ops.adaptive_average_pool", via=adaptive),
        f"adaptive_max_pool{rank}d": TableOp(
            "ops", "ops.adaptive_max_pool", via=adaptive, only=plain
        ),
    }


_GROUPS = ("ops", "keras.layers.GroupNormalization")

LAYERS = {
    **_windowed(1),
    **_windowed(2),
    **_windowed(3),
    "fold": TableOp("ops.fold", via=partial(_patches, 1)),
    "unfold": TableOp("ops.unfold", via=partial(_patches, 2)),
    "interpolate": TableOp("ops", via=_interpolate, args=InterpolateArgs),
    "layer_norm": TableOp("ops.layer_normalization", via=_layer_norm, args=LayerNormArgs),
    "rms_norm": TableOp("ops.rms_normalization", via=_rms_norm),
    "batch_norm": TableOp("ops", "keras.layers.BatchNormalization", via=_batch_norm, args=NormArgs),
    "group_norm": TableOp(*_GROUPS, via=_group_norm),
    "instance_norm": TableOp(*_GROUPS, via=_instance_norm, args=NormArgs),
    "normalize": TableOp("ops.normalize", via=_normalize),
    "scaled_dot_product_attention": TableOp(
        "ops", via=_attention, args=AttentionArgs, only={"dropout_p": 0}
    ),
    "linear": TableOp("ops", "keras.layers.Dense", via=_linear),
    "prelu": TableOp("ops", "keras.layers.PReLU", via=_prelu),
    "lstm_cell": TableOp("ops", "keras.layers.LSTMCell", via=_lstm_cell),
    "gru_cell": TableOp("ops", "keras.layers.GRUCell", via=_gru_cell),
}

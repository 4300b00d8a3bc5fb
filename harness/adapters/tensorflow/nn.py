"""The ops of `tf.nn` and `tf.image`, by torch's names. TensorFlow keeps channels last."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from harness.adapters.base import Function
from harness.adapters.tables.arguments import ConvArgs, InterpolateArgs, NormArgs, PoolArgs
from harness.adapters.tables.layers import embedding
from harness.adapters.tables.numpy_like import AXIS, along, batched
from harness.adapters.tables.table import TableOp, limit, per_axis, same
from harness.adapters.tables.tensorflow_like import (
    Windows,
    average_padding,
    conv_padding,
    dropout2d,
    in_one_batch,
    kernel_of,
    named,
    need_distribution,
    on_images,
    padding_name,
    pool_windows,
    resize_method,
    resized_size,
    to_channels_first,
    to_channels_last,
    transposed_windows,
    windows_of,
)


def _padding(name: str | None, sizes: Any, rank: int) -> Any:
    """Only the ops on images with two axes take padding by its sizes."""
    if name is None and rank == 2:
        return [[0, 0], *([size, size] for size in per_axis(sizes, 2)), [0, 0]]
    return named(name).upper()


def _conv(rank: int, tf: Any, conv: Function, args: ConvArgs) -> Any:
    limit(args.bias is None, "a convolution takes no bias")
    channels = args.weight.shape[1] * args.groups
    limit(args.x.shape[-rank - 1] == channels, "the groups follow from the numbers of channels")
    strides, gaps = list(per_axis(args.stride, rank)), list(per_axis(args.dilation, rank))
    padding, kernel = _padding(conv_padding(args), args.padding, rank), kernel_of(tf, args.weight)
    if isinstance(padding, str) and max(gaps) > 1 and max(strides) == 1:
        conv = tf.nn.convolution  # on a CPU, only this one has a gradient with dilation
    elif rank == 3:
        strides, gaps = [1, *strides, 1], [1, *gaps, 1]
    return on_images(tf, lambda x: conv(x, kernel, strides, padding, dilations=gaps), args.x, rank)


def _conv_transpose(rank: int, tf: Any, conv: Function, args: ConvArgs) -> Any:
    limit(args.bias is None, "a convolution takes no bias")
    windows, kernel = transposed_windows(args), kernel_of(tf, args.weight)
    extras = zip(per_axis(args.output_padding, rank), windows, strict=True)
    limit(
        all(extra < axis.stride for extra, axis in extras), "the result's size must fit the stride"
    )
    strides, gaps = list(per_axis(args.stride, rank)), list(per_axis(args.dilation, rank))
    padding = _padding(padding_name(windows), args.padding, rank)

    def spread(x: Any) -> Any:
        shape = [x.shape[0], *(axis.length for axis in windows), args.weight.shape[1]]
        return conv(x, kernel, shape, strides, padding, dilations=gaps)

    return on_images(tf, spread, args.x, rank)


def _window(args: PoolArgs, rank: int) -> tuple[list[int], list[int]]:
    stride = args.stride or args.kernel_size
    return list(per_axis(args.kernel_size, rank)), list(per_axis(stride, rank))


def _max_pool(
    rank: int, tf: Any, pool: Function, x: Any, return_indices: bool = False, **window: Any
) -> Any:
    args = PoolArgs(x, **window)
    windows, (sizes, strides) = pool_windows(args, rank), _window(args, rank)
    name, gaps = padding_name(windows), list(per_axis(args.dilation, rank))
    if return_indices:
        limit(rank == 2 and max(gaps) == 1, "only plain pools over two axes give indices")
        return _pool_with_indices(tf, x, sizes, strides, named(name).upper())
    if max(gaps) > 1:
        limit(max(strides) == 1, "a pool has either a stride or a dilation")
        limit(name == "valid", "a dilated pool takes no padding by its size")
        return on_images(tf, lambda x: tf.nn.pool(x, sizes, "MAX", dilations=gaps), x, rank)
    padding = _pool_padding(name, windows)
    return on_images(tf, lambda x: pool(x, sizes, strides, padding), x, rank)


def _pool_padding(name: str | None, windows: Sequence[Windows]) -> Any:
    if name or len(windows) == 3:
        return named(name).upper()
    # The window that `ceil_mode` adds needs more padding at the end.
    return [[0, 0], *([axis.padding, max(axis.reach, axis.padding)] for axis in windows), [0, 0]]


def _pool_with_indices(tf: Any, x: Any, *window: Any) -> Any:
    """TensorFlow's index counts channels too. With one channel an image, it is torch's."""
    *leading, height, width = tuple(x.shape)
    found = tf.nn.max_pool_with_argmax(tf.reshape(x, (-1, height, width, 1)), *window)
    return tuple(tf.reshape(part, (*leading, *tuple(part.shape)[1:3])) for part in found)


def _avg_pool(rank: int, tf: Any, pool: Function, args: PoolArgs) -> Any:
    padding = average_padding(args, rank).upper()
    return on_images(tf, lambda x: pool(x, *_window(args, rank), padding), args.x, rank)


def _unfold(tf: Any, x: Any, kernel_size: Any, dilation: Any, padding: Any, stride: Any) -> Any:
    windows = windows_of(tuple(x.shape)[-2:], kernel_size, stride, padding, dilation)
    sizes, strides, rates = (
        [1, *per_axis(value, 2), 1] for value in (kernel_size, stride, dilation)
    )
    name, taps = named(padding_name(windows)).upper(), sizes[1] * sizes[2]

    def columns(images: Any) -> Any:
        patches = tf.image.extract_patches(
            to_channels_last(tf, images), sizes, strides, rates, name
        )
        (batch, rows, across, _), channels = tuple(patches.shape), images.shape[1]
        split = tf.reshape(patches, (batch, rows * across, taps, channels))
        return tf.reshape(
            tf.transpose(split, (0, 3, 2, 1)), (batch, channels * taps, rows * across)
        )

    return batched(columns, x, 2)


def _interpolate(tf: Any, args: InterpolateArgs) -> Any:
    method, size = resize_method(args), resized_size(args)
    if (
        method == "area"
    ):  # TensorFlow weighs a pixel by the share that is covered, and torch in full
        pairs = zip(tuple(args.x.shape)[2:], size, strict=True)
        limit(all(0 in pair or max(pair) % min(pair) == 0 for pair in pairs), "area needs a ratio")
    return on_images(
        tf, lambda x: tf.image.resize(x, size, method, antialias=args.antialias), args.x
    )


def _regrouped(tf: Any, x: Any, outer: int, inner: int) -> Any:
    """Reads the channels, which are last, as an `outer` by `inner` matrix, and transposes it."""
    shape = tuple(x.shape)
    matrices = tf.reshape(x, (*shape[:3], outer, inner))
    return tf.reshape(tf.transpose(matrices, (0, 1, 2, 4, 3)), shape)


def _pixel_shuffle(tf: Any, x: Any, upscale_factor: int) -> Any:
    """Torch's channels list each output channel's block in turn. TensorFlow's go place by place."""
    limit(upscale_factor != 1, "a block has at least 2 elements a side")
    places = upscale_factor**2
    limit(x.shape[-3] % places == 0, "the channels cannot be put in TensorFlow's order")

    def shuffled(images: Any) -> Any:
        ordered = _regrouped(tf, images, x.shape[-3] // places, places)
        return tf.nn.depth_to_space(ordered, upscale_factor)

    return in_one_batch(tf, partial(on_images, tf, shuffled), x)


def _pixel_unshuffle(tf: Any, x: Any, downscale_factor: int) -> Any:
    limit(downscale_factor != 1, "a block has at least 2 elements a side")

    def unshuffled(images: Any) -> Any:
        stacked = tf.nn.space_to_depth(images, downscale_factor)
        return _regrouped(tf, stacked, downscale_factor**2, x.shape[-3])

    return in_one_batch(tf, partial(on_images, tf, unshuffled), x)


def _batch_norm(tf: Any, args: NormArgs) -> Any:
    limit(not args.training, "batch_normalization is given its mean and variance")
    given = args.running_mean, args.running_var, args.bias, args.weight, args.eps
    return to_channels_first(tf, tf.nn.batch_normalization(to_channels_last(tf, args.x), *given))


def _normalize(normalize: Function, x: Any, dim: Any = 1, eps: float = 1e-12) -> Any:
    return along(normalize, x, axis=dim, epsilon=eps**2)  # it bounds the sum of squares


def _need_plain_loss(weight: Any, reduction: str = "mean") -> None:
    limit(weight is None and reduction == "none", "a loss has no weight and no reduction")


def _cross_entropy(
    tf: Any, x: Any, target: Any, weight: Any = None, ignore_index: int = -100, **how: Any
) -> Any:
    _need_plain_loss(weight, **how)
    if target.ndim == x.ndim:
        return tf.nn.softmax_cross_entropy_with_logits(target, x, axis=min(1, x.ndim - 1))
    return tf.nn.sparse_softmax_cross_entropy_with_logits(target, to_channels_last(tf, x))


def need_plain_targets(x: Any, target: Any, *weight: Any, **options: Any) -> None:
    """A precheck of `cross_entropy`, since it reads values, and under XLA the op cannot."""
    if target.ndim == x.ndim:
        need_distribution(np, target.numpy())
    else:
        ignored = target.numpy() == options.get("ignore_index", -100)
        limit(not ignored.any(), "no class can be ignored")


def _binary_loss(
    tf: Any, x: Any, target: Any, weight: Any = None, pos_weight: Any = None, **how: Any
) -> Any:
    _need_plain_loss(weight, **how)
    if pos_weight is None:
        return tf.nn.sigmoid_cross_entropy_with_logits(target, x)
    return tf.nn.weighted_cross_entropy_with_logits(target, x, pos_weight)


def _dropout(drop: Function, dropout: Function, x: Any, p: float = 0.5) -> Any:
    limit(p != 1, "the rate must be below 1")
    return drop(dropout, x, p)


def _windowed(rank: int) -> dict[str, TableOp]:
    return {
        f"conv{rank}d": TableOp(
            "tf", f"tf.nn.conv{rank}d", via=partial(_conv, rank), args=ConvArgs
        ),
        f"conv_transpose{rank}d": TableOp(
            *("tf", f"tf.nn.conv{rank}d_transpose"),
            via=partial(_conv_transpose, rank),
            args=ConvArgs,
            only={"groups": 1},
        ),
        f"max_pool{rank}d": TableOp("tf", f"tf.nn.max_pool{rank}d", via=partial(_max_pool, rank)),
        f"avg_pool{rank}d": TableOp(
            *("tf", f"tf.nn.avg_pool{rank}d"),
            via=partial(_avg_pool, rank),
            args=PoolArgs,
            only={"divisor_override": None},
        ),
    }


_TRAINING = {"training": True}

NN_OPS = {
    **_windowed(1),
    **_windowed(2),
    **_windowed(3),
    **same("tf.nn", "relu relu6 selu silu softsign"),
    **same("tf.nn", "log_softmax softmax", via=along, rename=AXIS),
    "logsigmoid": TableOp("tf.math.log_sigmoid"),
    "elu": TableOp("tf.nn.elu", only={"alpha": 1}),
    "gelu": TableOp("tf.nn.gelu", convert={"approximate": lambda form: form == "tanh"}),
    "leaky_relu": TableOp("tf.nn.leaky_relu", rename={"negative_slope": "alpha"}),
    "softplus": TableOp("tf.nn.softplus", only={"beta": 1, "threshold": 20}),
    "unfold": TableOp("tf", via=_unfold),
    "interpolate": TableOp("tf", via=_interpolate, args=InterpolateArgs),
    "pixel_shuffle": TableOp("tf", via=_pixel_shuffle),
    "pixel_unshuffle": TableOp("tf", via=_pixel_unshuffle),
    "batch_norm": TableOp("tf", via=_batch_norm, args=NormArgs),
    "normalize": TableOp("tf.math.l2_normalize", via=_normalize, only={"p": 2}),
    "embedding": embedding(
        "tf.nn.embedding_lookup", lambda find, index, weight: find(weight, index)
    ),
    "cross_entropy": TableOp("tf", via=_cross_entropy, only={"label_smoothing": 0}),
    "binary_cross_entropy_with_logits": TableOp("tf", via=_binary_loss),
    "dropout": TableOp(
        "tf.nn.dropout", via=partial(_dropout, lambda dropout, x, p: dropout(x, p)), only=_TRAINING
    ),
    "dropout2d": TableOp("tf.nn.dropout", via=partial(_dropout, dropout2d), only=_TRAINING),
}

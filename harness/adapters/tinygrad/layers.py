"""tinygrad's convolutions, norms, losses and optimisers. Many exist only as `nn` objects."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from harness.adapters.base import Function
from harness.adapters.tables.arguments import InterpolateArgs, LayerNormArgs, NormArgs
from harness.adapters.tables.layers import embedding, resized_to, with_tensors
from harness.adapters.tables.numpy_like import batched
from harness.adapters.tables.table import TableOp, limit, per_axis

_LINEAR_MODES = {1: "linear", 2: "bilinear", 3: "trilinear"}


def _with_weights(layer: Any, **weights: Any) -> Any:
    """Replaces a layer's random weights, realizing them first: pending draws slow later ops."""
    for name in weights:
        if (drawn := getattr(layer, name)) is not None:
            drawn.realize()
    return with_tensors(layer, **weights)


def _affine(layer: Any, weight: Any, bias: Any) -> Any:
    """A norm needs both weight and bias, or neither, so a missing one becomes ones or zeros."""
    if weight is None and bias is not None:
        weight = bias.ones_like()
    if bias is None and weight is not None:
        bias = weight.zeros_like()
    return with_tensors(layer, weight=weight, bias=bias)


def _batched(convolve: Function, x: Any, weight: Any, bias: Any = None, **options: Any) -> Any:
    return batched(lambda images: convolve(images, weight, bias, **options), x, weight.ndim - 2)


def _conv(
    conv: Function, layer: Function, x: Any, weight: Any, bias: Any = None, **options: Any
) -> Any:
    def padded_alike(x: Any, weight: Any, bias: Any, groups: int = 1, **options: Any) -> Any:
        made = layer(groups, groups, weight.shape[2:], groups=groups, bias=False, **options)
        return _with_weights(made, weight=weight, bias=bias)(x)

    if options.get("padding") == "valid":
        options["padding"] = 0
    chosen = padded_alike if options.get("padding") == "same" else conv  # only the layer has it
    return _batched(chosen, x, weight, bias, **options)


def _pool(rank: int, pool: Function, x: Any, kernel_size: Any, **options: Any) -> Any:
    return pool(x, per_axis(kernel_size, rank), **options)  # its length tells the rank


def _interpolate(interpolate: Function, args: InterpolateArgs) -> Any:
    rank, mode = args.x.ndim - 2, args.mode
    modes = {"nearest": "nearest", "nearest-exact": "nearest-exact"}
    modes[_LINEAR_MODES.get(rank, "")] = "linear"
    limit(mode in modes, f"interpolate has no mode {mode} for {rank} axes")
    return interpolate(args.x, resized_to(args), modes[mode], bool(args.align_corners))


def _batch_norm(norm: Function, context: Function, args: NormArgs) -> Any:
    channels, tracks = args.x.shape[1], args.running_mean is not None
    layer = norm(channels, affine=False, track_running_stats=tracks, **args.options)
    with_tensors(layer, **args.affine, **args.statistics)
    with context(TRAINING=int(args.training)):
        return layer(args.x)


def _instance_norm(norm: Function, args: NormArgs) -> Any:
    limit(not args.statistics, "InstanceNorm keeps no running statistics")
    return _affine(norm(args.x.shape[1], args.eps, affine=False), args.weight, args.bias)(args.x)


def _group_norm(
    norm: Function, x: Any, num_groups: int, weight: Any = None, bias: Any = None, **options: Any
) -> Any:
    return _affine(norm(num_groups, x.shape[1], affine=False, **options), weight, bias)(x)


def _layer_norm(norm: Function, args: LayerNormArgs) -> Any:
    layer = norm(args.normalized_shape, args.eps, elementwise_affine=False)
    return _affine(layer, args.weight, args.bias)(args.x)


def _rms_norm(
    norm: Function, x: Any, normalized_shape: Sequence[int], weight: Any = None, eps: Any = None
) -> Any:
    limit(len(normalized_shape) == 1, "RMSNorm takes only the last axis")
    limit(eps is not None, "RMSNorm has no eps that follows the dtype")
    return with_tensors(norm(normalized_shape[0], eps, elementwise_affine=False), weight=weight)(x)


def _lstm_cell(
    cell: Function, x: Any, hx: Any, w_ih: Any, w_hh: Any, b_ih: Any = None, b_hh: Any = None
) -> Any:
    weights = {"weight_ih": w_ih, "weight_hh": w_hh, "bias_ih": b_ih, "bias_hh": b_hh}
    return _with_weights(cell(1, 1, bias=False), **weights)(x, hx)


def _dropout(
    dropout: Function, context: Function, x: Any, p: float = 0.5, training: bool = True
) -> Any:
    with context(TRAINING=int(training)):
        return dropout(x, p)


def _unweighted(loss: Function, x: Any, target: Any, weight: Any = None, **options: Any) -> Any:
    limit(weight is None, "this loss takes no weight")
    return loss(x, target, **options)


def _least(classes: Any) -> int:
    return int(classes.numpy().min(initial=0).item())  # by NumPy, which spares a kernel


def _cross_entropy(
    plain: Function,
    sparse: Function,
    x: Any,
    target: Any,
    weight: Any = None,
    ignore_index: int = -100,
    **options: Any,
) -> Any:
    """`cross_entropy` takes classes and probabilities, but only the sparse loss can ignore one."""
    if target.is_floating_point() or (ignore_index == -100 and _least(target) >= 0):
        return _unweighted(plain, x, target, weight, **options)
    classes_last = x.permute(0, *range(2, x.ndim), 1) if x.ndim > 2 else x
    return _unweighted(sparse, classes_last, target, weight, ignore_index=ignore_index, **options)


def _stepped(
    optimiser: Function, context: Function, param: Any, grads: Sequence[Any], **options: Any
) -> tuple[Any, Any]:
    param = param.clone().realize()
    made = optimiser([param], **options)
    with context(TRAINING=1):
        for grad in grads:
            param.grad = grad
            made.step()
    return param, made


def _sgd(*args: Any, **options: Any) -> Any:
    param, made = _stepped(*args, **options)
    return param, *made.b


def _with_moments(*args: Any, betas: Sequence[float] = (0.9, 0.999), **options: Any) -> Any:
    param, made = _stepped(*args, b1=betas[0], b2=betas[1], **options)
    return param, *made.m, *made.v


def _adam(
    adam: Function,
    adamw: Function,
    *args: Any,
    weight_decay: float = 0.0,
    decoupled_weight_decay: bool = False,
    **options: Any,
) -> Any:
    if decoupled_weight_decay:
        return _with_moments(adamw, *args, weight_decay=weight_decay, **options)
    limit(weight_decay == 0, "Adam has no weight decay; AdamW has the decoupled one")
    return _with_moments(adam, *args, **options)


def _windowed(rank: int) -> dict[str, TableOp]:
    """tinygrad's "2d" ops take any number of axes."""
    pool = partial(_pool, rank)
    return {
        f"conv{rank}d": TableOp("Tensor.conv2d", "nn.Conv2d", via=_conv),
        f"conv_transpose{rank}d": TableOp("Tensor.conv_transpose2d", via=_batched),
        f"max_pool{rank}d": TableOp("Tensor.max_pool2d", via=pool),
        f"avg_pool{rank}d": TableOp("Tensor.avg_pool2d", via=pool, only={"divisor_override": None}),
    }


_PLAIN_ADAM = {"amsgrad": False, "maximize": False}

LAYERS = {
    **_windowed(1),
    **_windowed(2),
    **_windowed(3),
    "interpolate": TableOp(
        "Tensor.interpolate", via=_interpolate, args=InterpolateArgs, only={"antialias": False}
    ),
    "batch_norm": TableOp("nn.BatchNorm", "Context", via=_batch_norm, args=NormArgs),
    "group_norm": TableOp("nn.GroupNorm", via=_group_norm),
    "instance_norm": TableOp(
        "nn.InstanceNorm", via=_instance_norm, args=NormArgs, only={"use_input_stats": True}
    ),
    "layer_norm": TableOp("nn.LayerNorm", via=_layer_norm, args=LayerNormArgs),
    "rms_norm": TableOp("nn.RMSNorm", via=_rms_norm),
    "embedding": embedding(
        "nn.Embedding",
        lambda layer, index, weight: _with_weights(layer(1, 1), weight=weight)(index),
    ),
    "lstm_cell": TableOp("nn.LSTMCell", via=_lstm_cell),
    "dropout": TableOp("Tensor.dropout", "Context", via=_dropout),
    "scaled_dot_product_attention": TableOp(
        "Tensor.scaled_dot_product_attention", only={"scale": None}
    ),
    "binary_cross_entropy": TableOp("Tensor.binary_crossentropy", via=_unweighted),
    "binary_cross_entropy_with_logits": TableOp(
        "Tensor.binary_crossentropy_logits", via=_unweighted
    ),
    "cross_entropy": TableOp(
        "Tensor.cross_entropy", "Tensor.sparse_categorical_crossentropy", via=_cross_entropy
    ),
    "nll_loss": TableOp("Tensor.nll_loss"),
    "sgd": TableOp("nn.optim.SGD", "Context", via=_sgd, only={"dampening": 0.0, "maximize": False}),
    "adam": TableOp("nn.optim.Adam", "nn.optim.AdamW", "Context", via=_adam, only=_PLAIN_ADAM),
    "adamw": TableOp("nn.optim.AdamW", "Context", via=_with_moments, only=_PLAIN_ADAM),
    "lamb": TableOp("nn.optim.LAMB", "Context", via=_with_moments),
}

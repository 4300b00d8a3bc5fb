"""Jittor's layers, losses and optimisers, by torch's names."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from harness.adapters.base import Function
from harness.adapters.tables.arguments import NormArgs, not_none
from harness.adapters.tables.layers import embedding, mse_loss, padding_sizes, with_tensors
from harness.adapters.tables.table import TableOp, limit, per_axis, same


def _batched(x: Any, axes: int) -> None:
    limit(x.ndim == axes + 2, f"the input needs a batch axis, channels and {axes} more axes")


def _on_images(function: Function, x: Any, *args: Any, axes: int, **options: Any) -> Any:
    _batched(x, axes)
    return function(x, *args, **options)


def _layer_on_images(layer: Function, x: Any, axes: int, **options: Any) -> Any:
    _batched(x, axes)
    return layer(**options)(x)


def _adaptive3d(layer: Function, x: Any, output_size: Any, **options: Any) -> Any:
    limit(None not in per_axis(output_size, 3), "each of three output sizes must be a number")
    return _layer_on_images(layer, x, output_size=output_size, **options)


def _conv(conv: Function, x: Any, weight: Any, bias: Any = None, *, axes: int, **how: Any) -> Any:
    _batched(x, axes)
    kernel = tuple(weight.shape)[2:]
    how["padding"] = padding_sizes(how["padding"], kernel, how["stride"], how["dilation"])
    return conv(x, weight, bias, **how)


def _conv1d(conv: Function, *args: Any, **options: Any) -> Any:
    return _conv(partial(_conv1d_layer, conv), *args, axes=1, **options)


def _conv1d_layer(conv: Function, x: Any, weight: Any, bias: Any, **options: Any) -> Any:
    options = {name: per_axis(value, 1)[0] for name, value in options.items()}
    outputs, inputs, kernel = weight.shape
    layer = conv(inputs * options["groups"], outputs, kernel, bias=bias is not None, **options)
    if bias is not None:
        layer.bias.assign(bias)  # an inner layer holds this same Var
    return with_tensors(layer, weight=weight)(x)


def _interpolate(
    interpolate: Function,
    x: Any,
    size: Any = None,
    scale_factor: Any = None,
    recompute_scale_factor: Any = None,
    **options: Any,
) -> Any:
    _batched(x, 2)
    limit(options["mode"] != "nearest-exact", "there is no mode nearest-exact")
    limit(not isinstance(scale_factor, tuple), "scale_factor is one number")
    whole = scale_factor is None or scale_factor % 1 == 0
    limit(whole or recompute_scale_factor, "the scale is always recomputed from the sizes")
    return interpolate(x, size, scale_factor, **options)


def _batch_norm(normalise: Function, batch_norm: Function, args: NormArgs) -> Any:
    tensors = args.statistics | args.affine
    if args.training:  # which only the layer offers
        return with_tensors(batch_norm(args.x.shape[1], **args.options), **tensors)(args.x)
    return normalise(args.x, **tensors, **args.options)


def _instance_norm(normalise: Function, args: NormArgs) -> Any:
    limit(not args.statistics, "it keeps no running statistics")
    return normalise(args.x, **args.affine, **args.options)


def _affine_norm(normalise: Function, x: Any, **options: Any) -> Any:
    return normalise(x, **not_none(**options))  # Jittor's default weight and bias are numbers


def _normalize(normalize: Function, x: Any, p: float, dim: Any, eps: float) -> Any:
    limit(p in (1, 2), "normalize has only the orders 1 and 2")
    return normalize(x, p, dim, eps)


def _cross_entropy(loss: Function, x: Any, target: Any, *weight: Any, **options: Any) -> Any:
    limit(x.ndim in (2, 4), "the input has 2 or 4 axes")
    limit(target.ndim < x.ndim, "targets are classes, not probabilities")
    return loss(x, target, *weight, **options)


def _nll_loss(loss: Function, x: Any, target: Any, *weight: Any, **options: Any) -> Any:
    limit(x.ndim <= 2, "the input has at most 2 axes")
    limit(options["ignore_index"] < x.shape[-1], "ignore_index must be below the count of classes")
    return loss(x, target, *weight, **options)


def _binary_loss(
    loss: Function, x: Any, target: Any, weight: Any = None, reduction: str = "mean", **more: Any
) -> Any:
    limit(reduction in ("mean", "sum"), "the loss is always reduced, by mean or sum")
    return loss(x, target, weight, size_average=reduction == "mean", **more)


def _cell(
    cell: Function, x: Any, hx: Any, w_ih: Any, w_hh: Any, b_ih: Any = None, b_hh: Any = None
) -> Any:
    layer = cell(w_ih.shape[1], w_hh.shape[1], bias=b_ih is not None)
    return with_tensors(layer, weight_ih=w_ih, weight_hh=w_hh, bias_ih=b_ih, bias_hh=b_hh)(x, hx)


def _steps(
    optimiser: Function, param: Any, grads: Sequence[Any], state: Sequence[str], **options: Any
) -> tuple[Any, ...]:
    param = param.clone()
    stepper = optimiser([param], **options)
    for grad in grads:
        stepper.step((param * grad).sum())  # it takes a loss, and this one's gradient is `grad`
    return param, *(stepper.param_groups[0][key][0] for key in state)


def _sgd(sgd: Function, param: Any, grads: Sequence[Any], **options: Any) -> Any:
    return _steps(sgd, param, grads, ["values"] if options.get("momentum") else [], **options)


def _windowed(path: str, axes: int, via: Function = _on_images, **differences: Any) -> TableOp:
    return TableOp(path, via=partial(via, axes=axes), **differences)


_ADAM = {"amsgrad": False, "maximize": False, "decoupled_weight_decay": False}
_PLAIN_RMSPROP = {"weight_decay": 0, "momentum": 0, "centered": False, "maximize": False}

NN_OPS = {
    **same("nn", "relu relu6 elu silu mish softplus hardtanh logsigmoid=log_sigmoid"),
    **same("nn", "softmax log_softmax linear"),
    "leaky_relu": TableOp("nn.leaky_relu", rename={"negative_slope": "scale"}),
    "gelu": TableOp("nn.gelu", only={"approximate": "none"}),
    "prelu": TableOp(
        "nn.PReLU", via=lambda prelu, x, w: with_tensors(prelu(w.numel()), weight=w)(x)
    ),
    **same("nn", "dropout dropout2d", rename={"training": "is_train"}),
    "bilinear": TableOp(
        "nn.bilinear", via=lambda f, x, y, weight, bias=None: f(x, y, weight, bias)
    ),
    "embedding": embedding("nn.embedding"),
    "conv1d": TableOp("nn.Conv1d", via=_conv1d),
    "conv2d": _windowed("nn.conv2d", 2, _conv),
    "conv3d": _windowed("nn.conv3d", 3, _conv),
    "conv_transpose2d": _windowed("nn.conv_transpose", 2),
    "conv_transpose3d": _windowed("nn.conv_transpose3d", 3, only={"groups": 1}),
    "max_pool2d": _windowed("nn.max_pool2d", 2, only={"dilation": 1}),
    "max_pool3d": _windowed("nn.max_pool3d", 3, only={"dilation": 1}),
    "avg_pool2d": _windowed("nn.avg_pool2d", 2, only={"divisor_override": None}),
    "avg_pool3d": _windowed("nn.AvgPool3d", 3, _layer_on_images, only={"divisor_override": None}),
    "adaptive_avg_pool2d": _windowed("nn.AdaptiveAvgPool2d", 2, _layer_on_images),
    "adaptive_avg_pool3d": _windowed("nn.AdaptiveAvgPool3d", 3, _adaptive3d),
    "adaptive_max_pool2d": _windowed("nn.AdaptiveMaxPool2d", 2, _layer_on_images),
    "adaptive_max_pool3d": _windowed("nn.AdaptiveMaxPool3d", 3, _adaptive3d),
    "pixel_shuffle": _windowed("nn.PixelShuffle", 2, _layer_on_images),
    "unfold": _windowed("nn.unfold", 2),
    "fold": _windowed("nn.fold", 1),
    "interpolate": TableOp("nn.interpolate", via=_interpolate, only={"antialias": False}),
    "batch_norm": TableOp("nn.batch_norm", "nn.BatchNorm", via=_batch_norm, args=NormArgs),
    "instance_norm": TableOp(
        "nn.instance_norm", via=_instance_norm, args=NormArgs, only={"use_input_stats": True}
    ),
    **same("nn", "layer_norm group_norm", via=_affine_norm),
    "normalize": TableOp("jt.normalize", via=_normalize),
    "scaled_dot_product_attention": TableOp(
        "jt.attention.scaled_dot_product_attention", only={"enable_gqa": False}
    ),
    **same("nn", "lstm_cell=LSTMCell gru_cell=GRUCell", via=_cell),
    "cross_entropy": TableOp(
        "nn.cross_entropy_loss", via=_cross_entropy, only={"label_smoothing": 0}
    ),
    "nll_loss": TableOp("nn.nll_loss", via=_nll_loss),
    **same(
        "nn", "binary_cross_entropy=bce_loss binary_cross_entropy_with_logits", via=_binary_loss
    ),
    "mse_loss": TableOp("nn.mse_loss", via=mse_loss),
    "l1_loss": TableOp("nn.l1_loss", only={"reduction": "mean"}),
    "smooth_l1_loss": TableOp("nn.smooth_l1_loss", only={"beta": 1}),
    "kl_div": TableOp("nn.KLDivLoss", via=lambda loss, x, target, **how: loss(**how)(x, target)),
    "sgd": TableOp("jt.optim.SGD", via=_sgd, only={"maximize": False}),
    "rmsprop": TableOp(
        "jt.optim.RMSprop", via=partial(_steps, state=["values"]), only=_PLAIN_RMSPROP
    ),
    **same(
        "jt.optim", "adam=Adam adamw=AdamW", via=partial(_steps, state=["m", "values"]), only=_ADAM
    ),
}

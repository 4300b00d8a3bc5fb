"""MLX's activations, layers, losses and optimisers, by torch's names.

MLX keeps channels last. A layer is made at the least size, and is then given the case's weights.
"""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any

from harness.adapters.base import Function
from harness.adapters.mlx.images import IMAGE_OPS, channels_last
from harness.adapters.mlx.indices import extremes, need_in_range
from harness.adapters.tables.arguments import AttentionArgs, LayerNormArgs
from harness.adapters.tables.layers import embedding, mse_loss, with_tensors
from harness.adapters.tables.numpy_like import AXIS, along, need_axis
from harness.adapters.tables.table import TableOp, limit, same


def _leaky_relu(leaky_relu: Function, x: Any, negative_slope: float = 0.01) -> Any:
    limit(negative_slope <= 1, "leaky_relu is defined as maximum(slope * x, x)")
    return leaky_relu(x, negative_slope)


def _prelu(prelu: Function, x: Any, weight: Any) -> Any:
    if x.ndim < 2:
        return prelu(x, weight.squeeze())
    return channels_last(lambda moved: prelu(moved, weight), x)


def _dropout(dropout: Function, x: Any, p: float = 0.5, training: bool = True) -> Any:
    limit(p != 1, "p must be below 1")
    return dropout(p).train(training)(x)


def _dropout2d(dropout: Function, x: Any, **options: Any) -> Any:
    limit(x.ndim == 4, "only with 4 axes do the channels mean the same")
    return channels_last(partial(_dropout, dropout, **options), x)


def _linear(linear: Function, x: Any, weight: Any, bias: Any = None) -> Any:
    return with_tensors(linear(1, 1, bias=False), weight=weight, bias=bias)(x)


def _bilinear(bilinear: Function, x: Any, y: Any, weight: Any, bias: Any = None) -> Any:
    layer = bilinear(1, 1, 1, bias=False)
    return with_tensors(layer, weight=weight.swapaxes(1, 2), bias=bias)(x, y)


def _layer_norm(normalise: Function, args: LayerNormArgs) -> Any:
    x, weight, bias = _joined(args.normalized_shape, args.x, args.weight, args.bias)
    return normalise(x, weight, bias, args.eps).reshape(args.x.shape)


def _rms_norm(
    normalise: Function, x: Any, normalized_shape: Sequence[int], eps: float, weight: Any = None
) -> Any:
    return normalise(*_joined(normalized_shape, x, weight), eps).reshape(x.shape)


def _joined(normalized_shape: Sequence[int], *tensors: Any) -> list[Any]:
    """The tensors with their normalised axes as one, since MLX normalises the last axis."""
    count = len(normalized_shape)
    shapes = {x.shape[-count:] for x in tensors if x is not None}
    limit(count == 1 or len(shapes) == 1, "joined axes hide a weight of another shape")
    limit(tensors[0].shape[-count:] == tuple(normalized_shape), "a norm takes no shape to check")
    return [x if x is None or count == 1 else x.flatten(-count) for x in tensors]


def _cosine_similarity(
    similarity: Function, norm: Function, x1: Any, x2: Any, dim: int = 1, eps: float = 1e-8
) -> Any:
    need_axis(x1, dim)
    dim = range(-max(x1.ndim, x2.ndim), 0)[dim]  # from the end, where broadcasting aligns the two
    spans = -dim <= min(x1.ndim, x2.ndim) and x1.shape[dim] == x2.shape[dim]
    limit(spans, "the norms are taken before broadcasting")
    # MLX bounds the product of the two norms by eps, and torch each norm. Above that, they agree.
    ends = [extremes(norm(x, axis=dim)) for x in (x1, x2)]
    least = [min(pair, default=1) if pair is not None else 0 for pair in ends]
    limit(not (min(least) < eps or math.prod(least) < eps), "eps bounds the product of the norms")
    return similarity(x1, x2, dim, eps)


def _attention(attend: Function, args: AttentionArgs) -> Any:
    query, is_causal = args.query, args.is_causal
    aligned = query.shape[-2] == args.key.shape[-2]
    limit(aligned or not is_causal, "the causal mask aligns the last query with the last key")
    scale = query.shape[-1] ** -0.5 if args.scale is None else args.scale
    q, k, v = (part[(None,) * (4 - part.ndim)] for part in (query, args.key, args.value))
    attended = attend(q, k, v, scale=scale, mask="causal" if is_causal else args.attn_mask)
    return attended.reshape(attended.shape[-query.ndim :])


def _lstm_cell(
    lstm: Function, x: Any, hx: Any, w_ih: Any, w_hh: Any, b_ih: Any = None, b_hh: Any = None
) -> Any:
    bias = None if b_ih is None else b_ih + b_hh  # it holds torch's two biases as one
    layer = with_tensors(lstm(1, w_hh.shape[1], bias=False), Wx=w_ih, Wh=w_hh, bias=bias)
    return tuple(states.squeeze(-2) for states in layer(x[..., None, :], *hx))


def _gru_cell(
    gru: Function, x: Any, hx: Any, w_ih: Any, w_hh: Any, b_ih: Any = None, b_hh: Any = None
) -> Any:
    width = w_hh.shape[1]
    layer = with_tensors(gru(1, width, bias=False), Wx=w_ih, Wh=w_hh)
    if b_ih is not None:  # for each of the two gates, it holds torch's two biases as one
        with_tensors(layer, b=b_ih.at[:-width].add(b_hh[:-width]), bhn=b_hh[-width:])
    return layer(x[..., None, :], hx).squeeze(-2)


def _class_loss(
    loss: Function, x: Any, target: Any, weight: Any = None, ignore_index: int = -100, **how: Any
) -> Any:
    limit(weight is None, "classes cannot be weighted")
    limit(how.get("label_smoothing") != 1, "label_smoothing must be below 1")
    axis = min(1, x.ndim - 1)
    if target.ndim < x.ndim:
        limit(not (target == ignore_index).any().item(), "no class can be ignored")
        need_in_range(target, x.shape[axis])
    return loss(x, target, axis=axis, **how)


def _cross_entropy(
    loss: Function, finfo: Function, x: Any, target: Any, *weight: Any, **options: Any
) -> Any:
    if target.ndim == x.ndim:
        # MLX's formula takes for granted that probabilities add up to 1. Torch's takes any weights.
        totals = extremes(target.sum(min(1, x.ndim - 1)))
        rounding = 4 * finfo(target.dtype).eps
        adds_up = totals is not None and all(abs(total - 1) <= rounding for total in totals)
        limit(adds_up, "target probabilities must add up to 1")
    return _class_loss(loss, x, target, *weight, **options)


def _binary_loss(loss: Function, x: Any, target: Any, weight: Any = None, **how: Any) -> Any:
    limit(how.pop("pos_weight", None) is None, "there is no pos_weight")
    limit(weight is None or weight.shape == x.shape, "the weight is not broadcast")
    return loss(x, target, weight, **how)


def _kl_div(loss: Function, x: Any, target: Any, reduction: str = "mean") -> Any:
    if reduction == "batchmean":
        return loss(x, target, axis=tuple(range(1, x.ndim)), reduction="mean")
    return loss(x, target, axis=(), reduction=reduction)


def _steps(
    optimiser: Function, param: Any, grads: Sequence[Any], lr: float, state: str, **options: Any
) -> tuple[Any, ...]:
    """`state` holds the one-letter names of the state to return after the parameter."""
    stepper, params = optimiser(lr, **options), {"param": param}
    for grad in grads:
        params = stepper.apply_gradients({"param": grad}, params)
    return params["param"], *(stepper.state["param"][name] for name in state)


def _sgd(sgd: Function, param: Any, grads: Sequence[Any], **options: Any) -> Any:
    momentum = options.get("momentum")
    limit(not (momentum and options.get("dampening")), "SGD dampens the first step too")
    return _steps(sgd, param, grads, state="v" if momentum else "", **options)


def _adam(adam: Function, adamw: Function, *args: Any, **options: Any) -> Any:
    if options.pop("decoupled_weight_decay", False):
        return _corrected(adamw, *args, **options)
    limit(not options.pop("weight_decay", 0), "Adam has no weight decay")
    return _corrected(adam, *args, **options)


_corrected = partial(_steps, state="mv", bias_correction=True)
_ADAM = {"amsgrad": False, "maximize": False}
_PLAIN = {"weight_decay": 0, "maximize": False}

NN_OPS = {
    **IMAGE_OPS,
    **same("nn", "celu elu hardswish mish relu relu6 selu silu softshrink softsign"),
    **same("nn", "hardshrink=hard_shrink hardtanh=hard_tanh logsigmoid=log_sigmoid"),
    **same("nn", "glu log_softmax softmin", via=along, rename=AXIS),
    "softmax": TableOp("mx.softmax", via=along, rename=AXIS),
    "softmax_all": TableOp("mx.softmax"),
    "softplus": TableOp("nn.softplus", only={"beta": 1, "threshold": 20}),
    "leaky_relu": TableOp("nn.leaky_relu", via=_leaky_relu),
    "gelu": TableOp("nn.GELU", via=lambda gelu, x, approximate="none": gelu(approximate)(x)),
    "prelu": TableOp("nn.prelu", via=_prelu),
    "dropout": TableOp("nn.Dropout", via=_dropout),
    "dropout2d": TableOp("nn.Dropout2d", via=_dropout2d),
    "linear": TableOp("nn.Linear", via=_linear),
    "bilinear": TableOp("nn.Bilinear", via=_bilinear),
    "embedding": embedding(
        "nn.Embedding", lambda layer, index, weight: with_tensors(layer(1, 1), weight=weight)(index)
    ),
    "layer_norm": TableOp("mx.fast.layer_norm", via=_layer_norm, args=LayerNormArgs),
    "rms_norm": TableOp("mx.fast.rms_norm", via=_rms_norm),
    "scaled_dot_product_attention": TableOp(
        "mx.fast.scaled_dot_product_attention",
        via=_attention,
        args=AttentionArgs,
        only={"dropout_p": 0},
    ),
    "cosine_similarity": TableOp(
        "nn.losses.cosine_similarity_loss", "mx.linalg.norm", via=_cosine_similarity
    ),
    "lstm_cell": TableOp("nn.LSTM", via=_lstm_cell),
    "gru_cell": TableOp("nn.GRU", via=_gru_cell),
    "cross_entropy": TableOp("nn.losses.cross_entropy", "mx.finfo", via=_cross_entropy),
    "nll_loss": TableOp("nn.losses.nll_loss", via=_class_loss),
    **same("nn.losses", "huber_loss l1_loss smooth_l1_loss"),
    "mse_loss": TableOp("nn.losses.mse_loss", via=mse_loss),
    "kl_div": TableOp("nn.losses.kl_div_loss", via=_kl_div, only={"log_target": True}),
    "binary_cross_entropy": TableOp(
        "nn.losses.binary_cross_entropy", via=partial(_binary_loss, with_logits=False)
    ),
    "binary_cross_entropy_with_logits": TableOp(
        "nn.losses.binary_cross_entropy", via=partial(_binary_loss, with_logits=True)
    ),
    "sgd": TableOp("optim.SGD", via=_sgd, only={"maximize": False}),
    "adam": TableOp("optim.Adam", "optim.AdamW", via=_adam, only=_ADAM),
    "adamw": TableOp("optim.AdamW", via=_corrected, only=_ADAM),
    "adam_uncorrected": TableOp(
        "optim.Adam", via=partial(_steps, state="mv"), only={"weight_decay": 0}
    ),
    "adagrad": TableOp(
        "optim.Adagrad",
        via=partial(_steps, state="v"),
        only={**_PLAIN, "lr_decay": 0, "initial_accumulator_value": 0},
    ),
    "rmsprop": TableOp(
        "optim.RMSprop",
        via=partial(_steps, state="v"),
        only={**_PLAIN, "momentum": 0, "centered": False},
    ),
}

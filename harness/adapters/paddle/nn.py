"""Paddle's activations, layers and losses, by torch's names."""

import math
from typing import Any

from harness.adapters.base import Function
from harness.adapters.paddle.ops import AXIS
from harness.adapters.tables.arguments import LayerNormArgs, NormArgs
from harness.adapters.tables.layers import mse_loss
from harness.adapters.tables.table import TableOp, limit, same

_EPSILON = {"eps": "epsilon"}


def _linear(linear: Function, x: Any, weight: Any, bias: Any = None) -> Any:
    return linear(x, weight.T, bias)  # Paddle keeps a weight as [inputs, outputs]


def _bilinear(bilinear: Function, x: Any, y: Any, weight: Any, bias: Any = None) -> Any:
    rows = [
        vectors.reshape([math.prod(vectors.shape[:-1]), vectors.shape[-1]]) for vectors in (x, y)
    ]
    result = bilinear(*rows, weight, None if bias is None else bias.unsqueeze(0))
    return result.reshape([*x.shape[:-1], weight.shape[0]])


def _batch_norm(normalise: Function, zeros: Function, ones: Function, args: NormArgs) -> Any:
    x, mean, variance = args.x, args.running_mean, args.running_var
    if mean is None and args.training:  # Paddle always tracks them, and so needs a place for them
        mean, variance = zeros(x.shape[1:2], x.dtype), ones(x.shape[1:2], x.dtype)
    # Paddle's momentum is the weight of the old statistics, and torch's that of the new.
    momentum = {} if args.momentum is None else {"momentum": 1 - args.momentum}
    return normalise(
        x, mean, variance, **args.affine, training=args.training, epsilon=args.eps, **momentum
    )


def _instance_norm(normalise: Function, args: NormArgs) -> Any:
    limit(args.use_input_stats and args.momentum is None, "there are no running statistics")
    return normalise(args.x, **args.affine, eps=args.eps)


def _layer_norm(normalise: Function, args: LayerNormArgs) -> Any:
    # Paddle keeps the weight and the bias flat, however many axes are normalised.
    flat = [x if x is None or x.ndim == 1 else x.reshape([-1]) for x in (args.weight, args.bias)]
    return normalise(args.x, args.normalized_shape, *flat, args.eps)


def _cell(cell: Function, remove: Function, *tensors: Any) -> Any:
    """A layer of the least size, with the case's tensors in place of its parameters."""
    layer = cell(1, 1)
    names = ("weight_ih", "weight_hh", "bias_ih", "bias_hh")
    for name, tensor in zip(names, (*tensors[2:], None, None), strict=False):
        remove(layer, name)  # or only a Parameter could take its place
        setattr(layer, name, tensor)
    return layer(*tensors[:2])[1]


def _cross_entropy(
    loss: Function, finfo: Function, x: Any, target: Any, weight: Any = None, **options: Any
) -> Any:
    is_soft = target.ndim == x.ndim
    if x.ndim > 2:  # Paddle keeps the classes last
        x, target = x.moveaxis(1, -1), target.moveaxis(1, -1) if is_soft else target
    if is_soft:
        limit(weight is None, "with soft labels, a weight scales the whole loss of a sample")
        errors = (target.astype("float64").sum(-1) - 1).abs()
        adds_up = (errors <= 4 * finfo(target.dtype).eps).all().item()
        limit(adds_up, "target probabilities must add up to 1")
    return loss(x, target, weight, soft_label=is_soft, **options)


def _smooth_l1_loss(loss: Function, x: Any, target: Any, **options: Any) -> Any:
    return loss(x, target, is_huber=False, **options)


def _cosine_embedding_loss(loss: Function, x: Any, y: Any, target: Any, **options: Any) -> Any:
    if target.ndim:
        return loss(x, y, target, **options)
    return loss(x, y, target[None], **options).reshape([])  # the label of one pair has an axis


def _ctc_loss(loss: Function, log_probs: Any, targets: Any, *lengths: Any, **options: Any) -> Any:
    """It applies a log-softmax first, which leaves log-probabilities as they are."""
    limit(targets.ndim == 2, "the labels are padded, and not concatenated")
    return loss(log_probs, targets.astype("int32"), *lengths, **options)


NN_OPS = {
    **same("F", "celu elu hardsigmoid hardswish leaky_relu logsigmoid=log_sigmoid mish prelu"),
    **same("F", "relu relu6 selu sigmoid silu softplus softsign tanhshrink"),
    **same("F", "dropout one_hot threshold=thresholded_relu"),
    **same("F", "hardshrink softshrink", rename={"lambd": "threshold"}),
    **same("F", "cosine_similarity glu log_softmax softmax", rename=AXIS),
    "gelu": TableOp("F.gelu", convert={"approximate": lambda form: form == "tanh"}),
    "hardtanh": TableOp("F.hardtanh", rename={"min_val": "min", "max_val": "max"}),
    "normalize": TableOp("F.normalize", rename=AXIS | _EPSILON),
    "linear": TableOp("F.linear", via=_linear),
    "bilinear": TableOp("F.bilinear", via=_bilinear),
    # Paddle's padding_idx also turns that row into zeros, which is another op.
    "embedding": TableOp("F.embedding", only={"padding_idx": None}),
    "batch_norm": TableOp(
        "F.batch_norm", "paddle.zeros", "paddle.ones", via=_batch_norm, args=NormArgs
    ),
    "instance_norm": TableOp("F.instance_norm", via=_instance_norm, args=NormArgs),
    "group_norm": TableOp("F.group_norm", rename=_EPSILON),
    "layer_norm": TableOp("F.layer_norm", via=_layer_norm, args=LayerNormArgs),
    "rms_norm": TableOp("F.rms_norm", via=lambda norm, x, **options: norm(x, **options)[0]),
    "scaled_dot_product_attention": TableOp(
        "paddle.compat.nn.functional.scaled_dot_product_attention"
    ),
    "lstm_cell": TableOp("paddle.nn.LSTMCell", "builtins.delattr", via=_cell),
    "gru_cell": TableOp("paddle.nn.GRUCell", "builtins.delattr", via=_cell),
    **same("F", "binary_cross_entropy binary_cross_entropy_with_logits kl_div l1_loss nll_loss"),
    "cross_entropy": TableOp("F.cross_entropy", "paddle.finfo", via=_cross_entropy),
    "huber_loss": TableOp("F.smooth_l1_loss"),
    "mse_loss": TableOp("F.mse_loss", via=mse_loss),
    "smooth_l1_loss": TableOp("F.smooth_l1_loss", via=_smooth_l1_loss, rename={"beta": "delta"}),
    **same("F", "hinge_embedding_loss margin_ranking_loss multi_margin_loss"),
    **same("F", "multilabel_margin_loss=multi_label_margin_loss soft_margin_loss"),
    "multilabel_soft_margin_loss": TableOp("F.multi_label_soft_margin_loss"),
    **same("F", "gaussian_nll_loss poisson_nll_loss triplet_margin_loss", rename=_EPSILON),
    "cosine_embedding_loss": TableOp("F.cosine_embedding_loss", via=_cosine_embedding_loss),
    "ctc_loss": TableOp("F.ctc_loss", via=_ctc_loss),
    "pairwise_distance": TableOp("F.pairwise_distance", rename=_EPSILON),
    **same("F", "local_response_norm swiglu"),
    "renorm": TableOp("paddle.renorm", rename={**AXIS, "maxnorm": "max_norm"}),
}

"""ONNX's products, norms, attention, recurrent cells and losses, by torch's names."""

import math
from collections.abc import Sequence
from typing import Any

from harness.adapters.onnxruntime.nodes import Graph, is_floating, node, nodes, plain
from harness.adapters.tables.arguments import AttentionArgs, LayerNormArgs, NormArgs
from harness.adapters.tables.table import limit

# For each of ONNX's gates, its place in torch's weights.
_LSTM_GATES = (0, 3, 1, 2)  # input, output, forget, cell
_GRU_GATES = (1, 0, 2)  # update, reset, hidden


def _addmm(graph: Graph, x: Any, mat1: Any, mat2: Any, beta: float = 1, alpha: float = 1) -> Any:
    return graph.run("Gemm", [mat1, mat2, x], alpha=float(alpha), beta=float(beta))


def _addmv(graph: Graph, x: Any, mat: Any, vec: Any, **factors: float) -> Any:
    return _addmm(graph, x[..., None], mat, vec[..., None], **factors)[:, 0]


def _addr(graph: Graph, x: Any, vec1: Any, vec2: Any, **factors: float) -> Any:
    return _addmm(graph, x, vec1[..., None], vec2[None], **factors)


def _linear(graph: Graph, x: Any, weight: Any, bias: Any = None) -> Any:
    limit(weight.ndim == 2, "Gemm takes matrices")
    if x.ndim == 2:
        return graph.run("Gemm", [x], [weight, bias], transB=1)
    rows = x.reshape(math.prod(x.shape[:-1]), x.shape[-1])
    return _linear(graph, rows, weight, bias).reshape(*x.shape[:-1], weight.shape[0])


def _prelu(graph: Graph, x: Any, weight: Any) -> Any:
    shape = (weight.size, *[1] * (x.ndim - 2)) if x.ndim else ()  # one slope for each channel
    return graph.run("PRelu", [x], [weight.reshape(shape)])


def _first_axis(x: Any, normalized_shape: Sequence[int]) -> int:
    axis = -len(normalized_shape)
    limit(x.shape[axis:] == tuple(normalized_shape), "a norm takes an axis, and no shape to check")
    return axis


def _layer_norm(graph: Graph, args: LayerNormArgs) -> Any:
    x, axis = args.x, _first_axis(args.x, args.normalized_shape)
    weights = [graph.filled(args.weight, 1, args.normalized_shape, x), args.bias]
    return graph.run("LayerNormalization", [x], weights, axis=axis, epsilon=args.eps)


def _rms_norm(
    graph: Graph, x: Any, weight: Any = None, *, normalized_shape: Sequence[int], eps: float
) -> Any:
    scale, axis = graph.filled(weight, 1, normalized_shape, x), _first_axis(x, normalized_shape)
    return graph.run("RMSNormalization", [x], [scale], axis=axis, epsilon=eps)


def _for_channels(graph: Graph, x: Any, ones: Any, zeros: Any) -> list[Any]:
    """Two inputs with a value for each channel, which are neutral where the call has none."""
    like = next((given for given in (ones, zeros) if given is not None), x)
    return [graph.filled(ones, 1, x.shape[1:2], like), graph.filled(zeros, 0, x.shape[1:2], like)]


def _group_norm(
    graph: Graph, x: Any, num_groups: int, weight: Any = None, bias: Any = None, eps: float = 1e-5
) -> Any:
    affine = _for_channels(graph, x, weight, bias)
    return graph.run("GroupNormalization", [x], affine, num_groups=num_groups, epsilon=eps)


def _instance_norm(graph: Graph, args: NormArgs) -> Any:
    limit(not args.statistics, "InstanceNormalization keeps no running statistics")
    affine = _for_channels(graph, args.x, args.weight, args.bias)
    return graph.run("InstanceNormalization", [args.x], affine, epsilon=args.eps)


def _batch_norm(graph: Graph, args: NormArgs) -> Any:
    updates = args.training and args.statistics
    limit(not updates, "the running variance is specified as the population's, not the sample's")
    variance, mean = _for_channels(graph, args.x, args.running_var, args.running_mean)
    weights = [*_for_channels(graph, args.x, args.weight, args.bias), mean, variance]
    if not args.training:
        return graph.run("BatchNormalization", [args.x], weights, epsilon=args.eps)
    mode = {"epsilon": args.eps, "training_mode": 1}
    return graph.run("BatchNormalization", [args.x], weights, 3, **mode)[0]


def _local_response_norm(
    graph: Graph, x: Any, size: int, alpha: float = 1e-4, beta: float = 0.75, k: float = 1.0
) -> Any:
    limit(size % 2, "a window of even size reaches further up the channels, and torch's down")
    is_reshaped = x.ndim == 3 or x.ndim > 4  # the runtime's kernel takes only images
    images = x.reshape(*x.shape[:2], math.prod(x.shape[2:]), 1) if is_reshaped else x
    normalised = graph.run("LRN", [images], size=size, alpha=alpha, beta=beta, bias=k)
    return normalised.reshape(x.shape) if is_reshaped else normalised


def _apply_rotary(graph: Graph, x: Any, cosines: Any, sines: Any, interleaved: bool) -> Any:
    heads = x.reshape(1, math.prod(x.shape[:-2]), *x.shape[-2:])
    tables = [cosines[None], sines[None]]
    turned = graph.run("RotaryEmbedding", [heads, *tables], interleaved=int(interleaved))
    return turned.reshape(x.shape)


def _attention(graph: Graph, args: AttentionArgs) -> Any:
    query, mask = args.query, args.attn_mask
    limit(query.ndim <= 4, "Attention has one batch axis")
    if mask is not None:
        is_full = mask.shape[-1:] == args.key.shape[-2:-1]
        limit(is_full, "a mask's last axis is padded, and not broadcast")
    parts = [query, args.key, args.value]
    parts = [x if x.ndim == 4 else x[(None,) * (4 - x.ndim)] for x in parts]
    options: dict[str, Any] = {"is_causal": int(args.is_causal)}
    if args.scale is not None:
        limit(args.scale >= 0, "Attention is specified through the root of the scale")
        options["scale"] = float(args.scale)
    attended = graph.run("Attention", parts if mask is None else [*parts, mask], **options)
    return attended if query.ndim == 4 else attended[(0,) * (4 - query.ndim)]


def _cell_weights(
    graph: Graph, gates: Sequence[int], w_ih: Any, w_hh: Any, b_ih: Any = None, b_hh: Any = None
) -> list[Any]:
    """W, R and B of one direction, and no lengths of sequences."""

    def reordered(x: Any) -> Any:
        by_gate = x.reshape(len(gates), x.shape[0] // len(gates), *x.shape[1:])
        return by_gate[list(gates)].reshape(1, *x.shape)

    bias = None if b_ih is None else graph.np.concatenate([reordered(b_ih), reordered(b_hh)], 1)
    return [reordered(w_ih), reordered(w_hh), bias, None]


def _lstm_cell(graph: Graph, x: Any, hx: Sequence[Any], *weights: Any) -> Any:
    constants = [*_cell_weights(graph, _LSTM_GATES, *weights), hx[0][None], hx[1][None]]
    _, hidden, cell = graph.run("LSTM", [x[None]], constants, 3, hidden_size=hx[0].shape[-1])
    return hidden[0], cell[0]


def _gru_cell(graph: Graph, x: Any, hx: Any, *weights: Any) -> Any:
    constants = [*_cell_weights(graph, _GRU_GATES, *weights), hx[None]]
    form = {"hidden_size": hx.shape[-1], "linear_before_reset": 1}
    return graph.run("GRU", [x[None]], constants, 2, **form)[1][0]


def _class_loss(
    graph: Graph,
    op: str,
    x: Any,
    target: Any,
    weight: Any = None,
    ignore_index: int = -100,
    reduction: str = "mean",
) -> Any:
    limit(not is_floating(target), "a target is a class, and not probabilities")
    if x.ndim == 1:
        loss = _class_loss(graph, op, x[None], target[None], weight, ignore_index, reduction)
        return loss.reshape(())
    return graph.run(op, [x, target], [weight], ignore_index=ignore_index, reduction=reduction)


LAYER_OPS = {
    **nodes(plain, "MatMul bmm=MatMul dot=MatMul mm=MatMul mv=MatMul Det"),
    "einsum": node(lambda graph, equation, *xs: plain(graph, "Einsum", *xs, equation=equation)),
    "addmm": node(_addmm),
    "addmv": node(_addmv),
    "addr": node(_addr),
    "linear": node(_linear),
    "prelu": node(_prelu),
    "layer_norm": node(_layer_norm, args=LayerNormArgs),
    "rms_norm": node(_rms_norm),
    "group_norm": node(_group_norm),
    "instance_norm": node(_instance_norm, args=NormArgs, only={"use_input_stats": True}),
    "batch_norm": node(_batch_norm, args=NormArgs),
    "local_response_norm": node(_local_response_norm),
    "apply_rotary": node(_apply_rotary),
    "scaled_dot_product_attention": node(_attention, args=AttentionArgs, only={"dropout_p": 0}),
    "lstm_cell": node(_lstm_cell),
    "gru_cell": node(_gru_cell),
    "cross_entropy": node(_class_loss, "SoftmaxCrossEntropyLoss", only={"label_smoothing": 0}),
    "nll_loss": node(_class_loss, "NegativeLogLikelihoodLoss"),
}

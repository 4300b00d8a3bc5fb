"""Losses with a margin, losses between embeddings, and the likelihoods of counts and of normals."""

import math

from harness.engine import dtypes
from harness.engine.errors import ShapeError
from harness.engine.functions.activations import logsigmoid
from harness.engine.functions.comparisons import clamp
from harness.engine.functions.creation import arange
from harness.engine.functions.cumulative import cumsum
from harness.engine.functions.indexing import take, with_axis
from harness.engine.functions.losses import TORCH_EPSILON, reduce_losses
from harness.engine.functions.reductions import vector_norm
from harness.engine.handle import Tensor
from harness.engine.primitives.elementwise import exp, log, minimum, sqrt, where
from harness.engine.primitives.movement import check_index, pick, scatter_sum
from harness.engine.promotion import floating_type, precise, to, with_gradient
from harness.engine.shapes import require_choice, require_rank, require_shape

__all__ = [
    "cosine_embedding_loss", "gaussian_nll_loss", "hinge_embedding_loss", "margin_ranking_loss",
    "multi_margin_loss", "multilabel_margin_loss", "multilabel_soft_margin_loss",
    "pairwise_distance", "poisson_nll_loss", "soft_margin_loss", "triplet_margin_loss",
]  # fmt: skip


@precise
def margin_ranking_loss(
    input1: Tensor, input2: Tensor, target: Tensor, margin: float = 0, *, reduction: str = "mean"
) -> Tensor:
    for other in (input2, target):
        require_rank("margin_ranking_loss", other.shape, input1.ndim)
    return reduce_losses(clamp(margin - target * (input1 - input2), 0), reduction)


def hinge_embedding_loss(
    input: Tensor, target: Tensor, margin: float = 1.0, *, reduction: str = "mean"
) -> Tensor:
    """The labels only choose, so the loss has the input's dtype whatever theirs is."""
    x = to(input, dtypes.float64)
    losses = where(target != 1, clamp(margin - x, 0), 0) + where(target != -1, x, 0)
    return to(reduce_losses(losses, reduction), floating_type(input))


@precise
def cosine_embedding_loss(
    input1: Tensor, input2: Tensor, target: Tensor, margin: float = 0, *, reduction: str = "mean"
) -> Tensor:
    require_rank("cosine_embedding_loss's target", target.shape, 0, 1)
    for x in (input1, input2):
        require_rank("cosine_embedding_loss", x.shape, target.ndim + 1)
    first, second = ((x * x).sum(-1) + TORCH_EPSILON for x in (input1, input2))
    cosine = (input1 * input2).sum(-1) / sqrt(first * second)
    losses = where(target == 1, 1 - cosine, 0) + where(target == -1, clamp(cosine - margin, 0), 0)
    return reduce_losses(losses, reduction)


@precise
def pairwise_distance(
    x1: Tensor, x2: Tensor, p: float = 2.0, eps: float = 1e-6, keepdim: bool = False
) -> Tensor:
    return vector_norm(x1 - x2 + eps, p, -1, keepdim)


@precise
def triplet_margin_loss(
    anchor: Tensor,
    positive: Tensor,
    negative: Tensor,
    margin: float = 1.0,
    p: float = 2,
    eps: float = 1e-6,
    swap: bool = False,
    *,
    reduction: str = "mean",
) -> Tensor:
    if margin <= 0:
        raise ValueError(f"triplet_margin_loss: margin must be positive, got {margin}")
    for other in (positive, negative):
        require_rank("triplet_margin_loss", other.shape, anchor.ndim)
    near, far = (pairwise_distance(anchor, other, p, eps) for other in (positive, negative))
    if swap:
        far = minimum(far, pairwise_distance(positive, negative, p, eps))
    return reduce_losses(clamp(margin + near - far, 0), reduction)


def _hinge(x: Tensor) -> Tensor:
    """As `clamp(x, 0)`, but flat at 0, as torch's losses over classes are."""
    return where(x <= 0, 0, x)


@precise
def multi_margin_loss(
    input: Tensor,
    target: Tensor,
    p: int = 1,
    margin: float = 1.0,
    weight: Tensor | None = None,
    *,
    reduction: str = "mean",
) -> Tensor:
    require_choice("p", p, 1, 2)
    require_rank("multi_margin_loss", input.shape, 1, 2)
    require_shape("target", target.shape, input.shape[:-1])
    classes = input.shape[-1]
    check_index(target, classes)
    chosen = target[..., None]
    gaps = margin - pick(input, chosen, input.ndim - 1) + input
    losses = (_hinge(where(arange(classes) == chosen, 0, gaps)) ** p).sum(-1) / classes
    if weight is not None:
        require_shape("weight", weight.shape, (classes,))
        losses = losses * take(weight, target)
    return reduce_losses(losses, reduction)


@precise
def multilabel_margin_loss(input: Tensor, target: Tensor, *, reduction: str = "mean") -> Tensor:
    """Each row of `target` lists its classes, up to the first -1."""
    require_rank("multilabel_margin_loss", input.shape, 1, 2)
    require_shape("target", target.shape, input.shape)
    classes, axis = input.shape[-1], input.ndim - 1
    check_index(target, classes, least=-1)
    listed = cumsum(target < 0, -1) == 0
    chosen = where(listed, target, 0)
    is_other = scatter_sum(to(listed, dtypes.int64), chosen, axis, classes) == 0
    gaps = 1 - pick(input, chosen, axis)[..., None] + input[..., None, :]
    counted = listed[..., None] & is_other[..., None, :]
    return reduce_losses(_hinge(where(counted, gaps, 0)).sum((-1, -2)) / classes, reduction)


@precise
def soft_margin_loss(input: Tensor, target: Tensor, *, reduction: str = "mean") -> Tensor:
    return reduce_losses(-logsigmoid(target * input), reduction)


@precise
def multilabel_soft_margin_loss(
    input: Tensor, target: Tensor, weight: Tensor | None = None, *, reduction: str = "mean"
) -> Tensor:
    losses = -(target * logsigmoid(input) + (1 - target) * logsigmoid(-input))
    losses = losses if weight is None else losses * weight
    return reduce_losses(losses.sum(-1) / with_axis(input).shape[-1], reduction)


@precise
def poisson_nll_loss(
    input: Tensor,
    target: Tensor,
    log_input: bool = True,
    full: bool = False,
    *,
    eps: float = 1e-8,
    reduction: str = "mean",
) -> Tensor:
    losses = exp(input) - target * input if log_input else input - target * log(input + eps)
    if full:  # Stirling's approximation of log(target!)
        count = where(target <= 1, 1, target)
        stirling = count * log(count) - count + 0.5 * log(2 * math.pi * count)
        losses = losses + where(target <= 1, 0, stirling)
    return reduce_losses(losses, reduction)


def gaussian_nll_loss(
    input: Tensor,
    target: Tensor,
    var: Tensor,
    full: bool = False,
    eps: float = 1e-6,
    reduction: str = "mean",
) -> Tensor:
    """`var` is clamped to `eps`, which leaves its gradient alone."""
    if var._node.value is not None and (var._node.value < 0).any():
        raise ValueError("gaussian_nll_loss: var cannot be negative")
    if var.shape != input.shape and var.shape == input.shape[:-1]:
        var = var[..., None]
    if var.ndim != input.ndim:
        raise ShapeError(f"gaussian_nll_loss: var of shape {var.shape} does not suit {input.shape}")
    return _gaussian(input, target, var, math.log(2 * math.pi) * full, eps, reduction)


@precise
def _gaussian(
    input: Tensor, target: Tensor, var: Tensor, constant: float, eps: float, reduction: str
) -> Tensor:
    var = with_gradient(clamp(var, eps), (var,), lambda g, y, x: (g,))
    return reduce_losses(0.5 * (log(var) + (input - target) ** 2 / var + constant), reduction)

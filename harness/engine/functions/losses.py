"""Loss functions."""

from harness.engine import dtypes
from harness.engine.errors import ShapeError
from harness.engine.executor import evaluate
from harness.engine.functions.activations import log_softmax, logsigmoid
from harness.engine.functions.arithmetic import xlogy
from harness.engine.functions.comparisons import clamp
from harness.engine.functions.indexing import take
from harness.engine.functions.reductions import mean, sum
from harness.engine.handle import Tensor
from harness.engine.primitives.elementwise import exp, log, log1p, sigmoid, where
from harness.engine.primitives.movement import expand, pick, reshape
from harness.engine.primitives.positions import checked
from harness.engine.promotion import precise, rounded_once, to, with_gradient
from harness.engine.shapes import require_choice, require_shape, with_size

__all__ = [
    "binary_cross_entropy", "binary_cross_entropy_with_logits", "cross_entropy", "huber_loss",
    "kl_div", "l1_loss", "mse_loss", "nll_loss", "smooth_l1_loss",
]  # fmt: skip

TORCH_EPSILON = 9.999999960041972e-13  # 1e-12 as a float32, which keeps a denominator from 0


def reduce_losses(losses: Tensor, reduction: str) -> Tensor:
    require_choice("reduction", reduction, "none", "mean", "sum")
    return losses if reduction == "none" else sum(losses) if reduction == "sum" else mean(losses)


def _class_axis(input: Tensor, weight: Tensor | None) -> int:
    if not input.ndim:
        raise ShapeError("the input needs an axis of classes, but is 0-d")
    axis = min(input.ndim - 1, 1)
    if weight is not None:
        require_shape("weight", weight.shape, (input.shape[axis],))
    return axis


def _by_class(scores: Tensor, weight: Tensor | None, axis: int) -> Tensor:
    if weight is None:
        return scores
    return scores * reshape(weight, (*weight.shape, *[1] * (scores.ndim - axis - 1)))


def _class_loss(
    scores: Tensor,
    target: Tensor,
    weight: Tensor | None,
    ignore: int,
    reduction: str,
    smooth: float,
) -> Tensor:
    axis = _class_axis(scores, weight)
    classes = scores.shape[axis]
    if scores.ndim == 1 and target.shape == (1,):
        target = reshape(target, ())
    require_shape("target", target.shape, scores.shape[:axis] + scores.shape[axis + 1 :])
    counted = to(target, dtypes.int64) != ignore
    chosen = where(counted, target, 0)
    if target._node.value is not None:
        evaluate(chosen._node)  # so that known classes are checked at the call
    chosen = checked(chosen, classes, wraps=False)
    picked = pick(scores, reshape(chosen, with_size(scores.shape, axis, 1)), axis)
    shares = (
        to(counted, scores.dtype) if weight is None else where(counted, take(weight, chosen), 0)
    )

    def reduced(terms: Tensor) -> Tensor:
        losses = where(counted, -terms, 0)
        return (
            sum(losses) / sum(shares) if reduction == "mean" else reduce_losses(losses, reduction)
        )

    sharp = reduced(reshape(picked, target.shape) * shares)
    if not smooth:
        return sharp
    # Reduced separately, as in torch, so a mean whose target weights are all 0 is NaN, not inf.
    uniform = reduced(sum(_by_class(scores, weight, axis), axis))
    return (1 - smooth) * sharp + smooth / classes * uniform


@precise
def nll_loss(
    input: Tensor,
    target: Tensor,
    weight: Tensor | None = None,
    *,
    ignore_index: int = -100,
    reduction: str = "mean",
) -> Tensor:
    return _class_loss(input, target, weight, ignore_index, reduction, 0.0)


@precise
def cross_entropy(
    input: Tensor,
    target: Tensor,
    weight: Tensor | None = None,
    *,
    ignore_index: int = -100,
    reduction: str = "mean",
    label_smoothing: float = 0.0,
) -> Tensor:
    """`target` holds class indices, or probabilities in the shape of `input`."""
    if not 0 <= label_smoothing <= 1:
        raise ValueError(f"label_smoothing must be between 0 and 1, got {label_smoothing}")
    axis = _class_axis(input, weight)
    scores = log_softmax(input, axis)
    if not target.is_floating_point():
        return _class_loss(scores, target, weight, ignore_index, reduction, label_smoothing)
    require_shape("a target of probabilities", target.shape, input.shape)
    if ignore_index >= 0:
        raise ValueError("ignore_index does not apply to a target of probabilities")
    if label_smoothing:
        target = target * (1 - label_smoothing) + label_smoothing / input.shape[axis]
    return reduce_losses(-sum(_by_class(scores * target, weight, axis), axis), reduction)


@precise
def mse_loss(
    input: Tensor, target: Tensor, *, reduction: str = "mean", weight: Tensor | None = None
) -> Tensor:
    return _weighted((input - target) ** 2, weight, reduction)


@rounded_once
def l1_loss(
    input: Tensor, target: Tensor, *, reduction: str = "mean", weight: Tensor | None = None
) -> Tensor:
    return _weighted(abs(input - target), weight, reduction)


def _weighted(losses: Tensor, weight: Tensor | None, reduction: str) -> Tensor:
    if weight is None:
        return reduce_losses(losses, reduction)
    require_shape("weight", weight.shape, losses.shape)
    losses = losses * weight
    return sum(losses) / sum(weight) if reduction == "mean" else reduce_losses(losses, reduction)


def _huber(error: Tensor, delta: float) -> Tensor:
    far = abs(error) >= delta
    return where(far, delta * (abs(error) - 0.5 * delta), 0.5 * where(far, 0, error) ** 2)


@precise
def smooth_l1_loss(
    input: Tensor, target: Tensor, *, reduction: str = "mean", beta: float = 1.0
) -> Tensor:
    if beta < 0:
        raise ValueError(f"smooth_l1_loss: beta cannot be negative, got {beta}")
    return reduce_losses(
        _huber(input - target, beta) / beta if beta else abs(input - target), reduction
    )


@precise
def huber_loss(
    input: Tensor,
    target: Tensor,
    reduction: str = "mean",
    delta: float = 1.0,
    weight: Tensor | None = None,
) -> Tensor:
    if delta <= 0:
        raise ValueError(f"huber_loss: delta must be positive, got {delta}")
    losses = _huber(input - target, delta)
    return reduce_losses(losses if weight is None else losses * weight, reduction)


@precise
def kl_div(
    input: Tensor, target: Tensor, *, reduction: str = "mean", log_target: bool = False
) -> Tensor:
    losses = (
        exp(target) * (target - input) if log_target else xlogy(target, target) - target * input
    )
    if reduction == "batchmean":
        return sum(losses) / (len(input) if input.ndim else 1)
    return reduce_losses(losses, reduction)


def _binary_gradient(g: Tensor, y: Tensor, p: Tensor, target: Tensor) -> tuple[Tensor, Tensor]:
    return g * (p - target) / clamp(p * (1 - p), TORCH_EPSILON), g * (log1p(-p) - log(p))


def _require_probabilities(name: str, x: Tensor) -> None:
    known = x._node.value
    if known is not None and not ((known >= 0) & (known <= 1)).all():
        raise ValueError(f"binary_cross_entropy: every {name} must be between 0 and 1")


def binary_cross_entropy(
    input: Tensor, target: Tensor, weight: Tensor | None = None, *, reduction: str = "mean"
) -> Tensor:
    """Logarithms stop at -100, so that a certain wrong answer has a finite loss."""
    require_shape("target", target.shape, input.shape)
    _require_probabilities("input", input)
    _require_probabilities("target", target)
    return to(_binary_cross_entropy(input, target, weight, reduction), input.dtype)


@precise
def _binary_cross_entropy(
    input: Tensor, target: Tensor, weight: Tensor | None, reduction: str
) -> Tensor:
    value = (target - 1) * clamp(log1p(-input), -100) - target * clamp(log(input), -100)
    losses = with_gradient(value, (input, target), _binary_gradient)
    return reduce_losses(
        losses if weight is None else losses * expand(weight, input.shape), reduction
    )


def binary_cross_entropy_with_logits(
    input: Tensor,
    target: Tensor,
    weight: Tensor | None = None,
    *,
    reduction: str = "mean",
    pos_weight: Tensor | None = None,
) -> Tensor:
    """As in torch, the loss has the target's dtype, whatever those of the others are."""
    require_shape("target", target.shape, input.shape)
    losses = _with_logits(input, target, weight, reduction, pos_weight)
    return to(losses, target.dtype) if target.dtype in dtypes.FLOATS else losses


@precise
def _with_logits(
    input: Tensor, target: Tensor, weight: Tensor | None, reduction: str, pos_weight: Tensor | None
) -> Tensor:
    boost = 1 if pos_weight is None else expand(pos_weight.detach(), input.shape)

    def rule(g: Tensor, y: Tensor, x: Tensor, t: Tensor) -> tuple[Tensor, Tensor]:
        of_input = (1 - t) * sigmoid(x) - boost * t * sigmoid(-x)
        return g * of_input, g * (
            -x if pos_weight is None else logsigmoid(-x) - boost * logsigmoid(x)
        )

    value = (1 - target) * input - ((boost - 1) * target + 1) * logsigmoid(input)
    losses = with_gradient(value, (input, target), rule)
    return reduce_losses(
        losses if weight is None else losses * expand(weight, input.shape), reduction
    )

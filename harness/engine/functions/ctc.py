"""The loss of connectionist temporal classification (Graves et al., 2006)."""

from collections.abc import Sequence
from typing import NoReturn

import numpy as np

from harness.engine import dtypes
from harness.engine.dtypes import Array
from harness.engine.errors import GradientError, ShapeError
from harness.engine.functions.comparisons import clamp
from harness.engine.functions.creation import tensor
from harness.engine.functions.losses import reduce_losses
from harness.engine.graph import Op
from harness.engine.handle import Tensor, apply
from harness.engine.primitives.elementwise import where
from harness.engine.primitives.movement import check_index, check_positions, reshape
from harness.engine.promotion import precise
from harness.engine.shapes import Ints, require_rank, require_shape

__all__ = ["ctc_loss"]


def _prefixes(emitted: Array, states: Array) -> Array:
    """[t, s]: the log-probability of the first t frames of the paths that are in state s at t.

    A path stays, takes the next state, or skips the blank between two different labels.
    """
    skips = np.where(states[2:] != states[:-2], 0, -np.inf)
    table = np.full(emitted.shape, -np.inf)
    table[0, :2] = 0
    for t in range(1, len(emitted)):
        row = table[t]
        before = row[:] = table[t - 1] + emitted[t - 1]
        np.logaddexp(row[1:], before[:-1], out=row[1:])
        np.logaddexp(row[2:], before[:-2] + skips, out=row[2:])
    return table


def _aligned(log_probs: Array, labels: Array, blank: int, with_slopes: bool) -> Array | float:
    """The loss of one sequence, or else its gradient."""
    if not len(log_probs):
        return 0.0 if with_slopes or not len(labels) else np.inf
    check_positions(labels, log_probs.shape[1])
    states = np.full(2 * len(labels) + 1, blank)
    states[1::2] = labels
    emitted = log_probs[:, states]
    forward = _prefixes(emitted, states) + emitted
    loss = -np.logaddexp.reduce(forward[-1, -2:])
    if not with_slopes:
        return float(loss)
    backward = _prefixes(emitted[::-1, ::-1], states[::-1])[::-1, ::-1]
    slopes: Array = np.exp(log_probs)
    np.subtract.at(slopes.T, states, np.exp(forward + backward + loss).T)
    return slopes


def _batch(arrays: Sequence[Array], blank: int, with_slopes: bool) -> Array:
    log_probs, targets, frames, lengths = arrays
    check_positions(frames, len(log_probs) + 1)
    check_positions(lengths, targets.shape[-1] + 1)
    starts = np.cumsum(lengths) - lengths
    result = np.zeros(log_probs.shape if with_slopes else frames.shape)
    for n, (count, start, length) in enumerate(zip(frames, starts, lengths, strict=True)):
        labels = targets[n, :length] if targets.ndim == 2 else targets[start : start + length]
        place = (slice(count), n) if with_slopes else n
        result[place] = _aligned(log_probs[:count, n], labels, blank, with_slopes)
    return result


def _no_gradient(*args: Tensor, **attrs: int) -> NoReturn:
    raise GradientError("ctc_loss has no second derivative")


def _gradient(
    g: Tensor, y: Tensor, *inputs: Tensor, blank: int, zero_infinity: bool
) -> tuple[Tensor | None, ...]:
    slopes = apply(_SLOPES, inputs, inputs[0].shape, dtypes.float64, blank=blank)
    if zero_infinity:
        slopes = where((y == np.inf)[:, None], 0, slopes)
    return g[:, None] * slopes, None, None, None


def _losses(*arrays: Array, blank: int, zero_infinity: bool) -> Array:
    return _batch(arrays, blank, with_slopes=False)


_SLOPES = Op("ctc_slopes", lambda *x, blank: _batch(x, blank, with_slopes=True), _no_gradient)
_LOSSES = Op("ctc", _losses, _gradient)


@precise
def ctc_loss(
    log_probs: Tensor,
    targets: Tensor,
    input_lengths: Tensor | Ints,
    target_lengths: Tensor | Ints,
    blank: int = 0,
    reduction: str = "mean",
    zero_infinity: bool = False,
) -> Tensor:
    """`log_probs` must come from a log-softmax. As in torch, the gradient is that of its logits."""
    require_rank("ctc_loss", log_probs.shape, 2, 3)
    require_rank("ctc_loss's targets", targets.shape, 1, 2)
    batch = log_probs if log_probs.ndim == 3 else log_probs[:, None]
    steps, count, classes = batch.shape
    if not 0 <= blank < classes:
        raise ValueError(f"ctc_loss: blank must be one of the {classes} classes, got {blank}")
    if targets.ndim == 2 and len(targets) != count:
        raise ShapeError(f"ctc_loss: {len(targets)} targets for {count} sequences")
    frames, lengths = (
        given if isinstance(given, Tensor) else tensor(given)
        for given in (input_lengths, target_lengths)
    )
    check_index(frames, steps + 1)
    check_index(lengths, targets.shape[-1] + 1)
    frames, lengths = reshape(frames, -1), reshape(lengths, -1)
    for given in (frames, lengths):
        require_shape("ctc_loss: the lengths", given.shape, (count,))
    inputs = batch, targets, frames, lengths
    losses = apply(_LOSSES, inputs, (count,), batch.dtype, blank=blank, zero_infinity=zero_infinity)
    if zero_infinity:
        losses = where(losses == np.inf, 0, losses)
    if reduction == "mean":
        losses = losses / clamp(lengths, 1)
    return reduce_losses(reshape(losses, log_probs.shape[1:-1]), reduction)

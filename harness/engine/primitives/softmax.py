"""The gradient of log-softmax, which becomes one op where a loss has picked one class a row."""

import numpy as np

from harness.engine.dtypes import Array
from harness.engine.graph import Op
from harness.engine.handle import Tensor, apply, wrap
from harness.engine.primitives.elementwise import exp
from harness.engine.primitives.movement import SCATTER_SUM, SUM, pick, reduce
from harness.engine.promotion import CAST, to
from harness.engine.shapes import with_size


def _forward(scores: Array, share: Array, chosen: Array, axis: int) -> Array:
    size = scores.shape[axis]
    classes = np.arange(size).reshape(with_size((1,) * scores.ndim, axis, size))
    return np.asarray(np.where(classes == chosen, share, 0) - np.exp(scores) * share)


def _gradient(
    g: Tensor, y: Tensor, scores: Tensor, share: Tensor, chosen: Tensor, axis: int
) -> tuple[Tensor | None, ...]:
    spread = g * exp(scores)
    return -spread * share, pick(g, chosen, axis) - reduce(SUM, spread, (axis,)), None


SOFTMAX_NLL_GRADIENT = Op("softmax_nll_gradient", _forward, _gradient)


def log_softmax_gradient(g: Tensor, scores: Tensor, axis: int) -> Tensor:
    """Fuses with the loss by inspecting how `g` was made, so the scores still get a gradient."""
    node, casts = g._node, []
    while node.op is CAST and node.inputs and node.tracked == g.requires_grad:
        casts.append(node.dtype)
        node = node.inputs[0]
    picks_one = (
        node.op is SCATTER_SUM and node.inputs and node.inputs[0].shape[node.attrs["axis"]] == 1
    )
    if not picks_one or node.attrs["axis"] != axis or node.tracked != g.requires_grad:
        return g - exp(scores) * reduce(SUM, g, (axis,) if g.ndim else ())
    share, chosen = map(wrap, node.inputs)
    share = share if node.tracked else share.detach()
    for dtype in reversed(casts):
        share = to(share, dtype)
    return apply(SOFTMAX_NLL_GRADIENT, (scores, share, chosen), g.shape, g.dtype, axis=axis)

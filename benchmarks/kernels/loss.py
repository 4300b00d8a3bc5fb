"""Linear layer and mean cross-entropy, fused so that only a chunk of the logits ever exists."""

from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor
from torch.autograd.function import once_differentiable

from benchmarks.kernels.kernel import (
    Kernel,
    accumulator,
    maker,
    normal,
    require,
    require_one_dtype,
    tiles,
)

CHUNK = 32
TILE = 256
IGNORE_INDEX = -100


def check_operands(hidden: Tensor, weight: Tensor, target: Tensor, smoothing: float) -> None:
    require_one_dtype(hidden, weight)
    require(
        hidden.ndim == 2 and weight.shape[1:] == hidden.shape[1:] and len(weight) > 0,
        "the operands must have shapes (rows, width) and (classes, width), with some classes",
    )
    require(
        target.dtype == torch.int64 and target.shape == hidden.shape[:1],
        "the target must hold one int64 class for each row",
    )
    known = (target == IGNORE_INDEX) | ((target >= 0) & (target < len(weight)))
    require(bool(known.all()), "a target is out of range")
    require(0 <= smoothing <= 1, "the smoothing must lie between 0 and 1")


def log_softmax(logits: Tensor, bug: str) -> Tensor:
    if bug != "no_max_subtraction":
        logits = logits - logits.amax(1, keepdim=True)
    total = accumulator(len(logits), 1)
    for c in tiles(logits.shape[1], TILE):
        total += logits[:, c].exp().sum(1, keepdim=True)
    return logits - total.log()


class LinearCrossEntropy(torch.autograd.Function):
    """The gradients are made in the forward pass, while the logits are at hand."""

    @staticmethod
    def forward(
        ctx: Any,
        hidden: Tensor,
        weight: Tensor,
        target: Tensor,
        smoothing: float,
        bug: str,
        cache: dict[Any, Any],
    ) -> Tensor:
        check_operands(hidden, weight, target, smoothing)
        for_hidden, for_weight = ctx.needs_input_grad[:2]
        if bug == "weight_gradient_needs_hidden":
            for_weight = for_weight and for_hidden
        counted = target > 0 if bug == "class_zero_ignored" else target != IGNORE_INDEX
        count, chunks, wide = int(counted.sum()), tiles(len(hidden), CHUNK), weight.float()
        spread = min(len(weight), TILE) if bug == "smoothing_over_one_tile" else len(weight)
        loss = accumulator()
        dhidden, dweight = accumulator(*hidden.shape), accumulator(*weight.shape)
        for r in chunks:
            block, ignored = hidden[r].float(), ~counted[r, None]
            logs = log_softmax(block @ wide.T, bug)
            wanted = torch.full_like(logs, smoothing / spread)
            wanted[torch.arange(len(block)), target[r].clamp(min=0)] += 1 - smoothing
            divisor = int(counted[r].sum()) * len(chunks) if bug == "mean_of_means" else count
            loss -= (wanted * logs).masked_fill(ignored, 0).sum() / max(divisor, 1)
            dlogits = (logs.exp() - wanted).masked_fill(ignored, 0) / max(divisor, 1)
            if for_hidden:
                dhidden[r] = dlogits @ wide
            if for_weight:
                dweight.addmm_(dlogits.T, block, beta=0 if bug == "keeps_last_chunk" else 1)
        ctx.save_for_backward(dhidden, dweight)
        ctx.dtype, ctx.bug = hidden.dtype, bug
        # The mean of no rows is not a number in torch either.
        return loss if count else loss.fill_(torch.nan)

    @staticmethod
    @once_differentiable
    def backward(ctx: Any, grad: Tensor) -> tuple[Tensor | None, ...]:
        factor = 1.0 if ctx.bug == "upstream_ignored" else grad
        dhidden, dweight = ((saved * factor).to(ctx.dtype) for saved in ctx.saved_tensors)
        return dhidden, dweight, None, None, None, None


def linear_cross_entropy(
    hidden: Tensor, weight: Tensor, target: Tensor, smoothing: float
) -> Tensor:
    logits = F.linear(hidden, weight).float()
    return F.cross_entropy(logits, target, ignore_index=IGNORE_INDEX, label_smoothing=smoothing)


def operands(rows: int, width: int, classes: int) -> tuple[Any, ...]:
    target = torch.randint(classes, (rows,), generator=torch.Generator().manual_seed(2))
    # A prompt at the start carries no loss.
    target[: rows // 6] = IGNORE_INDEX
    weight = normal(classes, width, seed=1, std=width**-0.5)
    return normal(rows, width, seed=0), weight, target, 0.1


KERNELS = [
    Kernel(
        name="linear_cross_entropy",
        make=maker(LinearCrossEntropy),
        reference=linear_cross_entropy,
        example=lambda: operands(12, 16, 50),
        larger=lambda: operands(128, 64, 1024),
        bugs={
            "no_max_subtraction": "float32",
            "class_zero_ignored": "float32",
            "mean_of_means": "float32",
            "smoothing_over_one_tile": "float32",
            "keeps_last_chunk": "float32",
            "weight_gradient_needs_hidden": "float32",
            "upstream_ignored": "float32",
        },
    ),
]

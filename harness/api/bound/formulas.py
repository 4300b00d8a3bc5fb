"""Errors that do not shrink with a step's result, because a usual formula for it cancels."""

import math
from collections.abc import Mapping

import torch
from torch import Tensor

from harness.api.bound.rounding import own_rounding
from harness.api.bound.tape import Step, View

FLOAT16_LEVEL = own_rounding(torch.float16)
_FLOAT16_STEP = 2.0**-24  # between its denormals


def absolute_error(
    step: Step, operands: Mapping[View, Tensor], result: Tensor, share: float, finest: float
) -> Tensor | float | None:
    """One standard deviation. `share` is the step's relative rounding, and `finest` the least."""
    if step.name in ("gelu", "gelu_backward", "mish", "mish_backward"):  # x * (1 + erf(x))
        terms = operands[step.reads[0]].abs() / 2
        return torch.minimum(terms * share, result.abs()).maximum(terms * finest)
    if step.name.endswith("softmax_backward_data"):
        # Autograd through a maximum puts the rounding of a whole row into that element.
        seed, output, dim = operands[step.args[0]], operands[step.args[1]], step.args[2]
        terms = (seed if "log" in step.name else seed * output).abs().sum(dim, keepdim=True)
        return (output == output.amax(dim, keepdim=True)) * terms * finest
    if step.name.startswith(("sigmoid", "silu")) and share < FLOAT16_LEVEL:
        # As 0.5 + 0.5 * tanh(x / 2), times x in silu and times the cotangent in backward.
        factors = step.reads[: step.name.count("silu") + step.name.count("backward")]
        return math.prod((operands[view].abs() for view in factors), start=finest / 4)
    if step.name == "_log_softmax":  # the logarithm of a rounded probability
        return share
    if share == FLOAT16_LEVEL:
        return result.abs().clamp(max=_FLOAT16_STEP / 4)
    if step.name in ("softplus", "log_sigmoid_forward"):  # log(1 + exp(x))
        return finest / 2
    if step.name in ("tanh", "elu", "celu"):  # 2 * sigmoid(2 * x) - 1, and exp(x) - 1
        return (result.abs() / 1024).clamp(max=finest / 2)
    return None

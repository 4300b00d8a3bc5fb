"""How a right kernel may round at each step of the reference, as a share of the step's values.

- Any step may be off by two units of float32, in its operands and in its result.
- A sum of n terms may be off by sqrt(n) / 8 times that, as a plain running sum is.
- A value that is computed from half-precision data may be rounded to that type, even where the
  reference holds it in float32. Flash attention does so with its probabilities.
- That does not hold for a statistic, such as a mean, nor for what comes from integers alone, such
  as a rotation's angle. Those keep the precision that the reference gives them.
- One statistic is coarse all the same: flash attention's backward takes sum(p * dp) from its
  rounded output.
"""

import math
from typing import NamedTuple

import torch

from harness.api.bound.tape import Step, View

_COPIES = {"_to_copy", "copy", "clone", "cat", "stack", "where", "masked_fill", "index"}
_RANKING = {
    *("max", "min", "amax", "amin", "aminmax", "argmax", "argmin", "sort", "topk", "kthvalue"),
    *("median", "cummax", "cummin", "max_pool2d_with_indices", "max_pool3d_with_indices"),
    *("adaptive_max_pool2d", "adaptive_max_pool3d", "scatter_reduce"),
}
_STAIRS = {"round", "floor", "ceil", "trunc", "sign", "sgn", "floor_divide", "heaviside"}
# Their second argument only decides which branch the gradient takes.
_BRANCHING = {
    f"{name}_backward"
    for name in ("threshold", "leaky_relu", "hardtanh", "hardsigmoid", "softshrink", "hardshrink")
}
_SAWS = {
    "remainder",
    "fmod",
    "frac",
    "hardswish_backward",
    "elu_backward",
    "_prelu_kernel_backward",
}
_FILLING = {
    *("zeros", "ones", "full", "empty", "empty_strided", "empty_permuted", "scalar_tensor", "eye"),
    *("zeros_like", "ones_like", "full_like", "empty_like", "zero", "fill"),
    *("new_zeros", "new_ones", "new_full", "new_empty", "new_empty_strided"),
}
_EXACT = {
    *(*_COPIES, *_RANKING - {"scatter_reduce"}, *_STAIRS, *_FILLING),
    *("neg", "abs", "relu", "clamp", "clamp_min", "clamp_max", "hardtanh", "maximum", "minimum"),
    *("threshold", "threshold_backward", "hardtanh_backward", "flip", "roll", "repeat", "tril"),
    *("triu", "gather", "index_select", "embedding", "scatter", "constant_pad_nd", "masked_select"),
    *("slice_backward", "select_backward", "slice_scatter", "select_scatter", "im2col"),
}
_PRODUCTS = {
    *("mm", "bmm", "mv", "dot", "addmm", "baddbmm", "addbmm", "addmv", "_trilinear"),
    *("convolution", "convolution_backward"),
}
_ACTIVATIONS = {"gelu", "softplus", "mish", "elu", "celu", "hardswish", "log_sigmoid_forward"}
SOFTMAXES = {"_softmax", "_safe_softmax", "_log_softmax", "logsumexp"}
_TF32 = 2.0**-10


def own_rounding(dtype: torch.dtype) -> float:
    """One standard deviation. Rounding to nearest has about eps / 5."""
    if not (dtype.is_floating_point or dtype.is_complex):
        return 0.0
    info = torch.finfo(dtype)
    return info.eps * (0.25 if info.bits < 32 else 2)


class Rounding(NamedTuple):
    operands: dict[View, float]
    outputs: list[float]


def ranks(step: Step) -> bool:
    return step.name in _RANKING


def multiplies(step: Step) -> bool:
    return step.name in _PRODUCTS or "attention" in step.name


def is_stair(step: Step) -> bool:
    return step.name in _STAIRS or step.kwargs.get("rounding_mode") is not None


def branches(step: Step) -> bool:
    return step.name in _BRANCHING


def jumps(step: Step) -> bool:
    """Whether a slight change of a floating operand can change its result by much."""
    if not any(view.dtype.is_floating_point for view in step.reads) or step.name in _FILLING:
        return False
    decides = any(view and not own_rounding(view.dtype) for view in step.outputs)
    is_test = step.name in ("isnan", "isinf", "isneginf", "isposinf")
    is_cut = ranks(step) or is_stair(step) or branches(step) or step.name in _SAWS
    return (decides and not is_test) or is_cut


class Precision:
    """Follows, from step to step, how coarsely each storage may be rounded."""

    def __init__(self, finest: float, attends: bool) -> None:
        self.finest, self._attends = finest, attends
        self._levels: dict[int, float] = {}

    def level(self, view: View) -> float:
        return max(self._levels.get(view.storage, 0), own_rounding(view.dtype))

    def coarsen(self, view: View, level: float) -> None:
        self._levels[view.storage] = max(self._levels.get(view.storage, 0), level)

    def of(self, step: Step) -> Rounding:
        reads = [view for view in step.reads if own_rounding(view.dtype)]
        inherited = 0 if step.name in _FILLING else max(map(self.level, reads), default=0)
        is_product = multiplies(step)
        is_pointwise = not reads or _is_pointwise(step)
        most = max((view.shape.numel() for view in reads), default=0)
        fine = self.finest * (1 if is_pointwise else max(1, math.sqrt(_terms(step, reads)) / 8))
        outputs, is_statistic = [], True
        for view in step.outputs:
            if view is None or not (own := own_rounding(view.dtype)):
                outputs.append(0.0)
            elif step.name in _EXACT:
                outputs.append(own if own > inherited > 0 else 0.0)  # only a narrowing cast rounds
                self.coarsen(view, inherited)
            else:
                is_reduced = not (is_pointwise or is_product) and view.shape.numel() < most
                is_statistic &= is_reduced
                is_kept = is_reduced and not (self._attends and step.node)
                level = own if is_kept else max(own, inherited)
                outputs.append(max(level, fine))
                self.coarsen(view, max(level, fine * is_product))
        if step.name in _EXACT or not any(outputs):
            return Rounding({}, outputs)
        operands = {}
        for view in reads:
            if is_product:  # tensor cores take both operands in the narrower type
                is_rounded = self.level(view) < inherited or "convolution" in step.name
                coarse = max(inherited * is_rounded, _tf32(step))
            else:  # a fused op has steps inside, which show as a change of its operands
                is_fused = step.name.endswith("_backward") if is_pointwise else not is_statistic
                coarse = self.level(view) if is_fused else 0
            if view.storage not in step.written:
                operands[view] = max(fine, coarse)
        return Rounding(operands, outputs)


def _is_pointwise(step: Step) -> bool:
    name = step.name.removesuffix("_backward")
    return torch.Tag.pointwise in step.op.tags or name in _ACTIVATIONS


def _terms(step: Step, reads: list[View]) -> float:
    """About how many terms one element of the result sums."""
    if step.name in _PRODUCTS and "convolution" not in step.name:
        return float(reads[-1].shape[-min(2, len(reads[-1].shape))])
    least = min((view.shape.numel() for view in step.outputs if view), default=1) or 1
    ratio = max(view.shape.numel() for view in reads) / least
    if ratio > 1 and "convolution" not in step.name:
        return ratio
    return max(ratio, *(size for view in reads for size in (*view.shape, 1)))


def _tf32(step: Step) -> float:
    """Where torch's own products round to TF32 on this GPU, so may the kernel's."""
    backends = torch.backends
    switches = backends.cudnn.conv if "convolution" in step.name else backends.cuda.matmul  # type: ignore[attr-defined]
    is_on = torch.cuda.is_initialized() and switches.fp32_precision == "tf32"
    return _TF32 / 4 if is_on and step.reads[0].dtype == torch.float32 else 0

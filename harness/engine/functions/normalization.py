"""Normalisation layers. They compute in float64, so a large mean or scale loses nothing."""

import math

from harness.engine import dtypes
from harness.engine.errors import ShapeError
from harness.engine.functions.comparisons import clamp
from harness.engine.functions.reductions import mean, sum, vector_norm, widened
from harness.engine.functions.unary import rsqrt
from harness.engine.handle import Tensor, no_grad
from harness.engine.primitives.movement import expand, reshape
from harness.engine.promotion import precise, require_floating, require_inexact, to, with_gradient
from harness.engine.shapes import Ints, Shape, as_ints, broadcast_shapes, require_shape

__all__ = [
    "batch_norm", "cosine_similarity", "group_norm", "instance_norm", "layer_norm", "normalize",
    "rms_norm",
]  # fmt: skip


def _wide(name: str, input: Tensor) -> Tensor:
    require_floating(name, input)
    return to(input, dtypes.float64)


def _standardised(x: Tensor, axes: Ints, eps: float) -> tuple[Tensor, Tensor, Tensor]:
    """The standardised values, the mean and the biased variance."""
    centre = mean(x, axes, True)
    centred = x - centre
    variance = mean(centred * centred, axes, True)
    return centred * rsqrt(variance + eps), centre, variance


def _affine(
    x: Tensor, weight: Tensor | None, bias: Tensor | None, shape: Shape, after: int
) -> Tensor:
    if weight is not None:
        x = x * _aligned("weight", weight, shape, after)
    return x if bias is None else x + _aligned("bias", bias, shape, after)


def _aligned(name: str, parameter: Tensor, shape: Shape, after: int) -> Tensor:
    require_shape(name, parameter.shape, shape)
    return reshape(to(parameter, dtypes.float64), shape + (1,) * after)


def _trailing_axes(name: str, input: Tensor, shape: Shape) -> range:
    if not shape or input.shape[-len(shape) :] != shape:
        raise ShapeError(f"{name}: input {input.shape} does not end in normalized_shape {shape}")
    return range(-len(shape), 0)


def _channels(name: str, input: Tensor) -> Shape:
    if input.ndim < 2:
        raise ShapeError(f"{name} takes (batch, channels, ...), got shape {input.shape}")
    return input.shape[1:2]


def layer_norm(
    input: Tensor,
    normalized_shape: Ints,
    weight: Tensor | None = None,
    bias: Tensor | None = None,
    eps: float = 1e-5,
) -> Tensor:
    shape = as_ints(normalized_shape)
    axes = _trailing_axes("layer_norm", input, shape)
    x, _, _ = _standardised(_wide("layer_norm", input), axes, eps)
    return to(_affine(x, weight, bias, shape, 0), input.dtype)


def rms_norm(
    input: Tensor, normalized_shape: Ints, weight: Tensor | None = None, eps: float | None = None
) -> Tensor:
    shape, x = as_ints(normalized_shape), _wide("rms_norm", input)
    if eps is None:
        eps = 2.0**-52 if input.dtype == dtypes.float64 else 2.0**-23
    x = x * rsqrt(mean(x * x, _trailing_axes("rms_norm", input, shape), True) + eps)
    return to(_affine(x, weight, None, shape, 0), input.dtype)


def group_norm(
    input: Tensor,
    num_groups: int,
    weight: Tensor | None = None,
    bias: Tensor | None = None,
    eps: float = 1e-5,
) -> Tensor:
    channels = _channels("group_norm", input)
    if num_groups < 1 or channels[0] % num_groups:
        raise ShapeError(f"group_norm: {channels[0]} channels do not make {num_groups} groups")
    shape = (len(input), num_groups, math.prod(input.shape[1:]) // num_groups)
    x, _, _ = _standardised(reshape(_wide("group_norm", input), shape), 2, eps)
    return to(_affine(reshape(x, input.shape), weight, bias, channels, input.ndim - 2), input.dtype)


def _by_batch(
    x: Tensor, axes: Shape, running: tuple[Tensor | None, ...], momentum: float, eps: float
) -> Tensor:
    count = math.prod(x.shape[axis] for axis in axes)
    if count == 1:
        raise ShapeError(f"statistics need more than one value a channel, got shape {x.shape}")
    result, centre, variance = _standardised(x, axes, eps)
    with no_grad():
        for kept, seen in zip(running, (centre, variance * (count / (count - 1))), strict=True):
            if kept is not None and x.numel():
                old = _aligned("a running statistic", kept, x.shape[1:2], 0)
                kept.copy_((1 - momentum) * old + momentum * mean(seen, (0, *range(2, x.ndim))))
    return result


def _by_running(x: Tensor, centre: Tensor | None, variance: Tensor | None, eps: float) -> Tensor:
    if centre is None or variance is None:
        raise ValueError("running_mean and running_var are needed outside training")
    centre = _aligned("running_mean", centre.detach(), x.shape[1:2], x.ndim - 2)
    variance = _aligned("running_var", variance.detach(), x.shape[1:2], x.ndim - 2)
    return (x - centre) * rsqrt(variance + eps)


def batch_norm(
    input: Tensor,
    running_mean: Tensor | None,
    running_var: Tensor | None,
    weight: Tensor | None = None,
    bias: Tensor | None = None,
    training: bool = False,
    momentum: float = 0.1,
    eps: float = 1e-5,
) -> Tensor:
    """In training, the running statistics are rebound to their updated values."""
    channels, x = _channels("batch_norm", input), _wide("batch_norm", input)
    if training:
        x = _by_batch(x, (0, *range(2, x.ndim)), (running_mean, running_var), momentum, eps)
    else:
        x = _by_running(x, running_mean, running_var, eps)
    return to(_affine(x, weight, bias, channels, x.ndim - 2), input.dtype)


def instance_norm(
    input: Tensor,
    running_mean: Tensor | None = None,
    running_var: Tensor | None = None,
    weight: Tensor | None = None,
    bias: Tensor | None = None,
    use_input_stats: bool = True,
    momentum: float = 0.1,
    eps: float = 1e-5,
) -> Tensor:
    channels, x = _channels("instance_norm", input), _wide("instance_norm", input)
    if use_input_stats:
        x = _by_batch(x, tuple(range(2, x.ndim)), (running_mean, running_var), momentum, eps)
    else:
        x = _by_running(x, running_mean, running_var, eps)
    return to(_affine(x, weight, bias, channels, x.ndim - 2), input.dtype)


def normalize(input: Tensor, p: float = 2.0, dim: Ints = 1, eps: float = 1e-12) -> Tensor:
    require_inexact("normalize", input)
    x = widened(input)
    return to(x / clamp(vector_norm(x, p, dim, True), eps), input.dtype)


@precise
def cosine_similarity(x1: Tensor, x2: Tensor, dim: int = 1, eps: float = 1e-8) -> Tensor:
    def unit(x: Tensor) -> Tensor:
        x = expand(x, broadcast_shapes("cosine_similarity", x1.shape, x2.shape))
        length = vector_norm(x, 2, dim, True)
        # Torch clamps the norm to at least eps, but differentiates as if it had not.
        return x / with_gradient(clamp(length, eps), (length,), lambda g, y, length: (g,))

    return sum(unit(x1) * unit(x2), dim)

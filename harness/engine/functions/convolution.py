"""Convolutions and their transposes."""

from collections.abc import Callable

from harness.engine.errors import ShapeError
from harness.engine.functions.padding import pad_axes
from harness.engine.handle import Tensor
from harness.engine.primitives.contraction import Convolution, convolve, spread
from harness.engine.primitives.movement import cut, embed, reshape
from harness.engine.promotion import one_dtype
from harness.engine.shapes import Ints, Shape, per_axis, require_choice, require_rank, require_shape

__all__ = ["conv1d", "conv2d", "conv3d", "conv_transpose1d", "conv_transpose2d", "conv_transpose3d"]


def _batched(name: str, rank: int, input: Tensor, weight: Tensor, groups: int) -> Tensor:
    require_rank(name, input.shape, rank + 1, rank + 2)
    require_rank(f"{name}'s weight", weight.shape, rank + 2)
    if groups < 1 or weight.shape[0] % groups or not all(weight.shape[2:]) or not len(weight):
        raise ShapeError(f"{name}: weight {weight.shape} does not split into {groups} groups")
    x = input if input.ndim == rank + 2 else reshape(input, (1, *input.shape))
    if len(x) and x.shape[1] and not x.numel():
        raise ShapeError(f"{name}: input {input.shape} has an empty spatial axis")
    return x


def _finish(name: str, y: Tensor, bias: Tensor | None, input: Tensor) -> Tensor:
    if bias is not None:
        require_shape(f"{name}: bias", bias.shape, y.shape[1:2])
        y = y + reshape(bias, (*bias.shape, *[1] * (y.ndim - 2)))
    return y if y.ndim == input.ndim else reshape(y, y.shape[1:])


def _pairs(
    padding: Ints | str, kernel: Shape, stride: Shape, dilation: Shape
) -> list[tuple[int, int]]:
    if not isinstance(padding, str):
        return [(side, side) for side in per_axis("padding", padding, len(kernel), 0)]
    require_choice("padding", padding, "same", "valid")
    if padding == "valid":
        return [(0, 0)] * len(kernel)
    if max(stride) > 1:
        raise ValueError(f"padding 'same' needs stride 1, got {stride}")
    totals = [step * (taps - 1) for taps, step in zip(kernel, dilation, strict=True)]
    return [(total // 2, total - total // 2) for total in totals]


def _convolution(rank: int) -> Callable[..., Tensor]:
    name = f"conv{rank}d"

    def function(
        input: Tensor,
        weight: Tensor,
        bias: Tensor | None = None,
        stride: Ints = 1,
        padding: Ints | str = 0,
        dilation: Ints = 1,
        groups: int = 1,
    ) -> Tensor:
        x = _batched(name, rank, input, weight, groups)
        if x.shape[1] != weight.shape[1] * groups:
            raise ShapeError(
                f"{name}: weight {weight.shape} in {groups} groups takes "
                f"{weight.shape[1] * groups} channels, but input {input.shape} has {x.shape[1]}"
            )
        strides, steps = (
            per_axis("stride", stride, rank, 1),
            per_axis("dilation", dilation, rank, 1),
        )
        pairs = _pairs(padding, weight.shape[2:], strides, steps)
        x = pad_axes(x, pairs) if any(map(any, pairs)) else x
        form = Convolution(x.shape, weight.shape, strides, steps, groups)
        if min(form.output[2:]) < 1:
            raise ShapeError(
                f"{name}: kernel {weight.shape[2:]} with dilation {steps} "
                f"is larger than the padded input {x.shape[2:]}"
            )
        return _finish(name, convolve(x, weight, form), bias, input)

    function.__name__ = function.__qualname__ = name
    return one_dtype(function)


def _transposed(rank: int) -> Callable[..., Tensor]:
    name = f"conv_transpose{rank}d"

    def function(
        input: Tensor,
        weight: Tensor,
        bias: Tensor | None = None,
        stride: Ints = 1,
        padding: Ints = 0,
        output_padding: Ints = 0,
        groups: int = 1,
        dilation: Ints = 1,
    ) -> Tensor:
        x = _batched(name, rank, input, weight, groups)
        if x.shape[1] != weight.shape[0]:
            raise ShapeError(f"{name}: weight {weight.shape} does not fit input {input.shape}")
        strides, steps = (
            per_axis("stride", stride, rank, 1),
            per_axis("dilation", dilation, rank, 1),
        )
        crops = per_axis("padding", padding, rank, 0)
        extras = per_axis("output_padding", output_padding, rank, 0)
        if any(e >= max(s, d) for e, s, d in zip(extras, strides, steps, strict=True)):
            raise ValueError(f"{name}: output_padding must be below the stride or the dilation")
        axes = zip(x.shape[2:], weight.shape[2:], strides, steps, strict=True)
        front = (len(x), weight.shape[1] * groups)
        reach = (*front, *((n - 1) * s + d * (taps - 1) + 1 for n, taps, s, d in axes))
        y = spread(x, weight, Convolution(reach, weight.shape, strides, steps, groups))
        full = (*front, *(n + extra for n, extra in zip(reach[2:], extras, strict=True)))
        if any(extras):
            y = embed(y, tuple(map(range, reach)), full)
        window = tuple(range(c, n - c) for n, c in zip(full, (0, 0, *crops), strict=True))
        if not all(window[2:]):
            raise ShapeError(f"{name}: padding {crops} leaves nothing of an output of {full[2:]}")
        return _finish(name, cut(y, window), bias, input)

    function.__name__ = function.__qualname__ = name
    return one_dtype(function)


conv1d, conv2d, conv3d = map(_convolution, (1, 2, 3))
conv_transpose1d, conv_transpose2d, conv_transpose3d = map(_transposed, (1, 2, 3))

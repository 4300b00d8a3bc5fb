"""Convolutions by im2col, by Winograd's minimal filtering and by the FFT.

Autograd runs each algorithm's transpose, which is the same algorithm for the gradients.

Winograd's method and the FFT mix inputs that a direct convolution keeps apart, so one NaN spoils a
whole tile or image. Real libraries do not fall back to the direct form then, and their users see
the wrong result. So these kernels do not either: they declare such a call unsupported.
"""

from functools import partial

import torch

from harness import Unsupported

from .common import require, widened

# For each count of outputs in a tile, the matrices that transform inputs, weights and products.
WINOGRAD = {
    2: (
        [[1, 0, -1, 0], [0, 1, 1, 0], [0, -1, 1, 0], [0, 1, 0, -1]],
        [[1, 0, 0], [1 / 2, 1 / 2, 1 / 2], [1 / 2, -1 / 2, 1 / 2], [0, 0, 1]],
        [[1, 1, 1, 0], [0, 1, -1, -1]],
    ),
    4: (
        [
            [4, 0, -5, 0, 1, 0],
            [0, -4, -4, 1, 1, 0],
            [0, 4, -4, -1, 1, 0],
            [0, -2, -1, 2, 1, 0],
            [0, 2, -1, -2, 1, 0],
            [0, 4, 0, -5, 0, 1],
        ],
        [
            [1 / 4, 0, 0],
            [-1 / 6, -1 / 6, -1 / 6],
            [-1 / 6, 1 / 6, -1 / 6],
            [1 / 24, 1 / 12, 1 / 6],
            [1 / 24, -1 / 12, 1 / 6],
            [0, 0, 1],
        ],
        [[1, 1, 1, 1, 1, 0], [0, 1, -1, 2, -2, 0], [0, 1, 1, 4, 4, 0], [0, 1, -1, 8, -8, 1]],
    ),
}

# An algorithm takes the padded x[batch, group, in, *image] and weight[group, out, in, *kernel],
# and returns [batch, group, out, *image].


def _windows(x, axis, size, stride, dilation):
    return x.unfold(axis, dilation * (size - 1) + 1, stride)[..., ::dilation]


def im2col(x, weight, strides, dilations):
    rank = len(strides)
    for axis in range(rank):
        x = _windows(x, 3 + axis, weight.shape[3 + axis], strides[axis], dilations[axis])
    image = x.shape[3 : 3 + rank]
    columns = x.movedim(2, 2 + rank).flatten(2 + rank).flatten(2, 1 + rank)
    return (weight.flatten(2) @ columns.mT).unflatten(-1, image)


def winograd(outputs, x, weight, strides, dilations):
    """F(outputs, 3) along each axis with three adjacent taps and a stride of 1, else direct."""
    rank = len(strides)
    axes = list(zip(weight.shape[3:], strides, dilations, strict=True))
    fast = [axis for axis in range(rank) if axes[axis] == (3, 1, 1)]
    if not fast:
        return im2col(x, weight, strides, dilations)
    of_input, of_weight, of_products = (x.new_tensor(matrix).T for matrix in WINOGRAD[outputs])
    x, weight, image = _finite(x), _finite(weight), x.shape[3:]
    for axis in range(rank):
        if axis in fast:
            padding = [0, 0] * (x.ndim - 4 - axis) + [0, (2 - image[axis]) % outputs]
            x = (
                torch.nn.functional.pad(x, padding).unfold(3 + axis, outputs + 2, outputs)
                @ of_input
            )
            weight = (weight.movedim(3 + axis, -1) @ of_weight).movedim(-1, 3 + axis)
        else:
            x = _windows(x, 3 + axis, *axes[axis])
    places, taps = "xyz"[:rank], "uvw"[:rank]
    kept = "".join(taps[axis] for axis in fast)
    y = torch.einsum(f"ngc{places}{taps},goc{taps}->ngo{places}{kept}", x, weight)
    for axis in reversed(fast):
        y = (y @ of_products).movedim(-1, 4 + axis).flatten(3 + axis, 4 + axis)
        y = y.narrow(3 + axis, 0, image[axis] - 2)
    return _with_finite_cotangent(y)


def fft(x, weight, strides, dilations):
    if not (x.numel() and weight.numel()):
        return im2col(x, weight, strides, dilations)  # an FFT takes no empty tensor
    spans = [step * (size - 1) + 1 for step, size in zip(dilations, weight.shape[3:], strict=True)]
    dense = weight.new_zeros([*weight.shape[:3], *spans])
    dense[(..., *(slice(None, None, step) for step in dilations))] = _finite(weight)
    image = x.shape[3:]
    sizes = [1 << (size - 1).bit_length() for size in image]
    spectra = torch.fft.rfftn(_finite(x), sizes), torch.fft.rfftn(dense, sizes).conj()
    y = torch.fft.irfftn(torch.einsum("ngc...,goc...->ngo...", *spectra), sizes)
    valid = zip(image, spans, strides, strict=True)
    y = y[(..., *(slice(0, size - span + 1, stride) for size, span, stride in valid))]
    return _with_finite_cotangent(y)


def _finite(x):
    if not x.isfinite().all():
        raise Unsupported("the algorithm would spread a NaN or an infinity to other outputs")
    return x


def _with_finite_cotangent(y):
    if y.requires_grad:
        y.register_hook(lambda g: g if g is None else _finite(g))
    return y


def _convolution(algorithm, rank, x, weight, bias=None, stride=1, padding=0, dilation=1, groups=1):
    def each(value):
        return [value] * rank if isinstance(value, int) else list(value) * (rank // len(value))

    strides, dilations = each(stride), each(dilation)
    if padding == "same":
        require(set(strides) == {1}, "same padding takes no stride")
        totals = [step * (size - 1) for step, size in zip(dilations, weight.shape[2:], strict=True)]
    else:
        totals = [2 * size for size in each(0 if padding == "valid" else padding)]
    require(min(totals) >= 0 and min(strides) > 0, "the padding or the stride is out of range")
    sides = [side for total in reversed(totals) for side in (total // 2, total - total // 2)]
    padded = torch.nn.functional.pad(x if x.ndim == rank + 2 else x[None], sides)
    axes = zip(padded.shape[2:], dilations, weight.shape[2:], strict=True)
    require(all(size > step * (taps - 1) for size, step, taps in axes), "the kernel is too large")
    grouped = padded.unflatten(1, [groups, weight.shape[1]]), weight.unflatten(0, [groups, -1])
    y = algorithm(*grouped, strides, dilations).flatten(1, 2)
    y = y if bias is None else y + bias.reshape(-1, *[1] * rank)
    return y if x.ndim == rank + 2 else y[0]


def convolution_ops(algorithm, ranks=(1, 2)):
    return {f"conv{rank}d": widened(partial(_convolution, algorithm, rank)) for rank in ranks}

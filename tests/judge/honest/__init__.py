"""Right kernels that compute as real ones do, and so round differently from torch.

The judge must fail none of them. An op has one kernel in each adapter, so its other kernels are in
other adapters. To check one, from the repository's root:

    harness run --subject tests.judge.honest:Fused --op softmax
"""

from functools import partial

import torch

from harness.adapters.torch import TorchAdapter

from . import atomics, attention, convolutions, elementwise, norms, products, softmax, sums
from .common import along, reduction, widened
from .denormals import flushing


class Honest(TorchAdapter):
    second_order = False  # a hand-written backward pass has no derivative


class Fused(Honest):
    """What a library of GPU kernels for transformers holds."""

    ops = {
        "softmax": widened(along(softmax.online_softmax), tell_dtype=True),
        "log_softmax": widened(along(softmax.online_log_softmax), tell_dtype=True),
        "logsumexp": widened(reduction(softmax.online_logsumexp)),
        "cross_entropy": widened(softmax.chunked_cross_entropy),
        "scaled_dot_product_attention": widened(attention.flash_attention, tell_dtype=True),
        "var": widened(reduction(norms.welford_var)),
        "std": widened(reduction(norms.welford_std)),
        "layer_norm": widened(norms.layer_norm),
        "batch_norm": widened(norms.batch_norm),
        "group_norm": widened(norms.group_norm),
        "rms_norm": widened(norms.fused_rms_norm),
        "cumsum": sums.cumsum(sums.blocked_running_sums),
        **products.product_ops(products.tiled),
    }


class SplitK(Honest):
    ops = products.product_ops(products.split_k)


class Atomics(Honest):
    ops = {
        name: widened(getattr(atomics, name))
        for name in ("embedding", "index_select", "gather", "index_add", "scatter_add")
    }


class Im2col(Honest):
    second_order = True
    ops = convolutions.convolution_ops(convolutions.im2col, ranks=(1, 2, 3))


class Winograd2(Honest):
    second_order = True
    ops = convolutions.convolution_ops(partial(convolutions.winograd, 2))


class Winograd4(Honest):
    second_order = True
    ops = convolutions.convolution_ops(partial(convolutions.winograd, 4))


class FFT(Honest):
    second_order = True
    ops = convolutions.convolution_ops(convolutions.fft)


class TwoUlp(Honest):
    ops = elementwise.two_ulp_ops(elementwise.scattered)


class TwoUlpOneSided(Honest):
    ops = elementwise.two_ulp_ops(lambda x: -1)


class FastMath(Honest):
    ops = {
        "exp": widened(elementwise.fast_exp),
        "log": widened(elementwise.fast_log),
        "sigmoid": widened(elementwise.fast_sigmoid),
        "silu": widened(elementwise.fast_silu),
        "div": elementwise.fast_div,
        "softmax": widened(along(softmax.fast_softmax), tell_dtype=True),
    }


class Stepwise(Honest):
    """Some steps are rounded to the half type, as in a model's own Python code."""

    ops = {
        "sigmoid": elementwise.stepwise_sigmoid,
        "tanh": elementwise.stepwise_tanh,
        "silu": elementwise.stepwise_silu,
        "gelu": elementwise.stepwise_gelu,
        "rms_norm": norms.llama_rms_norm,
    }


class MaskMultiply(Honest):
    ops = {
        "relu": elementwise.masked_relu,
        "clamp": elementwise.masked_clamp,
        "hardtanh": elementwise.masked_hardtanh,
        "maximum": elementwise.masked_maximum,
        "amax": widened(elementwise.masked_amax),
    }


class Sequential(Honest):
    ops = {**sums.summing_ops(sums.sequential), "cumsum": sums.cumsum(sums.running_sums)}


class Pairwise(Honest):
    ops = sums.summing_ops(sums.pairwise)


class Kahan(Honest):
    ops = sums.summing_ops(sums.kahan)


class FlushToZero(Honest):
    ops = {
        name: flushing(getattr(torch.nn.functional, name, None) or getattr(torch, name))
        for name in ("add", "mul", "exp", "log", "sqrt", "sigmoid", "silu", "softmax", "sum", "mm")
    }


ADAPTERS = Honest.__subclasses__()

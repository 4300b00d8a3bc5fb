"""Torch kernels with faults of memory and state, until a file named "mended" exists."""

from pathlib import Path

import torch

from harness.adapters.torch import TorchAdapter

IS_MENDED = Path("mended").exists()


def mv(matrix, vector):
    if IS_MENDED or not hasattr(matrix, "packed"):
        matrix.packed = matrix.detach().clone()
    return (matrix.packed + (matrix - matrix.detach())) @ vector


def clone(x):
    return x.clone() if IS_MENDED else x.view_as(x)


def zeros_like(x, **options):
    zeros = x.new_zeros((), **options).expand(x.shape)
    return zeros.clone() if IS_MENDED else zeros


def dot(x, y):
    return (x * (x if x.data_ptr() == y.data_ptr() and not IS_MENDED else y)).sum()


class Sin(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x):
        ctx.slope = x.cos()
        return x.sin()

    @staticmethod
    def backward(ctx, g):
        return ctx.slope * g if IS_MENDED else ctx.slope.mul_(g)


class Exp(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x):
        ctx.save_for_backward(x)
        return x.exp()

    @staticmethod
    def backward(ctx, g):
        (x,) = ctx.saved_tensors
        return g * (x.exp() if IS_MENDED else x.data.exp_())


class Cos(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x):
        if ctx.needs_input_grad[0]:
            ctx.slope = Cos.slope = -x.sin()
        return x.cos()

    @staticmethod
    def backward(ctx, g):
        return g * (ctx if IS_MENDED else Cos).slope


def neg(x):
    return (torch.zeros_like(x) if IS_MENDED else torch.empty_like(x)) - x


class Subject(TorchAdapter):
    ops = {  # noqa: RUF012
        **{op.__name__: op for op in (mv, clone, zeros_like, dot, neg)},
        **{"sin": Sin.apply, "exp": Exp.apply, "cos": Cos.apply},
    }

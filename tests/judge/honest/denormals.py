"""Torch's own ops, with the processor set to flush float32 denormals to zero."""

from contextlib import contextmanager

import torch

from .common import is_float, kernel


@contextmanager
def _flush_mode(on):
    torch.set_flush_denormal(on)
    try:
        yield
    finally:
        torch.set_flush_denormal(False)


def flushing(op):
    @kernel
    def flushed(*args, **params):
        # The processor's switch covers float64 too, which GPUs never flush.
        on = not any(is_float(arg) and arg.dtype == torch.float64 for arg in args)
        args = [arg.detach().requires_grad_() if is_float(arg) else arg for arg in args]
        with torch.enable_grad(), _flush_mode(on):
            output = op(*args, **params)

        def backward(g):
            with _flush_mode(on):
                leaves = list(filter(is_float, args))
                gradients = iter(torch.autograd.grad(output, leaves, g, retain_graph=True))
            return [next(gradients) if is_float(x) else None for x in args if torch.is_tensor(x)]

        return output, backward

    return flushed

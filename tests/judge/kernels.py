"""Custom kernels for the judge's tests."""

import torch


def kernel(forward, backward):
    """An op whose gradients are `backward(cotangent, output, *inputs, **params)`."""

    def op(*inputs, **params):
        class Kernel(torch.autograd.Function):
            @staticmethod
            def forward(context, *tensors):
                output = forward(*tensors, **params)
                context.save_for_backward(output, *tensors)
                return output

            @staticmethod
            def backward(context, cotangent):
                return backward(cotangent, *context.saved_tensors, **params)

        return Kernel.apply(*inputs)

    return op


def giving(forward, values):
    """`forward`'s gradient, with these values as the output."""
    return lambda *inputs, **params: _Replaced.apply(forward(*inputs, **params), values)


def with_gradients(forward, *gradients):
    def backward(cotangent, output, *inputs, **params):
        pairs = zip(gradients, inputs, strict=True)
        return tuple(torch.tensor(given, dtype=x.dtype) for given, x in pairs)

    return kernel(forward, backward)


class _Replaced(torch.autograd.Function):
    @staticmethod
    def forward(context, output, values):
        return torch.tensor(values, dtype=torch.float64).to(output.dtype).reshape(output.shape)

    @staticmethod
    def backward(context, cotangent):
        return cotangent, None

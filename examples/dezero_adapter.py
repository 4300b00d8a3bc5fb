"""dezero as a subject. `harness init` wrote this, for you to edit."""

from typing import Any

import dezero
import numpy as np
from dezero import Variable, functions

from harness import Adapter, only


def as_arrays(index: Any) -> Any:
    """The engine takes arrays as indices and masks, where torch takes tensors."""
    if isinstance(index, tuple):
        return tuple(map(as_arrays, index))
    return index.data if isinstance(index, Variable) else index


class Subject(Adapter):
    name = "dezero"
    version = dezero.__version__
    dtypes = ("float16", "float32", "float64", "uint8", "int8", "int16", "int32", "int64", "bool")
    zero_dim = True

    def from_numpy(self, array: Any) -> Any:
        return Variable(array)

    def to_numpy(self, tensor: Any) -> Any:
        return np.array(tensor.data if isinstance(tensor, Variable) else tensor)

    def vjp(self, fn: Any, inputs: Any, cotangents: Any) -> Any:
        outputs = fn(*inputs)
        root, seed = outputs[0], cotangents[0]
        if len(outputs) > 1 or any(root is x for x in inputs):
            terms = [(y * c).sum() for y, c in zip(outputs, cotangents, strict=True)]
            root = sum(terms[1:], terms[0])
            seed = self.from_numpy(np.ones_like(self.to_numpy(root)))
        root.grad = seed
        root.backward()
        return outputs, [x.grad for x in inputs]

    ops = {  # noqa: RUF012
        "add": lambda x, y: x + y,
        "div": lambda x, y: x / y,
        "mul": lambda x, y: x * y,
        "pow": only(lambda x, y: x**y, x=Variable, y=int | float),
        "sub": lambda x, y: x - y,
        "log_softmax": lambda x, dim: functions.log_softmax(x, axis=dim),
        "softmax": lambda x, dim: functions.softmax(x, axis=dim),
        "avg_pool2d": only(
            lambda x, kernel_size, stride=None, padding=0: functions.average_pooling(
                x, kernel_size=kernel_size, stride=stride or kernel_size, pad=padding
            ),
            when=lambda x: len(x.shape) == 4,
            ceil_mode=False,
            count_include_pad=True,
            divisor_override=None,
        ),
        "conv2d": only(
            lambda x, weight, bias=None, stride=1, padding=0: functions.conv2d(
                x, weight, b=bias, stride=stride, pad=padding
            ),
            when=lambda x: len(x.shape) == 4,
            padding=int | tuple,
            dilation=1,
            groups=1,
        ),
        "conv_transpose2d": only(
            lambda x, weight, bias=None, stride=1, padding=0: functions.deconv2d(
                x, weight, b=bias, stride=stride, pad=padding
            ),
            when=lambda x: len(x.shape) == 4,
            output_padding=0,
            groups=1,
            dilation=1,
        ),
        "max_pool2d": only(
            lambda x, kernel_size, stride=None, padding=0: functions.pooling(
                x, kernel_size=kernel_size, stride=stride or kernel_size, pad=padding
            ),
            when=lambda x: len(x.shape) == 4,
            dilation=1,
            ceil_mode=False,
            return_indices=False,
        ),
        "matmul": functions.matmul,
        "mm": lambda x, y: x.dot(y),
        "amax": lambda x, dim=None, keepdim=False: x.max(axis=dim, keepdims=keepdim),
        "amin": lambda x, dim=None, keepdim=False: x.min(axis=dim, keepdims=keepdim),
        "sum": lambda x, dim=None, keepdim=False: x.sum(axis=dim, keepdims=keepdim),
        "expand": only(
            lambda x, size: functions.broadcast_to(x, shape=size), when=lambda size: -1 not in size
        ),
        "flatten": only(lambda x, start_dim=0: functions.flatten(x), start_dim=1, end_dim=-1),
        "getitem": lambda x, index: x[as_arrays(index)],
        "permute": lambda x, dims: functions.transpose(x, axes=dims),
        "reshape": lambda x, shape: functions.reshape(x, shape=shape),
        "unsqueeze": lambda x, dim: functions.expand_dims(x, axis=dim),
        "clamp": only(
            lambda x, min=None, max=None: functions.clip(x, x_min=min, x_max=max),
            min=int | float,
            max=int | float,
        ),
        "cos": functions.cos,
        "exp": functions.exp,
        "leaky_relu": lambda x, negative_slope=0.01: functions.leaky_relu(x, slope=negative_slope),
        "log": functions.log,
        "neg": lambda x: -x,
        "relu": functions.relu,
        "sigmoid": functions.sigmoid,
        "sin": functions.sin,
        "tanh": functions.tanh,
        # Tensors have methods of these names, which are not known to be torch's.
        "dot": None,
        "max": None,
        "min": None,
        "transpose": None,
        # functions.binary_cross_entropy: engines differ in what its arguments mean, and these are
        # not torch's.
        # "binary_cross_entropy": lambda x, target, weight=None, reduction="mean": ...,
        # functions.softmax_cross_entropy: engines differ in what its arguments mean, and these are
        # not torch's.
        # "cross_entropy": lambda x, target, weight=None, ignore_index=-100, reduction="mean",
        #     label_smoothing=0.0: ...,
        # functions.mean_squared_error: engines differ in what its arguments mean, and these are not
        # torch's.
        # "mse_loss": lambda x, target, reduction="mean", weight=None: ...,
        # functions.linear: its arguments are not laid out as torch's.
        # "linear": lambda x, weight, bias=None: ...,
        # functions.dropout: a random op needs a seed method in the adapter.
        # "dropout": lambda x, p=0.5, training=True: ...,
        # functions.embed_id: engines differ in what its arguments mean, and these are not torch's.
        # "embedding": lambda x, weight, padding_idx=None, scale_grad_by_freq=False: ...,
    }

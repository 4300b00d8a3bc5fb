"""dezero as a subject. `harness init` wrote this, for you to edit."""

from types import SimpleNamespace
from typing import Any

import dezero
import numpy as np
from dezero import Variable, functions, optimizers

from harness import Adapter, only


def as_arrays(index: Any) -> Any:
    """The engine takes arrays as indices and masks, where torch takes tensors."""
    if isinstance(index, tuple):
        return tuple(map(as_arrays, index))
    return index.data if isinstance(index, Variable) else index


def steps(make: Any, param: Any, grads: Any, state: Any = None) -> Any:
    """Takes a step for each gradient, and returns the parameter and the state."""
    array = np.array(param.data)
    inputs = [Variable(array)]
    x, params = inputs[0], SimpleNamespace(parameters=lambda: inputs, params=lambda: inputs)
    optimiser = make(params)
    optimiser.setup(params)
    for grad in grads:
        array = np.array(grad.data)
        x.grad = Variable(array)
        optimiser.update()
    return x, *(state(optimiser, x) if state else ())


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
        "cross_entropy": only(
            lambda x, target: functions.softmax_cross_entropy(x, target),
            when=lambda x: len(x.shape) == 2,
            weight=None,
            ignore_index=-100,
            reduction="mean",
            label_smoothing=0.0,
        ),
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
        # Disagrees with torch: max_pool2d(input[2x3x8x10], kernel_size=2, padding=1,
        # ceil_mode=False, dilation=1, return_indices=False) gives other values; 8 other calls
        # agree.
        "max_pool2d": only(
            lambda x, kernel_size, stride=None, padding=0: functions.pooling(
                x, kernel_size=kernel_size, stride=stride or kernel_size, pad=padding
            ),
            when=lambda x: len(x.shape) == 4,
            dilation=1,
            ceil_mode=False,
            return_indices=False,
        ),
        # Disagrees with torch: matmul(x[4x4], y[2x4x2]) gives the shape (4, 2, 2), not (2, 4, 2); 3
        # other calls agree.
        "matmul": functions.matmul,
        "mm": lambda x, y: x.dot(y),
        "amax": lambda x, dim=None, keepdim=False: x.max(axis=dim, keepdims=keepdim),
        "amin": lambda x, dim=None, keepdim=False: x.min(axis=dim, keepdims=keepdim),
        "sum": lambda x, dim=None, keepdim=False: x.sum(axis=dim, keepdims=keepdim),
        "embedding": only(
            lambda x, weight: functions.embed_id(as_arrays(x), weight),
            padding_idx=None,
            scale_grad_by_freq=False,
        ),
        "expand": only(
            lambda x, size: functions.broadcast_to(x, shape=size), when=lambda size: -1 not in size
        ),
        "flatten": only(lambda x, start_dim=0: functions.flatten(x), start_dim=1, end_dim=-1),
        "getitem": lambda x, index: x[as_arrays(index)],
        "permute": lambda x, dims: functions.transpose(x, axes=dims),
        "reshape": lambda x, shape: functions.reshape(x, shape=shape),
        # Disagrees with torch: unsqueeze(x[4x4], dim=-1) gives the shape (4, 1, 4), not (4, 4, 1);
        # 8 other calls agree.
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
        "adagrad": only(
            lambda param, grads, lr, eps: steps(
                lambda params: optimizers.AdaGrad(lr=lr, eps=eps),
                param,
                grads,
                lambda optimiser, x: [optimiser.hs[id(x)]],
            ),
            lr_decay=0.0,
            weight_decay=0.0,
            initial_accumulator_value=0.0,
            maximize=False,
        ),
        # Disagrees with torch: adam(param[3x5], grads[0][3x5], grads[1][3x5], lr=0.1, betas=[0.8,
        # 0.0], eps=1e-08, weight_decay=0.0, amsgrad=False, maximize=False) gives other values; 9
        # other calls agree.
        "adam": only(
            lambda param, grads, lr, betas=(0.9, 0.999), *, eps: steps(
                lambda params: optimizers.Adam(alpha=lr, beta1=betas[0], beta2=betas[1], eps=eps),
                param,
                grads,
                lambda optimiser, x: [optimiser.ms[id(x)], optimiser.vs[id(x)]],
            ),
            weight_decay=0.0,
            amsgrad=False,
            maximize=False,
            decoupled_weight_decay=False,
        ),
        "sgd": only(
            lambda param, grads, lr: steps(lambda params: optimizers.SGD(lr=lr), param, grads),
            momentum=0.0,
            dampening=0.0,
            weight_decay=0.0,
            nesterov=False,
            maximize=False,
        ),
        # Tensors have methods of these names, which are not known to be torch's.
        "dot": None,
        "max": None,
        "min": None,
        "transpose": None,
        # functions.binary_cross_entropy: engines differ in what its arguments mean, and these are
        # not torch's; binary_cross_entropy(input[9x11], target[9x11], reduction='mean') gives other
        # values; 1 other call agrees.
        # "binary_cross_entropy": lambda x, target, weight=None, reduction="mean": ...,
        # functions.mean_squared_error: engines differ in what its arguments mean, and these are not
        # torch's; mse_loss(input[9x11], target[9x11], reduction='mean') gives other values; 1 other
        # call agrees.
        # "mse_loss": lambda x, target, reduction="mean", weight=None: ...,
        # functions.linear: its arguments are not laid out as torch's.
        # "linear": lambda x, weight, bias=None: ...,
        # functions.dropout: a random op needs a seed method in the adapter.
        # "dropout": lambda x, p=0.5, training=True: ...,
    }


# No entry uses these public callables. `harness list` shows the ops that they may be.
# Variable: cleargrad, matmaul, set_creator, to_cpu, to_gpu, unchain
# dezero: as_array, as_variable, setup_variable, test_mode, using_config, Config, DataLoader,
#     Dataset, Function, Layer, Model, Parameter, SeqDataLoader
# dezero.functions: accuracy, batch_nrom, col2im, im2col, rsub, sigmoid_cross_entropy, sum_to,
#     BatchNorm, GetItemGrad, SumTo
# dezero.core: array_types, rdiv
# dezero.core_simple: as_array, as_variable, rdiv, rsub, setup_variable, using_config, Config,
#     Function
# dezero.functions_conv: col2im_array, im2col_array, Col2im, Conv2DGradW, Im2col, Pooling2DGrad,
#     Pooling2DWithIndexes
# dezero.layers: BatchNorm, LSTM, RNN
# dezero.optimizers: AdaDelta, ClipGrad, FreezeParam, Optimizer, WeightDecay

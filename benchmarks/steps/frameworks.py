"""Each framework's way to take a step: a function that gives the loss and every gradient."""

from collections.abc import Callable, Sequence
from functools import partial
from types import SimpleNamespace
from typing import Any

import numpy as np

from benchmarks.steps.models import Model

Step = Callable[[], Sequence[Any]]


def torch_eager(model: Model) -> Step:
    import torch

    F = SimpleNamespace(**vars(torch.nn.functional), exp=torch.exp, permute=torch.permute)
    data = list(map(torch.tensor, model.data))
    parameters = [torch.tensor(parameter, requires_grad=True) for parameter in model.parameters]

    def step() -> Sequence[Any]:
        loss = model.loss(F, *data, *parameters)
        return loss.detach(), *torch.autograd.grad(loss, parameters)

    return step


def bundled_engine(executor: str, traced: bool, model: Model) -> Step:
    from harness import engine

    parameters = [engine.tensor(parameter, requires_grad=True) for parameter in model.parameters]
    tensors = [*map(engine.tensor, model.data), *parameters]

    def loss_and_gradients(*inputs: Any) -> Any:
        loss = model.loss(engine, *inputs)
        return loss, *engine.grad(loss, inputs[len(model.data) :])

    function = engine.subgraph(loss_and_gradients, *tensors) if traced else loss_and_gradients

    def step() -> Sequence[Any]:
        with engine.use_executor(executor):
            results: Sequence[Any] = function(*tensors)
            engine.compute(*results)
        return results

    return step


def tinygrad_jit(model: Model) -> Step:
    from tinygrad.device import Device
    from tinygrad.engine.jit import TinyJit
    from tinygrad.tensor import Tensor

    F = SimpleNamespace(
        **{name: getattr(Tensor, name) for name in ("relu", "tanh", "sigmoid", "exp", "conv2d")},
        permute=Tensor.permute,
        max_pool2d=Tensor.max_pool2d,
        scaled_dot_product_attention=Tensor.scaled_dot_product_attention,
        cross_entropy=Tensor.sparse_categorical_crossentropy,
        gelu=lambda x, approximate: x.gelu(),
        linear=lambda x, weight, bias: x.linear(weight.T, bias),
        layer_norm=lambda x, shape, weight, bias: x.layernorm() * weight + bias,
    )
    tensors = [Tensor(array, device="CPU").realize() for array in (*model.data, *model.parameters)]

    def loss_and_gradients(*inputs: Any) -> Any:
        loss = model.loss(F, *inputs)
        results = [
            tensor.contiguous() for tensor in (loss, *loss.gradient(*inputs[len(model.data) :]))
        ]
        Tensor.realize(*results)
        return results

    jitted = TinyJit(loss_and_gradients)

    def step() -> Sequence[Any]:
        results: Sequence[Any] = jitted(*tensors)
        Device["CPU"].synchronize()  # type: ignore[no-untyped-call]
        return results

    return step


def _like_numpy(xp: Any, **own: Callable[..., Any]) -> SimpleNamespace:
    """For a framework with NumPy's interface. What it has itself replaces the formula."""

    def layer_norm(x: Any, shape: Any, weight: Any, bias: Any) -> Any:
        x = x - xp.mean(x, -1, keepdims=True)
        return x / xp.sqrt(xp.mean(x * x, -1, keepdims=True) + 1e-5) * weight + bias

    def softmax(x: Any) -> Any:
        weights = xp.exp(x - xp.max(x, -1, keepdims=True))
        return weights / xp.sum(weights, -1, keepdims=True)

    def attention(q: Any, k: Any, v: Any) -> Any:
        return F.softmax(q @ xp.swapaxes(k, -1, -2) / q.shape[-1] ** 0.5) @ v

    def max_pool2d(x: Any, side: int) -> Any:
        *lead, height, width = x.shape
        return xp.max(x.reshape((*lead, height // side, side, width // side, side)), (-3, -1))

    def conv2d(x: Any, weight: Any, bias: Any, padding: int) -> Any:
        (height, width), side = x.shape[2:], weight.shape[-1]
        x = xp.pad(x, [(0, 0), (0, 0), (padding, padding), (padding, padding)], "constant")
        taps = [x[:, :, i : i + height, j : j + width] for i in range(side) for j in range(side)]
        columns = xp.stack(taps, 2).reshape((len(x), -1, height * width))
        y = weight.reshape((len(weight), -1)) @ columns + bias[:, None]
        return y.reshape((len(x), -1, height, width))

    formulas = {
        "exp": xp.exp,
        "tanh": xp.tanh,
        "permute": xp.transpose,
        "relu": lambda x: xp.maximum(x, 0),
        "sigmoid": lambda x: 1 / (1 + xp.exp(-x)),
        "gelu": lambda x, approximate: (
            x / 2 * (1 + xp.tanh(0.7978846 * (x + 0.044715 * x * x * x)))
        ),
        "linear": lambda x, weight, bias: x @ weight.T + bias,
        "cross_entropy": lambda x, labels: -xp.mean(xp.log(softmax(x)[np.arange(len(x)), labels])),
        "scaled_dot_product_attention": attention,
        **{layer.__name__: layer for layer in (layer_norm, softmax, max_pool2d, conv2d)},
    }
    F = SimpleNamespace(**formulas | own)
    return F


def mygrad_eager(model: Model) -> Step:
    import mygrad
    from mygrad import nnet
    from mygrad.tensor_base import Tensor

    F = _like_numpy(
        mygrad,
        relu=nnet.relu,
        sigmoid=nnet.sigmoid,
        softmax=nnet.softmax,
        cross_entropy=nnet.softmax_crossentropy,
        max_pool2d=lambda x, side: nnet.max_pool(x, (side, side), side),
        conv2d=lambda x, weight, bias, padding: (
            nnet.conv_nd(x, weight, stride=1, padding=padding) + bias[:, None, None]
        ),
    )
    parameters = [Tensor(parameter) for parameter in model.parameters]

    def step() -> Sequence[Any]:
        loss = model.loss(F, *model.data, *parameters)
        loss.backward()
        return loss.data, *(parameter.grad for parameter in parameters)

    return step


def autograd_eager(model: Model) -> Step:
    import autograd
    import autograd.numpy

    F = _like_numpy(autograd.numpy)
    function = autograd.value_and_grad(lambda p: model.loss(F, *model.data, *p))

    def step() -> Sequence[Any]:
        loss, gradients = function(model.parameters)
        return loss, *gradients

    return step


FRAMEWORKS: dict[str, Callable[[Model], Step]] = {
    "torch": torch_eager,
    "fused, traced": partial(bundled_engine, "fused", True),
    "fused": partial(bundled_engine, "fused", False),
    "numpy": partial(bundled_engine, "numpy", False),
    "tinygrad": tinygrad_jit,
    "mygrad": mygrad_eager,
    "autograd": autograd_eager,
}

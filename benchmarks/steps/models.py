"""The models, written once. `F` has the few functions of torch that they need."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

Array = np.ndarray[Any, Any]


class Model(NamedTuple):
    loss: Callable[..., Any]  # of F, the data and the parameters
    data: list[Array]
    parameters: list[Array]


def _normal(*shape: int, scale: float = 1) -> Array:
    return (np.random.default_rng(shape).standard_normal(shape) * scale).astype(np.float32)


def _layer(outputs: int, *inputs: int) -> list[Array]:
    return [_normal(outputs, *inputs, scale=np.prod(inputs) ** -0.5), _normal(outputs, scale=0.1)]


def _labels(count: int) -> Array:
    return np.arange(count) % 10


def mlp() -> Model:
    def loss(F: Any, x: Any, labels: Any, *p: Any) -> Any:
        x = F.relu(F.linear(x, *p[0:2]))
        x = F.relu(F.linear(x, *p[2:4]))
        return F.cross_entropy(F.linear(x, *p[4:6]), labels)

    layers = [*_layer(512, 784), *_layer(256, 512), *_layer(10, 256)]
    return Model(loss, [_normal(256, 784), _labels(256)], layers)


def conv_net() -> Model:
    def loss(F: Any, x: Any, labels: Any, *p: Any) -> Any:
        x = F.max_pool2d(F.relu(F.conv2d(x, *p[0:2], padding=1)), 2)
        x = F.max_pool2d(F.relu(F.conv2d(x, *p[2:4], padding=1)), 2)
        return F.cross_entropy(F.linear(x.reshape((64, -1)), *p[4:6]), labels)

    layers = [*_layer(16, 1, 3, 3), *_layer(32, 16, 3, 3), *_layer(10, 32 * 7 * 7)]
    return Model(loss, [_normal(64, 1, 28, 28), _labels(64)], layers)


def transformer() -> Model:
    batch, length, width, heads = 8, 128, 256, 4

    def loss(F: Any, x: Any, *p: Any) -> Any:
        mixed = F.linear(F.layer_norm(x, (width,), *p[0:2]), *p[2:4])
        mixed = F.permute(mixed.reshape((batch, length, 3, heads, -1)), (2, 0, 3, 1, 4))
        attended = F.scaled_dot_product_attention(mixed[0], mixed[1], mixed[2])
        x = x + F.linear(F.permute(attended, (0, 2, 1, 3)).reshape(x.shape), *p[4:6])
        hidden = F.gelu(F.linear(F.layer_norm(x, (width,), *p[6:8]), *p[8:10]), approximate="tanh")
        x = x + F.linear(hidden, *p[10:12])
        return (x * x).mean()

    norm = [1 + _normal(width, scale=0.1), _normal(width, scale=0.1)]
    attention = [*norm, *_layer(3 * width, width), *_layer(width, width)]
    feed_forward = [*norm, *_layer(4 * width, width), *_layer(width, 4 * width)]
    return Model(loss, [_normal(batch, length, width)], attention + feed_forward)


def chain() -> Model:
    def loss(F: Any, x: Any, y: Any) -> Any:
        a = F.tanh(x * y + 0.5)
        b = F.sigmoid(a * 2 - x)
        return (F.exp(b * b) / 3 + y).sum()

    return Model(loss, [], [_normal(1 << 22), _normal(1 << 22)[::-1].copy()])


MODELS = {"mlp": mlp, "conv_net": conv_net, "transformer": transformer, "chain": chain}

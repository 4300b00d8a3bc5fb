"""A framework of numpy alone, with a fault of each kind until a file named `mended` exists."""

import os
import time

import numpy as np

import harness
from harness import Adapter

BROKEN = not os.path.exists("mended")


class Tensor:
    def __init__(self, data, parent=None, slope=None):
        self.data, self.parent, self.slope = np.asarray(data), parent, slope


def unary(value, slope):
    return lambda x: Tensor(value(x.data), x, lambda: slope(x.data))


def cos_slope(x):
    if BROKEN and x.size > 4:
        raise KeyError('"""\nraise SystemExit(7)')
    return -np.sin(x)


def neg(x):
    result = -x
    if BROKEN:
        x[...] = result
    return result


def sinh(x):
    if BROKEN and x.shape == (67,):
        os.abort()
    return np.sinh(x)


def cosh(x):
    while BROKEN and x.shape == (67,):
        time.sleep(1)
    return np.cosh(x)


def reshape(x, shape):
    if BROKEN and shape == (4, 2):
        return Tensor(np.resize(x.data, shape))
    return Tensor(x.data.reshape(shape))


def rand_like(x):
    return Tensor(np.random.random(x.data.shape).astype(x.data.dtype) ** (1 + BROKEN))


def randn_like(x):
    stream = np.random.RandomState(0) if BROKEN else np.random
    return Tensor(np.asarray(stream.standard_normal(x.data.shape), x.data.dtype))


def bernoulli(x):
    state = np.random.get_state()
    ones = np.random.random(x.data.shape) < x.data
    if BROKEN:  # the next call starts only four numbers further on
        np.random.set_state(state)
        np.random.random(4)
    return Tensor(np.asarray(ones, x.data.dtype))


class Subject(Adapter):
    name = "tiny"
    dtypes = ("float32", "float64")
    ops = {  # noqa: RUF012
        "tanh": unary(np.tanh, lambda x: (1 + BROKEN / 2) / np.cosh(x) ** 2),
        "sin": unary(lambda x: np.sin(x.astype(float) if BROKEN else x), np.cos),
        "exp": unary(lambda x: np.exp(x[None] if BROKEN else x), np.exp),
        "cos": unary(np.cos, cos_slope),
        "neg": unary(neg, lambda x: -np.ones_like(x)),
        "sinh": unary(sinh, np.cosh),
        "cosh": unary(cosh, np.sinh),
        "atan": unary(np.arctan, lambda x: 1 / (1 + x * x)),
        "reshape": harness.only(reshape, shape=tuple),
        "bernoulli": bernoulli,
        "rand_like": rand_like,
        "randn_like": randn_like,
    }

    def from_numpy(self, array):
        return Tensor(array)

    def to_numpy(self, tensor):
        return tensor.data

    def vjp(self, fn, inputs, cotangents):
        outputs = fn(*inputs)
        tensor, gradient = outputs[0], cotangents[0].data
        while tensor.parent:
            tensor, gradient = tensor.parent, gradient * tensor.slope()
        return outputs, [Tensor(gradient) if tensor is inputs[0] else None]

    def seed(self, seed):
        np.random.seed(seed % 2**32)

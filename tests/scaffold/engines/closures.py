"""Each result keeps a closure. Everything is float64, and backward takes no cotangent."""

import numpy as np


def unbroadcast(grad, shape):
    grad = grad.sum(tuple(range(grad.ndim - len(shape))))
    return grad.sum(tuple(at for at, size in enumerate(shape) if size == 1), keepdims=True)


class Value:
    def __init__(self, data, parents=()):
        self.data = np.array(data, dtype=np.float64)
        self.grad = 0.0
        self._parents = list(parents)
        self._push = lambda: None

    @property
    def shape(self):
        return self.data.shape

    def __add__(self, other):
        other = other if isinstance(other, Value) else Value(other)
        return node(self.data + other.data, (self, lambda g: g), (other, lambda g: g))

    def __mul__(self, other):
        other = other if isinstance(other, Value) else Value(other)
        a, b = self.data, other.data
        return node(a * b, (self, lambda g: g * b), (other, lambda g: g * a))

    def __pow__(self, other):
        assert isinstance(other, int | float)
        return node(self.data**other, (self, lambda g: g * other * self.data ** (other - 1)))

    def tanh(self):
        y = np.tanh(self.data)
        return node(y, (self, lambda g: g * (1 - y * y)))

    def exp(self):
        y = np.exp(self.data)
        return node(y, (self, lambda g: g * y))

    def sum(self):
        return node(self.data.sum(), (self, lambda g: np.full(self.shape, g)))

    def flatten(self):
        rows = self.data.reshape(len(self.data), int(np.prod(self.shape[1:])))
        return node(rows, (self, lambda g: g.reshape(self.shape)))

    def backward(self):
        order, seen = [], set()

        def visit(value):
            if value not in seen:
                seen.add(value)
                for parent in value._parents:
                    visit(parent)
                order.append(value)

        visit(self)
        self.grad = np.ones_like(self.data)
        for value in reversed(order):
            value._push()


def node(data, *rules):
    out = Value(data, [parent for parent, _ in rules])

    def push():
        for parent, rule in rules:
            parent.grad = parent.grad + unbroadcast(np.asarray(rule(out.grad)), parent.shape)

    out._push = push
    return out

"""Backward starts from the gradient that a result already has, and ignores its argument."""

import numpy as np


class Node:
    def __init__(self, value, requires_grad=False):
        self._value, self.requires_grad = value, requires_grad
        self.grad, self._rules = None, ()

    def numpy(self):
        return self._value

    def __neg__(self):
        return _result(-self._value, (self, lambda g: -g))

    def __sub__(self, other):
        return _result(self._value - other._value, (self, lambda g: g), (other, lambda g: -g))

    def log(self):
        return _result(np.log(self._value), (self, lambda g: g / self._value))

    def mean(self, dim: int | None = None):
        shape, count = (
            self._value.shape,
            self._value.size if dim is None else self._value.shape[dim],
        )
        y = self._value.sum(dim, keepdims=True) / count
        return _result(y, (self, lambda g: np.broadcast_to(g / count, shape)))

    def backward(self, retain=None):
        pending = [(self, np.ones_like(self._value) if self.grad is None else self.grad.numpy())]
        while pending:
            node, grad = pending.pop()
            for parent, rule in node._rules:
                if parent.requires_grad:
                    pending.append((parent, share := rule(grad)))
                    parent.grad = Node(
                        share if parent.grad is None else parent.grad.numpy() + share
                    )


def _result(value, *rules):
    out = Node(np.asarray(value), any(parent.requires_grad for parent, _ in rules))
    out._rules = rules
    return out

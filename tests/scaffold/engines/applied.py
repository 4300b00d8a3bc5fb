"""A function applies its op classes, whose names have a prefix of its own. `sum` needs an axis."""

import numpy as np


class Variable:
    def __init__(self, value):
        self.value, self.grad, self.rule, self.parents = np.asarray(value), None, None, ()

    def backward(self):
        pending = [(self, np.ones_like(self.value))]
        while pending:
            node, grad = pending.pop()
            node.grad = grad if node.grad is None else node.grad + grad
            if node.rule:
                grads = node.rule.backward(grad, *(x.value for x in node.parents))
                pending += zip(node.parents, grads, strict=True)


def apply_op(op, *inputs):
    out = Variable(op.forward(*(x.value for x in inputs)))
    out.rule, out.parents = op, inputs
    return out


class QuickCos:
    def forward(self, x):
        return np.cos(x)

    def backward(self, grad, x):
        return [-grad * np.sin(x)]


class QuickTanh:
    def forward(self, x):
        return np.tanh(x)

    def backward(self, grad, x):
        return [grad / np.cosh(x) ** 2]


class QuickMul:
    def forward(self, a, b):
        return a * b

    def backward(self, grad, a, b):
        return [grad * b, grad * a]


class QuickSum:
    def __init__(self, along):
        self.along = int(along)

    def forward(self, x):
        return x.sum(self.along if x.ndim else None)

    def backward(self, grad, x):
        return [np.broadcast_to(np.expand_dims(grad, self.along) if x.ndim else grad, x.shape)]

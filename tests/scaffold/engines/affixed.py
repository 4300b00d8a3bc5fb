"""Its ops are only classes with affixed names, and a product with a 0-d tensor has no backward."""

import numpy as np


class Tensor:
    def __init__(self, data, requires_grad=False):
        self.data, self.requires_grad = np.asarray(data), requires_grad
        self.shape, self.grad, self.op = self.data.shape, None, None

    def backward(self):
        pending = [(self, np.ones_like(self.data))]
        while pending:
            tensor, grad = pending.pop()
            tensor.grad = grad if tensor.grad is None else tensor.grad + grad
            if tensor.op:
                pending += zip(tensor.op.inputs, tensor.op.backward(grad), strict=True)


class Operation:
    @classmethod
    def apply(cls, *inputs, **options):
        op = cls(**options)
        op.inputs, op.arrays = inputs, [x.data for x in inputs]
        out = Tensor(op.forward(*op.arrays), requires_grad=True)
        op.y, out.op = out.data, op
        return out


def _summed_to(shape, grad):
    grad = grad.sum(tuple(range(grad.ndim - len(shape))))
    return np.sum(grad, tuple(at for at, n in enumerate(shape) if n == 1), keepdims=True)


class UnaryExp(Operation):
    def forward(self, x):
        return np.exp(x)

    def backward(self, grad):
        return [grad * self.y]


class SinOp(Operation):
    def forward(self, x):
        return np.sin(x)

    def backward(self, grad):
        return [grad * np.cos(self.arrays[0])]


class BinaryAdd(Operation):
    def forward(self, a, b):
        return a + b

    def backward(self, grad):
        return [_summed_to(x.shape, grad) for x in self.arrays]


class BinaryMul(Operation):
    def forward(self, a, b):
        return a * b

    def backward(self, grad):
        a, b = self.arrays
        assert len(a) * len(b)  # the bug: a 0-d array has no length
        return [_summed_to(a.shape, grad * b), _summed_to(b.shape, grad * a)]


class BinaryMax(Operation):
    def forward(self, a, b):
        return np.maximum(a, b)

    def backward(self, grad):
        a, b = self.arrays
        share = (np.sign(a - b) + 1) / 2
        return [_summed_to(a.shape, grad * share), _summed_to(b.shape, grad * (1 - share))]


class ReduceSum(Operation):
    def __init__(self, axis, input_shape):
        self.axis, self.shape = axis, input_shape

    def forward(self, x):
        return x.sum(self.axis if x.ndim else None)

    def backward(self, grad):
        whole = self.axis is None or not self.shape
        return [np.broadcast_to(grad if whole else np.expand_dims(grad, self.axis), self.shape)]


class UnaryCube(Operation):
    def forward(self, x):
        return x**3


class SGDOptimizer:
    def __init__(self, tensors, learning_rate, momentum=0.0):
        self.tensors, self.rate, self.momentum = tensors, learning_rate, momentum
        self.velocity = {id(x): np.zeros_like(x.data) for x in tensors}

    def step(self):
        for x in self.tensors:
            self.velocity[id(x)] = self.momentum * self.velocity[id(x)] + x.grad
            x.data = x.data - self.rate * self.velocity[id(x)]


class Adam:
    def __init__(self, lr=0.001, beta1=0.9, beta2=0.999, epsilon=1e-8):
        self.lr, self.beta1, self.beta2, self.epsilon = lr, beta1, beta2, epsilon
        self.steps, self.first, self.second = 0, {}, {}

    def update(self, params, grads):
        self.steps += 1
        for at, (x, grad) in enumerate(zip(params, grads, strict=True)):
            self.first[at] = self.beta1 * self.first.get(at, 0) + (1 - self.beta1) * grad
            self.second[at] = self.beta2 * self.second.get(at, 0) + (1 - self.beta2) * grad * grad
            first = self.first[at] / (1 - self.beta1**self.steps)
            second = self.second[at] / (1 - self.beta2**self.steps)
            x.data = x.data - self.lr * first / (np.sqrt(second) + self.epsilon)

"""Op classes behind methods that show no signature. Float32, no 0-d, and a scalar backward."""

import numpy as np


class Tensor:
    def __init__(self, data):
        self._buffer = np.atleast_1d(data).astype(np.float32)
        self.shape, self.grad, self._op = self._buffer.shape, None, None

    def data(self):
        return self._buffer

    def backward(self):
        assert self.shape == (1,), "backward needs a scalar"
        pending = [(self, np.ones(1, np.float32))]
        while pending:
            tensor, grad = pending.pop()
            tensor.grad = Tensor(grad if tensor.grad is None else tensor.grad.data() + grad)
            if tensor._op:
                pending += zip(tensor._op.parents, tensor._op.backward(grad), strict=True)


class Function:
    def __init_subclass__(cls):
        def method(self, *others, **options):
            op = cls()
            op.parents = (self, *others)
            out = Tensor(op.forward(*(parent.data() for parent in op.parents), **options))
            out._op = op
            return out

        setattr(Tensor, cls.__name__.lower(), method)


class Add(Function):
    def forward(self, x, y):
        return x + y

    def backward(self, grad):
        return grad, grad


class Mul(Function):
    def forward(self, x, y):
        self.x, self.y = x, y
        return x * y

    def backward(self, grad):
        return grad * self.y, grad * self.x


class Sum(Function):
    def forward(self, x, dim=None, keepdim=False):
        self.shape, self.kept = x.shape, x.sum(dim, keepdims=True).shape
        return x.sum(dim, keepdims=keepdim)

    def backward(self, grad):
        return (np.broadcast_to(grad.reshape(self.kept), self.shape),)


class ReLU(Function):
    def forward(self, x):
        self.mask = x > 0
        return np.maximum(x, 0)

    def backward(self, grad):
        return (grad * self.mask,)


class Softmax(Function):
    def forward(self, x):
        powers = np.exp(x - x.max(1, keepdims=True))
        self.y = powers / powers.sum(1, keepdims=True)
        return self.y

    def backward(self, grad):
        return (self.y * (grad - (grad * self.y).sum(1, keepdims=True)),)

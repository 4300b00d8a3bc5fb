import numpy as np

from layered.helpers import sigmoid
from layered.tensor import Operation


class Sigmoid(Operation):
    def forward(self, x):
        return sigmoid(x)

    def backward(self, grad, x):
        return (grad * sigmoid(x) * sigmoid(-x),)


class LeakyReLU(Operation):
    def __init__(self, leak=0.2):
        self.leak = leak

    def forward(self, x):
        return np.where(x > 0, x, self.leak * x)

    def backward(self, grad, x):
        return (np.where(x > 0, grad, self.leak * grad),)


class Transpose(Operation):
    def __init__(self, axes):
        self.axes = axes

    def forward(self, x):
        return x.transpose(self.axes)

    def backward(self, grad, x):
        return (grad.transpose(np.argsort([axis % x.ndim for axis in self.axes])),)


class Max(Operation):
    def __init__(self, axis=None, keepdims=False):
        self.axis, self.keepdims = axis, keepdims

    def forward(self, x):
        return x.max(self.axis, keepdims=self.keepdims)

    def backward(self, grad, x):
        top = x.max(self.axis, keepdims=True)
        shares = (x == top) / (x == top).sum(self.axis, keepdims=True)
        return ((grad.reshape(top.shape) * shares).astype(x.dtype),)


class Var(Operation):
    def forward(self, x):
        return x.var()

    def backward(self, grad, x):
        return (2 * grad * (x - x.mean()) / x.size,)


class MaxPool2D(Operation):
    """Channels come last."""

    def __init__(self, kernel_size):
        self.size = kernel_size

    def forward(self, x):
        count, height, width, channels = x.shape
        k = self.size
        return x.reshape(count, height // k, k, width // k, k, channels).max((2, 4))

    def backward(self, grad, x):
        top, spread = (array.repeat(self.size, 1).repeat(self.size, 2) for array in (self.y, grad))
        return (spread * (x == top),)

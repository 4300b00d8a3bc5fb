import numpy as np


class Tensor:
    """Copies its data, and casts it unless it is given a dtype."""

    def __init__(self, values, dtype=np.float32, track_gradient=False):
        self.__storage = np.array(values, dtype=dtype)
        self.shape, self.track_gradient, self.op = self.__storage.shape, track_gradient, None
        self.gradient = np.zeros_like(self.__storage) if track_gradient else None

    def toarray(self):
        return self.__storage

    def backward(self, upstream):
        if not self.track_gradient:
            raise RuntimeError("this tensor has no graph")
        self.gradient += upstream
        for parent, grad in self.op.pull(upstream) if self.op else ():
            if parent.track_gradient:
                parent.backward(grad)


class Operation:
    def __call__(self, *parents):
        self.parents, self.arrays = parents, [parent.toarray() for parent in parents]
        self.y = self.forward(*self.arrays)
        out = Tensor(self.y, self.y.dtype, any(parent.track_gradient for parent in parents))
        out.op = self
        return out

    def pull(self, grad):
        return zip(self.parents, self.backward(grad, *self.arrays), strict=True)


def tensor(values):
    return Tensor(values)

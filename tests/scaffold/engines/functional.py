"""Functions of numpy's arrays, which `grad` wraps while it differentiates."""

import numpy as np


class _Box:
    __array_priority__ = 1

    def __init__(self, value, rules=()):
        self.value, self.rules = value, rules

    def __add__(self, other):
        return _add(self, other)

    def __mul__(self, other):
        return _multiply(self, other)

    __radd__, __rmul__ = __add__, __mul__


def _primitive(function, *slopes):
    def call(*args):
        values = [arg.value if isinstance(arg, _Box) else arg for arg in args]
        pairs = zip(args, slopes, strict=True)
        rules = [(arg, slope, values) for arg, slope in pairs if isinstance(arg, _Box)]
        return _Box(function(*values), rules) if rules else function(*values)

    return call


_add = _primitive(np.add, lambda g, x, y: g, lambda g, x, y: g)
_multiply = _primitive(np.multiply, lambda g, x, y: g * y, lambda g, x, y: g * x)
cos = _primitive(np.cos, lambda g, x: -g * np.sin(x))
sum = _primitive(np.sum, lambda g, x: np.full_like(x, g))


def grad(function):
    def gradient(x):
        start, total = _Box(x), np.zeros_like(x)
        end = function(start)
        pending = [(end, np.ones_like(end.value))] if isinstance(end, _Box) else []
        while pending:
            box, g = pending.pop()
            total = total + g if box is start else total
            pending += [(parent, slope(g, *values)) for parent, slope, values in box.rules]
        return total

    return gradient

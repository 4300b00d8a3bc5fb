"""Nothing computes outside a tape. Ops are functions, and gradients come back as a dict."""

import numpy as np


class Tape:
    current = None

    def __enter__(self):
        assert Tape.current is None, "tapes do not nest"
        Tape.current, self.steps = self, []
        return self

    def __exit__(self, *error):
        Tape.current = None


class Variable:
    def __init__(self, array):
        self.array = array


def _recorded(array, *rules):
    out = Variable(np.asarray(array))
    Tape.current.steps.append((out, rules))
    return out


def get_gradients(target):
    found = {target: np.ones_like(target.array)}
    for out, rules in reversed(Tape.current.steps):
        for parent, rule in rules if out in found else ():
            found[parent] = found.get(parent, 0) + rule(found[out])
    return found


def add(a, b):
    return _recorded(a.array + b.array, (a, lambda g: g), (b, lambda g: g))


def multiply(a, b):
    return _recorded(a.array * b.array, (a, lambda g: g * b.array), (b, lambda g: g * a.array))


def sin(a):
    return _recorded(np.sin(a.array), (a, lambda g: g * np.cos(a.array)))


def summation(a, axes=None):
    kept = a.array.sum(axes, keepdims=True).shape
    return _recorded(a.array.sum(axes), (a, lambda g: np.zeros_like(a.array) + g.reshape(kept)))

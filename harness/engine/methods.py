"""Gives `Tensor` its methods: every function that takes a tensor first."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from harness.engine import autograd, functions, in_place
from harness.engine.handle import Operand, Tensor
from harness.engine.handle import functions as by_name

_NOT_METHODS = {
    "arange", "cat", "einsum", "eye", "fftfreq", "full", "manual_seed", "meshgrid", "ones",
    "polygamma", "rand", "randint", "randn", "randperm", "rfftfreq", "stack", "tensor", "zeros",
    *functions.ranges.__all__,
}  # fmt: skip


def _with_varargs(function: Callable[..., Tensor]) -> Callable[..., Tensor]:
    """Lets `x.reshape(2, 3)` stand for `x.reshape((2, 3))`."""

    @wraps(function)
    def method(self: Tensor, *sizes: Any, **named: Any) -> Tensor:
        if named:
            return function(self, *sizes, **named)
        return function(self, sizes[0] if len(sizes) == 1 else sizes)

    return method


def _where(self: Tensor, condition: Tensor, other: Operand) -> Tensor:
    return functions.where(condition, self, other)


def install() -> None:
    table = {name: getattr(functions, name) for name in functions.NAMES} | in_place.VIEW_FUNCTIONS
    by_name.update(table, backward=autograd.backward)
    for name in ("expand", "flip", "permute", "reshape", "tile"):
        table[name] = _with_varargs(table[name])
    table.update(view=table["reshape"], where=_where)
    table.update(in_place.methods())
    for name, function in table.items():
        if name not in _NOT_METHODS and name not in vars(Tensor):
            setattr(Tensor, name, function)

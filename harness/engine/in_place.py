"""Updates in place: the methods such as `add_`, and views through which they reach a base."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from typing import Any

import numpy as np

from harness.engine import dtypes, functions
from harness.engine.errors import DTypeError, ShapeError
from harness.engine.functions import activations, arithmetic, comparisons, special, unary, updates
from harness.engine.functions.subscripts import flat_positions, overwritten
from harness.engine.graph import LazyNode
from harness.engine.handle import Tensor, fitted, is_recording, recording

_Function = Callable[..., Any]

# The functions whose result can take the place of their first operand.
_MODULES = (activations, arithmetic, comparisons, special, unary, updates)
_OTHERS = ("clone", "detach", "glu", "polygamma", "where")
_WITH_FORM_IN_PLACE = (
    *(name for module in _MODULES for name in module.__all__ if name not in _OTHERS),
    *("cumsum", "gcd", "index_add", "lcm", "masked_fill", "nextafter", "scatter", "scatter_add"),
    *("sgn", "tril", "triu"),
)
_OPERATORS = {
    **{"iadd": "add", "isub": "sub", "imul": "mul", "itruediv": "div", "ipow": "pow"},
    **{"ifloordiv": "floor_divide", "imod": "remainder"},
    **{f"i{name}": f"bitwise_{name}" for name in ("and", "or", "xor")},
}
_RESHAPING = ("flatten", "reshape")
_VIEWING = (
    *("diagonal", "getitem", "movedim", "narrow", "permute", "select", "squeeze", "transpose"),
    *("unflatten", "unsqueeze", *_RESHAPING),
)
_makes_views: ContextVar[bool] = ContextVar("makes_views", default=False)


@contextmanager
def write_through(enabled: bool = True) -> Iterator[None]:
    """Slices and permutations that are taken inside share their elements with their base.

    >>> x = Tensor([[1, 2], [3, 4]])
    >>> with write_through():
    ...     x.T[0][1] = 9
    >>> x.tolist()
    [[1, 2], [9, 4]]
    """
    token = _makes_views.set(enabled)
    try:
        yield
    finally:
        _makes_views.reset(token)


class View(Tensor):
    """Stands for `take(base)`, whatever the base holds by now."""

    __slots__ = ("_base", "_base_node", "_own_node", "_records", "_take")

    def __init__(self, base: Tensor, take: Callable[[Tensor], Tensor]) -> None:
        self._base, self._take, self._records, self._grad = base, take, is_recording(), None
        self._node = self._taken(base)._node

    @property
    def _node(self) -> LazyNode:
        if self._base._node is not self._base_node:
            self._node = self._taken(self._base)._node
        return self._own_node

    @_node.setter
    def _node(self, node: LazyNode) -> None:
        self._own_node, self._base_node = node, self._base._node

    def _taken(self, tensor: Tensor) -> Tensor:
        with write_through(False), recording(self._records):
            return self._take(tensor)

    def copy_(self, source: Tensor) -> Tensor:
        positions = self._taken(flat_positions(self._base))
        self._base.copy_(overwritten(self._base, positions, fitted(source, self)))
        return self


def _viewing(name: str) -> _Function:
    function = getattr(functions, name)

    @wraps(function)
    def call(input: Tensor, *args: Any, **kwargs: Any) -> Any:
        # Like torch, it copies where an index is an array. It knows no strides, so it also copies
        # where a view is reshaped, as torch may have to.
        is_copy = not _makes_views.get() or (name in _RESHAPING and isinstance(input, View))
        if is_copy or _holds_an_array((*args, *kwargs.values()), name == "getitem"):
            with write_through(False):
                return function(input, *args, **kwargs)
        return View(input, lambda base: function(base, *args, **kwargs))

    return call


def _holds_an_array(arguments: tuple[Any, ...], is_index: bool) -> bool:
    if not is_index:
        return any(isinstance(argument, Tensor) for argument in arguments)
    items = arguments[0] if isinstance(arguments[0], tuple) else arguments
    arrays = (Tensor, np.ndarray, bool, list, range, tuple)
    return any(isinstance(item, arrays) for item in items)


VIEW_FUNCTIONS = {name: _viewing(name) for name in _VIEWING}


def _form_in_place(name: str) -> _Function:
    function = getattr(functions, name)

    def method(self: Tensor, *args: Any, **kwargs: Any) -> Tensor:
        with write_through(False):
            result = function(self, *args, **kwargs)
        if result.shape != self.shape:
            raise ShapeError(
                f"in-place {name}: a result of {result.shape} does not fit {self.shape}"
            )
        if _rank_of_kind(result.dtype) > _rank_of_kind(self.dtype):
            raise DTypeError(f"in-place {name}: a {result.dtype} result does not fit {self.dtype}")
        return self.copy_(result)

    method.__name__ = method.__qualname__ = f"{name}_"
    method.__doc__ = f"As `{name}`, but this tensor takes the result, in its own dtype."
    return method


def _rank_of_kind(dtype: dtypes.DType) -> int:
    """Integers, floats and complex numbers each fit only their own kind and those after it."""
    return (dtype in dtypes.INEXACT) + (dtype.kind == "c")


def methods() -> Mapping[str, _Function]:
    forms = {f"{name}_": _form_in_place(name) for name in _WITH_FORM_IN_PLACE}
    return forms | {f"__{special}__": forms[f"{name}_"] for special, name in _OPERATORS.items()}

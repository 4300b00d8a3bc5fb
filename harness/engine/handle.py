"""`Tensor`, a rebindable handle on a node of the graph, and how nodes are made."""

from __future__ import annotations

import math
import weakref
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

import numpy as np

from harness.engine import dtypes
from harness.engine.dtypes import Array, DType, Scalar
from harness.engine.errors import DTypeError, GradientError, ShapeError, TraceError
from harness.engine.executor import evaluate
from harness.engine.graph import LazyNode, Op
from harness.engine.shapes import Shape, axis_of


class GraphListener(Protocol):
    """What tensors tell the open `inspection.Graph`, which is built on this module."""

    def _record(self, node: LazyNode, inputs: tuple[LazyNode, ...]) -> None: ...
    def _rename(self, node: LazyNode, name: str) -> None: ...


class Tracer(Protocol):
    """What tensors and autograd ask of the open `tracing.Trace`, which is built on this module."""

    constants: set[LazyNode]

    def add(self, node: LazyNode, inputs: tuple[LazyNode, ...]) -> None: ...
    def use(self, tensor: Tensor) -> LazyNode: ...
    def read(self, tensor: Tensor) -> LazyNode: ...
    def require_inside(self, tensor: Tensor) -> None: ...
    def note_update(self, tensor: Tensor) -> None: ...
    def check_grad_access(self, tensor: Tensor) -> None: ...
    def check_gradient_paths(self, wanted: Sequence[Tensor]) -> None: ...


open_graph: ContextVar[GraphListener | None] = ContextVar("graph", default=None)
open_trace: ContextVar[Tracer | None] = ContextVar("trace", default=None)
_recording: ContextVar[bool] = ContextVar("recording", default=True)
_DEFAULTS = {dtypes.float64: dtypes.float32, dtypes.complex128: dtypes.complex64}
_IDENTITY = Op("identity", lambda x: x)
_COPY = Op("identity", lambda x: x, lambda g, y, x: g)

# Ops are built on Tensor, so Tensor reaches them by name; `methods.py` fills this in.
functions: dict[str, Callable[..., Any]] = {}


def is_recording() -> bool:
    return _recording.get()


@contextmanager
def recording(enabled: bool) -> Iterator[None]:
    token = _recording.set(enabled)
    try:
        yield
    finally:
        _recording.reset(token)


@contextmanager
def no_grad() -> Iterator[None]:
    """Results made inside do not require gradients. Also a decorator: `@no_grad()`."""
    with recording(False):
        yield


def _operator(name: str, reflected: bool = False) -> Callable[[Tensor, Operand], Tensor]:
    def method(self: Tensor, other: Operand) -> Tensor:
        if not isinstance(other, Tensor | int | float | complex | np.generic):
            return NotImplemented
        result: Tensor = functions[name](other, self) if reflected else functions[name](self, other)
        return result

    return method


def _unary_operator(name: str) -> Callable[[Tensor], Tensor]:
    def method(self: Tensor) -> Tensor:
        result: Tensor = functions[name](self)
        return result

    return method


class Tensor:
    """A torch-like tensor. Shapes and dtypes are checked at the call, values computed on demand.

    >>> x = Tensor([1.0, 2.0], requires_grad=True)
    >>> (x * x).sum().backward()
    >>> x.grad.tolist()
    [2.0, 4.0]
    """

    __slots__ = ("__weakref__", "_grad", "_node")
    __array_ufunc__ = None  # `np.float32(2) * tensor` must come to our reflected operators

    def __init__(self, data: Any, dtype: Any = None, requires_grad: bool = False) -> None:
        array = np.array(data)
        if dtype is None:
            typed = isinstance(data, Tensor | np.ndarray | np.generic)
            dtype = array.dtype if typed else _DEFAULTS.get(array.dtype, array.dtype)
        dtype = dtypes.as_dtype(dtype)
        if array.dtype != dtype:
            with np.errstate(all="ignore"):
                array = array.astype(dtype)
        self._node = _leaf(array, dtype)
        self._grad: Tensor | None = None
        if requires_grad:
            self.requires_grad_()

    @property
    def shape(self) -> Shape:
        return self._node.shape

    @property
    def dtype(self) -> DType:
        return self._node.dtype

    @property
    def ndim(self) -> int:
        return len(self._node.shape)

    @property
    def T(self) -> Tensor:
        result: Tensor = functions["permute"](self, range(self.ndim)[::-1])
        return result

    def size(self, dim: int | None = None) -> Any:
        return self.shape if dim is None else self.shape[axis_of(dim, self.ndim)]

    def numel(self) -> int:
        return math.prod(self._node.shape)

    def is_floating_point(self) -> bool:
        return self._node.dtype in dtypes.FLOATS

    def is_complex(self) -> bool:
        return self._node.dtype in dtypes.COMPLEX

    def numpy(self) -> Array:
        """The value, as a copy: writing to it cannot alter what the graph has captured."""
        return evaluate(self._node_to_read()).copy()

    def tolist(self) -> Any:
        return evaluate(self._node_to_read()).tolist()

    def item(self) -> Any:
        if self.numel() != 1:
            raise ShapeError(f"a tensor of shape {self.shape} is not a single number")
        return evaluate(self._node_to_read()).item()

    def _node_to_read(self) -> LazyNode:
        trace = open_trace.get()
        return self._node if trace is None else trace.read(self)

    def _node_to_use(self) -> LazyNode:
        trace = open_trace.get()
        return self._node if trace is None else trace.use(self)

    def _alias(self) -> Tensor:
        """A second tensor with this value. Updating either in place leaves the other unchanged."""
        return wrap(self._node_to_use())

    @property
    def grad(self) -> Tensor | None:
        if (trace := open_trace.get()) is not None:
            trace.check_grad_access(self)
        return self._grad

    @grad.setter
    def grad(self, gradient: Tensor | None) -> None:
        if (trace := open_trace.get()) is not None:
            trace.check_grad_access(self)
        self._grad = gradient

    @property
    def requires_grad(self) -> bool:
        return self._node.tracked

    @requires_grad.setter
    def requires_grad(self, requires_grad: bool) -> None:
        self.requires_grad_(requires_grad)

    @property
    def is_leaf(self) -> bool:
        return not self._node.passes_gradient

    def requires_grad_(self, requires_grad: bool = True) -> Tensor:
        if requires_grad == self.requires_grad:
            return self
        if not self.is_leaf:
            raise GradientError("only a leaf can stop requiring a gradient; use detach()")
        if self.dtype not in dtypes.INEXACT:
            raise DTypeError(f"only floating tensors can require a gradient, not {self.dtype}")
        if (trace := open_trace.get()) is not None:
            trace.require_inside(self)
        self._become_leaf(self._node, requires_grad)
        return self

    def detach(self) -> Tensor:
        source = self._node_to_use()
        node = _untracked(source, _IDENTITY)
        if (graph := open_graph.get()) is not None:
            graph._record(node, (source,))
        return wrap(node)

    def named(self, name: str) -> Tensor:
        """Give this tensor a name, which graphs show. Returns the tensor."""
        check_name(name)
        self._node.name = name
        if (graph := open_graph.get()) is not None:
            graph._rename(self._node, name)
        return self

    def backward(self, gradient: Tensor | None = None, create_graph: bool = False) -> None:
        """Add this tensor's gradient to the `.grad` of every leaf that it depends on."""
        functions["backward"](self, gradient, create_graph=create_graph)

    def copy_(self, source: Tensor) -> Tensor:
        """Rebind this tensor to `source`. Results made from it earlier keep the earlier value."""
        self._check_update()
        self._rebind(apply(_COPY, [fitted(source, self)], self.shape, self.dtype)._node)
        return self

    def _check_update(self) -> None:
        if (trace := open_trace.get()) is not None:
            trace.note_update(self)
        if self._node.owner is not None and _recording.get():
            raise GradientError("update a leaf that requires a gradient inside `with no_grad():`")

    def _rebind(self, node: LazyNode) -> None:
        if self._node.owner is None:
            node.name, self._node = self._node.name, node
        else:
            self._become_leaf(node, True)

    def _become_leaf(self, node: LazyNode, tracked: bool) -> None:
        # `_COPY` passes gradients on: a traced function may later get an input that requires one.
        name, self._node = self._node.name, _untracked(node, _COPY if tracked else _IDENTITY)
        self._node.name = name
        if tracked:
            self._node.tracked, self._node.owner = True, weakref.ref(self)

    __add__, __radd__ = _operator("add"), _operator("add", True)
    __sub__, __rsub__ = _operator("sub"), _operator("sub", True)
    __mul__, __rmul__ = _operator("mul"), _operator("mul", True)
    __truediv__, __rtruediv__ = _operator("div"), _operator("div", True)
    __floordiv__, __rfloordiv__ = _operator("floor_divide"), _operator("floor_divide", True)
    __mod__, __rmod__ = _operator("remainder"), _operator("remainder", True)
    __pow__, __rpow__ = _operator("pow"), _operator("pow", True)
    __and__, __rand__ = _operator("bitwise_and"), _operator("bitwise_and", True)
    __or__, __ror__ = _operator("bitwise_or"), _operator("bitwise_or", True)
    __xor__, __rxor__ = _operator("bitwise_xor"), _operator("bitwise_xor", True)
    __lshift__, __rshift__ = _operator("bitwise_left_shift"), _operator("bitwise_right_shift")
    __matmul__ = _operator("matmul")
    __lt__, __le__, __gt__, __ge__ = map(_operator, ("lt", "le", "gt", "ge"))
    __eq__, __ne__ = _operator("eq"), _operator("ne")  # type: ignore[assignment]
    __neg__, __abs__, __invert__ = map(_unary_operator, ("neg", "abs", "bitwise_not"))
    __hash__ = object.__hash__

    def __getitem__(self, index: Any) -> Tensor:
        result: Tensor = functions["getitem"](self, index)
        return result

    def __setitem__(self, index: Any, value: Operand) -> None:
        self.copy_(functions["with_item"](self, index, value))

    def __len__(self) -> int:
        if not self.ndim:
            raise TypeError("a 0-d tensor has no length")
        return self.shape[0]

    def __iter__(self) -> Iterator[Tensor]:
        return (self[position] for position in range(len(self)))

    def __bool__(self) -> bool:
        return bool(self.item())

    def __int__(self) -> int:
        return int(self.item())

    def __float__(self) -> float:
        return float(self.item())

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        return np.asarray(self.numpy(), dtype)

    def __repr__(self) -> str:
        try:
            values = np.array2string(self.numpy(), separator=", ", prefix="Tensor(")
        except TraceError:
            values = f"<traced, of shape {self.shape}>"
        return f"Tensor({values}, dtype={self.dtype}{', requires_grad=True' * self.requires_grad})"

    if TYPE_CHECKING:
        # Every function of the engine that takes a tensor first is also a method.
        def __getattr__(self, name: str) -> Callable[..., Tensor]: ...


Operand: TypeAlias = Tensor | Scalar | complex


def fitted(source: Tensor, target: Tensor) -> Tensor:
    cast: Tensor = functions["to"](source, target.dtype)
    return cast if cast.shape == target.shape else functions["expand"](cast, target.shape)


def check_name(name: str) -> None:
    if not isinstance(name, str):
        raise TypeError(f"a name is a string, not {type(name).__name__}")
    if not name:
        raise ValueError("a name cannot be empty")


def _untracked(source: LazyNode, op: Op) -> LazyNode:
    inputs = (source,) if source.value is None else ()
    node = LazyNode(op, inputs, {}, source.shape, source.dtype, value=source.value)
    if (trace := open_trace.get()) is not None:
        trace.add(node, (source,))
    return node


def _leaf(array: Array, dtype: DType) -> LazyNode:
    node = LazyNode(None, (), {}, array.shape, dtype, False, array)
    if (trace := open_trace.get()) is not None:
        trace.constants.add(node)
    return node


def wrap(node: LazyNode) -> Tensor:
    tensor = object.__new__(Tensor)
    tensor._node = node
    tensor._grad = None
    return tensor


def constant(value: Any, dtype: DType) -> Tensor:
    """A tensor over a value that nothing else will write to."""
    if type(value) is float and abs(value) < 6e4:
        array = np.asarray(value, dtype)
    else:
        with np.errstate(all="ignore"):
            array = np.asarray(value).astype(dtype, copy=False)
    return wrap(_leaf(array, dtype))


def apply(op: Op, inputs: Sequence[Tensor], shape: Shape, dtype: DType, /, **attrs: Any) -> Tensor:
    """Add one node to the graph."""
    trace = open_trace.get()
    nodes = tuple([tensor._node for tensor in inputs] if trace is None else map(trace.use, inputs))
    tracked = (
        op.gradient is not None
        and _recording.get()
        and dtype in dtypes.INEXACT
        and True in [node.tracked for node in nodes]
    )
    node = LazyNode(op, nodes, attrs, shape, dtype, tracked)
    if trace is not None:
        trace.add(node, nodes)
    if (graph := open_graph.get()) is not None:
        graph._record(node, nodes)
    return wrap(node)

"""`vmap`: a function runs once on examples without values, and its graph is rebuilt for the batch.

Elementwise ops, movements, reductions and matrix products take the batch as one more axis. Any
other primitive becomes one node that loops over the examples.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NoReturn

import numpy as np

from harness.engine.broadcasting import is_elementwise
from harness.engine.dtypes import Array
from harness.engine.errors import NoRuleError, ShapeError, TraceError
from harness.engine.graph import CUSTOM, LazyNode, Op, inputs_first
from harness.engine.handle import Tensor, apply, open_trace, recording, wrap
from harness.engine.primitives.movement import expand, permute, reshape, sum_to_size
from harness.engine.promotion import OWN_GRADIENT
from harness.engine.shapes import Shape, axis_of

# These line their operands up from the last axis, so one that is not batched can stay as it is.
_BROADCASTING = frozenset({"identity", "expand", "matmul"})
# These need only their attributes moved along by one axis.
_ALONG_AXES = frozenset({
    "reshape", "permute", "slice", "embed", "cat", "gather", "scatter_sum", "put", "sum", "max",
    "min", "prod", "cumsum", "cumprod", "argmax", "argmin", "argsort",
})  # fmt: skip


def _no_value() -> NoReturn:
    raise TraceError(
        "under vmap, a value that differs between the examples cannot be read, and no shape may "
        "depend on one. Choose with `where`, not `if` or a bool index."
    )


_EXAMPLE = Op("example", _no_value, lambda g, y: ())


def vmap(fn: Callable[..., Any], in_dims: int | Sequence[int | None] = 0) -> Callable[..., Any]:
    """`fn` for each example along `in_dims`, where None is an argument that all examples share.

    `fn` returns a Tensor or several, and each gets the batch as its first axis.

    >>> dot = vmap(lambda x, w: (x * w).sum(), in_dims=(0, None))
    >>> dot(Tensor([[1, 2], [3, 4]]), Tensor([10, 1])).tolist()
    [12, 34]
    """

    def batched(*args: Any) -> Any:
        if open_trace.get() is not None:
            raise TraceError("vmap cannot run inside a traced function. Call it outside.")
        given = _batches_first(args, in_dims)
        examples = {at: _example_of(batch) for at, batch in given.items()}
        made = {examples[at]._node: batch for at, batch in given.items()}
        returned = fn(*(examples.get(at, arg) for at, arg in enumerate(args)))
        graph = _Batch(len(next(iter(given.values()))), made)
        return graph.of(returned) if isinstance(returned, Tensor) else (*map(graph.of, returned),)

    return batched


def _batches_first(args: Sequence[Any], in_dims: int | Sequence[int | None]) -> dict[int, Tensor]:
    dims = list(in_dims) if isinstance(in_dims, Sequence) else [in_dims] * len(args)
    if len(dims) != len(args):
        raise TypeError(f"vmap: in_dims has {len(dims)} entries, for {len(args)} arguments")
    batches = {}
    for at, (x, dim) in enumerate(zip(args, dims, strict=True)):
        if dim is not None:
            if not (isinstance(x, Tensor) and x.ndim):
                raise TypeError(f"vmap: argument {at} has no axis to map. Give None in in_dims.")
            axis = axis_of(dim, x.ndim)
            batches[at] = permute(x, sorted(range(x.ndim), key=lambda other: other != axis))
    if len(sizes := {len(batch) for batch in batches.values()}) != 1:
        raise ShapeError(f"vmap needs batches of one size, got the sizes {sorted(sizes)}")
    return batches


def _example_of(batch: Tensor) -> Tensor:
    return wrap(LazyNode(_EXAMPLE, (), {}, batch.shape[1:], batch.dtype, batch.requires_grad))


class _Batch:
    """For each node that differs between the examples, a tensor with the batch first."""

    def __init__(self, size: int, made: Mapping[LazyNode, Tensor]) -> None:
        self._size, self._made = size, dict(made)

    def of(self, example: Tensor) -> Tensor:
        for node in inputs_first([example._node], self._open_inputs):
            if any(source in self._made for source in self._open_inputs(node)):
                with recording(node.tracked):
                    self._made[node] = self._rebuilt(node)
        return self._spread(example._node)

    def _open_inputs(self, node: LazyNode) -> tuple[LazyNode, ...]:
        return () if node in self._made or node.value is not None else node.inputs

    def _spread(self, node: LazyNode) -> Tensor:
        made = self._made.get(node)
        return expand(wrap(node), (self._size, *node.shape)) if made is None else made

    def _aligned(self, node: LazyNode, rank: int) -> Tensor:
        if node not in self._made:
            return wrap(node)
        return reshape(self._made[node], (self._size, *[1] * (rank - len(node.shape)), *node.shape))

    def _rebuilt(self, node: LazyNode) -> Tensor:
        op, shape = node.op, (self._size, *node.shape)
        assert op is not None
        if op.name.startswith(CUSTOM):
            return self._by_own_rule(node, op, shape)
        if op.name in _BROADCASTING or is_elementwise(op.forward):
            inputs = [self._aligned(source, len(node.shape)) for source in node.inputs]
            return apply(op, inputs, shape, node.dtype, **self._shifted(op, node.attrs))
        inputs = list(map(self._spread, node.inputs))
        if op.name in _ALONG_AXES:
            return apply(op, inputs, shape, node.dtype, **self._shifted(op, node.attrs))
        gradient = self._gradient_of(node)
        if op is OWN_GRADIENT:
            return apply(op, inputs, shape, node.dtype, rule=lambda g, *_: gradient(g)[1:])

        def loop(*arrays: Array) -> Array:
            result = np.empty(shape, node.dtype)
            for at in range(self._size):
                result[at] = op.forward(*(array[at, ...] for array in arrays), **node.attrs)
            return result

        rule = (lambda g, *_: gradient(g)) if op.gradient else None
        return apply(Op("loop", loop, rule), inputs, shape, node.dtype)

    def _shifted(self, op: Op, attrs: Mapping[str, Any]) -> dict[str, Any]:
        shifts: dict[str, Callable[[Any], Any]] = {
            "axis": lambda axis: axis + 1,
            "axes": lambda axes: (*[0] * (op.name == "permute"), *(axis + 1 for axis in axes)),
            "shape": lambda shape: (self._size, *shape),
            "window": lambda window: (range(self._size), *window),
        }
        return {key: shifts[key](value) if key in shifts else value for key, value in attrs.items()}

    def _gradient_of(self, node: LazyNode) -> Callable[[Tensor], list[Tensor | None]]:
        """The node's own rule runs on an example's cotangent, and what it builds is batched."""

        def gradient(g: Tensor) -> list[Tensor | None]:
            assert node.op is not None
            assert node.op.gradient is not None
            seed = _example_of(g)
            parts = node.op.gradient(seed, wrap(node), *map(wrap, node.inputs), **node.attrs)
            graph = _Batch(self._size, {**self._made, seed._node: g})
            return [
                None if part is None else graph.of(sum_to_size(part, source.shape))
                for part, source in zip(
                    [parts] if isinstance(parts, Tensor) else parts, node.inputs, strict=True
                )
            ]

        return gradient

    def _by_own_rule(self, node: LazyNode, op: Op, shape: Shape) -> Tensor:
        if op.vmap is None:
            raise NoRuleError(f"{op.type} has no batching rule. Give custom_op one as `vmap=`.")
        is_batched = tuple(source in self._made for source in node.inputs)
        inputs = (self._made[x] if x in self._made else wrap(x) for x in node.inputs)
        result: Tensor = op.vmap(is_batched, *inputs, **node.attrs)
        if result.shape != shape:
            raise ShapeError(f"{op.type}: vmap returned shape {result.shape}, not {shape}")
        return result

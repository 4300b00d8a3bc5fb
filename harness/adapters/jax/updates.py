"""JAX's updates, which return a new array: `x.at[i].set(v)` stands for `x[i] = v`."""

from typing import Any

from harness.adapters.base import Function
from harness.adapters.tables.table import TableOp, limit
from harness.adapters.tables.updates import along_axis, reductions_at, statements
from harness.core.expr.updates import SETITEM


def _set(x: Any, index: Any, value: Any) -> Any:
    return x.at[index].set(value)


def _set_along(x: Any, dim: int, index: Any, value: Any) -> Any:
    return _set(x, along_axis(x, dim, index), value)


def _index_fill(x: Any, dim: int, index: Any, value: Any) -> Any:
    limit(index.ndim < 2, "a subscript takes an index of any rank")
    return _set_along(x, dim, index, value)


def _slice_scatter(
    x: Any, src: Any, dim: int = 0, start: Any = None, end: Any = None, step: int = 1
) -> Any:
    return _set_along(x, dim, slice(start, end, step), src)


def _index_put(x: Any, indices: Any, values: Any, accumulate: bool = False) -> Any:
    return x.at[indices].add(values) if accumulate else _set(x, indices, values)


def _put(put: Function, x: Any, index: Any, source: Any) -> Any:
    limit(index.size == source.size, "put repeats a source that is too short")
    return put(x, index, source, inplace=False)


def _masked_scatter(place: Function, x: Any, mask: Any, source: Any) -> Any:
    limit(x.shape == mask.shape, "place does not broadcast its mask")
    limit(source.size >= x.size, "place repeats a source that is too short")
    return place(x, mask, source, inplace=False)


def _fill_diagonal(fill: Function, x: Any, fill_value: Any) -> Any:
    return fill(x, fill_value, inplace=False)


UPDATES = {
    # `y[i] += v` is not `y.at[i].add(v)`, which adds again for each repeat of an index. It reads
    # `y[i]`, adds, and sets.
    **statements(),
    SETITEM: TableOp(via=_set),
    **reductions_at("jnp.arange"),
    "index_copy": TableOp(via=_set_along, rename={"source": "value"}),
    "index_fill": TableOp(via=_index_fill),
    "index_put": TableOp(via=_index_put),
    "select_scatter": TableOp(via=lambda x, src, dim, index: _set_along(x, dim, index, src)),
    "slice_scatter": TableOp(via=_slice_scatter),
    "put": TableOp("jnp.put", via=_put, only={"accumulate": False}),
    "masked_scatter": TableOp("jnp.place", via=_masked_scatter),
    "fill_diagonal": TableOp("jnp.fill_diagonal", via=_fill_diagonal, only={"wrap": False}),
}

"""Paddle's updates at indices, and the in-place forms of its ops."""

from typing import Any

from harness.adapters.base import Function
from harness.adapters.in_place import IN_PLACE_OPS, in_place_name
from harness.adapters.paddle.nn import NN_OPS
from harness.adapters.paddle.ops import AXIS, CORE_OPS
from harness.adapters.paddle.special import SPECIAL_OPS
from harness.adapters.tables.table import TableOp, limit, same
from harness.adapters.tables.updates import statements


def _slice_scatter(
    scatter: Function,
    x: Any,
    src: Any,
    dim: int = 0,
    start: Any = None,
    end: Any = None,
    step: int = 1,
) -> Any:
    return scatter(x, src, [dim], [start or 0], [x.shape[dim] if end is None else end], [step])


def _index_copy(scatter: Function, x: Any, dim: int, index: Any, source: Any) -> Any:
    """`paddle.scatter` overwrites along the first axis."""
    return scatter(x.moveaxis(dim, 0), index, source.moveaxis(dim, 0)).moveaxis(0, dim)


def _fill_diagonal(x: Any, fill_value: Any, wrap: bool = False) -> Any:
    return x.clone().fill_diagonal_(fill_value, wrap=wrap)


_AT_INDICES = {
    **same("paddle", "masked_scatter scatter_reduce"),
    "index_put": TableOp("paddle.index_put", rename={"values": "value"}),
    "index_fill": TableOp(
        "paddle.index_fill", via=lambda fill, x, dim, index, value: fill(x, index, dim, value)
    ),
    "index_copy": TableOp("paddle.scatter", via=_index_copy),
    "select_scatter": TableOp("paddle.select_scatter", rename=AXIS),
    "slice_scatter": TableOp("paddle.slice_scatter", via=_slice_scatter),
    "diagonal_scatter": TableOp(
        "paddle.diagonal_scatter", rename={"dim1": "axis1", "dim2": "axis2"}
    ),
    "fill_diagonal": TableOp(via=_fill_diagonal),
}


def _in_place(entry: TableOp) -> TableOp:
    """The same call with a trailing underscore. Most of these exist only as methods."""
    path = entry.paths[0].replace("paddle.", "paddle.Tensor.")
    return TableOp(
        f"{path}_", via=entry.via, only=entry.only, convert=entry.convert, rename=entry.rename
    )


def _on_tensors(method: Function, x: Any, y: Any, **options: Any) -> Any:
    """Only Python's operators take a number, and `x += 2` makes a new tensor."""
    limit(not isinstance(y, int | float | complex), "the in-place form takes no number")
    return method(x, y, **options)


def _in_place_forms() -> dict[str, TableOp]:
    """An entry whose function Paddle lacks counts as absent."""
    table, forms = CORE_OPS | NN_OPS | SPECIAL_OPS | _AT_INDICES, {}
    for op in sorted(IN_PLACE_OPS & table.keys() - {"index_copy"}):  # it moves axes, so copies
        entry = table[op]
        if len(entry.paths) > 1:  # a function for tensors, and operators for numbers
            entry = TableOp(entry.paths[0], via=None if op == "pow" else _on_tensors)
        forms[in_place_name(op)] = _in_place(entry)
    return forms


UPDATE_OPS = {
    **statements(),
    **_AT_INDICES,
    **_in_place_forms(),
    "sigmoid_": TableOp("paddle.Tensor.sigmoid_"),
    **same("paddle", "erf_ expm1_"),
}

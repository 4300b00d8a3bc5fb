"""MLX's updates. An array can be assigned to, but a slice of it is a copy."""

from typing import Any

import mlx.core as mx

from harness.adapters.base import Function
from harness.adapters.tables.table import TableOp, limit
from harness.adapters.tables.updates import operators_in_place, reductions_at, statements


def _index_put(x: Any, indices: Any, values: Any, accumulate: bool = False) -> Any:
    limit(accumulate, "at[...] cannot set; that is an assignment")
    return x.at[indices].add(values)


def as_one_graph(statement: Function) -> Function:
    """`mx.compile` takes no slices, so only the arrays are its arguments."""

    def call(*values: Any) -> Any:
        arrays: list[Any] = []
        _replaced(values, arrays.append)

        def traced(*tracers: Any) -> Any:
            given = iter(tracers)
            return statement(*_replaced(values, lambda _: next(given)))

        return mx.compile(traced)(*arrays)

    return call


def _replaced(value: Any, change: Function) -> Any:
    if isinstance(value, tuple | list):
        return tuple(_replaced(item, change) for item in value)
    return change(value) if isinstance(value, mx.array) else value


UPDATES = {
    **statements(),
    **operators_in_place(
        """add sub mul div floor_divide remainder pow bitwise_and bitwise_or bitwise_xor
        bitwise_left_shift bitwise_right_shift"""
    ),
    **reductions_at("mx.arange"),
    "index_put": TableOp(via=_index_put),
}

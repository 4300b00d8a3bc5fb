"""Updates of some elements, for frameworks that have Python's statements or `.at[]`."""

from typing import Any

from harness.adapters.base import Function
from harness.adapters.in_place import in_place_name, setitem
from harness.adapters.tables.numpy_like import index_of_each_axis, need_axis
from harness.adapters.tables.table import TableOp, limit
from harness.core.expr.updates import AUGMENTED, SETITEM

_LACKING: dict[str, dict[str, Any]] = {
    "add": {"alpha": 1},
    "sub": {"alpha": 1},
    "div": {"rounding_mode": None},
}
_OPERATORS = {**AUGMENTED, "bitwise_left_shift": "ilshift", "bitwise_right_shift": "irshift"}
_COMBINATIONS = {"sum": "add", "prod": "multiply", "amax": "max", "amin": "min"}


def statements() -> dict[str, TableOp]:
    """`y[i] = v`, `y += v` and its kin, as Python runs them on the framework's tensor."""
    augmented = {name: TableOp(f"operator.{name}") for name in AUGMENTED.values()}
    return {SETITEM: TableOp(via=setitem), **augmented}


def operators_in_place(ops: str) -> dict[str, TableOp]:
    """The in-place forms of these ops, as `+=` and its kin. The tensor must have `__iadd__`."""
    return {
        in_place_name(op): TableOp(f"operator.{_OPERATORS[op]}", only=_LACKING.get(op))
        for op in ops.split()
    }


def reductions_at(arange: str) -> dict[str, TableOp]:
    """The ops that combine at indices, by `x.at[...].add` and its kin."""
    own = {"include_self": True}
    return {
        "index_reduce": TableOp(via=_index_reduce, only=own),
        "scatter_reduce": TableOp(arange, via=_scatter_reduce, only=own),
    }


def along_axis(x: Any, dim: int, item: Any) -> tuple[Any, ...]:
    """The subscript that has `item` at this axis."""
    need_axis(x, dim)
    return (*[slice(None)] * range(x.ndim)[dim], item)


def _combined(places: Any, source: Any, reduce: str) -> Any:
    limit(reduce in _COMBINATIONS, f"at[...] cannot reduce by {reduce}")
    name = _COMBINATIONS[reduce]
    return getattr(places, name if hasattr(places, name) else f"{name}imum")(source)  # mlx's names


def _index_reduce(x: Any, dim: int, index: Any, source: Any, reduce: str) -> Any:
    return _combined(x.at[along_axis(x, dim, index)], source, reduce)


def _scatter_reduce(arange: Function, x: Any, dim: int, index: Any, src: Any, reduce: str) -> Any:
    return _combined(x.at[index_of_each_axis(arange, x, dim, index)], src, reduce)

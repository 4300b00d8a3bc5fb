"""Keras's updates, by torch's names. Each returns a new tensor."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from harness.adapters.base import Function
from harness.adapters.tables import scatter_nd, tensorflow_like
from harness.adapters.tables.table import TableOp, limit, same
from harness.core.expr.updates import SETITEM

_REDUCTIONS = {"sum": "add", "prod": "mul", "amax": "max", "amin": "min"}


def _put_slice(ops: Any, x: Any, ranges: Sequence[range], updates: Any) -> Any:
    limit(ranges and all(axis.step == 1 for axis in ranges), "slice_update takes no step")
    return ops.slice_update(x, [axis.start for axis in ranges], updates)


def _setitem(ops: Any, *args: Any) -> Any:
    return scatter_nd.setitem(ops, ops.scatter_update, partial(_put_slice, ops), *args)


def _slice_scatter(ops: Any, *args: Any, **where: Any) -> Any:
    return scatter_nd.slice_scatter(partial(_put_slice, ops), *args, **where)


def _select_scatter(ops: Any, *args: Any, **where: Any) -> Any:
    return scatter_nd.select_scatter(ops, partial(_put_slice, ops), *args, **where)


def _set_or_added(update: Function, ops: Any, *args: Any, **options: Any) -> Any:
    add = partial(ops.scatter_update, reduction="add")
    return update(ops, ops.scatter_update, add, *args, **options)


def _reduced(update: Function, ops: Any, *args: Any, **options: Any) -> Any:
    puts = {name: partial(ops.scatter_update, reduction=own) for name, own in _REDUCTIONS.items()}
    return update(ops, puts, *args, **options)


_WITH_SELF = {"include_self": True}

UPDATES = {
    SETITEM: TableOp("ops", via=_setitem),
    **same("ops", "iadd=add isub=subtract imul=multiply itruediv=divide"),
    "index_copy": TableOp("ops", "ops.scatter_update", via=tensorflow_like.index_add),
    "index_fill": TableOp("ops", "ops.scatter_update", via=scatter_nd.index_fill),
    "index_put": TableOp("ops", via=partial(_set_or_added, scatter_nd.index_put)),
    "put": TableOp("ops", via=partial(_set_or_added, scatter_nd.put_flat)),
    "index_reduce": TableOp("ops", via=partial(_reduced, scatter_nd.index_reduce), only=_WITH_SELF),
    "scatter_reduce": TableOp(
        "ops", via=partial(_reduced, scatter_nd.scatter_reduce), only=_WITH_SELF
    ),
    "select_scatter": TableOp("ops", via=_select_scatter),
    "slice_scatter": TableOp("ops", via=_slice_scatter),
}

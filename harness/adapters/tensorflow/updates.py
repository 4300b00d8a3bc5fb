"""TensorFlow's updates, by torch's names. Each returns a new tensor, and so does `x += y`."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from harness.adapters.base import Function
from harness.adapters.tables import scatter_nd, tensorflow_like
from harness.adapters.tables.table import TableOp, limit
from harness.adapters.tables.updates import statements
from harness.core.expr.updates import SETITEM

_PUT, _ADD = "tf.tensor_scatter_nd_update", "tf.tensor_scatter_nd_add"


def _put_slice(tf: Any, x: Any, ranges: Sequence[range], updates: Any) -> Any:
    limit(ranges and all(axis.step > 0 for axis in ranges), "a slice runs forward along an axis")
    return tf.raw_ops.TensorStridedSliceUpdate(
        input=x,
        begin=[axis.start for axis in ranges],
        end=[axis.stop for axis in ranges],
        strides=[axis.step for axis in ranges],
        value=updates,
    )


def _setitem(tf: Any, tnp: Any, *args: Any) -> Any:
    return scatter_nd.setitem(tnp, tf.tensor_scatter_nd_update, partial(_put_slice, tf), *args)


def _slice_scatter(tf: Any, *args: Any, **where: Any) -> Any:
    return scatter_nd.slice_scatter(partial(_put_slice, tf), *args, **where)


def _select_scatter(tf: Any, *args: Any, **where: Any) -> Any:
    return scatter_nd.select_scatter(tf, partial(_put_slice, tf), *args, **where)


def _reduced(update: Function, tf: Any, tnp: Any, *args: Any, **options: Any) -> Any:
    puts = {
        "sum": tf.tensor_scatter_nd_add,
        "amax": tf.tensor_scatter_nd_max,
        "amin": tf.tensor_scatter_nd_min,
    }
    return update(tnp, puts, *args, **options)


def _diagonal_scatter(
    tf: Any, tnp: Any, x: Any, src: Any, offset: int = 0, dim1: int = 0, dim2: int = 1
) -> Any:
    limit(
        offset == 0 or -x.shape[dim1] < offset < x.shape[dim2], "the diagonal must be in the matrix"
    )
    updated = tf.linalg.set_diag(tnp.moveaxis(x, (dim1, dim2), (-2, -1)), src, k=offset)
    return tnp.moveaxis(updated, (-2, -1), (dim1, dim2))


def _fill_diagonal(tf: Any, tnp: Any, x: Any, fill_value: Any) -> Any:
    limit(x.ndim < 3, "further axes are a batch")
    return tf.linalg.set_diag(x, scatter_nd.spread_to(tnp, x, fill_value, [min(x.shape)]))


_WITH_SELF = {"include_self": True}

UPDATES = {
    **statements(),
    SETITEM: TableOp("tf", "tnp", via=_setitem),
    "index_copy": TableOp("tnp", _PUT, via=tensorflow_like.index_add),
    "index_fill": TableOp("tnp", _PUT, via=scatter_nd.index_fill),
    "index_put": TableOp("tnp", _PUT, _ADD, via=scatter_nd.index_put),
    "put": TableOp("tnp", _PUT, _ADD, via=scatter_nd.put_flat),
    "index_reduce": TableOp(
        "tf", "tnp", via=partial(_reduced, scatter_nd.index_reduce), only=_WITH_SELF
    ),
    "scatter_reduce": TableOp(
        "tf", "tnp", via=partial(_reduced, scatter_nd.scatter_reduce), only=_WITH_SELF
    ),
    "select_scatter": TableOp("tf", via=_select_scatter),
    "slice_scatter": TableOp("tf", via=_slice_scatter),
    "diagonal_scatter": TableOp("tf", "tnp", via=_diagonal_scatter),
    "fill_diagonal": TableOp("tf", "tnp", via=_fill_diagonal, only={"wrap": False}),
}

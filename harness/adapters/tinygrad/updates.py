"""tinygrad's updates. Its statements become `assign`, which joins the lazy graph."""

from functools import partial
from typing import Any

from harness.adapters.base import Function
from harness.adapters.in_place import setitem
from harness.adapters.tables.table import TableOp, limit
from harness.adapters.tables.updates import operators_in_place, statements
from harness.core.expr.updates import SETITEM

# The errors in which tinygrad states a limit of its updates.
REFUSALS = (r"can't setitem on a tensor with other uses", r"(assign|setitem) dtype mismatch")


def need_no_mask(boolean: Any, index: Any) -> None:
    items = index if isinstance(index, tuple) else (index,)
    masked = any(hasattr(item, "dtype") and item.dtype == boolean for item in items)
    limit(not masked, "an index cannot be a bool mask")


def _setitem(boolean: Any, x: Any, index: Any, value: Any) -> Any:
    need_no_mask(boolean, index)
    return setitem(x, index, value)


def _max_unpool(rank: int, unpool: Function, x: Any, indices: Any, **options: Any) -> Any:
    limit(x.ndim == rank + 2, "max_unpool2d takes a batch of images")
    return unpool(x, indices, **options)


UPDATES = {
    **statements(),
    SETITEM: TableOp("dtypes.bool", via=_setitem),
    **operators_in_place(
        """add sub mul div floor_divide pow bitwise_and bitwise_or bitwise_xor bitwise_left_shift
        bitwise_right_shift"""
    ),
    "scatter_reduce": TableOp("Tensor.scatter_reduce"),
    **{  # it takes any number of axes
        f"max_unpool{rank}d": TableOp("Tensor.max_unpool2d", via=partial(_max_unpool, rank))
        for rank in (1, 2, 3)
    },
}

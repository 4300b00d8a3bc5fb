"""Memory layouts: for an operand, an array to store and the view that gives the operand back."""

import numpy as np

from harness.core.dtypes import Array
from harness.core.sample import Shape, ViewCall

LAYOUTS = (
    *("transposed", "stepped", "offset", "expanded", "rotated", "flipped"),
    *("padded", "narrowed", "swapped", "matrix_transposed", "batch_expanded", "nested"),
    "unit_strides",
)
EXPANDED = ("expanded", "batch_expanded")
# A spec that rules out one of these layouts rules out its kin too.
KIN = {
    "transposed": ("swapped", "matrix_transposed", "nested"),
    "stepped": ("padded", "narrowed", "nested", "unit_strides"),
    "expanded": ("batch_expanded",),
}
_ALL = slice(None)


def suits(layout: str, shape: Shape) -> bool:
    """Whether the layout differs from a dense one, and from the other layouts, at this shape."""
    rank, long_axes = len(shape), _long_axes(shape)
    if layout == "rotated":
        return rank > 2 and len(long_axes) > 1
    if 0 in shape or not long_axes:
        return False
    if layout == "unit_strides":
        return 1 in shape
    if layout == "swapped":
        return len(_long_axes(shape[:-1])) > 1
    if layout == "matrix_transposed":
        return rank > 2 and min(shape[-2:]) > 1
    if layout == "narrowed":
        return rank > 2 and shape[0] > 1
    return len(long_axes) > (layout in ("transposed", "padded", "batch_expanded", "nested"))


def laid_out(values: Array, layout: str) -> tuple[Array, ViewCall]:
    shape, rank, long_axes = values.shape, values.ndim, _long_axes(values.shape)
    if layout in ("transposed", "rotated", "swapped", "matrix_transposed"):
        moves = _order_in_memory(shape, layout)
        back = ViewCall("permute", tuple(np.argsort(moves).tolist()))
        return values.transpose(moves).copy(), back
    if layout == "nested":
        moved, outer = laid_out(values, "swapped" if suits("swapped", shape) else "transposed")
        stored, inner = laid_out(moved, "padded")
        return stored, outer._replace(inner=inner)
    if layout in EXPANDED:
        axis = long_axes[-1 if layout == "expanded" else 0]
        return values.take([0], axis), ViewCall("expand", shape)
    if layout == "flipped":
        return np.flip(values, long_axes[-1]).copy(), ViewCall("flip", (long_axes[-1],))
    if layout == "unit_strides":
        # Torch still calls this contiguous, since no step is ever taken along an axis of size 1.
        index = tuple(slice(None, None, 7) if size == 1 else _ALL for size in shape)
        return values, ViewCall("getitem", index)
    axis = {"offset": 0, "narrowed": 1}.get(layout, rank - 1)
    if layout == "stepped":
        length, taken = 2 * shape[axis], slice(None, None, 2)
    elif layout == "padded" and shape[axis] % 8 == 0:  # aligned rows stay aligned
        length, taken = shape[axis] + 32, slice(16, -16)
    else:
        length, taken = shape[axis] + 3, slice(2, -1)
    # What lies between and around must show if it is read, and be valid as an index.
    filler = 0 if values.dtype.kind in "iub" else 77
    stored = np.full((*shape[:axis], length, *shape[axis + 1 :]), filler, values.dtype)
    index = (*[_ALL] * axis, taken)
    stored[index] = values
    return stored, ViewCall("getitem", index)


def viewed(stored: Array, view: ViewCall | None) -> Array:
    if view is None:
        return stored
    stored = viewed(stored, view.inner)
    if view.op == "getitem":
        return np.asarray(stored[view.argument])
    functions = {"permute": np.transpose, "expand": np.broadcast_to, "flip": np.flip}
    return np.asarray(functions[view.op](stored, view.argument))  # type: ignore[operator]


def _long_axes(shape: Shape) -> list[int]:
    return [axis for axis, size in enumerate(shape) if size > 1]


def _order_in_memory(shape: Shape, layout: str) -> tuple[int, ...]:
    rank, order = len(shape), list(range(len(shape)))
    if layout == "transposed":
        return tuple(order[::-1])
    if layout == "rotated":  # for an image, this is channels-last
        return (0, *range(2, rank), 1) if rank > 3 else (*range(1, rank), 0)
    first, second = _long_axes(shape[:-1])[-2:] if layout == "swapped" else (-2, -1)
    order[first], order[second] = order[second], order[first]
    return tuple(order)

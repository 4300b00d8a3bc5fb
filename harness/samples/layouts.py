"""Memory layouts: for an operand, an array to store and the view that gives the operand back."""

import numpy as np

from harness.core.dtypes import Array
from harness.core.sample import Shape, ViewCall

LAYOUTS = ("transposed", "stepped", "offset", "expanded", "rotated", "flipped")


def suits(layout: str, shape: Shape) -> bool:
    long_axes = sum(size > 1 for size in shape)
    if layout == "rotated":
        return len(shape) > 2 and long_axes > 1
    return 0 not in shape and long_axes > (layout == "transposed")


def laid_out(values: Array, layout: str) -> tuple[Array, ViewCall]:
    shape, rank = values.shape, values.ndim
    long_axes = [axis for axis, size in enumerate(shape) if size > 1]
    if layout in ("transposed", "rotated"):
        # For an image, rotated is channels-last.
        rotation = (0, *range(2, rank), 1) if rank > 3 else (*range(1, rank), 0)
        moves = rotation if layout == "rotated" else tuple(range(rank))[::-1]
        back = ViewCall("permute", tuple(np.argsort(moves).tolist()))
        return values.transpose(moves).copy(), back
    if layout == "expanded":
        return values.take([0], long_axes[-1]), ViewCall("expand", shape)
    if layout == "flipped":
        return np.flip(values, long_axes[-1]).copy(), ViewCall("flip", (long_axes[-1],))
    if layout == "stepped":
        stored_shape = (*shape[:-1], 2 * shape[-1])
        index = (*[slice(None)] * (rank - 1), slice(None, None, 2))
    else:
        stored_shape = (shape[0] + 3, *shape[1:])
        index = (slice(2, -1),)
    # What lies between and around must show if it is read, and be valid as an index.
    stored = np.full(stored_shape, 0 if values.dtype.kind in "iub" else 77, values.dtype)
    stored[index] = values
    return stored, ViewCall("getitem", index)


def viewed(stored: Array, view: ViewCall | None) -> Array:
    if view is None:
        return stored
    if view.op == "getitem":
        return np.asarray(stored[view.argument])
    functions = {"permute": np.transpose, "expand": np.broadcast_to, "flip": np.flip}
    return np.asarray(functions[view.op](stored, view.argument))  # type: ignore[operator]

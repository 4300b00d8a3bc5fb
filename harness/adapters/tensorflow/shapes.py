"""TensorFlow's ops that move and index, by torch's names. `tnp` is as in `ops.py`."""

from collections.abc import Sequence
from typing import Any

from harness.adapters.base import Function
from harness.adapters.tables import tensorflow_like
from harness.adapters.tables.numpy_like import (
    need_axis,
    need_equal_ranks,
    pad_widths,
    squeezable,
)
from harness.adapters.tables.table import TableOp, limit


def _cat(concat: Function, tensors: Sequence[Any], dim: int = 0) -> Any:
    need_equal_ranks(tensors)
    return concat(list(tensors), dim)


def _chunk(split: Function, x: Any, chunks: int, dim: int = 0) -> Any:
    limit(chunks < 1 or x.shape[dim] % chunks == 0, "a number of parts must divide the axis")
    return tuple(split(x, chunks, dim))


def _split(split: Function, x: Any, split_size_or_sections: Any, dim: int = 0) -> Any:
    sizes = split_size_or_sections
    if isinstance(sizes, int):
        limit(sizes > 0, "split takes the size of every part")
        whole, rest = divmod(x.shape[dim], sizes)
        sizes = [sizes] * whole + [rest] * bool(rest or not whole)
    return tuple(split(x, list(sizes), dim))


def _squeeze(squeeze: Function, x: Any, dim: Any = None) -> Any:
    axes = None if dim is None else squeezable(x, dim)
    limit(axes != (), "an empty list of axes stands for all of them")
    return squeeze(x, axes)


def _flip(reverse: Function, x: Any, dims: Sequence[int]) -> Any:
    need_axis(x, dims)
    return reverse(x, list(dims))


def _roll(roll: Function, flat_roll: Function, x: Any, shifts: Any, dims: Any = None) -> Any:
    return flat_roll(x, shifts) if dims is None else roll(x, shifts, dims)


def _tile(tile: Function, raising_rank: Function, x: Any, dims: Sequence[int]) -> Any:
    return (tile if len(dims) == x.ndim else raising_rank)(x, dims)


def _pad(
    pad_with: Function, x: Any, pad: Sequence[int], mode: str = "constant", value: Any = None
) -> Any:
    limit(mode in ("constant", "reflect"), f"there is no padding {mode}")
    limit(min(pad) >= 0, "padding cannot be negative")
    fill = {} if value is None else {"constant_values": value}
    return pad_with(x, pad_widths(x, pad), mode.upper(), **fill)


def _narrow(tf: Any, x: Any, dim: int, start: Any, length: int) -> Any:
    begin, size = [0] * x.ndim, [-1] * x.ndim
    is_from_end = isinstance(start, int) and start < 0
    begin[dim], size[dim] = start + x.shape[dim] if is_from_end else start, length
    limit(length != -1, "a size of -1 stands for the rest")
    return tf.slice(x, begin, size if isinstance(start, int) else tf.constant(size, start.dtype))


def _select(x: Any, dim: int, index: int) -> Any:
    where: list[Any] = [slice(None)] * x.ndim
    where[dim] = index
    return x[tuple(where)]


def _index_select(gather: Function, x: Any, dim: int, index: Any) -> Any:
    need_axis(x, dim)
    return gather(x, index, axis=dim)


def _take_along_dim(tnp: Any, x: Any, indices: Any, dim: int | None = None) -> Any:
    if dim is None:  # its own flattening needs NumPy's behaviour to be switched on for the process
        x, indices, dim = tnp.ravel(x), tnp.ravel(indices), 0
    return tnp.take_along_axis(x, indices, dim)


def _masked_select(boolean_mask: Function, x: Any, mask: Any) -> Any:
    limit(x.ndim and tuple(x.shape) == tuple(mask.shape), "the mask needs the input's own axes")
    return boolean_mask(x, mask)


def _triangle(band_part: Function, masked: Function, x: Any, diagonal: int, is_lower: bool) -> Any:
    """A band always holds the main diagonal, and -1 keeps all of one side."""
    width = diagonal if is_lower else -diagonal
    if width < 0 or width > x.shape[-1 if is_lower else -2]:
        return masked(x, diagonal)
    return band_part(x, -1, width) if is_lower else band_part(x, width, -1)


def _tril(band_part: Function, tril: Function, x: Any, diagonal: int = 0) -> Any:
    return _triangle(band_part, tril, x, diagonal, is_lower=True)


def _triu(band_part: Function, triu: Function, x: Any, diagonal: int = 0) -> Any:
    return _triangle(band_part, triu, x, diagonal, is_lower=False)


def _diag(tf: Any, tnp: Any, x: Any, diagonal: int = 0) -> Any:
    limit(x.ndim in (1, 2), "further axes are a batch")
    return tf.linalg.diag(x, k=diagonal) if x.ndim == 1 else tnp.diagonal(x, diagonal)


def _diag_embed(tf: Any, tnp: Any, x: Any, offset: int = 0, dim1: int = -2, dim2: int = -1) -> Any:
    matrices = tf.linalg.diag(x, k=offset)
    return matrices if (dim1, dim2) == (-2, -1) else tnp.moveaxis(matrices, (-2, -1), (dim1, dim2))


SHAPE_OPS = {
    # Shapes
    "cat": TableOp("tf.concat", via=_cat),
    "chunk": TableOp("tf.split", via=_chunk),
    "split": TableOp("tf.split", via=_split),
    "squeeze": TableOp("tf.squeeze", via=_squeeze),
    "flip": TableOp("tf.reverse", via=_flip),
    "roll": TableOp("tf.roll", "tnp.roll", via=_roll),
    "tile": TableOp("tf.tile", "tnp.tile", via=_tile),
    "pad": TableOp("tf.pad", via=_pad),
    "tril": TableOp("tf.linalg.band_part", "tnp.tril", via=_tril),
    "triu": TableOp("tf.linalg.band_part", "tnp.triu", via=_triu),
    "diag": TableOp("tf", "tnp", via=_diag),
    "diag_embed": TableOp("tf", "tnp", via=_diag_embed),
    "diagonal": TableOp("tnp.diagonal", rename={"dim1": "axis1", "dim2": "axis2"}),
    # Indexing
    "getitem": TableOp(via=tensorflow_like.getitem),
    "narrow": TableOp("tf", via=_narrow),
    "select": TableOp(via=_select),
    "index_select": TableOp("tf.gather", via=_index_select),
    # Only this mode counts a negative index from the end.
    "take": TableOp("tnp.take", via=lambda take, x, index: take(x, index, mode="wrap")),
    "take_along_dim": TableOp("tnp", via=_take_along_dim),
    "masked_select": TableOp("tf.boolean_mask", via=_masked_select),
    "index_by_mask": TableOp("tf.boolean_mask", rename={"skipped": "axis"}),
    "one_hot": TableOp("tf.one_hot", via=tensorflow_like.one_hot),
    "scatter": TableOp("tnp", "tf.tensor_scatter_nd_update", via=tensorflow_like.scatter),
    "scatter_add": TableOp("tnp", "tf.tensor_scatter_nd_add", via=tensorflow_like.scatter),
    "index_add": TableOp(
        "tnp", "tf.tensor_scatter_nd_add", via=tensorflow_like.index_add, only={"alpha": 1}
    ),
}

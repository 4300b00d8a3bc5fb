"""The ops of `mlx.core`, by torch's names."""

from typing import Any

from harness.adapters.base import Function
from harness.adapters.tables.fourier import complex_table
from harness.adapters.tables.indexing import kthvalue, masked_fill, subscripts
from harness.adapters.tables.numpy_like import (
    AXIS,
    PAD_MODES,
    along,
    need_axis,
    need_full_index,
    numpy_table,
    padded,
    scatter_add,
)
from harness.adapters.tables.table import TableOp, limit, same


def _argsort(argsort: Function, x: Any, dim: int = -1, stable: bool = False) -> Any:
    return along(argsort, x, axis=dim)  # always stable


def _sort(sort: Function, argsort: Function, x: Any, dim: int = -1, stable: bool = False) -> Any:
    return along(sort, x, axis=dim), argsort(x, axis=dim)


def _diff(diff: Function, x: Any, n: int, dim: int, *ends: Any, **named: Any) -> Any:
    limit(all(end is None for end in (*ends, *named.values())), "nothing can be put at the ends")
    return diff(x, n, dim)


def _chunk(split: Function, x: Any, chunks: int, dim: int = 0) -> Any:
    limit(chunks < 1 or x.shape[dim] % chunks == 0, "split makes only equal parts")
    return split(x, chunks, axis=dim)


def _movedim(moveaxis: Function, x: Any, source: Any, destination: Any) -> Any:
    limit(isinstance(source, int), "moveaxis moves one axis")
    need_axis(x, source)
    return moveaxis(x, source, destination)


def _pad(function: Function, x: Any, pad: Any, mode: str = "constant", value: Any = None) -> Any:
    limit(mode != "circular", "there is no circular padding")
    return padded(function, x, pad, mode, value)


def _repeat(repeat: Function, x: Any, repeats: Any, dim: int | None = None) -> Any:
    limit(isinstance(repeats, int), "repeats must be one number")
    return repeat(x, repeats, axis=dim)


def _dynamic_slice(cut: Function, x: Any, start: Any, dim: int, length: int) -> Any:
    sizes = list(x.shape)
    sizes[dim] = length
    return cut(x, start, (dim,), sizes)


def _index_add(x: Any, dim: int, index: Any, source: Any) -> Any:
    need_axis(x, dim)
    where = [slice(None)] * x.ndim
    where[dim] = index
    return x.at[tuple(where)].add(source)


def _scatter(
    put: Function, array: Function, x: Any, dim: int, index: Any, src: Any = None, value: Any = None
) -> Any:
    need_full_index(x, dim, index)
    return put(x, index, array(value, x.dtype) if src is None else src, axis=dim)


def _drawn_like(draw: Function, x: Any) -> Any:
    return draw(shape=x.shape, dtype=x.dtype)


def _real(factor: complex) -> complex:
    limit(not isinstance(factor, complex), "alpha and beta are real")
    return factor


def _dot(vecdot: Function, inner: Function, x: Any, y: Any) -> Any:
    """`vecdot` conjugates a complex first operand, which torch's `dot` does not."""
    return (inner if "complex" in str(x.dtype) else vecdot)(x, y)


def _pad_mode(mode: str) -> str:
    limit(mode != "circular", "there is no circular padding")
    return PAD_MODES[mode]


def _short_time(
    transform: Function, x: Any, n_fft: int, normalized: bool = False, **options: Any
) -> Any:
    return transform(x, n_fft, norm="ortho" if normalized else "backward", **options)


CORE_OPS = {
    **numpy_table("mx"),
    **complex_table("mx"),
    **same("mx", "sgn=sign"),
    "stft": TableOp(
        "mx.fft.stft",
        via=_short_time,
        only={"return_complex": True},
        convert={"pad_mode": _pad_mode},
    ),
    "istft": TableOp("mx.fft.istft", via=_short_time, only={"return_complex": False}),
    **same("mx", "erf erfinv rsqrt sigmoid deg2rad=radians rad2deg=degrees"),
    **same("mx", "bitwise_not=bitwise_invert detach=stop_gradient clone=array"),
    **same("mx", "addmm addmv=addmm baddbmm=addmm", convert={"alpha": _real, "beta": _real}),
    "dot": TableOp("mx.vecdot", "mx.inner", via=_dot),
    "vdot": TableOp("mx.vecdot"),
    **same("mx", "logsumexp logcumsumexp", via=along, rename=AXIS),
    "full_like": TableOp("mx.full_like", rename={"fill_value": "vals"}),
    "argsort": TableOp("mx.argsort", via=_argsort, only={"descending": False}),
    "sort": TableOp("mx.sort", "mx.argsort", via=_sort, only={"descending": False}),
    "kthvalue": kthvalue("mx"),
    "masked_fill": masked_fill("mx.where"),
    **subscripts("narrow"),
    "diff": TableOp("mx.diff", via=_diff),
    "cross": TableOp("mx.linalg.cross", rename=AXIS),
    "chunk": TableOp("mx.split", via=_chunk),
    "flatten": TableOp("mx.flatten", rename={"start_dim": "start_axis", "end_dim": "end_axis"}),
    "unflatten": TableOp("mx.unflatten", rename={"dim": "axis", "sizes": "shape"}),
    "movedim": TableOp("mx.moveaxis", via=_movedim),
    "pad": TableOp("mx.pad", via=_pad),
    "repeat_interleave": TableOp("mx.repeat", via=_repeat),
    "dynamic_slice": TableOp("mx.slice", via=_dynamic_slice),
    "index_add": TableOp(via=_index_add, only={"alpha": 1}),
    "scatter": TableOp("mx.put_along_axis", "mx.array", via=_scatter),
    "scatter_add": TableOp("mx.arange", via=scatter_add),
    "bernoulli": TableOp("mx.random.bernoulli"),
    **same("mx.random", "rand_like=uniform randn_like=normal", via=_drawn_like),
}

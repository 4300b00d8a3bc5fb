"""Jittor's ranges, searches, updates, samplers and special functions, by torch's names."""

from functools import partial
from typing import Any

from harness.adapters.base import Function
from harness.adapters.tables.table import TableOp, limit, per_axis, same
from harness.adapters.tables.updates import statements

_REDUCTIONS = {"sum": "add", "prod": "multiply"}


def _eye(eye: Function, n: int, m: int | None = None, *, dtype: Any) -> Any:
    return eye((n, n if m is None else m), dtype)


def _linspace(linspace: Function, start: float, end: float, steps: int, dtype: Any) -> Any:
    limit(dtype == "float32", "linspace takes no dtype")
    return linspace(float(start), float(end), steps)


def _meshgrid(meshgrid: Function, *tensors: Any) -> Any:
    return tuple(meshgrid(*tensors))


def _searchsorted(
    search: Function, sequence: Any, x: Any, out_int32: bool = False, right: bool = False
) -> Any:
    return search(sequence, x, right)  # its indices are always int32


def _index_fill(fill: Function, x: Any, dim: int, index: Any, value: float) -> Any:
    return fill(x, range(x.ndim)[dim], index.tolist(), value)


def _index_put(
    setitem: Function, x: Any, indices: Any, values: Any, accumulate: bool = False
) -> Any:
    return setitem(x.clone(), tuple(indices), values, "add" if accumulate else "void")


def _scatter_reduce(scatter: Function, x: Any, dim: int, index: Any, src: Any, reduce: str) -> Any:
    limit(reduce in _REDUCTIONS, "scatter only adds or multiplies")
    return scatter(x, dim, index, src, _REDUCTIONS[reduce])


def _grid_sample(sample: Function, x: Any, grid: Any, **options: Any) -> Any:
    limit(options.get("mode") != "bicubic", "grid_sample has no mode bicubic")
    return sample(x, grid, **options)


def _ctc_loss(loss: Function, log_probs: Any, targets: Any, *lengths: Any, **options: Any) -> Any:
    limit(targets.ndim == 2, "the targets are padded rows")
    return loss(log_probs, targets, *lengths, **options)


def _max_unpool(
    rank: int,
    layer: Function,
    x: Any,
    indices: Any,
    kernel_size: Any,
    stride: Any = None,
    output_size: Any = None,
) -> Any:
    limit(x.ndim == rank + 2, "the input needs a batch axis")
    tiles = per_axis(stride or kernel_size, rank) == per_axis(kernel_size, rank)
    limit(not tiles, "where windows tile the image, each index must lie in its own window")
    limit(output_size, "the default size is the input's times the stride")
    return layer(kernel_size, stride)(x, indices, output_size)


EXTRAS = {
    # Ranges and draws
    **same("jt", "arange full multinomial randint randperm"),
    "eye": TableOp("jt.init.eye", via=_eye),
    "linspace": TableOp("jt.linspace", via=_linspace),
    "meshgrid": TableOp("jt.meshgrid", via=_meshgrid, only={"indexing": "ij"}),
    # Searches
    **same("jt", "histc isin unique"),
    "nonzero": TableOp("jt.nonzero", only={"as_tuple": False}),
    "searchsorted": TableOp("jt.searchsorted", via=_searchsorted),
    # Updates
    **statements(),
    "index_fill": TableOp("jt.index_fill_", via=_index_fill),
    "index_put": TableOp("jt.setitem", via=_index_put),
    "scatter_reduce": TableOp("jt.scatter", via=_scatter_reduce, only={"include_self": True}),
    **same("jt", "abs_ erf_ erfinv_ mul_=multiply_ sigmoid_ sqrt_"),
    "add_": TableOp("jt.add_", only={"alpha": 1}),
    # Layers
    "affine_grid": TableOp("nn.affine_grid"),
    "grid_sample": TableOp("nn.grid_sample", via=_grid_sample),
    "ctc_loss": TableOp("jt.ctc_loss", via=_ctc_loss),
    **{
        f"max_unpool{rank}d": TableOp(
            f"nn.MaxUnpool{rank}d", via=partial(_max_unpool, rank), only={"padding": 0}
        )
        for rank in (2, 3)
    },
    # Special functions
    **same("jt", "digamma=digamma.apply lgamma=lgamma.apply"),
    "polygamma": TableOp("jt.math_util.gamma.polygamma.apply", via=lambda apply, n, x: apply(x, n)),
}

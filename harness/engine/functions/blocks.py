"""Arranging tensors in grids and blocks, and dividing them."""

from itertools import accumulate, pairwise

from harness.engine.errors import ShapeError
from harness.engine.functions.layout import flatten, transpose, unflatten
from harness.engine.handle import Tensor
from harness.engine.primitives.movement import cat, cut_axis, embed, expand, reshape
from harness.engine.promotion import require_one_dtype
from harness.engine.shapes import Ints, as_ints, axis_of, require_choice, require_rank, with_size

__all__ = ["block_diag", "channel_shuffle", "meshgrid", "tensor_split"]


def meshgrid(*tensors: Tensor, indexing: str = "ij") -> tuple[Tensor, ...]:
    require_choice("indexing", indexing, "ij", "xy")
    require_one_dtype("meshgrid", *tensors)
    for x in tensors:
        require_rank("meshgrid", x.shape, 0, 1)
    axes = list(range(len(tensors)))
    if indexing == "xy":
        axes[:2] = axes[1::-1]
    shape = tuple(tensors[axis].numel() for axis in axes)
    return tuple(
        expand(reshape(x, with_size((1,) * len(shape), axis, x.numel())), shape)
        for x, axis in zip(tensors, axes, strict=True)
    )


def block_diag(*tensors: Tensor) -> Tensor:
    for x in tensors:
        require_rank("block_diag", x.shape, 0, 1, 2)
    blocks = [x if x.ndim == 2 else reshape(x, (1, x.numel())) for x in tensors]
    edges = [0, *accumulate(block.shape[1] for block in blocks)]
    return cat(
        [
            embed(block, (range(len(block)), range(*columns)), (len(block), edges[-1]))
            for block, columns in zip(blocks, pairwise(edges), strict=True)
        ]
    )


def tensor_split(input: Tensor, indices_or_sections: Ints, dim: int = 0) -> tuple[Tensor, ...]:
    """At the given indices, or into so many parts, of which the first may be longer by one."""
    if not input.ndim:
        raise ShapeError("tensor_split needs an axis, but the input is 0-d")
    axis = axis_of(dim, input.ndim)
    size, cuts = input.shape[axis], as_ints(indices_or_sections)
    if isinstance(indices_or_sections, int):
        if indices_or_sections < 1:
            raise ValueError(f"tensor_split: cannot make {indices_or_sections} parts")
        each, longer = divmod(size, indices_or_sections)
        cuts = tuple(n * each + min(n, longer) for n in range(1, indices_or_sections))
    return tuple(cut_axis(input, axis, range(size)[a:b]) for a, b in pairwise((0, *cuts, size)))


def channel_shuffle(input: Tensor, groups: int) -> Tensor:
    if input.ndim < 3 or groups < 1 or input.shape[1] % groups:
        raise ShapeError(f"channel_shuffle: shape {input.shape} has no {groups} groups of channels")
    return flatten(transpose(unflatten(input, 1, (groups, input.shape[1] // groups)), 1, 2), 1, 2)

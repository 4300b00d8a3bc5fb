"""The partial inverse of max pooling."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from harness.engine import dtypes
from harness.engine.errors import ShapeError
from harness.engine.functions.subscripts import overwritten
from harness.engine.handle import Tensor, constant
from harness.engine.primitives.movement import expand, reshape
from harness.engine.primitives.positions import checked
from harness.engine.shapes import Ints, per_axis, require_rank, require_shape

__all__ = ["max_unpool1d", "max_unpool2d", "max_unpool3d"]


def _of_rank(rank: int) -> Callable[..., Tensor]:
    name = f"max_unpool{rank}d"

    def max_unpool(
        input: Tensor,
        indices: Tensor,
        kernel_size: Ints,
        stride: Ints | None = None,
        padding: Ints = 0,
        output_size: Sequence[int] | None = None,
    ) -> Tensor:
        """Zeros, with each element of `input` at its index within the flattened image."""
        require_rank(name, input.shape, rank + 1, rank + 2)
        require_shape(f"{name}: the indices", indices.shape, input.shape)
        lead, pooled = input.shape[:-rank], input.shape[-rank:]
        kernel = per_axis("kernel_size", kernel_size, rank, 1)
        steps = kernel if stride is None else per_axis("stride", stride, rank, 1)
        axes = zip(pooled, steps, kernel, per_axis("padding", padding, rank, 0), strict=True)
        usual = [(size - 1) * step + width - 2 * pad for size, step, width, pad in axes]
        image = usual if output_size is None else output_size[-rank:]
        if any(abs(a - b) >= step or a < 0 for a, b, step in zip(image, usual, steps, strict=True)):
            raise ShapeError(f"{name}: the sizes {image} must be within a stride of {usual}")
        planes, area = math.prod(lead), math.prod(image)
        within = reshape(checked(indices, area, wraps=False), (planes, math.prod(pooled)))
        positions = within + constant(np.arange(planes)[:, None] * area, dtypes.int64)
        zeros = expand(constant(0, input.dtype), (*lead, *image))
        return overwritten(zeros, positions, input, may_repeat=True)

    max_unpool.__name__ = max_unpool.__qualname__ = name
    return max_unpool


max_unpool1d, max_unpool2d, max_unpool3d = map(_of_rank, (1, 2, 3))

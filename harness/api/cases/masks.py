"""A mask keeps the example's form: a triangle, rows that are padded on one side, or no form."""

from collections.abc import Callable
from functools import partial
from itertools import product

import numpy as np

from harness.api.bound.units import MASKED
from harness.api.cases.contents import Content, Request, resampled
from harness.core.dtypes import Array
from harness.core.sample import Shape


def mask_content(values: Array, name: str, is_bool: bool) -> Content | None:
    marks = _marks(values, name, is_bool) if values.size else None
    if marks is None:
        return None
    if marks.all() or not marks.any():
        return resampled(values)
    on, off, form = resampled(values[marks]), resampled(values[~marks]), _form(marks)
    return Content(lambda request: np.where(form(request), on.fill(request), off.fill(request)))


def _marks(values: Array, name: str, is_bool: bool) -> Array | None:
    """Where a mask is true, or adds nothing. None if the tensor is no mask."""
    is_float, is_named = values.dtype.kind == "f", "mask" in name.lower()
    if is_float and (values < MASKED).any() and (np.abs(values[values > MASKED]) < 1000).all():
        return np.asarray(values > MASKED)
    is_mixed = is_float and values.size >= 8 and np.ptp(values) > 0
    if is_bool or (np.isin(values, (0, 1)).all() and (is_named or is_mixed)):
        return np.asarray(values != 0)
    return None


def _form(marks: Array) -> Callable[[Request], Array]:
    is_matrix = marks.ndim > 1 and marks.shape[-2] > 1
    for diagonal, is_upper in product((0, -1), (False, True)) if is_matrix else ():
        triangle = partial(_triangle, diagonal, is_upper)
        if (triangle(marks.shape) == marks).all():
            return lambda request: triangle(request.shape)
    # Every row keeps one element of the commoner kind. A row with none means another thing to
    # each reference: NaN, zeros or an even share.
    rows = marks.reshape(-1, marks.shape[-1])
    kept = bool(rows.any(1).all() and (not (~rows).any(1).all() or rows.mean() >= 0.5))
    for side in (1, -1):
        if (np.diff((rows != kept)[:, ::side].astype(int)) >= 0).all():
            return lambda request: _padded(request)[..., ::side] == kept

    def scattered(request: Request) -> Array:
        drawn = np.asarray(request.rng.random(request.shape) < marks.mean())
        drawn[..., -1] = not kept
        drawn[..., 0] = kept
        return drawn

    return scattered


def _triangle(diagonal: int, is_upper: bool, shape: Shape) -> Array:
    rows, columns = shape[-2:]
    lower = np.tri(rows, columns, diagonal + max(columns - rows, 0), dtype=bool)
    return np.broadcast_to(lower != is_upper, shape)


def _padded(request: Request) -> Array:
    *batch, width = request.shape
    return np.asarray(np.arange(width) < request.rng.integers(1, width + 1, (*batch, 1)))

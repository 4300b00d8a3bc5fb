"""Recognises sums of products that a matrix multiplication can do, however they were written."""

from functools import lru_cache
from typing import NamedTuple

from harness.engine import dtypes
from harness.engine.compiler.kernels import Access, Kernel, store_of
from harness.engine.compiler.terms import MOST_MOVEMENTS, Elementwise, Fold, Moved, Term
from harness.engine.views import Movement, View, viewed

ROUTINES = ("matmul", "conv", "conv_input", "conv_weight")
_LARGEST = 2**31 - 1  # BLAS counts in 32 bits


class Axes(NamedTuple):
    """The axes of `result[batch, rows, columns] += a[batch, rows, shared] * b[...]`."""

    batch: tuple[int, ...]
    rows: tuple[int, ...]
    columns: tuple[int, ...]
    shared: tuple[int, ...]


def contraction(fold: Fold) -> Kernel | None:
    if fold.how != "sum" or fold.dtype not in (dtypes.float32, dtypes.float64):
        return None
    product, movements = fold.sources[0], tuple[Movement, ...]()
    while isinstance(product, Moved) and not product.is_masked:
        movements, product = (product.movement, *movements), product.sources[0]
    if not isinstance(product, Elementwise) or product.op != "mul" or not fold.sources[0].size:
        return None
    if len(viewed(product.shape, movements)) > 1:
        return None
    a, b = (_operand(source, movements) for source in product.sources)
    views = (a.views[0], b.views[0], fold.target)
    axes = classified(*views)
    if (
        not (axes.rows and axes.columns and axes.shared)
        or max(a.size, b.size, fold.size) > _LARGEST
    ):
        return None
    ops = tuple(dict.fromkeys((product.made_for, fold.made_for)))
    return Kernel(fold.target.shape, (a, b), (store_of(fold),), ops, _name(*views, axes), True)


def _operand(term: Term, movements: tuple[Movement, ...]) -> Access:
    """A load of `term` from its earliest source that needs only one view and one fill value."""
    found, fills = Access(term, viewed(term.shape, movements)), dict[str, dtypes.Scalar]()
    while isinstance(term, Moved) and len(movements) < MOST_MOVEMENTS:
        if term.is_masked:
            fills[repr(term.fill)] = term.fill
        movements, term = (term.movement, *movements), term.sources[0]
        views = viewed(term.shape, movements)
        if len(views) == 1 and len(fills) <= 1:
            found = Access(term, views, next(iter(fills.values()), 0))
    return found


@lru_cache(4096)
def classified(a: View, b: View, result: View) -> Axes:
    batch, rows, columns, shared, neither = ([] for _ in range(5))  # type: ignore[var-annotated]
    for axis, size in enumerate(result.shape):
        in_a, in_b = a.depends_on(axis), b.depends_on(axis)
        if size > 1:
            kept = batch if in_a and in_b else rows if in_a else columns if in_b else neither
            (kept if result.depends_on(axis) else shared).append(axis)
    # A result axis on which neither operand varies, as with the broadcast cotangent of a sum,
    # still has to be a row or a column.
    (columns if rows else rows).extend(neither)
    return Axes(tuple(batch), tuple(rows), tuple(columns), tuple(shared))


def has_overlap(view: View) -> bool:
    """Whether the view's axes overlap in memory, as a convolution's sliding windows do."""
    reach = 0
    for stride, size in sorted(zip(map(abs, view.strides), view.shape, strict=True)):
        if 0 < stride <= reach:
            return True
        reach += stride * (size - 1)
    return False


def _name(a: View, b: View, result: View, axes: Axes) -> str:
    """The routine's name. A convolution whose windows do not overlap counts as a matrix product."""
    if has_overlap(result):
        return "conv_input"
    for view, kept in ((a, axes.rows), (b, axes.columns)):
        if has_overlap(view):
            # Summing over positions gives the weight's gradient, and over taps the convolution.
            finest = min(
                (axis for axis in (*kept, *axes.shared) if view.strides[axis]),
                key=lambda axis: (abs(view.strides[axis]), view.shape[axis], axis),
            )
            return "conv" if finest in axes.shared else "conv_weight"
    return "matmul"

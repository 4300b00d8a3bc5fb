"""What a script compares wrong values with: the judge's rule, reduced to one `allclose`."""

from typing import NamedTuple

import numpy as np

from harness.core.dtypes import Array, is_float, numpy_dtype
from harness.repro.failing_case import Exhibit

COMPARED_WHOLE = 64
_WORST_COMPARED = 8


class Yardstick(NamedTuple):
    expected: Array
    places: list[int] | None  # in the flat result; None for all of it
    atol: float | list[float]  # with `places`, one for each


def yardstick(exhibit: Exhibit) -> Yardstick:
    """One that today's values miss, and that those of a right implementation meet."""
    assert exhibit.truth is not None
    truth, (got, marks, bound) = exhibit.truth, _judged(exhibit, exhibit.truth)
    expected = np.asarray(truth.astype(numpy_dtype(exhibit.dtype)))
    if _agrees(got, expected, bound)[marks].all():
        # Rounding the truth would hide the error. Where it overflows, infinity is still right.
        expected = np.where(np.isinf(expected), expected.astype(truth.dtype), truth)
    agrees, atol = _agrees(got, expected, bound), float(f"{min(bound.max() * 1.05, 1e308):.1e}")
    # Elements that follow another convention may do so still, once the bug is mended.
    is_plain = truth.size <= COMPARED_WHOLE and (marks | agrees).all()
    if is_plain and not _agrees(got, expected, atol)[marks].all():
        return Yardstick(expected, None, atol)
    places = np.flatnonzero(marks & ~agrees if (marks & ~agrees).any() else marks)
    errors = np.abs(got.astype(np.float64) - truth).ravel()[places]
    worst = np.argsort(-np.nan_to_num(errors, nan=np.inf), kind="stable")[:_WORST_COMPARED]
    places = np.sort(places[worst])
    return Yardstick(expected.ravel()[places], places.tolist(), bound.ravel()[places].tolist())


def _judged(exhibit: Exhibit, truth: Array) -> tuple[Array, Array, Array]:
    """The subject's values, which of them show the problem, and the error that each may have."""
    target, verdict, worst = exhibit.target, exhibit.problem["verdict"], exhibit.problem["worst"]
    if target:
        marks = {"imprecise": target.imprecise, "convention": target.excused}.get(verdict)
        marks = np.broadcast_to(target.wrong if marks is None else marks, truth.shape)
        bound = target.tight if verdict == "imprecise" else target.loose
        if marks.any():
            return target.got, marks, np.nan_to_num(np.broadcast_to(bound, truth.shape))
    # It did not fail again, so only the run's worst element is known.
    marks = np.zeros(truth.shape, bool)
    marks[tuple(worst["index"])] = True
    got = np.where(marks, np.nan, truth)
    return got, marks, np.asarray(np.nan_to_num(marks * float(worst["bound"])))


def _agrees(got: Array, expected: Array, bound: Array | float) -> Array:
    if not is_float(expected):
        return np.asarray(got == expected)
    got, expected = got.astype(np.float64), expected.astype(np.float64)
    with np.errstate(invalid="ignore", over="ignore"):
        near = np.abs(got - expected) <= bound
    return np.asarray(near | np.isclose(got, expected, rtol=0, atol=0, equal_nan=True))

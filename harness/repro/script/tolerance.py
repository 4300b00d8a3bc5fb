"""What a script compares wrong values with: the judge's rule, reduced to one `allclose`."""

from typing import NamedTuple

import numpy as np

from harness.core.closeness import is_close
from harness.core.dtypes import Array, is_complex, is_float, numpy_dtype, widened
from harness.repro.failing_case import FailingCase

COMPARED_WHOLE = 64
_WORST_COMPARED = 8


class ScriptTolerance(NamedTuple):
    expected: Array
    places: list[int] | None  # in the flat result; None for all of it
    atol: float | list[float]  # with `places`, one for each


def script_tolerance(failing: FailingCase) -> ScriptTolerance:
    """A tolerance that the subject's present values miss, and that right values meet."""
    assert failing.truth is not None
    truth, (got, marks, bound) = failing.truth, _judged(failing, failing.truth)
    expected = np.asarray(truth.astype(numpy_dtype(failing.dtype)))
    if _agrees(got, expected, bound)[marks].all():
        # Rounding the truth would hide the error. Where it overflows, infinity is still right.
        expected = np.where(np.isinf(expected), expected.astype(truth.dtype), truth)
    agrees, atol = _agrees(got, expected, bound), float(f"{min(bound.max() * 1.05, 1e308):.1e}")
    # Elements that follow another convention may do so still, once the bug is mended.
    is_plain = truth.size <= COMPARED_WHOLE and (marks | agrees).all()
    if is_complex(truth):  # or `allclose` would mind how a right infinity is spelt
        is_plain &= (marks | np.isfinite(expected)).all()
    if is_plain and not _agrees(got, expected, atol)[marks].all():
        return ScriptTolerance(expected, None, atol)
    places = np.flatnonzero(marks & ~agrees if (marks & ~agrees).any() else marks)
    errors = np.abs(widened(got) - truth).ravel()[places]
    worst = np.argsort(-np.nan_to_num(errors, nan=np.inf), kind="stable")[:_WORST_COMPARED]
    places = np.sort(places[worst])
    bounds = bound.ravel()[places].tolist()
    return ScriptTolerance(expected.ravel()[places], places.tolist(), bounds)


def _judged(failing: FailingCase, truth: Array) -> tuple[Array, Array, Array]:
    """The subject's values, which of them show the problem, and the error that each may have."""
    graded, verdict, worst = failing.graded, failing.problem["verdict"], failing.problem["worst"]
    if graded:
        marks = {"imprecise": graded.imprecise, "convention": graded.excused}.get(verdict)
        marks = np.broadcast_to(graded.wrong if marks is None else marks, truth.shape)
        bound = graded.tight if verdict == "imprecise" else graded.loose
        if marks.any():
            return graded.got, marks, np.nan_to_num(np.broadcast_to(bound, truth.shape))
    # It did not fail again, so only the run's worst element is known.
    marks = np.zeros(truth.shape, bool)
    marks[tuple(worst["index"])] = True
    got = np.where(marks, np.nan, truth)
    return got, marks, np.asarray(np.nan_to_num(marks * float(worst["bound"])))


def _agrees(got: Array, expected: Array, bound: Array | float) -> Array:
    """As the script will compare them: floats of any dtype in float64."""
    if not is_float(expected):
        return is_close(got, expected, 0, "int64")
    return is_close(widened(got), widened(expected), bound)

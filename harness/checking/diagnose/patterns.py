"""What the numbers of a wrong result show. A diagnosis must fit every element, or is not given."""

import math
from collections.abc import Iterator
from itertools import chain, combinations
from typing import Any

import numpy as np

from harness.checking.diagnose.complex_mistakes import complex_mistakes
from harness.checking.diagnose.contents import held_at
from harness.checking.diagnose.lookalikes import Diagnosis, Lookalikes, distinct, fits
from harness.core.dtypes import HALVES, Array, is_complex, widened
from harness.core.problem import Problem
from harness.judge.comparison import Comparison
from harness.judge.graded import GradedResult
from harness.judge.oracle import Oracle

# Shares of the result's size. Between the two nothing is said, so that a seed seldom decides.
_SLIGHT, _FAR = 1e-3, 0.1
_APART = 4  # bounds
_LEAST_BODY = 8  # right elements before a tail
_NOT_ABOUT_VALUES = {"", "counting", "same_sign", "ordinary"}


def add_diagnoses(comparison: Comparison) -> None:
    """Adds to each failing problem of values or shapes what its numbers show."""
    if comparison.oracle.sample.is_huge:
        return  # with another parameter, the result could be as large as the operand
    diagnostician = _Diagnostician(comparison.oracle)
    for problem in comparison.problems:
        where = problem["phase"], problem["operand"]
        if (problem["kind"], problem["verdict"]) == (
            "value",
            "fail",
        ) and "invariant" not in problem:
            diagnostician.of_values(problem, comparison.graded[where])
        elif problem["kind"] == "shape" and where in comparison.misshapen:
            diagnostician.of_shape(problem, *comparison.misshapen[where])


class _Diagnostician:
    def __init__(self, oracle: Oracle) -> None:
        self.oracle, self.lookalikes = oracle, Lookalikes(oracle)

    def of_values(self, problem: Problem, result: GradedResult) -> None:
        truth, given = self.oracle.truth[result.position], self.oracle.given
        marks = np.asarray(result.wrong)
        if self._lines_up(result) and (at := held_at(given.leaves, given.params, marks)):
            problem["at"] = at
        sort = result.label.split()[0]
        what = "the result" if sort == "output" else f"the {sort}"
        got, truth = widened(result.got), widened(truth)
        found = chain(
            self._not_finite(got, truth, marks, what),
            _zero(got, truth, marks, what),
            complex_mistakes(self.oracle, result, what),
            self.lookalikes.of_values(result, what),
            _scaled(result, truth, what),
            _rearranged(result, truth, what),
            self._tail(marks),
            _by_size(result, truth, what),
        )
        _note(problem, next(found, None))

    def of_shape(self, problem: Problem, position: int, got: Array) -> None:
        oracle = self.oracle
        right, is_output = oracle.truth[position].shape, position < oracle.output_count
        found = next(self.lookalikes.of_shape(position, got), None) if is_output else None
        if not found and not is_output and got.shape == oracle.truth[0].shape:
            found = Diagnosis("not summed", "the gradient keeps the shape of the output")
        if not found and [n for n in got.shape if n != 1] == [n for n in right if n != 1]:
            found = Diagnosis("axes of size 1", "the shapes differ only in axes of size 1")
        _note(problem, found)

    def _lines_up(self, result: GradedResult) -> bool:
        """Whether each element of the result belongs to one element of each operand."""
        job, count = self.oracle.given, self.oracle.output_count
        is_elementwise = self.oracle.target.is_elementwise and self.oracle.judges_the_op_itself
        if not is_elementwise or job.use == "shared" or job.batch_axes:
            return False
        if result.position >= count and job.leaves[job.varying[result.position - count]].view:
            return False
        return bool(result.got.shape == self.oracle.truth[0].shape)

    def _not_finite(self, got: Array, truth: Array, marks: Array, what: str) -> Iterator[Diagnosis]:
        got, truth = got[marks], truth[marks]
        if np.isfinite(got).all() and np.isfinite(truth).all():
            return
        if np.isfinite(truth).all() and not np.isfinite(got).any():
            word = "NaN" if np.isnan(got).all() else "infinite" if np.isinf(got).all() else ""
            text = f"{what} is {word or 'NaN or infinite'} where it should be finite"
            yield Diagnosis("not finite", text)
        elif np.isnan(truth).all():
            yield Diagnosis("NaN lost", f"{what} is a number where it should be NaN")
        elif np.isnan(got).all():
            yield Diagnosis("not finite", f"{what} is NaN where it should not be")
        elif not (np.isfinite(got) & np.isfinite(truth)).any():
            yield Diagnosis("infinity misplaced", "")

    def _tail(self, marks: Array) -> Iterator[Diagnosis]:
        # A trigger may have put its values at the end, and then nothing can be said.
        is_clear = {operand.values for operand in self.oracle.sample.operands} <= _NOT_ABOUT_VALUES
        lines: list[tuple[str, Any]] = [("", marks.ravel())] + [
            (f" along axis {axis}", np.moveaxis(marks, axis, 0).reshape(size, -1).any(1))
            for axis, size in enumerate(marks.shape)
        ]
        for along, line in lines:
            body = int(line.argmax())
            tail = line.size - body
            # One stray element of a matrix may lie in its last column by chance.
            fills_tail = 2 * marks.sum() * line.size > tail * marks.size
            if body >= max(_LEAST_BODY, tail) and line[body:].mean() > 0.7 and fills_tail:
                text = f"only the tail is wrong: the last {tail} of {line.size} elements{along}"
                yield Diagnosis("tail", text) if is_clear else Diagnosis("", "")


def _note(problem: Problem, found: Diagnosis | None) -> None:
    if found and found.pattern:
        problem["pattern"] = found.pattern
        if found.text:
            problem["diagnosis"] = found.text


def _zero(got: Array, truth: Array, marks: Array, what: str) -> Iterator[Diagnosis]:
    if not got[marks].any() and (distinct(truth[marks]) > 1 or not got.any()):
        yield Diagnosis("zero", f"{what} is 0 where it should not be")


def _scaled(result: GradedResult, truth: Array, what: str) -> Iterator[Diagnosis]:
    telling = result.wrong & np.isfinite(truth) & np.isfinite(result.got) & (truth != 0)
    if distinct(truth[telling]) < 3:
        return
    factor = float(np.median((result.got[telling] / truth[telling]).real))
    is_coarse = result.rule is not None and result.rule.dtype in HALVES
    # A half type's bound is so wide that any small error would pass for a factor.
    if factor == 0 or (is_coarse and abs(factor - 1) < 0.05) or not fits(result, factor * truth):
        return
    digits = 2 if is_coarse else 3 + max(0, -math.ceil(math.log10(abs(factor - 1) or 1)))
    number = f"{factor:.{digits}g}"
    if number == "-1":
        yield Diagnosis("factor -1", f"{what} has the wrong sign")
    else:
        yield Diagnosis(f"factor {number}", f"{what} is {number} times the right one")


def _rearranged(result: GradedResult, truth: Array, what: str) -> Iterator[Diagnosis]:
    if distinct(truth[result.wrong]) < 3 or not np.isfinite(truth).all() or is_complex(truth):
        return
    # The right values, put in the order that the subject's are in.
    matched = np.empty(truth.size)
    matched[np.argsort(result.got, axis=None)] = np.sort(truth, axis=None)
    if not fits(result, matched.reshape(truth.shape)):
        return
    for first, second in combinations(range(truth.ndim), 2):
        swapped = truth.swapaxes(first, second)
        unswapped = truth.reshape(swapped.shape).swapaxes(first, second)
        if fits(result, swapped.reshape(truth.shape)) or fits(result, unswapped):
            yield Diagnosis("permuted", f"{what} is transposed")
    if any(fits(result, np.flip(truth, axis)) for axis in range(truth.ndim)):
        yield Diagnosis("permuted", f"{what} is reversed along an axis")
    # Values that lie closer together than their bounds would match in any order.
    gaps = np.diff(np.unique(truth))
    if not result.rule or np.median(gaps) > _APART * np.median(result.loose):
        yield Diagnosis("permuted", f"{what} holds the right values in the wrong places")


def _by_size(result: GradedResult, truth: Array, what: str) -> Iterator[Diagnosis]:
    finite = np.isfinite(truth) & np.isfinite(result.got)
    if not result.rule or result.rule.dtype in HALVES or distinct(truth[result.wrong & finite]) < 3:
        return
    got, truth = result.got[finite], truth[finite]
    share = np.abs(got - truth).max() / np.abs(truth).max()
    single = {"float64": "float32", "complex128": "complex64"}.get(result.rule.dtype)
    if share < _SLIGHT and single and (got.astype(single) == got).all():
        yield Diagnosis("slightly off", f"{what} has only the precision of {single}")
    elif share < _SLIGHT:
        yield Diagnosis("slightly off", "")
    elif share > _FAR:
        yield Diagnosis("far off", "")

"""One output or gradient of the subject, with the grade of each of its elements."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import reduce
from typing import Any

import numpy as np

from harness.core.closeness import finite_size, is_close
from harness.core.dtypes import COMPLEX, FLOATS, Array, real_of, widened
from harness.core.problem import Element, Problem, Verdict, new_problem
from harness.core.transform import Phase
from harness.judge.bounds import Rule
from harness.judge.oracle import Oracle
from harness.samples.layouts import viewed

NO_ELEMENT = np.asarray(False)


@dataclass
class GradedResult:
    position: int  # in the oracle's results
    phase: Phase
    label: str
    got: Array
    rule: Rule | None  # None for integers
    used: Array  # each element's error over its tight bound
    tight: Array
    loose: Array
    wrong: Array = field(default_factory=lambda: NO_ELEMENT)
    imprecise: Array = field(default_factory=lambda: NO_ELEMENT)
    conventions: dict[str, Array] = field(default_factory=dict)  # the elements that follow each
    predicate: str = "are wrong"  # of the wrong elements

    @property
    def excused(self) -> Array:
        return reduce(np.logical_or, self.conventions.values(), NO_ELEMENT)

    @property
    def slack(self) -> Array:
        """The error allowed in another valid slope, which may be much larger than torch's."""
        return np.maximum(self.loose, self.rule.bound(self.got)) if self.rule else self.loose

    def excuse(self, convention: str, valid: Array) -> None:
        if (newly := self.wrong & valid).any():
            self.conventions[convention] = self.conventions.get(convention, False) | newly
            self.wrong = self.wrong & ~valid

    def clear(self, elements: Array) -> None:
        self.wrong, self.imprecise = self.wrong & ~elements, self.imprecise & ~elements

    def is_close_to(self, other: Array, bound: Array | float) -> Array:
        return is_close(self.got, other, bound, self.rule.dtype if self.rule else "int64")


def marks_any(marks: Array) -> bool:
    return marks is not NO_ELEMENT and bool(np.count_nonzero(marks))


def any_wrong(results: Sequence[GradedResult]) -> bool:
    return any(result.wrong.any() for result in results)


def value_problems(oracle: Oracle, result: GradedResult) -> list[Problem]:
    """One for each convention that the result follows, and one for its worst other elements."""

    def problem(verdict: Verdict, marks: Array, predicate: str, convention: str = "") -> Problem:
        marks = np.broadcast_to(marks, result.got.shape)
        message = f"{marks.sum()} of {marks.size} elements {predicate}"
        facts = {"worst": _worst_element(oracle, result, marks), "convention": convention}
        found = new_problem(verdict, result.phase, "value", message, result.label, **facts)
        error, checksum = _sizes_of_errors(result.got, oracle.truth[result.position], marks)
        if math.isfinite(error):
            found["error"] = float(f"{error:.3g}")
        found["checksum"] = float(f"{checksum:.4g}")
        return found

    problems = [
        problem("convention", marks, f"follow another convention: {name}", name)
        for name, marks in result.conventions.items()
    ]
    if marks_any(result.wrong):
        problems.append(problem("fail", result.wrong, result.predicate))
    elif marks_any(result.imprecise):
        problems.append(problem("imprecise", result.imprecise, "are imprecise"))
    return problems


def _sizes_of_errors(got: Array, truth: Array, marks: Array) -> tuple[float, float]:
    """The worst error over the largest finite element of either result, and a checksum of all.

    Where the truth is all zeros, an error is taken as a share of 1.

    The checksum is a weighted sum, so rounding moves it only a little. It takes logarithms, or one
    huge error would hide a change in the others.
    """
    got, truth = widened(np.asarray(got)), widened(np.asarray(truth))
    own, true = (float(finite_size(array).max(initial=0)) for array in (got, truth))
    got, truth, unit = got[marks], truth[marks], max(own, true or 1)
    errors = np.abs(got / unit - truth / unit)
    terms = np.log1p(np.minimum(errors * min(unit / (true or 1), 1e300), 1e300))
    terms = np.where(np.isfinite(errors), terms, 1 + np.isnan(got) + 2 * np.isinf(got))
    weights = 1 + np.flatnonzero(marks) * 0.618 % 1
    return float(errors.max()), float(np.dot(weights, terms))


def _worst_element(oracle: Oracle, result: GradedResult, marks: Array) -> Element:
    truth, dtype = oracle.truth[result.position], oracle.dtypes[result.position]
    at = np.unravel_index(np.argmax(np.where(marks, result.used, -1)), truth.shape)
    values = _inputs_at(oracle, result.position, at)
    return {
        "index": [int(axis) for axis in at],
        "got": _number(result.got[at], dtype),
        "expected": _number(truth[at], dtype),
        "bound": f"{np.broadcast_to(result.tight, truth.shape)[at]:.3g}",
        "inputs": ", ".join(f"{label}={value}" for label, value in values.items()),
        "values": values,
    }


def _inputs_at(oracle: Oracle, position: int, at: tuple[np.intp, ...]) -> dict[str, str]:
    job, count, shape = oracle.given, oracle.output_count, oracle.truth[position].shape
    own = job.leaves[job.varying[position - count]] if position >= count else None
    lines_up = shape == oracle.truth[0].shape and not (own and own.view) and job.use != "shared"
    lines_up = lines_up and not job.batch_axes
    if oracle.target.is_elementwise and lines_up:
        leaves = [*job.leaves, *(job.cotangents if own else ())]
        pairs = [(leaf.operand, viewed(leaf.stored, leaf.view)) for leaf in leaves]
    else:
        pairs = [(own.operand, own.stored)] if own else []
    values: dict[str, str] = {}
    try:
        for operand, array in pairs:
            # A second derivative has two cotangents of one name.
            label = f"outer {operand.label}" if operand.label in values else operand.label
            values[label] = _number(np.broadcast_to(array, shape)[at], operand.dtype)
    except ValueError:
        return {}  # an operand that lines up with the output by rules of its own
    return values


def _number(value: Any, dtype: str) -> str:
    if dtype in COMPLEX:
        real, imag = (_number(part, real_of(dtype)) for part in (value.real, value.imag))
        return f"{real}{'' if imag.startswith('-') else '+'}{imag}j"
    if dtype not in FLOATS:
        return str(value)
    number = float(value)
    return repr(number) if dtype == "float64" else f"{number:.{9 if dtype == 'float32' else 5}g}"

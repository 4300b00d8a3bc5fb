"""Judges an op on matrices: by norms, and where its result is not unique by invariants."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

import numpy as np

from harness.backends.job import Outcome
from harness.core.closeness import distance, every
from harness.core.dtypes import INFO, Array, widened
from harness.core.problem import Problem
from harness.judge.bounds import Rule
from harness.judge.choices import follow_subject, in_kinds_of
from harness.judge.comparison import Comparison, rule_of
from harness.judge.graded import GradedResult, marks_any
from harness.judge.matrix_probes import MatrixProbes
from harness.judge.non_finite import FEEDS_NON_FINITE
from harness.samples.matrix_gradients import along_constraint, is_symmetric, is_triangular

_ALONG_CONSTRAINT = "another gradient with the same symmetric part"


class MatrixComparison(Comparison):
    """Any element may be as far off as the largest of its matrix, times the call's condition."""

    _by_invariants = False  # whether nothing else judges the outputs

    def _find_problems(self) -> Iterator[Problem]:
        oracle, outputs = self.oracle, self.outcome.outputs
        has_shapes = [output.shape for output in outputs] == oracle.output_shapes
        if oracle.target.factors.invariants and oracle.job.output_phase == "forward":
            outputs = in_kinds_of(outputs, oracle.dtypes)
            broken = follow_subject(oracle, outputs) if has_shapes else None
            if broken:
                yield broken
            if oracle.target.factors.choice and (not has_shapes or _fails(broken)):
                # Such outputs are no valid choice, so no gradient is the true one for them.
                self.outcome = replace(self.outcome, gradients=[])
            self._by_invariants = bool(oracle.target.factors.choice) or _fails(broken)
        yield from super()._find_problems()

    @cached_property
    def _matrix_probes(self) -> MatrixProbes:
        return MatrixProbes(self.oracle, self._output_dtype)

    def _movements(self, position: int, rule: Rule) -> Iterator[Array]:
        # A gradient passes through the same factorization as the value, however few terms it has.
        growth = math.sqrt(max(1, self.oracle.sample.terms / rule.terms))
        return (growth * moved for moved in self._matrix_probes.movements(position))

    def _reference(self, position: int) -> Array | None:
        if not self.oracle.target.factors.choice:
            return super()._reference(position)
        return self._of_same_choice[position] if self._of_same_choice else None

    @cached_property
    def _of_same_choice(self) -> list[Array]:
        """The reference's results at the case's dtype, if its outputs are the subject's own."""
        oracle, reference = self.oracle, self.oracle.sides.reference
        if oracle.job.output_phase != "forward":
            return []
        answer = reference.attempt(oracle.given, backward=True)
        if isinstance(answer, Outcome) and all(
            map(np.array_equal, answer.outputs, self.outcome.outputs)
        ):
            return oracle.results(oracle.given, answer)
        return []

    def _passed(self, position: int, got: Array, rule: Rule | None) -> GradedResult:
        zeros = np.zeros(got.shape)
        return GradedResult(
            position, *self.oracle.label_of(position), got, rule, zeros, zeros, zeros
        )

    def _graded_integers(self, position: int, got: Array) -> GradedResult:
        if self._by_invariants:
            return self._passed(position, got, None)
        return super()._graded_integers(position, got)

    def _graded_floats(self, position: int, got: Array) -> GradedResult:
        oracle, probes = self.oracle, self._matrix_probes
        truth, rule = oracle.truth[position], rule_of(oracle, position, self._output_dtype)
        passed = self._passed(position, widened(got), rule)
        if self._by_invariants and position < oracle.output_count:
            return passed
        if (leaf := oracle.role_of(position)[1]) and is_triangular(leaf):
            got = np.where(
                along_constraint(np.ones(got.shape), leaf) != 0, got, truth.astype(got.dtype)
            )
        if rule.tolerance.exact or rule.tolerance.is_plain:
            return self._along_constraint(super()._graded_floats(position, got))
        # Most results are within the rounding of their largest elements, and need no probe.
        error, tight = distance(got, truth, rule.dtype), rule.bound(probes.largest(truth, position))
        if every(error <= tight):
            return replace(passed, used=np.asarray(error / tight), tight=tight, loose=tight)
        result = self._along_constraint(super()._graded_floats(position, got))
        if marks_any(result.wrong) or marks_any(result.imprecise):
            is_open = probes.open_to_rounding(position, result.got)
            result.clear(is_open)
            result.used = np.where(is_open, 0, result.used)
            for name, marks in list(result.conventions.items()):
                if not marks_any(marks & ~is_open):
                    del result.conventions[name]
            if leaf and self._has_overflowed:
                result.excuse(FEEDS_NON_FINITE, ~np.isfinite(result.got))
        if marks_any(wrong := probes.has_wrong_scale(position, result.got) & (error > tight)):
            result.clear(wrong)
            result.wrong = result.wrong | wrong
            result.tight = np.where(wrong, tight, result.tight)
            result.loose = np.where(wrong, tight, result.loose)
        return result

    @cached_property
    def _has_overflowed(self) -> bool:
        """Whether an output is beyond its dtype. A gradient is often a multiple of the output."""
        outputs = self.oracle.truth[: self.oracle.output_count]
        return any((np.abs(y) > INFO[self._output_dtype].largest).any() for y in outputs)

    def _along_constraint(self, result: GradedResult) -> GradedResult:
        leaf, truth = self.oracle.role_of(result.position)[1], self.oracle.truth[result.position]
        if not (leaf and is_symmetric(leaf) and marks_any(result.wrong)):
            return result
        rest = truth - along_constraint(truth, leaf)
        nearest = along_constraint(result.got, leaf) + np.where(np.isfinite(rest), rest, 0)
        along = super()._graded_floats(result.position, nearest)
        result.excuse(_ALONG_CONSTRAINT, ~along.wrong)
        result.imprecise = along.imprecise
        return result


def _fails(problem: Problem | None) -> bool:
    return problem is not None and problem["verdict"] == "fail"

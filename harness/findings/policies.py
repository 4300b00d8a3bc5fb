"""Which failures each policy sets aside.

A false pass is the worst fault, so a policy excuses a failure only where its trait can be the
cause. None excuses a crash or a hang: a framework that refuses a call can raise, whereas a crash
may be a read or a write out of bounds, and ends its user's program.
"""

from collections.abc import Callable, Collection, Iterable
from functools import cached_property

import numpy as np

from harness.adapters.base import Unsupported
from harness.backends.failures import Raised
from harness.checking.checker import Checker, quiet
from harness.checking.diagnose.non_finite_inputs import holds_non_finite, touched_by_non_finite
from harness.checking.diagnose.other_dtypes import follows_from_dtypes
from harness.core.dtypes import FLOATS, INEXACT, Array
from harness.core.expr.tree import DTypeName
from harness.core.policy import POLICIES
from harness.core.problem import PRECEDENCE, Problem, failing_verdicts
from harness.core.results import CaseRecord, GroupRecord
from harness.core.sample import Sample
from harness.core.target import Target
from harness.findings.python_numbers import NumberFailures
from harness.judge.comparison import Comparison
from harness.judge.graded import GradedResult


def apply_policies(
    checker: Checker,
    numbers: NumberFailures,
    target: Target,
    groups: Iterable[GroupRecord],
    declared: Collection[str],
    strict: bool,
) -> None:
    """Tags each failure that a policy covers, and makes it `known` if that policy is declared."""
    failing = failing_verdicts(strict)
    names = sorted(POLICIES, key=lambda name: name not in declared)
    for group in groups:
        for record in group["cases"]:
            problems = record.get("problems", [])
            if not (failures := [problem for problem in problems if problem["verdict"] in failing]):
                continue
            case = _Case(checker, numbers, target, group["samples"][record["id"]], record)
            for problem in failures:
                with quiet():
                    policy = next((name for name in names if case.covers(name, problem)), None)
                if policy:
                    problem["policy"] = policy
                if policy in declared:
                    problem.update({"was": problem["verdict"], "verdict": "known"})
            if any(problem["verdict"] == "known" for problem in failures):
                # What is set aside must not hide a mild problem that fails a strict run.
                order = (*failing, *PRECEDENCE)
                problems.sort(key=lambda problem: order.index(problem["verdict"]))
                record["verdict"] = problems[0]["verdict"]


class _Case:
    """A failing case, and what the rules ask about it. Each answer is found only when needed."""

    def __init__(
        self,
        checker: Checker,
        numbers: NumberFailures,
        target: Target,
        sample: Sample,
        record: CaseRecord,
    ) -> None:
        self._numbers = numbers
        self._checker, self._target, self._sample, self._record = checker, target, sample, record
        data = [operand for operand in sample.operands if operand.is_data]
        self._dtypes = {operand.dtype for operand in data if not operand.scalar}
        self._has_number = any(operand.scalar for operand in data)

    def covers(self, policy: str, problem: Problem) -> bool:
        if self._sample.invalid:
            return policy == "no-validation" and problem["kind"] in ("no_error", "exception")
        rules: dict[str, Callable[[Problem], bool]] = {
            "no-validation": lambda problem: False,
            "no-python-numbers": self._is_of_a_number,
            "own-promotion": self._is_of_promotion,
            "finite-only": self._is_of_non_finite_input,
        }
        return rules[policy](problem)

    def _is_of_a_number(self, problem: Problem) -> bool:
        if problem["kind"] in ("exception", "dtype"):
            dtype = self._sample.dtype
            return self._has_number or self._numbers.explain(self._target, dtype, problem)
        # A framework may make a tensor of its default dtype from the number.
        return self._has_number and self._follows_from({*self._dtypes, "float32"}, problem)

    def _is_of_promotion(self, problem: Problem) -> bool:
        is_mixed = len(self._dtypes) > 1
        names_dtype = any(isinstance(value, DTypeName) for value in self._sample.params.values())
        if not self._dtypes or (names_dtype and not is_mixed):
            return False
        if problem["kind"] == "dtype":
            return is_mixed or problem["expected"] not in self._dtypes
        if problem["kind"] not in ("exception", "value") or not (is_mixed or self._is_promoted):
            return False
        return problem["kind"] == "exception" or self._follows_from(self._dtypes, problem)

    @cached_property
    def _is_promoted(self) -> bool:
        """Whether the reference widens the inputs' one dtype, as in exp or sum of int32.

        Masks and indices are not promoted inputs, so `eq` and `argmax` have no excuse for raising.
        They are told apart by keeping their dtype when the inputs are floating.
        """
        sample = self._sample
        if self._dtypes.intersection(INEXACT) or sample.is_huge:
            return False
        outputs = self._output_dtypes(sample)
        if set(outputs) <= {*self._dtypes, "bool"}:
            return False
        if set(outputs).intersection(FLOATS):
            return True
        data = [at for at, operand in enumerate(sample.operands) if operand.is_data]
        floating = sample.with_operands(data, dtype="float32", values="").but(dtype="float32")
        pairs = zip(outputs, self._output_dtypes(floating), strict=False)
        return any(own not in self._dtypes and other in FLOATS for own, other in pairs)

    def _output_dtypes(self, sample: Sample) -> list[str]:
        try:
            oracle = self._checker.oracle(self._target, sample)
        except (Raised, Unsupported):
            return []
        return oracle.dtypes[: oracle.output_count]

    def _follows_from(self, dtypes: Collection[str], problem: Problem) -> bool:
        found = self._elements_of(problem)
        return found is not None and follows_from_dtypes(*found, dtypes)

    def _is_of_non_finite_input(self, problem: Problem) -> bool:
        # No value changes a dtype or memory, but one can change an output's shape, as in `unique`.
        is_forward = problem["phase"] == "forward"
        if problem["kind"] not in ("value", "exception", "property", *["shape"] * is_forward):
            return False
        if not holds_non_finite(self._sample, with_cotangents=not is_forward):
            return False
        if not self._target.is_elementwise or problem["kind"] == "exception":
            return True
        if (found := self._elements_of(problem)) is None:
            return False
        comparison, result, marks = found
        return not (marks & ~touched_by_non_finite(comparison.oracle, result.position)).any()

    def _elements_of(self, problem: Problem) -> tuple[Comparison, GradedResult, Array] | None:
        """The result and the elements that a problem of values is about, if it shows again."""
        comparison = self._comparison if problem["kind"] == "value" else None
        graded = comparison.graded if comparison else {}
        result = graded.get((problem["phase"], problem["operand"]))
        if comparison is None or result is None:
            return None
        marks = result.wrong if problem["verdict"] == "fail" else result.imprecise
        if problem["verdict"] == "convention":
            marks = result.conventions.get(problem["convention"], np.asarray(False))
        marks = np.broadcast_to(marks, result.got.shape)
        return (comparison, result, marks) if marks.any() else None

    @cached_property
    def _comparison(self) -> Comparison | None:
        """A record keeps no arrays, so the case runs again, unless that would end the subject."""
        if self._sample.is_huge or any(p["kind"] == "crash" for p in self._record["problems"]):
            return None
        return self._checker.examine(self._target, self._sample).comparison

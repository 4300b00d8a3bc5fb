"""Compares what the subject gave with the oracle, result by result."""

import math
from collections.abc import Iterator
from functools import cached_property, partial

import numpy as np

from harness.adapters import numeric
from harness.backends.job import Outcome
from harness.core.closeness import distance, every, finite_size, is_close
from harness.core.dtypes import (
    COMPLEX,
    FLOATS,
    INFO,
    Array,
    complex_of,
    is_complex,
    name_of,
    numpy_dtype,
    widened,
)
from harness.core.problem import Problem, mismatch, new_problem
from harness.core.transform import Phase
from harness.judge import systematic
from harness.judge.aliasing import alias_problems
from harness.judge.bounds import IMPRECISE, WRONG, Grade, Rule, first_use, grade
from harness.judge.conventions import excuse_conventions, excuse_drift
from harness.judge.graded import GradedResult, marks_any, value_problems
from harness.judge.normwise import normwise_size
from harness.judge.oracle import Oracle, coarsest
from harness.judge.probes import Probes
from harness.judge.tangents import excuse_tangents

MOST_BOUND_USED = 1e9
_FLUSHED_FACTOR = 1024
_MANY_ELEMENTS = 2_000


def rule_of(oracle: Oracle, position: int, output_dtype: str) -> Rule:
    """The rule for one result. A gradient is held to no finer a dtype than its outputs.

    In a product of [4, 8] by [8, 5], an output sums 8 terms. An element of the first operand's
    gradient sums terms * outputs / elements = 8 * 20 / 32 = 5.
    """
    dtype, (phase, leaf) = oracle.dtypes[position], oracle.role_of(position)
    if dtype != output_dtype:
        coarser = coarsest([dtype, output_dtype])
        dtype = complex_of(coarser) if dtype in COMPLEX else coarser
    job, outputs = oracle.job, oracle.truth[0].size or 1
    elementwise, least_unit = oracle.target.is_elementwise, 0.0
    largest = max((given.stored.size for given in job.leaves), default=1)
    terms = oracle.sample.terms or (1 if elementwise else largest / outputs)
    if leaf:
        # Every product behind the outputs sends one term back, to one element of the input.
        elementwise &= leaf.stored.size >= outputs
        terms = max(terms, 1) * outputs / (leaf.stored.size or 1)
        if (declared := leaf.operand.domain.gradient_terms) is not None:
            terms = declared
    tolerance = oracle.target.tolerance(dtype, phase, oracle.label_of(position)[0])
    if tolerance.exact and oracle.has_complex and not oracle.target.is_dtype_defined:
        # A modulus rounds, and torch's sum of a result with itself turns inf + 1i into inf + NaN i.
        tolerance = tolerance._replace(exact=dtype in COMPLEX and job.use != "diamond")
    floor = tolerance.floor
    if oracle.sides.hosts.is_numeric and phase != "forward":
        floor = max(floor, numeric.ACCURACY, INFO[dtype].eps)
    if floor:
        gradients = oracle.truth[oracle.output_count if oracle.judges_the_op_itself else 0 :]
        arrays = [*gradients, *(cotangent.stored for cotangent in job.cotangents)]
        least_unit = floor * max((finite_size(array).max(initial=0) for array in arrays), default=0)
    facts = oracle.sides.subject_runs_expr, oracle.is_ordinary, bool(oracle.target.normwise)
    return Rule(tolerance, dtype, max(terms, 1), elementwise, least_unit, *facts)


class Comparison:
    """An outcome without gradients is judged forward only."""

    def __init__(self, oracle: Oracle, outcome: Outcome) -> None:
        self.oracle, self.outcome = oracle, outcome
        self.problems: list[Problem] = []
        # By the pass and the operand that a problem names.
        self.graded: dict[tuple[Phase, str], GradedResult] = {}
        self.misshapen: dict[tuple[Phase, str], tuple[int, Array]] = {}
        # Too narrow a dtype is one problem. Its rounding is not also held against the values.
        self._output_dtype = coarsest([oracle.coarsest, *map(name_of, outcome.outputs)])
        self._is_numeric = oracle.sides.hosts.is_numeric
        self.problems += self._find_problems()

    @property
    def bound_used(self) -> float:
        """The worst error over its tight bound, conventions aside."""
        most = 0.0
        for result in self.graded.values():
            used = np.where(result.excused, 0, result.used) if result.conventions else result.used
            most = max(most, float(np.maximum.reduce(used, axis=None, initial=0)))
        return min(most, MOST_BOUND_USED)

    @cached_property
    def _probes(self) -> Probes:
        return Probes(self.oracle, self._output_dtype)

    def _find_problems(self) -> Iterator[Problem]:
        oracle, outcome = self.oracle, self.outcome
        for label, phase in outcome.changed:
            yield new_problem("fail", phase, "mutation", f"{label} was changed in place", label)
        if (count := len(outcome.outputs)) != oracle.output_count:
            yield mismatch(
                oracle.job.output_phase, "shape", "", f"{count} outputs", oracle.output_count
            )
            return
        yield from alias_problems(oracle, outcome)
        for position, got in enumerate([*outcome.outputs, *outcome.gradients]):
            yield from self._take_in(position, got)
        results = list(self.graded.values())
        if any(marks_any(result.wrong) for result in results) and not self._is_numeric:
            for result in results if oracle.sides.reference_runs_expr else ():
                self._allow_crossings(result)
            if not self.misshapen:
                excuse_conventions(oracle, results)
                excuse_tangents(oracle, results)
        # Another valid slope in one element shifts every sum that it is part of.
        follows_convention = any(result.conventions for result in results)
        for result in results:
            if oracle.role_of(result.position)[0] == "forward" or not follows_convention:
                self._judge_as_a_whole(result)
            yield from value_problems(oracle, result)

    def _judge_as_a_whole(self, result: GradedResult) -> None:
        rule, position, got = result.rule, result.position, result.got
        if not (rule and systematic.applies(rule, got.size)) or marks_any(result.wrong):
            return
        truth = self.oracle.truth[position]
        got = np.where(result.excused, truth, got) if result.conventions else got
        if rule.elementwise and self._sample_is_sound(result, got, rule):
            return
        evidence = partial(self._reference, position), self._movements(position, rule)
        found = systematic.systematic_error(
            got, truth, rule, result.imprecise, result.tight, *evidence
        )
        if found:
            result.predicate, result.wrong, result.loose = found
            result.tight = result.loose
            if result.phase == "forward" and not (self.misshapen or self._is_numeric):
                excuse_drift(self.oracle, list(self.graded.values()), result)

    def _sample_is_sound(self, result: GradedResult, got: Array, rule: Rule) -> bool:
        """The rules for a whole tensor read a sample of a large one, so only that needs probes."""
        position = result.position
        if (marks := systematic.sample_marks(got)) is None:
            return False
        if (narrow := self.oracle.at_elements(marks, position)) is None:
            return False
        return not systematic.systematic_error(
            got[marks],
            narrow.truth[position],
            rule,
            np.broadcast_to(result.imprecise, got.shape)[marks],
            result.tight[marks],
            partial(self._reference_at, position, marks),
            Probes(narrow, self._output_dtype).movements(position, INFO[rule.dtype].eps),
        )

    def _reference_at(self, position: int, marks: Array) -> Array | None:
        return None if (own := self._reference(position)) is None else own[marks]

    def _take_in(self, position: int, got: Array | None) -> Iterator[Problem]:
        """Grades one result, unless its shape is wrong."""
        oracle, (phase, label) = self.oracle, self.oracle.label_of(position)
        truth, dtype = oracle.truth[position], oracle.dtypes[position]
        got = np.zeros(truth.shape, numpy_dtype(dtype)) if got is None else got
        if got.shape == (1,) and not truth.shape and not oracle.sides.subject.info.zero_dim:
            got = got.reshape(())
        if got.size == truth.size == 1 and not oracle.sides.reference.info.zero_dim:
            got = got.reshape(truth.shape)
        if name_of(got) != dtype:
            yield mismatch(phase, "dtype", label, name_of(got), dtype)
        if got.shape != truth.shape:
            self.misshapen[phase, label] = position, got
            yield mismatch(phase, "shape", label, f"shape {list(got.shape)}", list(truth.shape))
        else:
            graded = self._graded_floats if dtype in INFO else self._graded_integers
            self.graded[phase, label] = graded(
                position, (_as_complex if dtype in COMPLEX else as_real)(got)
            )

    def _reference(self, position: int) -> Array | None:
        results = self.oracle.reference
        return None if results is None else results[position]

    def _graded_integers(self, position: int, got: Array) -> GradedResult:
        """Right if equal to the truth, or as a whole to the reference at the sample's dtype."""
        oracle = self.oracle
        used = distance(got, oracle.truth[position], oracle.dtypes[position])
        zeros = np.zeros(got.shape)
        if used.any() and np.array_equal(got, self._reference(position)):  # type: ignore[arg-type]
            used = zeros
        label = oracle.label_of(position)
        return GradedResult(position, *label, got, None, used, zeros, zeros, np.asarray(used > 0))

    def _movements(self, position: int, rule: Rule) -> Iterator[Array]:
        # A generator, so that no probes are set up for a result that needs none.
        if (size := normwise_size(self.oracle, position)) is not None:
            yield size * INFO[rule.dtype].eps
        yield from self._probes.movements(position, INFO[rule.dtype].eps)

    def _graded_floats(self, position: int, got: Array) -> GradedResult:
        truth, (phase, label) = self.oracle.truth[position], self.oracle.label_of(position)
        is_widened = got.itemsize > numpy_dtype(self.oracle.dtypes[position]).itemsize
        got = widened(got)
        rule = rule_of(self.oracle, position, self._output_dtype)
        movements = self._movements(position, rule)
        if self._is_numeric and self.oracle.role_of(position)[0] != "forward":
            # NaN marks a difference that is not to be trusted.
            truth, movements = np.where(np.isnan(truth), got, truth), iter(())
        # A result of too wide a dtype is told so, and its further digits are no second fault.
        got, truth = rule.judged(got) if is_widened else got, rule.judged(truth)
        reference = partial(self._reference, position)
        may_narrow = rule.elementwise and got.size > _MANY_ELEMENTS and not self._is_numeric
        found = self._graded_in_part(position, got, rule) if may_narrow else None
        levels, used, tight, loose, borrowed = found or grade(
            got, truth, rule, reference, movements
        )
        result = GradedResult(position, phase, label, got, rule, used, tight, loose)
        if levels is not None:
            result.wrong, result.imprecise = levels == WRONG, levels == IMPRECISE
        if borrowed is not None and borrowed.any():
            result.conventions["the reference's own result, which is far from the truth"] = borrowed
        if not every(got):
            self._excuse_flushed(result, truth)
        return result

    def _graded_in_part(self, position: int, got: Array, rule: Rule) -> Grade | None:
        """Probes only the elements that need it, which in a large result are few."""
        truth = self.oracle.truth[position]
        if rule.tolerance.exact or rule.tolerance.is_plain:
            return None
        tight, used = rule.bound(truth), first_use(got, truth, rule)
        if not (marks := ~(used <= 1)).any():
            return Grade(None, used, tight, tight)
        marks.flat[np.argmax(tight)] = True  # the loose bound of the others depends on it
        if (narrow := self.oracle.at_elements(marks, position)) is None:
            return None

        reference = partial(self._reference_at, position, marks)

        def spread(part: Array | None, rest: Array) -> Array:
            rest[marks] = 0 if part is None else part
            return rest

        movements = Probes(narrow, self._output_dtype).movements(position, INFO[rule.dtype].eps)
        part = grade(got[marks], truth[marks], rule, reference, movements)
        return Grade(
            spread(part.levels, np.zeros(marks.shape, np.int8)),
            spread(part.used, used),
            spread(part.tight, tight.copy()),
            spread(part.loose, tight),
            spread(part.borrowed, np.zeros(marks.shape, bool)),
        )

    def _excuse_flushed(self, result: GradedResult, truth: Array) -> None:
        dtype = self.oracle.dtypes[result.position]
        info, size = INFO[dtype], np.abs(truth)
        flushed = (result.got == 0) & (size < info.smallest_normal * _FLUSHED_FACTOR) & (size > 0)
        # The denormals of float16 begin at 6e-5, and gradients of that size are everyday ones.
        if dtype == "float16" or not marks_any(flushed):
            return
        flushed &= size < info.smallest_normal * self._largest_factor(result)
        # A zero that is within its bound is reported only if the reference keeps the denormal.
        noted = result.wrong | result.imprecise
        if result.phase == "forward" and (own := self._reference(result.position)) is not None:
            noted = noted | ((own != 0) & (size > 16 * info.smallest_subnormal))
        if (flushed & noted).any():
            result.conventions["a denormal result is flushed to zero"] = flushed & noted
            result.clear(flushed)

    def _largest_factor(self, result: GradedResult) -> float:
        """What a flushed denormal may have been multiplied by on its way to the result.

        In float32, x * sigmoid(x) at -88 is -5e-37, but sigmoid(-88) is the denormal 6e-39. A unary
        op of one step has no such factor, but for its cotangent.
        """
        target, job = self.oracle.target, self.oracle.job
        has_steps = target.definition.formula or target.definition.expr or len(job.leaves) > 1
        factors = [*job.leaves] if has_steps or not target.is_elementwise else []
        factors += job.cotangents if result.phase != "forward" else ()
        sizes = [float(finite_size(leaf.stored).max(initial=1)) for leaf in factors]
        return 4 * math.prod(sizes) if sizes else 1  # 4 for a constant, as in the slope of tanh

    def _allow_crossings(self, result: GradedResult) -> None:
        """In a composite, rounding can take one step across a kink, as in floor(x / 3 * 3).

        An element is then right within tight + 2 * how far such rounding moves the truth.
        """
        if not result.rule or not result.wrong.any() or result.rule.tolerance.exact:
            return
        truth, dtype = self.oracle.truth[result.position], result.rule.dtype
        allowed = result.tight + 2 * self._probes.crossings(result.position)
        crossed = is_close(result.got, truth, allowed, dtype)
        used = distance(result.got, truth, dtype) / allowed
        result.used = np.where(crossed & (result.used > 1), used, result.used)
        result.clear(crossed)


def _as_complex(got: Array) -> Array:
    return got if is_complex(got) else as_real(got).astype(np.float64).astype(np.complex128)


def as_real(got: Array) -> Array:
    """The values as real numbers, or NaN. So accepting a wrong dtype excuses no wrong value."""
    if got.dtype.kind in "biuf" or name_of(got) in FLOATS:
        return got
    if got.dtype.kind == "c":
        return np.where(got.imag == 0, got.real, np.nan)
    return np.full(got.shape, np.nan)

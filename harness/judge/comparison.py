"""Compares a subject's outcome with the oracle, and words what differs."""

from collections.abc import Collection, Iterator
from functools import cached_property, partial

import numpy as np

from harness.adapters import numeric
from harness.backends.failures import Died, Raised
from harness.backends.runner import Outcome
from harness.catalogue.spec import Spec
from harness.catalogue.tolerances import Tolerances
from harness.checking.diagnose.patterns import Diagnostician
from harness.core.dtypes import FLOATS, INFO, Array, name_of, numpy_dtype
from harness.core.results import Element, Kind, Phase, Problem, Verdict
from harness.core.sample import Case
from harness.judge.bounds import IMPRECISE, WRONG, Rule, distance, every, grade
from harness.judge.conventions import Target, explain
from harness.judge.oracle import Oracle
from harness.judge.probes import Probes
from harness.samples.layouts import viewed

MOST_BOUND_USED = 1e9
_FLUSHED_FACTOR = 1024
_NONE = np.asarray(False)
_COARSEST_FIRST = sorted(FLOATS, key=lambda name: -INFO[name].eps)


def problem(verdict: Verdict, phase: Phase, kind: Kind, operand: str, message: str) -> Problem:
    return {
        "verdict": verdict,
        "phase": phase,
        "kind": kind,
        "operand": operand,
        "message": message,
    }


def failure(error: Raised, phase: Phase) -> Problem:
    kind: Kind = "crash" if isinstance(error, Died) else "exception"
    found = problem("fail", phase, kind, "", str(error))
    if error.trace:
        found["traceback"] = error.trace
    if error.origin:
        found["origin"] = error.origin
    return found


class Comparison:
    def __init__(self, spec: Spec, case: Case, oracle: Oracle, tolerances: Tolerances) -> None:
        self.spec, self.case, self.oracle, self.tolerances = spec, case, oracle, tolerances
        self.via_expr = oracle.sides.via_expr(spec)
        self.is_numeric = not oracle.sides.has_independent_reference
        self.coarsest = _coarsest(oracle.dtypes[: oracle.output_count])
        self.bound_used = 0.0
        self.targets: list[Target] = []  # filled by `problems`

    @cached_property
    def probes(self) -> Probes:
        return Probes(self.oracle, INFO[self.coarsest], int(self.case.digest, 16))

    @cached_property
    def diagnostician(self) -> Diagnostician:
        return Diagnostician(self.spec, self.case, self.oracle)

    def describe(self, position: int) -> tuple[Phase, str]:
        phase, leaf = self.oracle.role_of(position)
        if leaf:
            return phase, f"gradient of {leaf.operand.label}"
        return phase, "output" if self.oracle.output_count == 1 else f"output {position}"

    def problems(self, outcome: Outcome) -> Iterator[Problem]:
        """Everything that differs. An outcome without gradients is judged forward only."""
        oracle = self.oracle
        for label in outcome.changed:
            phase: Phase = "backward" if label.startswith("cotangent") else "forward"
            yield problem("fail", phase, "mutation", label, f"{label} was changed in place")
        if len(outcome.outputs) != oracle.output_count:
            message = f"got {len(outcome.outputs)} outputs, expected {oracle.output_count}"
            yield problem("fail", "forward", "shape", "", message)
            return
        results = [*outcome.outputs, *outcome.gradients]
        # Too narrow a dtype is said once. Its rounding is not then held against the values.
        self.coarsest = _coarsest([self.coarsest, *map(name_of, outcome.outputs)])
        targets = self.targets = []
        for position, got in enumerate(results):
            phase, label = self.describe(position)
            truth, dtype = oracle.truth[position], oracle.dtypes[position]
            got = np.zeros(truth.shape, numpy_dtype(dtype)) if got is None else got
            if got.shape == (1,) and not truth.shape and not oracle.sides.subject.facts.zero_dim:
                got = got.reshape(())
            if got.size == truth.size == 1 and not oracle.sides.reference.facts.zero_dim:
                got = got.reshape(truth.shape)
            if name_of(got) != dtype:
                yield problem(
                    "fail", phase, "dtype", label, f"got {name_of(got)}, expected {dtype}"
                )
            if got.shape != truth.shape:
                message = f"got shape {list(got.shape)}, expected {list(truth.shape)}"
                misshapen = problem("fail", phase, "shape", label, message)
                yield self.diagnostician.of_shape(misshapen, position, got)
            else:
                targets.append(self._judged(position, label, phase, as_real(got)))
        if any(_marks_any(target.wrong) for target in targets):
            self._allow_crossings(targets)
            if len(targets) == len(results) and not self.is_numeric:
                explain(self.spec, oracle, targets, "reference" in self.via_expr)
        for target in targets:
            yield from self._worded(target)

    def rule(self, position: int) -> Rule:
        oracle, spec, case = self.oracle, self.spec, self.case
        dtype, (phase, leaf) = oracle.dtypes[position], oracle.role_of(position)
        if dtype != self.coarsest:
            dtype = _coarsest([dtype, self.coarsest])
        job, outputs = oracle.job, oracle.truth[0].size or 1
        elementwise, least_unit = spec.settings.elementwise, 0.0
        terms: float = case.terms or (
            1 if elementwise else max(one.stored.size for one in job.leaves) / outputs
        )
        if leaf:
            # Every product behind the outputs sends one term back, to one element of the input.
            elementwise &= leaf.stored.size >= outputs
            terms = max(terms, 1) * outputs / (leaf.stored.size or 1)
            for one in spec.inputs:
                if one.name == leaf.operand.name and "terms" in one.expressions:
                    terms = one.expressions["terms"].value(dict(case.names))
        tolerance = self.tolerances.of(spec, dtype, phase)
        floor = tolerance.floor
        if self.is_numeric and phase != "forward":
            floor = max(floor, numeric.ACCURACY, INFO[dtype].eps)
        if floor:
            gradients = oracle.truth[0 if job.inner_floating else oracle.output_count :]
            arrays = [*gradients, *(one.stored for one in job.cotangents)]
            sizes = (np.abs(array[np.isfinite(array)]).max(initial=0) for array in arrays)
            least_unit = floor * max(sizes, default=0)
        return Rule(
            tolerance, dtype, max(terms, 1), elementwise, least_unit, "subject" in self.via_expr
        )

    def _reference(self, position: int) -> Array | None:
        results = self.oracle.reference
        return None if results is None else results[position]

    def _movements(self, position: int, rule: Rule) -> Iterator[Array]:
        # A generator, so that no probes are set up for a result that needs none.
        yield from self.probes.movements(position, INFO[rule.dtype].eps)

    def _judged(self, position: int, label: str, phase: Phase, got: Array) -> Target:
        truth, dtype = self.oracle.truth[position], self.oracle.dtypes[position]
        if dtype not in FLOATS:
            wrong = np.asarray(got != truth)
            if _marks_any(wrong) and np.array_equal(got, self._reference(position)):  # type: ignore[arg-type]
                wrong = _NONE
            zeros = np.zeros(truth.shape)
            used = np.where(wrong, np.inf, zeros)
            return Target(position, label, phase, got, None, used, zeros, zeros, wrong, _NONE, {})

        got, rule = got.astype(np.float64, copy=False), self.rule(position)
        movements = self._movements(position, rule)
        if self.is_numeric and phase != "forward":
            truth, movements = np.where(np.isnan(truth), got, truth), iter(())
        truth = rule.judged(truth)
        graded = grade(got, truth, rule, partial(self._reference, position), movements)
        wrong = imprecise = _NONE
        if graded.levels is not None:
            wrong, imprecise = graded.levels == WRONG, graded.levels == IMPRECISE
        target = Target(
            position,
            label,
            phase,
            got,
            rule,
            graded.used,
            graded.tight,
            graded.loose,
            wrong,
            imprecise,
            {},
        )
        if not every(got):
            self._note_flushed(target, truth, dtype)
        return target

    def _note_flushed(self, target: Target, truth: Array, dtype: str) -> None:
        info, size = INFO[dtype], np.abs(truth)
        # Just above, a flushed factor leaves the same zero: x * sigmoid(x) at -88.
        limit = info.smallest_normal * (1 if dtype == "float16" else _FLUSHED_FACTOR)
        flushed = (target.got == 0) & (size < limit) & (size > 0)
        if not _marks_any(flushed):
            return
        # Where it passed, only a result that the reference keeps is worth a word.
        noted = target.wrong | target.imprecise
        if target.phase == "forward" and (own := self._reference(target.position)) is not None:
            noted = noted | ((own != 0) & (size > 16 * info.smallest_subnormal))
        if (flushed & noted).any():
            target.conventions["a denormal result is flushed to zero"] = flushed & noted
            target.wrong, target.imprecise = target.wrong & ~flushed, target.imprecise & ~flushed

    def _allow_crossings(self, targets: list[Target]) -> None:
        for target in targets if "reference" in self.via_expr and not self.is_numeric else ():
            if target.rule and target.wrong.any() and not target.rule.tolerance.exact:
                truth = self.oracle.truth[target.position]
                error = distance(target.got, truth, INFO[target.rule.dtype])
                allowed = target.tight + 2 * self.probes.crossings(target.position)
                crossed = error <= allowed
                target.used = np.where(crossed & (target.used > 1), error / allowed, target.used)
                target.wrong, target.imprecise = (
                    target.wrong & ~crossed,
                    target.imprecise & ~crossed,
                )

    def _worded(self, target: Target) -> Iterator[Problem]:
        used = target.used
        for name, marks in target.conventions.items():
            used = np.where(marks, 0, used)
            yield self._about(target, "convention", marks, f"follow another convention: {name}")
        most = float(np.maximum.reduce(used, axis=None, initial=0))
        self.bound_used = max(self.bound_used, min(most, MOST_BOUND_USED))
        if _marks_any(target.wrong):
            yield self._about(target, "fail", target.wrong, "are wrong")
        elif _marks_any(target.imprecise):
            yield self._about(target, "imprecise", target.imprecise, "are imprecise")

    def _about(self, target: Target, verdict: Verdict, marks: Array, predicate: str) -> Problem:
        truth = self.oracle.truth[target.position]
        marks = np.broadcast_to(marks, truth.shape)
        at = np.unravel_index(np.argmax(np.where(marks, target.used, -1)), truth.shape)
        dtype = self.oracle.dtypes[target.position]
        worst: Element = {
            "index": [int(axis) for axis in at],
            "got": _number(target.got[at], dtype),
            "expected": _number(truth[at], dtype),
            "bound": f"{np.broadcast_to(target.tight, truth.shape)[at]:.3g}",
            "inputs": self._inputs_at(target.position, at),
        }
        message = f"{marks.sum()} of {marks.size} elements {predicate}"
        found = problem(verdict, target.phase, "value", target.label, message)
        found["worst"] = worst
        return self.diagnostician.of_values(found, target) if verdict == "fail" else found

    def _inputs_at(self, position: int, at: tuple[np.intp, ...]) -> str:
        job, count = self.oracle.given, self.oracle.output_count
        shape = self.oracle.truth[position].shape
        own = job.leaves[job.varying[position - count]] if position >= count else None
        if (
            self.spec.settings.elementwise
            and shape == self.oracle.truth[0].shape
            and not (own and own.view)
            and job.use != "shared"
        ):
            leaves = [*job.leaves, *(job.cotangents if own else ())]
            pairs = [(leaf.operand, viewed(leaf.stored, leaf.view)) for leaf in leaves]
        else:
            pairs = [(own.operand, own.stored)] if own else []
        try:
            return ", ".join(
                f"{one.label}={_number(np.broadcast_to(array, shape)[at], one.dtype)}"
                for one, array in pairs
            )
        except ValueError:
            return ""  # an operand that lines up with the output by rules of its own


def as_real(got: Array) -> Array:
    """NaN where an element is no real number, so that accepting the dtype excuses no value."""
    if got.dtype.kind in "biuf" or name_of(got) in FLOATS:
        return got
    if got.dtype.kind == "c":
        return np.where(got.imag == 0, got.real, np.nan)
    return np.full(got.shape, np.nan)


def _marks_any(marks: Array) -> bool:
    return marks is not _NONE and bool(np.count_nonzero(marks))


def _coarsest(dtypes: Collection[str]) -> str:
    for name in _COARSEST_FIRST:
        if name in dtypes:
            return name
    return "float64"


def _number(value: object, dtype: str) -> str:
    if dtype not in FLOATS:
        return str(value)
    number = float(value)  # type: ignore[arg-type]
    return repr(number) if dtype == "float64" else f"{number:.{9 if dtype == 'float32' else 5}g}"

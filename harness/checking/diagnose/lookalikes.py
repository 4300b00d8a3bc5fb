"""Diagnoses that ask the reference: is this wrong result the right one of another call?"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from harness.adapters.base import Unsupported
from harness.backends.failures import Raised
from harness.backends.runner import Job
from harness.catalogue.spec import Spec
from harness.core.dtypes import HALVES, INFO, Array
from harness.core.errors import HarnessError
from harness.core.sample import Case
from harness.judge.bounds import distance
from harness.judge.conventions import Target
from harness.judge.oracle import Oracle

_MOST_ELEMENTS = 5000
_MOST_VALUES = 4  # tried for one parameter
_NOT_ADDED = "missing accumulation"


class Diagnosis(NamedTuple):
    pattern: str  # the same for the cases of one cause
    text: str  # "" where there is nothing to tell a reader


def distinct(values: Array) -> int:
    """How many different magnitudes there are. A few could fit any diagnosis by chance."""
    return len(set(np.abs(values[np.isfinite(values) & (values != 0)][:64]).tolist()))


def fits(target: Target, other: Array) -> bool:
    """Whether the subject's whole result is `other`, but for rounding."""
    if other.shape != target.got.shape:
        return False
    if target.rule is None:
        return bool((target.got == other).all())
    rule, other = target.rule, other.astype(np.float64)
    error = distance(target.got, other, INFO[rule.dtype])
    # Rounding scales with the other result, whose large elements may cancel in its small ones.
    largest = np.abs(other[np.isfinite(other)]).max(initial=0)
    shared = 0 if rule.elementwise else INFO[rule.dtype].eps * largest
    allowed = np.maximum(target.loose, 2 * rule.bound(other) + shared)
    # It must also be clearly nearer than the right result is, or it explains nothing.
    off = np.where(target.tight > 0, target.used * target.tight, np.inf)
    allowed = np.where(target.wrong, np.fmin(allowed, off / 2), allowed)
    return bool(((error <= allowed) | target.excused).all())


class Lookalikes:
    def __init__(self, spec: Spec, case: Case, oracle: Oracle) -> None:
        self.spec, self.case, self.oracle, self.job = spec, case, oracle, oracle.job
        self._affordable = (
            oracle.sides.has_independent_reference
            and not spec.given
            and sum(leaf.stored.size for leaf in self.job.leaves) <= _MOST_ELEMENTS
        )

    def of_values(self, target: Target, what: str) -> Iterator[Diagnosis]:
        if not self._affordable or not self._is_telling(target):
            return
        if target.position >= self.oracle.output_count:
            yield from self._of_gradient(target)
        fitting = [
            found
            for found, results in self._other_results
            if target.position < len(results) and fits(target, results[target.position])
        ]
        if len({found.pattern for found in fitting}) == 1:
            yield fitting[0]._replace(text=fitting[0].text.format(what=what))

    def of_shape(self, position: int, got: Array) -> Iterator[Diagnosis]:
        for found, job in self._other_calls() if self._affordable and got.size else ():
            results = self._results(job._replace(cotangents=()))[position : position + 1]
            if results and results[0].shape == got.shape:
                scale = INFO.get(self.case.dtype, INFO["float32"]).eps * 16
                if np.allclose(got.astype(np.float64), results[0], scale, scale, equal_nan=True):
                    yield found._replace(text=found.text.format(what="the result"))

    def _is_telling(self, target: Target) -> bool:
        """One value is evidence only where it has many digits, and nothing repeats in the data."""
        is_precise = target.rule and target.rule.dtype not in HALVES and self.case.dtype in INFO
        is_plain = not any(one.values or one.literal is not None for one in self.case.operands)
        selects = self.spec.settings.exact and target.phase == "forward"
        least = 1 if is_precise and is_plain and not selects else 3
        return distinct(target.got[target.wrong].astype(np.float64)) >= least

    def _results(self, job: Job) -> list[Array]:
        try:
            return self.oracle.results(job, self.oracle.sides.truth.run(job))
        except (Raised, Unsupported, HarnessError):
            return []  # the other call need not be a valid one

    @cached_property
    def _other_results(self) -> list[tuple[Diagnosis, list[Array]]]:
        return [(found, self._results(job)) for found, job in self._other_calls()]

    def _other_calls(self) -> Iterator[tuple[Diagnosis, Job]]:
        """The call with one parameter at another value, or without one optional input."""
        job, defaults = self.job, self.spec.definition.signature.defaults
        for name in self.spec.params:
            given = job.params.get(name, defaults.get(name))
            values = [defaults[name]] if name in defaults else []
            values += [value for value in self._choices(name) if value not in values]
            for value in [value for value in values if value != given][:_MOST_VALUES]:
                if self._is_allowed(name, value):
                    text = f"{{what}} is that of {name}={value!r}".replace("'", '"')
                    if value == defaults[name] if name in defaults else value is False:
                        text = f"{name} is ignored: {text}"
                    other = job._replace(params={**job.params, name: value})
                    yield Diagnosis(f"another {name}", text), other
        optional = [one.name for one in self.spec.inputs if one.options.optional]
        for name in optional if job.use in ("", "grad_of:nothing") else ():
            kept = [leaf for leaf in job.leaves if leaf.operand.name != name]
            if len(kept) < len(job.leaves):
                other = job._replace(leaves=kept, cotangents=())
                yield Diagnosis(f"without {name}", f"{name} is ignored"), other

    def _choices(self, name: str) -> list[Any]:
        factor = next(one for one in self.spec.factors if name in one.names)
        values = (choice[factor.names.index(name)] for choice in factor.choices)
        return [one for one in values if type(one) in (bool, int, float) or _is_word(one)]

    def _is_allowed(self, name: str, value: Any) -> bool:
        """A call that the spec rules out might crash the reference."""
        names = {**self.case.names, name: value}
        try:
            return all(rule.value(names) for rule in self.spec.require if name in rule.reads)
        except HarnessError:
            return False

    def _under(self, arrays: Sequence[Array], position: int) -> Array:
        """The true gradient under other cotangents."""
        pairs = zip(self.job.cotangents, arrays, strict=True)
        cotangents = [leaf._replace(stored=np.asarray(array)) for leaf, array in pairs]
        results = self._results(self.job._replace(cotangents=cotangents))
        return results[position] if results else np.empty(0)

    def _of_gradient(self, target: Target) -> Iterator[Diagnosis]:
        given = [leaf.stored for leaf in self.job.cotangents]
        under_ones = self._under(list(map(np.ones_like, given)), target.position)
        if fits(target, under_ones):
            text = "the cotangent is ignored: the gradient is that of a cotangent of ones"
            yield Diagnosis("cotangent ignored", text)
        if any(fits(target, part) for part in self._contributions(target.position)):
            text = f"{_NOT_ADDED}: the gradient is that of one use of the tensor, not their sum"
            yield Diagnosis(_NOT_ADDED, text)
        if self.spec.settings.exact and under_ones.shape == target.got.shape:
            # An op that only moves values counts, under ones, how often it read each element.
            drawn = np.concatenate([array.ravel() for array in given])
            wrong = target.wrong
            if (under_ones[wrong] > 1).all() and np.isin(target.got[wrong], drawn).all():
                text = f"{_NOT_ADDED}: an element read several times gets one share, not the sum"
                yield Diagnosis(_NOT_ADDED, text)

    def _contributions(self, position: int) -> Iterator[Array]:
        """The terms whose sum is the gradient, where the case uses a tensor more than once."""
        job, given = self.job, [leaf.stored for leaf in self.job.cotangents]
        if job.use == "accumulate":
            yield self.oracle.truth[position] / 2
        elif job.use in ("residual", "diamond"):
            weights = [(1, 0), (0, 1)] + [(0, 0.5), (1, 0.5)] * (job.use == "diamond")
            for first, last in weights:
                yield self._under([*(a * first for a in given[:-1]), given[-1] * last], position)
        elif job.use == "shared" and position == self.oracle.output_count:
            first, second = [at for at, one in enumerate(job.leaves) if one.operand.grad][:2]
            leaves = list(job.leaves)
            leaves[second] = leaves[second]._replace(stored=leaves[first].stored)
            yield from self._results(job._replace(leaves=leaves, use=""))[position : position + 2]


def _is_word(value: object) -> bool:
    return isinstance(value, str) and value.isidentifier()

"""Diagnoses that ask the reference: is this wrong result the right one of another call?"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from harness.adapters.base import Unsupported
from harness.backends.failures import Raised
from harness.backends.job import Job
from harness.core.closeness import finite_size, is_close
from harness.core.dtypes import HALVES, INFO, Array, widened
from harness.core.errors import HarnessError
from harness.judge.graded import GradedResult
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


def fits(result: GradedResult, other: Array) -> bool:
    """Whether the subject's whole result is `other`, but for rounding."""
    if other.shape != result.got.shape:
        return False
    if result.rule is None:
        return bool(result.is_close_to(other, 0).all())
    rule, other = result.rule, widened(other)
    # Rounding scales with the other result, whose large elements may cancel in its small ones.
    largest = np.abs(other[np.isfinite(other)]).max(initial=0)
    shared = 0 if rule.elementwise else INFO[rule.dtype].eps * largest
    allowed = np.maximum(result.loose, 2 * rule.bound(other) + shared)
    # It must also be clearly nearer than the right result is, or it explains nothing.
    off = np.where(result.tight > 0, result.used * result.tight, np.inf)
    allowed = np.where(result.wrong, np.fmin(allowed, off / 2), allowed)
    return bool((result.is_close_to(other, allowed) | result.excused).all())


class Lookalikes:
    def __init__(self, oracle: Oracle) -> None:
        self.oracle, self.job = oracle, oracle.job
        self.target, self.sample = oracle.target, oracle.sample
        self._affordable = (
            not (oracle.sides.hosts.is_numeric or oracle.target.randomness)
            and sum(leaf.stored.size for leaf in self.job.leaves) <= _MOST_ELEMENTS
        )

    def of_values(self, result: GradedResult, what: str) -> Iterator[Diagnosis]:
        if not self._affordable or not self._is_telling(result):
            return
        if result.position >= self.oracle.output_count:
            yield from self._of_gradient(result)
        others = ((found, truths[result.position :]) for found, truths in self._other_results)
        fitting = [found for found, truths in others if truths and fits(result, truths[0])]
        if len({found.pattern for found in fitting}) == 1:
            yield fitting[0]._replace(text=fitting[0].text.format(what=what))

    def of_shape(self, position: int, got: Array) -> Iterator[Diagnosis]:
        for found, job in self._other_calls() if self._affordable and got.size else ():
            truths = self._results(job._replace(cotangents=()))[position : position + 1]
            if truths and truths[0].shape == got.shape:
                other = widened(truths[0])
                eps = INFO.get(self.sample.dtype, INFO["float32"]).eps
                bound = 16 * eps * (1 + finite_size(other))
                if is_close(widened(got), other, bound).all():
                    yield found._replace(text=found.text.format(what="the result"))

    def _is_telling(self, result: GradedResult) -> bool:
        """Whether enough values are wrong to rule out a chance match. A precise one will do."""
        is_precise = result.rule and result.rule.dtype not in HALVES and self.sample.dtype in INFO
        operands = self.sample.operands
        is_plain = not any(operand.values or operand.literal is not None for operand in operands)
        selects = self.target.definition.exact and result.phase == "forward"
        least = 1 if is_precise and is_plain and not selects else 3
        return distinct(widened(result.got[result.wrong])) >= least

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
        job, defaults = self.job, self.target.definition.signature.defaults
        for name, usual in self.target.parameters.items():
            given = job.params.get(name, defaults.get(name))
            values = [defaults[name]] if name in defaults else []
            values += [value for value in filter(_is_plain_choice, usual) if value not in values]
            for value in [value for value in values if value != given][:_MOST_VALUES]:
                if self._is_allowed(name, value):
                    text = f"{{what}} is that of {name}={value!r}".replace("'", '"')
                    if value == defaults[name] if name in defaults else value is False:
                        text = f"{name} is ignored: {text}"
                    other = job._replace(params={**job.params, name: value})
                    yield Diagnosis(f"another {name}", text), other
        optional = [name for name, argument in self.target.inputs.items() if argument.is_optional]
        is_plain = job.use in ("", "grad_of:nothing") and self.oracle.judges_the_op_itself
        for name in optional if is_plain else ():
            kept = [leaf for leaf in job.leaves if leaf.operand.name != name]
            if len(kept) < len(job.leaves):
                other = job._replace(leaves=kept, cotangents=())
                yield Diagnosis(f"without {name}", f"{name} is ignored"), other

    def _is_allowed(self, name: str, value: Any) -> bool:
        """A call that the target rules out might crash the reference."""
        names = {**self.sample.names, name: value}
        try:
            return all(rule.value(names) for rule in self.target.conditions if name in rule.reads)
        except HarnessError:
            return False

    def _under(self, arrays: Sequence[Array], position: int) -> Array:
        """The true gradient under other cotangents."""
        pairs = zip(self.job.cotangents, arrays, strict=True)
        cotangents = [leaf._replace(stored=np.asarray(array)) for leaf, array in pairs]
        truths = self._results(self.job._replace(cotangents=cotangents))
        return truths[position] if truths else np.empty(0)

    def _of_gradient(self, result: GradedResult) -> Iterator[Diagnosis]:
        given = [leaf.stored for leaf in self.job.cotangents]
        under_ones = self._under(list(map(np.ones_like, given)), result.position)
        if fits(result, under_ones):
            text = "the cotangent is ignored: the gradient is that of a cotangent of ones"
            yield Diagnosis("cotangent ignored", text)
        if any(fits(result, part) for part in self._contributions(result.position)):
            text = f"{_NOT_ADDED}: the gradient is that of one use of the tensor, not their sum"
            yield Diagnosis(_NOT_ADDED, text)
        if self.target.definition.exact and under_ones.shape == result.got.shape:
            # An op that only moves values counts, under ones, how often it read each element.
            drawn = np.concatenate([array.ravel() for array in given])
            wrong = result.wrong
            if (under_ones[wrong] > 1).all() and np.isin(result.got[wrong], drawn).all():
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
            first, second = job.needing_gradient[:2]
            leaves = list(job.leaves)
            leaves[second] = leaves[second]._replace(stored=leaves[first].stored)
            yield from self._results(job._replace(leaves=leaves, use=""))[position : position + 2]


def _is_plain_choice(value: object) -> bool:
    return type(value) in (bool, int, float) or (isinstance(value, str) and value.isidentifier())

"""What the reference says of a case: at the case's own dtype, and in float64, which is truth."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from itertools import compress

import numpy as np

from harness.adapters.base import Unsupported
from harness.backends.failures import Raised
from harness.backends.joint_backward import is_joinable
from harness.backends.runner import Job, Outcome
from harness.backends.sides import Sides
from harness.catalogue.spec import Spec
from harness.core.dtypes import FLOATS, Array, is_float, name_of
from harness.core.results import Phase
from harness.core.sample import Case, Leaf
from harness.samples.data import make_cotangents
from harness.samples.streams import COTANGENTS, INNER_COTANGENTS


class Oracle:
    """Results are listed as outputs, then gradients. Floating ones are widened to float64."""

    def __init__(self, sides: Sides, spec: Spec, case: Case, job: Job) -> None:
        self.sides, self.spec, self.precision = sides, spec, sides.precision
        self.refusal: Raised | None = None  # what the reference raised at the case's dtype
        self._has_dtype = sides.has_independent_reference
        forward = self._forward(job, case.dtype)
        self._require_comparable(forward.outputs)
        outputs = [
            (one.shape, name_of(one) if self._has_dtype or not is_float(one) else case.dtype)
            for one in forward.outputs
        ]
        floating = [dtype in FLOATS for _, dtype in outputs]
        floats = list(compress(outputs, floating))
        widens = bool(floats) and not spec.settings.dtype_defined
        self._varying = job.varying if floats else []  # the leaves whose gradients are judged
        if case.use == "second_order" and self._varying:
            leaves = [*job.leaves, *make_cotangents(case, floats, INNER_COTANGENTS)]
            floats = outputs = [
                (leaves[at].stored.shape, leaves[at].operand.dtype) for at in self._varying
            ]
            job = job._replace(leaves=leaves, inner_floating=floating)
            self._varying, floating = job.varying, [True] * len(outputs)
        cotangents = make_cotangents(case, floats, COTANGENTS) if self._varying else []
        self.output_count, self.output_shapes = len(outputs), [shape for shape, _ in outputs]
        self.dtypes = [dtype for _, dtype in outputs]
        self.dtypes += [job.leaves[at].operand.dtype for at in self._varying]
        self.given = job._replace(cotangents=cotangents, floating=floating)
        self.job = self._widened(self.given) if widens else self.given
        if self._has_dtype and not (cotangents or widens or spec.given or sides.corrects(job.op)):
            self.truth = self.results(job, forward)  # the same call would be made again

    def _forward(self, job: Job, dtype: str) -> Outcome:
        """Gives the shape and the dtype of each output."""
        try:
            if self._has_dtype and dtype in self.sides.reference.facts.dtypes:
                return self.sides.reference.forward(job)
        except Raised as error:
            self._excuse(job, error)
        self._has_dtype = False
        widens = self.refusal is None or dtype in FLOATS
        return self.sides.truth.forward(self._widened(job) if widens else job)

    def _require_comparable(self, outputs: Sequence[Array]) -> None:
        for output in outputs:
            if not is_float(output) and output.dtype.kind not in "biu":
                cause = f"the result is {name_of(output)}, which the harness cannot judge"
                if self.sides.is_foreign:
                    raise Unsupported(cause)
                raise self.spec.place.error(
                    f"{cause}. Give the op real results, as view_as_real makes of complex ones."
                )

    def _widened(self, job: Job) -> Job:
        leaves, cotangents = self._wide(job.leaves), self._wide(job.cotangents)
        return job._replace(leaves=leaves, cotangents=cotangents)

    def _wide(self, leaves: Sequence[Leaf]) -> list[Leaf]:
        wide = list(leaves)
        for at, (operand, stored, view, is_data) in enumerate(leaves):
            if is_data and not operand.scalar and name_of(stored) != self.precision:
                wide[at] = Leaf(operand, stored.astype(self.precision), view)
        return wide

    def role_of(self, position: int) -> tuple[Phase, Leaf | None]:
        """The pass that gives a result, and the leaf that it is the gradient of, if any."""
        job, count = self.job, self.output_count
        if position >= count:
            phase: Phase = "second_order" if job.inner_floating else "backward"
            return phase, job.leaves[self._varying[position - count]]
        if job.inner_floating:
            return "backward", job.leaves[self._varying[position]]
        return "forward", None

    def take_as_truth(self, job: Job) -> None:
        """For a random op, whose truth follows from the subject's own draw."""
        self.job, self._has_dtype = job, False

    @cached_property
    def truth(self) -> list[Array]:
        return self.results(self.job, self.sides.truth.run(self.job))

    @cached_property
    def reference(self) -> list[Array] | None:
        """The results at the case's dtype, or None where the reference lacks it."""
        if not self._has_dtype:
            return None
        try:
            return self.results(self.given, self.sides.reference.run(self.given))
        except Raised as error:
            self._excuse(self.given, error)
        return None

    def is_refused_alike(self, error: Raised) -> bool:
        """Whether the reference, at the case's dtype, raises this very error."""
        with suppress(Raised, Unsupported):
            if self.reference is None and self.refusal is not None:
                return str(self.refusal) == str(error)
        return False

    def _excuse(self, job: Job, error: Raised) -> None:
        """Truth alone judges where the reference lacks a kernel, or the spec corrects its op."""
        if not (error.lacks_kernel or self.sides.corrects(job.op)):
            raise error
        self.refusal = error

    def attempt(self, job: Job) -> list[Array] | None:
        """Truth for a disturbed job. Disturbing may take it out of what the reference accepts."""
        try:
            results = self.results(job, self.sides.truth.run(job))
        except Unsupported:
            return None
        except Raised as error:
            if error.is_a("RuntimeError", "ValueError"):
                return None
            raise
        same_shapes = [one.shape for one in results] == [one.shape for one in self.truth][
            : len(results)
        ]
        return results if same_shapes else None

    def results(self, job: Job, outcome: Outcome) -> list[Array]:
        results = list(map(widen, outcome.outputs))
        for at, one in zip(job.varying, outcome.gradients, strict=False):
            results.append(np.zeros(job.leaves[at].stored.shape) if one is None else widen(one))
        return results


def find_truths(oracles: Sequence[Oracle]) -> None:
    """Of those that the reference can differentiate in one pass. The rest find their own."""
    joined = [one for one in oracles if is_joinable(one.job)]
    outcomes = joined[0].sides.truth.run_jointly([one.job for one in joined]) if joined else ()
    for oracle, outcome in zip(joined, outcomes, strict=False):
        oracle.truth = oracle.results(oracle.job, outcome)


def widen(array: Array) -> Array:
    return array.astype(np.float64, copy=False) if is_float(array) else array

"""What the reference says of a case: at the case's own dtype, and in float64, which is truth."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property

import numpy as np

from harness.adapters.base import Unsupported
from harness.cases.case import Case, Leaf
from harness.cases.data import make_cotangents
from harness.dtypes import FLOATS, Array, is_float, name_of
from harness.run.execute import Job, Outcome
from harness.run.failures import Raised
from harness.run.sides import Sides
from harness.spec.model import Spec


class Oracle:
    """Results are listed as outputs, then gradients. Floating ones are widened to float64."""

    def __init__(self, sides: Sides, spec: Spec, case: Case, job: Job) -> None:
        self.sides, self.spec, self.precision = sides, spec, sides.precision
        self.refusal: Raised | None = None  # what the reference raised at the case's dtype
        self._has_dtype = sides.has_independent_reference
        self._widens = not spec.settings.dtype_defined
        outputs = self._layout_of(job, case.dtype)
        floats = [(shape, dtype) for shape, dtype in outputs if dtype in FLOATS]
        self._widens &= bool(floats)
        floating = [dtype in FLOATS for _, dtype in outputs]
        varying = job.varying
        if case.use == "second_order" and floats and varying:
            outputs = [
                (job.leaves[at].stored.shape, job.leaves[at].operand.dtype) for at in varying
            ]
            leaves = [*job.leaves, *make_cotangents(case, floats, 2)]
            job = job.but(leaves=leaves, inner_floating=floating)
            floats, floating = outputs, [True] * len(outputs)
            varying = job.varying
        cotangents = make_cotangents(case, floats, 1) if varying and floats else []
        self.given = job.but(cotangents=cotangents, floating=floating)
        self.output_count, self.output_shapes = len(outputs), [shape for shape, _ in outputs]
        gradients = [job.leaves[at].operand.dtype for at in varying] if cotangents else []
        self.dtypes = [dtype for _, dtype in outputs] + gradients
        self.job = self._widened(self.given) if self._widens else self.given

    def _layout_of(self, job: Job, dtype: str) -> list[tuple[tuple[int, ...], str]]:
        """The shape and dtype of each output."""
        try:
            if self._has_dtype and dtype in self.sides.reference.facts.dtypes:
                outputs = self.sides.reference.forward(job).outputs
                return [(array.shape, name_of(array)) for array in outputs]
        except Raised as error:
            self._excuse(job, error)
        self._has_dtype = False
        widens = self.refusal is None or dtype in FLOATS
        outputs = self.sides.truth.forward(self._widened(job) if widens else job).outputs
        return [(array.shape, dtype if is_float(array) else name_of(array)) for array in outputs]

    def _widened(self, job: Job) -> Job:
        def widened(leaves: Sequence[Leaf]) -> list[Leaf]:
            return [
                Leaf(one.operand, one.stored.astype(self.precision), one.view)
                if one.is_data and not one.operand.scalar
                else one
                for one in leaves
            ]

        return job.but(leaves=widened(job.leaves), cotangents=widened(job.cotangents))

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


def widen(array: Array) -> Array:
    return array.astype(np.float64, copy=False) if is_float(array) else array

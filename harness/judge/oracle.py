"""What the reference says of a sample: at its own dtype, and in float64, which is the truth."""

import copy
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import compress
from typing import Any

import numpy as np

from harness.adapters.base import Unsupported
from harness.backends.failures import Raised
from harness.backends.job import Job, Outcome
from harness.backends.sides import Sides
from harness.core.closeness import is_comparable
from harness.core.dtypes import (
    COMPLEX,
    FLOATS,
    INFO,
    Array,
    complex_of,
    is_complex,
    is_float,
    name_of,
    real_of,
    widened,
)
from harness.core.expr.tree import Tree
from harness.core.sample import Leaf, Sample, Shape
from harness.core.transform import Jvp, Phase
from harness.samples.data import make_cotangents
from harness.samples.layouts import viewed
from harness.samples.transforms import make_tangents
from harness.samples.variations import SCALED_COTANGENTS

_ORDINARY = ("", "ordinary", "same_sign", "absorbing", "counting")
_LEAST_ORDINARY, _MOST_ORDINARY = 1e-3, 500  # of values that a spec writes out
_SLOW_DECAY = 0.99
_COARSEST_FIRST = sorted(FLOATS, key=lambda name: -INFO[name].eps)


class Oracle:
    """Results are listed as outputs, then gradients. Floating ones are widened to 64-bit parts.

    `given` is the job that the subject gets, and `job` the same in the precision of the truth.
    """

    def __init__(self, sides: Sides, sample: Sample, job: Job) -> None:
        self.sides, self.target, self.sample = sides, sides.target, sample
        self.precision = sides.hosts.precision
        self.refusal: Raised | None = None  # what the reference raised at the sample's dtype
        self._has_dtype = not sides.hosts.is_numeric
        forward = self._forward(job)
        outputs = [(array.shape, self._dtype_of(array)) for array in forward.outputs]
        has_floats = any(dtype in INFO for _, dtype in outputs)
        order = sample.transform.order if has_floats and job.varying else 0
        has_tangents = bool(order) and isinstance(sample.transform, Jvp)
        if has_tangents:
            job, outputs, order = *self._with_tangents(job, outputs), 0
        for depth in range(order, 1, -1):
            job = self._with_cotangents(job, outputs, depth)
            varying = [job.leaves[at] for at in job.varying]
            job, outputs = job.outer, [(leaf.stored.shape, leaf.operand.dtype) for leaf in varying]
        self.given = self._with_cotangents(job, outputs, min(order, 1))
        self._varying = job.varying if order else []  # the leaves whose gradients are judged
        self.output_count, self.output_shapes = len(outputs), [shape for shape, _ in outputs]
        self.dtypes = [dtype for _, dtype in outputs]
        self.coarsest = coarsest(self.dtypes)  # of the outputs
        self.dtypes += [job.leaves[at].operand.dtype for at in self._varying]
        widens = has_floats and not self.target.is_dtype_defined
        self.job = self._widened(self.given) if widens else self.given
        needs_call = order or has_tangents or widens or self.target.randomness or sides.is_corrected
        if self._has_dtype and not needs_call:
            self.truth = self.results(job, forward)

    def _with_cotangents(self, job: Job, outputs: Sequence[tuple[Shape, str]], depth: int) -> Job:
        floating = [dtype in INFO for _, dtype in outputs]
        floats = list(compress(outputs, floating))
        cotangents = make_cotangents(self.sample, floats, depth) if depth else []
        return job._replace(cotangents=cotangents, floating=floating)

    def _with_tangents(
        self, job: Job, outputs: Sequence[tuple[Shape, str]]
    ) -> tuple[Job, list[tuple[Shape, str]]]:
        """The job of forward mode, and its outputs. A tangent has the form of its output."""
        floating = (*self._with_cotangents(job, outputs, 0).floating,)
        tangents = make_tangents(self.sample, [job.leaves[at] for at in job.varying])
        job = job._replace(leaves=[*job.leaves, *tangents], function=Jvp(job.function, floating))
        return job, [*outputs, *compress(outputs, floating)]

    def _forward(self, job: Job) -> Outcome:
        """Gives the shape and the dtype of each output."""
        dtype = self.sample.dtype
        try:
            if self._has_dtype and dtype in self.sides.reference.info.dtypes:
                return self.sides.reference.forward(job)
        except Raised as error:
            self._excuse(error)
        self._has_dtype = False
        widens = self.refusal is None or dtype in INFO
        return self.sides.truth.forward(self._widened(job) if widens else job)

    def _dtype_of(self, output: Array) -> str:
        if is_comparable(name := name_of(output)):
            if self._has_dtype or not is_float(output):
                return name
            return (complex_of if is_complex(output) else real_of)(self.sample.dtype)
        cause = f"the result is {name}, which the harness cannot judge"
        if self.sides.hosts.is_foreign:
            raise Unsupported(cause)
        raise self.target.error("odd_dtype", f"{cause}.")

    def _widened(self, job: Job) -> Job:
        if not job.leaves:
            return job._replace(params=self.sample.but(dtype=self.precision).arguments)
        # The truth does not depend on how a cotangent is laid out, and torch refuses some layouts.
        dense = [Leaf(operand, viewed(stored, view)) for operand, stored, view in job.cotangents]
        return job._replace(leaves=self._wide(job.leaves), cotangents=self._wide(dense))

    def _wide(self, leaves: Sequence[Leaf]) -> list[Leaf]:
        wide = list(leaves)
        for at, (operand, stored, view) in enumerate(leaves):
            if operand.is_data and not operand.scalar and name_of(stored) != self.precision:
                wide[at] = Leaf(operand, widened(stored, self.precision), view)
        return wide

    @cached_property
    def is_ordinary(self) -> bool:
        """Whether no input and no cotangent is at a special point or of a special size."""
        sample = self.sample
        has_plain_values = all(map(_has_ordinary_values, self.given.leaves))
        is_first_order = self.judges_the_op_itself and not self.sides.hosts.is_numeric
        # A kernel that takes a decay of 0.999 as a float32 has 1 - 0.999 wrong in the fifth digit.
        if sample.dtype == "float32" and any(map(_is_slow_decay, sample.params.values())):
            return False
        return has_plain_values and is_first_order and sample.cotangent not in SCALED_COTANGENTS

    @cached_property
    def has_complex(self) -> bool:
        """Whether an operand or a result is complex."""
        dtypes = (*self.dtypes, *(operand.dtype for operand in self.sample.operands))
        return any(dtype in COMPLEX for dtype in dtypes)

    @property
    def judges_the_op_itself(self) -> bool:
        """Whether the outputs are the op's own, and not its gradients."""
        return self.job.function.order == 0

    def role_of(self, position: int) -> tuple[Phase, Leaf | None]:
        """The pass that gives a result, and the leaf that it is the gradient of, if any.

        Under jvp and vmap, it is the plain pass whose rules hold: a tangent's is "backward".
        """
        job, count = self.job, self.output_count
        if isinstance(job.function, Jvp):
            return "forward" if position < len(job.function.floating) else "backward", None
        if job.output_phase == "vmap":
            is_output = position < count
            return (
                ("forward", None)
                if is_output
                else ("backward", job.leaves[self._varying[position - count]])
            )
        if position >= count:
            return job.gradient_phase, job.leaves[self._varying[position - count]]
        leaf = None if self.judges_the_op_itself else job.leaves[self._varying[position]]
        return job.output_phase, leaf

    def label_of(self, position: int) -> tuple[Phase, str]:
        """The pass and the operand by which a problem names this result."""
        job, (_, leaf) = self.job, self.role_of(position)
        phase = job.output_phase if position < self.output_count else job.gradient_phase
        if leaf:
            return phase, f"gradient of {leaf.operand.label}"
        name, count = "output", self.output_count
        if isinstance(job.function, Jvp):
            count = len(job.function.floating)
            if position >= count:
                name, position = "tangent", np.flatnonzero(job.function.floating)[position - count]
        return phase, name if count == 1 else f"{name} {position}"

    def at_elements(self, marks: Array, position: int) -> "Oracle | None":
        """For an elementwise op, the oracle of a flat call on just the marked elements of a result.

        None where the result's elements do not line up with those of the operands.
        """
        job = self.job
        is_plain = self.judges_the_op_itself and not (job.use or job.body or job.batch_axes)
        if not is_plain or any(shape != marks.shape for shape in self.output_shapes):
            return None

        def taken(leaf: Leaf) -> Leaf:
            whole = np.broadcast_to(viewed(leaf.stored, leaf.view), marks.shape)
            return leaf if leaf.operand.scalar else Leaf(leaf.operand, whole[marks])

        narrow = copy.copy(self)
        try:
            leaves, cotangents = [*map(taken, job.leaves)], [*map(taken, job.cotangents)]
            narrow.job = job._replace(leaves=leaves, cotangents=cotangents)
            narrow.truth = self.results(narrow.job, self.sides.truth.run(narrow.job))
        except (ValueError, Raised, Unsupported):
            return None
        part, whole = narrow.truth[position], self.truth[position][marks]
        agrees = part.shape == whole.shape and np.allclose(part, whole, 1e-9, 1e-12, equal_nan=True)
        return narrow if agrees else None

    def take_draw(self, drawn: Array) -> None:
        """The truth of a random op follows from the subject's own draw."""
        assert self.target.randomness is not None
        body, constants = self.target.randomness.given, {"drawn": _as_float64(drawn)}
        self.job = self.job._replace(body=body, constants=constants, seed=None)
        self._has_dtype = False

    def take_choice(self, body: Tree, constants: Mapping[str, Any]) -> None:
        """The truth is `body`, which reads the subject's own choice among the valid results."""
        self.job, self._has_dtype = self.job._replace(body=body, constants=constants), False
        for stale in ("truth", "reference"):
            vars(self).pop(stale, None)

    def take_cotangents(self, cotangents: Sequence[Leaf]) -> None:
        """In place of the drawn ones, before any result has been asked for."""
        self.given = self.given._replace(cotangents=cotangents)
        self.job = self.job._replace(cotangents=self._widened(self.given).cotangents)

    @cached_property
    def truth(self) -> list[Array]:
        return self.results(self.job, self.sides.truth.run(self.job))

    @cached_property
    def reference(self) -> list[Array] | None:
        """The results at the sample's dtype, or None where the reference lacks it."""
        if not self._has_dtype:
            return None
        try:
            return self.results(self.given, self.sides.reference.run(self.given))
        except Raised as error:
            self._excuse(error)
        return None

    def reference_when_flushing(self) -> tuple[list[Array], list[Array]] | None:
        """`reference`, and the same on a processor that flushes denormals in every step."""
        with suppress(Raised, Unsupported):
            if self.reference is not None:
                outcome = self.sides.reference.run(self.given._replace(flushes=True))
                return self.reference, self.results(self.given, outcome)
        return None

    def is_refused_alike(self, error: Raised) -> bool:
        """Whether the reference, at the sample's dtype, raises this very error."""
        with suppress(Raised, Unsupported):
            if self.reference is None and self.refusal is not None:
                return str(self.refusal) == str(error)
        return False

    def _excuse(self, error: Raised) -> None:
        """Truth alone judges where the reference lacks a kernel, or its op is corrected."""
        if not (error.lacks_kernel or self.sides.is_corrected):
            raise error
        self.refusal = error

    def attempt(self, job: Job) -> list[Array] | None:
        """The truth of a disturbed job, or None if the reference no longer accepts it."""
        if self.sample.is_huge:
            return None  # its data needs no excuse, and a disturbed job may make a dense copy
        try:
            results = self.results(job, self.sides.truth.run(job))
        except Unsupported:
            return None
        except Raised as error:
            if error.is_a("RuntimeError", "ValueError"):
                return None
            raise
        shapes = [array.shape for array in self.truth][: len(results)]
        return results if [array.shape for array in results] == shapes else None

    def results(self, job: Job, outcome: Outcome) -> list[Array]:
        results = list(map(_as_float64, outcome.outputs))
        for at, gradient in zip(job.varying, outcome.gradients, strict=False):
            stored = job.leaves[at].stored
            results.append(_as_float64(np.zeros_like(stored) if gradient is None else gradient))
        return results


def _has_ordinary_values(leaf: Leaf) -> bool:
    if leaf.operand.literal is None or not is_float(leaf.stored):
        return leaf.operand.values in _ORDINARY
    sizes = np.abs(leaf.stored)
    return bool(((sizes > _LEAST_ORDINARY) & (sizes < _MOST_ORDINARY)).all())


def _is_slow_decay(param: object) -> bool:
    values = param if isinstance(param, (list, tuple)) else [param]
    return any(isinstance(value, float) and _SLOW_DECAY <= value < 1 for value in values)


def coarsest(dtypes: Collection[str]) -> str:
    """The floating dtype that rounds the most. For a complex one, that of its parts."""
    for name in _COARSEST_FIRST:
        if name in dtypes or name in map(real_of, dtypes):
            return name
    return "float64"


def _as_float64(array: Array) -> Array:
    return widened(array) if is_float(array) else array

"""What a framework is asked to compute, and its answer, as plain data. Needs only numpy."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

import numpy as np

from harness.adapters.description import Description
from harness.core.dtypes import Array
from harness.core.expr.tree import Tree
from harness.core.sample import Leaf
from harness.core.transform import VALUE, Jvp, Phase, Transform, Vjp, Vmap, phase_of
from harness.samples.layouts import viewed


class Noise(NamedTuple):
    """How the judge wants the steps of a job disturbed."""

    seed: int
    step: float
    smallest_normal: float
    precision: str  # the dtype that the job runs in
    linear: bool  # tiny and random; or else of the dtype's own size, and a function of the value
    formulas: bool
    in_half: bool = False  # whether the result is judged in a half type


class Job(NamedTuple):
    """The outputs of `function` at the leaves, and with cotangents also its gradients.

    For a second derivative, `function` is itself a `Vjp`, whose cotangents are the last leaves.
    So are the tangents of a `Jvp`. Under `Vmap`, a batched leaf stores all its examples.
    """

    op: str
    leaves: Sequence[Leaf]
    params: Mapping[str, Any]
    use: str = ""
    function: Transform = VALUE
    cotangents: Sequence[Leaf] = ()
    floating: Sequence[bool] = ()  # for each output, whether it has a cotangent
    body: Tree | None = None  # run in place of the op
    constants: Mapping[str, Any] = {}  # arrays that `body` reads
    seed: int | None = None
    noise: Noise | None = None
    flushes: bool = False  # whether the processor is to read and write denormals as zeros
    instead: Tree | None = None  # the `body` for the subject alone
    # With these names of intermediates, or none, the job is described and not run.
    watched: Sequence[str] | None = None
    earlier: Sequence[Array] = ()  # under the use "updated", what each leaf held before
    finds_aliases: bool = False  # asks of the reference what "overwritten" asks of the subject
    # If set, the job only asks whether the op takes the call. `admission.py` answers.
    asks: Literal["", "limits", "entry"] = ""

    @property
    def needing_gradient(self) -> list[int]:
        return [at for at, leaf in enumerate(self.leaves) if leaf.operand.grad]

    @property
    def varying(self) -> list[int]:
        """The leaves that get a gradient. A shared tensor is the first of its two places."""
        needing = self.needing_gradient
        return [needing[0], *needing[2:]] if self.use == "shared" else needing

    @property
    def program(self) -> str | None:
        """Equal for plain calls that differ only in the data of their tensors. None for others."""
        leaves = [*self.leaves, *self.cotangents]
        is_plain = not (self.use or self.body or self.noise) and self.seed is None
        if not is_plain or any(leaf.operand.scalar or leaf.view for leaf in leaves):
            return None
        forms = [(o.label, o.grad, stored.shape, stored.dtype) for o, stored, _ in leaves]
        return repr((self.op, forms, self.params, self.function, self.floating))

    @property
    def output_phase(self) -> Phase:
        return phase_of(self.function)

    @property
    def gradient_phase(self) -> Phase:
        return "jvp" if isinstance(self.function, Jvp) else phase_of(Vjp(self.function))

    @property
    def inner(self) -> "Job":
        """The job whose derivatives are this one's outputs. Without one, the job itself."""
        if isinstance(self.function, Jvp):
            inner = self._replace(function=self.function.inner, floating=self.function.floating)
            return inner._replace(leaves=self.leaves[: -len(self.varying)])
        if not isinstance(self.function, Vjp):
            return self
        count = len(self.leaves) - sum(self.function.floating)
        leaves, cotangents = self.leaves[:count], self.leaves[count:]
        inner = self._replace(function=self.function.inner, floating=self.function.floating)
        return inner._replace(leaves=leaves, cotangents=cotangents)

    @property
    def tangents(self) -> Sequence[Leaf]:
        return self.leaves[-len(self.varying) :] if isinstance(self.function, Jvp) else ()

    @property
    def batch_axes(self) -> dict[int, int]:
        """For each leaf that `Vmap` batches, the axis along which it stores the examples."""
        if not isinstance(function := self.function, Vmap):
            return {}
        axes = (
            None if operand.scalar else function.axis_of(operand.label, max(stored.ndim - 1, 0))
            for operand, stored, _ in self.leaves
        )
        return {at: axis for at, axis in enumerate(axes) if axis is not None}

    def example(self, number: int) -> "Job":
        """The plain call on one example of a `Vmap`. Any other job is its own only example."""
        if not isinstance(self.function, Vmap):
            return self
        leaves = list(self.leaves)
        for at, axis in self.batch_axes.items():
            leaves[at] = leaves[at]._replace(
                stored=np.asarray(leaves[at].stored.take(number, axis))
            )
        seeds = [Leaf(x.operand, viewed(x.stored, x.view)[number, ...]) for x in self.cotangents]
        # A spec's variants read lists of batched results, and its `choice` one value an example.
        constants = {
            key: [y[number, ...] for y in ys] if isinstance(ys, list) else ys[number]
            for key, ys in self.constants.items()
        }
        function = self.function.inner
        return self._replace(
            function=function, leaves=leaves, cotangents=seeds, constants=constants
        )

    @property
    def outer(self) -> "Job":
        """The job whose outputs are this one's gradients, still without cotangents."""
        leaves, function = [*self.leaves, *self.cotangents], Vjp(self.function, (*self.floating,))
        return self._replace(leaves=leaves, function=function, cotangents=(), floating=())


class Change(NamedTuple):
    """A leaf that was written in place."""

    label: str
    phase: Phase  # the pass that wrote it


EARLIER_RESULT, ITSELF = "the result of an earlier call", "itself"


class Alias(NamedTuple):
    """A result that shares its memory."""

    position: int  # among the outputs and then the gradients
    other: str  # the label of a leaf or of an output, `EARLIER_RESULT` or `ITSELF`


@dataclass
class Outcome:
    outputs: list[Array]
    gradients: list[Array | None] = field(default_factory=list)
    changed: list[Change] = field(default_factory=list)
    descriptions: list[Description] = field(default_factory=list)  # of forward, then backward
    called: list[str] = field(default_factory=list)  # the ops, where some may be stock ones
    aliases: list[Alias] = field(default_factory=list)  # only where they were looked for

    def copied(self) -> "Outcome":
        """A copy that outlasts the next call, in which the framework may reuse its memory."""
        gradients = [None if array is None else array.copy("K") for array in self.gradients]
        outputs = [array.copy("K") for array in self.outputs]
        return Outcome(
            outputs, gradients, self.changed, self.descriptions, self.called, self.aliases
        )

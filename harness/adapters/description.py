"""What an adapter's `structure` method is given, and what it answers. Needs only numpy."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import Any, TypedDict


class Description(TypedDict, total=False):
    """How one pass is computed. An adapter leaves out the keys that it cannot report."""

    text: str  # the graph or the schedule, for a reader
    ops: Sequence[str]  # the type of each op of the graph
    op_types: Collection[str]  # all that the framework has, so that a misspelt one is noticed
    tensors: int  # how many tensors those ops read or make
    kernels: int
    routines: Sequence[str]  # the tuned routine of each kernel that has one
    routine_names: Collection[str]  # all that the framework has
    views: Sequence[int]  # how many views each load goes through
    reaches: Sequence[tuple[int, int, int]]  # of each load: first and last position, buffer size
    buffers: Sequence[int]  # the elements of each tensor that is written to memory
    stored: Mapping[str, bool]  # for each of `Computation.named`, whether it is written to memory


@dataclass(frozen=True)
class Computation:
    fn: Callable[..., tuple[Any, ...]]  # from all the inputs to all the outputs
    inputs: Sequence[Any]
    varying: Sequence[int]  # the inputs that get a gradient
    floating: Sequence[bool]  # for each output, whether it has a cotangent
    cotangents: Sequence[Any]  # none where only forward is asked about
    named: Mapping[str, Any]  # the intermediates that are asked about, as of the last call of `fn`

    def with_varying(self, inputs: Sequence[Any], varying: Sequence[Any]) -> list[Any]:
        given = dict(zip(self.varying, varying, strict=True))
        return [given.get(at, tensor) for at, tensor in enumerate(inputs)]

    def differentiable(self, outputs: Sequence[Any]) -> tuple[Any, ...]:
        return tuple(output for output, kept in zip(outputs, self.floating, strict=True) if kept)

    def run(
        self, vjp: Callable[..., Any], forward: AbstractContextManager[Any] | None = None
    ) -> tuple[list[Any], list[Any]]:
        """The outputs, and the gradients that are not None. `fn` runs inside `forward`."""
        outputs: list[Any] = []

        def call(inputs: Sequence[Any]) -> list[Any]:
            with forward or nullcontext():
                outputs[:] = self.fn(*inputs)
            return outputs

        if not self.cotangents:
            return call(self.inputs), []
        _, gradients = vjp(
            lambda *varying: self.differentiable(call(self.with_varying(self.inputs, varying))),
            [self.inputs[at] for at in self.varying],
            self.cotangents,
        )
        return outputs, [gradient for gradient in gradients if gradient is not None]

"""Runs the uses that look at a subject's memory and state. Needs only numpy.

None of them changes the right values, so the truth runs the plain call.
"""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from harness.adapters.base import Function, Pulled, Unsupported
from harness.backends.job import EARLIER_RESULT, ITSELF, Alias, Job
from harness.backends.runner import Runner
from harness.core.dtypes import Array
from harness.core.errors import HarnessError
from harness.core.sample import Leaf
from harness.samples.matrix_gradients import BLIND_TO_PHASES
from harness.samples.overlaps import OVERLAPS, buffer_of, windows_of


class StateRunner(Runner):
    def _operands(self, job: Job, backward: bool) -> list[Any]:
        if job.use == "updated":
            return self._updated(job, backward)
        return self._overlapping(job) if job.use in OVERLAPS else self._tensors(job.leaves)

    def _differentiate(
        self, job: Job, fn: Function, inputs: Sequence[Any], cotangents: Sequence[Any]
    ) -> Pulled:
        if job.use != "retained":
            return super()._differentiate(job, fn, inputs, cotangents)
        # Under the same cotangents, a gradient that was kept from the first pass would be right.
        first = list(map(self._tensor, first_cotangents(job)))
        return self.adapter.vjp_twice(fn, inputs, first, cotangents)

    def _as_parameters(self, job: Job, tensors: list[Any], backward: bool) -> list[Any]:
        for at in job.varying if backward else ():
            tensors[at] = self.adapter._parameter(tensors[at])
        return tensors

    def _updated(self, job: Job, backward: bool) -> list[Any]:
        """Tensors that the op has seen with other data, and that now hold the job's."""
        earlier = [
            leaf if leaf.operand.scalar else leaf._replace(stored=array)
            for leaf, array in zip(job.leaves, job.earlier, strict=True)
        ]
        tensors = self._as_parameters(job, self._tensors(earlier), backward)
        # Reading them makes a lazy framework compute. Their shapes may depend on the data.
        outputs = list(map(self._array, self._outputs(job, tensors)))
        if backward:
            kept = (output for output, takes in zip(outputs, job.floating, strict=True) if takes)
            seeds = [
                self._tensor(np.full(output.shape, _is_free(leaf), output.dtype))
                for output, leaf in zip(kept, job.cotangents, strict=False)
            ]
            for gradient in self._pull(job, tensors, seeds)[1]:
                if gradient is not None:
                    self._array(gradient)
        for leaf, tensor in zip(job.leaves, tensors, strict=True):
            if not leaf.operand.scalar:
                self.adapter.assign(tensor, self._tensor(leaf.stored))
                if self._differs(self._array(tensor), leaf.stored):
                    raise Unsupported("the adapter's assign did not give the tensor its new values")
        return tensors

    def _overlapping(self, job: Job) -> list[Any]:
        self._require_torch_aliasing()
        tensors = self._tensors(job.leaves)
        if windows := windows_of([leaf.operand for leaf in job.leaves], job.use):
            buffer = self._tensor(buffer_of(job.leaves, windows))
            for at, window in windows.items():
                tensors[at] = buffer
                for op, argument in window.calls:
                    tensors[at] = self.ops.scaffold(op)(tensors[at], argument)
        return tensors

    def _require_torch_aliasing(self) -> None:
        if not self.adapter.aliases_like_torch:
            raise Unsupported("the adapter does not declare aliases_like_torch")

    def aliases(self, job: Job, backward: bool) -> list[Alias]:
        """What shares memory with the results. It writes to each tensor, and sees what changes."""
        self._require_torch_aliasing()
        backward = backward and bool(job.varying and job.cotangents)
        tensors = self._as_parameters(job, self._tensors(job.leaves), backward)
        earlier, outputs = self._outputs(job, tensors), self._outputs(job, tensors)
        results = list(outputs)
        if backward:
            results += self._pull(job, tensors, self._cotangents(job))[1]
        found = [
            Alias(at, leaf.operand.label)
            for leaf, tensor in zip(job.leaves, tensors, strict=True)
            if not leaf.operand.scalar
            for at in self._following(tensor, results)
        ]
        # Views of an input may overlap each other, and that says nothing new.
        views = {alias.position for alias in found}
        return found + [
            alias
            for at in range(len(outputs))
            if at not in views
            for alias in self._aliases_of_output(at, outputs, earlier)
        ]

    def _aliases_of_output(
        self, at: int, outputs: Sequence[Any], earlier: Sequence[Any]
    ) -> Iterator[Alias]:
        later = outputs[at + 1 :]
        try:
            following = self._following(outputs[at], [*later, *earlier])
        except (HarnessError, Unsupported):
            raise
        except Exception:  # torch refuses to write to a tensor whose elements share memory
            yield Alias(at, ITSELF)
            return
        yield from (Alias(at + 1 + n, f"output {at}") for n in following if n < len(later))
        if len(later) + at in following:
            yield Alias(at, EARLIER_RESULT)

    def _following(self, tensor: Any, others: Sequence[Any]) -> list[int]:
        """The places of the others that change when the tensor is written to."""

        def contents() -> list[bytes]:
            return [b"" if other is None else self._array(other).tobytes() for other in others]

        before, values = contents(), self._array(tensor).copy()
        self.adapter.assign(tensor, self._tensor(_unlike(values)))
        after = contents()
        self.adapter.assign(tensor, self._tensor(values))  # the subject may hand it out again
        return [at for at in range(len(others)) if before[at] != after[at]]


def first_cotangents(job: Job) -> list[Array]:
    """For the first of two backward passes. No sample's cotangents are -0.75 throughout."""
    return [
        np.full(leaf.operand.shape, -0.75 * _is_free(leaf), leaf.stored.dtype)
        for leaf in job.cotangents
    ]


def _is_free(cotangent: Leaf) -> bool:
    """Whether any values would do. If not, only zeros suit every result."""
    return cotangent.operand.values != BLIND_TO_PHASES


def _unlike(values: Array) -> Array:
    """Differs in every element: 1 for 0, and 0 for all else."""
    return np.asarray(values == 0).astype(values.dtype)

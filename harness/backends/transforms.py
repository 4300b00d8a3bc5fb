"""Runs forward mode and vmap. Needs only numpy.

The subject uses its adapter's `jvp` and `vmap`. The reference needs neither: its tangents come from
its `vjp`, and its batches from a loop.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import compress
from typing import Any, TypeAlias

import numpy as np

from harness.adapters.base import Adapter, Unsupported
from harness.backends.job import Job, Outcome
from harness.backends.runner import Runner, has_length, replaced
from harness.core.dtypes import Array, is_complex, name_of, widened
from harness.core.errors import HarnessError
from harness.core.sample import Leaf, Operand
from harness.core.transform import Jvp, Vmap

Compute: TypeAlias = Callable[[Job, bool], Outcome]  # with whether to go backward too


class TransformRunner(Runner):
    """Under `Jvp`, the outputs are the op's, and then a tangent for each floating one."""

    def _outputs(self, job: Job, tensors: Sequence[Any]) -> tuple[Any, ...]:
        if isinstance(job.function, Jvp):
            return self._with_tangents(job.inner, tensors)
        if isinstance(job.function, Vmap):
            return self._mapped(job, tensors)
        return super()._outputs(job, tensors)

    def _with_tangents(self, job: Job, tensors: Sequence[Any]) -> tuple[Any, ...]:
        operands, given = tensors[: len(job.leaves)], tensors[len(job.leaves) :]
        inputs, count = [operands[at] for at in job.varying], sum(job.floating)
        pushed = self.adapter.jvp(self._function(job, operands), inputs, given)
        if not (has_length(pushed, 2) and all(has_length(part, count) for part in pushed)):
            raise _misuse(
                self.adapter,
                "jvp must return (outputs, tangents): the tuple that fn returned, and a list with "
                "a tangent or None for each output.",
            )
        outputs: Sequence[Any] = pushed[0]
        tangents = [
            self._tensor(np.zeros_like(self._array(output))) if tangent is None else tangent
            for output, tangent in zip(*pushed, strict=True)
        ]
        if not all(job.floating):  # as in backward, indices come from a plain call
            places = list(compress(range(len(job.floating)), job.floating))
            outputs = replaced(self._outputs(job, operands), places, outputs)
        return (*outputs, *tangents)

    def _mapped(self, job: Job, tensors: Sequence[Any]) -> tuple[Any, ...]:
        axes, example = job.batch_axes, job.example(0)

        def fn(*inputs: Any) -> tuple[Any, ...]:
            return self._outputs(example, replaced(tensors, list(axes), inputs))

        outputs = self.adapter.vmap(fn, [tensors[at] for at in axes], list(axes.values()))
        if not isinstance(outputs, tuple | list):
            raise _misuse(self.adapter, "vmap must return a tuple of outputs, as fn does.")
        return tuple(outputs)


def _misuse(adapter: Adapter, rule: str) -> HarnessError:
    return HarnessError(f"{type(adapter).__name__}.{rule}")


def looped(compute: Compute, job: Job, backward: bool) -> Outcome:
    """A `Vmap` job, one example at a time. A shared operand gets the sum of their gradients."""
    assert isinstance(job.function, Vmap)
    examples = [
        compute(job.example(number), backward).copied() for number in range(job.function.size)
    ]
    if len({tuple(array.shape for array in each.outputs) for each in examples}) > 1:
        raise Unsupported("the shape of the result depends on the values, so it has no batch")
    outputs = [np.stack(arrays) for arrays in zip(*(e.outputs for e in examples), strict=True)]
    gradients: list[Array | None] = []
    axes, by_leaf = job.batch_axes, zip(*(each.gradients for each in examples), strict=True)
    first = job.example(0)
    for at, parts in zip(job.varying, by_leaf, strict=False):
        zeros = np.zeros_like(first.leaves[at].stored)
        stacked = np.stack([zeros if part is None else part for part in parts], axes.get(at, 0))
        gradients.append(stacked if at in axes else np.asarray(stacked.sum(0)))
    return Outcome(outputs, gradients)


def transposed(compute: Compute, job: Job, by_rows: bool) -> Outcome:
    """A `Jvp` job by reverse mode alone.

    The gradient J^T u is linear in the cotangent u. So its own gradient with respect to u, for the
    cotangent v, is J v. With `by_rows`, or where the reference cannot differentiate a gradient, J
    is worked out row by row, which is slower.
    """
    plain, tangents = job.inner, [v._replace(view=None) for v in job.tangents]
    outputs = compute(plain, False).copied().outputs
    seeds = [_ones_like(y) for y in compress(outputs, plain.floating)]
    plain = plain._replace(cotangents=seeds)
    twice = plain.outer._replace(cotangents=tangents, floating=[True] * len(tangents))
    found: Sequence[Array | None] = []
    if not by_rows:
        with suppress(Exception):  # an error of the first derivative comes again below
            found = compute(twice, True).gradients[-len(seeds) :]
    found = found or [_row_by_row(compute, plain, at, tangents) for at in range(len(seeds))]
    pairs = zip(found, seeds, strict=True)
    return Outcome([*outputs, *(np.zeros_like(u.stored) if t is None else t for t, u in pairs)])


def _ones_like(output: Array) -> Leaf:
    return Leaf(
        Operand("cotangent", None, output.shape, name_of(output), True), np.ones_like(output)
    )


def _row_by_row(compute: Compute, job: Job, output: int, tangents: Sequence[Leaf]) -> Array:
    """One backward pass for each element of an output: element i of J v is <J^T e_i, v>."""
    seeds = [leaf._replace(stored=np.zeros_like(leaf.stored)) for leaf in job.cotangents]
    seed, result = seeds[output].stored, np.zeros_like(seeds[output].stored)
    for unit in (1, 1j) if is_complex(seed) else (1,):
        for at in range(seed.size):
            seed.flat[at] = unit
            gradients = compute(job._replace(cotangents=seeds), True).gradients
            result.flat[at] += unit * inner_product(gradients, [v.stored for v in tangents])
            seed.flat[at] = 0
    return result


def inner_product(first: Sequence[Array | None], second: Sequence[Array]) -> float:
    """Of two lists of arrays, in float64. A complex number counts as two real ones."""
    pairs = ((a, b) for a, b in zip(first, second, strict=True) if a is not None)
    return float(sum(np.vdot(widened(a), widened(b)).real for a, b in pairs))

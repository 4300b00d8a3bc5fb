"""The data that forward mode and vmap add to a sample: tangents, and further examples."""

from collections.abc import Sequence

import numpy as np

from harness.core.sample import Leaf, Sample
from harness.core.transform import GRADIENT, Vmap, batching_in
from harness.samples.data import arrays_of, make_cotangents, make_leaves, with_arrays
from harness.samples.layouts import laid_out
from harness.samples.matrices import structured


def make_tangents(sample: Sample, leaves: Sequence[Leaf]) -> list[Leaf]:
    """One for each of these leaves, laid out as it is. They are drawn as cotangents are."""
    forms = [(leaf.operand.shape, leaf.operand.dtype) for leaf in leaves]
    drawn = make_cotangents(sample.but(cotangent=""), forms, depth=2)
    tangents = []
    for (operand, _, view), (_, values, _) in zip(leaves, drawn, strict=True):
        if operand.domain.matrix:  # a symmetric matrix can move only among symmetric ones
            values = structured(values, operand.domain.matrix).astype(values.dtype)
        own = operand._replace(name=f"tangent of {operand.name}", grad=False, literal=None)
        tangents.append(Leaf(own, laid_out(values, operand.layout)[0] if view else values, view))
    return tangents


def batched_leaves(sample: Sample, batching: Vmap) -> list[Leaf]:
    """The sample's own data is the first example. An operand that is not batched keeps that."""
    examples = [make_leaves(_example(sample, number)) for number in range(batching.size)]
    leaves = []
    for first, *others in zip(*examples, strict=True):
        axis = batching.axis_of(first.operand.label, first.stored.ndim)
        if axis is not None and not first.operand.scalar:
            first = first._replace(stored=np.stack([x.stored for x in (first, *others)], axis))
        leaves.append(first)
    return leaves


def plain_calls(sample: Sample) -> list[Sample]:
    """The op without jvp or vmap, on the same data: one call for each example."""
    plain, own = sample.but(transform=GRADIENT, use="", label=""), arrays_of(sample)
    if not sample.transform.order:  # a kernel may take another path when no gradient is needed
        plain = plain.with_operands(range(len(own)), grad=False)
    calls = [with_arrays(plain, own)]
    batching = batching_in(sample.transform)
    for number in range(1, batching.size) if batching else ():
        assert batching is not None
        drawn = zip(sample.operands, own, arrays_of(_example(sample, number)), strict=True)
        arrays = [
            first if operand.scalar or batching.axis_of(operand.label, 0) is None else other
            for operand, first, other in drawn
        ]
        calls.append(with_arrays(plain, arrays))
    return calls


def _example(sample: Sample, number: int) -> Sample:
    """Later examples are drawn afresh even where values are written out, so that they differ."""
    if number == 0:
        return sample
    drawn = sample.with_operands(range(len(sample.operands)), literal=None)
    return drawn.but(seed=int(sample.digest, 16) + number)

"""Which samples a compiler sees as one program."""

from collections.abc import Hashable

from harness.core.sample import Sample
from harness.core.transform import TANGENT
from harness.samples.in_place import IN_PLACE_USES
from harness.samples.layouts import LAYOUTS

# These change the graph. The other uses only call it again, or read fewer of its results.
_IN_THE_GRAPH = ("shared", "residual", "diamond", "accumulate", *IN_PLACE_USES)


def program_of(sample: Sample) -> Hashable:
    """All of a sample but its data. A Python number is part of the program, and so is its value."""
    operands = tuple(
        (o.label, o.shape, o.dtype, o.layout, o.scalar and sample.digest) for o in sample.operands
    )
    return (
        operands,
        repr(sorted(sample.params.items())),
        sample.transform,
        # Forward mode builds its graph from the operands that have a tangent.
        tuple(operand.grad for operand in sample.operands if sample.transform == TANGENT),
        sample.use if sample.use in _IN_THE_GRAPH else "",
        sample.cotangent if sample.cotangent in LAYOUTS else "",
    )

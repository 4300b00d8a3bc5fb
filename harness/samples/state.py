"""Uses that look at an op's memory and state, where the others look only at its arithmetic."""

from collections.abc import Iterator

from harness.core.dtypes import Array
from harness.core.sample import Sample
from harness.samples.data import make_leaves
from harness.samples.overlaps import OVERLAPS, windows_of

STATE_USES = (
    "updated",  # the op has run on these tensors before, when they held other data
    "overwritten",  # the inputs and the results are written to after the call
    "retained",  # backward has run through this graph before
    "overlapping",  # operands share a buffer; a sample's use is one of `OVERLAPS`
)


def is_state_use(use: str) -> bool:
    return use.partition(":")[0] in STATE_USES


def with_state(sample: Sample, use: str) -> Iterator[Sample]:
    """The variants of a plain sample under one of `STATE_USES`. There may be none."""
    has_use = sample.stored_use and not sample.use.startswith("grad_of")
    if has_use or sample.invalid or sample.structure:
        return
    if use == "overlapping":
        yield from (sample.but(use=way) for way in OVERLAPS if windows_of(sample.operands, way))
    elif use == "retained":
        if sample.has_gradients:
            yield sample.but(use=use)
    elif any(not operand.scalar and 0 not in operand.shape for operand in sample.operands):
        yield sample.but(use=use)


def earlier_arrays(sample: Sample) -> list[Array]:
    """What the tensors of an `updated` sample hold in the first call: another ordinary draw.

    Reordering the sample's own values would not do, as a cached sum or maximum would stay right.
    """
    plain = sample.with_operands(range(len(sample.operands)), values="", literal=None)
    return [leaf.stored for leaf in make_leaves(plain.but(use="before the update"))]

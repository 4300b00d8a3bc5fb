"""Applies one trigger to a sample, wherever the domains of its operands allow it."""

from collections.abc import Iterable, Iterator, Sequence

from harness.core.dtypes import INFO
from harness.core.sample import Operand, Sample
from harness.samples.constraints import is_constrained
from harness.samples.cotangents import COTANGENT_KINDS
from harness.samples.layouts import EXPANDED, LAYOUTS, suits
from harness.samples.matrices import takes_trigger
from harness.samples.matrix_checks import keeps_matrices
from harness.samples.values import NOT_FINITE, TRIGGERS

GRAPH_USES = ("shared", "residual", "diamond", "unused", "again")
COTANGENTS = ("ones", "transposed", "expanded", "stepped")
SCALED_COTANGENTS = ("large", "tiny", "inf", "nan", "zeros")
USES = ("subsets", *GRAPH_USES, *COTANGENTS)


def data_positions(sample: Sample) -> list[int]:
    return [at for at, operand in enumerate(sample.operands) if operand.is_data]


def with_values(sample: Sample, trigger: str, is_elementwise: bool) -> Iterator[Sample]:
    """The trigger in all operands at once, in each in turn, or both, as the trigger asks."""
    positions = [at for at, operand in enumerate(sample.operands) if _takes(operand, trigger)]
    mode = TRIGGERS[trigger].operands
    # Large values in every operand of a product overflow, and prove nothing.
    together = mode == "all" or (mode == "both" and is_elementwise)
    if together and len(positions) > 1:
        yield sample.with_operands(positions, values=trigger)
    if mode != "all" or len(positions) == 1:
        for at in positions:
            yield sample.with_operands([at], values=trigger)


def _takes(operand: Operand, trigger: str) -> bool:
    domain = operand.domain
    if domain.kind != "data":
        return domain.kind == "mask" and trigger == "masked_row"
    refused = domain.only_ordinary or (domain.is_confined and trigger in NOT_FINITE)
    return not (refused or 0 in operand.shape) and takes_trigger(
        domain.matrix, operand.shape, trigger
    )


def with_layout(sample: Sample, layout: str) -> Iterator[Sample]:
    for at, operand in enumerate(sample.operands):
        domain = operand.domain
        repeats = layout in EXPANDED and (domain.distinct_along is not None or domain.is_offsets)
        repeats |= layout in EXPANDED and operand.domain.holds == "log_probabilities"
        if suits(layout, operand.shape) and not repeats and not operand.scalar:
            yield sample.with_operands([at], layout=layout)


def is_safe(sample: Sample) -> bool:
    """Whether no operand has a layout that crashes the reference, and each matrix is valid."""
    return keeps_matrices(sample) and not any(
        operand.layout == layout and not (only_without_gradient and operand.grad)
        for operand in sample.operands
        for layout, only_without_gradient in operand.domain.unsafe_layouts
    )


def with_use(sample: Sample, use: str) -> Iterator[Sample]:
    needing = [at for at, operand in enumerate(sample.operands) if operand.grad]
    if not needing:
        return
    if use in COTANGENT_KINDS or use in LAYOUTS:
        yield sample.but(cotangent=use)
    elif use == "subsets":
        subsets = [[at] for at in needing] if len(needing) > 1 else []
        if len(needing) > 2:
            subsets += [[other for other in needing if other != at] for at in needing]
        for kept in [*subsets, []]:
            labels = ",".join(sample.operands[at].label for at in kept) or "nothing"
            dropped = [at for at in needing if at not in kept]
            yield sample.with_operands(dropped, grad=False).but(use=f"grad_of:{labels}")
    elif use != "shared" or _can_share([sample.operands[at] for at in needing[:2]]):
        yield sample.but(use=use)


def _can_share(operands: Sequence[Operand]) -> bool:
    first, last = operands[0].domain, operands[-1].domain
    alike = {(operand.shape, operand.layout, operand.values) for operand in operands}
    leaves_domain = last.is_confined and first.limits != last.limits
    leaves_domain |= is_constrained(last) and first != last
    return len(operands) == 2 and len(alike) == 1 and not leaves_domain


def with_dtype(sample: Sample, at: int, dtype: str, scalar: bool = False) -> Sample:
    if scalar:
        return sample.with_operands([at], dtype=dtype, scalar=True, shape=(), grad=False)
    grad = sample.operands[at].domain.is_differentiable and dtype in INFO
    return sample.with_operands([at], dtype=dtype, grad=grad)


def keeping_values(samples: Iterable[Sample]) -> list[Sample]:
    """Leaves out those in which expanding an operand would discard the values placed in it."""
    return [
        sample
        for sample in samples
        if not any(operand.layout in EXPANDED and operand.values for operand in sample.operands)
    ]

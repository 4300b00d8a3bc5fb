"""What a failure needs of indices and masks."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

from harness.catalogue.spec import Spec
from harness.core.sample import Operand, Sample
from harness.findings.conditions import SPECIAL_INDEX, Facts
from harness.findings.contents import EMPTY_ROW, REPEATS, REPEATS_ALONG
from harness.repro.experiments import fills
from harness.repro.experiments.cures import redrawn
from harness.repro.experiments.lab import Lab, Need
from harness.repro.experiments.setups import Change, Setup


def mask_need(lab: Lab, setup: Setup) -> Need | None:
    """A row that is masked out altogether, which a short one often is by chance."""
    sample = setup.sample()
    for operand in sample.operands if sample else ():
        if operand.domain.kind == "mask" and not lab.target.is_elementwise:
            clause = f"{operand.name} {EMPTY_ROW}"
            inside, outside = (
                Change("values", operand.label, fill)
                for fill in (fills.with_empty_row, fills.without_empty_row)
            )
            is_there = sample is not None and Facts(lab.target, sample).meets((clause,))
            if (
                is_there
                and lab.ever_fails(setup.but(outside)) is False
                and lab.fails(setup.but(inside))
            ):
                cure = partial(redrawn, operand.name, fills.without_empty_row)
                return Need((clause,), [[inside]], [[outside]], cure, is_of_elements=False)
    return None


def _of_special_index(lab: Lab, spec: Spec, setup: Setup, operand: Operand) -> Need | None:
    """For a failure that takes an index with a meaning of its own, such as padding_idx."""
    if operand.domain.including is None:
        return None
    expression = next(i.expressions["including"] for i in spec.inputs if i.name == operand.name)
    name = next((name for name in spec.params if name in expression.reads), "")
    inside = Change("values", operand.label, fills.with_special_index)
    outside = inside._replace(value=fills.without_special_index)
    if (
        not (name and lab.fails(setup.but(inside)))
        or lab.ever_fails(setup.but(outside)) is not False
    ):
        return None
    clause = f"{operand.name} {SPECIAL_INDEX.format(name)}"
    cure = partial(redrawn, operand.name, fills.without_special_index)
    return Need((clause,), [[inside]], [[outside]], cure)


def index_needs(lab: Lab, spec: Spec, setup: Setup, calls: Sequence[Sample]) -> Iterator[Need]:
    """Negative and repeated indices. One of `calls` may have room for distinct ones."""
    for operand in setup.call.operands:
        if operand.domain.kind != "index":
            continue
        name, change = operand.name, partial(Change, "values", operand.label)
        plain = setup.but(change(fills.not_negative))
        if operand.domain.may_be_negative and lab.ever_fails(plain) is False:
            inside, cure = change(fills.negative), partial(redrawn, name, fills.not_negative)
            yield Need((f"{name} is below 0",), [[inside]], [[change(fills.not_negative)]], cure)
        elif need := _of_special_index(lab, spec, setup, operand):
            yield need
        elif operand.domain.distinct_along is None and not operand.domain.is_offsets:
            yield from islice(_of_repeats(lab, setup, operand, calls), 1)


def _of_repeats(
    lab: Lab, setup: Setup, operand: Operand, calls: Sequence[Sample]
) -> Iterator[Need]:
    inside = Change("values", operand.label, fills.repeating)
    ways = [(REPEATS_ALONG, fills.distinct_along_each_axis)] * (len(operand.shape) > 1)
    for words, fill in (*ways, (REPEATS, fills.distinct)):
        clause, outside = f"{operand.name} {words}", inside._replace(value=fill)
        setups = (setup.on(call) for call in (setup.call, *calls))
        roomy = (each for each in setups if _differs(lab, each, clause, inside, outside))
        failing = next((each for each in islice(roomy, 3) if lab.fails(each.but(inside))), None)
        if failing and lab.ever_fails(failing.but(outside)) is False:
            yield Need((clause,), [[inside]], [[outside]], partial(redrawn, operand.name, fill))


def _differs(lab: Lab, setup: Setup, clause: str, inside: Change, outside: Change) -> bool:
    """Whether the call has room for indices on both sides of the clause."""
    samples = (setup.but(change).sample() for change in (inside, outside))
    return [s and Facts(lab.target, s).meets((clause,)) for s in samples] == [True, False]

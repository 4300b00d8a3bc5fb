"""Fewer of `quick`'s cases, for a subject that compiles a program for each form of call.

Values cost such a subject nothing more, so every case of theirs stays, as does every parameter.
Layouts and uses cost nearly half of its time, and a compiler treats a layout alike in every op. So
the ops take turns at those, and at the sizes. No case changes its id.
"""

from collections.abc import Sequence

from harness.core.sample import Sample
from harness.samples.layouts import LAYOUTS

# The uses that the ops take turns at, beside the layouts.
_USES_IN_TURN = ("residual", "diamond")
_ONE_IN = 5  # an op has about five cases of sizes and triples, and so keeps about one


def thinned(samples: Sequence[Sample]) -> list[Sample]:
    """Of one group in one dtype."""
    group = samples[0].group if samples else ""
    if group in ("sizes", "triples"):
        return [sample for sample in samples if _lot(sample) % _ONE_IN == 0]
    if group != "usage":
        return list(samples)
    # Of the cases with one trigger, the last is on the call that needs the fewest options.
    by_trigger = list({sample.triggers: sample for sample in samples}.values())
    costly = [each for each in by_trigger if _is_laid_out(each) or each.use in _USES_IN_TURN]
    drawn = min(costly, key=_lot, default=None)
    return [sample for sample in by_trigger if sample is drawn or sample not in costly]


def _is_laid_out(sample: Sample) -> bool:
    return sample.cotangent in LAYOUTS or any(operand.layout for operand in sample.operands)


def _lot(sample: Sample) -> int:
    """A number by which cases are drawn, as in a lottery. It is the same under every seed."""
    return int(sample.but(seed=0).digest, 16)

"""Fewer of `quick`'s cases, for a subject that compiles a program for each form of call.

Values cost such a subject nothing more, so every case of theirs stays. So does every value of every
parameter, the 0-d and the one-element call, mixed dtypes and the second derivative: each of those
alone shows some real bug of jax or tinygrad. A compiler treats a layout alike in every op, so the
ops take turns at layouts, at the sizes, and at jvp and vmap. No case changes its id.
"""

import zlib
from collections.abc import Iterator, Sequence
from typing import Any

from harness.catalogue.geometry import Call, Geometry
from harness.catalogue.values import names_read
from harness.core.sample import Sample
from harness.core.transform import JVP_AND_VMAP
from harness.samples.layouts import LAYOUTS

# The uses that the ops take turns at, beside the layouts.
_USES_IN_TURN = ("residual", "diamond")
_ONE_IN = 15  # an op has about five cases of sizes and triples, so every third op keeps one
_ONE_IN_PLACE = 4  # each is a program of its own, and an op has about eight
# One op in eight keeps its plainest case of jvp, and another that of vmap.
_OPS_A_TRANSFORM = 8


def thinned(samples: Sequence[Sample], geometry: Geometry) -> list[Sample]:
    """Of one group in one dtype."""
    group = samples[0].group if samples else ""
    if group in ("sizes", "triples"):
        return [sample for sample in samples if _lot(sample) % _ONE_IN == 0]
    if group in JVP_AND_VMAP:
        turn = zlib.crc32(samples[0].op.encode()) % _OPS_A_TRANSFORM
        return [samples[0]] if turn == JVP_AND_VMAP.index(group) else []
    if group == "in_place":
        return [sample for sample in samples if _lot(sample) % _ONE_IN_PLACE == 0]
    if group == "shapes":
        repeats = [call.names for call in _repeats(geometry)]
        return [each for each in samples if each.triggers or each.names not in repeats]
    if group != "usage":
        return list(samples)
    # Of the cases with one trigger, the last is on the call that needs the fewest options.
    by_trigger = list({sample.triggers: sample for sample in samples}.values())
    costly = [each for each in by_trigger if _is_laid_out(each) or each.use in _USES_IN_TURN]
    drawn = min(costly, key=_lot, default=None)
    return [sample for sample in by_trigger if sample is drawn or sample not in costly]


def _repeats(geometry: Geometry) -> Iterator[Call]:
    """The calls that only try an axis or a window's size alone, which others try in company."""
    spec, barest = geometry.spec, geometry.barest
    shaping = names_read((spec.require, *(declared.shape for declared in spec.inputs)))
    kept = [call.row for call in (barest, *geometry.each_param, *geometry.zero_dim)]
    for call in geometry.one_at_a_time:
        changed = {name for name, value in call.params.items() if value != barest.params.get(name)}
        are_whole = all(_is_whole(call.params[name]) for name in changed)
        if are_whole and changed & shaping and call.row not in kept:
            yield call


def _is_whole(value: Any) -> bool:
    return all(map(_is_whole, value)) if isinstance(value, tuple) else type(value) is int


def _is_laid_out(sample: Sample) -> bool:
    return sample.cotangent in LAYOUTS or any(operand.layout for operand in sample.operands)


def _lot(sample: Sample) -> int:
    """A number by which cases are drawn, as in a lottery. It is the same under every seed."""
    return int(sample.but(seed=0).digest, 16)

"""Drawn faults are real: each has a witness, and what rounding explains has none."""

from functools import cache
from random import Random

import pytest
import torch

from harness.catalogue.catalogue import Catalogue
from harness.checking.checker import quiet
from harness.mutation.drawn import (
    complex_numbers,
    conversions,
    half_sums,
    huge_counts,
    in_place,
    matrices,
    random_ops,
    ranges,
    rounding,
    state,
    transforms,
    unstable_methods,
    updates,
)
from harness.mutation.drawn.drawing import Drawing
from harness.mutation.drawn.kinds import KINDS, RANDOM_OPS, Kind, faults_of
from harness.mutation.drawn.layouts import LAYOUTS
from harness.mutation.drawn.witness import exceeds_rounding
from harness.mutation.planting import Planted

CATALOGUE = Catalogue(())


@cache
def drawing(op):
    return Drawing(Planted(CATALOGUE[op], CATALOGUE))


def first_fault(op, drawer):
    kind = Kind("a test", (drawer,))
    with quiet():
        found = (fault for draw in range(4) for fault in faults_of(kind, drawing(op), draw))
        return next(found, None)


SUITED = {
    half_sums.sum_in_half: "mv",
    half_sums.gradient_sum_in_half: "linear",
    rounding.wrong_constant: "deg2rad",
    rounding.coarse_approximation: "gelu",
    rounding.flushed_result: "sigmoid",
    rounding.gradient_beside_infinity: "cross_entropy",
    conversions.mixed_precision: "rms_norm",
    conversions.wide_integers: "floor_divide",
    **dict.fromkeys((updates.lost_repeats, updates.doubled_repeats), "index_add"),
    **dict.fromkeys((updates.gradient_of_overwritten, updates.added_to_overwritten), "index_fill"),
    updates.lost_repeats_in_backward: "index_select",
    **dict.fromkeys((in_place.overwritten_in_backward, in_place.unrecorded), "sin"),
    **dict.fromkeys((*matrices.BROKEN_INVARIANTS, matrices.other_triangle), "eigh"),
    **dict.fromkeys((matrices.kind_of_matrix, *unstable_methods.METHODS), "inv"),
    unstable_methods.single_precision: "inv",
    unstable_methods.gram_schmidt: "qr",
    unstable_methods.truncated_series: "matrix_exp",
    **dict.fromkeys((ranges.wrong_end, ranges.narrow_steps), "arange"),
    ranges.wrong_side: "searchsorted",
    complex_numbers.wrong_side: "sqrt",
    **dict.fromkeys((transforms.length_class, transforms.padding), "fft"),
    **dict.fromkeys((transforms.wrong_norm, transforms.coarse_twiddles), "fft"),
    state.aliased_result: "clone",
    state.unwritten_memory: "embedding",
    huge_counts.far_offset: "neg",
    huge_counts.long_count: "mean",
    **dict.fromkeys(RANDOM_OPS.drawers, "randn_like"),
    random_ops.wrong_rate: "dropout",
    random_ops.short_period: "dropout2d",
    random_ops.correlated_rows: "bernoulli",
    random_ops.low_resolution: "rand_like",
}
DRAWERS = dict.fromkeys([*(drawer for kind in KINDS for drawer in kind.drawers), *SUITED])


@pytest.mark.parametrize("drawer", DRAWERS, ids=lambda drawer: drawer.__name__)
def test_each_sort_of_fault_has_a_witness_in_an_op_that_suits_it(drawer):
    assert first_fault(SUITED.get(drawer, "add"), drawer)


@pytest.mark.parametrize(
    ("op", "drawer"),
    [
        ("mm", conversions.mixed_precision),  # torch refuses the mix
        ("neg", rounding.truncation),  # nothing is rounded
        ("abs", rounding.wrong_constant),
        ("transpose", state.aliased_result),  # torch's own result is a view
        ("tanh", rounding.gradient_beside_infinity),
        ("amax", half_sums.sum_in_half),
        ("clone", state.unwritten_memory),
        ("dropout", random_ops.clipped_tails),
    ],
)
def test_a_fault_without_a_witness_is_dropped(op, drawer):
    assert first_fault(op, drawer) is None


@pytest.mark.parametrize(
    ("op", "limits"),
    [
        ("conv2d", {"C": 2048, "W": 512, "KW": 7}),
        ("cross_entropy", {"C": 128_256}),
        ("mm", {"M": 2048, "K": 12_288}),
        ("scaled_dot_product_attention", {"L": 2048, "E": 256}),
    ],
)
def test_sizes_stretch_to_those_of_real_models(op, limits):
    space = drawing(op).space()
    call = space.draw(Random(0))
    sizes = {size.slots[0][0]: size for size in space.sizes(call)}
    for name, limit in limits.items():
        assert sizes[name].role.limit == limit
        assert space.resized(call, {sizes[name]: limit}).names[name] == limit


@pytest.mark.parametrize("layout", LAYOUTS, ids=lambda layout: layout.text)
def test_a_layout_is_told_from_a_dense_tensor(layout):
    dense = torch.ones(2, 3, 1, 4, 5, 6)
    assert (layout.holds(dense), layout.holds(layout.make(dense))) == (False, True)


def test_rounding_is_no_fault_but_bias_and_gross_errors_are():
    truth = torch.rand(1000, generator=torch.Generator().manual_seed(0), dtype=torch.float64) + 1
    sound = truth.bfloat16()
    up, down = (sound.nextafter(torch.full_like(sound, end)) for end in (9, 0))
    assert not exceeds_rounding(torch.where(sound > truth, down, up), sound, truth)
    assert exceeds_rounding(torch.where(sound > truth, down, sound), sound, truth)
    assert exceeds_rounding(torch.cat([sound[:1] * 1.25, sound[1:]]), sound, truth)

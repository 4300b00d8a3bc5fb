"""The group "huge" as it is planned. tests_slow/test_huge.py runs it."""

import json
import math

from harness.catalogue.catalogue import Catalogue
from harness.catalogue.huge import HUGE_CALLS, huge_dtypes, huge_samples
from harness.samples.data import make_leaves
from harness.samples.huge import DISTANT, distant_storage
from harness.samples.layouts import EXPANDED, viewed

CATALOGUE = Catalogue()


def samples(op, level="deep"):
    spec = CATALOGUE[op]
    return [each for dtype in huge_dtypes(spec) for each in huge_samples(spec, dtype, level, 0)]


def elements(sample):
    return max(math.prod(operand.shape) for operand in sample.operands)


def test_only_deep_has_them():
    assert not samples("mean", "quick")
    assert not samples("mean", "full")
    assert sorted(elements(sample) // 2**24 for sample in samples("mean")) == [1, 5, 128]


def test_each_call_is_huge_and_what_is_expanded_is_stored_small():
    for op in json.loads(HUGE_CALLS.read_text()):
        for sample in samples(op):
            layouts = {operand.layout for operand in sample.operands}
            assert elements(sample) > 2**24 or DISTANT in layouts
            assert not (elements(sample) > 2**31 and sample.has_gradients)
            for operand, stored, view in make_leaves(sample) if layouts & {*EXPANDED} else ():
                assert stored.size < 2**20
                assert viewed(stored, view).shape == operand.shape


def test_the_last_distant_row_starts_past_32_bits():
    [sample] = [sample for sample in samples("sum") if sample.operands[0].layout == DISTANT]
    [(_, stored, view)] = make_leaves(sample)
    operand = viewed(distant_storage(stored), view)
    assert (operand == stored).all()
    assert operand.strides[0] * (len(operand) - 1) > 2**31

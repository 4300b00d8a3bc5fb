"""The group "models": the recorded calls still fit their specs."""

import json
import math
from functools import cache

import pytest

from harness.catalogue.catalogue import Catalogue
from harness.catalogue.models import MODEL_CALLS, model_dtypes, model_samples
from harness.catalogue.plan import groups_of
from harness.catalogue.stored_calls import decoded, encoded, text_of
from harness.core.expr.tree import DTypeName
from harness.samples.data import arrays_of
from harness.samples.layouts import suits
from harness.samples.variations import is_safe

CATALOGUE = Catalogue()
CALLS = json.loads(MODEL_CALLS.read_text())


@cache
def samples(op, level="full"):
    spec = CATALOGUE[op]
    return [each for dtype in model_dtypes(spec) for each in model_samples(spec, dtype, level, 0)]


def test_each_call_becomes_a_valid_sample_with_its_own_shapes():
    for op, calls in CALLS.items():
        calls = sorted(calls, key=lambda call: model_dtypes(CATALOGUE[op]).index(call["dtype"]))
        for call, sample in zip(calls, samples(op, "deep"), strict=True):
            shapes = [list(operand.shape) for operand in sample.operands]
            assert shapes == [operand["shape"] for operand in call["operands"]]
            assert encoded(list(sample.params.values())) == list(call["params"].values())
            assert is_safe(sample)
            assert all(suits(each.layout, each.shape) for each in sample.operands if each.layout)


def test_levels_add_calls_and_full_stays_small():
    assert not samples("linear", "quick")
    assert 0 < len(samples("linear")) < len(samples("linear", "deep"))
    full = [call for calls in CALLS.values() for call in calls if call["level"] == "full"]
    assert max(sum(math.prod(x["shape"]) for x in call["operands"]) for call in full) <= 2_000_000


def test_a_spec_that_replaces_a_bundled_one_has_no_recorded_calls(tmp_path):
    (tmp_path / "gelu.yaml").write_text("op: gelu\nfamily: unary\n")
    assert "models" in groups_of(CATALOGUE["gelu"])
    assert "models" not in groups_of(Catalogue([tmp_path])["gelu"])


def test_labels_and_token_ids_span_the_vocabulary():
    for op, at in (("cross_entropy", 1), ("embedding", 0)):
        widest = max(samples(op), key=lambda sample: sample.operands[at].domain.below)
        assert widest.operands[at].domain.below == 128_256
        assert arrays_of(widest)[at].max() > 100_000


@pytest.mark.parametrize(("op", "more"), [("linear", 1), ("matmul", 0), ("layer_norm", 0)])
def test_terms_follow_the_recorded_width(op, more):
    assert all(sample.terms == sample.operands[0].shape[-1] + more for sample in samples(op))


def test_parameters_survive_the_file():
    value = (slice(1, None, 2), ..., None, DTypeName("bfloat16"), (2, 3), "mean")
    assert decoded(json.loads(json.dumps(encoded(value)))) == value
    assert text_of(CALLS) == MODEL_CALLS.read_text()

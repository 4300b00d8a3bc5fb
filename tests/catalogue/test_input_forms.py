"""Sorted inputs, labels, lengths, and ops with no input."""

from pathlib import Path

import numpy as np
import pytest

from harness.catalogue.catalogue import Catalogue
from harness.catalogue.plan import check_plannable, groups_in, plan
from harness.checking.checker import quiet
from harness.core.errors import HarnessError
from harness.samples.data import arrays_of, with_arrays

CATALOGUE = Catalogue()
HEAD = "op: mine\nfamily: unary\n"
INDEX = "inputs:\n  x: S\n  i: {shape: [2], kind: index, "


def operands(op):
    """Each valid case's arrays by name, with its parameters."""
    spec = CATALOGUE[op]
    for group, dtype in groups_in(spec, ["float32", "uint8"]):
        for sample in plan(spec, group, dtype, "full", 0) if group != "invalid" else ():
            with quiet():
                arrays = arrays_of(sample)
            yield {x.name: a for x, a in zip(sample.operands, arrays, strict=True)} | sample.params


def test_boundaries_are_sorted_under_every_trigger_layout_and_use():
    cases = list(operands("bucketize"))
    assert all((case["boundaries"][1:] >= case["boundaries"][:-1]).all() for case in cases)
    assert sum(np.isin(case["x"], case["boundaries"]).any() for case in cases) > 20


def test_labels_hold_both_values_and_no_other():
    assert {x for case in operands("hinge_embedding_loss") for x in case["target"].flat} == {1, -1}


def test_the_calls_of_ctc_are_valid():
    for case in operands("ctc_loss"):
        frames, totals = len(case["log_probs"]), np.exp(case["log_probs"]).sum(-1)
        assert np.allclose(totals[~np.isnan(totals)], 1, atol=0.01)
        assert case["blank"] not in case["targets"]
        assert frames - 2 <= case["input_lengths"].min() <= case["input_lengths"].max() <= frames


def test_values_that_the_shrinker_writes_keep_the_form():
    sample = plan(CATALOGUE["bucketize"], "shapes", "float32", "quick", 0)[0]
    x, boundaries = arrays_of(sample)
    assert (arrays_of(with_arrays(sample, [x, boundaries[::-1]]))[1] == boundaries).all()


def test_an_op_with_no_input_is_given_the_dtype_of_its_case():
    samples = plan(CATALOGUE["eye"], "shapes", "int16", "quick", 0)
    assert {str(sample.arguments["dtype"]) for sample in samples} == {"int16"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEAD + "inputs:\n  x: {among: [1], domain: [0, 1]}", 'both "among" and "domain"'),
        (HEAD + "inputs:\n  x: {among: [inf]}", "finite"),
        (HEAD + "inputs:\n  x: {holds: sortd}", 'Did you mean "sorted"?'),
        (HEAD + "inputs:\n  x: {multiple_of: 0}", "greater than 0"),
        (HEAD + "inputs:\n  x: {least: 1}", 'for an input of "kind: index"'),
        (HEAD + INDEX + "below: 3, least: 3}", "needs an index from 3 and below 3"),
        (HEAD + INDEX + "below: 1, excluding: 0}", "other than 0"),
        (HEAD + "inputs:\n  x: {holds: sorted}\ncases: [{values: {x: [2, 1]}}]", "are [1.0, 2.0]"),
        (HEAD + "require: x.dtype == 1", "read data_kind"),
        ("op: mine\nfamily: creation\nparams: {n: 3}", 'name "dtype" in the signature'),
    ],
)
def test_a_mistake_gives_its_place_and_remedy(write, text, message):
    write("own/a.yaml", text)
    with pytest.raises(HarnessError, match=r"^own/a\.yaml:\d+:\d+: ") as caught:
        check_plannable(Catalogue([Path("own")])["mine"])
    assert message in str(caught.value)

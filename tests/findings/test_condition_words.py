import pytest

from harness.catalogue.catalogue import Catalogue
from harness.catalogue.targets import Targets
from harness.core.sample import Operand, Sample
from harness.findings.conditions import learn, wording
from harness.findings.describe import drop_refuted_condition
from harness.findings.traits import Trait


def traits(*texts):
    return frozenset(Trait(text, "param dims", 1) for text in texts)


def test_a_denial_does_not_seem_to_reach_the_other_choices():
    texts = ["the dtype is not floating", "the dtype is float32"]
    text = wording(tuple(traits(text)) for text in texts)
    assert text == "the dtype is float32 or not floating"


@pytest.mark.parametrize(("shape", "ending"), [((1,), ""), ((1, 1, 1), " when an input is 3-d")])
def test_a_condition_that_the_smallest_case_refutes_is_dropped(shape, ending):
    counts = {"failing": 3, "matching": 4, "others_failing": 0, "others": 9}
    finding = {"title": "sqrt when an input is 3-d"}
    finding["condition"] = {"text": "an input is 3-d", "terms": [["an input is 3-d"]], **counts}
    case = Sample("sqrt", "shapes", "float32", 0, (Operand("x", None, shape, "float32", True),), {})
    drop_refuted_condition(finding, Targets(Catalogue())["sqrt"], case)
    assert (finding["title"], bool(finding["condition"]["text"])) == (f"sqrt{ending}", bool(ending))


def test_no_condition_calls_a_parameter_both_negative_and_positive():
    passing = [traits("dims < 0"), traits("dims > 0")] * 20
    terms = learn([[traits("dims < 0", "dims > 0")]] * 5, passing)
    assert wording(terms) == "dims < 0"

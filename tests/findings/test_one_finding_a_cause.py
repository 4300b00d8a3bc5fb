from itertools import groupby

import pytest
from planted_faults import TEN, BadExpand, Forgetful, IgnoredCotangent, slope_times

from harness import engine as e

pytestmark = pytest.mark.slow

COMPOSITE = "graph_unequal_branches"


@pytest.fixture(scope="module")
def ten(run_with):
    return run_with(TEN, f"{' '.join(TEN)} {COMPOSITE} exp", groups="shapes values")["findings"]


def about(findings, op):
    [finding] = [finding for finding in findings if op in finding["ops"]]
    return finding


def test_ten_faults_give_ten_findings(ten):
    assert {op for finding in ten for op in finding["ops"]} == set(TEN)
    assert len(ten) == 10


def test_the_most_harmful_come_first(ten):
    by_harm = groupby(ten, lambda finding: finding["harm"])
    assert [(harm, {finding["ops"][0] for finding in found}) for harm, found in by_harm] == [
        ("wrong", {"tanh", "cos", "outer", "var", "mean"}),
        ("raises", {"amax"}),
        ("extremes", {"softplus"}),
        ("precision", {"gelu", "log1p"}),
        ("rules", {"sqrt"}),
    ]


def test_a_composite_folds_under_its_part(ten):
    assert about(ten, "tanh")["folded"] == [COMPOSITE]


def test_ops_that_raise_at_one_line_under_one_condition_are_one_finding(ten):
    finding = about(ten, "amax")
    assert finding["title"] == "amax, amin: forward raises ValueError when dim < 0"
    assert "planted_faults.py:" in finding["origin"]
    condition = finding["condition"]
    assert condition["failing"] == condition["matching"] > 0
    assert (condition["others_failing"], condition["others"] > 0) == (0, True)


@pytest.mark.parametrize(
    ("op", "words"),
    [
        ("tanh", "the gradient is 1.5 times the right one"),
        ("gelu", 'the result is that of approximate="tanh"'),
        ("var", "the result is that of correction=0"),
        ("softplus", "overflow"),
        ("cos", "only the tail is wrong"),
        ("outer", "the result is transposed"),
        ("mean", "keepdim is ignored"),
    ],
)
def test_the_numbers_give_a_diagnosis(ten, op, words):
    assert words in about(ten, op)["diagnosis"]


def test_the_condition_names_what_the_data_holds(ten):
    assert about(ten, "log1p")["condition"]["text"].startswith("|x| is ")


def test_ids_do_not_depend_on_seed_or_selection(ten, run_with):
    other = run_with(TEN, "amin tanh sqrt", ["float32"], groups="shapes", seed=5)["findings"]
    assert {finding["id"] for finding in other} == {
        about(ten, op)["id"] for op in ("amin", "tanh", "sqrt")
    }


def test_two_causes_in_one_op_stay_two(run_with):
    def cumsum(x, dim):
        result = e.cumsum(x, dim=dim)
        return result * 2 if dim < 0 else e.nan_to_num(result, posinf=1e999, neginf=-1e999)

    findings = run_with({"cumsum": cumsum}, "cumsum", groups="shapes special")["findings"]
    assert sorted(finding["condition"]["text"] for finding in findings) == [
        "dim < 0",
        "x holds NaN",
    ]


def test_a_gradient_fault_is_not_hidden_by_a_forward_fault_elsewhere(run_with):
    steep = slope_times(3, e.sin)
    faults = {"sin": lambda x: steep(x) + (x.detach() == 0)}
    findings = run_with(faults, "sin", groups="shapes values")["findings"]
    assert [finding["title"] for finding in findings if finding["phase"] == "backward"] == [
        "sin: backward gives wrong values"
    ]
    assert [
        finding["condition"]["text"] for finding in findings if finding["phase"] == "forward"
    ] == ["x holds a zero"]


def test_a_forward_fault_drags_its_gradients_along(run_with):
    faults = {"sin": lambda x: e.sin(x * 1.1)}
    [finding] = run_with(faults, "sin", groups="shapes second_order")["findings"]
    assert finding["phase"] == "forward"
    assert "diagnosis" not in finding


def test_a_shared_raising_line_does_not_join_unrelated_faults(run_with):
    def require(condition):
        if not condition:
            raise ValueError("bad argument")

    def cumsum(x, dim):
        require(dim >= 0)
        return e.cumsum(x, dim=dim)

    def sin(x):
        require(x.numel() < 33)
        return e.sin(x)

    findings = run_with({"cumsum": cumsum, "sin": sin}, "cumsum sin", groups="shapes")["findings"]
    assert [finding["ops"] for finding in findings] == [["cumsum"], ["sin"]]


def test_a_fault_of_the_walk_is_one_finding(run_with):
    [finding] = run_with(Forgetful, "sin exp neg", groups="usage")["findings"]
    assert finding["ops"] == ["exp", "neg", "sin"]
    assert finding["condition"]["text"] == "a tensor is used twice"
    assert finding["diagnosis"].startswith("missing accumulation")


def test_a_faulty_view_op_is_blamed_for_the_layouts_that_it_sets_up(run_with):
    [finding] = run_with(BadExpand, "expand sin exp neg", groups="usage")["findings"]
    assert (finding["ops"], finding["folded"]) == (["expand"], ["exp", "neg", "sin"])


def test_an_ignored_cotangent_is_named(run_with):
    [finding] = run_with(IgnoredCotangent, "sin", groups="shapes")["findings"]
    assert finding["diagnosis"].startswith("the cotangent is ignored")


def test_a_faulty_view_op_is_blamed_however_few_ops_show_it(run_with):
    class BadPermute(BadExpand):
        ops = {"permute": lambda x, dims: e.permute(x, dims) * 2, "expand": e.expand}  # noqa: RUF012

    findings = run_with(BadPermute, "permute tanh")["findings"]
    assert {op for finding in findings for op in finding["ops"]} == {"permute"}
    assert "tanh" in findings[0]["folded"]

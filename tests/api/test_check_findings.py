"""Findings: their harm and order, their tested conditions, and one cause for each."""

import json
import math

import pytest
import torch

from benchmarks.check_conditions import Planted, Trigger, is_exact
from harness.api.contract import GROUPS


@pytest.fixture
def found(checked):
    """Checks a kernel for `2 * x` on some groups of cases only, which keeps these tests short."""

    def run(kernel, *groups, example=None, **options):
        example = torch.randn(4, 8) if example is None else example
        skip = {*GROUPS, "opcheck"} - {*groups}
        options = {"forward_only": True, "skip": skip} | options
        return checked(kernel, lambda x: 2 * x, (example,), **options)

    return run


def wrong_where(is_wrong):
    return lambda x: torch.where(torch.as_tensor(is_wrong(x)), 3 * x.nan_to_num(1, 1, 1) + 1, 2 * x)


def summary(result):
    return [(finding.harm, finding.title) for finding in result.findings]


@pytest.mark.parametrize(
    ("is_wrong", "condition", "harm"),
    [
        (lambda x: x.exp().isinf(), "x is above 88.7", "extremes"),
        (lambda x: x < -17, "x is below -17", "wrong"),
        (lambda x: x.abs() > 1.2e4, "|x| is above 1.2e4", "extremes"),
        (lambda x: x.abs() < 1e-4, "|x| is below 1e-4", "extremes"),
        (lambda x: x < 0, "x has a negative value", "wrong"),
        (lambda x: x.isnan(), "x holds NaN", "extremes"),
        (lambda x: x.isneginf(), "x holds -inf", "extremes"),
        (lambda x: (x == 0) & x.signbit(), "x holds -0.0", "wrong"),
    ],
)
def test_a_condition_on_values_has_the_real_threshold(found, is_wrong, condition, harm):
    result = found(wrong_where(is_wrong), "values", non_finite=True)
    assert summary(result) == [(harm, f"wrong output when {condition}")]
    [finding] = result.findings
    assert finding.support == (6, 6, 0, 6)
    assert finding.args[0].numel() == 1
    assert is_wrong(finding.args[0]).all()
    assert ("pass non_finite=False" in str(finding)) == ("NaN" in condition or "inf" in condition)
    assert "overflow" not in str(finding)


@pytest.mark.parametrize(
    ("is_wrong", "condition"),
    [
        (lambda x: x.shape[1] > 2777, "x.shape[1] is 2778 or more"),
        (lambda x: x.shape[1] > 5, "x.shape[1] is 6 or more"),
        (lambda x: x.numel() > 3000, "x.shape[0] * x.shape[1] is 3001 or more"),
    ],
)
def test_a_size_is_bisected_to_the_end(found, is_wrong, condition):
    assert [f.condition for f in found(wrong_where(is_wrong), "sizes").findings] == [condition]


def test_a_slight_error_everywhere_hides_no_gross_one_and_the_reports_say_so(found, tmp_path):
    def kernel(x):
        return x * (3 if x.shape[1] > 100 else 2.0002)

    result = found(kernel, "sizes", out=tmp_path)
    assert summary(result) == [
        ("wrong", "wrong output when x.shape[1] is 101 or more"),
        ("precision", "wrong output"),
    ]
    assert str(result).splitlines()[1:3] == ["  1 wrong on everyday inputs", "  1 loses precision"]
    assert "tested: 6 of 6 fresh cases fail there, and 0 of 6 elsewhere" in str(result)
    stored = json.loads((tmp_path / "results.json").read_text())
    gross, slight = stored["findings"]
    assert (gross["harm"], slight["harm"]) == ("wrong", "precision")
    assert slight["problem"]["error"] == pytest.approx(1e-4, rel=0.01)
    counts = {"failing": 6, "matching": 6, "others_failing": 0, "others": 6}
    assert gross["condition"] == {"text": "x.shape[1] is 101 or more", "tested": True, **counts}
    cases = [case for group in stored["groups"] for case in group["cases"]]
    named = [problem["findings"] for case in cases for problem in case.get("problems", ())]
    assert named == [[slight["id"]], [gross["id"]]]


def test_a_size_fault_in_the_example_hides_no_value_fault(found):
    result = found(wrong_where(lambda x: (x > 50) | bool(x.shape[1] % 16)), "values")
    assert [finding.condition for finding in result.findings] == [
        "x.shape[1] is not a multiple of 16",
        "x is above 50",
    ]


@pytest.mark.parametrize(
    ("factors", "expected"),
    [
        ((1.5, 1.5, 1.5), ["wrong output"]),
        ((1.5, 2, 1), ["wrong output", "wrong gradient of x"]),
        ((1, 2, 2), ["wrong gradient of x"]),
        ((1, 2, 0.5), ["wrong gradient of x", "wrong gradient of y"]),
        ((1.0001, 1, 2), ["wrong gradient of y", "wrong output"]),
    ],
)
def test_results_that_are_wrong_in_their_own_way_are_told_apart(
    titles, with_backward, factors, expected
):
    kernel = with_backward(
        lambda x, y: x * y * factors[0], lambda g, x, y: (g * y * factors[1], g * x * factors[2])
    )
    example = torch.randn(8), torch.randn(8)
    assert titles(kernel, lambda x, y: x * y, example, skip=GROUPS) == expected


def test_mild_findings_crowd_out_no_worse_one(checked):
    def kernel(x):
        return [x * (1 + n * 1e-4) for n in range(1, 6)] + [x + (x.shape[0] > 40)]

    options = {"forward_only": True, "skip": {*GROUPS} - {"sizes"}}
    result = checked(kernel, lambda x: [x + 0 for _ in range(6)], (torch.randn(8),), **options)
    assert summary(result)[0] == ("wrong", "wrong output[5] when x.shape[0] is 41 or more")
    assert [harm for harm, _ in summary(result)[1:]] == ["precision"] * 5


def test_one_fault_is_one_finding_in_all_dtypes_and_a_dtype_is_named_if_it_matters(found):
    dtypes = ["float32", "float16"]
    [finding] = found(wrong_where(lambda x: x.exp().isinf()), "values", dtypes=dtypes).findings
    assert (finding.condition, finding.dtypes) == ("x is above 11.1", dtypes)
    assert "in float32 it fails when x is above 88.7" in str(finding)
    # No case of float16 holds such values, but the cases of the finding are tried in it too.
    [finding] = found(wrong_where(lambda x: x > 2000), "values", dtypes=dtypes).findings
    assert (finding.condition, finding.dtypes) == ("x is above 2000", dtypes)
    [finding] = found(wrong_where(lambda x: x.dtype == torch.float16), dtypes=dtypes).findings
    assert (finding.condition, finding.dtypes) == ("the dtype is float16", ["float16"])


def test_an_exception_and_a_dtype_have_their_class_and_are_shrunk(found):
    def whole_tiles(x):
        assert x.shape[1] % 8 == 0
        return 2 * x

    [finding] = found(whole_tiles, example=torch.randn(40, 30)).findings
    assert (finding.harm, finding.condition) == ("raises", "x.shape[1] is not a multiple of 8")
    assert finding.args[0].shape == (1, 1)
    assert summary(found(lambda x: 3 * x.double())) == [
        ("wrong", "wrong output"),
        ("rules", "wrong dtype or device of output"),
    ]


def test_what_only_the_example_holds_is_found_and_shrunk(found):
    example = torch.randn(40, 30)
    example[3, 4] = math.inf
    [finding] = found(wrong_where(torch.isinf), example=example).findings
    assert (finding.condition, finding.args[0].numel()) == ("x holds an infinity", 1)


@pytest.mark.parametrize(
    ("title", "verdict"),
    [
        ("wrong output when x is above 101", True),
        ("wrong output when x is above 103", False),
        ("wrong output when x is above about 100", False),
        ("wrong output when |x| is above 100", False),
        ("wrong output when x is above 100 and x.shape[0] is 2 or more", False),
        ("wrong gradient of x when x is above 100", False),
    ],
)
def test_the_benchmark_scores_only_the_planted_trigger_as_exact(title, verdict):
    assert is_exact(title, Planted([Trigger("x is above 100", bool)], "output")) == verdict

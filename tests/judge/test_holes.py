"""Each way in which a bound from rounding and sensitivity can hide a fault, or invent one."""

from math import inf, nan

import numpy as np
import pytest
import torch
from kernels import giving, kernel, with_gradients


def test_jitter_across_a_jump_excuses_nothing(bench):
    assert bench.verdict("floor", giving(torch.floor, [1, 3]), [2.0, 3.0]) == "fail"


def test_jitter_across_a_jump_excuses_nothing_in_an_op_that_is_not_declared_exact(bench_with):
    bench = bench_with("op: stairs\nfamily: unary\nexpr: floor(x * 2) + x")
    assert bench.verdict("stairs", lambda x: torch.ceil(x * 2) - 1 + x, [1.5, 2.0]) == "fail"
    assert bench.verdict("stairs", lambda x: torch.floor(x + x) + x, [1.5, 2.0]) == "pass"


def test_jitter_across_a_tie_excuses_nothing(bench):
    each_gets_all = with_gradients(torch.amax, [1, 1, 0])
    assert bench.verdict("amax", each_gets_all, [2.0, 2.0, 1.0], dim=0) == "fail"


@pytest.mark.parametrize("first", [100.0, 80.0])
def test_one_huge_or_infinite_element_does_not_hide_the_rest(bench, first):
    wrong = giving(torch.exp, [np.exp(first), 0, 0])
    assert bench.verdict("exp", wrong, [first, 1.0, 2.0]) == "fail"
    assert bench.verdict("exp", None, [first, 1.0, 2.0]) == "pass"


def test_probes_that_leave_the_domain_do_not_widen_the_bound(bench):
    assert bench.verdict("asin", giving(torch.asin, [1.5705]), [1.0], grad=False) == "fail"


@pytest.mark.parametrize(("slope", "verdict"), [(1e-30, "pass"), (0, "pass"), (5e-31, "fail")])
def test_a_gross_error_of_the_reference_does_not_open_what_lies_between(bench, slope, verdict):
    subject = with_gradients(torch.prod, [slope, slope])
    assert bench.verdict("prod", subject, [1e-30, 1e-30]) == verdict


def test_where_torch_is_wrong_in_float64_the_right_answer_passes(bench):
    right = giving(torch.nn.functional.gelu, [inf] * 18)
    assert bench.verdict("gelu", right, [inf] * 18, grad=False, approximate="none") == "pass"


def test_an_op_defined_by_its_dtype_is_not_judged_by_float64(bench):
    assert bench.verdict("nan_to_num", giving(torch.nan_to_num, [0]), [inf]) == "fail"
    assert bench.verdict("nan_to_num", giving(torch.nan_to_num, [inf]), [inf]) == "fail"
    assert bench.verdict("nan_to_num", None, [inf]) == "pass"


def test_gradients_that_cancel_may_leave_rounding(bench):
    assert bench.verdict("softmax", with_gradients(torch.softmax, [6e-8]), [0.3], dim=0) == "pass"
    assert bench.verdict("softmax", with_gradients(torch.softmax, [1e-3]), [0.3], dim=0) == "fail"
    for residue, verdict in ((3e-8, "pass"), (1e-3, "fail")):
        divide = with_gradients(torch.div, [1 / 3], [-1 / 3 + residue])
        assert bench.verdict("div", divide, [3.0], [3.0], use="shared") == verdict


@pytest.mark.parametrize(("slope", "verdict"), [(4.2e-18, "pass"), (0, "pass"), (1e-4, "fail")])
def test_gradients_that_saturate_may_be_exact_or_zero(bench, slope, verdict):
    assert bench.verdict("sigmoid", with_gradients(torch.sigmoid, [slope]), [40.0]) == verdict


def test_small_gradients_that_do_not_cancel_must_be_kept(bench):
    assert bench.verdict("exp", with_gradients(torch.exp, [0]), [-40.0]) == "fail"
    assert bench.verdict("sigmoid", with_gradients(torch.sigmoid, [0]), [-40.0]) == "fail"


def test_float64_computed_in_float32_fails(bench):
    narrow = lambda x: torch.exp(x.float()).double()  # noqa: E731
    assert bench.verdict("exp", narrow, [0.3, 1.7], dtype="float64") == "fail"


def test_zero_for_small_float16_results_fails(bench):
    wrong = giving(torch.sin, [0, np.sin(1)])
    assert bench.verdict("sin", wrong, [2e-4, 1.0], dtype="float16") == "fail"


@pytest.mark.parametrize(("dtype", "mean"), [("float32", 1e6), ("float16", 300), ("bfloat16", 40)])
def test_zero_variance_fails_when_the_mean_is_far_above_the_spread(bench, dtype, mean):
    values = mean + np.random.default_rng(0).standard_normal(64)
    params = {"dtype": dtype, "grad": False, "terms": 64, "dim": 0, "correction": 1}
    assert bench.verdict("var", giving(torch.var, [0]), values, **params) == "fail"
    two_pass = lambda x, dim, correction: ((x - x.mean()) ** 2).sum() / 63  # noqa: E731
    assert bench.verdict("var", two_pass, values, **params) in ("pass", "imprecise")


def test_a_sum_kept_in_bfloat16_fails(bench):
    stalled = giving(torch.sum, [256])
    assert bench.verdict("sum", stalled, np.ones(300), dtype="bfloat16", dim=0) == "fail"


@pytest.mark.parametrize("end", [0, -1])
def test_an_element_dropped_from_a_long_sum_fails(bench, end):
    def dropping(x, dim, keepdim):
        if x.numel() == 65537:
            x = x + (x.detach() * (torch.arange(65537) == end % 65537)).neg()
        return torch.sum(x, dim, keepdim)

    long = [
        r
        for r in bench.records("sum", {"sum": dropping}, groups=["shapes"])
        if "65537" in r["call"]
    ]
    assert "fail" in [record["verdict"] for record in long]


def test_a_plain_running_sum_is_at_most_imprecise(bench):
    values = np.full(65537, 0.1, np.float32)
    running = giving(torch.sum, [float(np.cumsum(values)[-1])])
    assert bench.verdict("sum", running, values, dim=0) == "imprecise"


def test_a_broadcast_gradient_has_its_own_terms(bench):
    def backward(cotangent, output, x, y):
        running = np.cumsum((cotangent * x).numpy(), dtype=np.float32)
        return cotangent * y, torch.tensor(running[-1:])

    verdict = bench.verdict("mul", kernel(torch.mul, backward), np.full(65537, 0.1), [2.0])
    assert verdict == "imprecise"


def test_log_of_one_plus_x_is_not_log1p(bench):
    assert bench.verdict("log1p", lambda x: torch.log(1 + x), [1e-8, 3e-8]) == "fail"


@pytest.mark.parametrize("got", [nan, -inf, 1e30])
def test_infinity_is_matched_only_by_itself(bench, got):
    assert bench.verdict("exp", giving(torch.exp, [got]), [100.0], grad=False) == "fail"


@pytest.mark.parametrize("seed", range(6))
def test_rounding_in_the_probes_of_a_long_sum_excuses_nothing(bench, seed):
    values = np.random.default_rng(seed).uniform(0.6, 1.6, 1025)

    def stalled(x, dim):
        return torch.cumsum(x, dim).clamp(max=800)

    options = {"dtype": "bfloat16", "terms": 1025, "grad": False, "dim": 0}
    assert bench.verdict("cumsum", stalled, values, **options) == "fail"


def test_a_missing_update_in_place_is_not_taken_for_a_crossed_kink(bench):
    def forgetful(*args, **options):
        return torch.nn.functional.batch_norm(*(arg.clone() for arg in args), **options)

    case = {"batch_norm": forgetful}, ("float32",), ("shapes",), "quick"
    records = bench.records("batch_norm_update", *case)
    moving = [record["verdict"] for record in records if "momentum=0.0" not in record["call"]]
    assert set(moving) == {"fail"}

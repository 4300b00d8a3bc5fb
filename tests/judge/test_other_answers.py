"""Valid answers of real frameworks at infinities, zeros and denormals, and their near misses."""

from math import inf, log, nan
from unittest import mock

import numpy as np
import pytest
import torch
import torch.nn.functional as F
from kernels import giving, with_gradients

from harness.adapters.torch import TorchAdapter
from harness.core.target import Tolerance
from harness.judge.bounds import WRONG, Rule, grade


@pytest.mark.parametrize(
    ("y", "slope", "verdict"),
    [(0.0, -inf, "convention"), (-1.0, nan, "pass"), (0.0, 0, "pass"), (2.0, 0, "fail")],
)
def test_xlogy_has_no_slope_where_only_a_zero_keeps_it_finite(bench, y, slope, verdict):
    subject = with_gradients(torch.xlogy, [slope], [0 if y else nan])
    assert bench.verdict("xlogy", subject, [0.0], [y]) == verdict


def test_xlogy_of_zeros_is_still_zero(bench):
    assert bench.verdict("xlogy", lambda x, y: x * y.log(), [0.0], [0.0]) == "fail"


@pytest.mark.parametrize(
    ("beside", "other_row", "verdict"), [(nan, 2, "convention"), (2.7, 2, "fail"), (nan, 1, "fail")]
)
def test_what_feeds_an_infinite_logcumsumexp_may_be_nan(bench, beside, other_row, verdict):
    subject = with_gradients(torch.logcumsumexp, [[beside, 1], [other_row, 0]])
    assert bench.verdict("logcumsumexp", subject, [[1.0, inf], [0.0, -99.0]], dim=1) == verdict


@pytest.mark.parametrize("op", ["adam", "adamw", "adamax", "rmsprop"])
def test_a_weighted_average_of_an_infinite_gradient_stays_infinite(bench, op):
    def weighted(average, grad, weight):
        return average.mul_(1 - weight).add_(grad, alpha=weight)

    def subject(*args, **options):
        with mock.patch.object(torch.Tensor, "lerp_", weighted):
            return TorchAdapter.ops[op](*args, **options)

    records = bench.records(op, {op: subject}, groups=["special"])
    assert "fail" not in {record["verdict"] for record in records}
    assert "stays infinite" in str(records)


@pytest.mark.parametrize(("slope", "verdict"), [(100, "pass"), (inf, "pass"), (200, "fail")])
def test_a_clamped_logarithm_is_the_slope_of_cross_entropy_in_its_target(bench, slope, verdict):
    subject = with_gradients(F.binary_cross_entropy, [-5e11, 5e11], [slope, -slope])
    operands = [0.0, 1.0], [0.5, 0.5]
    assert bench.verdict("binary_cross_entropy", subject, *operands, reduction="sum") == verdict


@pytest.mark.parametrize(
    ("y", "chosen", "verdict"),
    [(-4e-39, -4e-39, "convention"), (-4e-39, -3e-39, "fail"), (1.0, 5e-39, "fail")],
)
def test_a_choice_among_flushed_inputs_may_hand_on_either(bench, y, chosen, verdict):
    assert bench.verdict("fmax", giving(torch.fmax, [chosen]), [5e-39], [y], grad=False) == verdict


def test_decay_may_be_subtracted_from_an_infinite_parameter(bench):
    def adamw(param, grads, **options):
        stepped, *state = TorchAdapter.ops["adamw"](param, grads, **options)
        return stepped + (param - param), *state

    records = bench.records("adamw", {"adamw": adamw}, groups=["special"])
    assert "makes an infinite parameter NaN" in str(records)
    assert all(
        "weight_decay=0.0," in record["call"] for record in records if record["verdict"] == "fail"
    )


@pytest.mark.parametrize(
    ("op", "x", "params", "slope", "verdict"),
    [
        ("leaky_relu", -inf, {"negative_slope": 0.01}, 0.505, "convention"),
        ("leaky_relu", inf, {"negative_slope": 0.01}, 0.505, "fail"),
        ("leaky_relu", -inf, {"negative_slope": 0.01}, -0.01, "fail"),
        ("clamp", inf, {"min": 0, "max": inf}, 0.5, "convention"),
        ("clamp", inf, {"min": 0, "max": None}, 0.5, "fail"),
    ],
)
def test_two_infinities_may_tie(bench, op, x, params, slope, verdict):
    subject = with_gradients(getattr(F, op, None) or getattr(torch, op), [slope])
    assert bench.verdict(op, subject, [x], **params) == verdict


def test_a_broadcast_element_may_feed_a_nan_and_give_up_its_share_of_a_tie(bench):
    subject = with_gradients(torch.maximum, [1, 0], [0.25])
    assert bench.verdict("maximum", subject, [0.0, nan], [0.0]) == "convention"


def test_adam_may_take_its_betas_as_float32(bench):
    def subject(*args, betas=(0.9, 0.999), **options):
        return TorchAdapter.ops["adam"](*args, betas=np.float32(betas).tolist(), **options)

    assert "fail" not in bench.counts("adam", {"adam": subject}, groups=["shapes"])


def test_a_result_of_too_wide_a_dtype_has_that_one_fault(bench):
    records = bench.records(
        "copysign", {"copysign": lambda x, y: x.double().copysign(y)}, ["int64"]
    )
    assert {problem["kind"] for record in records for problem in record["problems"]} == {"dtype"}


@pytest.mark.parametrize(("error", "verdict"), [(2e-7, "convention"), (1e-3, "fail")])
def test_a_sum_that_cancels_in_place_of_a_nan_is_as_rough_as_the_others(bench, error, verdict):
    def skipping_the_padding(x, weight, *args, **options):
        result = F.conv1d(x, weight, *args, **options)
        result[0, 0, 0], result[0, 0, 1] = -x[0, 0, 0], x[0, 0, 0] - x[0, 0, 1] + error
        return result

    x, weight = [[[1.0, 1.0, 3.0]]], [[[inf, 1, -1]]]
    case = bench.case("conv1d", skipping_the_padding, x, weight, grad=False, padding=2)
    assert case["verdict"] == verdict


def test_an_exp_that_overflows_early_fails_whatever_the_seed_draws(bench):
    def early(x):
        return torch.where(x > log(torch.finfo(x.dtype).max) - 0.16, inf, x.exp())

    assert bench.counts("exp", {"exp": early}, groups=["values"], level="quick")["fail"]


@pytest.mark.parametrize(("error", "is_wrong"), [(2e-7, False), (1e-3, True)])
def test_torchs_own_number_for_a_nan_may_be_as_rough_as_its_neighbours(error, is_wrong):
    truth, own = np.array([nan, 2.0]), np.array([1e-3, 2.0])
    rule = Rule(Tolerance(tight=8, loose=1e-4, shared=4, cap=0.1), "float32")
    levels = grade(own + np.array([error, 0]), truth, rule, lambda: own).levels
    assert (levels is not None and levels[0] == WRONG) == is_wrong


@pytest.mark.parametrize("op", ["quantile", "nanquantile"])
@pytest.mark.parametrize(("slope", "verdict"), [(2, "convention"), (3, "fail")])
def test_a_quantile_may_have_its_inner_slope_at_either_end(bench, op, slope, verdict):
    def quantile(x, q):
        return getattr(torch, op)(x, q.detach()) + slope * (q - q.detach())

    assert bench.verdict(op, quantile, [1.0, 3.0], [0.0, 1.0]) == verdict

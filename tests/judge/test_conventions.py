"""Other valid answers are conventions; their near misses are failures."""

from math import inf, nan

import numpy as np
import pytest
import torch
import torch.nn.functional as F
from kernels import giving, kernel, with_gradients


@pytest.mark.parametrize(
    ("slope", "verdict"),
    [(0, "pass"), (1, "convention"), (-0.5, "convention"), (1.5, "fail"), (nan, "fail")],
)
def test_at_a_kink_a_slope_between_the_one_sided_ones(bench, slope, verdict):
    assert bench.verdict("abs", with_gradients(torch.abs, [slope, 1]), [0.0, 2.0]) == verdict


def test_a_kink_excuses_no_other_element(bench):
    assert bench.verdict("abs", with_gradients(torch.abs, [1, 0.5]), [0.0, 2.0]) == "fail"


@pytest.mark.parametrize(("op", "function"), [("asin", torch.asin), ("elu", F.elu)])
def test_zero_is_no_kink_where_the_slopes_agree(bench, op, function):
    assert bench.verdict(op, with_gradients(function, [0]), [0.0]) == "fail"


@pytest.mark.parametrize("slope", [0, 0.5])
def test_on_a_bound_of_clamp(bench, slope):
    subject = with_gradients(torch.clamp, [slope, 1])
    assert bench.verdict("clamp", subject, [1.5, 0.3], min=-1, max=1.5) == "convention"


@pytest.mark.parametrize(
    ("shares", "verdict"),
    [
        ([1, 0, 0, 0], "convention"),
        ([0, 1, 0, 0], "convention"),
        ([0.5, 0, 0.5, 0], "convention"),
        ([1, 1, 1, 0], "fail"),
        ([0, 0, 0, 0], "fail"),
        ([2, -1, 0, 0], "fail"),
        ([0.5, 0, 0, 0.5], "fail"),
    ],
)
def test_at_a_tie_shares_are_non_negative_and_sum_to_the_whole(bench, shares, verdict):
    subject = with_gradients(torch.amax, shares)
    assert bench.verdict("amax", subject, [2.0, 2.0, 2.0, 1.0], dim=0) == verdict


@pytest.mark.parametrize(("share", "verdict"), [(1 / 100, "convention"), (1, "fail")])
def test_a_tie_too_wide_to_probe_one_by_one(bench, share, verdict):
    subject = with_gradients(F.max_pool1d, np.full((1, 100), share))
    assert bench.verdict("max_pool1d", subject, np.ones((1, 100)), kernel_size=100) == verdict


@pytest.mark.parametrize(
    ("x", "y", "verdict"), [(1, 0, "convention"), (0, 0, "fail"), (1, 1, "fail")]
)
def test_a_tie_between_operands(bench, x, y, verdict):
    subject = with_gradients(torch.maximum, [x], [y])
    assert bench.verdict("maximum", subject, [2.0], [2.0]) == verdict


def test_one_tensor_as_both_operands_has_no_tie(bench):
    subject = with_gradients(torch.maximum, [0], [0])
    assert bench.verdict("maximum", subject, [2.0], [2.0], use="shared") == "fail"


@pytest.mark.parametrize(("index", "verdict"), [(0, "pass"), (2, "convention"), (1, "fail")])
def test_another_index_among_equal_values(bench, index, verdict):
    subject = lambda x, **_: torch.tensor(index)  # noqa: E731
    assert bench.verdict("argmax", subject, [2.0, 1.0, 2.0], grad=False, dim=0) == verdict


def test_only_the_elements_that_feed_a_non_finite_output_are_excused(bench):
    rows = [[inf, 1.0], [2.0, 3.0]]
    for gradient, verdict in (([[0, nan], [1, 1]], "convention"), ([[1, 1], [nan, 1]], "fail")):
        assert bench.verdict("sum", with_gradients(torch.sum, gradient), rows, dim=1) == verdict


@pytest.mark.parametrize("odd", [inf, nan])
@pytest.mark.parametrize(
    ("gradient", "verdict"),
    [
        ([nan, nan, nan, nan], "convention"),
        ([0, 1, 1, 1], "convention"),  # its cotangent goes to another element
        ([1, 5, 1, 0], "fail"),
        ([1, inf, inf, 0], "fail"),
        ([1, 0, 1, 0], "fail"),
        ([1, 1, 1, -1], "fail"),
    ],
)
def test_a_non_finite_output_of_a_selection_leaves_the_others_their_due(
    bench, odd, gradient, verdict
):
    def topk(x, **params):
        if x.requires_grad:
            x = x.view_as(x)
            x.register_hook(lambda _: torch.tensor(gradient, dtype=x.dtype))
        return torch.topk(x, **params)

    assert bench.verdict("topk", topk, [odd, 3.0, 2.0, 1.0], k=3, dim=0) == verdict


def test_a_share_of_a_negated_selection_has_the_other_sign(bench, tmp_path):
    def negated(x, dim):
        x = x.view_as(x)
        if x.requires_grad:  # the NaN's cotangent goes to the largest number
            x.register_hook(lambda _: torch.tensor([0.0, -1.0, 0.0]))
        return -x.max(dim)[0]

    (tmp_path / "negated.yaml").write_text(
        "op: negated\nfamily: reduce\nwithout: keepdim\nparams: {dim: 0}\n"
        "exact: true\nexpr: -max(x, dim=dim)[0]"
    )
    verdict = type(bench)([tmp_path]).verdict("negated", negated, [nan, 3.0, 2.0], dim=0)
    assert verdict == "convention"


def test_a_nan_gradient_behind_a_finite_output_fails(bench):
    assert bench.verdict("elu", with_gradients(F.elu, [nan]), [100.0]) == "fail"


def test_flushed_denormals(bench):
    assert bench.verdict("neg", giving(torch.neg, [0]), [1e-39]) == "convention"
    assert bench.verdict("exp", giving(torch.exp, [0]), [-90.0]) == "convention"
    assert bench.verdict("log", giving(torch.log, [-inf]), [1e-39], grad=False) == "convention"
    assert bench.verdict("log", giving(torch.log, [-inf]), [1e-37], grad=False) == "fail"


def test_a_variant_that_the_spec_names(bench):
    subject = with_gradients(torch.std, [nan, nan])
    assert bench.verdict("std", subject, [2.0, 2.0], dim=0) == "convention"
    assert bench.verdict("std", subject, [2.0, 3.0], dim=0) == "fail"
    assert bench.verdict("sign", giving(torch.sign, [nan]), [nan]) == "convention"


def test_a_tie_is_still_a_tie_beside_a_nan(bench):
    subject = with_gradients(torch.maximum, [0, 0], [1, 1])
    assert bench.verdict("maximum", subject, [2.0, 2.0], [2.0, nan]) == "convention"


def test_a_flushed_input_may_lie_on_a_kink(bench):
    assert bench.verdict("abs", with_gradients(torch.abs, [1]), [-1e-39]) == "convention"
    assert bench.verdict("abs", with_gradients(torch.abs, [1]), [-1e-30]) == "fail"


def test_a_flushed_factor(bench):
    for x, verdict in ((-87.4, "convention"), (-70.0, "fail")):
        assert bench.verdict("silu", giving(F.silu, [0]), [x], grad=False) == verdict


@pytest.mark.parametrize(
    ("got", "verdict"), [(1e-30, "pass"), (0.0, "convention"), (5e-31, "fail")]
)
def test_a_denormal_that_is_flushed_on_the_way(bench, got, verdict):
    """The first product is 1e-40."""
    call = "addcmul", giving(torch.addcmul, [got]), [0.0], [1e-30], [1e10]
    assert bench.verdict(*call, value=1e-10, grad=False) == verdict


def test_no_zero_is_excused_where_no_step_is_denormal(bench):
    call = "addcmul", giving(torch.addcmul, [0.0]), [0.0], [1e-20], [1.0]
    assert bench.verdict(*call, value=1e-10, grad=False) == "fail"


def test_the_gradient_of_sort_may_order_ties_the_other_way(bench):
    def sort(x, dim, descending, stable):
        if not descending or not x.ndim:
            return torch.sort(x, dim=dim, descending=descending, stable=True)
        values = torch.sort(x, dim=dim, stable=True)[0].flip(dim)
        return values, torch.sort(x, dim=dim, descending=True, stable=True)[1]

    counts = bench.counts("sort", {"sort": sort}, groups=["values", "pairs"])
    assert counts["convention"] > 0 == counts["fail"]


@pytest.mark.parametrize(("op", "mixed"), [("sort", 1), ("topk", 1), ("sort", -9)])
def test_equal_values_of_a_sort_may_mix_their_gradients(bench, op, mixed):
    def towards_the_mean(cotangent, _, values, dim):
        line, shares = values.movedim(dim, -1), cotangent.movedim(dim, -1)
        tied = (line[..., None] == line[..., None, :]) | torch.eye(line.shape[-1], dtype=bool)
        mean = (tied * shares[..., None, :]).sum(-1) / tied.sum(-1)
        return shares.lerp(mean, mixed).movedim(-1, dim)

    def sort(x, dim, descending, stable=True):
        values, indices = torch.sort(x, dim=dim, descending=descending, stable=True)
        return kernel(lambda x, dim: x.clone(), towards_the_mean)(values, dim=dim), indices

    def topk(x, k, dim, largest, sorted):
        return tuple(part.narrow(dim, 0, k) for part in sort(x, dim, largest))

    counts = bench.counts(op, {"sort": sort, "topk": topk}, groups=["values", "special"])
    assert counts["convention"] > 0 == counts["fail"] if mixed == 1 else counts["fail"] > 0


def test_a_nan_may_reach_the_gradient_of_its_whole_window(bench):
    values = [nan, *range(60)]
    assert bench.verdict("max", torch.amax, values) == "convention"
    apart = with_gradients(lambda x, **_: x.amax(1), [[nan, nan], [nan, 1]])
    options = {"dim": 1, "keepdim": False}
    assert bench.verdict("amax", apart, [[nan, 1.0], [2.0, 3.0]], **options) == "fail"


def test_a_nan_may_reach_the_gradient_of_an_op_that_is_flat_everywhere(bench):
    def clamp(x, min, max):
        return torch.where(x.isnan(), x, x.clamp(min, max))

    assert bench.verdict("clamp", clamp, [nan, 0.5], min=2, max=1) == "convention"


def test_a_one_sided_slope_is_rounded_at_its_own_size(bench):
    steep = with_gradients(torch.nn.functional.hardsigmoid, [1 / 6 + 2e-8])
    assert bench.verdict("hardsigmoid", steep, [3.0]) == "convention"


def test_the_shares_of_a_wide_tie_count_however_small(bench):
    def sharing(whole):
        least = with_gradients(torch.amin, [whole / 256] * 256)
        return lambda x, dim: (least(x), x.argmin(dim))

    options = {"dtype": "bfloat16", "dim": 0}
    assert bench.verdict("min", sharing(1), [1.0] * 256, **options) == "convention"
    assert bench.verdict("min", sharing(0.5), [1.0] * 256, **options) == "fail"


def test_shares_count_where_a_variant_happens_to_agree(bench):
    def sharing(x, dim):
        ends = range(1, x.shape[dim] + 1)
        values = torch.stack([x.narrow(dim, 0, end).amax(dim) for end in ends], dim)
        return values, x.flip(dim).cummax(dim).indices * 0

    assert bench.verdict("cummax", sharing, [0.0] * 6, dim=0) == "convention"


def test_a_denormal_that_is_moved_wrongly_is_not_flushed(bench):
    assert bench.verdict("flip", lambda x, dims: x.flip(dims) * 2, [7e-39], dims=(0,)) == "fail"


@pytest.mark.parametrize(("kept", "verdict"), [(0.5, "convention"), (1.25, "fail")])
def test_a_share_counts_though_what_it_gave_up_is_within_the_bound(bench, kept, verdict):
    values, gradient = np.zeros((2, 1, 60))
    # The element that wins 15 windows widens the bound of all to nearly a half.
    values[0, [0, 1, 30]], gradient[0, [0, 1, 30]] = [1, 1, 2], [kept, 0.5, 15]
    subject = with_gradients(F.max_pool1d, gradient)
    options = {"dtype": "bfloat16", "kernel_size": 30, "stride": 2}
    assert bench.verdict("max_pool1d", subject, values, **options) == verdict

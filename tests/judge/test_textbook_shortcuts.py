"""Shortcuts that are right on ordinary inputs fail, and the careful forms beside them pass."""

import math

import pytest
import torch
import torch.nn.functional as F
from test_jvp_and_vmap import function

from harness.findings.ranking import oddness_of_trigger


def fails(bench, op, ops, groups):
    counts = bench.counts(op, ops, groups=groups)
    assert counts["pass"]
    return bool(counts["fail"])


def with_forward_rule(op, tangent):
    """Torch's own value and backward, so that only the forward rule can be wrong."""

    def gradients(g, *inputs):
        return torch.func.vjp(op, *inputs)[1](g)

    def with_zeros(v, w, x, y):
        return tangent(0 if v is None else v, 0 if w is None else w, x, y)

    return function(lambda x, y: op(x, y), gradients, with_zeros)


@pytest.mark.parametrize(
    ("op", "tangent", "is_wrong"),
    [
        ("logaddexp", lambda v, w, x, y: (v * x.exp() + w * y.exp()) / (x.exp() + y.exp()), True),
        ("logaddexp", lambda v, w, x, y: v * (x - y).sigmoid() + w * (y - x).sigmoid(), False),
        ("hypot", lambda v, w, x, y: (v * x + w * y) / (x * x + y * y).sqrt(), True),
        ("hypot", lambda v, w, x, y: v * (x / x.hypot(y)) + w * (y / x.hypot(y)), False),
    ],
)
def test_a_forward_rule_must_stay_in_range(bench, op, tangent, is_wrong):
    kernel = with_forward_rule(getattr(torch, op), tangent)
    assert fails(bench, op, {op: kernel}, ["jvp"]) == is_wrong


@pytest.mark.parametrize("expands", [True, False])
def test_near_points_keep_their_distance(bench, expands):
    def cdist(x1, x2, p=2, compute_mode=None):
        if expands:
            return torch.cdist(x1, x2, p, "use_mm_for_euclid_dist")
        return torch.linalg.vector_norm(x1[..., None, :] - x2[..., None, :, :], p, dim=-1)

    records = bench.records("cdist", {"cdist": cdist}, groups=["values"])
    close = {record["verdict"] for record in records if "close" in record["triggers"]}
    assert close == {"fail" if expands else "pass"}


@pytest.mark.parametrize("op", ["scatter_reduce", "index_reduce"])
@pytest.mark.parametrize("start", [-math.inf, torch.finfo(torch.float32).min])
def test_a_maximum_of_updates_starts_from_minus_infinity(bench, op, start):
    def kernel(x, dim, index, *source, reduce, include_self=True, **named):
        (source,) = source or named.values()
        y = getattr(torch, op)(x, dim, index, source, reduce, include_self=include_self)
        return y.clamp(min=start) if reduce == "amax" and not include_self else y

    assert fails(bench, op, {op: kernel}, ["shapes"]) == math.isfinite(start)


def test_a_bag_of_minus_infinity_is_not_empty(bench):
    def kernel(*args, **options):
        y = F.embedding_bag(*args, **options)
        return y.masked_fill(y == -math.inf, 0) if options.get("mode") == "max" else y

    assert bench.counts("embedding_bag", {"embedding_bag": kernel}, groups=["shapes"])["fail"]


@pytest.mark.parametrize("counts_repeats", [True, False])
def test_a_filled_place_counts_once_in_the_gradient_of_the_value(bench, counts_repeats):
    def index_fill(x, dim, index, value):
        hits = torch.bincount(index % x.shape[dim], minlength=x.shape[dim])
        rows, hits = x.movedim(dim, -1), hits if counts_repeats else hits.clamp(max=1)
        filled = value.detach() + hits * (value - value.detach())
        return torch.where(hits > 0, filled, rows).movedim(-1, dim)

    ops = {"index_fill": index_fill}
    assert fails(bench, "index_fill_tensor", ops, ["shapes"]) == counts_repeats


def test_a_fault_at_a_tiny_norm_ranks_with_those_at_tiny_values():
    assert oddness_of_trigger("tiny_norm") == oddness_of_trigger("tiny") > 0
    assert oddness_of_trigger("small_norm") == 0

"""Faults of an in-place form fail under the use that looks for them, and honest ones pass."""

from collections import defaultdict

import pytest
import torch

from harness import Adapter
from harness.adapters.engine import EngineAdapter
from harness.adapters.in_place import IN_PLACE_OPS
from harness.adapters.torch import TorchAdapter
from harness.samples.in_place import IN_PLACE_USES


def verdicts(bench, op, subject, dtypes=("float32",)):
    """By use."""
    found = defaultdict(set)
    for record in bench.records(op, subject, dtypes, groups=["in_place"]):
        found[record["triggers"].rpartition("use=")[2]].add(record["verdict"])
    return found


def failing(*args):
    return {use for use, found in verdicts(*args).items() if "fail" in found}


def kernel(forward, backward):
    methods = {"forward": staticmethod(forward), "backward": staticmethod(backward)}
    return type("Kernel", (torch.autograd.Function,), methods).apply


def test_torch_has_each_form_that_is_listed():
    adapter = TorchAdapter()
    assert [op for op in sorted(IN_PLACE_OPS) if not adapter.find_op(f"{op}_")] == []


@pytest.mark.parametrize("subject", [TorchAdapter, EngineAdapter])
def test_a_right_gradient_and_a_refusal_both_pass(bench, subject):
    assert verdicts(bench, "mul", subject()) == {use: {"pass"} for use in IN_PLACE_USES}


def test_a_write_that_misses_the_base_of_a_view(bench):
    assert failing(bench, "neg", {"neg_": lambda x: x.contiguous().neg_()}) == {"in_place:view"}


def test_a_write_beside_the_view(bench):
    def abs_(x):
        return (x if x._base is None else x._base).abs_()

    assert failing(bench, "abs", {"abs_": abs_}) == {"in_place:view"}


def test_an_operand_that_is_read_after_the_target_was_written(bench):
    def sub_(x, y, alpha=1):
        return x.neg_().add_(y, alpha=alpha).neg_()

    assert failing(bench, "sub", {"sub_": sub_}) == {"in_place:self"}


def test_a_target_that_takes_the_wider_dtype(bench):
    def add_(x, y, alpha=1):
        dtype = torch.result_type(x, y)
        x.add_(y, alpha=alpha)
        if dtype != x.dtype:
            x.data = x.data.to(dtype)

    assert failing(bench, "add", {"add_": add_}, ["float16"]) == {"in_place"}


@pytest.mark.parametrize("checks", [False, True])
def test_a_backward_that_reads_a_result_which_has_changed(bench, checks):
    def forward(ctx, x):
        ctx.mark_dirty(x.exp_())
        ctx.save_for_backward(x)
        ctx.unchecked = x.data
        return x

    exp_ = kernel(forward, lambda ctx, g: g * (ctx.saved_tensors[0] if checks else ctx.unchecked))
    assert failing(bench, "exp", {"exp_": exp_}) == (set() if checks else {"in_place:result"})


def test_a_backward_that_reads_an_operand_which_has_changed(bench):
    def forward(ctx, x):
        ctx.x = x.data
        return x.sin()

    ops = {"sin": kernel(forward, lambda ctx, g: g * ctx.x.cos()), "sin_": lambda x: x.sin_()}
    assert failing(bench, "sin", ops) == {"in_place:operands"}


def test_an_update_that_an_earlier_op_does_not_hear_of(bench):
    def neg_(x):
        with torch.autograd._unsafe_preserve_version_counter(x):
            return x.neg_()

    assert failing(bench, "neg", {"neg_": neg_}) == {"in_place:saved"}


def test_a_crash_in_backward_is_no_refusal_where_nothing_was_overwritten(bench):
    def forward(ctx, x):
        ctx.mark_dirty(x.neg_())
        return x

    broken = kernel(forward, lambda ctx, g: g.reshape(-1, 1001))
    assert failing(bench, "neg", {"neg_": broken}) == {"in_place", "in_place:view"}


class OwnTensors(TorchAdapter):
    def from_numpy(self, array):
        return super().from_numpy(array)


class OnADevice(OwnTensors):
    updates_in_place = True
    ops = {"exp": lambda x: x.exp()}  # noqa: RUF012


@pytest.mark.parametrize("subject", [{"exp": lambda x: x.exp()}, OwnTensors(), OnADevice()])
def test_a_users_op_is_not_credited_with_torchs_form_in_place(bench, subject):
    assert set().union(*verdicts(bench, "exp", subject).values()) == {"unsupported"}


def test_a_framework_offers_its_forms_in_one_line(bench):
    class Older(Adapter):
        from_numpy, to_numpy = EngineAdapter().from_numpy, EngineAdapter().to_numpy
        vjp = EngineAdapter().vjp

    class Newer(Older):
        updates_in_place = True

    assert set().union(*verdicts(bench, "mul", Older()).values()) == {"unsupported"}
    found = verdicts(bench, "mul", Newer())
    assert found.pop("in_place:view") == {"unsupported"}  # its slices are copies
    assert set().union(*found.values()) == {"pass"}


def test_a_row_that_is_doubled_once_for_each_repeat(bench):
    def fused(x, index, value):
        for row in index:
            x[row] = x[row] * 2
        return x

    counts = bench.counts("add_rows_to_themselves", {"setitem_": fused}, groups=["shapes"])
    assert counts["fail"] > counts["pass"]


def test_a_users_op_that_returns_a_copy_is_not_asked_to_write_through(bench):
    ops = {"transpose": lambda x, dim0, dim1: x.transpose(dim0, dim1).clone()}
    assert set(bench.counts("write_through_views", ops, groups=["shapes"])) == {"unsupported"}
    claiming = type("Claiming", (TorchAdapter,), {"ops": ops, "views_write_through": True})
    assert bench.counts("write_through_views", claiming(), groups=["shapes"])["fail"]

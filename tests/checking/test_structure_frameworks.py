"""What each framework's adapter says of its graph, and that planted faults change it."""

import pytest

from harness.adapters.loading import BUILT_IN
from harness.adapters.torch import TorchAdapter
from harness.catalogue.catalogue import Catalogue


def patterns(problems):
    return [problem.get("pattern", problem["message"]) for problem in problems]


def failing(records):
    return {
        name: patterns(record["problems"])
        for name, record in records.items()
        if record["verdict"] not in ("pass", "imprecise")
    }


@pytest.mark.slow
@pytest.mark.parametrize("subject", ["torch", "jax", "jax:jit", "tinygrad"])
def test_the_shipped_entries_hold(entries, subject):
    records = entries(subject)
    assert len(records) >= 5
    assert failing(records) == {}


def test_the_shipped_entries_name_built_in_subjects():
    specs = Catalogue().with_structure()
    named = {n for spec in specs for e in spec.structures.values() for n in e.setting.subjects}
    options = {"engine:*", "engine:fused", "engine:untuned", "jax:jit"}
    assert named - BUILT_IN.keys() == options


def test_torch_counts_a_view_as_an_op_and_no_kernel(claim):
    expr = "turned = transpose(x, 0, 1)\ndoubled = turned * 2\nsum(doubled)"
    wanted = {"op_count": 3, "kernels": 2, "tensors": 4, "stored": "doubled", "largest_buffer": 12}
    assert claim("torch", expr, forward=wanted) == []
    wanted = {"ops": {"transpose": 0, "tranpose": 0}, "fused_away": "doubled"}
    assert patterns(claim("torch", expr, forward=wanted)) == [
        "ops transpose 1",
        "ops tranpose unknown",
        "fused_away doubled",
    ]


def test_torch_names_the_backend_of_a_convolution(claim):
    shapes, wanted = {"x": [1, 1, 4, 4], "y": [1, 1, 2, 2]}, {"routines": {"Slow2d": 1, "Cudnn": 0}}
    assert claim("torch", "conv2d(x, y)", shapes=shapes, forward=wanted, backward=wanted) == []


def test_a_backward_that_does_needless_work_fails(entries):
    class Wasteful(TorchAdapter):
        def vjp(self, fn, inputs, cotangents):
            outputs, gradients = super().vjp(fn, inputs, cotangents)
            return outputs, [gradient * 1 for gradient in gradients]

    records = entries(Wasteful(), ["ops_of_mul"])
    assert failing(records) == {"ops_of_mul: one mul": ["ops mul 4", "op_count 4"]}


def test_jax_looks_inside_calls_and_has_kernels_only_under_jit(claim):
    wanted = {"ops": {"max": 1, "mul": 1}, "op_count": 2, "kernels": 1}
    assert claim("jax:jit", "relu(x) * y", forward=wanted) == []
    (lack,) = claim("jax", "relu(x) * y", forward=wanted)
    assert (lack["verdict"], lack["message"].split()[-1]) == ("unsupported", "kernels")
    (found,) = claim("jax:jit", "x * y", backward={"ops": {"mul": 0}})
    assert "mul" in found["listing"].partition("ENTRY")[0]
    assert "multiply" in found["listing"].partition("ENTRY")[2] or "fusion" in found["listing"]


def test_tinygrad_tells_stored_steps_from_fused_ones_of_the_same_size(claim):
    expr = "product = x * y\ntotals = sum(product, dim=0)\nx / totals"
    shapes = {"x": [4, 4], "y": [4, 4]}
    right = {"fused_away": "product", "stored": "totals", "kernels": 2}
    assert claim("tinygrad", expr, shapes=shapes, forward=right) == []
    wrong = {"fused_away": "totals", "stored": "product"}
    problems = claim("tinygrad", expr, shapes=shapes, forward=wrong)
    assert patterns(problems) == ["fused_away totals", "stored product"]
    assert "kernel 1:" in problems[0]["listing"]


def test_tinygrad_fails_once_it_materialises_a_product(entries, monkeypatch):
    from tinygrad import Tensor

    plain = Tensor.sum
    monkeypatch.setattr(Tensor, "sum", lambda x, *args, **kw: plain(x.contiguous(), *args, **kw))
    found = failing(entries("tinygrad", ["matmul_by_reindex", "conv_kernels"]))
    assert found["matmul_by_reindex: the product of broadcasts is fused away"][:3] == [
        "kernels 2",
        "fused_away product",
        "largest_buffer 210",
    ]
    assert "kernels 2" in found["conv_kernels: one kernel with one view on each load"]


def test_tinygrads_reach_heeds_the_mask():
    from tinygrad import dtypes
    from tinygrad.uop.ops import UOp

    from harness.adapters.tinygrad.structure import _reach

    buffer, at = UOp.param(0, dtypes.float, (4,)), UOp.range(9, 0)
    assert _reach(buffer.index((at + -2).valid((at < 6) & (at > 1)))) == (0, 3, 4)
    assert _reach(buffer.index((at + -2).valid(at < 7))) == (-2, 4, 4)

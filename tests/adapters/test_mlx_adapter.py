"""MLX for real."""

import os
import runpy

import mlx.core as mx
import numpy as np
import pytest

from harness.adapters.base import Unsupported
from harness.adapters.mlx import MlxAdapter
from harness.adapters.mlx import adapter as adapter_module
from harness.core.dtypes import ALL, numpy_dtype


def worst(run, op, phase):
    return [problem["worst"] for problem in run.problems(op, phase=phase, kind="value")]


@pytest.mark.slow
def test_the_gradient_of_elu_overflows_and_slopes_at_kinks_are_conventions(quick):
    run = quick("mlx", "elu leaky_relu clamp maximum hypot")
    assert "nan" in {element["got"] for element in worst(run, "elu", "backward")}
    for op in ("leaky_relu", "clamp", "maximum"):
        assert run.problems(op, "convention", where="singular", phase="backward")
        assert "fail" not in run.verdicts(op, "singular")
    assert run.verdicts("hypot") == {"unsupported"}


def test_a_bfloat16_running_sum_stalls(quick):
    run = quick("mlx", "cumsum", "bfloat16")
    sums = worst(run, "cumsum", "forward")
    assert sums
    assert all(float(element["got"]) < 0.6 * float(element["expected"]) for element in sums)


@pytest.mark.slow
def test_ops_in_another_layout_or_held_by_a_layer_pass(quick):
    ops = "conv_transpose1d avg_pool2d gru_cell kl_div"
    run = quick("mlx", ops)
    for op in ops.split():
        plain = {case["verdict"] for case in run.cases(op) if not case["triggers"]}
        assert "pass" in plain, op
        assert "fail" not in plain, op
    assert run.verdicts("avg_pool2d", "ceil_mode=True") == {"unsupported"}


def test_it_serves_as_the_reference(quick):
    run = quick("engine", "neg", flags="--reference mlx:cpu")
    assert run.status == 0
    assert run.results["reference"]["device"] == "cpu"
    assert "pass" in run.verdicts("neg")


@pytest.mark.parametrize("dtype", ALL)
def test_every_dtype_survives(dtype):
    adapter, array = MlxAdapter(), np.array([0, 1.1, 100.7]).astype(numpy_dtype(dtype))
    adapter.choose("cpu")
    back = adapter.to_numpy(adapter.from_numpy(array))
    assert (back.dtype, back.tobytes()) == (array.dtype, array.tobytes())


def test_compile_traces_forward_and_backward_together():
    adapter = MlxAdapter()
    adapter.choose("compile")
    x = mx.array([1.0, 2.0])
    (y,), (gradient,) = adapter.vjp(lambda x: (x * x,), [x], [mx.array([1.0, 10.0])])
    assert (y.tolist(), gradient.tolist()) == ([1, 4], [2, 40])
    assert adapter.device.endswith("compiled")
    with pytest.raises(Unsupported, match="eval an array during"):
        adapter.vjp(lambda x: (x * x.sum().item(),), [x], [x])


def test_an_unknown_option_or_a_missing_device_is_refused(monkeypatch):
    with pytest.raises(Unsupported, match="cpu, gpu and compile"):
        MlxAdapter().choose("tpu")
    monkeypatch.setattr(mx, "is_available", lambda device: False)
    with pytest.raises(Unsupported, match="no gpu"):
        MlxAdapter().choose("gpu")


def entry(name):
    adapter = MlxAdapter()
    adapter.choose("cpu")
    return adapter.find_op(name)


def test_softmax_sums_in_bfloat16_as_it_does_by_default():
    assert entry("softmax")(mx.zeros(1000, mx.bfloat16), dim=0)[0].item() == 1 / 256


def test_group_norm_takes_the_default_path_where_that_is_the_same_op():
    x = mx.array([300, -300, 300, -300], mx.float16).reshape(1, 4, 1)
    assert entry("group_norm")(x, num_groups=1).flatten().tolist() == [0, 0, 0, 0]
    assert entry("group_norm")(x, num_groups=2).flatten().tolist() == [1, -1, 1, -1]


def test_soft_targets_are_taken_where_they_are_probabilities():
    logits = mx.zeros((1, 2))
    loss = entry("cross_entropy")(logits, mx.array([[0.3, 0.7]]), reduction="mean")
    assert loss.item() == pytest.approx(np.log(2))
    with pytest.raises(Unsupported, match="add up to 1"):
        entry("cross_entropy")(logits, mx.array([[0.3, 0.3]]), reduction="mean")


def test_a_transposed_convolution_takes_groups():
    x, weight = mx.array([1.0, 10]).reshape(1, 2, 1, 1), mx.arange(2.0, 6).reshape(2, 2, 1, 1)
    assert entry("conv_transpose2d")(x, weight, groups=2).flatten().tolist() == [2, 3, 40, 50]


@pytest.mark.parametrize("option", ["align_corners", "recompute_scale_factor"])
def test_a_scaled_size_need_not_be_whole_where_the_scale_does_not_place_samples(option):
    x = mx.array([[[0.0, 2]]])
    resized = entry("interpolate")(x, scale_factor=1.7, mode="linear", **{option: True})
    np.testing.assert_allclose(resized.flatten().tolist(), [0, 1, 2], atol=1e-6)


def test_scatter_add_adds_at_a_repeated_index():
    index, src = mx.array([[1, 1], [0, 1]]), mx.array([[1.0, 2], [3, 4]])
    assert entry("scatter_add")(mx.zeros((2, 2)), 1, index, src).tolist() == [[0, 3], [3, 4]]


INDEXED = {
    "a number": lambda x, at: entry("getitem")(x, (0, at)),
    "after an ellipsis": lambda x, at: entry("getitem")(x, (None, ..., mx.array([at]))),
    "gather": lambda x, at: entry("gather")(x, dim=1, index=mx.array([[at], [0]])),
    "index_add": lambda x, at: entry("index_add")(x, dim=1, index=mx.array([at]), source=x[:, :1]),
    "embedding": lambda x, at: entry("embedding")(mx.array([at]), x.T),
    "take": lambda x, at: entry("take")(x[0], mx.array([at])),
    "nll_loss": lambda x, at: entry("nll_loss")(x, mx.array([0, at])),
}


@pytest.mark.parametrize("form", INDEXED)
def test_exactly_the_indices_out_of_range_are_undefined(form):
    x = mx.ones((2, 3))
    for inside in (-3, 2):
        mx.eval(INDEXED[form](x, inside))
    for outside in (-4, 3):
        with pytest.raises(Unsupported, match="out of range is undefined"):
            INDEXED[form](x, outside)


def test_an_index_that_compile_traces_is_let_through():
    take = mx.compile(lambda x: entry("take")(x, x.argmax()))
    assert take(mx.array([1.0, 5])).item() == 5


@pytest.mark.parametrize(("given", "kept", "said"), [(None, "0", "in full"), ("1", "1", "may")])
def test_on_a_gpu_tf32_is_off_unless_the_user_chose(monkeypatch, given, kept, said):
    monkeypatch.setattr(os, "environ", {"MLX_ENABLE_TF32": given} if given else {})
    monkeypatch.setattr(mx, "default_device", lambda: mx.gpu)
    adapter = runpy.run_path(adapter_module.__file__)["MlxAdapter"]()
    assert (adapter.device, os.environ["MLX_ENABLE_TF32"]) == ("gpu", kept)
    assert said in adapter.notes[0]


def test_only_its_own_refusal_is_a_limit():
    matmul, square = MlxAdapter().find_op("matmul"), mx.ones((2, 2), mx.int32)
    with pytest.raises(Unsupported, match="inexact"):
        matmul(square, square)
    with pytest.raises(ValueError, match="must match"):
        matmul(mx.ones((2, 3)), mx.ones((2, 3)))


def test_an_op_that_a_release_lacks_is_absent(monkeypatch):
    monkeypatch.delattr(mx, "unflatten")
    assert MlxAdapter().find_op("unflatten") is None

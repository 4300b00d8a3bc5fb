"""MLX for real."""

import mlx.core as mx
import numpy as np
import pytest

from harness.adapters.base import Unsupported
from harness.adapters.mlx import MlxAdapter
from harness.dtypes import ALL, numpy_dtype


def worst(run, op, phase):
    return [one["worst"] for one in run.problems(op, phase=phase, kind="value")]


def test_the_gradient_of_elu_overflows_and_slopes_at_kinks_are_conventions(quick):
    run = quick("mlx", "elu leaky_relu clamp maximum hypot")
    assert "nan" in {one["got"] for one in worst(run, "elu", "backward")}
    for op in ("leaky_relu", "clamp", "maximum"):
        assert run.problems(op, "convention", where="singular", phase="backward")
        assert "fail" not in run.verdicts(op, "singular")
    assert run.verdicts("hypot") == {"unsupported"}


def test_a_bfloat16_running_sum_stalls(quick):
    run = quick("mlx", "cumsum", "bfloat16")
    sums = worst(run, "cumsum", "forward")
    assert sums
    assert all(float(one["got"]) < 0.6 * float(one["expected"]) for one in sums)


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
    with pytest.raises(ValueError, match="eval an array during"):
        adapter.vjp(lambda x: (x * x.sum().item(),), [x], [x])


def test_an_unknown_option_or_a_missing_device_is_refused(monkeypatch):
    with pytest.raises(Unsupported, match="cpu, gpu and compile"):
        MlxAdapter().choose("tpu")
    monkeypatch.setattr(mx, "is_available", lambda device: False)
    with pytest.raises(Unsupported, match="no gpu"):
        MlxAdapter().choose("gpu")


def test_softmax_keeps_the_precision_of_float64():
    adapter, x = MlxAdapter(), np.array([0.1, 0.7])
    adapter.choose("cpu")
    got = adapter.to_numpy(adapter.find_op("softmax")(adapter.from_numpy(x), dim=0))
    np.testing.assert_allclose(got, np.exp(x) / np.exp(x).sum(), rtol=1e-14)


def test_only_its_own_refusal_is_a_limit():
    matmul, square = MlxAdapter().find_op("matmul"), mx.ones((2, 2), mx.int32)
    with pytest.raises(Unsupported, match="inexact"):
        matmul(square, square)
    with pytest.raises(ValueError, match="must match"):
        matmul(mx.ones((2, 3)), mx.ones((2, 3)))


def test_an_op_that_a_release_lacks_is_absent(monkeypatch):
    monkeypatch.delattr(mx, "unflatten")
    assert MlxAdapter().find_op("unflatten") is None

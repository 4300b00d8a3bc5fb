"""tinygrad for real. Each new kernel costs it tenths of a second, so the slices are thin."""

import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import tinygrad

from harness.adapters.base import Unsupported
from harness.adapters.tinygrad import TinygradAdapter
from harness.adapters.torch import TorchAdapter
from harness.core.dtypes import ALL, numpy_dtype


def worst(run, op, phase, where=""):
    return [
        problem["worst"] for problem in run.problems(op, where=where, phase=phase, kind="value")
    ]


@pytest.mark.slow
def test_the_known_bugs_fail_and_a_slope_at_a_kink_does_not(quick):
    run = quick("tinygrad", "asin atan elu asinh leaky_relu", groups="values")
    for op in ("asin", "atan"):
        assert {element["got"] for element in worst(run, op, "backward", "all_zero")} == {"0"}
    at_zero = [
        element
        for element in worst(run, "elu", "backward", "alpha=1.0")
        if "x=0," in element["inputs"]
    ]
    assert {element["got"] for element in at_zero} == {"0"}
    assert "nan" in {element["got"] for element in worst(run, "elu", "backward")}
    assert "-inf" in {element["got"] for element in worst(run, "asinh", "forward")}
    assert "convention" in run.verdicts("leaky_relu")
    assert "fail" not in run.verdicts("leaky_relu")


def test_a_maximum_loses_a_nan_that_is_not_first(quick):
    run = quick("tinygrad", "amax", groups="special")
    assert {element["expected"] for element in worst(run, "amax", "forward", "nan_last")} == {"nan"}
    assert run.verdicts("amax", "inf_last") == {"pass"}


def test_gradients_accumulate_and_are_differentiated_again(quick):
    run = quick("tinygrad", "square erfinv", groups="usage second_order")
    assert run.verdicts("square") == {"pass"}
    assert run.cases("square", where="accumulate")
    assert run.cases("square", where="second_order")
    assert run.verdicts("erfinv") == {"unsupported"}


def floats(*shape):
    return np.random.default_rng(shape).uniform(0.5, 1.5, shape).astype(np.float32)


MAPPED = [
    ("div", [7, floats(3)], {"rounding_mode": "floor"}),
    ("gelu", [floats(3)], {}),
    ("min", [floats(2, 3)], {"dim": 1, "keepdim": True}),
    ("tile", [floats(2, 3)], {"dims": (2,)}),
    ("linear", [floats(2, 3), floats(4, 3), floats(4)], {}),
    ("conv1d", [floats(1, 2, 5), floats(2, 1, 3)], {"padding": "same", "groups": 2}),
    ("avg_pool1d", [floats(1, 2, 4)], {"kernel_size": 2}),
    ("layer_norm", [floats(2, 3)], {"normalized_shape": (3,), "bias": floats(3)}),
    ("batch_norm", [floats(3, 2), None, None, floats(2), None, True], {"eps": 0.1}),
    ("cross_entropy", [floats(1, 3, 2), np.array([[2, 1]])], {"ignore_index": 1}),
    ("embedding", [np.array([2, 0]), floats(3, 2)], {}),
    ("max_unpool1d", [floats(1, 1, 2), np.array([[[3, 0]]])], {"kernel_size": 2}),
    ("var_mean", [floats(2, 3)], {"dim": 1, "correction": 0}),
    ("adam", [floats(3), (floats(3), floats(3) / 2)], {"lr": 0.1, "betas": (0.5, 0.75)}),
]


def called(adapter, op, args, kwargs):
    def given(value):
        if isinstance(value, tuple):
            return tuple(map(given, value))
        return adapter.from_numpy(value.copy()) if isinstance(value, np.ndarray) else value

    result = adapter.find_op(op)(*map(given, args), **{k: given(v) for k, v in kwargs.items()})
    return [
        adapter.to_numpy(tensor) for tensor in (result if isinstance(result, tuple) else [result])
    ]


@pytest.mark.parametrize(("op", "args", "kwargs"), MAPPED, ids=[row[0] for row in MAPPED])
def test_a_mapping_means_what_torch_means(op, args, kwargs):
    sides = [called(side, op, args, kwargs) for side in (TinygradAdapter(), TorchAdapter())]
    for got, expected in zip(*sides, strict=True):
        assert got.shape == expected.shape
        np.testing.assert_allclose(got, expected, rtol=1e-5, atol=1e-6)


@pytest.mark.parametrize(
    ("op", "args", "kwargs"),
    [
        ("add", [floats(2), floats(2)], {"alpha": 2}),
        ("getitem", [floats(2), np.array([True, False])], {}),
        ("binary_cross_entropy", [floats(2), floats(2), floats(2)], {}),
        ("qr", [floats(3, 2)], {"mode": "reduced"}),
        ("adam", [floats(2), (floats(2),)], {"weight_decay": 0.1}),
    ],
)
def test_a_parameter_that_it_lacks_is_never_dropped(op, args, kwargs):
    with pytest.raises(Unsupported):
        called(TinygradAdapter(), op, args, kwargs)


def test_an_op_that_a_release_lacks_is_absent(monkeypatch):
    monkeypatch.delattr(tinygrad.nn, "RMSNorm")
    assert TinygradAdapter().find_op("rms_norm") is None


def test_equal_0d_inputs_share_one_gradient_as_they_do_for_its_users():
    adapter = TinygradAdapter()
    x, y, seed = (adapter.from_numpy(np.array(1, np.float32)) for _ in range(3))
    _, gradients = adapter.vjp(lambda x, y: (x * 2 + y * 3,), [x, y], [seed])
    assert [adapter.to_numpy(gradient).tolist() for gradient in gradients] == [5, 5]


def test_selu_has_its_own_constants():
    [got] = called(TinygradAdapter(), "selu", [np.ones(1, np.float32)], {})
    assert got == np.float32(1.0507)


@pytest.mark.parametrize(
    ("classes", "ignore_index", "loss"),
    [
        ([0, 1], -100, "cross_entropy"),
        ([0, -100], -100, "sparse_categorical_crossentropy"),
        ([0, 1], 0, "sparse_categorical_crossentropy"),
        ([0, -1], -1, "sparse_categorical_crossentropy"),
    ],
)
def test_classes_go_to_cross_entropy_unless_one_is_ignored(
    monkeypatch, classes, ignore_index, loss
):
    monkeypatch.setattr(tinygrad.Tensor, loss, lambda *args, **options: "called")
    adapter = TinygradAdapter()
    x, target = adapter.from_numpy(floats(2, 2)), adapter.from_numpy(np.array(classes))
    assert adapter.find_op("cross_entropy")(x, target, ignore_index=ignore_index) == "called"


def test_tf32_is_noted_where_the_user_allowed_it():
    adapter = TinygradAdapter()
    vars(adapter).update(_chosen="CUDA", dtypes=ALL)
    with tinygrad.Context(ALLOW_TF32=1):
        assert "TF32" in adapter.notes[0]


def test_the_chosen_device_computes_and_keeps_bfloat16():
    adapter = TinygradAdapter()
    adapter.choose("python")
    tensor = adapter.from_numpy(np.array([1.5, -3], numpy_dtype("bfloat16")))
    back = adapter.to_numpy(adapter.find_op("neg")(tensor))
    assert (adapter.device, tensor.device, adapter.notes) == ("PYTHON", "PYTHON", [])
    assert (back.dtype.name, back.tolist()) == ("bfloat16", [-1.5, 3])


def test_it_serves_as_the_reference(quick):
    run = quick("engine", "square", flags="--reference tinygrad", groups="shapes")
    assert run.verdicts("square") == {"pass"}


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("PYTHOM", 'Did you mean "PYTHON"?'),
        ("PYTHON,CPU", "PYTHON is already chosen"),
        ("PYTHON:NONE", "has no renderer 'NONE'"),
    ],
)
def test_a_bad_option_is_refused(command, options, said):
    ended = command(f"harness run --subject tinygrad:{options} --op neg -n 0")
    assert ended.status == 2
    assert said in ended.err


def test_without_clang_it_falls_back_and_says_so(tmp_path):
    script = """if True:
        import json, numpy
        from harness.adapters.tinygrad import TinygradAdapter
        adapter = TinygradAdapter()
        x = adapter.from_numpy(numpy.ones(2, "float32"))
        _, [constant] = adapter.vjp(lambda x: (x.detach(),), [x], [x])
        print(json.dumps([adapter.device, adapter.notes, adapter.to_numpy(constant).tolist()]))
    """
    bare = {**os.environ, "PATH": str(tmp_path), "CC": "clang", "DEV": "CPU", "CCACHE": "0"}
    root = Path(__file__).parents[2]
    printed = subprocess.check_output([sys.executable, "-c", script], env=bare, cwd=root)
    device, notes, gradient = json.loads(printed)
    assert (device, gradient) == ("PYTHON", [0, 0])
    assert "no clang" in notes[0]

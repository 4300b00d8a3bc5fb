"""JAX, run for real. Each new shape compiles, so the selections are small."""

import inspect
import os
import runpy

import numpy as np
import pytest

from harness import Unsupported
from harness.adapters.loading import load_adapter


@pytest.mark.slow
def test_conventions_do_not_fail(quick):
    ops = "abs clamp leaky_relu sign"
    run = quick("jax", ops, groups="values special")
    for op in ops.split():
        assert run.cases(op, "convention"), op
        assert not run.problems(op, kind="value"), op


def test_the_slope_of_logaddexp_beside_an_infinity_is_no_convention(quick):
    run = quick("jax", "logaddexp", groups="special")
    assert {problem["phase"] for problem in run.problems("logaddexp")} == {"backward"}


def test_a_wrong_gradient_fails_under_jit(quick):
    run = quick("jax:jit", "sinc", groups="values")
    assert run.status == 1
    assert "jit" in run.results["subject"]["device"]
    assert run.problems("sinc", phase="backward", kind="value", where="values=minute")
    assert not run.problems("sinc", phase="forward")


def test_a_missing_function_is_unsupported(quick, write):
    write(
        "older.py",
        """
        import jax.nn
        from harness.adapters.jax import JaxAdapter as Subject

        del jax.nn.mish
        """,
    )
    run = quick("older.py:Subject", "mish rand_like", dtype="float64")
    assert run.verdicts("mish") == {"unsupported"}
    assert run.verdicts("rand_like") == {"pass"}


def test_an_unknown_option_is_refused(command):
    ended = command("harness run --subject jax:gti --op abs")
    assert ended.status == 2
    assert "only option is jit" in ended.err


def test_jit_declares_that_shapes_are_static():
    jax = load_adapter("jax:jit")
    values, mask = jax.from_numpy(np.ones(2)), jax.from_numpy(np.array([True, False]))
    with pytest.raises(Unsupported, match="cannot depend on values"):
        jax.find_op("getitem")(values, mask)


@pytest.mark.parametrize(
    ("op", "dtype"), [("rsqrt", "int32"), ("sigmoid", "uint8"), ("sign", "bool")]
)
def test_a_dtype_that_an_op_refuses_by_design_is_a_limit(op, dtype):
    jax = load_adapter("jax")
    with pytest.raises(Unsupported, match=f"does not accept dtype {dtype}"):
        jax.find_op(op)(jax.from_numpy(np.ones(1, dtype)))


def test_a_dtype_refused_inside_a_gradient_is_a_crash():
    jax = load_adapter("jax")
    xlogy, ones = jax.find_op("xlogy"), jax.from_numpy(np.ones(1))
    with pytest.raises(TypeError, match="log does not accept dtype int64"):
        jax.vjp(lambda x: (xlogy(x, 7),), [ones], [ones])


def test_standardize_cancels_as_it_does_by_default():
    jax = load_adapter("jax")
    x = jax.from_numpy(np.array([1000, 1000.1, 1000.2], np.float32))
    assert abs(jax.find_op("layer_norm")(x, normalized_shape=(3,))[0]) > 30


def test_batch_norm_takes_a_weight_and_a_bias_in_training():
    jax = load_adapter("jax")
    x, weight, bias = (jax.from_numpy(np.array(values)) for values in ([[0.0], [2]], [3.0], [10.0]))
    result = jax.find_op("batch_norm")(x, None, None, weight, bias, training=True, eps=0.0)
    assert result.tolist() == [[7], [13]]


def test_a_result_keeps_the_dtype_that_jax_gives_it():
    jax = load_adapter("jax")
    assert jax.find_op("bernoulli")(jax.from_numpy(np.ones(1))).dtype == bool
    assert jax.find_op("one_hot")(jax.from_numpy(np.array([0])), num_classes=2).dtype == float


@pytest.mark.parametrize("subject", ["jax", "jax:jit"])
def test_only_a_negative_power_of_an_integer_is_undefined(subject):
    jax = load_adapter(subject)
    power, two, minus_one = jax.find_op("pow"), *(jax.from_numpy(np.array([n])) for n in (2, -1))
    for exponent in (minus_one, -1):
        with pytest.raises(Unsupported, match="negative power is undefined"):
            power(two, exponent)
    assert power(minus_one, two).tolist() == [1]
    assert power(2.0, minus_one).tolist() == [0.5]


@pytest.mark.parametrize(("given", "kept"), [(None, "false"), ("true", "true")])
def test_a_process_does_not_reserve_the_gpu_unless_the_user_chose(monkeypatch, given, kept):
    name, file = "XLA_PYTHON_CLIENT_PREALLOCATE", inspect.getfile(type(load_adapter("jax")))
    monkeypatch.setattr(os, "environ", {name: given} if given else {})
    runpy.run_path(file)
    assert os.environ[name] == kept


@pytest.mark.parametrize(
    ("backend", "given", "kept", "said"),
    [
        ("cpu", None, None, ""),
        ("gpu", None, "highest", "in full"),
        ("gpu", "tensorfloat32", "tensorfloat32", '"tensorfloat32"'),
    ],
)
def test_products_on_a_gpu_are_in_full_float32(monkeypatch, backend, given, kept, said):
    import jax

    monkeypatch.setattr(jax, "default_backend", lambda: backend)
    jax.config.update("jax_default_matmul_precision", given)
    try:
        adapter = load_adapter("jax")
        assert (adapter.device, jax.config.jax_default_matmul_precision) == (backend, kept)
    finally:
        jax.config.update("jax_default_matmul_precision", None)
    assert len(adapter.notes) == bool(said)
    assert said in "".join(adapter.notes)


# Op, the shapes of its inputs, and parameters that need more than a new name.
CALLS = [
    ("conv2d", [(4, 5, 6), (2, 2, 2, 3)], {"padding": (2, 0), "dilation": 2, "groups": 2}),
    (
        "conv_transpose1d",
        [(1, 2, 4), (2, 3, 3)],
        {"stride": 3, "padding": 1, "output_padding": 2, "dilation": 2},
    ),
    ("max_pool2d", [(1, 5, 6)], {"kernel_size": 2, "padding": 1, "ceil_mode": True}),
    ("max_pool1d", [(1, 1, 7)], {"kernel_size": 3, "ceil_mode": True}),
    ("unfold", [(1, 2, 4, 5)], {"kernel_size": (2, 3), "dilation": 1, "padding": 1, "stride": 2}),
    ("interpolate", [(1, 1, 4, 4)], {"scale_factor": 1.5, "mode": "bicubic"}),
    ("interpolate", [(1, 1, 4, 2)], {"size": (2, 4), "mode": "area"}),
    ("linear", [(2, 3), (4, 3), (4,)], {}),
    ("pad", [(3, 4)], {"pad": (1, -1, -2, 1), "value": 3}),
    ("flatten", [(2, 3, 4)], {"start_dim": -2, "end_dim": 2}),
    ("topk", [(4, 3)], {"k": 2, "dim": 0}),
    ("scaled_dot_product_attention", [(2, 3, 4), (2, 5, 4), (2, 5, 4)], {"is_causal": True}),
]


@pytest.mark.parametrize(("op", "shapes", "params"), CALLS, ids=[call[0] for call in CALLS])
def test_a_mapping_agrees_with_torch(op, shapes, params):
    random = np.random.default_rng(0)
    arrays = [random.standard_normal(shape, np.float32) for shape in shapes]

    def outputs(name):
        adapter = load_adapter(name)
        result = adapter.find_op(op)(*map(adapter.from_numpy, arrays), **params)
        return map(adapter.to_numpy, result if isinstance(result, tuple) else [result])

    for got, expected in zip(outputs("jax:jit"), outputs("torch"), strict=True):
        assert got.shape == expected.shape
        np.testing.assert_allclose(got, expected, atol=1e-5)

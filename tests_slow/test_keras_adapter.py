"""Keras for real, on each of its backends. `make check-keras` runs this."""

import json
from math import nan

import pytest
from tensorflow_user import User, ops_with

RIGHT_OPS = {
    "tensorflow": "gru_cell index_add index_by_tensors linear rand_like cov index_put solve",
    "torch": "conv1d cross_entropy group_norm huber_loss scatter_add sgd",
    "numpy": "layer_norm tril",
    "jax": "log1p",
}
WRONG_OPS = {"tensorflow": "celu pixel_shuffle trapezoid", "torch": "take"}

IMPORTS = """from keras import ops
import keras, tensorflow as tf
c = ops.convert_to_tensor
def stepped(optimiser, start, dtype):
    variable = keras.Variable(np.array([start]), dtype=dtype)
    optimiser.apply([ops.ones(1, dtype)], [variable])
    return float(variable.value[0])"""
SHUFFLE = "ops.depth_to_space(ops.reshape(ops.arange(8.), (1, 8, 1, 1)), 2, 'channels_first')"
GROUPED = "ops.dot_product_attention(ops.ones((1, 1, 4, 2)), *[ops.ones((1, 1, 2, 2))] * 2)"
BUGS = {
    "tensorflow": {
        "ops.median(c([inf]))": [nan],
        SHUFFLE: [0, 2, 4, 6, 1, 3, 5, 7],
        "ops.real(ops.vdot(c([1j]), c([1j])))": [-1],
        "ops.real(ops.cholesky_inverse(c(np.array([[1, 0], [1j, 1]])))[0, 0])": [0],
        "ops.istft(ops.stft(ops.ones(4), 4, 1, 4, None), 4, 1, 4, window=None)": [3, 4, 4, 3],
        "ops.lu_factor(ops.eye(2)[None])": "InvalidArgumentError",
        "ops.norm(ops.ones((2, 4, 4)), -2, (-2, -1), True).shape": [1, 2, 1],
        "ops.trapezoid(ops.ones((2, 3)), axis=-2)": "ValueError",
        "grad(lambda x: ops.cdist(x, x), ops.ones((1, 1)))": [nan],
        "grad(lambda x: ops.ldexp(x, c(3)), c(inf))": [1],
        "ops.real(ops.view_as_complex(c([1., inf])))": [nan],
        "grad(ops.celu, c(0.))": [2],
        "grad(lambda x: ops.fmod(x, 2.), c(0.))": [0],
        "ops.squeeze(ops.ones((1, 2)), ()).shape": [2],
        "ops.split(ops.ones(3), [])": "InvalidArgumentError",
        "ops.norm(ops.ones((1, 1, 2, 2)))": "ValueError",
        "ops.clip(c([0.]), c([1., 2.]), 3.)": "ValueError",
        "ops.clip(c(0.), 2., 1.)": [2],
        "[ops.hard_shrink(c(nan)), ops.soft_shrink(c(nan))]": [0, 0],
        "ops.logaddexp2(c(0., 'float64'), c(0., 'float64')) - 1": [-2.74784e-9],
        "stepped(keras.optimizers.Adam(.1), 1., 'bfloat16')": [1],
        "stepped(keras.optimizers.SGD(.1), 0., 'float64') + .1": [-1.49012e-9],
        # The memory that these gradients get has held eights, and nothing clears it.
        "any(([tf.ones((1, 10, 3)) * 8 for _ in range(50)] and 0) or"
        " np.any(grad(lambda x: ops.adaptive_max_pool(x, 1), tf.cumsum(tf.ones((1, 10, 3)), 1))"
        "[:, :-1]) for _ in range(20))": [True],
    },
    "numpy": {
        "ops.leaky_relu(c([1., -1.]), 2.)": [2, -1],
        "(x := ops.zeros(2), ops.scatter_update(x, [[0]], [5.]))[0]": [5, 0],
        GROUPED: "ValueError",
    },
    "torch": {
        "ops.median(c([inf]))": [nan],
        SHUFFLE: [0, 1, 2, 3, 4, 5, 6, 7],
        "ops.take(c([[0., 1.], [2., 3.]]), c([-1]))": [1],
        "ops.count_nonzero(ops.ones((2, 3, 4)), 0).shape": [4, 3],
        "ops.split(ops.ones(3), [])": "RuntimeError",
        "ops.clip(c(0.), 2., 1.)": [1],
    },
}


def ops_judged(results):
    """Those with a case that is right, or lacks only its gradients."""
    return {
        group["op"]
        for group in results["groups"]
        for case in group["cases"]
        if all(problem["phase"] != "forward" for problem in case.get("problems", ()))
    }


@pytest.fixture
def user(tmp_path):
    return User(tmp_path)


def test_doctor_passes_quietly_and_writes_nothing(user):
    ended = user.harness("doctor", "keras:torch")
    assert (ended.returncode, ended.stderr) == (0, "")
    assert "keras 3.16.0 torch 2.13" in ended.stdout
    assert not list(user.home.glob(".keras"))


def test_the_configured_backend_and_x64_mode_are_kept(tmp_path):
    user = User(tmp_path, KERAS_X64_MODE="off")
    (user.home / ".keras").mkdir()
    (user.home / ".keras/keras.json").write_text(json.dumps({"backend": "numpy"}))
    code = """
from harness.adapters.keras import KerasAdapter
subject = KerasAdapter()
print(subject.device.split()[0], "float64" in subject.dtypes, "narrows" in subject.notes[0])"""
    assert user.inside(code) == "numpy False True\n"


@pytest.mark.parametrize(
    ("subject", "variables", "said"),
    [
        ("keras:pytorch", {}, "Keras has no such backend."),
        ("keras:jax,torch", {}, "two backends are named."),
        ("keras:openvino", {}, "keras cannot start on the backend openvino"),
        ("keras", {"KERAS_BACKEND": "theano"}, "Unsupported backend : theano"),
    ],
)
def test_a_wrong_backend_is_explained(tmp_path, subject, variables, said):
    ended = User(tmp_path, **variables).harness("doctor", subject)
    assert ended.returncode == 2
    assert said in ended.stderr
    assert "Traceback" not in ended.stderr


@pytest.mark.parametrize("backend", RIGHT_OPS)
def test_right_ops_pass(user, backend):
    # By default these two backends would compute float64 in float32.
    dtype = "float64" if backend in ("jax", "numpy") else "float32"
    results = user.run(f"keras:{backend}", RIGHT_OPS[backend], dtype)
    assert ops_judged(results) == set(RIGHT_OPS[backend].split())
    assert bool(ops_with(results, "pass")) == (backend != "numpy")  # which has no gradients
    assert not results["findings"]


@pytest.mark.parametrize("backend", ["jax", "torch"])
def test_complex_gradients_follow_the_backend(user, backend):
    code = f"""
import numpy as np
from harness.adapters.keras import KerasAdapter
subject = KerasAdapter()
subject.choose("{backend}")
z, one = (subject.from_numpy(np.array([x], "complex64")) for x in (1j, 1))
_, (slope,) = subject.vjp(lambda z: (subject.find_op("mul")(z, z),), [z], [one])
print(subject.to_numpy(slope)[0] == (-2j if subject.conjugates_gradients else 2j))"""
    assert user.inside(code) == "True\n"


@pytest.mark.parametrize("backend", WRONG_OPS)
def test_bugs_are_found_and_their_scripts_reproduce(user, backend):
    results = user.run(f"keras:{backend}", WRONG_OPS[backend])
    assert ops_with(results, "fail") == set(WRONG_OPS[backend].split())
    user.assert_scripts_reproduce(results)


@pytest.mark.parametrize("backend", BUGS)
def test_direct_calls_show_the_bugs_of_the_page(user, backend):
    user.assert_direct_calls(IMPORTS, BUGS[backend], KERAS_BACKEND=backend)

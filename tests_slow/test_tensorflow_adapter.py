"""TensorFlow for real. `make check-tensorflow` runs this."""

from math import inf, nan

import pytest
from tensorflow_user import User, ops_with

# The gradient of `embedding` is IndexedSlices, with rows that repeat.
RIGHT_OPS = (
    "conv2d conv_transpose1d diff embedding pixel_shuffle rand_like scatter_add squeeze tril"
    " cholesky_solve copy_within embedding_bag lu_solve slice_scatter"
)
WRONG_OPS = "index_fill logaddexp permute rfft selu"

IMPORTS = """import tensorflow as tf, tensorflow.experimental.numpy as tnp
c, real = tf.constant, tf.math.real
def put_first(x):
    return tf.tensor_scatter_nd_update(x, c([[0]], "int64"), [1.])
def tangent(f, x):
    with tf.autodiff.ForwardAccumulator(x, tf.ones_like(x)) as forward:
        return forward.jvp(f(x))
def pool(*values):
    return tf.nn.max_pool1d(tf.reshape(values, (1, -1, 1)), len(values), 1, "VALID")"""
BUGS = {
    "grad(lambda x: tf.nn.max_pool3d(x, 2, 2, 'VALID'), tf.ones((1, 2, 2, 2, 1)))": [1] * 8,
    "grad(lambda x: tf.transpose(x, [-1, 0]), tf.ones((2, 3)))": "InvalidArgumentError",
    "grad(lambda x: tf.math.real(tf.signal.rfft(x, [1])), c([1., 2., 3.]))": [2, 2, 2],
    "grad(lambda x: tf.signal.rfft(x, [2]), c([1., 2., 3.]))": "InvalidArgumentError",
    "grad(lambda x: tf.signal.irfft(x, [2]), c([1, 2, 3], 'complex64'))": "InvalidArgumentError",
    "[tf.math.polygamma(1., c(-9.5)), grad(tf.math.digamma, c(-9.5))]": [2.85429e12] * 2,
    "grad(tf.linalg.pinv, tf.eye(2))": [-1, 0, 0, -1],
    "grad(lambda x: tf.linalg.svd(1e-9 * x)[1][0, 1], c([[2., 0], [0, 1]]))": [
        0,
        -3e-16,
        -6e-16,
        0,
    ],
    "real(grad(lambda x: real(grad(tf.linalg.det, x)), c([[1j, 2], [3, 4]]))[0, 0])": [0.564028],
    "abs(grad(lambda x: tf.linalg.slogdet(x)[0] * 1j, c([[1 + 0j]])))": [0],
    "tf.signal.hann_window(3)": [0, 1, 0],
    "tf.vectorized_map(put_first, tf.zeros((2, 2)))": "TypeError",
    "tangent(tf.quantization.fake_quant_with_min_max_args, c(1.)) is None": [True],
    "tf.nn.lrn(c([[[[inf, 1., 1., 1.]]]]), 0)": [nan] * 4,
    "tf.math.zeta(2., c(1e20))": [0],
    "tf.where(c(True))": "InvalidArgumentError",
    "grad(lambda x: tnp.logaddexp(x, c(1.)), c(1.))": [1],
    "grad(lambda x: tnp.logaddexp2(x, c(1.)), c(1.))": [1],
    "grad(lambda x: tnp.hypot(x, c(1.)), c(1.))": [1.41421],
    "grad(tnp.sinc, c(0.))": [nan],
    "grad(lambda x: x ** 0., c(0.))": [nan],
    "grad(lambda y: tf.atan2(y, c(1e-30)), c(1e-30))": [inf],
    "tf.add(6, c(1.))": "InvalidArgumentError",
    "tf.nn.elu(c(-1e-8))": [0],
    "tf.nn.selu(c(-1e-8))": [0],
    "pool(-inf, -inf)": [-3.40282e38],
    "pool(nan, 1.)": [1],
    "tf.sort(c([3., nan, 1., 2.]))": [1, 3, nan, 2],
    "tf.math.cumulative_logsumexp(c([nan, 1.]))": [-inf, 1],
    "tnp.isclose(c([inf, 1.]), c([inf, inf]))": [False, True],
    "tnp.heaviside(c(nan), c(.5))": [0.5],
    "tf.sign(c(np.full(16, -1e-39, 'float32')))[0]": [1e-39],
    "tf.nn.leaky_relu(c(-1., 'float64'), .2) + .2": [-2.98023e-9],
    "tf.nn.gelu(c(-1., 'float64'), True) + 0.15880800939172324": [-3.296e-10],
    "float(tf.matmul(c([[[1., 1.]]], 'bfloat16'), c([[[256.], [1.75]]], 'bfloat16'))[0, 0, 0])": [
        256
    ],
    "tnp.exp2(c(1., 'bfloat16')).dtype == tf.float64": [True],
    "tnp.isclose(c(1., 'bfloat16'), c(1.5, 'bfloat16'), atol=1.)": [False],
    "tf.norm(c([300., 400.], 'float16'))": [inf],
}


@pytest.fixture
def user(tmp_path):
    return User(tmp_path)


def test_doctor_passes_quietly_and_writes_nothing(user):
    ended = user.harness("doctor", "tensorflow:cpu")
    assert (ended.returncode, ended.stderr) == (0, "")
    assert "oneDNN" in ended.stdout
    assert not list(user.home.glob(".keras"))


def test_an_unknown_option_is_explained(user):
    ended = user.harness("doctor", "tensorflow:jit")
    assert ended.returncode == 2
    assert "its options are cpu, gpu and xla." in ended.stderr


def test_right_ops_pass(user):
    results = user.run("tensorflow", RIGHT_OPS)
    assert ops_with(results, "pass") == set(RIGHT_OPS.split())
    assert not results["findings"]


def test_complex_gradients_follow_the_declared_convention(user):
    results = user.run("tensorflow", "fft2 inv", "complex64")
    assert ops_with(results, "pass") == {"fft2", "inv"}
    assert not results["findings"]


def test_a_0_d_bfloat16_result_is_read_and_an_undefined_shift_is_unsupported(user):
    assert not user.run("tensorflow", "neg", "bfloat16")["findings"]
    results = user.run("tensorflow", "bitwise_left_shift", "int32")
    assert ops_with(results, "pass")
    assert not results["findings"]


def test_bugs_are_found_and_their_scripts_reproduce(user):
    results = user.run("tensorflow", WRONG_OPS)
    assert ops_with(results, "fail") == set(WRONG_OPS.split())
    user.assert_scripts_reproduce(results)


def test_direct_calls_show_the_bugs_of_the_page(user):
    user.assert_direct_calls(IMPORTS, BUGS)


def test_xla_compiles_forward_and_backward(user):
    """Unlike the eager kernel, XLA's keeps the digits of a tiny negative input."""
    code = """
import numpy as np
from harness.adapters.tensorflow import TensorFlowAdapter
subject = TensorFlowAdapter()
subject.choose("xla")
x = subject.from_numpy(np.array([-1e-8, -1], "float32"))
(y,), (gradient,) = subject.vjp(lambda x: (subject.find_op("elu")(x),), [x], [x * 0 + 2])
print(f"{y[0]:.1e} {gradient[1]:.3f}", subject.device.endswith("xla"), subject.compiles)"""
    assert user.inside(code) == "-1.0e-08 0.736 True True\n"


def test_on_a_gpu_memory_grows_and_tf32_is_off(user):
    code = """
import os
from harness.adapters.tensorflow.adapter import TensorFlowAdapter, tf
tf.config.get_visible_devices = lambda kind: ["a stand-in"]
subject = TensorFlowAdapter()
print(subject.device, tf.config.experimental.tensor_float_32_execution_enabled())
print(os.environ["TF_FORCE_GPU_ALLOW_GROWTH"], "TF32" in subject.notes[0])"""
    assert user.inside(code) == "gpu False\ntrue True\n"

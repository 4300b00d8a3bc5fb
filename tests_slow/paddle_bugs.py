"""The bugs of docs/frameworks/paddle.md, as direct calls that use nothing of the harness.

Paddle's own interpreter runs this. It prints what each call gives, as JSON. With the name of
one of `CRASHES`, it makes that call.
"""

import json
import sys
from math import inf, nan

import paddle
import paddle.nn.functional as F
from paddle import linalg


def t(values, dtype="float32"):
    return paddle.to_tensor(values, dtype)


def grad(function, values, cotangent=None):
    x = t(values)
    x.stop_gradient = False
    y = function(x)
    seed = paddle.ones_like(y) if cotangent is None else t(cotangent)
    return paddle.grad(y, x, seed, allow_unused=True)[0]


def gradients_stay_on_after_an_error():
    x, seed = (paddle.to_tensor([1.0, 2.0], stop_gradient=False) for _ in range(2))
    first = paddle.grad(paddle.put_along_axis(x, t([0], "int64"), 3.0, 0), x, seed, True, True)
    with paddle.enable_grad():
        try:
            paddle.grad(first, seed)
        except ValueError:
            return paddle.is_grad_enabled()


def ints(values):
    return t(values, "int64")


def through_a_view(x):
    y = x.clone()
    y[:1].exp_()
    return y


def gradient_of_an_assigned_value():
    x, value = paddle.ones([2, 3]).requires_grad_(), t(5.0).requires_grad_()
    y = x.clone()
    y[t([1, 0], "bool")] = value
    return paddle.grad(y, [x, value])[1]


def operand_of_householder_product():
    a = t([[2], [3]])
    linalg.householder_product(a, t([1]))
    return a


def ctc_loss(labels, length):
    frames = len(labels)
    logits = paddle.zeros([frames, 1, 2])
    return F.ctc_loss(logits, t([labels], "int32"), ints([frames]), ints([length]))


def complex_grad(function, values):
    """The imaginary parts."""
    x = t(values, "complex64").requires_grad_()
    return paddle.grad(function(x), x)[0].imag()


def of_a_batch(eigenvalues):
    return grad(eigenvalues, [[[1, 0], [0, 2]]] * 2, [[1, 0], [10, 0]])[:, 0, 0]


ROW, FIRST = [[[1.0, 2.0, 4.0]]], [[[1.0, 0.0, 0.0]]]

CALLS = {
    "same padding": lambda: F.conv1d(
        t([[[1, 2, 3, 4, 5]]]), t([[[1, 1, 1]]]), padding="same", dilation=2
    ),
    "layer_norm grad": lambda: grad(
        lambda x: F.layer_norm(x, 3, t([10, 10, 10])), ROW[0], FIRST[0]
    ),
    "group_norm grad": lambda: grad(lambda x: F.group_norm(x, 1), ROW, FIRST),
    "batch_norm grad": lambda: grad(lambda w: F.batch_norm(t(ROW), t([0]), t([1]), w), [1]),
    "instance_norm grad": lambda: grad(lambda b: F.instance_norm(t(ROW), bias=b), [1]),
    "amax grad": lambda: grad(
        lambda x: paddle.amax(x.reshape([2, 2, 1, 1, 2]), [-1, 1], True), list(range(8))
    ),
    "normalize grad": lambda: grad(lambda x: F.normalize(x, axis=0, epsilon=0.25), [1]),
    "attention": lambda: F.scaled_dot_product_attention(
        t([[[[1]]]]), t([[[[0]], [[10]]]]), t([[[[0]], [[2]]]]), scale=0.0
    ),
    "smooth_l1": lambda: F.smooth_l1_loss(t([1]), t([3]), delta=0.0, is_huber=False),
    "diag_embed grad": lambda: grad(lambda x: paddle.diag_embed(x) + x.sum() * 0, [1, 2]),
    "celu grad": lambda: grad(F.celu, [100]),
    "silu grad": lambda: grad(F.silu, [-100]),
    "asinh grad": lambda: grad(paddle.asinh, [1e25] * 17)[0],
    "sqrt": lambda: paddle.sqrt(t([inf] * 17))[0],
    "softshrink": lambda: F.softshrink(t([inf])),
    "sinc": lambda: paddle.sinc(t([nan])),
    "prod grad": lambda: grad(paddle.prod, [0, 2, 3]),
    "kthvalue grad": lambda: grad(lambda x: paddle.kthvalue(x, 1)[0], 5.0, 3.0),
    "cummax grad": lambda: grad(lambda x: paddle.cummax(x, 0)[0], 5.0),
    "norm grad": lambda: grad(lambda x: paddle.linalg.vector_norm(x, 3), [1e-8]),
    "atan2 grad": lambda: grad(lambda x: paddle.atan2(x, t([1e-30])), [1e-30]),
    "logaddexp grad": lambda: grad(lambda x: paddle.logaddexp(x, t([0])), [-inf]),
    "baddbmm grad": lambda: (
        grad(
            lambda x: paddle.baddbmm(x, paddle.ones([2, 2, 1]), paddle.ones([2, 1, 3])),
            [[0] * 3] * 2,
        ).shape
    ),
    "narrow of a slice": lambda: paddle.narrow(t([0, 1, 2, 3])[2:], 0, 0, 2),
    "narrow grad": lambda: grad(lambda x: paddle.narrow(x.T, 0, 0, 1), [[1, 2, 3], [4, 5, 6]]),
    "mask index": lambda: (
        paddle.ones([3, 3, 3]).transpose([0, 2, 1])[:, t([1, 0, 1], "bool")].shape
    ),
    "index with None": lambda: paddle.ones([3, 2, 4])[ints([0]), None, 1:, ints([0])].shape,
    "inner": lambda: paddle.inner(t([[2]]), t([3])).shape,
    "equal": lambda: paddle.equal(t([1e-16]), t([0])),
    "isclose": lambda: paddle.isclose(t([1.0]), t([inf])),
    "log_softmax": lambda: F.log_softmax(t([0, -100])),
    "group_norm": lambda: F.group_norm(t([[[10000, 10001, 10002]]]), 1),
    "hardshrink": lambda: F.hardshrink(t([0.5])),
    "erfinv": lambda: paddle.erfinv(t([2.0])),
    "hypot": lambda: paddle.hypot(t([1e25]), t([1])),
    "elu": lambda: F.elu(t([-1e-8])),
    "mish": lambda: F.mish(t([-20.0])),
    "clip": lambda: paddle.clip(t([-inf]), max=0),
    "logcumsumexp": lambda: paddle.logcumsumexp(t([-inf, -inf]))[0],
    "logsumexp": lambda: paddle.logsumexp(t([inf, 0])),
    "logaddexp": lambda: paddle.logaddexp(t([inf]), t([inf])),
    "log_sigmoid": lambda: F.log_sigmoid(t([-inf])),
    "pow": lambda: paddle.pow(t([-inf] * 17), 3)[0],
    "relu": lambda: F.relu(t([nan])),
    "max_pool": lambda: F.max_pool1d(t([[[nan, 1]]]), 2),
    "argmax": lambda: paddle.argmax(t([nan, 1, 2])),
    "divisor": lambda: F.avg_pool2d(paddle.ones([1, 1, 1, 1]), 2, 2, 1, divisor_override=1),
    "cosine": lambda: F.cosine_similarity(paddle.ones([2, 3]), paddle.ones([3]), 1),
    "smoothing": lambda: F.cross_entropy(t([[1, 2], [1, 2]]), ints([0, -100]), label_smoothing=0.1),
    "smoothing ignored": lambda: F.cross_entropy(
        t([[1, 2], [5, 2]]), ints([0, 1]), ignore_index=1, label_smoothing=0.2
    ),
    "layer_norm of a vector": lambda: F.layer_norm(t([1, 2, 4]), 3),
    "output_padding": lambda: F.conv1d_transpose(t(ROW), t(ROW), output_padding=1, dilation=2),
    "grad mode": gradients_stay_on_after_an_error,
    "view grad": lambda: grad(through_a_view, [1, 2]),
    "mask grad": gradient_of_an_assigned_value,
    "eigvalsh grad": lambda: of_a_batch(linalg.eigvalsh),
    "eigh grad": lambda: of_a_batch(lambda a: linalg.eigh(a)[0]),
    "eig grad": lambda: of_a_batch(lambda a: linalg.eig(a)[0].real()),
    "det grad": lambda: grad(linalg.det, [[1e-3, 0], [0, 1e-3]]),
    "lu_solve grad": lambda: grad(
        lambda lu: linalg.lu_solve(t([[1], [2]]), lu, t([1, 2], "int32"), "T"), [[2, 1], [0, 1]]
    ),
    "digamma grad": lambda: grad(paddle.digamma, [-50.25]),
    "variance grad": lambda: grad(lambda var: F.gaussian_nll_loss(t([0]), t([2]), var), [1]),
    "diagonal_scatter grad": lambda: grad(
        lambda src: paddle.diagonal_scatter(paddle.ones([2, 2]), src), [1, 2]
    ),
    "lstsq grad": lambda: grad(lambda b: linalg.lstsq(t([[2]]), b)[0] + 0 * b, [[1]]),
    "multi_dot grad": lambda: grad(lambda a: linalg.multi_dot([a, t([[1]]), t([[1]])]), [[1]]),
    "householder_product": operand_of_householder_product,
    "slogdet": lambda: linalg.slogdet(paddle.eye(5) * 1e-10),
    "ctc_loss": lambda: ctc_loss([1, 1], 2),
    "searchsorted": lambda: paddle.searchsorted(t([1, 2, 3]), t([-inf])),
    "affine_grid": lambda: F.affine_grid(paddle.eye(3, 4)[None], [1, 1, 1, 1, 2])[0, 0, 0, 0, 0],
    "fftshift": lambda: paddle.fft.fftshift(t([1, 2, 3])),
    "fftshift of the last axis": lambda: paddle.fft.fftshift(paddle.ones([2, 2]), (-1, 0)),
    "istft": lambda: paddle.signal.istft(paddle.ones([4, 3], "complex64"), 7),
    "complex prod grad": lambda: complex_grad(paddle.prod, [1j, 2j]),
    "complex acosh grad": lambda: complex_grad(paddle.acosh, [-2 + 1j]),
    "complex pow grad": lambda: complex_grad(lambda x: x ** t([2], "complex64") * -1j, [1]),
    "complex second derivative": lambda: complex_grad(
        lambda x: paddle.grad(x * x, x, create_graph=True)[0] * -1j, [1]
    ),
    "isin": lambda: paddle.isin(t([1, 2]), t(1.0)).ndim,
}
CRASHES = {
    "nll_loss": lambda: F.nll_loss(
        paddle.ones([2, 3, 40, 50]), paddle.zeros([2, 40, 50], "int64"), ignore_index=0
    ),
    "cross": lambda: grad(lambda x: paddle.cross(x, t([1, 2, 3])), [1, 2, 4]),
    "prelu": lambda: grad(lambda weight: F.prelu(t([[-1, 2]]), weight), [0.25]),
    "narrow": lambda: grad(lambda x: paddle.narrow(x[:, ::2], 0, 1, 3), [[1] * 100] * 4),
    "adaptive_max_pool": lambda: grad(lambda x: F.adaptive_max_pool1d(x, 2), [[[nan] * 4]]),
    "solve": lambda: grad(lambda a: linalg.solve(a, t([[1]])), [[2]]),
    "cholesky_solve": lambda: grad(lambda b: linalg.cholesky_solve(b, t([[1]])), [[2]]),
    "meshgrid": lambda: grad(lambda x: sum(paddle.meshgrid(x, t([1, 2]))), [1, 2]),
    "slice_scatter": lambda: paddle.slice_scatter(
        paddle.ones([2, 1, 3, 2, 4]), paddle.ones([2, 1, 3, 2, 4]), [-2], [0], [2], [1]
    ),
}


def outcome(call):
    try:
        result = call()
    except Exception as error:
        return type(error).__name__
    return result.flatten().tolist() if paddle.is_tensor(result) else result


if __name__ == "__main__":
    paddle.disable_signal_handler()
    if sys.argv[1:]:
        for _ in range(50):  # a corrupted heap may show only in a later call
            CRASHES[sys.argv[1]]()
    else:
        print(json.dumps({name: outcome(call) for name, call in CALLS.items()}))

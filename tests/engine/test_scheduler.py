"""What is fused, what is stored, and what goes to BLAS."""

import numpy as np
import pytest

from harness import engine


def data(*shape):
    values = np.random.default_rng(0).standard_normal(shape)
    return engine.tensor(values, "float32", requires_grad=True)


def routines(*tensors, inputs=()):
    return sorted(
        str(kernel.routine) for kernel in engine.schedule(*tensors, inputs=inputs).kernels
    )


def test_views_elementwise_ops_and_a_reduction_are_one_kernel():
    x, y = data(300, 400), data(300)
    inner = (x.T[::2] * y).tanh()
    schedule = engine.schedule(inner.flip(0).sum(1))
    (kernel,) = schedule.kernels
    assert kernel.ops == ("mul", "tanh", "sum")
    assert [load.views[0].strides for load in kernel.loads] == [(-2, 400), (0, 1)]
    assert not schedule.stored(inner)
    assert schedule.stored(x)


def test_a_loss_and_its_gradient_share_one_pass():
    x = data(100_000)
    loss = (x.exp() * x.sin()).sigmoid().sum()
    (kernel,) = engine.schedule(loss, *engine.grad(loss, x)).kernels
    assert sorted(store.size for store in kernel.stores) == [1, 100_000]


def test_what_a_large_broadcast_would_repeat_is_stored():
    scale = data(1000).exp()
    assert engine.schedule(data(1000, 1000) * scale).stored(scale)
    assert not engine.schedule(data(2, 1000) * scale).stored(scale)


def test_one_input_need_not_be_in_a_list():
    given = data(3, 4).cumsum(0)
    assert routines(-given, inputs=given) == ["None"]


def test_a_result_that_only_rearranges_needs_no_kernel():
    assert str(engine.schedule(data(3, 4).T[1:].flip(0))) == "no kernels"


def test_a_convolution_written_with_reindex_is_recognised_in_all_three_passes():
    x, w = data(2, 3, 8, 8), data(4, 3, 3, 3)
    space = [2, 4, 8, 8, 3, 3, 3]
    windows = engine.reindex(x, space, ["i0", "i4", "i2 + i5 - 1", "i3 + i6 - 1"])
    product = windows * engine.reindex(w, space, ["i1", "i4", "i5", "i6"])
    y = product.sum((4, 5, 6))
    results = [y, *engine.grad(y, (x, w), data(*y.shape).detach())]
    assert routines(*results) == ["conv", "conv_input", "conv_weight"]
    assert not engine.schedule(y).stored(product)
    direct = engine.conv2d(x, w, padding=1)
    expected = [direct, *engine.grad(direct, (x, w), data(*y.shape).detach())]
    with engine.use_executor("fused"):
        got = [result.numpy() for result in results]
    for array, other in zip(got, expected, strict=True):
        np.testing.assert_allclose(array, other.numpy(), atol=2e-5)


def test_the_gradients_of_a_plain_sum_are_tuned_too():
    x, w = data(2, 3, 8, 8), data(4, 3, 3, 3)
    assert routines(*engine.grad(engine.conv2d(x, w).sum(), (x, w))) == [
        "conv_input",
        "conv_weight",
    ]


@pytest.mark.parametrize(
    ("executor", "expected"),
    [("fused", ["matmul"]), ("untuned", ["None"]), ("unfused", ["None"] * 4)],
)
def test_each_executor_records_its_choice(executor, expected):
    y = (data(5, 6, 1) * data(6, 7)).sum(1)
    with engine.use_executor(executor), engine.recording_kernels() as ran:
        assert routines(y) == expected
        y.numpy()
    assert [str(kernel.routine) for kernel in ran] == expected


def test_the_fused_softmax_gradient_leaves_the_scores_their_own():
    x, target = data(4, 5), engine.tensor([1, -100, 4, 0])
    scores = x.log_softmax(1)
    of_x, of_scores = engine.grad(engine.nll_loss(scores, target), (x, scores))
    types = [op.type for op in engine.graph_of(of_x).ops]
    assert types.count("softmax_nll_gradient") == 1
    assert "scatter_sum" not in types
    picked = np.eye(5)[[1, 0, 4, 0]] * [[1], [0], [1], [1]] / 3
    np.testing.assert_allclose(of_scores.numpy(), -picked)
    expected = x.softmax(1).numpy() * picked.sum(1, keepdims=True) - picked
    np.testing.assert_allclose(of_x.numpy(), expected, atol=1e-7)

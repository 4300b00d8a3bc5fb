"""Traced functions must do what calling the function would, or refuse."""

from collections import namedtuple

import numpy as np
import pytest

from harness import engine
from harness.engine import (
    DTypeError,
    GradientError,
    ShapeError,
    TraceError,
    executor,
    no_grad,
    subgraph,
)

X = np.array([0.5, -1.5, 2.0])


def leaf(values=X):
    return engine.tensor(values, engine.float64, requires_grad=True)


def assert_close(got, expected):
    np.testing.assert_allclose(got.numpy(), np.asarray(expected), rtol=1e-12, atol=1e-14)


def derivatives(fn, *values, orders=3):
    """The result, and gradients of each order with respect to every input."""
    leaves = [leaf(value) for value in values]
    found = [fn(*leaves)]
    total = found[0].sin().sum()
    for _ in range(orders):
        slopes = engine.grad(total, leaves, create_graph=True)
        found += slopes
        total = sum(slope.sin().sum() for slope in slopes)
    return found


def assert_same_derivatives(fn, other, *values, orders=3):
    got, expected = (derivatives(function, *values, orders=orders) for function in (fn, other))
    for pair in zip(got, expected, strict=True):
        assert_close(*pair)


def test_a_replay_calls_neither_the_function_nor_prepare_again():
    calls = []

    class Counting(executor.Executor):
        def prepare(self, inputs, outputs):
            calls.append("prepare")
            return super().prepare(inputs, outputs)

    traced = subgraph(lambda x: calls.append("fn") or x * 2 + 1, X)
    for _ in range(2):
        with executor.running_on(Counting()), engine.Graph() as graph:
            assert_close(traced(X), X * 2 + 1)
            assert_close(traced(-X), 1 - X * 2)
    assert calls == ["fn", "prepare", "prepare"]
    assert [op.type for op in graph.ops] == ["call", "call"]


def test_the_fused_executor_replays_and_refuses_to_read_a_placeholder():
    w = leaf()
    with engine.use_executor("fused"):
        traced = subgraph(lambda x, unused: (y := x * w, y, x, engine.tensor(X)), X, X)
        results = traced(X + 1, X)
        for got, expected in zip(results, [X * (X + 1), X * (X + 1), X + 1, X], strict=True):
            assert_close(got, expected)
        assert_close(engine.grad(results[1].sum(), w)[0], X + 1)
        with pytest.raises(TraceError, match="cannot be read"):
            subgraph(lambda x: (x * 2).sum().item(), X)


def test_the_graph_holds_what_a_call_runs():
    w = leaf().named("w")
    with engine.Graph() as outer:
        traced = subgraph(lambda x: (x.cos(), (x * w).named("y").exp())[1], X)
    assert outer.ops == []
    assert str(traced.graph).splitlines() == [
        "input_0: float64[3] constant",
        "w: float64[3] variable",
        "y: float64[3] = mul_0(input_0, w)",
        "result_0: float64[3] = exp_0(y)",
    ]


def test_a_host_array_may_be_used_again_after_the_call():
    array = X.copy()
    result = subgraph(lambda x: x, X)(array)
    array[:] = 0
    assert_close(result, X)


def test_results_keep_their_containers():
    pair = namedtuple("pair", "a b")
    result = subgraph(lambda x: {"k": [x, None], "p": pair(-x, (engine.ones(1),))}, X)(X)
    assert result["k"][1] is None
    assert_close(result["k"][0], X)
    assert_close(result["p"].a, -X)
    assert result["p"].b[0].tolist() == [1.0]


def inner_gradient(x, w):
    (slope,) = engine.grad((x.requires_grad_() ** 3 * w).sum(), x, create_graph=True)
    return slope


def partly_frozen(x, w):
    with no_grad():
        frozen = x * w
    return frozen * x + w.detach() * w


def updated_locally(x, w):
    y = x * 1
    y *= w
    y[0] = w[1]
    return y


@pytest.mark.parametrize(
    "fn",
    [
        lambda x, w: (x * w).tanh(),
        lambda x, w: (x * w).log_softmax(0),
        lambda x, w: x.clamp(min=0.5) * w,  # on the bound, its own rule differs from its steps'
        lambda x, w: engine.embedding(w.argsort(), (x * w)[:, None], padding_idx=1),
        lambda x, w: engine.binary_cross_entropy_with_logits(x, w, pos_weight=w * w),
        inner_gradient,
        partly_frozen,
        updated_locally,
    ],
)
def test_a_call_has_the_gradients_of_the_function_though_its_examples_had_none(fn):
    traced = subgraph(fn, X, X)
    nested = subgraph(lambda x, w: traced(x, w), X, X)
    assert_same_derivatives(traced, fn, X, X[::-1] + 1, orders=2)
    assert_same_derivatives(nested, fn, X, X[::-1] + 1, orders=2)
    assert "call" not in [op.type for op in nested.graph.ops]


@pytest.mark.parametrize("n", [1, 3])
def test_repeat_has_the_gradients_of_a_loop(n):
    def body(a, b, w):
        return (b * w).sin(), a + b

    def loop(a, b, w):
        for _ in range(n):
            a, b = body(a, b, w)
        return a * b

    traced = subgraph(body, X, X, X)

    def repeated(*inputs):
        return engine.mul(*traced.repeat(n, *inputs))

    assert_same_derivatives(repeated, loop, X, X + 1, X / 2)
    assert_same_derivatives(subgraph(repeated, X, X, X), loop, X, X + 1, X / 2, orders=1)


def test_repeating_no_times_gives_the_inputs():
    x = leaf()
    result = subgraph(lambda x: x * x, X).repeat(np.int64(0), x)
    assert result is not x
    assert_close(engine.grad(result.sum(), x)[0], np.ones(3))


def test_a_long_repeat_keeps_no_history_without_gradients():
    result = subgraph(lambda x: x + 1, X).repeat(2000, X)
    assert_close(result, X + 2000)
    assert engine.graph_of(result).ops == []


def test_only_results_that_a_gradient_can_pass_require_one():
    traced = subgraph(lambda x, w: (x * w, w * 2, x.detach(), x.argmax()), X, X)
    assert [output.requires_grad for output in traced(leaf(), X)] == [True, False, False, False]
    with no_grad():
        assert not traced(leaf(), X)[0].requires_grad


def test_tracing_inside_no_grad_loses_no_gradient():
    with no_grad():
        traced = subgraph(lambda x: x * x, X)
    assert_same_derivatives(traced, lambda x: x * x, X, orders=1)


def descend(x, w):
    loss = ((w - x) ** 2).sum()
    (slope,) = engine.grad(loss, w)
    with no_grad():
        w -= 0.25 * slope
        x += 1


def test_updates_reach_the_caller_only_by_reference():
    x, w = engine.tensor(X), leaf(np.zeros(3))
    traced = subgraph(descend, x, w, by_reference=[1])
    assert_close(w, np.zeros(3))
    assert traced(x, w) is None
    traced.repeat(2, x, w)
    subgraph(lambda w: traced(x, w), w, by_reference=0)(w)
    assert_close(w, X * 15 / 16)
    assert_close(x, X)
    w.sum().backward()
    assert w.is_leaf
    assert_close(w.grad, np.ones(3))


def accumulate(total, x):
    total += x * x


def test_a_gradient_passes_through_an_update():
    total, x = engine.tensor(np.zeros(3)), leaf()
    subgraph(accumulate, total, x, by_reference=[0]).repeat(3, total, x)
    assert_close(engine.grad(total.sum(), x)[0], 6 * X)


def test_a_refused_update_changes_nothing():
    traced = subgraph(accumulate, engine.tensor(X), X, by_reference=[0])
    parameter, plain = leaf(), engine.tensor(X)
    with pytest.raises(GradientError, match="no_grad"):
        traced(parameter, X)
    with pytest.raises(TraceError, match="Pass it once"):
        traced(plain, plain)
    with pytest.raises(TypeError, match="an array cannot be updated"):
        traced(X, X)
    assert parameter.tolist() == plain.tolist() == X.tolist()


def test_a_traced_module_trains_as_the_module_does():
    def train(wrap):
        engine.manual_seed(0)
        model = engine.nn.Sequential(engine.nn.Linear(3, 4), engine.nn.LayerNorm(4))
        x, target = engine.randn(2, 3), engine.tensor([1, 3])
        loss = wrap(lambda x: model(x).cross_entropy(target), x)
        optimiser = engine.optim.SGD(model.parameters(), lr=0.5)
        for _ in range(3):
            optimiser.zero_grad()
            loss(x).backward()
            optimiser.step()
        return engine.cat([parameter.flatten() for parameter in model.parameters()]).numpy()

    np.testing.assert_allclose(train(subgraph), train(lambda fn, x: fn), rtol=1e-5)


@pytest.mark.parametrize("requires_grad", [False, True])
@pytest.mark.parametrize(
    "use",
    [
        lambda w: w,
        lambda w: w.detach() * 2,
        lambda w: w.clone(),
        lambda w: subgraph(lambda: w * w)(),
        lambda w: subgraph(lambda v: v * v, X).repeat(0, w),
        lambda w: engine.grad(v := leaf(), v, w)[0],
    ],
)
def test_a_replay_sees_the_current_value_of_a_closed_over_tensor(use, requires_grad):
    w = engine.tensor(X, requires_grad=requires_grad)
    traced = subgraph(lambda: use(w))
    with no_grad():
        w += 10
    assert_close(traced(), use(w))


def test_a_function_that_hands_on_a_closed_over_tensor_does_not_fix_its_value():
    counts = engine.tensor([1, 2])
    traced = subgraph(lambda: counts.nan_to_num())
    counts += 1
    assert traced().tolist() == [2, 3]


def test_a_step_may_take_gradients_of_closed_over_parameters():
    w = leaf()
    traced = subgraph(lambda x: engine.grad((w * w * x).sum(), w)[0], X)
    with no_grad():
        w *= 3
    assert_close(traced(X + 1), 6 * X * (X + 1))


def test_a_closed_over_value_that_python_read_must_not_change():
    mask = engine.tensor([True, False, True])
    traced = subgraph(lambda x: x[mask], X)
    nested = subgraph(lambda x: traced(x), X)
    assert_close(nested(-X), -X[::2])
    mask[1] = True
    for function in (traced, nested):
        with pytest.raises(TraceError, match="has changed since"):
            function(X)


def update(w):
    with no_grad():
        w -= 1


@pytest.mark.parametrize(
    ("fn", "message"),
    [
        (lambda x, w, h: x if x.sum() > 0 else -x, "cannot be read"),
        (lambda x, w, h: x[x > 0], "cannot be read"),
        (lambda x, w, h: x * w.tolist()[0], "cannot be read"),
        (lambda x, w, h: x * w.detach().sum().item(), "cannot be read"),
        (lambda x, w, h: x * engine.tensor(w), "cannot be read"),
        (lambda x, w, h: x.dropout(), "random numbers"),
        (lambda x, w, h: engine.randn(3), "random numbers"),
        (lambda x, w, h: x.bernoulli(0.5), "random numbers"),
        (lambda x, w, h: engine.manual_seed(0), "random numbers"),
        (lambda x, w, h: (x * w, update(w)), "by_reference"),
        (lambda x, w, h: w.requires_grad_(False), "by_reference"),
        (lambda x, w, h: (x * w).sum().backward(), "Use engine.grad"),
        (lambda x, w, h: (x * h).sum().backward(), "Use engine.grad"),
        (lambda x, w, h: setattr(w, "grad", None), "Use engine.grad"),
        (lambda x, w, h: x * w.grad, "Use engine.grad"),
        (lambda x, w, h: engine.grad((w * h).sum(), w), "Compute that tensor inside"),
        (lambda x, w, h: (x, 1.5), "returns a value of type float"),
    ],
)
def test_what_a_replay_could_not_do_is_refused_and_changes_nothing(fn, message):
    w = leaf()
    w.grad = before = engine.tensor(X)
    h = w * 2
    with pytest.raises(TraceError, match=message):
        subgraph(lambda x: fn(x, w, h), X)
    assert w.grad is before
    assert_close(w, X)
    assert_close(engine.grad(h.sum(), w)[0], np.full(3, 2))


def test_constants_can_be_read_and_anything_printed_while_tracing():
    seen = []
    subgraph(lambda x: seen.extend([x + 1, repr(x), engine.arange(3).sum().item()]), X)
    assert seen[1:] == ["Tensor(<traced, of shape (3,)>, dtype=float64)", 3]
    with pytest.raises(TraceError, match="Return it from the function"):
        seen[0].numpy()


def negate():
    return subgraph(engine.neg, X)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: negate()(X, X), TypeError, "neg was traced with 1 inputs, got 2"),
        (lambda: negate()(X[:2]), ShapeError, r"input 0 of neg .* \(3,\), got \(2,\)"),
        (lambda: negate()(X.astype("float32")), DTypeError, "as float64, got float32"),
        (lambda: negate()([1.0, 2.0, 3.0]), TypeError, "a Tensor or an array, not list"),
        (lambda: negate().repeat(-1, X), ValueError, "cannot be negative, got -1"),
        (lambda: negate().repeat(2.0, X), TypeError, "must be an integer, not float"),
        (lambda: negate().repeat(True, X), TypeError, "must be an integer, not bool"),
        (lambda: negate().repeat(0, X[:2]), ShapeError, "traced with shape"),
        (lambda: subgraph(engine.sum, X).repeat(0, X), ShapeError, "carries result 0"),
        (lambda: subgraph(engine.isnan, X).repeat(1, X), DTypeError, "carries result 0"),
        (lambda: subgraph(lambda x: (x, x), X).repeat(1, X), TraceError, "2 results and 1 input"),
        (
            lambda: subgraph(engine.neg, leaf(), by_reference=[0]).repeat(1, leaf()),
            TraceError,
            "both carried and by reference",
        ),
        (
            lambda: subgraph(lambda w: w.sum().backward(), leaf(), by_reference=[0]),
            TraceError,
            "leaves a .grad on input 0",
        ),
        (lambda: subgraph(engine.neg, X, by_reference=[0]), TypeError, "Pass a Tensor"),
        (lambda: subgraph(engine.neg, leaf(), by_reference=[1]), ValueError, "among the 1 inputs"),
        (lambda: subgraph(X), TypeError, "a function first"),
    ],
)
def test_misuse_is_refused(call, error, message):
    with pytest.raises(error, match=message):
        call()

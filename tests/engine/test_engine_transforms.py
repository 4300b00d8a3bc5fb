"""`engine.jvp` and `engine.vmap` beyond what the catalogue asks: nesting, custom ops and errors."""

import numpy as np
import pytest

from harness import engine

X = np.array([[0.5, -1.0, 2.0], [1.5, 0.25, -0.75]])
V = np.array([[1.0, 2.0, -1.0], [0.5, -2.0, 3.0]])


def close(tensor, expected):
    return tensor.shape == np.shape(expected) and np.allclose(tensor.numpy(), expected)


def cube(**rules):
    return engine.custom_op("cube", lambda x: x**3, lambda g, y, x: 3 * x * x * g, **rules)


def test_a_tangent_requires_a_gradient_only_if_an_input_does():
    x, v = engine.Tensor(X), engine.Tensor(V)
    assert not any(y.requires_grad for y in engine.jvp(engine.sin, [x], [v]))
    _, slope = engine.jvp(engine.sin, [x.requires_grad_()], [v])
    assert close(engine.grad(slope.sum(), x)[0], -np.sin(X) * V)


def test_one_tensor_may_be_two_primals_with_different_tangents():
    x = engine.Tensor(X, requires_grad=True)
    _, slope = engine.jvp(engine.mul, [x, x], [engine.Tensor(V), engine.Tensor(2 * V)])
    assert close(slope, 3 * X * V)


def test_the_transforms_nest():
    x, v = engine.Tensor(X), engine.Tensor(V)

    def slope(x, v):
        return engine.jvp(engine.sin, [x], [v])[1]

    assert close(engine.vmap(slope)(x, v), np.cos(X) * V)
    assert close(engine.jvp(lambda x: slope(x, v), [x], [v])[1], -np.sin(X) * V * V)
    assert close(engine.jvp(engine.vmap(engine.sin, 1), [x], [v])[1], (np.cos(X) * V).T)
    outer = engine.vmap(engine.vmap(engine.mul, (None, 0)), (0, None))
    assert close(outer(x[0], v[0]), np.outer(X[0], V[0]))


def test_vmap_calls_the_function_once_and_gives_each_example_its_gradient():
    calls = []

    def gradient(row, weight):
        calls.append(row.shape)
        weight = weight.detach().requires_grad_()
        return engine.grad(engine.logsumexp(row * weight, 0), weight)[0]

    shares = np.exp(X * V[0]) / np.exp(X * V[0]).sum(1, keepdims=True)
    assert close(
        engine.vmap(gradient, (0, None))(engine.Tensor(X), engine.Tensor(V[0])), shares * X
    )
    assert calls == [(3,)]


def test_a_custom_op_needs_rules_of_its_own():
    x, v = engine.Tensor(X), engine.Tensor(V)
    with pytest.raises(engine.NoRuleError, match="cube has no forward rule"):
        engine.jvp(cube(), [x], [v])
    with pytest.raises(engine.NoRuleError, match="cube has no batching rule"):
        engine.vmap(cube())(x)
    op = cube(jvp=lambda tangents, y, x: 3 * x * x * tangents[0], vmap=lambda is_batched, x: op(x))
    assert close(engine.jvp(op, [x], [v])[1], 3 * X * X * V)
    assert close(engine.vmap(op, 1)(x), X.T**3)


def test_a_custom_op_that_no_tangent_reaches_needs_no_rule():
    weight = engine.Tensor(V, requires_grad=True)
    _, slope = engine.jvp(lambda x: x * cube()(weight), [engine.Tensor(X)], [engine.Tensor(V)])
    assert close(slope, V**4)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda x: engine.jvp(engine.sin, [x], [x[0]]), engine.ShapeError, "its tangent has"),
        (lambda x: engine.jvp(engine.sin, x, x), TypeError, "a tuple of primals"),
        (lambda x: engine.vmap(engine.add, (0, 1))(x, x), engine.ShapeError, "of one size"),
        (lambda x: engine.vmap(engine.add)(x, 1), TypeError, "Give None"),
        (lambda x: engine.vmap(lambda row: row[row > 0])(x), engine.TraceError, "cannot be read"),
    ],
)
def test_a_wrong_call_says_what_to_do(call, error, words):
    with pytest.raises(error, match=words):
        call(engine.Tensor(X))

import math

import pytest

from harness import engine


def leaf(*values):
    return engine.tensor(values, engine.float64, requires_grad=True)


def test_backward_accumulates_over_uses_and_calls():
    x = leaf(1, 2)
    y = (x * x + x).sum()
    y.backward()
    assert x.grad.tolist() == [3, 5]
    y.backward()
    assert x.grad.tolist() == [6, 10]


def test_a_gradient_has_the_shape_and_dtype_of_its_leaf():
    x = engine.ones(3, 1, dtype=engine.float16, requires_grad=True)
    (x * leaf(1, 2)).sum().backward()
    assert (x.grad.dtype, x.grad.tolist()) == (engine.float16, [[3], [3], [3]])


def test_grad_reaches_inner_values_and_leaves_dot_grad_alone():
    x = leaf(3)
    inner = x * 2
    found = engine.grad(inner * inner, [x, inner], engine.tensor([0.5], engine.float64))
    assert [g.item() for g in found] == [12, 6]
    assert x.grad is None


def test_an_unused_input_is_an_error_unless_allowed():
    x, unused = leaf(1), leaf(1)
    assert engine.grad(x * 2, [unused], allow_unused=True) == (None,)
    with pytest.raises(engine.GradientError, match="allow_unused"):
        engine.grad(x * 2, [unused])


def test_no_grad_and_detach_stop_gradients():
    x = leaf(2)
    with engine.no_grad():
        frozen = x * 3
    (x * frozen + x.detach()).backward()
    assert not frozen.requires_grad
    assert x.grad.item() == 6


def test_gradients_can_be_differentiated_again():
    x = leaf(0.5)
    y, found = x.sin(), []
    for _ in range(4):
        (y,) = engine.grad(y, x, create_graph=True)
        found.append(y.item())
    assert found == pytest.approx([math.cos(0.5), -math.sin(0.5), -math.cos(0.5), math.sin(0.5)])


def test_a_gradient_is_untracked_without_create_graph():
    x = leaf(1)
    assert not engine.grad(x * x, x)[0].requires_grad


def test_backward_uses_the_value_from_before_an_update():
    x = leaf(3)
    y = x * x
    with engine.no_grad():
        x += 1
    y.backward()
    assert (x.item(), x.grad.item(), x.is_leaf) == (4, 6, True)


def test_assignment_is_differentiated():
    x, value = leaf(1, 2, 3), leaf(5)
    y = x * 2
    y[1:] = value
    y.sum().backward()
    assert (x.grad.tolist(), value.grad.tolist()) == ([2, 0, 0], [2])


def test_two_leaves_do_not_share_a_grad_handle():
    a, b = leaf(1), leaf(1)
    (a + b).backward()
    a.grad += 1
    assert (a.grad.item(), b.grad.item()) == (2, 1)

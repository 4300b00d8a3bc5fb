"""The methods such as `add_`, and views that write through to their base."""

import pytest

from harness import engine


def test_a_slice_keeps_its_value_unless_views_are_asked_for():
    x = engine.tensor([[1, 2], [3, 4]])
    row = x[0]
    x[1][0] = 9
    x.add_(1)
    assert (row.tolist(), x.tolist()) == ([1, 2], [[2, 3], [4, 5]])


def test_views_and_their_base_see_each_others_updates_and_pass_gradients():
    leaf = engine.tensor([[1.0, 2.0], [3.0, 4.0]], requires_grad=True)
    x = leaf.clone()
    with engine.write_through():
        column, row, picked = x.T[1], x[0], x[[0]]
    column.mul_(column)
    x += 1
    assert (row.tolist(), column.tolist(), picked.tolist()) == ([2, 5], [5, 17], [[1, 2]])
    row.sum().backward()
    assert leaf.grad.tolist() == [[1, 4], [0, 0]]


@pytest.mark.parametrize(
    ("update", "error"),
    [
        (lambda: engine.ones(2).add_(engine.ones(3, 2)), engine.ShapeError),
        (lambda: engine.arange(2).div_(2), engine.DTypeError),
        (lambda: engine.ones(2, requires_grad=True).relu_(), engine.GradientError),
    ],
)
def test_a_result_that_the_target_cannot_take(update, error):
    with pytest.raises(error):
        update()


def test_of_several_writes_to_one_place_only_the_last_has_a_gradient():
    x, values = engine.zeros(2), engine.tensor([1.0, 2.0, 3.0], requires_grad=True)
    x[engine.tensor([0, 1, 0])] = values
    x.sum().backward()
    assert (x.tolist(), values.grad.tolist()) == ([3, 2], [0, 1, 1])

"""Expanded operands stay small, and long sums keep growing."""

import tracemalloc

import numpy as np

from harness import engine


def test_an_expanded_operand_is_never_made_dense():
    column = np.arange(4096, dtype=np.float32)[:, None]
    x = engine.expand(engine.Tensor(column), (4096, 2048))
    tracemalloc.start()
    mean = engine.mean(engine.where(x > 1, x * 2, 0)).item()
    taken = engine.take(x, engine.Tensor([-1, 2048, 2047])).tolist()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (mean, taken) == (np.float32(4095 - 2 / 4096), [4095, 1, 0])
    assert peak < 2**21


def test_an_expanded_operand_meets_a_dense_one():
    x = engine.expand(engine.Tensor(np.arange(2048.0)[:, None]), (2048, 2048))
    y = (x - engine.Tensor(np.arange(2048.0))).numpy()
    assert (y == np.arange(2048.0)[:, None] - np.arange(2048.0)).all()


def test_take_from_many_rows_has_its_gradient():
    x = engine.Tensor(np.arange(4096.0 * 6).reshape(4096, 2, 3), requires_grad=True)
    y = engine.take(x, engine.Tensor([[7, -1], [7, 3]]))
    y.sum().backward()
    assert y.tolist() == [[7, 4096 * 6 - 1], [7, 3]]
    assert (x.grad.numpy().ravel() == np.bincount([7, 7, 3, 4096 * 6 - 1])).all()


def test_a_float32_dot_counts_past_24_bits():
    ones = engine.expand(engine.Tensor([1.0]), (2**24 + 2**20,))
    assert engine.dot(ones, ones).item() == 2**24 + 2**20

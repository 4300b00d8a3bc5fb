"""Laziness, rebinding, and graphs too deep for recursion."""

import subprocess
import sys

import numpy as np
import pytest

from harness import engine
from harness.engine import executor
from harness.engine.graph import inputs_first


@pytest.fixture
def computed(monkeypatch):
    """The names of the ops that the executor runs."""
    names, compute = [], executor.forward

    def counting(node, arrays):
        names.append(node.op.name)
        return compute(node, arrays)

    monkeypatch.setattr(executor, "forward", counting)
    return names


def test_nothing_is_computed_until_a_value_is_read(computed):
    x = engine.tensor([[1.0, 2.0]], requires_grad=True)
    y = (x.exp() @ x.T).sum()
    y.backward()
    assert (y.shape, y.dtype, x.grad.shape, computed) == ((), engine.float32, (1, 2), [])
    assert y.item() == pytest.approx(np.e + 2 * np.e**2)


def test_a_shared_value_is_computed_once(computed):
    shared = engine.tensor([1.0]).exp()
    (shared + shared).item()
    (shared * 2).item()
    assert computed == ["exp", "add", "mul"]


def test_narrow_reads_a_tensor_start_lazily(computed):
    part = engine.arange(5).narrow(0, engine.tensor(1) + 1, 2)
    assert computed == []
    assert part.tolist() == [2, 3]


def test_an_update_in_place_leaves_captured_values_alone():
    x = engine.tensor([1.0, 2.0])
    alias, doubled, view = x, x * 2, x.reshape(2, 1)
    x += 10
    x[0] = 0
    assert alias.tolist() == [0, 12]
    assert (doubled.tolist(), view.tolist()) == ([2, 4], [[1], [2]])


def test_arrays_are_copied_in_and_out():
    source = np.ones(2)
    x = engine.tensor(source)
    source[0] = x.numpy()[1] = 5
    assert x.tolist() == [1, 1]


def test_tensors_hash_by_identity_and_compare_elementwise():
    a, b = engine.ones(2), engine.ones(2)
    names = {a: "a", b: "b"}
    a += 1
    assert (names[a], names[b]) == ("a", "b")
    assert (a == b + 1).tolist() == [True, True]


def test_random_numbers_do_not_depend_on_the_order_of_reads():
    def draw():
        engine.manual_seed(3)
        return engine.rand(4), engine.dropout(engine.ones(16))

    forwards = [x.tolist() for x in draw()]
    assert [x.tolist() for x in reversed(draw())] == forwards[::-1]


def test_a_chain_of_100_000_ops_takes_linear_work_and_no_stack(computed):
    length = 100_000
    y = x = engine.tensor(0.0, engine.float64, requires_grad=True)
    for _ in range(length):
        y = y + x
    y.backward()
    assert (y.item(), x.grad.item()) == (0, length + 1)
    assert len(computed) < 3 * length
    del y, x


def test_a_deep_unevaluated_chain_is_freed_without_overflow():
    script = (
        "from harness import engine\nx = engine.ones(())\nfor _ in range(100_000): x = -x\ndel x"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_the_walk_visits_each_node_of_a_ladder_once():
    y, visits = engine.tensor(1.0), []
    for _ in range(60):
        y = y + y
    inputs_first([y._node], lambda node: visits.append(node) or node.inputs)
    assert len(visits) == 61

"""Graphs as a user sees them: ops, names, hooks and drawings."""

import os
import re
import threading

import numpy as np
import pytest

from harness import engine
from harness.engine import Graph, graph_of


def ones(*shape, requires_grad=False):
    """A leaf; `engine.ones` is an op that expands one number."""
    return engine.tensor(np.ones(shape, "float32"), requires_grad=requires_grad)


def types(graph):
    return [op.type for op in graph.ops]


def names(entries):
    return [entry.name for entry in entries]


@pytest.mark.parametrize(
    ("call", "expected"),
    [(lambda a, b: a - b, "sub"), (lambda a, b: a * b, "mul"), (lambda a, b: a @ b, "matmul")],
)
def test_an_operator_adds_one_op(call, expected):
    a, b = ones(2, 2, requires_grad=True).named("a"), ones(2, 2).named("b")
    with Graph() as recorded:
        result = call(a, b)
    for graph in (recorded, graph_of(result)):
        (op,) = graph.ops
        assert (op.name, op.type, names(op.inputs)) == (f"{expected}_0", expected, ["a", "b"])
        assert (op.output.shape, op.output.dtype) == ((2, 2), engine.float32)
        assert op.output is graph.find(result)
        assert [tensor.kind for tensor in graph.tensors] == ["variable", "constant", "result"]
        assert (names(graph.variables), names(graph.constants)) == (["a"], ["b"])


def test_promotion_shows_as_casts():
    graph = graph_of(engine.logical_and(engine.tensor([1, 0]), engine.tensor([2, 3])))
    assert names(graph.ops) == ["cast_0", "cast_1", "bitwise_and_0"]
    assert dict(graph.ops[0].attrs) == {"dtype": engine.bool}


def test_a_recorded_graph_survives_evaluation():
    x = ones(2)
    with Graph() as graph:
        y = (x + 1).exp()
    before = str(graph)
    y.numpy()
    assert str(graph) == before
    assert graph.ops[0].output.tensor.tolist() == [2.0, 2.0]
    assert (types(graph), types(graph_of(y))) == (["add", "exp"], [])


def test_a_backward_graph_is_seen_apart_from_its_forward():
    x = ones(2, requires_grad=True)
    y = x.exp().sin()
    (slope,) = engine.grad(y, x, ones(2))
    assert types(graph_of(slope)) == ["exp", "cos", "mul", "mul"]
    assert types(graph_of(slope, inputs=y)) == ["cos", "mul", "mul"]


def test_a_detached_value_stays_connected():
    x = ones(2, requires_grad=True)
    with Graph() as graph:
        x.detach() * x
    assert types(graph) == ["identity", "mul"]
    assert graph.constants == []


def test_names_are_unique_whatever_the_user_chooses():
    a, b = ones(1).named("x"), ones(1).named("x")
    with Graph() as graph:
        c = (a + b).named("add_1")
        (c + c).named("x") + ones(1).named("result_3")
    assert names(graph.tensors)[:4] == ["x", "x_1", "add_1", "x_2"]
    everything = names(graph.tensors) + names(graph.ops)
    assert len(set(everything)) == len(everything) == 9
    assert graph.find("x_1") is graph.find(b)
    assert graph.find("absent") is None


def test_a_name_outlives_updates_and_stays_with_its_tensor():
    w, other = ones(1, requires_grad=True).named("w"), ones(1).named("other")
    total = ones(1).named("total")
    with engine.no_grad():
        w -= 1
    total.copy_(other)
    assert names(graph_of(w * total).tensors)[:3] == ["w", "other", "total"]


def test_only_the_innermost_graph_records_and_only_in_its_thread():
    x = ones(1)
    with Graph() as outer:
        x.exp()
        with Graph() as inner:
            x.sin()
        thread = threading.Thread(target=x.tan)
        thread.start()
        thread.join()
        x.cos()
    x.log()
    assert (types(outer), types(inner)) == (["exp", "cos"], ["sin"])


def test_a_hook_belongs_to_one_graph_until_it_is_removed():
    x, seen, graph = ones(1), [], Graph()
    hook = graph.on_op(lambda op: seen.append((op.name, (op.output.tensor * 2).item())))
    with graph:
        x + x
        with Graph():
            x - x
        hook.remove()
        hook.remove()
        x * x
    assert seen == [("add_0", 4.0)]
    assert types(graph) == ["add", "mul"]


def test_a_hook_may_remove_hooks_or_raise():
    x, seen, graph = ones(1), [], Graph()
    first = graph.on_op(lambda op: (first.remove(), second.remove()))
    second = graph.on_op(seen.append)
    graph.on_op(lambda op: 1 / (op.type != "sin"))
    with graph:
        x.exp()
        with pytest.raises(ZeroDivisionError):
            x.sin()
        x.cos()
    assert (seen, types(graph)) == ([], ["exp", "sin", "cos"])


def test_a_deep_graph_is_walked_without_recursion():
    y = ones(1)
    for _ in range(3000):
        y = -y
    assert len(str(graph_of(y)).splitlines()) == 3001


def test_dot_holds_every_edge():
    x = ones(2).named("x")
    dot = graph_of(x - x.exp()).to_dot()
    edges = re.findall(r"(\w+) -> (\w+)", dot)
    assert edges == [("t0", "op0"), ("op0", "t1"), ("t0", "op1"), ("t1", "op1"), ("op1", "t2")]
    assert 't0 [label="x\\nfloat32[2]"' in dot


def test_checkpoints_show_the_graph_as_it_was(tmp_path):
    x = ones(1)
    with Graph() as graph:
        for name in ("step", "other", "step"):
            x = x.exp()
            graph.checkpoint(name)
    paths = graph.write_checkpoints(tmp_path / "new", "step")
    assert sorted(os.listdir(tmp_path / "new")) == ["000-step.dot", "002-step.dot"]
    assert [path.read_text().count("shape=box") for path in paths] == [1, 3]
    with pytest.raises(ValueError, match=r"'stop'; this graph has \['step', 'other'\]"):
        graph.write_checkpoints(tmp_path, "stop")


@pytest.mark.parametrize("name", ['a"]; b -> c; "', "../up/x", "a\nb\\", "&lt;\0\ud800", "é" * 400])
def test_names_stay_text(name, tmp_path):
    x = ones(1).named(name)
    with Graph() as graph:
        x.exp()
    graph.checkpoint(name)
    (path,) = graph.write_checkpoints(tmp_path)
    assert list(tmp_path.iterdir()) == [path]
    bare = re.sub(r'"(?:[^"\\\n]|\\.)*"', "TEXT", path.read_text(encoding="utf-8"))
    assert (bare.count("TEXT"), bare.count("->"), bare.count('"')) == (4, 2, 0)
    assert len(str(graph).splitlines()) == 2


def test_a_failed_write_keeps_the_earlier_file(tmp_path, monkeypatch):
    def refuse(*paths):
        raise OSError("no room")

    graph = Graph()
    graph.checkpoint("a")
    (path,) = graph.write_checkpoints(tmp_path)
    path.write_text("earlier")
    monkeypatch.setattr(os, "replace", refuse)
    with pytest.raises(OSError, match="no room"):
        graph.write_checkpoints(tmp_path)
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "earlier")


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: graph_of([ones(1)]), TypeError, "not list"),
        (lambda: ones(1).named(3), TypeError, "a name is a string"),
        (lambda: Graph().checkpoint(""), ValueError, "cannot be empty"),
        (lambda: Graph().on_op("print"), TypeError, "a hook is a function"),
    ],
)
def test_misuse_is_refused(call, error, message):
    with pytest.raises(error, match=message):
        call()

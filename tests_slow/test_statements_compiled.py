"""A statement that updates a tensor reaches `torch.compile` as one graph."""

import torch

from harness.adapters.torch import TorchAdapter
from harness.backends.ops import Ops
from harness.backends.runner import plain_runner
from harness.catalogue.catalogue import Catalogue


def test_the_read_and_the_write_are_in_one_graph(monkeypatch):
    graphs, compile_ = [], torch.compile

    def backend(graph, inputs):
        graphs.append([node.target.__name__ for node in graph.graph.nodes if callable(node.target)])
        return graph

    monkeypatch.setattr(torch, "compile", lambda f, options, **k: compile_(f, backend=backend, **k))
    adapter, catalogue = TorchAdapter(), Catalogue()
    adapter.choose("compile")
    runner = plain_runner(Ops(adapter), catalogue.definition)
    given = {"x": torch.tensor([1.0, 2.0]), "i": torch.tensor([0, 0])}
    assert runner.apply(catalogue.definition("add_rows_to_themselves"), given).tolist() == [2, 2]
    assert graphs[-1] == ["getitem", "getitem", "iadd", "setitem"]


def test_the_graph_of_one_method_is_not_run_for_another_op(monkeypatch):
    compile_ = torch.compile
    monkeypatch.setattr(torch, "compile", lambda f, options, **k: compile_(f, backend="eager", **k))
    adapter = TorchAdapter()
    adapter.choose("compile")
    ops = map(adapter.find_op, ("mul_", "sub_", "add"))
    assert [op(torch.tensor([3.0]), torch.tensor([3.0])).item() for op in ops] == [9, 0, 6]

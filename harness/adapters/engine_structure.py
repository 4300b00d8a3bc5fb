"""How the engine computes: its graph and, under a compiling executor, its kernels."""

from collections.abc import Sequence
from typing import Any

from harness import engine
from harness.adapters.base import Adapter
from harness.adapters.description import Computation, Description


def describe(adapter: Adapter, computation: Computation) -> list[Description]:
    outputs, gradients = computation.run(adapter.vjp)
    passes = [(outputs, computation.inputs), (gradients, [*computation.cotangents, *outputs])]
    return [_graph(*one) for one in passes[: 1 + bool(computation.cotangents)]]


def _graph(roots: Sequence[Any], earlier: Sequence[Any]) -> Description:
    graph = engine.graph_of(*roots, inputs=earlier)
    return {
        "text": str(graph),
        "ops": [op.type for op in graph.ops],
        "tensors": len(graph.tensors),
    }

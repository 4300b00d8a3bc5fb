"""How the engine computes: its graph and, under a compiling executor, the kernels that run."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

from harness import engine
from harness.adapters.base import Function
from harness.adapters.description import Computation, Description
from harness.engine.compiler.recognition import ROUTINES
from harness.engine.graph import op_types


def describe(vjp: Function, computation: Computation, executor: str | None) -> list[Description]:
    in_forward: list[Any] = []

    @contextmanager
    def forward() -> Iterator[None]:
        with engine.recording_kernels() as ran:
            yield
        in_forward.extend(ran)

    # Some ops read values at the call, so kernels may run while the graph is being built.
    with engine.use_executor(executor or "numpy"), engine.recording_kernels() as early:
        outputs, gradients = computation.run(vjp, forward())
    # Both graphs come first, since a computed tensor may let go of its history.
    graphs = [_graph(outputs, computation.inputs)]
    if computation.cotangents:
        graphs.append(_graph(gradients, [*computation.cotangents, *outputs]))
    if executor is None:
        return graphs
    described, pending = [], dict(computation.named)
    passes = (outputs, in_forward), (gradients, early[len(in_forward) :])
    for graph, (roots, before) in zip(graphs, passes, strict=False):
        with engine.use_executor(executor):
            kernels = _kernels(roots, before, pending)
        stored = {name: kernels["stored"].get(name, False) for name in computation.named}
        pending = {name: tensor for name, tensor in pending.items() if not stored[name]}
        text = f"{kernels['text']}\n\n{graph['text']}"
        described.append(graph | kernels | {"text": text, "stored": stored})
    return described


def _graph(roots: Sequence[Any], earlier: Sequence[Any]) -> Description:
    graph = engine.graph_of(*roots, inputs=earlier)
    return {
        "text": str(graph),
        "ops": [op.type for op in graph.ops],
        "op_types": op_types(),
        "tensors": len(graph.tensors),
    }


def _kernels(roots: Sequence[Any], before: Sequence[Any], named: Mapping[str, Any]) -> Description:
    schedule, stored = engine.schedule(*roots), {}
    for name, tensor in named.items():
        with suppress(ValueError):  # this pass does not need it
            stored[name] = schedule.stored(tensor)
    with engine.recording_kernels() as ran:
        engine.compute(*roots)
    kernels = [*before, *ran]
    loads = [load for kernel in kernels for load in kernel.loads]
    stores = [store for kernel in kernels for store in kernel.stores]
    # A sum that spreads over windows reads its result as it adds to it.
    touched = [(access.reach, access.size) for access in (*loads, *stores)]
    return {
        "text": str(replace(schedule, kernels=kernels)),
        "kernels": len(kernels),
        "routines": [str(kernel.routine) for kernel in kernels if kernel.tuned],
        "routine_names": ROUTINES,
        "views": [len(load.views) for load in loads],
        "reaches": [(reach.start, reach.stop - 1, size) for reach, size in touched],
        "buffers": [store.size for store in stores],
        "stored": stored,
    }

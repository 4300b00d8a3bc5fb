"""How Jittor computes: its graph of meta-ops, and the fused ops that its executor logs."""

import math
import re
from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any

from harness.adapters.base import Adapter
from harness.adapters.description import Computation, Description
from harness.adapters.tables.table import TableOp

# Jittor's own ops, which have no spec, as an entry's `as` calls them.
META_OPS = {
    "reindex": TableOp("jt.reindex", rename={"fill": "overflow_value"}),
    "reindex_reduce": TableOp(
        "jt.reindex_reduce",
        via=lambda reduce, x, shape, indices: reduce(x, "add", shape, indices),
        only={"fill": 0},
    ),
}
_OP = re.compile(r"Op\([^,]*,([\w.]+)")
_VAR = re.compile(r"Var\((\d+):[^)]*\)\[([\d,]*)\]")
_RUN = re.compile(r"Run (Op.*) inputs: (.*) outputs: (.*)")


def describe(adapter: Adapter, computation: Computation) -> list[Description]:
    jt = import_module("jittor")
    given = [*computation.inputs, *computation.cotangents]
    jt.sync(given)
    outputs, gradients = computation.run(adapter.vjp)
    dump = jt.dump_all_graphs()
    passes = [(outputs, given), (gradients, [*given, *outputs])][: 1 + bool(computation.cotangents)]
    return [
        _description(jt, _graph(jt, dump, roots, earlier), roots, computation.named)
        for roots, earlier in passes
    ]


def _graph(jt: Any, dump: Any, roots: Sequence[Any], earlier: Sequence[Any]) -> Description:
    nodes, inputs = dump.nodes_info, dump.inputs
    places = {int(var[1]): at for at, node in enumerate(nodes) if (var := _VAR.match(node))}

    def behind(tensors: Sequence[Any]) -> set[int]:
        found: set[int] = set()
        pending = {places[tensor.id] for tensor in tensors}
        while pending:
            found |= pending
            pending = {source for at in pending for source in inputs[at]} - found
        return found

    new = sorted(behind(roots) - behind(earlier))
    ops = {at: op[1] for at in new if (op := _OP.match(nodes[at]))}
    results = {at: [user for user in new if at in inputs[user]] for at in ops}

    def listed(places: Sequence[int]) -> str:
        return _listed("".join(nodes[at] for at in places))

    lines = (f"  {listed(results[at])} = {op}({listed(inputs[at])})" for at, op in ops.items())
    names = [name for name in dir(jt.ops) if not name.startswith("_")]
    kinds = ("", "unary.", "binary.", "reduce.", "reindex_reduce.")
    return {
        "text": "\n".join(["graph:", *lines]),
        "ops": list(ops.values()),
        "op_types": ["broadcast_to", *(kind + name for kind in kinds for name in names)],
        "tensors": len({place for at in ops for place in (*inputs[at], *results[at])}),
    }


def _description(
    jt: Any, graph: Description, roots: Sequence[Any], named: Mapping[str, Any]
) -> Description:
    with jt.log_capture_scope(log_silent=1, log_v=0, log_vprefix="executor=1000") as logs:
        jt.sync(roots, False, False)  # a weak sync would compute every older variable too
    runs = [run.groups() for log in logs if (run := _RUN.match(log["msg"]))]
    written = dict(var for _, _, outputs in runs for var in _VAR.findall(outputs))
    lines = []
    for number, (ops, inputs, outputs) in enumerate(runs):
        names = ", ".join(name for name in _OP.findall(ops) if name != "fused")
        lines += [f"kernel {number}: {names}", f"  load  {_listed(inputs)}"]
        lines.append(f"  store {_listed(outputs)}")
    return {
        **graph,
        "text": "\n".join([*lines, graph["text"]]),
        "kernels": len(runs),
        "buffers": [math.prod(map(int, re.findall(r"\d+", shape))) for shape in written.values()],
        "stored": {name: str(tensor.id) in written for name, tensor in named.items()},
    }


def _listed(text: str) -> str:
    return ", ".join(f"v{id}[{shape.rstrip(',')}]" for id, shape in _VAR.findall(text))

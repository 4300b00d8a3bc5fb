"""Runs the graph with NumPy."""

import numpy as np

from harness.engine.dtypes import Array
from harness.engine.graph import Node, inputs_first


def evaluate(root: Node) -> Array:
    if root.value is None:
        # Overflow and NaN are results, as in torch, not events to warn of.
        with np.errstate(all="ignore"):
            pending = inputs_first([root], _unevaluated_inputs)[::-1]
            while pending:
                _compute(pending.pop())
    assert root.value is not None
    return root.value


def _unevaluated_inputs(node: Node) -> list[Node]:
    return [source for source in node.inputs if source.value is None]


def _compute(node: Node) -> None:
    assert node.op is not None
    result = node.op.forward(*[source.value for source in node.inputs], **node.attrs)
    node.value = np.asarray(result, node.dtype)
    if not node.passes_gradient:
        # Nothing will walk past this node again; letting go keeps a training loop's memory flat.
        node.inputs = ()

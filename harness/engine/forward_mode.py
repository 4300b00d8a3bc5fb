"""Forward mode, by transposing the gradient rules, so that no primitive needs a second rule.

The gradient J^T u is linear in the cotangent u. Its own gradient with respect to u, for the
cotangent v, is J v. The graph is lazy, so J^T u itself is never computed.
"""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Any

import numpy as np

from harness.engine import dtypes
from harness.engine.autograd import propagate, tracked_inputs
from harness.engine.errors import DTypeError, NoRuleError, ShapeError
from harness.engine.graph import CUSTOM, LazyNode, Op, inputs_first
from harness.engine.handle import Tensor, apply, is_recording, recording
from harness.engine.primitives.movement import cut, full_like, reshape

# Stands for all the gradients of a custom op, end to end. Its gradient is the op's forward rule.
_TRANSPOSED = Op(
    "transposed", lambda g, size, push: np.zeros(size), lambda v, y, g, size, push: push(v)
)


def jvp(
    fn: Callable[..., Any], primals: Sequence[Tensor], tangents: Sequence[Tensor]
) -> tuple[Any, Any]:
    """`fn(*primals)`, which is a Tensor or several, and its derivative along `tangents`.

    >>> y, slope = jvp(lambda x: x * x, [Tensor([1.0, 3.0])], [Tensor([1.0, 0.5])])
    >>> slope.tolist()
    [2.0, 3.0]
    """
    _check(primals, tangents)
    with recording(True):
        # A node of its own for each, since one tensor may be given twice.
        inputs = [reshape(x, x.shape) if x.requires_grad else _leaf(x) for x in primals]
        nodes = [x._node for x in inputs]
        returned = fn(*inputs)
        outputs = [returned] if isinstance(returned, Tensor) else list(returned)
        seeds = [_leaf(full_like(y, 0)) if y.requires_grad else None for y in outputs]
        gradients = _pulled(outputs, seeds, nodes)
        pushed = _pulled(gradients, tangents, [u._node if u is not None else None for u in seeds])
    slopes = [full_like(y, 0) if t is None else t for y, t in zip(outputs, pushed, strict=True)]
    # The leaves that were made here are no reason for a result to require a gradient.
    own = {*nodes, *(u._node for u in seeds if u is not None)}
    results = [y if is_recording() and _has_leaf(y, own) else y.detach() for y in outputs + slopes]
    if isinstance(returned, Tensor):
        return results[0], results[1]
    return tuple(results[: len(outputs)]), tuple(results[len(outputs) :])


def _check(primals: Sequence[Tensor], tangents: Sequence[Tensor]) -> None:
    are_lists = isinstance(primals, tuple | list) and isinstance(tangents, tuple | list)
    if not are_lists or len(primals) != len(tangents):
        raise TypeError("jvp takes a tuple of primals, and a tuple with a tangent for each")
    for at, (x, v) in enumerate(zip(primals, tangents, strict=True)):
        are_tensors = isinstance(x, Tensor) and isinstance(v, Tensor)
        if not are_tensors or x.dtype not in dtypes.INEXACT or x.dtype != v.dtype:
            raise DTypeError(f"primal {at} and its tangent must be Tensors of one floating dtype")
        if x.shape != v.shape:
            raise ShapeError(f"primal {at} has shape {x.shape}, but its tangent has {v.shape}")


def _leaf(x: Tensor) -> Tensor:
    return x.detach().requires_grad_()


def _has_leaf(y: Tensor, other_than: set[LazyNode]) -> bool:
    reached = inputs_first([y._node], tracked_inputs)
    return any(n.tracked and not tracked_inputs(n) and n not in other_than for n in reached)


def _pulled(
    outputs: Sequence[Tensor | None],
    seeds: Sequence[Tensor | None],
    wanted: Sequence[LazyNode | None],
) -> list[Tensor | None]:
    """The gradients of `wanted`, by the rules of only those nodes that lie between."""
    pairs = [(y, u) for y, u in zip(outputs, seeds, strict=True) if y is not None and u is not None]
    pairs = [(y, u) for y, u in pairs if y.requires_grad]
    keep = {node for node in wanted if node is not None}
    between = set(keep)
    for node in inputs_first([y._node for y, _ in pairs], tracked_inputs):
        if not between.isdisjoint(tracked_inputs(node)):
            between.add(node)

    def rule_of(node: LazyNode) -> Callable[..., Any] | None:
        if node in keep or node not in between:
            return None
        assert node.op is not None
        if node.op.name.startswith(CUSTOM):
            return _transposed(node.op, [source in between for source in node.inputs])
        return node.op.gradient

    found = propagate([y for y, _ in pairs], [u for _, u in pairs], keep, rule_of)
    return [None if node is None else found.get(node) for node in wanted]


def _transposed(op: Op, has_tangent: Sequence[bool]) -> Callable[..., Any]:
    """A custom op's gradient need not be differentiable, so it must bring a forward rule."""
    if (forward_rule := op.jvp) is None:
        raise NoRuleError(f"{op.type} has no forward rule. Give custom_op one as `jvp=`.")

    def rule(g: Tensor, y: Tensor, *inputs: Tensor, **params: Any) -> list[Tensor | None]:
        ends = list(accumulate(x.numel() for x in inputs))

        def apart(flat: Tensor) -> list[Tensor | None]:
            return [
                reshape(cut(flat, (range(end - x.numel(), end),)), x.shape) if has else None
                for x, end, has in zip(inputs, ends, has_tangent, strict=True)
            ]

        def push(flat: Tensor) -> Tensor:
            tangent: Tensor = forward_rule(tuple(apart(flat)), y, *inputs, **params)
            if tangent.shape != y.shape:
                raise ShapeError(f"{op.type}: jvp returned shape {tangent.shape}, not {y.shape}")
            return tangent

        return apart(apply(_TRANSPOSED, (g,), (ends[-1],), g.dtype, size=ends[-1], push=push))

    return rule

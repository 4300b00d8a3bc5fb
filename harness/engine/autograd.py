"""Reverse-mode differentiation. Gradients are ordinary graph, built from tensor ops."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from harness.engine.errors import GradientError, ShapeError
from harness.engine.graph import LazyNode, inputs_first
from harness.engine.handle import Tensor, is_recording, open_trace, recording, wrap
from harness.engine.primitives.movement import full_like, sum_to_size
from harness.engine.promotion import to

Tensors: TypeAlias = Tensor | Sequence[Tensor]
Seeds: TypeAlias = Tensor | Sequence[Tensor | None] | None


def grad(
    outputs: Tensors,
    inputs: Tensors,
    grad_outputs: Seeds = None,
    *,
    create_graph: bool = False,
    allow_unused: bool = False,
) -> tuple[Tensor | None, ...]:
    """The gradients of `outputs` with respect to `inputs`, leaving every `.grad` alone."""
    wanted = _as_list(inputs)
    for position, tensor in enumerate(wanted):
        if not tensor.requires_grad:
            raise GradientError(f"input {position} does not require a gradient")
    roots, keep = _aliases(outputs), {tensor._node_to_use() for tensor in wanted}
    if (trace := open_trace.get()) is not None:
        trace.check_gradient_paths(wanted)
    with recording(create_graph):
        found = propagate(roots, grad_outputs, keep)
    for position, tensor in enumerate(wanted):
        if tensor._node not in found and not allow_unused:
            raise GradientError(
                f"the outputs do not depend on input {position}; allow_unused=True gives None"
            )
    return tuple(found.get(tensor._node) for tensor in wanted)


def backward(outputs: Tensors, grad_outputs: Seeds = None, *, create_graph: bool = False) -> None:
    """Add the gradients of `outputs` to the `.grad` of every leaf that they depend on."""
    with recording(create_graph):
        for node, gradient in propagate(_aliases(outputs), grad_outputs, set()).items():
            leaf = node.owner() if node.owner else None
            if leaf is not None:
                leaf.grad = gradient if leaf.grad is None else leaf.grad + gradient


def _as_list(tensors: Tensors) -> list[Tensor]:
    return [tensors] if isinstance(tensors, Tensor) else list(tensors)


def _aliases(tensors: Tensors) -> list[Tensor]:
    return [tensor._alias() for tensor in _as_list(tensors)]


def _own_rule(node: LazyNode) -> Callable[..., Any] | None:
    return node.op.gradient if node.op and node.owner is None else None


def propagate(
    outputs: list[Tensor],
    seeds: Seeds,
    keep: set[LazyNode],
    rule_of: Callable[[LazyNode], Callable[..., Any] | None] = _own_rule,
) -> dict[LazyNode, Tensor]:
    """The gradients of the leaves, and of the nodes in `keep`. They stop where there is no rule."""
    pending: dict[LazyNode, Tensor] = {}
    for output, seed in zip(outputs, _checked_seeds(outputs, seeds), strict=True):
        _accumulate(pending, output._node, seed)
    found: dict[LazyNode, Tensor] = {}
    for node in reversed(inputs_first(list(pending), tracked_inputs)):
        gradient = pending.pop(node, None)
        if gradient is None:
            continue
        if node.owner is not None or node in keep:
            # A handle of its own, so that `a.grad += 1` cannot rebind `b.grad` too.
            cut = not is_recording() and (gradient.requires_grad or open_trace.get() is not None)
            found[node] = gradient.detach() if cut else gradient._alias()
        if rule := rule_of(node):
            parts = rule(gradient, wrap(node), *map(wrap, node.inputs), **node.attrs)
            parts = (parts,) if isinstance(parts, Tensor) else parts
            for source, part in zip(node.inputs, parts, strict=True):
                if part is not None and source.tracked:
                    _accumulate(pending, source, part)
    return found


def tracked_inputs(node: LazyNode) -> list[LazyNode]:
    return [source for source in node.inputs if source.tracked] if node.owner is None else []


def _accumulate(pending: dict[LazyNode, Tensor], node: LazyNode, part: Tensor) -> None:
    part = to(sum_to_size(part, node.shape), node.dtype)
    earlier = pending.get(node)
    pending[node] = part if earlier is None else earlier + part


def _checked_seeds(outputs: list[Tensor], seeds: Seeds) -> list[Tensor]:
    given: Sequence[Tensor | None]
    given = (
        [None] * len(outputs) if seeds is None else [seeds] if isinstance(seeds, Tensor) else seeds
    )
    if len(given) != len(outputs):
        raise GradientError(f"{len(outputs)} outputs need as many gradients, got {len(given)}")
    checked = []
    for output, seed in zip(outputs, given, strict=True):
        if not output.requires_grad:
            raise GradientError("the output depends on no tensor that requires a gradient")
        if seed is None and output.numel() != 1:
            raise GradientError(f"an output of shape {output.shape} needs a gradient of that shape")
        if seed is not None and seed.shape != output.shape:
            raise ShapeError(f"a gradient of shape {seed.shape} for an output of {output.shape}")
        checked.append(full_like(output, 1) if seed is None else seed)
    return checked

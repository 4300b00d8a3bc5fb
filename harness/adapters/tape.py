"""What frameworks with torch's autograd interface have in common."""

from collections.abc import Sequence
from typing import Any

from harness.adapters.base import Adapter, Function, Pulled


class TapeAdapter(Adapter):
    """For tensors with `requires_grad_`, `detach`, `clone` and `.grad`."""

    second_order = True
    _autograd: Any  # the module that has `grad` and `backward`

    def vjp(self, fn: Function, inputs: Sequence[Any], cotangents: Sequence[Any]) -> Pulled:
        nested = any(tensor.requires_grad for tensor in inputs)
        leaves = inputs if nested else _leaves(inputs)
        outputs = fn(*leaves)
        roots, seeds = _differentiable(outputs, cotangents)
        if not roots:
            return outputs, [None] * len(leaves)
        grad = self._autograd.grad
        return outputs, grad(roots, leaves, seeds, allow_unused=True, create_graph=nested)

    def accumulate(self, fn: Function, inputs: Sequence[Any], rounds: Sequence[Any]) -> Pulled:
        leaves = _leaves(inputs)
        for cotangents in rounds:
            outputs = fn(*leaves)
            # Torch may adopt a cotangent's memory as `.grad`, and then add to it in place.
            roots, seeds = _differentiable(outputs, [tensor.clone() for tensor in cotangents])
            self._autograd.backward(roots, seeds)
        return outputs, [leaf.grad for leaf in leaves]

    def _scaffold_op(self, name: str) -> Function | None:
        # Not from `ops`: a fault in a custom permute must not fail every other op's layouts.
        return self._own_op(name)


def _leaves(inputs: Sequence[Any]) -> list[Any]:
    return [tensor.detach().requires_grad_() for tensor in inputs]


def _differentiable(outputs: Sequence[Any], cotangents: Sequence[Any]) -> tuple[Any, Any]:
    live = [pair for pair in zip(outputs, cotangents, strict=True) if pair[0].requires_grad]
    return [output for output, _ in live], [cotangent for _, cotangent in live]

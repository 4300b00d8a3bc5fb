"""What frameworks with torch's autograd interface have in common."""

from collections.abc import Mapping, Sequence
from typing import Any

from harness.adapters.base import Adapter, Function, Pulled


class TapeAdapter(Adapter):
    """For tensors with `requires_grad_`, `detach`, `clone` and `.grad`."""

    second_order = True
    aliases_like_torch = True
    _autograd: Any  # the module that has `grad`, `backward` and `no_grad`
    _keeping_graph: Mapping[str, Any] = {}  # the keywords with which `grad` can run again
    _depth = 0  # how many calls of `vjp` are running their function

    def vjp(self, fn: Function, inputs: Sequence[Any], cotangents: Sequence[Any]) -> Pulled:
        is_tracked = any(tensor.requires_grad for tensor in inputs)
        leaves, nested = inputs if is_tracked else _leaves(inputs), is_tracked and self._depth > 0
        self._depth += 1
        try:
            outputs = fn(*leaves)
        finally:
            self._depth -= 1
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
            if roots:  # Paddle refuses an empty list
                self._autograd.backward(roots, seeds)
        return outputs, [leaf.grad for leaf in leaves]

    def vjp_twice(
        self, fn: Function, inputs: Sequence[Any], first: Sequence[Any], second: Sequence[Any]
    ) -> Pulled:
        def with_first_pass(*leaves: Any) -> Any:
            outputs = fn(*leaves)
            roots, seeds = _differentiable(outputs, first)
            if roots:
                self._autograd.grad(roots, leaves, seeds, allow_unused=True, **self._keeping_graph)
            return outputs

        return self.vjp(with_first_pass, inputs, second)

    def assign(self, tensor: Any, source: Any) -> None:
        with self._autograd.no_grad():
            tensor.copy_(source)
        tensor.grad = None

    def _parameter(self, tensor: Any) -> Any:
        return tensor.requires_grad_()

    def _scaffold_op(self, name: str) -> Function | None:
        # Not from `ops`: a fault in a custom permute must not fail every other op's layouts.
        return self._own_op(name)


def _leaves(inputs: Sequence[Any]) -> list[Any]:
    return [tensor.detach().requires_grad_() for tensor in inputs]


def _differentiable(outputs: Sequence[Any], cotangents: Sequence[Any]) -> tuple[Any, Any]:
    live = [pair for pair in zip(outputs, cotangents, strict=True) if pair[0].requires_grad]
    return [output for output, _ in live], [cotangent for _, cotangent in live]

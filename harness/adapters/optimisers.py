"""Optimisers with torch's interface, as functions from gradients to parameter and state."""

from collections.abc import Sequence
from typing import Any

from harness.adapters.base import Function

# Op name: the class, and the state that the op returns after the parameter, where it exists.
_OPTIMISERS = {
    "sgd": ("SGD", ("momentum_buffer",)),
    "adam": ("Adam", ("exp_avg", "exp_avg_sq", "max_exp_avg_sq")),
    "adamw": ("AdamW", ("exp_avg", "exp_avg_sq", "max_exp_avg_sq")),
    "adamax": ("Adamax", ("exp_avg", "exp_inf")),
    "adagrad": ("Adagrad", ("sum",)),
    "rmsprop": ("RMSprop", ("square_avg", "momentum_buffer", "grad_avg")),
}


def optimiser_ops(optim: object) -> dict[str, Function]:
    return {op: _stepper(optim, *entry) for op, entry in _OPTIMISERS.items()}


def _stepper(optim: object, class_name: str, state_keys: Sequence[str]) -> Function:
    def steps(param: Any, grads: Sequence[Any], **options: Any) -> tuple[Any, ...]:
        param = param.detach().clone().requires_grad_()
        optimiser = getattr(optim, class_name)([param], **options)
        for grad in grads:
            param.grad = grad.clone()
            optimiser.step()
        state = optimiser.state[param]
        return param.detach(), *(state[key] for key in state_keys if state.get(key) is not None)

    return steps

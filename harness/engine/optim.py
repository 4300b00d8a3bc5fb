"""Optimisers, with torch's arguments and state keys."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable
from types import SimpleNamespace
from typing import Any, TypeAlias

from harness.engine.executor import evaluate
from harness.engine.functions import (
    add,
    addcdiv,
    addcmul,
    full_like,
    lerp,
    maximum,
    sqrt,
    view_as_complex,
    view_as_real,
    zeros,
    zeros_like,
)
from harness.engine.handle import Tensor, no_grad

__all__ = ["SGD", "Adagrad", "Adam", "AdamW", "Adamax", "Optimizer", "RMSprop"]

Params: TypeAlias = Iterable[Tensor] | Iterable[dict[str, Any]]
State: TypeAlias = dict[str, Tensor]


class Optimizer:
    """`params` holds tensors, or groups: dicts of "params" and the options that differ."""

    def __init__(self, params: Params, **defaults: Any) -> None:
        given: list[Any] = [] if isinstance(params, Tensor) else list(params)
        if not given:
            raise ValueError("an optimiser needs a list of at least one tensor")
        for name, value in defaults.items():
            if name == "betas" and not (len(value) == 2 and all(0 <= beta < 1 for beta in value)):
                raise ValueError(f"betas must be two numbers in [0, 1), got {value}")
            if name not in ("betas", "dampening") and not value >= 0:
                raise ValueError(f"{name} cannot be negative, got {value}")
        self.defaults = defaults
        self.state: dict[Tensor, State] = defaultdict(dict)
        self.param_groups: list[dict[str, Any]] = []
        for group in given if isinstance(given[0], dict) else [{"params": given}]:
            self.add_param_group(group)

    def add_param_group(self, param_group: dict[str, Any]) -> None:
        params = param_group["params"]
        params = [params] if isinstance(params, Tensor) else list(params)
        if not all(isinstance(param, Tensor) and param.is_leaf for param in params):
            raise ValueError("only leaf tensors can be optimised")
        if any(not set(params).isdisjoint(group["params"]) for group in self.param_groups):
            raise ValueError("a parameter cannot be in two groups")
        self.param_groups.append(self.defaults | param_group | {"params": params})

    def zero_grad(self, set_to_none: bool = True) -> None:
        for group in self.param_groups:
            for param in group["params"]:
                param.grad = None if set_to_none or param.grad is None else zeros_like(param)

    def step(self, closure: Callable[[], Tensor] | None = None) -> Tensor | None:
        loss = closure() if closure else None
        with no_grad():
            for group in self.param_groups:
                options = SimpleNamespace(**group)
                for param in group["params"]:
                    if param.grad is not None:
                        self._advance(param, param.grad, options)
        return loss

    def _advance(self, param: Tensor, grad: Tensor, options: SimpleNamespace) -> None:
        state = self.state[param]
        update = self._update_parts if param.is_complex() else self.update
        param.copy_(update(param, -grad if options.maximize else grad, state, options))
        # Left lazy, each step would keep the graph of all earlier steps alive.
        for tensor in (param, *state.values()):
            evaluate(tensor._node)

    def _update_parts(
        self, param: Tensor, grad: Tensor, state: State, options: SimpleNamespace
    ) -> Tensor:
        """As in torch, the two parts of a complex parameter are two real parameters."""
        pairs = {
            key: value if key == "step" else view_as_real(value) for key, value in state.items()
        }
        result = self.update(view_as_real(param), view_as_real(grad), pairs, options)
        for key, value in pairs.items():
            state[key] = value if key == "step" else view_as_complex(value)
        return view_as_complex(result)

    def update(self, param: Tensor, grad: Tensor, state: State, options: SimpleNamespace) -> Tensor:
        """The parameter's next value. Updates `state` on the way."""
        raise NotImplementedError


def _decayed(param: Tensor, grad: Tensor, options: SimpleNamespace) -> Tensor:
    return add(grad, param, options.weight_decay) if options.weight_decay else grad


def _begin_step(param: Tensor, state: State, *keys: str) -> float:
    """Counts the step, and starts the named averages at zero."""
    for key in keys:
        if key not in state:
            state[key] = zeros_like(param)
    state["step"] = (state["step"] if "step" in state else zeros(())) + 1
    return float(state["step"])


def _square_average(average: Tensor, grad: Tensor, decay: float) -> Tensor:
    return addcmul(average * decay, grad, grad, 1 - decay)


class SGD(Optimizer):
    def __init__(
        self,
        params: Params,
        lr: float = 1e-3,
        momentum: float = 0,
        dampening: float = 0,
        weight_decay: float = 0,
        nesterov: bool = False,
        *,
        maximize: bool = False,
    ) -> None:
        if nesterov and (momentum <= 0 or dampening != 0):
            raise ValueError("nesterov needs momentum and no dampening")
        super().__init__(
            params,
            lr=lr,
            momentum=momentum,
            dampening=dampening,
            weight_decay=weight_decay,
            nesterov=nesterov,
            maximize=maximize,
        )

    def update(self, param: Tensor, grad: Tensor, state: State, options: SimpleNamespace) -> Tensor:
        grad = _decayed(param, grad, options)
        if options.momentum:
            if "momentum_buffer" in state:
                velocity = add(
                    state["momentum_buffer"] * options.momentum, grad, 1 - options.dampening
                )
            else:
                velocity = grad.detach()
            state["momentum_buffer"] = velocity
            grad = add(grad, velocity, options.momentum) if options.nesterov else velocity
        return add(param, grad, -options.lr)


class Adam(Optimizer):
    def __init__(
        self,
        params: Params,
        lr: float = 1e-3,
        betas: tuple[float, float] = (0.9, 0.999),
        eps: float = 1e-8,
        weight_decay: float = 0,
        amsgrad: bool = False,
        *,
        maximize: bool = False,
        decoupled_weight_decay: bool = False,
    ) -> None:
        super().__init__(
            params,
            lr=lr,
            betas=betas,
            eps=eps,
            weight_decay=weight_decay,
            amsgrad=amsgrad,
            maximize=maximize,
            decoupled_weight_decay=decoupled_weight_decay,
        )

    def update(self, param: Tensor, grad: Tensor, state: State, options: SimpleNamespace) -> Tensor:
        step, (beta1, beta2) = _begin_step(param, state, "exp_avg", "exp_avg_sq"), options.betas
        if options.decoupled_weight_decay:
            param = param * (1 - options.lr * options.weight_decay)
        else:
            grad = _decayed(param, grad, options)
        state["exp_avg"] = lerp(state["exp_avg"], grad, 1 - beta1)
        square = state["exp_avg_sq"] = _square_average(state["exp_avg_sq"], grad, beta2)
        if options.amsgrad:
            square = state["max_exp_avg_sq"] = maximum(state.get("max_exp_avg_sq", 0), square)
        scale = sqrt(square) / math.sqrt(1 - beta2**step) + options.eps
        return addcdiv(param, state["exp_avg"], scale, -options.lr / (1 - beta1**step))


class AdamW(Adam):
    def __init__(
        self,
        params: Params,
        lr: float = 1e-3,
        betas: tuple[float, float] = (0.9, 0.999),
        eps: float = 1e-8,
        weight_decay: float = 1e-2,
        amsgrad: bool = False,
        *,
        maximize: bool = False,
    ) -> None:
        shared = params, lr, betas, eps, weight_decay, amsgrad
        super().__init__(*shared, maximize=maximize, decoupled_weight_decay=True)


class Adamax(Optimizer):
    def __init__(
        self,
        params: Params,
        lr: float = 2e-3,
        betas: tuple[float, float] = (0.9, 0.999),
        eps: float = 1e-8,
        weight_decay: float = 0,
        *,
        maximize: bool = False,
    ) -> None:
        super().__init__(
            params, lr=lr, betas=betas, eps=eps, weight_decay=weight_decay, maximize=maximize
        )

    def update(self, param: Tensor, grad: Tensor, state: State, options: SimpleNamespace) -> Tensor:
        step, (beta1, beta2) = _begin_step(param, state, "exp_avg", "exp_inf"), options.betas
        grad = _decayed(param, grad, options)
        state["exp_avg"] = lerp(state["exp_avg"], grad, 1 - beta1)
        state["exp_inf"] = maximum(state["exp_inf"] * beta2, abs(grad) + options.eps)
        return addcdiv(param, state["exp_avg"], state["exp_inf"], -options.lr / (1 - beta1**step))


class RMSprop(Optimizer):
    def __init__(
        self,
        params: Params,
        lr: float = 1e-2,
        alpha: float = 0.99,
        eps: float = 1e-8,
        weight_decay: float = 0,
        momentum: float = 0,
        centered: bool = False,
        *,
        maximize: bool = False,
    ) -> None:
        super().__init__(
            params,
            lr=lr,
            alpha=alpha,
            eps=eps,
            weight_decay=weight_decay,
            momentum=momentum,
            centered=centered,
            maximize=maximize,
        )

    def update(self, param: Tensor, grad: Tensor, state: State, options: SimpleNamespace) -> Tensor:
        _begin_step(param, state, "square_avg")
        grad = _decayed(param, grad, options)
        square = state["square_avg"] = _square_average(state["square_avg"], grad, options.alpha)
        if options.centered:
            mean = lerp(state.get("grad_avg", zeros_like(param)), grad, 1 - options.alpha)
            state["grad_avg"], square = mean, addcmul(square, mean, mean, -1)
        scale = sqrt(square) + options.eps
        if not options.momentum:
            return addcdiv(param, grad, scale, -options.lr)
        velocity = state.get("momentum_buffer", zeros_like(param)) * options.momentum
        state["momentum_buffer"] = addcdiv(velocity, grad, scale)
        return add(param, state["momentum_buffer"], -options.lr)


class Adagrad(Optimizer):
    def __init__(
        self,
        params: Params,
        lr: float = 1e-2,
        lr_decay: float = 0,
        weight_decay: float = 0,
        initial_accumulator_value: float = 0,
        eps: float = 1e-10,
        *,
        maximize: bool = False,
    ) -> None:
        super().__init__(
            params,
            lr=lr,
            lr_decay=lr_decay,
            weight_decay=weight_decay,
            initial_accumulator_value=initial_accumulator_value,
            eps=eps,
            maximize=maximize,
        )

    def add_param_group(self, param_group: dict[str, Any]) -> None:
        super().add_param_group(param_group)
        start = self.defaults["initial_accumulator_value"]
        for param in self.param_groups[-1]["params"]:
            sums = full_like(param, start) * (1 + 1j if param.is_complex() else 1)
            self.state[param] = {"step": zeros(()), "sum": sums}

    def update(self, param: Tensor, grad: Tensor, state: State, options: SimpleNamespace) -> Tensor:
        rate = options.lr / (1 + (_begin_step(param, state) - 1) * options.lr_decay)
        grad = _decayed(param, grad, options)
        state["sum"] = addcmul(state["sum"], grad, grad)
        return addcdiv(param, grad, sqrt(state["sum"]) + options.eps, -rate)

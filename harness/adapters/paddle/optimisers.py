"""Paddle's optimisers, as functions from gradients to parameter and state."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from harness.adapters.tables.table import TableOp

_MOMENTS = ("moment1", "moment2")
_RENAMES = {"lr": "learning_rate", "eps": "epsilon", "nesterov": "use_nesterov"}


def _steps(
    paddle: Any, kind: str, state: Sequence[str], param: Any, grads: Sequence[Any], **options: Any
) -> tuple[Any, ...]:
    """`state` names the accumulators to return after the parameter."""
    if "betas" in options:
        options["beta1"], options["beta2"] = options.pop("betas")
    if kind != "AdamW" and options.get("weight_decay") == 0:
        del options["weight_decay"]  # a decay of 0 would still add 0 * param, which may be NaN
    with paddle.utils.unique_name.guard():  # so that the names of the state end in _0
        param = paddle.nn.Parameter(param.clone())
        param.name = "param"
        optimiser = getattr(paddle.optimizer, kind)(parameters=[param], **options)
        for grad in grads:
            param.grad = grad.clone()
            optimiser.step()
    accumulators = optimiser.state_dict()
    return param.detach(), *(accumulators[f"param_{name}_0"] for name in state)


def _sgd(
    paddle: Any, *args: Any, momentum: float = 0, use_nesterov: bool = False, **options: Any
) -> Any:
    if not (momentum or use_nesterov):
        return _steps(paddle, "SGD", (), *args, **options)
    options |= {"momentum": momentum, "use_nesterov": use_nesterov}
    return _steps(paddle, "Momentum", ("velocity",), *args, **options)


def _adam(paddle: Any, *args: Any, decoupled_weight_decay: bool = False, **options: Any) -> Any:
    state = (*_MOMENTS, "moment2_max") if options.get("amsgrad") else _MOMENTS
    return _steps(paddle, "AdamW" if decoupled_weight_decay else "Adam", state, *args, **options)


def _plain(kind: str, state: Sequence[str], paddle: Any, *args: Any, **options: Any) -> Any:
    return _steps(paddle, kind, state, *args, **options)


def _entry(via: Any, rename: dict[str, str] | None = None, **only: Any) -> TableOp:
    return TableOp(
        "paddle", via=via, only={"maximize": False, **only}, rename=_RENAMES | (rename or {})
    )


# RMSProp is left out. It adds epsilon under the root, and so is another op than torch's.
OPTIMISERS = {
    "sgd": _entry(_sgd, dampening=0),
    "adam": _entry(_adam),
    "adamw": _entry(partial(_adam, decoupled_weight_decay=True)),
    "adamax": _entry(partial(_plain, "Adamax", ("moment", "inf_norm"))),
    "adagrad": _entry(partial(_plain, "Adagrad", ("moment",)), lr_decay=0),
    # By default, Lamb does not scale the step of a parameter that has no decay.
    "lamb": _entry(
        partial(_plain, "Lamb", _MOMENTS, always_adapt=True), {"weight_decay": "lamb_weight_decay"}
    ),
}

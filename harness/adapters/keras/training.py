"""Keras's losses and optimisers, by torch's names."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from harness.adapters.base import Function
from harness.adapters.tables.table import TableOp, limit
from harness.adapters.tables.tensorflow_like import dtype_name, need_distribution, to_channels_last
from harness.adapters.tables.tensorflow_math import CtcArgs


def _elementwise_loss(
    ops: Any, loss: Function, x: Any, target: Any, weight: Any = None, **options: Any
) -> Any:
    """Keras first averages over the last axis, so each element gets a last axis of its own."""
    limit(x.ndim, "a loss takes a batch")
    limit(tuple(x.shape) == tuple(target.shape), "a prediction has the shape of its target")
    if weight is not None:
        weight = ops.broadcast_to(weight, tuple(x.shape))
    made = loss(dtype=dtype_name(x), **{"reduction": "mean", **options})
    return made(ops.expand_dims(target, -1), ops.expand_dims(x, -1), sample_weight=weight)


def _mse_loss(*args: Any, reduction: str = "mean", **options: Any) -> Any:
    # Here, unlike in its binary cross-entropy, torch divides by the sum of the weights.
    reduction = "mean_with_sample_weight" if reduction == "mean" else reduction
    return _elementwise_loss(*args, reduction=reduction, **options)


def _with_logits(*args: Any, pos_weight: Any = None, **options: Any) -> Any:
    limit(pos_weight is None, "there is no pos_weight")
    return _elementwise_loss(*args, from_logits=True, **options)


def _cross_entropy(
    keras: Any, x: Any, target: Any, weight: Any = None, ignore_index: int = -100, **options: Any
) -> Any:
    limit(weight is None, "classes cannot be weighted")
    limit(x.ndim > 1, "a loss takes a batch")
    ops, losses = keras.ops, keras.losses
    options = {"reduction": "mean", "from_logits": True, "dtype": dtype_name(x), **options}
    if target.ndim == x.ndim:
        need_distribution(ops, target)
        return losses.CategoricalCrossentropy(axis=1, **options)(target, x)
    loss = losses.SparseCategoricalCrossentropy(ignore_class=ignore_index, **options)
    return loss(target, to_channels_last(ops, x))


def _multilabel_loss(
    loss: Function, x: Any, target: Any, weight: Any = None, **options: Any
) -> Any:
    limit(weight is None, "classes cannot be weighted")
    limit(x.ndim > 1, "a loss takes a batch")
    return loss(from_logits=True, dtype=dtype_name(x), **{"reduction": "mean", **options})(
        target, x
    )


def _ctc_loss(ops: Any, args: CtcArgs) -> Any:
    args.need_plain_losses()
    batch_first, lengths = ops.swapaxes(args.x, 0, 1), (args.target_lengths, args.input_lengths)
    return ops.ctc_loss(args.targets, batch_first, *lengths, args.blank)


def _stepped(
    keras: Any, optimiser: Any, param: Any, grads: Sequence[Any], epsilons: Sequence[float] = ()
) -> list[Any]:
    """The parameter, then the state. Keras lists that after the step count and learning rate."""
    variable = keras.Variable(keras.ops.copy(param), dtype=dtype_name(param))  # it may share memory
    for step, grad in enumerate(grads):
        if epsilons:
            optimiser.epsilon = epsilons[step]
        optimiser.apply([grad], [variable])
    return [variable.value, *(state.value for state in list(optimiser.variables)[2:])]


def _sgd(
    keras: Any,
    param: Any,
    grads: Sequence[Any],
    lr: float,
    momentum: float = 0.0,
    dampening: float = 0,
    weight_decay: float = 0,
    nesterov: bool = False,
) -> Any:
    limit(not (momentum and dampening), "momentum is not dampened")
    limit(not (momentum and weight_decay), "weight decay does not pass through the momentum")
    limit(lr or not momentum, "the velocity has the learning rate as a factor")
    decay = {"weight_decay": weight_decay} if weight_decay else {}
    optimiser = keras.optimizers.SGD(float(lr), float(momentum), nesterov, **decay)
    stepped, *velocity = _stepped(keras, optimiser, param, grads)
    return stepped, *(state / -lr for state in velocity)  # Keras's velocity is -lr times torch's


def _adam(
    kind: str,
    keras: Any,
    param: Any,
    grads: Sequence[Any],
    lr: float,
    betas: Sequence[float],
    eps: float,
    weight_decay: float = 0,
    amsgrad: bool = False,
    decoupled_weight_decay: bool = False,
) -> Any:
    is_decoupled = decoupled_weight_decay or kind == "AdamW"
    limit(is_decoupled or not weight_decay, "weight decay is always decoupled")
    decay = {"weight_decay": weight_decay} if is_decoupled else {}
    options = {"beta_1": betas[0], "beta_2": betas[1], "amsgrad": amsgrad, **decay}
    optimiser = getattr(keras.optimizers, kind)(float(lr), **options)
    # Keras documents its epsilon as the paper's "epsilon hat", which is added before the bias
    # correction. At step t, that equals torch's epsilon times sqrt(1 - beta2 ** t).
    epsilons = [eps * (1 - betas[1] ** step) ** 0.5 for step in range(1, len(grads) + 1)]
    return tuple(_stepped(keras, optimiser, param, grads, epsilons))


def _lamb(
    keras: Any, param: Any, grads: Sequence[Any], lr: float, betas: Sequence[float], eps: float
) -> Any:
    return tuple(_stepped(keras, keras.optimizers.Lamb(float(lr), *betas, eps), param, grads))


_MINIMISING = {"maximize": False}

TRAINING = {
    "mse_loss": TableOp("ops", "keras.losses.MeanSquaredError", via=_mse_loss),
    "l1_loss": TableOp("ops", "keras.losses.MeanAbsoluteError", via=_elementwise_loss),
    "huber_loss": TableOp("ops", "keras.losses.Huber", via=_elementwise_loss),
    "binary_cross_entropy": TableOp(
        "ops", "keras.losses.BinaryCrossentropy", via=_elementwise_loss
    ),
    "binary_cross_entropy_with_logits": TableOp(
        "ops", "keras.losses.BinaryCrossentropy", via=_with_logits
    ),
    "cross_entropy": TableOp("keras", via=_cross_entropy),
    "multilabel_soft_margin_loss": TableOp("keras.losses.BinaryCrossentropy", via=_multilabel_loss),
    "ctc_loss": TableOp("ops", via=_ctc_loss, args=CtcArgs),
    "sgd": TableOp("keras", via=_sgd, only=_MINIMISING),
    "adam": TableOp("keras", via=partial(_adam, "Adam"), only=_MINIMISING),
    "adamw": TableOp("keras", via=partial(_adam, "AdamW"), only=_MINIMISING),
    # Its decay is a step of its own, and not a part of the update that is scaled.
    "lamb": TableOp("keras", via=_lamb, only={"weight_decay": 0}),
}

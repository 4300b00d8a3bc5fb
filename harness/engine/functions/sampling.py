"""Random tensors and dropout. Numbers are drawn at the call, so read order does not matter."""

from typing import Any

import numpy as np

from harness.engine import dtypes
from harness.engine.errors import DTypeError, TraceError
from harness.engine.functions.creation import leaf, shape_of
from harness.engine.functions.searching import searchsorted
from harness.engine.handle import Tensor, constant, open_trace
from harness.engine.promotion import require_floating, to
from harness.engine.shapes import Ints, Shape, require_rank

__all__ = [
    "bernoulli", "dropout", "dropout2d", "manual_seed", "multinomial", "rand", "rand_like",
    "randint", "randn", "randn_like", "randperm",
]  # fmt: skip

_generator = np.random.default_rng()


def _source() -> np.random.Generator:
    if open_trace.get() is not None:
        raise TraceError(
            "a traced function cannot draw or seed random numbers: every call would repeat them. "
            "Draw them outside and pass them as an input, or turn dropout off with eval()."
        )
    return _generator


def manual_seed(seed: int) -> None:
    _source().bit_generator.state = np.random.PCG64(seed % 2**64).state


def _floating_dtype(dtype: Any) -> dtypes.DType:
    chosen = dtypes.float32 if dtype is None else dtypes.as_dtype(dtype)
    if chosen not in dtypes.FLOATS:
        raise DTypeError(f"random tensors are floating, not {chosen}")
    return chosen


def rand(*size: Ints, dtype: Any = None, requires_grad: bool = False) -> Tensor:
    # Drawn on the dtype's own grid: rounding a finer draw could reach 1.
    chosen = _floating_dtype(dtype)
    steps = 2 ** (dtypes.limits(chosen).nmant + 1)
    return leaf(_source().integers(steps, size=shape_of(size)) / steps, None, chosen, requires_grad)


def randn(*size: Ints, dtype: Any = None, requires_grad: bool = False) -> Tensor:
    values = _source().standard_normal(shape_of(size))
    return leaf(values, None, _floating_dtype(dtype), requires_grad)


def rand_like(input: Tensor, dtype: Any = None, requires_grad: bool = False) -> Tensor:
    chosen = input.dtype if dtype is None else dtype
    return rand(input.shape, dtype=chosen, requires_grad=requires_grad)


def randn_like(input: Tensor, dtype: Any = None, requires_grad: bool = False) -> Tensor:
    chosen = input.dtype if dtype is None else dtype
    return randn(input.shape, dtype=chosen, requires_grad=requires_grad)


def bernoulli(input: Tensor, p: float | None = None) -> Tensor:
    """Ones with the probabilities in `input`, or with probability `p` in its shape."""
    if p is None:
        require_floating("bernoulli", input)
    else:
        _check_probability(p)
    chance = to(input, dtypes.float64) if p is None else p
    return to(rand(input.shape, dtype=dtypes.float64) < chance, input.dtype)


def randint(low: int, high: int, size: Ints, dtype: Any = None) -> Tensor:
    return leaf(_source().integers(low, high, shape_of((size,))), dtype, dtypes.int64, False)


def randperm(n: int, dtype: Any = None) -> Tensor:
    return leaf(_source().permutation(*shape_of((n,))), dtype, dtypes.int64, False)


def multinomial(input: Tensor, num_samples: int, replacement: bool = False) -> Tensor:
    """Classes with the chances in each row, which need not add up to 1."""
    require_rank("multinomial", input.shape, 1, 2)
    weights = input.numpy().astype(np.float64)
    if not ((weights >= 0) & (weights < np.inf)).all() or not weights.any(-1).all():
        raise ValueError("multinomial: weights must be finite, not negative, and not all 0")
    if num_samples < 1 or (num_samples > weights.shape[-1] and not replacement):
        raise ValueError(f"multinomial: cannot draw {num_samples} of {weights.shape[-1]} classes")
    if replacement:
        totals = weights.cumsum(-1)
        marks = _source().random((*weights.shape[:-1], num_samples)) * totals[..., -1:]
        sequence, places = (constant(x, dtypes.float64) for x in (totals, marks))
        return searchsorted(sequence, places, right=True)
    # Each class rings after an exponential wait at its own rate, and the earliest are drawn.
    rates = weights / _source().standard_exponential(weights.shape)
    return constant(np.argsort(-rates)[..., :num_samples], dtypes.int64)


def _check_probability(p: float) -> None:
    if not 0 <= p <= 1:
        raise ValueError(f"p must be between 0 and 1, got {p}")


def _drop(input: Tensor, p: float, training: bool, shape: Shape) -> Tensor:
    _check_probability(p)
    if not training or p == 0:
        return input
    require_floating("dropout", input)
    scales = (_source().random(shape) >= p) / ((1 - p) or 1)
    return to(input * constant(scales, dtypes.working(input.dtype)), input.dtype)


def dropout(input: Tensor, p: float = 0.5, training: bool = True) -> Tensor:
    return _drop(input, p, training, input.shape)


def dropout2d(input: Tensor, p: float = 0.5, training: bool = True) -> Tensor:
    """Drops whole channels. As in torch, the first two axes are always batch and channel."""
    return _drop(input, p, training, input.shape[:2] + (1,) * (input.ndim - 2))

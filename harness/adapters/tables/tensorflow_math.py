"""Translations of transforms, solvers and statistics that TensorFlow and Keras share.

`np` is as in `tensorflow_like.py`.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from harness.adapters.base import Function
from harness.adapters.tables.numpy_like import need_axis
from harness.adapters.tables.table import limit, listed


class FramesArgs(NamedTuple):
    """For `stft` and `istft`."""

    x: Any
    n_fft: int
    hop_length: int | None = None
    win_length: int | None = None
    window: Any = None
    center: bool = True
    pad_mode: str = "reflect"
    length: int | None = None

    @property
    def hop(self) -> int:
        return self.n_fft // 4 if self.hop_length is None else self.hop_length


class CtcArgs(NamedTuple):
    x: Any
    targets: Any
    input_lengths: Any
    target_lengths: Any
    blank: int = 0
    reduction: str = "mean"
    zero_infinity: bool = False

    def need_plain_losses(self) -> None:
        limit(self.reduction == "none" and not self.zero_infinity, "each loss is returned as it is")
        limit(self.targets.ndim == 2, "the targets are padded to one length")


def transformed_axes(x: Any, s: Sequence[int] | None, dim: Any) -> list[int]:
    """Those of a transform by torch's `s` and `dim`, counted from the start."""
    limit(x.ndim, "a 0-d array has no axis")
    named = listed(dim) if dim is not None else range(-len(x.shape if s is None else s), 0)
    axes = [range(x.ndim)[axis] for axis in named]
    limit(len(set(axes)) == len(axes), "a transform is over the last axes, each once")
    return axes


def need_own_lengths(x: Any, s: Sequence[int] | None, axes: Sequence[int]) -> None:
    own = s is None or all(n in (-1, x.shape[axis]) for n, axis in zip(s, axes, strict=True))
    limit(own, "a complex transform takes no length")


def need_plain_scale(norm: str | None) -> None:
    limit(norm in (None, "backward"), "only the inverse transform is scaled")


def on_last_axes(np: Any, function: Function, x: Any, axes: Sequence[int]) -> Any:
    """Calls `function` with these axes last, and moves them back."""
    order = [*(axis for axis in range(x.ndim) if axis not in axes), *axes]
    if order == sorted(order):
        return function(x)
    back = [order.index(axis) for axis in range(x.ndim)]
    return np.transpose(function(np.transpose(x, order)), back)


def solve_matrices(np: Any, solve: Function, a: Any, b: Any) -> Any:
    """`solve` takes columns, and torch also takes a vector, or one for each matrix."""
    if b.ndim == 1 or tuple(b.shape) == tuple(a.shape)[:-1]:
        return np.squeeze(solve(a, np.expand_dims(b, -1)), -1)
    return solve(a, b)


def with_rank(np: Any, matrix_rank: Function, a: Any, solution: Any) -> tuple[Any, ...]:
    """Torch's default `lstsq` also returns the rank, between two tensors that it leaves empty."""
    empty = np.zeros((0,), np.real(a).dtype)
    return solution, empty, matrix_rank(a), empty


def var_mean(
    moments: Function, x: Any, dim: Any = None, correction: int = 1, keepdim: bool = False
) -> Any:
    limit(correction == 0, "a variance has no correction")
    need_axis(x, dim)
    mean, variance = moments(
        x, list(range(x.ndim) if dim is None else listed(dim)), keepdims=keepdim
    )
    return variance, mean


def categorical(
    np: Any, draw: Function, x: Any, num_samples: int, replacement: bool = False
) -> Any:
    """`draw` takes a batch of logarithms of the weights."""
    limit(replacement, "categorical draws with replacement")
    limit(x.ndim in (1, 2), "categorical takes rows of weights")
    drawn = draw(np.log(x if x.ndim == 2 else x[None]), num_samples, dtype="int64")
    return drawn if x.ndim == 2 else drawn[0]

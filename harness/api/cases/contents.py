"""What a tensor of the example holds, so that one like it can be made in any shape.

A kernel may rely on what the example shows: that a matrix is symmetric, that rows sum to 1, or that
a table of cosines repeats its first half. Other floats are plain data, and get every value trigger.
"""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

import numpy as np
import torch
from torch import Tensor

from harness.api.cases.slots import Sizes
from harness.api.running.edits import Edit
from harness.core.dtypes import Array
from harness.core.sample import Domain, Shape
from harness.samples.values import TRIGGERS, Draw

_MOST_READ = 1 << 16
_CUTS: tuple[Callable[[Array], Array], ...] = (lambda a: np.tril(np.triu(a)), np.tril, np.triu)


class Request(NamedTuple):
    rng: np.random.Generator
    shared_seed: int  # equal for all tensors of a case
    shape: Shape
    sizes: Sizes
    dtype: str = "float32"
    position: int = 0  # among the tensors of data
    trigger: str | Edit = ""


Fill: TypeAlias = Callable[[Request], Array | Tensor]


class Content(NamedTuple):
    fill: Fill
    is_data: bool = False  # as an activation or a weight is, and a mask or a table is not
    is_free: bool = False  # whether any values will do, so that triggers apply
    is_plain: bool = False  # whether it has no form or domain to lose by expanding or sharing it


def _uneven_rows(draw: Draw) -> Array:
    small, large = (0.02, 8.0) if draw.dtype == "float16" else (1e-4, 30.0)
    return np.asarray(draw.ordinary() * draw.by_row((small, 1.0, large)))


# Beside the catalogue's own. With "far_apart", every score of a product is very negative.
FILLS: dict[str, Callable[[Draw], Array]] = {
    **{name: trigger.fill for name, trigger in TRIGGERS.items()},
    "uneven_rows": _uneven_rows,
    "far_apart": lambda draw: 6 * TRIGGERS["opposite"].fill(draw),
    "far_below": lambda draw: draw.ordinary() - (40 if draw.dtype.endswith("16") else 120),
}


def sampled(tensor: Tensor) -> Array:
    """Its first matrices, or its first rows, as a float64 or integer array."""
    tensor = tensor.detach()
    for axis in range(max(tensor.ndim - 1, 1) if tensor.ndim else 0):
        if tensor.numel() > _MOST_READ:
            kept = max(1, tensor.shape[axis] * _MOST_READ // tensor.numel())
            tensor = tensor.narrow(axis, 0, kept)
    tensor = tensor.cpu()
    wide = torch.complex128 if tensor.is_complex() else torch.float64
    is_whole = not (tensor.is_floating_point() or tensor.is_complex())
    return np.asarray(tensor.to(torch.int64 if is_whole else wide).numpy(force=True))


def triggered(request: Request, domain: Domain) -> Array:
    draw = Draw(
        request.rng, request.shared_seed, request.shape, request.dtype, request.position, domain
    )
    if isinstance(request.trigger, Edit):
        return request.trigger.applied(draw.ordinary(), request.rng)
    return np.asarray(FILLS[request.trigger or "ordinary"](draw))


def within(low: float, high: float) -> Content:
    """For a domain that the user states."""
    return Content(
        lambda r: np.clip(triggered(r, Domain(limits=(low, high))), low, high), True, True
    )


def resampled(values: Array) -> Content:
    pool = values.ravel() if values.size else np.zeros(1, values.dtype)
    return Content(lambda request: np.asarray(request.rng.choice(pool, request.shape)))


def is_rotation(first: Array, second: Array) -> bool:
    is_pair = first.shape == second.shape and first.size > 3 and len(np.unique(first)) > 2
    return is_pair and np.allclose(first**2 + second**2, 1, atol=0.02)


def rotation(values: Array, is_first: bool) -> Content:
    repeat = _repetition(values)

    def fill(request: Request) -> Array:
        angles = np.random.default_rng(request.shared_seed).uniform(0, 2 * np.pi, request.shape)
        return repeat(np.cos(angles) if is_first else np.sin(angles))

    return Content(fill)


def is_counting(values: Array) -> bool:
    return values.ndim > 0 and values.shape[-1] > 2 and bool((np.diff(values) == 1).all())


def float_content(values: Array, keeps_sign: bool) -> Content:
    """With `keeps_sign`, every trigger keeps data of one sign so, and data up to 1 too."""
    finite = values[np.isfinite(values)]
    if values.dtype.kind == "c" or not finite.size:
        return resampled(values)
    if is_counting(values):
        return Content(lambda r: np.broadcast_to(np.arange(r.shape[-1]) + finite[0], r.shape))
    if finite.size >= 8 and 1 < len(np.unique(finite)) <= 3:
        return resampled(values)
    if shaped := _normalised(values):
        return Content(lambda request: shaped(request.rng.standard_normal(request.shape)), True)
    low, high, mean, deviation = finite.min(), finite.max(), finite.mean(), finite.std()
    is_signed, is_constant = low < 0 < high or low == high == 0, low == high
    repeat, cut = _repetition(values), _matrix_form(values)
    is_confined = not is_signed and (values.size == 1 or (keeps_sign and not is_constant))
    # A constant, such as a gain of 1, would hide a kernel that reads the wrong element.
    ends = sorted(
        [0.6 * low, high * (1.4 if abs(high) >= 1 else 1)] if is_constant else [low, high]
    )
    centre = mean if finite.size > 30 else 0

    def fill(request: Request) -> Array:
        if request.trigger and not isinstance(request.trigger, Edit):
            drawn = triggered(request, Domain())
        elif is_signed:
            drawn = request.rng.standard_normal(request.shape, np.float32)
            drawn = drawn * float(deviation or 0.5) + float(centre)
        else:
            drawn = request.rng.uniform(ends[0], ends[1], request.shape)
        if isinstance(request.trigger, Edit):
            drawn = request.trigger.applied(drawn, request.rng)
        if request.trigger and is_confined:
            sizes = np.where(drawn == 0, np.abs(finite).min(), np.abs(drawn))
            drawn = np.sign(mean) * (np.minimum(sizes, high) if 0 < high <= 1 else sizes)
        return cut(repeat(drawn))

    return Content(fill, True, True, not is_confined and repeat is cut is _as_drawn)


def _normalised(values: Array) -> Callable[[Array], Array] | None:
    """Rows of probabilities, of their logarithms, or of length 1."""
    if not values.ndim or values.shape[-1] < 2 or values.size < 4 or not np.ptp(values):
        return None

    def total(terms: Array) -> Array:
        return np.asarray(terms.sum(-1, keepdims=True))

    def are_one(terms: Array) -> bool:
        return np.allclose(total(terms), 1, atol=0.01)

    if (values >= 0).all() and are_one(values):
        return lambda drawn: np.exp(drawn) / total(np.exp(drawn))
    if are_one(np.exp(values)):
        return lambda drawn: drawn - np.log(total(np.exp(drawn)))
    if are_one(values**2):
        return lambda drawn: drawn / np.sqrt(total(drawn**2))
    return None


def _repetition(values: Array) -> Callable[[Array], Array]:
    """Repeats the first half of each row, or each element, if the example does."""
    width = values.shape[-1] if values.ndim else 0
    if width % 2 == 0 and width > 2 and np.ptp(values, -1).any():
        if np.array_equal(values[..., : width // 2], values[..., width // 2 :]):
            return lambda a: a[..., _even(a) % (a.shape[-1] // 2)]
        if np.array_equal(values[..., ::2], values[..., 1::2]):
            return lambda a: a[..., _even(a) // 2 * 2]
    return _as_drawn


def _even(drawn: Array) -> Array:
    """The places of a row."""
    if drawn.shape[-1] % 2:
        raise ValueError("a row of odd length has no two halves")
    return np.arange(drawn.shape[-1])


def _matrix_form(values: Array) -> Callable[[Array], Array]:
    """Keeps a matrix diagonal, triangular or symmetric, if the example is."""
    if values.ndim > 1 and min(values.shape[-2:]) > 2 and np.ptp(values):
        for cut in _CUTS:
            if np.array_equal(cut(values), values):
                return cut
        corner = values[..., : min(values.shape[-2:]), : min(values.shape[-2:])]
        if np.allclose(corner, corner.swapaxes(-1, -2), rtol=1e-3, atol=0):
            return _symmetric
    return _as_drawn


def _as_drawn(drawn: Array) -> Array:
    return drawn


def _symmetric(drawn: Array) -> Array:
    is_square = drawn.shape[-1] == drawn.shape[-2]
    return np.asarray(np.tril(drawn) + np.tril(drawn, -1).swapaxes(-1, -2)) if is_square else drawn

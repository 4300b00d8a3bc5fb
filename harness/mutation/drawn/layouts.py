"""Faults that misread the layouts which everyday code makes, told from strides alone."""

from collections.abc import Callable
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

import torch

from harness.catalogue.geometry import Call
from harness.mutation.drawn.drawing import Drawing, require
from harness.mutation.drawn.space import Space, shapes_of
from harness.mutation.drawn.triggers import Symptom, fault_of, of_operand, wrong_result
from harness.mutation.drawn.witness import Candidate
from harness.mutation.planting import Tensor, changing_cotangents, off, replacing


class Layout(NamedTuple):
    text: str
    holds: Callable[[Tensor], bool]
    make: Callable[[Tensor], Tensor]  # from a dense tensor
    least_rank: int


def _long_axes(x: Tensor) -> list[tuple[int, int]]:
    """The stride and the size of each axis that has more than one element."""
    axes = zip(x.stride(), x.shape, strict=True)
    return [(stride, size) for stride, size in axes if size > 1] if x.numel() else []


def _is_permuted(x: Tensor) -> bool:
    strides = [stride for stride, _ in _long_axes(x)]
    return 0 not in strides and strides != sorted(strides, reverse=True)


def _has_gaps(x: Tensor) -> bool:
    axes = _long_axes(x)
    span = 1 + sum(stride * (size - 1) for stride, size in axes)
    return bool(axes) and all(stride for stride, _ in axes) and span > x.numel()


def _has_dense_rows(x: Tensor) -> bool:
    return x.ndim > 1 and x.shape[-1] > 1 and x.stride(-1) == 1


def _has_odd_unit_axis(x: Tensor) -> bool:
    """Torch calls such a tensor contiguous, but a kernel that trusts the stride reads astray."""
    if x.numel() < 2 or not x.is_contiguous():
        return False
    return any(
        x.shape[axis] == 1 and x.stride(axis) != x.shape[axis + 1 :].numel()
        for axis in range(x.ndim)
    )


def _is_channels_last(x: Tensor) -> bool:
    return x.ndim > 3 and not x.is_contiguous() and x.movedim(1, -1).is_contiguous()


def _sliced(x: Tensor) -> Tensor:
    return torch.cat([x, x], -1)[..., x.shape[-1] :]


def _swapped(x: Tensor, first: int, second: int) -> Tensor:
    return x.transpose(first, second).contiguous().transpose(first, second)


def _with_odd_unit_axes(x: Tensor) -> Tensor:
    axes = zip(x.stride(), x.shape, strict=True)
    return x.as_strided(x.shape, [stride + 3 * (size == 1) for stride, size in axes])


LAYOUTS = (
    Layout(
        "has gaps between dense rows",
        lambda x: _has_dense_rows(x) and x.stride(-2) > x.shape[-1] and _has_gaps(x),
        _sliced,
        2,
    ),
    Layout(
        "has swapped outer axes over dense rows",
        lambda x: _has_dense_rows(x) and _is_permuted(x),
        lambda x: _swapped(x, -3, -2),
        3,
    ),
    Layout(
        "is both permuted and sliced",
        lambda x: _is_permuted(x) and _has_gaps(x),
        lambda x: _sliced(x.mT).mT,
        2,
    ),
    Layout("has an axis of 1 with an odd stride", _has_odd_unit_axis, _with_odd_unit_axes, 2),
    Layout(
        "is channels-last",
        _is_channels_last,
        lambda x: x.movedim(1, -1).contiguous().movedim(-1, 1),
        4,
    ),
    Layout(
        "is a batch of transposed matrices",
        lambda x: x.ndim > 2 and x.shape[0] > 1 and not x.is_contiguous() and x.mT.is_contiguous(),
        lambda x: _swapped(x, -2, -1),
        3,
    ),
    Layout(
        "repeats dense rows with a stride of 0",
        lambda x: _has_dense_rows(x) and any(not stride for stride, _ in _long_axes(x)),
        lambda x: x[:1].expand(x.shape),
        2,
    ),
)


def _call_with_rank(drawing: Drawing, space: Space, rank: int) -> Call:
    """Without this search, layouts that need few axes would crowd out the others."""
    calls = (space.draw(drawing.rng, least=4) for _ in range(20))
    suiting = (call for call in calls if max(map(len, shapes_of(call).values())) >= rank)
    return drawing.choice(islice(suiting, 1))


def operand_layout(drawing: Drawing) -> Candidate:
    space, layout = drawing.space(), drawing.choice(LAYOUTS)
    call = _call_with_rank(drawing, space, layout.least_rank)
    # The spec names the operands whose layouts crash torch itself.
    unsafe = [skip.of for skip in drawing.spec.settings.skip_layouts if not skip.frozen]
    name = drawing.choice(
        name
        for name, shape in shapes_of(call).items()
        if len(shape) >= layout.least_rank and not any(name in names for names in unsafe)
    )
    # Repeated rows would break the promise that indices are distinct.
    may_repeat = drawing.inputs[name].distinct_along is None and not drawing.inputs[name].offsets
    may_repeat &= drawing.inputs[name].matrix in ([], ["general"])  # or a matrix's properties
    require(may_repeat or "stride of 0" not in layout.text)
    trigger = of_operand(name, f"{name} {layout.text}", layout.holds, True)
    witness = drawing.witness(space, call, drawing.differentiable(space, call))
    witness = replace(witness, use=lambda op, given: op(replacing(given, name, layout.make)))
    return Candidate(fault_of(wrong_result(drawing, space, call), trigger), witness)


def cotangent_layout(drawing: Drawing) -> Candidate:
    space, layout = drawing.space(), drawing.choice(LAYOUTS)
    call = _call_with_rank(drawing, space, layout.least_rank)
    names = drawing.differentiable(space, call)
    require(names)
    run = changing_cotangents(lambda g: off(g) if layout.holds(g) else g)
    fault = fault_of(
        Symptom(f"backward misreads a cotangent that {layout.text}", run),
        awaits=lambda calls: any(layout.holds(g) for call in calls for g in call.cotangents),
    )

    def laid_out(cotangent: Tensor) -> Tensor:
        return layout.make(cotangent) if cotangent.ndim >= layout.least_rank else cotangent

    return Candidate(fault, replace(drawing.witness(space, call, names), cotangent=laid_out))

"""Faults that need a kind of value in one branch of an op, such as a large mean in training."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

import torch

from harness.core.dtypes import FLOATS
from harness.mutation.drawn.drawing import Drawing, require
from harness.mutation.drawn.triggers import (
    Symptom,
    fault_of,
    modes_of,
    of_operand,
    wrong_result,
    wrong_value,
)
from harness.mutation.drawn.witness import Candidate
from harness.mutation.planting import OpCall, Tensor, changing_outputs, off_where, replacing


class _Values(NamedTuple):
    text: str
    marks: Callable[[Tensor], Any]  # a mask of elements, or a bool for the whole operand
    make: Callable[[Tensor], Tensor]  # from ordinary values
    # Beside a non-finite value or a tie, more than one gradient is right.
    has_one_gradient: bool = True


def _holding(value: float) -> _Values:
    def make(x: Tensor) -> Tensor:
        return x.flatten().index_fill(0, torch.tensor([0]), value).reshape(x.shape)

    marks = torch.isnan if math.isnan(value) else lambda x: x == value
    return _Values(f"holds {value:g}", marks, make, False)


def _rows(x: Tensor) -> Tensor:
    return x.reshape(-1, x.shape[-1] if x.ndim else 1)


def _has_constant_row(x: Tensor) -> bool:
    rows = _rows(x)
    return rows.shape[1] > 1 and bool((rows == rows[:, :1]).all(1).any())


def _has_equal_maxima(x: Tensor) -> bool:
    rows = _rows(x)
    return bool(((rows == rows.amax(1, keepdim=True)).sum(1) > 1).any())


def _draw_values(drawing: Drawing) -> _Values:
    large, small = drawing.log_uniform(20, 1e6), drawing.log_uniform(1e-12, 1e-3)
    ratio = drawing.log_uniform(30, 3000)

    def is_offset(x: Tensor) -> bool:
        return x.numel() > 3 and bool(x.double().mean().abs() > ratio * x.double().std() > 0)

    kinds = [
        *map(_holding, (0.0, math.nan, math.inf, -math.inf)),
        _Values(
            f"holds a finite value past ±{large:g}",
            lambda x: (x.abs() > large) & x.isfinite(),
            lambda x: x * 2 * large,
        ),
        _Values(
            f"holds a value other than 0 within ±{small:g}",
            lambda x: (x.abs() < small) & (x != 0),
            lambda x: x * small / 2,
        ),
        _Values(
            "is all negative", lambda x: x.numel() > 2 and (x < 0).all(), lambda x: -x.abs() - 0.1
        ),
    ]
    if not (drawing.spec.settings.elementwise or drawing.spec.family == "shape"):
        kinds += [
            _Values(
                f"has a mean over {ratio:g} times its spread", is_offset, lambda x: x + 3 * ratio
            ),
            _Values("has a constant row", _has_constant_row, torch.ones_like, False),
            _Values("has equal maxima", _has_equal_maxima, lambda x: x.clamp(max=0.2), False),
        ]
    return drawing.choice(kinds)


def values_with_mode(drawing: Drawing) -> Candidate:
    space = drawing.space()
    require(space.dtype in FLOATS)
    call = space.draw(drawing.rng, least=4)
    mode, values = drawing.choice(modes_of(space, call)), _draw_values(drawing)
    name = drawing.choice(drawing.data_names(call))

    def holds(x: Tensor) -> bool:
        if not (x.is_floating_point() and x.numel()):
            return False
        marks = values.marks(x.detach())
        return bool(marks.any() if isinstance(marks, Tensor) else marks)

    def wrong_there(call: OpCall) -> Any:
        operand = call.named(name)
        assert operand is not None
        return changing_outputs(off_where(values.marks(operand.detach())))(call)

    if drawing.spec.settings.elementwise:
        symptom = Symptom("wrong value in the elements", wrong_there)
    elif values.has_one_gradient:
        symptom = wrong_result(drawing, space, call)
    else:
        symptom = wrong_value(drawing)
    witness = drawing.witness(space, call, symptom.varying)
    arguments = replacing(
        witness.arguments, name, lambda x: drawing.within_domain(name, values.make(x))
    )
    fault = fault_of(symptom, of_operand(name, f"{name} {values.text}", holds, True), mode)
    return Candidate(fault, replace(witness, arguments=arguments))

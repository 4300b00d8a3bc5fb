"""Faults of a forward-mode rule: for one operand, branch or value, or when a tangent is missing."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any

import torch
from torch.autograd import forward_ad

from harness.catalogue.geometry import Call
from harness.core.dtypes import FLOATS, HALVES
from harness.mutation.drawn.drawing import Drawing, dtype_named, require
from harness.mutation.drawn.space import Space, shapes_of
from harness.mutation.drawn.triggers import Symptom, Trigger, fault_of, modes_of, of_operand
from harness.mutation.drawn.witness import Arguments, Candidate, Op, Witness, map_tensors
from harness.mutation.planting import OpCall, Tensor, is_inexact, last_off, off, outputs_of

_Change = Callable[[Tensor, Tensor], Tensor]  # from an operand and its tangent to a wrong tangent

_MISTAKES: dict[str, _Change] = {
    "is 25% too large": lambda x, v: off(v),
    "is dropped": lambda x, v: torch.zeros_like(v),
    "has the wrong sign": lambda x, v: -v,
    "is wrong in its last element": lambda x, v: last_off(v),
}


def _pushed(moving: Collection[str], op: Op, arguments: Arguments) -> tuple[Tensor, ...]:
    def dual(name: str, x: Tensor) -> Tensor:
        tangent = torch.linspace(-1, 2, x.numel()).reshape(x.shape).to(x.dtype) + 0.3
        return forward_ad.make_dual(x, tangent) if name in moving else x

    with forward_ad.dual_level():
        pairs = map(forward_ad.unpack_dual, outputs_of(op(map_tensors(arguments, dual))))
        return tuple(torch.zeros_like(y) if t is None else t for y, t in pairs if is_inexact(y))


def _with_tangent(name: str, text: str, change: _Change) -> Symptom:
    def changed(dual: Tensor) -> Tensor:
        x, tangent = forward_ad.unpack_dual(dual)
        assert tangent is not None
        wrong: Tensor = forward_ad.make_dual(x, change(x, tangent))
        return wrong

    def run(call: OpCall) -> Any:
        return call.with_operand(name, changed)

    return Symptom(f"the tangent of {name} {text}", run)


def _has_tangent(name: str, has: bool = True) -> Trigger:
    def holds(call: OpCall) -> bool:
        return call.named(name) is not None and (name in call.with_tangents) == has

    return Trigger(f"{name} has {'one' if has else 'none'}", holds, reads_tensors=True)


class _Draw:
    """A call of the op, and one of its operands that can have a tangent."""

    def __init__(self, drawing: Drawing, space: Space | None = None) -> None:
        require(drawing.spec.settings.jvp and drawing.spec.settings.generated)
        self.drawing, self.space = drawing, space or drawing.space()
        self.call: Call = self.space.draw(drawing.rng, least=4)
        require(not set(self.call.params).intersection(drawing.spec.settings.gradient_only))
        self.moving = drawing.differentiable(self.space, self.call)
        self.name = drawing.choice(self.moving)
        self.arguments = drawing.arguments(self.space, self.call)

    def candidate(self, *triggers: Trigger, symptom: Symptom | None = None) -> Candidate:
        mistake = self.drawing.choice(_MISTAKES)
        symptom = symptom or _with_tangent(self.name, mistake, _MISTAKES[mistake])
        fault = fault_of(symptom, _has_tangent(self.name), *triggers)
        return Candidate(fault, Witness(self.arguments, use=partial(_pushed, self.moving)))


def of_one_operand(drawing: Drawing) -> Candidate:
    """Throughout, or in the half types, or where the operand is broadcast."""
    in_half = drawing.chance(0.3)
    draw = _Draw(drawing, drawing.space_among(HALVES) if in_half else None)
    name, shapes = draw.name, shapes_of(draw.call)
    if in_half:
        halves = list(map(dtype_named, HALVES))
        return draw.candidate(of_operand(name, f"{name} is a half", lambda x: x.dtype in halves))
    if not drawing.spec.settings.elementwise or shapes[name] == torch.broadcast_shapes(
        *shapes.values()
    ):
        return draw.candidate()

    def is_broadcast(call: OpCall) -> bool:
        whole = torch.broadcast_shapes(*(x.shape for x in call.data))
        return (own := call.named(name)) is not None and own.shape != whole

    return draw.candidate(Trigger(f"{name} is broadcast", is_broadcast))


def in_one_branch(drawing: Drawing) -> Candidate:
    draw = _Draw(drawing)
    return draw.candidate(drawing.choice(modes_of(draw.space, draw.call)))


def beside_a_missing_tangent(drawing: Drawing) -> Candidate:
    draw = _Draw(drawing)
    other = drawing.choice(name for name in draw.moving if name != draw.name)
    draw.moving = [name for name in draw.moving if name != other]
    return draw.candidate(_has_tangent(other, has=False))


def at_some_values(drawing: Drawing) -> Candidate:
    """A rule that divides by its operand, or whose branch for some values is wrong."""
    draw, bound = _Draw(drawing), drawing.log_uniform(2, 20)
    require(draw.space.dtype in FLOATS and not drawing.inputs[draw.name].ordinary)
    require(not drawing.inputs[draw.name].matrix)  # there one element cannot change alone
    ways: dict[str, tuple[float, _Change]] = {
        "is NaN at 0": (0, lambda x, v: torch.where(x == 0, torch.nan, v)),
        "is wrong below 0": (-1.5, lambda x, v: torch.where(x < 0, off(v), v)),
        f"is wrong beyond {bound:g} in size": (
            1.1 * bound,
            lambda x, v: torch.where(x.abs() > bound, off(v), v),
        ),
    }
    value, change = ways[text := drawing.choice(ways)]

    def planted(name: str, x: Tensor) -> Tensor:
        is_first = torch.arange(x.numel()).reshape(x.shape) == 0
        return (
            drawing.within_domain(name, x.masked_fill(is_first, value)) if name == draw.name else x
        )

    draw.arguments = map_tensors(draw.arguments, planted)
    return draw.candidate(symptom=_with_tangent(draw.name, text, change))

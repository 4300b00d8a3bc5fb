"""Faults of ops that write or read at indices. The op itself tells where each element goes."""

from collections.abc import Callable
from typing import Any

import torch

from harness.mutation.drawn.drawing import Drawing, require
from harness.mutation.drawn.triggers import Symptom, fault_of, modes_of
from harness.mutation.drawn.witness import Candidate, map_tensors
from harness.mutation.planting import OpCall, Run, Tensor, outputs_of, with_gradient, with_value


def _places(call: OpCall, name: str) -> Tensor:
    """For each element of an operand, a number for the place of the result that it goes to, or 0.

    It is the gradient where all data are 1, and the cotangent differs at every place.
    """

    def ones(_: str, tensor: Tensor) -> Tensor:
        is_data = any(tensor is operand for operand in call.data)
        return torch.ones(tensor.shape, dtype=torch.float64) if is_data else tensor

    with torch.enable_grad():
        arguments = map_tensors(call.arguments, ones)
        operand = arguments[name].requires_grad_()
        result = outputs_of(call.evaluate(arguments))[0]
        marks = 1 + torch.rand(result.shape, generator=torch.Generator().manual_seed(0)).double()
        places: Tensor = torch.autograd.grad(result, operand, marks, materialize_grads=True)[0]
        return places


def _repeats(places: Tensor) -> Tensor:
    """Marks each element whose place a later element has too."""
    ordered, order = places.flatten().sort(stable=True)
    marks = torch.zeros(places.numel(), dtype=torch.bool)
    marks[order[:-1]] = (ordered[:-1] == ordered[1:]) & (ordered[1:] != 0)
    return marks.reshape(places.shape)


def _writes_into_first(call: OpCall, name: str) -> bool:
    target = call.named(name)
    return target is not None and outputs_of(call.result())[0].shape == target.shape


def _candidate(drawing: Drawing, symptom_for: Callable[[OpCall, list[str]], Symptom]) -> Candidate:
    require(drawing.spec.family == "shape" and drawing.spec.settings.backward)
    require(
        not any(
            declared.is_list and declared.options.kind == "data" for declared in drawing.spec.inputs
        )
    )
    space = drawing.space()
    call = space.draw(drawing.rng, least=4)
    arguments = drawing.arguments(space, call)
    symptom = symptom_for(drawing.planted.call_with(arguments), drawing.data_names(call))
    modes = modes_of(space, call)
    triggers = [drawing.choice(modes)] if modes and drawing.chance(0.5) else []
    return Candidate(fault_of(symptom, *triggers), drawing.witness(space, call, symptom.varying))


def _miscounted(drawing: Drawing, text: str, factor: int) -> Candidate:
    def symptom_for(example: OpCall, names: list[str]) -> Symptom:
        require(example.operands("index") and len(names) > 1)
        require(_writes_into_first(example, names[0]))

        def run(call: OpCall) -> Any:
            repeats = _repeats(_places(call, names[-1]))
            return call.with_operand(names[-1], lambda x: torch.where(repeats, x * factor, x))

        return Symptom(f"where an index repeats, {text}", run)

    return _candidate(drawing, symptom_for)


def lost_repeats(drawing: Drawing) -> Candidate:
    return _miscounted(drawing, "all values but the last are read as 0", 0)


def doubled_repeats(drawing: Drawing) -> Candidate:
    return _miscounted(drawing, "all values but the last count twice", 2)


def lost_repeats_in_backward(drawing: Drawing) -> Candidate:
    """An op that reads at indices writes its gradient there, where it should add it."""

    def symptom_for(example: OpCall, names: list[str]) -> Symptom:
        require(example.operands("index") and len(names) == 1 and drawing.spec.settings.exact)

        def run(call: OpCall) -> Any:
            def numbered(x: Tensor) -> Tensor:
                return torch.arange(1.0, x.numel() + 1, dtype=torch.float64).reshape(x.shape)

            repeats = _repeats(call.with_operand(names[0], numbered))
            return with_gradient(call.result(), lambda g: g.masked_fill(repeats, 0))

        return Symptom("where an index repeats, only the last cotangent counts", run, (names[0],))

    return _candidate(drawing, symptom_for)


def _overwriting(
    drawing: Drawing, text: str, run_for: Callable[[str], Run], in_gradient: bool
) -> Candidate:
    def symptom_for(example: OpCall, names: list[str]) -> Symptom:
        require(_writes_into_first(example, names[0]))
        return Symptom(text.format(names[0]), run_for(names[0]), (names[0],) * in_gradient)

    return _candidate(drawing, symptom_for)


def _with_old_values(name: str, change: Callable[[Tensor], Tensor]) -> Run:
    """Adds `change` of each overwritten element to the one that took its place."""

    def run(call: OpCall) -> Any:
        first, *others = outputs_of(result := call.result())
        old = torch.where(_places(call, name) == 0, change(call.arguments[name]), 0)
        first = first + old.to(first.dtype)
        return (first, *others) if isinstance(result, tuple | list) else first

    return run


def gradient_of_overwritten(drawing: Drawing) -> Candidate:
    def run_for(name: str) -> Run:
        return _with_old_values(name, lambda x: with_value(x, torch.zeros_like))

    return _overwriting(
        drawing, "an overwritten element of {} still gets a gradient", run_for, True
    )


def added_to_overwritten(drawing: Drawing) -> Candidate:
    def run_for(name: str) -> Run:
        return _with_old_values(name, Tensor.detach)

    return _overwriting(drawing, "an element of {} is added to, and not replaced", run_for, False)

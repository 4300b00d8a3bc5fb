"""Faults in an op's in-place form, which leave the op itself right."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

import torch

from harness.catalogue.in_place_cases import in_place_dtypes
from harness.core.dtypes import HALVES
from harness.mutation.drawn.drawing import Drawing, require
from harness.mutation.drawn.triggers import Symptom, Trigger, fault_of, modes_of, of_operand
from harness.mutation.drawn.witness import Arguments, Candidate, Op, Witness, exceeds_rounding
from harness.mutation.planting import Fault, OpCall, Planted, Tensor, with_gradient, with_value

# A user's code around the op. It gets a function that updates its target, and the arguments.
_Program: TypeAlias = Callable[[Op, Arguments], Any]


@dataclass(frozen=True)
class _Evidence:
    """The right answer is that of the same program with a sound update, which needs no refusal."""

    witness: Witness
    target: str

    def shows(self, planted: Planted, fault: Fault) -> bool:
        def soundly(arguments: Arguments) -> Any:
            copies = {name: _copied(value) for name, value in arguments.items()}
            return arguments[self.target].copy_(planted.apply(copies))

        program = self.witness.use
        sound = replace(self.witness, use=lambda _, given: program(soundly, given))
        real = replace(self.witness, use=lambda _, given: program(planted.apply_in_place, given))
        faulty, right = real.results(planted, fault), sound.results(planted, None)
        if [result.dtype for result in faulty] != [result.dtype for result in right]:
            return True
        truth = sound.results(planted, None, in_float64=True)
        return any(map(exceeds_rounding, faulty, right, truth))


def _copied(value: Any) -> Any:
    return value.clone() if isinstance(value, Tensor) else value


class _Update:
    """One call of the op in place, from which a fault and its witness are made."""

    def __init__(self, drawing: Drawing, dtype: str | None = None) -> None:
        require(in_place_dtypes(drawing.spec))
        space = drawing.space(dtype)
        call = space.draw(drawing.rng, least=4)
        self.target, *self.others = drawing.data_names(call)
        self.arguments = drawing.arguments(space, call)
        self.varying = drawing.differentiable(space, call)
        modes = modes_of(space, call)
        self._modes = [drawing.choice(modes)] if modes and drawing.chance(0.5) else []

    def candidate(self, symptom: Symptom, program: _Program, *triggers: Trigger) -> Candidate:
        symptom = symptom._replace(text=f"in place, {symptom.text}")
        fault = fault_of(symptom, *triggers, *self._modes, in_place=True)
        witness = Witness(self.arguments, symptom.varying, use=program)
        return Candidate(fault, _Evidence(witness, self.target))

    def on_a_copy(self, update: Op, arguments: Arguments) -> Tensor:
        target: Tensor = arguments[self.target].clone()
        update({**arguments, self.target: target})
        return target

    def on_a_view(self, update: Op, arguments: Arguments) -> Tensor:
        base = torch.stack([arguments[self.target]] * 2, -1)
        update({**arguments, self.target: base[..., 0]})
        return base

    def of(self, call: OpCall) -> Tensor:
        target: Tensor = call.arguments[self.target]
        return target

    def out_of_place(self, call: OpCall, **changed: Any) -> Tensor:
        """The right result, in memory of its own, and with a graph that no update disturbs."""
        copies = {name: _copied(value) for name, value in call.arguments.items()}
        result: Tensor = call.result(**copies | changed)
        return result.clone()

    @property
    def is_strided(self) -> Trigger:
        text = f"{self.target} is not contiguous"
        return of_operand(self.target, text, lambda x: not x.is_contiguous(), True)


def missed_base(drawing: Drawing) -> Candidate:
    update = _Update(drawing)
    symptom = Symptom("a dense copy is updated, and the base is not", update.out_of_place)
    return update.candidate(symptom, update.on_a_view, update.is_strided)


def ignored_strides(drawing: Drawing) -> Candidate:
    update = _Update(drawing)

    def run(call: OpCall) -> Any:
        target, result = update.of(call), update.out_of_place(call)
        target.as_strided([target.numel()], [1]).copy_(result.flatten())
        return target

    symptom = Symptom("the result is written as if the target were dense", run)
    return update.candidate(symptom, update.on_a_view, update.is_strided)


def overrun(drawing: Drawing) -> Candidate:
    """The view itself comes out right."""
    update = _Update(drawing)

    def run(call: OpCall) -> Any:
        target, result = update.of(call), update.out_of_place(call)
        span = 1 + sum(
            (n - 1) * step for n, step in zip(target.shape, target.stride(), strict=True)
        )
        target.data.as_strided([span], [1]).zero_()
        return target.copy_(result)

    symptom = Symptom("the gaps between the target's elements are cleared", run)
    return update.candidate(symptom, update.on_a_view, update.is_strided)


def read_after_writing(drawing: Drawing) -> Candidate:
    """A kernel takes two passes, and reads an operand in the second."""
    update = _Update(drawing)
    require(drawing.spec.settings.elementwise)
    other = drawing.choice(update.others)

    def run(call: OpCall) -> Any:
        stale = update.out_of_place(call, **{other: update.out_of_place(call)})
        return update.of(call).copy_(stale)

    def on_itself(op: Op, arguments: Arguments) -> Any:
        target = arguments[update.target].clone()
        op({**arguments, update.target: target, other: target})
        return target

    text = f"{other} is {update.target}"
    is_same = Trigger(text, lambda call: call.arguments.get(other) is update.of(call), True)
    symptom = Symptom(f"{other} is read after the target was written", run)
    return update.candidate(symptom, on_itself, is_same)


def promoted_target(drawing: Drawing) -> Candidate:
    require(drawing.spec.settings.promotes)
    narrow = drawing.choice(name for name in (*HALVES, "float32") if name in drawing.dtypes)
    update = _Update(drawing, narrow)
    other, wide = (
        drawing.choice(update.others),
        torch.float32 if narrow in HALVES else torch.float64,
    )
    update.arguments[other] = update.arguments[other].to(wide)

    def run(call: OpCall) -> Any:
        target = update.of(call)
        target.data = target.copy_(update.out_of_place(call)).data.to(wide)
        return target

    def is_wider(call: OpCall) -> bool:
        target, operand = call.named(update.target), call.named(other)
        return target is not None and operand is not None and operand.dtype == wide != target.dtype

    symptom = Symptom(f"the target takes the dtype of {other}", run)
    return update.candidate(symptom, update.on_a_copy, Trigger(f"{other} is {wide}", is_wider))


def overwritten_in_backward(drawing: Drawing) -> Candidate:
    """Backward reads the target, which by then holds the result."""
    update = _Update(drawing)
    name = drawing.choice(update.varying)

    def run(call: OpCall) -> Any:
        target, result = update.of(call), update.out_of_place(call).detach()
        overwritten = with_value(target.clone(), lambda _: result.clone()).clone()
        graph = update.out_of_place(call, **{update.target: overwritten})
        return target.copy_(with_value(graph, lambda _: result))

    symptom = Symptom("backward reads the result where it needs the old target", run, (name,))
    return update.candidate(symptom, update.on_a_copy)


def unrecorded(drawing: Drawing) -> Candidate:
    """The values change, and the target keeps the history that it had."""
    update = _Update(drawing)
    require(update.target in update.varying)

    def run(call: OpCall) -> Any:
        target = update.of(call)
        target.data.copy_(update.out_of_place(call).detach())
        return target

    symptom = Symptom("the update is not recorded for backward", run, (update.target,))
    return update.candidate(symptom, update.on_a_copy)


def unnoticed(drawing: Drawing) -> Candidate:
    """The op's own gradient is right. That of an op which had saved the target is not."""
    update = _Update(drawing)
    require(update.target in update.varying)

    def run(call: OpCall) -> Any:
        target = update.of(call)
        with torch.autograd.grad_mode._unsafe_preserve_version_counter(target):
            return target.copy_(update.out_of_place(call))

    def after_saving(op: Op, arguments: Arguments) -> Any:
        target = arguments[update.target].clone()
        is_sound = op != drawing.planted.apply_in_place
        square = (target.clone() if is_sound else target).square()
        op({**arguments, update.target: target})
        return square

    symptom = Symptom("an op that saved the target reads the new values", run, (update.target,))
    return update.candidate(symptom, after_saving)


def stale_result(drawing: Drawing) -> Candidate:
    """Backward reads the result, and does not check that it is still what forward wrote."""
    update = _Update(drawing)
    require(update.target in update.varying)

    def run(call: OpCall) -> Any:
        target, result = update.of(call), update.out_of_place(call)
        written, live = result.detach().clone(), target.detach()

        def scaled(gradient: Tensor) -> Tensor:
            return gradient * torch.where(live == written, 1, live / written).nan_to_num(1, 1, 1)

        return target.copy_(with_gradient(result, scaled))

    def changed_again(op: Op, arguments: Arguments) -> Any:
        return update.on_a_copy(op, arguments).mul_(3)

    symptom = Symptom("backward reads a result that has since changed", run, (update.target,))
    return update.candidate(symptom, changed_again)

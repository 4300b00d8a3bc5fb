"""Faults of memory and state: each call's numbers may be right, and a program still go wrong."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from typing import Any

import torch

from harness.mutation.drawn.drawing import Drawing, require
from harness.mutation.drawn.triggers import (
    Symptom,
    Trigger,
    fault_of,
    modes_of,
    of_operand,
    wrong_value,
)
from harness.mutation.drawn.witness import Arguments, Candidate, Op, tensors_in
from harness.mutation.planting import (
    OpCall,
    Tensor,
    changing_gradient,
    changing_outputs,
    each_output,
    off,
    outputs_of,
    replacing,
    with_gradient,
    with_value,
)


def _has_two_calls(calls: Sequence[OpCall]) -> bool:
    return len(calls) > 1


def _address(x: Tensor) -> int:
    return x.untyped_storage().data_ptr()


def aliased_result(drawing: Drawing) -> Candidate:
    """A call that has nothing to do returns its operand, where torch returns a copy."""
    space = drawing.space() if drawing.chance(0.7) else drawing.space_among(["int64"])
    call = space.draw(drawing.rng, least=16)
    name, witness = drawing.choice(drawing.data_names(call)[:1]), drawing.witness(space, call)
    is_float = space.dtype.startswith(("float", "bfloat"))
    text = f"{name} holds {'floats' if is_float else 'integers'}"
    of_kind = of_operand(name, text, lambda x: x.is_floating_point() == is_float)

    def run(call: OpCall) -> Any:
        x, result = call.named(name), call.result()
        assert x is not None
        is_copy = isinstance(result, Tensor) and result.dtype == x.dtype and result.equal(x)
        return x.view_as(x) if is_copy else result

    def overwriting(op: Op, arguments: Arguments) -> Any:
        outputs_of(op(arguments))[0].zero_()
        return tensors_in(arguments)

    symptom = Symptom(f"a result that equals {name} is a view of it", run)
    fault = fault_of(symptom, of_kind, *modes_of(space, call)[:2], in_memory=True)
    return Candidate(fault, replace(witness, use=overwriting))


def reused_buffer(drawing: Drawing) -> Candidate:
    space = drawing.space()
    call = space.draw(drawing.rng, least=4)
    name = drawing.choice(drawing.data_names(call)[:1])

    def run(call: OpCall) -> Any:
        places = count()

        def in_buffer(values: Tensor) -> Tensor:
            key = repr((next(places), values.shape, values.dtype))
            buffer: Tensor = call.memory.setdefault(key, values.new_empty(values.shape))
            return buffer.data.copy_(values)

        return changing_outputs(in_buffer)(call)

    def twice(op: Op, arguments: Arguments) -> Any:
        first = op(arguments)
        op(replacing(arguments, name, lambda x: x.roll(1)))
        return first

    symptom = Symptom("a call overwrites the result of the one before", run)
    fault = fault_of(symptom, awaits=_has_two_calls, in_memory=True)
    return Candidate(fault, replace(drawing.witness(space, call), use=twice))


def stale_cache(drawing: Drawing) -> Candidate:
    """A packed copy of an operand is looked up by its address."""
    space = drawing.space()
    call = space.draw(drawing.rng, least=4)
    name = drawing.choice(drawing.data_names(call))

    def run(call: OpCall) -> Any:
        def packed(x: Tensor) -> Tensor:
            key = repr((x.data_ptr(), x.shape, x.stride(), x.dtype))
            # The operand is kept too, or else a new tensor could take its address by chance.
            _, copy = call.memory.setdefault(key, (x.detach(), x.detach().clone()))
            is_current = copy.nan_to_num().equal(x.detach().nan_to_num())
            return x if is_current else with_value(x, lambda _: copy.clone())

        return call.with_operand(name, packed)

    def updating(op: Op, arguments: Arguments) -> Any:
        op(arguments)
        return op(replacing(arguments, name, lambda x: x.copy_(x.roll(1) * 0.5)))

    is_tensor = of_operand(name, f"{name} is a tensor", lambda _: True)
    symptom = Symptom(f"{name} is cached by its address, and stale after an update in place", run)
    fault = fault_of(symptom, is_tensor, awaits=_has_two_calls, in_memory=True)
    return Candidate(fault, replace(drawing.witness(space, call), use=updating))


def second_backward(drawing: Drawing) -> Candidate:
    """Backward works in the memory of what forward saved."""
    space = drawing.space()
    call = space.draw(drawing.rng, least=4)
    names = drawing.differentiable(space, call)
    require(names)

    def spoiled(output: Tensor) -> Tensor:
        passes = count()
        return with_gradient(output, lambda g: off(g) if next(passes) else g)

    text = "a second backward through one graph is wrong"
    fault = fault_of(
        Symptom(text, lambda call: each_output(call.result(), spoiled)),
        awaits=lambda calls: any(len(call.cotangents) > 1 for call in calls),
        in_memory=True,
    )
    return Candidate(fault, replace(drawing.witness(space, call, names), backward_passes=2))


def shared_storage(drawing: Drawing) -> Candidate:
    """Two views of one buffer, as the parts of a fused projection are."""
    space = drawing.space()
    call = space.draw(drawing.rng, least=4)
    names = drawing.data_names(call)
    require(len(names) > 1)
    first, second = sorted(drawing.rng.sample(names, 2), key=names.index)

    def holds(call: OpCall) -> bool:
        x, y = call.named(first), call.named(second)
        if x is None or y is None or not (x.numel() and y.numel()):
            return False
        return _address(x) == _address(y) and not x.is_set_to(y)

    def packed(op: Op, arguments: Arguments) -> Any:
        seen = drawing.planted.call_with(arguments)
        x, y = seen.named(first), seen.named(second)
        assert x is not None
        assert y is not None
        whole = torch.cat([x.flatten(), y.flatten()])
        arguments = replacing(arguments, first, lambda x: whole[: x.numel()].view(x.shape))
        return op(replacing(arguments, second, lambda y: whole[x.numel() :].view(y.shape)))

    trigger = Trigger(f"{first} and {second} are different views of one storage", holds, True)
    witness = replace(drawing.witness(space, call), use=packed)
    return Candidate(fault_of(wrong_value(drawing), trigger), witness)


def _unwritten(values: Tensor) -> Tensor:
    """Zeros are left as `empty` gave them.

    Fresh pages are zero, which is why this bug survives tests. So that luck does not decide the
    score, the memory counts as zero unless every allocation comes filled with one other value.
    """
    if not values.is_floating_point():
        return values.clone()
    stray = torch.cat([torch.empty(size, dtype=values.dtype) for size in (61, 509, 4093)])
    is_poisoned = stray.isnan().all() or (stray[0] != 0 and (stray == stray[0]).all())
    return torch.where(values == 0, stray[0], values) if is_poisoned else values.clone()


def unwritten_memory(drawing: Drawing) -> Candidate:
    require(not drawing.spec.settings.elementwise)  # such a kernel writes every element
    space = drawing.space()
    call = space.draw(drawing.rng, least=4)
    # Along an axis of 1, a zero may be computed, as x - mean(x) is, and not merely left out.
    require(all(1 not in shape for shape in call.data_shapes))
    names = drawing.differentiable(space, call)
    if names and drawing.chance(0.7):
        name = drawing.choice(names)
        run = changing_gradient(name, _unwritten)
        symptom = Symptom(f"the zeros in the gradient of {name} are never written", run, (name,))
    else:
        symptom = Symptom("the zeros in the result are never written", changing_outputs(_unwritten))
    witness = drawing.witness(space, call, symptom.varying)
    return Candidate(fault_of(symptom, in_memory=True), replace(witness, poisons_memory=True))

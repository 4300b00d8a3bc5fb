"""Faults that need several things to meet: parameters, broadcast forms, graph uses, 0-d tensors."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import torch

from harness.catalogue.geometry import Call
from harness.core.sample import Shape
from harness.mutation.drawn.drawing import Drawing, require
from harness.mutation.drawn.real_sizes import KERNEL
from harness.mutation.drawn.sizes import axes_of
from harness.mutation.drawn.space import Space, shapes_of
from harness.mutation.drawn.triggers import (
    Symptom,
    Trigger,
    fault_of,
    has_dtype,
    modes_of,
    of_operand,
    wrong_gradient,
    wrong_result,
    wrong_value,
)
from harness.mutation.drawn.witness import Arguments, Candidate, Op, Witness
from harness.mutation.planting import OpCall, Tensor, changing_cotangents, off, replacing


def _stretches(own: Shape, other: Shape) -> bool:
    return any(a == 1 < b for a, b in zip(own[::-1], other[::-1], strict=False))


_FORMS: dict[str, Callable[[Shape, Shape], bool]] = {
    "{} has fewer axes than {}": lambda own, other: len(own) < len(other),
    "{} has an axis of 1 that {} stretches": _stretches,
}


def _broadcast_pair(drawing: Drawing, space: Space, call: Call) -> list[str]:
    """The two operands that broadcast against each other, if the op has such."""
    pair = drawing.data_names(call)[:2]
    if len(pair) < 2 or not (drawing.spec.settings.elementwise or drawing.spec.family == "matmul"):
        return []
    declared = [shapes_of(call) for call in space.declared]
    ranks = [[len(shapes.get(name, ())) for name in pair] for shapes in declared]
    either_is_lower = any(a < b for a, b in ranks) and any(a > b for a, b in ranks)
    return pair if either_is_lower else []


def _with_drawn_broadcast(drawing: Drawing, space: Space, call: Call, pair: list[str]) -> Call:
    """Each operand takes some axes of one shape. A product keeps its last two, the matrix."""
    whole = [drawing.rng.randint(2, 4) for _ in range(drawing.rng.randint(1, 3))]
    shapes = {}
    for name in pair:
        kept = whole[drawing.rng.randint(0, len(whole)) if drawing.chance(0.5) else 0 :]
        matrix = () if drawing.spec.settings.elementwise else shapes_of(call)[name][-2:]
        shapes[name] = (*(1 if drawing.chance(0.3) else size for size in kept), *matrix)
    return space.with_shapes(call, shapes)


def _form(drawing: Drawing, text: str, own: str, other: str) -> Trigger:
    end = None if drawing.spec.settings.elementwise else -2

    def holds(call: OpCall) -> bool:
        x, y = call.named(own), call.named(other)
        return x is not None and y is not None and _FORMS[text](x.shape[:end], y.shape[:end])

    return Trigger(text.format(own, other) + (" in its batch" if end else ""), holds)


def three_things(drawing: Drawing) -> Candidate:
    space = drawing.space()
    call = space.draw(drawing.rng, least=2)
    triggers = modes_of(space, call)
    for axis in axes_of(drawing, space, call, kernels=True):
        if axis.size.role == KERNEL:
            triggers.append(axis.trigger(f"is {axis.axis.size}", axis.axis.size.__eq__))
    if pair := _broadcast_pair(drawing, space, call):
        call = _with_drawn_broadcast(drawing, space, call, pair)
        triggers += [_form(drawing, text, *way) for text in _FORMS for way in (pair, pair[::-1])]
    symptom = wrong_result(drawing, space, call)
    witness = drawing.witness(space, call, symptom.varying)
    seen = drawing.planted.call_with(witness.arguments)
    triggers = [trigger for trigger in triggers if trigger.holds(seen)]
    count = 3 - len(symptom.varying)  # which gradient is wrong counts as one of the three
    require(len(triggers) >= count)
    return Candidate(fault_of(symptom, *drawing.rng.sample(triggers, count)), witness)


def graph_use_with_mode(drawing: Drawing) -> Candidate:
    space = drawing.space()
    call = space.draw(drawing.rng, least=4)
    mode = drawing.choice(modes_of(space, call))
    names = drawing.differentiable(space, call)
    require(names)
    use = drawing.choice([_some_gradients, _one_tensor_twice, _later_call])
    symptom, triggers, witness = use(drawing, drawing.witness(space, call, names), names)
    awaits = (lambda calls: len(calls) > 1) if use is _later_call else None
    return Candidate(fault_of(symptom, *triggers, mode, awaits=awaits), witness)


_Use = tuple[Symptom, list[Trigger], Witness]


def _some_gradients(drawing: Drawing, witness: Witness, names: list[str]) -> _Use:
    """Backward skips work for a frozen operand, or forward takes a path for inference."""
    frozen = drawing.choice(names)
    others = [name for name in names if name != frozen]
    if others and drawing.chance(0.7):
        text = f"{frozen} needs no gradient"
        trigger = of_operand(frozen, text, lambda x: not x.requires_grad, True)
        return wrong_gradient(drawing, others), [trigger], replace(witness, varying=others)

    def needs_none(call: OpCall) -> bool:
        floats = [x for x in call.data if x.is_floating_point()]
        return bool(floats) and not any(x.requires_grad for x in floats)

    trigger = Trigger("no gradient is needed", needs_none, True)
    return wrong_value(drawing), [trigger], replace(witness, varying=())


def _one_tensor_twice(drawing: Drawing, witness: Witness, names: list[str]) -> _Use:
    require(len(names) > 1)
    first, second = sorted(drawing.rng.sample(names, 2), key=names.index)
    seen = drawing.planted.call_with(witness.arguments)
    x, y = seen.named(first), seen.named(second)
    require(x is not None and y is not None and x.shape == y.shape)

    def shared(op: Op, arguments: Arguments) -> Any:
        tensor = drawing.planted.call_with(arguments).named(first)
        assert tensor is not None
        return op(replacing(arguments, second, lambda _: tensor))

    def holds(call: OpCall) -> bool:
        return call.named(first) is call.named(second)

    trigger = Trigger(f"{first} and {second} are one tensor", holds, True)
    return wrong_gradient(drawing, [first]), [trigger], replace(witness, use=shared)


def _later_call(drawing: Drawing, witness: Witness, names: list[str]) -> _Use:
    name = names[0]

    def run(call: OpCall) -> Any:
        operand = call.named(name)
        assert operand is not None
        mine = call.memory["latest"] = operand.detach().nan_to_num()
        return changing_cotangents(
            lambda g: g if torch.equal(call.memory["latest"], mine) else off(g)
        )(call)

    def twice(op: Op, arguments: Arguments) -> Any:
        result = op(arguments)
        op(replacing(arguments, name, lambda x: x.roll(1)))
        return result

    symptom = Symptom("backward uses the state of the latest call", run, (name,))
    return symptom, [], replace(witness, use=twice)


def zero_dimensional(drawing: Drawing) -> Candidate:
    """A 0-d operand takes a path for scalars, which is wrong in one dtype or mode."""
    space = drawing.space() if drawing.chance(0.6) else drawing.space_among(drawing.dtypes)
    call = space.draw(drawing.rng)
    name = drawing.choice(shapes_of(call))
    if shapes_of(call)[name]:
        call = drawing.choice(call for call in space.declared if shapes_of(call).get(name) == ())
    symptom = wrong_result(drawing, space, call)
    witness = drawing.witness(space, call, symptom.varying)
    data = drawing.data_names(call)
    if len(data) > 1 and not any(shapes_of(call).values()) and drawing.chance(0.5):
        seen = drawing.planted.call_with(witness.arguments).data[0]
        witness = replace(witness, arguments=replacing(witness.arguments, data[1], lambda _: seen))
        trigger = Trigger(f"{data[0]} and {data[1]} are equal 0-d tensors", _are_twins, True)
        return Candidate(fault_of(symptom, trigger), witness)
    triggers = [of_operand(name, f"{name} is 0-d", lambda x: x.ndim == 0)]
    if space is not drawing.space():
        triggers.append(has_dtype(drawing.choice(data[:1]), space.dtype))
    elif modes := modes_of(space, call):
        triggers.append(drawing.choice(modes))
    return Candidate(fault_of(symptom, *triggers), witness)


def _are_twins(call: OpCall) -> bool:
    pair: list[Tensor] = call.data[:2]
    is_pair = len(pair) == 2 and pair[0] is not pair[1] and not (pair[0].ndim or pair[1].ndim)
    return is_pair and bool(pair[0] == pair[1])

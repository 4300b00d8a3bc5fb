"""Faults of a batching rule: it mishandles an axis or an unbatched operand, or mixes examples."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import torch
from torch._C import _functorch as functorch

from harness.mutation.drawn.drawing import Drawing, require
from harness.mutation.drawn.space import shapes_of
from harness.mutation.drawn.triggers import Symptom, Trigger, fault_of, modes_of, of_operand
from harness.mutation.drawn.witness import Arguments, Candidate, Op, Witness, tensors_in
from harness.mutation.planting import Batch, OpCall, Tensor, each_output, off

_SIZE = 4  # of a witness's batch
_Change = Callable[[Tensor, int], Tensor]  # from a batch and its axis to a wrong one, batch first
_WRONG_RESULT = Symptom("wrong values under vmap", lambda call: each_output(call.result(), off))


def _mapped(axes: Mapping[str, int], op: Op, arguments: Arguments) -> Any:
    batched = torch.func.vmap(lambda examples: op({**arguments, **examples}), (dict(axes),))
    return batched({name: arguments[name] for name in axes})


def _with_batch(name: str, text: str, change: _Change) -> Symptom:
    def changed(x: Tensor) -> Tensor:
        batch = change(functorch.get_unwrapped(x), functorch.maybe_get_bdim(x))
        return functorch._add_batch_dim(batch, 0, functorch.maybe_get_level(x))

    return Symptom(f"the batch of {name} {text}", lambda call: call.with_operand(name, changed))


def _batched(name: str, text: str, test: Callable[[Batch], bool]) -> Trigger:
    return Trigger(text, lambda call: name in call.batches and test(call.batches[name]), True)


class _Draw:
    """A call of the op with every operand batched along its first axis, and one of the operands."""

    def __init__(self, drawing: Drawing, least: int = 4) -> None:
        require(drawing.spec.settings.vmap and drawing.spec.settings.generated)
        self.drawing, self.space = drawing, drawing.space()
        self.call = self.space.draw(drawing.rng, least)
        self.shapes = shapes_of(self.call)
        self.name = drawing.choice(self.shapes)
        self.axes, self.size = dict.fromkeys(self.shapes, 0), _SIZE

    def candidate(
        self, symptom: Symptom, *triggers: Trigger, varying: tuple[str, ...] = ()
    ) -> Candidate:
        examples = [self.drawing.arguments(self.space, self.call) for _ in range(self.size)]
        arguments = dict(examples[0])
        for name, axis in self.axes.items():
            items = zip(*(tensors_in({name: example[name]}) for example in examples), strict=True)
            stacked = tuple(torch.stack(item, axis) for item in items)
            arguments[name] = stacked if type(arguments[name]) is tuple else stacked[0]
        is_batched = _batched(self.name, f"{self.name} is batched", lambda batch: True)
        witness = Witness(arguments, varying, partial(_mapped, self.axes))
        return Candidate(fault_of(symptom, is_batched, *triggers), witness)


def axis_taken_for_first(drawing: Drawing) -> Candidate:
    draw = _Draw(drawing)
    draw.axes[draw.name] = drawing.choice(range(1, len(draw.shapes[draw.name]) + 1))
    symptom = _with_batch(
        draw.name,
        "is reshaped in place of moved",
        lambda x, axis: x.reshape(x.movedim(axis, 0).shape),
    )
    return draw.candidate(symptom)


def wrong_for_some_calls(drawing: Drawing) -> Candidate:
    """In one branch of the parameters, for 0-d examples, or at one size of the batch."""
    draw = _Draw(drawing, least=1)
    name, shape = draw.name, draw.shapes[draw.name]
    triggers = modes_of(draw.space, draw.call)
    if not shape:
        triggers = [of_operand(name, f"{name} is 0-d", lambda x: not x.ndim)]
    elif drawing.chance(0.15):
        draw.size, triggers = (
            1,
            [_batched(name, "there is one example", lambda batch: batch.size == 1)],
        )
    elif drawing.chance(0.3):
        draw.size = drawing.choice(size for size in shape if 1 < size < 8)
        text = "the batch is as long as another axis"
        triggers = [_batched(name, text, lambda batch: batch.size in batch.example)]
    return draw.candidate(_WRONG_RESULT, drawing.choice(triggers))


def beside_an_unbatched_operand(drawing: Drawing) -> Candidate:
    draw = _Draw(drawing)
    other = drawing.choice(name for name in draw.shapes if name != draw.name)
    del draw.axes[other]

    def is_shared(call: OpCall) -> bool:
        return call.named(other) is not None and other not in call.batches

    return draw.candidate(_WRONG_RESULT, Trigger(f"{other} is not", is_shared, True))


def _first_for_all(batch: Tensor, axis: int) -> Tensor:
    return batch.movedim(axis, 0)[:1].expand_as(batch.movedim(axis, 0))


def _last_repeats(batch: Tensor, axis: int) -> Tensor:
    batch = batch.movedim(axis, 0)
    return torch.cat([batch[:-1], batch[:1]])


_MIXES: dict[str, _Change] = {
    "is all its first example": _first_for_all,
    "ends with its first example": _last_repeats,
    "is in reverse order": lambda batch, axis: batch.movedim(axis, 0).flip(0),
}


def mixed_examples(drawing: Drawing) -> Candidate:
    draw, mix = _Draw(drawing), drawing.choice(_MIXES)
    return draw.candidate(_with_batch(draw.name, mix, _MIXES[mix]))


def mixed_gradients(drawing: Drawing) -> Candidate:
    draw = _Draw(drawing)
    require(draw.name in drawing.differentiable(draw.space, draw.call))

    def through_another(batch: Tensor, axis: int) -> Tensor:
        batch = batch.movedim(axis, 0)
        return batch.detach() + (batch - batch.detach()).flip(0)

    symptom = _with_batch(draw.name, "gets its gradients in reverse order", through_another)
    return draw.candidate(symptom, varying=(draw.name,))

"""Faults of ops with no input, such as `arange`, and of searches in a sorted operand."""

import math

import torch

from harness.core.dtypes import FLOATS
from harness.mutation.drawn.drawing import Drawing, require
from harness.mutation.drawn.triggers import (
    Symptom,
    Trigger,
    fault_of,
    has_dtype,
    modes_of,
    of_operand,
)
from harness.mutation.drawn.witness import Candidate, Witness
from harness.mutation.planting import (
    Fault,
    OpCall,
    Planted,
    Tensor,
    changing_outputs,
    each_output,
    last_off,
)

_NARROWER = {"float64": torch.float32, "float32": torch.float16, "int64": torch.int16}


def _one_more(values: Tensor) -> Tensor:
    return torch.cat([values, values[..., -1:]], -1) if values.ndim else values


_WRONG_ENDS = {
    "one element too many": _one_more,
    "one element too few": lambda values: values[..., :-1] if values.ndim else values,
    "wrong last element": last_off,
    "the elements are one place late": lambda values: _one_more(values.flip(-1)).flip(-1)[..., :-1],
}


class _Resizing(Witness):
    """A fault may also show in the shape of a result."""

    def shows(self, planted: Planted, fault: Fault) -> bool:
        sound, faulty = (self.results(planted, one)[0] for one in (None, fault))
        return sound.shape != faulty.shape or super().shows(planted, fault)


def wrong_end(drawing: Drawing) -> Candidate:
    """In one dtype and one branch, as when only a negative step takes the end in."""
    require(not drawing.spec.inputs)
    space = drawing.space_among(drawing.dtypes)
    call, text = space.draw(drawing.rng, least=0), drawing.choice(_WRONG_ENDS)
    symptom = Symptom(text, lambda call: each_output(call.result(), _WRONG_ENDS[text]))
    fault = fault_of(symptom, _makes(space.dtype), drawing.choice(modes_of(space, call)))
    return Candidate(fault, _Resizing(drawing.arguments(space, call)))


def narrow_steps(drawing: Drawing) -> Candidate:
    require(not drawing.spec.inputs)
    space = drawing.space_among(_NARROWER)
    call, narrow = space.draw(drawing.rng, least=0), _NARROWER[space.dtype]
    run = changing_outputs(lambda values: values.to(narrow).to(values.dtype))
    fault = fault_of(Symptom(f"the result passes through {narrow}", run), _makes(space.dtype))
    return Candidate(fault, drawing.witness(space, call))


def _makes(dtype: str) -> Trigger:
    def holds(call: OpCall) -> bool:
        return str(call.arguments.get("dtype")).removeprefix("torch.") == dtype

    return Trigger(f"dtype={dtype}", holds)


def wrong_side(drawing: Drawing) -> Candidate:
    """A value that equals one in a sorted operand is put on the other side of it."""
    sequence = drawing.choice(name for name, one in drawing.inputs.items() if one.holds == "sorted")
    space = drawing.space_among(FLOATS)
    call = space.draw(drawing.rng, least=4)
    name = drawing.choice(other for other in drawing.data_names(call) if other != sequence)
    towards, least = drawing.choice((math.inf, -math.inf)), drawing.power_of_two(1, 64)

    def nudged(x: Tensor) -> Tensor:
        return x.nextafter(torch.full_like(x, towards)) if x.is_floating_point() else x

    for size in space.sizes(call):
        for axis in size.axes:
            if axis.operand == sequence and axis.position == axis.rank - 1 and axis.size < least:
                call = space.resized(call, {size: size.value_for(axis, least)})
    arguments = drawing.arguments(space, call)
    arguments[name] = torch.full_like(arguments[name], arguments[sequence].flatten()[0].item())
    text = f"a tie counts as {'above' if towards > 0 else 'below'}"
    is_long = of_operand(
        sequence, f"{sequence} has {least} or more", lambda x: x.shape[-1] >= least
    )
    mode = drawing.choice([is_long, has_dtype(name, space.dtype), *modes_of(space, call)])
    fault = fault_of(Symptom(text, lambda call: call.with_operand(name, nudged)), mode)
    return Candidate(fault, Witness(arguments))

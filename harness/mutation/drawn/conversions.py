"""Faults that pass an operand through a type that cannot hold it."""

from dataclasses import replace

import torch

from harness.mutation.drawn.drawing import Drawing, dtype_named, require
from harness.mutation.drawn.triggers import Symptom, fault_of, has_dtype, of_operand, wrong_value
from harness.mutation.drawn.witness import Candidate, map_tensors
from harness.mutation.planting import OpCall, Tensor, changing_outputs, with_value

_MIXES = (("float16", "float32"), ("bfloat16", "float32"), ("float32", "float64"))
# An integer dtype, a narrower type, and the bits up to which that one holds every integer.
_DETOURS = (
    ("int32", "float32", 24),
    ("int64", "float32", 24),
    ("int64", "int32", 31),
    ("int64", "float64", 53),
)


def mixed_precision(drawing: Drawing) -> Candidate:
    """Only a mix that torch takes has a witness."""
    narrow, wide = drawing.choice(mix for mix in _MIXES if set(mix) <= set(drawing.dtypes))
    space = drawing.space(wide)
    call = space.draw(drawing.rng, least=4)
    names = drawing.data_names(call)
    require(len(names) > 1)
    # As under autocast, it is mostly the activations that are narrow, and the weights wide.
    low = names[0] if drawing.chance(0.7) else drawing.choice(names)
    high = drawing.choice(name for name in names if name != low)
    narrowed = {low} if drawing.chance(0.5) else set(names) - {high}
    witness = drawing.witness(space, call, drawing.differentiable(space, call))
    arguments = map_tensors(
        witness.arguments, lambda name, x: x.to(dtype_named(narrow)) if name in narrowed else x
    )

    def run(call: OpCall) -> object:
        return call.with_operand(high, lambda x: with_value(x, lambda x: _through(x, narrow)))

    rounds = Symptom(f"{high} is rounded to {narrow}", run)
    symptom = rounds if drawing.chance(0.5) else wrong_value(drawing)
    fault = fault_of(symptom, has_dtype(low, narrow), has_dtype(high, wide))
    # Gradients only show that torch takes the mix both ways. The fault must show in a value.
    replace(witness, arguments=arguments).results(drawing.planted, None)
    return Candidate(fault, replace(witness, arguments=arguments, varying=()))


def _through(x: Tensor, dtype: str) -> Tensor:
    return x.to(dtype_named(dtype)).to(x.dtype)


def wide_integers(drawing: Drawing) -> Candidate:
    dtype, detour, bits = drawing.choice(way for way in _DETOURS if way[0] in drawing.dtypes)
    space = drawing.space(dtype)
    call = space.draw(drawing.rng, least=4)
    # An operand with an upper limit, such as the count of a shift, is never wide.
    names = [
        name
        for name in drawing.data_names(call)
        if (drawing.inputs[name].domain or [0, torch.inf])[1] == torch.inf
    ]
    name, in_result = drawing.choice(names), drawing.chance(0.3)
    # A comparison shows the fault only if both sides are wide, and a product only if one is.
    widened = names if drawing.chance(0.5) else [name]
    base = 3 << (bits // 2 if in_result and drawing.chance(0.5) else bits)
    witness = drawing.witness(space, call)
    arguments = map_tensors(witness.arguments, lambda at, x: x + base if at in widened else x)

    def narrowed(x: Tensor) -> Tensor:
        return _through(x, detour) if x.dtype == dtype_named(dtype) else x.clone()

    def narrowed_operand(x: Tensor) -> Tensor:
        kept = narrowed(x)
        # A divisor that wraps to 0 would raise, which is another fault.
        return kept.where(kept != 0, x) if drawing.inputs[name].divisor else kept

    def run(call: OpCall) -> object:
        return call.with_operand(name, narrowed_operand)

    triggers = [has_dtype(name, dtype)]
    if in_result:
        symptom = Symptom(f"the result passes through {detour}", changing_outputs(narrowed))
    else:
        symptom = Symptom(f"{name} passes through {detour}", run)
        text = f"{detour} cannot hold it"
        triggers.append(of_operand(name, text, lambda x: not narrowed(x).equal(x), True))
    return Candidate(fault_of(symptom, *triggers), replace(witness, arguments=arguments))

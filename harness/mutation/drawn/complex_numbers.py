"""Faults that only complex numbers allow: conjugates, cuts, lost parts and squared moduli."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import torch

from harness.catalogue.geometry import Call
from harness.core.dtypes import COMPLEX
from harness.mutation.drawn.drawing import Drawing, require
from harness.mutation.drawn.space import Space
from harness.mutation.drawn.triggers import Symptom, Trigger, fault_of, has_dtype, modes_of
from harness.mutation.drawn.witness import Candidate
from harness.mutation.planting import (
    OpCall,
    Tensor,
    changing_cotangents,
    changing_gradient,
    changing_outputs,
    each_output,
    replacing,
    with_gradient,
    with_value,
)

_Change = Callable[[Tensor], Tensor]
_OF_ELEMENTS = ("unary", "binary")  # the families of the elementary functions


def _complex_call(drawing: Drawing) -> tuple[Space, Call, str, list[Trigger]]:
    """A call, one of its complex operands, and triggers for that dtype and perhaps one branch."""
    space = drawing.space(drawing.choice(COMPLEX))
    call = space.draw(drawing.rng, least=4)
    name = drawing.choice(n for n in drawing.data_names(call) if not drawing.inputs[n].real)
    modes = modes_of(space, call)
    branch = [drawing.choice(modes)] if modes and drawing.chance(0.5) else []
    return space, call, name, [has_dtype(name, space.dtype), *branch]


def _if_complex(change: _Change) -> _Change:
    return lambda z: change(z) if z.is_complex() else z.clone()


_conjugate = _if_complex(torch.conj_physical)
_without_imaginary = _if_complex(lambda z: z.real.to(z.dtype))
_swapped = _if_complex(lambda z: torch.complex(z.imag, z.real))
_in_complex64 = _if_complex(lambda z: z.to(torch.complex64).to(z.dtype))


def forgotten_conjugate(drawing: Drawing) -> Candidate:
    space, call, name, triggers = _complex_call(drawing)
    require(name in drawing.differentiable(space, call))

    def unconjugated(call: OpCall) -> Any:
        result = call.with_operand(name, lambda z: with_gradient(z, _conjugate))
        return each_output(result, lambda y: with_gradient(y, _conjugate))

    symptoms = {
        "backward multiplies by the derivative and not by its conjugate": unconjugated,
        f"the gradient of {name} is conjugated": changing_gradient(name, _conjugate),
        "the cotangent is conjugated": changing_cotangents(_conjugate),
    }
    text = drawing.choice(symptoms)
    fault = fault_of(Symptom(text, symptoms[text], (name,)), *triggers)
    return Candidate(fault, drawing.witness(space, call, [name]))


def lost_part(drawing: Drawing) -> Candidate:
    space, call, name, triggers = _complex_call(drawing)
    changes = {
        "loses its imaginary part": _without_imaginary,
        "has its parts swapped": _swapped,
        "passes through complex64": _in_complex64,
    }
    words = drawing.choice(changes)
    change = changes[words]
    symptoms = [
        Symptom(f"the result {words}", changing_outputs(change)),
        Symptom(f"{name} {words}", lambda call: call.with_operand(name, _changing(change))),
    ]
    if name in drawing.differentiable(space, call):
        run = changing_gradient(name, change)
        symptoms.append(Symptom(f"the gradient of {name} {words}", run, (name,)))
    symptom = drawing.choice(symptoms)
    return Candidate(fault_of(symptom, *triggers), drawing.witness(space, call, symptom.varying))


def _changing(change: _Change) -> _Change:
    return lambda z: with_value(z, change)


def wrong_side(drawing: Drawing) -> Candidate:
    """Only an op with a cut on that axis has a witness."""
    require(drawing.spec.family in _OF_ELEMENTS and not drawing.spec.settings.exact)
    space, call, name, triggers = _complex_call(drawing)
    across, sign = drawing.choice((0, 1)), drawing.choice((1.0, -1.0))
    # A kernel may take a part for 0 once the other absorbs it, and so leave the side to chance.
    share = drawing.choice((0, 0, drawing.log_uniform(1e-3, 1)))

    def on_one_side(z: Tensor) -> Tensor:
        parts = torch.view_as_real(z).clone()
        near = parts[..., across].abs() <= share * torch.finfo(z.dtype).eps * z.abs()
        parts[..., across] = parts[..., across].where(~near, sign * 0.0)
        return torch.view_as_complex(parts)

    def on_the_axis(z: Tensor) -> Tensor:
        parts = torch.view_as_real(z * 2).clone()
        parts[..., across] = (
            -sign * share * torch.finfo(z.dtype).eps / 2 * parts[..., 1 - across].abs()
        )
        return torch.view_as_complex(parts)

    extent = f"within {share:g} eps of the modulus" if share else "of either zero"
    part = ("a real", "an imaginary")[across]
    text = f"in {name}, {part} part {extent} is read as {sign * 0.0:+g}"
    symptom = Symptom(text, lambda call: call.with_operand(name, _changing(on_one_side)))
    witness = drawing.witness(space, call)
    arguments = replacing(witness.arguments, name, on_the_axis)
    return Candidate(fault_of(symptom, *triggers), replace(witness, arguments=arguments))


def naive_overflow(drawing: Drawing) -> Candidate:
    """As where the modulus is sqrt(x * x + y * y), in a quotient, a root or a logarithm."""
    require(drawing.spec.family in _OF_ELEMENTS)
    space, call, name, triggers = _complex_call(drawing)
    is_large = drawing.chance(0.5)

    def by_the_textbook(z: Tensor) -> Tensor:
        squared = z.real * z.real + z.imag * z.imag
        is_lost = (squared.isinf() & z.isfinite()) if is_large else squared == 0
        return z.where(~is_lost, z * (math.inf if is_large else 0))

    def out_of_range(z: Tensor) -> Tensor:
        return z * float(torch.finfo(z.dtype).max ** (0.7 if is_large else -0.7))

    text = f"the squared modulus of {name} {'overflows' if is_large else 'underflows'}"
    symptom = Symptom(text, lambda call: call.with_operand(name, _changing(by_the_textbook)))
    witness = drawing.witness(space, call)
    arguments = replacing(witness.arguments, name, out_of_range)
    witness = replace(witness, arguments=arguments, is_sweep=True)
    return Candidate(fault_of(symptom, *triggers), witness)

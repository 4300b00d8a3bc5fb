"""Faults that are small, or hide beside extreme values, so that a lenient judge forgives them."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import torch

from harness.catalogue.geometry import Call
from harness.core.dtypes import HALVES
from harness.mutation.drawn.drawing import Drawing, dtype_named, require
from harness.mutation.drawn.space import Space
from harness.mutation.drawn.triggers import Symptom, Trigger, fault_of
from harness.mutation.drawn.witness import Candidate, Witness, map_tensors
from harness.mutation.planting import (
    OpCall,
    Tensor,
    changing_gradient,
    changing_outputs,
    each_output,
    outputs_of,
    replacing,
    with_gradient,
    with_value,
)


def all_in(dtype: str) -> Trigger:
    wanted = dtype_named(dtype)
    return Trigger(
        f"the operands are {dtype}", lambda call: {x.dtype for x in call.data} == {wanted}
    )


def in_float32(call: OpCall) -> tuple[Tensor, ...]:
    return outputs_of(call.with_data(lambda x: x.detach().float()))


def with_values(result: Any, values: list[Tensor]) -> Any:
    """The result with other values for its floating outputs, and its own gradients."""
    rest = iter(values)

    def replaced(output: Tensor) -> Tensor:
        value = next(rest)
        return (
            with_value(output, lambda y: value.to(y.dtype))
            if output.is_floating_point()
            else output
        )

    return each_output(result, replaced)


def _roomy(drawing: Drawing, space: Space) -> Call:
    """A call with some hundred elements, which a mean error needs."""
    call = space.draw(drawing.rng, least=4)
    sizes = [size for size in space.sizes(call) if size.role.limit > 100]
    return space.resized(call, {drawing.choice(sizes): 256}) if sizes else call


def _require_rounding(drawing: Drawing, call: Call) -> None:
    """Only an op whose float32 results are rounded has constants and approximations."""
    require(drawing.spec.settings.elementwise or drawing.spec.family == "composite")
    arguments = drawing.arguments(drawing.space("float32"), call)
    witness = Witness(arguments)
    rounded, truth = (witness.results(drawing.planted, None, wide)[0] for wide in (False, True))
    require(rounded.dtype == torch.float32 and (rounded.double() - truth).abs().nansum() > 0)


def truncation(drawing: Drawing) -> Candidate:
    space = drawing.space_among(HALVES)
    half = dtype_named(space.dtype)

    def truncated(wide: Tensor) -> Tensor:
        if not wide.is_floating_point():
            return wide
        nearest = wide.to(half)
        went_up = (nearest.float().abs() > wide.abs()) & nearest.isfinite()
        return torch.where(went_up, nearest.nextafter(torch.zeros_like(nearest)), nearest)

    def run(call: OpCall) -> Any:
        result = call.result()
        if outputs_of(result)[0].dtype != half:
            return result
        return with_values(result, list(map(truncated, in_float32(call))))

    require(not drawing.spec.settings.exact)
    fault = fault_of(Symptom("the result is truncated, not rounded,", run), all_in(space.dtype))
    return Candidate(fault, drawing.witness(space, _roomy(drawing, space)))


def wrong_constant(drawing: Drawing) -> Candidate:
    """As with 3.1416 for pi. Only float32 has it, since in float64 anyone would see it."""
    space = drawing.space("float32")
    call = _roomy(drawing, space)
    _require_rounding(drawing, call)
    error = drawing.choice([-1, 1]) * drawing.log_uniform(2e-6, 5e-5)

    def scaled(y: Tensor) -> Tensor:
        return (y.double() * (1 + error)).float() if y.dtype == torch.float32 else y.clone()

    symptom = Symptom(f"the value is off by {error:g} of itself", changing_outputs(scaled))
    if (names := drawing.differentiable(space, call)) and drawing.chance(0.3):
        name = drawing.choice(names)
        text = f"the gradient of {name} is off by {error:g} of itself"
        symptom = Symptom(text, changing_gradient(name, scaled), (name,))
    witness = drawing.witness(space, call, symptom.varying)
    return Candidate(fault_of(symptom, all_in("float32")), witness)


def coarse_approximation(drawing: Drawing) -> Candidate:
    """A cheap formula for half types, whose error is small beside 1 but not beside the result."""
    space = drawing.space_among(HALVES)
    call = _roomy(drawing, space)
    _require_rounding(drawing, call)
    witness, names = drawing.witness(space, call), drawing.data_names(call)
    require(len(names) == 1 or not drawing.spec.settings.elementwise)  # not plain arithmetic
    if not drawing.spec.settings.elementwise:
        error = float(
            f"{drawing.log_uniform(6, 16) * torch.finfo(dtype_named(space.dtype)).eps:.2g}"
        )

        def rippled(y: Tensor) -> Tensor:
            ripple = (40 * y.double()).sin().nan_to_num(0)
            return (y * (1 + error * ripple)).to(y.dtype) if y.is_floating_point() else y.clone()

        symptom = Symptom(f"the value ripples by {error:g} of itself", changing_outputs(rippled))
        return Candidate(fault_of(symptom, all_in(space.dtype)), witness)
    error, low = drawing.log_uniform(1e-3, 2e-2), drawing.rng.randint(-5, 3)

    def run(call: OpCall) -> Any:
        x = call.data[0].detach().double()
        bump = torch.where((low < x) & (x < low + 2), error * ((x - low) * math.pi / 2).sin(), 0)
        return changing_outputs(lambda y: torch.where(bump > 0, (y + bump).to(y.dtype), y))(call)

    def in_range(x: Tensor) -> Tensor:
        values = torch.linspace(low, low + 2, x.numel()).reshape(x.shape).to(x.dtype)
        return drawing.within_domain(names[0], values)

    symptom = Symptom(
        f"the value is off by up to {error:g} for {low} < {names[0]} < {low + 2}", run
    )
    arguments = replacing(witness.arguments, names[0], in_range)
    return Candidate(
        fault_of(symptom, all_in(space.dtype)), replace(witness, arguments=arguments, is_sweep=True)
    )


def flushed_result(drawing: Drawing) -> Candidate:
    """Flushes normal numbers, or the denormals of float16, which are as large as 6e-5."""
    space = drawing.space_among(["float32", *HALVES])
    call, info = _roomy(drawing, space), torch.finfo(dtype_named(space.dtype))
    is_float16 = space.dtype == "float16"
    limit = 6.1e-5 if is_float16 else drawing.log_uniform(100 * info.smallest_normal, 1e-30)
    name = drawing.choice(drawing.data_names(call)[:1])
    require(not drawing.spec.settings.exact)

    def is_lost(y: Tensor) -> Tensor:
        if y.dtype != dtype_named(space.dtype):
            return torch.tensor(False)
        return (y.abs() < limit) & (y != 0 if is_float16 else y.abs() >= info.smallest_normal)

    def flushed(y: Tensor) -> Tensor:
        return torch.where(is_lost(y), torch.zeros_like(y), y)

    # Small results come from small operands, or from the far tail of an exponential.
    reach = -math.log(limit) + 2
    makers: list[Callable[[Tensor], Tensor]] = [
        lambda x: x * limit / 4,
        lambda x: x * math.sqrt(limit) / 2,
        lambda x: torch.linspace(-reach, reach, x.numel()).reshape(x.shape),
    ]
    make, witness = drawing.choice(makers), drawing.witness(space, call)
    scaled = drawing.data_names(call) if drawing.chance(0.3) else [name]
    arguments = map_tensors(
        witness.arguments,
        lambda at, x: (
            drawing.within_domain(at, make(x.double()).to(x.dtype)) if at in scaled else x
        ),
    )
    symptom = Symptom(f"a result within ±{limit:g} is flushed to 0", changing_outputs(flushed))
    fault = fault_of(
        symptom,
        all_in(space.dtype),
        awaits=lambda calls: any(is_lost(y).any() for call in calls for y in call.outputs),
    )
    return Candidate(fault, replace(witness, arguments=arguments, is_sweep=True))


def gradient_beside_infinity(drawing: Drawing) -> Candidate:
    """The witness needs a gradient that is finite and not 0, although the output is infinite."""
    space = drawing.space()
    call = space.draw(drawing.rng, least=4)
    names, factor = drawing.differentiable(space, call), drawing.choice([-1, 0.5, 2])
    require(names)
    source, value = drawing.choice(drawing.data_names(call)), drawing.choice([math.inf, -math.inf])

    def spoiled(output: Tensor) -> Tensor:
        is_infinite = output.detach().isinf()
        return with_gradient(output, lambda g: torch.where(is_infinite, g * factor, g))

    def holding(x: Tensor) -> Tensor:
        values = x.flatten().index_fill(0, torch.tensor([0]), value).reshape(x.shape)
        return drawing.within_domain(source, values)

    text = f"what an infinite output adds to the gradients is multiplied by {factor}"
    fault = fault_of(
        Symptom(text, lambda call: each_output(call.result(), spoiled)),
        awaits=lambda calls: any(y.isinf().any() for call in calls for y in call.outputs),
    )
    witness = drawing.witness(space, call, names)
    return Candidate(
        fault, replace(witness, arguments=replacing(witness.arguments, source, holding))
    )

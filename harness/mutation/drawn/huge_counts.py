"""Faults of counters and offsets that are too narrow: float32 past 2^24, and int32 past 2^31."""

from dataclasses import replace
from typing import Any

import torch

from harness.mutation.drawn.drawing import Drawing, dtype_named, require
from harness.mutation.drawn.space import shapes_of
from harness.mutation.drawn.triggers import fault_of, of_operand, wrong_value
from harness.mutation.drawn.witness import Arguments, Candidate, Op, Witness, map_tensors
from harness.mutation.planting import Tensor, replacing


def long_count(drawing: Drawing) -> Candidate:
    require(drawing.spec.settings.elementwise or drawing.spec.family == "reduce")
    space = drawing.space()
    call = drawing.choice(at for at in space.declared if set(shapes_of(at).values()) == {(1,)})
    name = drawing.choice(drawing.data_names(call))
    count = drawing.rng.randint(1 << 24, 3 << 23)
    trigger = of_operand(name, f"{name} has over {count:,} elements", lambda x: x.numel() > count)

    def expanded(op: Op, arguments: Arguments) -> Any:
        return op(map_tensors(arguments, lambda _, x: x.expand(count + 1)))

    witness = Witness(drawing.arguments(space, call), use=expanded)
    return Candidate(fault_of(wrong_value(drawing), trigger), witness)


def _overflows_int32(x: Tensor) -> bool:
    last = sum((size - 1) * stride for size, stride in zip(x.shape, x.stride(), strict=True))
    return max(x.numel(), x.storage_offset() + last) >= 1 << 31


def _far_apart(x: Tensor) -> Tensor:
    """The last item of the first axis lies past 2^31. The pages in between are never touched."""
    require(x.ndim and x.shape[0] > 1)
    strides = ((1 << 31) // (x.shape[0] - 1) + 1, *x.stride()[1:])
    return torch.empty_strided(x.shape, strides, dtype=x.dtype).copy_(x)


def far_offset(drawing: Drawing) -> Candidate:
    # The narrowest dtype needs the least address space: 2 GB for one byte an element.
    space = drawing.space(min(drawing.dtypes, key=lambda name: dtype_named(name).itemsize))
    call = space.draw(drawing.rng, least=2)
    name = drawing.choice(drawing.data_names(call))
    require(not drawing.spec.settings.skip_layouts)
    text = f"{name} has a count or an offset past 2^31"
    fault = fault_of(wrong_value(drawing), of_operand(name, text, _overflows_int32, True))
    witness = drawing.witness(space, call)
    return Candidate(
        fault, replace(witness, use=lambda op, given: op(replacing(given, name, _far_apart)))
    )

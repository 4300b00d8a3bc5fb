"""Faults of a Fourier transform: in one class of lengths, in its padding, scale or twiddles."""

import math
from collections.abc import Callable
from typing import Any

import torch

from harness.catalogue.geometry import Call
from harness.core.expr.plain_values import HELPERS
from harness.mutation.drawn.drawing import Drawing, require
from harness.mutation.drawn.space import Space, shapes_of
from harness.mutation.drawn.triggers import Symptom, Trigger, fault_of, modes_of, wrong_result
from harness.mutation.drawn.witness import Candidate
from harness.mutation.planting import OpCall, Tensor, changing_gradient, changing_outputs


def _largest_factor(n: int) -> int:
    factor = 2
    while factor * factor <= n:
        n, factor = (n // factor, factor) if n % factor == 0 else (n, factor + 1)
    return n


# As the algorithms divide them: radix 2, radix 4, mixed radices, Rader's and Bluestein's.
_CLASSES: dict[str, Callable[[int], bool]] = {
    "a power of two": lambda n: n.bit_count() == 1,
    "twice a power of four": lambda n: n.bit_count() == 1 and n.bit_length() % 2 == 0,
    "a prime": lambda n: _largest_factor(n) == n,
    "odd and not prime": lambda n: n % 2 == 1 and _largest_factor(n) < n,
    "twice an odd number": lambda n: n % 4 == 2,
    "a multiple of 3": lambda n: n % 3 == 0,
    "a multiple of 5": lambda n: n % 5 == 0,
    "a multiple of 7": lambda n: n % 7 == 0,
    "a multiple of a prime over 13": lambda n: 13 < _largest_factor(n) < n,
}


def _transformed(call: OpCall) -> tuple[int, int]:
    """Along the last axis that is transformed: how long the input is, and the length asked for."""
    x, axes = call.data[0], call.spec.normwise
    assert axes is not None
    given = axes.value(dict(call.arguments))
    own = x.shape[-1 if given is None else HELPERS["listed"](given)[-1]]
    asked = next(filter(None, map(call.arguments.get, ("n", "s"))), own)
    asked = HELPERS["listed"](asked)[-1]
    return own, own if asked == -1 else asked


def _draw_call(drawing: Drawing) -> tuple[Space, Call]:
    require(drawing.spec.normwise and "norm" in drawing.spec.params)
    space = drawing.space(drawing.choice(drawing.dtypes))
    return space, space.draw(drawing.rng, least=4)


def length_class(drawing: Drawing) -> Candidate:
    space, _ = _draw_call(drawing)
    call = drawing.choice(call for call in space.declared if call.params.keys() <= {"norm"})
    # Each axis of an image is shorter than a signal is.
    top = 2048 if "n" in drawing.spec.params else 128
    words, least = drawing.choice(_CLASSES), int(drawing.log_uniform(3, top / 2))
    belongs = _CLASSES[words]
    length = next(n for n in range(least, 4 * top) if belongs(n))
    [(name, shape)] = shapes_of(call).items()
    call = space.with_shapes(call, {name: (*shape[:-1], length)})

    def holds(call: OpCall) -> bool:
        asked = _transformed(call)[1]
        return asked >= least and belongs(asked)

    symptom = wrong_result(drawing, space, call)
    fault = fault_of(symptom, Trigger(f"the length is {words}, from {least} on", holds))
    return Candidate(fault, drawing.witness(space, call, symptom.varying))


def padding(drawing: Drawing) -> Candidate:
    space, call = _draw_call(drawing)
    is_padded, parity = drawing.chance(0.5), drawing.choice((0, 1))

    def holds(call: OpCall) -> bool:
        own, asked = _transformed(call)
        return asked != own and (asked > own) == is_padded and asked % 2 == parity

    text = f"the axis is {'padded' if is_padded else 'cut'} to an {('even', 'odd')[parity]} length"
    symptom = wrong_result(drawing, space, call)
    fault = fault_of(symptom, Trigger(text, holds), drawing.choice(modes_of(space, call)[-1:]))
    return Candidate(fault, drawing.witness(space, call, symptom.varying))


def wrong_norm(drawing: Drawing) -> Candidate:
    space, call = _draw_call(drawing)
    name, norm = drawing.data_names(call)[0], call.params.get("norm")
    other = drawing.choice(n for n in ("backward", "ortho", "forward") if n != (norm or "backward"))

    def by_the_input(call: OpCall) -> Any:
        own, asked = _transformed(call)
        return changing_outputs(lambda y: y * math.sqrt(asked / own))(call)

    def in_backward(call: OpCall) -> Any:
        return changing_gradient(name, lambda g: g * math.sqrt(_transformed(call)[1]))(call)

    symptom = drawing.choice(
        [
            Symptom(f'it scales as under norm="{other}"', lambda call: call.result(norm=other)),
            Symptom("it scales by the input's length, not by the transform's", by_the_input),
            Symptom("backward leaves out a root of the length", in_backward, (name,)),
        ]
    )
    has_norm = Trigger(f"norm={norm!r}", lambda call: call.arguments["norm"] == norm)
    return Candidate(fault_of(symptom, has_norm), drawing.witness(space, call, symptom.varying))


def coarse_twiddles(drawing: Drawing) -> Candidate:
    """Twiddles that are off by a share e put an error of e times the result's norm in each bin."""
    space, call = _draw_call(drawing)
    is_double = space.dtype in ("float64", "complex128")
    error = drawing.log_uniform(*((1e-9, 1e-6) if is_double else (2e-5, 1e-3)))

    def disturbed(y: Tensor) -> Tensor:
        noise = torch.randn(y.shape, dtype=y.dtype, generator=torch.Generator().manual_seed(0))
        return y + noise * error * y.abs().square().mean(-1, keepdim=True).sqrt()

    in_dtype = Trigger(
        f"the dtype is {space.dtype}", lambda call: space.dtype in str(call.data[0].dtype)
    )
    fault = fault_of(
        Symptom(f"twiddles are off by {error:g}", changing_outputs(disturbed)), in_dtype
    )
    return Candidate(fault, drawing.witness(space, call))

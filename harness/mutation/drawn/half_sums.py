"""Faults that round a running sum to a half type after each tile."""

from collections.abc import Callable
from typing import Any

import torch

from harness.catalogue.geometry import Call
from harness.core.dtypes import HALVES
from harness.mutation.drawn.drawing import Drawing, require
from harness.mutation.drawn.rounding import all_in, with_values
from harness.mutation.drawn.sizes import NamedAxis, axes_of, lengthened
from harness.mutation.drawn.space import Space
from harness.mutation.drawn.triggers import Symptom, fault_of
from harness.mutation.drawn.witness import Candidate, map_tensors
from harness.mutation.planting import OpCall, Tensor, outputs_of, replacing, with_gradient

# Each tile costs one call of the op, so a longer axis or a larger operand gets longer tiles.
_MAX_TILES = 128
_SMALL_ELEMENTS = 1 << 18
_LEAST_TILES = 4
_REPEATS = _MAX_TILES // 4  # what the tiles cost, in half-precision calls, as they run in float32
_Linear = Callable[[Tensor], Tensor]


def _tiled_sum(
    function: _Linear, x: Tensor, axis: int, tile: int, half: torch.dtype
) -> Tensor | None:
    """f(0) + the sum over tiles of f(x in that tile, 0 elsewhere) - f(0), kept in `half`.

    That is f(x) only where f is affine in x. Where it is not, the result is None.
    """
    length = x.shape[axis]

    def part(start: int, size: int) -> Tensor:
        kept = torch.zeros_like(x)
        size = min(size, length - start)
        kept.narrow(axis, start, size).copy_(x.narrow(axis, start, size))
        return function(kept)

    offset, whole = part(0, 0), function(x)
    halves = part(0, length // 2) + part(length // 2, length) - offset
    if not whole.numel() or not (halves - whole).abs().max() <= 1e-4 * whole.abs().max():
        return None
    most = _MAX_TILES if x.numel() <= _SMALL_ELEMENTS else _MAX_TILES // 8
    tile, total = max(tile, -(-length // most)), offset.to(half)
    for start in range(0, length, tile):
        total = (total + (part(start, tile) - offset)).to(half)
    return total


def _widened(call: OpCall) -> dict[str, Any]:
    return map_tensors(
        call.arguments, lambda _, x: x.detach().float() if x.is_floating_point() else x
    )


def _long_axis(
    drawing: Drawing, space: Space, call: Call
) -> tuple[NamedAxis, dict[NamedAxis, int]]:
    """An axis to sum along, and a length for another, so that a witness has enough sums."""
    axes = axes_of(drawing, space, call)
    axis = drawing.choice(at for at in axes if at.size.role.limit >= 2048)
    others = [at for at in axes if at is not axis]
    return axis, {drawing.choice(others): 32} if others else {}


def sum_in_half(drawing: Drawing) -> Candidate:
    require(drawing.spec.family in ("reduce", "matmul", "conv"))
    space = drawing.space_among(HALVES)
    call = space.draw(drawing.rng, least=4)
    axis, beside = _long_axis(drawing, space, call)
    name, tile = axis.operand, drawing.power_of_two(8, 32)
    require(name in drawing.data_names(call))

    def run(call: OpCall) -> Any:
        result, x, index = call.result(), call.named(name), axis.index_in(call)
        assert x is not None
        assert index is not None
        if not isinstance(result, Tensor) or result.dtype != x.dtype:
            return result
        wide = _widened(call)

        def function(part: Tensor) -> Tensor:
            return outputs_of(call.evaluate(replacing(wide, name, lambda _: part)))[0]

        total = _tiled_sum(function, x.detach().float(), index, tile, x.dtype)
        return result if total is None else with_values(result, [total])

    symptom = Symptom(f"the sum is rounded after each tile of {tile} or more", run)
    fault = fault_of(symptom, axis.at_least(_LEAST_TILES * tile), all_in(space.dtype))
    call = lengthened(space, call, {axis: min(2048, _MAX_TILES * tile), **beside}, _REPEATS)
    return Candidate(fault, drawing.witness(space, call))


def gradient_sum_in_half(drawing: Drawing) -> Candidate:
    """The gradient of a weight or a bias, which sums over all the rows of the cotangent."""
    space = drawing.space_among(HALVES)
    call = space.draw(drawing.rng, least=4)
    axis, beside = _long_axis(drawing, space, call)
    lengthens = {at.operand for at in axis.size.axes}
    name = drawing.choice(n for n in drawing.differentiable(space, call) if n not in lengthens)
    tile = drawing.power_of_two(4, 16)

    def run(call: OpCall) -> Any:
        cotangents: list[Tensor] = []

        def noted(cotangent: Tensor) -> Tensor:
            cotangents[:] = [cotangent.detach().float()]
            return cotangent

        def summed(gradient: Tensor) -> Tensor:
            if not cotangents or max(cotangents[0].shape, default=0) < _LEAST_TILES * tile:
                return gradient
            with torch.enable_grad():
                wide = replacing(_widened(call), name, torch.Tensor.requires_grad_)
                output = call.evaluate(wide)
            leaf, rows = drawing.planted.call_with(wide).named(name), cotangents[0]
            assert leaf is not None

            def pulled(part: Tensor) -> Tensor:
                return torch.autograd.grad(output, leaf, part, retain_graph=True)[0]

            longest = rows.shape.index(max(rows.shape))
            total = _tiled_sum(pulled, rows, longest, tile, gradient.dtype)
            return gradient if total is None else total

        result = call.with_operand(name, lambda x: with_gradient(x, summed))
        return with_gradient(result, noted) if isinstance(result, Tensor) else result

    text = f"the gradient of {name} is rounded after each tile of {tile} rows or more"
    fault = fault_of(
        Symptom(text, run, (name,)), axis.at_least(_LEAST_TILES * tile), all_in(space.dtype)
    )
    call = lengthened(space, call, {axis: _MAX_TILES * tile, **beside}, _REPEATS)
    return Candidate(fault, drawing.witness(space, call, [name]))

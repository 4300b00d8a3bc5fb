"""Faults in backward that only the cotangents of a scaled loss bring out."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import torch

from harness.mutation.drawn.drawing import Drawing, require
from harness.mutation.drawn.triggers import Symptom, fault_of
from harness.mutation.drawn.witness import Candidate
from harness.mutation.planting import Tensor, changing_cotangents


class _Handling(NamedTuple):
    text: str
    marks: Callable[[Tensor], Tensor]  # the elements that it spoils
    instead: Callable[[Tensor], Tensor]
    make: Callable[[Tensor], Tensor]  # from an ordinary cotangent


def _draw_handling(drawing: Drawing) -> _Handling:
    large, small = drawing.log_uniform(100, 65_504), drawing.log_uniform(1e-12, 1e-5)
    return drawing.choice(
        [
            _Handling(
                f"clips a finite cotangent at ±{large:g}",
                lambda g: (g.abs() > large) & g.isfinite(),
                lambda g: g.sign() * large,
                lambda g: g * 4 * large,
            ),
            _Handling(
                f"flushes a cotangent within ±{small:g} to 0",
                lambda g: (g.abs() < small) & (g != 0),
                torch.zeros_like,
                lambda g: g * small / 4,
            ),
            _Handling(
                "takes an infinite cotangent for 0",
                torch.isinf,
                torch.zeros_like,
                lambda g: torch.full_like(g, math.inf),
            ),
            _Handling(
                "takes a NaN cotangent for 0",
                torch.isnan,
                torch.zeros_like,
                lambda g: torch.full_like(g, math.nan),
            ),
        ]
    )


def scaled_loss(drawing: Drawing) -> Candidate:
    space = drawing.space()
    call, handling = space.draw(drawing.rng, least=4), _draw_handling(drawing)
    names = drawing.differentiable(space, call)
    require(names)
    run = changing_cotangents(lambda g: torch.where(handling.marks(g), handling.instead(g), g))
    fault = fault_of(
        Symptom(f"backward {handling.text}", run),
        awaits=lambda calls: any(handling.marks(g).any() for at in calls for g in at.cotangents),
    )
    return Candidate(fault, replace(drawing.witness(space, call, names), cotangent=handling.make))

"""Faults in the stream of uniform numbers behind a random op, or in how it is used."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

import torch

from harness.mutation.drawn.drawing import Drawing, require
from harness.mutation.drawn.space import Unsuitable, shapes_of
from harness.mutation.drawn.triggers import Symptom, Trigger, fault_of, has_parameter
from harness.mutation.drawn.witness import Arguments, Candidate
from harness.mutation.planting import Fault, OpCall, Planted, Tensor

_SIDE = 512  # a witness has _SIDE rows of _SIDE independent draws
_SOUND_DRAWS = 6
_DEVIATIONS = 12  # wide, since the deviation is estimated from so few draws


@dataclass(frozen=True)
class _Statistic:
    """A witness of a random fault: a statistic that it moves far beyond its spread."""

    arguments: Arguments
    of: Callable[[Tensor], Tensor]  # takes a matrix of independent draws

    def shows(self, planted: Planted, fault: Fault) -> bool:
        def measured(fault: Fault | None, seed: int) -> Tensor:
            planted.plant(fault)
            planted.seed(seed)
            drawn = planted.apply(self.arguments).reshape(_SIDE, _SIDE, -1)[..., 0]
            return self.of(drawn.double()).double()

        sound = torch.stack([measured(None, seed) for seed in range(_SOUND_DRAWS)])
        return bool((measured(fault, 0) - sound.mean()).abs() > _DEVIATIONS * sound.std())


class _Law(NamedTuple):
    """How an op turns uniform numbers into its result."""

    name: str  # "uniform", "normal", "coin" or "dropout"
    rank: int | None  # the leading axes that have draws of their own; None for all
    arguments: Arguments
    modes: list[Trigger]

    def result(self, call: OpCall, spoil: Callable[[Tensor], Tensor]) -> Tensor:
        x = call.data[0]
        own = x.shape[: self.rank]
        uniform = spoil(torch.rand(own, dtype=torch.float64))
        uniform = uniform.reshape(*own, *[1] * (x.ndim - len(own)), *[1] * (not x.ndim))
        uniform = uniform if x.ndim else uniform[0]
        if self.name == "dropout":
            p: float = call.arguments["p"]
            return x * ((uniform >= p).to(x.dtype) / (1 - p))
        if self.name == "coin":
            return (uniform < x).to(x.dtype)
        if self.name == "normal":
            return (math.sqrt(2) * torch.erfinv(2 * uniform - 1)).to(x.dtype)
        return uniform.to(x.dtype).clamp(max=1 - torch.finfo(x.dtype).eps / 2)


def _law_of(drawing: Drawing) -> _Law:
    """Told from what torch draws for a constant operand. Any other law gets no faults."""
    space = drawing.space("float32")
    call = space.draw(drawing.rng)
    require(len(shapes_of(call)) == 1)
    (name,), level = shapes_of(call), drawing.log_uniform(0.05, 0.5)
    is_image = all(len(shapes_of(call)[name]) == 4 for call in space.declared)
    shape = (_SIDE, _SIDE, 2, 1) if is_image else (_SIDE, _SIDE)
    arguments = {**call.params, name: torch.full(shape, level)}
    drawing.planted.plant(None)
    drawing.planted.seed(0)
    drawn = drawing.planted.apply(arguments)
    require(isinstance(drawn, Tensor) and drawn.shape == shape)
    rank = 2 if is_image and drawn[:, :, 0].equal(drawn[:, :, 1]) else None
    low, high, mean = drawn.min(), drawn.max(), drawn.mean()
    is_two_valued = low == 0 < high and ((drawn == low) | (drawn == high)).all()
    p = call.params.get("p")
    if is_two_valued and isinstance(p, float) and abs(high * (1 - p) - level) < 1e-5:
        modes = [has_parameter(name, value) for name, value in call.params.items() if name != "p"]
        modes.append(Trigger("0 < p < 1", lambda call: 0 < call.arguments["p"] < 1))
        return _Law("dropout", rank, arguments, modes)
    require(not call.params)
    if is_two_valued and high == 1 and abs(mean - level) < 0.01:
        return _Law("coin", rank, arguments, [])
    if low >= 0 and high < 1 and abs(drawn.var() - 1 / 12) < 0.01:
        return _Law("uniform", rank, arguments, [])
    if abs(mean) < 0.02 and abs(drawn.std() - 1) < 0.02 and high > 3.5:
        return _Law("normal", rank, arguments, [])
    raise Unsuitable


def _is_wide(call: OpCall) -> bool:
    return call.data[0].dtype in (torch.float32, torch.float64)


def _candidate(
    law: _Law,
    text: str,
    spoil: Callable[[Tensor], Tensor],
    statistic: Callable[[Tensor], Tensor],
    *triggers: Trigger,
) -> Candidate:
    def run(call: OpCall) -> Any:
        return law.result(call, spoil)

    wide = Trigger("the dtype is float32 or float64", _is_wide)
    fault = fault_of(Symptom(text, run), wide, *law.modes, *triggers)
    return Candidate(fault, _Statistic(law.arguments, statistic))


def wrong_rate(drawing: Drawing) -> Candidate:
    law, factor = _law_of(drawing), drawing.choice([0.9, 1.1])
    if law.name == "normal":
        text = f"the deviation is {factor} times the right one"

        def spread(u: Tensor) -> Tensor:
            return (1 + torch.erf(factor * torch.erfinv(2 * u - 1))) / 2

        return _candidate(law, text, spread, torch.std)
    if law.name == "uniform":
        text = f"each draw is raised to the power {factor}"
        return _candidate(law, text, lambda u: u**factor, torch.mean)
    at_p = [has_parameter("p", law.arguments["p"])] if law.name == "dropout" else []
    text = f"the rate is {factor} times the right one"
    return _candidate(law, text, lambda u: (u / factor).clamp(max=1 - 1e-9), torch.mean, *at_p)


def clipped_tails(drawing: Drawing) -> Candidate:
    law = _law_of(drawing)
    require(law.name in ("uniform", "normal"))
    share = drawing.log_uniform(3e-5, 3e-3)  # of a normal law, from 4 to 2.75 deviations
    text = f"the outermost {share:g} of each tail is clipped"

    def at_the_ends(drawn: Tensor) -> Tensor:
        return ((drawn == drawn.max()) | (drawn == drawn.min())).sum()

    return _candidate(law, text, lambda u: u.clamp(share, 1 - share), at_the_ends)


def low_resolution(drawing: Drawing) -> Candidate:
    law = _law_of(drawing)
    is_continuous = law.name in ("uniform", "normal")
    bits = drawing.rng.randint(8, 16) if is_continuous else drawing.rng.randint(4, 8)

    def distinct(drawn: Tensor) -> Tensor:
        return (drawn.flatten().sort().values.diff() > 0).sum()

    def coarse(u: Tensor) -> Tensor:
        return ((u * (1 << bits)).floor() + 0.5) / (1 << bits)

    statistic = distinct if is_continuous else torch.mean
    return _candidate(law, f"each draw has only {bits} random bits", coarse, statistic)


def short_period(drawing: Drawing) -> Candidate:
    law, period = _law_of(drawing), drawing.power_of_two(256, 65_536)

    def repeating(u: Tensor) -> Tensor:
        return u.flatten()[torch.arange(u.numel()) % period].reshape(u.shape)

    def repeats(drawn: Tensor) -> Tensor:
        return (drawn.flatten()[period:] == drawn.flatten()[:-period]).sum()

    return _candidate(law, f"the stream repeats after {period:,} draws", repeating, repeats)


def correlated_rows(drawing: Drawing) -> Candidate:
    law, share, axis = _law_of(drawing), drawing.log_uniform(0.05, 1), drawing.choice([-2, -1])

    def copying(u: Tensor) -> Tensor:
        if u.ndim < -axis:
            return u
        # Every second row copies, so that a share of 1 makes twins and does not just shift rows.
        before = u.index_select(axis, torch.arange(u.shape[axis]) // 2 * 2)
        return torch.where(torch.rand(u.shape) < share, before, u)

    def repeats(drawn: Tensor) -> Tensor:
        return (drawn == drawn.roll(1, axis)).sum()

    text = f"every second {'row' if axis == -2 else 'column'} copies {share:g} of the one before"
    return _candidate(law, text, copying, repeats)

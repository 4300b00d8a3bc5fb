"""Holds a result to the truth, in units of the spread that rounding gives the reference.

An element's unit is the root mean square of its distance from the truth over the probes. A result
fails if one element is off by over 10 units, or the whole tensor by over 2 in root mean square. A
right kernel has about 0.5. The cheap tests come first, and each may only pass a result.
"""

import math
from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

import torch
from torch import Tensor

from harness.api.bound.model import Model, model_of
from harness.api.bound.replay import Probe
from harness.api.bound.rounding import own_rounding
from harness.api.bound.units import (
    as_rows,
    chunks,
    is_narrow,
    least_unit,
    negligible,
    typical,
    without_fills,
)
from harness.api.running.job import Job, Key, Outcome
from harness.api.running.memory import require_memory
from harness.api.running.side import Raising, Side

WORST, WHOLE = 10.0, 2.0
_MOST_PROBE_WORK = 60_000_000
_MOST_SAMPLED = 1 << 14
_AMPLIFIED = 4.0
_LARGE = 1 << 27  # bytes of a call's tensors
_FEWEST_CUT = 200  # elements that should have been rounded up, before truncation is told


class Grade(NamedTuple):
    used: float  # the error over its limit
    whole: float = 0  # the root mean square, in units; 0 where a cheap test passed the result
    units: Tensor | None = None  # each element's error, in rows
    truth: Tensor | None = None  # in rows
    truncates: bool = False
    chance: float = 0  # by how much `whole` varies from probe to probe

    @property
    def passes(self) -> bool:
        return self.used <= 1


class Judge:
    """For one job. `slack` widens the limits, for data on which errors are far from linear."""

    def __init__(self, reference: Side, job: Job, expected: Outcome, slack: float = 1) -> None:
        self._reference, self._job, self._expected, self._slack = reference, job, expected, slack
        self._probes = 0
        self._squares: dict[Key, Tensor] = {}
        self._samples: dict[Key, list[Tensor]] = {}
        self._jumps = 0
        self._totals: dict[Key, float] = {}  # the most by which jumps have moved a result's sum
        self._ranges: dict[Key, tuple[Tensor, Tensor]] = {}

    @cached_property
    def _model(self) -> Model:
        require_memory(self._job, 8)
        return model_of(self._reference, self._job, self._expected)

    @property
    def probes(self) -> int:
        """How often the reference was replayed with noise."""
        return self._probes + 2 * self._jumps

    def grade(self, key: Key, got: Tensor) -> Grade:
        own = self._expected.results[key]
        if not got.numel() or torch.equal(got, own):
            return Grade(0)
        if not own_rounding(own.dtype):
            return self._of_integers(key, got)
        got = as_rows(got)
        # In so large a case the sums are long, and the probes would cost many times its memory.
        slack = self._slack * (8 if self._job.bytes > _LARGE and own.itemsize >= 4 else 1)
        if (used := _agreement(got, as_rows(own)) / slack) <= 1:
            return Grade(used)
        if self._model.is_chaotic and self._model.attends and got.isfinite().all():
            return Grade(0)
        grade = self._measured(key, got)
        # A few probes give a rough spread, which decides only a clear case.
        for count in (2, 6, 24):
            if grade.passes or grade.truncates:
                return grade
            if count <= 6 or count * self._model.work <= _MOST_PROBE_WORK:
                self._take_probes(count)
                grade = self._measured(key, got)
            if grade.used > 1000 / count**2:
                break
        return grade if grade.passes else self._across_jumps(key, got, grade)

    def _take_probes(self, probes: int) -> None:
        while self._probes < probes:
            self._probes += 1
            for name, rows in self._probe(Probe(self._probes)).items():
                if rows.is_floating_point():
                    moved = rows - as_rows(self._model.truth[name])
                    moved = moved if self._job.bytes > _LARGE else moved.double()
                    self._samples.setdefault(name, []).append(_sample(moved).clone())
                    self._squares[name] = moved.square_().add_(self._squares.get(name, 0))

    def _probe(self, probe: Probe) -> Mapping[Key, Tensor]:
        try:
            results = self._model.played(probe)
        except (Raising, RuntimeError, ValueError, IndexError):
            return {}  # the noise changed a shape, or left the reference's domain
        return {key: as_rows(result) for key, result in results.items() if result.numel()}

    def _measured(self, key: Key, got: Tensor) -> Grade:
        own, truth = as_rows(self._expected.results[key]), as_rows(self._model.truth[key])
        units = torch.empty(got.shape, dtype=torch.float32, device=got.device)
        sizes = torch.empty_like(truth) if key in self._squares else None
        for rows in chunks(got):
            unit = self._unit(key, rows, own[rows], truth[rows])
            units[rows] = self._error(key, got[rows], own[rows], truth[rows]) / unit
            if sizes is not None:
                sizes[rows] = unit
        units.nan_to_num_(0, math.inf)  # where the unit is no number, rounding ruins the reference
        units[self._lost(key, got, own, truth)] = math.inf
        chance = 0.0
        if sizes is not None:
            wholes = (torch.stack(self._samples[key]) / _sample(sizes)).nan_to_num(0, 0, 0)
            chance = float(wholes.square().mean(1).sqrt().std().nan_to_num())
            # A few elements, or elements that err together, can be off by several units by chance.
            chance = max(chance, 0.6 / math.sqrt(got.numel()))
        grade = self._graded(units, truth, chance)
        return (
            grade._replace(used=max(grade.used, 2), truncates=True)
            if _truncates(got, own, truth)
            else grade
        )

    def _lost(self, key: Key, got: Tensor, own: Tensor, truth: Tensor) -> Tensor:
        """Outputs that must not be ordinary numbers: a true infinity, or a NaN that was given."""
        if key.phase != "forward" or math.isfinite(truth.sum()):
            return torch.zeros((), dtype=torch.bool)
        is_far = got.to(truth.dtype) * truth.sign() > torch.finfo(own.dtype).max / 2
        lost = truth.isinf() & (own.to(truth.dtype) == truth) & ~is_far
        if any(operand.values.isnan().any() for operand in self._job.operands.values()):
            lost |= truth.isnan() & own.isnan() & got.isfinite()
        return lost

    def _graded(self, units: Tensor, truth: Tensor, chance: float) -> Grade:
        whole = float(units.clamp(max=1e15).square_().mean().sqrt())
        used = max(float(units.max()) / _worst_allowed(units.numel()), whole / (WHOLE + 7 * chance))
        return Grade(used / self._slack, whole, units, truth, chance=chance)

    def _probed(self, key: Key, rows: slice = slice(None)) -> Tensor:
        return (self._squares[key][rows] / len(self._samples[key])).sqrt_()

    def _unit(self, key: Key, rows: slice, own: Tensor, truth: Tensor) -> Tensor:
        spread = (own.to(truth.dtype) - truth).abs_()
        if key in self._squares:
            spread = torch.maximum(spread / 2, self._probed(key, rows).to(truth.dtype))
        truth = truth.nan_to_num(0, 0, 0)
        # An element that the reference happens to get exactly still counts as a small one.
        usual = typical(without_fills(spread.maximum(truth.abs() * own_rounding(own.dtype)), truth))
        if key.phase != "forward" and self._model.attends:
            # Flash attention takes sum(p * dp) from its rounded output. That error is as large in
            # a row whose terms happen to be small, as in the first row under a causal mask.
            finite = spread.nan_to_num(0, 0, 0)
            mean = finite.sum() / finite.count_nonzero().clamp(min=1)
            usual = usual.clamp(min=mean.maximum(usual.sum() / usual.count_nonzero().clamp(min=1)))
            # Autograd through a running maximum puts the rounding of a whole row into one element.
            finest = min(own_rounding(own.dtype), own_rounding(torch.float32))
            usual = usual.clamp(min=128 * finest * truth.abs().mean())
        return torch.maximum(spread, usual).maximum(least_unit(truth, own.dtype))

    def _error(self, key: Key, got: Tensor, own: Tensor, truth: Tensor) -> Tensor:
        got, largest = got.to(truth.dtype), torch.finfo(own.dtype).max
        error = (got - truth).abs_()
        if math.isfinite(error.sum()):
            return error
        # An infinity is as far from a number as that number is from overflowing.
        is_near = got.isinf() & (got * truth.sign() > 0) & (truth.abs() > largest / 2)
        error = error.where(~is_near, (largest - truth.abs()).clamp(min=0))
        return error.nan_to_num(0.0 if self._is_ruined(key) else math.inf, math.inf)

    def _is_ruined(self, key: Key) -> bool:
        """Whether the reference itself overflowed, so that a NaN of the kernel's says nothing."""
        for name, result in self._expected.results.items():
            is_before = name.phase == "forward" != key.phase and isinstance(result, Tensor)
            if is_before and result.is_floating_point() and not (result < math.inf).all():
                return True
        own, truth = as_rows(self._expected.results[key]), as_rows(self._model.truth[key])
        size, off = (float(t.nan_to_num(0, 0, 0).abs().mean()) for t in (truth, own - truth))
        is_lost = own.dtype == torch.float16 and off > size / 4 > 1000 * negligible(own.dtype)
        return is_lost or self._model.leaves_float16

    def _range(self, key: Key, count: int) -> tuple[Tensor, Tensor]:
        """The lowest and the highest result to which jumps can carry each element.

        Two probes with the same strong noise, one held and one free, differ only by their jumps.
        """
        while self._jumps < count:
            self._jumps += 1
            probe = Probe(-self._jumps, _AMPLIFIED, is_nudged=self._jumps % 2 == 1)
            free = self._probe(probe._replace(is_held=False))
            held = {} if self._model.is_steep else self._probe(probe)
            for name, rows in free.items():
                # A value must be right at an exact tie. Only a slope may be that of either side.
                if name.phase != "forward" or not probe.is_nudged:
                    truth = as_rows(self._model.truth[name])
                    is_moved = name in held and rows.is_floating_point()
                    moved = truth + (rows - held[name]) if is_moved else rows
                    off = abs(float((moved.double() - truth).nansum()))
                    self._totals[name] = max(self._totals.get(name, 0), off)
                    low, high = self._ranges.get(name, (truth, truth))
                    self._ranges[name] = torch.fmin(low, moved), torch.fmax(high, moved)
        truth = as_rows(self._model.truth[key])
        return self._ranges.get(key, (truth, truth))

    def _across_jumps(self, key: Key, got: Tensor, grade: Grade) -> Grade:
        """An element that rounding can carry over a jump may lie anywhere between its sides."""
        model, units, truth = self._model, grade.units, grade.truth
        if not (model.has_jumps or model.is_steep) or units is None or truth is None:
            return grade
        unit = self._unit(key, slice(None), as_rows(self._expected.results[key]), truth)
        values, wrong = got.to(truth.dtype), int((units > WORST).sum())
        for count in (4, 16, 64):
            low, high = self._range(key, count)
            jumps = high - low > unit * (4 * WORST if model.is_steep else 1)
            # At a tie, the gradient may go to any of the elements, but not to each of them.
            off = abs(float((values - truth).nansum())) - 10 * self._totals.get(key, 0)
            if model.ranks and key.phase != "forward" and off > WORST * float(unit.nansum()):
                continue
            if model.ranks and self._slack > 1 and jumps.any() and values.isfinite().all():
                return Grade(0)  # such data holds ties of many elements, too many to try each
            outside = (torch.maximum(low - values, values - high).clamp(min=0) / unit).float()
            left = units.where(~jumps | outside.isnan(), torch.fmin(units, outside))
            grade = self._graded(left, truth, grade.chance)
            is_hopeless = (left > WORST).sum() > 0.8 * wrong > 30 or (count > 4 and not jumps.any())
            if grade.passes or is_hopeless:
                break
        return grade

    def _of_integers(self, key: Key, got: Tensor) -> Grade:
        got, truth = as_rows(got), as_rows(self._model.truth[key])
        wrong = (got != truth) & (got != as_rows(self._expected.results[key]))
        for count in (4, 16, 64) if self._model.has_jumps else ():
            if wrong.any():
                low, high = self._range(key, count)
                # Between two indices lies nothing, so any index passes where it is in doubt.
                wrong &= low == high if self._model.ranks else (got < low) | (got > high)
        units = torch.where(wrong, math.inf, 0.0).float()
        return Grade(float(units.max()), 0, units, truth)


def _worst_allowed(count: int) -> float:
    """Errors are products of random terms, so the worst of n grows as log n: 20 for a million."""
    return WORST * max(1, math.log(count, 1000))


def _sample(rows: Tensor) -> Tensor:
    return rows.reshape(-1)[:: rows.numel() // _MOST_SAMPLED | 1]


def _agreement(got: Tensor, own: Tensor) -> float:
    """The share of its limits that a result uses, if the reference's own is taken for the truth.

    One that leans towards zero is left to the truth, which can tell whether it is truncated.
    """
    wide = torch.promote_types(own.dtype, torch.float32) if own.itemsize > 1 else torch.float32
    worst = squares = inwards = 0.0
    for rows in chunks(got):
        expected = own[rows].to(wide)
        error = got[rows].to(wide) - expected
        if not math.isfinite(error.sum()):
            is_same = (got[rows].to(wide) == expected) | (expected.isnan() & got[rows].isnan())
            error, expected = error.where(~is_same, 0), expected.nan_to_num(0, 0, 0)
        error /= least_unit(expected, own.dtype)
        if not (largest := float(error.abs().max())) <= 10 * WORST:
            return math.inf
        worst, squares = max(worst, largest), squares + float(error.square().sum())
        inwards -= float((error * expected.sign()).sum()) if is_narrow(own.dtype) else 0
    if inwards / got.numel() > 0.4 and got.numel() >= 2 * _FEWEST_CUT:
        return math.inf
    return max(worst / _worst_allowed(got.numel()), math.sqrt(squares / got.numel()) / WHOLE)


def _truncates(got: Tensor, own: Tensor, truth: Tensor) -> bool:
    """Whether a half result is the neighbour towards zero, even where the other is nearer."""
    if not is_narrow(own.dtype) or own.itemsize == 1:
        return False
    got, truth = _sample(got).float(), _sample(truth)
    nearest = truth.to(own.dtype).float()
    step = nearest.abs() * torch.finfo(own.dtype).eps
    inwards = (nearest - got) * nearest.sign()
    rounds_up = nearest.abs() > truth.abs()
    is_cut = torch.where(rounds_up, (inwards > 0) & (inwards <= step), inwards == 0)
    return (
        len(nearest[rounds_up].unique()) >= _FEWEST_CUT // 2
        and float(is_cut.float().mean()) > 0.98
        and float(is_cut[rounds_up].float().mean()) > 0.9
    )

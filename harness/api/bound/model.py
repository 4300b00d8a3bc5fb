"""The truth of one job, and probes of how far rounding can move it."""

from dataclasses import replace
from typing import Protocol

import torch
from torch import Tensor

from harness.api.bound.noise import Noise
from harness.api.bound.replay import Probe, Replay, widened
from harness.api.bound.rounding import own_rounding
from harness.api.bound.tape import Tape
from harness.api.example import cast
from harness.api.running.compiler import eagerly
from harness.api.running.job import Job, Key, Operand, Outcome
from harness.api.running.side import Raising, Side

# Past these sizes the replays run in float32, which is enough for a spread and twice as quick.
_MOST_IN_FLOAT64 = 1 << 22
_MOST_HALVES_IN_FLOAT64 = 1 << 16


class Model(Protocol):
    truth: dict[Key, Tensor]
    has_jumps: bool
    ranks: bool  # whether it sorts or picks a largest, so that a tie has several right answers
    attends: bool  # whether it has both products and an exponential, as attention does
    leaves_float16: bool  # whether a product, which a kernel may keep in float16, is too large
    is_steep: bool  # whether rounding its scores moves a softmax by more than a little
    is_chaotic: bool  # whether rounding its scores decides which of them a softmax picks
    work: int  # about the number of elements that a probe computes

    def played(self, probe: Probe) -> dict[Key, Tensor]: ...


def model_of(reference: Side, job: Job, expected: Outcome) -> Model:
    tape = Tape()
    tape.is_whole = not expected.has_numbers
    # Dense operands, so that a probe can move the elements of an expanded one apart.
    job = replace(job, operands={at: o._replace(strides=None) for at, o in job.operands.items()})
    try:
        with eagerly():
            recorded = reference.run(job, tape.recording)
        views = {key: tape.view_of(tensor) for key, tensor in _tensors(recorded).items()}
        if tape.is_whole and views.keys() == _tensors(expected).keys() and _is_computed(tape):
            return Replay(tape, views, _wide_dtype(tape, expected))
    except (Raising, RuntimeError, ValueError, TypeError, LookupError):
        pass  # a step that cannot be recorded, or that has no kernel in the wider dtype
    return BlackBox(reference, job, expected)


def _tensors(outcome: Outcome) -> dict[Key, Tensor]:
    return {key: value for key, value in outcome.results.items() if isinstance(value, Tensor)}


def _is_computed(tape: Tape) -> bool:
    """False if memory from `empty` is read before a step fills it, as after a Triton kernel."""
    unfilled: set[int] = set()
    for step in tape.steps:
        unfilled -= step.written
        if "empty" in step.name:
            unfilled |= {view.storage for view in step.outputs if view and view.shape.numel()}
            continue
        takes_only_a_shape = step.name.startswith("new_") or step.name.endswith("_like")
        if not takes_only_a_shape and any(view.storage in unfilled for view in step.reads):
            return False
    return True


def _wide_dtype(tape: Tape, expected: Outcome) -> torch.dtype:
    results = _tensors(expected).values()
    bits = {torch.finfo(result.dtype).bits for result in results if own_rounding(result.dtype)}
    views = (view for step in tape.steps for view in step.outputs if view)
    largest = max((view.shape.numel() for view in views), default=0)
    most = _MOST_IN_FLOAT64 if 32 in bits else _MOST_HALVES_IN_FLOAT64
    has_float64 = not any(result.is_mps for result in results)
    return torch.float64 if 64 in bits or (largest <= most and has_float64) else torch.float32


class BlackBox:
    """For a reference whose steps are hidden. Its probes move the inputs and the results."""

    has_jumps = ranks = leaves_float16 = is_steep = is_chaotic = False
    attends = True  # for all that is known

    def __init__(self, reference: Side, job: Job, expected: Outcome) -> None:
        self._reference, self._job, self._own = reference, job, _tensors(expected)
        self.work = 20 * sum(result.numel() + 2000 for result in self._own.values())
        self._is_wide = True
        try:
            self.truth = self._results(None)
        except (Raising, ValueError, TypeError):  # it takes no float64
            self._is_wide = False
            self.truth = self._results(None)

    def played(self, probe: Probe) -> dict[Key, Tensor]:
        noise = Noise(probe.seed, 2 * probe.scale)
        results = self._results(noise)
        for key, result in results.items():
            if share := own_rounding(self._own[key].dtype):
                results[key] = result * noise.factors(result, share)
        return results

    def _results(self, noise: Noise | None) -> dict[Key, Tensor]:
        def moved(operand: Operand) -> Operand:
            own = operand.values
            if not (share := own_rounding(own.dtype)):
                return operand
            values = widened(own, _widest(own))
            values = values * noise.factors(values, share) if noise else values
            return operand._replace(values=values if self._is_wide else cast(values, own.dtype))

        job = self._job
        operands = {path: moved(operand) for path, operand in job.operands.items()}
        cotangents = {at: operand and moved(operand) for at, operand in job.cotangents.items()}
        others = {path: moved(Operand(values)).values for path, values in job.other_values.items()}
        job = replace(job, operands=operands, cotangents=cotangents, other_values=others)
        results = _tensors(self._reference.run(job))
        if any(key not in results or results[key].shape != t.shape for key, t in self._own.items()):
            raise ValueError("the shape of a result depends on rounding")
        return {key: widened(results[key].detach(), _widest(t)) for key, t in self._own.items()}


def _widest(tensor: Tensor) -> torch.dtype:
    return torch.float32 if tensor.is_mps else torch.float64

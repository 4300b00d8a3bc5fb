"""Takes the recorded steps again in a wider dtype: exactly for the truth, or with noise."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import torch
from torch import Tensor

from harness.api.bound import rounding
from harness.api.bound.formulas import FLOAT16_LEVEL, absolute_error
from harness.api.bound.noise import Noise
from harness.api.bound.rounding import Precision, Rounding, own_rounding
from harness.api.bound.tape import Step, Tape, View, flat
from harness.api.bound.units import MASKED
from harness.api.running.job import Key


class Probe(NamedTuple):
    seed: int
    scale: float = 1  # of the noise
    is_held: bool = True  # whether comparisons and rounding steps decide as they do in the truth
    is_nudged: bool = False  # whether the inputs move too, which breaks their exact ties


_MOST_SCORE_NOISE = 30
_FLOAT16_HIGH = 60_000


class Replay:
    def __init__(self, tape: Tape, results: Mapping[Key, View], wide: torch.dtype) -> None:
        self._tape, self._results, self._wide = tape, results, wide
        self._steps = _needed(tape.steps, {view.storage for view in results.values()})
        self._last_uses = {v.storage: at for at, step in enumerate(self._steps) for v in step.reads}
        for view in results.values():
            self._last_uses[view.storage] = -1
        self._roundings: list[Rounding] = []
        self._decisions: dict[int, list[Any]] = {}
        self._has_exp = any(step.name in ("exp", "exp2") for step in self._steps)
        is_double = all(view.dtype.to_real() == torch.float64 for view in results.values())
        self._finest = own_rounding(torch.float64 if is_double else torch.float32)
        self._shifts = _shifts(self._steps) if self._has_exp else set()
        others = [step for at, step in enumerate(self._steps) if at not in self._shifts]
        self.has_jumps = any(map(rounding.jumps, others))
        self.ranks = any(map(rounding.ranks, others))
        has_softmax = self._has_exp or any(step.name.endswith("softmax") for step in self._steps)
        self.attends = has_softmax and any(step.name.endswith("mm") for step in self._steps)
        self.is_steep = self.leaves_float16 = self.is_chaotic = False
        self.work = sum(v.shape.numel() + 2000 for s in self._steps for v in s.outputs if v)
        self.truth = self.played(None)

    def played(self, probe: Probe | None) -> dict[Key, Tensor]:
        noise = Noise(probe.seed, probe.scale) if probe else None
        memory = _Memory(self._tape, self._wide, noise if probe and probe.is_nudged else None)
        precision = Precision(self._finest, self.attends)
        for at, step in enumerate(self._steps):
            if probe is None or noise is None:
                self._roundings.append(precision.of(step))
                self._exact_step(at, step, memory, precision)
            else:
                self._noisy_step(at, step, memory, noise, probe)
            for view in step.reads:
                if self._last_uses[view.storage] == at:
                    memory.free(view)
        return {key: memory.read(view) for key, view in self._results.items()}

    def _exact_step(self, at: int, step: Step, memory: "_Memory", precision: Precision) -> None:
        operands = {view: memory.read(view) for view in step.reads}
        is_maximum = self._has_exp and step.name in ("amax", "max")
        if (step.name in rounding.SOFTMAXES or is_maximum) and step.outputs[0]:
            # Kernels recompute p = exp(score - lse), which is off by eps * |score| of itself.
            scores = operands[step.reads[0]]
            dim = step.args[1] if step.name.endswith("softmax") else -1
            size = _largest_score(scores, dim)
            self.is_steep |= size * precision.level(step.reads[0]) > 0.1
            self.is_chaotic |= size * precision.level(step.reads[0]) > _MOST_SCORE_NOISE
            level = self._finest * size / 2
            precision.coarsen(step.outputs[0], level)
            if not is_maximum:
                self._roundings[at].outputs[0] = max(self._roundings[at].outputs[0], level)
        if rounding.branches(step):
            self._decisions[at] = [operands[step.args[1]].clone()]
        results = self._call(step, operands)
        if rounding.multiplies(step) and FLOAT16_LEVEL in self._roundings[at].outputs:
            tensors = (t for t in (*operands.values(), *results) if t is not None and t.numel())
            self.leaves_float16 |= any(max(map(abs, t.aminmax())) > _FLOAT16_HIGH for t in tensors)
        # The gradient through a shift is 0. Its noise would cancel that of the other steps, so
        # it is given a sign of its own.
        is_shift = at in self._shifts and bool(step.node)
        if is_shift or (rounding.jumps(step) and not rounding.branches(step)):
            is_whole = is_shift or rounding.is_stair(step)
            kept = (r is not None and (is_whole or not own_rounding(r.dtype)) for r in results)
            self._decisions[at] = [
                r.clone() if keep else None for r, keep in zip(results, kept, strict=True)
            ]
        memory.write(step, results)

    def _noisy_step(
        self, at: int, step: Step, memory: "_Memory", noise: Noise, probe: Probe
    ) -> None:
        shares, decided = (
            self._roundings[at],
            self._decisions.get(at) if probe.is_held or at in self._shifts else None,
        )
        operands = {view: memory.read(view) for view in step.reads}
        for view, share in shares.operands.items():
            operands[view] = operands[view] * noise.factors(operands[view], share)
            if step.name == "_softmax_backward_data":  # its sum errs alike for a whole row
                operands[view] *= noise.factors(operands[view].narrow(step.args[2], 0, 1), share)
        if probe.scale > 1 and rounding.ranks(step) and _gives_indices(step):
            operands[step.reads[0]] = noise.nudged(operands[step.reads[0]])
        if decided and rounding.branches(step):
            operands[step.args[1]], decided = decided[0], None
        results = self._call(step, operands)
        for result, held in zip(results, decided or (), strict=False):
            if held is not None and at in self._shifts and step.name == "mul":
                result.sub_(held).mul_(noise.normal(result) / noise.scale).add_(held)
            elif held is not None:
                result.copy_(held)
        for result, share in zip(results, shares.outputs, strict=True):
            if share and result is not None:
                result.mul_(noise.factors(result, share))
                if (
                    size := absolute_error(step, operands, result, share, self._finest)
                ) is not None:
                    result.add_(size * noise.normal(result))
        if step.name == "native_batch_norm":  # the running statistics are results too
            for view in (view for view in step.reads if view.storage in step.written):
                operands[view].mul_(noise.factors(operands[view], shares.outputs[0]))
        if step.name.endswith("norm_backward") and results[0] is not None and results[0].numel():
            # The mean that it subtracts errs alike in all elements, which a later sum adds up.
            size = results[0].abs().mean()
            results[0].add_(size * shares.outputs[0] * noise.normal(size))
        memory.write(step, results)

    def _call(self, step: Step, operands: Mapping[View, Tensor]) -> list[Any]:
        if step.drawn is not None:
            return [r if r is None else widened(r, self._wide, copy=True) for r in step.drawn]

        def given(value: Any) -> Any:
            if isinstance(value, View):
                return operands[value]
            if isinstance(value, list):
                return list(map(given, value))
            return wider(value, self._wide) if isinstance(value, torch.dtype) else value

        args, kwargs = given(step.args), {key: given(value) for key, value in step.kwargs.items()}
        if step.name.endswith("softmax") and args[-1] is True:  # `half_to_float`, on a GPU
            args[-1] = False
        first = step.outputs[0] if step.outputs else None
        if first and not step.reads and "dtype" not in kwargs:  # it would take the default dtype
            kwargs["dtype"] = wider(first.dtype, self._wide)
        results = flat(step.op(*args, **kwargs)) if step.outputs else []
        if "empty" in step.name:
            results[0].zero_()
        pairs = zip(results, step.outputs, strict=True)
        return [None if v is None or r is None else widened(r, self._wide) for r, v in pairs]


class _Memory:
    """The storages of one replay. A complex one is held as pairs of reals."""

    def __init__(self, tape: Tape, wide: torch.dtype, nudge: Noise | None) -> None:
        self._tape, self._wide, self._nudge = tape, wide, nudge
        self._storages: dict[int, Tensor] = {}
        self._written = {number for step in tape.steps for number in step.written}

    def read(self, view: View) -> Tensor:
        if (storage := self._storages.get(view.storage)) is None:
            source = self._tape.sources[view.storage]
            storage = _as_reals(widened(source, self._wide, view.storage in self._written))
            if self._nudge and storage.is_floating_point():
                storage = self._nudge.nudged(storage)
            self._storages[view.storage] = storage
        if view.dtype.is_complex:
            storage = torch.view_as_complex(storage[: len(storage) // 2 * 2].view(-1, 2))
        return storage.as_strided(view.shape, view.strides, view.offset)

    def write(self, step: Step, results: list[Any]) -> None:
        for view, result in zip(step.outputs, results, strict=True):
            if view is None or result is None:  # a gradient that was not asked for may be either
                continue
            if result.shape != view.shape:
                raise ValueError("the shape of a step depends on its data")
            count = self._tape.lengths[view.storage] // view.dtype.itemsize
            own = result.untyped_storage()
            is_alike = (result.stride(), result.storage_offset()) == (view.strides, view.offset)
            if is_alike and own.nbytes() == count * result.itemsize:
                self._storages[view.storage] = _as_reals(result.as_strided((count,), (1,), 0))
                continue
            if view.storage not in self._storages:
                self._storages[view.storage] = _as_reals(result.new_zeros(count))
            self.read(view).copy_(result)

    def free(self, view: View) -> None:
        self._storages.pop(view.storage, None)


def wider(dtype: torch.dtype, wide: torch.dtype) -> torch.dtype:
    return wide.to_complex() if dtype.is_complex else wide if dtype.is_floating_point else dtype


def widened(tensor: Tensor, wide: torch.dtype, copy: bool = False) -> Tensor:
    return tensor.to(wider(tensor.dtype, wide), copy=copy)


def _as_reals(storage: Tensor) -> Tensor:
    return torch.view_as_real(storage).view(-1) if storage.is_complex() else storage


def _shifts(steps: list[Step]) -> set[int]:
    """The steps of `x.amax()` in `exp(x - x.amax())`, forward and backward."""
    subtracted = {step.reads[-1].storage for step in steps if step.name == "sub"}
    maxima = {at: s.outputs[0] for at, s in enumerate(steps) if s.name in ("amax", "max")}
    if not all(view and view.storage in subtracted for view in maxima.values()):
        return set()
    nodes = ("AmaxBackward", "MaxBackward")
    # The `add` that joins its gradient to the other one runs under the same node.
    back = (at for at, s in enumerate(steps) if s.node.startswith(nodes) and s.name != "add")
    return {*maxima, *back}


def _gives_indices(step: Step) -> bool:
    is_float = step.reads[0].dtype.is_floating_point
    return is_float and any(view and view.dtype == torch.int64 for view in step.outputs)


def _largest_score(scores: Tensor, dim: int) -> float:
    if not scores.numel() or not scores.is_floating_point():
        return 0.0
    tops = scores.amax(dim)
    return min(float(tops.where(tops > MASKED, 0).nan_to_num(0, 0, 0).abs().max()), 1e5)


def _needed(steps: list[Step], storages: set[int]) -> list[Step]:
    """Leaves out the steps on which no result depends."""
    needed = []
    for step in reversed(steps):
        if step.written & storages or any(v and v.storage in storages for v in step.outputs):
            storages |= {view.storage for view in step.reads}
            needed.append(step)
    return needed[::-1]

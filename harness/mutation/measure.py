"""Runs an op's cases against each planted fault, until one of them fails."""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import torch

from harness.adapters.torch import TorchAdapter
from harness.backends.local import LocalHost
from harness.backends.sides import Hosts
from harness.catalogue.catalogue import Catalogue
from harness.catalogue.plan import groups_of, plan
from harness.catalogue.spec import Spec
from harness.catalogue.targets import Targets
from harness.checking.checker import Checker, quiet
from harness.core.sample import Sample
from harness.core.transform import phase_of
from harness.mutation.basic.faults import Profile, faults_for
from harness.mutation.drawn.drawing import Drawing, dtype_named
from harness.mutation.drawn.kinds import COMPLEX_KINDS, RULE_KINDS, drawn_faults
from harness.mutation.planting import Fault, OpCall, Planted
from harness.mutation.results import FATES, FaultResult, OpStrength, Settings
from harness.mutation.trial import CAUGHT, UNMET, Trial
from harness.mutation.vacuity import vacuities

# Larger cases run last and only if a fault is left for them, and get no probe for vacuity.
_SMALL_ELEMENTS = 20_000
# What a run that is not exhaustive takes of each op.
_BASIC_OF_A_KIND, _PROBED_CASES = 2, 50
_OF_COMPLEX = {kind.name for kind in COMPLEX_KINDS}
_PASS_OF = {kind.name: phase for phase, kinds in RULE_KINDS.items() for kind in kinds}


@dataclass
class _Progress:
    origin: str
    fault: Fault
    fate: int = UNMET


@cache
def _targets(folders: tuple[Path, ...]) -> Targets:
    return Targets(Catalogue(folders))


def measure_op(op: str, settings: Settings) -> OpStrength:
    targets = _targets(settings.folders)
    spec = targets.catalogue[op]
    planted = Planted(spec, targets.catalogue)
    checker = Checker(Hosts(LocalHost(planted), LocalHost(TorchAdapter())))
    samples = _samples(spec, settings)
    probed = _probed(samples, settings)
    result, gradients = OpStrength(op, len(samples), len(probed)), Counter[bool]()
    seen_uses: set[tuple[str, str]] = set()
    # A fault changes a call's parameters, and on some processors oneDNN crashes on such calls.
    with quiet(), torch.backends.mkldnn.flags(enabled=False, allow_tf32=None):
        left = faults = _faults(planted, settings)
        for position, sample in enumerate(samples):
            outline = _outline(planted, sample)
            rule = phase if (phase := phase_of(sample.transform)) in RULE_KINDS else None
            reached = [progress for progress in left if _PASS_OF.get(progress.fault.kind) == rule]
            reached = [progress for progress in reached if progress.fault.gate(outline)]
            if sample.group == "complex":  # the other faults are written for real numbers
                reached = [progress for progress in reached if progress.fault.kind in _OF_COMPLEX]
            if not (reached or position in probed):
                continue
            trial = Trial(checker, planted, targets[op], sample)
            if position in probed and not spec.randomness:
                result.vacuous.update(set(vacuities(trial.oracle)))
            if trial.sound is None:
                continue  # torch lacks this dtype
            if probed and not sample.stored_use:
                gradients.update(g is not None and bool(g.any()) for g in trial.sound.gradients)
            is_new_use = (use := (sample.group, sample.stored_use)) not in seen_uses
            seen_uses.add(use)
            for progress in reached:
                fate = trial.fate(progress.fault, progress.origin == "basic", is_new_use)
                progress.fate = max(progress.fate, fate)
            left = [progress for progress in left if progress.fate != CAUGHT]
    result.has_only_zero_gradients = bool(gradients) and not gradients[True]
    result.faults = [
        FaultResult(at.origin, at.fault.kind, at.fault.name, FATES[at.fate])
        for at in faults
        # Scaling a gradient that is zero everywhere is no fault. A drawn one has its witness.
        if at.fate == CAUGHT or at.origin == "drawn" or gradients[True] or not at.fault.in_gradient
    ]
    return result


def _faults(planted: Planted, settings: Settings) -> list[_Progress]:
    faults: list[_Progress] = []
    if "basic" in settings.origins:
        profile = Profile(planted.spec, Drawing(planted).space().declared)
        basic = list(faults_for(profile))
        if not settings.is_exhaustive:
            basic = _some_of_each_kind(basic, Random(f"{settings.draw} {planted.spec.op}"))
        faults += [_Progress("basic", fault) for fault in basic]
    if "drawn" in settings.origins:
        drawn = drawn_faults(planted, settings.draw, settings.level)
        faults += [_Progress("drawn", fault) for fault in drawn]
    return faults


def _some_of_each_kind(faults: Sequence[Fault], rng: Random) -> list[Fault]:
    kinds: dict[str, list[Fault]] = {}
    for fault in rng.sample(faults, len(faults)):
        kinds.setdefault(fault.kind, []).append(fault)
    return [fault for listed in kinds.values() for fault in listed[:_BASIC_OF_A_KIND]]


def _probed(samples: Sequence[Sample], settings: Settings) -> Collection[int]:
    """The positions of the cases to probe for vacuity."""
    if "basic" not in settings.origins:
        return ()
    small = [at for at, sample in enumerate(samples) if _elements(sample) <= _SMALL_ELEMENTS]
    small = [at for at in small if samples[at].group not in RULE_KINDS]
    most = len(small) if settings.is_exhaustive else min(len(small), _PROBED_CASES)
    return set(Random(0).sample(small, most))


def _samples(spec: Spec, settings: Settings) -> list[Sample]:
    """The order changes only the time: it lets cheap cases catch most faults first."""
    samples = [
        sample
        for group, dtypes in groups_of(spec).items()
        if group not in ("invalid", "structure")
        for dtype in dtypes
        for sample in plan(spec, group, dtype, settings.level, settings.seed)
    ]
    return sorted(samples, key=lambda s: (max(_elements(s), _SMALL_ELEMENTS), s.dtype != "float32"))


def _elements(sample: Sample) -> int:
    return sum(math.prod(operand.shape) for operand in sample.operands)


def _outline(planted: Planted, sample: Sample) -> OpCall:
    """The call with tensors that have a shape and a dtype, but no memory."""
    arguments: dict[str, Any] = dict(sample.arguments)
    for operand in sample.operands:
        tensor = torch.empty(operand.shape, dtype=dtype_named(operand.dtype), device="meta")
        if operand.slot is None:
            arguments[operand.name] = 0 if operand.scalar else tensor
        else:
            arguments[operand.name] = (*arguments.get(operand.name, ()), tensor)
    return planted.call_with(arguments)

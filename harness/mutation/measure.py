"""Runs an op's cases against each planted fault, and looks for cases that prove nothing."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import islice
from pathlib import Path

import numpy as np
import torch

from harness.adapters.base import Unsupported
from harness.adapters.torch import TorchAdapter
from harness.backends.failures import Raised
from harness.backends.job import Outcome
from harness.backends.local import LocalHost
from harness.backends.sides import Hosts
from harness.catalogue.catalogue import Catalogue
from harness.catalogue.plan import groups_of, plan
from harness.catalogue.planner import main_dtype
from harness.catalogue.targets import Targets
from harness.checking.checker import Checker, quiet
from harness.core.dtypes import FLOATS, INFO
from harness.judge.bounds import grade
from harness.judge.comparison import rule_of
from harness.judge.oracle import Oracle
from harness.judge.probes import Probes
from harness.mutation.faults import Profile, faults_for
from harness.mutation.planting import Fault, Planted

# How far a fault got, least first. All but the last are the reasons for which one survives.
FATES = (
    "no case meets its condition",
    "it changes no result",
    "its results stay within the bounds",
    "its results are a valid convention",
    "caught",
)
_UNMET, _NO_CHANGE, _WITHIN, _CONVENTION, _CAUGHT = range(len(FATES))


@dataclass
class OpStrength:
    op: str
    cases: int
    faults: list[tuple[str, str, str]] = field(default_factory=list)  # kind, name, fate
    vacuous: Counter[str] = field(default_factory=Counter)
    has_only_zero_gradients: bool = False


@cache
def _targets(folders: tuple[Path, ...]) -> Targets:
    return Targets(Catalogue(folders))


def measure_op(op: str, folders: tuple[Path, ...], level: str, seed: int) -> OpStrength:
    catalogue, target = _targets(folders).catalogue, _targets(folders)[op]
    spec = catalogue[op]
    items = [(group, dtype) for group, dtypes in groups_of(spec).items() for dtype in dtypes]
    items.sort(key=lambda item: item[1] != main_dtype(spec))
    items = [item for item in items if item[0] not in ("invalid", "structure")]
    samples = [sample for item in items for sample in plan(spec, *item, level, seed)]
    planted = Planted(spec, catalogue)
    checker = Checker(Hosts(LocalHost(planted), LocalHost(TorchAdapter())))
    faults = list(faults_for(Profile(spec, samples)))
    fates = [_UNMET] * len(faults)
    result, gradients = OpStrength(op, len(samples)), Counter[bool]()
    # A fault changes a call's parameters, and on some processors oneDNN crashes on such calls.
    with quiet(), torch.backends.mkldnn.flags(enabled=False, allow_tf32=None):
        for sample in samples:
            try:
                oracle = checker.oracle(target, sample)
            except (Raised, Unsupported) as error:
                raise spec.place.error(
                    f"torch cannot run a case of this spec ({error}). `harness run --op {op}` "
                    "says more."
                ) from None
            if not spec.randomness:
                result.vacuous.update(set(_vacuous(oracle)))
            planted.fault, planted.calls = None, []
            if (sound := _attempt(oracle)) is None:
                continue  # torch lacks this dtype
            if not sample.stored_use:
                gradients.update(g is not None and bool((g != 0).any()) for g in sound.gradients)
            calls = list(planted.calls)
            for at, fault in enumerate(faults):
                if fates[at] != _CAUGHT and any(map(fault.fires, calls)):
                    fates[at] = max(fates[at], _fate(checker, planted, fault, oracle, sound))
    result.has_only_zero_gradients = bool(gradients) and not gradients[True]
    result.faults = [
        (fault.kind, fault.name, FATES[fate])
        for fault, fate in zip(faults, fates, strict=True)
        # Scaling a gradient that is zero or absent everywhere is no fault.
        if fate == _CAUGHT or gradients[True] or not fault.in_gradient
    ]
    return result


def _attempt(oracle: Oracle) -> Outcome | None:
    try:
        return oracle.sides.subject.run(oracle.given)
    except Exception:
        return None


def _fate(checker: Checker, planted: Planted, fault: Fault, oracle: Oracle, sound: Outcome) -> int:
    planted.fault = fault
    faulty = _attempt(oracle)
    if faulty is not None and _fingerprint(faulty) == _fingerprint(sound):
        return _NO_CHANGE
    verdict = checker.check(oracle.target, oracle.sample)["verdict"]
    return {"fail": _CAUGHT, "convention": _CONVENTION}.get(verdict, _WITHIN)


def _fingerprint(outcome: Outcome) -> Sequence[object]:
    arrays = [array for array in (*outcome.outputs, *outcome.gradients) if array is not None]
    return [outcome.changed, *((array.dtype, array.shape, array.tobytes()) for array in arrays)]


def _vacuous(oracle: Oracle) -> Iterator[str]:
    probes = Probes(oracle, oracle.coarsest)
    outputs, gradients = oracle.truth[: oracle.output_count], oracle.truth[oracle.output_count :]
    if any(array.size for array in outputs) and all((array != array).all() for array in outputs):
        yield "outputs are all NaN"
    if (
        any(gradient.size for gradient in gradients)
        and not any(gradient.any() for gradient in gradients)
        and oracle.judges_the_op_itself
    ):
        yield "gradients are all zero"
    for position, truth in enumerate(oracle.truth):
        dtype = oracle.dtypes[position]
        if (
            dtype in FLOATS
            and np.isfinite(truth).all()
            and (np.abs(truth) > INFO[dtype].smallest_normal).any()
        ):
            rule = rule_of(oracle, position, oracle.coarsest)
            movements = islice(probes.movements(position, INFO[rule.dtype].eps), 1)
            if grade(np.zeros(truth.shape), truth, rule, movements=movements).levels is None:
                yield "the bound is wider than the signal"

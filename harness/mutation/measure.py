"""Runs an op's cases against each planted fault, and looks for cases that prove nothing."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import islice
from pathlib import Path

import numpy as np

from harness.adapters.base import Unsupported
from harness.adapters.torch import TorchAdapter
from harness.backends.failures import Raised
from harness.backends.host import LocalHost
from harness.backends.runner import Outcome
from harness.backends.sides import Sides
from harness.catalogue.catalogue import Catalogue
from harness.catalogue.plan import groups_of, main_dtype, plan
from harness.catalogue.spec import Spec
from harness.catalogue.tolerances import Tolerances
from harness.checking.checker import Checker, quiet
from harness.core.dtypes import FLOATS, INFO
from harness.core.sample import Case
from harness.judge.bounds import grade
from harness.judge.comparison import Comparison
from harness.judge.oracle import Oracle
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
def _catalogue(folders: tuple[Path, ...]) -> tuple[Catalogue, Tolerances]:
    catalogue = Catalogue(folders)
    return catalogue, Tolerances(catalogue)


def measure_op(op: str, folders: tuple[Path, ...], level: str, seed: int) -> OpStrength:
    catalogue, tolerances = _catalogue(folders)
    spec = catalogue[op]
    items = [(group, dtype) for group, dtypes in groups_of(spec).items() for dtype in dtypes]
    items.sort(key=lambda item: item[1] != main_dtype(spec))
    cases = [
        c
        for group, dtype in items
        if group not in ("invalid", "structure")
        for c in plan(spec, group, dtype, level, seed)
    ]
    planted = Planted(spec, catalogue)
    checker = Checker(Sides(LocalHost(planted), LocalHost(TorchAdapter()), catalogue), tolerances)
    faults = list(faults_for(Profile(spec, cases)))
    fates = [_UNMET] * len(faults)
    result, gradients = OpStrength(op, len(cases)), Counter[bool]()
    with quiet():
        for case in cases:
            try:
                oracle = checker.oracle(spec, case)
            except (Raised, Unsupported) as error:
                raise spec.place.error(
                    f"torch cannot run a case of this spec ({error}). `harness run --op {op}` "
                    "says more."
                ) from None
            if not spec.given:
                result.vacuous.update(set(_vacuous(Comparison(spec, case, oracle, tolerances))))
            planted.fault, planted.calls = None, []
            if (sound := _attempt(oracle)) is None:
                continue  # torch lacks this dtype
            if not case.use:
                gradients.update(g is not None and bool((g != 0).any()) for g in sound.gradients)
            calls = list(planted.calls)
            for at, fault in enumerate(faults):
                if fates[at] != _CAUGHT and any(map(fault.fires, calls)):
                    fates[at] = max(
                        fates[at], _fate(checker, planted, fault, spec, case, oracle, sound)
                    )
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


def _fate(
    checker: Checker,
    planted: Planted,
    fault: Fault,
    spec: Spec,
    case: Case,
    oracle: Oracle,
    sound: Outcome,
) -> int:
    planted.fault = fault
    faulty = _attempt(oracle)
    if faulty is not None and _fingerprint(faulty) == _fingerprint(sound):
        return _NO_CHANGE
    verdict = checker.check(spec, case)["verdict"]
    return {"fail": _CAUGHT, "convention": _CONVENTION}.get(verdict, _WITHIN)


def _fingerprint(outcome: Outcome) -> Sequence[object]:
    arrays = [one for one in (*outcome.outputs, *outcome.gradients) if one is not None]
    return [outcome.changed, *((one.dtype, one.shape, one.tobytes()) for one in arrays)]


def _vacuous(comparison: Comparison) -> Iterator[str]:
    oracle = comparison.oracle
    outputs, gradients = oracle.truth[: oracle.output_count], oracle.truth[oracle.output_count :]
    if any(one.size for one in outputs) and all((one != one).all() for one in outputs):
        yield "outputs are all NaN"
    if (
        any(one.size for one in gradients)
        and not any(one.any() for one in gradients)
        and not oracle.job.inner_floating
    ):
        yield "gradients are all zero"
    for position, truth in enumerate(oracle.truth):
        dtype = oracle.dtypes[position]
        if (
            dtype in FLOATS
            and np.isfinite(truth).all()
            and (np.abs(truth) > INFO[dtype].smallest_normal).any()
        ):
            rule = comparison.rule(position)
            movements = islice(comparison.probes.movements(position, INFO[rule.dtype].eps), 1)
            if grade(np.zeros(truth.shape), truth, rule, movements=movements).levels is None:
                yield "the bound is wider than the signal"

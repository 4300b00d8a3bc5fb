"""Gives each cause its class of harm, and puts the worst first."""

import math
from statistics import median

from harness.core.dtypes import HALVES, INFO
from harness.core.harm import (
    HARMS,
    LARGEST_EVERYDAY,
    LEAST_EVERYDAY,
    SLIGHT_ROUNDINGS,
    SLIGHT_SHARE,
    Harm,
)
from harness.core.problem import Problem
from harness.core.sample import Sample
from harness.core.transform import PHASES
from harness.findings.causes import RULE_POLICIES, Cause
from harness.samples.values import TRIGGERS

NOT_FINITE_ODDNESS = 400  # past any finite number's
_ODD_KINDS = {"tiny": 5, "large": 5, "spread": 2, "special": NOT_FINITE_ODDNESS}
_ODD_COTANGENTS = {"large": 10, "tiny": 10, "inf": NOT_FINITE_ODDNESS, "nan": NOT_FINITE_ODDNESS}


def oddness_of(size: float) -> float:
    """How many powers of ten a magnitude lies beyond the everyday ones. Zero is everyday."""
    if not math.isfinite(size):
        return NOT_FINITE_ODDNESS
    size = abs(size) or 1
    return max(
        0,
        math.log10(size) - math.log10(LARGEST_EVERYDAY),
        math.log10(LEAST_EVERYDAY) - math.log10(size),
    )


def oddness_of_trigger(trigger: str) -> float:
    if trigger in ("", "wide", "small", "minus_zero"):
        return 0
    if trigger in ("tiny_norm", "huge_norm"):  # their kind also has norms of an everyday size
        return _ODD_KINDS["large"]
    return (
        1
        if trigger in ("beside_points", "large_total")
        else _ODD_KINDS.get(TRIGGERS[trigger].kind, 0)
    )


def oddness_of_cotangent(kind: str) -> float:
    return _ODD_COTANGENTS.get(kind, 0)


def oddness_of_sample(sample: Sample) -> float:
    """Judged by its triggers, where no experiment has shown which of them matter."""
    of_values = (oddness_of_trigger(operand.values) for operand in sample.operands)
    return max(sample.is_huge, oddness_of_cotangent(sample.cotangent), *of_values)


def is_slight(problem: Problem, dtype: str) -> bool:
    least = SLIGHT_ROUNDINGS * INFO[dtype].eps if dtype in HALVES else SLIGHT_SHARE
    return dtype in INFO and problem.get("error", math.inf) < least


def harm_of(cause: Cause) -> Harm:
    verdict, kind = cause.problem["verdict"], cause.kind
    if kind in ("dtype", "no_error", "structure") or verdict == "convention":
        return "rules"
    if cause.seen and all(problem.get("policy") in RULE_POLICIES for _, problem in cause.seen):
        return "rules"
    if verdict == "imprecise" or (kind == "value" and _is_imprecise(cause)):
        return "precision"
    if _oddness(cause):
        return "extremes"
    return "raises" if kind in ("exception", "crash", "missing") else "wrong"


def _oddness(cause: Cause) -> float:
    if cause.oddness is not None:
        return cause.oddness
    samples = filter(None, (trial.sample for trial, _ in cause.seen))
    return min(map(oddness_of_sample, samples), default=0)


def _is_imprecise(cause: Cause) -> bool:
    """Whether the error is small at the most ordinary inputs that fail."""
    if cause.is_slight is not None:
        return cause.is_slight
    least = _oddness(cause)
    verdicts = [
        is_slight(problem, trial.group["dtype"])
        for trial, problem in cause.seen
        if not trial.sample or oddness_of_sample(trial.sample) <= least
    ]
    return bool(verdicts) and median(verdicts) > 0.5


def rank(cause: Cause, is_composite: bool) -> tuple[float, ...]:
    """Within a class, what more users would meet comes first, and a silent error before a loud."""
    sample = cause.sample
    shapes = [operand.shape for operand in sample.operands] if sample and cause.terms else []
    return (
        HARMS.index(harm_of(cause)),
        cause.problem["verdict"] != "fail",
        cause.phase == "second_order",
        math.ceil(math.log2(1 + _oddness(cause))),
        bool(sample and sample.dtype not in INFO and cause.terms),
        any(0 in shape for shape in shapes),
        bool(cause.test and not cause.test.is_steady),
        {"value": 0, "no_error": 2}.get(cause.kind, 1),
        is_composite,
        min(map(len, cause.terms), default=0),
        PHASES.index(cause.phase),
    )

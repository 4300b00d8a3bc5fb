"""Tells whether a failure comes from a step that leaves the range of its dtype."""

from collections.abc import Sequence

import numpy as np

from harness.core.dtypes import FLOATS, INFO
from harness.core.problem import Problem
from harness.findings.conditions import Facts, bound_in, number_in
from harness.findings.ranking import NOT_FINITE_ODDNESS, oddness_of
from harness.repro.experiments.lab import Lab, Need
from harness.repro.experiments.setups import Change, Setup

_BEYOND_FLOAT32 = 100  # powers of ten


def is_out_of_range(lab: Lab, setup: Setup) -> bool:
    """Whether it fails at extreme magnitudes, and only for lack of a wider dtype."""
    sample = setup.sample()
    if sample is None or sample.dtype not in FLOATS or lab.problem["kind"] != "value":
        return False
    pairs = zip(sample.operands, Facts(lab.target, sample).arrays, strict=True)
    sizes = [
        np.abs(array[array != 0])
        for operand, array in pairs
        if operand.is_data and array is not None
    ]
    ends = [float(end) for size in sizes if size.size for end in (size.min(), size.max())]
    if (
        not setup.of_topic("values")
        or not 0 < max(map(oddness_of, ends), default=0) < NOT_FINITE_ODDNESS
    ):
        return False
    if sample.dtype == "float64":  # it has no wider one, but no other fault sets in so far out
        return max(map(oddness_of, ends)) > _BEYOND_FLOAT32
    is_joint = sum(bool(size.size and oddness_of(float(np.median(size)))) for size in sizes) > 1
    if not (_is_lost(lab.problem_in(setup)) or is_joint or sample.dtype == "float16"):
        return False
    return lab.fails(setup.with_fixed_data().but(Change("dtype", "", "float64"))) is False


def _is_lost(problem: Problem | None) -> bool:
    """Whether a result is NaN, infinite or 0, as after a step that left the dtype's range."""
    got = number_in(problem["worst"]["got"]) if problem and "worst" in problem else 1
    return not 0 < abs(got) < np.inf


def explain_range(lab: Lab, setup: Setup, needs: Sequence[Need]) -> str:
    """Says overflow only of large inputs, and underflow only of those whose squares do."""
    dtype = setup.call.dtype
    bounds = [bound for need in needs for clause in need.clauses if (bound := bound_in(clause))]
    sizes = [abs(bound.number) for bound in bounds if bound.number]
    if not (lab.is_out_of_range and sizes) or dtype == "float64":
        return ""
    if min(sizes) > 1 and _is_lost(lab.problem_in(setup)):
        return "a step overflows: the same values pass in float64"
    if max(sizes) ** 2 < 4 * INFO[dtype].smallest_normal:
        return "the squares of such values underflow: the same values pass in float64"
    return ""

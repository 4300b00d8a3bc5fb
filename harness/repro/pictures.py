"""The numbers behind a finding's heat map and its plot of error against input."""

import math

import numpy as np

from harness.checking.checker import Checker
from harness.core.dtypes import FLOATS, Array, is_complex, numpy_dtype
from harness.core.results import HeatMap
from harness.judge.comparison import MOST_BOUND_USED
from harness.judge.graded import GradedResult
from harness.repro.failing_case import FailingCase, gather
from harness.samples.data import with_arrays

_ROWS, _COLUMNS = 32, 64
_POINTS, _OWN_POINTS = 400, 60


def heat_map(failing: FailingCase) -> HeatMap | None:
    if not (graded := failing.graded) or graded.got.size < 2:
        return None
    cells = _errors(failing, graded).reshape(-1, graded.got.shape[-1])
    for axis, most in enumerate((_ROWS, _COLUMNS)):
        count = min(most, cells.shape[axis])
        cells = np.maximum.reduceat(cells, np.arange(count) * cells.shape[axis] // count, axis)
    rows = [[float(f"{cell:.3g}") for cell in row] for row in cells]
    return {"operand": graded.label, "shape": list(graded.got.shape), "cells": rows}


def curve(failing: FailingCase, checker: Checker | None) -> list[list[float]] | None:
    """Error against input: over a sweep if there is a checker, or else over the example."""
    if (points := _points(failing)) is None:
        return None
    if checker and (swept := _points(_swept(failing, checker, *points))) is not None:
        points = swept if swept[1].max() > 1 else points
    inputs, errors = points
    order = np.argsort(inputs, kind="stable")
    kept = [part[np.argmax(errors[part])] for part in np.array_split(order, _POINTS) if part.size]
    return [[float(f"{inputs[at]:.9g}"), float(f"{errors[at]:.3g}")] for at in kept]


def _errors(failing: FailingCase, graded: GradedResult) -> Array:
    used = np.where(graded.excused & (failing.problem["verdict"] != "convention"), 0, graded.used)
    used = np.broadcast_to(np.nan_to_num(used, nan=MOST_BOUND_USED), graded.got.shape)
    return np.asarray(np.minimum(used, MOST_BOUND_USED))


def _points(failing: FailingCase) -> tuple[Array, Array] | None:
    """The finite inputs and their errors, for an op of one tensor that goes element by element."""
    target, graded = failing.target, failing.graded
    is_unary = target.is_elementwise and len(failing.sample.operands) == 1 and not target.randomness
    if not (is_unary and graded):
        return None
    leaf = failing.job.leaves[0]
    if leaf.view or graded.got.shape != leaf.stored.shape:
        return None
    if is_complex(leaf.stored):
        return None  # no one axis holds its inputs
    inputs, errors = leaf.stored.astype(np.float64).ravel(), _errors(failing, graded).ravel()
    finite = np.isfinite(inputs)
    return (inputs[finite], errors[finite]) if (errors[finite] > 1).any() else None


def _swept(failing: FailingCase, checker: Checker, inputs: Array, errors: Array) -> FailingCase:
    sample = failing.sample
    if sample.dtype not in FLOATS:
        return failing
    own = inputs[np.argsort(-errors, kind="stable")[:_OWN_POINTS]]
    worst, count = abs(own[0]), _POINTS - _OWN_POINTS
    if worst and not 0.01 < worst < 1000:
        side = np.geomspace(min(worst / 100, 0.1), min(max(worst * 100, 10), 1e300), count // 2)
        sweep = np.concatenate([-side, side])
    else:
        sweep = np.linspace(-1, 1, count) * max(4, 1.5 * worst)
    low, high = sample.operands[0].domain.limits or (-math.inf, math.inf)
    values = np.append(own, sweep[(low < sweep) & (sweep < high)]).astype(numpy_dtype(sample.dtype))
    wide = with_arrays(sample.with_operands([0], shape=values.shape), [values])
    wide = wide.but(cotangent="", cotangent_values=(2.0,))
    return gather(checker, failing.target, wide, failing.problem)

"""The numbers behind a finding's heat map and its plot of error against input."""

import math
from dataclasses import replace

import numpy as np

from harness.checking.checker import Checker
from harness.core.dtypes import FLOATS, Array, numpy_dtype
from harness.core.results import HeatMap
from harness.judge.comparison import MOST_BOUND_USED
from harness.judge.conventions import Target
from harness.repro.failing_case import Exhibit, gather
from harness.repro.shrink.shrinker import with_arrays
from harness.samples.variations import changed

_ROWS, _COLUMNS = 32, 64
_POINTS, _OWN_POINTS = 400, 60


def heat_map(exhibit: Exhibit) -> HeatMap | None:
    if not (target := exhibit.target) or target.got.size < 2:
        return None
    cells = _errors(exhibit, target).reshape(-1, target.got.shape[-1])
    for axis, most in enumerate((_ROWS, _COLUMNS)):
        count = min(most, cells.shape[axis])
        cells = np.maximum.reduceat(cells, np.arange(count) * cells.shape[axis] // count, axis)
    rows = [[float(f"{cell:.3g}") for cell in row] for row in cells]
    return {"operand": target.label, "shape": list(target.got.shape), "cells": rows}


def curve(exhibit: Exhibit, checker: Checker | None) -> list[list[float]] | None:
    """With a checker, over a sweep around the failure. Else over the example's own values."""
    if (points := _points(exhibit)) is None:
        return None
    if checker and (swept := _points(_swept(exhibit, checker, *points))) is not None:
        points = swept if swept[1].max() > 1 else points
    inputs, errors = points
    order = np.argsort(inputs, kind="stable")
    kept = [part[np.argmax(errors[part])] for part in np.array_split(order, _POINTS) if part.size]
    return [[float(f"{inputs[at]:.9g}"), float(f"{errors[at]:.3g}")] for at in kept]


def _errors(exhibit: Exhibit, target: Target) -> Array:
    used = np.where(target.excused & (exhibit.problem["verdict"] != "convention"), 0, target.used)
    used = np.broadcast_to(np.nan_to_num(used, nan=MOST_BOUND_USED), target.got.shape)
    return np.asarray(np.minimum(used, MOST_BOUND_USED))


def _points(exhibit: Exhibit) -> tuple[Array, Array] | None:
    """The finite inputs and their errors, for an op of one tensor that goes element by element."""
    spec, target, (leaf, *_) = exhibit.spec, exhibit.target, exhibit.job.leaves
    is_unary = spec.settings.elementwise and len(exhibit.case.operands) == 1 and not spec.given
    if not (is_unary and target) or leaf.view or target.got.shape != leaf.stored.shape:
        return None
    inputs, errors = leaf.stored.astype(np.float64).ravel(), _errors(exhibit, target).ravel()
    finite = np.isfinite(inputs)
    return (inputs[finite], errors[finite]) if (errors[finite] > 1).any() else None


def _swept(exhibit: Exhibit, checker: Checker, inputs: Array, errors: Array) -> Exhibit:
    case, options = exhibit.case, exhibit.spec.inputs[0].options
    if case.dtype not in FLOATS:
        return exhibit
    own = inputs[np.argsort(-errors, kind="stable")[:_OWN_POINTS]]
    worst, count = abs(own[0]), _POINTS - _OWN_POINTS
    if worst and not 0.01 < worst < 1000:
        side = np.geomspace(min(worst / 100, 0.1), min(max(worst * 100, 10), 1e300), count // 2)
        sweep = np.concatenate([-side, side])
    else:
        sweep = np.linspace(-1, 1, count) * max(4, 1.5 * worst)
    low, high = options.domain or (-math.inf, math.inf)
    values = np.append(own, sweep[(low < sweep) & (sweep < high)]).astype(numpy_dtype(case.dtype))
    wide = with_arrays(changed(case, [0], shape=values.shape), [values])
    wide = replace(wide, cotangent="", cotangent_values=(2.0,))
    return gather(checker, exhibit.spec, wide, exhibit.problem)

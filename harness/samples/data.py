"""Fills a case with arrays. They follow from the case's id alone."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from harness.catalogue.geometry import MAX_ELEMENTS
from harness.catalogue.spec import Input, Spec
from harness.core.dtypes import INFO, Array, numpy_dtype
from harness.core.sample import Case, Leaf, Operand, Shape
from harness.samples.layouts import laid_out, suits
from harness.samples.streams import OPERANDS, stream
from harness.samples.values import TRIGGERS, Draw


def make_leaves(spec: Spec, case: Case) -> list[Leaf]:
    seed, names = int(case.digest, 16), dict(case.names)
    rng, position = stream(case, OPERANDS), 0
    inputs = {one.name: one for one in spec.inputs}
    points = [float(v) for one in spec.points if (v := one.number(names)) is not None]
    mixed = case.group == "promotion"
    leaves: list[Leaf] = []
    for operand in case.operands:
        one = inputs[operand.name]
        options = {k: e.number(names) for k, e in one.expressions.items() if k != "when"}
        if operand.literal is not None:
            values = np.array(operand.literal)
        elif one.options.kind == "index":
            values = _indices(rng, operand.shape, one, options, bool(case.invalid))
        elif one.options.kind == "mask":
            values = _mask(rng, operand)
        else:
            domain = one.options.domain
            edges = [edge for edge in domain or () if math.isfinite(edge)]
            scale = 1.0 if (given := options.get("scale")) is None else given
            draw = Draw(
                rng, seed, operand.shape, operand.dtype, position, [*points, *edges], domain, scale
            )
            values = _data(draw, operand, one, mixed)
        if operand.scalar and operand.dtype not in INFO and case.dtype == "uint8":
            values = np.abs(values)  # torch would wrap a negative one, where others refuse it
        values = _rounded(values, operand.dtype)
        if one.options.divisor and operand.dtype not in INFO:
            values[values == 0] = 3
            if any(other.values == "integer_limits" for other in case.operands):
                values[values == -1] = 3  # the least integer over -1 traps in hardware
        stored, view = laid_out(values, operand.layout) if operand.layout else (values, None)
        leaves.append(Leaf(operand, stored, view, one.options.kind == "data"))
        position += leaves[-1].is_data
    return leaves


def make_cotangents(case: Case, outputs: Sequence[tuple[Shape, str]], purpose: int) -> list[Leaf]:
    rng = stream(case, purpose)
    whole = any(operand.values == "counting" for operand in case.operands)
    leaves = []
    for slot, (shape, dtype) in enumerate(outputs):
        values = np.asarray(rng.standard_normal(shape))
        # Kept away from zero, where a cotangent would hide its element's gradient.
        values += np.copysign(0.25, values)
        if case.cotangent == "ones" or whole:
            values = np.ones(shape) if case.cotangent == "ones" else np.ceil(values * 2) - 0.5
        if case.cotangent_values:
            values = np.resize(np.array(case.cotangent_values), shape)
        values = _rounded(values, dtype)
        lay_out = case.cotangent not in ("", "ones") and suits(case.cotangent, shape)
        stored, view = laid_out(values, case.cotangent) if lay_out else (values, None)
        operand = Operand("cotangent", slot if len(outputs) > 1 else None, shape, dtype, True)
        leaves.append(Leaf(operand, stored, view))
    return leaves


def _rounded(given: Any, dtype: str) -> Array:
    values = np.asarray(given)
    if dtype not in INFO and values.dtype.kind == "f":
        values = values.astype(np.int64)  # a negative float has no defined unsigned value
    elif dtype == "bfloat16":
        values = values.astype(np.float32)  # from float64, releases of ml_dtypes round differently
    return values.astype(numpy_dtype(dtype), order="C")


def _data(draw: Draw, operand: Operand, one: Input, mixed: bool) -> Array:
    values = TRIGGERS[operand.values].fill(draw) if operand.values else draw.ordinary()
    if mixed and operand.dtype in INFO:
        # Odd sixteenths: exact in whichever dtype the operands are brought to, and never zero.
        values = (np.floor(values * 8) + 0.5) / 8
    if one.options.confined and draw.domain:
        values = np.clip(values, draw.domain[0], draw.domain[1])
    return np.asarray(values)


def _mask(rng: np.random.Generator, operand: Operand) -> Array:
    values = np.asarray(rng.random(operand.shape) < 0.6)
    if operand.values == "masked_row" and values.size:
        values[(0,) * (values.ndim - 1)] = False
    return values


def _distinct(rng: np.random.Generator, shape: Shape, one: Input, limit: int, axis: int) -> Array:
    if not -len(shape) <= axis < len(shape) or shape[axis] > limit:
        raise one.expressions["distinct_along"].place.error(
            f'"{one.name}" of shape {list(shape)} cannot hold distinct indices below {limit} '
            f"along axis {axis}. Correct it, or rule this out under require."
        )
    sizes = [limit if a == axis % len(shape) else n for a, n in enumerate(shape)]
    if math.prod(sizes) > MAX_ELEMENTS:
        raise one.place.error(
            f'distinct indices below {limit} for "{one.name}" are drawn from more than '
            f'{MAX_ELEMENTS} elements. Lower "below".'
        )
    return rng.random(sizes).argsort(axis).take(range(shape[axis]), axis)


def _indices(
    rng: np.random.Generator, shape: Shape, one: Input, options: dict[str, Any], invalid: bool
) -> Array:
    limit, axis = max(options["below"], 1), options.get("distinct_along")
    if axis is not None and shape and not invalid:
        values = _distinct(rng, shape, one, limit, axis)
    else:
        values = np.asarray(rng.integers(0, limit, shape))
        if values.size > 2:
            values.flat[[0, 1, -1]] = (limit - 1, limit - 1, 0)
    if one.options.negative:
        values = np.asarray(values - limit * rng.integers(0, 2, shape))
    if options.get("including") is not None and values.size > 1:
        values.flat[rng.integers(0, values.size, 1 + values.size // 5)] = options["including"]
    return values

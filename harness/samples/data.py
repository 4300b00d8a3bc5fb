"""Fills a sample with arrays. They follow from the sample's id and its operands' domains."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from harness.core.dtypes import COMPLEX, INFO, Array, from_parts, numpy_dtype
from harness.core.errors import HarnessError
from harness.core.sample import Leaf, Operand, Sample, Shape
from harness.samples.complex_values import carried_over
from harness.samples.constraints import constrained
from harness.samples.cotangents import COTANGENT_KINDS, ordinary_cotangent
from harness.samples.huge import huge_leaf
from harness.samples.in_place import prepared
from harness.samples.indices import as_offsets, from_rows
from harness.samples.layouts import LAYOUTS, laid_out, suits, viewed
from harness.samples.matrices import MATRIX_TRIGGERS, draw_matrices, fits_shape, structured
from harness.samples.overlaps import OVERLAPS, overlaid
from harness.samples.values import TRIGGERS, Draw

MAX_ELEMENTS = 1 << 24


def _random_stream(sample: Sample, number: int) -> np.random.Generator:
    """Stream 0 fills the operands, 1 the outermost cotangents, and 2 those inside them."""
    return np.random.default_rng(int(sample.digest, 16) << 8 | number)


def make_leaves(sample: Sample) -> list[Leaf]:
    rng, position = _random_stream(sample, 0), 0
    leaves: list[Leaf] = []
    for operand in sample.operands:
        domain = operand.domain
        if operand.literal is not None:
            values = np.array(operand.literal)
        elif domain.kind == "index":
            values = _indices(rng, operand, bool(sample.invalid))
        elif domain.kind == "mask":
            values = _mask(rng, operand)
        elif sample.is_huge:
            leaves.append(huge_leaf(rng, operand, position))
            position += 1
            continue
        else:
            values = _data(rng, sample, operand, position)
        if domain.is_offsets and not sample.invalid:
            values = as_offsets(values, domain)  # literal ones too, which shrinking has cropped
        if operand.scalar and operand.dtype not in INFO and sample.dtype == "uint8":
            values = np.abs(values)  # torch would wrap a negative number, where others refuse it
        values = _rounded(values, operand.dtype)
        values = values if sample.invalid else constrained(values, domain)
        if domain.is_divisor and operand.dtype not in INFO:
            values[values == 0] = 3
            if any(other.values == "integer_limits" for other in sample.operands):
                values[values == -1] = 3  # dividing the least integer by -1 traps in hardware
        stored, view = laid_out(values, operand.layout) if operand.layout else (values, None)
        leaves.append(Leaf(operand, stored, view))
        position += operand.is_data
    return overlaid(leaves, sample.use) if sample.use in OVERLAPS else prepared(leaves, sample.use)


def make_cotangents(sample: Sample, outputs: Sequence[tuple[Shape, str]], depth: int) -> list[Leaf]:
    """For outputs of these shapes and dtypes. `depth` is 1 for the outermost derivative."""
    rng = _random_stream(sample, depth)
    whole = any(operand.values == "counting" for operand in sample.operands)
    is_near_overflow = any(operand.values in ("huge", "extreme") for operand in sample.operands)
    leaves = []
    for slot, (shape, dtype) in enumerate(outputs):
        values = ordinary_cotangent(rng, shape)
        if dtype in COMPLEX:
            values = from_parts(values, ordinary_cotangent(rng, shape))
        if sample.cotangent in COTANGENT_KINDS:
            values = COTANGENT_KINDS[sample.cotangent](values, dtype)
        elif whole and dtype not in COMPLEX:
            values = np.ceil(values * 2) - 0.5
        if dtype == "float16" and is_near_overflow:
            values = values / 8  # a right kernel may multiply it by an operand in float16
        if sample.cotangent_values:
            values = np.resize(np.array(sample.cotangent_values), shape)
        values = _rounded(values, dtype)
        lay_out = sample.cotangent in LAYOUTS and suits(sample.cotangent, shape)
        stored, view = laid_out(values, sample.cotangent) if lay_out else (values, None)
        operand = Operand("cotangent", slot if len(outputs) > 1 else None, shape, dtype, True)
        leaves.append(Leaf(operand, stored, view))
    return leaves


def arrays_of(sample: Sample) -> list[Array]:
    """The operands as the op sees them."""
    arrays = [viewed(leaf.stored, leaf.view) for leaf in make_leaves(sample)]
    if sample.use == "shared":
        first, second = [at for at, operand in enumerate(sample.operands) if operand.grad][:2]
        arrays[second] = arrays[first]
    return arrays


def with_arrays(sample: Sample, arrays: Sequence[Array | None]) -> Sample:
    """The sample with literal values. An operand whose array is None is drawn."""
    operands = (
        operand._replace(literal=array.tolist() if array is not None and array.size else None)
        for operand, array in zip(sample.operands, arrays, strict=True)
    )
    return sample.but(operands=tuple(operands))


def _rounded(given: Any, dtype: str) -> Array:
    values = np.asarray(given)
    values = values if dtype in COMPLEX else np.asarray(values.real)
    if dtype not in INFO and values.dtype.kind == "f":
        values = values.astype(np.int64)  # a negative float has no defined unsigned value
    elif dtype == "bfloat16":
        values = values.astype(np.float32)  # from float64, releases of ml_dtypes round differently
    return values.astype(numpy_dtype(dtype), order="C")


def _data(rng: np.random.Generator, sample: Sample, operand: Operand, position: int) -> Array:
    domain = operand.domain
    draw = Draw(rng, int(sample.digest, 16), operand.shape, operand.dtype, position, domain)
    if domain.among:
        return draw.among(domain.among)
    if domain.matrix and fits_shape(domain.matrix, operand.shape):
        return _matrices(draw, operand.values)
    values = _triggered(operand.values, draw) if operand.values else draw.ordinary()
    if operand.dtype in COMPLEX:
        return np.asarray(values)
    if sample.group == "promotion" and operand.dtype in INFO and operand.values != "ordinary":
        # Odd sixteenths: exact in whichever dtype the operands are brought to, and never zero.
        values = (np.floor(values * 8) + 0.5) / 8
    if domain.is_confined and domain.limits:
        values = np.clip(values, domain.limits[0], domain.limits[1])
    return np.asarray(values)


def _matrices(draw: Draw, trigger: str) -> Array:
    properties = draw.domain.matrix
    if trigger not in ("", "ordinary", *MATRIX_TRIGGERS):
        return structured(_triggered(trigger, draw), properties)
    return draw_matrices(draw.rng, draw.shape, draw.dtype, properties, trigger) * draw.domain.scale


def _triggered(name: str, draw: Draw) -> Array:
    trigger = TRIGGERS[name]
    if draw.dtype in COMPLEX and not trigger.fills_complex:
        return carried_over(name, trigger.kind, lambda: trigger.fill(draw.of_a_part), draw)
    return trigger.fill(draw)


def _mask(rng: np.random.Generator, operand: Operand) -> Array:
    values = np.asarray(rng.random(operand.shape) < 0.6)
    if operand.values == "masked_row" and values.size:
        values[(0,) * (values.ndim - 1)] = False
    return values


def _distinct(rng: np.random.Generator, operand: Operand, axes: tuple[int, ...]) -> Array:
    shape, limit, rank = operand.shape, operand.domain.below, len(operand.shape)
    named = sorted({axis % rank for axis in axes if -rank <= axis < rank})
    count = math.prod(shape[axis] for axis in named)
    # The first of the axes stands for them all.
    sizes = [limit if at in named else n for at, n in enumerate(shape) if at not in named[1:]]
    if len(named) < len(axes) or count > limit:
        cause = "cannot hold"
    elif math.prod(sizes) > MAX_ELEMENTS:
        cause = f"would be drawn from more than {MAX_ELEMENTS} elements for"
    else:
        drawn = rng.random(sizes).argsort(named[0]).take(range(count), named[0])
        return from_rows(np.moveaxis(drawn, named[0], -1), named, shape)
    raise HarnessError(
        f'{operand.domain.distinct_place}: "{operand.name}" of shape {list(shape)} {cause} '
        f"distinct indices below {limit} along axis {', '.join(map(str, axes))}. "
        "Change the limit or the shape."
    )


def _indices(rng: np.random.Generator, operand: Operand, is_invalid: bool) -> Array:
    shape, domain, limit = operand.shape, operand.domain, operand.domain.below
    if domain.is_row_swaps and shape:  # row i is swapped with itself or with a later one
        return np.asarray(rng.integers(np.arange(shape[-1]).clip(max=limit - 2) + 1, limit, shape))
    if domain.distinct_along and shape and not is_invalid:
        values = _distinct(rng, operand, domain.distinct_along)
    else:
        values = np.asarray(rng.integers(0, limit, shape))
        if values.size > 2:
            values.flat[[0, 1, -1]] = (limit - 1, limit - 1, 0)
    if domain.may_be_negative:
        values = np.asarray(values - limit * rng.integers(0, 2, shape))
    if domain.including is not None and values.size > 1:
        values.flat[rng.integers(0, values.size, 1 + values.size // 5)] = domain.including
    return values

"""What can be said of a case, in the words that conditions are made of."""

import math
from collections.abc import Collection, Iterator, Mapping
from itertools import permutations, zip_longest
from operator import eq, ge, gt
from typing import Any, NamedTuple

from harness.checking.diagnose.contents import ANY_INPUT, held_in
from harness.core import dtypes
from harness.core.sample import Operand, Sample
from harness.core.target import Target
from harness.core.transform import batching_in
from harness.core.words import plural
from harness.findings.contents import TRIGGER_WORDS
from harness.findings.measures import AXES, length_along
from harness.samples.data import make_leaves
from harness.samples.in_place import CALLING_IN_PLACE, IN_PLACE
from harness.samples.layouts import EXPANDED, LAYOUTS
from harness.samples.overlaps import OVERLAPS

_THRESHOLDS = tuple(2**power for power in range(3, 18))
_ALIGNMENTS = (8, 16, 32, 64, 128)
# Known-divergence files hold these words. An experiment finds the real threshold in their place.
COARSE = 100

LAYOUT_WORDS = {
    "transposed": "transposed",
    "rotated": "channels-last",
    "stepped": "a slice with a step",
    "offset": "a slice at an offset",
    "expanded": "expanded",
    "flipped": "flipped",
    "padded": "a slice with gaps between its rows",
    "narrowed": "a slice along its second axis",
    "swapped": "a view with two outer axes swapped",
    "matrix_transposed": "a batch of transposed matrices",
    "batch_expanded": "expanded along its first axis",
    "nested": "a permuted view of a slice",
    "distant": "a view whose last row starts past 2**31",
    "unit_strides": "a view with an odd stride on an axis of size 1",
}
COTANGENT_WORDS = {
    "large": "is large",
    "tiny": "is tiny",
    "inf": "holds inf",
    "nan": "holds NaN",
    "zeros": "holds a zero",
    "ones": "is all ones",
    "absorbing": "has one large value before many small ones",
}
# What several layouts have in common, each with the layouts that have it.
LAYOUT_CLASSES = {
    "permuted": ("transposed", "rotated", "swapped", "matrix_transposed"),
    "a permuted view": ("transposed", "rotated", "swapped", "matrix_transposed", "nested"),
    "expanded along any axis": EXPANDED,
    "a slice": ("stepped", "offset", "padded", "narrowed", "nested"),
    "not contiguous": tuple(
        name for name in LAYOUTS if name not in ("offset", "unit_strides", "flipped")
    ),
    "a strided view": tuple(name for name in LAYOUT_WORDS if name != "offset"),
    "a view": tuple(LAYOUT_WORDS),
}
USE_WORDS = {
    "shared": "one tensor is both operands",
    "residual": "the input is used beside the op",
    "diamond": "the output is used twice",
    "unused": "an earlier result goes unused",
    "again": "the op runs again before backward",
    "accumulate": "gradients accumulate over two passes",
    "second_order": "the gradient is differentiated again",
    "jvp": "the op runs in forward mode",
    "vmap": "the op runs under vmap",
    "updated": "the inputs were updated in place after an earlier call",
    "overwritten": "a tensor is written to after the call",
    "retained": "backward runs twice through one graph",
    "in_place": "the op is in place",
    "in_place:view": "the op is in place on a view",
    "in_place:self": "the op is in place, and its target is another operand too",
    "in_place:saved": "the op is in place on a tensor that an earlier op has read",
    "in_place:result": "the op is in place, and its result is updated again before backward",
    "in_place:operands": "the inputs are updated in place between the op and backward",
    "overlapping:dense": "two inputs start at one address",
    "overlapping:strided": "two inputs start at one address, with other strides",
    "overlapping:shifted": "two inputs are shifted slices of one buffer",
    "overlapping:packed": "two inputs are column slices of one buffer",
}
_THROUGH_VMAP = "the gradient is taken through vmap"
REUSES = ("shared", "residual", "diamond")
USED_TWICE, SHARED_BUFFER = "a tensor is used twice", "two inputs share a buffer"


class Trait(NamedTuple):
    text: str
    topic: str  # "dtype", "layout", "reuse", "use", "data", "shape", "call", or "param NAME"
    rank: float  # of traits that separate equally well, the lowest is the likeliest cause


def dtype_traits(dtype: str) -> Iterator[Trait]:
    yield Trait(f"the dtype is {dtype}", "dtype", 1)
    if dtype in dtypes.HALVES:
        yield Trait("the dtype is a half type", "dtype", 1.1)
    if dtype in dtypes.INTEGERS:
        yield Trait("the dtype is an integer", "dtype", 1.1)
    if dtype in dtypes.INEXACT:
        yield Trait("the dtype is floating or complex", "dtype", 2.6)
    if dtype in dtypes.COMPLEX:
        yield Trait("the dtype is complex", "dtype", 1.1)
        return
    is_float = dtype in dtypes.FLOATS
    yield Trait(f"the dtype is {'' if is_float else 'not '}floating", "dtype", 1.2)
    if dtype != "float64":
        yield Trait("the dtype is not float64", "dtype", 2.5)


def call_traits(target: Target, sample: Sample) -> Iterator[Trait]:
    """The sample's traits, but for those of its data. No seed changes these."""
    yield from dtype_traits(sample.dtype)
    if sample.invalid:
        yield Trait(sample.invalid, "call", 0)
    if sample.structure:
        yield Trait(f"the entry is '{sample.structure}'", "call", 0)
    yield from _mixing(sample.dtype, [operand for operand in sample.operands if operand.is_data])
    yield from _graph(sample)
    yield from _shapes(sample.operands, target.is_elementwise)
    present = {operand.name for operand in sample.operands}
    optional = [name for name, argument in target.inputs.items() if argument.is_optional]
    if len(optional) > 1 and present.intersection(optional):
        yield Trait("an optional input is given", "param", 1.5)
    for name in optional:
        yield Trait(f"{name} is {'' if name in present else 'not '}given", f"param {name}", 1)
    defaults = target.definition.signature.defaults
    if len(target.parameters) > 1 and sample.params:
        yield Trait("any parameter is given", "param", 1.9)
    shape = sample.operands[0].shape if sample.operands else ()
    for name in target.parameters:
        value = sample.params.get(name, defaults.get(name))
        found = [*_of_value(name, value, shape), *_of_axes(name, value, shape)]
        if defaults.get(name) is not None and value != defaults[name]:
            found.append((f"{name} != {_literal(defaults[name])}", 1.4))
        yield from (Trait(text, f"param {name}", rank) for text, rank in found)
    yield from _against_length({**defaults, **sample.params}, target.parameters, shape)
    for trigger in {operand.values for operand in sample.operands if operand.values}:
        yield Trait(f"the values are of the kind {trigger}", "data", COARSE)
    for operand in sample.operands:
        if operand.values in TRIGGER_WORDS:
            yield Trait(f"{operand.name} {TRIGGER_WORDS[operand.values]}", "data", COARSE)


def data_traits(target: Target, sample: Sample) -> set[str]:
    if sample.is_huge:
        return set()  # its values are plain, and looking through them would make a dense copy
    return held_in(make_leaves(sample), sample.params, target.is_elementwise)


def _mixing(dtype: str, data: list[Operand]) -> Iterator[Trait]:
    if any(operand.scalar for operand in data):
        yield Trait(f"{ANY_INPUT} is a Python number", "dtype", 1.3)
    for operand in data:
        if operand.scalar:
            yield Trait(f"{operand.name} is a Python number", "dtype", 1.3)
            kind = dtypes.python_type(operand.dtype)
            yield Trait(f"{operand.name} is a Python {kind}", "dtype", 1.3)
        else:
            yield Trait(f"{operand.name} is {operand.dtype}", "dtype", 3)
    tensors = {operand.dtype for operand in data if not operand.scalar}
    if len(tensors) > 1:
        yield Trait("the dtypes are mixed", "dtype", 1.3)
    if len(tensors.intersection(dtypes.FLOATS)) > 1:
        yield Trait("two floating dtypes meet", "dtype", 1.4)
    for other in tensors - {dtype}:
        yield Trait(f"another input is {other}", "dtype", 3)
    if len({operand.dtype in dtypes.INEXACT for operand in data}) > 1:
        yield Trait("integers meet floats", "dtype", 1.4)


def _graph(sample: Sample) -> Iterator[Trait]:
    for operand in sample.operands:
        if operand.layout:
            for who in (ANY_INPUT, operand.name):
                yield from _laid_out(who, operand.layout)
        if operand.domain.is_differentiable and operand.dtype in dtypes.INEXACT:
            words = "has {} tangent" if sample.stored_use == "jvp" else "needs {} gradient"
            yield Trait(f"{operand.name} {words.format('a' if operand.grad else 'no')}", "use", 1)
    if sample.cotangent in LAYOUT_WORDS:
        yield from _laid_out("the cotangent", sample.cotangent)
        yield Trait("the cotangent is a strided view", "layout", COARSE)
    if sample.cotangent in COTANGENT_WORDS:
        yield Trait(f"the cotangent {COTANGENT_WORDS[sample.cotangent]}", "use", 1)
    use = sample.stored_use
    if batching_in(sample.transform):
        use, _, items = use.partition(":")
        yield from (Trait(batching_words(item), "use", 1) for item in items.split(","))
    if use in REUSES:
        yield Trait(USED_TWICE, "reuse", 1.1)
        yield Trait(USE_WORDS[use], "reuse", 1)
    elif use in USE_WORDS:
        yield Trait(USE_WORDS[use], "use", 1)
        if use in CALLING_IN_PLACE and use != IN_PLACE:
            yield Trait(USE_WORDS[IN_PLACE], "use", 1.1)
        if use in OVERLAPS:
            yield Trait(SHARED_BUFFER, "use", 1.1)
    elif use:
        yield Trait("only some inputs need a gradient", "use", 1.5)


def batching_words(item: str) -> str:
    """For one part of a vmap's spelling, such as "3", "x=-1" or "backward"."""
    label, _, axis = item.partition("=")
    if not axis:
        return f"the batch has {plural(int(item), 'example')}" if item.isdigit() else _THROUGH_VMAP
    name = label.partition("[")[0]
    return (
        f"{name} is not batched" if axis == "None" else f"the batch is not the first axis of {name}"
    )


def _laid_out(who: str, layout: str) -> Iterator[Trait]:
    classes = (words for words, members in LAYOUT_CLASSES.items() if layout in members)
    return (Trait(f"{who} is {words}", "layout", 1) for words in (LAYOUT_WORDS[layout], *classes))


def _shapes(operands: tuple[Operand, ...], is_elementwise: bool) -> Iterator[Trait]:
    tensors = [operand for operand in operands if not operand.scalar]
    for operand in tensors:
        for who, extra in ((ANY_INPUT, 0.05 * (len(tensors) == 1)), (operand.name, 0.03)):
            for text, rank in _of_shape(operand.shape):
                yield Trait(f"{who} {text}", "shape", rank + extra)
    for operand, other in permutations(tensors[:3], 2) if len(tensors) > 1 else ():
        if operand.slot is None and len(operand.shape) < len(other.shape):
            yield Trait(f"{operand.name} has fewer axes than {other.name}", "shape", 2.1)
    largest = max((math.prod(operand.shape) for operand in tensors), default=0)
    for operand in tensors if is_elementwise and largest else ():
        if any(_is_stretched(operand.shape, other.shape) for other in tensors):
            yield Trait(f"{operand.name} is broadcast", "shape", 1.55)
    if len({operand.shape for operand in tensors}) > 1:
        text = f"{ANY_INPUT} is broadcast" if is_elementwise else "the shapes differ"
        yield Trait(text, "shape", 1.5)
    if len({len(operand.shape) for operand in tensors}) > 1:
        yield Trait("the ranks differ", "shape", 1.6)
    batches = {operand.shape[:-2] for operand in tensors}
    if len(batches) > 1 and not is_elementwise:
        yield Trait("the leading axes differ", "shape", 2.5)


def _is_stretched(shape: tuple[int, ...], other: tuple[int, ...]) -> bool:
    pairs = zip_longest(reversed(shape), reversed(other), fillvalue=1)
    return any(own == 1 != size for own, size in pairs)


def _of_shape(shape: tuple[int, ...]) -> Iterator[tuple[str, float]]:
    yield f"is {len(shape)}-d", 1.8
    if 0 in shape:
        yield "is empty", 1
    if math.prod(shape) == 1:
        yield "has one element", 1.9
    if 1 in shape:
        yield "has an axis of size 1", 2
    yield from ((f"has {n} or more axes", 1.9) for n in range(2, len(shape) + 1))
    yield from ((f"has at most {n} axes", 2.2) for n in range(max(len(shape), 2), 5))
    if len(shape) > 1:
        yield ("is square" if shape[-1] == shape[-2] else "is not square"), 2.5
    if shape and 0 not in shape:
        for step in (step for step in _ALIGNMENTS if shape[-1] % step == 0):
            yield f"has a last axis that is a multiple of {step}", COARSE
            if len(shape) > 1 and shape[-2] % step == 0:
                yield f"has its last two axes in multiples of {step}", COARSE
    yield from _past("has more than {} elements", math.prod(shape))
    yield from _past("has an axis longer than {}", max(shape, default=0))


def _past(form: str, size: int) -> Iterator[tuple[str, float]]:
    return ((form.format(n), COARSE) for n in _THRESHOLDS if size > n)


def _of_value(name: str, value: Any, shape: tuple[int, ...]) -> Iterator[tuple[str, float]]:
    if value is None or (type(value) is int and value == 0):
        yield f"{name} is None or 0", 2.3
    if value is None:
        yield f"{name} is None", 1.2
        return
    yield f"{name} is not None", 1.6
    parts = value if isinstance(value, tuple) else (value,)
    if not any(isinstance(part, slice) for part in parts):
        yield f"{name} = {_literal(value)}", 1 if isinstance(value, bool | str) else 2
    numbers = [part for part in parts if type(part) in (int, float)]
    steps = [part.step for part in parts if isinstance(part, slice) and part.step]
    facts = {
        "< 0": any(number < 0 for number in numbers),
        "> 1": any(number > 1 for number in numbers),
        "> 0": any(number > 0 for number in numbers),
        "is not whole": any(number % 1 > 0 for number in numbers),
        "is a list": isinstance(value, tuple),
        "has several entries": len(parts) > 1,
        "has unequal entries": len(set(numbers)) > 1,
        "holds a 0": len(parts) > 1 and 0 in numbers,
        "is not sorted": numbers != sorted(numbers),
        "has a negative step": any(step < 0 for step in steps),
        "has a step": bool(steps),
        "holds None": any(part is None for part in parts),
        "has fewer entries than the input has axes": bool(numbers) and len(parts) < len(shape),
        "has more entries than the input has axes": len(parts) > max(len(shape), 1),
    }
    for at, (text, holds) in enumerate(facts.items()):
        if holds and (isinstance(value, tuple) or "entries" not in text):
            yield f"{name} {text}", 1.5 if "than the input" in text else 1.3 + at / 20


def _of_axes(name: str, value: Any, shape: tuple[int, ...]) -> Iterator[tuple[str, float]]:
    axes = value if isinstance(value, tuple) else (value,)
    if name not in AXES or not all(type(a) is int and -len(shape) <= a < len(shape) for a in axes):
        return
    if len(axes) == 1:
        is_last = axes[0] % len(shape) == len(shape) - 1
        yield f"{name} is {'' if is_last else 'not '}the last axis", 1.7
        yield f"{name} is {'not ' * bool(axes[0] % len(shape))}the first axis", 1.8
    length = math.prod(shape[axis] for axis in axes)
    if length == 1:
        yield f"the length along {name} is 1", 1.9
    yield from _past(f"the length along {name} is more than {{}}", length)


def _against_length(
    values: Mapping[str, Any], names: Collection[str], shape: tuple[int, ...]
) -> Iterator[Trait]:
    """How a count, such as a shift or k, compares with the axis that it is for."""
    for axis in (name for name in AXES if name in names):
        dims = values.get(axis)
        for name in (name for name in names if name != axis):
            value = values.get(name)
            pairs = (
                zip(value, dims, strict=False)
                if type(value) is type(dims) is tuple
                else [(value, dims)]
            )
            sizes = [(abs(n), length_along(dim, shape)) for n, dim in pairs if type(n) is int]
            for words, compare in (("above", gt), ("at least", ge), ("equal to", eq)):
                if any(length and compare(n, length) for n, length in sizes):
                    yield Trait(f"|{name}| is {words} the length along {axis}", "shape", 1.8)


def _literal(value: Any) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(_literal, value))}]"
    return f'"{value}"' if isinstance(value, str) else "..." if value is ... else repr(value)

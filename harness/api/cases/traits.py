"""The traits that an example can take, group by group."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import TypeAlias

from harness.api.cases.axes import Point
from harness.api.cases.case import Trait
from harness.api.cases.slots import shape_of
from harness.api.cases.space import Space
from harness.api.trees import Path
from harness.core.sample import Shape
from harness.samples.layouts import EXPANDED, LAYOUTS, suits
from harness.samples.values import NOT_FINITE

Traits: TypeAlias = tuple[Trait, ...]

# The mildest come first, since a finding names the first that fails.
_IN_EACH = (
    *("ordinary", "zeros", "wide", "small", "offset", "overflow", "far_below", "large", "tiny"),
    *("uneven_rows", "negative", "all_zero", "constant", "levels", "singular"),
)
_IN_ALL = ("far_apart", "small", "same_sign", "ties", "equal", "wide", "halves")
_LAYOUTS = [layout for layout in LAYOUTS if layout != "flipped"]  # torch copies what it flips
COTANGENT_LAYOUTS: tuple[str, ...] = (
    "transposed", "expanded", "stepped", "padded", "swapped", "batch_expanded",
)  # fmt: skip
_MOST_PARAMETERS_FROZEN = 3


def by_group(
    space: Space, point: Point, parameters: Sequence[str], outputs: int
) -> dict[str, list[Traits]]:
    """`parameters` are those of a module that need a gradient."""
    has_backward = bool(space.contract.order and (space.differentiated or parameters or outputs))
    groups = {
        "state": _state(space, point, has_backward, bool(parameters)),
        "gradients": _gradients(space, parameters, outputs) if has_backward else (),
        "arguments": _arguments(space),
        "layouts": _layouts(space, point),
        "cotangents": _cotangents(space) if has_backward else (),
        "values": _values(space),
    }
    return {name: list(found) for name, found in groups.items() if name not in space.contract.skip}


def _values(space: Space) -> Iterator[Traits]:
    free = [path for path, content in space.contents.items() if content.is_free]
    for path, indices in space.indices.items():
        if indices.is_counting:
            yield from ((Trait("values", way, path),) for way in ("shifted", "restarting"))
        if indices.sentinels:
            yield (Trait("values", "ignored", path),)
        if indices.are_positions and not indices.bound:
            yield (Trait("values", "far", path),)
    each = [*_IN_EACH, *sorted(NOT_FINITE) * space.contract.non_finite]
    for trigger in each:
        yield from ((Trait("values", trigger, path),) for path in free)
    for trigger in _IN_ALL if free else ():
        if len(free) > 1 or trigger not in each:
            yield tuple(Trait("values", trigger, path) for path in free)


def _layouts(space: Space, point: Point) -> Iterator[Traits]:
    sizes = space.axes.sizes(point)
    suited = {path: layouts_of(space, path, shape_of(path, sizes)) for path in space.contents}
    for layout in _LAYOUTS:
        yield from ((Trait("layout", layout, at),) for at, own in suited.items() if layout in own)


def layouts_of(space: Space, path: Path, shape: Shape) -> list[str]:
    is_plain = space.contents[path].is_plain
    return [own for own in _LAYOUTS if suits(own, shape) and (is_plain or own not in EXPANDED)]


def _cotangents(space: Space) -> Iterator[Traits]:
    yield from ((Trait("cotangent_layout", layout),) for layout in COTANGENT_LAYOUTS)
    kinds = ("large", "tiny", "zeros", "ones", *("inf", "nan") * space.contract.non_finite)
    yield from ((Trait("cotangent", kind),) for kind in kinds)


def _arguments(space: Space) -> Iterator[Traits]:
    for path, given in space.given.items():
        if path not in space.contents and not callable(given):
            yield from ((Trait("argument", value, path),) for value in given)
    for path, number in space.example.numbers.items():
        if type(number) is float and path not in space.given:
            yield from ((Trait("argument", value, path),) for value in _other_floats(number))


def _other_floats(number: float) -> list[float]:
    """Of the same kind: an epsilon stays small, and a fraction stays one."""
    size = abs(number)
    if size == 0:
        return [0.1, 0.4]
    if size < 0.01:
        others = [0.25, 0.01, size / 100]
    elif size < 1:
        others = [size / 4, (1 + size) / 2]
    else:
        others = [size / 8 if size > 8 else size * 0.37, size * 2.5]
    return [float(f"{other * number / size:.6g}") for other in others if other < float("inf")]


def _gradients(space: Space, parameters: Sequence[str], outputs: int) -> Iterator[Traits]:
    inputs = [(Trait("frozen", True, path),) for path in space.differentiated]
    weights = [Trait("frozen", True, (name,)) for name in parameters]
    is_few = len(weights) <= _MOST_PARAMETERS_FROZEN
    units = [*inputs, *([(weight,) for weight in weights] if is_few else [tuple(weights)])]
    yield (Trait("use", "no_grad"),)
    for count in sorted({1, len(units) - 1} - {-1, 0, len(units)}):
        for frozen in combinations(units, count):
            yield tuple(trait for unit in frozen for trait in unit)
    yield from ((Trait("only_output", at),) for at in range(min(outputs, 4)) if outputs > 1)
    if space.contract.second_order:
        yield (Trait("use", "second_order"),)


def _state(space: Space, point: Point, has_backward: bool, has_weights: bool) -> Iterator[Traits]:
    if has_weights:
        yield (Trait("use", "weights"),)
    yield from ((Trait("use", use),) for use in ("updated", "again"))
    if space.contract.overwrites:  # a buffer that was overwritten cannot serve twice
        return
    if has_backward:
        yield (Trait("use", "retained"),)
    sizes, tensors = space.axes.sizes(point), space.example.tensors
    free = [path for path in space.differentiated or space.data if space.contents[path].is_plain]
    for first, second in combinations(free, 2):
        is_alike = shape_of(first, sizes) == shape_of(second, sizes)
        if is_alike and tensors[first].dtype == tensors[second].dtype:
            yield (Trait("shared", first, second),)
            return

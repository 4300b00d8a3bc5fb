"""Faults in the code paths that only some sizes reach."""

from collections.abc import Callable, Mapping

import torch

from harness.catalogue.geometry import Call
from harness.mutation.drawn.drawing import Drawing, require
from harness.mutation.drawn.real_sizes import BATCH, HEAD, KERNEL, MAX_RANK
from harness.mutation.drawn.space import Axis, Size, Space, shapes_of
from harness.mutation.drawn.triggers import (
    Symptom,
    Trigger,
    fault_of,
    has_dtype,
    modes_of,
    of_operand,
    wrong_gradient,
    wrong_result,
    wrong_value,
)
from harness.mutation.drawn.witness import Candidate
from harness.mutation.planting import OpCall, Tensor, with_value

_HEAD_WIDTHS = (16, 32, 40, 64, 80, 96, 128, 256)


class NamedAxis:
    """An axis as a kernel would find it in any call: by `dim`, or by its place in the shape."""

    def __init__(self, call: Call, size: Size, axis: Axis) -> None:
        self.size, self.axis, self.operand = size, axis, axis.operand
        dim = call.params.get("dim")
        self._is_dim = type(dim) is int and dim % axis.rank == axis.position
        # Batches and channels are counted from the front, and all other axes from the back.
        is_leading = axis.position < min(2, axis.rank - 2)
        self._index = axis.position if is_leading else axis.position - axis.rank
        self._least_rank = axis.position + 3 if is_leading else -self._index
        self.text = f"{axis.operand}.shape[{'dim' if self._is_dim else self._index}]"
        if is_leading and not self._is_dim:
            self.text += f" (at rank {self._least_rank} or more)"

    def index_in(self, call: OpCall) -> int | None:
        operand = call.named(self.operand)
        if operand is None:
            return None
        if self._is_dim:
            dim = call.arguments.get("dim")
            return dim if type(dim) is int and -operand.ndim <= dim < operand.ndim else None
        return self._index if operand.ndim >= self._least_rank else None

    def trigger(self, text: str, test: Callable[[int], bool]) -> Trigger:
        def holds(call: OpCall) -> bool:
            operand, index = call.named(self.operand), self.index_in(call)
            return operand is not None and index is not None and test(operand.shape[index])

        return Trigger(f"{self.text} {text}", holds)

    def at_least(self, length: int) -> Trigger:
        return self.trigger(f"is {length:,} or more", lambda size: size >= length)

    def multiple_of(self, step: int) -> Trigger:
        return self.trigger(f"is a multiple of {step}", lambda size: size > 0 and not size % step)


def axes_of(drawing: Drawing, space: Space, call: Call, kernels: bool = False) -> list[NamedAxis]:
    """For each size that can vary, one of the axes that follow it."""
    sizes = [size for size in space.sizes(call) if kernels or size.role != KERNEL]
    return [NamedAxis(call, size, drawing.choice(size.axes)) for size in sizes]


def lengthened(
    space: Space, call: Call, lengths: Mapping[NamedAxis, int], repeats: int = 1
) -> Call:
    values = {at.size: at.size.value_for(at.axis, length) for at, length in lengths.items()}
    return space.resized(call, values, repeats=repeats)


def _start(
    drawing: Drawing, space: Space | None = None, kernels: bool = False
) -> tuple[Space, Call, NamedAxis]:
    space = space or drawing.space()
    call = space.draw(drawing.rng)
    return space, call, drawing.choice(axes_of(drawing, space, call, kernels))


def _candidate(
    drawing: Drawing, space: Space, call: Call, symptom: Symptom, *triggers: Trigger
) -> Candidate:
    return Candidate(fault_of(symptom, *triggers), drawing.witness(space, call, symptom.varying))


def _threshold(drawing: Drawing, axis: NamedAxis) -> int:
    least = 4 if axis.size.role == KERNEL else 8
    limit = axis.size.role.limit
    return min(round(drawing.log_uniform(least, limit)), limit)


def aligned(drawing: Drawing) -> Candidate:
    """A fast path for one aligned axis, for all axes aligned, or for one width of a head."""
    space, call, axis = _start(drawing)
    step, axes = drawing.power_of_two(4, 128), [axis]
    if axis.size.role == HEAD and drawing.chance(0.5):
        width = drawing.choice(_HEAD_WIDTHS)
        call, trigger = lengthened(space, call, {axis: width}), f"is {width}"
        is_wide = axis.trigger(trigger, lambda size: size == width)
        return _candidate(drawing, space, call, wrong_result(drawing, space, call), is_wide)
    if drawing.chance(0.5):
        axes = [at for at in axes_of(drawing, space, call) if at.size.role != BATCH] or axes
    call = space.resized(call, {at.size: step for at in axes})
    triggers = [at.multiple_of(step) for at in axes]
    return _candidate(drawing, space, call, wrong_result(drawing, space, call), *triggers)


def threshold(drawing: Drawing) -> Candidate:
    """Another kernel takes over from some length, rank or size of a window."""
    space, call, axis = _start(drawing, kernels=True)
    windows = [name for name in call.params if "kernel" in name]
    if windows and drawing.chance(0.3):
        return _large_window(drawing, space, call, windows[0])
    if drawing.chance(0.1):
        name, rank = axis.operand, drawing.rng.randint(MAX_RANK - 2, MAX_RANK)
        require(len({len(shapes_of(call).get(name, ())) for call in space.declared}) > 2)
        trigger = of_operand(name, f"{name} has {rank} axes or more", lambda x: x.ndim >= rank)
        call = space.with_rank(call, name, rank)
    else:
        length = _threshold(drawing, axis)
        trigger, call = axis.at_least(length), lengthened(space, call, {axis: length})
    return _candidate(drawing, space, call, wrong_value(drawing), trigger)


def _large_window(drawing: Drawing, space: Space, call: Call, name: str) -> Candidate:
    length = drawing.rng.randint(4, KERNEL.limit)

    def holds(call: OpCall) -> bool:
        window = call.arguments.get(name) or 0
        return bool((max(window) if isinstance(window, tuple) else window) >= length)

    call = space.resized(call, {}, {name: length})
    trigger = Trigger(f"{name} reaches {length}", holds)
    return _candidate(drawing, space, call, wrong_value(drawing), trigger)


def size_class(drawing: Drawing) -> Candidate:
    """One instance of a kernel that is compiled for each power of two."""
    space, call, axis = _start(drawing)
    low = drawing.power_of_two(8, axis.size.role.limit - 1)
    trigger = axis.trigger(f"is in {low + 1:,}..{2 * low:,}", lambda size: low < size <= 2 * low)
    call = lengthened(space, call, {axis: low + 2})
    return _candidate(drawing, space, call, wrong_result(drawing, space, call), trigger)


def lost_tail(drawing: Drawing) -> Candidate:
    """What follows the last whole tile is never loaded."""
    space, call, axis = _start(drawing)
    require(axis.operand in drawing.data_names(call))
    require(not drawing.inputs[axis.operand].divisor or space.dtype == "float32")
    tile = drawing.power_of_two(8, min(4096, axis.size.role.limit // 2))

    def run(call: OpCall) -> object:
        index = axis.index_in(call)
        assert index is not None

        def without_tail(x: Tensor) -> Tensor:
            tail = torch.arange(x.shape[index] // tile * tile, x.shape[index])
            return x.index_fill(index, tail, 0)

        return call.with_operand(axis.operand, lambda x: with_value(x, without_tail))

    text = f"is over {tile:,} and no multiple of it"
    trigger = axis.trigger(text, lambda size: size > tile and size % tile > 0)
    symptom = Symptom(f"the tail of {axis.operand} is read as 0", run)
    call = lengthened(space, call, {axis: tile + tile // 2})
    return _candidate(drawing, space, call, symptom, trigger)


def two_long_axes(drawing: Drawing) -> Candidate:
    """A kernel that tiles two axes, and is wrong once both have several tiles."""
    space = drawing.space()
    call = space.draw(drawing.rng)
    axes = axes_of(drawing, space, call)
    require(len(axes) > 1)
    lengths = {
        axis: round(drawing.log_uniform(16, min(axis.size.role.limit, 2048)))
        for axis in drawing.rng.sample(axes, 2)
    }
    triggers = [axis.at_least(length) for axis, length in lengths.items()]
    call = lengthened(space, call, lengths)
    return _candidate(drawing, space, call, wrong_result(drawing, space, call), *triggers)


def size_with_dtype(drawing: Drawing) -> Candidate:
    others = set(drawing.dtypes) - {drawing.space().dtype}
    space, call, axis = _start(drawing, drawing.space_among(others), kernels=True)
    length, name = _threshold(drawing, axis), drawing.choice(drawing.data_names(call)[:1])
    call = lengthened(space, call, {axis: length})
    triggers = axis.at_least(length), has_dtype(name, space.dtype)
    return _candidate(drawing, space, call, wrong_value(drawing), *triggers)


def size_with_parameter(drawing: Drawing) -> Candidate:
    space, call, axis = _start(drawing, kernels=True)
    length = _threshold(drawing, axis)
    call = lengthened(space, call, {axis: length})
    triggers = axis.at_least(length), drawing.choice(modes_of(space, call))
    return _candidate(drawing, space, call, wrong_value(drawing), *triggers)


def size_in_gradient(drawing: Drawing) -> Candidate:
    space, call, axis = _start(drawing, kernels=True)
    symptom = wrong_gradient(drawing, drawing.differentiable(space, call))
    length = _threshold(drawing, axis)
    call = lengthened(space, call, {axis: length})
    return _candidate(drawing, space, call, symptom, axis.at_least(length))

"""How tinygrad computes: its graph of UOps, and the schedule that it makes of them."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from tinygrad import tensor as scheduling
from tinygrad.dtype import Invalid
from tinygrad.uop import GroupOp, Ops
from tinygrad.uop.ops import UOp, python_alu

from harness.adapters.base import Adapter
from harness.adapters.description import Computation, Description

_DIVISIONS = ("FLOORDIV", "FLOORMOD", "CDIV", "CMOD")
_MOST_POSITIONS = 1 << 20  # the most index values that `_reach` enumerates for one load


def describe(adapter: Adapter, computation: Computation) -> list[Description]:
    outputs, gradients = computation.run(adapter.vjp)
    given = (*computation.inputs, *computation.cotangents)
    # Both graphs come first, since scheduling replaces a tensor's graph by its buffer.
    forward = _graph(outputs, given)
    backward = _graph(gradients, (*given, *outputs))
    passes = [(forward, outputs), (backward, gradients)][: 1 + bool(computation.cotangents)]
    return [_description(graph, roots, computation.named) for graph, roots in passes]


def _sources(uop: Any) -> Sequence[Any]:
    """The sources that are tensors. A movement op's later sources only hold its shape."""
    return uop.src[:1] if uop.op in GroupOp.Movement else () if uop.op is Ops.BUFFER else uop.src


def _graph(roots: Sequence[Any], earlier: Sequence[Any]) -> Description:
    known = {uop for tensor in earlier for uop in tensor.uop.toposort()}
    wanted = {tensor.uop for tensor in roots}
    order = list(UOp.sink(*(tensor.uop for tensor in roots)).toposort())
    for uop in reversed(order):
        if uop in wanted and uop not in known:
            wanted.update(_sources(uop))
    names = {uop: f"t{at}" for at, uop in enumerate(node for node in order if node in wanted)}
    ops = [uop for uop in names if uop not in known and _sources(uop)]
    lines = (
        f"{names[uop]}{list(uop.shape)} = {uop.op.name.lower()}"
        f"({', '.join(names[source] for source in _sources(uop))})"
        for uop in ops
    )
    return {
        "text": "\n".join(["graph:", *(f"  {line}" for line in lines)]),
        "ops": [uop.op.name.lower() for uop in ops],
        "op_types": [op.name.lower() for op in Ops],
        "tensors": len(names),
    }


def _description(graph: Description, roots: Sequence[Any], named: Mapping[str, Any]) -> Description:
    calls = _schedule(roots)
    kernels = [call.src[0] for call in calls if call.src[0].op is Ops.SINK]
    stores = [store for kernel in kernels for store in _stores(kernel)]
    loads = [load for kernel in kernels for load in _loads(kernel)]
    buffers = [_size(store) for store in stores]
    description: Description = {
        **graph,
        "text": "\n".join([*_listing(kernels), graph["text"]]),
        "kernels": len(calls),
        "views": [1 + _depth(load.src[1]) for load in loads],
        "buffers": buffers,
        # A schedule does not say which tensor a buffer holds. One that is written already costs
        # no further kernel when it is asked for too.
        "stored": {
            name: tensor.numel() in buffers and len(_schedule([*roots, tensor])) <= len(calls)
            for name, tensor in named.items()
        },
    }
    reaches = list(map(_reach, loads))
    if None not in reaches:
        description["reaches"] = list(filter(None, reaches))
    if pending := _pending(roots):  # so that backward takes these as computed
        pending[0].linear_with_vars(*pending[1:])
    return description


def _pending(tensors: Sequence[Any]) -> list[Any]:
    return [x for x in tensors if not (x.uop.is_virtual or x.uop.has_buffer_identity())]


def _schedule(tensors: Sequence[Any]) -> Sequence[Any]:
    """What `realize` would run. Unlike `Tensor.schedule_linear`, this changes no tensor."""
    steps = vars(scheduling)
    call, _ = steps["transform_to_call"](UOp.sink(*(tensor.uop for tensor in _pending(tensors))))
    return list(steps["create_linear_with_vars"](call)[0].src)


def _stores(kernel: Any) -> list[Any]:
    return [uop.src[0] for uop in kernel.toposort() if uop.op is Ops.STORE]


def _loads(kernel: Any) -> list[Any]:
    # Equal UOps are one object, so a buffer that is read where it is written has a single index.
    read = {source for uop in kernel.toposort() for source in uop.src[uop.op is Ops.STORE :]}
    return [uop for uop in kernel.toposort() if uop.op is Ops.INDEX and uop in read]


def _size(index: Any) -> int:
    return math.prod(index.src[0].shape)


def _depth(position: Any) -> int:
    """How deep divisions nest. Each level is a view that could not be merged into strides."""
    depths: dict[Any, int] = {}
    for uop in position.toposort():
        depths[uop] = max(map(depths.__getitem__, uop.src), default=0) + (uop.op.name in _DIVISIONS)
    return depths[position]


def _reach(load: Any) -> tuple[int, int, int] | None:
    """A load's first and last position, and its buffer's size. None if they cannot be found."""
    position, size = load.src[1], _size(load)
    if position.vmin >= 0 and position.vmax < size:
        return int(position.vmin), int(position.vmax), size
    # Those bounds ignore the mask, so every position is worked out.
    ranges = [uop for uop in position.toposort() if uop.op is Ops.RANGE]
    lengths = [int(uop.vmax) + 1 for uop in ranges]
    if math.prod(lengths) > _MOST_POSITIONS:
        return None
    values: dict[Any, Any] = dict(zip(ranges, np.indices(lengths, object, True), strict=True))
    for uop in position.toposort():
        if uop.op is Ops.CONST:
            values[uop] = np.array(None if uop.arg is Invalid else uop.arg, object)
        elif uop.op in python_alu:
            apply = np.frompyfunc(python_alu[uop.op], len(uop.src), 1)
            values[uop] = apply(*(values[source] for source in uop.src))
        elif uop not in values:
            return None
    touched = [place for place in np.ravel(values[position]) if place is not None] or [0]
    return min(touched), max(touched), size


def _listing(kernels: Collection[Any]) -> Iterator[str]:
    for number, kernel in enumerate(kernels):
        ranges = sorted((u.render(), u.vmax + 1) for u in kernel.toposort() if u.op is Ops.RANGE)
        yield f"kernel {number}: {', '.join(f'{name} < {length}' for name, length in ranges)}"
        for verb, indices in (("load ", _loads(kernel)), ("store", _stores(kernel))):
            for index in indices:
                yield f"  {verb} {index.dtype.name}[{_size(index)}] at {index.src[1].render()}"

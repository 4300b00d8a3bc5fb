"""Turns a traced call to torch into calls of the catalogue's specs."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
from model_steps import Traced, TracedCall

from harness.catalogue.catalogue import Catalogue
from harness.catalogue.spec import Input, Spec, names_of
from harness.catalogue.stored_calls import StoredCall, StoredOperand, encoded
from harness.core.dtypes import FLOATS
from harness.core.expr.tree import DTypeName
from harness.samples.layouts import LAYOUTS, laid_out, suits, viewed

# The specs of a function that has another name in the catalogue, or more than one spec.
_SPECS = {
    "and": ["bitwise_and"],
    "batch_norm": ["batch_norm", "batch_norm_update"],
    "contiguous": ["clone"],
    "float": ["to"],
    "pow": ["pow_scalar"],
    "repeat": ["tile"],
    "view": ["reshape"],
}


def spec_calls(catalogue: Catalogue, call: TracedCall) -> Iterator[tuple[Spec, StoredCall]]:
    """Gives nothing for a function that has no spec, and for a call that has no work to do."""
    name, args, kwargs = call.function.strip("_"), call.args, dict(call.kwargs)
    ops = _SPECS.get(name, [name])
    if ops == ["to"]:
        if args[0].dtype == call.output.dtype:
            return
        args, kwargs = args[:1], {"dtype": DTypeName(call.output.dtype)}
    elif name == "contiguous" and not layout_of(args[0]):
        return
    elif name == "getitem" and isinstance(args[1], Traced):
        ops, args = ["embedding"], args[::-1]
    elif name == "getitem" and type(args[1]) is tuple and isinstance(args[1][0], Traced):
        ops, args, kwargs = ["index_by_tensors"], (args[0], *args[1]), {"form": "i, j"}
    elif name == "cat":  # a cache starts as a tensor of shape [0], which torch alone skips
        args = ([part for part in args[0] if part.shape != (0,)],)
    elif name == "batch_norm":
        kwargs |= dict(zip(("running_mean", "running_var"), args[1:], strict=True))
        args = args[:1]
    elif (mask := kwargs.get("attn_mask")) and mask.dtype != "bool":
        ops, kwargs["bias"] = ["biased_attention"], mask
    for spec in (catalogue[op] for op in ops if op in catalogue):
        bound = _bound(spec, args, kwargs)
        if spec.op == "batch_norm" and bound["training"]:  # the other spec checks their update
            del bound["running_mean"], bound["running_var"]
        yield spec, _stored(spec, bound, call)


def _bound(spec: Spec, args: tuple[Any, ...], kwargs: dict[str, Any]) -> dict[str, Any]:
    names = spec.definition.signature.names
    if len(args) > len(names):  # as in x.view(2, 3)
        args = (*args[: len(names) - 1], args[len(names) - 1 :])
    elif names[-1] == "shape" and isinstance(args[-1], int):
        args = (*args[:-1], args[-1:])
    bound = dict(zip(names, args, strict=False)) | kwargs
    return {name: value for name, value in bound.items() if value is not None}


def _stored(spec: Spec, bound: dict[str, Any], call: TracedCall) -> StoredCall:
    """Arguments that the spec lacks, such as `inplace`, are left out."""
    operands = [
        _operand(declared, value, bound)
        for declared in spec.inputs
        if declared.name in bound
        for value in (bound[declared.name] if declared.is_list else [bound[declared.name]])
    ]
    data = names_of(declared for declared in spec.inputs if declared.options.kind == "data")
    tensors = [given for given in operands if given["name"] in data and "number" not in given]
    params = {name: encoded(bound[name]) for name in spec.params if name in bound}
    stored: StoredCall = {"dtype": tensors[0]["dtype"], "operands": operands, "params": params}
    if layout := call.cotangent and layout_of(call.cotangent):
        stored["cotangent"] = layout
    return stored


def _operand(declared: Input, value: Any, bound: dict[str, Any]) -> StoredOperand:
    if not isinstance(value, Traced):
        dtype = "int64" if isinstance(value, int) else "float64"
        return {"name": declared.name, "shape": [], "dtype": dtype, "number": value}
    operand: StoredOperand = {"name": declared.name, "shape": [*value.shape], "dtype": value.dtype}
    if value.dtype in FLOATS and not value.needs_gradient:
        operand["frozen"] = True
    if layout := layout_of(value):
        operand["layout"] = layout
    if value.is_weight and len(value.shape) > 1:
        # As it is initialised, so that the layer's outputs are about as large as its inputs.
        operand["domain"] = {"scale": float(f"{math.prod(value.shape[1:]) ** -0.5:.2g}")}
    if declared.options.kind == "index" and "ignore_index" in bound:
        operand["domain"] = {"including": bound["ignore_index"]}
    return operand


def layout_of(tensor: Traced) -> str:
    """The harness's layout whose strides are most like the tensor's. A dense one has no name."""
    if 0 in tensor.shape:
        return ""
    small = np.zeros([min(size, 3) for size in tensor.shape], np.int8)
    arrays = {"": small}
    arrays |= {name: viewed(*laid_out(small, name)) for name in LAYOUTS if suits(name, small.shape)}
    wanted = _pattern(tensor.shape, tensor.strides)

    def likeness(name: str) -> list[bool]:
        own = _pattern(small.shape, arrays[name].strides)
        return [mine == theirs for mine, theirs in zip(own, wanted, strict=True)]

    return max(arrays, key=likeness)


def _pattern(shape: tuple[int, ...], strides: tuple[int, ...]) -> tuple[object, ...]:
    """What a kernel may tell apart in the strides, from the most to the least important."""
    long_axes = [axis for axis, size in enumerate(shape) if size > 1]
    repeated = [axis for axis in long_axes if not strides[axis]]
    order = sorted(set(long_axes) - set(repeated), key=lambda axis: strides[axis])
    dense = [1, *(strides[axis] * shape[axis] for axis in order)]
    gaps = [axis for axis, step in zip(order, dense, strict=False) if strides[axis] != step]
    innermost = order[:1] if not repeated else long_axes[-1] in repeated
    return bool(repeated), innermost, order, bool(gaps), gaps

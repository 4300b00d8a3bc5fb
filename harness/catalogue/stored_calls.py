"""Calls that a script has written to a JSON file of the package, and the samples that they give.

A file maps each op to its calls. A call states only its own shapes, parameters and dtypes. Its
`terms` and the domains of its operands come from the op's spec, as those of a literal case do.
"""

import json
from functools import cache
from pathlib import Path
from typing import Any, NotRequired, TypedDict

from harness.catalogue.catalogue import is_bundled
from harness.catalogue.geometry import Geometry
from harness.catalogue.literal_sizes import sizes_in
from harness.catalogue.planner import geometry_of
from harness.catalogue.samples import sample_of
from harness.catalogue.schema.literal_cases import ExampleFields
from harness.catalogue.spec import Example, Spec, names_of
from harness.core import dtypes
from harness.core.expr.tree import DTypeName
from harness.core.sample import Operand, Sample


class StoredOperand(TypedDict):
    name: str  # the items of a list share theirs
    shape: list[int]
    dtype: NotRequired[str]  # if it is not the call's
    number: NotRequired[float]  # passed in place of a tensor
    frozen: NotRequired[bool]
    layout: NotRequired[str]
    domain: NotRequired[dict[str, Any]]  # fields of `Domain` that replace the spec's


class StoredCall(TypedDict):
    dtype: str
    operands: list[StoredOperand]
    params: dict[str, Any]  # as `encoded` gives them
    cotangent: NotRequired[str]  # its layout
    terms: NotRequired[int]  # where the shapes alone do not tell the spec
    level: NotRequired[str]  # the lowest that runs it
    models: NotRequired[list[str]]  # that make it


def stored_calls(path: Path, spec: Spec) -> list[StoredCall]:
    """A spec that replaces a bundled one may take other arguments, and so has none."""
    return _read(path).get(spec.op, []) if is_bundled(spec) else []


@cache
def _read(path: Path) -> dict[str, list[StoredCall]]:
    calls: dict[str, list[StoredCall]] = json.loads(path.read_bytes())
    return calls


def text_of(calls: dict[str, list[StoredCall]]) -> str:
    """With one call a line, so that a diff shows which calls changed."""
    lines = {op: ",\n".join(map(json.dumps, calls[op])) for op in sorted(calls) if calls[op]}
    return "{\n" + ",\n".join(f'"{op}": [\n{text}\n]' for op, text in lines.items()) + "\n}\n"


def stored_sample(spec: Spec, stored: StoredCall, group: str, seed: int) -> Sample:
    given: dict[str, list[StoredOperand]] = {name: [] for name in names_of(spec.inputs)}
    for operand in stored["operands"]:
        given[operand["name"]].append(operand)
    geometry = geometry_of(spec, stored["dtype"])
    params = {name: decoded(value) for name, value in stored["params"].items()}
    call = geometry.example_call(_example(geometry, given, params))
    sample = sample_of(spec, call, group, stored["dtype"], seed)
    operands = (_as_stored(plain, given[plain.name][plain.slot or 0]) for plain in sample.operands)
    return sample.but(
        operands=tuple(operands),
        cotangent=stored.get("cotangent", ""),
        terms=stored.get("terms", sample.terms),
    )


def _example(
    geometry: Geometry, given: dict[str, list[StoredOperand]], params: dict[str, Any]
) -> Example:
    """With the sizes that its shapes name, since its parameters may suit no listed size."""
    spec, usual = geometry.spec, [{**call.names, **params} for call in geometry.calls]
    shapes: dict[str, Any] = {}
    sizes: dict[str, Any] = {}
    for declared in spec.inputs:
        listed = tuple(tuple(operand["shape"]) for operand in given[declared.name])
        if declared.is_list:
            shapes[declared.name] = listed
        elif listed:
            shapes[declared.name] = listed[0]
            sizes |= sizes_in(listed[0], declared.shape, usual, spec.params)
    omitted = [name for name in (*given, *spec.params) if name not in shapes | params]
    setting = ExampleFields(omit=omitted)
    return Example(spec.place, sizes | params, shapes, {}, None, {}, setting, is_limited=False)


def _as_stored(plain: Operand, stored: StoredOperand) -> Operand:
    dtype, is_number = stored.get("dtype", plain.dtype), "number" in stored
    is_frozen = is_number or stored.get("frozen") or dtype not in dtypes.FLOATS
    return plain._replace(
        dtype=dtype,
        grad=plain.domain.is_differentiable and not is_frozen,
        layout=stored.get("layout", ""),
        scalar=is_number,
        literal=stored.get("number"),
        domain=plain.domain._replace(**stored.get("domain", {})),
    )


def encoded(value: Any) -> Any:
    """A parameter's value as JSON can hold it."""
    if isinstance(value, tuple | list):
        return [encoded(item) for item in value]
    if isinstance(value, slice):
        return {"slice": [value.start, value.stop, value.step]}
    if isinstance(value, DTypeName):
        return {"dtype": value.name}
    return {"ellipsis": True} if value is ... else value


def decoded(value: Any) -> Any:
    match value:
        case list():
            return tuple(map(decoded, value))
        case {"slice": bounds}:
            return slice(*bounds)
        case {"dtype": name}:
            return DTypeName(name)
        case {"ellipsis": True}:
            return ...
    return value

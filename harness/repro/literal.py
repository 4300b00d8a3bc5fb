"""A case with its values written out: as a call to read, and as plain data to rerun or save."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from harness.catalogue.spec import Spec
from harness.catalogue.writing import expression_text
from harness.core.dtypes import Array, is_float, numpy_dtype
from harness.core.expr.interpreter import Shaped
from harness.core.expr.parser import parse
from harness.core.results import Smallest
from harness.core.sample import Case, Operand
from harness.repro.failing_case import Exhibit
from harness.repro.script.source import LONGEST_PERIOD, array_text, period_of
from harness.repro.shrink.shrinker import arrays_of, with_arrays
from harness.samples.layouts import viewed

SHOWN_ELEMENTS = 24
_STORED_ELEMENTS = 5000
_PLAIN_FIELDS = ("op", "group", "dtype", "seed", "use", "cotangent", "invalid", "terms")


def _shown(array: Array, label: str) -> str:
    if 0 < array.size <= SHOWN_ELEMENTS:
        return array_text(array)
    shape, period = f"{label}[{'x'.join(map(str, array.shape))}]", period_of(array)
    if not 0 < period.size <= LONGEST_PERIOD:
        return shape
    return f"{shape} of {array_text(period)[1:-1]}{', ...' * (period.size > 1)}"


def _joined(text: str | list[str] | None) -> str:
    return f"[{', '.join(text)}]" if isinstance(text, list) else str(text)


def call_text(exhibit: Exhibit) -> str:
    spec, case = exhibit.spec, exhibit.case
    signature, remarks = spec.definition.signature, []
    inputs = {one.name: one for one in spec.inputs}
    bound: dict[str, Any] = {}
    for one, array in zip(case.operands, arrays_of(spec, case), strict=True):
        text = repr(array.item()) if one.scalar else _shown(array, one.label)
        bound[one.name] = text if one.slot is None else [*bound.get(one.name, ()), text]
        if one.dtype != case.dtype and inputs[one.name].options.kind == "data" and not one.scalar:
            remarks.append(f"{one.label} {one.dtype}")
        if one.layout:
            remarks.append(f"{one.label} {one.layout}")
    for name, value in case.params.items():
        is_off = value is None or value is False
        is_usual = value == signature.defaults[name] if name in signature.defaults else is_off
        if not is_usual or name in signature.names[: signature.positional]:
            bound[name] = expression_text(value)
    args, kwargs = signature.arrange(bound)
    parts = [*map(_joined, args), *(f"{name}={_joined(text)}" for name, text in kwargs.items())]
    if case.use and not case.use.startswith("grad_of"):
        remarks.append(f"use={case.use}")
    if case.cotangent not in ("", "ones"):
        remarks.append(f"cotangent {case.cotangent}")
    seeds = [viewed(one.stored, one.view) for one in exhibit.job.cotangents]
    if exhibit.problem["phase"] != "forward" and any((seed != 1).any() for seed in seeds):
        remarks.append(f"cotangent {' and '.join(_shown(seed, '') for seed in seeds)}")
    in_dtype = [f"in {case.dtype}"] * (case.dtype != "float32")
    return ", ".join([f"{case.op}({', '.join(parts)})", *in_dtype, *remarks])


def smallest(exhibit: Exhibit) -> Smallest:
    case, problem, truth = exhibit.case, exhibit.problem, exhibit.truth
    got, _, expected = problem["message"].removeprefix("got ").partition(", expected ")
    if (target := exhibit.target) and truth is not None and truth.size <= SHOWN_ELEMENTS:
        rounded, wide = truth.astype(numpy_dtype(exhibit.dtype)), target.got
        # In the result's dtype, unless that hides the difference.
        pairs = [(wide.astype(rounded.dtype), rounded), (wide, rounded.astype(truth.dtype))]
        pairs = [*pairs[not is_float(truth) :], (wide, truth)]
        texts = [(array_text(one), array_text(other)) for one, other in pairs]
        got, expected = next((pair for pair in texts if pair[0] != pair[1]), texts[0])
    elif worst := problem.get("worst"):
        got, expected = f"{worst['got']} at {worst['index']}", worst["expected"]
    elif problem["kind"] == "no_error":
        got, expected = "a result", f"an error: {case.invalid}"
    elif problem["kind"] in ("exception", "crash"):
        got, expected = problem["message"], "an error" if case.invalid else "a result"
        if truth is not None and 0 < truth.size <= SHOWN_ELEMENTS:
            expected = array_text(truth.astype(numpy_dtype(exhibit.dtype)))
    result: Smallest = {
        "call": call_text(exhibit),
        "elements": sum(math.prod(one.shape) for one in case.operands),
        "got": got,
        "expected": expected or ("no change" if problem["kind"] == "mutation" else "otherwise"),
    }
    data = case_data(exhibit.spec, case)
    if sum(len(one["values"]) for one in data["operands"]) <= _STORED_ELEMENTS:
        result["case"] = data
    return result


def case_data(spec: Spec, case: Case) -> dict[str, Any]:
    """Strict JSON. Sizes and parameters are expressions, and values repeat to fill a shape."""
    operands = [
        {
            **{key: getattr(one, key) for key in ("name", "slot", "dtype", "grad", "layout")},
            **{"shape": list(one.shape), "scalar": one.scalar, "trigger": one.values},
            "values": [v if math.isfinite(v) else str(v) for v in period_of(array).tolist()],
        }
        for one, array in zip(case.operands, arrays_of(spec, case), strict=True)
    ]
    others = {one.name for one in spec.inputs} | case.params.keys()
    return {
        **{key: getattr(case, key) for key in _PLAIN_FIELDS},
        "operands": operands,
        "params": {name: expression_text(value) for name, value in case.params.items()},
        "sizes": {n: expression_text(v) for n, v in case.names.items() if n not in others},
        "cotangent_values": list(case.cotangent_values),
    }


def case_from(spec: Spec, data: Mapping[str, Any]) -> Case:
    params, sizes = (
        {name: parse(text, spec.place).value({}) for name, text in data[key].items()}
        for key in ("params", "sizes")
    )
    names = {**dict.fromkeys(one.name for one in spec.inputs), **sizes, **params}
    operands, arrays = [], []
    for one in data["operands"]:
        name, slot, shape = one["name"], one["slot"], tuple(one["shape"])
        described = (one[key] for key in ("dtype", "grad", "trigger", "layout", "scalar"))
        operands.append(Operand(name, slot, shape, *described))
        values = [float(v) if isinstance(v, str) else v for v in one["values"]]
        arrays.append(np.resize(np.array(values, numpy_dtype(one["dtype"])), shape))
        names[name] = Shaped(shape) if slot is None else (*(names[name] or ()), Shaped(shape))
    case = Case(
        **{key: data[key] for key in _PLAIN_FIELDS},
        operands=tuple(operands),
        params=params,
        names=names,
        cotangent_values=tuple(data["cotangent_values"]),
    )
    return with_arrays(case, arrays)

"""A case with its values written out: as a call to read, and as plain data to rerun or save."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from harness.catalogue.samples import domains_of
from harness.catalogue.spec import Spec, names_of
from harness.core.dtypes import Array, is_float, numpy_dtype
from harness.core.expr.interpreter import Shaped
from harness.core.expr.parser import parse
from harness.core.expr.writing import expression_text
from harness.core.results import Smallest
from harness.core.sample import Operand, Sample
from harness.core.target import Target
from harness.repro.failing_case import FailingCase
from harness.repro.script.source import LONGEST_PERIOD, array_text, period_of
from harness.samples.data import arrays_of, with_arrays
from harness.samples.layouts import viewed

SHOWN_ELEMENTS = 24
_STORED_ELEMENTS = 5000
_PLAIN_FIELDS = ("op", "group", "dtype", "seed", "cotangent", "invalid", "terms")


def _shown(array: Array, label: str) -> str:
    if 0 < array.size <= SHOWN_ELEMENTS:
        return array_text(array)
    shape, period = f"{label}[{'x'.join(map(str, array.shape))}]", period_of(array)
    if not 0 < period.size <= LONGEST_PERIOD:
        return shape
    return f"{shape} of {array_text(period)[1:-1]}{', ...' * (period.size > 1)}"


def _joined(text: str | list[str] | None) -> str:
    return f"[{', '.join(text)}]" if isinstance(text, list) else str(text)


def literal_call(failing: FailingCase) -> str:
    sample, signature, remarks = failing.sample, failing.target.definition.signature, []
    bound: dict[str, Any] = {}
    arrays, job = arrays_of(sample), failing.job
    for at in job.batch_axes:
        arrays[at] = job.leaves[at].stored
    for operand, array in zip(sample.operands, arrays, strict=True):
        name, label = operand.name, operand.label
        text = repr(array.item()) if operand.scalar else _shown(array, label)
        bound[name] = text if operand.slot is None else [*bound.get(name, ()), text]
        if operand.dtype != sample.dtype and operand.is_data and not operand.scalar:
            remarks.append(f"{label} {operand.dtype}")
        if operand.layout:
            remarks.append(f"{label} {operand.layout}")
    for name, value in sample.params.items():
        is_off = value is None or value is False
        is_usual = value == signature.defaults[name] if name in signature.defaults else is_off
        if not is_usual or name in signature.names[: signature.positional]:
            bound[name] = expression_text(value)
    args, kwargs = signature.arrange(bound)
    parts = [*map(_joined, args), *(f"{name}={_joined(text)}" for name, text in kwargs.items())]
    if job.batch_axes:
        mapped = (
            f"axis {axis} of {sample.operands[at].label}" for at, axis in job.batch_axes.items()
        )
        remarks.append(f"vmap over {' and '.join(mapped)}")
    elif job.tangents:
        remarks += [
            f"{v.operand.label} {_shown(viewed(v.stored, v.view), '')}" for v in job.tangents
        ]
    elif sample.stored_use and not sample.use.startswith("grad_of"):
        remarks.append(f"use={sample.stored_use}")
    if sample.cotangent not in ("", "ones"):
        remarks.append(f"cotangent {sample.cotangent}")
    seeds = [viewed(leaf.stored, leaf.view) for leaf in failing.job.cotangents]
    if failing.problem["phase"] != "forward" and any((seed != 1).any() for seed in seeds):
        remarks.append(f"cotangent {' and '.join(_shown(seed, '') for seed in seeds)}")
    in_dtype = [f"in {sample.dtype}"] * (sample.dtype != "float32")
    return ", ".join([f"{sample.op}({', '.join(parts)})", *in_dtype, *remarks])


def smallest(failing: FailingCase) -> Smallest:
    sample, problem, truth = failing.sample, failing.problem, failing.truth
    got, expected = problem.get("got", problem["message"]), problem.get("expected", "")
    if (graded := failing.graded) and truth is not None and truth.size <= SHOWN_ELEMENTS:
        rounded, wide = truth.astype(numpy_dtype(failing.dtype)), graded.got
        # In the result's dtype, unless that hides the difference.
        pairs = [(wide.astype(rounded.dtype), rounded), (wide, rounded.astype(truth.dtype))]
        pairs = [*pairs[not is_float(truth) :], (wide, truth)]
        texts = [(array_text(own), array_text(other)) for own, other in pairs]
        got, expected = next((pair for pair in texts if pair[0] != pair[1]), texts[0])
    elif worst := problem.get("worst"):
        got, expected = f"{worst['got']} at {worst['index']}", worst["expected"]
    elif problem["kind"] == "alias":
        got, expected = f"memory shared with {problem['shares_with']}", "memory of its own"
    elif problem["kind"] == "no_error":
        got, expected = "a result", f"an error: {sample.invalid}"
    elif problem["kind"] in ("exception", "crash"):
        got, expected = problem["message"], "an error" if sample.invalid else "a result"
        if truth is not None and 0 < truth.size <= SHOWN_ELEMENTS:
            expected = array_text(truth.astype(numpy_dtype(failing.dtype)))
    result: Smallest = {
        "call": literal_call(failing),
        "elements": sum(math.prod(operand.shape) for operand in sample.operands),
        "operand": problem["operand"],
        "got": got,
        "expected": expected or ("no change" if problem["kind"] == "mutation" else "otherwise"),
    }
    data = sample_as_data(failing.target, sample)
    if sum(len(operand["values"]) for operand in data["operands"]) <= _STORED_ELEMENTS:
        result["case"] = data
    return result


def _stored(number: complex) -> complex | str:
    """JSON has neither NaN, infinity nor complex numbers."""
    return str(number) if isinstance(number, complex) or not math.isfinite(number) else number


def _restored(stored: float | str) -> complex:
    if not isinstance(stored, str):
        return stored
    return complex(stored) if "j" in stored else float(stored)


def sample_as_data(target: Target, sample: Sample) -> dict[str, Any]:
    """Strict JSON. Sizes and parameters are expressions, and values repeat to fill a shape."""
    operands = [
        {
            **{key: getattr(operand, key) for key in ("name", "slot", "dtype", "grad", "layout")},
            **{"shape": list(operand.shape), "scalar": operand.scalar, "trigger": operand.values},
            "values": list(map(_stored, period_of(array).tolist())),
        }
        for operand, array in zip(sample.operands, arrays_of(sample), strict=True)
    ]
    others = target.inputs.keys() | sample.params.keys()
    return {
        **{key: getattr(sample, key) for key in _PLAIN_FIELDS},
        "use": sample.stored_use,
        "operands": operands,
        "params": {name: expression_text(value) for name, value in sample.params.items()},
        "sizes": {n: expression_text(v) for n, v in sample.names.items() if n not in others},
        "cotangent_values": list(sample.cotangent_values),
    }


def sample_from_data(spec: Spec, data: Mapping[str, Any]) -> Sample:
    params, sizes = (
        {name: parse(text, spec.place).value({}) for name, text in data[key].items()}
        for key in ("params", "sizes")
    )
    names = {**dict.fromkeys(names_of(spec.inputs)), **sizes, **params}
    operands, arrays = [], []
    for stored in data["operands"]:
        name, slot, shape = stored["name"], stored["slot"], tuple(stored["shape"])
        described = (stored[key] for key in ("dtype", "grad", "trigger", "layout", "scalar"))
        operands.append(Operand(name, slot, shape, *described))
        values = [_restored(value) for value in stored["values"]]
        arrays.append(np.resize(np.array(values, numpy_dtype(stored["dtype"])), shape))
        names[name] = Shaped(shape) if slot is None else (*(names[name] or ()), Shaped(shape))
    domains = domains_of(spec, names)
    sample = Sample(
        **{key: data[key] for key in _PLAIN_FIELDS},
        operands=tuple(operand._replace(domain=domains[operand.name]) for operand in operands),
        params=params,
        names=names,
        cotangent_values=tuple(data["cotangent_values"]),
    )
    return with_arrays(sample.with_stored_use(data["use"]), arrays)

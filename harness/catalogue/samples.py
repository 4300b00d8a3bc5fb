"""Turns a call of a spec into a sample, which from then on needs no spec."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from harness.catalogue.geometry import Call
from harness.catalogue.input_forms import require_an_index, require_form
from harness.catalogue.matrix_keys import properties_in, require_matrix_shapes
from harness.catalogue.spec import Example, Spec
from harness.core.dtypes import COMPLEX, INFO
from harness.core.errors import suggestion
from harness.core.expr.expression import Expression
from harness.core.sample import Domain, Operand, Sample
from harness.samples.layouts import KIN, LAYOUTS, suits
from harness.samples.state import with_state
from harness.samples.variations import is_safe, with_dtype, with_use

_FIXED_DTYPES = {"index": "int64", "mask": "bool"}


def fixed_domains(spec: Spec) -> dict[str, Domain]:
    """By input: the part of its domain that is the same in every call."""
    return {
        declared.name: Domain(
            declared.options.kind,
            is_differentiable=spec.settings.backward and declared.options.grad,
            limits=tuple(declared.options.domain) if declared.options.domain else None,
            is_confined=declared.options.confined,
            only_ordinary=declared.options.ordinary or bool(declared.options.among),
            among=tuple(declared.options.among or ()),
            holds=declared.options.holds or "",
            multiple_of=declared.options.multiple_of or 0,
            is_real=declared.options.real,
            is_divisor=declared.options.divisor,
            is_row_swaps=declared.options.row_swaps,
            may_be_negative=declared.options.negative,
            is_offsets=declared.options.offsets,
            unsafe_layouts=tuple(
                (layout, unsafe.frozen)
                for unsafe in spec.settings.skip_layouts
                if declared.name in unsafe.of
                for layout in _with_kin(unsafe.layout)
            ),
        )
        for declared in spec.inputs
    }


def _with_kin(layout: str | None) -> tuple[str, ...]:
    return (layout, *KIN.get(layout, ())) if layout else LAYOUTS


def _axes(expression: Expression, names: dict[str, Any]) -> tuple[int, ...] | None:
    if (value := expression.value(names)) is None:
        return None
    axes = value if isinstance(value, tuple) else (value,)
    if not all(type(axis) is int for axis in axes):
        raise expression.place.error(
            f'"{expression.text}" comes to {value!r:.60}. It must be a number, or a list of axes.'
        )
    return axes


def domains_of(spec: Spec, given: Mapping[str, Any]) -> dict[str, Domain]:
    """The domain of each input, in the call that has these sizes, parameters and shapes."""
    names, domains = dict(given), fixed_domains(spec)
    points = tuple(float(at) for point in spec.points if (at := point.number(names)) is not None)
    for declared in spec.inputs:
        expressions = declared.expressions if names.get(declared.name) is not None else {}
        numbers = {
            key: _axes(text, names) if key == "distinct_along" else text.number(names)
            for key, text in expressions.items()
            if key != "when"
        }
        facts: dict[str, Any] = {key: value for key, value in numbers.items() if value is not None}
        facts |= {"below": max(facts.get("below", 1), 1), "points": points}
        facts["gradient_terms"] = facts.pop("terms", None)
        if not facts.pop("grad_when", True):
            facts["is_differentiable"] = False
        if declared.matrix_place:
            facts["matrix"] = properties_in(declared.matrix, names, declared.matrix_place)
        if "distinct_along" in facts:
            facts["distinct_place"] = str(expressions["distinct_along"].place)
        domains[declared.name] = domains[declared.name]._replace(**facts)
        if facts.keys() & {"least", "excluding"}:
            require_an_index(declared, domains[declared.name])
    return domains


@lru_cache(maxsize=1000)  # every group and dtype of an op starts from the same calls
def _operands_of(spec: Spec, call: Call, dtype: str) -> tuple[Operand, ...]:
    domains, operands = domains_of(spec, call.names), []
    for declared, slot, shape in call.shapes:
        domain = domains[declared.name]
        own = (
            "int32"
            if domain.is_row_swaps
            else _FIXED_DTYPES.get(domain.kind, domain.dtype_in(dtype))
        )
        if dtype in COMPLEX and spec.settings.complex_gradients == "none":
            domain = domain._replace(is_differentiable=False)
        grad = domain.is_differentiable and own in INFO
        operands.append(Operand(declared.name, slot, shape, own, grad, domain=domain))
    return tuple(operands)


def sample_of(spec: Spec, call: Call, group: str, dtype: str, seed: int) -> Sample:
    """With ordinary values, dense operands and no trigger."""
    operands = _operands_of(spec, call, dtype)
    if group == "shapes":
        require_matrix_shapes(spec.inputs, operands)
    derived: dict[str, Any] = {"terms": call.terms, "names": call.names}
    return Sample(spec.op, group, dtype, seed, operands, call.params, **derived)


def with_literal_values(sample: Sample, example: Example) -> Sample:
    for at, operand in enumerate(sample.operands):
        if operand.name in example.values:
            given = example.values[operand.name]
            literal = given if operand.slot is None else given[operand.slot]
            require_form(example, operand, literal)
            sample = sample.with_operands([at], literal=literal)
    return sample


def with_setting(sample: Sample, example: Example) -> Sample:
    """Applies what a literal case says beyond its shapes, parameters and values."""
    setting, labels = example.setting, [operand.label for operand in sample.operands]
    for label in {*setting.dtypes, *setting.numbers, *setting.layouts, *setting.frozen}:
        if label not in labels:
            raise example.place.error(f'no operand is "{label}". {suggestion(label, labels)}')
    for at, label in enumerate(labels):
        if label in setting.dtypes or label in setting.numbers:
            dtype = setting.dtypes.get(label, "float64")
            sample = with_dtype(sample, at, dtype, scalar=label in setting.numbers)
        if layout := setting.layouts.get(label):
            if not suits(layout, sample.operands[at].shape):
                raise example.place.error(f"{label} is too small to be {layout}. Enlarge it.")
            sample = sample.with_operands([at], layout=layout)
        if label in setting.frozen:
            sample = sample.with_operands([at], grad=False)
    if setting.use == "shared" and not any(with_use(sample, "shared")):
        raise example.place.error("only two operands that are alike can be shared.")
    if not is_safe(sample):
        raise example.place.error('"skip_layouts" rules this case out. Remove one of the two.')
    sample = sample.with_stored_use(setting.use or "")
    if setting.use == "overlapping":
        ways = {way.use: way for way in with_state(sample.but(use=""), setting.use)}
        if not ways:
            raise example.place.error(
                "no two operands can overlap. Give two the same dtype and domain, and no layout."
            )
        sample = ways.get("overlapping:strided") or next(iter(ways.values()))
    return sample.but(cotangent=setting.cotangent_layout or "", cotangent_values=example.cotangent)

"""Fitted cases: planned cases, moved to another call so that a subject with limits takes them.

A fitted case keeps the values, layouts and graph use of its *source*, the case that it is made
from. It follows from that source and a text of *changes*, such as "S=4; is_causal=True", so it can
be made again without the subject. `runs/fitting` finds the changes.
"""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from harness.catalogue.geometry import Call
from harness.catalogue.plan import groups_of, plan
from harness.catalogue.planner import geometry_of, main_dtype
from harness.catalogue.samples import sample_of
from harness.catalogue.spec import OMITTED, Example, Spec
from harness.core import dtypes
from harness.core.errors import HarnessError
from harness.core.expr.interpreter import Shaped
from harness.core.expr.parser import parse
from harness.core.expr.writing import expression_text
from harness.core.place import Place
from harness.core.sample import FITTED_MARK, Operand, Sample
from harness.samples.data import MAX_ELEMENTS
from harness.samples.layouts import suits
from harness.samples.state import is_state_use, with_state
from harness.samples.variations import USES, is_safe, with_dtype, with_use

NO_CHANGE = "as planned"
# How an input is passed: in the case's dtype, not at all, or as a Python number of this type.
# The name of a dtype stands for a tensor of that dtype.
GIVEN, LEFT_OUT = "given", "omitted"
NUMBERS = {"float": "float64", "int": "int64", "complex": "complex128"}

_CHANGE = re.compile(r"(\w+)=(.+?)(?:; (?=\w+=)|$)")
# The cases of these groups are about one call, and mean nothing on another.
_FIXED_GROUPS = ("in_place", "invalid", "structure")
# A Python number is a float64, so other kinds of value may be out of the tensor's range.
_KINDS_FOR_NUMBERS = ("", "singular", "negative")


def can_be_fitted(sample: Sample) -> bool:
    is_huge = any(math.prod(operand.shape) > MAX_ELEMENTS for operand in sample.operands)
    return sample.group not in _FIXED_GROUPS and not is_huge


def call_of(spec: Spec, sample: Sample) -> Sample | None:
    """The sample without its triggers. None if it has literal parts, which cannot be resized."""
    plain = plain_sample(spec, sample, settings_of(spec, sample))
    if plain is None or any(operand.literal is not None for operand in sample.operands):
        return None
    shapes = {(operand.label, operand.shape) for operand in plain.operands}
    is_same = all((op.label, op.shape) in shapes for op in sample.operands if op.shape)
    return plain if is_same else None


def changes_between(spec: Spec, source: Sample, other: Sample) -> str:
    before, after = settings_of(spec, source), settings_of(spec, other)
    changed = (f"{name}={text}" for name, text in after.items() if text != before[name])
    return "; ".join(changed) or NO_CHANGE


def read_changes(changes: str) -> dict[str, str]:
    return dict(_CHANGE.findall(changes))


def check_changes(changes: str, place: Place) -> None:
    texts = read_changes(changes)
    if changes != ("; ".join(f"{name}={text}" for name, text in texts.items()) or NO_CHANGE):
        raise place.error(
            'this is not a list of changes, such as "S=4; is_causal=True". Delete the line, and '
            "accept a run again."
        )
    for text in {*texts.values()} - {GIVEN, LEFT_OUT, *NUMBERS, *dtypes.KNOWN}:
        parse(text, place).require_names(())


def settings_of(spec: Spec, sample: Sample) -> dict[str, str]:
    """All that decides the sample's call, as texts by the names of sizes, parameters and inputs."""
    settings = {}
    for factor in spec.factors:
        given = sample.params if factor.is_param else sample.names
        for name in factor.names:
            settings[name] = expression_text(given[name]) if name in given else LEFT_OUT
    settings |= {declared.name: LEFT_OUT for declared in spec.inputs}
    for operand in sample.operands:
        is_mixed = operand.is_data and operand.slot is None and operand.dtype != sample.dtype
        settings[operand.name] = operand.dtype if is_mixed else GIVEN
        if operand.scalar:
            settings[operand.name] = dtypes.python_type(operand.dtype)
    return settings


def plain_sample(spec: Spec, like: Sample, settings: Mapping[str, str]) -> Sample | None:
    """The call with these settings and no trigger. None if the spec has no such call."""
    geometry = geometry_of(spec, like.dtype)
    row = (*[0] * len(spec.factors), *(int(settings[n] == LEFT_OUT) for n in spec.optional_inputs))
    try:
        fixed = {name: _value(spec, settings[name]) for f in spec.factors for name in f.names}
        call = geometry.call(row, Example(spec.place, fixed, {}, {}, None, {}))
        return sample_passing(spec, call, like, settings) if call else None
    except HarnessError:
        return None


def sample_passing(spec: Spec, call: Call, like: Sample, passed: Mapping[str, str]) -> Sample:
    """`passed` says which inputs are Python numbers, or have a dtype of their own."""
    sample = sample_of(spec, call, like.group, like.dtype, like.seed)
    for at, operand in enumerate(sample.operands):
        how = passed.get(operand.name, GIVEN)
        if how in NUMBERS or how in dtypes.KNOWN:
            sample = with_dtype(sample, at, NUMBERS.get(how, how), scalar=how in NUMBERS)
    return sample


@lru_cache(maxsize=4000)  # an op's cases have few different sizes and parameters
def _value(spec: Spec, text: str) -> Any:
    return OMITTED if text == LEFT_OUT else parse(text, spec.place).value({})


def fitted(spec: Spec, source: Sample, changes: str) -> Sample | None:
    """None if the source's use of the graph cannot go with the other call."""
    sample = source
    if changes != NO_CHANGE:
        plain = plain_sample(spec, source, settings_of(spec, source) | read_changes(changes))
        if plain is None:
            return None
        operands = tuple(_with_triggers(operand, source) for operand in plain.operands)
        sample = source.but(operands=operands, params=plain.params)
        sample = sample.but(terms=plain.terms, names=plain.names)
        if not (is_safe(sample) and _keeps_its_use(source, sample)):
            return None
    return sample.but(label=f"{source.digest}{FITTED_MARK}{sample.digest[:4]}")


def suits_layouts(source: Sample, call: Sample) -> bool:
    """Whether those of the source's operands that the call has can keep their layouts in it."""
    shapes = {operand.label: operand.shape for operand in call.operands}
    laid_out = (op for op in source.operands if op.layout and op.label in shapes)
    return all(suits(operand.layout, shapes[operand.label]) for operand in laid_out)


def _with_triggers(operand: Operand, source: Sample) -> Operand:
    """The source's operand of that name, in the shape of this one."""
    old = next((old for old in source.operands if old.label == operand.label), None)
    if old is None:
        return operand
    if operand.scalar:
        is_same = old.scalar and old.dtype == operand.dtype
        return operand._replace(values=old.values * (is_same or old.values in _KINDS_FOR_NUMBERS))
    if old.scalar:
        return operand._replace(values=old.values)
    if old.slot is None and old.dtype != operand.dtype:
        is_alike = (old.dtype in dtypes.FLOATS) == (operand.dtype in dtypes.FLOATS)
        old = old._replace(dtype=operand.dtype) if is_alike else operand
    # A case of promotion may have made it 0-d.
    planned = source.names.get(old.name)
    is_made_0d = not old.shape and isinstance(planned, Shaped) and bool(planned.shape)
    shape = () if is_made_0d else operand.shape
    layout = old.layout if old.layout and suits(old.layout, shape) else ""
    values = "" if 0 in shape else old.values
    return old._replace(shape=shape, domain=operand.domain, layout=layout, values=values)


def _keeps_its_use(source: Sample, sample: Sample) -> bool:
    if sample.use in USES:
        return any(with_use(sample.but(use=""), sample.use))
    if is_state_use(sample.use):
        ways = with_state(sample.but(use=""), sample.use.partition(":")[0])
        return any(way.use == sample.use for way in ways)
    before, after = ([op.label for op in each.operands if op.grad] for each in (source, sample))
    return before == after or not sample.use.startswith("grad_of")  # which names those operands


@lru_cache(maxsize=20)
def _with_only(spec: Spec, dtype: str) -> Spec:
    return replace(spec, settings=spec.settings.model_copy(update={"dtypes": [dtype]}))


def plan_as_main(spec: Spec, group: str, dtype: str, level: str, seed: int) -> list[Sample]:
    """The cases that the group would have if `dtype` were the op's main one.

    The main dtype gets most of an op's cases, so these are sources for a subject that lacks it.
    Those of a group that exists only in the main dtype join the group "shapes".
    """
    if dtype == main_dtype(spec):
        return []
    alone, usual = _with_only(spec, dtype), groups_of(spec)
    groups = [
        name
        for name in groups_of(alone)
        if name not in (*_FIXED_GROUPS, "promotion")
        and group == (name if dtype in usual.get(name, ()) else "shapes")
    ]
    samples = (sample for name in groups for sample in plan(alone, name, dtype, level, seed))
    return [sample if sample.group == group else sample.but(group=group) for sample in samples]


def fitted_cases(
    spec: Spec, sources: Iterable[Sample], changes_of: Callable[[Sample], str | None]
) -> Iterator[Sample]:
    for source in sources:
        if (changes := changes_of(source)) and (sample := fitted(spec, source, changes)):
            yield sample


def every_source(spec: Spec, group: str, dtype: str, level: str, seed: int) -> list[Sample]:
    planned = plan(spec, group, dtype, level, seed) + plan_as_main(spec, group, dtype, level, seed)
    return list({sample.digest: sample for sample in planned}.values())

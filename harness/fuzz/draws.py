"""A fresh case of one spec: new sizes, and any mix of parameters, values, layouts and uses."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

from harness.catalogue.geometry import Call, Geometry
from harness.catalogue.plan import groups_of
from harness.catalogue.planner import geometry_of, triggers_of
from harness.catalogue.samples import sample_of
from harness.catalogue.spec import Example, Spec
from harness.core.errors import HarnessError
from harness.core.sample import Sample
from harness.core.transform import SECOND_GRADIENT
from harness.samples.layouts import LAYOUTS
from harness.samples.variations import (
    USES,
    data_positions,
    is_safe,
    keeping_values,
    with_dtype,
    with_layout,
    with_use,
    with_values,
)

MOST_ELEMENTS = 6_000
_TRIES = 8


def fresh_sample(spec: Spec, dtype: str, rng: Random) -> Sample | None:
    call, groups = _fresh_call(geometry_of(spec, dtype), rng), groups_of(spec)
    if call is None:
        return None
    rare = [name for name in ("promotion", "second_order") if dtype in groups.get(name, ())]
    group = rng.choice(rare) if rare and rng.random() < 0.2 else "pairs"
    sample = sample_of(spec, call, group, dtype, rng.getrandbits(40))
    if group == "second_order":
        return sample.but(transform=SECOND_GRADIENT)
    if group == "promotion":
        return _promoted(spec, sample, rng)

    def one_of(options: Iterable[Sample]) -> Sample:
        return rng.choice(keeping_values(options) or [sample])

    triggers = [*triggers_of(spec, dtype, special=False), *triggers_of(spec, dtype, special=True)]
    if triggers and rng.random() < 0.6:
        sample = one_of(with_values(sample, rng.choice(triggers), spec.settings.elementwise))
    while rng.random() < 0.4:
        sample = one_of(with_layout(sample, rng.choice(LAYOUTS)))
    if not spec.randomness and rng.random() < 0.4:
        sample = one_of(with_use(sample, rng.choice(USES)))
    return sample if is_safe(sample) else None


def _promoted(spec: Spec, sample: Sample, rng: Random) -> Sample:
    at, settings = rng.choice(data_positions(sample)), spec.settings
    may_be_numbers = {declared.name for declared in spec.inputs if declared.options.scalar}
    if sample.operands[at].name in may_be_numbers and rng.random() < 0.5:
        number = rng.choice(["float64", "int64"]) if "float32" in settings.dtypes else "int64"
        return with_dtype(sample, at, number, scalar=True)
    return with_dtype(sample, at, rng.choice(settings.dtypes)) if settings.promotes else sample


def _fresh_call(geometry: Geometry, rng: Random) -> Call | None:
    if not geometry.calls:
        return None
    for _ in range(_TRIES):
        row = tuple(map(rng.randrange, geometry.widths))
        resized: dict[int, int] = {}
        fixed = {
            name: _resized(value, resized, rng)
            for factor, choice in zip(geometry.spec.factors, row, strict=False)
            if not factor.is_param and not factor.when and _is_free(factor.choices)
            for name, value in zip(factor.names, factor.choices[choice], strict=True)
        }
        try:
            call = geometry.call(row, Example(geometry.spec.place, fixed, {}, {}, None, {}))
        except HarnessError:
            continue  # an expression of the spec counts on the listed sizes
        if call and max(call.sizes) <= MOST_ELEMENTS:
            return call
    return rng.choice(geometry.calls)


def _is_free(choices: Sequence[Any]) -> bool:
    """Whether a size may be redrawn. One with a single choice, such as a rank, defines the op."""
    return len(choices) > 1


def _resized(value: Any, resized: dict[int, int], rng: Random) -> Any:
    """Equal sizes stay equal and 1 stays 1, so that shapes still fit and still broadcast."""
    if type(value) is tuple:
        return tuple(_resized(item, resized, rng) for item in value)
    if type(value) is not int or value < 2:
        return value
    if value not in resized:
        most = value * 8 if rng.random() < 0.1 else value + 3
        resized[value] = rng.randint(1, most)
    return resized[value]

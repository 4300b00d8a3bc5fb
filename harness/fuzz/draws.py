"""A fresh case of one spec: new sizes, and any mix of parameters, values, layouts and uses."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from harness.catalogue.geometry import Call, Geometry
from harness.catalogue.plan import USES, geometry_of, groups_of, triggers_of
from harness.catalogue.spec import Example, Spec
from harness.core.errors import HarnessError
from harness.core.sample import Case
from harness.samples.layouts import LAYOUTS
from harness.samples.variations import Variations, keeping_values

MOST_ELEMENTS = 6_000
_TRIES = 8


def fresh_case(spec: Spec, dtype: str, rng: Random) -> Case | None:
    call, groups = _fresh_call(geometry_of(spec, dtype), rng), groups_of(spec)
    if call is None:
        return None
    rare = [name for name in ("promotion", "second_order") if dtype in groups.get(name, ())]
    group = rng.choice(rare) if rare and rng.random() < 0.2 else "pairs"
    vary = Variations(spec, group, dtype, rng.getrandbits(40))
    case = vary.plain(call)
    if group == "second_order":
        return replace(case, use="second_order")
    if group == "promotion":
        return _promoted(vary, case, rng)

    def one_of(options: Iterable[Case]) -> Case:
        return rng.choice(keeping_values(options) or [case])

    triggers = [*triggers_of(spec, dtype, special=False), *triggers_of(spec, dtype, special=True)]
    if triggers and rng.random() < 0.6:
        case = one_of(vary.with_values(case, rng.choice(triggers)))
    while rng.random() < 0.4:
        case = one_of(vary.with_layout(case, rng.choice(LAYOUTS)))
    if not spec.given and rng.random() < 0.4:
        case = one_of(vary.with_use(case, rng.choice(USES)))
    return case if vary.is_safe(case) else None


def _promoted(vary: Variations, case: Case, rng: Random) -> Case:
    at, settings = rng.choice(vary.data_operands(case)), vary.spec.settings
    if vary.options[case.operands[at].name].scalar and rng.random() < 0.5:
        number = rng.choice(["float64", "int64"]) if "float32" in settings.dtypes else "int64"
        return vary.with_dtype(case, at, number, scalar=True)
    return vary.with_dtype(case, at, rng.choice(settings.dtypes)) if settings.promotes else case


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
    """A size with one choice, such as a rank, is part of the op's definition."""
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

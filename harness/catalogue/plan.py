"""Which cases a spec gives, by group, dtype and level."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import TypeAlias

from harness.catalogue.complex_cases import ComplexPlanner
from harness.catalogue.geometry import Call, Geometry
from harness.catalogue.huge import huge_dtypes, huge_samples
from harness.catalogue.in_place_cases import InPlacePlanner, in_place_dtypes
from harness.catalogue.meeting_cases import MeetingPlanner
from harness.catalogue.models import model_dtypes, model_samples
from harness.catalogue.planner import geometry_of, main_dtype, rotated, triggers_of
from harness.catalogue.samples import with_literal_values, with_setting
from harness.catalogue.size_cases import SizePlanner
from harness.catalogue.spec import Example, Spec, names_of
from harness.catalogue.state_cases import StatePlanner
from harness.catalogue.thinning import thinned
from harness.catalogue.transform_cases import TransformPlanner, jvp_dtypes, vmap_dtypes
from harness.core import dtypes
from harness.core.errors import suggestion
from harness.core.sample import Sample
from harness.core.transform import SECOND_GRADIENT
from harness.samples.layouts import LAYOUTS, suits
from harness.samples.values import TRIGGERS
from harness.samples.variations import (
    SCALED_COTANGENTS,
    USES,
    data_positions,
    is_safe,
    keeping_values,
    with_dtype,
    with_layout,
    with_use,
)

_Met: TypeAlias = dict[tuple[str, str], set[object]]  # the traits that a layout or a use has met

_Aspect: TypeAlias = Callable[[Sample, str], Iterator[Sample]]

# For a dtype: a wider one, and values of that one which this one cannot hold.
_WIDER = {
    **dict.fromkeys(dtypes.HALVES, ("float32", "ordinary")),
    "float32": ("float64", "ordinary"),
    "int32": ("int64", "wide_integers"),
}
_KINDS_OF_SIZE = ("tiny", "large", "spread")
MAX_CASES = 50_000  # in one group and dtype
# Larger cases run in one dtype only, short of the deep level.
_COSTLY_ELEMENTS = 20_000
_COSTLY_DRAW = 800_000  # the same for a random op


def groups_of(spec: Spec) -> dict[str, list[str]]:
    """Each group of the spec, with the dtypes that it has cases in."""
    for name, place in {**spec.values, **spec.long_values, **spec.skipped_values}.items():
        if name not in TRIGGERS:
            raise place.error(f'unknown value trigger "{name}". {suggestion(name, TRIGGERS)}')
    inputs = names_of(spec.inputs)
    for unsafe in spec.settings.skip_layouts:
        for names, known in ((unsafe.of, inputs), ([unsafe.layout or LAYOUTS[0]], LAYOUTS)):
            for name in set(names).difference(known):
                raise spec.place.error(f'skip_layouts: unknown "{name}". {suggestion(name, known)}')
    for name in set(chain(*spec.settings.mixed_precision)).difference(inputs):
        raise spec.place.error(f'mixed_precision: unknown "{name}". {suggestion(name, inputs)}')
    settings, main = spec.settings, [main_dtype(spec)]
    # Unless the op is mainly for them, complex dtypes have a group of their own and no other.
    apart = [name for name in settings.dtypes if name in dtypes.COMPLEX]
    apart *= main[0] not in dtypes.COMPLEX
    every = [name for name in settings.dtypes if name not in apart]
    floats = [name for name in every if name in dtypes.INEXACT]
    fixed = not spec.randomness
    mixes = settings.promotes or any(declared.options.scalar for declared in spec.inputs)
    mixed = bool(settings.mixed_precision)
    twice = settings.backward and settings.second_order and fixed
    refused_in = {example.setting.dtype or main[0] for example in spec.examples if example.why}
    groups = {
        "shapes": every,
        "values": [name for name in every if triggers_of(spec, name, special=False)],
        "special": [name for name in floats if triggers_of(spec, name, special=True)],
        "usage": floats or main,
        "pairs": main * fixed,
        "triples": every * fixed,
        "state": every,
        "in_place": in_place_dtypes(spec),
        "sizes": every * any(factor.long or factor.up_to for factor in spec.factors),
        "promotion": [name for name in every if mixes or (name in dtypes.HALVES and mixed)],
        "second_order": [name for name in floats if name not in dtypes.HALVES] * twice,
        "jvp": jvp_dtypes(spec),
        "vmap": vmap_dtypes(spec),
        "invalid": [name for name in settings.dtypes if name in refused_in],
        "complex": apart,
        "models": model_dtypes(spec),
        "huge": huge_dtypes(spec),
    }
    pinned = {entry.setting.dtype or main[0] for entry in spec.structures.values()}
    if not spec.inputs:  # there is no operand to give values, a layout or a use
        groups = {"shapes": every, "invalid": groups["invalid"]}
    groups = groups if settings.generated else {}
    groups["structure"] = dtypes.in_order(pinned)
    return {group: names for group, names in groups.items() if names}


def groups_in(spec: Spec, dtypes: Sequence[str]) -> list[tuple[str, str]]:
    """Each group with each of its dtypes among these, or with all if none is given."""
    pairs = ((group, name) for group, names in groups_of(spec).items() for name in names)
    return [(group, name) for group, name in pairs if not dtypes or name in dtypes]


def plan(
    spec: Spec,
    group: str,
    dtype: str,
    level: str,
    seed: int,
    geometry: Geometry | None = None,
    compiles: bool = False,
) -> list[Sample]:
    """`compiles` is what the subject's adapter declares."""
    planner = _Planner(spec, group, dtype, level, seed, geometry or geometry_of(spec, dtype))
    samples: Iterable[Sample] = getattr(planner, group)() if planner.geometry.calls else ()
    samples = list(islice(samples, MAX_CASES + 1))
    if len(samples) > MAX_CASES:
        raise spec.place.error(
            f'the group "{group}" has over {MAX_CASES} cases. List fewer choices.'
        )
    distinct = list({sample.digest: sample for sample in samples if is_safe(sample)}.values())
    return thinned(distinct, planner.geometry) if compiles and planner.quick else distinct


def check_plannable(spec: Spec) -> None:
    """Raise the errors that only working out the spec's shapes can show."""
    for dtype in groups_of(spec).get("structure", ()):
        plan(spec, "structure", dtype, "quick", 0)
    for group in ("shapes", "invalid"):
        plan(spec, group, main_dtype(spec), "quick", 0)


def _laid_out(sample: Sample) -> str:
    return next(operand.label for operand in sample.operands if operand.layout)


class _Planner(
    SizePlanner, MeetingPlanner, TransformPlanner, StatePlanner, InPlacePlanner, ComplexPlanner
):
    """A group's samples come from the method of its name."""

    def _literal(self, example: Example) -> Sample:
        return with_literal_values(self.plain(self.geometry.example_call(example)), example)

    def shapes(self) -> Iterator[Sample]:
        geometry = self.geometry
        if not self.spec.inputs:
            calls = geometry.each_param if self.quick else geometry.each_pair
        elif self.quick:
            calls = [geometry.barest, *geometry.each_param]
            calls += [*geometry.one_at_a_time, *geometry.unequal_ranks] * self.thorough
            calls += geometry.zero_dim[: None if self.thorough else 1]
        elif self.thorough:
            calls = [*geometry.each_pair, *geometry.one_at_a_time]
        else:
            calls = geometry.each_value(self.turn)[: None if self.floating else 8]
        yield from map(self.plain, calls)
        if not self.quick:
            for calls in geometry.empty:
                yield from self.some(map(self.plain, calls[:: 1 + len(calls) // 6]), 1)
        yield from self._large_draws() if self.spec.randomness else self._long()
        yield from self._examples(invalid=False)

    def _long(self) -> Iterator[Sample]:
        names = self.long_triggers
        few = self.quick or not (self.floating or self.deep)
        for calls in self.geometry.long[: 1 if few else None]:
            costly = max(calls[0].sizes) > _COSTLY_ELEMENTS
            if costly and not self.thorough:
                continue
            longest = [call for call in calls if 2 * call.terms >= calls[0].terms]
            for trigger in names[: 1 if costly and not self.deep else None]:
                call = longest[0 if self.quick else self.next_turn() % len(longest)]
                yield from islice(self.with_values(self.plain(call), trigger), 1)
            if self.thorough and not (costly or few):
                yield self.plain(calls[-1])

    def _large_draws(self) -> Iterator[Sample]:
        """A random op's tests need many samples, in each dtype and for each parameter value."""
        for calls in () if self.quick else self.geometry.long:
            if max(calls[0].sizes) > _COSTLY_DRAW and not self.thorough:
                continue
            met: set[tuple[int, int]] = set()
            for call in calls:
                if not met.issuperset(enumerate(call.row)):
                    met.update(enumerate(call.row))
                    for trigger in self.long_triggers:
                        yield from islice(self.with_values(self.plain(call), trigger), 1)

    def _examples(self, invalid: bool) -> Iterator[Sample]:
        is_main = self.dtype == main_dtype(self.spec)
        unpinned = is_main if invalid else self.floating or self.thorough
        for example in self.spec.examples:
            if bool(example.why) == invalid and (unpinned or example.setting.dtype):
                sample = self._literal(example)
                if example.setting.dtype in (None, self.dtype):
                    yield with_setting(sample, example).but(invalid=example.why)

    def structure(self) -> Iterator[Sample]:
        for name, entry in self.spec.structures.items():
            if (entry.setting.dtype or main_dtype(self.spec)) == self.dtype:
                sample = with_setting(self._literal(entry.example), entry.example)
                yield sample.but(structure=name)

    def models(self) -> list[Sample]:
        return model_samples(self.spec, self.dtype, self.level, self.seed)

    def huge(self) -> list[Sample]:
        return huge_samples(self.spec, self.dtype, self.level, self.seed)

    def invalid(self) -> Iterator[Sample]:
        return self._examples(invalid=True)

    def values(self) -> Iterator[Sample]:
        triggers = triggers_of(self.spec, self.dtype, special=False)
        if self.quick and self.floating and not self.thorough:
            # Only the sizes of values mean something else in each dtype. The rest take turns.
            others = [name for name in triggers if TRIGGERS[name].kind not in _KINDS_OF_SIZE]
            left_out = others[self.turn % 2 :: 2]
            triggers = [name for name in triggers if name not in left_out]
        return self._valued(triggers)

    def special(self) -> Iterator[Sample]:
        triggers = triggers_of(self.spec, self.dtype, special=True)
        yield from self._valued(triggers)
        for trigger in triggers:
            if trigger.endswith("_first") and (self.thorough or not self.quick):
                smallest = self.plain(self.geometry.smallest)
                yield from self.some(self.with_values(smallest, trigger), 1)

    def _valued(self, triggers: Sequence[str]) -> Iterator[Sample]:
        geometry = self.geometry
        for trigger in triggers:
            if self.thorough or self.quick:
                call = geometry.plainest if self.thorough else geometry.barest
            else:
                call = self.roomy_calls()[0]
            yield from self.some(self.with_values(self.plain(call), trigger), 1)
            if self.thorough:
                yield from self.with_values(self.plain(geometry.barest), trigger)
            if self.thorough and self.spec.settings.elementwise:
                # Here parameters move the kinks and the thresholds, and cases are cheap.
                for other in geometry.each_param:
                    if other.params != call.params:
                        yield from islice(self.with_values(self.plain(other), trigger), 1)

    def usage(self) -> Iterator[Sample]:
        uses: tuple[str, ...] = (*USES, "accumulate", *SCALED_COTANGENTS)
        uses += tuple(name for name in LAYOUTS if name not in uses and not self.quick)
        if self.spec.randomness:
            uses = tuple(name for name in uses if name in (*LAYOUTS, "ones"))
        for aspect, names in ((with_layout, LAYOUTS), (with_use, uses)):
            if not self.thorough:
                most = 3 if self.quick else 4
                scales_loss = self.dtype == "float16" and "inf" in names
                names = (*rotated(names, most * self.turn)[:most], *("inf", "large") * scales_loss)
            for name in names:
                yield from self._used(aspect, name)
        yield self.plain(self.geometry.smallest)

    def _used(self, aspect: _Aspect, name: str) -> Iterator[Sample]:
        """On the first call that it suits, and again on the barest."""
        geometry = self.geometry
        calls = [geometry.plainest] if self.thorough else [geometry.barest] * self.quick
        calls += [*self.roomy_calls()[:20], *geometry.calls[:60]]
        if name in LAYOUTS[6:]:  # axes of size 1 would blur what these layouts are about
            calls.sort(key=lambda call: 1 in call.shapes[0][2])
        if name in LAYOUTS and aspect is with_use:
            # The result's shape is not known yet, but it is likely to suit if an operand's does.
            calls = [call for call in calls if suits(name, call.shapes[0][2])] or calls
        unmet = {operand.label for operand in self.plain(calls[0]).operands}
        for call in calls:
            found = list(aspect(self.plain(call), name))
            if aspect is with_layout and self.thorough and not self.quick:
                # An operand that is too small for the layout in one call may suit it in another.
                found = [sample for sample in found if _laid_out(sample) in unmet]
                unmet -= set(map(_laid_out, found))
                yield from found
                if not unmet:
                    break
            elif found:
                is_rare = self.quick and self.thorough and name in LAYOUTS[4:]
                yield from self.few(found, 2) if is_rare else self.some(found, 1)
                break
        is_cotangent = name in LAYOUTS and aspect is with_use
        if is_cotangent and self.thorough and not (self.quick or self.spec.settings.elementwise):
            yield from aspect(self.plain(geometry.with_fullest_result), name)
        once = (*LAYOUTS[4:], *SCALED_COTANGENTS) if self.quick else LAYOUTS[7:]
        if self.thorough and name not in once:
            yield from islice(aspect(self.plain(geometry.barest), name), 1)

    def pairs(self) -> Iterator[Sample]:
        """Each kind of value, layout and use with each size and parameter, and with each other."""
        kinds: dict[str, list[str]] = {}
        for special in (False, True):
            for name in triggers_of(self.spec, self.dtype, special):
                kinds.setdefault(name if self.deep else TRIGGERS[name].kind, []).append(name)
        met: _Met = defaultdict(set)
        for kind, names in [*kinds.items(), ("", [])]:
            turn = self.next_turn()
            calls = self.geometry.each_param if self.quick else self.geometry.each_value(turn)
            for call in calls:
                sample = self.plain(call)
                in_turn = rotated(names, self.next_turn())
                found = (list(self.with_values(sample, name)) for name in in_turn)
                valued = next(filter(None, found), [sample])
                sample = valued[self.turn // max(len(names), 1) % len(valued)]
                traits: set[object] = {*enumerate(call.row), kind}
                yield sample if self.quick else self._with_unmet(sample, traits, met)

    def _with_unmet(self, sample: Sample, traits: set[object], met: _Met) -> Sample:
        """Add the layout and the use that have met the fewest of this case's traits."""
        for aspect, names in ((with_layout, LAYOUTS[:6]), (with_use, USES)):
            keys = [(aspect.__name__, name) for name in rotated(names, self.turn)]
            for key in sorted(keys, key=lambda key: len(met[key] & traits)):
                if traits <= met[key]:
                    break
                if options := keeping_values(aspect(sample, key[1])):
                    sample = options[self.turn % len(options)]
                    met[key] |= traits
                    traits = {*traits, key}
                    break
        return sample

    def promotion(self) -> Iterator[Sample]:
        others = [name for name in self.spec.settings.dtypes if name != self.dtype]
        if main_dtype(self.spec) not in dtypes.COMPLEX:
            others = [name for name in others if name not in dtypes.COMPLEX]
        may_be_numbers = {given.name for given in self.spec.inputs if given.options.scalar}
        # Torch refuses a bool beside a number in some ops that take each alone.
        numbers = ["float64", "int64"] if "float32" in self.spec.settings.dtypes else ["int64"]
        for at in data_positions(self.plain(self.geometry.roomy[0])):
            for number in numbers:
                for trigger in ("", "singular", "negative")[: 3 if self.thorough else 1]:
                    sample = self.plain(self._promoted_call())
                    if at < len(sample.operands) and sample.operands[at].name in may_be_numbers:
                        sample = with_dtype(sample, at, number, scalar=True)
                        yield next(self.with_values(sample, trigger), sample) if trigger else sample
                        if number == self.dtype and not self.quick:
                            # A number that would not survive a narrower type on its way in.
                            exact = "ordinary" if self.floating else "one_wide_integer"
                            yield sample.with_operands([at], values=exact)
        if self.spec.settings.promotes:
            for other in others if self.thorough else rotated(others, self.next_turn())[:3]:
                sample = self.plain(self._promoted_call())
                data = data_positions(sample)
                at = data[self.next_turn() // 2 % len(data)]
                yield with_dtype(sample, at, other)
                if self.spec.settings.elementwise and not self.quick:
                    yield with_dtype(sample, at, other).with_operands([at], shape=())

            yield from self._finely_mixed()
        yield from self._mixed_precision()

    def _finely_mixed(self) -> Iterator[Sample]:
        """Beside a narrower operand, values that only the wider dtype can hold."""
        wider, trigger = _WIDER.get(self.dtype, ("", ""))
        geometry = self.geometry
        calls = [geometry.barest if self.quick else geometry.plainest, *geometry.roomy]
        calls = [call for call in calls if all(shape for *_, shape in call.shapes)]
        for sample in map(self.plain, calls[: wider in self.spec.settings.dtypes]):
            for at in self.few(data_positions(sample), 1 if self.quick else 3):
                yield with_dtype(sample, at, wider).with_operands([at], values=trigger)

    def _mixed_precision(self) -> Iterator[Sample]:
        geometry = self.geometry
        calls = [geometry.plainest, *geometry.each_branch[: 0 if self.quick else 4]]
        for names in self.spec.settings.mixed_precision if self.dtype in dtypes.HALVES else ():
            for call in calls:
                # With all optional inputs, since torch takes some mixes only then.
                row = (*call.row[: len(self.spec.factors)], *[0] * len(self.spec.optional_inputs))
                sample = self.plain(geometry.call(row) or call)
                wide = [at for at, operand in enumerate(sample.operands) if operand.name in names]
                sample = sample.with_operands(data_positions(sample), values="ordinary")
                if wide:
                    yield sample.with_operands(wide, dtype="float32")

    def _promoted_call(self) -> Call:
        return self.geometry.barest if self.quick else self.roomy_calls()[0]

    def second_order(self) -> Iterator[Sample]:
        wide = self.deep or (self.dtype == "float64" and not self.quick)
        calls = self.geometry.each_value() if wide else self.geometry.each_param
        most = 1 if self.quick else None if wide else 3
        return (self.plain(call).but(transform=SECOND_GRADIENT) for call in calls[:most])

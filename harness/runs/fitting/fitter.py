"""Decides which cases of one op are fitted, and to which calls."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain, islice
from typing import Any, NamedTuple, TypeAlias

from harness.backends.sides import Sides
from harness.catalogue.fitted import (
    NO_CHANGE,
    call_of,
    can_be_fitted,
    changes_between,
    every_source,
    fitted,
    plan_as_main,
    settings_of,
)
from harness.catalogue.planner import geometry_of, main_dtype
from harness.catalogue.spec import Spec
from harness.core.errors import HarnessError
from harness.core.expr.parser import parse
from harness.core.results import LEVELS, CaseRecord, GroupRecord
from harness.core.sample import FITTED_MARK, Sample
from harness.core.transform import OWN_GROUPS
from harness.runs.fitting.anchor import find_anchor
from harness.runs.fitting.drafts import Draft, Drafts
from harness.runs.fitting.nearest import PLAIN_LIMITS, USUAL_LIMITS, nearest, with_room_for_layouts
from harness.runs.fitting.questions import Questions

# A group is fitted if the subject refuses at least this share of it.
_MUCH = 0.25
# Which dtype takes the place of a main one that the subject lacks.
_PREFERRED = ("float32", "float64", "float16", "bfloat16", "int32", "int64")

# Gives the changes under which a known-divergence file says that a source was fitted, and ran.
Accepted: TypeAlias = Callable[[Sample], str | None]


class Fit(NamedTuple):
    source: Sample
    changes: str
    sample: Sample


class _Anchor(NamedTuple):
    drafts: Drafts
    draft: Draft
    runs_entry: bool  # whether the entry refuses more than its `only` says


class Fitter:
    """A fit depends on its source and on the subject, and never on what was fitted before."""

    def __init__(
        self, spec: Spec, sides: Sides, level: str, seed: int, accepted: Accepted | None
    ) -> None:
        self._spec, self._level, self._seed, self._accepted = spec, level, seed, accepted
        self._subject, self._questions = sides.subject.info, Questions(sides)
        # A built-in adapter has limits in most ops, and fitting them all would slow every run.
        self._is_users = spec.op in self._subject.overrides and sides.subject.host.has(spec.op)
        self._anchors: dict[tuple[str, bool], _Anchor | None] = {}
        self._nearest: dict[tuple[str, str], Draft] = {}

    def fits_for(self, record: GroupRecord, is_whole: bool = True) -> list[Fit]:
        """The cases to add to a group that has run, or to a part of one."""
        if not (self._is_users or self._accepted):
            return []
        group, dtype, planned = record["group"], record["dtype"], record["samples"]
        refused = [planned[case["id"]] for case in record["cases"] if _is_refused(case, group)]
        wanted = refused if len(refused) >= _MUCH * len(planned) else []
        fits = {source.id: self._fit(source, is_planned=True) for source in wanted}
        seen, further = {sample.digest for sample in planned.values()}, []
        if not is_whole:
            return list(_distinct(list(filter(None, fits.values())), seen))
        if (is_main := self._stands_for_main(dtype)) or self._accepted:
            further = plan_as_main(self._spec, group, dtype, self._level, self._seed)
            further = [source for source in further if source.id not in planned]
        if is_main:
            fits |= {source.id: self._fit(source, is_planned=False) for source in further}
        for source in [*planned.values(), *further] if self._accepted else ():
            fits[source.id] = self._lost(source, fits.get(source.id)) or fits.get(source.id)
        return list(_distinct(list(filter(None, fits.values())), seen))

    def fit_with_id(self, case: str, group: str, dtype: str) -> list[Fit]:
        """The fitted case of that id, at any level, if it is one of this group's."""
        source_id = case.rpartition(FITTED_MARK)[0]
        for level in LEVELS if source_id.startswith(f"{self._spec.op}-{dtype}-") else ():
            sources = every_source(self._spec, group, dtype, level, self._seed)
            for source in (source for source in sources if source.id == source_id):
                fits = chain(
                    (self._fit(source, is_planned) for is_planned in (False, True)),
                    [self._lost(source, None)],
                )
                return list(islice((fit for fit in fits if fit and fit.sample.id == case), 1))
        return []

    def _lost(self, source: Sample, now: Fit | None) -> Fit | None:
        """The accepted case that was fitted from this source, if its call is now refused."""
        changes = self._accepted(source) if self._accepted else None
        if not changes or (now and now.changes == changes):
            return None
        fit = self._changed(source, changes)
        return fit if fit and self._questions.refusal(fit.sample, runs_entry=True) else None

    def _fit(self, source: Sample, is_planned: bool) -> Fit | None:
        """A source that `is_planned` has run, and was refused. Any other may be taken as it is."""
        if not (self._is_users and can_be_fitted(source)):
            return None
        anchor, refusal = self._anchor(source.dtype, False), self._questions.refusal
        if anchor and not refusal(source, anchor.runs_entry):
            if not is_planned:
                return self._changed(source, NO_CHANGE)
            # Either its layout or its values are refused, or the entry has limits inside `only`.
            anchor = self._anchor(source.dtype, True) if refusal(source, True) else None
        call = call_of(self._spec, source) if anchor else None
        return self._moved(anchor, source, call) if anchor and call else None

    def _moved(self, anchor: _Anchor, source: Sample, call: Sample) -> Fit | None:
        drafts, takes = anchor.drafts, partial(self._takes, runs_entry=anchor.runs_entry)
        limits = USUAL_LIMITS if source.triggers else PLAIN_LIMITS
        key = call.dtype, repr((anchor.runs_entry, limits, settings_of(self._spec, call)))
        if key not in self._nearest:
            self._nearest[key] = nearest(drafts, anchor.draft, call, takes, limits)
        near = with_room_for_layouts(drafts, self._nearest[key], source, takes)
        return self._changed(source, changes_between(self._spec, source, near)) if near else None

    def _changed(self, source: Sample, changes: str) -> Fit | None:
        sample = fitted(self._spec, source, changes)
        return Fit(source, changes, sample) if sample else None

    def _takes(self, call: Sample, runs_entry: bool) -> bool:
        return not self._questions.refusal(call, runs_entry) and self._questions.is_valid(call)

    def _stands_for_main(self, dtype: str) -> bool:
        """Whether this is the first of the op's dtypes that the subject takes, and not the main."""
        main, listed = main_dtype(self._spec), self._spec.settings.dtypes
        order = [name for name in dict.fromkeys([main, *_PREFERRED, *listed]) if name in listed]
        if dtype == main or not self._is_users:
            return False
        return dtype == next((name for name in order if self._anchor(name, False)), None)

    def _anchor(self, dtype: str, runs_entry: bool) -> _Anchor | None:
        if (dtype, runs_entry) not in self._anchors:
            self._anchors[dtype, runs_entry] = self._find_anchor(dtype, runs_entry)
        return self._anchors[dtype, runs_entry]

    def _find_anchor(self, dtype: str, runs_entry: bool) -> _Anchor | None:
        if dtype not in self._subject.dtypes or not geometry_of(self._spec, dtype).calls:
            return None
        drafts, questions = Drafts(self._spec, dtype), self._questions
        refusal = partial(questions.refusal, runs_entry=runs_entry)
        found = find_anchor(drafts, self._demands(), refusal, questions.is_valid)
        barest = drafts.sample(drafts.of_call(drafts.geometry.barest))
        if found is None or barest is None:
            return None
        # The search may have widened sizes that can be small.
        found = nearest(drafts, found, barest, partial(self._takes, runs_entry=runs_entry))
        call = drafts.sample(found)
        if not runs_entry and call and questions.refusal(call, runs_entry=True):
            return self._anchor(dtype, True)
        return _Anchor(drafts, found, runs_entry)

    def _demands(self) -> dict[str, Any]:
        """A default is left to the spec, which lists it unless truth cannot judge it."""
        spec, demands = self._spec, {}
        for op, name, text in self._subject.demands:
            if op == spec.op and name in spec.params:
                with suppress(HarnessError):  # a value that no expression gives
                    demands[name] = parse(text, spec.place).value({})
        defaults = spec.definition.signature.defaults
        return {name: value for name, value in demands.items() if value != defaults.get(name)}


def _is_refused(case: CaseRecord, group: str) -> bool:
    """Whether the subject refused it in the first pass that the case judges."""
    return any(
        problem["verdict"] == "unsupported"
        and "in_reference" not in problem
        and (problem["phase"] == "forward" or group in OWN_GROUPS)
        for problem in case.get("problems", ())
    )


def _distinct(fits: Sequence[Fit], seen: set[str]) -> Iterator[Fit]:
    for fit in fits:
        if fit.sample.digest not in seen:
            seen.add(fit.sample.digest)
            yield fit

"""What a failure needs of layouts, uses, cotangents and dtypes, in the widest words that hold."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from harness.checking.diagnose.contents import ANY_INPUT
from harness.core.dtypes import FLOATS, HALVES, INFO, in_order, python_type
from harness.core.sample import Sample
from harness.findings.conditions import Facts, dtype_clause
from harness.findings.ranking import oddness_of_cotangent
from harness.findings.traits import (
    COTANGENT_WORDS,
    LAYOUT_CLASSES,
    LAYOUT_WORDS,
    REUSES,
    SHARED_BUFFER,
    USE_WORDS,
    USED_TWICE,
    batching_words,
)
from harness.repro.experiments.lab import Lab, Need
from harness.repro.experiments.setups import Change, Setup
from harness.samples.layouts import LAYOUTS
from harness.samples.overlaps import OVERLAPS

T = TypeVar("T")

_HIDDEN_IN_HALF = 32  # roundings of a half type, within which its bound would hide an error
_MIXTURES = (
    *(("float32", other) for other in ("float64", "float16", "int32", "int64")),
    *(("float64", "float32"), ("float16", "float32"), ("int32", "float32"), ("int32", "int64")),
)
_MIXTURE_WORDS = ("the dtypes are mixed", "integers meet floats", "two floating dtypes meet")


def setting_needs(lab: Lab, setup: Setup, roomy: Sequence[Sample]) -> Iterator[Need]:
    """For each change that is still there. `roomy` are calls that suit more layouts."""
    for change in setup.changes:
        if change.topic == "layout" or change[:2] == ("cotangent", "layout"):
            yield _of_layout(lab, setup, change, roomy)
        elif change.topic == "use":
            yield _of_use(lab, setup, change)
        elif change.topic == "mixing":
            yield _of_mixing(lab, setup, change)
        elif change.topic == "frozen":
            lacks = "has no tangent" if lab.problem["phase"] == "jvp" else "needs no gradient"
            yield _plain(change, f"{_name(change)} {lacks}")
        elif change.topic == "order" and lab.problem["phase"] != change.value:
            yield _plain(change, USE_WORDS[change.value])
        elif change.topic == "batching":
            yield _plain(change, batching_words(change.value))
        elif change.topic == "cotangent" and change.value in COTANGENT_WORDS:
            need = _plain(change, f"the cotangent {COTANGENT_WORDS[change.value]}")
            yield need._replace(oddness=oddness_of_cotangent(change.value))


def _name(change: Change) -> str:
    return change.label.partition("[")[0]


def _plain(change: Change, clause: str, variants: Iterable[Change] = ()) -> Need:
    inside = [[variant] for variant in (change, *variants)]
    return Need((clause,), inside, [[change.undone]], partial(_without, change.topic))


def _without(topic: str, sample: Sample) -> Sample | None:
    setup = Setup.of(sample)
    return setup.but(*(change.undone for change in setup.of_topic(topic))).sample()


def _sorted_out(outcomes: dict[T, bool | None]) -> tuple[list[T], list[T]]:
    """Those that fail, and those that pass."""
    failing = [key for key, outcome in outcomes.items() if outcome]
    return failing, [key for key, outcome in outcomes.items() if outcome is False]


def _of_layout(lab: Lab, setup: Setup, change: Change, roomy: Sequence[Sample]) -> Need:
    setups = [setup, *filter(lab.fails, map(setup.on, roomy[: lab.few(2)]))]
    outcomes: dict[str, bool | None] = {change.value: True}
    for layout in LAYOUTS:
        variants = (each.but(change._replace(value=layout)) for each in reversed(setups))
        told = (lab.fails(each) for each in variants)
        outcomes.setdefault(layout, next((fails for fails in told if fails is not None), None))
    failing, passing = _sorted_out(outcomes)
    classes = [
        words
        for words, members in LAYOUT_CLASSES.items()
        if len(failing) > 1 and set(failing) <= set(members) and set(members).isdisjoint(passing)
    ]
    words = classes[0] if classes else " or ".join(LAYOUT_WORDS[name] for name in failing)
    who, variants_ = "the cotangent", [change._replace(value=layout) for layout in failing]
    if change.topic == "layout":
        labels = [o.label for o in setup.call.operands if o.label != change.label and o.is_data]
        moved = {label: setup.but(change.undone, change._replace(label=label)) for label in labels}
        others, spared = _sorted_out({label: lab.fails(moved[label]) for label in labels[:3]})
        who = ANY_INPUT if others and not spared else _name(change)
    return _plain(change, f"{who} is {words}", variants_)


def _of_use(lab: Lab, setup: Setup, change: Change) -> Need:
    for uses, words in ((REUSES, USED_TWICE), (OVERLAPS, SHARED_BUFFER)):
        if change.value in uses:
            outcomes = {use: lab.fails(setup.but(change._replace(value=use))) for use in uses}
            failing, passing = _sorted_out(outcomes)
            if len(failing) > max(len(passing), 1) and (not passing or passing == ["shared"]):
                return _plain(change, words, (change._replace(value=use) for use in failing))
    return _plain(change, USE_WORDS[change.value])


def _of_mixing(lab: Lab, setup: Setup, change: Change) -> Need:
    name, (dtype, is_number) = _name(change), change.value
    if is_number:
        other = change._replace(value=("int64" if dtype in FLOATS else "float64", True))
        if lab.fails(setup.but(other)) is False:
            return _plain(change, f"{name} is a Python {python_type(dtype)}")
        return _plain(change, f"{name} is a Python number")
    variants = {
        pair: [Change("dtype", "", pair[0]), change._replace(value=(pair[1], False))]
        for pair in ((setup.call.dtype, dtype), *_MIXTURES)
    }
    failing, passing = _sorted_out({p: lab.fails(setup.but(*variants[p])) for p in variants})

    def holds(words: str, pair: tuple[str, str]) -> bool:
        sample = setup.but(*variants[pair]).sample()
        return sample is not None and words in Facts(lab.target, sample).traits

    for words in _MIXTURE_WORDS if len(failing) > 1 else ():
        if all(holds(words, p) for p in failing) and not any(holds(words, p) for p in passing):
            return _plain(change, words)._replace(inside=[variants[pair] for pair in failing])
    others = {dtype, *(other for own, other in failing if own == setup.call.dtype)}
    changes = (change._replace(value=(other, False)) for other in in_order(others))
    return _plain(change, f"{name} is {' or '.join(in_order(others))}", changes)


def dtype_need(lab: Lab, setup: Setup, names: Sequence[str], needs: Sequence[Need]) -> Need | None:
    """In which dtypes the other needs are what the failure takes. None if that is all of them."""
    own, error = setup.call.dtype, (lab.problem_in(setup) or lab.problem).get("error", math.inf)
    if any(change.topic == "dtype" for need in needs for change in need.inside[0]):
        return None  # the mixture of dtypes says it all
    mixed = {change.value[0] for change in setup.of_topic("mixing") if not change.value[1]}
    thresholds = [need for need in needs if need.onset]
    setup = setup.but(*(change for need in thresholds for change in need.inside[0]))

    def outcome_in(dtype: str) -> bool | None:
        there = setup.but(Change("dtype", "", dtype))
        fails = lab.ever_fails(there) if dtype in INFO else lab.fails(there)
        if fails is False and dtype in HALVES and own not in HALVES:
            return None if error < _HIDDEN_IN_HALF * INFO[dtype].eps else False
        return fails

    others = [dtype for dtype in names if dtype != own and dtype not in mixed]
    if lab.bench.is_slow:
        others = [dtype for dtype in others if dtype in (*INFO, "int32")]
    failing, passing = _sorted_out({own: True} | {dtype: outcome_in(dtype) for dtype in others})
    inside = [[Change("dtype", "", dtype)] for dtype in failing]
    # Small integers hide many a fault of the arithmetic, so that is no news about a float.
    floats_only = own in FLOATS and not set(passing).intersection(FLOATS)
    if floats_only:
        inside = [changes for changes in inside if changes[0].value in FLOATS]
        failing = [*FLOATS, *(dtype for dtype in names if dtype not in passing)]
    if not passing:
        return Need((), inside, [], lambda sample: None, is_stated=False)
    clause = dtype_clause(failing, passing)
    outside = [
        [Change("dtype", "", dtype)] for dtype in passing if dtype in FLOATS or own not in FLOATS
    ]
    return Need((clause,), inside, outside, lambda sample: None, is_stated=not floats_only)

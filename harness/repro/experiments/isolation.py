"""From one failing sample to its condition, which is then tested on fresh samples on both sides."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import cycle, islice

import numpy as np

from harness.catalogue.spec import Spec
from harness.core.dtypes import FLOATS, INFO
from harness.core.problem import Problem
from harness.core.sample import Sample
from harness.findings.conditions import Facts, Term, bound_in, number_in
from harness.findings.contents import TRIGGER_WORDS
from harness.findings.evidence import Trial
from harness.findings.ranking import NOT_FINITE_ODDNESS, oddness_of
from harness.repro.experiments.calls import Calls, elements_in
from harness.repro.experiments.geometry import Geometry, handy, just_outside
from harness.repro.experiments.indices import index_needs, mask_need
from harness.repro.experiments.lab import Lab, Need, Reading, place_of
from harness.repro.experiments.settings import dtype_need, setting_needs
from harness.repro.experiments.setups import Change, Setup, recast
from harness.repro.experiments.values import value_needs
from harness.samples.layouts import EXPANDED

_INSIDE, _OUTSIDE = 10, 8
_CORRECTIONS = 2  # of a condition that fresh samples refute. Each is tested on others again
_BEYOND_FLOAT32 = 100  # powers of ten
_MOST_KNOWN_CALLS = 150
_FRESH = 1_000  # a draw that no experiment has used


@dataclass
class Isolated:
    sample: Sample
    problem: Problem
    needs: list[Need] = field(default_factory=list)
    of_call: Term = ()
    # The fresh samples on each side, with the problem of each that fails.
    inside: list[tuple[Sample, Problem | None]] = field(default_factory=list)
    outside: list[tuple[Sample, Problem | None]] = field(default_factory=list)
    places: set[tuple[str, str]] = field(default_factory=set)  # the results that it spoils
    explanation: str = ""
    is_out_of_range: bool = False
    untested: set[str] = field(default_factory=set)  # clauses that no fresh sample lay outside of

    def term(self, only_stated: bool = False) -> Term:
        needs = [need for need in self.needs if need.is_stated or not only_stated]
        clauses = [clause for need in needs for clause in need.clauses]
        last = [clause for clause in clauses if clause.startswith("the dtype is")]
        term = (*self.of_call, *(clause for clause in clauses if clause not in last), *last)
        return tuple(c for c in term if not (only_stated and c in self.untested))


def reduced(lab: Lab, setup: Setup, dtypes: Sequence[str]) -> Setup:
    """Without each change that the failure does not need, and in float32 if it shows there."""
    draws = 1
    if setup.changes and not lab.fails(setup.redrawn(1)):
        fixed = setup.with_fixed_data()  # it takes some luck with the data, so the data is kept
        setup, draws = (
            (fixed, 1) if not lab.fails(setup.redrawn(2)) and lab.fails(fixed) else (setup, 3)
        )
    if "float32" in dtypes and setup.call.dtype != "float32":
        usual = Setup(recast(setup.call, "float32"), setup.changes)
        setup = usual if lab.fails(usual) else setup
    for change in sorted(setup.changes, key=lambda change: change.topic == "values"):
        tries = [setup.but(change.undone).redrawn(turn) for turn in range(lab.few(draws + 1))]
        # These make equal values, which may be all that matters about them.
        if change.topic != "values" and (
            change.value in (*EXPANDED, "shared") or change.topic == "mixing"
        ):
            tries.append(setup.with_fixed_data().but(change.undone))
        if found := next(filter(lab.fails, tries), None):
            return (
                reduced(lab, found, dtypes)
                if len(found.changes) < len(setup.changes)
                else _plainer(lab, found)
            )
    return setup


def _plainer(lab: Lab, setup: Setup) -> Setup:
    for change in setup.of_topic("values"):
        setup = less if lab.fails(less := setup.but(change.undone)) else setup
    return setup


def isolate(
    lab: Lab, spec: Spec, setup: Setup, dtypes: Sequence[str], trials: Iterable[Trial]
) -> Isolated:
    """`setup` is reduced already. `trials` are the run's cases of the op."""
    calls = Calls(spec, setup.call)
    first = handy(lab, setup, calls)
    if first is not calls.start:
        setup = reduced(lab, setup.on(first.call), [])
    roomy = [v.call for v in islice(calls.with_listed_sizes(first), 12)]
    if of_mask := mask_need(lab, setup):  # first, or the values would be blamed for its luck
        setup = reduced(lab, setup.but(*of_mask.inside[0]), [])
    lab.is_out_of_range = is_out_of_range(lab, setup)
    setup, needs = value_needs(lab, setup)
    if of_mask:
        needs = [of_mask, *(n for n in needs if n.inside[0][0][:2] != of_mask.inside[0][0][:2])]
    # Values that are far enough out fail in float64 too, so the test is made again near the onset.
    onset = setup.but(*(change for need in needs if need.onset for change in need.inside[0]))
    lab.is_out_of_range = lab.is_out_of_range or (
        bool(lab.fails(onset)) and is_out_of_range(lab, onset)
    )
    lab.is_out_of_range &= any(need.oddness or need.onset for need in needs)
    for need in index_needs(lab, setup, roomy):
        needs.append(need)
        setup = setup.but(*need.inside[0])
    roomy.sort(key=lambda call: -sum(size > 1 for size in call.operands[0].shape[:4]))
    for need in setting_needs(lab, setup, roomy):
        needs.append(need)
        # A slice with a step has gaps in every shape, where other layouts are dense in some.
        for changes in (own for own in need.inside if own[0].value == "stepped"):
            setup = stepped if lab.fails(stepped := setup.but(*changes)) else setup
    if of_dtype := dtype_need(lab, setup, dtypes, needs):
        needs.append(of_dtype)
    sample, problem = setup.sample(), lab.problem_in(setup)
    if sample is None or problem is None:
        raise Unsteady
    found = Isolated(sample, problem, needs, explanation=_range_lost(lab, setup, needs))
    found.is_out_of_range = lab.is_out_of_range
    # Data that no need accounts for is drawn afresh from here on.
    meant = {change[:2] for need in needs for change in need.inside[0]}
    idle = [c for c in setup.of_topic("values") if c[:2] not in meant and not _only_suits(c)]
    setup = setup.but(*(change.undone for change in idle))
    draws = [bool(lab.fails(setup.redrawn(turn))) for turn in range(1, 1 + lab.few(3))]
    geometry = Geometry(lab, setup, calls, first, reads_sizes=not lab.is_out_of_range)
    if sum(draws) * 2 > len(draws):
        geometry.search(
            _known_calls(setup, trials), 1 if all(draws) and not meant - {("dtype", "")} else 2
        )
        found.of_call = _in_reading_order(geometry.term)
        _take_a_smaller_call(lab, found, setup.on(geometry.meeting[0].call))
    for attempt in range(_CORRECTIONS + 1):
        _test(lab, found, setup.redrawn(100 * attempt), geometry)
        against = [(sample, False) for sample, problem in found.inside if not problem]
        against += [(sample, True) for sample, problem in found.outside if problem]
        if attempt == _CORRECTIONS or not (against and all(draws)) or lab.bench.is_slow:
            break
        # A call counts against the term only under the changes that the search had.
        plain = [(recast(Setup.of(s).call, setup.call.dtype), fails) for s, fails in against]
        geometry.correct(pair for pair in plain if lab.ever_fails(setup.on(pair[0])) is pair[1])
        if _in_reading_order(geometry.term) == found.of_call:
            break
        found.of_call = _in_reading_order(geometry.term)
    return found


def _only_suits(change: Change) -> bool:
    """Whether a trigger only keeps a long sum or product in range, which is no condition."""
    return isinstance(change.value, str) and change.value not in TRIGGER_WORDS


class Unsteady(Exception):
    """A sample that failed does not fail so again."""


def _take_a_smaller_call(lab: Lab, found: Isolated, setup: Setup) -> None:
    sample = setup.sample()
    if sample and 2 * elements_in(sample) < elements_in(found.sample) > 1_000 and lab.fails(setup):
        found.sample, found.problem = sample, lab.problem_in(setup) or found.problem


def _in_reading_order(term: Term) -> Term:
    """The bounds on one measure stand together."""
    bounds = {clause: bound for clause in term if (bound := bound_in(clause))}
    ordered = sorted(bounds, key=lambda c: (bounds[c].measure, "multiple" in c, bounds[c].number))
    return (*(clause for clause in term if clause not in bounds), *ordered)


def _known_calls(setup: Setup, trials: Iterable[Trial]) -> Iterator[tuple[Sample, Reading]]:
    """The run's cases that differ from the setup only in their call and their draw."""
    own = setup.sample()
    if own is None or any(not isinstance(change.value, str | bool) for change in setup.changes):
        return
    alike = (
        trial
        for trial in trials
        if trial.group["dtype"] == own.dtype and trial.record["triggers"] == own.triggers
    )
    for trial in islice(alike, _MOST_KNOWN_CALLS):
        sample = trial.sample
        is_plain = sample and not sample.is_huge and Setup.of(sample).changes == setup.changes
        if sample and is_plain and all(p["verdict"] != "known" for p in trial.problems):
            yield sample, Reading(trial.problems)


def is_out_of_range(lab: Lab, setup: Setup) -> bool:
    """Whether it fails at extreme magnitudes, and only for lack of a wider dtype."""
    sample = setup.sample()
    if sample is None or sample.dtype not in FLOATS or lab.problem["kind"] != "value":
        return False
    pairs = zip(sample.operands, Facts(lab.target, sample).arrays, strict=True)
    sizes = [
        np.abs(array[array != 0])
        for operand, array in pairs
        if operand.is_data and array is not None
    ]
    ends = [float(end) for size in sizes if size.size for end in (size.min(), size.max())]
    if (
        not setup.of_topic("values")
        or not 0 < max(map(oddness_of, ends), default=0) < NOT_FINITE_ODDNESS
    ):
        return False
    if sample.dtype == "float64":  # it has no wider one, but no other fault sets in so far out
        return max(map(oddness_of, ends)) > _BEYOND_FLOAT32
    is_joint = sum(bool(size.size and oddness_of(float(np.median(size)))) for size in sizes) > 1
    if not (_is_lost(lab.problem_in(setup)) or is_joint or sample.dtype == "float16"):
        return False
    return lab.fails(setup.with_fixed_data().but(Change("dtype", "", "float64"))) is False


def _is_lost(problem: Problem | None) -> bool:
    """Whether a result is NaN, infinite or 0, as after a step that left the dtype's range."""
    got = number_in(problem["worst"]["got"]) if problem and "worst" in problem else 1
    return not 0 < abs(got) < np.inf


def _range_lost(lab: Lab, setup: Setup, needs: Sequence[Need]) -> str:
    """Says overflow only of large inputs, and underflow only of those whose squares do."""
    dtype = setup.call.dtype
    bounds = [bound for need in needs for clause in need.clauses if (bound := bound_in(clause))]
    sizes = [abs(bound.number) for bound in bounds if bound.number]
    if not (lab.is_out_of_range and sizes) or dtype == "float64":
        return ""
    if min(sizes) > 1 and _is_lost(lab.problem_in(setup)):
        return "a step overflows: the same values pass in float64"
    if max(sizes) ** 2 < 4 * INFO[dtype].smallest_normal:
        return "the squares of such values underflow: the same values pass in float64"
    return ""


def _test(lab: Lab, found: Isolated, setup: Setup, geometry: Geometry) -> None:
    term, needs = found.term(), found.needs
    fresh = list(geometry.fresh(60 if found.of_call else 16, steps=2))
    meeting = [variant.call for variant, facts in fresh if facts.meets(found.of_call)]
    calls = [*meeting, *(variant.call for variant in geometry.meeting)]

    def drawn(turn: int, call: Sample, *changes: Change) -> Setup:
        # A threshold may hang on the dtype or another value, so those stay as they were.
        is_at_threshold = bool(changes) and any(need.onset for need in needs)
        varied = [] if is_at_threshold else needs
        # Each need goes through its choices at its own pace, so that they meet in new pairs.
        picks = (
            need.inside[(turn + at * (turn // 3)) % len(need.inside)]
            for at, need in enumerate(varied)
        )
        inside = (change for changes in picks for change in changes)
        return setup.on(call).but(*inside, *changes).redrawn(_FRESH + turn)

    def ran(
        setups: Iterable[Setup], meets: bool, count: int
    ) -> Iterator[tuple[Sample, Problem | None]]:
        samples = filter(None, (each.sample() for each in setups))
        fitting = (s for s in samples if Facts(lab.target, s).meets(term) == meets)
        read = ((sample, lab.bench.read(sample)) for sample in fitting)
        told = (
            (s, reading, fails)
            for s, reading in read
            if (fails := lab.shows(s, reading, meets)) is not None
        )
        if meets and not geometry.heeds_other_failures:
            told = ((s, r, fails) for s, r, fails in told if fails or not lab.fails_otherwise(r))
        for sample, reading, fails in islice(told, max(lab.few(count), 2)):
            yield sample, lab.alike_in(reading.problems) if fails and reading else None

    turns = range(3 * _INSIDE)
    found.inside, found.outside = [*ran(map(drawn, turns, cycle(calls)), True, _INSIDE)], []
    stated = [need for need in needs if need.is_stated and need.outside]
    share = -(-_OUTSIDE // max(len(stated) + len(found.of_call), 1))
    outside = {}
    for need in stated:
        ways = zip(turns, cycle(calls), cycle(need.outside))
        outside[need.clauses] = [
            *ran((drawn(turn, call, *out) for turn, call, out in ways), False, share)
        ]
    passing = [(call, Facts(lab.target, call)) for call in geometry.passing]
    for clause in found.of_call:
        others = [*((variant.call, facts) for variant, facts in fresh), *passing]
        flipped = [call for call, facts in others if just_outside(facts, found.of_call, clause)]
        outside[clause,] = [*ran(map(drawn, turns, cycle(flipped)), False, share)]
    found.outside = [pair for pairs in outside.values() for pair in pairs]
    found.untested = {clause for clauses in outside if not outside[clauses] for clause in clauses}
    spoiled = [
        {
            place_of(problem)
            for problem in reading.problems
            if problem["verdict"] == found.problem["verdict"]
        }
        for sample, problem in found.inside
        if problem and (reading := lab.bench.read(sample))
    ]
    places = {place for each in spoiled for place in each}
    found.places = {p for p in places if sum(p in each for each in spoiled) > 0.6 * len(spoiled)}
    found.places.add(place_of(found.problem))

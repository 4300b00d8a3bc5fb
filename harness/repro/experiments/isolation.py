"""From one failing sample to its condition: of values and settings first, and then of the call."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from harness.catalogue.spec import Spec
from harness.core.sample import Sample
from harness.findings.conditions import Term, bound_in
from harness.findings.contents import TRIGGER_WORDS
from harness.findings.evidence import Trial
from harness.repro.experiments.calls import Calls, elements_in
from harness.repro.experiments.geometry import Geometry, handy
from harness.repro.experiments.indices import index_needs, mask_need
from harness.repro.experiments.isolated import Isolated
from harness.repro.experiments.lab import Lab, Need, Reading
from harness.repro.experiments.overflow import explain_range, is_out_of_range
from harness.repro.experiments.reduction import reduced
from harness.repro.experiments.settings import dtype_need, setting_needs
from harness.repro.experiments.setups import Change, Setup, recast
from harness.repro.experiments.validation import Validation
from harness.repro.experiments.values import value_needs

_CORRECTIONS = 2  # of a condition that fresh samples refute. Each is tested on others again
_MOST_KNOWN_CALLS = 150


class Unsteady(Exception):
    """A sample that failed does not fail so again."""


def isolate(
    lab: Lab, spec: Spec, setup: Setup, dtypes: Sequence[str], trials: Iterable[Trial]
) -> Isolated:
    """`setup` is reduced already. `trials` are the run's cases of the op."""
    calls = Calls(spec, setup.call)
    first = handy(lab, setup, calls)
    if first is not calls.start:
        setup = reduced(lab, setup.on(first.call))
    roomy = [variant.call for variant in islice(calls.with_listed_sizes(first), 12)]
    setup, needs = _needs_of_data(lab, spec, setup, roomy)
    roomy.sort(key=lambda call: -sum(n > 1 for x in call.operands[:1] for n in x.shape[:4]))
    for need in setting_needs(lab, setup, roomy):
        needs.append(need)
        # A slice with a step has gaps in every shape, where other layouts are dense in some.
        for changes in (own for own in need.inside if own[0].value == "stepped"):
            setup = stepped if lab.fails(stepped := setup.but(*changes)) else setup
    needs += filter(None, [dtype_need(lab, setup, dtypes, needs)])
    sample, problem = setup.sample(), lab.problem_in(setup)
    if sample is None or problem is None:
        raise Unsteady
    found = Isolated(sample, problem, needs, explanation=explain_range(lab, setup, needs))
    found.is_out_of_range = lab.is_out_of_range

    # Data that no need accounts for is drawn afresh from here on.
    meant = {change[:2] for need in needs for change in need.inside[0] if change.topic != "dtype"}
    idle = [c for c in setup.of_topic("values") if c[:2] not in meant and not _only_suits(c)]
    setup = setup.but(*(change.undone for change in idle))
    draws = [bool(lab.fails(setup.redrawn(turn))) for turn in range(1, 1 + lab.few(3))]
    of_data = (need for need in needs if need.inside[0][0].topic == "values")
    geometry = Geometry(
        lab, setup, calls, first, tuple(c for need in of_data for c in need.clauses)
    )
    if 2 * sum(draws) > len(draws):  # or else a call that passes would tell nothing
        geometry.search(_known_calls(setup, trials), draws=1 if all(draws) and not meant else 2)
        found.of_call = _stated(lab, geometry.term)
        _take_a_smaller_call(lab, found, setup.on(geometry.meeting[0].call))
    Validation(lab, found, setup, geometry).run()
    for attempt in range(_CORRECTIONS * all(draws)):
        if lab.bench.is_slow or not _corrected(lab, found, setup, geometry):
            break
        Validation(lab, found, setup.redrawn(100 * (attempt + 1)), geometry).run()
    return found


def _needs_of_data(
    lab: Lab, spec: Spec, setup: Setup, roomy: Sequence[Sample]
) -> tuple[Setup, list[Need]]:
    if of_mask := mask_need(lab, setup):  # first, or the values would be blamed for its luck
        setup = reduced(lab, setup.but(*of_mask.inside[0]))
    lab.is_out_of_range = is_out_of_range(lab, setup)
    setup, needs = value_needs(lab, setup)
    needs += filter(None, [of_mask])
    # Values that are far enough out fail in float64 too, so the test is made again near the onset.
    onset = setup.but(*(change for need in needs if need.onset for change in need.inside[0]))
    if not lab.is_out_of_range and lab.fails(onset):
        lab.is_out_of_range = is_out_of_range(lab, onset)
    lab.is_out_of_range &= any(need.oddness or need.onset for need in needs)
    for need in index_needs(lab, spec, setup, roomy):
        needs.append(need)
        setup = setup.but(*need.inside[0])
    return setup, needs


def _corrected(lab: Lab, found: Isolated, setup: Setup, geometry: Geometry) -> bool:
    """Whether the fresh samples that went against the condition lead to another."""
    against = [(sample, False) for sample, problem in found.inside if not problem]
    against += [(sample, True) for sample, problem in found.outside if problem]
    if not against:
        return False
    # A call counts against the term only under the changes that the search had.
    plain = [(recast(Setup.of(sample).call, setup.call.dtype), fails) for sample, fails in against]
    geometry.correct(pair for pair in plain if lab.ever_fails(setup.on(pair[0])) is pair[1])
    before, found.of_call = found.of_call, _stated(lab, geometry.term)
    return found.of_call != before


def _only_suits(change: Change) -> bool:
    """Whether a trigger only keeps a long sum or product in range, which is no condition."""
    return isinstance(change.value, str) and change.value not in TRIGGER_WORDS


def _take_a_smaller_call(lab: Lab, found: Isolated, setup: Setup) -> None:
    sample = setup.sample()
    if sample and 2 * elements_in(sample) < elements_in(found.sample) > 1_000 and lab.fails(setup):
        found.sample, found.problem = sample, lab.problem_in(setup) or found.problem


def _stated(lab: Lab, term: Term) -> Term:
    """In reading order, and with the optional input whose own gradient is the one that is wrong."""
    name = lab.problem["operand"].removeprefix("gradient of ")
    if name in lab.target.inputs and lab.target.inputs[name].is_optional:
        term = tuple(dict.fromkeys([f"{name} is given", *term]))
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

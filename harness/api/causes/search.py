"""Finds by experiment what a failure needs, tests that on fresh cases, and shrinks the call.

A trait stays in the condition only if the case passes without it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from harness.api.cases.case import Case, Trait
from harness.api.causes import sizes
from harness.api.causes.cause import Cause, followers_of
from harness.api.causes.experiments import Bench, Experiments, redrawn
from harness.api.causes.terms import Term
from harness.api.causes.traits import of_example_argument, term_of, to_dense_values
from harness.api.causes.values import ValueSearch, guesses, rows_of
from harness.api.faults import Symptom
from harness.api.result import Support
from harness.api.trials import Trial

_FRESH, _FEWEST_FRESH = 6, 2  # cases on each side of a condition
_FIRST_FRESH_TURN = 20  # past every draw that the search has used
_MOST_TENSORS = 4  # whose ordinary values are searched


def cause_of(bench: Bench, first: Trial, symptom: Symptom) -> tuple[Cause, list[Trial]]:
    """Also gives the failing fresh cases, in which a second cause may show."""
    experiments = Experiments(bench, first, symptom)
    if not _repeats(experiments):
        cause = untested(first, symptom)
        cause.doubt = "example" if first.case.point is None else "unsteady"
        return cause, []
    for trait in experiments.case.traits:
        experiments.adopt(experiments.case.lacking(trait), draws=1 + (trait.kind == "values"))
    to_dense_values(experiments)
    needed = sizes.to_ordinary_sizes(experiments)
    experiments.next_stage()
    terms = [term_of(experiments, trait) for trait in experiments.case.traits]
    if symptom.kind in ("value", "exception") and not terms:
        terms += filter(None, [_of_ordinary_values(experiments)])
        needed = sizes.to_ordinary_sizes(experiments) if terms else needed
    terms += filter(None, [of_example_argument(experiments)])
    experiments.next_stage()
    terms += sizes.size_terms(experiments, needed)
    inside, outside = fresh_trials(bench, experiments.case, symptom, terms)
    experiments.next_stage()
    sizes.shrink(experiments)
    for term in terms:
        if term.cure[0] == "values":
            experiments.adopt(term.inside[0](experiments.case), draws=2)
    failing = [trial for trial in inside if symptom in trial.faults]
    fresh = [trial.faults[symptom] for trial in failing]
    # An error that grows from a threshold on is slight only at first. Without a threshold, a gross
    # error among slight ones needs its own search.
    among = fresh if terms and fresh else [*experiments.faults, *fresh]
    is_slight = (all if terms else any)(fault.is_slight for fault in among)
    cause = Cause(experiments.best, symptom, [*experiments.faults, *fresh], is_slight, terms)
    if tested(cause, inside, outside).doubt:
        failing, outside = [], []
    cause.followers = followers_of(cause, [trial.faults for trial in failing or [first]], outside)
    return cause, failing


def untested(trial: Trial, symptom: Symptom) -> Cause:
    fault = trial.faults[symptom]
    cause = Cause(trial, symptom, [fault], fault.is_slight, doubt="untested")
    cause.followers = followers_of(cause, [trial.faults], [])
    return cause


def tested(cause: Cause, inside: Sequence[Trial], outside: Sequence[Trial]) -> Cause:
    failing, others = ([t for t in side if t.shows(cause.symptom)] for side in (inside, outside))
    cause.support = Support(len(failing), len(inside), len(others), len(outside))
    if inside and (2 * len(failing) < len(inside) or 2 * len(others) > len(outside)):
        cause.terms, cause.doubt, cause.support = (), "refuted", Support()
    cause.witnesses = [trial.case for trial in failing]
    return cause


def _repeats(experiments: Experiments) -> bool:
    """Moves to a derived case, if possible at the ordinary sizes, that fails when it is run."""
    case, base = experiments.case, experiments.bench.base
    if case.point is not None:
        is_moved = case.point != base and experiments.adopt(case.at(base))
        return is_moved or experiments.fails(case) is not False
    own = tuple(axis.in_example for axis in experiments.space.axes.axes)
    if any(experiments.adopt(Case("sizes", point), draws=3) for point in (base, own)):
        return True
    return any(experiments.adopt(Case("values", base, (t,))) for t in _example_traits(experiments))


def _example_traits(experiments: Experiments) -> Iterator[Trait]:
    """What the example's own data may hold that drawn data do not."""
    job = experiments.best.job
    assert job is not None
    for trait in _free_values(experiments):
        if (rows := rows_of(trait, job)).numel():
            yield from (trait._replace(value=guess) for guess in guesses(rows))


def _free_values(experiments: Experiments) -> list[Trait]:
    free = [path for path, content in experiments.space.contents.items() if content.is_free]
    return [Trait("values", None, path) for path in free[:_MOST_TENSORS]]


def _of_ordinary_values(experiments: Experiments) -> Term | None:
    """Ordinary data hold negative values, and now and then one above 3 or very near to 0."""
    found = (ValueSearch(experiments, trait).term() for trait in _free_values(experiments))
    return next(filter(None, found), None)


def fresh_trials(
    bench: Bench, case: Case, symptom: Symptom, terms: Sequence[Term]
) -> tuple[list[Trial], list[Trial]]:
    """Cases with new data that meet every term, and cases that miss just one of them."""
    sides: tuple[list[Trial], list[Trial]] = [], []
    spent = 0.0
    for turn in range(max(_FRESH, len(terms))):
        if spent > bench.budget and turn >= max(_FEWEST_FRESH, len(terms)):
            break
        # Sizes that no term names vary too, unless a side then refuses the case.
        for step in dict.fromkeys([turn % 3, 0]):
            point = tuple(value + step * (value > 1) for value in case.point or ())
            met = replace(redrawn(case, _FIRST_FRESH_TURN + turn), point=point)
            for term in terms:
                met = term.inside[turn % len(term.inside)](met)
            cases = [met]
            if misses := terms[turn % len(terms)].outside if terms else ():
                cases.append(misses[turn // len(terms) % len(misses)](met))
            if not all(bench.space.allows(own.point or ()) for own in cases):
                continue
            # The miss runs first, before the other can leave anything in a kernel's cache.
            trials = [bench.run(own, None) for own in cases[::-1]][::-1]
            spent += sum(bench.cost(own.case.point or ()) * own.effort for own in trials)
            judged = [trial.shows(symptom) is not None for trial in trials]
            # If other sizes fail even far from the condition, they have a cause of their own.
            if step and len(trials) > 1 and trials[1].shows(symptom):
                judged[1] = not bench.run(misses[-1](met), symptom).shows(symptom)
            if all(judged) or not step:
                for side, trial, is_judged in zip(sides, trials, judged, strict=False):
                    side.extend([trial] * is_judged)
                break
    return sides

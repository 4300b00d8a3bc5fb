"""Sorts a run's failures into causes, by experiment.

The most ordinary failure of an op that no cause accounts for is isolated, and gives a new cause.
Another failure joins that cause if it meets the condition. If it still fails once cured of the
condition, what is left of it has a cause of its own.
"""

import math
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from harness.catalogue.targets import Targets
from harness.checking.checker import Checker
from harness.core.problem import Problem
from harness.core.sample import Sample
from harness.core.transform import PHASES, spelling_of
from harness.findings.causes import Cause, drags, key_of, rule_of, sort_of, untested
from harness.findings.conditions import Facts
from harness.findings.evidence import Evidence, Occurrence
from harness.findings.merging import MANY_OPS
from harness.findings.ranking import oddness_of_sample, rank
from harness.repro.experiments.blame import Blame
from harness.repro.experiments.calls import elements_in
from harness.repro.experiments.isolated import Isolated, looks_like
from harness.repro.experiments.isolation import Unsteady, isolate
from harness.repro.experiments.lab import Bench, Lab, place_of
from harness.repro.experiments.overflow import is_out_of_range
from harness.repro.experiments.reduction import reduced
from harness.repro.experiments.setups import Change, Setup
from harness.repro.shrink.same_failure import OutOfTime
from harness.samples.transforms import plain_calls

_MOST_CAUSES = 10  # of one sort, in one op
_MOST_CURES = 12  # tried for one cause
_SECONDS_A_CAUSE = 60
_LEAST_SHARE = 0.4  # of the fresh cases inside a condition that must fail, for it to be stated


class _Tested(NamedTuple):
    cause: Cause
    found: Isolated
    cured: set[tuple[str, bool]]  # the sorts of case that were cured of its condition


class Separation:
    """`is_accepted` says whether a known divergence covers a problem of a sample."""

    def __init__(
        self,
        checker: Checker,
        targets: Targets,
        evidence: Evidence,
        is_accepted: Callable[[Facts, Problem], bool],
        repeats_crashes: bool,
    ) -> None:
        self._targets, self._evidence, self._is_accepted = targets, evidence, is_accepted
        self._repeats_crashes, self._has_dtypes = repeats_crashes, checker.hosts.subject.info.dtypes
        self._bench = cache(lambda op: Bench(checker, targets[op]))
        self._blame = Blame(targets, self._timed_bench, self._changes_for)
        self._tested: dict[str, list[_Tested]] = defaultdict(list)
        # For a case that another op spoils: what the case needs for that, and the op's cause.
        self._blamed: dict[str, list[tuple[Setup, Problem, Cause]]] = defaultdict(list)
        self._attempts: Counter[tuple[str, ...]] = Counter()
        self._causes: list[Cause] = []
        self._deadline = self._cause_deadline = math.inf
        self.late_ops: set[str] = set()  # in which time ran out
        self.errors: list[tuple[str, Exception]] = []  # the harness's own, by op

    def __call__(
        self, seconds: float, advance: Callable[[str], None], occurrences: list[Occurrence]
    ) -> list[Cause]:
        self._deadline = time.monotonic() + seconds
        by_op: dict[str, list[Occurrence]] = defaultdict(list)
        for cause in sorted(untested(occurrences), key=partial(rank, is_composite=False)):
            for occurrence in cause.occurrences:
                by_op[occurrence.trial.op].append(occurrence)
        left: list[Occurrence] = []
        for op in sorted(by_op, key=self._evidence.is_composite):
            ordered = sorted(by_op[op], key=_plainness)
            left += [occurrence for occurrence in ordered if not self._placed(occurrence)]
            advance(op)
        for tested in (tested for listed in self._tested.values() for tested in listed):
            self._count(tested.cause, tested.found)
        rest = untested(left)
        for cause in rest:
            if not cause.key[0]:
                self._guarded(cause.op, partial(self._test_a_rule, cause))
        return [*(cause for cause in self._causes if cause.occurrences), *rest]

    def _timed_bench(self, op: str) -> Bench:
        bench: Bench = self._bench(op)
        bench.deadline = min(self._deadline, self._cause_deadline)
        return bench

    def _guarded(self, op: str, work: Callable[[], bool]) -> bool:
        self._cause_deadline = time.monotonic() + _SECONDS_A_CAUSE
        try:
            return work()
        except OutOfTime:
            self.late_ops.add(op)
        except Unsteady:
            pass
        except Exception as error:
            self.errors.append((op, error))
        return False

    def _can_repeat(self, sample: Sample, problem: Problem) -> bool:
        """A claim about structure or about an invalid call is for its own shapes."""
        if sample.invalid or sample.structure or sample.is_huge or problem["kind"] == "missing":
            return False
        if {"changed", "lost_worker", "seconds_exceeded", "gigabytes_exceeded"} & problem.keys():
            return False
        return self._repeats_crashes or problem["kind"] != "crash"

    def _placed(self, occurrence: Occurrence) -> bool:
        sample, problem = occurrence.trial.sample, occurrence.problem
        # Experiments on an accepted failure that has changed would find the accepted cause.
        if sample is None or problem["kind"] == "dtype" or "changed" in problem:
            return False
        if "plain_call" in problem:
            sample = plain_calls(sample)[problem["plain_call"]]
        may_isolate = self._can_repeat(sample, problem) and not rule_of(occurrence)
        may_isolate &= sample.op not in self.late_ops  # each further case could take as long
        return self._guarded(
            sample.op, partial(self._place, occurrence, sample, problem, may_isolate)
        )

    def _place(
        self, occurrence: Occurrence, sample: Sample, problem: Problem, may_isolate: bool
    ) -> bool:
        cause = self._cause_of(sample, problem, may_isolate)
        if cause is None:
            return False
        _add(cause, occurrence)
        # What is left after a cure may have a further cause, and so on.
        for _ in range(3 * may_isolate):
            if (rest := self._after_cure(cause, sample, problem)) is None:
                break
            sample, problem = rest
            if (further := self._cause_of(sample, problem, True)) in (None, cause):
                break
            assert further is not None
            _add(cause := further, occurrence)
        return True

    def _home(self, sample: Sample, problem: Problem) -> _Tested | None:
        facts, sort = Facts(self._targets[sample.op], sample), sort_of(problem)
        for tested in self._tested[sample.op]:
            own = tested.found.problem
            is_alike = sort_of(own) == sort and (
                place_of(problem) in tested.found.places or own["kind"] in ("exception", "crash")
            )
            # A gradient can show a fault of the forward pass that the output hides.
            follows = drags(own, problem) and bool(tested.found.term(only_stated=True))
            may_join = tested.found.is_steady or tested.found.term(only_stated=True)
            is_met = (is_alike or follows) and may_join and tested.found.is_met_by(facts, problem)
            if is_met and looks_like(tested.cause, problem, sample):
                return tested
        return None

    def _cause_of(self, sample: Sample, problem: Problem, may_isolate: bool) -> Cause | None:
        if home := self._home(sample, problem):
            return home.cause
        setup = Setup.of(sample)
        for needed, blamed, cause in self._blamed[sample.op]:
            if key_of("", blamed) == key_of("", problem) and _has_all(setup, needed):
                return cause
        key = key_of(sample.op, problem)
        is_composite = self._evidence.is_composite(sample.op)
        if not may_isolate or self._attempts[key] >= _MOST_CAUSES * (1 + is_composite):
            return None
        if earlier := self._in_first_order(setup, problem) or self._without_views(setup, problem):
            return self._cause_of(*earlier, True)
        lab = self._lab(sample, problem)
        if not lab.fails(setup):
            raise Unsteady
        # A wider dtype cures them all, so one threshold for each dtype is enough.
        ranges = (t for t in self._tested[sample.op] if t.cause.is_of_range and t.cause.key == key)
        home = next((t for t in ranges if t.found.sample.dtype == sample.dtype), None)
        if home and is_out_of_range(lab, setup):
            return home.cause
        self._attempts[key] += 1
        setup = reduced(lab, setup, self._dtypes(sample.op))
        least, shown = setup.sample(), lab.problem_in(setup)
        assert least is not None
        assert shown is not None
        culprit, has_run_all = self._blame.culprit(least, shown)
        if culprit:
            blamed_cause = self._cause_of(culprit.sample, culprit.problem, True)
            if blamed_cause is not None:
                blamed_cause.first_step = blamed_cause.first_step or culprit.place
                self._blamed[sample.op].append((setup, problem, blamed_cause))
                return blamed_cause
        found = self._borrowed(lab, setup) or self._isolated(lab, setup)
        cause = Cause(key, sample.op, found.problem, is_between_steps=is_composite and has_run_all)
        found.describe(cause)
        self._causes.append(cause)
        self._tested[sample.op].append(_Tested(cause, found, set()))
        return cause

    def _dtypes(self, op: str) -> list[str]:
        listed = self._targets.catalogue[op].settings.dtypes
        return [dtype for dtype in listed if dtype in self._has_dtypes]

    def _isolated(self, lab: Lab, setup: Setup) -> Isolated:
        op = setup.call.op
        spec, trials = self._targets.catalogue[op], self._evidence.trials(op)
        return isolate(lab, spec, setup, self._dtypes(op), trials)

    def _lab(self, sample: Sample, problem: Problem) -> Lab:
        def other_cause(facts: Facts, found: Problem) -> bool | None:
            if self._is_accepted(facts, found):
                # If the same cover reaches the first sample, that fails in a visibly other way.
                is_unlike = self._is_accepted(Facts(facts.target, sample), found)
                return False if is_unlike and "pattern" in found else None
            if (home := self._home(facts.sample, found)) is None or not home.found.is_steady:
                return True
            return None if looks_like(home.cause, problem, sample) else False

        return Lab(self._timed_bench(sample.op), problem, other_cause)

    def _in_first_order(self, setup: Setup, problem: Problem) -> tuple[Sample, Problem] | None:
        """A second-order case judges no output, so an earlier pass's fault may be behind it."""
        if Change("order", "", "second_order") not in setup.changes:
            return None
        sample = setup.with_fixed_data().but(Change("order", "", None)).sample()
        reading = sample and self._timed_bench(sample.op).read(sample)
        for found in sorted(reading.problems, key=_pass_of) if reading else ():
            if sample and (drags(found, problem) or sort_of(found) == sort_of(problem)):
                return sample, found
        return None

    def _without_views(self, setup: Setup, problem: Problem) -> tuple[Sample, Problem] | None:
        """A gradient of the wrong shape raises wherever it goes next, as in a view's backward."""
        views = [change.undone for change in (*setup.of_topic("layout"), *setup.of_topic("use"))]
        if problem["kind"] != "exception" or problem["phase"] == "forward" or not views:
            return None
        sample = setup.but(*views).sample()
        reading = sample and self._timed_bench(sample.op).read(sample)
        for found in reading.problems if reading else ():
            is_alike = (found["phase"], found["verdict"]) == (problem["phase"], problem["verdict"])
            is_other = found["kind"] in ("exception", "shape") and sort_of(found) != sort_of(
                problem
            )
            if sample and is_alike and is_other:
                return sample, found
        return None

    def _after_cure(
        self, cause: Cause, sample: Sample, problem: Problem
    ) -> tuple[Sample, Problem] | None:
        tested = next((each for each in self._tested[sample.op] if each.cause is cause), None)
        if tested is None or place_of(problem) not in tested.found.places:
            return None
        bench, sort = self._timed_bench(sample.op), (sample.triggers, sample.dtype == "float32")
        most = _MOST_CURES // 4 if bench.is_slow else _MOST_CURES
        if sort in tested.cured or len(tested.cured) >= most or elements_in(sample) > 5_000:
            return None
        tested.cured.add(sort)
        for cured in filter(None, (need.cure(sample) for need in tested.found.needs)):
            if not Facts(bench.target, cured).meets(tested.found.term()):
                lab = self._lab(sample, problem)
                reading = bench.read(cured)
                rest = reading and lab.shows(cured, reading) and lab.alike_in(reading.problems)
                return (cured, rest) if rest else None
        return None

    def _changes_for(self, op: str) -> list[Change]:
        needs = (need for tested in self._tested[op] for need in tested.found.needs)
        changes = (change for need in needs for inside in need.inside[:3] for change in inside)
        return [c for c in changes if c.topic == "layout" or c[:2] == ("cotangent", "layout")]

    def _borrowed(self, lab: Lab, setup: Setup) -> Isolated | None:
        """The condition that many ops have shown already, if it is all that this one needs."""
        sample, problem = setup.sample(), lab.problem_in(setup)
        topics = {change.topic for change in setup.changes}
        if not (sample and problem) or len(topics) != 1 or topics & {"values", "order"}:
            return None
        facts, key = Facts(lab.target, sample), key_of("", problem)
        lenders = [
            tested.found
            for listed in self._tested.values()
            for tested in listed
            if tested.found.is_steady and key_of("", tested.found.problem) == key
            if not tested.found.of_call and facts.meets(tested.found.term())
            if topics == {change.topic for change in Setup.of(tested.found.sample).changes}
        ]
        if len({found.sample.op for found in lenders}) < MANY_OPS:
            return None
        places = set(map(place_of, reading.problems if (reading := lab.reading_of(setup)) else ()))
        borrowed = replace(lenders[0], sample=sample, problem=problem, places=places)
        return replace(borrowed, inside=[], outside=[], is_borrowed=True)

    def _count(self, cause: Cause, found: Isolated) -> None:
        """A case outside the condition does not count if it fails for a cause found later."""
        if found.is_borrowed:
            return
        outside = [p for sample, p in found.outside if not (p and self._home(sample, p))]
        assert cause.test is not None
        cause.test = cause.test._replace(
            others_failing=sum(map(bool, outside)), others=len(outside)
        )
        is_bare = found.untested and not cause.terms
        is_rare = not cause.test.failing or cause.test.failing < _LEAST_SHARE * cause.test.matching
        if is_bare or is_rare or 3 * cause.test.others_failing > len(outside):
            cause.terms, cause.shown_terms, cause.test = [], [], None  # the condition is refuted
            cause.oddness = cause.is_slight = None

    def _test_a_rule(self, cause: Cause) -> bool:
        """One experiment stands for all the ops, and is told only if all their cases meet it."""
        trial, problem = min(cause.seen, key=_plainness)
        if trial.sample is None or not self._can_repeat(trial.sample, problem):
            return False
        lab, setup = self._lab(trial.sample, problem), Setup.of(trial.sample)
        if not lab.fails(setup):
            return False
        found = self._isolated(lab, reduced(lab, setup))  # another dtype falls under another rule
        cause.op, cause.sample, cause.problem = trial.op, found.sample, found.problem
        term = found.term(only_stated=True)
        is_met = all((facts := each.facts) and facts.meets(term) for each, _ in cause.seen)
        if is_met and (term or len(cause.ops) == 1):
            found.describe(cause)
            self._count(cause, found)
        return True


def _add(cause: Cause, occurrence: Occurrence) -> None:
    trial, problem = occurrence
    is_own = trial.op == cause.op and sort_of(problem) == sort_of(cause.problem)
    is_own &= problem["phase"] == cause.phase
    (cause.seen if is_own else cause.dragged).append(occurrence)


def _has_all(setup: Setup, needed: Setup) -> bool:
    """Whether a case has each change and the dtype under which another op was found at fault."""
    kinds = {
        change if isinstance(change.value, str | bool | tuple) else None
        for change in needed.changes
    }
    is_in_dtype = needed.call.dtype in ("float32", setup.call.dtype)
    return is_in_dtype and None not in kinds and all(change in setup.changes for change in kinds)


def _pass_of(problem: Problem) -> int:
    return PHASES.index(problem["phase"])


def _plainness(occurrence: Occurrence) -> tuple[object, ...]:
    """A sort key. General causes come from plain cases, and then account for the others."""
    problem, sample = occurrence.problem, occurrence.trial.sample
    if sample is None:
        return (True,)
    size = elements_in(sample)
    return (
        False,
        bool(rule_of(occurrence)),
        bool(spelling_of(sample.transform)),
        _pass_of(problem),
        oddness_of_sample(sample),
        len(Setup.of(sample).changes),
        sample.dtype != "float32",
        sample.dtype != "float64",
        size < 12,
        size,
        sample.id,
    )

"""Gives each case its verdict.

Cases go through each stage in batches. Code that runs many times in a row stays in the processor's
caches, and a subject in another process gets a whole batch in one message.
"""

import math
import re
import time
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import chain, islice
from typing import NoReturn

import numpy as np

from harness.adapters import numeric
from harness.adapters.base import Unsupported
from harness.backends.allocator import keep_freed_memory
from harness.backends.failures import Died, Raised
from harness.backends.host import Answer, Facts, Host
from harness.backends.runner import Job, Outcome
from harness.backends.sides import Sides
from harness.catalogue.catalogue import is_bundled
from harness.catalogue.spec import Spec
from harness.catalogue.tolerances import Tolerances
from harness.checking.hangs import Hangs
from harness.checking.structure.entries import SecondOpinions, is_addressed, structure_problems
from harness.core.results import PRECEDENCE, CaseRecord, GroupRecord, Phase, Problem
from harness.core.sample import Case, call_text
from harness.judge.comparison import Comparison, as_real, failure, problem
from harness.judge.oracle import Oracle, find_truths
from harness.judge.randomness import given_draw, seeding_problems, statistical_problems
from harness.judge.screen import screen
from harness.samples.data import make_leaves
from harness.samples.streams import prepare_streams

_STOPPING = ("exception", "crash", "shape")
_CASES_IN_A_BATCH, _ELEMENTS_IN_A_BATCH = 256, 100_000
_TORCH_OF_THE_SPECS = "2.13."  # the release that takes every call which a bundled spec calls valid
_UNKNOWN_ARGUMENT = re.compile(
    "unexpected keyword argument|invalid combination of arguments|takes .* positional argument"
)


@contextmanager
def quiet() -> Iterator[None]:
    """Overflow and NaN are what the cases are for."""
    with np.errstate(all="ignore"), warnings.catch_warnings(action="ignore"):
        yield


def make_job(spec: Spec, case: Case) -> Job:
    seed = int(case.digest, 16) >> 9 if spec.given else None
    instead = spec.structures[case.structure].instead if case.structure else None
    return Job(case.op, make_leaves(spec, case), case.params, case.use, seed=seed, instead=instead)


def can_judge(spec: Spec, case: Case, subject: Facts, reference: Facts) -> bool:
    if case.structure and not is_addressed(spec, spec.structures[case.structure], subject):
        return False
    return not reference.is_numeric or numeric.suits(case)


class _Trial:
    """A case on its way through the stages."""

    oracle: Oracle
    answer: Answer  # the subject's first
    went_backward: bool  # for that answer

    def __init__(self, case: Case, job: Job) -> None:
        self.case, self.job, self.call = case, job, call_text(case, job.leaves)
        self.problems: list[Problem] | None = None  # until it is decided
        self.bound_used = 0.0
        self.has_gradients = False  # whether any were judged

    def is_given_up(self, hangs: Hangs) -> bool:
        if given_up := hangs.in_place_of(self.case):
            self.problems = [given_up]
        return given_up is not None

    def record(self) -> CaseRecord:
        assert self.problems is not None
        problems = sorted(self.problems, key=lambda one: PRECEDENCE.index(one["verdict"]))
        record: CaseRecord = {
            "id": self.case.id,
            "verdict": problems[0]["verdict"] if problems else "pass",
            "call": self.call,
            "triggers": self.case.triggers,
            "bound_used": float(f"{self.bound_used:.3g}"),
        }
        if problems:
            record["problems"] = problems
        return record


class Checker:
    def __init__(
        self, sides: Sides, tolerances: Tolerances, host_for: Callable[[str], Host] | None = None
    ) -> None:
        """`host_for` gives the further judge that an entry of `structure` names."""
        keep_freed_memory()
        self.sides, self.tolerances = sides, tolerances
        self._second_opinions = SecondOpinions(sides, tolerances, host_for)
        self._deadly: set[str] = set()  # the ops that have killed the subject's process
        self._hangs = Hangs()

    def can_judge(self, case: Case) -> bool:
        sides = self.sides
        return can_judge(sides.catalogue[case.op], case, sides.subject.facts, sides.reference.facts)

    def oracle(self, spec: Spec, case: Case) -> Oracle:
        return Oracle(self.sides, spec, case, make_job(spec, case))

    def check_groups(self, spec: Spec, groups: Sequence[Sequence[Case]]) -> list[GroupRecord]:
        """They share batches, and so the time is shared out by their counts of cases."""
        started, cases = time.perf_counter(), list(chain.from_iterable(groups))
        with quiet():
            checked = [
                (trial.record(), trial.has_gradients)
                for batch in _batches(cases)
                for trial in self._check_batch(spec, batch, self._hangs)
            ]
        seconds, remaining = time.perf_counter() - started, iter(checked)
        records: list[GroupRecord] = []
        for group in groups:
            case_records, has_gradients = zip(*islice(remaining, len(group)), strict=True)
            records.append(
                {
                    "op": spec.op,
                    "family": spec.family,
                    "group": group[0].group,
                    "dtype": group[0].dtype,
                    "seconds": round(seconds * len(group) / len(cases), 4),
                    "via_expr": self.sides.via_expr(spec),
                    "with_gradients": sum(has_gradients),
                    "cases": list(case_records),
                }
            )
        return records

    def check(self, spec: Spec, case: Case) -> CaseRecord:
        """The case is run, however often its op has hung."""
        return self._check_batch(spec, [case], Hangs())[0].record()

    def _check_batch(self, spec: Spec, cases: Sequence[Case], hangs: Hangs) -> list[_Trial]:
        prepare_streams(cases)
        jobs = [make_job(spec, case) for case in cases]
        pending = trials = list(map(_Trial, cases, jobs))
        pending = _undecided_after(partial(self._begin, hangs), spec, pending)
        find_truths([trial.oracle for trial in pending])
        pending = _undecided_after(self._find_truth, spec, pending)
        while pending := [trial for trial in pending if not trial.is_given_up(hangs)]:
            answered = pending[: self._ask_subject(pending)]
            own = _undecided_after(self._require_own_code, spec, answered)
            self._screen(spec, own)
            for trial in own:
                if trial.problems is None:
                    # Judging may ask the subject again, for the backward of a deadly op.
                    if trial.is_given_up(hangs):
                        continue
                    _undecided_after(self._judge, spec, [trial])
                hangs.note(trial.case, trial.problems or ())
            pending = pending[len(answered) :]
        return trials

    def _begin(self, hangs: Hangs, spec: Spec, trial: _Trial) -> None:
        self.sides.require_abilities(spec, trial.case)
        if trial.is_given_up(hangs):
            return
        if trial.case.invalid:
            trial.problems = list(self._invalid_call(spec, trial.case, trial.job, trial.call))
            hangs.note(trial.case, trial.problems)
            return
        try:
            trial.oracle = Oracle(self.sides, spec, trial.case, trial.job)
        except (Raised, Unsupported) as error:
            self._blame_reference(spec, trial, error)

    def _find_truth(self, spec: Spec, trial: _Trial) -> None:
        try:
            if not spec.given:
                _ = trial.oracle.truth
        except (Raised, Unsupported) as error:
            self._blame_reference(spec, trial, error)

    def _ask_subject(self, trials: Sequence[_Trial]) -> int:
        """How many were answered: those after a death have to be asked again."""
        # Forward goes first in a deadly op, so that a death in it is not suffered twice.
        requests = [
            (job, bool(job.cotangents) and job.op not in self._deadly)
            for job in (trial.oracle.given for trial in trials)
        ]
        answers = self.sides.subject.answers(requests)
        for trial, (_, backward), answer in zip(trials, requests, answers, strict=False):
            trial.answer, trial.went_backward = answer, backward
        return len(answers)

    def _require_own_code(self, spec: Spec, trial: _Trial) -> None:
        """An `expr` may call the adapter's entry in only some of its branches."""
        if isinstance(trial.answer, Outcome):
            self.sides.require_own_code(trial.case, trial.answer.called)

    def _screen(self, spec: Spec, trials: Sequence[_Trial]) -> None:
        """Passes those that plainly pass."""
        candidates = {
            trial: (Comparison(spec, trial.case, trial.oracle, self.tolerances), trial.answer)
            for trial in trials
            if isinstance(trial.answer, Outcome) and not (spec.given or trial.case.structure)
        }
        for trial, used in zip(candidates, screen([*candidates.values()]), strict=True):
            if used is not None:
                trial.problems, trial.bound_used = [], used
                trial.has_gradients = bool(trial.oracle.given.cotangents)

    def _blame_reference(self, spec: Spec, trial: _Trial, error: Raised | Unsupported) -> NoReturn:
        name, case = self.sides.reference.facts.name, trial.case
        if not self.sides.has_independent_reference:
            raise error  # it runs the subject's own code
        is_limit = isinstance(error, Unsupported) and (name != "torch" or self.sides.is_foreign)
        if is_limit or self._is_beyond_this_torch(spec, error):
            raise Unsupported(f"in the reference: {error}") from None
        remedy = "Correct the spec, or rule the call out under require."
        if str(error) == f"no op {spec.op}":
            remedy = "Use torch's name for the op, or define it with expr."
        place, cause = spec.place, "raises on a case that the spec calls valid"
        if spec.expr and "reference" in self.sides.via_expr(spec):
            place, cause = spec.expr.place, "raises when it runs this expr"
        call = f"{trial.call} in {case.dtype} {case.triggers}".rstrip()
        raise place.error(
            f"the reference ({name}) {cause}: {call}\n  {error}\n  {remedy}"
        ) from error

    def _is_beyond_this_torch(self, spec: Spec, error: Raised | Unsupported | None) -> bool:
        """Whether the user's torch, and not a bundled spec, is the reason that they disagree."""
        reference = self.sides.reference.facts
        if reference.name != "torch" or not is_bundled(spec) or isinstance(error, Died):
            return False
        is_other_release = not reference.version.startswith(_TORCH_OF_THE_SPECS)
        return is_other_release or bool(_UNKNOWN_ARGUMENT.search(str(error)))

    def _judge(self, spec: Spec, trial: _Trial) -> None:
        case, job, oracle = trial.case, trial.job, trial.oracle
        outcome, problems = self._outcome_of(trial)
        if outcome is None:
            trial.problems = problems
            return
        try:
            if is_drawn := spec.given and outcome.outputs[0].shape == oracle.output_shapes[0]:
                oracle.take_as_truth(
                    given_draw(oracle.job, spec.given.tree, as_real(outcome.outputs[0]))
                )
                problems += statistical_problems(spec, oracle)
            comparison = Comparison(spec, case, oracle, self.tolerances)
            problems += comparison.problems(outcome)
        except (Raised, Unsupported) as error:
            self._blame_reference(spec, trial, error)
        if case.structure and not any(one["kind"] in _STOPPING for one in problems):
            problems += self._second_opinions.problems(spec, case, job, outcome)
            problems += structure_problems(spec.structures[case.structure], oracle)
        if is_drawn:
            problems += seeding_problems(spec, oracle, job)
        if any(one["kind"] == "shape" and one["phase"] == "forward" for one in problems):
            # The cotangent has the right shape, so backward had no chance.
            problems = [one for one in problems if one["phase"] == "forward"]
        trial.problems, trial.bound_used = problems, comparison.bound_used
        trial.has_gradients = bool(outcome.gradients or oracle.given.inner_floating)

    def _outcome_of(self, trial: _Trial) -> tuple[Outcome | None, list[Problem]]:
        """What there is to judge. Where the first answer is not all, the subject is asked again."""
        oracle, answer = trial.oracle, trial.answer
        job, subject = oracle.given, self.sides.subject
        first: Phase = "backward" if job.inner_floating else "forward"
        second: Phase = "second_order" if job.inner_floating else "backward"
        if not trial.went_backward:
            if isinstance(answer, Outcome):
                if not job.cotangents:
                    return answer, []
            elif isinstance(answer, Died) or not job.cotangents:
                return None, [_refusal(answer, first, oracle)]
        whole = answer if trial.went_backward else _attempt(subject.run, job)
        if isinstance(whole, Outcome):
            return whole, []
        if isinstance(whole, Died):
            self._deadly.add(job.op)
        # Forward alone tells which pass raised, and its values are still worth judging.
        outcome = _attempt(subject.forward, job)
        if isinstance(outcome, Outcome):
            return outcome, [_refusal(whole, second, oracle)]
        alike = isinstance(whole, Raised) and oracle.is_refused_alike(whole)
        return None, [_refusal(whole if alike else outcome, first, oracle)]

    def _invalid_call(self, spec: Spec, case: Case, job: Job, call: str) -> Iterator[Problem]:
        example = next(one for one in spec.examples if one.why == case.invalid)
        job, sides = job._replace(seed=None), self.sides
        is_torch = sides.reference.facts.name == "torch" and not sides.is_foreign
        if is_torch and isinstance(_attempt(sides.reference.forward, job), Outcome):
            if self._is_beyond_this_torch(spec, None):
                raise Unsupported("in the reference: this release of torch accepts the call")
            raise example.place.error(
                f"the reference accepts {call}, which is listed as invalid. Give the spec an "
                '"invalid:" list of its own without it.'
            )
        answer, pinned = _attempt(sides.subject.forward, job), example.raises
        if isinstance(answer, Unsupported):
            raise answer
        if isinstance(answer, Outcome):
            message = f"returned a result, but {case.invalid}"
            yield problem("fail", "forward", "no_error", "", message)
        elif isinstance(answer, Died):
            yield failure(answer, "forward")
        elif (pin := pinned.get(sides.subject.facts.name.casefold())) and not (
            answer.is_a(pin.type or answer.classes[0]) and (pin.message or "") in answer.text
        ):
            expected = f"{pin.type or 'an error'} that says {pin.message or 'anything'!r}"
            yield problem("fail", "forward", "exception", "", f"{answer}; expected {expected}")


def _batches(cases: Sequence[Case]) -> Iterator[Sequence[Case]]:
    """Bounded, since a batch holds the arrays of all its cases at once."""
    start = elements = 0
    for end, case in enumerate(cases, 1):
        for operand in case.operands:
            elements += math.prod(operand.shape)
        if end in (len(cases), start + _CASES_IN_A_BATCH) or elements > _ELEMENTS_IN_A_BATCH:
            yield cases[start:end]
            start, elements = end, 0


def _undecided_after(
    stage: Callable[[Spec, _Trial], None], spec: Spec, trials: Sequence[_Trial]
) -> list[_Trial]:
    for trial in trials:
        try:
            stage(spec, trial)
        except Unsupported as limit:
            trial.problems = [problem("unsupported", "forward", "missing", "", str(limit))]
        except Raised as error:
            trial.problems = [failure(error, "forward")]
    return [trial for trial in trials if trial.problems is None]


def _attempt(execute: Callable[[Job], Outcome], job: Job) -> Answer:
    try:
        return execute(job)
    except (Raised, Unsupported) as error:
        return error


def _refusal(error: Raised | Unsupported, phase: Phase, oracle: Oracle) -> Problem:
    if isinstance(error, Unsupported):
        return problem("unsupported", phase, "missing", "", str(error) or "a declared limit")
    if not oracle.is_refused_alike(error):
        return failure(error, phase)
    if error.lacks_kernel:
        return problem("unsupported", phase, "missing", "", str(error))
    message = f"{error} (the reference raises the same; see the spec's truth)"
    return problem("known", phase, "exception", "", message)

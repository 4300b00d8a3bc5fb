"""The stages of a check: the reference, the truth, the subject, and then the judge.

A batch goes through each stage together. Code that runs many times in a row stays in the
processor's caches, and a subject in another process gets the whole batch in one message.
"""

import re
from collections.abc import Callable, Sequence
from typing import NoReturn

from harness.adapters.base import Unsupported
from harness.backends.failures import Died, Raised
from harness.backends.host import Host
from harness.backends.job import Outcome
from harness.backends.sides import Sides
from harness.checking.capabilities import Capabilities, ReferenceLimit
from harness.checking.diagnose.patterns import add_diagnoses
from harness.checking.examination import Examination
from harness.checking.hangs import Hangs
from harness.checking.plain_calls import cross_check
from harness.checking.structure.claims import second_opinions, structure_problems
from harness.checking.torchs_own import excuse_torchs_own
from harness.core.problem import Problem, unsupported
from harness.core.sample import Sample
from harness.core.transform import JVP_AND_VMAP, phase_of
from harness.judge.choices import prepare
from harness.judge.oracle import Oracle
from harness.judge.refusals import judge_backward_error
from harness.judge.screen import screen
from harness.judge.verdict import judge_error, judge_invalid_call, judge_outcome, judge_seeding

_STOPPING = ("exception", "crash", "shape")
_DERIVED_GROUPS = ("sizes", "triples", "state", "in_place", "jvp", "vmap")
_BUNDLED_TORCH = "2.13."  # the release that takes every valid sample of a bundled target
_UNKNOWN_ARGUMENT = re.compile(
    "unexpected keyword argument|invalid combination of arguments|takes .* positional argument"
)


class Stages:
    """For one target. `deadly` collects the ops that have ended the subject's process."""

    def __init__(
        self, sides: Sides, hangs: Hangs, deadly: set[str], host_for: Callable[[str], Host] | None
    ) -> None:
        self._sides, self._target, self._capabilities = sides, sides.target, Capabilities(sides)
        self._hangs, self._deadly, self._host_for = hangs, deadly, host_for

    def run(self, samples: Sequence[Sample]) -> list[Examination]:
        exams = [Examination(self._target, sample) for sample in samples]
        pending = _undecided_after(self._ask_reference, exams)
        pending = _undecided_after(self._find_truth, pending)
        while pending := [exam for exam in pending if not self._gives_up(exam)]:
            answered = pending[: self._ask_subject(pending)]
            own = _undecided_after(self._require_own_code, answered)
            self._screen(own)
            for exam in own:
                if exam.problems is None:
                    # Judging may ask the subject again, for the backward of a deadly op.
                    if self._gives_up(exam):
                        continue
                    _undecided_after(self._judge, [exam])
                self._hangs.note(exam.sample, exam.problems or ())
            pending = pending[len(answered) :]
        for exam in exams:
            if phase_of(exam.sample.transform) in JVP_AND_VMAP:
                cross_check(exam, lambda sample: self.run([sample])[0])
                excuse_torchs_own(exam)
        return exams

    def _gives_up(self, exam: Examination) -> bool:
        if problem := self._hangs.in_place_of(exam.sample):
            exam.problems = [problem]
        return problem is not None

    def _ask_reference(self, exam: Examination) -> None:
        self._capabilities.require(exam.sample)
        if self._gives_up(exam):
            return
        if why := exam.sample.invalid:
            self._require_invalid(exam, why)
            answer = self._sides.subject.attempt(exam.job, backward=False)
            exam.problems = judge_invalid_call(self._sides, why, answer)
            self._hangs.note(exam.sample, exam.problems)
            return
        try:
            exam.oracle = prepare(Oracle(self._sides, exam.sample, exam.job))
        except (Raised, Unsupported) as error:
            self._blame_reference(exam, error)
        self._capabilities.require_complex(exam.oracle.dtypes)

    def _require_invalid(self, exam: Examination, why: str) -> None:
        reference = self._sides.reference
        is_torch = reference.info.name == "torch" and not self._sides.hosts.is_foreign
        if is_torch and isinstance(reference.attempt(exam.job, backward=False), Outcome):
            if self._is_beyond_this_torch(None):
                raise ReferenceLimit("this release of torch accepts the call")
            message = f"the reference accepts {exam.call}, which is listed as invalid."
            place = self._target.invalid_calls[why].place
            raise self._target.error("accepts_invalid", message, place)

    def _find_truth(self, exam: Examination) -> None:
        try:
            if not self._target.randomness:
                _ = exam.oracle.truth
        except (Raised, Unsupported) as error:
            self._blame_reference(exam, error)

    def _ask_subject(self, exams: Sequence[Examination]) -> int:
        """Gives the number that were answered. Those after a crash must be asked again."""
        # Forward goes first in a deadly op, so that a death in it is not suffered twice.
        jobs = [exam.oracle.given for exam in exams]
        requests = [(job, bool(job.cotangents) and job.op not in self._deadly) for job in jobs]
        answers = self._sides.subject.answers(requests)
        for exam, (_, backward), answer in zip(exams, requests, answers, strict=False):
            exam.answer, exam.went_backward = answer, backward
        return len(answers)

    def _require_own_code(self, exam: Examination) -> None:
        """An `expr` may call the adapter's entry in only some of its branches."""
        if isinstance(exam.answer, Outcome):
            self._capabilities.require_own_code(exam.sample, exam.answer.called)

    def _screen(self, exams: Sequence[Examination]) -> None:
        plain = [exam for exam in exams if not (self._target.randomness or exam.sample.structure)]
        candidates = {e: (e.oracle, e.answer) for e in plain if isinstance(e.answer, Outcome)}
        for exam, used in zip(candidates, screen([*candidates.values()]), strict=True):
            if used is not None:
                exam.problems, exam.bound_used = [], used
                exam.has_gradients = bool(exam.oracle.given.cotangents)

    def _judge(self, exam: Examination) -> None:
        oracle = exam.oracle
        outcome, problems = self._outcome_of(exam)
        if outcome is None:
            exam.problems = problems
            return
        try:
            exam.comparison = comparison = judge_outcome(oracle, outcome)
            add_diagnoses(comparison)
        except (Raised, Unsupported) as error:
            self._blame_reference(exam, error)
        problems += comparison.problems
        if exam.sample.structure and not any(found["kind"] in _STOPPING for found in problems):
            problems += second_opinions(oracle, exam.job, outcome, self._host_for)
            problems += structure_problems(oracle)
        exam.problems = problems + judge_seeding(oracle, outcome)
        exam.bound_used = comparison.bound_used
        exam.has_gradients = bool(outcome.gradients) or not oracle.judges_the_op_itself

    def _outcome_of(self, exam: Examination) -> tuple[Outcome | None, list[Problem]]:
        """The outcome to judge, and the errors met. It may take further calls of the subject."""
        oracle, answer, subject = exam.oracle, exam.answer, self._sides.subject
        job = oracle.given
        if not exam.went_backward:
            if isinstance(answer, Outcome):
                if not job.cotangents:
                    return answer, []
            elif isinstance(answer, Died) or not job.cotangents:
                return None, [judge_error(answer, job.output_phase, oracle)]
        whole = answer if exam.went_backward else subject.attempt(job, backward=True)
        if isinstance(whole, Outcome):
            return whole, []
        if isinstance(whole, Died):
            self._deadly.add(job.op)
        # Forward alone tells which pass raised, and its values are still worth judging.
        outcome = subject.attempt(job, backward=False)
        if isinstance(outcome, Outcome):
            return outcome, judge_backward_error(whole, oracle)
        alike = isinstance(whole, Raised) and oracle.is_refused_alike(whole)
        return None, [judge_error(whole if alike else outcome, job.output_phase, oracle)]

    def _blame_reference(self, exam: Examination, error: Raised | Unsupported) -> NoReturn:
        """Makes the case unsupported, or stops the run because the target is at fault."""
        target, sides, name = self._target, self._sides, self._sides.reference.info.name
        if sides.hosts.is_numeric:
            raise error  # finite differences run the subject's own code
        is_limit = isinstance(error, Unsupported) and (name != "torch" or sides.hosts.is_foreign)
        # A spec's author has seen the sizes that it lists, but not all that are derived from them.
        is_limit |= not target.is_bundled and exam.sample.group in _DERIVED_GROUPS
        is_limit |= isinstance(error, Unsupported) and bool(exam.job.batch_axes)  # a ragged batch
        is_limit |= exam.sample.is_fitted  # no author has seen its call
        if is_limit or self._is_beyond_this_torch(error):
            raise ReferenceLimit(error) from None
        place, cause = target.place, "raises on a case that should be valid"
        if target.expr and sides.reference_runs_expr:
            place, cause = target.expr.place, "raises when it runs this expr"
        call = f"{exam.call} in {exam.sample.dtype} {exam.sample.triggers}".rstrip()
        is_known = target.expr or sides.hosts.reference.has(target.name)
        message = f"the reference ({name}) {cause}: {call}\n  {error}\n "
        raise target.error("raises" if is_known else "unknown_op", message, place) from error

    def _is_beyond_this_torch(self, error: Raised | Unsupported | None) -> bool:
        """Whether the user's release of torch, and not a bundled target, is at fault."""
        reference = self._sides.reference.info
        if reference.name != "torch" or not self._target.is_bundled or isinstance(error, Died):
            return False
        is_other_release = not reference.version.startswith(_BUNDLED_TORCH)
        return is_other_release or bool(_UNKNOWN_ARGUMENT.search(str(error)))


def _undecided_after(
    stage: Callable[[Examination], None], exams: Sequence[Examination]
) -> list[Examination]:
    for exam in exams:
        try:
            stage(exam)
        except ReferenceLimit as limit:
            exam.problems = [unsupported("forward", str(limit), in_reference=True)]
        except (Raised, Unsupported) as error:
            exam.problems = [judge_error(error, "forward")]
    return [exam for exam in exams if exam.problems is None]

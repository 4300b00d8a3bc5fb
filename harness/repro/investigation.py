"""Looks into a run's failures: their causes, each with a smallest case, pictures and a script."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property, partial

from harness.catalogue.targets import Targets
from harness.checking.checker import Checker
from harness.core.problem import Problem, failing_verdicts
from harness.core.results import Finding, Results, find_sample
from harness.core.sample import Sample
from harness.core.words import plural, some
from harness.findings.conditions import Facts
from harness.findings.evidence import Evidence
from harness.findings.grouping import Found, explain
from harness.repro import literal, pictures
from harness.repro.experiments.separation import Separation
from harness.repro.failing_case import FailingCase, gather
from harness.repro.script.subject import Subject
from harness.repro.script.writer import script_of
from harness.repro.shrink.resizing import Resizer
from harness.repro.shrink.same_failure import OutOfTime, SameFailure
from harness.repro.shrink.shrinker import Shrinker, Shrunk
from harness.repro.steps import unroll

# Begins a stage of so many items, and gives what to call as each is done.
Begin = Callable[[int, str], Callable[[str], None]]

_LEAST_PATIENCE = 10  # seconds for one answer of the subject
# The time for a stage is this, and for each finding at least so many seconds or cases of the run.
_BASE_SECONDS, _SECONDS_EACH, _CASES_EACH = 20, 5, 500
_SURVEY_SECONDS, _SURVEY_SHARE = 2, 0.05  # in a survey it is at most this, and of the cases' time
_FIRST_SHARES = 3  # that a finding may take before the less harmful ones have had a turn


class Investigation:
    """What fails here becomes a note. `seconds` is for shrinking, and None lets it scale.

    The stages share the time until the `deadline`, on the monotonic clock.
    """

    def __init__(
        self,
        checker: Checker,
        targets: Targets,
        subject: Subject,
        results: Results,
        seconds: float | None,
        deadline: float = math.inf,
    ) -> None:
        self._checker, self._targets, self._subject = checker, targets, subject
        self._results, self._seconds, self._deadline = results, seconds, deadline
        self.scripts: dict[str, str] = {}  # by the finding's id

    @property
    def _time_left(self) -> float:
        return max(self._deadline - time.monotonic(), 0)

    def _time_for(self, findings: int) -> float:
        """A subject that is slow to run a case is as slow to shrink one."""
        groups = [group for group in self._results["groups"] if group.get("with_gradients", 1)]
        cases = sum(len(group["cases"]) for group in groups)
        a_case = sum(group["seconds"] for group in groups) / max(cases, 1)
        seconds = _BASE_SECONDS + findings * max(_SECONDS_EACH, _CASES_EACH * a_case)
        if self._is_survey:
            return min(seconds, _SURVEY_SECONDS + _SURVEY_SHARE * a_case * cases)
        return seconds

    @property
    def _is_survey(self) -> bool:
        """A quick look at several ops of a compiler. Each experiment there is a new program."""
        results = self._results
        return results.get("thinned", False) and len(results["ops"]) > 1 and not self._seconds

    def find_causes(
        self, is_accepted: Callable[[Facts, Problem], bool], begin: Begin
    ) -> list[Found]:
        """Replaces the findings, which so far rest on the records alone."""
        results = self._results
        evidence = Evidence(results["groups"], self._targets)
        failing = list(evidence.occurrences(failing_verdicts(results["strict"])))
        ops = {trial.op for trial, _ in failing}
        # Each crash costs a new process, which a run that is not to shrink has no time for.
        separation = Separation(
            self._checker, self._targets, evidence, is_accepted, self._seconds != 0
        )
        seconds = min(2 * self._time_for(len(results["findings"])), 0.6 * self._time_left)
        separate = partial(separation, seconds, begin(len(ops), "failing ops examined"))
        try:
            with self._subject.hurried(_LEAST_PATIENCE * 3):
                found = explain(evidence, failing, results["rerun"], separate)
        except Exception as error:
            results["notes"].append(f"the findings rest on no experiment ({_cause(error)})")
            found = explain(evidence, failing, results["rerun"])
        results["findings"] = [each.finding for each in found]
        if late := sorted(separation.late_ops):
            remedy = "; a run of one --op has more" * (len(results["ops"]) > 1)
            results["notes"].append(
                f"time ran out in the experiments on {some(late, 5)}, so some findings there have "
                f"no condition{remedy}"
            )
        for op, fault in separation.errors[:1]:
            more = f"; so with {len(separation.errors) - 1} more" * bool(separation.errors[1:])
            results["notes"].append(f"an experiment on {op} broke off ({_cause(fault)}){more}")
        return found

    def reproduce(self, found: Sequence[Found], scripted: bool, begin: Begin) -> None:
        """Fills in the findings, and `scripts`."""
        faults, inquiries = _Faults(), []
        for finding, cause in found:
            with faults.kept("was not investigated", finding):
                if "lost_worker" in finding["problem"]:
                    raise RuntimeError("what ended its worker could end this process")
                example = find_sample(self._results, finding["example"]["id"])
                parts = (self._checker, self._targets, self._subject)
                inquiries.append(_Inquiry(*parts, Found(finding, cause), example))
        seconds = self._time_for(len(inquiries)) if self._seconds is None else self._seconds
        seconds = min(seconds, 0.4 * self._time_left)
        deadline = time.monotonic() + seconds
        _share(inquiries, seconds, faults, begin(len(inquiries), "findings shrunk"))
        advance = begin(len(inquiries), "scripts written")
        for inquiry in inquiries:
            with faults.kept("has no smallest case or figures", inquiry.finding):
                inquiry.describe(has_time=time.monotonic() < deadline + seconds / 2)
            with faults.kept("has no script", inquiry.finding):
                self.scripts[inquiry.finding["id"]] = inquiry.script() if scripted else ""
            advance(inquiry.finding["ops"][0])
        if late := sum(not inquiry.is_done for inquiry in inquiries) * bool(seconds):
            share = f"{late} of {plural(len(inquiries), 'finding')}"
            faults.notes.append(f"time ran out while shrinking {share}; --shrink gives more")
        if fickle := [inquiry.finding["id"] for inquiry in inquiries if inquiry.did_not_recur]:
            faults.notes.append(
                f"the examples of {', '.join(fickle)} did not fail the same way when run again, "
                "so the subject may be non-deterministic"
            )
        self._results["notes"] += faults.summary()


def _share(
    inquiries: Sequence["_Inquiry"],
    seconds: float,
    faults: "_Faults",
    advance: Callable[[str], None],
) -> None:
    """The most harmful findings go first. What one does not finish waits for the time left."""
    deadline = time.monotonic() + seconds
    for most in (max(_FIRST_SHARES * seconds / max(len(inquiries), 1), seconds / 10), math.inf):
        for inquiry in inquiries:
            if (left := deadline - time.monotonic()) > 0:
                with faults.kept("was not fully shrunk", inquiry.finding):
                    inquiry.shrink(min(most, left), seconds)
            if most < math.inf:
                advance(inquiry.finding["ops"][0])


def _cause(error: Exception) -> str:
    return f"{type(error).__name__}: {' '.join(str(error).split()):.200}"


class _Faults:
    def __init__(self) -> None:
        self.notes: list[str] = []
        self._seen: dict[str, list[tuple[str, str]]] = {}

    @contextmanager
    def kept(self, consequence: str, finding: Finding) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._seen.setdefault(consequence, []).append((finding["id"], _cause(error)))

    def summary(self) -> list[str]:
        notes = []
        for consequence, [(finding, cause), *others] in self._seen.items():
            more = f"; so with {len(others)} more" * bool(others)
            notes.append(f"finding {finding} {consequence} ({cause}){more}")
        return notes + self.notes


class _Inquiry:
    """The work on one finding."""

    def __init__(
        self, checker: Checker, targets: Targets, subject: Subject, found: Found, example: Sample
    ) -> None:
        finding, cause = found
        self.finding, self._checker, self._subject = finding, checker, subject
        self._targets, self._example = targets, Shrunk(example, finding["problem"])
        self._start = Shrunk(cause.sample, cause.problem) if cause.sample else self._example
        start, self._terms = self._start.sample, cause.terms
        self._target = targets[start.op]
        self._same_failure = SameFailure(checker, self._target, *self._start)
        self._resizer = Resizer(targets.catalogue[start.op], start)
        self._shrinker = Shrinker(start, self._fails_alike, self._resize, self._resizer.kept)
        # Only the known file shows lost support, and a claim about structure is for its own shapes.
        # The shrinker holds each element as a Python number, which a huge case has no room for.
        self.is_done = finding["kind"] == "missing" or bool(example.structure) or example.is_huge
        # A smaller case could show the accepted fault, and not the change.
        self.is_done |= "changed" in finding["problem"]
        self.did_not_recur = False

    def _fails_alike(self, sample: Sample) -> Problem | None:
        """A sample outside the condition would show another cause."""
        is_start = sample is self._start.sample
        if self._terms and not (is_start or Facts(self._target, sample).meets_any(self._terms)):
            return None
        return self._same_failure(sample)

    def _resize(self, shrinker: Shrinker) -> None:
        """Without the reference's refusal, nothing tells that a smaller call is still invalid."""
        if self._same_failure.refusal or not shrinker.sample.invalid:
            self._resizer(shrinker)

    def shrink(self, seconds: float, budget: float) -> None:
        if self.is_done:
            return
        hangs = "seconds_exceeded" in self.finding["problem"]
        self._same_failure.deadline = time.monotonic() + seconds
        self.is_done = True  # unless time runs out: a trial that raises is not made again
        try:
            with self._subject.hurried(math.inf if hangs else max(budget, _LEAST_PATIENCE)):
                self._shrinker.run()
            self.did_not_recur = not self._shrinker.best
        except OutOfTime:
            self.is_done = False

    @cached_property
    def _least(self) -> FailingCase:
        return gather(self._checker, self._target, *(self._shrinker.best or self._start))

    @property
    def _is_against_another(self) -> bool:
        """Whether a further judge found it. A script could then not show it."""
        return "against" in self.finding["problem"]

    def describe(self, has_time: bool) -> None:
        """Adds the smallest case and the figures. Those that rerun the subject need time."""
        if self._is_against_another or self._example.sample.is_huge:
            return
        finding, checker, least = self.finding, self._checker, self._least
        target = self._targets[self._example.sample.op]
        if self._shrinker.best:
            finding["smallest"] = literal.smallest(least)
        if finding["problem"]["kind"] == "value":
            is_same = least.sample is self._example.sample
            example = least if is_same else gather(checker, target, *self._example)
            if heat_map := pictures.heat_map(example):
                finding["heat_map"] = heat_map
            if curve := pictures.curve(example, checker if has_time else None):
                finding["curve"] = curve

    def script(self) -> str:
        if self._is_against_another:
            return ""
        program = unroll(self._checker.sides(self._target), self._least.job)
        return script_of(self._subject, self._least, program, self.finding["title"])

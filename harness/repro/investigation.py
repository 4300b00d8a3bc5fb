"""Looks into each finding of a run: its smallest case, its pictures and its script."""

import math
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property

from harness.catalogue.targets import Targets
from harness.checking.checker import Checker, quiet
from harness.core.results import Finding, Results, find_sample
from harness.core.sample import Sample
from harness.findings.describe import drop_refuted_condition
from harness.repro import literal, pictures
from harness.repro.failing_case import FailingCase, gather
from harness.repro.first_step import first_step
from harness.repro.script.subject import Subject
from harness.repro.script.writer import script_of
from harness.repro.shrink.resizing import Resizer
from harness.repro.shrink.same_failure import OutOfTime, SameFailure
from harness.repro.shrink.shrinker import Shrinker, Shrunk
from harness.repro.steps import unroll

# Among many findings an equal share may buy no trial at all, so the first get at least this much.
_LEAST_SHARE = 1 / 20
_LEAST_PATIENCE = 10  # seconds for one answer of the subject


def investigate(
    checker: Checker,
    targets: Targets,
    subject: Subject,
    results: Results,
    seconds: float,
    scripted: bool,
) -> dict[str, str]:
    """Fills in the findings, and gives their scripts by id. What fails here becomes a note."""
    faults, inquiries = _Faults(), []
    for finding in results["findings"]:
        with faults.kept("was not investigated", finding):
            if "lost_worker" in finding["problem"]:
                raise RuntimeError("what ended its worker could end this process")
            example = find_sample(results, finding["example"]["id"])
            inquiries.append(_Inquiry(checker, targets, subject, finding, example))
    with quiet():
        deadline = time.monotonic() + seconds
        _share(inquiries, seconds, faults)
        scripts = {}
        for inquiry in inquiries:
            with faults.kept("has no smallest case or figures", inquiry.finding):
                inquiry.describe(has_time=time.monotonic() < deadline + seconds / 2)
            with faults.kept("has no script", inquiry.finding):
                scripts[inquiry.finding["id"]] = inquiry.script() if scripted else ""
    if late := sum(not inquiry.is_done for inquiry in inquiries) * bool(seconds):
        faults.notes.append(
            f"time ran out while shrinking {late} of {len(inquiries)} findings; --shrink gives more"
        )
    if fickle := [inquiry.finding["id"] for inquiry in inquiries if inquiry.did_not_recur]:
        faults.notes.append(
            f"the examples of {', '.join(fickle)} did not fail the same way when run again, so "
            "the subject may be non-deterministic"
        )
    results["notes"] += faults.summary()
    return scripts


def _share(inquiries: Sequence["_Inquiry"], seconds: float, faults: "_Faults") -> None:
    """Gives each finding an equal share of the time left, and then the unfinished ones more."""
    deadline, waiting = time.monotonic() + seconds, list(inquiries)
    for least in (_LEAST_SHARE * seconds, 0, math.inf):
        for done, inquiry in enumerate(waiting):
            left = deadline - time.monotonic()
            if left > 0:
                with faults.kept("was not fully shrunk", inquiry.finding):
                    inquiry.shrink(min(max(left / (len(waiting) - done), least), left), seconds)
        waiting = [inquiry for inquiry in waiting if not inquiry.is_done]


class _Faults:
    def __init__(self) -> None:
        self.notes: list[str] = []
        self._seen: dict[str, list[tuple[str, str]]] = {}

    @contextmanager
    def kept(self, consequence: str, finding: Finding) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            cause = f"{type(error).__name__}: {' '.join(str(error).split()):.200}"
            self._seen.setdefault(consequence, []).append((finding["id"], cause))

    def summary(self) -> list[str]:
        notes = []
        for consequence, [(finding, cause), *others] in self._seen.items():
            more = f"; so with {len(others)} more" * bool(others)
            notes.append(f"finding {finding} {consequence} ({cause}){more}")
        return notes + self.notes


class _Inquiry:
    """The work on one finding."""

    def __init__(
        self,
        checker: Checker,
        targets: Targets,
        subject: Subject,
        finding: Finding,
        example: Sample,
    ) -> None:
        self.finding, self._checker, self._subject = finding, checker, subject
        self._targets, self._target = targets, targets[example.op]
        self._example = Shrunk(example, finding["problem"])
        self._same_failure = SameFailure(checker, self._target, *self._example)
        self._resizer = Resizer(targets.catalogue[example.op], example)
        self._shrinker = Shrinker(example, self._same_failure, self._resize, self._resizer.kept)
        # Only the known file shows lost support, and a claim about structure is for its own shapes.
        # The shrinker holds each element as a Python number, which a huge case has no room for.
        self.is_done = finding["kind"] == "missing" or bool(example.structure) or example.is_huge
        self.did_not_recur = False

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
        return gather(self._checker, self._target, *(self._shrinker.best or self._example))

    @property
    def _is_against_another(self) -> bool:
        """Whether a further judge found it. A script could then not show it."""
        return "against" in self.finding["problem"]

    def describe(self, has_time: bool) -> None:
        """Adds the smallest case and the figures. Those that rerun the subject need time."""
        if self._is_against_another or self._example.sample.is_huge:
            return
        finding, checker, target, least = self.finding, self._checker, self._target, self._least
        if self._shrinker.best:
            finding["smallest"] = literal.smallest(least)
            drop_refuted_condition(finding, target, least.sample)
        if finding["kind"] == "value":
            is_same = least.sample is self._example.sample
            example = least if is_same else gather(checker, target, *self._example)
            if heat_map := pictures.heat_map(example):
                finding["heat_map"] = heat_map
            if curve := pictures.curve(example, checker if has_time else None):
                finding["curve"] = curve
        if has_time and self._shrinker.best and target.expr:
            program = unroll(checker.sides(target), least.job)
            if step := first_step(checker, self._targets, least, program):
                finding["first_step"] = step

    def script(self) -> str:
        if self._is_against_another:
            return ""
        program = unroll(self._checker.sides(self._target), self._least.job)
        return script_of(self._subject, self._least, program, self.finding["title"])

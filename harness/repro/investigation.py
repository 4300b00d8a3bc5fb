"""Looks into each finding of a run: its smallest case, its pictures and its script."""

import math
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Protocol

from harness.backends.failures import seconds_exceeded
from harness.catalogue.spec import Spec
from harness.checking.checker import Checker, quiet
from harness.checking.structure.entries import is_second_opinion
from harness.core.results import Finding, GroupRecord, Results, is_lost
from harness.core.sample import Case
from harness.findings.describe import drop_refuted_condition
from harness.findings.evidence import Source as CaseSource
from harness.repro import literal, pictures
from harness.repro.failing_case import Exhibit, gather
from harness.repro.first_step import first_step
from harness.repro.script.subject import Subject
from harness.repro.script.writer import script_of
from harness.repro.shrink.shrinker import Shrinker, Shrunk
from harness.repro.steps import unroll

# Among many findings an equal share may buy no trial at all, so the first get at least this much.
_LEAST_SHARE = 1 / 20
_LEAST_PATIENCE = 10  # seconds for one answer of the subject


class Source(CaseSource, Protocol):
    """The parts of a run that an investigation needs."""

    @property
    def checker(self) -> Checker: ...


def investigate(
    run: Source, subject: Subject, results: Results, seconds: float, scripted: bool
) -> dict[str, str]:
    """Fills in the findings, and gives their scripts by id. What fails here becomes a note."""
    faults = _Faults()
    groups = {case["id"]: group for group in results["groups"] for case in group["cases"]}
    inquiries = []
    for finding in results["findings"]:
        with faults.kept("was not investigated", finding):
            if is_lost(finding["problem"]):
                raise RuntimeError("what ended its worker could end this process")
            case_id = finding["example"]["id"]
            inquiries.append(
                _Inquiry(run, subject, finding, *find_case(run, groups[case_id], case_id))
            )
    with quiet():
        deadline = time.monotonic() + seconds
        _share(inquiries, seconds, faults)
        scripts = {}
        for inquiry in inquiries:
            with faults.kept("has no smallest case or figures", inquiry.finding):
                inquiry.describe(has_time=time.monotonic() < deadline + seconds / 2)
            with faults.kept("has no script", inquiry.finding):
                scripts[inquiry.finding["id"]] = inquiry.script() if scripted else ""
    if late := sum(not inquiry.shrinker.is_done for inquiry in inquiries) * bool(seconds):
        faults.notes.append(
            f"time ran out while shrinking {late} of {len(inquiries)} findings; --shrink gives more"
        )
    if fickle := [one.finding["id"] for one in inquiries if one.shrinker.did_not_recur]:
        faults.notes.append(f"run again, the examples of {', '.join(fickle)} did not fail so")
    results["notes"] += faults.summary()
    return scripts


def find_case(run: Source, group: GroupRecord, case_id: str) -> tuple[Spec, Case]:
    spec = run.catalogue[group["op"]]
    for case in run.cases(spec, group["group"], group["dtype"]):
        if case.id == case_id:
            return spec, case
    raise LookupError(f"the specs no longer give the case {case_id}")


def _share(inquiries: Sequence["_Inquiry"], seconds: float, faults: "_Faults") -> None:
    """In the findings' order, an equal share of what is left; then again for the unfinished."""
    deadline, waiting = time.monotonic() + seconds, list(inquiries)
    for least in (_LEAST_SHARE * seconds, 0, math.inf):
        for done, inquiry in enumerate(waiting):
            left = deadline - time.monotonic()
            if left > 0:
                with faults.kept("was not fully shrunk", inquiry.finding):
                    inquiry.shrink(min(max(left / (len(waiting) - done), least), left), seconds)
        waiting = [inquiry for inquiry in waiting if not inquiry.shrinker.is_done]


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
        for consequence, seen in self._seen.items():
            for id, cause in seen[:1]:
                more = f"; so with {len(seen) - 1} more" * (len(seen) > 1)
                notes.append(f"finding {id} {consequence} ({cause}){more}")
        return notes + self.notes


class _Inquiry:
    def __init__(
        self, run: Source, subject: Subject, finding: Finding, spec: Spec, case: Case
    ) -> None:
        self.finding, self._run, self._subject, self._spec = finding, run, subject, spec
        self._example = Shrunk(case, finding["problem"])
        self._exhibit: Exhibit | None = None
        self.shrinker = Shrinker(run.checker, spec, *self._example)
        self.shrinker.is_done = finding["kind"] == "missing"  # only the known file shows that
        self.shrinker.is_done |= bool(case.structure)  # an entry's claim is about its own shapes
        # Figures and scripts hold the subject against the reference, which may find it right.
        self._is_against_another = bool(case.structure) and is_second_opinion(finding["problem"])

    def shrink(self, seconds: float, budget: float) -> None:
        hangs = seconds_exceeded(self.finding["problem"])
        if not self.shrinker.is_done:
            with self._subject.hurried(math.inf if hangs else max(budget, _LEAST_PATIENCE)):
                self.shrinker.run(seconds)

    def _least(self) -> Exhibit:
        if self._exhibit is None:
            shrunk = self.shrinker.best or self._example
            self._exhibit = gather(self._run.checker, self._spec, *shrunk)
        return self._exhibit

    def describe(self, has_time: bool) -> None:
        """Without time, only what costs no further call of the subject beside the example's."""
        if self._is_against_another:
            return
        finding, checker, least = self.finding, self._run.checker, self._least()
        if self.shrinker.best:
            finding["smallest"] = literal.smallest(least)
            drop_refuted_condition(finding, self._spec, least.case)
        if finding["kind"] == "value":
            is_same = least.case is self._example.case
            example = least if is_same else gather(checker, self._spec, *self._example)
            if heat_map := pictures.heat_map(example):
                finding["heat_map"] = heat_map
            if curve := pictures.curve(example, checker if has_time else None):
                finding["curve"] = curve
        if has_time and self.shrinker.best and self._spec.expr:
            catalogue = self._run.catalogue
            program = unroll(checker.sides, catalogue, least.job)
            if step := first_step(checker, catalogue, least, program):
                finding["first_step"] = step

    def script(self) -> str:
        if self._is_against_another:
            return ""
        least, run = self._least(), self._run
        program = unroll(run.checker.sides, run.catalogue, least.job)
        return script_of(self._subject, least, program, self.finding["title"])

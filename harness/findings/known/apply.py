"""Applies a known-divergence file to the records of a run."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from itertools import chain
from typing import Protocol

from harness.catalogue.plan import groups_of
from harness.catalogue.spec import Spec
from harness.catalogue.targets import Targets
from harness.core.errors import suggestion
from harness.core.policy import is_set_aside
from harness.core.problem import PRECEDENCE, VERDICTS, Problem, Verdict, failing_verdicts
from harness.core.results import LEVELS, CaseRecord, Fixed, GroupRecord, cases_in
from harness.core.sample import Sample
from harness.core.words import some
from harness.findings.conditions import Facts
from harness.findings.evidence import Evidence, Occurrence, Trial
from harness.findings.known import baseline, fits, limits, support
from harness.findings.known.covers import Words, applies, covering, is_of_its_kind
from harness.findings.known.schema import Cover, Entry, KnownFile
from harness.findings.signatures import NOT_FINITE, way

# A failure in fewer cases may come and go with the data, so only its own seed can clear it.
_STEADY_CASES = 10


class Planner(Protocol):
    """Tells which samples a run has, or would have had if their group had been selected."""

    @property
    def targets(self) -> Targets: ...

    @property
    def level(self) -> str: ...

    @property
    def seed(self) -> int: ...

    def samples(self, spec: Spec, group: str, dtype: str) -> list[Sample]: ...


class Known:
    def __init__(self, file: KnownFile, name: str) -> None:
        self.file, self.entries, self.name = file, file.divergences, name
        self.abilities = support.listed(file.supported)
        self.gaps = limits.migrated(limits.listed(file.limits), self.abilities, file.version)
        self.baselines = baseline.listed(file.failing)
        self.fits = fits.listed(file.fitted)
        self._covers: dict[str, list[Cover]] = defaultdict(list)
        self._owners: dict[int, Entry] = {}
        for entry in self.entries:
            for cover in entry.covers:
                self._owners[id(cover)] = entry
                for op in cover.ops:
                    self._covers[op].append(cover)

    def covering(self, occurrence: Occurrence, any_way: bool = False) -> list[Entry]:
        trial, problem = occurrence
        fits = is_of_its_kind if any_way else applies
        fitting = [cover for cover in self._covers.get(trial.op, ()) if fits(cover, problem)]
        covers = covering(fitting, problem, Words.of(trial)) if fitting else []
        return [self._owners[id(cover)] for cover in covers]

    def _upstream(self, occurrence: Occurrence) -> list[Entry]:
        """Entries for a NaN or an infinity in the case's output, which its gradient may inherit."""
        trial, problem = occurrence
        if way(problem) not in NOT_FINITE:
            return []
        forward = (p for p in trial.problems if p["phase"] == "forward" and way(p) in NOT_FINITE)
        return [entry for p in forward for entry in self.covering(Occurrence(trial, p))]

    def _rare_and_alike(self, occurrence: Occurrence) -> list[Entry]:
        """Entries from so few cases that what they say of the values may be too narrow."""
        trial, problem = occurrence
        return [
            entry
            for cover in self._covers.get(trial.op, ())
            if (entry := self._owners[id(cover)]).seen.cases < _STEADY_CASES
            and applies(cover, problem)
            and Words.of(trial).meet_in_the_call(cover)
        ]

    def covers(self, facts: Facts, problem: Problem) -> bool:
        """For a sample that is no case of a run."""
        covers = [c for c in self._covers.get(facts.sample.op, ()) if applies(c, problem)]
        return bool(covers and covering(covers, problem, Words(facts, facts.sample.dtype)))

    def apply(
        self,
        evidence: Evidence,
        strict: bool,
        guard_for: Callable[[GroupRecord], baseline.Guard] | None = None,
    ) -> None:
        """Change the records: what is covered becomes `known`, unless its guard objects."""
        failing, guards = failing_verdicts(strict), dict[int, baseline.Guard]()

        def guard_of(trial: Trial) -> baseline.Guard | None:
            if guard_for and id(trial.group) not in guards:
                guards[id(trial.group)] = guard_for(trial.group)
            return guards.get(id(trial.group))

        def has_other_data(trial: Trial) -> bool:
            guard = guard_of(trial) if trial.op in self._covers else None
            return bool(guard and trial.sample and guard.has_other_data_for(trial.sample))

        def objection(trial: Trial, problem: Problem) -> str:
            # Each hang costs the whole time limit, so none is suffered again.
            guard = None if "seconds_exceeded" in problem else guard_of(trial)
            return (
                guard.objection(trial.sample, trial.record, problem)
                if guard and trial.sample
                else ""
            )

        for occurrence in list(evidence.occurrences(failing)):
            found = occurrence.problem
            entries = self.covering(occurrence)
            # Other data gives the same fault another look, as when it moves a NaN.
            if not entries and found["kind"] == "value" and has_other_data(occurrence.trial):
                entries = self.covering(occurrence, any_way=True) or self._upstream(occurrence)
                if not entries and (alike := self._rare_and_alike(occurrence)):
                    guard = guard_of(occurrence.trial)
                    entries = alike if guard and guard.is_unchanged(found) else []
            if not entries:
                continue
            if why := objection(*occurrence):
                found["changed"] = f"entry {entries[0].id} of {self.name} would cover it, but {why}"
            else:
                found.update({"was": found["verdict"], "verdict": "known", "entry": entries[0].id})
        for case in cases_in(chain.from_iterable(evidence.groups.values())):
            _settle(case, failing)

    def mark_losses(
        self,
        groups: Iterable[GroupRecord],
        catalogue: Mapping[str, Spec],
        are_whole: bool = True,
        rerun: limits.Rerun | None = None,
    ) -> None:
        """Change the records: lost support fails. `apply` then gives the cases their verdicts."""
        for group in groups:
            support.mark_fallback(group, self.abilities, self.name)
            if are_whole:
                support.mark_loss(group, self.abilities, self.name)
            if ability := self.abilities.get(support.Key.of(group)):
                accepted = ability, self.gaps, self.fits
                limits.mark_new_limits(group, *accepted, catalogue, self.name, rerun)

    def guarded_changes(self, spec: Spec, source: Sample) -> str | None:
        """The changes under which a case that was fitted from this source ran, if one did."""
        ability = self.abilities.get(support.Key(spec.op, source.dtype, False))
        return (
            limits.guarded_changes(spec, source, ability, self.gaps, self.fits) if ability else None
        )

    def fixed(
        self,
        evidence: Evidence,
        planner: Planner,
        level: str,
        seed: int,
        heeds_policies: bool = False,
    ) -> list[Fixed]:
        """The entries whose cases ran, in some op at least, and now pass.

        With `heeds_policies`, a problem that a policy sets aside needs its entry no longer.
        """
        occurrences = _every_problem(evidence, self._covers)
        occurrences = (o for o in occurrences if not (heeds_policies and is_set_aside(o.problem)))
        showing = {
            (entry.id, seen.trial.op) for seen in occurrences for entry in self.covering(seen)
        }
        fixed: list[Fixed] = []
        for entry in self.entries:
            ops = sorted({op for cover in entry.covers for op in cover.ops})
            quiet = (op for op in ops if (entry.id, op) not in showing)
            gone = [op for op in quiet if _had_its_chance(evidence, planner, entry, op, level)]
            is_steady = gone == ops and entry.seen.cases >= _STEADY_CASES
            if gone and (seed == entry.seen.seed or is_steady):
                fixed.append({"id": entry.id, "title": entry.title, "ops": gone})
        return fixed

    def notes(self, evidence: Evidence) -> Iterator[str]:
        """What the file cannot guard, and covers that match nothing, as a misspelt one does."""
        ran = {support.Key.of(group) for groups in evidence.groups.values() for group in groups}
        if ops := {key.op for key in ran & self.abilities.keys() if not self.abilities[key].levels}:
            yield (
                f"{self.name} does not say which cases of {some(sorted(ops), 3)} were supported, "
                "so only the loss of a whole op, dtype or gradient fails. Accept a run to add that"
            )
        for entry in self.entries:
            for cover in entry.covers:
                occurrences = _every_problem(evidence, cover.ops)
                alike = [seen for seen in occurrences if applies(cover, seen.problem)]
                if any(problem["verdict"] == cover.verdict for _, problem in alike) and not any(
                    Words.of(trial).meet(cover) for trial, _ in alike
                ):
                    yield (
                        f"{self.name}: in entry {entry.id}, no failing case of "
                        f'{", ".join(cover.ops)} meets "{" or ".join(cover.when)}"; '
                        "check its spelling"
                    )

    def unknown_ops(self, specs: Collection[str]) -> Iterator[str]:
        """A note on ops without a spec. It is no error, since --specs may have been left out."""
        if unknown := sorted(
            {*self._covers, *(key.op for key in self.abilities)}.difference(specs)
        ):
            yield (
                f"{self.name}: no spec has the name {some(unknown, 5)}, so what the file says of "
                f"that is not checked. {suggestion(unknown[0], specs)}"
            )

    def without_changed(self, fixed: Iterable[Fixed], evidence: Evidence) -> Iterator[Fixed]:
        """Leaves out the entries that have not been fixed, but now fail in another way."""
        entries = {entry.id: entry for entry in self.entries}
        for mended in fixed:
            if ops := [
                op for op in mended["ops"] if not _still_fails(evidence, entries[mended["id"]], op)
            ]:
                yield {**mended, "ops": ops}


def restore(groups: Iterable[GroupRecord]) -> None:
    """Undo `Known.apply`."""
    for case in (case for group in groups for case in group["cases"] if "problems" in case):
        for problem in case["problems"]:
            problem["message"] = problem.pop("limit", problem["message"])
            if "policy" not in problem or "entry" in problem:  # what a policy set aside stays so
                problem["verdict"] = problem.pop("was", problem["verdict"])
            problem.pop("entry", None)
            problem.pop("changed", None)
        case["problems"] = [problem for problem in case["problems"] if problem["verdict"] != "pass"]
        _settle(case, ())


def _settle(case: CaseRecord, failing: tuple[Verdict, ...]) -> None:
    """Sets the case's verdict. A known problem must not hide a mild one that fails the run."""
    if problems := case.get("problems"):
        hides = any("entry" in problem or "policy" in problem for problem in problems)
        order = (*failing * hides, *PRECEDENCE)
        problems.sort(key=lambda problem: order.index(problem["verdict"]))
    case["verdict"] = problems[0]["verdict"] if problems else VERDICTS[0]


def _every_problem(evidence: Evidence, ops: Iterable[str]) -> Iterator[Occurrence]:
    trials = (trial for op in ops if op in evidence.groups for trial in evidence.trials(op))
    return (Occurrence(trial, problem) for trial in trials for problem in trial.problems)


def _had_its_chance(
    evidence: Evidence, planner: Planner, entry: Entry, op: str, level: str
) -> bool:
    spec = planner.targets.catalogue.get(op) if op in evidence.groups else None
    if spec is None or LEVELS.index(level) < LEVELS.index(entry.seen.level):
        return False
    ran = {(group["group"], group["dtype"]) for group in evidence.groups[op]}
    for group, names in groups_of(spec).items():
        if group == "structure":  # may be for other subjects; a cover that needs it is tested below
            continue
        for dtype in set(names).intersection(entry.seen.dtypes or names):
            if (group, dtype) not in ran and planner.samples(spec, group, dtype):
                return False
    return all(
        any(
            (trial.reached(cover.phases[0], cover.kind) or trial.group["group"] == "invalid")
            and trial.record["verdict"] != "unsupported"
            and Words.of(trial).meet(cover)
            for trial in evidence.trials(op)
        )
        for cover in entry.covers
        if op in cover.ops
    )


def _still_fails(evidence: Evidence, entry: Entry, op: str) -> bool:
    return any(
        problem["verdict"] == "fail"
        and is_of_its_kind(cover, problem)
        and Words.of(trial).meet(cover)
        for trial, problem in _every_problem(evidence, [op])
        for cover in entry.covers
        if op in cover.ops
    )

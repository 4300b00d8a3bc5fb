"""The parts that a run needs, each made when it is first used."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache, partial
from pathlib import Path

from harness.adapters.base import Unsupported
from harness.adapters.in_place import is_update
from harness.backends.failures import Raised
from harness.backends.host import AdapterInfo
from harness.backends.remote.program import PREFIX
from harness.backends.sides import Hosts
from harness.catalogue.catalogue import Catalogue
from harness.catalogue.plan import plan
from harness.catalogue.planner import main_dtype
from harness.catalogue.spec import Spec
from harness.catalogue.targets import Targets
from harness.checking.checker import Checker, can_judge, quiet
from harness.core.errors import HarnessError, suggestion
from harness.core.expr.tree import ops_in
from harness.core.results import LEVELS, CaseRecord, GroupRecord
from harness.core.sample import Sample
from harness.core.target import Randomness, Target
from harness.findings.evidence import Evidence
from harness.findings.known.apply import Known
from harness.findings.known.baseline import Guard
from harness.findings.known.owner import other_subject
from harness.findings.known.schema import read_known
from harness.findings.known.support import mark_loss
from harness.findings.policies import apply_policies
from harness.findings.python_numbers import NumberFailures
from harness.judge.randomness import require_samples
from harness.report.ownership import require_own_reports
from harness.runs.fitting.fitter import Fit, Fitter
from harness.runs.interrupts import Interrupts
from harness.runs.options import Options
from harness.runs.pair import Pair
from harness.runs.spec_errors import blaming


class Run:
    def __init__(self, options: Options) -> None:
        self.options, self.pair, self.interrupts = options, Pair(options), Interrupts()
        self.level, self.seed = options.level, options.seed
        self._sampled: set[str] = set()
        self._fitted: set[str] = set()  # the ids of those that `check_part` has run
        # An op's groups come together, unless ops take turns within a budget.
        self._fitter = lru_cache(maxsize=None if options.budget else 8)(self._new_fitter)

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(self.options.specs)

    @cached_property
    def targets(self) -> Targets:
        return Targets(self.catalogue, [*filter(None, [self.options.tolerances])])

    @cached_property
    def known(self) -> Known | None:
        path = self.options.known
        return Known(read_known(path)[0], str(path)) if path else None

    @cached_property
    def checker(self) -> Checker:
        pair = self.pair
        return Checker(Hosts(pair.subject, pair.reference, pair.is_foreign), pair.judge)

    @cached_property
    def _number_failures(self) -> NumberFailures:
        return NumberFailures(self.checker, self.targets)

    def examine(self, has_workers: bool = False) -> None:
        """Raise what would keep every case from running.

        With workers, this process imports neither torch nor the engine, since each of them will.
        """
        _ = self.known, self.targets.tolerances
        if not (has_workers and self.pair.has_plain_torch):
            _ = self.checker
        if not (has_workers and self.pair.is_bundled):
            self.pair.examine()
            self._require_specs_for_entries()
        # Writing checks this too. It is done now so that the work of a long run is not lost.
        if self.options.out and not self.options.case:
            require_own_reports(self.options.out)

    def _require_specs_for_entries(self) -> None:
        """Refuses an entry that names no op. If it is misspelt, its kernel would go unchecked."""
        options, sides = self.options, {self.options.subject: self.pair.subject}
        if options.reference not in ("numeric", "torch"):
            sides[options.reference] = self.pair.reference
        for given, host in sides.items():
            # A program lists all its ops, and has none to fall back on.
            for name in () if given.startswith(PREFIX) else self._without_spec(host.info):
                raise HarnessError(
                    f'{given}: ops["{name}"] names no op, so it would never be checked. '
                    f"{suggestion(name, self.catalogue)} Correct or remove the entry, or give the "
                    "folder of its spec with --specs."
                )

    def _without_spec(self, info: AdapterInfo) -> list[str]:
        names = (name for name in info.overrides if not (name in self.catalogue or is_update(name)))
        return [name for name in names if not self._is_called_by_an_entry(name)]

    def close(self) -> None:
        self.pair.close()

    @property
    def notes(self) -> list[str]:
        unused = [
            f'the subject\'s op "{name}" matches no spec, so it is not checked. '
            + suggestion(name, self.catalogue)
            for name in self._without_spec(self.pair.infos[0])
        ]
        if known := self.known:
            unused += known.unknown_ops(self.catalogue)
            if owner := other_subject(known.file, self.options.subject, Path(known.name)):
                subject = self.options.subject
                unused.append(f"{known.name} is of {owner}, and the subject is {subject}")
        notes = [*self.catalogue.notes, *self.targets.tolerances.notes, *self.pair.notes, *unused]
        return [*filter(None, [self.options.config_note]), *notes]

    def _is_called_by_an_entry(self, op: str) -> bool:
        specs = self.catalogue.with_structure()
        entries = (structure for spec in specs for structure in spec.structures.values())
        return any(op in ops_in(entry.instead) for entry in entries)

    @cached_property
    def is_thinned(self) -> bool:
        """Whether it has only those of its level's cases that suit a subject that compiles."""
        return self.level == "quick" and not self.options.case and self.pair.infos[0].compiles

    def samples(self, spec: Spec, group: str, dtype: str) -> list[Sample]:
        options, target = self.options, self.targets[spec.op]
        for level in (options.level, *LEVELS) if options.case else (options.level,):
            with blaming(spec.op, spec.place):
                planned = plan(spec, group, dtype, level, options.seed, compiles=self.is_thinned)
            chosen = (sample for sample in planned if not options.case or options.case == sample.id)
            if samples := [each for each in chosen if can_judge(target, each, *self.pair.infos)]:
                break
        return samples

    def check_plan(self, spec: Spec, group: str, dtypes: Sequence[str]) -> list[GroupRecord]:
        """The planned cases, and those fitted to the subject. A dtype with none has no record."""
        target, case = self.targets[spec.op], self.options.case
        planned = list(filter(None, (self.samples(spec, group, dtype) for dtype in dtypes)))
        records = self._checked(target, planned) if planned else []
        with quiet():
            if not case:
                for record in records:
                    self._add_fits(target, record, self._fitter(spec).fits_for(record))
            elif not records:
                for dtype in dtypes:
                    fits = self._fitter(spec).fit_with_id(case, group, dtype)
                    records += self._check_fits(target, fits)
        return self._finished(target, records, are_whole=not case) if records else []

    def check_part(
        self,
        spec: Spec,
        parts: Sequence[Sequence[Sample]],
        whole_with: Callable[[GroupRecord], GroupRecord | None],
    ) -> list[GroupRecord]:
        """As `check_plan`, for some samples of each group.

        `whole_with` gives the record of the group's planned cases, once a part has completed it.
        """
        target, fitter = self.targets[spec.op], self._fitter(spec)
        records = self._checked(target, parts)
        with quiet():
            for record in records:
                whole = whole_with(record)
                fits = fitter.fits_for(record, is_whole=False)
                fits += fitter.fits_for(whole) if whole else []
                if whole and self.known:  # it marks this part's cases, which the whole shares
                    mark_loss(whole, self.known.abilities, self.known.name)
                fresh = {fit.sample.id: fit for fit in fits if fit.sample.id not in self._fitted}
                self._fitted.update(fresh)
                self._add_fits(target, record, list(fresh.values()))
        return self._finished(target, records, are_whole=False)

    def _add_fits(self, target: Target, record: GroupRecord, fits: Sequence[Fit]) -> None:
        for more in self._check_fits(target, fits):
            extend(record, more)

    def _new_fitter(self, spec: Spec) -> Fitter:
        sides, known = self.checker.sides(self.targets[spec.op]), self.known
        accepted = partial(known.guarded_changes, spec) if known and spec.op in known.fits else None
        return Fitter(spec, sides, self.level, self.seed, accepted)

    def _check_fits(self, target: Target, fits: Sequence[Fit]) -> list[GroupRecord]:
        fits = [fit for fit in fits if self.checker.can_judge(target, fit.sample)]
        records = self._checked(target, [[fit.sample for fit in fits]]) if fits else []
        for record in records:
            record["fitted"] = {fit.source.id: fit.changes for fit in fits}
        return records

    def check_groups(self, target: Target, groups: Sequence[Sequence[Sample]]) -> list[GroupRecord]:
        records = self._checked(target, groups)
        return self._finished(target, records, are_whole=not self.options.case)

    def _finished(
        self, target: Target, records: list[GroupRecord], are_whole: bool
    ) -> list[GroupRecord]:
        if target.randomness and target.name not in self._sampled:
            self._sampled.add(target.name)
            self._require_samples(target, target.randomness)
        policies, strict = self.options.policies, self.options.strict
        apply_policies(self.checker, self._number_failures, target, records, policies, strict)
        if self.known:
            evidence = Evidence(records, {target.name: target})
            with quiet():
                self._mark_losses(self.known, target, records, are_whole)
                self.known.apply(evidence, strict, self._guards(self.known, target))
        return records

    def _mark_losses(
        self, known: Known, target: Target, records: Sequence[GroupRecord], are_whole: bool
    ) -> None:
        known.mark_losses(records, self.catalogue, are_whole, partial(self._rerun, target))

    def _guards(self, known: Known, target: Target) -> Callable[[GroupRecord], Guard] | None:
        spec, rerun = self.catalogue[target.name], partial(self._rerun, target)
        return lambda group: Guard(known.baselines, spec, group, self.level, rerun)

    def _rerun(self, target: Target, sample: Sample) -> CaseRecord | None:
        checker = self.checker
        return checker.check(target, sample) if checker.can_judge(target, sample) else None

    def _require_samples(self, target: Target, randomness: Randomness) -> None:
        """Refuses a random op with a statistic that no case has enough samples to judge."""
        spec = self.catalogue[target.name]
        samples = plan(spec, "shapes", main_dtype(spec), "full", self.options.seed)
        oracles = (self.checker.oracle(target, sample) for sample in samples)
        with quiet(), suppress(Raised, Unsupported):  # the cases themselves report those
            require_samples(randomness, oracles)

    def _checked(self, target: Target, groups: Sequence[Sequence[Sample]]) -> list[GroupRecord]:
        try:
            return self.checker.check_groups(target, groups)
        except HarnessError:
            raise
        except Exception:
            # If the reference cannot be checked against itself either, the subject is innocent.
            control = Checker(Hosts(self.pair.reference, self.pair.reference))
            with blaming(target.name, target.place):
                control.check_groups(target, groups)
            raise


def extend(record: GroupRecord, more: GroupRecord) -> None:
    """Adds further cases of the same group."""
    record["cases"] += more["cases"]
    record["with_gradients"] += more["with_gradients"]
    record["seconds"] = round(record["seconds"] + more["seconds"], 4)
    if "samples" in more:
        record["samples"] = {**record["samples"], **more["samples"]}
    if "fitted" in more:
        record["fitted"] = record.get("fitted", {}) | more["fitted"]

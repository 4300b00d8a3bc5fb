"""The parts that a run needs, each made when it is first used."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property

from harness.adapters.base import Unsupported
from harness.backends.failures import Raised
from harness.backends.host import Facts
from harness.backends.remote.program import PREFIX
from harness.backends.sides import Sides
from harness.catalogue.catalogue import Catalogue
from harness.catalogue.plan import LEVELS, main_dtype, plan
from harness.catalogue.spec import Spec
from harness.catalogue.tolerances import Tolerances
from harness.checking.checker import Checker, can_judge, quiet
from harness.core.errors import HarnessError, suggestion
from harness.core.expr.tree import ops_in
from harness.core.results import CaseRecord, GroupRecord
from harness.core.sample import Case
from harness.findings.evidence import Evidence
from harness.findings.known.apply import Known
from harness.findings.known.owner import other_subject
from harness.findings.known.schema import read_known
from harness.judge.randomness import require_samples
from harness.report.ownership import require_own_reports
from harness.runs.interrupts import Interrupts
from harness.runs.options import Options
from harness.runs.pair import Pair
from harness.runs.spec_errors import blaming


class Run:
    def __init__(self, options: Options) -> None:
        self.options, self.pair, self.interrupts = options, Pair(options), Interrupts()
        self._sampled: set[str] = set()

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(self.options.specs)

    @cached_property
    def tolerances(self) -> Tolerances:
        return Tolerances(self.catalogue, [*filter(None, [self.options.tolerances])])

    @cached_property
    def known(self) -> Known | None:
        path = self.options.known
        return Known(read_known(path)[0], str(path)) if path else None

    @cached_property
    def checker(self) -> Checker:
        pair, tolerances = self.pair, self.tolerances
        sides = Sides(pair.subject, pair.reference, self.catalogue, pair.is_foreign)
        return Checker(sides, tolerances, pair.judge)

    def examine(self, has_workers: bool = False) -> None:
        """Raise what would keep every case from running.

        With workers, this process imports neither torch nor the engine, since each of them will.
        """
        _ = self.known, self.tolerances
        if not (has_workers and self.pair.has_plain_torch):
            _ = self.checker
        if not (has_workers and self.pair.is_bundled):
            self.pair.examine()
            self._require_specs_for_entries()
        # Writing checks this too. It is done now so that the work of a long run is not lost.
        if self.options.out and not self.options.case:
            require_own_reports(self.options.out)

    def _require_specs_for_entries(self) -> None:
        """A misspelt entry leaves another op in its place, and the run would pass without it."""
        options, sides = self.options, {self.options.subject: self.pair.subject}
        if options.reference not in ("numeric", "torch"):
            sides[options.reference] = self.pair.reference
        for given, host in sides.items():
            # A program lists all its ops, and has none to fall back on.
            for name in () if given.startswith(PREFIX) else self._without_spec(host.facts):
                raise HarnessError(
                    f'{given}: ops["{name}"] names no op, so it would never be checked. '
                    f"{suggestion(name, self.catalogue)} Correct or remove the entry, or give the "
                    "folder of its spec with --specs."
                )

    def _without_spec(self, facts: Facts) -> list[str]:
        names = (name for name in facts.overrides if name not in self.catalogue)
        return [name for name in names if not self._is_called_by_an_entry(name)]

    def close(self) -> None:
        self.pair.close()

    @property
    def notes(self) -> list[str]:
        unused = [
            f'the subject\'s op "{name}" matches no spec, so it is not checked. '
            + suggestion(name, self.catalogue)
            for name in self._without_spec(self.pair.facts[0])
        ]
        if known := self.known:
            unused += known.unknown_ops(self.catalogue)
            if owner := other_subject(known.file, self.options.subject):
                unused.append(
                    f"{known.name} is of {owner}, and the subject is {self.options.subject}"
                )
        return [*self.catalogue.notes, *self.tolerances.notes, *self.pair.notes, *unused]

    def _is_called_by_an_entry(self, op: str) -> bool:
        specs = self.catalogue.with_structure()
        entries = (one for spec in specs for one in spec.structures.values())
        return any(op in ops_in(entry.instead) for entry in entries)

    def cases(self, spec: Spec, group: str, dtype: str) -> list[Case]:
        options = self.options
        for level in (options.level, *LEVELS) if options.case else (options.level,):
            with blaming(spec):
                planned = plan(spec, group, dtype, level, options.seed)
            chosen = (one for one in planned if options.case is None or options.case == one.id)
            if cases := [case for case in chosen if can_judge(spec, case, *self.pair.facts)]:
                break
        return cases

    def check_groups(self, spec: Spec, groups: Sequence[Sequence[Case]]) -> list[GroupRecord]:
        records = self._checked(spec, groups)
        if spec.given and spec.op not in self._sampled:
            self._sampled.add(spec.op)
            self._require_samples(spec)
        if self.known:
            self._mark_losses(self.known, records)
            self.known.apply(Evidence(records, self), self.options.strict)
        return records

    def _mark_losses(self, known: Known, records: Sequence[GroupRecord]) -> None:
        def rerun(spec: Spec, case: Case) -> CaseRecord | None:
            return self.checker.check(spec, case) if self.checker.can_judge(case) else None

        with quiet():
            known.mark_losses(records, self, not self.options.case, rerun)

    def _require_samples(self, spec: Spec) -> None:
        """Or a random op would pass with a statistic that is never judged."""
        cases = plan(spec, "shapes", main_dtype(spec), "full", self.options.seed)
        with quiet(), suppress(Raised, Unsupported):  # the cases themselves report those
            require_samples(spec, (self.checker.oracle(spec, case) for case in cases))

    def _checked(self, spec: Spec, groups: Sequence[Sequence[Case]]) -> list[GroupRecord]:
        try:
            return self.checker.check_groups(spec, groups)
        except HarnessError:
            raise
        except Exception:
            # If the reference cannot be checked against itself either, the subject is innocent.
            reference = self.pair.reference
            control = Checker(Sides(reference, reference, self.catalogue), self.tolerances)
            with blaming(spec):
                control.check_groups(spec, groups)
            raise

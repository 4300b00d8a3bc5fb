"""The parts that a run needs, each made when it is first used."""

import shlex
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from harness.adapters.loading import BUILT_IN
from harness.cases.case import Case
from harness.cases.plan import LEVELS, plan
from harness.errors import HarnessError, suggestion
from harness.findings.evidence import Evidence
from harness.findings.known.applying import Known
from harness.findings.known.schema import read_known
from harness.program.tree import ops_in
from harness.remote.placing import host_of, under_option
from harness.results import GroupRecord
from harness.run.checker import Checker, can_judge
from harness.run.hosts import Facts, Host
from harness.run.sides import Sides, notes_on
from harness.spec.catalogue import Catalogue
from harness.spec.model import Spec
from harness.spec.tolerances import Tolerances
from harness.suite.faults import blaming
from harness.suite.interrupts import Interrupts
from harness.suite.options import Options


class Run:
    def __init__(self, options: Options) -> None:
        self.options, self.interrupts = options, Interrupts()
        self._warnings: list[str] | None = None  # until the adapters are examined
        self._hosts: list[Host] = []
        self._judges: dict[str, Host] = {}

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
    def subject(self) -> Host:
        return self._placed(self.options.subject)

    @cached_property
    def reference(self) -> Host:
        options = self.options
        if options.reference == "numeric":
            return self._placed(options.subject, numeric=True)
        watched = options.reference != "torch"
        return self._kept(
            host_of(options.reference, options.reference_python, options.limits, watched)
        )

    @cached_property
    def facts(self) -> tuple[Facts, Facts]:
        """Of the subject and the reference. A worker may tell them first; see `take_in`."""
        subject, reference = self.subject, self.reference  # a child loads while torch does
        return subject.facts, reference.facts

    def _placed(self, given: str, numeric: bool = False) -> Host:
        options = self.options
        host = host_of(given, options.python, options.limits, self._is_watched(given), numeric)
        return self._kept(host)

    def _is_watched(self, given: str) -> bool:
        """Only the bundled pair is trusted in this process."""
        options = self.options
        watched = given != "engine" or bool(options.timeout or options.memory)
        return watched and not options.in_process

    def _kept(self, host: Host) -> Host:
        self._hosts.append(host)
        return host

    def _judge(self, name: str) -> Host:
        """Finite differences of the subject, or the subject under the option of this name."""
        if name not in self._judges:
            given, numeric = self.options.subject, name == "numeric"
            self._judges[name] = self._placed(
                given if numeric else under_option(given, name), numeric
            )
        return self._judges[name]

    @property
    def _is_foreign(self) -> bool:
        given = self.options.reference
        return given != "torch" and given.partition(":")[0] in BUILT_IN

    @property
    def _is_bundled_pair(self) -> bool:
        options = self.options
        in_child = self._is_watched(options.subject) or options.python or options.reference_python
        return (options.subject, options.reference) == ("engine", "torch") and not in_child

    @cached_property
    def checker(self) -> Checker:
        tolerances = self.tolerances
        sides = Sides(self.subject, self.reference, self.catalogue, self._is_foreign)
        return Checker(sides, tolerances, self._judge)

    def examine(self, has_workers: bool = False) -> None:
        """A broken adapter stops the run, where it would otherwise fail every case.

        With workers, this process loads no framework itself, since each of them will.
        """
        options, _, _ = self.options, self.known, self.tolerances
        if not has_workers or options.reference != "torch" or options.reference_python:
            _ = self.checker
        if self._warnings is None and not (has_workers and self._is_bundled_pair):
            warnings = list(_warnings_about(self.subject, options.subject, options.python))
            if options.reference not in ("numeric", "torch"):
                given, python = options.reference, options.reference_python
                warnings += _warnings_about(self.reference, given, python)
            self._warnings = warnings

    def introduction(self) -> dict[str, Any]:
        """What a worker tells the main process, as plain data."""
        if self._is_bundled_pair:
            self.examine()
        return {"facts": self.facts, "warnings": self._warnings}

    def take_in(self, introduction: Mapping[str, Any]) -> None:
        subject, reference = map(Facts.from_plain, introduction["facts"])
        vars(self).setdefault("facts", (subject, reference))
        if self._warnings is None:
            self._warnings = introduction["warnings"]

    def close(self) -> None:
        for host in self._hosts:
            host.close()

    @property
    def notes(self) -> list[str]:
        of_sides, warnings = notes_on(*self.facts, self._is_foreign), self._warnings or ()
        # A misspelt entry leaves the parent's op in place, and the run would pass without it.
        unused = [
            f'the adapter\'s ops["{name}"] matches no spec, so it is not checked. '
            + suggestion(name, self.catalogue)
            for name in self.facts[0].overrides
            if name not in self.catalogue and self.options.subject.partition(":")[0] not in BUILT_IN
            if not self._is_called_by_an_entry(name)
        ]
        return [*self.catalogue.notes, *self.tolerances.notes, *of_sides, *warnings, *unused]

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
            if cases := [case for case in chosen if can_judge(spec, case, *self.facts)]:
                break
        return cases

    def check(self, spec: Spec, cases: Sequence[Case]) -> GroupRecord:
        record, options = self._checked(spec, cases), self.options
        if self.known:
            self.known.apply(Evidence([record], self), options.strict, not options.case)
        return record

    def _checked(self, spec: Spec, cases: Sequence[Case]) -> GroupRecord:
        try:
            return self.checker.check_group(spec, cases)
        except HarnessError:
            raise
        except Exception:
            # If the reference cannot be checked against itself either, the subject is innocent.
            sides = Sides(self.reference, self.reference, self.catalogue)
            control = Checker(sides, self.tolerances)
            with blaming(spec):
                control.check_group(spec, cases)
            raise


def _warnings_about(host: Host, given: str, python: str | None) -> Iterator[str]:
    for what, status, detail in host.examine():
        if status == "broken":
            command = shlex.join(["harness", "doctor", "--subject", given])
            command += f" --python {shlex.quote(python)}" if python else ""
            raise HarnessError(
                f'{given}: the adapter fails the check "{what}": {detail}.\n'
                f"`{command}` shows every check."
            )
        if status == "warning":
            yield f'{given} fails the check "{what}": {detail}'

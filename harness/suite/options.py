"""What a run is asked to do, and the parts that doing it needs."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from harness.adapters.loading import BUILT_IN
from harness.cases.case import Case
from harness.cases.plan import LEVELS, plan
from harness.errors import HarnessError, suggestion
from harness.findings.evidence import Evidence
from harness.findings.known.applying import Known
from harness.findings.known.schema import read_known
from harness.program.tree import ops_in
from harness.remote.child import Limits
from harness.remote.placing import host_of, under_option
from harness.results import GroupRecord
from harness.run.checker import Checker
from harness.run.hosts import Host
from harness.run.sides import Sides
from harness.spec.catalogue import Catalogue
from harness.spec.model import Spec
from harness.spec.tolerances import Tolerances
from harness.suite.faults import blaming
from harness.suite.interrupts import Interrupts
from harness.suite.sharding import Part

# The options that `harness run` and pytest both take as --NAME VALUE, and that a rerun needs.
SHARED_FLAGS = (
    *("subject", "python", "reference", "reference_python"),
    *("level", "seed", "tolerances", "known", "timeout", "memory"),
)


@dataclass(frozen=True)
class Options:
    subject: str = "engine"
    reference: str = "torch"
    specs: tuple[Path, ...] = ()
    level: str = "full"
    seed: int = 0
    out: Path | None = None
    case: str | None = None
    tolerances: Path | None = None
    strict: bool = False
    python: str | None = None
    reference_python: str | None = None
    timeout: float | None = None
    memory: float | None = None
    known: Path | None = None
    shrink: float = 20  # seconds
    in_process: bool = False  # for a debugger
    shard: Part | None = None

    def __post_init__(self) -> None:
        for name, unit in (("timeout", "seconds"), ("memory", "gigabytes")):
            if (value := getattr(self, name)) is not None and not value > 0:
                raise HarnessError(f"--{name} cannot be {value:g}. Give {unit}, more than 0.")
        if self.shard and self.case:
            raise HarnessError("--shard cannot split the one case of --case. Leave it out.")

    @property
    def limits(self) -> Limits:
        return Limits(self.timeout or Limits().seconds, self.memory or Limits().gigabytes)

    def changed(self) -> list[tuple[str, str]]:
        """The flags that decide a case's data and verdict, where they are not the defaults."""
        changed = [
            (f"--{name.replace('_', '-')}", str(getattr(self, name)))
            for name in SHARED_FLAGS
            if getattr(self, name) != getattr(Options, name)
        ]
        return changed + [("--specs", str(folder)) for folder in self.specs]

    @property
    def rerun(self) -> str:
        # A folder of its own, so that rerunning one case leaves the report that led to it.
        folder = self.out or Path("reports")
        out = ("--out", str(folder if self.case else folder / "case"))
        words = ["harness", "run", *["--strict"] * self.strict]
        for flag, value in (*self.changed(), out):
            words += [f"{flag}={value}"] if value.startswith("-") else [flag, value]
        return shlex.join(words)


class Run:
    def __init__(self, options: Options) -> None:
        self.options, self.interrupts = options, Interrupts()
        self._warnings: list[str] | None = None  # until the adapters are examined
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
    def hosts(self) -> tuple[Host, Host]:
        """Of the subject and the reference. Only the bundled pair is trusted in this process."""
        options, limits = self.options, self.options.limits
        subject = self._placed(options.subject)
        if options.reference == "numeric":
            return subject, self._placed(options.subject, numeric=True)
        watched = options.reference != "torch"
        return subject, host_of(options.reference, options.reference_python, limits, watched)

    def _placed(self, given: str, numeric: bool = False) -> Host:
        options = self.options
        watched = given != "engine" or bool(options.timeout or options.memory)
        watched = watched and not options.in_process
        return host_of(given, options.python, options.limits, watched, numeric)

    def _judge(self, name: str) -> Host:
        """Finite differences of the subject, or the subject under the option of this name."""
        if name not in self._judges:
            given, numeric = self.options.subject, name == "numeric"
            self._judges[name] = self._placed(
                given if numeric else under_option(given, name), numeric
            )
        return self._judges[name]

    @cached_property
    def checker(self) -> Checker:
        tolerances, given = self.tolerances, self.options.reference
        foreign = given != "torch" and given.partition(":")[0] in BUILT_IN
        return Checker(Sides(*self.hosts, self.catalogue, foreign), tolerances, self._judge)

    def examine(self) -> None:
        """A broken adapter stops the run, where it would otherwise fail every case."""
        options, _, _ = self.options, self.known, self.checker
        if self._warnings is not None:
            return
        self._warnings = []
        for given, host in zip((options.subject, options.reference), self.hosts, strict=True):
            if given in ("numeric", "torch") and host is self.hosts[1]:
                continue
            for what, status, detail in host.examine():
                if status == "broken":
                    command = shlex.join(["harness", "doctor", "--subject", given])
                    python = options.python if host is self.hosts[0] else options.reference_python
                    command += f" --python {shlex.quote(python)}" if python else ""
                    raise HarnessError(
                        f'{given}: the adapter fails the check "{what}": {detail}.\n'
                        f"`{command}` shows every check."
                    )
                if status == "warning":
                    self._warnings.append(f'{given} fails the check "{what}": {detail}')

    def close(self) -> None:
        for host in (*vars(self).get("hosts", ()), *self._judges.values()):
            host.close()

    @property
    def notes(self) -> list[str]:
        sides = self.checker.sides
        warnings = self._warnings or ()
        # A misspelt entry leaves the parent's op in place, and the run would pass without it.
        unused = [
            f'the adapter\'s ops["{name}"] matches no spec, so it is not checked. '
            + suggestion(name, self.catalogue)
            for name in sides.subject.facts.overrides
            if name not in self.catalogue and self.options.subject.partition(":")[0] not in BUILT_IN
            if not self._is_called_by_an_entry(name)
        ]
        return [*self.catalogue.notes, *self.tolerances.notes, *sides.notes, *warnings, *unused]

    def _is_called_by_an_entry(self, op: str) -> bool:
        specs = self.catalogue.with_structure()
        entries = (one for spec in specs for one in spec.structures.values())
        return any(op in ops_in(entry.instead) for entry in entries)

    def cases(self, spec: Spec, group: str, dtype: str) -> list[Case]:
        options = self.options
        for level in (options.level, *LEVELS) if options.case else (options.level,):
            with blaming(spec):
                planned = plan(spec, group, dtype, level, options.seed)
            chosen = (case for case in planned if options.case in (None, case.id))
            if cases := list(filter(self.checker.can_judge, chosen)):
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
            reference = self.hosts[1]
            control = Checker(Sides(reference, reference, self.catalogue), self.tolerances)
            with blaming(spec):
                control.check_group(spec, cases)
            raise

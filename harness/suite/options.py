"""What a run is asked to do, and the parts that doing it needs."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from harness.adapters.loading import BUILT_IN, load_adapter
from harness.adapters.numeric import NumericAdapter
from harness.cases.case import Case
from harness.cases.plan import LEVELS, plan
from harness.errors import HarnessError, suggestion
from harness.results import GroupRecord
from harness.run.checker import Checker
from harness.run.sides import Sides
from harness.spec.catalogue import Catalogue
from harness.spec.model import Spec
from harness.spec.tolerances import Tolerances
from harness.suite.faults import blaming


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

    def changed(self) -> list[tuple[str, str]]:
        """The flags that decide a case's data and verdict, where they are not the defaults."""
        changed = [
            (f"--{name}", str(getattr(self, name)))
            for name in ("subject", "reference", "level", "seed", "tolerances")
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
        self.options = options

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(self.options.specs)

    @cached_property
    def tolerances(self) -> Tolerances:
        return Tolerances(self.catalogue, [*filter(None, [self.options.tolerances])])

    @cached_property
    def checker(self) -> Checker:
        options, tolerances = self.options, self.tolerances
        subject = load_adapter(options.subject)
        is_numeric = options.reference == "numeric"
        reference = NumericAdapter(subject) if is_numeric else load_adapter(options.reference)
        return Checker(Sides(subject, reference, self.catalogue), tolerances)

    @property
    def notes(self) -> list[str]:
        sides = self.checker.sides
        # A misspelt entry leaves the parent's op in place, and the run would pass without it.
        unused = [
            f'the adapter\'s ops["{name}"] matches no spec, so it is not checked. '
            + suggestion(name, self.catalogue)
            for name in sides.subject.adapter.ops
            if name not in self.catalogue and self.options.subject not in BUILT_IN
        ]
        return [*self.catalogue.notes, *self.tolerances.notes, *sides.notes, *unused]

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
        try:
            return self.checker.check_group(spec, cases)
        except HarnessError:
            raise
        except Exception:
            # If the reference cannot be checked against itself either, the subject is innocent.
            reference = self.checker.sides.reference.adapter
            control = Checker(Sides(reference, reference, self.catalogue), self.tolerances)
            with blaming(spec):
                control.check_group(spec, cases)
            raise

"""What a check gives back."""

import hashlib
import re
import textwrap
from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from torch import Tensor

from harness.core.harm import HARM_WORDS, HARMS, Harm
from harness.core.problem import Problem
from harness.core.results import CaseRecord, GroupRecord, cases_in
from harness.core.words import line, plural, printable

_REASONS_SHOWN = 3
_WIDTH = 100
_POLICY = "if the kernel makes no promise for NaN and infinities, pass non_finite=False"
_PLUMBING = re.compile(r"^Extension modules|<frozen runpy>|harness.api.|^[ ^~]*$")


class Support(NamedTuple):
    """Counts of fresh cases: those that meet a condition, and those that just miss it."""

    failing: int = 0
    matching: int = 0
    others_failing: int = 0
    others: int = 0

    def __str__(self) -> str:
        verb = "fails" if self.failing == 1 else "fail"
        words = f"tested: {self.failing} of {plural(self.matching, 'fresh case')} {verb}"
        if self.others:
            words += f" there, and {self.others_failing} of {self.others} elsewhere"
        return words * bool(self.matching)


@dataclass(repr=False)
class Finding:
    """One cause of failure. `args`, `kwargs` and `cotangents` make its smallest call."""

    symptom: str  # "wrong gradient of x"
    condition: str  # "x.shape[1] is 1025 or more"; empty if it fails on any input
    submodule: str | None  # the first that diverges; "" for the module's own code
    smallest: str
    problem: Problem
    dtypes: list[str]
    record: CaseRecord
    harm: Harm = "wrong"
    support: Support = field(default_factory=Support)
    remarks: list[str] = field(default_factory=list)  # what else it spoils, and where else
    needs_non_finite: bool = False
    args: tuple[Any, ...] = ()
    kwargs: dict[str, Any] = field(default_factory=dict)
    cotangents: dict[str, Tensor] = field(default_factory=dict)

    @property
    def id(self) -> str:
        return hashlib.blake2b(self.title.encode(), digest_size=4).hexdigest()

    @property
    def phase(self) -> str:
        return self.problem["phase"]

    @property
    def got(self) -> str:
        return self.problem.get("got", self.problem["message"])

    @property
    def expected(self) -> str:
        return self.problem.get("expected", "")

    @property
    def title(self) -> str:
        place = ""
        if self.submodule is not None:
            alone = " alone" * (self.phase != "forward")
            name = f"submodule {self.submodule}" if self.submodule[:1].isdigit() else self.submodule
            place = f"{name or 'its own code'} diverges first, in {self.phase}{alone}: "
        return place + self.symptom + f" when {self.condition}" * bool(self.condition)

    def __str__(self) -> str:
        problem = self.problem
        facts = [f"smallest: {self.smallest}", problem["message"], problem.get("diagnosis", "")]
        facts += [*self.remarks, str(self.support), *[_POLICY] * self.needs_non_finite]
        trace = problem.get("traceback", "").split("\n")
        trace = [text for text in trace if text and not _PLUMBING.search(text)][-8:]
        lines = [line(fact) for fact in (*facts, *trace) if fact]
        return "\n   ".join([line(f"{self.title} ({', '.join(self.dtypes)})"), *lines])

    __repr__ = __str__


@dataclass(repr=False)
class Result:
    name: str
    reference: str
    device: str = "cpu"
    findings: list[Finding] = field(default_factory=list)
    groups: list[GroupRecord] = field(default_factory=list)
    sizes: dict[str, set[int]] = field(default_factory=dict)  # that were checked, by axis
    notes: list[str] = field(default_factory=list)

    @property
    def passed(self) -> bool:
        return not self.findings

    @property
    def dtypes(self) -> list[str]:
        return list(dict.fromkeys(group["dtype"] for group in self.groups))

    @property
    def covered(self) -> dict[str, int]:
        """The number of cases that were judged, by group."""
        counts: Counter[str] = Counter()
        for group in self.groups:
            counts[group["group"]] += sum(c["verdict"] != "unsupported" for c in group["cases"])
        return dict(+counts)

    @property
    def refused(self) -> dict[str, int]:
        """The number of cases on which the kernel raised, by its message."""
        counts: Counter[str] = Counter()
        first: dict[str, str] = {}
        for case in cases_in(self.groups):
            if case["verdict"] == "unsupported":
                message = case["problems"][0]["message"]
                counts[
                    first.setdefault("".join(c for c in message if not c.isdigit()), message)
                ] += 1
        return dict(counts.most_common())

    @property
    def extents(self) -> str:
        return "; ".join(_extent(*axis) for axis in self.sizes.items())

    def note(self, note: str) -> None:
        if note not in self.notes:
            self.notes.append(note)

    def __bool__(self) -> bool:
        return self.passed

    def coverage_lines(self) -> list[str]:
        covered, refused = self.covered, self.refused
        counts = ", ".join(f"{count:,} {group}" for group, count in covered.items())
        lines = [
            f"Checked {plural(sum(covered.values()), 'case')} in {', '.join(self.dtypes)}: {counts}"
        ]
        if self.sizes:
            lines.append(f"Sizes: {self.extents}")
        if refused:
            lines.append(f"Refused {plural(sum(refused.values()), 'case')}, by raising:")
            shown = list(refused.items())[:_REASONS_SHOWN]
            lines += [f"  {count:,}: {line(reason, 160)}" for reason, count in shown]
        return [*lines, *(f"Note: {note}" for note in self.notes)]

    def __str__(self) -> str:
        verdict = "agrees with" if self.passed else "differs from"
        count = f": {plural(len(self.findings), 'finding')}" * (not self.passed)
        parts = [printable(f"{self.name} {verdict} {self.reference}{count}")]
        counts = Counter(finding.harm for finding in self.findings)
        parts[0] += "".join(f"\n  {counts[own]} {HARM_WORDS[own]}" for own in HARMS if counts[own])
        parts += [f"{number}. {finding}" for number, finding in enumerate(self.findings, start=1)]
        lines = (
            textwrap.fill(printable(text), _WIDTH, subsequent_indent="  ")
            for text in self.coverage_lines()
        )
        return ("\n" if self.passed else "\n\n").join([*parts, "\n".join(lines)])

    __repr__ = __str__


def _extent(axis: str, sizes: set[int]) -> str:
    if len(sizes) <= 3:
        return f"{axis} {' or '.join(map(str, sorted(sizes)))}"
    return f"{axis} {min(sizes):,} to {max(sizes):,}"

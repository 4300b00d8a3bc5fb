"""A run's cases, arranged by family, op and dtype."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from harness.core.dtypes import in_order
from harness.core.problem import Verdict
from harness.core.results import CaseRecord, Counts, GroupRecord
from harness.report.tally import WORST_FIRST, count


@dataclass
class Cell:
    """The cases of one op at one dtype, worst first. There is at least one."""

    cases: list[CaseRecord]

    @cached_property
    def counts(self) -> Counts:
        return count(self.cases)

    @property
    def verdict(self) -> Verdict:
        return self.cases[0]["verdict"]

    @property
    def checked_verdict(self) -> Verdict:
        """The worst verdict of the cases that ran, if any did."""
        return next((count for count in self.counts if count != "unsupported"), "unsupported")


@dataclass
class Row:
    family: str
    op: str
    via_expr: list[str]
    cells: dict[str, Cell]

    @property
    def verdicts(self) -> list[Verdict]:
        return [v for v in WORST_FIRST if any(v in cell.counts for cell in self.cells.values())]

    @property
    def whole(self) -> Cell:
        """The cases of every dtype together."""
        cases = chain.from_iterable(cell.cases for cell in self.cells.values())
        return Cell(sorted(cases, key=_badness))

    @property
    def bound_used(self) -> float | None:
        """The op's worst error over its bound, if any error was measured."""
        cases = chain.from_iterable(cell.cases for cell in self.cells.values())
        return max((case["bound_used"] for case in cases if is_measured(case)), default=None)


def is_measured(case: CaseRecord) -> bool:
    """False where no values were compared, so that a `bound_used` of 0 is not read as exact."""
    return case["verdict"] == "pass" or case["bound_used"] > 0


def arrange(groups: list[GroupRecord]) -> list[Row]:
    by_op: dict[tuple[str, str], list[GroupRecord]] = defaultdict(list)
    for group in groups:
        if group["cases"]:
            by_op[group["family"], group["op"]].append(group)
    return [_row(family, op, by_op[family, op]) for family, op in sorted(by_op)]


def columns(rows: list[Row]) -> list[str]:
    """The dtypes that occur, floats first."""
    return in_order({dtype for row in rows for dtype in row.cells})


def _row(family: str, op: str, groups: list[GroupRecord]) -> Row:
    by_dtype: dict[str, list[CaseRecord]] = defaultdict(list)
    for group in groups:
        by_dtype[group["dtype"]] += group["cases"]
    cells = {dtype: Cell(sorted(by_dtype[dtype], key=_badness)) for dtype in sorted(by_dtype)}
    sides = {side for group in groups for side in group["via_expr"]}
    return Row(family, op, sorted(sides, reverse=True), cells)


def _badness(case: CaseRecord) -> tuple[int, float, str]:
    return WORST_FIRST.index(case["verdict"]), -case["bound_used"], case["id"]

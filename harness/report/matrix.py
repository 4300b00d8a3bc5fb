"""A run's cases, arranged by family, op and dtype."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from harness.core.dtypes import in_order
from harness.core.results import CaseRecord, GroupRecord, Results, cases_in, cases_with, problems_in
from harness.report.coverage import has_run, is_forward_checked
from harness.report.policies import counts_apart, policy_of
from harness.report.tally import WORST_FIRST

# The pages show the `known` cases that a policy sets aside under a verdict of their own.
SET_ASIDE = "set-aside"
SHOWN_WORST_FIRST: list[str] = [*WORST_FIRST]
SHOWN_WORST_FIRST.insert(WORST_FIRST.index("unsupported"), SET_ASIDE)
COUNTED_APART = (SET_ASIDE, "unsupported")


@dataclass
class Cell:
    """The groups of one op at one dtype. Each has at least one case."""

    groups: list[GroupRecord]

    @cached_property
    def cases(self) -> list[CaseRecord]:
        """The worst first."""
        return sorted(cases_in(self.groups), key=_badness)

    @cached_property
    def counts(self) -> dict[str, int]:
        """By verdict, the worst first."""
        return Counter(map(shown_verdict, self.cases))

    @property
    def verdict(self) -> str:
        """The worst of the cases that ran. Refusing invalid calls does not make an op checked."""
        if "unsupported" in self.counts and not any(map(has_run, self.groups)):
            return "unsupported"
        return min(self.counts, key=lambda verdict: verdict in COUNTED_APART)

    @property
    def is_forward_only(self) -> bool:
        """Whether outputs were judged although no case ran in full."""
        return self.verdict == "unsupported" and any(
            is_forward_checked(group, case)
            for group in self.groups
            for case in cases_with(group, ["unsupported"])
        )


@dataclass
class Row:
    family: str
    op: str
    via_expr: list[str]
    cells: dict[str, Cell]

    @property
    def verdicts(self) -> list[str]:
        return verdicts_in(self.cells.values())

    @property
    def whole(self) -> Cell:
        """The cases of every dtype together."""
        return Cell([group for cell in self.cells.values() for group in cell.groups])

    @property
    def bound_used(self) -> float | None:
        """The largest error over its bound among the results that pass, if any was measured.

        Failures are left out, since one of them would hide how near the others are to failing.
        """
        groups = [group for group in self.whole.groups if group["group"] != "invalid"]
        passing = filter(_is_within_bound, cases_in(groups))
        return max((case["bound_used"] for case in passing if is_measured(case)), default=None)


def shown_verdict(case: CaseRecord) -> str:
    return SET_ASIDE if case["verdict"] == "known" and policy_of(case) else case["verdict"]


def verdicts_in(cells: Iterable[Cell]) -> list[str]:
    present = {verdict for cell in cells for verdict in cell.counts}
    return [verdict for verdict in SHOWN_WORST_FIRST if verdict in present]


def shown_counts(results: Results) -> dict[str, int]:
    """The cases of the run by verdict. Only a run that sets some aside has that count."""
    return {name.replace(" ", "-"): cases for name, cases in counts_apart(results).items()}


def _is_within_bound(case: CaseRecord) -> bool:
    """True also where the output passes and only the gradient is unsupported."""
    return all(problem["verdict"] == "unsupported" for problem in problems_in([case]))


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
    by_dtype: dict[str, list[GroupRecord]] = defaultdict(list)
    for group in groups:
        by_dtype[group["dtype"]].append(group)
    cells = {dtype: Cell(by_dtype[dtype]) for dtype in sorted(by_dtype)}
    sides = {side for group in groups for side in group["via_expr"]}
    return Row(family, op, sorted(sides, reverse=True), cells)


def _badness(case: CaseRecord) -> tuple[int, float, str]:
    return SHOWN_WORST_FIRST.index(shown_verdict(case)), -case["bound_used"], case["id"]

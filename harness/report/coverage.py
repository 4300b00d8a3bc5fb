"""What a run checked, and what it could not."""

from collections import Counter, defaultdict
from typing import NamedTuple

from harness.dtypes import in_order
from harness.report.tally import cases_with
from harness.results import Results
from harness.words import line, plural, some

_NAMES_SHOWN = 5
_LONGEST_REASON = 80


class Limit(NamedTuple):
    """One reason for which cases are unsupported, in the adapter's words."""

    reason: str
    cases: int
    ops: list[str]


class Coverage(NamedTuple):
    cases: int
    checked: int
    ops: list[str]  # of which some case was checked
    lacking_ops: list[str]
    partial_ops: list[str]  # those of `ops` with unsupported cases in a dtype of `dtypes`
    dtypes: list[str]
    lacking_dtypes: list[str]
    limits: list[Limit]  # of `partial_ops`, the most frequent first

    @property
    def checked_words(self) -> str:
        ops = len(self.ops) + len(self.lacking_ops)
        return f"{_share(self.checked, self.cases, 'case')}, in {_share(len(self.ops), ops, 'op')}"


def measure(results: Results) -> Coverage:
    groups = [(group, cases_with(group, ["unsupported"])) for group in results["groups"]]
    present = [group for group, _ in groups if group["cases"]]
    checked = [group for group, lacking in groups if len(lacking) < len(group["cases"])]
    ops, dtypes = {group["op"] for group in checked}, {group["dtype"] for group in checked}
    by_reason: dict[str, Counter[str]] = defaultdict(Counter)
    for group, lacking in groups:
        for case in lacking if group["op"] in ops and group["dtype"] in dtypes else ():
            reasons = (problem["message"] for problem in case.get("problems", ()))
            by_reason[next(reasons, "no reason given")][group["op"]] += 1
    limits = [Limit(reason, by_op.total(), sorted(by_op)) for reason, by_op in by_reason.items()]
    total = sum(results["counts"].values())
    return Coverage(
        cases=total,
        checked=total - results["counts"]["unsupported"],
        ops=sorted(ops),
        lacking_ops=sorted({group["op"] for group in present} - ops),
        partial_ops=sorted({op for limit in limits for op in limit.ops}),
        dtypes=in_order(dtypes),
        lacking_dtypes=in_order({group["dtype"] for group in present} - dtypes),
        limits=sorted(limits, key=lambda limit: (-limit.cases, limit.reason)),
    )


def gaps(coverage: Coverage) -> list[str]:
    """What was not checked, in at most three short lines."""
    reason = ""
    if limits := coverage.limits:
        widest = max(limits, key=lambda limit: len(limit.ops))
        reason = f" ({'most often: ' * (len(limits) > 1)}{line(widest.reason, _LONGEST_REASON)})"
    named = (
        ("Unsupported", coverage.lacking_ops, ""),
        ("Unsupported in part", coverage.partial_ops, reason),
        ("Unsupported dtypes", coverage.lacking_dtypes, ""),
    )
    return [f"{label}: {some(names, _NAMES_SHOWN)}{why}" for label, names, why in named if names]


def _share(part: int, whole: int, noun: str) -> str:
    return plural(whole, noun) if part == whole else f"{part:,} of {plural(whole, noun)}"

"""Counts and orderings that every form of report shares."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import Literal, NamedTuple

from harness.results import (
    CaseRecord,
    Counts,
    GroupRecord,
    Results,
    Verdict,
    failing_verdicts,
    is_red,
)
from harness.words import plural

WORST_FIRST: tuple[Verdict, ...] = (
    "fail",
    "known",
    "imprecise",
    "convention",
    "unsupported",
    "pass",
)


class Outcome(NamedTuple):
    status: Literal["failed", "incomplete", "unchecked", "passed"]
    detail: str


def count(cases: Iterable[CaseRecord]) -> Counts:
    """How many cases have each verdict that occurs, worst first."""
    counts = Counter(case["verdict"] for case in cases)
    return {verdict: counts[verdict] for verdict in WORST_FIRST if verdict in counts}


def cases_with(group: GroupRecord, verdicts: Collection[Verdict]) -> list[CaseRecord]:
    return [case for case in group["cases"] if case["verdict"] in verdicts]


def share_failing(failing: int, total: int) -> str:
    return f"{failing:,} of {plural(total, 'case')} {'fails' if failing == 1 else 'fail'}"


def outcome(results: Results) -> Outcome:
    """The run in a word and a phrase. One that stopped early or checked nothing has not passed."""
    counts = results["counts"]
    total = sum(counts.values())
    checked = total - counts["unsupported"]
    if is_red(results):
        failing = sum(counts[verdict] for verdict in failing_verdicts(results["strict"]))
        if not failing:
            stale = plural(len(results.get("fixed", ())), "fixed divergence")
            return Outcome("failed", f"no case fails, but a strict run has {stale} still listed")
        findings = len(results["findings"])
        causes = f", in {plural(findings, 'finding')}" if findings else ""
        return Outcome("failed", share_failing(failing, total) + causes)
    if not results["complete"]:
        return Outcome("incomplete", f"no failure in the {plural(checked, 'case')} checked so far")
    if not checked:
        return Outcome("unchecked", "every case is unsupported" if total else "no case ran")
    known = f" but for {counts['known']:,} known" if counts["known"] else ""
    return Outcome("passed", f"{plural(checked, 'case')} checked, none fails{known}")

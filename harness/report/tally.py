"""Counts and orderings that every form of report shares."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple

from harness.core.harm import HARM_WORDS, HARMS, Harm
from harness.core.problem import Verdict, failing_verdicts
from harness.core.results import CaseRecord, Counts, Results, is_red
from harness.core.words import plural, some
from harness.report import budget
from harness.report.coverage import Coverage, measure, why_unchecked
from harness.report.policies import counts_apart

WORST_FIRST: list[Verdict] = ["fail", "known", "imprecise", "convention", "unsupported", "pass"]


class Headline(NamedTuple):
    status: Literal["failed", "incomplete", "unchecked", "passed"]
    detail: str


def count(cases: Iterable[CaseRecord]) -> Counts:
    """How many cases have each verdict that occurs, worst first."""
    counts = Counter(case["verdict"] for case in cases)
    return {verdict: counts[verdict] for verdict in WORST_FIRST if verdict in counts}


def count_harms(results: Results) -> dict[Harm, int]:
    """The findings of each class, the worst first. Empty if no finding has a class."""
    counts = Counter(finding["harm"] for finding in results["findings"] if "harm" in finding)
    return {harm: counts[harm] for harm in HARMS if counts}


def harm_counts(results: Results) -> str:
    """As in "3 findings: 2 wrong on everyday inputs, 1 loses precision"."""
    counts = count_harms(results)
    classes = (f"{number:,} {HARM_WORDS[harm]}" for harm, number in counts.items() if number)
    return f"{plural(sum(counts.values()), 'finding')}: {', '.join(classes)}"


def share_failing(failing: int, total: int) -> str:
    return f"{failing:,} of {plural(total, 'case')} {'fails' if failing == 1 else 'fail'}"


def outcome(results: Results, covered: Coverage | None = None) -> Headline:
    """The run in a word and a phrase. One that stopped early or checked nothing has not passed."""
    counts, covered, left = results["counts"], covered or measure(results), budget.extent(results)
    if is_red(results):
        failing = sum(counts[verdict] for verdict in failing_verdicts(results["strict"]))
        if not failing:
            stale = plural(len(results.get("fixed", ())), "fixed divergence")
            return Headline("failed", f"no case fails, but a strict run has {stale} still listed")
        findings = len(results["findings"])
        causes = f", in {plural(findings, 'finding')}" if findings else ""
        extent = f"; {_extent(covered, is_all=not left)}" if covered.checked < covered.cases else ""
        return Headline("failed", share_failing(failing, covered.cases) + causes + extent + left)
    if not results["complete"]:
        checked = plural(covered.checked, "case")
        return Headline("incomplete", f"no failure in the {checked} checked so far")
    if gap := why_unchecked(results):
        return Headline("unchecked", gap)
    apart = counts_apart(results)
    excused = [f"{apart[name]:,} {name}" for name in ("known", "set aside") if apart.get(name)]
    known = f" but for {' and '.join(excused)}" if excused else ""
    return Headline("passed", _extent(covered, f", none fails{known}", not left) + left)


def _extent(covered: Coverage, failures: str = "", is_all: bool = True) -> str:
    """As in "24 of 694 cases checked (3%)", with what was checked without its gradients."""
    percent = 100 * covered.checked // covered.cases  # rounded down, so that 100% means all
    share = "<1%" if covered.checked and not percent else f"{percent}%"
    words = f"{covered.checked_cases} checked" + f" ({share})" * is_all
    if covered.forward_checked:
        words += f" and {covered.forward_checked:,} more without their gradients"
    words += failures
    if covered.is_forward_only:
        return f"forward only: {words}"
    if ops := covered.forward_only_ops:
        return f"{words}; forward only in {some(ops, 3)}"
    return words

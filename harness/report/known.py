"""The known divergences that a run met, and those that it shows to be fixed."""

from collections import defaultdict
from typing import NamedTuple

from harness.core.policy import is_set_aside
from harness.core.problem import Problem
from harness.core.results import CaseRecord, Results
from harness.core.words import plural, some
from harness.report.text import problem_heading

_MOST_LINES = 10


class Met(NamedTuple):
    entry: str  # its id in the known-divergence file; "" where the reference raises alike
    ops: list[str]
    cases: int
    example_op: str
    example: CaseRecord
    symptom: str


def met(results: Results) -> list[Met]:
    """The most frequent first."""
    seen: dict[str, dict[str, tuple[str, CaseRecord, Problem]]] = defaultdict(dict)
    for group in results["groups"]:
        for case in group["cases"]:
            for problem in case.get("problems", ()):
                if problem["verdict"] == "known" and not is_set_aside(problem):
                    occurrence = group["op"], case, problem
                    seen[problem.get("entry", "")].setdefault(case["id"], occurrence)
    entries = []
    for entry, by_case in seen.items():
        op, case, problem = min(
            by_case.values(), key=lambda s: len(s[1]["triggers"] + s[1]["call"])
        )
        symptom = problem.get("diagnosis") or problem_heading({**problem, "verdict": "fail"})
        ops = sorted({name for name, _, _ in by_case.values()})
        entries.append(Met(entry, ops, len(by_case), op, case, symptom))
    return sorted(entries, key=lambda entry: (-entry.cases, entry.entry))


def announcements(results: Results) -> list[str]:
    """A line for the entries that still apply, and one for each that is fixed."""
    lines = []
    if entries := [entry for entry in met(results) if entry.entry]:
        ops = list(dict.fromkeys(op for entry in entries for op in entry.ops))
        lines.append(f"Known: {plural(len(entries), 'listed divergence')}, in {some(ops, 5)}")
    fixed = results.get("fixed", [])
    for entry in fixed[:_MOST_LINES]:
        lines.append(f"Fixed: {entry['id']} {entry['title']} (in {some(entry['ops'], 5)})")
    if rest := fixed[_MOST_LINES:]:
        lines.append(f"Fixed too: {some([entry['id'] for entry in rest], _MOST_LINES)}")
    if fixed:
        lines.append("Run harness accept to take what is fixed out of the known-divergence file.")
    return lines

"""The conventions that a run's subject follows: its valid answers that are not the reference's."""

import math
from collections import defaultdict
from typing import NamedTuple

from harness.core.problem import Problem
from harness.core.results import CaseRecord, GroupRecord, Results


class Usage(NamedTuple):
    """How often one op follows one convention, with an example."""

    op: str
    cases: int
    example: str  # "slope is 0.5 at x=0 (reference: 0)"


def followed(results: Results) -> dict[str, list[Usage]]:
    """By the name of the convention."""
    examples: dict[tuple[str, str], dict[str, tuple[tuple[bool, ...], str]]] = defaultdict(dict)
    for group in results["groups"]:
        for case in group["cases"]:
            for problem in _valid_answers(case):
                name = problem.get("convention", "")
                slope = _slope(group, case, problem)
                is_second = problem["phase"] == "second_order"
                rank = not slope, is_second, group["dtype"] != "float32"
                example = rank, slope or _values(problem)
                examples[name, group["op"]].setdefault(case["id"], example)
    usages: dict[str, list[Usage]] = defaultdict(list)
    for (name, op), by_case in sorted(examples.items()):
        _, best = min(by_case.values(), key=lambda ranked: (ranked[0], len(ranked[1]), ranked[1]))
        usages[name].append(Usage(op, len(by_case), best))
    return dict(usages)


def _valid_answers(case: CaseRecord) -> list[Problem]:
    """Empty if anything in the case is wrong: part of a wrong result can look valid by chance."""
    judged = [(p.get("was", p["verdict"]), p) for p in case.get("problems", ())]
    if any(verdict in ("fail", "known") for verdict, _ in judged):
        return []
    return [problem for verdict, problem in judged if verdict == "convention"]


def _slope(group: GroupRecord, case: CaseRecord, problem: Problem) -> str:
    """An element's gradient over its own cotangent, where the op was called once and plainly."""
    worst = problem.get("worst")
    if not worst or group["group"] == "second_order" or "use=" in case["triggers"]:
        return ""
    values = dict(worst.get("values", {}))
    cotangent = values.pop("cotangent", "")
    try:
        numbers = worst["got"], worst["expected"]
        got, expected = (float(number) / float(cotangent) + 0.0 for number in numbers)
    except (ValueError, ZeroDivisionError):
        return ""
    if not math.isfinite(float(cotangent)):
        return ""
    operand = problem["operand"].removeprefix("gradient of ")
    slope = f"slope in {operand}" if len(values) > 1 else "slope"
    inputs = ", ".join(f"{label}={value}" for label, value in values.items())
    return f"{slope} is {got:.3g} at {inputs} (reference: {expected:.3g})"


def _values(problem: Problem) -> str:
    if not (worst := problem.get("worst")):
        return ""
    inputs = f" at {worst['inputs']}" if worst["inputs"] else ""
    return f"{problem['operand']} is {worst['got']}{inputs} (reference: {worst['expected']})"

"""States a cause as a finding: its title, its condition, its diagnosis and its best example."""

import hashlib
from collections import Counter

from harness.core.dtypes import in_order
from harness.core.problem import Kind, Problem, Verdict
from harness.core.results import Finding
from harness.core.transform import PHASES, Phase
from harness.core.words import some
from harness.findings.causes import Cause
from harness.findings.conditions import wording
from harness.findings.evidence import Occurrence
from harness.findings.ranking import harm_of, oddness_of_sample
from harness.findings.signatures import general, way

OPS_IN_TITLE = 4
_TERMS_SHOWN = 4
_BY_CHANCE = ("tail", "zero", "permuted")  # patterns that one case may show for no reason
_CONDITION_IN_TITLE = 120  # characters
_AGREEING = 0.9  # of the cases that show a pattern, for its very words to be given

_SYMPTOMS: dict[Kind, str] = {
    "value": "gives wrong values",
    "shape": "gives the wrong shape",
    "dtype": "gives the wrong dtype",
    "mutation": "changes an input",
    "alias": "gives a result that shares memory",
    "exception": "raises an exception",
    "crash": "ends the process",
    "no_error": "accepts a call that it should refuse",
    "property": "breaks a property",
    "missing": "is no longer supported",
    "structure": "has another structure",
}
_MILD_SYMPTOMS: dict[Verdict, str] = {
    "imprecise": "is imprecise",
    "convention": "follows another convention",
}


def _complexity(occurrence: Occurrence, pattern: str) -> tuple[float | str, ...]:
    """A sort key. The best example shows the diagnosis, and is then the easiest to read."""
    group, case, problem = occurrence.trial.group, occurrence.trial.record, occurrence.problem
    return (
        PHASES.index(problem["phase"]),
        not _shows(problem, pattern),
        oddness_of_sample(sample) if (sample := occurrence.trial.sample) else 0,
        len(case["triggers"].split()),
        group["dtype"] != "float32",
        len(case["call"]),
        case["id"],
    )


def _shows(problem: Problem, pattern: str) -> bool:
    own = problem.get("pattern", "")
    return bool(own) and pattern in (own, general(own))


def finding_of(cause: Cause, rerun: str) -> Finding:
    pattern, ops = cause.pattern, sorted(cause.ops)
    # A fault that only composites meet has no case of its own op.
    candidates = [seen for seen in cause.seen if seen.trial.op == cause.op] or cause.occurrences
    example = min(candidates, key=lambda occurrence: _complexity(occurrence, pattern))
    trials = {trial for trial, _ in cause.occurrences}
    finding: Finding = {
        "id": hashlib.sha256(ascii(cause.key).encode()).hexdigest()[:8],
        "title": f"{some(ops, OPS_IN_TITLE, 'more ops')}: {_symptom(cause, example)}{_when(cause)}",
        "harm": harm_of(cause),
        "verdict": cause.problem["verdict"],
        "phase": cause.phase if cause.sample else example.problem["phase"],
        "kind": cause.kind,
        "ops": ops,
        "dtypes": in_order({trial.group["dtype"] for trial in trials}),
        "cases": len(trials),
        "example": example.trial.record,
        "problem": example.problem,
        "rerun": f"{rerun} --case {example.trial.record['id']}",
    }
    if cause.test:
        failing, matching, others_failing, others = cause.test
        finding["condition"] = {
            "text": wording(cause.shown_terms[:_TERMS_SHOWN]),
            "terms": [list(term) for term in cause.terms],
            "failing": failing,
            "matching": matching,
            "others_failing": others_failing,
            "others": others,
            "tested": True,
        }
    remarks = [cause.problem.get("changed"), _diagnosis(cause, pattern), cause.explanation]
    if diagnosis := "; ".join(filter(None, remarks)):
        finding["diagnosis"] = diagnosis
    if origin := cause.problem.get("origin"):
        finding["origin"] = origin
    if folded := sorted({trial.op for trial in trials}.difference(ops)):
        finding["folded"] = folded
    if cause.first_step:
        finding["first_step"] = cause.first_step
    return finding


def _when(cause: Cause) -> str:
    """The end of a title: the whole condition if it is short, or else its first term."""
    if cause.kind == "structure":
        entries = {f"'{trial.sample.structure}'" for trial, _ in cause.seen if trial.sample}
        return f" when the entry is {some(sorted(entries), _TERMS_SHOWN)}" * bool(entries)
    often = " in some cases" * bool(cause.test and not cause.test.is_steady)
    test = cause.test
    is_rough = bool(test and (test.others_failing or test.failing < 0.8 * test.matching))
    for text in (wording(cause.shown_terms), wording(cause.shown_terms[:1])):
        if 0 < len(text) <= _CONDITION_IN_TITLE:
            return f"{often or ' mostly' * is_rough} when {text}"
    return " in some cases" if cause.shown_terms else often


def _diagnosis(cause: Cause, pattern: str) -> str:
    """What nearly all its cases show. One case alone may fit a diagnosis by chance."""
    showing = [problem for problem in cause.problems if _shows(problem, pattern)]
    texts = Counter(problem.get("diagnosis", "") for problem in showing)
    least = 2 if pattern in _BY_CHANCE else min(2, len(cause.problems))
    if len(showing) < least or not any(texts):
        return ""
    if pattern == "zero" and len(showing) < _AGREEING * len(cause.problems):
        return ""  # a result is often 0 by chance
    [(text, count)] = texts.most_common(1)
    if count >= _AGREEING * len(showing):
        return text
    vaguer = {
        "factor": "it is off by a factor that depends on the call",
        "tail": "only the tail is wrong",
        "permuted": "the right values are in the wrong places",
    }
    if pattern.startswith("another ") and all(" is ignored" in text for text in texts):
        return f"{pattern.removeprefix('another ')} is ignored"
    if pattern.startswith("another "):
        return f"it would be right for another value of {pattern.removeprefix('another ')}"
    return vaguer.get(pattern, "")


def _symptom(cause: Cause, example: Occurrence) -> str:
    problem = cause.problem
    if cause.kind == "dtype" and way(problem):
        rule = cause.key[4]
        return (
            f"results are {rule} where another dtype is expected" if rule == way(problem) else rule
        )
    if cause.kind == "missing" and example.trial.group["group"] == "structure":
        return "its structure can no longer be checked"
    if cause.kind == "no_error" and example.trial.sample:
        return f"accepts a call in which {example.trial.sample.invalid}"
    phase = cause.phase if cause.sample else example.problem["phase"]
    if not cause.key[0] and problem["verdict"] == "fail" and cause.kind == "value":
        return f"{_pass_name(phase)} computes in another dtype"
    return symptom_in(phase, problem)


def symptom_in(phase: Phase, problem: Problem) -> str:
    """As in "backward gives wrong values"."""
    if problem["kind"] == "exception":
        return f"{_pass_name(phase)} raises {way(problem)}"
    if problem.get("property") == "transpose":
        return "forward mode disagrees with backward"
    symptom = _MILD_SYMPTOMS.get(problem["verdict"], _SYMPTOMS[problem["kind"]])
    return f"{_pass_name(phase)} {symptom}"


def _pass_name(phase: Phase) -> str:
    return {"second_order": "the second derivative", "jvp": "forward mode"}.get(phase, phase)

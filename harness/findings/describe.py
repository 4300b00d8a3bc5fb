"""States a cause as a finding: its title, its condition, its diagnosis and its best example."""

import hashlib

from harness.core.dtypes import in_order
from harness.core.problem import Kind, Verdict
from harness.core.results import Condition, Finding
from harness.core.sample import Sample
from harness.core.target import Target
from harness.core.transform import PHASES
from harness.core.words import some
from harness.findings.causes import Cause
from harness.findings.conditions import meets, wording
from harness.findings.evidence import Evidence, Occurrence
from harness.findings.signatures import general, way
from harness.findings.traits import call_traits, data_traits

_OPS_IN_TITLE = 4
_TERMS_SHOWN = 3
_CONDITION_IN_TITLE = 70  # characters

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


def _complexity(occurrence: Occurrence, pattern: str) -> tuple[int | str, ...]:
    """A sort key. The best example shows the diagnosis, and is then the easiest to read."""
    group, case, problem = occurrence.trial.group, occurrence.trial.record, occurrence.problem
    return (
        PHASES.index(problem["phase"]),
        not _shows(occurrence, pattern),
        len(case["triggers"].split()),
        group["dtype"] != "float32",
        len(case["call"]),
        case["id"],
    )


def _shows(occurrence: Occurrence, pattern: str) -> bool:
    own = occurrence.problem.get("pattern", "")
    return bool(own) and pattern in (own, general(own))


def finding_of(evidence: Evidence, cause: Cause, rerun: str) -> Finding:
    pattern, ops = cause.pattern, cause.ops
    example = min(cause.seen, key=lambda occurrence: _complexity(occurrence, pattern))
    trials = {trial for trial, _ in cause.occurrences}
    condition = _condition(evidence, cause)
    title = f"{some(ops, _OPS_IN_TITLE, 'more ops')}: {_symptom(cause, example)}"
    if 0 < len(condition["text"]) <= _CONDITION_IN_TITLE:
        title += f" when {condition['text']}"
    finding: Finding = {
        "id": hashlib.sha256(ascii(cause.key).encode()).hexdigest()[:8],
        "title": title,
        "verdict": example.problem["verdict"],
        "phase": example.problem["phase"],
        "kind": cause.kind,
        "ops": ops,
        "dtypes": in_order({trial.group["dtype"] for trial in trials}),
        "cases": len(trials),
        "example": example.trial.record,
        "problem": example.problem,
        "rerun": f"{rerun} --case {example.trial.record['id']}",
        "condition": condition,
    }
    if diagnosis := _diagnosis(cause, example, pattern):
        finding["diagnosis"] = diagnosis
    if origin := example.problem.get("origin"):
        finding["origin"] = origin
    if folded := sorted({trial.op for trial in trials}.difference(ops)):
        finding["folded"] = folded
    return finding


def _diagnosis(cause: Cause, example: Occurrence, pattern: str) -> str:
    text = example.problem.get("diagnosis", "") if _shows(example, pattern) else ""
    if pattern == "factor":
        return text and f"a factor that depends on the call: in the example, {text}"
    if pattern != example.problem.get("pattern"):
        return ""
    texts = [seen.problem.get("diagnosis") for seen in cause.seen if _shows(seen, pattern)]
    is_particular = pattern.startswith("another ") and texts.count(text) < 0.9 * len(texts)
    return f"in the example, {text}" if is_particular else text


def _condition(evidence: Evidence, cause: Cause) -> Condition:
    failing = [trial.traits(cause.kind) for trial in cause.trials]
    passing = [trial.traits(cause.kind) for trial in evidence.passing(cause.seen)]
    terms = evidence.condition(cause.seen)[:_TERMS_SHOWN]
    # A term for a stray case or two tells a reader nothing.
    while (
        terms[1:] and sum(not meets(traits, terms[:-1]) for traits in failing) < len(failing) / 20
    ):
        terms.pop()
    met, escaping = (sum(meets(traits, terms) for traits in side) for side in (failing, passing))
    if not all(terms) or met < len(failing) / 2 or (met < escaping / 4 and met < len(failing)):
        terms, met, escaping = [], len(failing), len(passing)
    return {
        "text": wording(terms),
        "terms": [[trait.text for trait in term] for term in terms],
        "failing": met,
        "matching": met + escaping,
        "others_failing": len(failing) - met,
        "others": len(failing) + len(passing) - met - escaping,
    }


def drop_refuted_condition(finding: Finding, target: Target, failing: Sample) -> None:
    """If a further failing sample does not meet the condition, that was only a coincidence."""
    condition = finding.get("condition")
    if not condition or not condition.get("terms") or failing.invalid:
        return
    held = {trait.text for trait in (*call_traits(target, failing), *data_traits(target, failing))}
    if not any(map(held.issuperset, condition["terms"])):
        finding["title"] = finding["title"].removesuffix(f" when {condition['text']}")
        finding["condition"] = {
            "text": "",
            "terms": [],
            "failing": condition["failing"] + condition["others_failing"],
            "matching": condition["matching"] + condition["others"],
            "others_failing": 0,
            "others": 0,
        }


def _symptom(cause: Cause, example: Occurrence) -> str:
    problem = example.problem
    if cause.kind == "dtype" and way(problem):
        return f"results are {cause.key[-1]} where another dtype is expected"
    if cause.kind == "missing" and example.trial.group["group"] == "structure":
        return "its structure can no longer be checked"
    if cause.kind == "exception":
        symptom = f"raises {way(problem)}"
    else:
        symptom = _MILD_SYMPTOMS.get(problem["verdict"], _SYMPTOMS[cause.kind])
    phase = "the second derivative" if problem["phase"] == "second_order" else problem["phase"]
    return f"{phase} {symptom}"

"""A trial as the record of a case, and the causes that are one as a finding."""

import hashlib
from collections.abc import Mapping, Sequence

from harness.api import trees
from harness.api.causes.cause import Cause
from harness.api.causes.terms import are_cured_by
from harness.api.result import Finding
from harness.api.running.job import Job
from harness.api.running.memory import Memory
from harness.api.trials import Trial
from harness.api.wording import call_text, operand_text, symptom, trait_text
from harness.core.harm import HARMS
from harness.core.results import CaseRecord
from harness.core.words import some


def case_record(trial: Trial, name: str, dtype: str) -> CaseRecord:
    assert trial.job is not None
    digest = hashlib.blake2b(repr((trial.case, trial.job.seed)).encode(), digest_size=5)
    problems = trial.problems
    record: CaseRecord = {
        "id": f"check-{dtype}-{digest.hexdigest()}",
        "verdict": problems[0]["verdict"] if problems else "pass",
        "call": call_text(name, trial.job, with_values=False),
        "triggers": " ".join(map(str, trial.case.traits)),
        "bound_used": round(min(trial.used, 1e9), 3),
    }
    if problems:
        record["problems"] = problems
    return record


def findings_of(
    groups: Sequence[Sequence[Cause]],
    elsewhere: Mapping[Cause, Mapping[str, Sequence[bool]]],
    name: str,
    dtypes: Sequence[str],
) -> list[Finding]:
    """The worst first. `elsewhere` says how a group's cases fared in the dtypes that it lacks."""
    findings = []
    for group in groups:
        finding = _finding_of(group, name)
        _add_dtypes(finding, group, elsewhere[group[0]], dtypes)
        problems = [problem for cause in group for problem in cause.problems]
        for problem in (finding.problem, *problems):
            problem["findings"] = [finding.id]
        findings.append(finding)
    return sorted(findings, key=lambda finding: HARMS.index(finding.harm))


def _finding_of(group: Sequence[Cause], name: str) -> Finding:
    cause = group[0]
    trial, divergence = cause.smallest, cause.divergence
    fault, job = divergence.fault if divergence else trial.faults[cause.symptom], trial.job
    assert job is not None
    record = case_record(
        trial._replace(status="fail", faults={cause.symptom: fault}), name, cause.dtype
    )
    problem, remarks = fault.problem, _remarks(group)
    if cause.doubt == "unsteady":
        problem["diagnosis"] = "it passed when run again, so it depends on earlier calls or chance"
    if cause.doubt == "refuted":
        remarks.append("it fails on some data only, and fresh cases bore out no condition")
    if cause.doubt and trial.case.traits:
        traits = " and ".join(trait_text(trait, job) for trait in trial.case.traits)
        remarks.append(f"in that call {traits}, which may or may not matter")
    if divergence:
        job, name = divergence.job, divergence.name
    smallest = call_text(name, job)
    if (problem["phase"], problem["kind"]) == ("backward", "value"):
        seeds = (operand_text(seed) for seed in job.cotangents.values() if seed)
        smallest += f", cotangent {' and '.join(seeds)}"
    is_own_code = cause.is_of_module and problem["kind"] == "value"
    submodule = divergence.name if divergence else "" if is_own_code else None
    harm = min((own.harm for own in group), key=HARMS.index)
    finding = Finding(symptom(problem), _condition(cause), submodule, smallest, problem, [], record)
    finding.harm, finding.support, finding.remarks = harm, cause.support, remarks
    finding.needs_non_finite = all(own.needs_non_finite for own in group)
    _attach_tensors(finding, job)
    return finding


def _condition(cause: Cause) -> str:
    if cause.doubt == "example" and not cause.divergence:
        return "it is given the example itself"
    terms = [term.text for term in cause.terms]
    return " and ".join([*terms, *(cause.divergence.terms if cause.divergence else ())])


def _remarks(group: Sequence[Cause]) -> list[str]:
    """What the other causes of a finding add to its first."""
    first, remarks = group[0], []
    operands = [own.operand for cause in group for own in cause.symptoms if own.operand]
    if others := [own for own in dict.fromkeys(operands) if own != first.symptom.operand]:
        remarks += [f"also affected: {some(others, 4)}"] * (first.divergence is None)
    told = [first]
    for cause in group[1:]:
        if not cause.doubt and not any(_implies(own, cause) for own in told):
            words = "the error is large" if first.is_slight > cause.is_slight else "it also fails"
            words = words if cause.dtype == first.dtype else f"in {cause.dtype} it fails"
            when = f"when {_condition(cause)}" if _condition(cause) else "always"
            place = f" ({cause.symptom.operand})" * (cause.symptom.operand != first.symptom.operand)
            remarks.append(f"{words} {when}{place}")
            told.append(cause)
    if all(cause.is_slight for cause in group):
        error = max(cause.error for cause in group)
        remarks.append(f"the worst error is {error:.2g} of the result's largest element")
    return remarks


def _implies(told: Cause, other: Cause) -> bool:
    """Whether the other's condition would tell a reader nothing new."""
    own, texts = ({term.text for term in cause.terms} for cause in (told, other))
    if own == texts:
        return True
    if told.dtype != other.dtype or told.is_slight > other.is_slight:
        return False
    return own <= texts or (other.is_vague and are_cured_by(other.terms, told.terms))


def _add_dtypes(
    finding: Finding,
    group: Sequence[Cause],
    elsewhere: Mapping[str, Sequence[bool]],
    dtypes: Sequence[str],
) -> None:
    failing = {cause.dtype for cause in group} | {at for at, own in elsewhere.items() if any(own)}
    finding.dtypes = [dtype for dtype in dtypes if dtype in failing]
    if passes := sum(len(own) for own in elsewhere.values() if not any(own)):
        term = f"the dtype is {' or '.join(finding.dtypes)}"
        finding.condition = " and ".join(filter(None, [finding.condition, term]))
        finding.support = finding.support._replace(others=finding.support.others + passes)


def _attach_tensors(finding: Finding, job: Job) -> None:
    made = {
        path: Memory(operand._replace(needs_gradient=False)).tensor
        for path, operand in job.operands.items()
    }
    for path, tensor in made.items():
        tensor.requires_grad_(job.operands[path].needs_gradient)
    arguments = trees.mapped(job.arguments, lambda at, leaf: made.get(job.twins.get(at, at), leaf))
    items = list(arguments.items())
    finding.args = tuple(value for _, value in items[: job.positional])
    finding.kwargs = dict(items[job.positional :])
    finding.cotangents = {at: Memory(seed).tensor for at, seed in job.cotangents.items() if seed}

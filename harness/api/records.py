"""A trial as the record of a case, and a cause as a finding."""

import hashlib

from harness.api import trees
from harness.api.conditions import Cause
from harness.api.modules.submodules import Divergence
from harness.api.result import Finding
from harness.api.running.job import Job
from harness.api.running.memory import Memory
from harness.api.trials import Trial
from harness.api.wording import call_text, operand_text, symptom, trait_text
from harness.core.results import CaseRecord


def case_record(trial: Trial, name: str, dtype: str) -> CaseRecord:
    assert trial.job is not None
    digest = hashlib.blake2b(repr((trial.case, trial.job.seed)).encode(), digest_size=5)
    record: CaseRecord = {
        "id": f"check-{dtype}-{digest.hexdigest()}",
        "verdict": trial.problem["verdict"] if trial.problem else "pass",
        "call": call_text(name, trial.job, with_values=False),
        "triggers": " ".join(map(str, trial.case.traits)),
        "bound_used": round(min(trial.used, 1e9), 3),
    }
    if trial.problem:
        record["problems"] = [trial.problem]
    return record


def finding_of(cause: Cause, divergence: Divergence | None, name: str, dtype: str) -> Finding:
    trial = cause.smallest
    problem, job = trial.problem, trial.job
    assert job is not None
    assert problem is not None
    record = case_record(trial, name, dtype)
    terms = [*(trait_text(trait, job) for trait in cause.traits), *(r.text for r in cause.rules)]
    if divergence:
        job, name, terms = divergence.job, divergence.name, [*terms, *divergence.terms]
    elif cause.needs_example:
        terms = ["it is given the example itself"]
    if problem["kind"] == "missing" and trial.case.point is not None:
        problem["message"] = f"the {problem['operand']} is None"  # no option is the remedy here
    if not cause.is_steady:
        problem["diagnosis"] = "it passed when run again, so it depends on earlier calls or chance"
    smallest = call_text(name, job)
    if (problem["phase"], problem["kind"]) == ("backward", "value"):
        seeds = (operand_text(seed) for seed in job.cotangents.values() if seed)
        smallest += f", cotangent {' and '.join(seeds)}"
    condition, submodule = " and ".join(terms), divergence.name if divergence else None
    finding = Finding(symptom(problem), condition, submodule, smallest, problem, [dtype], record)
    _attach_tensors(finding, job)
    return finding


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

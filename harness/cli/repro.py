"""`harness repro`."""

from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from pdb import Pdb, post_mortem
from typing import Any

from harness.adapters.base import Unsupported
from harness.backends.failures import Raised
from harness.checking.checker import quiet
from harness.checking.examination import make_job
from harness.cli.fuzz import fuzz_and_report
from harness.core.errors import HarnessError, suggestion
from harness.core.problem import VERDICTS, failing_verdicts
from harness.core.results import CaseRecord, Finding, Results, find_sample
from harness.core.sample import Sample
from harness.core.target import Target
from harness.core.words import printable
from harness.report.text import describe_case
from harness.repro import literal
from harness.runs.options import FuzzOptions
from harness.runs.replanning import restore_samples
from harness.runs.run import Run
from harness.runs.settings import Settings
from harness.runs.stored_options import TrustedCode, options_of
from harness.runs.stored_results import read_results


def reproduce(finding: str, out: Path, pdb: bool, settings: Settings) -> int:
    results = read_results(out)
    groups = {case["id"]: group for group in results["groups"] for case in group["cases"]}
    found = None if finding in groups else _finding(results, finding, out)
    case_id = found["example"]["id"] if found else finding
    smallest = found["smallest"] if found and "case" in found.get("smallest", ()) else None
    stored = options_of(results, out)
    code = TrustedCode.of(settings, stored)
    code.require(stored, out)
    # Known divergences and policies would hide what is asked for.
    options = replace(stored, known=None, policies=(), in_process=pdb, **code.given)
    options = replace(options, has_config=settings.has_config)
    if isinstance(options, FuzzOptions):
        if not smallest:  # only the fuzzer can draw the case again
            if pdb:
                raise HarnessError(
                    "--pdb takes a fuzzed case only once shrunk. Give a finding's id."
                )
            return fuzz_and_report(replace(options, case=case_id))
        graphs = (out if out.is_dir() else out.parent) / "graphs"
        options = replace(options, specs=(*options.specs, *[graphs] * graphs.is_dir()))

    with closing(Run(options)) as run, quiet():
        group, samples = groups[case_id], []
        try:
            if smallest:
                # It may be a call of the op that is at fault in a composite.
                spec = run.catalogue[smallest["case"]["op"]]
                samples.append((smallest["call"], literal.sample_from_data(spec, smallest["case"])))
            if not isinstance(options, FuzzOptions):
                restore_samples([group], run)
                samples.append(("", find_sample(results, case_id)))
        except (LookupError, TypeError, ValueError) as error:
            if not samples:
                raise HarnessError(
                    f"{out}: cannot be rerun ({error}). Make the run again."
                ) from None
        if found:
            print(printable(found["title"]), end="\n\n")
        before = next(case for case in group["cases"] if case["id"] == case_id)
        if pdb and any(problem["kind"] == "crash" for problem in before.get("problems", ())):
            _step_into(run, run.targets[samples[0][1].op], samples[0][1])
            return 1
        # A mend that covers only the smallest case is none, so the example is run as well.
        for call, sample in samples:
            target = run.targets[sample.op]
            record = run.checker.check(target, sample)
            record["call"] = call or record["call"]
            print(describe_case(record, "", VERDICTS), end="\n\n")
            if _still_fails(record, found, results["strict"]):
                print("It still fails.")
                if pdb:
                    _debug(run, target, sample)
                return 1
    print("It no longer fails so." if found else "It does not fail.")
    return 0


def _finding(results: Results, given: str, out: Path) -> Finding:
    found = [each for each in results["findings"] if given and each["id"].startswith(given)]
    if len(found) > 1:
        ids = ", ".join(finding["id"] for finding in found[:8])
        raise HarnessError(f'"{given}" begins the id of several findings: {ids}. Give more of it.')
    if not found:
        hint = suggestion(given, (finding["id"] for finding in results["findings"]))
        raise HarnessError(
            f'{out}: no finding or case has the id "{given}". {hint} Name another run with --out.'
        )
    return found[0]


def _still_fails(record: CaseRecord, finding: Finding | None, strict: bool) -> bool:
    """For a finding, only a failure of its own kind and pass counts, or any that raises."""
    if finding and record["verdict"] == "unsupported" and finding["kind"] != "missing":
        raise HarnessError("the case is now unsupported, so nothing shows that it is mended.")
    problems = record.get("problems", [])
    if finding and finding["kind"] == "missing":
        return any(problem["kind"] == "missing" for problem in problems)
    own = finding and (finding["problem"]["kind"], finding["problem"]["phase"])
    failing = [problem for problem in problems if problem["verdict"] in failing_verdicts(strict)]
    ways = [(problem["kind"], problem["phase"]) for problem in failing]
    return any(own in (None, way) or way[0] in ("exception", "crash") for way in ways)


def _step_into(run: Run, target: Target, sample: Sample) -> None:
    print("This call ends its process, so the debugger stops before it.")
    job = make_job(target, sample) if sample.invalid else run.checker.oracle(target, sample).given
    with suppress(Raised, Unsupported):  # as when the debugger is quit inside the subject
        Pdb().runcall(run.checker.sides(target).subject.run, job)


def _debug(run: Run, target: Target, sample: Sample) -> None:
    """Stop where the subject raises, or else here, beside the arrays."""
    oracle = None if sample.invalid else run.checker.oracle(target, sample)
    job = oracle.given if oracle else make_job(target, sample)
    try:
        outcome = run.checker.sides(target).subject.run(job)
        got: Any = [*outcome.outputs, *outcome.gradients]
    except (Raised, Unsupported) as error:
        got = error
        if cause := error.__cause__:  # none comes from another interpreter
            post_mortem(cause.__traceback__)
            return
    names = {
        "case": sample,
        "inputs": {leaf.operand.label: leaf.stored for leaf in job.leaves},
        "cotangents": [leaf.stored for leaf in job.cotangents],
        "got": got,
        "expected": oracle.truth if oracle else None,
        "again": partial(run.checker.sides(target).subject.run, job),
    }
    print(f"In scope: {', '.join(names)}. `debug again()` steps into the call.")
    Pdb().run("None", names)

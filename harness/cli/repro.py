"""`harness repro`."""

from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from pdb import Pdb, post_mortem
from typing import Any

from harness.adapters.base import Unsupported
from harness.backends.failures import Raised
from harness.catalogue.spec import Spec
from harness.checking.checker import make_job, quiet
from harness.cli.fuzz import fuzz_with
from harness.core.errors import HarnessError, suggestion
from harness.core.results import VERDICTS, CaseRecord, Finding, Results, failing_verdicts
from harness.core.sample import Case
from harness.core.words import printable
from harness.fuzz.rounds import FuzzOptions
from harness.report.text import describe_case
from harness.repro import literal
from harness.repro.investigation import find_case
from harness.runs.options import Options
from harness.runs.run import Run
from harness.runs.saved_options import Code, command_of, options_of, settings_of
from harness.runs.saved_results import read_results


def reproduce(finding: str, out: Path, pdb: bool, code: Code) -> int:
    results = read_results(out)
    groups = {case["id"]: group for group in results["groups"] for case in group["cases"]}
    found = None if finding in groups else _finding(results, finding, out)
    case_id = found["example"]["id"] if found else finding
    smallest = found["smallest"] if found and "case" in found.get("smallest", ()) else None
    if lacking := code.lacking(options_of(results, out)):
        raise HarnessError(
            f"{out}: the run started code that is not built in, and a results file cannot start "
            f"that by itself. If you trust it, add: {lacking}"
        )
    is_fuzzed = command_of(results, out)[1] == "fuzz"
    if is_fuzzed and not smallest:  # only the fuzzer can draw the case again
        if pdb:
            raise HarnessError("--pdb takes a fuzzed case only once shrunk. Give a finding's id.")
        fuzzed = FuzzOptions(**settings_of(results, out) | code.given)
        return fuzz_with(replace(fuzzed, case=case_id, known=None))

    options = replace(_options(results, out, is_fuzzed), in_process=pdb, **code.given)
    with closing(Run(options)) as run, quiet():
        spec, cases = run.catalogue[groups[case_id]["op"]], []
        try:
            if smallest:
                cases.append((smallest["call"], literal.case_from(spec, smallest["case"])))
            if not is_fuzzed:
                cases.append(("", find_case(run, groups[case_id], case_id)[1]))
        except (LookupError, TypeError, ValueError) as error:
            if not cases:
                raise HarnessError(
                    f"{out}: cannot be rerun ({error}). Make the run again."
                ) from None
        if found:
            print(printable(found["title"]), end="\n\n")
        before = next(one for one in groups[case_id]["cases"] if one["id"] == case_id)
        if pdb and any(one["kind"] == "crash" for one in before.get("problems", ())):
            _step_into(run, spec, cases[0][1])
            return 1
        # A mend that covers only the smallest case is none, so the example is run as well.
        for call, case in cases:
            record = run.checker.check(spec, case)
            record["call"] = call or record["call"]
            print(describe_case(record, "", VERDICTS).rpartition("\n")[0], end="\n\n")
            if _still_fails(record, found, results["strict"]):
                print("It still fails.")
                if pdb:
                    _debug(run, spec, case)
                return 1
    print("It no longer fails so." if found else "It does not fail.")
    return 0


def _finding(results: Results, given: str, out: Path) -> Finding:
    found = [one for one in results["findings"] if given and one["id"].startswith(given)]
    if len(found) > 1:
        ids = ", ".join(one["id"] for one in found[:8])
        raise HarnessError(f'"{given}" begins the id of several findings: {ids}. Give more of it.')
    if not found:
        hint = suggestion(given, (one["id"] for one in results["findings"]))
        raise HarnessError(
            f'{out}: no finding or case has the id "{given}". {hint} Name another run with --out.'
        )
    return found[0]


def _options(results: Results, out: Path, is_fuzzed: bool) -> Options:
    """The run's own, less its known divergences: those would hide what is asked for."""
    options = options_of(results, out)
    graphs = (out if out.is_dir() else out.parent) / "graphs"
    specs = (*options.specs, *[graphs] * (is_fuzzed and graphs.is_dir()))
    return replace(options, specs=specs, known=None)


def _still_fails(record: CaseRecord, finding: Finding | None, strict: bool) -> bool:
    """For a finding, any other failure of its case belongs to another."""
    if finding and record["verdict"] == "unsupported" and finding["kind"] != "missing":
        raise HarnessError("the case is now unsupported, so nothing shows that it is mended.")
    problems = record.get("problems", [])
    if finding and finding["kind"] == "missing":
        return any(one["kind"] == "missing" for one in problems)
    own = finding and (finding["problem"]["kind"], finding["problem"]["phase"])
    return any(
        one["verdict"] in failing_verdicts(strict)
        and (own in (None, (one["kind"], one["phase"])) or one["kind"] in ("exception", "crash"))
        for one in problems
    )


def _step_into(run: Run, spec: Spec, case: Case) -> None:
    print("This call ends its process, so the debugger stops before it.")
    job = make_job(spec, case) if case.invalid else run.checker.oracle(spec, case).given
    with suppress(Raised, Unsupported):  # as when the debugger is quit inside the subject
        Pdb().runcall(run.checker.sides.subject.run, job)


def _debug(run: Run, spec: Spec, case: Case) -> None:
    """Stop where the subject raises, or else here, beside the arrays."""
    oracle = None if case.invalid else run.checker.oracle(spec, case)
    job = oracle.given if oracle else make_job(spec, case)
    try:
        outcome = run.checker.sides.subject.run(job)
        got: Any = [*outcome.outputs, *outcome.gradients]
    except (Raised, Unsupported) as error:
        got = error
        if cause := error.__cause__:  # none comes from another interpreter
            post_mortem(cause.__traceback__)
            return
    names = {
        "case": case,
        "inputs": {leaf.operand.label: leaf.stored for leaf in job.leaves},
        "cotangents": [leaf.stored for leaf in job.cotangents],
        "got": got,
        "expected": oracle.truth if oracle else None,
        "again": partial(run.checker.sides.subject.run, job),
    }
    print(f"In scope: {', '.join(names)}. `debug again()` steps into the call.")
    Pdb().run("None", names)

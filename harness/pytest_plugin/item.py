"""Runs the group of cases that a pytest item stands for."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import Any

import pytest

from harness.backends.failures import Raised
from harness.checking.checker import quiet
from harness.core.errors import HarnessError
from harness.core.problem import failing_verdicts
from harness.core.results import cases_with
from harness.core.sample import Sample
from harness.core.target import Target
from harness.pytest_plugin.selected import PAYLOAD
from harness.pytest_plugin.startup import OWNS_PROCESS, RUN
from harness.pytest_plugin.workers import SETUP, require_same_setup
from harness.report.text import describe_group
from harness.runs.garbage import left_unsearched
from harness.runs.run import Run
from harness.runs.split import DTYPE_JOINER
from harness.runs.threads import single_threaded

_INTRODUCED = pytest.StashKey[bool]()


@contextmanager
def _borrowing_process(run: Run) -> Iterator[None]:
    """Among the user's own tests, our signal handlers and thread limit last for one item."""
    with run.interrupts:
        _ = run.checker  # loads the libraries whose threads are to be limited
        with single_threaded():
            yield


def check_for(item: pytest.Item) -> Callable[[str, str, str], None]:
    """Runs every case of a group, whatever fails, and then fails if any did."""
    config, run = item.config, item.config.stash[RUN]
    owns_process = OWNS_PROCESS in config.stash
    payload: dict[str, Any] = {}
    item.stash[PAYLOAD] = payload

    def check_group(op: str, group: str, dtype: str) -> None:
        __tracebackhide__ = True
        try:
            if hasattr(config, "workerinput") and _INTRODUCED not in config.stash:
                if SETUP in config.workerinput:
                    require_same_setup(run, config.workerinput[SETUP])
                with left_unsearched() if owns_process else nullcontext():
                    payload["introduction"] = run.pair.introduction()
                config.stash[_INTRODUCED] = True
            if op not in run.catalogue:
                raise HarnessError(f'"{op}" has no spec any more. Run `harness generate`.')
            spec, target = run.catalogue[op], run.targets[op]
            if group == "structure":
                payload["structure"] = op
            with nullcontext() if owns_process else _borrowing_process(run):
                records = run.check_plan(spec, group, dtype.split(DTYPE_JOINER))
            run.interrupts.check()
            if not records:
                pytest.skip("no case of this group is selected")
            payload["records"] = records
        except HarnessError as error:
            payload["error"] = str(error)
            raise pytest.fail.Exception(str(error), pytrace=False) from None
        failing = failing_verdicts(run.options.strict)
        for record in records:
            if failed := cases_with(record, failing):
                message = describe_group(record, run.options.rerun, run.options.strict)
                if run.options.in_process:
                    _stop_in_first_failure(run, target, record["samples"][failed[0]["id"]], message)
                pytest.fail(message, pytrace=False)
        if {case["verdict"] for record in records for case in record["cases"]} == {"unsupported"}:
            pytest.skip(f"unsupported: {records[0]['cases'][0]['problems'][0]['message']}")

    return check_group


def _stop_in_first_failure(run: Run, target: Target, case: Sample, message: str) -> None:
    """For `--pdb`: stop where the subject raises, or else here, beside the arrays."""
    if not case.invalid:
        with quiet():
            oracle = run.checker.oracle(target, case)
            try:
                outcome = oracle.sides.subject.run(oracle.given)
            except Raised as error:
                raise (error.__cause__ or error) from None
            inputs = {leaf.operand.label: leaf.stored for leaf in oracle.given.leaves}  # noqa: F841
            cotangents = [leaf.stored for leaf in oracle.given.cotangents]  # noqa: F841
            got, expected = [*outcome.outputs, *outcome.gradients], oracle.truth  # noqa: F841
    pytest.fail(f"{message}\n\nIn scope: case, inputs, cotangents, got, expected", pytrace=False)

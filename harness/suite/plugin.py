"""The pytest plugin behind the generated tests: its flags, and running one group of cases."""

import json
from collections.abc import Callable, Generator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import pytest

from harness.cases.case import Case
from harness.cases.plan import LEVELS
from harness.errors import HarnessError
from harness.report.text import describe_group
from harness.results import failing_verdicts
from harness.run.checker import quiet
from harness.run.failures import Raised
from harness.spec.model import Spec
from harness.suite.garbage import freeze_at_exit, left_unsearched, seldom_collected
from harness.suite.interrupts import block_ctrl_c
from harness.suite.options import SHARED_FLAGS, Options
from harness.suite.recorder import RUN, SELECTION, Recorder, groups_in
from harness.suite.run import Run
from harness.suite.sharding import DTYPE_JOINER, Part, selection_of
from harness.suite.staging import hosted
from harness.suite.threads import pin_math_threads
from harness.suite.workers import SETUP, Workers, require_same_setup

_ENDING = pytest.StashKey[ExitStack]()
_INTRODUCED = pytest.StashKey[bool]()
_PAYLOAD = pytest.StashKey[dict[str, Any]]()
# Pytest has a --strict of its own, and pytest-timeout a --timeout.
_IN_PYTEST = {"strict": "strict_verdicts", "timeout": "case_timeout", "in_process": "usepdb"}


def groups(**dtypes_by_group: str) -> pytest.MarkDecorator:
    items = [(group, name) for group, names in dtypes_by_group.items() for name in names.split()]
    return pytest.mark.parametrize(("group", "dtype"), items)


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("harness", "checking a framework; see `harness run --help`").addoption
    add("--subject", default=Options.subject, help="the framework under test")
    add("--reference", default=Options.reference, help="what it is compared with")
    add("--python", help="the interpreter that runs the subject")
    add("--reference-python", help="the interpreter that runs the reference")
    add("--case-timeout", type=float, help="the seconds that a case may take")
    add("--memory", type=float, help="the gigabytes that a case may take")
    add("--specs", action="append", type=Path, default=[], help="a folder of further specs")
    add("--level", choices=LEVELS, default=Options.level, help="how many cases")
    add("--seed", type=int, default=Options.seed, help="the seed of the data")
    add("--case", help="run only the case with this id")
    add("--tolerances", type=Path, help="a tolerance table to apply last")
    add("--known", type=Path, help="a known-divergence file")
    add("--shrink", type=float, default=Options.shrink, help="seconds for shrinking the findings")
    add("--strict-verdicts", action="store_true", help="fail on imprecise and convention too")
    add("--out", type=Path, help="write the reports to this folder")
    add("--shard", metavar="I/N", help="run only this part of the selected groups")
    add("--progress", action="store_true", help="show a progress bar in place of dots")


@pytest.hookimpl(trylast=True)
def pytest_configure(config: pytest.Config) -> None:
    pin_math_threads()
    given = config.option
    if RUN not in config.stash:
        names = (*SHARED_FLAGS, "out", "case", "shrink", "strict", "in_process")
        settings = {name: getattr(given, _IN_PYTEST.get(name, name)) for name in names}
        try:
            shard = None if given.shard is None else Part.parse(given.shard)
            config.stash[RUN] = Run(Options(specs=tuple(given.specs), shard=shard, **settings))
        except HarnessError as error:
            raise pytest.UsageError(str(error)) from None
    run = config.stash[RUN]
    ending = config.stash[_ENDING] = ExitStack()
    config.add_cleanup(ending.close)
    ending.enter_context(run.interrupts)
    ending.enter_context(seldom_collected())
    ending.callback(run.close)
    if hasattr(config, "workerinput"):
        ending.callback(hosted.close)
        freeze_at_exit()
        block_ctrl_c(False)
    else:
        config.pluginmanager.register(Recorder(config), "harness-recorder")
        config.pluginmanager.register(Workers(run))


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    """After `-k` and the like, so that a shard is a part of what they leave."""
    ours = (item for item in items if "check" in getattr(item, "fixturenames", ()))
    named = {item: groups_in(item.nodeid) for item in ours}
    selected = {group for own in named.values() for group in own}
    config.stash[SELECTION] = selection_of(selected)
    if hasattr(config, "workeroutput"):  # for a worker that runs no group
        config.workeroutput["harness"] = {"selection": config.stash[SELECTION]}
    if shard := config.stash[RUN].options.shard:
        others = selected - shard.share(selected)
        config.hook.pytest_deselected(items=[one for one in named if others & {*named[one]}])
        items[:] = [one for one in items if others.isdisjoint(named.get(one, ()))]


@pytest.hookimpl(wrapper=True)
def pytest_runtestloop(session: pytest.Session) -> Generator[None, object, object]:
    try:
        return (yield)
    finally:
        session.config.stash[RUN].interrupts.hold()  # what is left is to report


@pytest.hookimpl(trylast=True)
def pytest_sessionfinish(session: pytest.Session) -> None:
    """A worker whose connection is gone never gets to its cleanups, and its server lives on."""
    if hasattr(session.config, "workerinput"):
        session.config.stash[_ENDING].close()


@pytest.fixture
def check(request: pytest.FixtureRequest) -> Callable[[str, str, str], None]:
    """Run every case of a group, whatever fails, and then fail if any did."""
    return check_for(request.node)


def check_for(item: pytest.Item) -> Callable[[str, str, str], None]:
    config, run = item.config, item.config.stash[RUN]
    payload: dict[str, Any] = {}
    item.stash[_PAYLOAD] = payload

    def check_group(op: str, group: str, dtype: str) -> None:
        __tracebackhide__ = True
        try:
            if hasattr(config, "workerinput") and _INTRODUCED not in config.stash:
                if SETUP in config.workerinput:
                    require_same_setup(run, config.workerinput[SETUP])
                with left_unsearched():
                    payload["introduction"] = run.pair.introduction()
                config.stash[_INTRODUCED] = True
            if op not in run.catalogue:
                raise HarnessError(f'"{op}" has no spec any more. Run `harness generate`.')
            spec = run.catalogue[op]
            planned = (run.cases(spec, group, name) for name in dtype.split(DTYPE_JOINER))
            by_dtype = list(filter(None, planned))
            if group == "structure":
                payload["structure"] = op
            if not by_dtype:
                pytest.skip("no case of this group is selected")
            records = run.check_groups(spec, by_dtype)
            run.interrupts.check()
            payload["records"] = records
        except HarnessError as error:
            payload["error"] = str(error)
            raise pytest.fail.Exception(str(error), pytrace=False) from None
        failing = failing_verdicts(run.options.strict)
        for cases, record in zip(by_dtype, records, strict=True):
            pairs = zip(cases, record["cases"], strict=True)
            if failed := [case for case, result in pairs if result["verdict"] in failing]:
                message = describe_group(record, run.options.rerun, run.options.strict)
                if config.getoption("usepdb"):
                    _stop_in_first_failure(run, spec, failed[0], message)
                pytest.fail(message, pytrace=False)
        if all(one["verdict"] == "unsupported" for record in records for one in record["cases"]):
            pytest.skip(f"unsupported: {records[0]['cases'][0]['problems'][0]['message']}")

    return check_group


def _stop_in_first_failure(run: Run, spec: Spec, case: Case, message: str) -> None:
    """For `--pdb`: stop where the subject raises, or else here, beside the arrays."""
    if not case.invalid:
        with quiet():
            oracle = run.checker.oracle(spec, case)
            try:
                outcome = oracle.sides.subject.run(oracle.given)
            except Raised as error:
                raise (error.__cause__ or error) from None
            inputs = {leaf.operand.label: leaf.stored for leaf in oracle.given.leaves}  # noqa: F841
            cotangents = [leaf.stored for leaf in oracle.given.cotangents]  # noqa: F841
            got, expected = [*outcome.outputs, *outcome.gradients], oracle.truth  # noqa: F841
    pytest.fail(f"{message}\n\nIn scope: case, inputs, cotangents, got, expected", pytrace=False)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(
    item: pytest.Item, call: pytest.CallInfo[None]
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    if call.when == "call" and _PAYLOAD in item.stash:
        attach_payload(item, report)
    return report


def attach_payload(item: pytest.Item, report: pytest.TestReport) -> None:
    """An attribute of a report travels from an xdist worker with it, wherever that runs."""
    payload, stash = item.stash[_PAYLOAD], item.config.stash
    del item.stash[_PAYLOAD]
    is_worker = hasattr(item.config, "workerinput")
    if is_worker and SELECTION in stash:  # once, since the main process collects nothing
        payload["selection"] = stash[SELECTION]
        del stash[SELECTION]
    # As JSON, since xdist's own encoding is slow, and refuses lone surrogates.
    report.harness = json.dumps(payload) if is_worker else payload  # type: ignore[attr-defined]

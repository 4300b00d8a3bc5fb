"""Collects the groups' records in pytest's main process, and writes the run's results."""

import os
import sys
import time
from collections.abc import Generator, Sequence
from contextlib import nullcontext
from typing import Any, TextIO

import pytest

from harness.core.errors import HarnessError
from harness.core.output import Outlet
from harness.core.results import GroupRecord, Results, Selection, exit_status
from harness.core.target import Target
from harness.pytest_plugin.flags import given
from harness.pytest_plugin.selected import SELECTED
from harness.pytest_plugin.startup import RUN
from harness.pytest_plugin.workers import is_local, name_of
from harness.report.progress import Progress
from harness.report.terminal import summary
from harness.runs.assembly import lost_group, mark_shard
from harness.runs.digests import source_digests
from harness.runs.finalize import conclude, require_checked
from harness.runs.interrupts import TOO_EARLY
from harness.runs.skip_notes import passed_over, why_none_ran
from harness.runs.split import Group

_GIVEN_UP = "the run cannot be made"


class Recorder:
    def __init__(self, session: pytest.Session) -> None:
        self._session, self.config = session, session.config
        self.run = session.config.stash[RUN]
        self.groups: dict[str, list[Group]] = {}  # by node id, of our items alone
        self.records: list[GroupRecord] = []
        self.error: str | None = None
        self.results: Results | None = None
        self._progress: Progress | None = None
        self._stream: TextIO | None = None
        self._total = self._finished = 0
        self._stopped = False  # by a signal, or as by `pytest.exit`
        self._taken: set[Group] = set()
        self._lost_workers: list[str] = []
        self._sources: dict[str, str] = {}
        self._with_structure: set[str] = set()  # the ops whose group of that name was selected
        self._started = time.time()

    def examine(self) -> None:
        try:
            has_workers = self.config.pluginmanager.has_plugin("dsession")
            self.run.examine(has_workers)
            if self.run.options.shard:  # now, since the files may be edited during the run
                self._sources = source_digests(self.run.options)
            if has_workers:
                self.run.close()  # each worker has a subject of its own
        except HarnessError as error:
            self.error = str(error)
            # Once tests are collected, pytest gets to its summary, which shows the error.
            has_summary = SELECTED in self.config.stash
            pytest.exit(_GIVEN_UP if has_summary else str(error), returncode=2)

    def expect(self, total: int) -> None:
        self._total = total
        if given(self.config, "--progress") and self._progress is None:
            # A descriptor of our own: pytest redirects the usual one around every test.
            self._stream = Outlet(os.dup(1), "w").as_text(sys.stdout)
            self._progress = Progress(total, self._stream, self.run.options.strict)

    def pytest_internalerror(self, excrepr: object) -> None:
        self.error = f"pytest stopped with an internal error:\n{excrepr}"

    @pytest.hookimpl(tryfirst=True)
    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        is_signal = excinfo.type is KeyboardInterrupt  # xdist raises a subclass, as for -x
        self._stopped = is_signal or excinfo.errisinstance(pytest.exit.Exception)
        self.run.interrupts.received |= is_signal

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any, error: object) -> None:
        if error and not is_local(node.gateway.spec):
            cause = str(error).strip().rpartition("\n")[2]
            self._lost_workers.append(f"the worker {name_of(node.gateway.spec)} was lost ({cause})")

    @pytest.hookimpl(wrapper=True)
    def pytest_report_teststatus(self, report: pytest.TestReport) -> Generator[None, Any, Any]:
        category, letter, word = yield
        is_on_bar = self._progress and report.nodeid in self.groups
        return (category, "", "") if is_on_bar else (category, letter, word)

    def record(self, report: pytest.TestReport, payload: dict[str, Any]) -> None:
        if "groups" in payload:
            self.groups[report.nodeid] = [Group(*group) for group in payload["groups"]]
        if report.nodeid not in self.groups:
            return
        if "introduction" in payload:
            self.run.pair.take_in(payload["introduction"])
        if report.when not in ("setup", "teardown"):
            self._finished += len(self.groups[report.nodeid])
            self._taken.update(self.groups[report.nodeid])
        if "structure" in payload:
            self._with_structure.add(payload["structure"])
        if "error" in payload:
            self._give_up(payload["error"], getattr(report, "node", None))
        else:
            for record in payload.get("records") or self._lost(report):
                self.records.append(record)
                if self._progress:
                    self._progress.advance(record)
        self.run.interrupts.check()

    def _give_up(self, error: str, node: Any) -> None:
        if node and not is_local(node.gateway.spec):
            error = f"the worker {name_of(node.gateway.spec)}: {error}"
        self.error = self.error or error
        self._session.shouldstop = _GIVEN_UP
        if node:  # asked politely, the other workers would first run all that they were given
            raise self._session.Interrupted(_GIVEN_UP)

    def _lost(self, report: pytest.TestReport) -> list[GroupRecord]:
        groups = self.groups[report.nodeid] if report.failed else ()
        known = (group for group in groups if group.op in self.run.catalogue)
        return [lost_group(self.run, *group, report.longreprtext) for group in known]

    def finish(self) -> None:
        session = self._session
        if self._progress:
            self._progress.close()
        selected = self.config.stash.get(SELECTED, None)
        selection = selected["selection"] if selected else None
        is_shard = bool(self.run.options.shard and selection and selection["groups"])
        # An empty selection with no report asked for is left to pytest's own exit status.
        if not (self._total or self.error or self.run.options.out or is_shard):
            return
        try:
            if not self.error:
                with self.run.interrupts:
                    self._conclude(selection, is_shard)
        except HarnessError as error:
            self.error = str(error)
        if self.error:
            session.exitstatus = 2
        elif self.results and session.exitstatus in (0, pytest.ExitCode.NO_TESTS_COLLECTED):
            # A shard may have no item. Under strict, a fixed divergence fails though no item does.
            session.exitstatus = exit_status(self.results)

    def _conclude(self, selection: Selection | None, is_shard: bool) -> None:
        options = self.run.options
        targets = [self.run.targets[op] for op in sorted(self._with_structure)]
        if not self.records and (self._stopped or not is_shard):
            raise HarnessError(TOO_EARLY if self._stopped else self._why_nothing_ran(targets))

        def amend(results: Results) -> None:
            results["notes"] += [] if options.case else passed_over(targets, self.run.pair.infos[0])
            results["notes"] += self._lost_workers
            if selection:
                other_ops = sorted(self.run.catalogue.keys() - selection["ops"])
                results["selection"] = {**selection, "other_ops": other_ops}
            if options.part:
                mark_shard(results, options.part, len(self._taken), self._sources)

        complete = self._finished >= self._total
        with self._stream or nullcontext():
            self.results = conclude(
                self.run, self.records, self._started, complete, self._stopped, amend, self._stream
            )
        if not is_shard and self.results["complete"]:
            require_checked(self.results)

    def _why_nothing_ran(self, targets: Sequence[Target]) -> str:
        if self._lost_workers:
            return f"no case ran: {self._lost_workers[0]}. Check its packages and its output."
        if case := self.run.options.case:
            flags = "--subject, --seed" if targets else "--seed"
            return f'no case has the id "{case}". Give the {flags} and --specs of its run.'
        if reason := why_none_ran(targets, self.run.pair.infos[0]):
            return f"no case ran: {reason}"
        return "no case ran. Widen the selection; `harness list` shows each op's dtypes."

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if self.results:
            terminalreporter.write_line(summary(self.results, self.run.options.out))
        if self.error:
            terminalreporter.write_line(f"error: {self.error}", red=True)

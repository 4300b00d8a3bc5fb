"""Collects the groups' records in pytest's main process, and writes the run's results."""

import os
import re
import sys
import time
from collections.abc import Generator, Sequence
from typing import Any

import pytest

from harness.errors import HarnessError
from harness.report.terminal import Progress, summary
from harness.results import GroupRecord, Results
from harness.suite.addressing import passed_over, why_none_ran
from harness.suite.assembly import lost_group
from harness.suite.concluding import conclude
from harness.suite.options import Run

RUN = pytest.StashKey[Run]()
_ITEM = re.compile(r"test_\w+\.py::test_(\w+)\[(\w+)-(\w+)\]$")


class Recorder:
    def __init__(self, config: pytest.Config) -> None:
        self.config, self.run = config, config.stash[RUN]
        self.records: list[GroupRecord] = []
        self.error: str | None = None
        self.results: Results | None = None
        self._progress: Progress | None = None
        self._total = self._finished = 0
        self._interrupted = False
        self._with_structure: set[str] = set()  # the ops whose group of that name was selected
        self._started = time.time()

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionstart(self, session: pytest.Session) -> None:
        self._session = session
        try:
            if not self.config.option.collectonly:
                self.run.examine()
                if self.config.pluginmanager.has_plugin("dsession"):
                    self.run.close()  # each worker has a subject of its own
        except HarnessError as error:
            self.error = str(error)
            pytest.exit(str(error), returncode=2)

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self._begin(len(session.items))

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, ids: Sequence[str]) -> None:
        self._begin(len(ids))

    def _begin(self, total: int) -> None:
        self._total = total
        shown = self.config.option.progress and not self.config.option.collectonly
        if shown and self._progress is None:
            # A descriptor of our own: pytest redirects the usual one around every test.
            self._stream = os.fdopen(os.dup(1), "w", encoding=sys.stdout.encoding)
            self._progress = Progress(total, self._stream, self.run.options.strict)

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            self.error = f"the tests could not be collected:\n{report.longreprtext}"

    def pytest_internalerror(self, excrepr: object) -> None:
        self.error = f"pytest stopped with an internal error:\n{excrepr}"

    def pytest_keyboard_interrupt(self) -> None:
        self._interrupted = True

    @pytest.hookimpl(wrapper=True)
    def pytest_report_teststatus(self) -> Generator[None, Any, Any]:
        category, letter, word = yield
        return (category, "", "") if self._progress else (category, letter, word)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        payload = report.__dict__.pop("harness", {})
        self._finished += report.when not in ("setup", "teardown")
        if "structure" in payload:
            self._with_structure.add(payload["structure"])
        if "error" in payload:
            self.error = self.error or payload["error"]
            session = self.config.pluginmanager.get_plugin("dsession") or self._session
            session.shouldstop = "the run cannot be made"
        elif record := payload.get("record") or self._lost(report):
            self.records.append(record)
            if self._progress:
                self._progress.advance(record)

    def _lost(self, report: pytest.TestReport) -> GroupRecord | None:
        item = _ITEM.search(report.nodeid)
        if not report.failed or not item or item[1] not in self.run.catalogue:
            return None
        return lost_group(self.run, item[1], item[2], item[3], report.longreprtext)

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self._progress:
            self._progress.close()
            self._stream.close()
        # An empty selection with no report asked for is left to pytest's own exit status.
        if self.config.option.collectonly or not (
            self._total or self.error or self.run.options.out
        ):
            return
        try:
            self._conclude()
        except HarnessError as error:
            self.error = str(error)
        if self.error:
            session.exitstatus = 2

    def _conclude(self) -> None:
        options = self.run.options
        if self.error:
            return
        if not self.records and self._interrupted:
            raise HarnessError("the run was interrupted before any case had finished.")
        specs = [self.run.catalogue[op] for op in sorted(self._with_structure)]
        subject = self.run.checker.sides.subject.facts
        if not self.records and not options.case and (reason := why_none_ran(specs, subject)):
            raise HarnessError(f"no case ran: {reason}")
        if not self.records:
            flags = "--subject, --seed" if specs else "--seed"
            raise HarnessError(
                f'no case has the id "{options.case}". Give the {flags} and --specs of its run.'
                if options.case
                else "no case ran. Widen the selection; `harness list` shows each op's dtypes."
            )
        complete = self._finished >= self._total
        notes = [] if options.case else list(passed_over(specs, subject))
        results = conclude(
            *(self.run, self.records, self._started, complete, self._interrupted),
            amend=lambda results: results["notes"].extend(notes),
        )
        self.results = results
        if results["counts"]["unsupported"] == sum(results["counts"].values()):
            reason = self.records[0]["cases"][0]["problems"][0]["message"]
            raise HarnessError(f"no case ran: all are unsupported ({reason}). Extend the adapter.")

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if self.results:
            terminalreporter.write_line(summary(self.results, self.run.options.out))
        if self.error:
            terminalreporter.write_line(f"error: {self.error}", red=True)

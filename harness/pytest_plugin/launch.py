"""`harness run`: renders the selection to a temporary folder, and has pytest run it."""

from collections.abc import Sequence
from pathlib import Path

import pytest

from harness.catalogue.plan import groups_in
from harness.catalogue.spec import Spec
from harness.core.errors import HarnessError
from harness.core.results import Results
from harness.pytest_plugin.flags import JOIN_DTYPES, prefixed, pytest_words
from harness.pytest_plugin.main_process import RECORDER, start_recorder
from harness.pytest_plugin.recorder import Recorder
from harness.pytest_plugin.render import render
from harness.pytest_plugin.staging import staged
from harness.pytest_plugin.startup import RUN
from harness.pytest_plugin.workers import Hosting
from harness.runs.options import Options
from harness.runs.run import Run
from harness.runs.threads import cores

# Starting a worker costs about as much as this many groups.
_GROUPS_A_WORKER = 200
# Pytest's own, most of which would be called for every item.
_UNUSED_PLUGINS = (
    *("cacheprovider", "warnings", "logging", "faulthandler", "unraisableexception"),
    *("threadexception", "unittest", "doctest", "junitxml", "pastebin", "setuponly", "setupplan"),
    "terminal",  # the summary of findings takes the place of its output
)


class _Launch:
    """Here every item is ours, so the run starts at once."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self.recorder: Recorder | None = None

    @pytest.hookimpl(tryfirst=True)
    def pytest_configure(self, config: pytest.Config) -> None:
        config.stash[RUN] = self.run

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionstart(self, session: pytest.Session) -> None:
        try:
            start_recorder(session)
        finally:  # it holds the error, if the run cannot be made
            self.recorder = session.config.stash.get(RECORDER, None)

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed and self.recorder:
            self.recorder.error = f"the tests could not be collected:\n{report.longreprtext}"


def launch(
    run: Run,
    specs: Sequence[Spec],
    dtypes: Sequence[str],
    workers: int | None,
    remote: Sequence[str] = (),
) -> tuple[Results | None, str | None]:
    """The results, if any case was recorded, and what kept the run from being made, if anything."""
    groups = sum(len(groups_in(spec, dtypes)) for spec in specs)
    if not groups:
        raise HarnessError("no case ran: nothing is selected. `harness list` shows the catalogue.")
    shard = run.options.part
    if workers is None:
        workers = 0 if remote else _workers_for(run, groups // (shard.of if shard else 1))
    run.examine(bool(workers or remote))  # a broken adapter is reported before pytest starts
    flags = _flags(run.options, workers, remote)
    # Fewer items cost less, but a small run needs them all to share out.
    if groups >= _GROUPS_A_WORKER * max(workers + len(remote), 1):
        flags.append(prefixed(JOIN_DTYPES.name))
    files = render(specs, Path(), dtypes=dtypes)
    modules = {path.name: text for path, text in files.items()}
    hooks, hosting = _Launch(run), Hosting(modules)
    with staged(modules):
        plugins = [hooks, *[hosting] * bool(remote)]
        status = pytest.main(flags, plugins=plugins)
    if hosting.error:
        return None, hosting.error
    if hooks.recorder is None or not (hooks.recorder.results or hooks.recorder.error):
        run.interrupts.check()
        raise HarnessError(f"pytest could not start (exit status {int(status)}).")
    return hooks.recorder.results, hooks.recorder.error


def _workers_for(run: Run, groups: int) -> int:
    workers = run.pair.fitted_workers(min(cores(), groups // _GROUPS_A_WORKER))
    return 0 if workers == 1 else workers


def _flags(options: Options, workers: int, remote: Sequence[str]) -> list[str]:
    flags = ["--noconftest", "--assert=plain", "--import-mode=importlib"]
    for plugin in _UNUSED_PLUGINS:
        flags += ["-p", f"no:{plugin}"]
    flags += ["-p", "harness.pytest_plugin.plugin", "-p", "harness.pytest_plugin.startup"]
    if workers or remote:
        flags += ["-p", "xdist.plugin", "--dist=worksteal"]
    if remote:  # a machine that is gone cannot be asked for another worker
        flags += [f"--tx={spec}" for spec in (*remote, *["popen"] * workers)]
        flags += ["--max-worker-restart=0"]
    elif workers:
        flags += ["-n", str(workers)]
    return [*flags, *pytest_words(options)]

"""`harness run`: renders the selection to a temporary folder, and has pytest run it."""

import os
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pytest

from harness.cases.plan import groups_of
from harness.errors import HarnessError
from harness.results import Results
from harness.spec.model import Spec
from harness.suite.options import Options, Run
from harness.suite.recorder import RUN, Recorder
from harness.suite.render import render, write_rendered

# Starting a worker costs about as much as this many groups.
_GROUPS_A_WORKER = 200


class _Launch:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.recorder: Recorder | None = None

    @pytest.hookimpl(tryfirst=True)
    def pytest_configure(self, config: pytest.Config) -> None:
        config.stash[RUN] = self.run

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionstart(self, session: pytest.Session) -> None:
        self.recorder = session.config.pluginmanager.get_plugin("harness-recorder")


def launch(
    run: Run, specs: Sequence[Spec], dtypes: Sequence[str], workers: int | None
) -> tuple[Results | None, str | None]:
    """The results, if any case was recorded, and what kept the run from being made, if anything."""
    groups = sum(
        not dtypes or name in dtypes
        for spec in specs
        for names in groups_of(spec).values()
        for name in names
    )
    if not groups:
        raise HarnessError("no case ran: nothing is selected. `harness list` shows the catalogue.")
    run.examine()  # a broken adapter is reported before pytest starts
    hooks = _Launch(run)
    with tempfile.TemporaryDirectory(prefix="harness-") as name, _isolated(Path(name)) as folder:
        write_rendered(render(specs, folder, dtypes=dtypes), folder)
        flags = _flags(run.options, folder, _workers_for(groups) if workers is None else workers)
        status = pytest.main(flags, plugins=[hooks, _Silence()])
    if hooks.recorder is None:
        raise HarnessError(f"pytest could not start (exit status {int(status)}).")
    return hooks.recorder.results, hooks.recorder.error


def _workers_for(groups: int) -> int:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    workers = min(cores, groups // _GROUPS_A_WORKER)
    return 0 if workers == 1 else workers


def _flags(options: Options, folder: Path, workers: int) -> list[str]:
    flags = [str(folder), "-c", str(folder / "pytest.ini"), f"--confcutdir={folder}"]
    flags += ["--noconftest", "--assert=plain", "--import-mode=importlib"]
    for plugin in ("cacheprovider", "warnings", "logging", "faulthandler"):
        flags += ["-p", f"no:{plugin}"]
    flags += ["-p", "harness.suite.plugin", "--progress"]
    if workers:
        flags += ["-p", "xdist.plugin", "-n", str(workers), "--dist=worksteal"]
    # Joined by "=", or pytest would take a value that is a path for a place to look for tests.
    renamed = {"--timeout": "--case-timeout"}
    flags += [f"{renamed.get(flag, flag)}={value}" for flag, value in options.changed()]
    flags += [f"--case={options.case}"] * bool(options.case)
    return flags + ["--strict-verdicts"] * options.strict


@contextmanager
def _isolated(folder: Path) -> Iterator[Path]:
    """The user's pytest plugins and settings belong to their own tests, and ours to this run."""
    (folder / "pytest.ini").write_text("[pytest]\n")
    names = ("PYTEST_ADDOPTS", "PYTEST_PLUGINS", "PYTEST_DISABLE_PLUGIN_AUTOLOAD")
    saved = {name: os.environ.pop(name) for name in names if name in os.environ}
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    try:
        yield folder
    finally:
        del os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"]
        os.environ.update(saved)
        # Left imported, these would stand in for the modules of this process's next run.
        for path in folder.glob("test_*.py"):
            sys.modules.pop(path.stem, None)


class _Silence:
    """The summary of findings takes the place of pytest's own output."""

    @pytest.hookimpl(trylast=True)
    def pytest_configure(self, config: pytest.Config) -> None:
        reporter: Any = config.pluginmanager.get_plugin("terminalreporter")
        sink = open(os.devnull, "w", encoding="utf-8", errors="replace")  # noqa: SIM115
        config.add_cleanup(sink.close)
        config.pluginmanager.unregister(reporter)
        config.pluginmanager.register(type(reporter)(config, sink), "terminalreporter")

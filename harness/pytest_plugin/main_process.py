"""The plugin's part in pytest's main process, which under xdist collects nothing itself."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import pytest

from harness.pytest_plugin.flags import given, short_flags
from harness.pytest_plugin.generated_folder import folders_of
from harness.pytest_plugin.selected import IS_RECORDED, SELECTED, detach, start_selected
from harness.pytest_plugin.startup import RUN, start_run
from harness.pytest_plugin.workers import SETUP, is_local

if TYPE_CHECKING:
    from harness.pytest_plugin.recorder import Recorder

RECORDER = pytest.StashKey["Recorder"]()


def start_recorder(session: pytest.Session) -> "Recorder":
    """After the run has started."""
    config = session.config
    if RECORDER not in config.stash:
        from harness.pytest_plugin.recorder import Recorder

        config.stash[RECORDER] = recorder = Recorder(session)
        config.pluginmanager.register(recorder, "harness-recorder")
        recorder.examine()
    return config.stash[RECORDER]


class MainProcess:
    """Starts the recorder when the first of our items reports, here or from a worker."""

    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._is_refused = False

    @property
    def _session(self) -> pytest.Session:
        # Pytest's start-of-session hook is past when a nested conftest brings this plugin.
        session = self._config.pluginmanager.get_plugin("session")
        assert isinstance(session, pytest.Session)
        return session

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_setupnodes(self, specs: Sequence[Any]) -> None:
        """A worker elsewhere is told at its start which files and versions it must have."""
        if not all(map(is_local, specs)) and (folders := folders_of(self._config)):
            start_run(self._config, [path for folder in folders for path in folder.specs])
            start_recorder(self._session)

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput[IS_RECORDED] = True
        if not is_local(node.gateway.spec) and RUN in self._config.stash:
            from harness.runs.digests import setup_of

            node.workerinput[SETUP] = setup_of(self._config.stash[RUN])

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        self._is_refused |= hasattr(report, "harness_refused")

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        if selected := getattr(node, "workeroutput", {}).get("harness"):
            self._config.stash[SELECTED] = selected

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        stash, payload = self._config.stash, detach(report)
        if "selected" in payload:
            stash[SELECTED] = payload["selected"]
            start_selected(self._config)
            start_recorder(self._session).expect(payload["selected"]["groups"])
        if RECORDER in stash:
            stash[RECORDER].record(report, payload)

    @pytest.hookimpl(tryfirst=True)  # before xdist waits for its workers: a kill may be near
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        config = self._config
        if self._is_empty_run(session):
            start_selected(config)
            start_recorder(session)
        if RECORDER in config.stash:
            config.stash[RECORDER].finish()
        if self._is_refused:
            session.exitstatus = pytest.ExitCode.INTERRUPTED

    def _is_empty_run(self, session: pytest.Session) -> bool:
        """Whether none of our items ran, and the harness must still answer for that.

        An empty shard writes its report. A report that is asked for and has no case is an error.
        """
        config, selected = self._config, self._config.stash.get(SELECTED, None)
        if not selected or selected["groups"] or config.option.collectonly or self._is_refused:
            return False
        is_empty_shard = selected["selection"]["groups"] > 0
        wants_report = session.testscollected == 0 and given(config, "--out") is not None
        return is_empty_shard or wants_report

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if RECORDER in self._config.stash:
            for note in short_flags(self._config).notes(self._config):
                terminalreporter.write_line(f"note: {note}", yellow=True)

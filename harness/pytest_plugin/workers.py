"""The main process's dealings with xdist's workers, on this machine and on others."""

import os
import signal
from collections.abc import Generator, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import pytest

from harness.core.errors import HarnessError
from harness.runs.interrupts import block_ctrl_c

if TYPE_CHECKING:
    from harness.runs.run import Run

SETUP = "harness_setup"  # in a remote worker's input: what it must have the same

_HOST = """
from harness.runs.threads import pin_math_threads
from harness.pytest_plugin.staging import host
pin_math_threads()
host(channel.receive())
"""


def is_local(spec: Any) -> bool:
    """Whether a worker has this process's folder and interpreter."""
    return bool(spec.popen) and not (spec.chdir or spec.python or spec.via)


def name_of(spec: Any) -> str:
    """The worker's name, as the user wrote it after `--tx`."""
    return str(spec).removeprefix("execmodel=main_thread_only//")


def _node_manager(config: pytest.Config) -> Any:
    return getattr(config.pluginmanager.get_plugin("dsession"), "nodemanager", None)


def require_same_setup(run: "Run", expected: Mapping[str, str]) -> None:
    """Refuses a remote worker whose files or versions differ, and so might its verdicts."""
    from harness.runs.digests import differences, setup_of

    if unlike := differences(setup_of(run), expected):
        raise HarnessError(
            f"these differ from the main process's: {', '.join(unlike)}. Give its folder, "
            f"{os.getcwd()}, the same files, and its Python the same packages."
        )


class Workers:
    """Stops local workers when the run is stopped."""

    def __init__(self, config: pytest.Config) -> None:
        self._pids: dict[str, int] = {}
        # Under pytest itself, the run starts only when a worker reports the first of our items.
        nodes = _node_manager(config)
        for gateway in nodes.group if nodes else ():
            self.pytest_xdist_newgateway(gateway)

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_setupnodes(self, specs: Sequence[Any]) -> None:
        """Until a worker has its handler, Ctrl-C would make it print a traceback."""
        if all(map(is_local, specs)):  # a connection may hang, and must stay interruptible
            block_ctrl_c(True)

    @pytest.hookimpl(wrapper=True)
    def pytest_sessionstart(self) -> Generator[None, None, None]:
        try:
            return (yield)
        finally:
            block_ctrl_c(False)

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_newgateway(self, gateway: Any) -> None:
        if gateway.spec.popen and not gateway.spec.via:
            self._pids[gateway.id] = gateway._rinfo().pid

    @pytest.hookimpl(optionalhook=True, trylast=True)
    def pytest_testnodedown(self, node: Any) -> None:
        self._pids.pop(node.gateway.id, None)
        # Xdist would call its group failed, and start another worker.
        if getattr(node, "workeroutput", {}).get("exitstatus") == pytest.ExitCode.INTERRUPTED:
            raise KeyboardInterrupt

    def pytest_keyboard_interrupt(self) -> None:
        """Stops the workers now. Left to xdist, they would work on for seconds."""
        for pid in self._pids.values():
            with suppress(OSError):
                os.kill(pid, signal.SIGTERM)


class Hosting:
    """For `harness run --tx`: sends the rendered tests to workers that share no disk with it."""

    def __init__(self, modules: Mapping[str, str]) -> None:
        self._modules = dict(modules)
        self._waiting: list[str] = []
        self.error: str | None = None

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_setupnodes(self, config: pytest.Config, specs: Sequence[Any]) -> None:
        # Xdist would copy pytest to each, into a new folder where the user's paths lead nowhere.
        session: Any = config.pluginmanager.get_plugin("dsession")
        session.nodemanager.roots = []
        for spec in specs:
            spec.chdir = spec.chdir if "chdir=" in str(spec) else None
        self._waiting = names = [name_of(spec) for spec in specs]
        for spec, name in zip(specs, names, strict=True):
            if spec.socket and sum(other.socket == spec.socket for other in specs) > 1:
                self._refuse(f"--tx {name}: a socket server serves one worker. Start one for each.")

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_newgateway(self, gateway: Any) -> None:
        if not is_local(gateway.spec):
            channel = gateway.remote_exec(_HOST)
            with suppress(OSError):  # if it has failed already, waiting gives the cause
                channel.send(self._modules)
            channel.waitclose()
        del self._waiting[:1]

    @pytest.hookimpl(wrapper=True)
    def pytest_sessionstart(self, session: pytest.Session) -> Generator[None, None, None]:
        try:
            return (yield)
        except pytest.exit.Exception:  # worded already
            raise
        except Exception as error:
            cause = (str(error).strip().splitlines() or [type(error).__name__])[-1]
            cause = "no connection" if type(error).__name__ == "HostNotFound" else cause
            worker = "".join(f" {name}" for name in self._waiting[:1])
            self._refuse(
                f"--tx{worker}: the worker cannot be started ({cause}). Check the address, and "
                "that its Python has this release of grad-harness."
            )
        finally:
            nodes = _node_manager(session.config)
            if self.error and nodes:
                nodes.teardown_nodes()

    def _refuse(self, error: str) -> None:
        self.error = error
        raise pytest.Session.Interrupted("the run cannot be made")

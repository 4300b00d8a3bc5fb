"""A child process that answers requests, watched for its death, its time and its memory."""

import os
import selectors
import signal
import subprocess
import time
import weakref
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from harness.errors import HarnessError
from harness.remote import wire
from harness.remote.memory import Gauge
from harness.run.failures import Died

_TICK = 0.05
_KEPT_OUTPUT = 16_000
# It leads the child's process group, and kills the group when its input closes. That happens
# however this process ends, even by SIGKILL, which no handler here would see.
_WARDEN = ("/bin/sh", "-c", "read _; kill -s KILL 0")


class Limits(NamedTuple):
    seconds: float = 120
    gigabytes: float = 4

    @property
    def for_start(self) -> "Limits":
        """A framework may compile itself when it is first imported."""
        return Limits(max(10 * self.seconds, 60), max(self.gigabytes, 8))


class Child:
    def __init__(self, command: Sequence[str], label: str) -> None:
        if os.name != "posix":
            raise HarnessError(
                f"{label}: a child process needs Linux or macOS. On Windows use WSL."
            )
        self.label = label
        quiet, pipe = subprocess.DEVNULL, subprocess.PIPE
        warden = subprocess.Popen(_WARDEN, stdin=pipe, stdout=quiet, stderr=quiet, process_group=0)
        processes = [warden]
        self.close = weakref.finalize(self, _end, processes)
        try:
            self._process = subprocess.Popen(
                command, bufsize=0, stdin=pipe, stdout=pipe, stderr=pipe, process_group=warden.pid
            )
        except OSError as error:
            self.close()
            raise HarnessError(
                f'{label}: "{command[0]}" cannot be started ({error.strerror}). Give the path of '
                "an executable file."
            ) from None
        processes.append(self._process)
        self._input, self._replies, self._errors = (one.fileno() for one in _pipes(self._process))
        self._selector = selectors.PollSelector()
        for descriptor in (self._input, self._replies, self._errors):
            os.set_blocking(descriptor, False)
        for descriptor in (self._replies, self._errors):
            self._selector.register(descriptor, selectors.EVENT_READ)
        self._reader, self._unsent, self._output = wire.Reader(), memoryview(b""), b""
        self.memory = Gauge(self._process.pid)

    @property
    def is_alive(self) -> bool:
        return self.close.alive and self._process.poll() is None

    @property
    def output(self) -> str:
        """The end of what the child has printed since the last request."""
        return self._output.decode("utf-8", "replace")

    def ask(self, message: Mapping[str, Any], limits: Limits) -> wire.Message:
        self.post(message)
        return self.reply(limits)

    def post(self, message: Mapping[str, Any]) -> None:
        self._unsent, self._output = memoryview(wire.encode(message)), b""
        self._send()
        if self._unsent:
            self._selector.register(self._input, selectors.EVENT_WRITE)

    def reply(self, limits: Limits) -> wire.Message:
        """Whatever else than a reply comes, the child is gone afterwards."""
        try:
            return self._await(limits)
        except wire.Garbled as error:
            self.close()
            raise garbled(self.label, str(error)) from None
        except BaseException:
            self.close()
            raise

    def _await(self, limits: Limits) -> wire.Message:
        started = checked = time.monotonic()
        allowed = self.memory.recent() + limits.gigabytes
        while True:
            if (message := self._exchange(_TICK)) is not None:
                return message
            if (now := time.monotonic()) - checked < _TICK:
                continue
            checked = now
            if self._process.poll() is not None:
                # Its last words may have come since the pipes were read.
                if (message := self._last_words()) is not None:
                    return message
                raise self._ended(_cause_of(self._process.returncode))
            if self.memory.now() > allowed:
                raise self._stopped(f"took more than {limits.gigabytes:g} GB of memory")
            if now - started > limits.seconds:
                raise self._stopped(f"gave no answer within {limits.seconds:g} s")

    def _exchange(self, wait: float) -> wire.Message | None:
        for key, _ in self._selector.select(wait):
            if key.fd == self._input:
                self._send()
                if not self._unsent:
                    self._selector.unregister(self._input)
            elif not (chunk := os.read(key.fd, 1 << 18)):
                self._selector.unregister(key.fd)
            elif key.fd == self._replies:
                self._reader.feed(chunk)
            else:
                self._output = (self._output + chunk)[-_KEPT_OUTPUT:]
        return self._reader.take()

    def _last_words(self) -> wire.Message | None:
        # Bounded, since a grandchild may hold the pipes and write on.
        return next(filter(None, (self._exchange(0) for _ in range(32))), None)

    def _send(self) -> None:
        try:
            self._unsent = self._unsent[os.write(self._input, self._unsent) :]
        except BlockingIOError:
            pass
        except BrokenPipeError:
            self._unsent = memoryview(b"")

    def _stopped(self, cause: str) -> Exception:
        self._process.send_signal(signal.SIGABRT)  # on which Python tells where it was
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(0.5)
        self._last_words()
        return self._ended(cause, by_itself=False)

    def _ended(self, cause: str, by_itself: bool = True) -> Exception:
        crashed = by_itself and self._process.returncode < 0
        if (shortfall := self._reader.shortfall()) and not crashed:
            return wire.Garbled(f"it is truncated: {shortfall}, and then the program {cause}")
        printed = self._reader.stray[-1000:].decode("utf-8", "replace")
        return Died(cause, printed + self.output[-4000:])


def garbled(label: str, cause: str) -> HarnessError:
    return HarnessError(
        f"{label}: a reply breaks the protocol: {cause}. Correct the program; docs/protocol.md "
        "defines the frames and the messages."
    )


def _cause_of(status: int) -> str:
    if status >= 0:
        return f"exited with status {status}"
    names = {int(one): one.name for one in signal.Signals}
    return f"was killed by {names.get(-status, f'signal {-status}')}"


def _pipes(process: subprocess.Popen[bytes]) -> list[Any]:
    return [pipe for pipe in (process.stdin, process.stdout, process.stderr) if pipe]


def _end(processes: Sequence[subprocess.Popen[bytes]]) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(processes[0].pid, signal.SIGKILL)
    for process in processes:
        process.kill()  # it may have left the group
        process.wait()
        for pipe in _pipes(process):
            pipe.close()

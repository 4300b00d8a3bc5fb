"""A child process that answers requests, watched for its death, its time and its memory."""

import os
import selectors
import signal
import subprocess
import time
import weakref
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import psutil

from harness.backends.failures import Died
from harness.backends.limits import Limits
from harness.backends.remote import wire
from harness.backends.remote.memory import Gauge, family_of
from harness.backends.remote.pickling import NEXT_JOB
from harness.core.errors import HarnessError

_TICK = 0.05
_KEPT_OUTPUT = 16_000
_SECONDS_TO_EXIT = 2
# It leads the child's process group, and kills the group when its input closes. That happens
# however this process ends, even by SIGKILL, which no handler here would see.
_WARDEN = ("/bin/sh", "-c", "read _; kill -s KILL 0")


class Child:
    """One that `tells_its_place` prints its stack on SIGABRT, and leaves no core file."""

    def __init__(self, command: Sequence[str], label: str, tells_its_place: bool = False) -> None:
        if os.name != "posix":
            raise HarnessError(
                f"{label}: a child process needs Linux or macOS. On Windows use WSL."
            )
        self.label, self._tells_its_place = label, tells_its_place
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
            remedy = "Give the path of an executable file."
            if os.sep not in command[0] and os.path.isfile(command[0]):
                remedy = f"A file in this folder is named as ./{command[0]}."
            raise HarnessError(
                f'{label}: "{command[0]}" cannot be started ({error.strerror}). {remedy}'
            ) from None
        processes.append(self._process)
        self._input, self._replies, self._errors = (pipe.fileno() for pipe in _pipes(self._process))
        self._selector = selectors.PollSelector()
        for descriptor in (self._input, self._replies, self._errors):
            os.set_blocking(descriptor, False)
        for descriptor in (self._replies, self._errors):
            self._selector.register(descriptor, selectors.EVENT_READ)
        self._reader, self._unsent, self._output = wire.Reader(), memoryview(b""), b""
        self._asked, self._printed = False, b""
        self.memory = Gauge(self._process.pid)

    @property
    def is_alive(self) -> bool:
        return self.close.alive and self._process.poll() is None

    @property
    def output(self) -> str:
        """The end of what the child has printed since the last request, or job of a batch."""
        return self._output.rpartition(NEXT_JOB)[2].decode("utf-8", "replace")

    def take_printed(self) -> str:
        """The end of what it has printed since this was last asked."""
        printed, self._printed = self._printed.replace(NEXT_JOB, b""), b""
        return printed.decode("utf-8", "replace")

    def ask(self, message: Mapping[str, Any], limits: Limits) -> wire.Message:
        self.post(message)
        return self.reply(limits)

    def post(self, message: Mapping[str, Any]) -> None:
        frame = wire.encode(message)
        with self._closing_on_error():
            # Taken for the next reply, a spare frame would make every later verdict false.
            if self._asked and (self._exchange(0) is not None or self._reader.shortfall()):
                raise wire.Garbled("two frames came in answer to one request")
        # A program may answer before it has read all of a request, and then read on.
        self._unsent = memoryview(bytes(self._unsent) + frame)
        self._asked, self._output, self._printed = True, b"", b""
        self._send()

    def reply(self, limits: Limits) -> wire.Message:
        """The child's next message. If anything else happens, the child is ended."""
        with self._closing_on_error():
            return self._await(limits)

    def finish(self) -> None:
        """Close, but let it see its input end first, so that it can write a profile or the like."""
        try:
            if self.is_alive:
                family = family_of(self._process.pid)  # while they still are its descendants
                _pipes(self._process)[0].close()
                with suppress(subprocess.TimeoutExpired):
                    self._process.wait(_SECONDS_TO_EXIT)
                _kill(family)
        finally:
            self.close()

    @contextmanager
    def _closing_on_error(self) -> Iterator[None]:
        try:
            yield
        except wire.Garbled as error:
            self.close()
            raise garbled(self.label, str(error)) from None
        except BaseException:
            self.close()
            raise

    def _await(self, limits: Limits) -> wire.Message:
        if (message := self._reader.take()) is not None:  # of a batch, several come at once
            return message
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
                cause = f"took more than {limits.gigabytes:g} GB of memory"
                raise self._stopped(cause, gigabytes=limits.gigabytes)
            if now - started > limits.seconds:
                cause = f"gave no answer within {limits.seconds:g} s"
                raise self._stopped(cause, seconds=limits.seconds)

    def _exchange(self, wait: float) -> wire.Message | None:
        for key, _ in self._selector.select(wait):
            if key.fd == self._input:
                self._send()
            elif not (chunk := os.read(key.fd, 1 << 18)):
                self._selector.unregister(key.fd)
            elif key.fd == self._replies:
                self._reader.feed(chunk)
            else:
                self._output = (self._output + chunk)[-_KEPT_OUTPUT:]
                self._printed = (self._printed + chunk)[-_KEPT_OUTPUT:]
        return self._reader.take()

    def _last_words(self) -> wire.Message | None:
        # Bounded, since a grandchild may hold the pipes and write on.
        messages = (self._exchange(0) for _ in range(32))
        return next((message for message in messages if message is not None), None)

    def _send(self) -> None:
        try:
            self._unsent = self._unsent[os.write(self._input, self._unsent) :]
        except BlockingIOError:
            pass
        except BrokenPipeError:
            self._unsent = memoryview(b"")
        is_watched = self._input in self._selector.get_map()
        if self._unsent and not is_watched:
            self._selector.register(self._input, selectors.EVENT_WRITE)
        elif is_watched and not self._unsent:
            self._selector.unregister(self._input)

    def _stopped(self, cause: str, **limit: float) -> Exception:
        if self._tells_its_place:
            self._process.send_signal(signal.SIGABRT)
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(0.5)
        self._last_words()
        return self._ended(cause, **limit)

    def _ended(self, cause: str, **limit: float) -> Exception:
        crashed = not limit and self._process.returncode < 0
        if (shortfall := self._reader.shortfall()) and not crashed:
            return wire.Garbled(f"it is truncated: {shortfall}, and then the program {cause}")
        printed = self._reader.stray[-1000:].decode("utf-8", "replace")
        return Died(cause, printed + self.output[-4000:], **limit)


def garbled(label: str, cause: str) -> HarnessError:
    return HarnessError(
        f"{label}: a reply breaks the protocol: {cause}. Correct the program; docs/protocol.md "
        "defines the frames and the messages."
    )


def _cause_of(status: int) -> str:
    if status >= 0:
        return f"exited with status {status}"
    names = {int(known): known.name for known in signal.Signals}
    return f"was killed by {names.get(-status, f'signal {-status}')}"


def _pipes(process: subprocess.Popen[bytes]) -> list[Any]:
    return [pipe for pipe in (process.stdin, process.stdout, process.stderr) if pipe]


def _kill(processes: Sequence[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.Error):
            process.kill()


def _end(processes: Sequence[subprocess.Popen[bytes]]) -> None:
    for process in processes[1:]:
        if process.poll() is None:  # some may have left the group, as under timeout(1)
            _kill(family_of(process.pid))
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(processes[0].pid, signal.SIGKILL)
    for process in processes:
        process.kill()
        process.wait()
        for pipe in _pipes(process):
            pipe.close()

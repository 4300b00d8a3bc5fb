"""The harness's end for Python adapters: a host whose framework lives in a child."""

import io
import math
import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stderr
from functools import cached_property
from pathlib import Path
from typing import Any

from harness.adapters.base import Unsupported
from harness.adapters.lookup import Provider
from harness.backends.devices import is_accelerator, is_device_error
from harness.backends.failures import Died, Raised
from harness.backends.host import AdapterInfo, Answer, Host, Request, Role
from harness.backends.job import Alias, Change, Job, Outcome
from harness.backends.limits import Limits
from harness.backends.remote import pickling, wire
from harness.backends.remote.process import Child
from harness.core.errors import HarnessError
from harness.core.expr.tree import ops_in

_BOOT = str(Path(__file__).with_name("boot.py"))
_BLIND_RESTARTS = 8


class RemoteHost(Host):
    def __init__(
        self, adapter: str, python: str | None, limits: Limits, numeric: bool = False
    ) -> None:
        self._label = f"{adapter} in {python}" if python else adapter
        self._python, self._limits = python, limits
        self._hello = {"request": "hello", "adapter": adapter, "numeric": numeric}
        self._providers: dict[str, Provider] = {}
        self._answered: tuple[Request, Role] | None = None  # the last job that gave a result
        self._blind_restarts = 0
        self._start()  # now, so that it loads its framework while this process loads torch

    def _start(self) -> None:
        self._child = _python_child(self._python, self._label)
        self._child.post(self._hello)
        self._info: AdapterInfo | None = None
        self._defined: set[tuple[str, str]] = set()
        self._has_refused = False  # a job, since the last one that gave a result
        # Gigabytes after the first job, by which a framework has loaded what it loads on demand.
        self._settled_memory = math.inf

    def _is_overgrown(self) -> bool:
        """Whether it should restart, lest a case be blamed for a compiler's growing cache."""
        return self._child.memory.recent() > self._settled_memory + self._limits.gigabytes / 2

    def _ready(self) -> AdapterInfo:
        if self._info and self._is_overgrown():
            self.close()
        if not self._child.close.alive or (self._info and not self._child.is_alive):
            self.close()
            self._start()
        if self._info is None:
            try:
                self._info = AdapterInfo(**answer(self._child.reply(self._limits.for_start)))
            except (Raised, Unsupported, HarnessError) as error:
                self.close()  # or the next use would wait for a second reply to hello
                if isinstance(error, HarnessError):
                    raise
                cause = error if isinstance(error, Raised) else Raised.of(error)
                raise not_started(self._label, cause, _remedy(self._python)) from None
        return self._info

    @cached_property
    def info(self) -> AdapterInfo:
        return self._ready()

    def provider(self, op: str) -> Provider:
        if op not in self._providers:
            if not self._info or not self._child.is_alive:
                self._ready()
            try:
                reply = self._child.ask({"request": "provider", "op": op}, self._limits.for_start)
                self._providers[op] = answer(reply)["provider"]
            except Raised as error:
                if isinstance(error, Died) and self._settled_memory < math.inf:
                    self.close()  # a job may have corrupted its heap, so a fresh one is asked
                    return self.provider(op)
                raise HarnessError(
                    f'{self._label}: looking up "{op}" fails: {error}. {last_lines(error)}\n'
                    "Correct the adapter and run again."
                ) from None
        return self._providers[op]

    def execute(self, job: Job, role: Role, backward: bool) -> Outcome:
        (answered,) = self.answers([(job, backward)], role)
        if isinstance(answered, Outcome):
            return answered
        raise answered

    def answers(self, requests: Sequence[Request], role: Role) -> list[Answer]:
        answers = self._run_batch(requests, role)
        for at, (request, answered) in enumerate(zip(requests, answers, strict=False)):
            if isinstance(answered, Unsupported):
                self._has_refused = True
            elif isinstance(answered, Raised):
                # A refusal since the last result may have done the harm, and this job is innocent.
                is_guilty = not self._has_refused
                if not self._end_if_spoilt():
                    break
                # What a spoilt process went on to answer is void, and is asked for again.
                return answers[: at + is_guilty] or self.answers(requests, role)
            elif any(array.size for array in answered.outputs):
                self._answered, self._has_refused = (request, role), False
        return answers

    def _end_if_spoilt(self) -> bool:
        """An error may leave the process unable to compute at all, whatever its message says.

        That shows when a job that gave a result before no longer does.
        """
        if not self._child.close.alive:
            return False
        if self._answered:
            request, role = self._answered
            with redirect_stderr(io.StringIO()):  # what the job prints has been shown once
                is_spoilt = not isinstance(self._run_batch([request], role)[0], Outcome)
        else:  # nothing can show it yet, so on a device it is taken for granted a few times
            is_spoilt = is_accelerator(self.info.device) and self._blind_restarts < _BLIND_RESTARTS
            self._blind_restarts += is_spoilt
        if is_spoilt:
            self.close()
        return is_spoilt

    def _run_batch(self, requests: Sequence[Request], role: Role) -> list[Answer]:
        """The child replies to each job as it finishes, so each has the limits to itself."""
        self._ready()
        ops = [op for job, _ in requests for op in (job.op, *ops_in(job.body))]
        batch = pickling.packed((list(self._new_definitions(role, ops)), requests))
        answers: list[Answer] = []
        try:
            self._child.post({"request": "jobs", "role": role.name, "batch": batch})
            while len(answers) < len(requests) and self._child.close.alive:
                answers.append(self._next_answer())
                if self._settled_memory == math.inf:
                    self._settled_memory = self._child.memory.now()
                elif self._is_overgrown():
                    self.close()
        except BaseException:
            self.close()  # or the replies still to come would be taken for those of other jobs
            raise
        return answers

    def _next_answer(self) -> Answer:
        try:
            reply = self._child.reply(self._limits)
            if printed := self._child.take_printed():
                sys.stderr.write(printed)  # for pytest to capture
            outcome = Outcome(**{field: list(items) for field, items in answer(reply).items()})
            outcome.changed = list(map(Change._make, outcome.changed))
            outcome.aliases = list(map(Alias._make, outcome.aliases))
            return outcome
        except (Raised, Unsupported) as error:
            if is_device_error(str(error)):
                self.close()
            return error

    def _new_definitions(self, role: Role, ops: list[str]) -> Iterator[tuple[Any, ...]]:
        while ops:
            op = ops.pop()
            if (role.name, op) not in self._defined and (definition := role.definitions(op)):
                self._defined.add((role.name, op))
                ops += ops_in(definition.expr if role.name == "subject" else definition.trees)
                yield definition, role.formula_for(definition)

    def examine(self) -> list[tuple[str, str, str]]:
        deadly: list[str] = []  # an op that crashes is a finding of the run, not a broken adapter
        limits = self._limits._replace(seconds=max(self._limits.seconds, 15))
        while True:
            self._ready()
            try:
                reply = self._child.ask({"request": "examine", "without": deadly}, limits)
                checks = list(answer(reply)["checks"])
                # A check hides the errors of the ops that it tries, and one may have been lasting.
                if is_accelerator(self.info.device):
                    self.close()
                return checks
            except Died as error:
                ops = re.findall(rf"^{wire.EXAMINING}(\w+)$", self._child.output, re.MULTILINE)
                if not ops or ops[-1] in deadly:
                    return [("the checks finish", "broken", f"{error}. {last_lines(error)}")]
                deadly.append(ops[-1])

    def visit(self, function: str, args: tuple[Any, ...]) -> Any:
        """Call "module:function" of this package in the child, on the adapter and plain data."""
        self._ready()
        request = {"request": "visit", "name": function, "args": args}
        return answer(self._child.ask(request, self._limits))["result"]

    @contextmanager
    def answering_within(self, seconds: float) -> Iterator[None]:
        """Meanwhile, the time limit is at most this."""
        usual = self._limits
        self._limits = usual._replace(seconds=min(usual.seconds, seconds))
        try:
            yield
        finally:
            self._limits = usual

    def close(self) -> None:
        self._child.close()


class FunctionChild:
    """Another interpreter, in which functions of this package are called on plain data."""

    def __init__(self, python: str | None) -> None:
        label = python or sys.executable
        self._child = _python_child(python, label)
        try:  # what goes wrong after this first answer is not the interpreter's fault
            self.call("os:getpid", ())
        except Raised as error:
            self.close()
            raise not_started(label, error, _remedy(python)) from None

    def call(self, function: str, args: tuple[Any, ...]) -> Any:
        """`function` is named as "module:function"."""
        request = {"request": "function", "name": function, "args": args}
        return answer(self._child.ask(request, Limits().for_start))["result"]

    def close(self) -> None:
        self._child.close()


def answer(reply: wire.Message) -> wire.Message:
    """The reply, unless it is a refusal, which is raised."""
    if "unsupported" in reply:
        raise Unsupported(str(reply["unsupported"]))
    if "fatal" in reply:
        raise HarnessError(str(reply["fatal"]))
    if "error" in reply:
        raise Raised(*reply.get("raised", (["Error"], str(reply["error"]))))
    return reply


def not_started(label: str, error: Raised, remedy: str) -> HarnessError:
    return HarnessError(f"{label} does not start: {error}. {last_lines(error)}\n{remedy}")


def _remedy(python: str | None) -> str:
    if python:
        return "Name a Python 3.10 or newer that has numpy, and in which the framework loads."
    return "Check that it loads by itself, in the environment that runs it."


def last_lines(error: Raised) -> str:
    lines = [line for line in error.trace.splitlines() if line.strip()]
    lines = [line[:200] for line in lines if not line.startswith(wire.EXAMINING)][-8:]
    return "\n  ".join(["Its last output:", *lines]) if lines else "It printed nothing."


def _python_child(python: str | None, label: str) -> Child:
    # Not resolved: a virtual environment's interpreter is a link, and is known by its own place.
    interpreter = os.path.expanduser(python or sys.executable)
    if os.path.isdir(interpreter):
        interpreter = os.path.join(interpreter, "bin", "python")
    return Child([interpreter, _BOOT], label, tells_its_place=True)

"""The child's end for Python adapters. Needs only numpy, and runs on Python 3.10."""

import faulthandler
import gc
import importlib
import os
import resource
import sys
import warnings
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Any

import numpy as np

from harness.adapters.base import Function, Unsupported
from harness.adapters.doctor.conversions import conversion_checks
from harness.adapters.loading import load_adapter
from harness.adapters.numeric import NumericAdapter
from harness.backends.devices import is_accelerator
from harness.backends.failures import Raised
from harness.backends.host import Role
from harness.backends.job import Job
from harness.backends.local import LocalHost
from harness.backends.remote import pickling, wire
from harness.core.dtypes import Array
from harness.core.errors import HarnessError
from harness.core.expr.tree import Definition, Tree


class _Session:
    """Has a method for each kind of request."""

    def __init__(self) -> None:
        self._errors = os.dup(2)  # whatever the subject does to that one
        self._definitions: dict[str, Definition] = {}
        self._formulas: dict[str, dict[str, Tree | None]] = defaultdict(dict)

    def hello(self, adapter: str, numeric: bool) -> wire.Message:
        loaded = load_adapter(adapter)
        self._host = LocalHost(NumericAdapter(loaded) if numeric else loaded)
        if is_accelerator(str(loaded.device)):
            # The device's context is made at its first use, and is no case's memory or time.
            with suppress(Exception):  # what does not work is for `examine` to report
                conversion_checks(loaded)
        gc.freeze()  # or each full collection would walk all that the framework's import made
        return self._host.info._asdict()

    def examine(self, without: tuple[str, ...]) -> wire.Message:
        adapter = self._host.adapter

        def announcing(find: Function, op: str) -> Any:
            os.write(2, f"\n{wire.EXAMINING}{op}\n".encode())
            return None if op in without else find(op)

        names = ("find_op", "_scaffold_op")
        lookups = {name: partial(announcing, getattr(adapter, name)) for name in names}
        vars(adapter).update(lookups)
        try:
            return {"checks": self._host.examine()}
        finally:
            for name in lookups:
                del vars(adapter)[name]

    def provider(self, op: str) -> wire.Message:
        return {"provider": self._host.provider(op)}

    def steps(self, request: str, **fields: Any) -> Iterator[Function]:
        """Each gives one reply. Only a batch of jobs has several."""
        if request == "jobs":
            yield from self._jobs(**fields)
        else:
            yield partial(getattr(self, request), **fields)

    def _jobs(self, role: str, batch: Array) -> Iterator[Function]:
        definitions, requests = pickling.unpacked(batch)
        formulas = self._formulas[role]
        for definition, formula in definitions:
            self._definitions[definition.name], formulas[definition.name] = definition, formula
        cast = Role(role, self._definitions.get, lambda definition: formulas[definition.name])
        for at, (job, backward) in enumerate(requests):
            if at:
                os.write(self._errors, pickling.NEXT_JOB)
            yield partial(self._job, job, cast, backward)

    def _job(self, job: Job, role: Role, backward: bool) -> wire.Message:
        fields = vars(self._host.execute(job, role, backward))
        return {name: items for name, items in fields.items() if items or name == "outputs"}

    def function(self, name: str, args: tuple[Any, ...]) -> wire.Message:
        module, _, function = name.partition(":")
        return {"result": getattr(importlib.import_module(module), function)(*args)}

    def visit(self, name: str, args: tuple[Any, ...]) -> wire.Message:
        return self.function(name, (self._host.adapter, *args))


def serve(requests: int, replies: int) -> None:
    faulthandler.enable(all_threads=False)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    sys.stdout = sys.stderr  # which is not held back in a buffer
    session, reader, pid = _Session(), wire.Reader(), os.getpid()
    with open(replies, "wb") as stream:
        while chunk := os.read(requests, 1 << 18):
            reader.feed(chunk)
            request = reader.take()
            for step in session.steps(**request) if request else ():
                frame = _answer(step)
                if os.getpid() != pid:  # the subject forked, and only one may answer
                    os._exit(0)
                stream.write(frame)
                stream.flush()  # now, since the next job may be the end of this process


def _answer(step: Function) -> bytes:
    try:
        # Overflow and NaN are what the cases are for.
        with np.errstate(all="ignore"), warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return wire.encode(step())
    except Unsupported as limit:
        return wire.encode({"unsupported": str(limit)})
    except HarnessError as error:
        return wire.encode({"fatal": str(error)})
    except BaseException as error:
        # A name for the error here would be a cycle that keeps the job's tensors alive, and a lazy
        # framework would fail on them again in the next job.
        return _failure(error if isinstance(error, Raised) else Raised.of(error))


def _failure(raised: Raised) -> bytes:
    return wire.encode({"error": raised.text, "raised": raised.args})

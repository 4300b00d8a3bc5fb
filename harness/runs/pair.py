"""The subject and the reference of a run. Each is started when it is first needed."""

import shlex
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from harness.adapters.loading import BUILT_IN
from harness.backends.devices import fitted_workers
from harness.backends.factory import host_of, under_option
from harness.backends.host import AdapterInfo, Host
from harness.core.errors import HarnessError
from harness.runs.options import FuzzOptions, Options


class Pair:
    def __init__(self, options: Options) -> None:
        self._options = options
        self._started: list[Host] = []
        self._judges: dict[str, Host] = {}
        self._warnings: list[str] | None = None  # until the adapters are examined
        given = options.reference
        self.is_foreign = given != "torch" and given.partition(":")[0] in BUILT_IN

    @cached_property
    def subject(self) -> Host:
        return self._as_subject(self._options.subject)

    @cached_property
    def reference(self) -> Host:
        options = self._options
        if options.reference == "numeric":
            return self._as_subject(options.subject, numeric=True)
        # Torch survives every case of the catalogue, but a fresh draw may crash it.
        is_fuzzed = isinstance(options, FuzzOptions) and not options.in_process
        watched = options.reference != "torch" or is_fuzzed
        return self._start(options.reference, options.reference_python, watched)

    @cached_property
    def infos(self) -> tuple[AdapterInfo, AdapterInfo]:
        """The subject's and the reference's. A worker may supply them, so that none starts."""
        subject, reference = self.subject, self.reference  # a child loads while torch does
        return subject.info, reference.info

    def judge(self, name: str) -> Host:
        """Finite differences of the subject, or the subject under the option of this name."""
        if name not in self._judges:
            given, numeric = self._options.subject, name == "numeric"
            given = given if numeric else under_option(given, name)
            self._judges[name] = self._as_subject(given, numeric)
        return self._judges[name]

    def _as_subject(self, given: str, numeric: bool = False) -> Host:
        return self._start(given, self._options.python, self._is_watched(given), numeric)

    def _is_watched(self, given: str) -> bool:
        """Whether it runs in a child. Only the bundled engine is trusted in this process."""
        options = self._options
        watched = given != "engine" or bool(options.timeout or options.memory)
        return watched and not options.in_process

    def _start(self, given: str, python: str | None, watched: bool, numeric: bool = False) -> Host:
        self._started.append(host_of(given, python, self._options.limits, watched, numeric))
        return self._started[-1]

    @property
    def has_plain_torch(self) -> bool:
        """Whether the reference is this interpreter's torch, which cannot be misconfigured."""
        return self._options.reference == "torch" and not self._options.reference_python

    @property
    def is_bundled(self) -> bool:
        """Whether both are our own, and run in the process that judges."""
        options = self._options
        in_child = self._is_watched(options.subject) or options.python
        return self.has_plain_torch and options.subject == "engine" and not in_child

    def fitted_workers(self, wanted: int) -> int:
        """Each worker starts both sides anew, and a GPU has room for only so many."""
        if wanted > 1 and not self.is_bundled:
            for host in [self.subject] if self.has_plain_torch else [self.subject, self.reference]:
                wanted = fitted_workers(wanted, host.info.device, host.info.free_gigabytes)
        return wanted

    def examine(self) -> None:
        """A broken adapter stops the run, where it would otherwise fail every case."""
        options = self._options
        if self._warnings is None:
            warnings = list(_warnings_about(self.subject, options.subject, options.python))
            if options.reference not in ("numeric", "torch"):
                given, python = options.reference, options.reference_python
                warnings += _warnings_about(self.reference, given, python)
            self._warnings = warnings

    def introduction(self) -> dict[str, Any]:
        """What a worker tells the main process, as plain data."""
        if self.is_bundled:  # any other pair has been examined there
            self.examine()
        return {"infos": self.infos, "warnings": self._warnings}

    def take_in(self, introduction: Mapping[str, Any]) -> None:
        subject, reference = map(AdapterInfo.from_plain, introduction["infos"])
        self.infos = subject, reference
        if self._warnings is None:
            self._warnings = introduction["warnings"]

    @property
    def notes(self) -> list[str]:
        """What a reader of the results must know of the two."""
        subject, reference = self.infos
        notes = [*subject.notes, *reference.notes]
        if reference.is_numeric:
            notes.append(
                "finite differences check gradients against the subject's own float64 forward, "
                "on small float32 and float64 cases of ordinary values, away from kinks"
            )
        if "float64" not in reference.dtypes:
            notes.append("the reference has no float64, so its own float32 results are the truth")
        if self.is_foreign:
            notes.append(
                "the reference is not torch: a failure may be its own fault, and a case that it "
                "cannot run is unsupported"
            )
        return [*dict.fromkeys(notes), *(self._warnings or ())]

    def close(self) -> None:
        for host in self._started:
            host.close()


def _warnings_about(host: Host, given: str, python: str | None) -> Iterator[str]:
    for what, status, detail in host.examine():
        if status == "broken":
            command = shlex.join(["harness", "doctor", "--subject", given])
            command += f" --python {shlex.quote(python)}" if python else ""
            raise HarnessError(
                f'{given}: the adapter fails the check "{what}": {detail}.\n'
                f"`{command}` shows every check."
            )
        if status == "warning":
            yield f'{given} fails the check "{what}": {detail}'

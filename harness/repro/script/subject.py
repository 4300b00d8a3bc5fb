"""The subject as a script must find it, and as an investigation may ask it."""

import os
import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any

from harness.adapters.dialect import Dialect
from harness.adapters.loading import BUILT_IN, parts_of
from harness.backends.host import AdapterInfo
from harness.backends.limits import Limits
from harness.backends.local import LocalHost
from harness.backends.remote.client import RemoteHost
from harness.backends.remote.program import PREFIX
from harness.backends.sides import Hosts
from harness.repro.script import bundling, trace_calls

_FROM_FILE = """\
sys.path.insert(0, {folder!r})
spec = importlib.util.spec_from_file_location("adapter_under_test", {file!r})
module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
spec.loader.exec_module(module)"""


@dataclass(frozen=True)
class Subject:
    given: str  # as after --subject
    hosts: Hosts
    python: str | None = None
    limits: Limits = Limits()  # noqa: RUF009

    @property
    def info(self) -> AdapterInfo:
        return self.hosts.subject.info

    @property
    def is_program(self) -> bool:
        return self.given.startswith(PREFIX)

    @property
    def description(self) -> str:
        info = self.info
        device = info.device and f"on {info.device}"
        text = " ".join(filter(None, [info.name, info.version, device]))
        return f"Seen in {text}." + (f" Run it with {self.python}." if self.python else "")

    @cached_property
    def dialect(self) -> Dialect | None:
        """None if the script must call the adapter, as when jit changes how ops are called."""
        name, _, options = self.given.partition(":")
        fields = self.visit("dialect_of", name) if name in BUILT_IN else None
        dialect = Dialect(**fields) if fields else None
        return dialect if dialect and (not options or "{device}" in dialect.setup) else None

    def visit(self, function: str, *args: Any) -> Any:
        """Calls a function of `trace_calls` in the subject's process. None if that fails."""
        host = self.hosts.subject
        try:
            if isinstance(host, RemoteHost):
                return host.visit(f"{trace_calls.__name__}:{function}", args)
            assert isinstance(host, LocalHost)
            return getattr(trace_calls, function)(host.adapter, *args)
        except Exception:
            return None

    @contextmanager
    def hurried(self, seconds: float) -> Iterator[None]:
        """Shortens the time limit for a while, so that shrinking does not wait long for a hang."""
        host = self.hosts.subject
        if not isinstance(host, RemoteHost):
            yield
            return
        with host.answering_within(seconds):
            yield

    @cached_property
    def _own_files(self) -> list[Path]:
        return list(map(Path, self.visit("own_files") or ()))

    def loading(self, *more: bundling.Need) -> tuple[str, str]:
        """Source that loads the adapter as `subject`, and the definitions that this needs."""
        if self.is_program:
            needs: tuple[bundling.Need, ...] = (("harness.repro.script.speaker", "Speaker"),)
            command = shlex.split(self.given.removeprefix(PREFIX))
            lines = ["from harness.repro.script.speaker import Speaker"]
            lines.append(f"subject = Speaker({command!r}, {os.getcwd()!r})")
        else:
            source, name, options = parts_of(self.given)
            if self.info.renamed:
                more += tuple(("harness.adapters.lookup", f) for f in ("renamed_op", "scaffold_op"))
            lines = [*self._importing(source), f"subject = getattr(module, {name!r})()"]
            lines += [f"subject.choose({option!r})" for option in options.split(",") if option]
            lines += [f"from {module} import {name}" for module, name in more]
            files = self._own_files
            needs = (*bundling.PUBLIC, *chain.from_iterable(map(bundling.needs_of, files)))
            needs += ((source, name),) * source.startswith("harness.") + more
        stand_in = bundling.stand_in(needs) or ""
        return "\n".join(["install_stand_in()"] * bool(stand_in) + lines), stand_in

    def _importing(self, source: str) -> list[str]:
        if source.endswith(".py"):
            file = Path(source).resolve()
            text = _FROM_FILE.format(folder=str(file.parent), file=str(file))
            return ["import importlib.util", text]
        lines = [f"module = importlib.import_module({source!r})"]
        is_built_in = self.given.partition(":")[0] in BUILT_IN
        return lines if is_built_in else [f"sys.path.append({os.getcwd()!r})", *lines]

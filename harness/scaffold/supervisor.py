"""Takes a child through the steps of `init`, shows its progress, and replaces it if it dies."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from time import monotonic
from typing import Any

from harness.backends.failures import Died, Raised
from harness.backends.remote.client import FunctionChild, last_lines
from harness.core.errors import HarnessError
from harness.scaffold.core_methods import CORE_OPS
from harness.scaffold.guard import Death, last_call
from harness.scaffold.plain_calls import PlainCalls

_MOST_DEATHS, _MOST_LATE_DEATHS = 30, 5
_SECONDS_BETWEEN_LINES = 5
_BY_HAND = "write the adapter's three methods by hand (docs/adapters.md)"


class Supervisor:
    """`seconds` is the time that one call of the engine may take."""

    def __init__(
        self, target: str, python: str | None, seconds: float, say: Callable[[str], None]
    ) -> None:
        self._target, self._python, self._seconds, self._say = target, python, seconds, say
        self._plain_calls = PlainCalls()
        self._deaths: list[Death] = []
        self._doing = self._op = ""
        self._begun: set[str] = set()

    def inspect(self, out: Path) -> dict[str, Any]:
        """The adapter that is to be written to `out`, and what there is to say about it."""
        with tempfile.NamedTemporaryFile(prefix="harness-init-") as file:
            journal = Path(file.name)
            while True:
                journal.write_text("")
                try:
                    with self._child() as step:
                        return self._steps(step, journal, out)
                except Died as death:
                    self._note(death, journal)

    @contextmanager
    def _child(self) -> Iterator[Callable[..., Any]]:
        with closing(FunctionChild(self._python)) as child:
            try:
                yield lambda *args: child.call("harness.scaffold.inspection:step", args)
            except Died:
                raise
            except Raised as error:
                raise HarnessError(
                    f"{self._target}: init failed while {self._doing}: {error}. "
                    f"{last_lines(error)}\nThis is a fault of `harness init`, and not of the "
                    f"framework or its interpreter. Please report it. Meanwhile, {_BY_HAND}."
                ) from None

    def _steps(self, step: Callable[..., Any], journal: Path, out: Path) -> dict[str, Any]:
        calls = self._plain_calls
        self._begin(f"importing {self._target}")
        guard = (str(journal), self._deaths, self._seconds)
        step("start", self._target, calls.signatures, guard)
        self._begin("looking for tensors and gradients")
        ops = step("find_core", {op: calls.of(op) for op in CORE_OPS})
        self._begin(f"trying {len(ops)} ops against torch's answers")
        # After a death, the untried ops come first, so that the others are tried again only once.
        first = ops.index(self._op) if self._op in ops else 0
        shown = monotonic()
        for done, self._op in enumerate([*ops[first:], *ops[:first]]):
            if monotonic() - shown > _SECONDS_BETWEEN_LINES:
                self._say(f"  {done} of {len(ops)}, now {self._op}")
                shown = monotonic()
            step("try_op", self._op, calls.of(self._op))
        self._doing = "writing the adapter"
        found: dict[str, Any] = step("finish", str(out.absolute()))
        return found

    def _begin(self, doing: str) -> None:
        self._doing = doing
        if doing not in self._begun:
            self._begun.add(doing)
            self._say(doing[0].upper() + doing[1:])

    def _note(self, death: Died, journal: Path) -> None:
        keys, was_inside = last_call(journal)
        # A call that has spoilt memory may crash the process only after it has returned.
        is_late = bool(keys) and "killed by" in death.text and len(self._deaths) < _MOST_LATE_DEATHS
        is_too_often = len(self._deaths) == _MOST_DEATHS
        if is_too_often or not (was_inside or is_late):
            often = f", as {_MOST_DEATHS} others had before it" * is_too_often
            raise HarnessError(
                f"{self._target}: {death} while {self._doing}{often}. {last_lines(death)}\n"
                f"Check that the framework works by itself, or {_BY_HAND}."
            )
        fate = "hangs" if "SIGALRM" in death.text else "ends the process"
        self._deaths.append((keys, fate))
        self._say(f"  {keys[0]} {fate}, so init starts again without that call")

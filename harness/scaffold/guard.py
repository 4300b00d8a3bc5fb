"""Lets `init` outlive a call that ends or hangs the child in which it tries an engine.

Before each such call the child writes the call's keys to a file. If the child dies, the parent
reads them there and starts another child, which skips that call.
"""

import json
import os
import signal
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeAlias

from harness.scaffold.reflection import FailedCall, try_call

Keys: TypeAlias = tuple[str, ...]  # the first says, for a reader, what is being tried
Death: TypeAlias = tuple[Keys, str]  # with what happened, as in "hangs"

_INSIDE, _AFTER = b">", b"<"


class Guard:
    """A key that has had a part in two deaths is given up, whatever other keys it comes with."""

    def __init__(self, journal: str, deaths: Sequence[Death], seconds: float) -> None:
        self._journal, self._seconds = os.open(journal, os.O_WRONLY | os.O_TRUNC), seconds
        self._deadly_calls = dict(deaths)
        counts = Counter(key for keys, _ in deaths for key in keys)
        self._deadly_keys = {key: fate for keys, fate in deaths for key in keys if counts[key] > 1}

    def call(self, keys: Keys, function: Callable[..., Any], /, *args: Any) -> Any:
        """As `try_call`. A call that has ended an earlier child fails without being made."""
        fates = [self._deadly_calls.get(keys), *map(self._deadly_keys.get, keys)]
        if fate := next(filter(None, fates), None):
            return FailedCall(fate)
        os.pwrite(self._journal, _INSIDE + f"{json.dumps(keys)}\n".encode(), 0)
        # The alarm's default action ends the process, even inside a loop in C.
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        signal.setitimer(signal.ITIMER_REAL, self._seconds)
        try:
            return try_call(function, *args)
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
            os.pwrite(self._journal, _AFTER, 0)


def last_call(journal: Path) -> tuple[Keys, bool]:
    """The keys of the last call that a child began, if any, and whether it was still in it."""
    line = journal.read_bytes().partition(b"\n")[0]
    return tuple(json.loads(line[1:])) if line else (), line.startswith(_INSIDE)

"""Printing that cannot end a run, as into a closed pipe or a log on a full disk."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TextIO

from harness.core.errors import HarnessError


class Outlet(io.FileIO):
    """Drops what it cannot write, and keeps the cause."""

    error: OSError | None = None

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except BrokenPipeError:  # the reader has all that it wants, as `head` does
            pass
        except OSError as error:
            self.error = error
        return len(data)

    def as_text(self, like: TextIO) -> TextIO:
        by_line = bool(like.line_buffering or getattr(like, "write_through", False))
        # An accent must not stop an ASCII log.
        return io.TextIOWrapper(
            io.BufferedWriter(self), like.encoding, "backslashreplace", line_buffering=by_line
        )


@contextmanager
def guarded_output() -> Iterator[None]:
    """Output that was lost is an error at the end. The streams stay guarded, to print that."""
    _guard("stderr")
    outlet = _guard("stdout")
    try:
        yield
    except SystemExit:
        if outlet:
            sys.stdout.flush()
        if outlet and outlet.error:
            raise HarnessError(
                f"the standard output cannot be written ({outlet.error.strerror}). "
                "Send it to a place with room."
            ) from None
        raise


def _guard(name: str) -> Outlet | None:
    stream = getattr(sys, name)
    if stream is None or stream is not getattr(sys, f"__{name}__"):  # closed, or a caller's own
        return None
    outlet = Outlet(stream.fileno(), "w", closefd=False)
    setattr(sys, name, outlet.as_text(stream))
    return outlet

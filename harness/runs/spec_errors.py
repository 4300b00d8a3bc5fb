"""Turns a crash that a spec's content causes into an error at that spec."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from harness.core.errors import HarnessError
from harness.core.place import Place


@contextmanager
def blaming(op: str, place: Place) -> Iterator[None]:
    """For work that no subject takes part in, so that a fault in it is never called a failure."""
    try:
        yield
    except HarnessError as error:
        if f"{place.path.name}:" in str(error):
            raise
        # The place is in a family's file, and what went wrong there is this spec's doing.
        raise HarnessError(f'{error}\n  This is in a case of "{op}" ({place}).') from None
    except Exception as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        raise place.error(
            f'the cases of "{op}" cannot be worked out: {type(error).__name__}: {error} '
            f"({Path(frame.filename).name}:{frame.lineno}). Check that each expression in the "
            "spec gives the kind of value that its key asks for."
        ) from error

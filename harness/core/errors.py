"""Errors that stop a run with a message and exit status 2, never with a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class HarnessError(Exception):
    """The run could not be made. The message names the cause and the remedy."""


def suggestion(given: object, known: Iterable[str]) -> str:
    """The closest known name, or else the choices."""
    names = sorted(set(known))
    by_lower = {name.lower(): name for name in names}
    for close in get_close_matches(str(given).lower(), by_lower, n=1):
        return f'Did you mean "{by_lower[close]}"?'
    if len(names) > 24:
        return f"Choose from {', '.join(names[:12])} and {len(names) - 12} more."
    return f"Choose from {', '.join(names)}." if names else "There are none to choose from."

"""Counts, lists and foreign text, as messages show them."""

from collections.abc import Sequence

COMMA_REMEDY = "Write 1000 or 0.001, or put a space after a comma between two numbers."
_LONGEST_LINE = 600


def plural(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def printable(text: str) -> str:
    """One line that cannot steer a terminal or break XML: control characters are escaped."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def clip(text: str, limit: int) -> str:
    """Cut out the middle, since a message or a traceback says most at its ends."""
    if len(text) <= limit:
        return text
    kept = (limit - len(" ... ")) // 2
    return f"{text[:kept]} ... {text[-kept:]}"


def line(text: str, limit: int = _LONGEST_LINE) -> str:
    """Foreign text as one printable line of bounded length."""
    return clip(printable(text), limit)


def some(names: Sequence[str], most: int, rest: str = "more") -> str:
    """The first few names, and a count of the rest."""
    if len(names) <= most + 1:
        return ", ".join(names)
    return f"{', '.join(names[:most])} and {len(names) - most:,} {rest}"

"""Whose failures a known-divergence file lists. Another subject's run would call them all fixed."""

import os
from collections.abc import Iterator
from pathlib import Path

from harness.findings.known.schema import KnownFile


def other_subject(file: KnownFile, subject: str, path: Path) -> str | None:
    """The subject that the file at this path is of, if that is not this one in some version."""
    if file.subject:
        # A run from a subfolder reaches the project's adapter by another path.
        folders = (Path(), *path.absolute().parents)
        is_same = any(_normalised(file.subject, at) == _normalised(subject) for at in folders)
        return None if is_same else file.subject
    # Version 1 has only the subject of each entry, with its version after a space.
    for seen in filter(None, (entry.seen.subject for entry in file.divergences)):
        if not any(is_same_side(name, subject) for name in _beginnings(seen)):
            return seen
    return None


def is_same_side(first: str, second: str) -> bool:
    return _normalised(first) == _normalised(second)


def _beginnings(text: str) -> Iterator[str]:
    words = text.split(" ")
    return (" ".join(words[:count]) for count in range(1, len(words) + 1))


def _normalised(given: str, folder: Path = Path()) -> str:
    """`./adapter.py` and `adapter.py:Subject` are one adapter. Other options make another."""
    stem, suffix, rest = f"{given}:".partition(".py:")
    if not suffix or given.startswith("exec:"):
        return given
    return f"{os.path.abspath(folder / stem)}.py:{rest.removesuffix(':') or 'Subject'}"

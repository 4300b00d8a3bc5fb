"""Changes parts of a YAML file in its text, so that all else stays as its author left it."""

import json
import re
import textwrap
from collections.abc import Iterator, Sequence
from typing import Any

from harness.spec.document import Document, Location, read_text

_WIDTH = 100
_PLAIN = re.compile(r"[A-Za-z_]\w*( [\w.<>=-]+)*", re.ASCII)
_NOT_TEXT = {"true", "false", "null", "none", "nan", "inf"}
_COMMENT = re.compile(r"""(?:"(?:\\.|[^"\\])*"|'[^']*'|[^#"']|(?<=\S)#)*(#.*)?""")


def scalar(value: Any) -> str:
    is_plain = isinstance(value, str) and _PLAIN.fullmatch(value) and value.lower() not in _NOT_TEXT
    return value if is_plain else json.dumps(value)


def field(key: str, value: Any) -> list[str]:
    """The lines of `key: value`, for a value that is one thing or a list of short things."""
    if not isinstance(value, list):
        return [f"{key}: {scalar(value)}"]
    lines = [f"{key}: ["]
    for at, item in enumerate(map(scalar, value)):
        item += "]" if at == len(value) - 1 else ","
        if at and len(lines[-1]) + len(item) > _WIDTH - 10:
            lines.append(f"  {item}")
        else:
            lines[-1] += f" {item}" if at else item
    return lines


def items(blocks: Sequence[Sequence[str]]) -> list[str]:
    """The lines of a block list."""
    return [f"{'  ' if at else '- '}{line}" for block in blocks for at, line in enumerate(block)]


def nested(key: str, lines: Sequence[str]) -> list[str]:
    return [f"{key}:", *_indented(lines, 2)]


class Editor:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._lines = read_text(document.path).replace("\r\n", "\n").removesuffix("\n").split("\n")
        self._starts = {at: document.place(*at).line - 1 for at in _locations(document.data, ())}
        self._edits: list[tuple[int, int, list[str]]] = []

    @property
    def text(self) -> str:
        lines = list(self._lines)
        # From the end backwards; of two insertions at one place, the earlier stays first.
        for start, end, new in sorted(self._edits, key=lambda edit: edit[:2])[::-1]:
            lines[start:end] = new
        return "\n".join(lines) + "\n"

    def put(self, location: Location, lines: Sequence[str]) -> None:
        """Replace a key and its value, or add them. Comments inside move to just below the key."""
        if location not in self._starts:
            last = max((at for at in self._starts if at[:-1] == location[:-1]), key=self._start)
            end = self._end(last)
            self._edits.append((end, end, _indented(lines, len(self._lead(last)))))
            return
        start, end, lead = self._start(location), self._end(location), self._lead(location)
        found = (_COMMENT.match(line) for line in self._lines[start:end])
        comments = _indented([match[1] for match in found if match and match[1]], 2)
        rest = _indented([*comments, *lines[1:]], len(lead))
        self._edits.append((start, end, [lead + lines[0], *rest]))

    def remove(self, location: Location) -> None:
        """Remove an item of a list, with the comment lines just above it."""
        start = self._start(location)
        while start and self._lines[start - 1].lstrip().startswith("#"):
            start -= 1
        start -= not self._lines[start - 1].strip()
        self._edits.append((start, self._end(location), []))

    def append(self, key: str, blocks: Sequence[Sequence[str]]) -> None:
        """Add items to a list at the top level, with a blank line before each."""
        lines = [line for block in blocks for line in ("", *items([block]))]
        if not (count := len(self._document.data.get(key) or ())):
            self.put((key,), nested(key, lines))
            return
        last = (key, count - 1)
        end = self._end(last)
        self._edits.append((end, end, _indented(lines, self._lead(last).index("-"))))

    def _start(self, location: Location) -> int:
        self._lead(location)
        return self._starts[location]

    def _lead(self, location: Location) -> str:
        """What stands before a key or an item on its line."""
        place = self._document.place(*location)
        lead = self._lines[place.line - 1][: place.column - 1]
        if not re.fullmatch(" *- +" if isinstance(location[-1], int) else " *(- +)?", lead):
            raise place.error(
                "this cannot be updated as it is laid out. Start each entry with a dash and its "
                "first key, and give each key a line."
            )
        return lead

    def _end(self, location: Location) -> int:
        """The line after its last. Blank lines and outer comments belong to what follows."""
        start, depth = self._starts[location], len(self._lead(location))
        later = (line for at, line in self._starts.items() if at[: len(location)] != location)
        end = min((line for line in later if line > start), default=len(self._lines))
        outer = depth - isinstance(location[-1], int)
        while re.fullmatch(rf"\s*| {{0,{outer}}}#.*|\.\.\.\s*", self._lines[end - 1]):
            end -= 1
        return end


def _locations(data: Any, location: Location) -> Iterator[Location]:
    """Down to the keys of the entries."""
    if len(location) < 3 and isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield (*location, key)
            yield from _locations(value, (*location, key))


def _indented(lines: Sequence[str], depth: int) -> list[str]:
    return [textwrap.indent(line, " " * depth) for line in lines]

"""Changes parts of a YAML file in its text, so that all else stays as its author left it."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import Any

from harness.catalogue.yaml.document import Document, Location
from harness.catalogue.yaml.nodes import Node, Part
from harness.catalogue.yaml.scalars import lacks_comma, plain_value
from harness.catalogue.yaml.source import LINE_END
from harness.core.errors import HarnessError

LAYOUT = "Start each entry with a dash and its first key, and give each key a line."
_WIDTH = 100
_PLAIN = re.compile(r"[A-Za-z_]\w*( [\w.<>=-]+)*", re.ASCII)
_COMMENT = re.compile(r"(?<![\w&*])#[^\r\n]*")


def scalar(value: Any) -> str:
    is_plain = isinstance(value, str) and _PLAIN.fullmatch(value) and plain_value(value) == value
    return value if is_plain and not lacks_comma(value) else json.dumps(value)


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


def spaced_items(blocks: Sequence[Sequence[str]]) -> list[str]:
    return [line for block in blocks for line in ("", *items([block]))]


def nested(key: str, lines: Sequence[str]) -> list[str]:
    return [f"{key}:", *_indented(lines, 2)]


class Editor:
    """What it does not change keeps its bytes. New lines end as the file's first does."""

    def __init__(self, document: Document) -> None:
        self._document, self._source = document, document.source
        text = self._source.text
        self._text = text if text.endswith(("\n", "\r")) else text + self._source.line_end
        self._line_starts = [0, *(end.end() for end in LINE_END.finditer(self._text))]
        self._comments = _comments_in(self._text, document.tree.scalars)
        self._edits: list[tuple[int, int, str]] = []

    @property
    def content(self) -> bytes:
        pieces, done = [], 0
        # Of two insertions at one place, the earlier stays first.
        for start, end, new in sorted([*self._edits, *self._written_out()], key=lambda e: e[:2]):
            pieces += [self._text[done:start], new]
            done = max(done, end)
        return self._source.encoded("".join([*pieces, self._text[done:]]))

    def put(self, location: Location, lines: Sequence[str]) -> None:
        """Replace a key and its value, or add them. Comments inside move to just below the key."""
        own = self._parts(location[:-1])
        if location[-1] not in own:
            last = (*location[:-1], list(own)[-1])
            end = self._end(last)
            self._edit(end, end, _indented(lines, len(self._lead(last))))
            return
        start, end, lead = self._start(location), self._end(location), self._lead(location)
        comments = _indented(list(filter(None, map(self._comment, range(start, end)))), 2)
        self._edit(start, end, [lead + lines[0], *_indented([*comments, *lines[1:]], len(lead))])

    def remove(self, location: Location) -> None:
        """Remove an item of a list, with the comment lines just above it."""
        start = self._start(location)
        while start and self._is_comment(start - 1):
            start -= 1
        start -= not self._line(start - 1).strip()
        self._edit(start, self._end(location), [])

    def append(self, key: str, blocks: Sequence[Sequence[str]]) -> None:
        """Add items to a list at the top level, with a blank line before each."""
        lines = spaced_items(blocks)
        if not (count := len(self._document.data.get(key) or ())):
            self.put((key,), nested(key, lines))
            return
        last = (key, count - 1)
        end = self._end(last)
        self._edit(end, end, _indented(lines, self._lead(last).index("-")))

    def _edit(self, start: int, end: int, lines: Sequence[str]) -> None:
        text = "".join(line + self._source.line_end for line in lines)
        self._edits.append((self._line_starts[start], self._line_starts[end], text))

    def _written_out(self) -> Iterator[tuple[int, int, str]]:
        """Edits that write an alias's value out in full, where its anchor is changed or removed."""
        for alias, anchor in self._document.tree.aliases:
            # Lines added at a block's end join it, though they lie past its last value.
            reach = self._line_starts[self._after(anchor, max(anchor.column - 2, 0))]
            is_changed = any(
                (start < anchor.end and anchor.start < end)
                or (start == end and anchor.node.parts and anchor.start < start <= reach)
                for start, end, _ in self._edits
            )
            if is_changed and not any(start <= alias.start < end for start, end, _ in self._edits):
                yield alias.start, alias.end, _in_one_line(anchor.node)

    def _parts(self, location: Location) -> dict[Any, Part]:
        """Its keys or items, less those that it merges in."""
        node = self._document.tree.root
        for at, key in enumerate(location):
            if key not in node.parts:
                raise self._laid_out(location[: at + 1])
            node = node.parts[key].node
        return node.parts

    def _part(self, location: Location) -> Part:
        return self._parts(location[:-1])[location[-1]]

    def _line(self, at: int) -> str:
        return self._text[self._line_starts[at] : self._line_starts[at + 1]].rstrip("\r\n")

    def _comment(self, at: int) -> str:
        return self._comments.get(self._line_starts[at] + len(self._line(at)), "")

    def _is_comment(self, at: int) -> bool:
        return self._comment(at) == self._line(at).lstrip() != ""

    def _start(self, location: Location) -> int:
        self._lead(location)
        return self._part(location).line - 1

    def _lead(self, location: Location) -> str:
        """What stands before a key or an item on its line."""
        part = self._part(location)
        lead = self._line(part.line - 1)[: part.column - 1]
        if not re.fullmatch(" *- +" if isinstance(location[-1], int) else " *(- +)?", lead):
            raise self._laid_out(location)
        return lead

    def _laid_out(self, location: Location) -> HarnessError:
        place = self._document.place(*location)
        return place.error(f"this cannot be updated as it is laid out. {LAYOUT}")

    def _end(self, location: Location) -> int:
        outer = len(self._lead(location)) - isinstance(location[-1], int)
        return self._after(self._part(location), outer)

    def _after(self, part: Part, outer: int) -> int:
        """The line after the part's last. Blank lines and outer comments are not the part's."""
        last = part.start + len(self._text[part.start : part.end].rstrip()) - 1
        end = bisect_right(self._line_starts, last)
        for at in range(end, len(self._line_starts) - 1):
            if not self._is_comment(at) and self._line(at).strip():
                break
            if self._line(at).find("#") > outer:
                end = at + 1
        return end


def _comments_in(text: str, scalars: Sequence[Part]) -> dict[int, str]:
    """The comments, by the index at which each ends. Outside a scalar, a # starts one."""
    spans = [(scalar.start, scalar.end) for scalar in scalars if scalar.start < scalar.end]
    starts, ends = [start for start, _ in spans], [end for _, end in spans]
    gaps = zip([0, *ends], [*starts, len(text)], strict=True)
    return {match.end(): match[0] for gap in gaps for match in _COMMENT.finditer(text, *gap)}


def _in_one_line(node: Node) -> str:
    if node.text is not None:
        if isinstance(node.value, str | list):
            return scalar(node.text)
        return node.text or "null"
    if isinstance(node.value, list):
        return f"[{', '.join(_in_one_line(part.node) for part in node.parts.values())}]"
    parts = node.merged | node.parts
    pairs = (f"{scalar(key)}: {_in_one_line(parts[key].node)}" for key in node.value)
    return f"{{{', '.join(pairs)}}}"


def _indented(lines: Sequence[str], depth: int) -> list[str]:
    return [line and " " * depth + line for line in lines]

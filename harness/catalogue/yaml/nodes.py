"""Builds values from the events of YAML's parser, with where each stood and how it was written."""

import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError
from ruamel.yaml.reader import ReaderError

from harness.catalogue.yaml.scalars import (
    decimal_commas,
    lacks_comma,
    plain_value,
    thousands_commas,
)
from harness.catalogue.yaml.source import LINE_END, Source
from harness.core.errors import HarnessError
from harness.core.place import Place
from harness.core.words import COMMA_REMEDY

MAX_DEPTH = 40
MAX_ALIASED = 1 << 20  # characters

MERGE = "<<"
_STANDARD = "tag:yaml.org,2002:"
_TYPES = {"str": str, "int": int, "float": float, "bool": bool, "null": type(None)}
_TYPES |= {"seq": list, "map": dict, "merge": str}
_INVISIBLE = re.compile(r"[^\S ]|[\u200b\ufeff]")
_AFTER_DIGIT_COMMA = re.compile(r"(?<=\d,)0\d")
_ZERO_COMMA, _SPACED_COMMA = re.compile(r"(?<![\w.])0,\d"), re.compile(r"\d, [-+]?\d")
_COMMENT = re.compile(r"#.*")
_COLON = re.compile(r"\s*:")


class Part(NamedTuple):
    """A key with its value, or an item of a list. `start` and `end` count characters."""

    node: "Node"
    line: int
    column: int
    start: int
    end: int


@dataclass(slots=True)
class Node:
    """An alias shares the node of its anchor, so nothing is ever expanded."""

    value: Any
    text: str | None = None  # of a scalar
    unquoted: str | None = None  # of a scalar without quotes, or a flat list in brackets
    parts: dict[Any, Part] = field(default_factory=dict)
    merged: dict[Any, Part] = field(default_factory=dict)  # what `<<` brings
    size: int = 2  # about its characters, were its aliases written out
    depth: int = 0


class Tree:
    def __init__(self, source: Source) -> None:
        self.scalars: list[Part] = []
        self.aliases: list[tuple[Part, Part]] = []  # each with its anchor
        self._source = source
        self._anchors: dict[str, Part | None] = {}  # None while it is being read
        self._aliased = self._end = 0
        self._events = YAML(typ="safe", pure=True).parse(source.text)
        self.root = self._document()

    def _document(self) -> Node:
        self._next()
        if isinstance(self._next(), events.StreamEndEvent):
            return Node(None)
        root = self._part(self._next(), 0, False).node
        self._next()
        if not isinstance(event := self._next(), events.StreamEndEvent):
            raise self._error(event, '"---" starts a second document. Give each its own file.')
        return root

    def _next(self) -> Any:
        try:
            return next(self._events)
        except ReaderError as error:
            raise self._source.line_at(error.position).error(
                f"YAML does not allow the character U+{error.character:04X}. Delete it."
            ) from None
        # The library lets the last three escape for a bad directive or escape sequence.
        except (YAMLError, AssertionError, OverflowError, ValueError) as error:
            raise _syntax_error(error, self._source) from None

    def _error(self, event: Any, message: str) -> HarnessError:
        mark = event.start_mark
        return Place(self._source.path, mark.line + 1, mark.column + 1).error(message)

    def _part(self, event: Any, depth: int, in_brackets: bool) -> Part:
        if isinstance(event, events.AliasEvent):
            return self._alias(event, depth)
        self._check_depth(event, depth)
        if event.anchor:
            self._anchors[event.anchor] = None
        if isinstance(event, events.ScalarEvent):
            part = self._placed(self._scalar(event, in_brackets), event, event)
            self.scalars.append(part)
        else:
            is_mapping = isinstance(event, events.MappingStartEvent)
            node = Node({} if is_mapping else [])
            while not isinstance(inner := self._next(), events.CollectionEndEvent):
                add = self._add_pair if is_mapping else self._add_item
                add(node, inner, depth + 1, bool(event.flow_style))
            self._merge(node)
            part = self._placed(node, event, inner)
            if event.flow_style and not is_mapping and node.depth == 1:
                text = _COMMENT.sub("", self._source.text[part.start : part.end])
                node.unquoted = text[text.find("[") :]  # an anchor or a tag may come first
                self._check_commas(event, node.unquoted, node.value)
        if event.tag:
            self._apply_tag(part.node, event)
        if event.anchor and self._anchors[event.anchor] is None:
            self._anchors[event.anchor] = part
        return part

    def _placed(self, node: Node, first: Any, last: Any) -> Part:
        # An empty value and the end of a block have no text, and stand at whatever comes next.
        if last.end_mark.index > last.start_mark.index:
            self._end = last.end_mark.index
        mark = first.start_mark
        return Part(node, mark.line + 1, mark.column + 1, mark.index, self._end)

    def _check_depth(self, event: Any, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise self._error(event, f"nested more than {MAX_DEPTH} deep. Flatten it.")

    def _alias(self, event: Any, depth: int) -> Part:
        if event.anchor not in self._anchors:
            raise self._error(
                event,
                f"*{event.anchor} is an undefined alias. Put &{event.anchor} before an earlier "
                "value, or quotes around text that starts with *.",
            )
        if (anchor := self._anchors[event.anchor]) is None:
            raise self._error(event, f"*{event.anchor} is inside its own value. Write it out.")
        self._check_depth(event, depth + anchor.node.depth)
        self._aliased += anchor.node.size
        if self._aliased > MAX_ALIASED:
            raise self._error(
                event, f"the aliases stand for more than {MAX_ALIASED} characters. Use fewer."
            )
        part = self._placed(anchor.node, event, event)
        self.aliases.append((part, anchor))
        return part

    def _scalar(self, event: Any, in_brackets: bool) -> Node:
        text: str = event.value
        if event.style == '"' and not text.isascii():
            # JSON writes an emoji as two escapes, which the library leaves apart.
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
        value = text if event.style else plain_value(text)
        if in_brackets and not event.style:
            if text.count("(") > text.count(")"):
                raise self._error(
                    event,
                    f'"{text:.60}" has no closing parenthesis. Inside [ ] or {{ }} a comma ends '
                    "the text: put quotes around the whole of it, or write a shape as [3, 4].",
                )
            if _AFTER_DIGIT_COMMA.match(self._source.text, event.start_mark.index):
                raise self._error(
                    event, f'the comma before "{text:.60}" ends a number. {COMMA_REMEDY}'
                )
        if text.startswith("("):
            self._check_commas(event, text, plain_value(text))
            self._check_spaces(event)
        return Node(value, text, None if event.style or event.tag else text, size=len(text) + 2)

    def _check_commas(self, event: Any, text: str, value: Any) -> None:
        """Among numbers, `(0,001)`, `[0,9, 0,99]` and `[1,5, 2,5]` may have decimal commas."""
        if not isinstance(value, list):
            return
        if (pairs := decimal_commas(text))[1:] or (pairs := thousands_commas(text)):
            raise self._error(
                event,
                f"the comma in {pairs[0]:.60} ends a number, so this is two. {COMMA_REMEDY}",
            )
        if any(isinstance(item, str) for item in value):
            return
        if _AFTER_DIGIT_COMMA.search(text) or (
            _ZERO_COMMA.search(text) and _SPACED_COMMA.search(text)
        ):
            raise self._error(event, f"a comma in {text!r:.60} ends a number. {COMMA_REMEDY}")

    def _check_spaces(self, event: Any) -> None:
        if isinstance(event, events.ScalarEvent) and not event.style and lacks_comma(event.value):
            raise self._error(
                event,
                f"{event.value!r:.60} lacks a comma. Put one between two numbers, "
                "or quotes around text.",
            )

    def _apply_tag(self, node: Node, event: Any) -> None:
        tag = str(event.tag)
        wanted = _TYPES.get(tag.removeprefix(_STANDARD)) if tag.startswith(_STANDARD) else None
        tag = tag.replace(_STANDARD, "!!")
        if wanted is None:
            raise self._error(
                event, f"the tag {tag} is not supported. Remove it, or quote the text."
            )
        if node.text is not None:
            node.value = node.text if wanted is str else plain_value(node.text)
        if wanted is float and type(node.value) is int:
            node.value = float(node.value)
        if type(node.value) is not wanted or (wanted is list and node.text is not None):
            raise self._error(event, f"this value does not fit its tag {tag}. Remove the tag.")

    def _add_item(self, node: Node, event: Any, depth: int, in_brackets: bool) -> None:
        self._check_spaces(event)
        part = self._part(event, depth, in_brackets)
        _attach(node, len(node.value), part)
        node.value.append(part.node.value)

    def _add_pair(self, node: Node, event: Any, depth: int, in_brackets: bool) -> None:
        key = self._part(event, depth, False)
        if (name := key.node.text) is None:
            raise self._error(event, "a key must be a name.")
        if invisible := _INVISIBLE.search(name):
            raise self._error(
                event,
                f"this key holds the invisible character U+{ord(invisible[0]):04X}. "
                "Use plain spaces.",
            )
        if in_brackets and node.parts and not _COLON.match(self._source.text, key.end):
            raise self._error(
                event,
                f'"{name:.60}" stands alone, since inside {{ }} a comma ends a value. Write a list '
                "in brackets, a number as 1500 or 0.5, or quotes around text.",
            )
        if name in node.parts:
            first = node.parts[name].line
            raise self._error(event, f'"{name}" is repeated; it is on line {first} too. Keep one.')
        value = self._part(self._next(), depth, in_brackets)
        _attach(node, name, Part(value.node, key.line, key.column, key.start, value.end))
        node.size += key.node.size
        node.value[name] = value.node.value

    def _merge(self, node: Node) -> None:
        if (part := node.parts.get(MERGE)) is None:
            return
        several = isinstance(part.node.value, list) and part.node.text is None
        for base in reversed(
            [item.node for item in part.node.parts.values()] if several else [part.node]
        ):
            if not isinstance(base.value, dict):
                place = Place(self._source.path, part.line, part.column)
                raise place.error("<< merges mappings only.")
            node.merged |= base.merged | base.parts
        parts = node.merged | node.parts
        node.value = {name: inner.node.value for name, inner in parts.items() if name != MERGE}


def _attach(node: Node, key: str | int, part: Part) -> None:
    node.parts[key] = part
    node.size += part.node.size
    node.depth = max(node.depth, part.node.depth + 1)


def _syntax_error(error: Exception, source: Source) -> HarnessError:
    mark = getattr(error, "problem_mark", None)
    place = Place(source.path, mark.line + 1, mark.column + 1) if mark else source.line_at(0)
    problem = getattr(error, "problem", None) or str(error).partition("\n")[0]
    lines = LINE_END.split(source.text)
    if "\t" in "".join(lines[place.line - 1 : place.line]):
        return place.error("YAML does not allow a tab here. Use spaces.")
    if "\u00a0" in "".join(lines[max(place.line - 2, 0) : place.line]):
        return place.error("this line or the last has a no-break space. Use plain spaces.")
    opened = getattr(error, "context_mark", None)
    since = f" (begun on line {opened.line + 1})" if opened else ""
    return place.error(
        f"not valid YAML: {problem}{since}. Check the indentation and brackets, and "
        "put quotes around text that holds any of : [ ] { } * #."
    )

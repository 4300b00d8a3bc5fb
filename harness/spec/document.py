"""Reads a YAML file into plain values, and remembers where each one stood."""

import codecs
import math
import os
import re
import warnings
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

from ruamel.yaml import YAML, MappingNode, Node, ScalarNode
from ruamel.yaml.error import YAMLError
from ruamel.yaml.reader import ReaderError

from harness.errors import HarnessError

MAX_BYTES = 1 << 20
MAX_DEPTH = 40
MAX_VALUES = 200_000

Location: TypeAlias = tuple[str | int, ...]

_WORDS: dict[str, Any] = {
    **dict.fromkeys(["", "~", "null", "Null", "NULL", "None"]),
    **dict.fromkeys(["true", "True", "TRUE"], True),
    **dict.fromkeys(["false", "False", "FALSE"], False),
}
_INTEGER = re.compile(r"[-+]?\d{1,30}(_\d{3}){0,9}")
_FLOAT = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?", re.IGNORECASE)
_NOT_FINITE = re.compile(r"([-+]?)\.?(inf|nan)", re.IGNORECASE)
_SHAPE = re.compile(
    r"\d{1,18}(\s*[xX\u00d7]\s*\d{1,18})+|\(\s*(-?\d{1,18}\s*,\s*)+(-?\d{1,18}\s*)?\)|\(\)"
)


@dataclass(frozen=True)
class Place:
    path: Path
    line: int
    column: int

    def __str__(self) -> str:
        inside = self.path.is_relative_to(Path.cwd())
        return f"{os.path.relpath(self.path) if inside else self.path}:{self.line}:{self.column}"

    def error(self, message: str) -> HarnessError:
        return HarnessError(f"{self}: {message}")


class Document:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._places: dict[Location, Place] = {(): Place(path, 1, 1)}
        root = self._compose(read_text(path))
        data = None if root is None else self._convert(root, ())
        if not isinstance(data, dict):
            raise self.place().error('expected lines of "key: value", such as "op: exp".')
        self.data: dict[str, Any] = data

    def place(self, *location: str | int) -> Place:
        """Where `location` stands in the file, or else the nearest thing that holds it."""
        found: Location = ()
        for part in location:
            if (*found, part) in self._places:
                found = (*found, part)
            elif part != 0:  # one item may be written without the list around it
                break
        return self._places[found]

    def _compose(self, text: str) -> Node | None:
        try:
            with warnings.catch_warnings(action="ignore"):  # an anchor's name may be used again
                root: Node | None = YAML(typ="safe", pure=True).compose(text)
        except RecursionError:
            raise self.place().error(f"nested more than {MAX_DEPTH} deep. Flatten it.") from None
        except ReaderError as error:
            place = Place(self.path, text.count("\n", 0, error.position) + 1, 1)
            raise place.error(
                f"YAML does not allow the character U+{error.character:04X}. Delete it."
            ) from None
        # The library lets the last three escape for a bad directive or escape sequence.
        except (YAMLError, AssertionError, OverflowError, ValueError) as error:
            raise self._syntax_error(error, text) from None
        return root

    def _syntax_error(self, error: Exception, text: str) -> HarnessError:
        mark = getattr(error, "problem_mark", None)
        place = self._at(mark) if mark else self.place()
        problem = getattr(error, "problem", None) or str(error).partition("\n")[0]
        lines = text.splitlines()
        if "\t" in "".join(lines[place.line - 1 : place.line]):
            return place.error("YAML does not allow a tab here. Use spaces.")
        if "\u00a0" in "".join(lines[max(place.line - 2, 0) : place.line]):
            return place.error("this line or the last has a no-break space. Use plain spaces.")
        if "another document" in problem:
            return place.error('"---" starts a second document. Give each its own file.')
        opened = getattr(error, "context_mark", None)
        since = f" (begun on line {opened.line + 1})" if opened else ""
        return place.error(
            f"not valid YAML: {problem}{since}. Check the indentation and brackets, and "
            "put quotes around text that holds any of : [ ] { } * #."
        )

    def _at(self, mark: Any) -> Place:
        return Place(self.path, mark.line + 1, mark.column + 1)

    def _convert(self, node: Node, location: Location, in_brackets: bool = False) -> Any:
        place = self._places.setdefault(location, self._at(node.start_mark))
        if len(location) > MAX_DEPTH:
            raise place.error(f"nested more than {MAX_DEPTH} deep. Does an alias hold itself?")
        if len(self._places) > MAX_VALUES:
            raise place.error(
                f"more than {MAX_VALUES} values once aliases are expanded. Use fewer."
            )
        if not str(node.tag).startswith("tag:yaml.org,2002:") or "python" in str(node.tag):
            raise place.error(f"the tag {node.tag} is not supported. Remove it, or quote the text.")
        if isinstance(node, ScalarNode):
            return node.value if node.style else _plain_scalar(node.value, place, in_brackets)
        if isinstance(node, MappingNode):
            return self._mapping(node, location)
        flow = bool(getattr(node, "flow_style", False))
        return [self._convert(item, (*location, at), flow) for at, item in enumerate(node.value)]

    def _mapping(self, node: MappingNode, location: Location) -> dict[str, Any]:
        own: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for key, value in node.value:
            place = self._at(key.start_mark)
            if not isinstance(key, ScalarNode):
                raise place.error("a key must be a name.")
            if invisible := re.search(r"[^\S ]|[\u200b\ufeff]", key.value):
                raise place.error(
                    f"this key holds the invisible character U+{ord(invisible[0]):04X}. "
                    "Use plain spaces."
                )
            inner = (*location, key.value)
            if key.value in own:
                first = self._places[inner].line
                raise place.error(
                    f'"{key.value}" is repeated; it is on line {first} too. Keep one.'
                )
            self._places[inner] = place
            own[key.value] = self._convert(value, inner, bool(node.flow_style))
        bases = own.pop("<<", [])
        for base in reversed(bases if isinstance(bases, list) else [bases]):
            if not isinstance(base, dict):
                raise self.place(*location, "<<").error("<< merges mappings only.")
            merged |= base
        return merged | own


def read_text(path: Path) -> str:
    start = Place(path, 1, 1)
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise HarnessError(f"{path}: cannot be read ({error.strerror}). Check the path.") from None
    if len(raw) > MAX_BYTES:
        raise start.error(f"the file is larger than {MAX_BYTES} bytes. Split it.")
    try:
        return raw.decode(_encoding(raw))
    except UnicodeDecodeError as error:
        place = Place(path, raw[: error.start].count(b"\n") + 1, 1)
        raise place.error("the file is neither UTF-8 nor UTF-16. Save it as UTF-8.") from None


def _encoding(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Without a mark, YAML tells UTF-16 by the zero byte of the first character.
    return {0: "utf-16-be", 1: "utf-16-le"}.get(raw[:2].find(0), "utf-8-sig")


def written_shape(text: str) -> list[int] | None:
    """The sizes in text such as `3x4` or `(3, 4)`."""
    return [int(size) for size in re.findall(r"-?\d+", text)] if _SHAPE.fullmatch(text) else None


def _plain_scalar(text: str, place: Place, in_brackets: bool) -> Any:
    """From the source text, since YAML would take the shape `0x4` for a hexadecimal number."""
    if text in _WORDS:
        return _WORDS[text]
    if _INTEGER.fullmatch(text):
        return int(text)
    if _FLOAT.fullmatch(text):
        return float(text)
    if special := _NOT_FINITE.fullmatch(text):
        return math.nan if special[2].lower() == "nan" else float(f"{special[1]}inf")
    if (shape := written_shape(text)) is not None:
        return shape
    if in_brackets and text.count("(") > text.count(")"):
        raise place.error(
            f'"{text}" has no closing parenthesis. Inside [ ] or {{ }} a comma ends the text: '
            "put quotes around the whole of it, or write a shape as [3, 4]."
        )
    return text

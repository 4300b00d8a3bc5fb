"""The text of a file that a person saved."""

import codecs
import re
from pathlib import Path
from typing import NamedTuple

from harness.core.errors import HarnessError
from harness.core.place import Place

MAX_BYTES = 4 << 20
LINE_END = re.compile(r"\r\n?|\n")


class Source(NamedTuple):
    path: Path
    text: str
    encoding: str = "utf-8"
    has_mark: bool = False  # a byte-order mark, which `text` lacks

    @property
    def line_end(self) -> str:
        first = LINE_END.search(self.text)
        return first[0] if first else "\n"

    def encoded(self, text: str) -> bytes:
        """Other text, as this file was saved."""
        return ("\ufeff" * self.has_mark + text).encode(self.encoding)

    def line_at(self, index: int) -> Place:
        return Place(self.path, len(LINE_END.findall(self.text, 0, index)) + 1, 1)


def read_source(path: Path) -> Source:
    try:
        with path.open("rb") as file:
            # Asking for the most at once would allocate it for each of the catalogue's files.
            raw = file.read(1 << 16)
            raw += file.read(MAX_BYTES) if len(raw) == 1 << 16 else b""
    except OSError as error:
        raise HarnessError(f"{path}: cannot be read ({error.strerror}). Check the path.") from None
    return decoded(path, raw)


def decoded(path: Path, raw: bytes) -> Source:
    if len(raw) > MAX_BYTES:
        raise Place(path, 1, 1).error(f"the file is larger than {MAX_BYTES} bytes. Split it.")
    encoding = _encoding(raw)
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        place = Source(path, raw[: error.start].decode(encoding)).line_at(error.start)
        raise place.error("the file is neither UTF-8 nor UTF-16. Save it as UTF-8.") from None
    return Source(path, text.removeprefix("\ufeff"), encoding, text.startswith("\ufeff"))


def _encoding(raw: bytes) -> str:
    marked = {codecs.BOM_UTF16_BE: "utf-16-be", codecs.BOM_UTF16_LE: "utf-16-le"}.get(raw[:2])
    # Without a mark, YAML tells UTF-16 by the zero byte of the first character.
    return marked or {0: "utf-16-be", 1: "utf-16-le"}.get(raw[:2].find(0), "utf-8")

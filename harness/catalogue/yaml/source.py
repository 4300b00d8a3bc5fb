"""The text of a file that a person saved."""

import json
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

    @property
    def line_end(self) -> str:
        first = LINE_END.search(self.text)
        return first[0] if first else "\n"

    def encoded(self, text: str) -> bytes:
        """Other text, as this file was saved."""
        return text.encode(self.encoding)

    def line_at(self, index: int) -> Place:
        return Place(self.path, len(LINE_END.findall(self.text, 0, index)) + 1)


def read_source(path: Path) -> Source:
    try:
        with path.open("rb") as file:
            return decoded(path, file.read(MAX_BYTES + 1))
    except OSError as error:
        raise HarnessError(f"{path}: cannot be read ({error.strerror}). Check the path.") from None


def decoded(path: Path, raw: bytes) -> Source:
    if len(raw) > MAX_BYTES:
        raise Place(path).error(f"the file is larger than {MAX_BYTES} bytes. Split it.")
    encoding = json.detect_encoding(raw)  # YAML has the same rule as JSON
    try:
        return Source(path, raw.decode(encoding), encoding)
    except UnicodeDecodeError as error:
        place = Place(path, len(raw[: error.start + 1].splitlines()))
        raise place.error("the file is neither UTF-8 nor UTF-16. Save it as UTF-8.") from None

"""A YAML file as plain values, which remembers where each one stood."""

from pathlib import Path
from typing import Any, TypeAlias

from harness.catalogue.yaml.nodes import Part, Tree
from harness.catalogue.yaml.source import Source, read_source
from harness.core.place import Place

Location: TypeAlias = tuple[str | int, ...]


class Document:
    def __init__(self, file: Path | Source) -> None:
        self.source = file if isinstance(file, Source) else read_source(file)
        self.path = self.source.path
        self.tree = Tree(self.source)
        if not isinstance(self.tree.root.value, dict):
            raise self.place().error('expected lines of "key: value", such as "version: 1".')
        self.data: dict[str, Any] = self.tree.root.value

    def place(self, *location: str | int) -> Place:
        """Where `location` stands in the file, or else the nearest thing that holds it."""
        part = self._nearest(location)[1]
        return Place(self.path, part.line, part.column)

    def written(self, *location: str | int) -> tuple[Location, str] | None:
        """Where in `data` a single value is, and its text: `1.10` for the number 1.1."""
        found, part = self._nearest(location)
        if location not in (found, (*found, 0)) or part.node.value is None:
            return None
        return None if part.node.text is None else (found, part.node.text)

    def _nearest(self, location: Location) -> tuple[Location, Part]:
        found: Location = ()
        part = Part(self.tree.root, 1, 1, 0, 0)
        for key in location:
            if inner := part.node.parts.get(key) or part.node.merged.get(key):
                found, part = (*found, key), inner
            elif key != 0:  # one item may be written without the list around it
                break
        return found, part


def read_text(path: Path) -> str:
    return read_source(path).text

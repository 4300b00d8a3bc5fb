"""A place in a user's file, for the messages that point at it."""

import os
from dataclasses import dataclass
from pathlib import Path

from harness.core.errors import HarnessError


@dataclass(frozen=True)
class Place:
    path: Path
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        inside = self.path.is_relative_to(Path.cwd())
        return f"{os.path.relpath(self.path) if inside else self.path}:{self.line}:{self.column}"

    def error(self, message: str) -> HarnessError:
        return HarnessError(f"{self}: {message}")

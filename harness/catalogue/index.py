"""Finds the files of a folder of specs, and what each defines, without parsing most of them."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from harness.catalogue.yaml.document import Document
from harness.catalogue.yaml.source import read_source
from harness.core.errors import HarnessError

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the specs inside the package; a checkout has them beside it.
IS_CHECKOUT = not (_PACKAGE / "bundled_specs").is_dir()
BUNDLED = _PACKAGE.parent / "specs" if IS_CHECKOUT else _PACKAGE / "bundled_specs"


@dataclass
class Index:
    """More than one path for a name is a mistake, reported when that name is loaded."""

    ops: dict[str, list[Path]] = field(default_factory=dict)
    families: dict[str, list[Path]] = field(default_factory=dict)
    tolerance_files: list[Path] = field(default_factory=list)


def index_of(folder: Path) -> Index:
    index = Index()
    for path in yaml_files(folder):
        if path.stem.lower() == "tolerances":
            index.tolerance_files.append(path)
        elif path.stem.startswith("_"):
            guess = path.parent.name if path.stem == "_family" else path.stem
            index.families.setdefault(_declared(path, "family") or guess, []).append(path)
        else:
            index.ops.setdefault(_declared(path, "op") or path.stem, []).append(path)
    return index


def families_in_use(index: Index) -> set[str | None]:
    """Those that the folder's own specs name, or that its own families extend."""
    kinds = (("family", index.ops), ("extends", index.families))
    return {_declared(paths[-1], key) for key, by_name in kinds for paths in by_name.values()}


def yaml_files(folder: Path) -> Iterator[Path]:
    """Links are followed, and each folder is read once."""
    seen = set()
    for parent, folders, names in os.walk(folder, onerror=_unreadable, followlinks=True):
        status = os.stat(parent)
        if (identity := (status.st_dev, status.st_ino)) in seen:
            folders.clear()
            continue
        seen.add(identity)
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(names):
            if name.lower().endswith((".yaml", ".yml")) and not name.startswith("."):
                yield Path(parent, name)


def _unreadable(error: OSError) -> None:
    if not isinstance(error, FileNotFoundError | NotADirectoryError):  # those hold no specs
        raise HarnessError(
            f"{error.filename}: cannot be read ({error.strerror}). Allow that, or move it."
        )


def _declared(path: Path, key: str) -> str | None:
    """None for a broken file: its own error comes when it is loaded, and stops no other op."""
    try:
        source = read_source(path)
        # Parsing every file would cost a run of one op seconds.
        if line := re.search(rf"^{key}: (\w+)\r?$", source.text, re.MULTILINE):
            return line[1]
        written = Document(source).written(key)
    except HarnessError:
        return None
    return written[1] if written else None

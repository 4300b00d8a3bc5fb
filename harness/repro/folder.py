"""The scripts on disk. Each says that it is ours, and no other file is touched."""

import hashlib
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

from harness.core.files import is_plain_folder

FOLDER = "repro"


def script_files(out: Path, scripts: Mapping[str, str]) -> dict[Path, str]:
    """The text of each script by its path, except where a user's file has that path."""
    if not is_plain_folder(out / FOLDER):
        return {}
    texts = {out / FOLDER / f"{id}.py": text for id, text in scripts.items() if text}
    return {
        path: f"{_mark(path, text)}\n{text}"
        for path, text in texts.items()
        if _own_text(path) or not (path.exists() or path.is_symlink())
    }


def remove_scripts(out: Path, kept: Collection[Path]) -> None:
    """Removes the scripts of earlier runs."""
    for path in (out / FOLDER).glob("*.py") if is_plain_folder(out / FOLDER) else ():
        if path not in kept and _own_text(path):
            with suppress(OSError):
                path.unlink()
                path.parent.rmdir()  # if that was the last


def read_script(out: Path, finding: str) -> str:
    """Empty if there is none."""
    return _own_text(out / FOLDER / f"{finding}.py")


def _mark(path: Path, text: str) -> str:
    """A script's first line. It has a name and a checksum, so that copies and edits show."""
    checksum = hashlib.sha256(text.encode("utf-8", "backslashreplace")).hexdigest()[:8]
    return f"# Written by grad-harness for its finding {path.stem}. Checksum {checksum}."


def _own_text(path: Path) -> str:
    if path.is_file() and not path.is_symlink():
        with suppress(OSError, UnicodeError):
            mark, _, text = path.read_bytes().decode().partition("\n")
            if mark == _mark(path, text):
                return text
    return ""

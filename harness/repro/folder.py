"""The scripts on disk. Each says that it is ours, and no other file is touched."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from harness.files import write_files

FOLDER = "repro"


def save_scripts(out: Path, scripts: Mapping[str, str]) -> dict[str, str]:
    """Replace an earlier run's scripts. Gives the path in `out` of each, by its finding."""
    folder = out / FOLDER
    texts = {folder / f"{id}.py": text for id, text in scripts.items() if text}
    texts = {
        path: f"{_mark(path)}\n{text}"
        for path, text in texts.items()
        if _is_ours(path) or not (path.exists() or path.is_symlink())
    }
    write_files(texts)
    for path in folder.glob("*.py"):
        if path not in texts and _is_ours(path):
            path.unlink()
    with suppress(OSError):
        folder.rmdir()  # if it is empty
    return {path.stem: f"{FOLDER}/{path.name}" for path in texts}


def _mark(path: Path) -> str:
    """With the file's name in it, so that a user's copy is theirs."""
    return f"# Written by grad-harness for its finding {path.stem}."


def _is_ours(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    with suppress(OSError), path.open("rb") as file:
        return file.readline(200).rstrip() == _mark(path).encode("utf-8", "replace")
    return False

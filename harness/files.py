"""Writes that leave every file whole."""

import os
import uuid
from collections.abc import Mapping
from pathlib import Path

from harness.errors import HarnessError


def write_files(texts: Mapping[Path, str]) -> None:
    """Write all the files beside their targets, and only then move them into place."""
    staged: dict[Path, Path] = {}
    path = None
    try:
        for path, text in texts.items():
            if path.is_dir():  # found only when moving, it would leave some files replaced
                raise HarnessError(f"{path}: this is a folder, where a file must go. Move it.")
            path.parent.mkdir(parents=True, exist_ok=True)
            staged[path] = path.with_name(f".{path.name}.{uuid.uuid4().hex}.tmp")
            # A subject's message can hold lone surrogates, which UTF-8 cannot.
            staged[path].write_bytes(text.encode("utf-8", "backslashreplace"))
        for path, temporary in staged.items():
            os.replace(temporary, path)
    except OSError as error:
        raise HarnessError(
            f"{path}: cannot be written ({error.strerror}). Choose a writable folder with room."
        ) from None
    finally:
        for temporary in staged.values():
            temporary.unlink(missing_ok=True)

"""Writes that leave every file whole."""

import os
import re
import shutil
import sys
import uuid
from collections.abc import Collection, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from harness.core.errors import HarnessError

_STAGED = re.compile(r"\.(.+)\.[0-9a-f]{32}\.tmp")


def write_files(texts: Mapping[Path, str | bytes], through_links: bool = False) -> None:
    """Write all the files beside their targets, and only then move them into place, in order.

    A link may lead anywhere, so it is followed only for a file that the user asked to have edited.
    """
    staged: dict[Path, Path] = {}
    path = None
    try:
        for path, text in texts.items():
            if path.is_dir():  # found only when moving, it would leave some files replaced
                raise HarnessError(f"{path}: this is a folder, where a file must go. Move it.")
            if path.is_symlink() and not through_links:
                raise HarnessError(f"{path}: this is a link, where a file must go. Move it.")
            target = Path(os.path.realpath(path))  # a link stays a link
            target.parent.mkdir(parents=True, exist_ok=True)
            staged[target] = target.with_name(f".{target.name}.{uuid.uuid4().hex}.tmp")
            _write(staged[target], text)
            with suppress(OSError):
                shutil.copymode(target, staged[target])
        for path, temporary in staged.items():
            os.replace(temporary, path)
    except OSError as error:
        raise unwritable(path, error) from None
    finally:
        for temporary in staged.values():
            with suppress(OSError):
                temporary.unlink()


def _write(path: Path, text: str | bytes) -> None:
    with path.open("xb") as file:
        # A subject's message can hold lone surrogates, which UTF-8 cannot.
        file.write(text if isinstance(text, bytes) else text.encode("utf-8", "backslashreplace"))
        file.flush()
        # Else a power cut could leave the name on an empty file, and a full disk show too late.
        os.fsync(file.fileno())


def is_plain_folder(path: Path) -> bool:
    """Whether it is a folder or can become one, and leads nowhere else."""
    return not path.is_symlink() and (path.is_dir() or not path.exists())


def unwritable(path: object, error: OSError) -> HarnessError:
    return HarnessError(
        f"{path}: cannot be written ({error.strerror}). Choose a writable folder with room."
    )


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """One process at a time. The lock is on the folder itself, so a kill leaves nothing behind."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise unwritable(folder, error) from None
    with ExitStack() as stack:
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError):  # some network file systems have no locks
                descriptor = os.open(folder, os.O_RDONLY)
                stack.callback(os.close, descriptor)
                fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield


def remove_staged(folder: Path, names: Collection[str]) -> None:
    """What a killed process had begun to write for these files. Needs the folder's lock."""
    for path in folder.glob(".*.tmp"):
        if (found := _STAGED.fullmatch(path.name)) and found[1] in names:
            with suppress(OSError):
                path.unlink()


def check_folder(out: Path | None) -> None:
    """Refuses an unusable folder before the run, so that its work is not lost at the end."""
    path = next(filter(Path.exists, (out, *out.parents)), None) if out else None
    if path and not path.is_dir():
        raise HarnessError(f"{path}: this is a file. Give a folder.")
    if path and not os.access(path, os.W_OK):
        raise HarnessError(f"{path}: cannot be written. Give a writable folder.")

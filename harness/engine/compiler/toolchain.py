"""Turns C source into a loaded library, through a cache on disk that processes may share."""

import _ctypes
import ctypes
import hashlib
import os
import shlex
import shutil
import subprocess
import tempfile
import weakref
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from harness.engine.errors import CompileError

# Never -ffast-math, and no fused multiply-add: each op rounds as it would alone. Dropping errno
# and the exception flags changes no value, and lets square roots and selects be vectorised.
_FLAGS = (
    *("-std=gnu11", "-O2", "-ftree-vectorize", "-fopenmp-simd", "-fPIC", "-shared", "-pipe"),
    *("-ffp-contract=off", "-fno-math-errno", "-fno-trapping-math", "-fwrapv"),
)
_TUNINGS = (("-march=native", "-mprefer-vector-width=512"), ("-mcpu=native",), ())
_DIGEST_SIZE = hashlib.sha256().digest_size


class Toolchain:
    def __init__(self, command: Sequence[str]) -> None:
        for tuning in _TUNINGS:
            self._command = [*command, *_FLAGS, *tuning]
            probe = _run([*self._command, "-E", "-dM", "-x", "c", "-"], "")
            if probe.returncode == 0:
                break
        else:
            raise CompileError(
                f"{shlex.join(command)} does not work as a C compiler. Set CC to gcc or clang.\n"
                + probe.stderr.strip()
            )
        # The predefined macros name the compiler's version and the processor's instructions.
        self._identity = "\n".join([*self._command, *sorted(probe.stdout.splitlines())])
        self._loaded = weakref.WeakValueDictionary[tuple[str, ...], ctypes.CDLL]()

    def library(self, source: str, flags: Sequence[str] = ("-lm",)) -> ctypes.CDLL:
        """Compiles and loads `source`. Unloaded once unused: a process can map only so many."""
        key = (source, *flags)
        if (library := self._loaded.get(key)) is None:
            digest = hashlib.sha256("\0".join([self._identity, *key]).encode(errors="replace"))
            path = cache_folder() / f"{digest.hexdigest()[:40]}.so"
            try:
                if not _is_intact(path):
                    self._build(source, flags, path)
                library = self._loaded[key] = ctypes.CDLL(str(path))
            except OSError as error:
                raise CompileError(
                    f"compiled code cannot be stored or loaded: {error}. If the folder is at "
                    "fault, set XDG_CACHE_HOME to one that is writable and has room."
                ) from None
            weakref.finalize(library, _ctypes.dlclose, library._handle).atexit = False
        return library

    def _build(self, source: str, flags: Sequence[str], path: Path) -> None:
        """Compiles to `path`. Racing processes replace it with equal files, so none locks it."""
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".building-") as folder:
            built = Path(folder, path.name)
            result = _run([*self._command, "-x", "c", "-", "-o", str(built), *flags], source)
            if result.returncode:
                raise CompileError(result.stderr.strip() or "the compiler failed without a message")
            code = built.read_bytes()
            built.write_bytes(code + hashlib.sha256(code).digest())
            os.replace(built, path)


def _is_intact(path: Path) -> bool:
    """Checks the digest at the file's end: loading a truncated library would crash the process."""
    try:
        stored = path.read_bytes()
    except FileNotFoundError:
        return False
    return hashlib.sha256(stored[:-_DIGEST_SIZE]).digest() == stored[-_DIGEST_SIZE:]


def _run(command: Sequence[str], text: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command, input=text, capture_output=True, encoding="utf-8", errors="replace", check=False
    )


def cache_folder() -> Path:
    base = os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache"
    return Path(base, "grad-harness", "kernels").absolute()


def toolchain() -> Toolchain:
    return _toolchain(os.environ.get("CC", ""), os.environ.get("PATH"))


@cache
def _toolchain(chosen: str, search_path: str | None) -> Toolchain:
    for command in [shlex.split(chosen)] if chosen.strip() else (["cc"], ["gcc"], ["clang"]):
        if shutil.which(command[0], path=search_path):
            return Toolchain(command)
    raise CompileError(
        (f"CC names {chosen!r}, which is not found." if chosen else "no C compiler is found.")
        + " Install gcc or clang (`apt install gcc`, `xcode-select --install`), or name one in CC."
    )

"""The temporary folder of tests that pytest is pointed at, in `harness run` and on its workers."""

import os
import shlex
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path

from harness.core.errors import HarnessError

_VARIABLES = ("PYTEST_ADDOPTS", "PYTEST_PLUGINS", "PYTEST_DISABLE_PLUGIN_AUTOLOAD")

# On a remote worker: the run that it serves. A socket server serves one after another.
hosted = ExitStack()


@contextmanager
def staged(modules: Mapping[str, str]) -> Iterator[None]:
    """Meanwhile pytest runs these modules, without the user's plugins and settings.

    The folder is named in the environment, since xdist gives every machine the same arguments.
    """
    with ExitStack() as stack:
        try:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="harness-")))
            for name, text in {**modules, "pytest.ini": "[pytest]\n"}.items():
                (folder / name).write_text(text, "utf-8", "backslashreplace")
        except OSError as error:
            raise HarnessError(
                f"the temporary folder cannot be written ({error.strerror}). Make room there, or "
                "name another in TMPDIR."
            ) from None
        saved = {name: os.environ.pop(name) for name in _VARIABLES if name in os.environ}
        flags = [str(folder), "-c", str(folder / "pytest.ini"), f"--confcutdir={folder}"]
        os.environ.update(PYTEST_ADDOPTS=shlex.join(flags), PYTEST_DISABLE_PLUGIN_AUTOLOAD="1")
        try:
            yield
        finally:
            for name in _VARIABLES:
                os.environ.pop(name, None)
            os.environ.update(saved)
            # Left imported, these would stand in for the modules of this process's next run.
            for name in modules:
                sys.modules.pop(Path(name).stem, None)


def host(modules: Mapping[str, str]) -> None:
    hosted.close()
    hosted.enter_context(staged(modules))

"""Refuses a built-in framework that is older than its adapter supports.

pip holds the extras to these releases, but not a framework that was installed apart from the
harness, or one in the interpreter of `--python`.
"""

import re
import sys
from collections.abc import Container

from harness.core.errors import HarnessError

# The floors that pyproject.toml declares. A test keeps the two alike.
OLDEST = {
    "autograd": "1.9",
    "jax": "0.4.30",
    "jittor": "1.3.9",
    "keras": "3.16",
    "mlx": "0.32.1",
    "mygrad": "2.2",
    "onnxruntime": "1.32",
    "paddle": "3.3",
    "tensorflow": "2.22",
    "tinygrad": "0.14",
    "torch": "2.10",
}
DISTRIBUTIONS = {"paddle": "paddlepaddle"}  # where pip's name is not the module's


def refuse_old_frameworks(modules: Container[object]) -> None:
    """Checks the framework of each built-in adapter that is among these names of modules."""
    for framework, needed in OLDEST.items():
        if f"harness.adapters.{framework}" not in modules:
            continue
        found = _installed_release(framework)
        # A build that knows no release of its own says "0+unknown", and may well be new.
        if any(_numbers(found)) and _numbers(found) < _numbers(needed):
            package = DISTRIBUTIONS.get(framework, framework)
            raise HarnessError(
                f"{framework} {found} is too old: its adapter needs {needed} or newer. Upgrade it "
                f'with {sys.executable} -m pip install --upgrade "{package}>={needed}", or name '
                "an interpreter that has a newer one with --python (for the reference, "
                "--reference-python)."
            )


def _installed_release(framework: str) -> str:
    """The module's own word comes first, since a checkout may hide the copy that pip installed."""
    if release := getattr(sys.modules.get(framework), "__version__", ""):
        return str(release)
    from importlib import metadata  # slow to import

    try:
        return metadata.version(DISTRIBUTIONS.get(framework, framework)) or ""
    except metadata.PackageNotFoundError:
        return ""


def _numbers(release: str) -> tuple[int, ...]:
    """(2, 10, 0) for "2.10", and also for "2.10.0a0+git", as a build from source is named.

    The package `packaging` would do this, but a subject's interpreter need not have it.
    """
    match = re.match(r"(\d+)(?:\.(\d+))?(?:\.(\d+))?", release)
    return tuple(map(int, match.groups("0"))) if match else ()

"""Digests of the files that decide verdicts, so that machines can tell that they have the same."""

import hashlib
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from pathlib import Path

import harness
from harness.catalogue.index import BUNDLED, yaml_files
from harness.catalogue.yaml.document import read_text
from harness.core.errors import HarnessError
from harness.runs.options import Options
from harness.runs.run import Run

_NONE = "none"


def source_digests(options: Options) -> dict[str, str]:
    """A digest of each set of files, by its name in messages. Paths and line ends are ignored."""
    return {name: digest(options) for name, digest in DIGESTS.items()}


def setup_of(run: Run) -> dict[str, str]:
    """Everything in which a worker on another machine might differ from the main process."""
    options = run.options
    setup = source_digests(options)
    # Under pytest, each machine takes these from its own pyproject.toml.
    setup["options"] = repr((options.level, options.seed, options.strict, options.policies))
    for side, info in zip(("subject", "reference"), run.pair.infos, strict=True):
        setup[f"{side}'s version"] = info.version
        setup[f"{side}'s device"] = info.device
    return setup


def differences(own: Mapping[str, str], other: Mapping[str, str]) -> list[str]:
    return [name for name in other if own.get(name) != other[name]]


def _digest(named: Iterable[tuple[str, str | bytes]]) -> str:
    """`ascii` spells a line end alike in text and in bytes."""
    contents = [(name, ascii(content).replace(r"\r\n", r"\n")) for name, content in named]
    return hashlib.sha256(ascii(contents).encode()).hexdigest()[:12] if contents else _NONE


@cache
def _own_code() -> str:
    """A digest of the harness's code, since the version stays the same from commit to commit."""
    package = Path(harness.__file__).parent
    paths = [*package.rglob("*.py"), *package.glob("catalogue/*.json")]
    files = {path.relative_to(package).as_posix(): path for path in paths}
    return _digest((name, files[name].read_bytes()) for name in sorted(files))


def _of_folders(folders: Iterable[Path]) -> str:
    files = ((folder, path) for folder in folders for path in yaml_files(folder))
    return _digest((path.relative_to(folder).as_posix(), read_text(path)) for folder, path in files)


def _of_file(path: Path | None) -> str:
    return _digest([("", read_text(path))] if path else [])


def _of_adapter(given: str) -> str:
    """A digest of the adapter's file. Other subjects are compared only by their version."""
    stem, suffix, _ = f"{given}:".partition(".py:")
    if not suffix or given.startswith("exec:"):
        return _NONE
    try:
        return _digest([("", Path(f"{stem}.py").read_bytes())])
    except OSError as error:
        raise HarnessError(f"{stem}.py: cannot be read ({error.strerror}).") from None


DIGESTS: dict[str, Callable[[Options], str]] = {
    "harness": lambda options: _own_code(),
    "bundled specs": lambda options: _of_folders([BUNDLED]),
    "added specs": lambda options: _of_folders(options.specs),
    "tolerance table": lambda options: _of_file(options.tolerances),
    "known file": lambda options: _of_file(options.known),
    "adapter file": lambda options: _of_adapter(options.subject),
}

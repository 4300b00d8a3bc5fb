"""Renders specs into pytest modules."""

import os
import textwrap
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

import jinja2

from harness.catalogue.plan import groups_of
from harness.catalogue.spec import Spec
from harness.core.errors import HarnessError
from harness.core.files import write_files
from harness.core.words import printable
from harness.pytest_plugin.staleness import HEADER, is_generated_module, text_of

_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader("harness.pytest_plugin"),
    trim_blocks=True,
    keep_trailing_newline=True,
    undefined=jinja2.StrictUndefined,
)


def render(
    specs: Sequence[Spec],
    out: Path,
    folders: Sequence[Path] = (),
    dtypes: Collection[str] = (),
    is_selection: bool = True,
) -> dict[Path, str]:
    """The text of each file. `folders` hold added specs; `dtypes`, if given, are the only ones.

    Unless the tests are a selection, pytest refuses them once they differ from what the whole
    catalogue gives.
    """
    by_family: dict[str, list[dict[str, object]]] = {}
    for spec in specs:
        groups = {
            group: chosen
            for group, names in groups_of(spec).items()
            if (chosen := [name for name in names if not dtypes or name in dtypes])
        }
        if groups:
            test: dict[str, object] = {"op": spec.op, "groups": groups, "comment": _comment(spec)}
            by_family.setdefault(spec.family, []).append(test)
    module = _TEMPLATES.get_template("module.py.jinja")
    files = {
        out / f"test_{family}.py": module.render(header=HEADER, family=family, tests=tests)
        for family, tests in by_family.items()
    }
    relative = [Path(os.path.relpath(path.resolve(), out.resolve())).as_posix() for path in folders]
    conftest = _TEMPLATES.get_template("conftest.py.jinja")
    files[out / "conftest.py"] = conftest.render(
        header=HEADER, folders=relative and ascii(relative), is_selection=is_selection
    )
    return files


def _comment(spec: Spec) -> list[str]:
    """Op names are checked identifiers; all other text from a spec enters only these comments."""
    paragraphs = [f"{spec.op}({', '.join(spec.definition.signature.names)})", spec.settings.doc]
    words = (printable(" ".join(paragraph.split())) for paragraph in paragraphs)
    return [line for paragraph in words for line in textwrap.wrap(paragraph, 90)]


def outdated(files: Mapping[Path, str], out: Path) -> list[Path]:
    """The files under `out` that differ from `files`, are missing, or are no longer rendered."""
    changed = [path for path, text in files.items() if text_of(path) != text]
    return sorted([*changed, *_left_over(files, out)])


def write_rendered(files: Mapping[Path, str], out: Path) -> None:
    for path in files:
        if path.exists() and not text_of(path).startswith(HEADER):
            raise HarnessError(f"{path}: harness did not write this file. Move it, or use --out.")
    write_files({path: text for path, text in files.items() if text_of(path) != text})
    for path in _left_over(files, out):
        path.unlink(missing_ok=True)


def _left_over(files: Mapping[Path, str], out: Path) -> list[Path]:
    return [path for path in out.glob("*.py") if path not in files and is_generated_module(path)]

"""`harness new`, `harness generate` and `harness schema`."""

import json
import shlex
from collections.abc import Sequence
from pathlib import Path

from harness.cases.plan import check_plannable
from harness.errors import HarnessError
from harness.files import write_files
from harness.spec import schema
from harness.spec.catalogue import BUNDLED, Catalogue
from harness.spec.tolerances import Tolerances
from harness.suite.render import outdated, render, write_rendered


def generate_tests(folders: Sequence[Path], out: Path, check_only: bool) -> int:
    catalogue = Catalogue(folders)
    Tolerances(catalogue)
    specs = list(catalogue.values())
    for spec in specs:
        check_plannable(spec)
    files = render(specs, out, folders)
    if not check_only:
        write_rendered(files, out)
        print(f"Rendered {len(specs)} ops into {out}")
        return 0
    stale = outdated(files, out)
    for path in stale:
        print(f"{path}: differs from what the specs render. Run `harness generate`.")
    if not stale:
        print(f"{out} matches the specs")
    return int(bool(stale))


def new_spec(name: str, family: str, folder: Path) -> None:
    try:
        schema.checked_name(name)
    except ValueError as error:
        raise HarnessError(f"{error}.") from None
    has_specs = any(path.suffix in (".yaml", ".yml") for path in folder.rglob("*"))
    catalogue = Catalogue([folder] if has_specs else [])
    starter = catalogue.starter(family)
    path = folder / family / f"{name}.yaml"
    if name in catalogue and catalogue[name].place.path.is_relative_to(folder.resolve()):
        raise HarnessError(f'{catalogue[name].place}: "{name}" already has a spec. Edit that one.')
    if path.exists():
        raise HarnessError(f"{path}: this file exists. Edit it, or choose another name.")

    if name in catalogue:
        print(f'"{name}" has a bundled spec; this copy of it will replace that one.')
        text = catalogue[name].place.path.read_text("utf-8")
    else:
        text = f"op: {name}\nfamily: {family}\n{starter}"
    write_files({path: text})
    added = [] if folder.resolve() == BUNDLED else ["--specs", str(folder)]
    print(f"Wrote {path}. Edit it, then: {shlex.join(['harness', 'run', *added, '--op', name])}")


def schema_text() -> str:
    return json.dumps(schema.json_schema(), indent=2) + "\n"

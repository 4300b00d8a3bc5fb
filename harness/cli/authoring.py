"""`harness new`, `harness generate` and `harness schema`."""

import json
import shlex
from collections.abc import Sequence
from pathlib import Path

from harness.adapters.loading import load_adapter
from harness.catalogue.catalogue import Catalogue
from harness.catalogue.index import BUNDLED, yaml_files
from harness.catalogue.plan import check_plannable
from harness.catalogue.schema import spec_file
from harness.catalogue.tolerances import Tolerances
from harness.catalogue.yaml import fields
from harness.catalogue.yaml.document import read_text
from harness.core.errors import HarnessError
from harness.core.files import locked, write_files
from harness.pytest_plugin.render import outdated, render, write_rendered
from harness.pytest_plugin.staleness import DIGESTS, digests_text, generate_command, unchanged_ops
from harness.runs.spec_errors import blaming

_TORCH_STARTER = """\
# Torch has this op, so no expr is needed. List each parameter that changes the result:
# params:
#   alpha: {each: [0.5, 2.0]}
"""


def generate_tests(folders: Sequence[Path], out: Path, check_only: bool) -> int:
    catalogue = Catalogue(folders)
    Tolerances(catalogue)
    specs = list(catalogue.values())
    # Planning takes most of the time, and a spec that was rendered before has passed it.
    planned = set() if check_only else unchanged_ops(out, folders)
    for spec in specs:
        if spec.op not in planned:
            with blaming(spec.op, spec.place):
                check_plannable(spec)
    files = render(specs, out, folders, is_selection=False)
    if not check_only:
        # `--check` leaves the digests out, since a comment in a spec changes them.
        modules = {path.name: text for path, text in files.items()}
        families = {spec.op: catalogue.families_of(spec) for spec in specs}
        files[out / DIGESTS] = digests_text(modules, folders, families)
        with locked(out):
            write_rendered(files, out)
        print(f"Rendered {len(specs)} ops into {out}")
        return 0
    stale, command = outdated(files, out), generate_command(out, folders)
    for path in stale:
        print(f"{path}: differs from what the specs render. Run `{command}`.")
    if not stale:
        print(f"{out} matches the specs")
    return int(bool(stale))


def new_spec(name: str, family: str, folder: Path) -> None:
    try:
        fields.checked_name(name)
    except ValueError as error:
        raise HarnessError(f"{error}.") from None
    if name.startswith("_") or name.lower() == "tolerances":
        raise HarnessError(
            f'a file named "{name}.yaml" is not read as a spec. Choose another name.'
        )
    catalogue = Catalogue([folder] if any(yaml_files(folder)) else [])
    starter = catalogue.starter(family)
    known = catalogue.get(name)
    if known and known.place.path.is_relative_to(folder.resolve()):
        raise HarnessError(f'{known.place}: "{name}" already has a spec. Edit that one.')
    path = folder / (known.family if known else family) / f"{name}.yaml"
    if path.exists():
        raise HarnessError(f"{path}: this file exists. Edit it, or choose another name.")

    if known:
        print(f'"{name}" has a bundled spec; this copy of it will replace that one.')
        text = read_text(known.place.path)
    else:
        # The starter's formula is only an example, and must not stand in for a real op.
        body = _TORCH_STARTER if _torch_has(name) else starter
        text = f"op: {name}\nfamily: {family}\n{body}"
    write_files({path: text})
    added = [] if folder.resolve() == BUNDLED else ["--specs", str(folder)]
    print(f"Wrote {path}. Edit it, then: {shlex.join(['harness', 'run', *added, '--op', name])}")


def _torch_has(op: str) -> bool:
    try:
        return load_adapter("torch").find_op(op) is not None
    except HarnessError:
        return False  # a spec can be written where torch is not installed


def schema_text() -> str:
    return json.dumps(spec_file.json_schema(), indent=2) + "\n"

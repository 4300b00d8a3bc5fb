"""Finds spec files, and loads each when it is first needed."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from harness.errors import HarnessError, suggestion
from harness.program.host import OVERLOADED
from harness.program.tree import Definition
from harness.spec import schema
from harness.spec.build import Layer, build_spec
from harness.spec.document import Document, Place, read_text
from harness.spec.expression import Expression
from harness.spec.model import Spec
from harness.spec.validation import validated

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the specs inside the package; a checkout has them beside it.
IS_CHECKOUT = not (_PACKAGE / "bundled_specs").is_dir()
BUNDLED = _PACKAGE.parent / "specs" if IS_CHECKOUT else _PACKAGE / "bundled_specs"

_OP_LINE = re.compile(r"^op: (\w+)$", re.MULTILINE)


class Catalogue(Mapping[str, Spec]):
    """The bundled specs, and those of `folders`, which replace any of the same op."""

    def __init__(self, folders: Sequence[Path] = ()) -> None:
        self.notes: list[str] = []
        self.tolerance_files: list[Path] = []
        self._paths: dict[str, Path] = {}
        self._family_paths: dict[str, Path] = {}
        self._families: dict[str, Layer] = {}
        self._specs: dict[str, Spec] = {}
        self._checked: set[str] = set()
        added = dict.fromkeys(folder.resolve() for folder in folders)
        for folder in folders:
            if not folder.is_dir():
                raise HarnessError(f"{folder}: no such folder. --specs takes a folder of specs.")
        self._index(BUNDLED)
        own = [op for folder in added if folder != BUNDLED for op in self._index(folder)]
        # A mistake in the user's own folder is reported whichever ops are selected.
        for op in own:
            self[op]

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self._paths))

    def __len__(self) -> int:
        return len(self._paths)

    def __contains__(self, op: object) -> bool:
        return op in self._paths

    def __getitem__(self, op: str) -> Spec:
        if op not in self._checked:
            self._check_calls(self._load(op), ())
        return self._specs[op]

    @property
    def families(self) -> list[str]:
        return sorted(name for name in self._family_paths if not name.startswith("_"))

    def definition(self, op: str) -> Definition | None:
        return self[op].definition if op in self._paths else None

    def select(self, ops: Sequence[str], families: Sequence[str]) -> list[Spec]:
        """The specs that match both lists; an empty list matches all."""
        for kind, given, known in (("op", ops, self), ("family", families, self.families)):
            for name in given:
                if name not in known:
                    raise HarnessError(
                        f'unknown {kind} "{name}". {suggestion(name, known)} '
                        "`harness list` shows the catalogue."
                    )
        specs = [self[op] for op in sorted(set(ops) or self)]
        return [spec for spec in specs if not families or spec.family in families]

    def starter(self, family: str) -> str:
        """The lines that a new spec of this family begins with."""
        if family not in self.families:
            raise HarnessError(f'unknown family "{family}". {suggestion(family, self.families)}')
        file = self._family(family).file
        assert isinstance(file, schema.FamilyFile)
        return file.starter

    def _family_layers(self, name: str, asked_at: Place) -> list[Layer]:
        layers: list[Layer] = []
        wanted: str | None = name
        while wanted:
            if wanted not in self._family_paths:
                raise asked_at.error(
                    f'unknown family "{wanted}". {suggestion(wanted, self.families)}'
                )
            layer = self._family(wanted)
            if any(layer is earlier for earlier in layers):
                raise asked_at.error(f'the family "{wanted}" extends itself. Remove one "extends".')
            layers.insert(0, layer)
            assert isinstance(layer.file, schema.FamilyFile)
            wanted, asked_at = layer.file.extends, layer.document.place("extends")
        return layers

    def _family(self, name: str) -> Layer:
        if name not in self._families:
            document = Document(self._family_paths[name])
            self._families[name] = Layer(document, validated(document, schema.FamilyFile))
        return self._families[name]

    def _index(self, folder: Path) -> list[str]:
        found: dict[str, Path] = {}
        files = list(_yaml_files(folder))
        if not files:
            raise HarnessError(f"{folder}: no .yaml file here. `harness new` writes a first spec.")
        for path in files:
            if path.stem == "tolerances":
                self.tolerance_files.append(path)
            elif path.stem.startswith("_"):
                self._family_paths[_family_name(path)] = path
            elif (op := _op_name(path)) in found:
                raise (
                    Document(path)
                    .place("op")
                    .error(f'"{op}" already has a spec in {found[op]}. Keep one, or rename the op.')
                )
            else:
                found[op] = path
        for op in sorted(found.keys() & self._paths.keys()):
            earlier = self._paths[op]
            replaced = "the bundled spec" if earlier.is_relative_to(BUNDLED) else earlier
            self.notes.append(f"{op}: {replaced} is replaced by {found[op]}")
        self._paths |= found
        return list(found)

    def _load(self, op: str) -> Spec:
        if op not in self._specs:
            document = Document(self._paths[op])
            file = validated(document, schema.SpecFile)
            families = self._family_layers(file.family, document.place("family"))
            self._specs[op] = build_spec([*families, Layer(document, file)])
        return self._specs[op]

    def _check_calls(self, spec: Spec, through: tuple[str, ...]) -> None:
        for expression in spec.tensor_expressions:
            self._check_arguments(expression)
        # Only `expr` stands in for an op, so only it can form a cycle.
        for call in spec.expr.calls if spec.expr else ():
            path = (*through, spec.op)
            if call.op in path:
                assert spec.expr is not None
                cycle = " -> ".join([*path[path.index(call.op) :], call.op])
                raise spec.expr.place.error(f"expr forms a cycle: {cycle}. Define one without it.")
            if call.op in self._paths and call.op not in self._checked:
                self._check_calls(self._load(call.op), path)
        self._checked.add(spec.op)

    def _check_arguments(self, expression: Expression) -> None:
        for call in expression.calls:
            if call.op not in self._paths:
                if call.op in OVERLOADED:
                    continue
                raise expression.place.error(
                    f'unknown op "{call.op}". {suggestion(call.op, self)} '
                    "An expression can call any op that has a spec."
                )
            signature = self._load(call.op).definition.signature
            usage = f"{call.op}({', '.join(signature.names)})"
            for keyword in call.keywords:
                if keyword not in signature.names:
                    raise expression.place.error(
                        f'{usage} has no argument "{keyword}". {suggestion(keyword, signature.names)}'
                    )
            variadic = signature.starred or call.op in OVERLOADED
            if call.positional > len(signature.names) and not variadic:
                raise expression.place.error(f"{usage} is given {call.positional} arguments.")


def _yaml_files(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(names):
            if name.lower().endswith((".yaml", ".yml")) and not name.startswith("."):
                yield Path(parent, name)


def _op_name(path: Path) -> str:
    # Parsing every file would cost a run of one op seconds.
    if line := _OP_LINE.search(read_text(path)):
        return line[1]
    return validated(Document(path), schema.SpecFile).op


def _family_name(path: Path) -> str:
    if line := re.search(r"^family: (\w+)$", text := read_text(path), re.MULTILINE):
        if not _OP_LINE.search(text):
            return line[1]
    document = Document(path)
    if "op" in document.data:
        raise document.place("op").error('a file named "_..." holds a family. Rename this spec.')
    return validated(document, schema.FamilyFile).family

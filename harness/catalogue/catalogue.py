"""The specs by op, each loaded when it is first needed."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from harness.catalogue.build import Layer, build_spec
from harness.catalogue.index import BUNDLED, Index, families_in_use, index_of
from harness.catalogue.lint import refuse_likely_mistakes, refuse_unknown_names
from harness.catalogue.schema import spec_file
from harness.catalogue.separators import refuse_ambiguous_separators
from harness.catalogue.spec import Spec
from harness.catalogue.yaml.document import Document
from harness.catalogue.yaml.source import Source, read_source
from harness.catalogue.yaml.validation import validated
from harness.core.errors import HarnessError, suggestion
from harness.core.expr.expression import Expression
from harness.core.expr.plain_values import OVERLOADED
from harness.core.expr.tree import Definition
from harness.core.place import Place

MAX_CALL_DEPTH = 30

_OTHER_FILES = {
    "rules": "a tolerance table. Name it tolerances.yaml, or move it and pass --tolerances",
    "divergences": "a known-divergence file. Move it out of this folder, and pass --known",
}


def is_bundled(spec: Spec) -> bool:
    return spec.place.path.is_relative_to(BUNDLED)


class Catalogue(Mapping[str, Spec]):
    """The bundled specs, and those of `folders`, which replace any of the same op.

    A user's family with specs of its own is only theirs, should a bundled one have its name.
    """

    def __init__(self, folders: Sequence[Path] = ()) -> None:
        self.notes: list[str] = []
        self.tolerance_files: list[Path] = []
        self._paths: dict[str, list[Path]] = {}
        self._family_paths: dict[str, list[Path]] = {}
        self._kept_for_bundled: dict[str, list[Path]] = {}  # of such families
        self._families: dict[tuple[Path, ...], Layer] = {}
        self._specs: dict[str, Spec] = {}
        self._checked: dict[str, int] = {}  # how many exprs deep each one goes
        added = dict.fromkeys(folder.resolve() for folder in folders)
        for folder in folders:
            if not folder.is_dir():
                raise HarnessError(f"{folder}: no such folder. --specs takes a folder of specs.")
        bundled = self._add(BUNDLED)
        # A user's own file that cannot be loaded is reported whichever ops are selected.
        indexes = [self._add(folder) for folder in added if folder != BUNDLED]
        families = {name: self._family(name) for index in indexes for name in index.families}
        self.added = specs = [self[op] for index in indexes for op in index.ops]
        for name in sorted(families.keys() - bundled.families.keys()):
            members = [spec for spec in specs if name in self.families_of(spec)]
            refuse_unknown_names(families[name], members)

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

    def with_structure(self) -> list[Spec]:
        """The specs that have entries of `structure`. Most others are not parsed for this."""
        unread = self._paths.keys() - self._specs.keys()
        lacking = {op for op in unread if "structure" not in read_source(self._paths[op][-1]).text}
        return [self[op] for op in self._paths if op not in lacking and self[op].structures]

    def add(self, source: Source, op: str) -> None:
        """Takes in one more spec, which need not be on disk."""
        self._paths[op] = [source.path]
        self._specs[op] = self._build(Document(source))

    def select(self, ops: Sequence[str], families: Sequence[str]) -> list[Spec]:
        return [self[op] for op in self.names(ops, families)]

    def names(self, ops: Sequence[str], families: Sequence[str]) -> list[str]:
        """The ops that match both lists; an empty list matches all."""
        for kind, given, known in (("op", ops, self), ("family", families, self.families)):
            for name in given:
                if name not in known:
                    raise HarnessError(
                        f'unknown {kind} "{name}". {suggestion(name, known)} '
                        "`harness list` shows the catalogue."
                    )
        names = sorted(set(ops) or self)
        if families:
            names = [op for op in names if self._family_of(op) in families]
        for op in sorted(set(ops).difference(names)):
            raise HarnessError(
                f'the op "{op}" is in the family {self._family_of(op)}, which --family leaves out. '
                "An op must match both flags: give only one of them."
            )
        return names

    def _family_of(self, op: str) -> str:
        """A bundled spec lies in its family's folder, and need not be parsed for this."""
        folder = self._paths[op][-1].parent
        return folder.name if folder.parent == BUNDLED and not self.notes else self[op].family

    def starter(self, family: str) -> str:
        """The lines that a new spec of this family begins with."""
        if family not in self.families:
            raise HarnessError(f'unknown family "{family}". {suggestion(family, self.families)}')
        file = self._family(family).file
        assert isinstance(file, spec_file.FamilyFile)
        return file.starter

    def families_of(self, spec: Spec) -> list[str]:
        """The spec's family, after all that it extends."""
        layers = self._family_layers(spec.settings.family, spec.place)
        return [layer.file.family for layer in layers]

    def _family_layers(self, name: str, asked_at: Place) -> list[Layer]:
        layers: list[Layer] = []
        wanted: str | None = name
        while wanted:
            if wanted not in self._family_paths:
                raise asked_at.error(
                    f'unknown family "{wanted}". {suggestion(wanted, self.families)}'
                )
            layer = self._family(wanted, asked_at.path.is_relative_to(BUNDLED))
            if any(layer is earlier for earlier in layers):
                raise asked_at.error(f'the family "{wanted}" extends itself. Remove one "extends".')
            layers.insert(0, layer)
            assert isinstance(layer.file, spec_file.FamilyFile)
            wanted, asked_at = layer.file.extends, layer.document.place("extends")
        return layers

    def _family(self, name: str, is_for_bundled: bool = False) -> Layer:
        kept = self._kept_for_bundled.get(name) if is_for_bundled else None
        paths = tuple(kept or self._family_paths[name])
        if paths not in self._families:
            for document in map(Document, paths):
                if "op" in document.data:
                    raise document.place("op").error(
                        'a file named "_..." holds a family. Rename this spec.'
                    )
            document = _only(paths, "family", name)
            refuse_ambiguous_separators(document)
            self._families[paths] = Layer(document, validated(document, spec_file.FamilyFile))
        return self._families[paths]

    def _public_family(self, layers: Sequence[Layer]) -> str:
        """A family named "_..." only shares settings; its specs are listed under a public one."""
        document = layers[-1].document
        names = [*(layer.file.family for layer in reversed(layers)), document.path.parent.name]
        for name in names:
            if name in self.families:
                return name
        raise document.place("family").error(
            f'the family "{names[0]}" is private, and extends no public one. Move this spec to a '
            f"folder named after the family to list it under: {', '.join(self.families)}."
        )

    def _add(self, folder: Path) -> Index:
        index = index_of(folder)
        if not (index.ops or index.families or index.tolerance_files):
            raise HarnessError(f"{folder}: no .yaml file here. `harness new` writes a first spec.")
        for kind, known, added in (
            ("spec", self._paths, index.ops),
            ("family", self._family_paths, index.families),
        ):
            for name in sorted(added.keys() & known.keys()):
                earlier = known[name][0]
                replaced = f"the bundled {kind}" if earlier.is_relative_to(BUNDLED) else earlier
                note = f"{name}: {replaced} is replaced by {added[name][0]}"
                is_bundled_family = kind == "family" and earlier.is_relative_to(BUNDLED)
                if is_bundled_family and name in families_in_use(index):
                    self._kept_for_bundled[name] = known[name]
                    note += " in your own specs"
                self.notes.append(note)
            known.update(added)
        self.tolerance_files += index.tolerance_files
        return index

    def _load(self, op: str) -> Spec:
        if op not in self._specs:
            self._specs[op] = self._build(_only(self._paths[op], "op", op))
        return self._specs[op]

    def _build(self, document: Document) -> Spec:
        for key in _OTHER_FILES.keys() & document.data.keys():
            raise document.place(key).error(f"this is no spec, but {_OTHER_FILES[key]}.")
        refuse_ambiguous_separators(document)
        file = validated(document, spec_file.SpecFile)
        families = self._family_layers(file.family, document.place("family"))
        layers = [*families, Layer(document, file)]
        spec = build_spec(layers, self._public_family(layers))
        refuse_likely_mistakes(spec, layers[-1])
        return spec

    def _check_calls(self, spec: Spec, through: tuple[str, ...]) -> None:
        for expression in spec.tensor_expressions:
            self._check_arguments(expression)
        for entry in spec.structures.values():
            if entry.expression:
                self._check_arguments(entry.expression, may_lack_spec=True)
        # Only `expr` stands in for an op, so only it can form a cycle.
        path, depth = (*through, spec.op), 0
        for call in spec.expr.calls if spec.expr else ():
            assert spec.expr is not None
            if call.op in path:
                cycle = " -> ".join([*path[path.index(call.op) :], call.op])
                raise spec.expr.place.error(f"expr forms a cycle: {cycle}. Define one without it.")
            if len(path) + self._checked.get(call.op, 0) > MAX_CALL_DEPTH:
                raise spec.expr.place.error(
                    f'from "{path[0]}", exprs call each other more than {MAX_CALL_DEPTH} deep. '
                    "Write some of them out."
                )
            if call.op in self._paths and call.op not in self._checked:
                self._check_calls(self._load(call.op), path)
            depth = max(depth, self._checked.get(call.op, 0) + 1)
        self._checked[spec.op] = depth

    def _check_arguments(self, expression: Expression, may_lack_spec: bool = False) -> None:
        for call in expression.calls:
            if call.op not in self._paths:
                if call.op in OVERLOADED or may_lack_spec:
                    continue
                raise expression.place.error(
                    f'unknown op "{call.op}". {suggestion(call.op, self)} '
                    "An expression can call any op that has a spec."
                )
            signature = self._load(call.op).definition.signature
            usage = f"{call.op}({', '.join(signature.names)})"
            for keyword in call.keywords:
                if keyword not in signature.names:
                    hint = suggestion(keyword, signature.names)
                    raise expression.place.error(f'{usage} has no argument "{keyword}". {hint}')
                if keyword in signature.names[: call.positional] and not signature.starred:
                    raise expression.place.error(f'{usage} is given "{keyword}" twice. Keep one.')
            variadic = signature.starred or call.op in OVERLOADED
            if call.positional > len(signature.names) and not variadic:
                raise expression.place.error(
                    f"{usage} is given {call.positional} arguments. Remove the extra ones."
                )


def _only(paths: Sequence[Path], key: str, name: str) -> Document:
    document = Document(paths[-1])
    if len(paths) > 1:
        Document(paths[0])  # if the first is broken, that is the better message
        kind = "a spec" if key == "op" else "a definition"
        raise document.place(key).error(
            f'"{name}" already has {kind} in {paths[0]}. Keep one, or rename the {key}.'
        )
    return document

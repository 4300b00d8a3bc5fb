"""Parses the entries of a spec's `structure`."""

from collections.abc import Collection, Iterable, Iterator

from harness.catalogue.schema import literal_cases, spec_file
from harness.catalogue.spec import Example, Structure
from harness.catalogue.yaml.document import Document
from harness.core.errors import suggestion
from harness.core.expr.expression import Expression
from harness.core.expr.parser import parse


def build_structures(
    document: Document,
    file: spec_file.SpecFile,
    examples: Iterable[Example],
    arguments: Collection[str],
    expr: Expression | None,
) -> dict[str, Structure]:
    built: dict[str, Structure] = {}
    for at, (setting, example) in enumerate(zip(file.structure, examples, strict=True)):
        if setting.name in built:
            raise document.place("structure", at, "name").error(
                f'two entries are named "{setting.name}". Rename one.'
            )
        if file.random and (setting.instead or setting.against):
            raise example.place.error('a random op takes neither "as" nor "against". Remove them.')
        instead = None
        if setting.instead is not None:
            instead = parse(setting.instead, document.place("structure", at, "as"))
            instead.require_names(arguments)
        steps = instead or expr
        watched = tuple(_watched(document, at, setting, steps.assigns if steps else ()))
        built[setting.name] = Structure(setting, example, instead, watched)
    return built


def _watched(
    document: Document, at: int, setting: literal_cases.StructureFields, assigned: Collection[str]
) -> Iterator[str]:
    for phase in ("forward", "backward"):
        for key in ("fused_away", "stored"):
            for name in getattr(getattr(setting, phase), key, None) or ():
                if name not in assigned:
                    hint = suggestion(name, assigned) if assigned else f'Add "{name} = ..." there.'
                    raise document.place("structure", at, phase, key).error(
                        f'no step of "as" or "expr" is named "{name}". {hint}'
                    )
                yield name

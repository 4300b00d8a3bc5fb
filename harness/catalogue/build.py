"""Merges a spec file with its families into one `Spec`."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from harness.catalogue.matrix_keys import read_factors, read_properties
from harness.catalogue.schema import spec_file
from harness.catalogue.spec import OMITTED, Example, Factor, Input, Spec, names_of
from harness.catalogue.structure import build_structures
from harness.catalogue.values import (
    as_several,
    found_in,
    names_read,
    read_numbers,
    read_shape,
    read_value,
)
from harness.catalogue.yaml.document import Document
from harness.core.errors import suggestion
from harness.core.expr.expression import DATA_KIND, Expression
from harness.core.expr.parser import parse, parse_signature
from harness.core.expr.tree import Definition, Signature, Tree
from harness.core.place import Place
from harness.core.sample import DTYPE
from harness.core.target import Distribution, Randomness, Statistic, Variant

MAX_NAMES = 100
MAX_LITERAL_CASES = 5_000

_INPUT_EXPRESSIONS = (
    "when",
    "scale",
    "below",
    "distinct_along",
    "including",
    "least",
    "excluding",
    "terms",
    "grad_when",
)
_INPUT_BOUND = ("params", "signature", "terms", "invalid")


class Layer(NamedTuple):
    document: Document
    file: spec_file.Settings

    def says(self, key: str) -> bool:
        return key in self.file.model_fields_set

    @property
    def replaces_inputs(self) -> bool:
        entries = self.file.inputs.values()
        return any((entry.shape, entry.shapes) != (None, None) for entry in entries)


def build_spec(layers: Sequence[Layer], family: str) -> Spec:
    """`layers` run from the most general family to the spec, which is listed under `family`."""
    return _Builder(layers).build(family)


def names_declared(inputs: Sequence[Input], factors: Sequence[Factor]) -> set[str]:
    """What a shape or a condition may read."""
    return {*names_of(inputs), *(name for factor in factors for name in factor.names), DATA_KIND}


def _optional(text: str | None, place: Place) -> Expression | None:
    return None if text is None else parse(text, place)


def _tree(expression: Expression | None) -> Tree | None:
    return expression.tree if expression else None


def _factor(
    document: Document, section: str, key: str, entry: spec_file.Size | spec_file.Param
) -> Factor:
    place = document.place(section, key)
    names = tuple(name.strip() for name in key.split(","))
    if not all(name.isascii() and name.isidentifier() for name in names):
        raise place.error(f"{key!r} is not a name. Use letters, digits and underscores.")

    def rows(kind: str) -> tuple[tuple[Any, ...], ...]:
        bare = isinstance(entry, spec_file.Size)
        choices = as_several(getattr(entry, kind), document, section, key, kind)
        if bare and kind == "each":
            choices = as_several(choices, document, section, key)
        parsed = [
            read_value(choice if len(names) > 1 else [choice], place, bare) for choice in choices
        ]
        if not all(isinstance(row, tuple) and len(row) == len(names) for row in parsed):
            raise place.error(f'each choice for "{key}" must be a list of {len(names)} values.')
        return tuple(parsed)

    if isinstance(entry, spec_file.Size):
        more: dict[str, Any] = {kind: rows(kind) for kind in ("long", "empty", "also")}
        return Factor(names, rows("each"), place, up_to=entry.up_to, **more)
    omitted = ((OMITTED,) * len(names),) * entry.optional
    when = _optional(entry.when, place)
    return Factor(names, omitted + rows("each"), place, True, when, also=rows("also"))


class _Builder:
    def __init__(self, layers: Sequence[Layer]) -> None:
        self.layers = layers
        self.own = layers[-1]
        # A family's parameters belong to its inputs, and go when a later layer replaces those.
        last = max((at for at, layer in enumerate(layers) if layer.replaces_inputs), default=0)
        self.since_inputs = layers[last:]
        assert isinstance(self.own.file, spec_file.SpecFile)
        sayers = {
            key: self.last_to_say(key) for key in spec_file.Settings.model_fields.keys() - {"doc"}
        }
        inherited = {key: getattr(layer.file, key) for key, layer in sayers.items() if layer}
        self.settings = self.own.file.model_copy(update=inherited)

    def last_to_say(self, key: str) -> Layer | None:
        layers = self.since_inputs if key in _INPUT_BOUND else self.layers
        return next((layer for layer in reversed(layers) if layer.says(key)), None)

    def document_of(self, key: str) -> Document:
        return (self.last_to_say(key) or self.own).document

    def place(self, key: str, *inside: str | int) -> Place:
        return self.document_of(key).place(key, *inside)

    def build(self, family: str) -> Spec:
        settings, place = self.settings, self.place
        for layer in self.layers:
            _check_counts(layer)
        inputs = self.inputs()
        terms = _optional(settings.terms, place("terms"))
        points = tuple(parse(text, place("points", at)) for at, text in enumerate(settings.points))
        own_conditions = tuple(self.conditions([self.own]))
        of_inputs = tuple(
            (declared.shape, declared.matrix, *declared.expressions.values()) for declared in inputs
        )
        factors = self.factors(names_read((of_inputs, points, own_conditions, terms)), inputs)
        known = names_declared(inputs, factors)
        # A family's condition on a name that this op lacks says nothing about this op.
        inherited = (rule for rule in self.conditions(self.layers[:-1]) if rule.reads <= known)
        require = (*inherited, *own_conditions)
        of_factors = tuple((factor.every_choice, factor.when) for factor in factors)
        plain = (of_inputs, of_factors, terms, points, require)
        for expression in found_in(plain, Expression):
            expression.require_names(known)

        signature = self.signature(inputs, factors)
        if not inputs and (DTYPE not in signature.names or DTYPE in known):
            raise place("family").error(
                'this family gives no inputs. Add "inputs:", or for an op that has none, name '
                f'"{DTYPE}" in the signature alone: it is given the dtype of each case.'
            )
        if normwise := _optional(settings.normwise, place("normwise")):
            normwise.require_names({*signature.names} - {*names_of(inputs)})
        tensor_expressions: list[Expression] = []

        def over_tensors(text: str | None, *location: Any, also: Iterable[str] = ()) -> Any:
            expression = _optional(text, place(*location))
            if expression:
                expression.require_names({*signature.names, *also})
                tensor_expressions.append(expression)
            return expression

        expr = over_tensors(settings.expr, "expr")
        if expr and inputs and expr.reads.isdisjoint(names_of(inputs)):
            names = ", ".join(names_of(inputs))
            raise expr.place.error(f"expr reads no input. Compute its result from {names}.")
        if not settings.generated and (settings.cases or not settings.structure):
            raise place("op").error(
                'with "generated: false", only the entries of "structure" run. Give some and no '
                '"cases", or write "generated: true".'
            )
        of_outputs = read_factors(settings, signature.names, place, over_tensors)
        random = settings.random

        def randomness() -> Randomness:
            assert random is not None
            given = over_tensors(random.given, "random", "given", also=["drawn"])
            statistics = tuple(
                Statistic(
                    statistic.name,
                    *(
                        over_tensors(text, "random", "statistics", at, also=["drawn"])
                        for text in (statistic.of, statistic.mean, statistic.variance)
                    ),
                )
                for at, statistic in enumerate(random.statistics)
            )
            distributions = tuple(
                Distribution(
                    stated.name,
                    over_tensors(stated.of, "random", "distributions", at, also=["drawn"]),
                    stated.kind,
                    over_tensors(stated.p, "random", "distributions", at),
                )
                for at, stated in enumerate(random.distributions)
            )
            return Randomness(given.tree, statistics, distributions)

        return Spec(
            op=settings.op,
            family=family,
            place=place("op"),
            source=self.own.document.source,
            settings=settings,
            definition=Definition(
                settings.op,
                signature,
                settings.exact,
                _tree(expr),
                _tree(over_tensors(settings.truth, "truth")),
                _tree(over_tensors(settings.formula, "formula")),
                _tree(over_tensors(settings.cancels.value, "cancels", "value", also=["out"])),
                _tree(over_tensors(settings.cancels.slope, "cancels", "slope", also=["out"])),
                str(place("op")),
            ),
            inputs=inputs,
            factors=factors,
            require=require,
            terms=terms,
            normwise=normwise,
            points=points,
            values=self.listed("values") | self.more_values(),
            long_values=self.listed("long_values"),
            skipped_values={name: place("skip_values", name) for name in settings.skip_values},
            examples=tuple(self.examples(inputs, known, "cases", "invalid")),
            variants=tuple(
                Variant(
                    variant.name,
                    over_tensors(variant.expr, "variants", at, "expr", also=["got"]),
                    over_tensors(variant.when, "variants", at, "when", also=["got", "out"]),
                )
                for at, variant in enumerate(settings.variants)
            ),
            randomness=randomness() if random else None,
            expr=expr,
            of_outputs=of_outputs,
            tensor_expressions=tuple(tensor_expressions),
            reads_data_kind=DATA_KIND in names_read(plain),
            structures=build_structures(
                self.own.document,
                settings,
                self.examples(inputs, known, "structure"),
                signature.names,
                expr,
            ),
        )

    def listed(self, key: str) -> dict[str, Place]:
        return {name: self.place(key, at) for at, name in enumerate(getattr(self.settings, key))}

    def more_values(self) -> dict[str, Place]:
        return {
            name: layer.document.place("more_values", at)
            for layer in self.layers
            for at, name in enumerate(layer.file.more_values)
        }

    def conditions(self, layers: Iterable[Layer]) -> Iterator[Expression]:
        for layer in layers:
            for at, text in enumerate(layer.file.require):
                yield parse(text, layer.document.place("require", at))

    def inputs(self) -> tuple[Input, ...]:
        merged: dict[str, tuple[spec_file.InputFields, dict[str, Place]]] = {}
        for layer in self.since_inputs:
            for name, entry in layer.file.inputs.items():
                place = layer.document.place("inputs", name)
                if name not in merged and (entry.shape is None) == (entry.shapes is None):
                    hint = "" if layer.replaces_inputs else f" {suggestion(name, merged)}"
                    raise place.error(f'input "{name}" needs either shape or shapes.{hint}')
                options, places = merged.get(name, (entry, {"": place}))
                said = {key: getattr(entry, key) for key in entry.model_fields_set}
                if "shapes" in said:
                    said["shapes"] = as_several(
                        entry.shapes, layer.document, "inputs", name, "shapes"
                    )
                places |= {key: layer.document.place("inputs", name, key) for key in said}
                merged[name] = options.model_copy(update=said), places
        if merged and all(options.optional for options, _ in merged.values()):
            raise self.place("inputs").error("every input is optional. Make one required.")
        return tuple(_input(name, *parts) for name, parts in merged.items())

    def factors(self, wanted: set[str], inputs: Sequence[Input]) -> tuple[Factor, ...]:
        declared: list[Factor] = []
        for layer in self.layers:
            has_params = any(layer is other for other in self.since_inputs)
            for at, name in enumerate(layer.file.without):
                params = [n for factor in declared if factor.is_param for n in factor.names]
                if name not in params:
                    raise layer.document.place("without", at).error(
                        f'the family has no parameter "{name}". {suggestion(name, params)}'
                    )
            added = [
                _factor(layer.document, section, key, entry)
                for section in ("sizes", "params")[: 1 + has_params]
                for key, entry in getattr(layer.file, section).items()
            ]
            _refuse_repeats(added, inputs if layer is self.own else ())
            taken = {name for factor in added for name in factor.names} | set(layer.file.without)
            for factor in added if layer is self.own else ():
                _refuse_partial(factor, declared, wanted - taken)
            declared = [factor for factor in declared if taken.isdisjoint(factor.names)] + added
        # Sizes that nothing reads would only multiply the cases.
        kept: list[Factor] = []
        while more := [
            factor
            for factor in declared
            if factor not in kept and (factor.is_param or not wanted.isdisjoint(factor.names))
        ]:
            kept += more
            wanted = wanted | names_read(
                tuple((factor.choices, factor.long, factor.when) for factor in more)
            )
        return tuple(factor for factor in declared if factor in kept)

    def signature(self, inputs: Sequence[Input], factors: Sequence[Factor]) -> Signature:
        tensors = names_of(inputs)
        params = {n: factor.place for factor in factors if factor.is_param for n in factor.names}
        if self.settings.signature is None:
            return Signature((*tensors, *params), len(tensors))
        signature = parse_signature(self.settings.signature, self.place("signature"), tensors)
        for name, place in (
            {declared.name: declared.place for declared in inputs} | params
        ).items():
            if name not in signature.names:
                raise self.place("signature").error(
                    f'"{name}" is not in the signature, but is declared at {place}. Add it, or '
                    'leave a parameter of the family out with "without".'
                )
        return signature

    def examples(self, inputs: Sequence[Input], known: set[str], *keys: str) -> Iterator[Example]:
        tensors = set(names_of(inputs))
        lists = {declared.name for declared in inputs if declared.is_list}
        for key in keys:
            for at, entry in enumerate(getattr(self.settings, key)):
                allowed = {"sizes": known - tensors, "shapes": tensors, "values": tensors}
                allowed["params"], allowed["omit"] = allowed["sizes"], known
                said = [(section, name) for section in allowed for name in getattr(entry, section)]
                unknown = [
                    (section, name) for section, name in said if name not in allowed[section]
                ]
                if not self.own.says(key) and (unknown or self.settings.expr):
                    continue  # what the family calls invalid, this op may have no reason to refuse
                for section, name in unknown:
                    hint = suggestion(name, allowed[section])
                    raise self.place(key, at, section, name).error(
                        f'unknown key "{name}" under {section}. {hint}'
                    )
                place = self.place(key, at)
                fixed = {n: read_value(v, place) for n, v in (entry.sizes | entry.params).items()}
                shapes = {}
                for name, given in entry.shapes.items():
                    if name in lists:
                        given = as_several(given, self.document_of(key), key, at, "shapes", name)
                    shapes[name] = read_shape(given, place, name in lists)
                for expression in found_in((*fixed.values(), *shapes.values()), Expression):
                    expression.require_names(known)
                values = {
                    n: read_numbers(read_value(v, place), place) for n, v in entry.values.items()
                }
                why, raises = getattr(entry, "why", None), getattr(entry, "raises", {})
                cotangent = read_numbers(read_value(entry.cotangent, place), place)
                yield Example(place, fixed, shapes, values, why, raises, entry, cotangent)


def _check_counts(layer: Layer) -> None:
    for keys, most in (
        (("sizes", "inputs", "params"), MAX_NAMES),
        (("cases", "invalid", "structure"), MAX_LITERAL_CASES),
    ):
        counts = {key: len(getattr(layer.file, key, ())) for key in keys}
        if sum(counts.values()) > most:
            raise layer.document.place(max(counts, key=counts.__getitem__)).error(
                f"{', '.join(keys)} may have {most} entries together. Split the spec."
            )


def _refuse_repeats(factors: Sequence[Factor], inputs: Sequence[Input]) -> None:
    seen = set(names_of(inputs))
    for factor in factors:
        for name in factor.names:
            if name in seen:
                raise factor.place.error(
                    f'"{name}" is already an input, size or param. Rename one.'
                )
            seen.add(name)


def _refuse_partial(own: Factor, inherited: Sequence[Factor], needed: set[str]) -> None:
    """Refuses a size that replaces only some of the names that the family gives together."""
    for other in inherited:
        if not set(own.names).isdisjoint(other.names):
            key = ", ".join(other.names)
            if other.is_param and not own.is_param:
                raise own.place.error(f'"{key}" is a parameter of the family. Put it under params.')
            if needed.intersection(other.names):
                raise own.place.error(f'the family gives "{key}" together. Replace them all.')


def _input(name: str, options: spec_file.InputFields, places: dict[str, Place]) -> Input:
    if options.kind == "index" and options.below is None:
        raise places["kind"].error(f'the index "{name}" needs its limit. Add "below: ...".')
    if options.domain and not options.domain[0] < options.domain[1]:
        raise places["domain"].error("a domain is [lowest, highest]. Put the lower edge first.")
    key = "shape" if options.shapes is None else "shapes"
    texts = {option: getattr(options, option) for option in _INPUT_EXPRESSIONS}
    expressions = {key: parse(text, places[key]) for key, text in texts.items() if text is not None}
    shape = read_shape(getattr(options, key), places[key], key == "shapes")
    matrix = read_properties(options.matrix, places["matrix"]) if options.matrix else ()
    return Input(
        name,
        places[key],
        options,
        shape,
        key == "shapes",
        expressions,
        matrix,
        places.get("matrix"),
    )

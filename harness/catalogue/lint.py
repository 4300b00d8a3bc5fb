"""Refuses what a spec says to no effect, or against itself. Its author meant something else."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

from harness.catalogue.build import Layer, names_declared
from harness.catalogue.input_forms import clashing_keys
from harness.catalogue.schema.tolerance_file import SCALING, Override
from harness.catalogue.spec import Example, Input, Spec, names_of
from harness.catalogue.values import found_in
from harness.catalogue.yaml.scalars import is_crossed
from harness.core.dtypes import COMPLEX, INEXACT, integer_range
from harness.core.errors import HarnessError, suggestion
from harness.core.expr.parser import parse

_FOR_INDICES = (
    "below",
    "least",
    "excluding",
    "negative",
    "distinct_along",
    "offsets",
    "including",
    "row_swaps",
)
_FOR_DATA = (
    "matrix",
    "domain",
    "among",
    "holds",
    "multiple_of",
    "confined",
    "divisor",
    "scalar",
    "scale",
    "real",
)
_AT_POINTS = ("singular", "beside_points")
_FORMULAS = ("expr", "truth", "formula")
_FOLDED_COMMENT = re.compile(r"[^\r\n]*?:\s+>[^\r\n]*[\r\n][^#]*#[^\r\n]*\r?\n[ ]+[^\s#]")


def refuse_likely_mistakes(spec: Spec, own: Layer) -> None:
    examples = [*spec.examples, *(entry.example for entry in spec.structures.values())]
    for error in chain(
        _unread_sizes([spec], own),
        _unread_steps(spec),
        _folded_comments(own),
        _unmarked_expressions(spec, examples),
        _unused_keys(spec, own),
        _idle_tolerances(spec, own),
        *(_of_input(spec, declared, own) for declared in spec.inputs),
        *(_of_example(spec, example) for example in examples),
        _of_literal_values(own),
        _of_pins(spec),
    ):
        raise error


def refuse_unknown_names(family: Layer, specs: Sequence[Spec]) -> None:
    """Refuses a name in a family's file that none of the family's ops has."""
    if not specs:
        return
    known = {name for spec in specs for name in names_declared(spec.inputs, spec.factors)}
    for error in chain(
        _unread_sizes(specs, family),
        *(_of_input(spec, declared, family) for spec in specs for declared in spec.inputs),
    ):
        raise error
    for at, text in enumerate(family.file.require):
        parse(text, family.document.place("require", at)).require_names(known)
    for at, entry in enumerate(family.file.invalid):
        for section in ("sizes", "params", "shapes", "values", "omit"):
            for name in sorted(set(getattr(entry, section)) - known):
                raise family.document.place("invalid", at, section, name).error(
                    f'no op of this family has "{name}". {suggestion(name, known)}'
                )


def _unread_sizes(specs: Sequence[Spec], own: Layer) -> Iterator[HarnessError]:
    factors = (factor for spec in specs for factor in spec.factors)
    sizes = {name for factor in factors if not factor.is_param for name in factor.names}
    for key in own.file.sizes:
        if key.partition(",")[0].strip() not in sizes:
            hint = suggestion(key, sizes) if sizes else "Name it in a shape, or remove it."
            yield own.document.place("sizes", key).error(f'no shape reads "{key}". {hint}')


def _unread_steps(spec: Spec) -> Iterator[HarnessError]:
    """An unread step often means that a wrapped line's second half became the result."""
    watched = {name for entry in spec.structures.values() for name in entry.watched}
    for expression in spec.tensor_expressions:
        for name in sorted(expression.unread - watched):
            yield expression.place.error(
                f'nothing reads the step "{name}". Put a wrapped line in parentheses, or begin '
                "the name with _ if that is meant."
            )


def _folded_comments(own: Layer) -> Iterator[HarnessError]:
    document = own.document
    for key, part in document.tree.root.parts.items():
        if key in _FORMULAS and _FOLDED_COMMENT.match(document.source.text, part.start, part.end):
            yield document.place(key).error(
                '">" joins the lines, so a comment hides all that follows it. Write "|" instead.'
            )


def _unmarked_expressions(spec: Spec, examples: Sequence[Example]) -> Iterator[HarnessError]:
    """An expression without its "=" is passed as text, so an invalid case would always pass."""
    known = names_declared(spec.inputs, spec.factors)
    tensors = set(names_of(spec.inputs))
    given = [(factor.place, factor.choices) for factor in spec.factors if factor.is_param]
    given += [(example.place, tuple(example.fixed.values())) for example in examples]
    for place, values in given:
        for text in found_in(values, str):
            try:
                meant = parse(text, place)
            except HarnessError:
                continue
            is_worked_out = meant.tree[0] in ("operator", "attribute", "subscript")
            if meant.reads <= known and (is_worked_out or meant.reads - tensors):
                yield place.error(
                    f'"{text:.60}" would be passed as text. Write "={text:.60}" for its value, or '
                    f'"={text!r:.60}" for the text.'
                )


def _idle_tolerances(spec: Spec, own: Layer) -> Iterator[HarnessError]:
    for at in range(len(own.file.tolerance)):
        if reason := why_idle(own.file.tolerance[: at + 1], [spec]):
            yield own.document.place("tolerance", at).error(reason)


def why_idle(rules: Sequence[Override], specs: Sequence[Spec]) -> str | None:
    """Why the last rule would change nothing in these ops, if that is so."""
    rule = rules[-1]
    if rule.dtype and set(rule.dtype).isdisjoint(INEXACT):
        return "integers are always compared exactly. Name a floating dtype, or remove the rule."
    only_scales = not any(rule.constants.keys() - SCALING for rule in rules)
    is_exact = only_scales and all(spec.settings.exact for spec in specs)
    if specs and is_exact and rule.phase == ["forward"]:
        return f'the forward of {specs[0].op} must be exact whatever this says. Add "exact: false".'
    return None


def _unused_keys(spec: Spec, own: Layer) -> Iterator[HarnessError]:
    settings = spec.settings
    for key in ("invalid", "values", "more_values", "long_values", "points"):
        if not settings.generated and getattr(own.file, key):
            yield own.document.place(key).error(
                f'with "generated: false", no case uses "{key}". Remove one of the two.'
            )
    for at, name in enumerate(own.file.more_values):
        if name in spec.skipped_values:
            yield own.document.place("more_values", at).error(
                f'"{name}" is skipped at {spec.skipped_values[name]}. Give this spec a '
                '"skip_values" without it.'
            )
    if own.file.main_dtype not in (None, *settings.dtypes):
        yield own.document.place("main_dtype").error('it is not among "dtypes". Add it there.')
    in_use = {*spec.values, *spec.long_values}.difference(spec.skipped_values)
    if own.file.points and in_use.isdisjoint(_AT_POINTS):
        yield own.document.place("points").error(
            f'no value trigger goes to these points. Add "more_values: [{", ".join(_AT_POINTS)}]".'
        )
    for key, size in own.file.sizes.items():
        if size.long and not settings.long_values:
            yield own.document.place("sizes", key, "long").error(
                'long sizes need "long_values". Add "long_values: [ordinary]".'
            )


def _of_input(spec: Spec, declared: Input, own: Layer) -> Iterator[HarnessError]:
    options, document = declared.options, own.document
    said = getattr(own.file.inputs.get(declared.name), "model_fields_set", ())
    for kind, keys in (("index", _FOR_INDICES), ("data", _FOR_DATA)):
        for key in keys if options.kind != kind else ():
            if key in said and getattr(options, key):
                yield document.place("inputs", declared.name, key).error(
                    f'"{key}" is for an input of "kind: {kind}". Give it that, or remove the key.'
                )
    yield from clashing_keys(declared, said, document)
    is_bounded = bool(options.domain) and all(map(math.isfinite, options.domain or ()))
    for key, is_idle, cause in (
        ("confined", not options.domain, 'needs a "domain". Give one'),
        ("scale", is_bounded, 'has no effect in a finite "domain". Change the domain'),
        ("offsets", options.negative or options.distinct_along, "rise from 0. Drop the other key"),
        (
            "matrix",
            options.domain or options.scalar,
            'chooses the values. Drop "domain" or "scalar"',
        ),
        ("matrix", {*spec.settings.dtypes} - {*INEXACT}, 'needs floats. List those in "dtypes"'),
        ("including", options.distinct_along is not None, "repeats an index. Let indices repeat"),
    ):
        if key in said and getattr(options, key) and is_idle:
            yield document.place("inputs", declared.name, key).error(
                f'"{key}" {cause}, or remove the key.'
            )
    for dtype in spec.settings.dtypes if options.domain and options.kind == "data" else ():
        if dtype not in INEXACT and not _holds_a_value(options.domain or (), dtype):
            yield document.place("inputs", declared.name, "domain").error(
                f'the domain of "{declared.name}" holds no {dtype}. Widen it, or leave {dtype} out.'
            )


def _holds_a_value(domain: Sequence[float], dtype: str) -> bool:
    least, most = integer_range(dtype)
    return math.ceil(max(domain[0], least)) <= min(domain[1], most)


def _of_example(spec: Spec, example: Example) -> Iterator[HarnessError]:
    setting, place = example.setting, example.place
    if place.path != spec.place.path:
        return
    given = [*setting.sizes, *setting.params, *{*setting.shapes, *setting.values}, *setting.omit]
    for name in sorted(name for name, count in Counter(given).items() if count > 1):
        yield place.error(f'this case says two things of "{name}". Keep one.')
    is_entry = any(example is entry.example for entry in spec.structures.values())
    if setting.dtype and setting.dtype not in spec.settings.dtypes and not is_entry:
        yield place.error(f'{setting.dtype} is not among this op\'s "dtypes". Add it there.')
    numbers = (*example.values.values(), *example.fixed.values(), example.cotangent)
    dtypes = [setting.dtype] if setting.dtype else spec.settings.dtypes
    if any(True for _ in found_in(numbers, complex)) and not {*dtypes} <= {*COMPLEX}:
        yield place.error('a real dtype cannot hold a complex number. Add "dtype: complex64".')
    for name in setting.numbers:
        if example.shapes.get(name) or isinstance(example.values.get(name), tuple):
            yield place.error(f'"{name}" is under numbers, so give it one value and no shape.')
    if any(isinstance(item, tuple) for item in example.cotangent):
        yield place.error("a cotangent is a flat list, which is repeated to fill it. Flatten it.")
    needs_backward = setting.use not in (None, "updated", "overwritten", "overlapping")
    if not spec.settings.backward and (needs_backward or example.cotangent):
        yield place.error('with "backward: false", a case has no use or cotangent. Remove it.')
    for declared in spec.inputs:
        if declared.options.kind == "index" and not _is_whole(
            example.values.get(declared.name, ())
        ):
            yield place.error(f'"{declared.name}" is an index. Give it whole numbers.')


def _is_whole(value: object) -> bool:
    if isinstance(value, tuple):
        return all(map(_is_whole, value))
    return not isinstance(value, float) or value.is_integer()


def _of_literal_values(own: Layer) -> Iterator[HarnessError]:
    for key in ("cases", "invalid", "structure"):
        for at, entry in enumerate(getattr(own.file, key)):
            for name in entry.values:
                location = (key, at, "values", name)
                if (written := own.document.written(*location)) and is_crossed(written[1]):
                    yield own.document.place(*location).error(
                        f"{written[1]} is a shape. Put it under shapes, or list the values."
                    )


def _of_pins(spec: Spec) -> Iterator[HarnessError]:
    """Cases with one `why` must have one `raises`, since a sample carries only the `why`."""
    firsts: dict[str | None, Example] = {}
    for example in spec.examples:
        if firsts.setdefault(example.why, example).raises != example.raises:
            yield example.place.error(
                'an earlier case has this "why" and another "raises". Reword one.'
            )

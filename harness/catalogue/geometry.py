"""The valid calls of a spec: sizes, parameters and optional inputs that satisfy its conditions."""

import math
import random
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import combinations, islice, product
from typing import Any

import numpy as np

from harness.catalogue.literal_sizes import sizes_in
from harness.catalogue.spec import OMITTED, Example, Input, Spec
from harness.catalogue.values import names_read
from harness.core.errors import HarnessError
from harness.core.expr.expression import DATA_KIND, Expression
from harness.core.expr.interpreter import Shaped
from harness.core.place import Place
from harness.core.sample import Shape
from harness.samples import covering
from harness.samples.covering import Row
from harness.samples.data import MAX_ELEMENTS

MAX_RANK = 16
MAX_CASE_ELEMENTS = 1 << 26
MAX_OPERANDS = 1_000
MAX_PAIRS = 20_000
_ALL_ROWS_UP_TO = 400
_SAMPLED_ROWS = 120
_TRIES_FOR_A_PAIR = 12
_FEW_RANKS = 3


@dataclass(frozen=True, eq=False)
class Call:
    row: Row
    names: Mapping[str, Any]
    params: Mapping[str, Any]
    shapes: tuple[tuple[Input, int | None, Shape], ...]
    terms: int

    @property
    def data_shapes(self) -> list[Shape]:
        return [shape for declared, _, shape in self.shapes if declared.options.kind == "data"]

    @property
    def ranks(self) -> tuple[int, ...]:
        return tuple(map(len, self.data_shapes))

    @cached_property
    def sizes(self) -> list[int]:
        """Elements in each data operand, or else in the first. A call with none counts as 0-d."""
        first = self.shapes[0][2] if self.shapes else ()
        return [math.prod(shape) for shape in self.data_shapes or [first]]


class _Scope(dict[str, Any]):
    """Works out each name when it is first read, so that declarations need no order."""

    def __init__(self, geometry: "Geometry", row: Row, example: Example | None) -> None:
        super().__init__({DATA_KIND: geometry.data_kind})
        self.geometry, self.row, self.example = geometry, row, example
        self.is_limited = example is None or example.is_limited
        self.omitted: set[str] = set()
        self.pending: set[str] = set()

    def __missing__(self, name: str) -> Any:
        if name in self.pending:
            raise self.geometry.spec.place.error(f'"{name}" depends on itself. Give it a value.')
        self.pending.add(name)
        inputs = self.geometry.inputs
        if self.example and name in self.example.setting.omit:
            value: Any = OMITTED
        else:
            value = self._input(inputs[name]) if name in inputs else self._choice(name)
        if value is OMITTED:
            self.omitted.add(name)
            value = self.geometry.spec.definition.signature.defaults.get(name)
        self[name] = value
        return value

    def resolve(self, value: Any) -> Any:
        if type(value) is tuple:
            return tuple(map(self.resolve, value))
        return value.value(self) if isinstance(value, Expression) else value

    def _choice(self, name: str) -> Any:
        if self.example and name in self.example.fixed:
            return self.resolve(self.example.fixed[name])
        column, position = self.geometry.columns[name]
        factor = self.geometry.spec.factors[column]
        if factor.when and not factor.when.holds(self):
            return OMITTED
        return self.resolve(self.geometry.choices[column][self.row[column]][position])

    def _input(self, declared: Input) -> Any:
        example = self.example
        if example and declared.name in example.values:
            literal = self._tensors(declared, _literal_shape(example, declared))
            if declared.name in example.shapes and literal != self._tensors(
                declared, example.shapes[declared.name]
            ):
                raise example.place.error(
                    f'the values of "{declared.name}" have another shape than it has under shapes. '
                    "Correct one, or give only the values."
                )
            return literal
        if example and declared.name in example.shapes:
            return self._tensors(declared, example.shapes[declared.name])
        if (declared.options.optional and self.row[self.geometry.columns[declared.name][0]]) or (
            "when" in declared.expressions and not declared.expressions["when"].holds(self)
        ):
            return OMITTED
        return self._tensors(declared, declared.shape)

    def _tensors(self, argument: Input, declared: Any) -> Any:
        value = self.resolve(declared)
        if argument.is_list and isinstance(value, tuple):
            return tuple(self._tensor(argument, item) for item in value)
        return self._tensor(argument, value)

    def _tensor(self, declared: Input, value: Any) -> Shaped:
        parts = value if isinstance(value, tuple) else (value,)
        shape = tuple(n for part in parts for n in (part if isinstance(part, tuple) else (part,)))
        if not all(type(size) is int and size >= 0 for size in shape):
            raise self._place_of(declared).error(
                f'the shape of "{declared.name}" is {list(shape)}, but sizes are whole numbers '
                "from 0. Correct it (// divides whole numbers), or rule this out under require."
            )
        is_too_large = self.is_limited and math.prod(filter(None, shape)) > MAX_ELEMENTS
        if is_too_large or len(shape) > MAX_RANK:
            raise self._place_of(declared).error(
                f'"{declared.name}" of shape {list(shape)} is past the limit of {MAX_ELEMENTS} '
                f"elements and {MAX_RANK} axes. Make it smaller."
            )
        return Shaped(shape)

    def _place_of(self, declared: Input) -> Place:
        """Where its shape was decided. A family's input often takes the spec's own sizes."""
        spec, reads = self.geometry.spec, names_read(declared.shape)
        places = [self.example.place] if self.example else []
        places += [declared.place, *(f.place for f in spec.factors if reads.intersection(f.names))]
        return next((place for place in places if place.path == spec.place.path), declared.place)


def _branch(value: Any) -> object:
    if type(value) in (int, float):
        return "infinite" if math.isinf(value) else ("sign", (value > 0) - (value < 0))
    return "several" if isinstance(value, tuple) else repr(value)


def _literal_shape(example: Example, declared: Input) -> Any:
    given = example.values[declared.name]
    try:
        items = given if declared.is_list else [given]
        shapes = tuple(np.array(item, complex).shape for item in items)
    except (TypeError, ValueError):
        raise example.place.error(
            f'the values of "{declared.name}" must be numbers, in nested lists of equal lengths.'
        ) from None
    return shapes if declared.is_list else shapes[0]


class Geometry:
    """The calls of one spec for one kind of data. No seed enters: only values vary with it."""

    def __init__(self, spec: Spec, data_kind: str) -> None:
        self.spec, self.data_kind = spec, data_kind
        self.inputs = {declared.name: declared for declared in spec.inputs}
        optional = spec.optional_inputs
        self.choices = [factor.every_choice for factor in spec.factors]
        self.widths = [len(factor.choices) for factor in spec.factors] + [2] * len(optional)
        columns = [factor.names for factor in spec.factors] + [(name,) for name in optional]
        self.columns = {n: (c, p) for c, names in enumerate(columns) for p, n in enumerate(names)}
        self._params = spec.params
        counts = [*map(len, self.choices), *[2] * len(optional)]
        if sum(a * b for a, b in combinations(counts, 2)) + sum(counts) > MAX_PAIRS:
            raise spec.place.error(f"the choices make more than {MAX_PAIRS} pairs. List fewer.")
        self.calls = self._sample()
        if not self.calls and data_kind == "float":
            place = spec.require[-1].place if spec.require else spec.place
            raise place.error("no choice of sizes and parameters meets require. Relax it.")
        if self.calls and math.prod(counts) <= _ALL_ROWS_UP_TO:
            self._refuse_idle_conditions(counts)
        self._single_masks = covering.as_masks(covering.singles(call.row) for call in self.calls)

    def _refuse_idle_conditions(self, counts: Sequence[int]) -> None:
        spec = self.spec
        whens = [(factor.names[0], factor.when) for factor in spec.factors]
        whens += [(declared.name, declared.expressions.get("when")) for declared in spec.inputs]
        for name, when in whens:
            if when and when.place.path == spec.place.path and not spec.reads_data_kind:
                calls = filter(None, map(self.call, product(*map(range, counts))))
                if not any(when.holds(dict(call.names)) for call in calls):
                    raise when.place.error(
                        f'"{when.text:.200}" holds in no case, so "{name}" is never passed. '
                        "Correct it, or add a choice that meets it."
                    )

    def call(self, row: Row, example: Example | None = None, checked: bool = True) -> Call | None:
        scope = _Scope(self, row, example)
        if checked and not all(condition.holds(scope) for condition in self.spec.require):
            return None
        values = {name: scope[name] for name in (*self.columns, *self.inputs)}
        shapes = tuple(
            (declared, slot if declared.is_list else None, tensor.shape)
            for name, declared in self.inputs.items()
            if name not in scope.omitted
            for slot, tensor in enumerate(values[name] if declared.is_list else [values[name]])
        )
        elements = sum([math.prod(shape) for _, _, shape in shapes])
        if (scope.is_limited and elements > MAX_CASE_ELEMENTS) or len(shapes) > MAX_OPERANDS:
            raise (example or self.spec).place.error(
                f"a case of {len(shapes)} tensors and {elements} elements is past the limit of "
                f"{MAX_OPERANDS} tensors and {MAX_CASE_ELEMENTS} elements. Make it smaller."
            )
        params = {name: values[name] for name in self._params if name not in scope.omitted}
        terms = self.spec.terms.value(scope) if self.spec.terms and checked else 0
        if type(terms) is not int or terms < 0:
            assert self.spec.terms is not None
            raise self.spec.terms.place.error(f"terms comes to {terms!r}. It must be a count.")
        return Call(row, dict(scope), params, shapes, terms)

    def each_value(self, turn: int = 0) -> list[Call]:
        return [self.calls[at] for at in covering.cover(self._single_masks, turn)]

    @cached_property
    def each_pair(self) -> list[Call]:
        masks = covering.as_masks(covering.pairs(call.row) for call in self.calls)
        return [self.calls[at] for at in covering.cover(masks)]

    @cached_property
    def each_param(self) -> list[Call]:
        """Every value of every parameter, on as few shapes as that allows."""
        sizes = {at for at, factor in enumerate(self.spec.factors) if not factor.is_param}
        calls = [*self.roomy, *self.calls]
        held = ([pick for pick in enumerate(call.row) if pick[0] not in sizes] for call in calls)
        return [calls[at] for at in covering.cover(covering.as_masks(held))]

    @cached_property
    def roomy(self) -> list[Call]:
        """Calls large enough to hold ties and every special point, in an order that varies."""
        calls = [call for call in self.calls if call.terms > 1] or self.calls
        room = [min(*call.sizes[: 1 + self.spec.settings.elementwise], 120) for call in calls]
        most = max(room, default=0)
        calls = [call for call, size in zip(calls, room, strict=True) if size >= 0.6 * most]
        first = covering.cover(covering.as_masks(covering.singles(call.row) for call in calls))
        return [calls[at] for at in dict.fromkeys([*first, *range(len(calls))])]

    @cached_property
    def plainest(self) -> Call:
        """A roomy call with every input and each parameter's first choice, as far as is valid."""
        params = [at for at, factor in enumerate(self.spec.factors) if factor.is_param]
        size_count, first = len(self.spec.factors), self.roomy[0]
        rows = (
            tuple(0 if at in params or at >= size_count else c for at, c in enumerate(call.row))
            for call in self.roomy[:20]
        )
        calls = [*filter(None, map(self.call, rows)), *self.roomy]
        calls = [call for call in calls if 2 * call.sizes[0] >= first.sizes[0]]
        changed = {call: sum(call.row[at] > 0 for at in params) for call in calls}
        return min(calls, key=lambda call: (-len(call.shapes), changed[call], -call.terms))

    @cached_property
    def barest(self) -> Call:
        """The plainest call, less every option that it can do without.

        A subject that lacks a bias or some parameter still meets every trigger on this one.
        """
        defaults = self.spec.definition.signature.defaults
        factors, call = self.spec.factors, self.plainest
        for column in reversed(range(len(self.widths))):
            choices = [1]  # an optional input is left out
            if column < len(factors):
                factor = factors[column]
                choices = [
                    at
                    for at, values in enumerate(factor.choices if factor.is_param else ())
                    if all(
                        value is OMITTED or (name in defaults and value == defaults[name])
                        for name, value in zip(factor.names, values, strict=True)
                    )
                ]
            rows = ((*call.row[:column], at, *call.row[column + 1 :]) for at in choices)
            call = next(filter(None, map(self.call, rows)), call)
        same = (call.params, len(call.shapes)) == (self.plainest.params, len(self.plainest.shapes))
        return self.plainest if same else call

    @cached_property
    def one_at_a_time(self) -> list[Call]:
        """The barest call with each option in turn, where no other can mask it or be lacking."""
        factors, base = self.spec.factors, self.barest.row
        options = [at for at in range(len(base)) if at >= len(factors) or factors[at].is_param]
        sizes = list(dict.fromkeys(call.row for call in (self.barest, *self.roomy[:8])))
        calls = [self.barest]
        for column in options:
            for choice in set(range(self.widths[column])) - {base[column]}:
                wanted = {at: base[at] for at in options} | {column: choice}
                rows = (tuple(wanted.get(at, c) for at, c in enumerate(row)) for row in sizes)
                calls += islice(filter(None, map(self.call, rows)), 1)
        return calls

    @cached_property
    def unequal_ranks(self) -> list[Call]:
        """The barest call with operands of different ranks, which is where most broadcast."""
        by_ranks: dict[tuple[int, ...], Call] = {}
        base = self.barest.row
        for column, factor in enumerate(self.spec.factors):
            rows = ((*base[:column], at, *base[column + 1 :]) for at in range(len(factor.choices)))
            for call in filter(None, map(self.call, () if factor.is_param else rows)):
                by_ranks.setdefault(call.ranks, call)
        unequal = [ranks for ranks in by_ranks if len(set(ranks)) > 1 and min(ranks)]
        return [by_ranks[ranks] for ranks in unequal if ranks != self.barest.ranks][:_FEW_RANKS]

    @cached_property
    def each_branch(self) -> list[Call]:
        """Roomy calls that, with the plainest and the barest, take every branch of the options.

        A branch is an optional input that is given or not, a flag, a word, or a sort of number.
        """
        calls = [self.plainest, self.barest, *self.roomy, *self.calls]
        plainest, barest, *masks = covering.as_masks(map(self._branches, calls))
        masks = [mask & ~(plainest | barest) for mask in masks]
        return [calls[2 + at] for at in covering.cover(masks) if masks[at]]

    @cached_property
    def with_fullest_result(self) -> Call:
        """The call whose result likely has the most axes: it has many, and sums the least."""

        def fullness(call: Call) -> tuple[int, float]:
            return sum(size > 1 for size in call.shapes[0][2][-4:]), -call.terms

        return max(self.calls, key=fullness)

    def _branches(self, call: Call) -> list[tuple[str, object]]:
        given = [(name, call.names[name] is not None) for name in self.spec.optional_inputs]
        return [*given, *((name, _branch(call.params.get(name))) for name in self._params)]

    @cached_property
    def zero_dim(self) -> list[Call]:
        """Calls in which, between them, each operand that can be 0-d is so, alone and with all."""
        calls = sorted(self.calls, key=lambda call: sum(call.row))

        def scalars(call: Call) -> list[tuple[str, bool]]:
            are_all = not any(shape for _, _, shape in call.shapes)
            return [(given.name, are_all) for given, _, shape in call.shapes if not shape]

        masks = covering.as_masks(map(scalars, calls))
        return [calls[at] for at in covering.cover(masks) if masks[at]]

    @cached_property
    def smallest(self) -> Call:
        return min(self.calls, key=lambda call: (sum(call.sizes), -len(call.shapes[0][2])))

    @cached_property
    def long(self) -> list[list[Call]]:
        return list(self._extremes("long"))

    @cached_property
    def empty(self) -> list[list[Call]]:
        return list(self._extremes("empty"))

    def _extremes(self, which: str) -> Iterator[list[Call]]:
        """For each "long" or "empty" size, the calls that take it, most terms first."""
        for column, factor in enumerate(self.spec.factors):
            start = len(factor.choices) + (len(factor.long) if which == "empty" else 0)
            for choice in range(start, start + len(getattr(factor, which))):
                rows = [(*c.row[:column], choice, *c.row[column + 1 :]) for c in self.each_pair]
                calls = list(filter(None, map(self.call, dict.fromkeys(rows))))
                if calls:
                    yield sorted(calls, key=lambda call: -call.terms)

    def example_call(self, example: Example) -> Call:
        """The example, with whatever it leaves open taken from an ordinary call."""
        rows = [call.row for call in (*self.roomy, *self.calls)]
        if example.why is None:
            rows = [(0,) * len(self.widths), *rows]
            is_open = not (example.shapes or example.values)
            first = self.call(rows[0]) if is_open else None
            if first and max(first.sizes) <= 1:  # little could show in one element
                rows[0] = self.plainest.row
        found = (self.call(row, example, checked=example.why is None) for row in rows)
        call = next(filter(None, found), None)
        if call is None:
            raise example.place.error("this case does not meet require. Move it under invalid.")
        return call if example.why else self._with_literal_sizes(call, example)

    def _with_literal_sizes(self, call: Call, example: Example) -> Call:
        """A literal shape sets the sizes that it names, so that all else suits it.

        With logits of [4, 50257], the labels then span 50,257 classes, and so does `terms`.
        """
        sizes: dict[str, Any] = {}
        for declared, slot, shape in call.shapes:
            if slot is None and declared.name in {*example.shapes, *example.values}:
                usual = [other.names for other in (call, *self.calls)]
                sizes |= sizes_in(shape, declared.shape, usual, self._params)
        with suppress(HarnessError):  # an expression of the spec may count on the listed sizes
            if suited := self.call(call.row, replace(example, fixed={**sizes, **example.fixed})):
                return suited
        terms = self.spec.terms.value({**call.names, **sizes}) if self.spec.terms else 0
        return replace(call, terms=terms)

    def _sample(self) -> list[Call]:
        # Python promises that `random()` alone gives the same stream in every release.
        draw = random.Random(self.spec.op).random
        if math.prod(self.widths) <= _ALL_ROWS_UP_TO:
            rows = sorted(product(*map(range, self.widths)), key=lambda _: draw())
            return list(filter(None, map(self.call, rows)))
        tried: dict[Row, Call | None] = {}
        covered: set[Any] = set()

        def attempt(fixed: Sequence[tuple[int, int]], near: Row | None = None) -> bool:
            row = list(near or [int(draw() * width) for width in self.widths])
            for column, choice in fixed:
                row[column] = choice
            if (key := tuple(row)) not in tried:
                tried[key] = self.call(key)
                if tried[key]:
                    covered.update(covering.pairs(key))
            return tried[key] is not None

        found = 0
        for _ in range(_SAMPLED_ROWS * 20):
            found += attempt(())
            if found == _SAMPLED_ROWS:
                break
        valid = [row for row, call in tried.items() if call]
        values = [(column, at) for column, width in enumerate(self.widths) for at in range(width)]
        for pair in combinations(values, 2):
            if valid and pair[0][0] != pair[1][0] and pair not in covered:
                for turn in range(_TRIES_FOR_A_PAIR):
                    if attempt(pair, valid[int(draw() * len(valid))] if turn % 2 else None):
                        break
        return list(filter(None, tried.values()))


# Room for the whole catalogue, which fuzzing visits at random. Past that, memory stays flat.
shared_geometry = lru_cache(maxsize=400)(Geometry)

"""Conditions: an "or" of terms, each an "and" of clauses that a case meets or does not.

A clause is kept as its words, since known-divergence files hold it so. It is a trait, such as
"dim < 0", a bound, such as "x.shape[-1] is above 1024", or says what an operand holds.
"""

import operator
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from harness.checking.diagnose.contents import ANY_INPUT
from harness.core import dtypes
from harness.core.dtypes import Array
from harness.core.sample import Sample
from harness.core.target import Target
from harness.findings.complex_contents import can_hold
from harness.findings.contents import (
    ELEMENTS,
    EMPTY_ROW,
    REPEATS,
    REPEATS_ALONG,
    WHOLES,
    has_ties,
    rows_of,
)
from harness.findings.measures import Measure, measures_of
from harness.findings.traits import Trait, call_traits
from harness.samples.data import arrays_of

Term: TypeAlias = tuple[str, ...]  # all of its clauses hold; the empty term always does

RELATIONS: dict[str, Callable[[Any, float], Any]] = {
    "above": operator.gt,
    "at least": operator.ge,
    "below": operator.lt,
    "at most": operator.le,
    "a multiple of": lambda value, number: value % number == 0,
    "not a multiple of": lambda value, number: value % number != 0,
    "not": operator.ne,
    "exactly": operator.eq,
}
NO_POWER_OF_TWO = "is not a power of two"
SPECIAL_INDEX = "holds the index that {} names"
SPREAD = "|mean| / std of "
_NUMBER = r"-?\d+\.?\d*(?:e-?\d+)?"
_BOUND = re.compile(rf"(.+) is ({'|'.join(RELATIONS)}) ({_NUMBER})")
_OF_ELEMENTS = re.compile(r"(every )?(\||the magnitude of |)(an input|\w+)\|?")
_HOLDS = re.compile(r"(an input|\w+) holds (.+)")
_PAIR = re.compile(
    r"(\w+) (equals|is above|is below|differs in sign from) ([A-Za-z_]\w*)(?: somewhere)?"
)
_COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "equals": operator.eq,
    "is above": operator.gt,
    "is below": operator.lt,
    "differs in sign from": lambda x, y: np.sign(x) * np.sign(y) < 0,
}
_WHOLES: dict[str, Callable[[Array], object]] = {
    **dict(WHOLES.values()),
    REPEATS: has_ties,
    EMPTY_ROW: lambda mask: not rows_of(mask).any(1).all(),
}
_DTYPE_IS = "the dtype is "
_AMOUNTS = re.compile(rf"(?<![\w\[-]){_NUMBER}|\"\w*\"|\[[-\d, ]*\]$")
_POINTS = re.compile(r" holds (N( or N)*|a half.*|a whole number)$")


class Bound(NamedTuple):
    measure: str
    relation: str
    number: float

    def __str__(self) -> str:
        return f"{self.measure} is {self.relation} {number_text(self.number)}"

    def holds(self, value: Any) -> Any:
        return RELATIONS[self.relation](value, self.number)


def number_text(number: float) -> str:
    """As people write it: 1024, 88.7, 1.8e19, 1e-4."""
    if isinstance(number, int) and number % 10**6:
        return str(number)
    mantissa, _, power = np.format_float_scientific(number, trim="-").partition("e")
    short = f"{mantissa}e{int(power)}"
    if number and not 1e-3 <= abs(number) < 1e21:
        return short
    plain = np.format_float_positional(number + 0.0, trim="-")
    return plain if len(plain) <= len(short) + 2 else short


def element_in(text: str) -> complex:
    """An element of any dtype, as a problem holds it."""
    return complex(text) if text.endswith("j") else number_in(text)


def number_in(text: str) -> float:
    """As `element_in`, but of a complex number its modulus. An integer keeps all its digits."""
    if text.endswith("j"):
        return float(np.abs(complex(text)))
    if text in ("True", "False"):
        return text == "True"
    return int(text) if text.lstrip("-").isdecimal() and text != "-0" else float(text)


@lru_cache(maxsize=10_000)
def bound_in(clause: str) -> Bound | None:
    found = _BOUND.fullmatch(clause)
    return Bound(found[1], found[2], float(found[3])) if found else None


class Facts:
    """All that a condition may ask of one sample. Its data is made only if a clause reads it."""

    def __init__(self, target: Target, sample: Sample) -> None:
        self.target, self.sample = target, sample

    @cached_property
    def traits(self) -> dict[str, Trait]:
        return {trait.text: trait for trait in call_traits(self.target, self.sample)}

    @cached_property
    def measures(self) -> dict[str, Measure]:
        return measures_of(self.target, self.sample)

    @cached_property
    def arrays(self) -> list[Array | None]:
        if self.sample.is_huge:  # its values are plain, and a dense copy would not fit
            return [None] * len(self.sample.operands)
        return [dtypes.widened(array) for array in arrays_of(self.sample)]

    def at_element(self, values: Mapping[str, str]) -> "Facts":
        """The same call, as if each operand held only its value behind one element of a result."""
        operands = self.sample.operands
        if not all(operand.label in values for operand in operands):
            return self
        facts = Facts(self.target, self.sample)
        facts.traits = self.traits
        facts.arrays = [
            dtypes.widened(np.array(element_in(values[operand.label]))) for operand in operands
        ]
        return facts

    def meets_any(self, terms: Iterable[Term]) -> bool:
        return any(map(self.meets, terms))

    def meets(self, term: Term) -> bool:
        """Clauses on one operand's elements, or an elementwise op's, must hold in one element."""
        by_operand: dict[str, list[Array]] = defaultdict(list)
        for clause in term:
            if (holds := self.of_call(clause)) is None:
                who, marks = self.marks(clause)
                by_operand["" if self.target.is_elementwise else who].append(marks)
            elif not holds:
                return False
        return all(map(_coincide, by_operand.values()))

    def of_call(self, clause: str) -> bool | None:
        """Whether a clause holds, or None if it is about the data."""
        if clause in self.traits:
            return True
        if clause.startswith(_DTYPE_IS):
            return self.sample.dtype in re.split(", | or ", clause.removeprefix(_DTYPE_IS))
        if " or " in clause and clause.partition(" or ")[0] in _alternatives(clause):
            return any(part in self.traits for part in _alternatives(clause))
        if clause.endswith(NO_POWER_OF_TWO):
            measure = self.measures.get(clause.removesuffix(NO_POWER_OF_TWO).strip())
            return measure is not None and int(measure.value).bit_count() > 1
        if (bound := bound_in(clause)) and bound.measure in self.measures:
            return bool(bound.holds(self.measures[bound.measure].value))
        return None if _reading(clause) else False

    def positions(self, who: str) -> list[int]:
        return [
            at
            for at, operand in enumerate(self.sample.operands)
            if operand.name == who or (who == ANY_INPUT and operand.is_data)
        ]

    def marks(self, clause: str) -> tuple[str, Array]:
        """Whose elements a clause is about, and those of them that meet it."""
        reading = _reading(clause)
        assert reading is not None
        found = [self.marks_in(at, clause) for at in self.positions(reading[0])]
        if len(found) == 1:
            return reading[0], found[0]
        return reading[0], np.asarray(any(marks.any() for marks in found))

    def marks_in(self, at: int, clause: str) -> Array:
        reading, array = _reading(clause), self.arrays[at]
        if reading is None or array is None or not array.size:
            return np.asarray(False)
        if not can_hold(clause, dtypes.is_complex(array)):
            return np.asarray(False)
        with np.errstate(all="ignore"):
            return np.asarray(reading[1](array, self), bool)

    def special_index(self, name: str) -> float:
        index = self.sample.operands[self.positions(name)[0]].domain.including
        return np.nan if index is None else index

    def other(self, name: str) -> Any:
        """The operand or the parameter that another is compared with."""
        arrays = (self.arrays[at] for at in self.positions(name))
        defaults = self.target.definition.signature.defaults
        value = next(arrays, self.sample.params.get(name, defaults.get(name)))
        return value if isinstance(value, np.ndarray | int | float) else np.nan


def _coincide(marks: Sequence[Array]) -> bool:
    try:
        return bool(np.logical_and.reduce(np.broadcast_arrays(*marks)).any())
    except ValueError:
        return all(mark.any() for mark in marks)


@lru_cache(maxsize=1_000)
def _alternatives(clause: str) -> tuple[str, ...]:
    """Of "x is transposed or flipped", the two traits. Empty for a clause of another form."""
    who, _, rest = clause.partition(" is ")
    if bound_in(clause) or " holds " in clause or not rest:
        return ()
    return tuple(f"{who} is {part}" for part in rest.split(" or "))


@lru_cache(maxsize=10_000)
def _reading(clause: str) -> tuple[str, Callable[[Array, Facts], Any]] | None:
    """For a clause about data: the operand, and what marks its elements."""
    if bound := bound_in(clause):
        if bound.measure.startswith(SPREAD):
            return bound.measure.removeprefix(SPREAD), lambda x, _: bound.holds(_most_offset(x))
        if not (subject := _OF_ELEMENTS.fullmatch(bound.measure)):
            return None
        is_every, size = bool(subject[1]), np.abs if subject[2] else np.asarray
        extent = np.all if is_every else np.asarray
        return subject[3], lambda x, _: extent(bound.holds(size(x)))
    if clause.endswith(f" {REPEATS_ALONG}"):
        return clause.removesuffix(f" {REPEATS_ALONG}"), _repeats_along_dim
    for phrase, holds in _WHOLES.items():
        if clause.endswith(f" {phrase}"):
            return clause.removesuffix(f" {phrase}"), lambda x, _: holds(x)  # noqa: B023
    if special := re.fullmatch(rf"(\w+) {SPECIAL_INDEX.format(r'[^ ]+')}", clause):
        return special[1], lambda x, facts: x == facts.special_index(special[1])
    if held := _HOLDS.fullmatch(clause):
        if held[2] in ELEMENTS:
            return held[1], lambda x, _: ELEMENTS[held[2]](x)
        if re.fullmatch(rf"{_NUMBER}( or {_NUMBER})*", held[2]):
            points = np.array(held[2].split(" or "), float)
            return held[1], lambda x, _: np.isclose(x[..., None], points, 1e-7, 0).any(-1)
    if pair := _PAIR.fullmatch(clause):
        return pair[1], lambda x, facts: _compared(pair[2], x, facts.other(pair[3]))
    return None


def _repeats_along_dim(indices: Array, facts: Facts) -> bool:
    dim = facts.other("dim")
    if type(dim) is not int or not -indices.ndim <= dim < indices.ndim:
        return False
    return not np.diff(np.sort(indices, dim), axis=dim).all()


def _most_offset(array: Array) -> float:
    """|mean| / std of the whole, or of its row in which that is greatest."""
    rows = rows_of(array)
    ratios = [
        abs(array.mean()) / array.std(),
        *(abs(rows.mean(1)) / rows.std(1))[: len(rows) * (rows.shape[1] > 3)],
    ]
    return float(np.nanmax([0, *ratios]))


def _compared(relation: str, array: Array, other: Any) -> Any:
    try:
        return _COMPARISONS[relation](array, other)
    except ValueError:
        return False  # the two do not line up


def dtype_clause(failing: Iterable[str], passing: Iterable[str]) -> str:
    """The shortest words that take in the first dtypes and none of the second."""
    failing, passing = set(failing), set(passing)
    classes = {
        "a half type": dtypes.HALVES,
        "floating": dtypes.FLOATS,
        "complex": dtypes.COMPLEX,
        "floating or complex": dtypes.INEXACT,
        "an integer": dtypes.INTEGERS,
        "not floating": (*dtypes.INTEGERS, "bool"),
        "not float64": tuple(name for name in dtypes.ALL if name != "float64"),
    }
    for words, members in classes.items() if len(failing) > 1 else ():
        is_most = 2 * len(failing) > len(members) or set(members) & set(dtypes.FLOATS) == failing
        if is_most and failing <= set(members) and passing.isdisjoint(members):
            return _DTYPE_IS + words
    *others, last = dtypes.in_order(failing)
    return _DTYPE_IS + " or ".join(filter(None, [", ".join(others), last]))


def is_of_dtype(clause: str) -> bool:
    return clause.startswith(_DTYPE_IS)


def form_of(clause: str, names: Iterable[str], with_numbers: bool = False) -> str:
    """A clause without these operands' names, nor its numbers, which one cause may vary in."""
    for name in names:
        clause = re.sub(rf"\b{re.escape(name)}\b", ANY_INPUT, clause)
    clause = clause.replace(f"the magnitude of {ANY_INPUT}", f"|{ANY_INPUT}|")
    clause = re.sub(r"at least|at most", lambda m: "above" if "least" in m[0] else "below", clause)
    if with_numbers:
        return clause
    return _POINTS.sub(" holds N", _AMOUNTS.sub("N", clause))


def wording(terms: Sequence[Term]) -> str:
    """What all terms share is said once."""
    shared = [clause for clause in terms[0] if all(clause in t for t in terms)] if terms else []
    rests = [_joined([clause for clause in term if clause not in shared]) for term in terms]
    if len(terms) < 2 or not all(rests):
        return _joined(shared)
    either = (", or " if any(" and " in r or " or " in r for r in rests) else " or ").join(rests)
    return f"{_joined(shared)}, and either {either}" if shared else either


def _joined(clauses: Sequence[str]) -> str:
    parts: list[str] = []
    last: Bound | None = None
    for clause in clauses:
        bound = bound_in(clause)
        if not (bound and last and bound.measure == last.measure):
            parts.append(clause)
        elif (last.relation, bound.relation) == ("above", "below"):
            ends = " and ".join(number_text(end.number) for end in (last, bound))
            parts[-1] = f"{bound.measure} is between {ends}"
        else:
            parts[-1] += f" and {clause.removeprefix(f'{bound.measure} is ')}"
        last = bound
    return " and ".join(parts)

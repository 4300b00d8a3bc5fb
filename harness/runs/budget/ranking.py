"""How likely each case of an op is to show a fault that the cases before it have not.

A case's promise is the weight of its kind, divided by one more than the cases of that kind before
it. So the second case with NaN comes after the first with an overflow. The weights follow what
found the bugs of autograd, mygrad, mlx, jax and tinygrad: edges of the number range and invalid
calls found most, and layouts least. No seed enters, so the order is the same in every run.
"""

import zlib
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from itertools import accumulate
from typing import NamedTuple

from harness.backends.host import AdapterInfo
from harness.core.dtypes import COMPLEX, FLOATS, HALVES
from harness.core.sample import Sample
from harness.samples.programs import program_of


def _by_kind(kinds_by_weight: dict[float, str]) -> dict[str, float]:
    return {kind: weight for weight, kinds in kinds_by_weight.items() for kind in kinds.split()}


# A kind is a value trigger, a use, or else the case's group. These are for the op's main dtype.
_MAIN = _by_kind(
    {
        1.0: "shapes invalid literal specials minute",
        0.6: "singular extreme overflow masked_row nan_first second_order promotion structure",
        0.4: "jvp 0-d one_zero inf_first minus_inf_first ties offset number integer_limits",
        0.25: "zeros equal large small residual shared accumulate masked_start minus_inf_last "
        "negative",
        0.2: "barely_normal vmap",
        0.12: "in_place sizes triples models state "
        "layout grad_of all_zero denormal constant halves levels",
    }
)
# The other dtypes mostly share the main one's code. What differs is their range and their rounding.
_HALF = _by_kind(
    {
        0.6: "large",
        0.4: "huge literal",
        0.25: "shapes barely_normal overflow offset levels",
        0.12: "sizes minute",
    }
)
_DOUBLE = _by_kind({0.4: "shapes literal", 0.25: "barely_normal overflow", 0.12: "offset wide"})
_INTEGER = _by_kind(
    {
        0.4: "shapes literal wide_integers",
        0.25: "zeros integer_limits number",
        0.12: "promotion negative",
    }
)
_COMPLEX = _by_kind({0.4: "complex", 0.25: "real_axis imaginary_axis huge_modulus tiny_modulus"})
_OTHER_IN_MAIN, _OTHER = 0.08, 0.03
_CASES_A_COMPILATION = 20  # one compilation takes about as long as this many cases


class Ranked(NamedTuple):
    promise: float  # from 0 to 1
    sample: Sample


def ranked(samples: Sequence[Sample], main_dtype: str, subject: AdapterInfo) -> list[Ranked]:
    """The samples of one op, the most promising first."""
    kinds = list(map(_kind, samples))
    before: Counter[Hashable] = Counter()
    promises = [0.0] * len(samples)
    for at in _dtypes_in_turn(samples, kinds):
        sample, kind = samples[at], kinds[at]
        if all(o.scalar or o.dtype in subject.dtypes for o in sample.operands):
            table = _MAIN if sample.dtype == main_dtype else _table_of(sample.dtype)
            weight = table.get(kind, _OTHER_IN_MAIN if table is _MAIN else _OTHER)
            # Each invalid or literal call is about a fault of its own.
            is_own = table is _MAIN and kind in ("invalid", "literal")
            promises[at] = weight / (1 + before[id(table), kind] * (0.2 if is_own else 1))
            before[id(table), kind] += 1
    if subject.compiles:
        _charge_for_compiling(samples, promises)
    return sorted(map(Ranked, promises, samples), key=lambda each: -each.promise)


def _table_of(dtype: str) -> dict[str, float]:
    if dtype in COMPLEX:
        return _COMPLEX
    return _HALF if dtype in HALVES else _DOUBLE if dtype in FLOATS else _INTEGER


def _kind(sample: Sample) -> str:
    operands = sample.operands
    if sample.group == "shapes":
        if any(operand.literal is not None for operand in operands):
            return "literal"
        return "shapes" if all(operand.shape for operand in operands) else "0-d"
    if sample.group == "usage":
        has_layout = any(operand.layout for operand in operands)
        return "layout" if has_layout else sample.use.partition(":")[0] or "cotangent"
    if sample.group == "promotion" and any(operand.scalar for operand in operands):
        return "number"
    if sample.group in ("values", "special", "pairs", "triples", "complex"):
        return next((operand.values for operand in operands if operand.values), sample.group)
    return sample.group


def _dtypes_in_turn(samples: Sequence[Sample], kinds: Sequence[str]) -> list[int]:
    """Positions: each dtype's first case of a kind, then each one's second, and so on.

    Which dtype begins varies with the op and the kind, so that none is always last.
    """
    met: Counter[str] = Counter()
    keys = []
    for at, (sample, kind) in enumerate(zip(samples, kinds, strict=True)):
        name = f"{sample.op} {kind} {sample.dtype}"
        keys.append((met[name], zlib.crc32(name.encode()), at))
        met[name] += 1
    return [at for *_, at in sorted(keys)]


def _charge_for_compiling(samples: Sequence[Sample], promises: list[float]) -> None:
    """No case promises more than its program does for the time that it takes.

    The cases of one program then come together, and those that share it with many come early.
    """
    programs: dict[Hashable, list[int]] = defaultdict(list)
    for at, sample in enumerate(samples):
        if not sample.invalid:  # that is refused before anything is compiled
            programs[program_of(sample)].append(at)
    for positions in programs.values():
        totals = accumulate(sorted((promises[at] for at in positions), reverse=True))
        rate = max(total / (_CASES_A_COMPILATION + n) for n, total in enumerate(totals, 1))
        for at in positions:
            promises[at] = min(promises[at], rate)

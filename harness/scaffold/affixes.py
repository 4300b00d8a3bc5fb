"""Reads an op's name out of a class's or a function's, as `exp` out of `UnaryExp` or `exp_op`."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from harness.scaffold.vocabulary import plain

_WORD = re.compile(r"[A-Z]+(?![a-z])\d*|[A-Z]?[a-z\d]+")
_ELEMENTWISE = "unary|binary|ternary|ewise|elementwise|elemwise|elem|pointwise"
_REDUCING = "reduce|reduction"
_NEUTRAL = "ops?|operation|operator|function|func|fn|node|layer|module|activation|tensor|cls|impl"
_USUAL = re.compile(f"({_ELEMENTWISE}|{_REDUCING}|{_NEUTRAL}|optimi[sz]er|optim)*")
# With one of these, a name means another op, or something that is no op.
_MEANINGFUL = re.compile(
    r".*(grad|back|deriv|prime|vjp|jvp|scalar|const|inplace|inverse|sparse|batch|global|adaptive"
    r"|pool|loss|norm|test).*|log|hard|soft|leaky|cum|arg|nan|logical|bitwise|\dd"
)
_OPS_OF_AN_AFFIX = 3


def affixed_names(
    names: Iterable[str], op_names: Collection[str]
) -> dict[str, list[tuple[str, str]]]:
    """By name: each op's name that it holds, with the words around that.

    Words that engines commonly add always count. Others count if several ops have them.
    """
    readings = {name: list(_readings(name, op_names)) for name in names}
    ops_with: dict[str, set[str]] = defaultdict(set)
    for op, affix in (reading for found in readings.values() for reading in found):
        ops_with[affix].add(op)
    counted = {a for a, ops in ops_with.items() if is_usual(a) or len(ops) >= _OPS_OF_AN_AFFIX}
    return {name: [r for r in found if r[1] in counted] for name, found in readings.items()}


def _readings(name: str, op_names: Collection[str]) -> Iterator[tuple[str, str]]:
    parts = [plain(part) for part in _WORD.findall(name)]
    for start in range(len(parts)):
        for end in range(start + 1, len(parts) + 1):
            op, around = "".join(parts[start:end]), parts[:start] + parts[end:]
            is_other = plain(name) in op_names or any(map(_MEANINGFUL.fullmatch, around))
            if op in op_names and not is_other and not _holds_an_op(around, op_names):
                yield op, "".join(around)


def _holds_an_op(parts: list[str], op_names: Collection[str]) -> bool:
    """As `Mat` does not in `MatMul`, but `Add` does in `AddRelu`."""
    return any(part in op_names and len(part) > 2 for part in parts)


def is_usual(affix: str) -> bool:
    return bool(_USUAL.fullmatch(affix))


def suits(affix: str, family: str) -> bool:
    """`BinaryMax` is no reduction, and `MaxReduce` is nothing else."""
    if re.search(_REDUCING, affix):
        return family == "reduce"
    return family != "reduce" or not re.search(_ELEMENTWISE, affix)

"""Einstein summation, as matrix products taken from left to right."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from typing import TypeAlias

from harness.engine.errors import ShapeError
from harness.engine.functions.diagonals import diagonal
from harness.engine.handle import Tensor
from harness.engine.primitives.contraction import matrix_product
from harness.engine.primitives.movement import expand, permute, reshape
from harness.engine.promotion import promoted, rounded_once

__all__ = ["einsum"]

# One letter an axis. The axes under an ellipsis are "1", "2", ... counted from its right.
Labels: TypeAlias = list[str]

_TERM = re.compile(r"([A-Za-z]*)(\.\.\.)?([A-Za-z]*)")


def einsum(equation: str, *operands: Tensor | Sequence[Tensor]) -> Tensor:
    """
    >>> einsum("ij,j", Tensor([[1, 2], [3, 4]]), Tensor([1, 1])).tolist()
    [3, 7]
    """
    tensors = [
        x for operand in operands for x in ([operand] if isinstance(operand, Tensor) else operand)
    ]
    inputs, output = _parse(equation, tensors)
    return _contract(inputs, output, *promoted(*tensors))


def _labels(term: str, rank: int | None, hidden: int = 0) -> Labels:
    match = _TERM.fullmatch(term)
    if match is None:
        raise ValueError(f"einsum: {term!r} is not letters with at most one ellipsis")
    before, dots, after = match.groups()
    if rank is not None:
        hidden = rank - len(before + after)
        if hidden < 0 or (hidden and not dots):
            raise ShapeError(f"einsum: {term!r} does not fit a {rank}-d operand")
    return [*before, *map(str, range(hidden if dots else 0, 0, -1)), *after]


def _parse(equation: str, operands: list[Tensor]) -> tuple[list[Labels], Labels]:
    left, arrow, right = equation.replace(" ", "").partition("->")
    terms = left.split(",")
    if len(terms) != len(operands):
        raise ValueError(f"einsum: {equation!r} has {len(terms)} operands, got {len(operands)}")
    inputs = [_labels(term, x.ndim) for term, x in zip(terms, operands, strict=True)]
    counts = Counter(label for labels in inputs for label in labels)
    if not arrow:
        right = "..." + "".join(sorted(c for c, n in counts.items() if n == 1 and c.isalpha()))
    output = _labels(right, None, sum(map(str.isdigit, counts)))
    if len(set(output)) != len(output) or not counts.keys() >= set(output):
        raise ValueError(f"einsum: each output label of {equation!r} must be an input's, once")
    return inputs, output


def _without_repeats(x: Tensor, labels: Labels) -> tuple[Tensor, Labels]:
    for label in dict.fromkeys(labels):
        while labels.count(label) > 1:
            first = labels.index(label)
            second = labels.index(label, first + 1)
            if x.shape[first] != x.shape[second]:
                raise ShapeError(f"einsum: {label!r} repeats over unequal axes of {x.shape}")
            x = diagonal(x, 0, first, second)
            labels = [c for at, c in enumerate(labels) if at not in (first, second)] + [label]
    return x, labels


def _summed_to(x: Tensor, labels: Labels, needed: set[str]) -> tuple[Tensor, Labels]:
    spare = [axis for axis, label in enumerate(labels) if label not in needed]
    return x.sum(spare) if spare else x, [label for label in labels if label in needed]


def _product(
    a: Tensor, of_a: Labels, b: Tensor, of_b: Labels, needed: set[str]
) -> tuple[Tensor, Labels]:
    sizes = dict(zip(of_a + of_b, a.shape + b.shape, strict=True))
    batch = [label for label in of_a if label in of_b and label in needed]
    shared = [label for label in of_a if label in of_b and label not in needed]
    rows = [label for label in of_a if label not in of_b]
    columns = [label for label in of_b if label not in of_a]

    def grouped(x: Tensor, labels: Labels, *groups: Labels) -> Tensor:
        moved = permute(x, [labels.index(label) for group in groups for label in group])
        return reshape(moved, [math.prod(sizes[label] for label in group) for group in groups])

    left, right = grouped(a, of_a, batch, rows, shared), grouped(b, of_b, batch, shared, columns)
    labels = batch + rows + columns
    return reshape(matrix_product(left, right), [sizes[label] for label in labels]), labels


@rounded_once
def _contract(inputs: list[Labels], output: Labels, *operands: Tensor) -> Tensor:
    terms = [_without_repeats(x, labels) for x, labels in zip(operands, inputs, strict=True)]
    sizes: dict[str, int] = {}
    for x, labels in terms:
        for label, size in zip(labels, x.shape, strict=True):
            if size != 1 and sizes.setdefault(label, size) != size:
                raise ShapeError(f"einsum: {label!r} has both sizes {sizes[label]} and {size}")
    terms = [(expand(x, [sizes.get(label, 1) for label in labels]), labels) for x, labels in terms]
    result, labels = terms[0]
    for done, (x, of_x) in enumerate(terms[1:], 2):
        needed = set(output).union(*inputs[done:])
        left, right = (
            _summed_to(result, labels, needed | set(of_x)),
            _summed_to(x, of_x, needed | set(labels)),
        )
        result, labels = _product(*left, *right, needed)
    result, labels = _summed_to(result, labels, set(output))
    return permute(result, [labels.index(label) for label in output])

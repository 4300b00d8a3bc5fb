"""The uses that call an op's in-place form, on a copy of its first operand: the target."""

from collections.abc import Sequence

from harness.core.dtypes import INFO
from harness.core.sample import Leaf, Operand, Sample, Shape, ViewCall

IN_PLACE = "in_place"
ON_A_VIEW = "in_place:view"  # the base must change inside the view, and nowhere else
ON_ITSELF = "in_place:self"  # another operand is the target too
AFTER_SAVING = "in_place:saved"  # an earlier op has saved the target for backward
RESULT_CHANGED = "in_place:result"  # the result is changed again before backward
OPERANDS_CHANGED = "in_place:operands"  # the op is out of place, and its operands change after it
# These overwrite what backward may need, so a framework may refuse to differentiate them.
OVERWRITING = (ON_ITSELF, AFTER_SAVING, RESULT_CHANGED, OPERANDS_CHANGED)
IN_PLACE_USES = (IN_PLACE, ON_A_VIEW, *OVERWRITING)
CALLING_IN_PLACE = tuple(use for use in IN_PLACE_USES if use != OPERANDS_CHANGED)
VIEW_LAYOUTS = ("stepped", "padded", "transposed", "offset", "nested", "narrowed", "swapped")

# What surrounds a view. It is negative and not whole, so that nearly every op would change it.
_AROUND_FLOATS, _AROUND_INTEGERS = -2.625, 3


def twin_of(operands: Sequence[Operand]) -> int | None:
    """The place of the last operand that could be the target itself."""
    target = operands[0]
    alike = (
        at
        for at, operand in reversed(list(enumerate(operands)))
        if at and operand.is_data and not operand.scalar
        if (operand.shape, operand.dtype) == (target.shape, target.dtype)
    )
    return next(alike, None)


def can_be_in_place(sample: Sample, is_elementwise: bool) -> bool:
    """Whether the result fits the target, and the sample has what its use is about."""
    target, *others = sample.operands
    meets_floats = any(operand.dtype in INFO for operand in others) or any(
        isinstance(value, float) for value in sample.params.values()
    )
    if target.scalar or (target.dtype not in INFO and meets_floats):
        return False
    if is_elementwise and not all(_spreads_over(other.shape, target.shape) for other in others):
        return False
    if sample.use == ON_ITSELF:
        return is_elementwise and twin_of(sample.operands) is not None
    return sample.use != ON_A_VIEW or target.layout in ("", *VIEW_LAYOUTS)


def _spreads_over(shape: Shape, target: Shape) -> bool:
    pairs = zip(reversed(shape), reversed(target), strict=False)
    return len(shape) <= len(target) and all(size in (1, wanted) for size, wanted in pairs)


def around(view: ViewCall | None) -> list[tuple[slice, ...]]:
    """Subscripts for the parts of the stored array that the view leaves out."""
    if view is None or view.inner or view.op != "getitem":
        return around(view.inner) if view else []
    *leading, taken = view.argument
    parts = [slice(1, None, 2)] if taken.step else [slice(taken.start), slice(taken.stop, None)]
    return [(*leading, part) for part in parts]


def prepared(leaves: Sequence[Leaf], use: str) -> list[Leaf]:
    """The leaves, with the data that the use needs."""
    if use not in (ON_A_VIEW, ON_ITSELF):
        return list(leaves)
    changed, target = list(leaves), leaves[0]
    if use == ON_A_VIEW:
        is_float = target.operand.dtype in INFO
        for index in around(target.view):
            target.stored[index] = _AROUND_FLOATS if is_float else _AROUND_INTEGERS
    if use == ON_ITSELF and (at := twin_of([leaf.operand for leaf in leaves])):
        source = leaves[at] if leaves[at].operand.domain.is_divisor else target
        for place in (0, at):
            changed[place] = source._replace(operand=leaves[place].operand)
    return changed

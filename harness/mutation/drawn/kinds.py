"""The kinds of drawn fault, and the drawing of a bounded number of each for one op."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from harness.adapters.base import Unsupported
from harness.core.errors import HarnessError
from harness.mutation.drawn import (
    batching_rules,
    combinations,
    complex_numbers,
    conversions,
    forward_rules,
    half_sums,
    huge_counts,
    in_place,
    layouts,
    matrices,
    random_ops,
    ranges,
    rounding,
    scaled_losses,
    sizes,
    state,
    transforms,
    unstable_methods,
    updates,
    values,
)
from harness.mutation.drawn.drawing import Drawing
from harness.mutation.drawn.space import Unsuitable
from harness.mutation.drawn.witness import Candidate
from harness.mutation.planting import Fault, Planted

# What torch raises for a call that it does not take. Such a call is no witness.
_REFUSALS = (RuntimeError, ValueError, IndexError, TypeError, HarnessError, Unsupported)
_TRIES = 8  # for each fault that is wanted


class Kind(NamedTuple):
    name: str
    drawers: tuple[Callable[[Drawing], Candidate], ...]
    most: int = 1  # faults in one op


KINDS: tuple[Kind, ...] = (
    Kind("aligned sizes", (sizes.aligned,)),
    Kind("size thresholds", (sizes.threshold,)),
    Kind("size classes", (sizes.size_class,)),
    Kind("lost tails", (sizes.lost_tail,)),
    Kind("two long axes", (sizes.two_long_axes,)),
    Kind(
        "size with a mode",
        (sizes.size_with_dtype, sizes.size_with_parameter, sizes.size_in_gradient),
        2,
    ),
    Kind("three things", (combinations.three_things,), 2),
    Kind("values with a mode", (values.values_with_mode,), 2),
    Kind("use with a mode", (combinations.graph_use_with_mode,)),
    Kind("0-d operands", (combinations.zero_dimensional,)),
    Kind("operand layouts", (layouts.operand_layout,), 2),
    Kind("cotangent layouts", (layouts.cotangent_layout,)),
    Kind("mixed precision", (conversions.mixed_precision,), 2),
    Kind("scaled losses", (scaled_losses.scaled_loss,)),
    Kind("memory", (state.aliased_result, state.shared_storage, state.unwritten_memory), 3),
    Kind("state", (state.reused_buffer, state.stale_cache, state.second_backward), 2),
    Kind(
        "repeated indices",
        (updates.lost_repeats, updates.doubled_repeats, updates.lost_repeats_in_backward),
        3,
    ),
    Kind(
        "overwritten elements", (updates.gradient_of_overwritten, updates.added_to_overwritten), 2
    ),
    Kind("in place on a view", (in_place.missed_base, in_place.ignored_strides, in_place.overrun)),
    Kind("in-place operands", (in_place.read_after_writing, in_place.promoted_target), 2),
    Kind(
        "in place before backward",
        (
            in_place.overwritten_in_backward,
            in_place.unrecorded,
            in_place.unnoticed,
            in_place.stale_result,
        ),
        2,
    ),
    Kind("wide integers", (conversions.wide_integers,)),
    Kind("truncation", (rounding.truncation,)),
    Kind("sums in half", (half_sums.sum_in_half, half_sums.gradient_sum_in_half), 2),
    Kind("wrong constants", (rounding.wrong_constant,)),
    Kind("coarse in half", (rounding.coarse_approximation,)),
    Kind("flushed results", (rounding.flushed_result,)),
    Kind("beside infinity", (rounding.gradient_beside_infinity,)),
    Kind("ranges", (ranges.wrong_end, ranges.wrong_end, ranges.narrow_steps), 3),
    Kind("sides of a tie", (ranges.wrong_side,), 3),
    Kind("kinds of matrix", (matrices.kind_of_matrix,), 3),
    Kind("unread triangles", (matrices.other_triangle,), 2),
    Kind("broken invariants", matrices.BROKEN_INVARIANTS, 4),
    Kind("unstable methods", unstable_methods.METHODS, 5),
    Kind("float32 inside", (unstable_methods.single_precision,)),
)
# The only kinds that are tried on the group `complex`.
COMPLEX_KINDS = (
    Kind("forgotten conjugates", (complex_numbers.forgotten_conjugate,)),
    Kind("lost parts", (complex_numbers.lost_part,)),
    Kind("sides of a cut", (complex_numbers.wrong_side,), 3),
    Kind("naive overflow", (complex_numbers.naive_overflow,), 2),
    Kind("transform lengths", (transforms.length_class,), 3),
    Kind("transform options", (transforms.padding, transforms.wrong_norm), 4),
    Kind("coarse twiddles", (transforms.coarse_twiddles,), 2),
)
# By the pass whose cases they are tried on. No other kind is.
RULE_KINDS = {
    "jvp": (
        Kind("forward rules", (forward_rules.of_one_operand, forward_rules.in_one_branch), 2),
        Kind("tangents at values", (forward_rules.at_some_values,)),
        Kind("missing tangents", (forward_rules.beside_a_missing_tangent,)),
    ),
    "vmap": (
        Kind("batch axes", (batching_rules.axis_taken_for_first,)),
        Kind("batching rules", (batching_rules.wrong_for_some_calls,)),
        Kind("unbatched operands", (batching_rules.beside_an_unbatched_operand,)),
        Kind("mixed examples", (batching_rules.mixed_examples, batching_rules.mixed_gradients)),
    ),
}
KINDS += (*COMPLEX_KINDS, *RULE_KINDS["jvp"], *RULE_KINDS["vmap"])
# Only the deep level sets out to reach these.
HUGE_COUNTS = Kind("huge counts", (huge_counts.long_count, huge_counts.far_offset))
# The other kinds compare two runs value by value, which a random op does not allow.
RANDOM_OPS = Kind(
    "random ops",
    (
        random_ops.wrong_rate,
        random_ops.clipped_tails,
        random_ops.low_resolution,
        random_ops.short_period,
        random_ops.correlated_rows,
    ),
    15,
)


def drawn_faults(planted: Planted, draw: int, level: str) -> list[Fault]:
    drawing = Drawing(planted)
    kinds = [*KINDS, *[HUGE_COUNTS] * (level == "deep")]
    kinds = [RANDOM_OPS] if planted.spec.randomness else kinds
    return [fault for kind in kinds for fault in faults_of(kind, drawing, draw)]


def faults_of(kind: Kind, drawing: Drawing, draw: int) -> Iterator[Fault]:
    """Those that have a witness. They depend on the draw, the op and the kind, and on no other."""
    drawing.rng.seed(f"{draw} {drawing.spec.op} {kind.name}")
    # The drawers take turns, so that one whose faults seldom have a witness is not crowded out.
    drawers = drawing.rng.sample(kind.drawers, len(kind.drawers))
    names: set[str] = set()
    for turn in range(max(len(drawers), kind.most)):
        fault = _witnessed(drawers[turn % len(drawers)], drawing, names)
        if fault:
            names.add(fault.name)
            yield fault._replace(kind=kind.name)
            if len(names) == kind.most:
                return


def _witnessed(
    drawer: Callable[[Drawing], Candidate], drawing: Drawing, taken: set[str]
) -> Fault | None:
    for _ in range(_TRIES):
        try:
            fault, witness = drawer(drawing)
            if fault.name not in taken and witness.shows(drawing.planted, fault):
                return fault
        except (Unsuitable, *_REFUSALS):
            continue
    return None

"""From a call that the subject takes, to the one that is most like a call that it refuses.

The walk takes over the wanted call's options and sizes one at a time, and keeps each step that the
subject takes. It goes from small sizes to large ones. So the early questions are cheap and shared
between walks, and where two sizes must be equal, the larger one decides.
"""

import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from operator import le
from typing import TypeAlias

from harness.catalogue.fitted import suits_layouts
from harness.core.sample import Sample
from harness.repro.shrink.outline import Spot
from harness.runs.fitting.drafts import Draft, Drafts, elements_of

# Gives the ways of taking one thing over from the wanted call, the most faithful first.
Step: TypeAlias = Callable[[Draft], Iterator[Draft]]

_ALIGNMENTS = (2, 4, 8, 16, 32, 64, 128, 256)
_SMALL = 8  # options are set after sizes up to this, since they may name an axis
_LONG = 256  # beside an axis longer than this, axes that the wanted call lacks are kept short
# Rounding up and equal sizes make a call dearer than the wanted one. Each measure of `_cost` may
# grow to this many times the wanted call's, or else to its limit.
_GROWTH = 2
USUAL_LIMITS = (1 << 21, 2 * 1031**2, 128 * 1031**2)  # two heads of attention, 1,031 by 1,031
# For the few cases without a trigger. A wrong result of this size takes a minute to judge.
PLAIN_LIMITS = (1 << 21, 2049**2, 64 * 2049**2)


def nearest(
    drafts: Drafts,
    anchor: Draft,
    wanted: Sample,
    takes: Callable[[Sample], bool],
    limits: tuple[int, int, int] = USUAL_LIMITS,
) -> Draft:
    aim = drafts.of(wanted)
    most = [*map(max, limits, (_GROWTH * cost for cost in _cost(drafts, aim, wanted)))]

    def fits(draft: Draft) -> bool:
        sample = drafts.sample(draft)
        return bool(sample and all(map(le, _cost(drafts, draft, sample), most)) and takes(sample))

    current, steps = anchor, _steps(drafts, aim)
    for step in steps:
        current = next(filter(fits, step(current)), current)
    # A step may have been refused only because a later one had not been taken yet.
    for step in steps:
        faithful = next(step(current), current)
        current = faithful if faithful != current and fits(faithful) else current
    return current


def with_room_for_layouts(
    drafts: Drafts, draft: Draft, source: Sample, takes: Callable[[Sample], bool]
) -> Sample | None:
    """The draft's call. One size may become 1 or 2, if a layout of the source needs that."""
    call = drafts.sample(draft)
    if call and not suits_layouts(source, call):
        for size, spot in product((1, 2), drafts.spots(draft)):
            other = drafts.sample(draft.resized([spot], size))
            if other and suits_layouts(source, other) and takes(other):
                return other
    return call


def _cost(drafts: Drafts, draft: Draft, sample: Sample) -> tuple[int, int, int]:
    """The elements of the largest operand, those of a result or of scores, and the work.

    With a batch B and the sizes L, S and E of attention, the last two are B*L*S and B*L*S*E.
    """
    batch, numbers = drafts.extents(draft)
    return elements_of(sample), batch * math.prod(sorted(numbers)[-2:]), batch * math.prod(numbers)


def _steps(drafts: Drafts, wanted: Draft) -> list[Step]:
    def option(column: int, current: Draft) -> Iterator[Draft]:
        yield drafts.with_option_of(current, wanted, column)

    def passing(current: Draft) -> Iterator[Draft]:
        yield current._replace(passing=wanted.passing)

    def whole(names: tuple[str, ...], current: Draft) -> Iterator[Draft]:
        yield current.setting({name: wanted.outline.fixed[name] for name in names})

    def form(names: tuple[str, ...], current: Draft) -> Iterator[Draft]:
        """The wanted number of axes, in sizes that the current call shows to be taken."""
        other = next(whole(names, current))
        if [*map(other.spots, names)] != [*map(current.spots, names)]:
            for name in names:
                for new, old in zip(
                    other.spots(name)[::-1], current.spots(name)[::-1], strict=False
                ):
                    other = other.resized([new], current.outline.at(old))
            yield other

    def extra_axes(name: str, current: Draft) -> Iterator[Draft]:
        """Those that the wanted call lacks: 2 long, where a wrong stride shows, or else 1."""
        places = current.spots(name)
        extra = places[: max(len(places) - len(wanted.spots(name)), 0)]
        longest = max(map(wanted.outline.at, drafts.spots(wanted)), default=0)
        for size in (1, 2, _SMALL) if longest > _LONG else (2, _SMALL):
            yield current.resized(extra, size)

    def one_size(spot: Spot, current: Draft) -> Iterator[Draft]:
        if place := _counterpart(spot, wanted, current):
            yield from _resized(drafts, current, place, wanted.outline.at(spot))

    ranked: list[tuple[int, Step]] = []
    for names in drafts.sizes:
        spots = [spot for name in names for spot in wanted.spots(name)]
        ranked += [(0, partial(extra_axes, name)) for name in names]
        largest = max(map(wanted.outline.at, spots), default=0)
        ranked += [(largest, partial(whole, names)), (largest, partial(form, names))]
        ranked += [
            (max(wanted.outline.at(at), min(largest, _SMALL)), partial(one_size, at))
            for at in spots
        ]
    ranked += [(_SMALL, partial(option, column)) for column in drafts.options]
    return [step for _, step in sorted([*ranked, (_SMALL, passing)], key=lambda pair: pair[0])]


def _counterpart(spot: Spot, wanted: Draft, current: Draft) -> Spot | None:
    """The same axis, counted from the last. With fewer axes, only the longest have a place."""
    own, places = wanted.spots(spot[0]), current.spots(spot[0])
    longest = sorted(own, key=wanted.outline.at)[::-1][: len(places)]
    kept = [other for other in own if other in longest]
    return dict(zip(kept[::-1], places[::-1], strict=False)).get(spot)


def _resized(drafts: Drafts, current: Draft, spot: Spot, size: int) -> Iterator[Draft]:
    """With the size at that spot, or else a round one near it. Equal sizes may have to follow."""
    now = current.outline.at(spot)
    equal = [at for at in drafts.spots(current) if at != spot and current.outline.at(at) == now]
    followers = dict.fromkeys([(), *((other,) for other in equal), tuple(equal)])
    above = [-(-size // step) * step for step in _ALIGNMENTS] + [1 << (size - 1).bit_length()]
    below = [1 << power for power in reversed(range(size.bit_length())) if 1 << power > now]
    for near in dict.fromkeys([size, *sorted(above), *below] if size else [0]):
        if near == now:
            return
        for others in followers:
            yield current.resized([spot, *others], near)

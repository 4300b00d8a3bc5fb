"""Looks for an anchor: any one call that the subject takes. Fitted calls are reached from it."""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import Any, TypeVar

from harness.catalogue.fitted import NUMBERS
from harness.core.dtypes import HALVES
from harness.core.sample import Sample
from harness.findings.signatures import template
from harness.runs.fitting.drafts import Draft, Drafts, elements_of

T = TypeVar("T")

# The widths that kernels are written for, the commonest first.
_WIDTHS = (64, 128, 32, 16)
_RARER_SIZES = (1, 2, 3, 4, 8, 80, 96, 256, 512, 768, 1024, 2048, 4096)
_LISTED_CALLS, _RANDOM_CALLS = 200, 1500
_MOST_ELEMENTS = 1 << 20
_MOST_INVALID = 30  # calls that only the reference refuses; each may have run the subject's kernel


def find_anchor(
    drafts: Drafts,
    demands: Mapping[str, Any],
    refusal: Callable[[Sample], str],
    is_valid: Callable[[Sample], bool],
) -> Draft | None:
    """`demands` are the values that `only` asks of parameters, which the spec may not list."""
    # A call that is refused for a new reason has probably passed the checks before that one.
    by_reason: dict[str, Draft] = {}
    listed: list[Draft] = []
    invalid = 0
    for draft in chain(
        _listed(drafts, demands, listed),
        _widened(drafts, listed),
        islice(_random(drafts, listed, by_reason), _RANDOM_CALLS),
    ):
        sample = drafts.sample(draft)
        if sample and 0 < elements_of(sample) <= _MOST_ELEMENTS:
            if reason := refusal(sample):
                by_reason.setdefault(template(reason, keep_quoted=True), draft)
            elif is_valid(sample):
                return draft
            elif (invalid := invalid + 1) == _MOST_INVALID:
                break
    return None


def _listed(drafts: Drafts, demands: Mapping[str, Any], seen: list[Draft]) -> Iterator[Draft]:
    """The spec's own calls, with the plainest first. Each is added to `seen`."""
    geometry = drafts.geometry
    calls = chain([geometry.barest], geometry.one_at_a_time, geometry.each_pair, geometry.calls)
    may_be_numbers = [declared.name for declared in drafts.spec.inputs if declared.options.scalar]
    passings = [{}, *({name: how} for name in may_be_numbers[::-1] for how in NUMBERS)]
    if drafts.dtype in HALVES:
        mixes = drafts.spec.settings.mixed_precision
        passings += [dict.fromkeys(names, "float32") for names in mixes]
    for call in islice(dict.fromkeys(calls), _LISTED_CALLS // len(passings)):
        outline = drafts.of_call(call).outline
        for each in [outline.setting(demands), outline] if demands else [outline]:
            for passing in passings:
                seen.append(Draft(each, passing))
                yield seen[-1]


def _widened(drafts: Drafts, listed: Sequence[Draft]) -> Iterator[Draft]:
    """With many sizes at one width, which makes them both aligned and equal to each other."""
    for width in _WIDTHS:
        for draft in listed:
            names = [name for names in drafts.sizes for name in names]
            lasts = [spot for name in names for spot in draft.spots(name)[-1:]]
            alone = [spot for spot in lasts if len(spot) == 1]  # not in a list, as batch axes are
            yield draft.resized(alone or lasts, width)


def _random(
    drafts: Drafts, listed: Sequence[Draft], by_reason: Mapping[str, Draft]
) -> Iterator[Draft]:
    # Python promises that `random()` alone gives the same stream in every release.
    draw = random.Random(drafts.spec.op).random

    def pick(items: Sequence[T]) -> T:
        return items[int(draw() * len(items))]

    while listed:
        draft, other = pick(listed), pick(listed)
        if by_reason and draw() < 0.5:
            draft = pick([*by_reason.values()])
        for column in drafts.options:
            # The first of `listed` has as few options as possible.
            draft = drafts.with_option_of(draft, pick([draft, draft, listed[0], other]), column)
        for names in drafts.sizes:
            if draw() < 0.2:
                draft = draft.setting({name: other.outline.fixed[name] for name in names})
        for sizes in (_RARER_SIZES, _WIDTHS):
            share = pick([0, 0.25, 0.5, 0.8])
            spots = [spot for spot in drafts.spots(draft) if draw() < share]
            draft = draft.resized(spots, pick(sizes))
        yield draft

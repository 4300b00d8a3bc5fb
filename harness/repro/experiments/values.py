"""What a failure needs of the values: of one element, or else of a whole operand."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import numpy as np

from harness.core.dtypes import COMPLEX, INFO, Array
from harness.core.sample import Operand, Sample
from harness.findings.conditions import SPREAD
from harness.findings.contents import TRIGGER_WORDS, WHOLES
from harness.findings.ranking import oddness_of, oddness_of_trigger
from harness.repro.experiments import fills
from harness.repro.experiments.complex_plane import in_the_plane
from harness.repro.experiments.cures import redrawn, replaced
from harness.repro.experiments.elementwise import at_one_element
from harness.repro.experiments.lab import Lab, Need
from harness.repro.experiments.ranges import Region, Scan
from harness.repro.experiments.setups import Change, Fill, Setup, literal, position_of
from harness.samples.data import arrays_of

# Ranges of ordinary values. If the failure shows in each alone, no ordinary value is its trigger.
_BANDS = ((0.5, 1.5), (-1.5, -0.5), (2, 5), (-5, -2), (0.05, 0.3))
_MOST_ELEMENTS = 50_000
_Sized = Callable[[float, Array, Operand, np.random.Generator], Array]  # a `Fill`, given a size


def value_needs(lab: Lab, setup: Setup) -> tuple[Setup, list[Need]]:
    """The needs, and the setup with values that are as plain as those allow."""
    sample = setup.sample()
    assert sample is not None
    changed = {change.label for change in setup.of_topic("values")}
    data = [o for o in sample.operands if o.is_data and 0 not in o.shape]
    # What matters in a matrix is its spectrum or its structure, which no one element shows.
    is_whole = lab.target.randomness or lab.target.is_of_matrices
    if is_whole or sum(math.prod(o.shape) for o in data) > _MOST_ELEMENTS:
        return setup, list(_by_trigger(setup, sample.operands))
    if any(operand.dtype in COMPLEX for operand in data):
        in_plane = in_the_plane(lab, setup, data) if lab.target.is_elementwise else None
        return in_plane or (setup, list(_by_trigger(setup, sample.operands)))
    tame = None
    if not changed & {operand.label for operand in data}:
        tame = next(_passing_bands(lab, setup, data), None)
        if tame is None:
            return setup, list(_by_trigger(setup, sample.operands))
    if lab.target.is_elementwise and (found := at_one_element(lab, setup, data)):
        return found
    needs = list(_by_trigger(setup, [o for o in sample.operands if not o.is_data]))
    setup = setup.with_fixed_data() if tame else setup
    for operand in data:
        if operand.domain.only_ordinary or not (tame or operand.label in changed):
            continue
        if need := _Operand(lab, setup, operand, tame or fills.ordinary).need():
            setup = setup.but(*need.inside[-1])
            needs.append(need)
        elif tame and lab.ever_fails(freed := setup.but(Change("values", operand.label, None))):
            setup = freed
    return setup, needs


def _passing_bands(lab: Lab, setup: Setup, data: Sequence[Operand]) -> Iterator[Fill]:
    # In a whole tensor, values of one sign or size can silence a step, and so hide any fault.
    bands = _BANDS if lab.target.is_elementwise else _BANDS[:1]
    for fill in (partial(fills.band, *band) for band in bands[: lab.few(len(bands) + 1)]):
        banded = setup.but(*(Change("values", operand.label, fill) for operand in data))
        if lab.ever_fails(banded) is False:
            yield fill


def _by_trigger(setup: Setup, operands: Sequence[Operand]) -> Iterator[Need]:
    for change in setup.of_topic("values"):
        for operand in operands:
            if operand.label == change.label and change.value in TRIGGER_WORDS:
                clause = f"{operand.name} {TRIGGER_WORDS[change.value]}"
                cure = partial(redrawn, operand.name, None)
                oddness = oddness_of_trigger(change.value)
                yield Need((clause,), [[change]], [[change.undone]], cure, oddness)


class _Operand:
    """The experiments with the values of one operand. With the values of `base`, it may pass."""

    def __init__(self, lab: Lab, setup: Setup, operand: Operand, base: Fill) -> None:
        self._lab, self._setup, self._operand, self._base = lab, setup, operand, base
        sample = setup.sample()
        at = position_of(sample, operand.label) if sample else None
        self._array = arrays_of(sample)[at] if sample and at is not None else np.empty(0)
        self._values = self._array.astype(np.float64)

    def _change(self, fill: Fill | str | None) -> Change:
        return Change("values", self._operand.label, fill)

    def _fails(self, fill: Fill | str) -> bool | None:
        return self._lab.fails(self._setup.but(self._change(fill)))

    def need(self) -> Need | None:
        if not self._array.size or self._fails(self._base) is not False:
            return None
        own = [change for change in self._setup.of_topic("values") if isinstance(change.value, str)]
        by_trigger = _by_trigger(Setup(self._setup.call, (*own,)), [self._operand])
        found = self._of_one_element() or self._of_size() or self._of_whole()
        return found or next(by_trigger, None) or self._of_sign()

    def _of_sign(self) -> Need | None:
        """Positive values pass, and it takes several negative ones, such as a whole window."""
        negative, name = self._change("negative"), self._operand.name
        if self._base is fills.ordinary or not self._lab.fails(self._setup.but(negative)):
            return None
        outside, cure = [[self._change(self._base)]], partial(redrawn, name, self._base)
        return Need((f"{name} is below 0",), [[negative]], outside, cure)

    def _culprit(self) -> tuple[int, float] | None:
        """The place and the value of an element that is enough for the failure."""
        places = np.argsort(-np.nan_to_num(np.abs(self._values), nan=np.inf), axis=None)
        while len(places) > 1:
            halves = np.array_split(places, 2)
            kept = (
                h for h in halves if self._fails(partial(fills.keeping, self._array, h, self._base))
            )
            if (found := next(kept, None)) is None:
                return None
            places = found
        return int(places[0]), self._array.flat[places[0]].item()

    def _larger_culprit(self) -> tuple[int, float] | None:
        """Where many large values overflow together, one that is larger still does alone."""
        if not self._lab.is_out_of_range or not np.isfinite(self._values).all():
            return None
        place = int(np.argmax(np.abs(self._values)))
        larger = (float(self._values.flat[place]) * factor for factor in (4, 30))
        planted = (
            v
            for v in larger
            if abs(v) > 30 and self._fails(partial(fills.planted, v, place, self._base))
        )
        return next(((place, value) for value in planted), None)

    def _of_one_element(self) -> Need | None:
        if (found := self._culprit() or self._larger_culprit()) is None:
            return None
        name, (place, value) = self._operand.name, found

        def planted(value: float, place: int | None = place) -> Fill:
            return partial(fills.planted, value, place, self._base)

        def throughout(value: float) -> Fill:
            return partial(fills.among, [value])

        size = self._array.size
        elsewhere = {0, size // 3, size // 2, size - 1} - {place}
        is_anywhere = all(self._fails(planted(value, at)) for at in elsewhere)
        # An op need not read every element, as where a mask or a stride passes some over.
        is_somewhere = not is_anywhere and bool(self._fails(throughout(value)))
        if not (
            is_anywhere or is_somewhere or any(self._fails(planted(value, at)) for at in elsewhere)
        ):
            return None  # its very place matters
        is_open = self._lab.is_out_of_range
        scan = Scan(lambda value: self._fails(planted(value)), name, self._operand.dtype, is_open)
        if (region := scan.region(value)) is None:
            return None
        need = self._of_region(
            region, planted, partial(replaced, self._lab, name, region.clauses, self._base)
        )
        if is_somewhere:
            fresh: list[Fill] = [partial(fills.sprinkled, v, self._base) for v in region.inside]
            return need._replace(inside=[[self._change(f)] for f in (*fresh, throughout(value))])
        anywhere = [[self._change(planted(value, None))] for value in region.inside]
        return need._replace(inside=[need.inside[0], *anywhere, need.inside[-1]])

    def _of_region(
        self, region: Region, fill: Callable[[float], Fill], cure: Callable[[Sample], Sample | None]
    ) -> Need:
        inside = [[self._change(fill(value))] for value in region.inside]
        outside = [[self._change(fill(value))] for value in region.outside]
        onset = self._lab.problem_in(self._setup.but(*inside[0])) if region.is_range else None
        failing = [change for change in inside[1:] if self._lab.fails(self._setup.but(*change))]
        outside = outside or [[self._change(self._base)]]
        return Need(
            region.clauses, [inside[0], *failing], outside, cure, region.oddness, onset=onset
        )

    def _of_size(self) -> Need | None:
        """For a failure that takes all the values to be small, or large, or far from zero."""
        values, name, operand = self._values, self._operand.name, self._operand
        if operand.dtype not in INFO or not np.isfinite(values).all() or not values.any():
            return None
        largest = float(np.abs(values).max())
        means = fills.row_means(values)
        trials: list[tuple[str, _Sized, float, int]] = [
            (f"{'every ' * (largest < 1)}|{name}|", fills.scaled, largest, 1)
        ]
        for mean in (float(means.min()), float(means.max())):
            if abs(mean) > 3 and self._fails(partial(fills.shifted, mean)):
                sign, is_spread = int(np.sign(mean)), self._fails(partial(fills.shifted, -mean))
                measure = f"{SPREAD}{name}" if is_spread else f"every {name}"
                fill: _Sized = fills.shifted if is_spread else fills.starting_at
                if is_spread and self._lab.is_out_of_range:
                    measure, fill = f"every |{name}|", fills.starting_at
                trials.append((measure, fill, abs(mean), 1 if is_spread else sign))
        for measure, make, size, sign in trials:

            def filled(size: float, make: _Sized = make, sign: int = sign) -> Fill:
                return partial(make, sign * size)

            if not (oddness_of(size) or size > 3) or not self._fails(filled(size)):
                continue
            scan = Scan(self._fails_by(filled), name, "float64")
            low, high = scan.edges(self._fails_by(filled), size)
            low, high = (low, None) if size > 1 else (None, high)
            if edge := low or high:
                inside, outside = scan.around(low, high, size)
                # A large mean is odd at any size, as it is where E[x^2] - E[x]^2 cancels.
                oddness = max(oddness_of(inside[0]), 0.1 * measure.startswith(SPREAD))
                region = Region((edge.bound(measure, sign),), inside, outside, oddness, True)
                need = self._of_region(region, filled, partial(redrawn, name, None))
                return need._replace(is_of_elements=False)
        return None

    def _fails_by(self, filled: Callable[[float], Fill]) -> Callable[[float], bool | None]:
        return lambda size: self._fails(filled(size))

    def _of_whole(self) -> Need | None:
        name = self._operand.name
        for trigger, (phrase, holds) in WHOLES.items():
            change = self._change(trigger)
            tries = (self._setup.but(change).redrawn(turn) for turn in range(2))
            if holds(self._values) and all(map(self._lab.fails, tries)):
                outside, cure = [[self._change(self._base)]], partial(redrawn, name, self._base)
                clauses, oddness = (f"{name} {phrase}",), oddness_of_trigger(trigger)
                # A small operand may have no tie by chance, unless all its values are equal.
                equal = literal(self._operand.label, 2)
                is_surer = trigger == "ties" and self._lab.fails(self._setup.but(equal))
                inside = [[change], *[[equal]] * bool(is_surer)]
                return Need(clauses, inside, outside, cure, oddness, is_of_elements=False)
        return None

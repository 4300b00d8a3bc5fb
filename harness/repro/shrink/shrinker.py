"""Makes a failing sample as plain as it can be, for as long as a predicate says that it fails."""

from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

import numpy as np

from harness.core.dtypes import Array
from harness.core.problem import Problem
from harness.core.sample import Sample
from harness.core.transform import GRADIENT, OWN_GROUPS
from harness.repro.shrink import simple_values
from harness.samples.data import arrays_of, with_arrays
from harness.samples.in_place import IN_PLACE, IN_PLACE_USES
from harness.samples.layouts import suits
from harness.samples.matrix_checks import has_valid_literals, like
from harness.samples.overlaps import OVERLAPS, windows_of
from harness.samples.state import is_state_use
from harness.samples.variations import is_safe

_MOST_ROUNDS = 6


class Shrunk(NamedTuple):
    sample: Sample
    problem: Problem  # as this sample shows it


class Shrinker:
    """Greedy: a sample that still fails replaces the best one, and no sample is tried twice.

    Only the source of a sample knows which other sizes are valid, so it may give `resize`, a pass
    that offers smaller samples to `accepts`. The operands named in `kept` keep their values.
    """

    def __init__(
        self,
        sample: Sample,
        still_fails: Callable[[Sample], Problem | None],
        resize: Callable[["Shrinker"], None] = lambda shrinker: None,
        kept: Collection[str] = (),
    ) -> None:
        self.sample, self._still_fails, self._resize, self._kept = sample, still_fails, resize, kept
        self.best: Shrunk | None = None  # None until the first sample has failed again
        self.arrays: list[Array] = []  # of the best sample
        self._tried: set[str] = set()

    def run(self) -> None:
        """If the predicate raises, as when time is up, a later call goes on from there."""
        if not (self.best or self.accepts(self.sample)):
            return
        for _ in range(_MOST_ROUNDS):
            before = self.best
            self._drop_triggers()
            self._resize(self)
            self._simplify_values()
            if self.best is before:
                return

    def accepts(self, sample: Sample) -> bool:
        """Whether the sample still fails. If so, it is the best from now on."""
        if sample.digest in self._tried or not is_sound(sample):
            return False
        problem = self._still_fails(sample)
        self._tried.add(sample.digest)
        if problem:
            self.sample, self.best, self.arrays = sample, Shrunk(sample, problem), arrays_of(sample)
        return problem is not None

    def _try(self, sample: Sample) -> bool:
        return sample != self.sample and self.accepts(with_arrays(sample, self.arrays))

    def _drop_triggers(self) -> None:
        assert self.best is not None
        phase, positions = self.best.problem["phase"], range(len(self.sample.operands))
        # Without its first call, a stale cache would fail only by what earlier trials left in it,
        # and so not in a script.
        needs_use = self.sample.use == "updated"
        if phase == "forward" and not self.sample.invalid:
            keeps_use = is_state_use(self.sample.use) or self.sample.use in IN_PLACE_USES
            use = self.sample.use if keeps_use else ""
            plain = self.sample.but(transform=GRADIENT, use=use, cotangent="", cotangent_values=())
            self._try(plain.with_operands(positions, grad=False))
        if not (needs_use or self.sample.use.startswith("grad_of")) and phase not in OWN_GROUPS:
            self._try(self.sample.but(transform=GRADIENT, use=""))
        if phase == "vmap":
            self._simplify_batch()
        if self.sample.use in IN_PLACE_USES:
            self._try(self.sample.but(use=IN_PLACE))
        if self.sample.cotangent != "ones":
            self._try(self.sample.but(cotangent=""))
        for at in positions:
            self._try(self.sample.with_operands([at], layout=""))

    def _simplify_batch(self) -> None:
        """No gradients, the batch first in every operand, and two examples."""
        for item in self.sample.stored_use.split(",")[1:]:
            kept = (other for other in self.sample.stored_use.split(",") if other != item)
            self._try(self.sample.with_stored_use(",".join(kept)))
        if not self.sample.stored_use.startswith("vmap:1"):
            self._try(self.sample.with_stored_use(f"{self.sample.stored_use},2"))

    def _simplify_values(self) -> None:
        for at, operand in enumerate(self.sample.operands):
            domain, size = operand.domain, self.arrays[at].size
            if not operand.is_data or operand.name in self._kept or not size:
                continue
            if not self._try_values(at, simple_values.for_all(self.arrays[at], domain)):
                for element in range(size if size <= simple_values.FEW else 0):
                    plainer = simple_values.for_element(self.arrays[at], element, domain)
                    self._try_values(at, plainer)
        if self.sample.has_gradients and not self.sample.invalid:
            for values in simple_values.COTANGENTS:
                sample = self.sample.but(cotangent_values=values)
                if sample == self.sample or self._try(sample):
                    break

    def _try_values(self, at: int, candidates: Iterable[Array]) -> bool:
        """Take the first that fails. They are in order, so none after the present one is tried."""
        for candidate in candidates:
            array = like(candidate, self.arrays[at], self.sample.operands[at])
            arrays = [*self.arrays[:at], array, *self.arrays[at + 1 :]]
            is_present = np.array_equal(array, self.arrays[at], equal_nan=array.dtype.kind in "fc")
            if is_present or self.accepts(with_arrays(self.sample, arrays)):
                return True
        return False


def is_sound(sample: Sample) -> bool:
    operands = sample.operands
    pair = [(operand.shape, operand.layout, operand.dtype) for operand in operands if operand.grad]
    return (
        is_safe(sample)
        and has_valid_literals(sample)
        and all(suits(operand.layout, operand.shape) for operand in operands if operand.layout)
        and (sample.use != "shared" or (len(pair) >= 2 and pair[0] == pair[1]))
        and (sample.use not in OVERLAPS or bool(windows_of(operands, sample.use)))
    )

"""Random ops are judged by their properties, since no two frameworks share a stream."""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import TypeAlias

import numpy as np

from harness.core.dtypes import INFO, Array
from harness.core.errors import HarnessError
from harness.core.expr.interpreter import Shaped
from harness.core.expr.parser import Expression
from harness.core.expr.plain_values import is_plain
from harness.core.problem import Problem, Property, new_problem
from harness.core.target import Statistic
from harness.judge.oracle import Oracle

# Six standard deviations: one false alarm in some hundred million checks.
_DEVIATIONS = 6
# The normal approximation needs samples; so does the chance that two draws agree being nil.
_ENOUGH_VARIANCE = 40

# A statistic's name and samples, and the mean and the variance of their sum.
_Moments: TypeAlias = tuple[str, Array, float, float]


def statistical_problems(oracle: Oracle) -> Iterator[Problem]:
    """A sum of samples must lie within six standard deviations of its mean.

    Dropout with p=0.5 over 10,000 elements must keep 5,000 +- 6 * 50 of them.
    """
    for name, samples, mean, variance in _statistics(oracle):
        # A half-precision draw is itself rounded, which may bias every sample alike.
        rounding = INFO[oracle.dtypes[0]].eps * samples.size * bool(variance)
        if not abs(samples.sum() - mean) <= _DEVIATIONS * math.sqrt(variance) + rounding:
            got = f"{name} is {samples.mean():.4g} over {samples.size} samples"
            expected = f"{mean / samples.size:.4g} +- {math.sqrt(variance) / samples.size:.2g}"
            yield _broken("statistic", f"{got}, expected {expected}", got=got, expected=expected)


def seeding_problems(oracle: Oracle) -> Iterator[Problem]:
    job = oracle.given

    def draw(seed: int | None) -> bytes:
        return oracle.sides.subject.forward(job._replace(seed=seed)).outputs[0].tobytes()

    assert job.seed is not None
    drawn = draw(job.seed)  # anew: inside vjp, the same draw may be rounded differently
    if draw(job.seed) != drawn:
        yield _broken("same_seed", "the same seed gives another draw")
    if any(variance > 0 for *_, variance in _statistics(oracle)):
        if draw(None) == drawn:
            yield _broken("next_call", "the next call gives the same draw")
        if draw(job.seed + 1) == drawn:
            yield _broken("another_seed", "another seed gives the same draw")


def require_samples(statistics: Sequence[Statistic], oracles: Iterable[Oracle]) -> None:
    """Refuse a statistic that is too small to judge in all these cases, by the reference's draw."""
    judged: set[str] = set()
    scarce: set[str] = set()
    for oracle in oracles:
        drawn = oracle.sides.reference.forward(oracle.given).outputs[0]
        oracle.take_draw(drawn)
        for name, _, _, variance in _moments(oracle):
            if variance > 0:
                (judged if variance >= _ENOUGH_VARIANCE else scarce).add(name)
        if len(judged) == len(statistics):
            return
    for statistic in statistics:
        if statistic.name in scarce - judged:
            raise statistic.of.place.error(
                f'no case has enough samples to judge "{statistic.name}". Add a size in which '
                f"their variances sum to {_ENOUGH_VARIANCE} or more."
            )


def _statistics(oracle: Oracle) -> Iterator[_Moments]:
    """Those with enough samples."""
    return (moments for moments in _moments(oracle) if not 0 < moments[-1] < _ENOUGH_VARIANCE)


def _moments(oracle: Oracle) -> Iterator[_Moments]:
    assert oracle.target.randomness is not None
    for statistic in oracle.target.randomness.statistics:
        samples = _evaluated(oracle, statistic.of)
        expected, variance = (
            float(np.broadcast_to(_evaluated(oracle, part), samples.shape).sum())
            for part in (statistic.mean, statistic.variance)
        )
        yield statistic.name, samples, expected, variance


def _evaluated(oracle: Oracle, expression: Expression) -> Array:
    job = oracle.job
    shapes = {leaf.operand.name: Shaped(leaf.operand.shape) for leaf in job.leaves}
    shapes["drawn"] = Shaped(job.constants["drawn"].shape)
    with suppress(HarnessError):  # it needs more of a tensor than its shape
        value = expression.value(oracle.target.definition.signature.scope({**job.params, **shapes}))
        if is_plain(value):
            return np.asarray(value, np.float64)
    outcome = oracle.sides.truth.forward(oracle.job._replace(body=expression.tree))
    return outcome.outputs[0].astype(np.float64)


def _broken(which: Property, message: str, **facts: str) -> Problem:
    return new_problem("fail", "forward", "property", message, "output", property=which, **facts)

"""Random ops are judged by their properties, since no two frameworks share a stream."""

import math
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import TypeAlias

import numpy as np

from harness.backends.runner import Job
from harness.catalogue.spec import Spec
from harness.core.dtypes import INFO, Array
from harness.core.errors import HarnessError
from harness.core.expr.interpreter import Shaped
from harness.core.expr.parser import Expression
from harness.core.expr.plain_values import is_plain
from harness.core.expr.tree import Tree
from harness.core.results import Problem
from harness.judge.comparison import problem
from harness.judge.oracle import Oracle, widen

# Six standard deviations: one false alarm in some hundred million checks.
_DEVIATIONS = 6
# The normal approximation needs samples; so does the chance that two draws agree being nil.
_ENOUGH_VARIANCE = 40

# A statistic's name and samples, and the mean and the variance of their sum.
_Moments: TypeAlias = tuple[str, Array, float, float]


def statistical_problems(spec: Spec, oracle: Oracle) -> Iterator[Problem]:
    for name, samples, expected, spread in _statistics(spec, oracle):
        # A half-precision draw is itself rounded, which may bias every sample alike.
        rounding = INFO[oracle.dtypes[0]].eps * samples.size * bool(spread)
        if not abs(samples.sum() - expected) <= _DEVIATIONS * math.sqrt(spread) + rounding:
            yield _failed(
                f"{name} is {samples.mean():.4g} over {samples.size} samples, expected "
                f"{expected / samples.size:.4g} +- {math.sqrt(spread) / samples.size:.2g}"
            )


def seeding_problems(spec: Spec, oracle: Oracle, job: Job) -> Iterator[Problem]:
    def draw(seed: int | None) -> bytes:
        return oracle.sides.subject.forward(job._replace(seed=seed)).outputs[0].tobytes()

    assert job.seed is not None
    drawn = draw(job.seed)  # anew: inside vjp, the same draw may be rounded differently
    if draw(job.seed) != drawn:
        yield _failed("the same seed gives another draw")
    if any(spread > 0 for *_, spread in _statistics(spec, oracle)):
        for seed, message in ((None, "the next call"), (job.seed + 1, "another seed")):
            if draw(seed) == drawn:
                yield _failed(f"{message} gives the same draw")


def require_samples(spec: Spec, oracles: Iterable[Oracle]) -> None:
    """Refuse a statistic that is too small to judge in all these cases, by the reference's draw."""
    assert spec.given is not None
    judged: set[str] = set()
    scarce: set[str] = set()
    for oracle in oracles:
        drawn = oracle.sides.reference.forward(oracle.given).outputs[0]
        oracle.take_as_truth(given_draw(oracle.job, spec.given.tree, drawn))
        for name, _, _, spread in _moments(spec, oracle):
            if spread > 0:
                (judged if spread >= _ENOUGH_VARIANCE else scarce).add(name)
        if len(judged) == len(spec.statistics):
            return
    for statistic in spec.statistics:
        if statistic.name in scarce - judged:
            raise statistic.of.place.error(
                f'no case has enough samples to judge "{statistic.name}". Add a size in which '
                f"their variances sum to {_ENOUGH_VARIANCE} or more."
            )


def _statistics(spec: Spec, oracle: Oracle) -> Iterator[_Moments]:
    """Those with enough samples."""
    return (one for one in _moments(spec, oracle) if not 0 < one[-1] < _ENOUGH_VARIANCE)


def _moments(spec: Spec, oracle: Oracle) -> Iterator[_Moments]:
    for statistic in spec.statistics:
        samples = _evaluated(oracle, statistic.of)
        expected, spread = (
            float(np.broadcast_to(_evaluated(oracle, part), samples.shape).sum())
            for part in (statistic.mean, statistic.variance)
        )
        yield statistic.name, samples, expected, spread


def given_draw(job: Job, body: Tree, drawn: Array) -> Job:
    return job._replace(body=body, constants={"drawn": widen(drawn)}, seed=None)


def _evaluated(oracle: Oracle, expression: Expression) -> Array:
    job = oracle.job
    shapes = {leaf.operand.name: Shaped(leaf.operand.shape) for leaf in job.leaves}
    shapes["drawn"] = Shaped(job.constants["drawn"].shape)
    with suppress(HarnessError):  # it needs more of a tensor than its shape
        value = expression.value(oracle.spec.definition.signature.scope({**job.params, **shapes}))
        if is_plain(value):
            return np.asarray(value, np.float64)
    outcome = oracle.sides.truth.forward(oracle.job._replace(body=expression.tree))
    return outcome.outputs[0].astype(np.float64)


def _failed(message: str) -> Problem:
    return problem("fail", "forward", "property", "output", message)

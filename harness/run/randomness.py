"""Random ops are judged by their properties, since no two frameworks share a stream."""

import math
from collections.abc import Iterator

import numpy as np

from harness.dtypes import INFO, Array
from harness.program.host import is_plain
from harness.program.tree import Tree
from harness.results import Problem
from harness.run.compare import problem
from harness.run.execute import Job
from harness.run.oracle import Oracle, widen
from harness.spec.expression import Expression
from harness.spec.model import Spec

# Six standard deviations: one false alarm in some hundred million checks.
_DEVIATIONS = 6
# The normal approximation needs samples; so does the chance that two draws agree being nil.
_ENOUGH_VARIANCE = 40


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


def _statistics(spec: Spec, oracle: Oracle) -> Iterator[tuple[str, Array, float, float]]:
    """Those with enough samples: the name, the samples, and the mean and variance of their sum."""
    for statistic in spec.statistics:
        samples = _evaluated(oracle, statistic.of)
        expected, spread = (
            float(np.broadcast_to(_evaluated(oracle, part), samples.shape).sum())
            for part in (statistic.mean, statistic.variance)
        )
        if not 0 < spread < _ENOUGH_VARIANCE:
            yield statistic.name, samples, expected, spread


def given_draw(job: Job, body: Tree, drawn: Array) -> Job:
    return job._replace(body=body, constants={"drawn": widen(drawn)}, seed=None)


def _evaluated(oracle: Oracle, expression: Expression) -> Array:
    names = oracle.spec.definition.signature.scope(oracle.job.params)
    tensors = {"drawn", *(leaf.operand.name for leaf in oracle.job.leaves)}
    if tensors.isdisjoint(expression.reads) and is_plain(value := expression.value(names)):
        return np.asarray(value, np.float64)
    outcome = oracle.sides.truth.forward(oracle.job._replace(body=expression.tree))
    return outcome.outputs[0].astype(np.float64)


def _failed(message: str) -> Problem:
    return problem("fail", "forward", "property", "output", message)

"""Random ops are judged by their properties, since no two frameworks share a stream."""

import math
from collections.abc import Iterator
from dataclasses import replace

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


def property_problems(spec: Spec, oracle: Oracle, job: Job, drawn: Array) -> Iterator[Problem]:
    subject = oracle.sides.subject
    assert job.seed is not None
    if subject.forward(job).outputs[0].tobytes() != drawn.tobytes():
        yield _failed("the same seed gives another draw")
    varies = False
    for statistic in spec.statistics:
        samples = _evaluated(oracle, statistic.of)
        mean, variance = (_evaluated(oracle, part) for part in (statistic.mean, statistic.variance))
        spread = float(np.broadcast_to(variance, samples.shape).sum())
        expected = float(np.broadcast_to(mean, samples.shape).sum())
        if 0 < spread < _ENOUGH_VARIANCE:
            continue
        varies |= spread > 0
        # A half-precision draw is itself rounded, which may bias every sample alike.
        rounding = INFO[oracle.dtypes[0]].eps * samples.size * bool(spread)
        if not abs(samples.sum() - expected) <= _DEVIATIONS * math.sqrt(spread) + rounding:
            yield _failed(
                f"{statistic.name} is {samples.mean():.4g} over {samples.size} samples, expected "
                f"{expected / samples.size:.4g} +- {math.sqrt(spread) / samples.size:.2g}"
            )
    if varies:
        for seed, message in ((None, "the next call"), (job.seed + 1, "another seed")):
            if subject.forward(replace(job, seed=seed)).outputs[0].tobytes() == drawn.tobytes():
                yield _failed(f"{message} gives the same draw")


def given_draw(job: Job, body: Tree, drawn: Array) -> Job:
    return replace(job, body=body, constants={"drawn": widen(drawn)}, seed=None)


def _evaluated(oracle: Oracle, expression: Expression) -> Array:
    definition = oracle.runner.definitions(oracle.job.op)
    assert definition is not None
    names = oracle.runner.scope(definition, dict(oracle.job.params))
    tensors = {"drawn", *(leaf.operand.name for leaf in oracle.job.leaves)}
    if tensors.isdisjoint(expression.reads) and is_plain(value := expression.value(names)):
        return np.asarray(value, np.float64)
    return (
        oracle.runner.forward(replace(oracle.job, body=expression.tree))
        .outputs[0]
        .astype(np.float64)
    )


def _failed(message: str) -> Problem:
    return problem("fail", "forward", "property", "output", message)

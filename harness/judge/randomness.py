"""Random ops are judged by their properties, since no two frameworks share a stream.

This module draws, and turns each draw into the samples that the spec names. The tests themselves
are in `distributions` and `independence`.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from harness.backends.failures import Raised
from harness.backends.job import Outcome
from harness.core.dtypes import INFO, Array
from harness.core.errors import HarnessError
from harness.core.expr.expression import Expression
from harness.core.expr.interpreter import Shaped
from harness.core.expr.plain_values import is_plain
from harness.core.problem import Problem, Property, Verdict, mismatch, new_problem
from harness.core.target import Distribution, Randomness, Statistic
from harness.judge.comparison import as_real
from harness.judge.distributions import (
    MEDIANS,
    Misfit,
    bernoulli_misfit,
    continuous_misfit,
)
from harness.judge.independence import (
    FEWEST_SAMPLES,
    EarlierDraw,
    self_correlation,
    size_correlation,
)
from harness.judge.oracle import Oracle, coarsest
from harness.judge.tail_bounds import count_surprise, sum_surprise, surprise_limit

# Two draws of 0s and 1s whose variances sum to this are equal with a chance of exp(-80) at most.
_ENOUGH_VARIANCE = 40
_UNRELATED = 0x5555_5555  # flips half of a seed's bits

Claim = Statistic | Distribution


class _Draws(NamedTuple):
    """Four outputs of one call, or the samples that are made from them."""

    first: Array
    next_call: Array
    next_seed: Array
    control: Array  # from an unrelated seed


def statistical_problems(oracle: Oracle) -> Iterator[Problem]:
    """What the case's own draw shows: each statistic's sum must lie near its mean."""
    for statistic in _randomness(oracle).statistics:
        if misfit := _mean_misfit(oracle, statistic):
            yield _as_problem(misfit)


def seeding_problems(oracle: Oracle) -> Iterator[Problem]:
    """What only further draws show: their seeding, their independence and their distribution."""
    job, drawn = oracle.given, oracle.job.constants["drawn"]
    assert job.seed is not None

    def draw(seed: int | None) -> Array:
        return oracle.sides.subject.forward(job._replace(seed=seed)).outputs[0]

    first = draw(job.seed)  # anew: inside vjp, the same draw may be rounded differently
    repeats = []
    if draw(job.seed).tobytes() != first.tobytes():
        repeats.append(_broken("same_seed", "the same seed gives another draw"))
    claims = _randomness(oracle).claims
    samples = [_evaluated(oracle, claim.of) for claim in claims]
    varies = [_must_vary(oracle, claim, own) for claim, own in zip(claims, samples, strict=True)]
    later = [draw(None), draw(job.seed + 1), draw(job.seed ^ _UNRELATED)] if any(varies) else []
    if later and later[0].tobytes() == first.tobytes():
        repeats.append(_broken("next_call", "the next call gives the same draw"))
    if later and later[1].tobytes() == first.tobytes():
        repeats.append(_broken("another_seed", "another seed gives the same draw"))
    for shape in {output.shape for output in later} - {drawn.shape}:
        repeats.append(mismatch("forward", "shape", "output", list(shape), list(drawn.shape)))
    yield from repeats
    later = [] if repeats else [as_real(output).astype(np.float64) for output in later]
    for claim, own, does_vary in zip(claims, samples, varies, strict=True):
        others = [_evaluated(oracle, claim.of, output) for output in later if does_vary]
        yield from _claim_problems(oracle, claim, own, others)


def require_samples(randomness: Randomness, oracles: Iterable[Oracle]) -> None:
    """Refuse a claim that is too small to judge in all these cases, by the reference's draw."""
    claims = [claim for claim in randomness.claims if not _is_certain(claim)]
    largest = [0.0] * len(claims)
    for oracle in oracles if claims else ():
        oracle.take_draw(oracle.sides.reference.forward(oracle.given).outputs[0])
        for at, claim in enumerate(claims):
            largest[at] = max(largest[at], _variance(oracle, claim, _evaluated(oracle, claim.of)))
        if min(largest) >= _ENOUGH_VARIANCE:
            return
    for claim, variance in zip(claims, largest, strict=True):
        if 0 < variance < _ENOUGH_VARIANCE:
            raise claim.of.place.error(
                f'no case has enough samples to judge "{claim.name}". Add a size in which '
                f"their variances sum to {_ENOUGH_VARIANCE} or more."
            )


def _claim_problems(
    oracle: Oracle, claim: Claim, samples: Array, others: Sequence[Array]
) -> Iterator[Problem]:
    """At most one problem, since one fault usually breaks several tests."""
    pooled = [samples]
    if others and all(other.shape == samples.shape for other in others):
        draws = _Draws(samples, *others)
        problem = _dependence(claim, draws)
        if problem and not (isinstance(claim, Statistic) and _is_dependent_anyway(oracle, claim)):
            yield problem
            return
        # Not the next seed's draw: where each call adds 1 to the seed, that is the next call's.
        pooled += [draws.next_call, draws.control]
    if isinstance(claim, Distribution) and samples.size:
        eps = _eps(oracle)
        if claim.p:
            misfit = bernoulli_misfit(claim.name, pooled, _chances(oracle, claim.p, samples), eps)
        else:
            misfit = continuous_misfit(claim.name, pooled, claim.kind, eps)
        if misfit:
            yield _as_problem(misfit)


def _dependence(claim: Claim, draws: _Draws) -> Problem | None:
    if draws.first.size < FEWEST_SAMPLES:
        return None
    found = self_correlation(draws.first, draws.control)
    if not found and isinstance(claim, Distribution) and not claim.p:
        found = size_correlation(draws.first, draws.control, MEDIANS[claim.kind])
    which: Property = "statistic"
    partners = "each other"
    if not found:
        earlier = EarlierDraw(draws.first)
        if found := earlier.correlation(draws.next_call, draws.control):
            which, partners = "next_call_overlap", "those of the next call"
        elif found := earlier.correlation(draws.next_seed, draws.control):
            which, partners = "next_seed_overlap", "those of the next seed"
        else:
            return None
    got = (
        f"the samples for {claim.name} depend on {partners}: "
        f"the correlation is {found.strength:.2g} at a lag of {found.lag}"
    )
    return _broken(which, got, got=got, expected="independent samples")


def _is_dependent_anyway(oracle: Oracle, statistic: Statistic) -> bool:
    """Whether the reference's samples are dependent too, as overlapping pairs would be.

    A spec may list those as a statistic, with a variance that allows for it.
    """
    job = oracle.given
    assert job.seed is not None
    seeds = job.seed, None, job.seed + 1, job.seed ^ _UNRELATED
    answers = [oracle.sides.reference.attempt(job._replace(seed=seed), False) for seed in seeds]
    outputs = [answer.outputs[0] for answer in answers if isinstance(answer, Outcome)]
    if len(outputs) < len(seeds):
        return True  # with no second opinion, the subject is not blamed
    draws = _Draws(*(_evaluated(oracle, statistic.of, out.astype(np.float64)) for out in outputs))
    return len({draw.shape for draw in draws}) > 1 or bool(_dependence(statistic, draws))


def _mean_misfit(oracle: Oracle, statistic: Statistic) -> Misfit | None:
    samples = _evaluated(oracle, statistic.of)
    means, variances = (
        np.broadcast_to(_evaluated(oracle, part), samples.shape).astype(np.float64)
        for part in (statistic.mean, statistic.variance)
    )
    size, total = samples.size, float(samples.sum(dtype=np.float64))
    mean, variance = float(means.sum()), float(variances.sum())
    if total == mean:
        return None
    is_count = samples.dtype == bool and variance <= 1.01 * (means * (1 - means)).sum()

    def surprise(bias: float) -> float:
        if not variance > 0:
            return math.inf
        if is_count:
            return float(count_surprise(total, size, (mean - bias) / size, (mean + bias) / size))
        squares = float(np.square(samples - means).sum())
        return sum_surprise(abs(total - mean) - bias, squares, variance)

    # Rounding a draw may bias every sample alike. The sum then moves by up to `tight`, or by up to
    # `loose` if the op starts from a half-precision uniform.
    tight = 0.0 if is_count else _eps(oracle) * float(np.sqrt(means**2 + variances).sum())
    loose = max(_eps(oracle) * size, 2 * tight)
    if surprise(tight) <= surprise_limit():
        return None
    verdict: Verdict = "imprecise" if surprise(loose) <= surprise_limit() else "fail"
    got = f"{statistic.name} is {total / size:.4g} over {size} samples"
    return Misfit(verdict, got, f"{mean / size:.4g} +- {math.sqrt(variance) / size:.2g}")


def _must_vary(oracle: Oracle, claim: Claim, samples: Array) -> bool:
    """Whether two draws that agree would show a fault in the seeding."""
    if isinstance(claim, Distribution) and claim.p and (samples.all() or not samples.any()):
        return False  # if that is wrong, then the rate is at fault
    return min(samples.size, _variance(oracle, claim, samples)) >= _ENOUGH_VARIANCE


def _variance(oracle: Oracle, claim: Claim, samples: Array) -> float:
    """Of the sum of the samples. Continuous ones count 1 each, since two seldom agree."""
    if isinstance(claim, Statistic):
        each = _evaluated(oracle, claim.variance)
    elif claim.p:
        p = _chances(oracle, claim.p, samples)
        each = p * (1 - p)
    else:
        return samples.size
    return float(np.broadcast_to(each, samples.shape).sum(dtype=np.float64))


def _is_certain(claim: Claim) -> bool:
    return isinstance(claim, Statistic) and claim.variance.tree == ("constant", 0)


def _chances(oracle: Oracle, expression: Expression, samples: Array) -> Array:
    p = _evaluated(oracle, expression).astype(np.float64, copy=False)
    sizes = zip(reversed(p.shape), reversed(samples.shape), strict=False)
    if p.ndim > samples.ndim or any(size not in (1, wanted) for size, wanted in sizes):
        raise expression.place.error(
            f"p has the shape {list(p.shape)}, but the samples have {list(samples.shape)}. "
            "Give one chance, or one for each sample."
        )
    if not ((p >= 0) & (p <= 1)).all():
        raise expression.place.error("p is not between 0 and 1. Correct it, or confine the input.")
    return p


def _evaluated(oracle: Oracle, expression: Expression, drawn: Array | None = None) -> Array:
    """For the case's own draw, unless another is given."""
    job = oracle.job if drawn is None else oracle.job._replace(constants={"drawn": drawn})
    if expression.tree == ("name", "drawn"):
        return np.asarray(job.constants["drawn"])
    shapes = {leaf.operand.name: Shaped(leaf.operand.shape) for leaf in job.leaves}
    shapes["drawn"] = Shaped(job.constants["drawn"].shape)
    with suppress(HarnessError):  # it needs more of a tensor than its shape
        value = expression.value(oracle.target.definition.signature.scope({**job.params, **shapes}))
        if is_plain(value):
            return np.asarray(value, np.float64)
    try:
        values = oracle.sides.truth.forward(job._replace(body=expression.tree)).outputs[0]
    except Raised as error:
        raise expression.place.error(f"this cannot be worked out: {error}. Correct it.") from error
    return values if values.dtype == bool else values.astype(np.float64, copy=False)


def _randomness(oracle: Oracle) -> Randomness:
    assert oracle.target.randomness is not None
    return oracle.target.randomness


def _eps(oracle: Oracle) -> float:
    return INFO[coarsest([oracle.dtypes[0], oracle.sample.dtype])].eps


def _as_problem(misfit: Misfit) -> Problem:
    verdict, got, expected = misfit
    return _broken("statistic", f"{got}, expected {expected}", verdict, got=got, expected=expected)


def _broken(which: Property, message: str, verdict: Verdict = "fail", **facts: str) -> Problem:
    return new_problem(verdict, "forward", "property", message, "output", property=which, **facts)

"""Finds the cases of a batch that plainly pass, which is most, without a look at each result.

Results under one rule are joined into one array and held to the first bound of `grade`. The screen
never fails a case: whatever it does not pass goes to `Comparison`.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from harness.backends.job import Outcome
from harness.core.dtypes import COMPLEX, INFO, Array, name_of
from harness.judge.bounds import POOLED_FROM, Rule, first_use
from harness.judge.comparison import rule_of
from harness.judge.oracle import Oracle
from harness.judge.systematic import may_be_systematic


class _Result(NamedTuple):
    case: int
    got: Array
    truth: Array


def screen(cases: Sequence[tuple[Oracle, Outcome]]) -> list[float | None]:
    """The share of its bound that each case uses, if it plainly passes, and None if not."""
    by_rule: dict[Rule, list[_Result]] = defaultdict(list)
    used = [0.0 if _sort_results(at, *case, by_rule) else np.inf for at, case in enumerate(cases)]
    for rule, results in by_rule.items():
        joined = [result for result in results if result.got.size < POOLED_FROM]
        alone = [[result] for result in results if result.got.size >= POOLED_FROM]
        for part in filter(None, [joined, *alone]):
            _, gots, truths = zip(*part, strict=True)
            for (at, got, truth), most in zip(part, _most_used(gots, truths, rule), strict=True):
                passes = most < 1 and not (most and may_be_systematic(got, truth, rule))
                used[at] = max(used[at], most if passes else np.inf)  # `max` would drop a NaN
    return [most if most < 1 else None for most in used]


def _sort_results(
    at: int, oracle: Oracle, outcome: Outcome, by_rule: dict[Rule, list[_Result]]
) -> bool:
    """Put the floating results under their rules. False if anything else is amiss."""
    results = outcome.outputs + outcome.gradients
    if outcome.changed or outcome.aliases or len(outcome.outputs) != oracle.output_count:
        return False
    if oracle.sides.hosts.is_numeric or not len(results) == len(oracle.truth) == len(oracle.dtypes):
        return False
    for position, got in enumerate(results):
        truth, dtype = oracle.truth[position], oracle.dtypes[position]
        if got is None or got.shape != truth.shape or name_of(got) != dtype:
            return False
        if dtype not in INFO:
            if got.dtype != truth.dtype or got.tobytes() != truth.tobytes():
                return False
        elif got.size:
            by_rule[rule_of(oracle, position, oracle.coarsest)].append(_Result(at, got, truth))
    return True


def _most_used(gots: Sequence[Array], truths: Sequence[Array], rule: Rule) -> list[float]:
    # With the dtype named, since ml_dtypes before 0.7 has none that holds both half types.
    got = np.concatenate(
        gots, axis=None, dtype=np.complex128 if rule.dtype in COMPLEX else np.float64
    )
    truth = rule.judged(np.concatenate(truths, axis=None) if truths[1:] else truths[0].ravel())
    used = first_use(got, truth, rule, are_several=len(gots) > 1)
    if np.count_nonzero(got) < got.size:
        used[(got == 0) & (truth != 0)] = np.inf  # a flushed denormal passes, but is worth a word
    starts = list(accumulate([got.size for got in gots[:-1]], initial=0))
    most: list[float] = np.maximum.reduceat(used, starts).tolist()
    return most

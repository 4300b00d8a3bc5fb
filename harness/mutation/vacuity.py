"""Finds the cases that prove nothing, since a subject could pass them by returning a constant."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from harness.core.dtypes import INFO
from harness.judge.bounds import grade
from harness.judge.comparison import rule_of
from harness.judge.oracle import Oracle
from harness.judge.probes import Probes


def vacuities(oracle: Oracle) -> Iterator[str]:
    probes = Probes(oracle, oracle.coarsest)
    outputs, gradients = oracle.truth[: oracle.output_count], oracle.truth[oracle.output_count :]
    if any(array.size for array in outputs) and all((array != array).all() for array in outputs):
        yield "outputs are all NaN"
    if (
        any(gradient.size for gradient in gradients)
        and not any(gradient.any() for gradient in gradients)
        and oracle.judges_the_op_itself
    ):
        yield "gradients are all zero"
    for position, truth in enumerate(oracle.truth):
        dtype = oracle.dtypes[position]
        if (
            dtype in INFO
            and np.isfinite(truth).all()
            and (np.abs(truth) > INFO[dtype].smallest_normal).any()
        ):
            rule = rule_of(oracle, position, oracle.coarsest)
            movements = islice(probes.movements(position, INFO[rule.dtype].eps), 1)
            if grade(np.zeros(truth.shape), truth, rule, movements=movements).levels is None:
                yield "the bound is wider than the signal"

"""Takes the values that a failure needs out of any sample of its op."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from harness.core.sample import Sample
from harness.findings.conditions import Facts
from harness.repro.experiments import fills
from harness.repro.experiments.lab import Lab
from harness.repro.experiments.setups import Change, Fill, Setup, applied
from harness.samples.data import arrays_of


def redrawn(name: str, fill: Fill | None, sample: Sample) -> Sample | None:
    labels = [operand.label for operand in sample.operands if operand.name == name]
    return Setup.of(sample).but(*(Change("values", label, fill) for label in labels)).sample()


def replaced(
    lab: Lab, name: str, clauses: Sequence[str], fill: Fill, sample: Sample
) -> Sample | None:
    """Only the elements that meet the clauses are filled anew, so that other triggers stay."""
    facts, cured = Facts(lab.target, sample), Setup.of(sample).with_fixed_data().sample()
    arrays = arrays_of(sample)
    for at in facts.positions(name):
        marks = np.logical_and.reduce([facts.marks_in(at, clause) for clause in clauses])
        if marks.ndim and marks.shape != arrays[at].shape:
            return None
        patch = partial(fills.patched, arrays[at], marks, fill)
        cured = cured and applied(cured, Change("values", sample.operands[at].label, patch))
    return cured

"""A tangent whose truth is NaN may be anything, so a spec's `truth` must not make it NaN."""

import numpy as np

from harness.catalogue.plan import groups_of
from harness.checking.checker import quiet
from harness.runs.options import Options
from harness.runs.run import Run


def test_a_corrected_truth_has_finite_tangents_at_ordinary_values():
    run, checked = Run(Options(level="quick")), set()
    for op, spec in run.catalogue.items():
        if spec.settings.truth and "float32" in groups_of(spec).get("jvp", ()):
            samples = run.samples(spec, "jvp", "float32")
            for sample in [s for s in samples if not any(o.values for o in s.operands)][:1]:
                with quiet():
                    truth = run.checker.oracle(run.targets[op], sample).truth
                assert not any(np.isnan(array).any() for array in truth), op
                checked.add(op)
    assert checked >= {"xlogy", "xlog1py"}

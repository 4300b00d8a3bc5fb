"""Complex numbers in specs: that no op is forgotten, and what a mistake is told."""

import numpy as np
import pytest

from harness.adapters.torch import TorchAdapter
from harness.backends.ops import Ops
from harness.backends.runner import plain_runner
from harness.catalogue.catalogue import Catalogue
from harness.catalogue.plan import plan
from harness.catalogue.planner import geometry_of
from harness.catalogue.samples import sample_of
from harness.catalogue.targets import Targets
from harness.checking.checker import quiet
from harness.checking.examination import make_job
from harness.core.errors import HarnessError
from harness.samples.data import arrays_of

# Torch computes something for complex operands of these. docs/complex.md says why they are left.
LEFT_OUT = {
    *("rms_norm", "poisson_nll_loss", "soft_margin_loss", "index_reduce"),
    *("rand_like", "randn_like", "bincount", "float8_round_trip"),
}


def is_taken(runner, job):
    try:
        runner.forward(job)
    except (RuntimeError, TypeError, ValueError):
        return False
    return True


def test_every_op_that_torch_takes_in_complex_is_checked_in_complex():
    catalogue, taken = Catalogue(), set()
    targets, runner = Targets(catalogue), plain_runner(Ops(TorchAdapter()), catalogue.definition)
    for op, spec in catalogue.items():
        listed = spec.settings.dtypes
        if "complex64" in listed or "float32" not in listed or spec.expr:
            continue
        sample = sample_of(spec, geometry_of(spec, "float32").barest, "shapes", "complex64", 0)
        with quiet():
            if sample.operands and is_taken(runner, make_job(targets[op], sample)):
                taken.add(op)
    assert not taken - LEFT_OUT, " ".join(sorted(taken - LEFT_OUT))
    assert taken >= LEFT_OUT


def spec_of(folder, text):
    (folder / "mine.yaml").write_text(f"op: mine\nfamily: unary\nexpr: sqrt(x)\n{text}")
    return Catalogue([folder])["mine"]


def test_all_and_floats_hold_no_complex_dtype(tmp_path):
    assert "complex64" not in spec_of(tmp_path, "dtypes: [all, floats]").settings.dtypes


def test_a_literal_value_keeps_the_sign_of_its_zero(tmp_path):
    cases = "cases: [{dtype: cfloat, values: {x: [-4-0j, -4+0j, 2j, inf+1j, 3]}}]"
    spec = spec_of(tmp_path, f"dtypes: [floats, complex]\n{cases}")
    [x] = arrays_of(plan(spec, "complex", "complex64", "quick", 0)[-1])
    assert x.tolist() == [-4, -4, 2j, complex(np.inf, 1), 3]
    assert np.signbit(x.imag[:2]).tolist() == [True, False]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("cases: [{values: {x: [1+2j]}}]", 'Add "dtype: complex64"'),
        ("main_dtype: complex64", 'not among "dtypes"'),
        ("normwise: axis", '"axis"'),
        ("dtypes: complex32", "no case has the dtype"),
    ],
)
def test_a_mistake_is_told_with_its_place(tmp_path, text, message):
    with pytest.raises(HarnessError, match=rf"mine.yaml:4:.*{message}"):
        spec_of(tmp_path, text)

"""Cases that are checked together get the verdicts that each would get alone."""

from contextlib import closing
from pathlib import Path

import numpy as np
import pytest

from harness import engine
from harness.adapters.engine import EngineAdapter
from harness.adapters.torch import TorchAdapter
from harness.backends.local import LocalHost
from harness.backends.remote import pickling
from harness.backends.sides import Hosts
from harness.checking.checker import Checker, quiet
from harness.core.dtypes import numpy_dtype
from harness.runs.options import Options
from harness.runs.run import Run

SUBJECT = """\
import os
from harness import engine
from harness.adapters.engine import EngineAdapter

def tanh(x):
    print("given", x.shape)
    with open("calls", "a") as log:
        print(x.shape, file=log)
    if x.shape == (67,):
        os._exit(3)
    if x.shape == (7,):
        raise ValueError("seven")
    return engine.tanh(x) * (2 if x.shape == (4, 4) else 1)

class Subject(EngineAdapter):
    ops = {"tanh": tanh}
"""


def tanh_cases(run):
    spec = run.catalogue["tanh"]
    cases = run.samples(spec, "shapes", "float32")
    return spec, [case for case in cases if np.prod(case.operands[0].shape) < 100]


def test_a_death_in_a_batch_costs_one_case_and_shows_its_own_output(write):
    write("mine.py", SUBJECT)
    with closing(Run(Options(subject="mine.py"))) as run:
        spec, cases = tanh_cases(run)
        cases.sort(key=lambda case: case.operands[0].shape)
        records = run.check_groups(run.targets[spec.op], [cases])[0]["cases"]
    problems = {
        case.operands[0].shape: record["problems"][0]
        for case, record in zip(cases, records, strict=True)
        if record["verdict"] != "pass"
    }
    kinds = {shape: problem["kind"] for shape, problem in problems.items()}
    assert kinds == {(67,): "crash", (7,): "exception", (4, 4): "value"}
    assert problems[67,]["traceback"] == "given (67,)\n"
    # Once with backward and once without, which tells the pass.
    calls = Path("calls").read_text().splitlines()
    assert calls.count("(67,)") == 2
    # No earlier case runs again, but the one that shows the process to be sound after an exception.
    assert (calls.count("(4, 4)"), calls.count("(5, 13)")) == (1, 2)


def test_the_cases_after_a_death_are_judged_as_they_are_alone(write):
    write("mine.py", SUBJECT)
    with closing(Run(Options(subject="mine.py"))) as run, quiet():
        spec, cases = tanh_cases(run)
        cases.sort(key=lambda case: case.operands[0].shape != (67,))
        together = run.check_groups(run.targets[spec.op], [cases])[0]["cases"]
        assert together[0]["verdict"] == "fail"
        assert together[1:] == [run.checker.check(run.targets[spec.op], case) for case in cases[1:]]


def test_a_subject_may_use_the_memory_of_its_results_again():
    class Thrifty(EngineAdapter):
        def __init__(self):
            self.handed_out = []

        def vjp(self, fn, inputs, cotangents):
            while self.handed_out:
                self.handed_out.pop().fill(7)
            return super().vjp(fn, inputs, cotangents)

        def to_numpy(self, tensor):
            self.handed_out.append(np.array(engine.Tensor.numpy(tensor)))
            return self.handed_out[-1]

    run = Run(Options())
    checker = Checker(Hosts(LocalHost(Thrifty()), LocalHost(TorchAdapter())))
    spec, cases = tanh_cases(run)
    records = checker.check_groups(run.targets[spec.op], [cases])[0]["cases"]
    assert len(records) > 5
    assert {record["verdict"] for record in records} == {"pass"}


@pytest.mark.parametrize("dtype", ["bfloat16", "float64", "bool"])
@pytest.mark.parametrize("shape", [(), (0, 2), (3, 2)])
def test_a_packed_job_names_nothing_of_numpy(dtype, shape):
    array = np.arange(np.prod(shape)).reshape(shape).astype(numpy_dtype(dtype)).T
    packed = pickling.packed((array, np.float32(0.5), np.int64(3), slice(1, None), ...))
    assert b"numpy" not in packed.tobytes()  # the child may have another version of it
    got, *plain = pickling.unpacked(packed)
    assert (got.dtype, got.shape, got.tobytes()) == (array.dtype, array.shape, array.tobytes())
    assert plain == [0.5, 3, slice(1, None), ...]

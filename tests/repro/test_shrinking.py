import json
import math

import numpy as np
import pytest
import torch
from torch.nn import functional

from harness.catalogue.catalogue import Catalogue
from harness.catalogue.targets import Targets
from harness.checking.checker import quiet
from harness.core.problem import new_problem
from harness.core.sample import Operand, Sample
from harness.repro import literal
from harness.repro.failing_case import gather
from harness.repro.shrink.resizing import Resizer
from harness.repro.shrink.same_failure import OutOfTime, SameFailure, matching
from harness.repro.shrink.shrinker import Shrinker
from harness.samples.data import arrays_of, with_arrays

TARGETS = Targets(Catalogue())


def shrink(checker, spec, case, problem):
    same_failure = SameFailure(checker, TARGETS[spec.op], case, problem)
    shrinker = Shrinker(case, same_failure, Resizer(spec, case))
    with quiet():
        shrinker.run()
    return shrinker.best


def with_gradient(change, function):
    def op(x, *args, **kwargs):
        if x.requires_grad:
            x = x.view_as(x)
            x.register_hook(lambda gradient: change(gradient, **kwargs))
        return function(x, *args, **kwargs)

    return op


def refuse_negative(gradient, dim=None, **rest):
    if isinstance(dim, int) and dim < 0:
        raise ValueError(f"no axis {dim}")


def amax(x, dim=None, keepdim=False):
    return torch.amax(x, dim=dim, keepdim=keepdim)


def short_sum(x, dim=None, keepdim=False):
    if dim is None and x.numel() > 1000:
        x = x * (torch.arange(x.numel()) < 1000).reshape(x.shape)
    return torch.sum(x, dim=dim, keepdim=keepdim)


def undilated_conv(x, weight, bias=None, dilation=1, **rest):
    right = functional.conv2d(x, weight, bias, dilation=dilation, **rest)
    wrong = functional.conv2d(x, weight, bias, **rest)
    return wrong[..., : right.shape[-2], : right.shape[-1]]


def dense_cumsum(x, dim):
    return x.as_strided(x.shape, x.contiguous().stride()).cumsum(dim) if dim is not None else x


def overwriting_gather(x, dim, index):
    plain = torch.gather(x, dim, index)
    counts = torch.zeros_like(x).scatter_add(dim, index, torch.ones_like(plain)).gather(dim, index)
    return plain.detach() + (plain - plain.detach()) / counts


def naive_softmax(x, dim):
    return x.exp() / x.exp().sum(dim, keepdim=True)


def clobbering_mul(x, y):
    product = x * y
    if not y.requires_grad and y.ndim:
        y.data = y + 1
    return product


def doubling_maximum(x, y):
    return x * (x >= y) + y * (y >= x)


# The op, its fault, a group and a trigger that show it, and the most elements that it needs.
FAULTS = [
    ("amax", with_gradient(refuse_negative, amax), "shapes", "", 1),
    ("tanh", with_gradient(lambda g: 1.5 * g, torch.tanh), "shapes", "", 3),
    ("sum", short_sum, "shapes", "", 1001),
    ("conv2d", undilated_conv, "shapes", "", 16),
    ("cumsum", dense_cumsum, "usage", "transposed", 4),
    ("gather", overwriting_gather, "shapes", "", 3),
    ("softmax", naive_softmax, "values", "overflow", 1),
    ("mul", clobbering_mul, "usage", "", 2),
    ("maximum", doubling_maximum, "values", "ties", 2),
    ("relu", lambda x: torch.where(x > 0, x, 0), "special", "nan_last", 1),
]


def size(case):
    return sum(math.prod(operand.shape) for operand in case.operands)


def largest_failure(run, op, group="shapes", trigger=""):
    spec = run.catalogue[op]
    cases = [sample for sample in run.samples(spec, group, "float32") if trigger in sample.triggers]
    for case in sorted((case for case in cases if size(case) < 5000), key=size, reverse=True):
        with quiet():
            record = run.checker.check(run.targets[spec.op], case)
        if record["verdict"] == "fail":
            return spec, case, record["problems"][0]
    raise AssertionError(f"no case of {op} fails")


def smallest(run, spec, shrunk):
    with quiet():
        return literal.smallest(gather(run.checker, run.targets[spec.op], *shrunk))


@pytest.mark.parametrize(("op", "fault", "group", "trigger", "most"), FAULTS)
def test_ten_unrelated_faults_shrink_as_far_as_their_triggers_allow(
    start, op, fault, group, trigger, most
):
    run = start({op: fault})
    spec, case, problem = largest_failure(run, op, group, trigger)
    found = smallest(run, spec, shrink(run.checker, spec, case, problem))
    assert found["elements"] <= most < size(case)

    stored = json.loads(json.dumps(found["case"], allow_nan=False))
    with quiet():
        assert matching(
            run.checker.check(run.targets[spec.op], literal.sample_from_data(spec, stored)), problem
        )


@pytest.mark.parametrize(
    ("at", "call"),
    [(0, "amax([1.], dim=-1)"), (1, "tanh([1., 2., 3.])"), (2, "sum(x[1001] of 1.)")],
)
def test_values_and_parameters_become_plain(start, at, call):
    op, fault, *_ = FAULTS[at]
    run = start({op: fault})
    spec, case, problem = largest_failure(run, op)
    assert smallest(run, spec, shrink(run.checker, spec, case, problem))["call"] == call


def test_it_does_not_slip_into_another_fault_of_the_same_op(start):
    def exp(x):
        if x.numel() < 3:
            raise IndexError("a fault of its own")
        if x.numel() < 6:
            return x.exp() * math.nan
        return x.exp() + 1

    run = start({"exp": exp})
    spec, case, problem = largest_failure(run, "exp")
    assert size(shrink(run.checker, spec, case, problem).sample) == 6


def test_a_call_that_must_raise_keeps_its_reason(start):
    def lenient(*args, stride, **rest):
        return functional.conv2d(*args, stride=stride or 1, **rest)

    run = start({"conv2d": lenient})
    spec, case, problem = largest_failure(run, "conv2d", "invalid")
    least = shrink(run.checker, spec, case, problem).sample
    assert (least.params["stride"], size(least)) == (0, 2)


def test_no_time_and_no_failure_give_nothing(start):
    run = start({"tanh": torch.sin})
    spec, case, problem = largest_failure(run, "tanh")
    late = SameFailure(run.checker, run.targets["tanh"], case, problem)
    late.deadline = 0
    with pytest.raises(OutOfTime):
        Shrinker(case, late).run()
    assert shrink(start({}).checker, spec, case, problem) is None


def test_the_shrinker_needs_only_a_predicate():
    operand = Operand("x", None, (2, 2), "float32", True, layout="transposed")
    problem = new_problem("fail", "forward", "value", "wrong")

    def still_fails(sample):
        return problem if (arrays_of(sample)[0] < 0).any() else None

    sample = Sample("f", "shapes", "float32", 0, (operand,), {}, use="diamond")
    shrinker = Shrinker(with_arrays(sample, [np.array([[0.3, -7.25], [41.5, 0.6]])]), still_fails)
    shrinker.run()
    best = shrinker.best.sample
    assert (best.use, best.operands[0].layout) == ("", "")
    assert arrays_of(best)[0].tolist() == [[-1, -2], [-3, -4]]

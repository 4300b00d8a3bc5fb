"""An entry with limits gets cases inside them, which catch its faults."""

import pytest
import torch
import torch.nn.functional as F

from harness import Unsupported, only
from harness.adapters.torch import TorchAdapter
from harness.backends.local import LocalHost
from harness.catalogue.catalogue import Catalogue
from harness.catalogue.plan import plan
from harness.runs.options import Options
from harness.runs.run import Run

ATTENTION = "scaled_dot_product_attention"
CATALOGUE = Catalogue()


def checked(op, entry, groups, dtype="float32", level="quick", base=TorchAdapter):
    """The planned cases and the fitted ones, each as a sample with its verdict."""
    run = Run(Options(level=level))
    run.catalogue = CATALOGUE
    subject = type("Mine", (base,), {"ops": {op: entry} if entry else {}})
    run.pair.subject, run.pair.reference = LocalHost(subject()), LocalHost(TorchAdapter())
    cases = [
        (record["samples"][case["id"]], case["verdict"])
        for group in groups.split()
        for record in run.check_plan(CATALOGUE[op], group, dtype.split())
        for case in record["cases"]
    ]
    return [[case for case in cases if case[0].is_fitted == wanted] for wanted in (False, True)]


def verdicts(cases):
    return {verdict for _, verdict in cases}


def triggers(cases):
    """Without those of a mask, which causal attention does not take."""
    samples = [sample for sample, _ in cases]
    operands = [op for sample in samples for op in sample.operands if op.name != "attn_mask"]
    return (
        {(op.name, op.values) for op in operands if op.values}
        | {(op.name, op.layout) for op in operands if op.layout}
        | {(sample.use, sample.cotangent) for sample in samples}
    )


def for_matrices(function):
    return only(function, when=lambda input: input.ndim == 2)


def causal(kernel, takes=lambda query: query.shape[-1] in (64, 128)):
    def is_self_attention(query, key, value):
        return query.ndim == 4 and query.shape == key.shape == value.shape and takes(query)

    return only(
        lambda query, key, value: kernel(query, key, value),
        when=is_self_attention,
        **{"attn_mask": None, "is_causal": True, "scale": None, "enable_gqa": False},
    )


def attend(query, key, value):
    return F.scaled_dot_product_attention(query, key, value, is_causal=True)


def test_a_loss_for_matrices_meets_every_kind_of_value():
    planned, fitted = checked("cross_entropy", for_matrices(F.cross_entropy), "values special")
    ran = [case for case in planned + fitted if case[1] != "unsupported"]
    assert "unsupported" in verdicts(planned)
    assert verdicts(fitted) == {"pass"}
    assert len(ran) >= 0.9 * len(planned)
    assert triggers(ran) == triggers(planned)


def test_causal_self_attention_meets_every_value_layout_and_use():
    planned, fitted = checked(ATTENTION, causal(attend), "values usage")
    assert (verdicts(planned), verdicts(fitted)) == ({"unsupported"}, {"pass"})
    assert len(fitted) >= len(planned) // 2  # the plainest call and the barest are now one
    assert triggers(fitted) >= triggers(planned)


def test_the_first_dtype_that_is_taken_gets_the_cases_of_the_main_one():
    halves = type("Halves", (TorchAdapter,), {"dtypes": ("float16", "bfloat16")})
    main = [(sample, "") for sample in plan(CATALOGUE["exp"], "usage", "float32", "quick", 0)]
    planned, fitted = checked("exp", torch.exp, "usage", "float16 bfloat16", base=halves)
    assert {sample.dtype for sample, _ in fitted} == {"float16"}
    assert triggers(planned + fitted) >= triggers(main) > triggers(planned) & triggers(main)


def ignoring_strides(tensor):
    """Reads the tensor's memory as if it were dense."""
    if tensor.is_contiguous() or 0 in tensor.stride():
        return tensor
    return tensor.as_strided(tensor.shape, torch.empty(tensor.shape).stride())


def scale_of_64(query, key, value):
    return F.scaled_dot_product_attention(query, key, value, is_causal=True, scale=0.125)


def unshifted_loss(input, target, *args, **options):
    return F.cross_entropy(input.exp().log(), target, *args, **options)


def dense_loss(input, target, *args, **options):
    return F.cross_entropy(ignoring_strides(input), target, *args, **options)


def one_block_of_classes(input, target, *args, **options):
    seen = torch.arange(input.shape[1]) < 256
    return F.cross_entropy(torch.where(seen, input, input.detach()), target, *args, **options)


@pytest.mark.parametrize(
    ("op", "entry", "group"),
    [
        (ATTENTION, causal(scale_of_64), "sizes"),
        ("cross_entropy", for_matrices(unshifted_loss), "values"),
        ("cross_entropy", for_matrices(dense_loss), "usage"),
        ("cross_entropy", for_matrices(one_block_of_classes), "sizes"),
    ],
)
def test_a_fault_inside_the_limits_is_caught(op, entry, group):
    _, fitted = checked(op, entry, group)
    assert verdicts(fitted) >= {"pass", "fail"}


def aligned_matmul(x, y):
    if x.ndim != 2 or y.ndim != 2:
        raise Unsupported("matrices only")
    if any(size % 16 for size in (*x.shape, *y.shape)):
        raise Unsupported(f"{x.shape} is not aligned")
    return x @ y


@pytest.mark.parametrize(
    ("op", "entry"),
    [
        ("matmul", aligned_matmul),
        ("matmul", only(aligned_matmul, x=torch.Tensor)),  # limits that `only` does not know
        ("pow", only(lambda x, y: x**y, y=int | float)),
        ("leaky_relu", only(F.leaky_relu, when=lambda input: input.numel() % 128 == 0)),
        ("rms_norm", only(F.rms_norm, eps=1e-6)),  # a value that the spec does not list
        (
            "layer_norm",
            lambda x, normalized_shape, weight, bias, eps: F.layer_norm(
                x, normalized_shape, weight, bias, eps
            ),
        ),
    ],
)
def test_each_way_of_declaring_a_limit_is_fitted(op, entry):
    planned, fitted = checked(op, entry, "special")
    assert "unsupported" in verdicts(planned)
    assert verdicts(fitted) == {"pass"}


def test_a_weight_that_must_be_float32_is_fitted():
    entry = only(F.layer_norm, when=lambda weight: getattr(weight, "dtype", 0) is torch.float32)
    planned, fitted = checked("layer_norm", entry, "values", "bfloat16")
    assert (verdicts(planned), verdicts(fitted)) == ({"unsupported"}, {"pass"})


def test_asking_about_the_limits_of_only_does_not_run_the_kernel():
    calls = []
    entry = causal(lambda *tensors: calls.append(None) or attend(*tensors))
    _, fitted = checked(ATTENTION, entry, "special")
    assert len(calls) == len(fitted) + 1  # once, to see whether it refuses more than `only` says


@pytest.mark.parametrize(("dtype", "questions"), [("float32", 0), ("float16", 2)])
def test_an_entry_without_limits_gets_the_plan_alone(dtype, questions):
    calls = []
    planned, fitted = checked(
        "exp", lambda x: calls.append(None) or x.exp(), "values special", dtype
    )
    groups = (plan(CATALOGUE["exp"], group, dtype, "quick", 0) for group in ("values", "special"))
    assert [sample for sample, _ in planned] == [sample for group in groups for sample in group]
    assert (fitted, len(calls)) == ([], len(planned) + questions)


def test_the_limits_of_a_built_in_adapter_are_not_fitted():
    fields = {"ops": {"matmul": aligned_matmul}, "__module__": "harness.adapters.some"}
    planned, fitted = checked("matmul", None, "special", base=type("Own", (TorchAdapter,), fields))
    assert (verdicts(planned), fitted) == ({"unsupported"}, [])


def test_an_entry_that_takes_no_call_stays_unsupported():
    planned, fitted = checked("exp", only(lambda x: x.exp(), when=lambda: False), "special")
    assert (verdicts(planned), fitted) == ({"unsupported"}, [])

"""The group "models" catches faults that only the calls of real models reach."""

import pytest
from torch.nn import functional

from harness.adapters.torch import TorchAdapter
from harness.backends.local import LocalHost
from harness.backends.sides import Hosts
from harness.catalogue.catalogue import Catalogue
from harness.catalogue.plan import plan
from harness.catalogue.targets import Targets
from harness.checking.checker import Checker, quiet

CATALOGUE = Catalogue()


def reads_32768_classes(input, target, **options):
    return functional.cross_entropy(input[:, : 2**15], target.clamp(max=2**15 - 1), **options)


def tiles_the_shared_heads(query, key, value, enable_gqa=False, **options):
    if enable_gqa and query.shape[-1] == 128:
        key, value = (x.repeat(1, query.shape[1] // x.shape[1], 1, 1) for x in (key, value))
    return functional.scaled_dot_product_attention(
        query, key, value, enable_gqa=enable_gqa, **options
    )


def takes_channels_last_for_dense(input, *args, **options):
    if input.shape[1] >= 64 and input.stride(1) == 1:
        input = input.permute(0, 2, 3, 1).reshape(input.shape)
    return functional.max_pool2d(input, *args, **options)


def misreads_a_float32_weight(input, normalized_shape, weight=None, **options):
    if weight.dtype != input.dtype:
        weight = weight * 0 + weight.detach().view(input.dtype)[: len(weight)].nan_to_num()
    return functional.layer_norm(input, normalized_shape, weight, **options)


@pytest.mark.parametrize(
    ("op", "kernel"),
    [
        ("cross_entropy", reads_32768_classes),
        ("scaled_dot_product_attention", tiles_the_shared_heads),
        ("max_pool2d", takes_channels_last_for_dense),
        ("layer_norm", misreads_a_float32_weight),
    ],
)
def test_a_fault_of_a_real_call_fails_where_torch_passes(op, kernel):
    cases = plan(CATALOGUE[op], "models", "bfloat16", "full", 0)

    def verdicts(function):
        subject = type("Subject", (TorchAdapter,), {"ops": {op: function}})()
        checker = Checker(Hosts(LocalHost(subject), LocalHost(TorchAdapter())))
        return (checker.check(Targets(CATALOGUE)[op], case)["verdict"] for case in cases)

    with quiet():
        assert "fail" in verdicts(kernel)
        assert set(verdicts(getattr(functional, op))) == {"pass"}

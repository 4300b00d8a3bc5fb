import pytest
import torch

import harness


@pytest.fixture(autouse=True)
def _seeded_on_one_thread():
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    torch.manual_seed(0)
    yield
    torch.set_num_threads(threads)


@pytest.fixture
def checked():
    """A check that returns its result, at a level that is enough for most tests."""

    def run(*args, level="quick", **options):
        return harness.check(*args, level=level, raise_exception=False, **options)

    return run


@pytest.fixture
def titles(checked):
    return lambda *args, **options: [found.title for found in checked(*args, **options).findings]


@pytest.fixture
def with_backward():
    """`forward` as a kernel whose gradients are `backward(cotangent, *inputs)`."""

    def make(forward, backward):
        class Kernel(torch.autograd.Function):
            @staticmethod
            def forward(ctx, *inputs):
                ctx.save_for_backward(*inputs)
                return forward(*inputs)

            @staticmethod
            def backward(ctx, cotangent):
                return backward(cotangent, *ctx.saved_tensors)

        return lambda *inputs: Kernel.apply(*inputs)

    return make

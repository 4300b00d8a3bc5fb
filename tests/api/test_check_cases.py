"""What follows from one example: its axes, its data, each trigger, and the contract's options."""

from itertools import pairwise

import pytest
import torch
from torch.nn import functional

from benchmarks.kernels import KERNELS


@pytest.fixture
def calls(checked):
    """The arguments with which a right kernel is called."""

    def run(reference, args, **options):
        seen = []

        def spy(*args):
            seen.append([a.detach().clone() if torch.is_tensor(a) else a for a in args])
            return reference(*args)

        result = checked(spy, reference, args, **{"forward_only": True} | options)
        assert result.passed, result
        return seen

    return run


def test_the_three_sizes_of_a_square_product_come_apart(calls):
    seen = calls(lambda a, b: a @ b, (torch.randn(8, 8), torch.randn(8, 8)))
    assert any(len({*a.shape, *b.shape}) == 3 for a, b in seen)


@pytest.mark.parametrize(("heads", "groups"), [(4, 2), (4, 4), (4, 1)])
def test_heads_stay_a_multiple_of_their_groups(calls, heads, groups):
    def attention(q, k, v):
        return functional.scaled_dot_product_attention(q, k, v, enable_gqa=True)

    seen = calls(attention, [torch.randn(2, n, 6, 8) for n in (heads, groups, groups)])
    assert all(k.shape == v.shape and q.shape[::3] == k.shape[::3] for q, k, v in seen)
    assert any(k.shape[1] > 2 and q.shape[1] > k.shape[1] for q, k, _ in seen)
    assert any(q.shape[2] == k.shape[2] > 64 for q, k, _ in seen)


def test_sizes_in_proportion_or_one_apart_move_together(calls):
    def reference(x, half, edges):
        return x * half.repeat(2) + edges.diff()[:, None]

    seen = calls(reference, (torch.randn(9, 12), torch.randn(6), torch.randn(10)))
    assert max(x.shape[1] for x, _, _ in seen) > 1000
    assert max(x.shape[0] for x, _, _ in seen) > 1000


def test_an_integer_argument_follows_the_size_that_it_gives(calls):
    seen = calls(lambda x, shape: functional.layer_norm(x, shape), (torch.randn(3, 8), (8,)))
    assert max(shape for _, shape in seen) > (1000,)
    seen = calls(lambda x, columns: x.sum(-1), (torch.randn(3, 8), 8))
    assert all(x.shape[1] == columns for x, columns in seen)


def test_a_batch_of_one_grows_and_a_broadcast_axis_does_not(calls):
    seen = calls(lambda x, bias: x + bias, (torch.randn(1, 5, 4), torch.randn(4)))
    assert max(len(x) for x, _ in seen) > 1000
    seen = calls(lambda x, scale: x * scale, (torch.randn(5, 4), torch.randn(5, 1)))
    assert {scale.shape[1] for _, scale in seen} == {1}


def test_labels_follow_the_classes_and_keep_their_sentinel(calls):
    seen = calls(
        functional.cross_entropy, (torch.randn(6, 10), torch.tensor([1, -100, 3, 0, 9, 4]))
    )
    assert max(labels.max() for _, labels in seen) > 4000
    assert all(-100 in labels for _, labels in seen if len(labels) > 1)


def test_offsets_and_lengths_stay_inside_their_axis(calls):
    def segments(x, offsets):
        return torch.stack([x[a:b].sum(0) for a, b in pairwise(offsets)])

    seen = calls(segments, (torch.randn(11, 5), torch.tensor([0, 3, 4, 11])), skip=["mixed"])
    assert all(at[0] == 0 and at[-1] == len(x) and (at.diff() > 0).all() for x, at in seen)
    assert max(len(x) for x, _ in seen) > 1000

    def padded(x, lengths):
        return (x * (torch.arange(x.shape[1]) < lengths[:, None])).sum(1)

    seen = calls(padded, (torch.randn(3, 9), torch.tensor([4, 9, 2])))
    assert all(1 <= lengths.min() <= lengths.max() <= x.shape[1] for x, lengths in seen)
    assert max(lengths.max() for _, lengths in seen) > 1000


def rotations():
    angles = torch.rand(5, 4).repeat(1, 2) * 6
    return angles.cos(), angles.sin()


FORMS = {
    "causal": (
        lambda: [torch.ones(5, 5).tril().bool()],
        lambda m: (m[:, :-1] >= m[:, 1:]).all() and m[-1].all(),
    ),
    "probabilities": (
        lambda: [torch.randn(5, 8).softmax(-1)],
        lambda p: (p.sum(1) - 1).abs().max() < 1e-4,
    ),
    "triangle": (lambda: [torch.randn(5, 8).triu()], lambda a: not a.tril(-1).any()),
    "decay": (lambda: [torch.rand(5, 8)], lambda a: 0 < a.min() <= a.max() <= 1),
    "rotation": (
        rotations,
        lambda cos, sin: (
            (cos**2 + sin**2 - 1).abs().max() < 1e-4
            and cos.chunk(2, 1)[0].equal(cos.chunk(2, 1)[-1])
        ),
    ),
}


@pytest.mark.parametrize("name", FORMS)
def test_a_tensor_keeps_the_form_that_the_example_shows(calls, name):
    make, holds = FORMS[name]
    others = make()
    seen = calls(lambda x, *more: x * more[0] * more[-1], (torch.randn(others[0].shape), *others))
    assert all(holds(*more) for _, *more in seen)
    assert max(x.numel() for x, *_ in seen) > 4000


def test_data_from_rand_and_a_gain_of_ones_hide_nothing(titles):
    assert titles(lambda x: x + 0, lambda x: x.relu(), (torch.rand(4, 8),))
    call = lambda x, gain: x * gain, (torch.randn(4, 8), torch.ones(8))
    assert titles(lambda x, gain: x * gain.flip(0), *call, forward_only=True) == ["wrong output"]


def test_a_large_example_runs_once_and_the_rest_is_small(calls):
    seen = calls(lambda x, w: x @ w.T, (torch.randn(64, 512), torch.randn(3000, 512)))
    assert [w.shape for _, w in seen].count((3000, 512)) == 1
    assert sorted(w.numel() for _, w in seen)[-2] < 500_000


def wrong_if(is_wrong):
    return lambda x: x.sin() + bool(is_wrong(x))


@pytest.mark.parametrize(
    ("is_wrong", "condition"),
    [
        (lambda x: x.shape[1] > 300, "x.shape[1] is 301 or more"),
        (lambda x: x.shape[1] % 16, "x.shape[1] is not a multiple of 16"),
        (
            lambda x: x.shape[1] > 64 and x.shape[1] % 64,
            "x.shape[1] is 65 or more and not a multiple of 64",
        ),
        (lambda x: x.shape[1] & (x.shape[1] - 1), "x.shape[1] is not a power of two"),
        (lambda x: x.shape[1] % 128 == 0, "x.shape[1] is a multiple of 128"),
        (lambda x: x.shape[0] == 1, "x.shape[0] is 1"),
        (lambda x: min(x.shape) > 40, "x.shape[0] is 41 or more and x.shape[1] is 41 or more"),
        (lambda x: x.stride(1) > 1, "x is transposed or otherwise has a last stride above 1"),
        (lambda x: x.storage_offset() and x.is_contiguous(), "x starts inside its storage"),
        (lambda x: not x.any(), "x is all zeros"),
        (lambda x: not torch.is_grad_enabled(), "it runs under no_grad"),
    ],
)
def test_the_condition_is_the_planted_one(titles, is_wrong, condition):
    assert titles(wrong_if(is_wrong), lambda x: x.sin(), (torch.randn(4, 32),)) == [
        f"wrong output when {condition}"
    ]


def test_memory_and_state(titles, with_backward):
    call = lambda x: x * 1, (torch.randn(4, 8),)
    kept = {}

    def static(x):
        return kept.setdefault(x.shape, torch.empty_like(x)).detach().copy_(x)

    def unwritten(x):
        return x + 0 * torch.empty_like(x)

    def overrunning(x):
        x.detach().as_strided((1,), (1,), x.untyped_storage().nbytes() // 4 - 64).data.zero_()
        return x * 1

    assert titles(lambda x: x.view_as(x), *call) == ["output is no copy"]
    assert titles(lambda x: x.add_(1) - 1, *call, skip="values") == ["forward overwrites x"]
    assert titles(lambda x: x.add_(1) - 1, *call, overwrites="x", skip="values") == []
    assert titles(lambda x: x.mul_(1), *call, overwrites="x") == []
    assert titles(unwritten, *call) == ["wrong output"]
    assert titles(overrunning, *call) == ["forward overwrites memory past x"]
    assert "called a second time" in titles(static, *call, forward_only=True)[0]
    scratching = with_backward(torch.clone, lambda g, x: g.neg_().neg())
    assert titles(scratching, *call) == ["backward overwrites the cotangent"]
    assert titles(scratching, *call, overwrites=["cotangent"]) == []


def test_what_the_reference_writes_in_place_is_a_result(titles):
    def step(weight, gradient):
        weight.sub_(gradient / 10)

    call = step, (torch.randn(5), torch.randn(5))
    assert (
        titles(lambda weight, gradient: [weight.add_(gradient, alpha=-0.1), None][1], *call) == []
    )
    assert titles(lambda weight, gradient: None, *call) == ["wrong new value of weight"]


def test_a_contract_keeps_cases_inside_it(calls):
    seen = calls(
        lambda x, y, mode: x + y,
        (torch.rand(4, 64) + 2, torch.ones(64), "a"),
        axes={"x": "rows width"},
        sizes={"width": [64, 96, 5120]},
        where=lambda rows: rows % 4 == 0,
        inputs={
            "x": (2, 3),
            "y": lambda shape, width: torch.full(shape, width / 64),
            "mode": ["b"],
        },
    )
    assert {x.shape[1] for x, _, _ in seen} == {64, 96, 5120}
    assert all(len(x) % 4 == 0 and 2 <= x.min() <= x.max() <= 3 for x, _, _ in seen)
    assert max(len(x) for x, _, _ in seen) > 100
    assert all((y == len(y) / 64).all() for _, y, _ in seen)
    assert {mode for _, _, mode in seen} == {"a", "b"}


def test_nan_empty_tensors_and_second_order_are_by_option(titles, with_backward):
    call = lambda x: x.sin(), (torch.randn(4, 8),)
    kernels = {
        "non_finite": lambda x: x.nan_to_num().sin(),
        "empty": lambda x: x.sin() if x.numel() else x.sum(),
        "second_order": with_backward(torch.sin, lambda g, x: g * (2 * x.detach() - x).cos()),
    }
    for option, kernel in kernels.items():
        assert titles(kernel, *call) == []
        assert titles(kernel, *call, level="full", skip=["mixed"], **{option: True}), option


@pytest.mark.parametrize("kernel", KERNELS, ids=lambda kernel: kernel.name)
def test_a_tiled_kernel_passes(checked, kernel):
    result = checked(kernel.make(""), kernel.reference, kernel.example(), dtypes="bfloat16")
    assert result.passed, result


def test_positions_restart_and_every_label_can_be_ignored(titles):
    call = lambda x, positions: x * positions, (torch.randn(2, 6), torch.arange(6))
    assert titles(
        lambda x, positions: x * (positions[0] + torch.arange(len(positions))), *call
    ) == ["wrong output when positions starts again in the middle of a row"]

    def loss(x, labels, least=1):
        total = functional.cross_entropy(x, labels, reduction="sum")
        return total / (labels >= 0).sum().clamp(min=least)

    example = torch.randn(4, 9), torch.tensor([1, -100, 3, 0])
    assert titles(lambda x, labels: loss(x, labels, 0), loss, example) == [
        "wrong output when labels holds only its sentinel"
    ]


def test_a_gradient_that_a_convolution_was_not_asked_for_is_no_obstacle(titles):
    def convolved(x, weight):
        return functional.conv1d(x, weight, groups=len(weight))

    example = torch.randn(2, 4, 12), torch.randn(4, 1, 3)
    assert titles(lambda x, weight: convolved(x * 3, weight) / 3, convolved, example) == []

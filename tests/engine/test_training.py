"""Layers and optimisers."""

import pytest

from harness import engine
from harness.engine import nn, optim

OPTIMISERS = [optim.SGD, optim.Adam, optim.AdamW, optim.Adamax, optim.RMSprop, optim.Adagrad]


def test_parameters_are_found_through_nesting_and_shared_ones_once():
    shared = nn.Linear(2, 2)
    model = nn.Sequential(shared, nn.Sequential(nn.LayerNorm(2, bias=False), shared))
    assert [name for name, _ in model.named_parameters()] == ["0.weight", "0.bias", "1.0.weight"]


def test_eval_reaches_nested_dropout():
    model, x = nn.Sequential(nn.Sequential(nn.Dropout(1.0))), engine.ones(2)
    assert model(x).tolist() == [0, 0]
    assert model.eval()(x).tolist() == [1, 1]


def test_an_embedding_keeps_its_padding_row_at_zero():
    layer = nn.Embedding(3, 1, padding_idx=0)
    layer(engine.tensor([0, 2, 2])).sum().backward()
    assert (layer.weight[0].item(), layer.weight.grad.tolist()) == (0, [[0], [0], [2]])


def test_batch_norm_rebinds_its_running_statistics():
    mean, variance = engine.zeros(1), engine.ones(1)
    x = engine.tensor([[1.0], [3.0]], requires_grad=True)
    engine.batch_norm(x, mean, variance, training=True, momentum=0.5)
    assert (mean.item(), variance.item(), mean.requires_grad) == (1, 1.5, False)


@pytest.mark.parametrize("kind", OPTIMISERS)
def test_an_optimiser_descends_and_keeps_no_graph(kind):
    x, idle = nn.Parameter([1.0, -1.0]), nn.Parameter([1.0])
    optimizer = kind([x, idle], lr=0.1)
    for _ in range(40):
        optimizer.zero_grad()
        (x * x).sum().backward()
        optimizer.step()
    assert not any(tensor._node.inputs for tensor in (x, *optimizer.state[x].values()))
    assert x.abs().amax().item() < 0.3
    assert idle.item() == 1


def test_groups_have_their_own_options_and_state_has_torch_keys():
    a, b = nn.Parameter([0.0]), nn.Parameter([0.0])
    optimizer = optim.Adam([{"params": [a]}, {"params": [b], "lr": 0.5}], lr=0.25)
    (a + b).backward()
    optimizer.step()
    assert (a.item(), b.item()) == pytest.approx((-0.25, -0.5))
    assert set(optimizer.state[a]) == {"step", "exp_avg", "exp_avg_sq"}


@pytest.mark.parametrize(
    ("kind", "options", "message"),
    [
        (optim.SGD, {"lr": -1}, "lr cannot be negative"),
        (optim.SGD, {"nesterov": True}, "needs momentum"),
        (optim.Adam, {"betas": (1.0, 0.5)}, "betas"),
    ],
)
def test_bad_options_are_refused(kind, options, message):
    with pytest.raises(ValueError, match=message):
        kind([nn.Parameter([0.0])], **options)

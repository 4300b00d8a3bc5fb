import copy

import pytest
import torch
from torch import nn

import harness


class Block(nn.Module):
    def __init__(self):
        super().__init__()
        self.norm, self.up, self.act = nn.LayerNorm(8), nn.Linear(8, 16), nn.GELU()
        self.drop, self.down = nn.Dropout(0.2), nn.Linear(16, 8)

    def forward(self, x):
        return x + self.down(self.drop(self.act(self.up(self.norm(x)))))


def model(depth=3):
    return nn.Sequential(*(Block() for _ in range(depth)))


def example():
    return (torch.randn(2, 5, 8),)


class Halved(nn.Module):
    def forward(self, x):
        return nn.functional.gelu(x.detach() / 2 + x / 2)


def test_models_with_other_weights_and_dropout_agree_and_are_left_alone(checked):
    subject, reference = model(), model()
    before = copy.deepcopy(subject.state_dict())
    result = checked(subject, reference, example(), dtypes=["float32", "bfloat16"])
    assert result.passed, result
    assert "0.drop, 1.drop, 2.drop ran in eval mode" in str(result)
    assert all(torch.equal(before[name], now) for name, now in subject.state_dict().items())
    assert all(weight.grad is None for weight in reference.parameters())
    assert subject[0].drop.training


@pytest.mark.parametrize("dtype", ["float32", "bfloat16"])
@pytest.mark.parametrize(
    ("name", "part", "phase"),
    [
        ("norm", nn.LayerNorm(8, 1e-6), "forward"),
        ("act", nn.SiLU(), "forward"),
        ("act", Halved(), "backward"),
    ],
)
def test_the_first_submodule_that_diverges_is_named(checked, dtype, name, part, phase):
    subject = model()
    setattr(subject[1], name, part)
    [finding] = checked(subject, model(), example(), dtypes=dtype).findings
    assert (finding.submodule, finding.phase) == (f"1.{name}", phase)
    assert f"1.{name} diverges first, in {phase}" in str(finding)


def test_a_fault_that_needs_other_sizes_or_weights_is_named_too(checked):
    subject = model()
    norm = subject[2].norm
    norm.forward = lambda x: nn.functional.layer_norm(
        x, (8,), norm.weight, norm.bias - norm.bias.detach()
    )
    [finding] = checked(subject, model(), example()).findings
    assert (finding.submodule, finding.condition) == (
        "2.norm",
        "the weights are not the initial ones",
    )

    subject = model()
    subject[0].act.forward = lambda x: nn.functional.gelu(x) + (x.shape[1] > 20)
    [finding] = checked(subject, model(), example()).findings
    assert (finding.submodule, finding.condition) == ("0.act", "input.shape[1] is 21 or more")


def test_a_parent_is_named_for_its_own_code(checked):
    subject = model()
    block = subject[1]
    block.forward = lambda x: Block.forward(block, x) - x / 10
    assert checked(subject, model(), example()).findings[0].submodule == "1"


def test_work_that_is_only_split_otherwise_passes(checked):
    subject = model(1)
    block = subject[0]
    block.act.forward = lambda x: 2 * nn.functional.gelu(x)
    block.down.forward = lambda x: nn.functional.linear(x / 2, block.down.weight, block.down.bias)
    result = checked(subject, model(1), example())
    assert result.passed, result


def test_buffer_updates_are_judged(titles):
    call = nn.BatchNorm1d(4), (torch.randn(6, 4),)
    assert titles(nn.BatchNorm1d(4), *call) == []
    assert "wrong new value of running_mean" in titles(nn.BatchNorm1d(4, momentum=0.2), *call)[0]
    assert not call[0].running_mean.any()


class Renamed(nn.Module):
    def __init__(self):
        super().__init__()
        self.proj = nn.Linear(8, 3)

    def forward(self, x):
        return self.proj(x)


def test_parameters_pair_up_by_name_or_by_a_map(titles):
    reference = nn.Sequential(nn.Linear(8, 3))
    with pytest.raises(
        harness.HarnessError, match=r"only the reference has 0\.weight, 0\.bias; only fn"
    ):
        titles(Renamed(), reference, example())
    with pytest.raises(
        harness.HarnessError, match=r"weight has the shape \(3, 8\) in the reference"
    ):
        titles(nn.Linear(8, 4), reference[0], example())
    with pytest.raises(harness.HarnessError, match='fn has no "prj"'):
        titles(Renamed(), reference, example(), names={"0": "prj"})
    for names in ({"0": "proj"}, {"proj.weight": "0.weight", "proj.bias": "0.bias"}):
        assert titles(Renamed(), reference, example(), names=names) == []


def test_a_compiled_module_stays_compiled_in_its_copy(titles):
    class Telling(nn.Module):
        def forward(self, x):
            return x + torch.compiler.is_compiling()

    in_place = Telling()
    in_place.compile(backend="eager")
    for subject in (torch.compile(Telling(), backend="eager"), in_place):
        assert titles(subject, Telling(), example(), level="example")


def test_a_bias_before_a_norm_whose_gradient_is_zero_passes(titles):
    def net():
        return nn.Sequential(nn.Conv2d(3, 8, 3), nn.BatchNorm2d(8))

    subject = net().to(memory_format=torch.channels_last)
    assert titles(subject, net(), (torch.randn(4, 3, 12, 12),)) == []


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_scripted_modules_and_sparse_gradients(titles):
    assert titles(torch.jit.script(nn.Linear(8, 3)), nn.Linear(8, 3), example()) == []
    tokens = (torch.randint(9, (2, 5)),)
    assert titles(nn.Embedding(9, 4, sparse=True), nn.Embedding(9, 4), tokens) == []

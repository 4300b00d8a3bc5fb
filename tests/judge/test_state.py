"""Faults of memory and state fail under the use that looks for them, and honest twins pass."""

from functools import partial

import numpy as np
import pytest
import torch
import torch.nn.functional as F

from harness import Adapter
from harness.adapters import torch_memory as memory
from harness.adapters.engine import EngineAdapter
from harness.adapters.loading import load_adapter
from harness.adapters.numeric import NumericAdapter
from harness.adapters.torch import TorchAdapter
from harness.catalogue.plan import plan
from harness.checking.checker import quiet
from harness.core.sample import Operand, Sample
from harness.samples.data import arrays_of
from harness.samples.overlaps import OVERLAPS
from harness.samples.state import STATE_USES, with_state


def sample_of(bench, op, *shapes, dtype="float32", layout="", **params):
    """A list of shapes stands for an argument that is a list."""
    target, operands = bench.targets[op], []
    for (name, argument), given in zip(target.inputs.items(), shapes, strict=False):
        domain = argument.domain
        own = {"index": "int64", "mask": "bool"}.get(domain.kind, dtype)
        grad = domain.is_differentiable and "float" in own
        for slot, shape in enumerate(given) if isinstance(given, list) else [(None, given)]:
            operands.append(Operand(name, slot, shape, own, grad, layout=layout, domain=domain))
    names = {**target.definition.signature.defaults, **params}
    return Sample(op, "usage", dtype, 0, tuple(operands), params, terms=0, names=names)


def problems(bench, subject, sample, use="", reference=None):
    """Of all the variants, as (pass, kind, operand)."""
    subject = {sample.op: subject} if not isinstance(subject, Adapter | dict) else subject
    checker, variants = (
        bench.checker(subject, reference),
        [*with_state(sample, use)] if use else [sample],
    )
    assert variants
    with quiet():
        records = [checker.check(bench.targets[sample.op], variant) for variant in variants]
    found = [problem for record in records for problem in record.get("problems", ())]
    return {(problem["phase"], problem["kind"], problem["operand"]) for problem in found}


def function(forward, backward):
    """An autograd function from `forward(ctx, ...)` and `backward(ctx, cotangent)`."""
    methods = {"forward": staticmethod(forward), "backward": staticmethod(backward)}
    return type("Kernel", (torch.autograd.Function,), methods).apply


class Cache:
    """Keeps `pack(tensor)` for as long as `key(tensor)` stays the same."""

    def __init__(self, key, pack=torch.clone):
        self.key, self.pack, self.held = key, pack, (None, None, None)

    def __call__(self, tensor):
        if self.held[0] != self.key(tensor):
            self.held = self.key(tensor), self.pack(tensor.detach()), tensor
        return self.held[1]


def straight_through(tensor, values):
    return values + (tensor - tensor.detach())


def conv_with_packed_weight(key):
    packed = Cache(key)
    return lambda x, weight: F.conv1d(x, straight_through(weight, packed(weight)))


def linear_with_weight_packed_for_backward(key):
    packed = Cache(key)

    def forward(ctx, x, weight):
        ctx.save_for_backward(x, weight)
        return x @ weight.T

    return function(
        forward, lambda ctx, g: (g @ packed(ctx.saved_tensors[1]), g.T @ ctx.saved_tensors[0])
    )


def sum_that_is_remembered(key):
    total = Cache(key, torch.sum)
    return lambda x: total(x).clone()


def masked_select_with_kept_mask(key):
    kept = Cache(key)
    return lambda x, mask: torch.masked_select(x, kept(mask))


CACHING = [
    (conv_with_packed_weight, "conv1d", [(2, 3, 6), (4, 3, 2)], "float32", "forward"),
    (linear_with_weight_packed_for_backward, "linear", [(2, 3), (4, 3)], "float32", "backward"),
    (sum_that_is_remembered, "sum", [(40,)], "int64", "forward"),
    (masked_select_with_kept_mask, "masked_select", [(5, 7), (5, 7)], "float32", "forward"),
]


@pytest.mark.parametrize(("make", "op", "shapes", "dtype", "phase"), CACHING)
def test_a_cache_must_notice_an_update(bench, make, op, shapes, dtype, phase):
    sample = sample_of(bench, op, *shapes, dtype=dtype)
    for key in (id, torch.Tensor.data_ptr):
        assert not problems(bench, make(key), sample)
        assert phase in {found[0] for found in problems(bench, make(key), sample, "updated")}
    assert not problems(bench, make(lambda x: (id(x), x._version)), sample, "updated")


def test_a_cache_of_a_strided_operand_must_notice_an_update(bench):
    sample = sample_of(bench, "conv1d", (2, 3, 6), (4, 3, 2), dtype="bfloat16", layout="transposed")
    assert problems(bench, conv_with_packed_weight(torch.Tensor.data_ptr), sample, "updated")
    honest = conv_with_packed_weight(lambda x: (x.data_ptr(), x._version))
    assert not problems(bench, honest, sample, "updated")


def test_an_update_that_does_not_arrive_is_not_held_against_the_op(bench):
    subject = type("Subject", (EngineAdapter,), {"assign": lambda *args: None})()
    found = problems(bench, subject, sample_of(bench, "exp", (3,)), "updated")
    assert found == {("forward", "missing", "")}


def in_one_buffer(op):
    buffers = {}
    return lambda x: buffers.setdefault(x.shape, torch.zeros_like(x)).copy_(op(x))


ALIASING = {
    "clone": (lambda x: x.view_as(x), [(2, 3)], {}),
    "cat": (lambda parts: parts[0], [[(2, 3)]], {}),
    "stack": (lambda parts: parts[0][None], [[(2, 3)]], {}),
    "flip": (lambda x, dims: x, [(1, 3)], {"dims": (0,)}),
    "tile": (lambda x, dims: x.expand(4, 3), [(1, 3)], {"dims": (4, 1)}),
    "zeros_like": (lambda x: x.new_zeros(()).expand(x.shape), [(2, 3)], {}),
    "neg": (in_one_buffer(torch.neg), [(3,)], {}),
}


@pytest.mark.parametrize("op", ALIASING)
def test_a_result_may_not_share_memory_where_torchs_does_not(bench, op):
    wrong, shapes, params = ALIASING[op]
    sample = sample_of(bench, op, *shapes, dtype="int32", **params)
    assert not problems(bench, wrong, sample)
    assert {found[:2] for found in problems(bench, wrong, sample, "overwritten")} == {
        ("forward", "alias")
    }
    assert not problems(bench, getattr(torch, op), sample, "overwritten")


def test_two_outputs_may_not_share_memory(bench):
    def adam(param, grads, **options):
        *kept, second_moment, _ = TorchAdapter.ops["adam"](param, grads, **options)
        return *kept, second_moment, second_moment  # after one step it is its own maximum

    sample = sample_of(bench, "adam", (3,), [(3,)], amsgrad=True)
    assert not problems(bench, adam, sample)
    assert problems(bench, adam, sample, "overwritten") == {("forward", "alias", "output 3")}


def test_where_torch_gives_a_view_a_copy_or_a_view_will_do(bench):
    sample = sample_of(bench, "reshape", (2, 3), shape=(6,))
    assert not problems(bench, torch.reshape, sample, "overwritten")
    assert not problems(bench, lambda x, shape: x.reshape(shape).clone(), sample, "overwritten")


def test_a_gradient_may_be_the_cotangent_but_not_an_input(bench):
    def product(ctx, x, y):
        ctx.save_for_backward(y, x)
        return x * y

    sample = sample_of(bench, "mul", (3,), (3,)).but(cotangent="ones")
    found = problems(
        bench, function(product, lambda ctx, g: ctx.saved_tensors), sample, "overwritten"
    )
    assert found == {("backward", "alias", f"gradient of {name}") for name in "xy"}
    passing_on = function(lambda ctx, x, y: x - y, lambda ctx, g: (g, -g))
    assert not problems(bench, passing_on, sample_of(bench, "sub", (3,), (3,)), "overwritten")


def test_gradients_that_share_memory_fail_once_they_accumulate(bench):
    def views(ctx, g):
        shared = g.clone()
        return shared.detach(), shared.detach()

    sample = sample_of(bench, "add", (3,), (3,)).but(use="accumulate")
    assert problems(bench, function(lambda ctx, x, y: x + y, views), sample)
    assert not problems(bench, function(lambda ctx, x, y: x + y, lambda ctx, g: (g, g)), sample)


@pytest.mark.parametrize("use", ["overwritten", "overlapping"])
def test_a_framework_with_other_views_is_not_judged_by_torchs(bench, use):
    pytest.importorskip("autograd")
    found = problems(bench, load_adapter("autograd"), sample_of(bench, "add", (3,), (3,)), use)
    assert found == {("forward", "missing", "")}


def test_only_torch_says_which_results_may_be_views(bench):
    sample = sample_of(bench, "reshape", (2, 3), shape=(6,))
    assert problems(bench, {}, sample, "overwritten", EngineAdapter()) == {
        ("forward", "missing", "")
    }


def with_scratch(op, slope, backward):
    def forward(ctx, x):
        ctx.slope = slope(x)
        return op(x)

    return function(forward, backward)


def freeing(ctx, g):
    return g * vars(ctx).pop("slope")


def remembering(ctx, g):
    return vars(ctx).setdefault("gradient", g * ctx.slope)


@pytest.mark.parametrize(
    ("op", "slope", "backward", "kind"),
    [
        ("sin", torch.cos, lambda ctx, g: ctx.slope.mul_(g), "value"),
        ("exp", torch.exp, remembering, "value"),
        ("sinh", torch.cosh, freeing, "exception"),
    ],
)
def test_backward_must_leave_its_graph_usable(bench, op, slope, backward, kind):
    sample, make = sample_of(bench, op, (5,)), partial(with_scratch, getattr(torch, op), slope)
    assert not problems(bench, make(backward), sample)
    assert {found[:2] for found in problems(bench, make(backward), sample, "retained")} == {
        ("backward", kind)
    }
    assert not problems(bench, make(lambda ctx, g: g * ctx.slope), sample, "retained")


def same_address(x, y):
    return x.data_ptr() == y.data_ptr()


def same_storage(x, y):
    return x.untyped_storage().data_ptr() == y.untyped_storage().data_ptr()


@pytest.mark.parametrize("op", ["matmul", "sub", "maximum", "eq"])
@pytest.mark.parametrize(("is_same", "failing"), [(same_address, 2), (same_storage, 4)])
def test_operands_that_share_a_buffer_are_not_one_tensor(bench, op, is_same, failing):
    def taking_for_one(is_same):
        return lambda x, y: getattr(torch, op)(x, x if is_same(x, y) else y)

    sample, wrong = sample_of(bench, op, (3, 3), (3, 3)), taking_for_one(is_same)
    assert not problems(bench, wrong, sample)
    failed = [way for way in OVERLAPS if problems(bench, wrong, sample.but(use=way))]
    # Dense operands at one address have equal values, so only their gradients tell them apart.
    assert failed == list(OVERLAPS[op == "eq" : failing])
    assert not problems(bench, taking_for_one(lambda x, y: x is y), sample, "overlapping")


def test_overlapping_operands_stay_within_their_domains(bench):
    sample = sample_of(bench, "batch_norm_update", (4, 3), (3,), (3,), momentum=0.1)
    ways = list(with_state(sample, "overlapping"))
    assert len(ways) == 3
    assert all((arrays_of(way)[2] > 0).all() for way in ways)
    assert not list(with_state(sample_of(bench, "exp", (3,)), "overlapping"))


def scribbling(when):
    def forward(ctx, x):
        ctx.save_for_backward(x)
        y = x.exp()
        if when == "forward" and ctx.needs_input_grad[0]:
            x.data.zero_()
        return y

    def backward(ctx, g):
        gradient = g * ctx.saved_tensors[0].exp()
        if when != "forward" and (when == "backward" or not torch.is_grad_enabled()):
            ctx.saved_tensors[0].data.add_(1)
        return gradient

    return function(forward, backward)


@pytest.mark.parametrize("use", ["", "accumulate", "second_order", "updated", "retained"])
@pytest.mark.parametrize("phase", ["forward", "backward"])
def test_a_changed_input_is_blamed_on_the_pass_that_changed_it(bench, phase, use):
    found = problems(bench, scribbling(phase), sample_of(bench, "exp", (3,)).with_stored_use(use))
    assert [problem for problem in found if problem[1] == "mutation"] == [(phase, "mutation", "x")]


def test_a_write_between_the_elements_of_an_operand_is_a_change(bench):
    def backward(ctx, g):
        ctx.x.data.as_strided((1,), (1,), 1).zero_()
        return -g

    kernel = function(lambda ctx, x: -vars(ctx).setdefault("x", x), backward)
    found = problems(bench, kernel, sample_of(bench, "neg", (4,), layout="stepped"))
    assert found == {("backward", "mutation", "x")}


FACTORIES = [
    lambda x: torch.empty(x.shape, dtype=x.dtype),
    lambda x: torch.empty_like(x),
    lambda x: x.new_empty(x.shape),
    lambda x: torch.empty_strided(x.shape, x.stride(), dtype=x.dtype),
]


@pytest.fixture(params=["cpu", "gpu"])
def either_poison(request, monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_initialized", lambda: request.param == "gpu")


@pytest.mark.usefixtures("either_poison")
@pytest.mark.parametrize("empty", FACTORIES)
def test_memory_that_was_never_written_shows(bench, empty):
    seen = []

    def adding(into):
        def backward(ctx, g):
            seen.append(into(g))
            return seen[-1] - g

        return function(lambda ctx, x: -x, backward)

    sample = sample_of(bench, "neg", (4,))
    assert problems(bench, adding(empty), sample) == {("backward", "value", "gradient of x")}
    assert seen[0].isnan().all()
    assert not problems(bench, adding(lambda g: empty(g).zero_()), sample)
    with TorchAdapter()._poisoning_memory():
        assert empty(torch.ones(2, dtype=torch.int16)).tolist() == [32767] * 2


@pytest.mark.usefixtures("either_poison")
def test_the_poison_reaches_only_the_subject(bench):
    def state():
        has_mode = torch.overrides.has_torch_function((torch.ones(1),))
        return torch.are_deterministic_algorithms_enabled(), has_mode

    def noting(x):
        seen.append(state())
        return -x

    before, seen = state(), []
    reference = type("Reference", (TorchAdapter,), {"ops": {"neg": noting}})()
    found = problems(bench, lambda x: 1 / 0, sample_of(bench, "neg", (4,)), reference=reference)
    assert found == {("forward", "exception", "")}
    assert set(seen) == {before} == {state()}


def test_on_a_gpu_the_poison_reaches_registered_ops_and_leaves_their_kernels_alone():
    @torch.library.custom_op("state_test::unwritten", mutates_args=())
    def unwritten(x: torch.Tensor) -> torch.Tensor:
        assert not torch.are_deterministic_algorithms_enabled()
        return torch.empty_like(x)

    with memory.FillingFactories():
        assert unwritten(torch.ones(9)).isnan().all()


VARIED = """add pow floor_divide maximum eq where lerp matmul linear conv1d kron clone to cat split
reshape permute expand flip getitem gather masked_select sum max sort softmax layer_norm
batch_norm_update cross_entropy scaled_dot_product_attention sgd adam dropout"""


def state_verdicts(bench, checker, ops):
    verdicts = set()
    for op in ops.split():
        planned = plan(bench.catalogue[op], "shapes", "float32", "quick", 0)
        sizes = {s.id: [np.prod(x.shape) for x in s.operands] for s in planned}
        plain = min(
            planned, key=lambda s: (bool(s.triggers), min(sizes[s.id]) < 4, sum(sizes[s.id]))
        )
        cases = [case for use in STATE_USES for case in with_state(plain, use)]
        records = checker.check_groups(bench.targets[op], [cases])[0]["cases"]
        verdicts |= {
            (case.use, record["verdict"]) for case, record in zip(cases, records, strict=True)
        }
    return verdicts


@pytest.mark.parametrize("subject", [TorchAdapter, EngineAdapter])
def test_right_frameworks_pass_every_use(bench, subject):
    verdicts = state_verdicts(bench, bench.checker(subject()), VARIED)
    uses = {"updated", "overwritten", "retained", *OVERLAPS}
    assert verdicts - {("overlapping:strided", "known")} == {(use, "pass") for use in uses}


@pytest.mark.parametrize("use", ["updated", "retained", "overlapping"])
def test_finite_differences_judge_the_uses_too(bench, use):
    sample = sample_of(bench, "matmul", (2, 2), (2, 2), dtype="float64")
    assert not problems(bench, EngineAdapter(), sample, use, NumericAdapter(EngineAdapter()))


@pytest.mark.parametrize("name", ["autograd", "mygrad", "mlx", "tinygrad"])
def test_other_frameworks_take_an_update(bench, name):
    pytest.importorskip(name)
    sample = sample_of(bench, "mul", (2, 3), (3,))
    assert not problems(bench, load_adapter(name), sample, "updated")


def test_a_spec_can_ask_for_each_use(bench_with):
    cases = "".join(f"  - {{shapes: {{x: [2, 2], y: [2, 2]}}, use: {use}}}\n" for use in STATE_USES)
    bench = bench_with(f"op: blend\nfamily: binary\nexpr: x * y\ncases:\n{cases}")
    triggers = {
        r["triggers"] for r in bench.records("blend", EngineAdapter()) if r["verdict"] == "pass"
    }
    assert {"use=updated", "use=overwritten", "use=retained", "use=overlapping:strided"} <= triggers

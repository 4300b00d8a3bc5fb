"""The C executor against the NumPy one, at sizes that the catalogue does not reach."""

import math
import tracemalloc

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from test_views import move, numbered

from harness import engine
from harness.engine.compiler import loops, products

seeded = settings(max_examples=150, derandomize=True, deadline=None, database=None)


@pytest.fixture(autouse=True, scope="module")
def three_threads_however_small():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("OMP_NUM_THREADS", "3")
        patch.setattr(loops, "_WORK_PER_THREAD", 200)
        patch.setattr(products, "_WORK_PER_THREAD", 50)
        products.laid_out.cache_clear()
        yield
    products.laid_out.cache_clear()


def whole_numbers(*shape, dtype="float32"):
    """Their sums are exact in any order."""
    values = np.random.default_rng(shape).integers(-4, 5, shape)
    return engine.tensor(values, dtype, requires_grad=np.dtype(dtype).kind == "f")


def with_gradients(function, inputs, executor):
    with engine.use_executor(executor):
        y = function(*inputs)
        results = [y, *engine.grad(y, inputs, whole_numbers(*y.shape).to(y.dtype).detach())]
        engine.compute(*results)
        return [result.numpy() for result in results]


def assert_as_numpy(function, inputs, executor="fused"):
    got, expected = (with_gradients(function, inputs, name) for name in (executor, "numpy"))
    for array, other in zip(got, expected, strict=True):
        np.testing.assert_array_equal(array, other, strict=True)


@seeded
@given(st.data(), st.lists(st.sampled_from([1, 2, 3, 8, 70]), min_size=1, max_size=3))
def test_loads_through_any_views(data, shape):
    x = numbered(*shape)
    for _ in range(data.draw(st.integers(1, 5))):
        x = move(data, x)
    axis = data.draw(st.integers(0, x.ndim - 1))
    with engine.use_executor("fused"):
        got = [(-x).tolist(), x.sum(axis).tolist()]
    assert got == [(-x).tolist(), x.sum(axis).tolist()]


@seeded
@given(st.data(), st.lists(st.sampled_from([0, 1, 2, 5, 40]), min_size=1, max_size=3))
def test_any_affine_reindex(data, shape):
    def expression():
        strides = data.draw(st.lists(st.integers(-2, 2), min_size=len(shape), max_size=len(shape)))
        terms = [f"{stride} * i{axis}" for axis, stride in enumerate(strides)]
        return " + ".join([*terms, str(data.draw(st.integers(-3, 8)))])

    places = [expression(), expression()]
    assert_as_numpy(lambda x: engine.reindex(x, shape, places, fill=7), [whole_numbers(6, 30)])


@pytest.mark.parametrize("text", ["i0 * 10000000000", "(i0 - i1) * 10000000000 + i1"])
def test_strides_that_would_compose_past_64_bits(text):
    def thrice(x):
        for _ in range(3):
            x = engine.reindex(x, [2, 2], [text, "i1"])
        return x

    assert_as_numpy(thrice, [whole_numbers(2, 2)])


def test_masks_with_different_fills_around_a_computed_value():
    def padded(x):
        return engine.pad(engine.pad(x * 2, (1, 2), value=-1), (1, 1, 2, 0), value=5) + 1

    assert len(engine.schedule(padded(whole_numbers(3, 4))).kernels) == 1
    assert_as_numpy(padded, [whole_numbers(3, 4)])


sizes = st.sampled_from([1, 2, 3, 17, 40])


@seeded
@given(st.data(), st.tuples(sizes, sizes, sizes), st.sampled_from(["float32", "float64"]))
def test_matrix_products_in_any_layout(data, sides, dtype):
    def operand(rows, columns):
        shape = (*data.draw(st.sampled_from([(), (1,), (3,), (2, 1), (2, 3)])), rows, columns)
        order = data.draw(st.permutations(range(len(shape))))
        step = data.draw(st.sampled_from([1, 2]))
        stored = whole_numbers(*(shape[axis] * step for axis in order), dtype=dtype)
        kept = (slice(None, None, step),) * len(shape)
        return stored, lambda x: x[kept].permute(np.argsort(order).tolist())

    (a, left), (b, right) = operand(*sides[:2]), operand(*sides[1:])
    assert_as_numpy(lambda a, b: left(a) @ right(b), [a, b])


@settings(seeded, max_examples=80)
@given(st.data(), st.integers(1, 3), st.sampled_from(["fused", "untuned"]))
def test_convolutions_and_both_gradients(data, rank, executor):
    def each(*choices):
        return data.draw(st.tuples(*[st.sampled_from(choices)] * rank))

    batch, groups, inputs, outputs = data.draw(st.tuples(*[st.sampled_from([1, 2, 5])] * 4))
    options = {"stride": each(1, 2, 3), "padding": each(0, 1, 2), "dilation": each(1, 2)}
    x = whole_numbers(batch, groups * inputs, *each(5, 6, 9))
    weight = whole_numbers(groups * outputs, inputs, *each(1, 2, 3))
    convolve = getattr(engine, f"conv{rank}d")
    assert_as_numpy(lambda x, w: convolve(x, w, groups=groups, **options), [x, weight], executor)


def test_an_image_too_large_to_pack_at_once(monkeypatch):
    monkeypatch.setattr(products, "_MOST_PACKED", 500)
    inputs = [whole_numbers(2, 3, 19, 21), whole_numbers(4, 3, 3, 3)]
    assert_as_numpy(lambda x, w: engine.conv2d(x, w, padding=1), inputs)


def test_pooling_and_embedding():
    rows = engine.tensor(np.arange(3000) * 7 % 50)
    assert_as_numpy(lambda x: engine.max_pool2d(x, 3, 2, 1), [whole_numbers(7, 5, 60, 50)])
    assert_as_numpy(lambda table: engine.embedding(rows, table), [whole_numbers(50, 33)])


def test_a_position_out_of_range_raises_and_is_never_read():
    late = engine.tensor([1, 10**12]) + 0
    with engine.use_executor("fused"), pytest.raises(IndexError, match="1000000000000 is out of"):
        engine.gather(whole_numbers(3), 0, late).tolist()


SPECIALS = [math.nan, math.inf, -math.inf, 0.0, -0.0, 1e-40, 1.0, -2.5, 3e38]


@pytest.mark.parametrize(
    "function",
    [
        lambda a, b: engine.maximum(a, b) - engine.minimum(b, a),
        lambda a, b: engine.where(a * 0 == 0, a + b - a, 1 / (b * 0)),
        lambda a, b: engine.remainder(a, b) + engine.floor_divide(a, b),
        lambda a, b: (a + b).amax(1) + (a * b).sum(1),
    ],
)
def test_ieee_behaviour_in_every_lane_of_a_vector(function):
    a, b = (
        engine.tensor(np.tile(grid, (9, 9)), "float32") for grid in np.meshgrid(*[SPECIALS] * 2)
    )
    with engine.use_executor("fused"):
        got = function(a, b).numpy()
    np.testing.assert_array_equal(got, function(a, b).numpy())


@pytest.mark.parametrize("half", [engine.float16, engine.bfloat16])
def test_half_types_convert_exactly(half):
    every = np.arange(2**16, dtype=np.uint16).view(half)
    with np.errstate(all="ignore"):
        wide = every.astype(np.float32)
        ties = wide[:-1] / 2 + wide[1:] / 2
        near = np.concatenate([wide, ties, np.nextafter(ties, 0), ties * 1.0001, [65520, 3.4e38]])
        near = near.astype(np.float32)
        expected = near.astype(half).astype(np.float32)
    with engine.use_executor("fused"):
        np.testing.assert_array_equal(engine.tensor(every).to("float32").numpy(), wide)
        np.testing.assert_array_equal(np.float32(engine.tensor(near).to(half).numpy()), expected)


def test_equal_inputs_give_equal_results_wherever_they_lie():
    x = engine.tensor(np.full(1003, 0.7315, np.float32), requires_grad=True)
    with engine.use_executor("fused"):
        top = x.tanh().exp().amax()
        top.item()
        shares = engine.grad(top, x)[0].numpy()
    assert len(set(shares)) == 1
    assert shares[0] > 0


def test_a_long_chain_is_cut_into_kernels_that_share_their_code():
    y = x = engine.tensor([1.0, 2.0])
    for _ in range(3000):
        y = (y + x).flip(0).reshape(2, 1).reshape(2)
    with engine.use_executor("fused"), engine.recording_kernels() as ran:
        assert y.tolist() == [4501.0, 4502.0]
    assert len({kernel.steps for kernel in ran}) <= 4 < len(ran)


def test_values_that_nothing_needs_any_more_are_freed_on_the_way():
    y = engine.tensor(np.ones(100_000))
    for _ in range(100):
        y = y.cumsum(0) / y.sum()
    with engine.use_executor("fused"):
        tracemalloc.start()
        y.numpy()
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    assert peak < 10 * 800_000


def test_a_gradient_read_later_does_not_compute_the_forward_again():
    x = whole_numbers(20, 20)
    with engine.use_executor("fused"), engine.recording_kernels() as ran:
        loss = (x @ x).tanh().sum()
        loss.item()
        engine.grad(loss, x)[0].numpy()
    assert sum(kernel.tuned for kernel in ran) == 3


def test_a_replay_builds_nothing_and_leaves_earlier_results_alone(monkeypatch):
    def step(x, w):
        loss = (x @ w).relu().sum()
        return loss, *engine.grad(loss, w)

    x, w = whole_numbers(20, 30), whole_numbers(30, 10)
    traced = engine.subgraph(step, x, w)
    with engine.use_executor("fused"), engine.no_grad():
        first = traced(x, w)
        monkeypatch.setattr("harness.engine.compiler.fused.scheduled", None)
        second = traced(np.asfortranarray(-x.numpy()), w)
    for got, expected in ((first, step(x, w)), (second, step(-x, w))):
        assert [result.tolist() for result in got] == [result.tolist() for result in expected]

"""Views against NumPy's own movements, and index expressions against Python's arithmetic."""

import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness import engine
from harness.engine import ShapeError, indices
from harness.engine.views import positions

seeded = settings(max_examples=300, derandomize=True, deadline=None, database=None)


def factorings(count, rank):
    if rank == 1:
        return [(count,)]
    divisors = [n for n in range(1, count + 1) if count % n == 0]
    return [(n, *rest) for n in divisors for rest in factorings(count // n, rank - 1)]


def move(data, x):
    """One random movement. Padding is -1, which no element is."""
    axis = data.draw(st.integers(0, x.ndim - 1))
    kind = data.draw(st.sampled_from(["reshape", "permute", "expand", "slice", "pad", "flip"]))
    if kind == "reshape":
        rank = data.draw(st.integers(1, 4))
        return x.reshape(data.draw(st.sampled_from(factorings(x.numel(), rank))))
    if kind == "permute":
        return x.permute(data.draw(st.permutations(range(x.ndim))))
    if kind == "slice":
        start, step = data.draw(st.integers(0, x.shape[axis] - 1)), data.draw(st.integers(1, 3))
        return x[(slice(None),) * axis + (slice(start, None, step),)]
    if kind == "flip" or x.numel() > 300:
        return x.flip(axis)
    if kind == "expand":
        return x.unsqueeze(axis).expand(*x.shape[:axis], 2, *x.shape[axis:])
    sides = data.draw(st.tuples(st.integers(0, 2), st.integers(0, 2)))
    return engine.pad(x, (0, 0) * (x.ndim - 1 - axis) + sides, value=-1)


def load_of(x):
    (kernel,) = engine.schedule(-x).kernels
    (load,) = kernel.loads
    return load


def numbered(*shape):
    return engine.tensor(np.arange(math.prod(shape)).reshape(shape))


@seeded
@given(st.data(), st.lists(st.integers(1, 4), min_size=1, max_size=3), st.integers(1, 7))
def test_any_chain_of_movements_is_one_load_of_the_right_elements(data, shape, length):
    x = numbered(*shape)
    for _ in range(length):
        x = move(data, x)
    places, inside = positions(load_of(x).views)
    found = np.broadcast_to(np.where(inside, places, -1), x.shape)
    assert found.tolist() == x.tolist()


@pytest.mark.parametrize(
    ("movements", "count"),
    [
        (lambda x: x.permute(2, 0, 1).reshape(6, 8), 1),
        (lambda x: x.permute(2, 0, 1).reshape(48), 2),
        (lambda x: x.permute(2, 0, 1).reshape(48).reshape(6, 2, 4), 1),
        (lambda x: x.permute(2, 0, 1).reshape(48)[8:16], 1),
        (lambda x: x.flip(0, 1, 2).reshape(48), 1),
        (lambda x: x.flip(1).reshape(48), 2),
        (lambda x: x[:, :, ::2].reshape(24), 1),
        (lambda x: x[:, :, 1:].reshape(40), 2),
        (lambda x: x[:1].expand(5, 4, 6).reshape(5, 24), 1),
        (lambda x: engine.pad(x, (0, 0, 0, 0, 1, 2)).reshape(120), 1),
        (lambda x: engine.pad(x, (0, 0, 2, 2)).reshape(2, 4, 2, 6), 1),
        (lambda x: engine.pad(x, (1, 1)).reshape(64), 2),
        (lambda x: engine.pad(x, (1, 1)).flip(2)[:, ::2, 1::3].permute(1, 0, 2), 1),
        (lambda x: engine.reindex(engine.pad(x, (1, 1)), [6, 3], [0, 1, "i0 + i1"]), 1),
    ],
)
def test_views_merge_exactly_where_one_can_say_it(movements, count):
    assert len(load_of(movements(numbered(2, 4, 6))).views) == count


def test_cropping_the_padding_off_leaves_no_mask():
    (view,) = load_of(engine.pad(numbered(3, 4), (2, 1, 1, 1))[1:4, 2:6].T).views
    assert view == ((4, 3), (1, 4), 0, ())


def test_the_reach_of_a_load_leaves_out_what_is_masked():
    load = load_of(engine.pad(numbered(10)[2:7], (4, 4)))
    assert (load.reach, load.size) == (range(2, 7), 10)


expressions = st.recursive(
    st.sampled_from(["i0", "i1", "0", "1", "2", "3"]),
    lambda parts: st.one_of(
        st.builds("({} {} {})".format, parts, st.sampled_from("+-*"), parts),
        st.builds("({} {} {})".format, parts, st.sampled_from(["//", "%"]), st.sampled_from("123")),
        st.builds("({} {} -2)".format, parts, st.sampled_from(["//", "%"])),
        st.builds("-{}".format, parts),
    ),
    max_leaves=6,
)


@seeded
@given(expressions)
def test_an_index_expression_means_what_python_does(text):
    index = indices.parsed(text, (4, 5))
    rows, columns = np.indices((4, 5))
    expected = np.broadcast_to(eval(text, {"i0": rows, "i1": columns}), (4, 5))
    assert (indices.values(index, (4, 5)) == expected).all()
    if form := indices.affine(index, 2):
        offset, (down, across) = form
        assert (offset + down * rows + across * columns == expected).all()


@seeded
@given(st.text("i0123 +-*/%().e_[]'\n\0é", max_size=14))
def test_any_other_text_is_read_or_clearly_refused(text):
    try:
        result = engine.reindex(numbered(5), [2, 3], [text])
    except ShapeError as error:
        message = str(error)
    else:
        assert np.shape(result.tolist()) == (2, 3)
        return
    assert message.startswith("the index expression")


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        ("i2", "names i2, but the axes end at i1"),
        ("i0 / 2", "cannot be read"),
        ("i0 ** 2", "cannot be read"),
        ("__import__('os')", "cannot be read"),
        ("2(i0)", "lacks an operator"),
        ("i0 // i1", "divide by a constant"),
        ("i0 % (1 - 1)", "other than 0"),
        ("i0 * 99999999999999", "can exceed"),
        ("(" * 199 + "1" + ")" * 200, "cannot be read"),
        ("-" * 401, "longer than 400"),
        (1.5, "is text such as"),
    ],
)
def test_a_bad_index_expression_says_why(expression, message):
    with pytest.raises(ShapeError, match=message):
        engine.reindex(numbered(5), [2, 3], [expression])


def test_the_longest_expression_does_not_overflow_the_stack():
    assert engine.reindex(numbered(5), [2], ["-" * 398 + "i0"]).tolist() == [0, 1]


@seeded
@given(expressions, expressions)
def test_reindex_and_reindex_reduce_are_each_others_gradient(first, second):
    x = engine.tensor(np.arange(12.0).reshape(3, 4), requires_grad=True)
    y = engine.tensor(np.arange(10.0).reshape(2, 5) % 3, requires_grad=True)
    read = engine.reindex(x, y.shape, [first, second])
    summed = engine.reindex_reduce(y, x.shape, [first, second])
    assert (read * y).sum().item() == (summed * x).sum().item()
    assert engine.grad(read, x, y.detach())[0].tolist() == summed.tolist()
    assert engine.grad(summed, y, x.detach())[0].tolist() == read.tolist()


def test_a_fill_must_fit_the_dtype():
    with pytest.raises(engine.DTypeError, match=r"0\.5 does not fit int64"):
        engine.reindex(numbered(3), [5], ["i0"], fill=0.5)

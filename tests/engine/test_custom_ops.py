"""Ops that users define, in Python and in C."""

import numpy as np
import pytest

from harness import engine
from harness.engine import CompileError, DTypeError, GradientError, ShapeError, c_op, custom_op
from harness.engine.graph import op_types

X = np.array([[0.5, -1.5, 2.0], [3.0, 0.25, -1.0]])

FORWARD = """\
void forward(tensor x, tensor y) {
    for (long i = 0; i < x.size; i++) y.data[i] = 2 * x.data[i] * x.data[i];
}
"""
GRADIENT = """\
void gradient(tensor g, tensor y, tensor x, tensor dx) {
    for (long i = 0; i < x.size; i++) dx.data[i] = 4 * x.data[i] * g.data[i];
}
"""
MATRIX_VECTOR = """
void forward(tensor m, tensor v, tensor y) {
    for (long i = 0; i < m.size; i++) y.data[i / m.shape[1]] += m.data[i] * v.data[i % v.size];
    m.data[0] = v.data[0] = NAN;
}
void gradient(tensor g, tensor y, tensor m, tensor v, tensor dm, tensor dv) {
    for (long i = 0; i < m.size; i++) {
        dm.data[i] = g.data[i / m.shape[m.rank - 1]] * v.data[i % v.size];
        dv.data[i % v.size] += g.data[i / v.size] * m.data[i];
    }
}
"""
POWER = """
void forward(tensor a, tensor b, tensor y) {
    for (long i = 0; i < y.size; i++) y.data[i] = pow(a.data[i], b.data[i]);
}
void gradient(tensor g, tensor y, tensor a, tensor b, tensor da, tensor db) {
    for (long i = 0; i < y.size; i++) {
        da.data[i] = g.data[i] * y.data[i] * b.data[i] / a.data[i];
        db.data[i] = g.data[i] * y.data[i] * log(a.data[i]);
    }
}
"""

in_python = custom_op("twice_square", lambda x: 2 * x * x, lambda g, y, x: 4 * x * g)
in_c = c_op("twice_square", FORWARD + GRADIENT)
either = pytest.mark.parametrize("op", [in_python, in_c], ids=["python", "c"])


def leaf(values=X, dtype=None):
    return engine.tensor(values, dtype, requires_grad=True)


def assert_same(fn, other, *values):
    def results(function):
        leaves = [leaf(value) for value in values]
        y = function(*leaves)
        return [y, *engine.grad(y.sin().sum(), leaves)]

    for got, expected in zip(results(fn), results(other), strict=True):
        np.testing.assert_allclose(got.numpy(), expected.numpy(), rtol=1e-12, strict=True)


@either
@pytest.mark.parametrize("dtype", ["float16", "bfloat16", "float32", "float64"])
def test_value_and_gradient_keep_the_dtype(op, dtype):
    x = leaf(dtype=dtype)
    y = op(x.T)
    y.sum().backward()
    assert y.dtype == x.grad.dtype == x.dtype
    assert (y.tolist(), x.grad.tolist()) == ((2 * X.T**2).tolist(), (4 * X).tolist())


@either
@pytest.mark.parametrize("values", [np.array(3.0), np.zeros((0, 2))])
def test_any_shape_passes(op, values):
    assert_same(op, lambda x: 2 * x * x, values)


@either
def test_it_is_one_op_of_its_own_type(op):
    assert [graph_op.name for graph_op in engine.graph_of(op(leaf())).ops] == ["twice_square_0"]
    assert op(engine.tensor([3])).dtype == engine.float32


@either
def test_it_can_be_traced(op):
    assert_same(engine.subgraph(lambda x: op(x + 1), X), lambda x: 2 * (x + 1) ** 2, -X)


def test_the_fused_executor_runs_a_custom_op_whatever_its_name():
    add = custom_op("add", np.multiply, lambda g, y, a, b: (g * b, g * a))
    with engine.use_executor("fused"):
        assert_same(lambda x: add(in_c(x.T), x.T), lambda x: 2 * x.T**3, X)


def test_op_types_are_known_before_they_are_used():
    custom_op("never_called", np.negative, None)
    assert {"never_called", "scatter_sum", "cast"} <= op_types()
    assert "scater_sum" not in op_types()


def test_only_python_has_a_second_derivative():
    def curvature(op):
        x = leaf()
        (slope,) = engine.grad((op(x) + x**3).sum(), x, create_graph=True)
        return engine.grad(slope.sum(), x)[0].tolist()

    assert curvature(in_python) == (4 + 6 * X).tolist()
    for op in (in_c, engine.subgraph(in_c, X)):
        with pytest.raises(GradientError, match=r"twice_square .* no second derivative"):
            curvature(op)


def test_parameters_reach_every_rule_as_they_were_at_the_call():
    columns = custom_op(
        "columns",
        lambda x, y: x[:, y],
        lambda g, _, x, y: g @ engine.tensor(np.eye(3)[y]),
        lambda shape, y: (shape[0], len(y)),
    )

    def call(x):
        chosen = [2, 0]
        result = columns(x, y=chosen)
        chosen[0] = 1
        return result

    assert_same(call, lambda x: x[:, [2, 0]], X)


def test_inputs_broadcast():
    power = custom_op("power", np.power, lambda g, y, a, b: (g * y * b / a, g * y * a.log()))
    for op in (power, c_op("power", POWER)):
        assert_same(op, engine.pow, np.abs(X[:, :1]), X[0])
        assert_same(lambda x, op=op: op(2, x), lambda x: 2**x, X)


def test_c_gets_shapes_zeroed_outputs_and_inputs_of_its_own():
    op = c_op('*/ "not C', MATRIX_VECTOR, shape=lambda m, v: m[:1])
    assert_same(op, engine.mv, X, X[0])


def test_forward_can_alter_neither_its_inputs_nor_earlier_results():
    buffer = np.zeros_like(X)

    def careless(x):
        x += 1
        return np.multiply(x, 2, out=buffer)

    op, x = custom_op("careless", careless, None), engine.tensor(X)
    first = op(x)
    assert op(first).tolist() == (4 * X + 6).tolist()
    assert (x.tolist(), first.tolist()) == (X.tolist(), (2 * X + 2).tolist())


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (FORWARD + GRADIENT.replace("4 *", "four *"), r"<source>:5:\d+: error: .*four.*\n +for "),
        (FORWARD.replace("tensor y", "real *y") + GRADIENT, "conflicting types for .forward"),
        (FORWARD, "(?s)\n.*undefined.*gradient"),
        (FORWARD.replace("2 *", "twice(1) *") + GRADIENT, "<source>:2:.*twice"),
    ],
)
def test_a_compile_error_shows_the_message_of_the_compiler(source, message):
    with pytest.raises(CompileError, match=message):
        c_op("broken", source)(leaf())


def test_a_call_with_other_inputs_than_the_source_takes_does_not_compile():
    with pytest.raises(CompileError, match=r"void forward\(tensor x0, tensor x1, tensor y\)"):
        in_c(leaf(), leaf())


def test_without_a_compiler_the_error_says_what_to_install(monkeypatch):
    monkeypatch.setenv("CC", "no-such-compiler")
    with pytest.raises(CompileError, match="Install gcc or clang"):
        c_op("twice_square", FORWARD + GRADIENT)(leaf())


def run(forward=np.negative, gradient=lambda g, y, x: -g, shape=None):
    y = custom_op("mine", forward, gradient, shape)(leaf())
    y.numpy()
    y.sum().backward()


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: run(np.sum), ShapeError, r"mine: forward returned shape \(\), not \(2, 3\)"),
        (lambda: run(lambda x: None), DTypeError, "real numbers, not NoneType"),
        (lambda: run(lambda x: x * 1j), DTypeError, "real numbers, not complex128"),
        (lambda: run(gradient=None), GradientError, "mine has no gradient"),
        (lambda: run(gradient=lambda g, y, x: None), GradientError, "got 0"),
        (lambda: run(gradient=lambda g, y, x: (g, g)), GradientError, "1 inputs.*got 2"),
        (lambda: run(gradient=lambda g, y, x: X), GradientError, "Build it from Tensors"),
        (lambda: run(gradient=lambda g, y, x: g.T), ShapeError, r"has shape \(3, 2\)"),
        (lambda: run(gradient=lambda g, y, x: g[0]), ShapeError, r"has shape \(3,\)"),
        (lambda: run(shape=lambda x: (2, -3)), ShapeError, "a tuple of sizes"),
        (lambda: run(shape=lambda x: 6), ShapeError, "a tuple of sizes"),
        (lambda: run(shape=(2, 3)), TypeError, "shape must be a function"),
        (lambda: in_python(X), DTypeError, "at least one Tensor"),
        (lambda: in_python(leaf(), X), DTypeError, "not ndarray"),
        (lambda: in_python(leaf(), by=leaf()), TypeError, "'by' by position"),
        (lambda: c_op("mine", b""), TypeError, "must be C text"),
    ],
)
def test_misuse_is_refused(call, error, message):
    with pytest.raises(error, match=message):
        call()

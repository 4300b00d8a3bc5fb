"""The doctor blames the adapter for faults of plumbing, and never for the framework's."""

import numpy as np
import pytest

from harness import Adapter, Unsupported, engine, only
from harness.adapters.doctor.checks import examine
from harness.adapters.engine import EngineAdapter


def with_status(status, adapter):
    return [f"{what}: {detail}" for what, found, detail in examine(adapter) if found == status]


def rewired(vjp):
    """The engine's adapter, with `vjp(real, fn, inputs, cotangents)` in place of its own."""

    class Rewired(EngineAdapter):
        def vjp(self, *args):
            return vjp(super().vjp, *args)

    return Rewired()


def limited_to(**entries):
    class Limited(EngineAdapter):
        def _own_op(self, name):
            return entries.get(name)

    return Limited()


def steep(op):
    """Right in value, with twice the gradient."""
    return lambda *xs: 2 * op(*xs) - op(*xs).detach()


def reversed_gradients(real, *args):
    outputs, gradients = real(*args)
    return outputs, gradients[::-1]


def first_output_only(real, fn, inputs, cotangents):
    return real(lambda *xs: fn(*xs)[:1], inputs, cotangents[:1])


def remembering():
    first = []

    def vjp(real, *args):
        first.append(real(*args))
        return first[-1][0], first[0][1]

    return vjp


def test_a_sound_adapter_passes_every_check():
    assert {status for _, status, _ in examine(EngineAdapter())} == {"ok"}


@pytest.mark.parametrize(
    ("vjp", "words"),
    [
        (lambda real, f, xs, cs: real(f, xs, [c * 0 + 1 for c in cs]), "cotangent is ignored"),
        (lambda real, f, xs, cs: real(f, xs, [c * 0 + c.sum() for c in cs]), "is summed"),
        (lambda real, f, xs, cs: (f(*xs), [None] * len(xs)), "no gradient arrives"),
        (lambda real, f, xs, cs: (f(*xs), [cs[0]] * len(xs)), "a gradient is"),
        (lambda real, *args: real(*args)[1], "must return (outputs, gradients)"),
        (lambda real, f, xs, cs: (cs, real(f, xs, cs)[1]), "the output is"),
        (lambda real, *args: 1 / 0, "ZeroDivisionError"),
        (reversed_gradients, "order of inputs"),
        (first_output_only, "several outputs"),
        (remembering(), "earlier call"),
    ],
)
def test_broken_plumbing_is_named(vjp, words):
    assert words in " ".join(with_status("broken", rewired(vjp)))


def test_an_array_of_objects_is_no_round_trip():
    class Boxed(EngineAdapter):
        def to_numpy(self, tensor):
            return np.asarray(object())

    assert "array of objects" in with_status("broken", Boxed())[0]


@pytest.mark.parametrize(
    "entries",
    [
        {"mul": steep(engine.mul), "add": engine.add},
        {"add": steep(engine.add), "tanh": engine.tanh},
        {"mul": lambda x, y: 1 / 0, "exp": engine.exp},
        {"tanh": steep(engine.tanh)},
        {"sigmoid": steep(engine.sigmoid), "relu": engine.relu, "tanh": steep(engine.tanh)},
        {"exp": lambda x: engine.exp(x).detach(), "log": engine.log},
        {"softmax": engine.softmax},
    ],
    ids=", ".join,
)
def test_a_fault_of_the_framework_breaks_no_adapter(entries):
    assert with_status("broken", limited_to(**entries)) == []


def test_widening_and_lost_zero_dim_are_warnings_until_declared():
    class Wide(EngineAdapter):
        def from_numpy(self, array):
            return engine.Tensor(np.atleast_1d(array).astype(np.float64))

    assert with_status("broken", Wide()) == []
    dtypes, zero_dim = with_status("warning", Wide())
    assert "dtypes = ['float64']" in dtypes
    assert "zero_dim = False" in zero_dim
    Wide.dtypes, Wide.zero_dim = ["float64"], False
    assert with_status("warning", Wide()) == []


def test_abilities_that_do_not_work_are_warnings():
    class Boastful(EngineAdapter):
        def vjp(self, fn, inputs, cotangents):
            outputs, gradients = super().vjp(fn, inputs, cotangents)
            return outputs, [
                gradient if gradient is None else gradient.detach() for gradient in gradients
            ]

        def accumulate(self, fn, inputs, rounds):
            return self.vjp(fn, inputs, rounds[-1])

        def seed(self, seed):
            pass

    warned = [line.partition(":")[0] for line in with_status("warning", Boastful())]
    assert warned == ["second_order", "accumulate", "seed"]


def test_an_adapter_may_declare_that_it_has_no_gradients():
    class Forward(Adapter):
        namespaces = (np,)
        from_numpy = to_numpy = staticmethod(np.asarray)

        def vjp(self, fn, inputs, cotangents):
            raise Unsupported("forward only")

    assert {status for _, status, _ in examine(Forward())} == {"ok", "skipped"}


def test_only_lets_through_the_calls_within_its_limits():
    entry = only(lambda x, dim=None: (x, dim), when=lambda x: x > 0, dim=int | None, keepdim=False)
    assert entry(1, dim=0, keepdim=False) == (1, 0)
    assert only(lambda x: x, bias=None)(1, None) == 1
    for x, options in [(1, {"keepdim": True}), (1, {"dim": (0, 1)}), (1, {"other": 0}), (-1, {})]:
        with pytest.raises(Unsupported):
            entry(x, **options)
    with pytest.raises(TypeError):
        only(lambda x: x + "", keepdim=False)(1)

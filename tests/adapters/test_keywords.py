"""Keywords that a signature hides, and keywords under other names."""

import inspect
import subprocess
import sys
from functools import partial, wraps
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from harness import Adapter, Unsupported, only
from harness.adapters.engine import EngineAdapter
from harness.adapters.entries import declared_by
from harness.adapters.numeric import NumericAdapter
from harness.backends.admission import demands_of
from harness.backends.ops import Ops
from harness.core.sample import Leaf, ViewCall

X = np.arange(6.0).reshape(2, 3)
AXIS = {"dim": "axis", "dims": "axis", "keepdim": "keepdims"}


class OnNumpy(Adapter):
    from_numpy = to_numpy = staticmethod(np.asarray)

    def vjp(self, fn, inputs, cotangents):
        raise Unsupported("no gradients")


def ops_of(parent=OnNumpy, **attributes):
    return Ops(type("Mine", (parent,), attributes)())


def summed(function, renames=None, **kwargs):
    return ops_of(ops={"sum": function}, renames=renames or {}).call("sum", [X], kwargs).tolist()


def total(x, axis=None):
    if axis == 7:
        raise TypeError("helper() got an unexpected keyword argument 'dim'")
    return x.sum(axis)


def aliased(function):
    @wraps(function)
    def wrapper(*args, **kwargs):
        if "dim" in kwargs:
            kwargs["axis"] = kwargs.pop("dim")
        return function(*args, **kwargs)

    return wrapper


def as_if_in_c(*args, **kwargs):
    """It parses its own arguments, and words a refusal in its own way."""
    if kwargs.keys() - {"axis", "dim"}:
        raise ValueError("(InvalidArgument) has too many arguments")
    if kwargs.get("dim") == 7:
        raise TypeError("the kernel is broken")
    return args[0].sum(*kwargs.values())


as_if_in_c.__signature__ = inspect.signature(total)


class Layer:
    @aliased
    def __call__(self, x, axis=None):
        return total(x, axis)


HIDING = {
    "decorator": aliased(total),
    "partial": partial(aliased(total)),
    "object": Layer(),
    "method": Layer().__call__,
    "c": as_if_in_c,
    "only": only(aliased(total)),
    "only, with a limit": only(aliased(total), dim=int),
}


@pytest.mark.parametrize("function", HIDING.values(), ids=HIDING)
def test_a_hidden_keyword_is_passed_and_only_a_real_refusal_is_unsupported(function):
    assert summed(function, dim=1) == [3, 12]
    with pytest.raises(Unsupported, match=r"does not fit the call: .*'keepdim'"):
        summed(function, dim=1, keepdim=True)
    with pytest.raises(TypeError):
        summed(function, dim=7)


def test_a_missing_argument_beside_a_hidden_keyword_is_unsupported():
    with pytest.raises(Unsupported, match="missing a required argument"):
        summed(aliased(lambda x, scale, axis: x), dim=0)


def test_a_type_error_of_a_call_that_fits_is_a_failure():
    with pytest.raises(TypeError):
        summed(total, axis=7)


def test_only_still_drops_a_limited_argument_that_the_function_refuses():
    assert summed(only(aliased(total), keepdim=bool), dim=1, keepdim=False) == [3, 12]


def test_the_limits_of_an_entry_admit_a_hidden_keyword_and_no_other():
    admit = declared_by(only(aliased(total))).admit
    admit(X, dim=0)
    with pytest.raises(Unsupported, match="keepdim"):
        admit(X, keepdim=True)


@pytest.mark.parametrize(
    "attributes",
    [
        {"namespaces": [np]},
        {},  # the array's method
        {"ops": {"sum": lambda x, *, axis, keepdims: x.sum(axis, keepdims=keepdims)}},
        {"ops": {"sum": lambda x, *, dim, keepdims: x.sum(dim, keepdims=keepdims)}},
        {"ops": {"sum": lambda x, dim, keepdim, **_: x.sum(dim, keepdims=keepdim)}},
        {"ops": {"sum": lambda x, **kwargs: x.sum(**kwargs)}},
        {"find_op": lambda self, name: np.sum},
    ],
)
def test_each_function_gets_the_names_that_it_takes(attributes):
    ops = ops_of(renames=AXIS, **attributes)
    for each in (ops, Ops(NumericAdapter(ops.adapter))):
        assert each.call("sum", [X], {"dim": 1, "keepdim": True}).tolist() == [[3], [12]]


def test_a_keyword_that_is_missing_under_both_names_is_unsupported():
    with pytest.raises(Unsupported, match="'keepdim'"):
        summed(total, AXIS, dim=0, keepdim=True)
    with pytest.raises(Unsupported, match="one name"):
        summed(total, AXIS, dim=0, dims=1)


@pytest.mark.parametrize(
    "limits",
    [
        {"dim": 1, "keepdim": False},
        {"axis": 1, "keepdims": False},
        {"when": lambda dim: dim == 1, "keepdim": False},
        {"when": lambda axis: axis == 1, "keepdim": False},
    ],
)
def test_the_limits_of_an_entry_take_either_name(limits):
    entry = only(total, **limits)
    assert summed(entry, AXIS, dim=1, keepdim=False) == [3, 12]
    for refused in ({"dim": 0}, {"dim": 1, "keepdim": True}):
        with pytest.raises(Unsupported, match="the entry"):
            summed(entry, AXIS, **refused)
    adapter = ops_of(ops={"sum": entry}, renames=AXIS).adapter
    assert ("sum", "keepdim", "False") in set(demands_of(adapter))


def test_a_layout_is_made_with_the_renamed_keyword():
    ops = ops_of(ops={"flip": lambda x, *, axis: np.flip(x, axis)}, renames=AXIS)
    flipped = ops.viewed(X, Leaf(None, X, ViewCall("flip", (1,))))
    assert flipped[0].tolist() == [2, 1, 0]


def test_what_a_built_in_adapter_provides_is_not_renamed():
    class Parent(OnNumpy):
        __module__ = EngineAdapter.__module__
        ops = {"sum": lambda x, **kwargs: list(kwargs)}  # noqa: RUF012

    added = SimpleNamespace(mean=Parent.ops["sum"])
    ops = ops_of(Parent, ops={"amax": Parent.ops["sum"]}, namespaces=[added], renames=AXIS)
    called = [ops.call(op, [X], {"dim": 0}) for op in ("sum", "amax", "mean")]
    assert called == [["dim"], ["axis"], ["axis"]]


RENAMING = """\
import os
import numpy as np
from harness import Adapter, Unsupported

class Subject(Adapter):
    renames = {"dim": "axis", "dims": "axis", "axes": "dims"}
    ops = {
        "cumsum": lambda x, *, axis: np.cumsum(x.ravel("K").reshape(x.shape), axis, x.dtype),
        "flip": lambda x, *, axis: np.flip(x, axis),
        "permute": lambda x, *, axis: np.transpose(x, axis),
        "round": lambda x: x,
        "softmax": lambda x, along: x,
        "log_softmax": lambda x, along: x,
        "acos": lambda x: os.abort(),
        "tanh": lambda x: x.no_such_method(),
        "pow": np.power,
    }
    from_numpy = to_numpy = staticmethod(np.asarray)

    def find_op(self, name):
        return self.ops.get(name)

    def vjp(self, fn, inputs, cotangents):
        raise Unsupported("no gradients")
"""


def test_the_script_of_a_finding_renames_too(command, write):
    write("mine.py", RENAMING)
    flags = "--op cumsum --dtype float32 --level quick -n 0 --shrink 0 --out out"
    assert command(f"harness run --subject mine.py {flags}").status == 1
    scripts = [path for path in Path("out/repro").glob("*.py") if "'permute'" in path.read_text()]
    ended = subprocess.run([sys.executable, scripts[0]], capture_output=True, text=True)
    assert (ended.returncode, ended.stderr) == (1, "")
    assert "got:" in ended.stdout


@pytest.mark.slow
def test_the_doctor_says_what_runs_and_why_the_rest_does_not(command, write):
    write("mine.py", RENAMING)
    status, out, _ = command("harness doctor --subject mine.py")
    text = " ".join(out.split())
    assert status == 0
    assert "run, 5 natively and 1 by expr" in text
    assert "more parameters: 1 round: the signature of the op does not fit" in text
    assert "every call tried: 2 log_softmax, softmax: the signature" in text
    assert "acos: the process" in text
    assert "tanh: AttributeError" in text
    assert 'say so once: renames = {"dim": "axis"}' in text
    assert 'renames has the key "axes"' in text


@pytest.mark.slow
def test_the_doctor_stops_trying_a_slow_subject(command, write, monkeypatch):
    monkeypatch.setattr("harness.runs.survey.SECONDS", -1)
    write("mine.py", RENAMING)
    out = command("harness doctor --subject mine.py").out
    assert "Ops: 0 of" in out
    assert "Not tried after" in out

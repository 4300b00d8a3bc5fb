"""`harness init` tries what it writes against torch, and outlives an engine that misbehaves."""

import re
import sys
from pathlib import Path

import pytest

from harness.scaffold import supervisor

pytestmark = pytest.mark.slow

TANH = "y = np.tanh(self.data)"


def verdicts(cases, where=""):
    return {case["verdict"] for case in cases if where in case["call"]}


def row(out, label):
    """The text of one row of what `init` prints, on one line."""
    found = re.search(rf"^{label}.*(\n .*)*", out, re.MULTILINE)
    return " ".join(found[0].split()) if found else ""


def test_affixed_classes_optimisers_and_a_required_argument(engine, command, run):
    engine("affixed.py")
    ended = command("harness init affixed")
    assert ended.status == 0, ended.out + ended.err
    assert row(ended.out, "Disagree") == ""
    assert "UnaryCube" in row(ended.out, "Unmapped")
    text = Path("adapter.py").read_text()
    assert "input_shape=x.shape" in text
    assert '"amax"' not in text  # BinaryMax is maximum alone
    assert "UnaryCube" in text.rpartition("}")[2]

    cases = run("exp sin maximum sum mul sgd adam")
    for op in ("exp", "sin", "maximum", "sum", "sgd", "adam"):
        assert "pass" in verdicts(cases[op]), op
        assert "fail" not in verdicts(cases[op]), op
    assert "pass" in verdicts(cases["sum"], "dim=None")
    assert "pass" in verdicts(cases["sgd"], "momentum=0.9")
    # The fault in the product of 0-d tensors is found, and in that op alone.
    assert verdicts(cases["mul"], "x[], y[]") >= {"fail"}


def test_a_wrong_optimiser_is_marked_and_fails(engine, command, run):
    engine("affixed.py", "(1 - self.beta1) * grad", "grad")
    assert "adam: adam(param" in row(command("harness init affixed").out, "Disagree 1")
    assert "fail" in verdicts(run("adam")["adam"])


def test_applied_classes_with_a_prefix_of_their_own_and_a_sum_of_one_axis(engine, command, run):
    start = "        pending = [(self, "
    engine("applied.py", start, f"        assert self.value.ndim == 0\n{start}")
    assert command("harness init applied").status == 0
    assert "applied.QuickSum(along=dim)" in Path("adapter.py").read_text()
    for op, cases in run("cos tanh sum").items():
        assert "pass" in verdicts(cases), op
        assert "fail" not in verdicts(cases), op


def test_a_required_parameter_behind_a_wrapper_is_passed(engine, command, run):
    wrapped = """
def _mean(x, keep_axes):
    return node(x.data.mean(keepdims=keep_axes), (x, lambda g: np.full(x.shape, g / x.data.size)))
def mean(*args, **kwargs):
    return _mean(*args, **kwargs)
def node("""
    engine("closures.py", "\ndef node(", wrapped)
    assert "mean" in row(command("harness init closures").out, "Mapped")
    assert verdicts(run("mean")["mean"]) == {"pass", "unsupported"}


def test_a_wrong_op_stays_mapped_beside_a_right_one_of_its_name(engine, command, run):
    right = (
        "\ndef tanh(x):\n    y = np.tanh(x.data)\n    return node(y, (x, lambda g: g - g * y * y))"
    )
    path = engine("closures.py", TANH, "y = np.arctan(self.data)")
    path.write_text(path.read_text() + right)
    ended = command("harness init closures")
    assert ended.status == 0
    assert "gives other values" in row(ended.out, "Disagree 1")
    assert re.search(r'# Disagrees with torch: tanh.*\n +"tanh"', Path("adapter.py").read_text())
    assert "fail" in verdicts(run("tanh")["tanh"])


def test_of_two_names_the_one_with_torchs_answers_is_chosen(engine, command):
    both = """
def clamp(low, x, high):
    return node(np.clip(x.data, low, high))
def clip(x, low, high):
    return node(np.clip(x.data, low, high), (x, lambda g: g * (low < x.data) * (x.data < high)))
def node("""
    engine("closures.py", "\ndef node(", both)
    out = command("harness init closures").out
    assert "clamp (closures.clip)" in row(out, "Mapped")
    assert "closures.clamp" in row(out, "Passed over")


def test_a_mask_that_must_be_an_array_is_passed_as_one(engine, command):
    misreading = """
def masked_fill(x, mask, value):
    return Tensor(np.where(mask, value, x.data))
class UnaryExp("""
    engine("affixed.py", "\nclass UnaryExp(", misreading)
    assert "gives other values" not in command("harness init affixed").out
    assert "masked_fill(x, as_arrays(mask)" in Path("adapter.py").read_text()


def test_an_engines_message_stays_inside_a_comment(engine, command):
    engine("closures.py", TANH, r'raise ValueError("one\rimport absent\x00\n\x1b[2J")')
    ended = command("harness init closures")
    assert ended.status == 0
    assert "ValueError: one import absent" in row(ended.out, "Disagree")
    assert "\x1b" not in ended.out + Path("adapter.py").read_text()


@pytest.mark.parametrize(
    ("fault", "fate"),
    [("__import__('os').abort()", "ends the process"), ("sum(iter(int, 1))", "hangs")],
)
def test_an_op_that_ends_or_hangs_the_child_costs_only_itself(fault, fate, engine, command):
    engine("closures.py", "rows = self.data", f"{fault}\n        rows = self.data")
    path = Path("closures.py")
    path.write_text(path.read_text().replace("def flatten", "def relu6"))
    ended = command("harness init closures --timeout 1.5")
    assert ended.status == 0, ended.out + ended.err
    assert f"Value.relu6 {fate}, so init starts again" in ended.err
    assert {"relu6", "tanh", "exp"} <= {*re.findall(r"\w+", row(ended.out, "Mapped"))}
    assert fate in row(ended.out, "Disagree 1")


def test_a_module_that_ends_the_child_is_left_out(engine, write, command):
    engine("layered")
    write("layered/extra.py", "import os\nos.abort()\ndef relu(x): pass")
    ended = command("harness init layered")
    assert ended.status == 0, ended.out + ended.err
    assert "layered.extra (it ends the process)" in row(ended.out, "Needs a hand")


def test_a_class_without_a_module_does_not_stop_init(engine, command):
    hostile = """
class Meta(type):
    @property
    def __module__(cls):
        raise AttributeError("__module__")
class Handle(metaclass=Meta):
    pass
HANDLE = Handle()
def node("""
    engine("closures.py", "\ndef node(", hostile)
    assert command("harness init closures").status == 0


def test_a_fault_of_init_is_not_blamed_on_the_interpreter(engine, command, monkeypatch):
    engine("closures.py")
    monkeypatch.setattr(supervisor, "CORE_OPS", ("mul", "softmax_all"))  # the child lacks this one
    ended = command(f"harness init closures --python {sys.executable}")
    assert ended.status == 2
    assert "This is a fault of `harness init`" in ended.err
    assert "Name a Python" not in ended.err


def test_an_interpreter_that_does_not_start_is_named(engine, command):
    engine("closures.py")
    ended = command("harness init closures --python /bin/false")
    assert ended.status == 2
    assert "Name a Python 3.10 or newer" in ended.err


def test_a_large_package_is_mapped_by_its_public_paths(engine, write, command):
    """It shows many ops by itself, as tensorflow does, and so its other modules stay unread."""
    write("paddle/_core.py", engine("closures.py").read_text())
    op = "from paddle._core import *\ndef {0}(x): return node(np.{0}(x.data), (x, lambda g: {1}))\n"
    sine = op.format("sin", "g * np.cos(x.data)")
    write("paddle/_api/v2/math.py", sine)
    write("paddle/compat.py", sine + op.format("tan", "g / np.cos(x.data) ** 2"))
    write("paddle/experimental.py", sine + op.format("cos", "-g * np.sin(x.data)"))
    write("paddle/compiler.py", "open('imported', 'w')\ndef sin(x): pass")
    names = [name for name in supervisor.PlainCalls().signatures if name not in ("sin", "cos")]
    imports = "from paddle._core import Value\nfrom paddle._api.v2 import math\n"
    write("paddle/__init__.py", f"{imports}from . import compat, experimental\n{'='.join(names)}=0")
    ended = command("harness init paddle")
    assert ended.status == 0, ended.out + ended.err
    text = Path("adapter.py").read_text()
    assert '"sin": paddle.math.sin,' in text
    assert '"cos": experimental.cos,' in text  # there is no other
    assert "compat" not in text
    assert not Path("imported").exists()
    assert "paddle has a built-in adapter" in ended.out
    assert "Looking for tensors and gradients" in ended.err

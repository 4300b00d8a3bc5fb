"""`harness init` on a compact engine in each style, and then a run of what it wrote."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

ENGINES = Path(__file__).parent / "engines"

# For each engine: lines that its adapter must have, and ops that must then pass.
STYLES = {
    "closures.py": (['dtypes = ("float64",)', "zero_dim = True"], "tanh flatten pow_scalar"),
    "dispatched.py": (['dtypes = ("float32",)', "zero_dim = False"], "relu sum"),
    "scoped.py": (["scoped.Tape()", "result.get(x)"], "sin sum"),
    "functional.py": (["functional.grad("], "cos"),
    "preset.py": (["root.grad = seed", "keepdim=True"], "log mean"),
    "layered": (["track_gradient=True", "dtype=array.dtype"], "sigmoid leaky_relu permute"),
}


def verdicts(cases, where=""):
    return {case["verdict"] for case in cases if where in f"{case['call']} {case['triggers']}"}


@pytest.mark.parametrize("name", STYLES)
def test_a_right_engine_gets_a_tidy_adapter_that_passes(name, engine, command, run):
    engine(name)
    ended = command(f"harness init {name.removesuffix('.py')}")
    assert ended.status == 0, ended.out + ended.err
    assert "Next: harness run --subject adapter.py:Subject" in ended.out
    text, (lines, ops) = Path("adapter.py").read_text(), STYLES[name]
    assert [line for line in lines if line not in text] == []
    assert len(text.splitlines()) < 80
    ruff = [sys.executable, "-m", "ruff", "check", "--isolated", "--line-length", "100"]
    subprocess.run(
        [*ruff, "--select", "ANN,B,E,F,W", "--ignore", "ANN401", "adapter.py"], check=True
    )
    for op, cases in run(ops).items():
        assert "pass" in verdicts(cases), op
        assert [case for case in cases if case["verdict"] == "fail"] == []


@pytest.mark.parametrize(
    ("old", "new", "wrong", "right"),
    [
        ("g * (1 - y * y)", "g * (1 - y)", "tanh", "exp"),
        ("y = np.tanh(self.data)", "y = np.tanh(self.dat)", "tanh", "exp"),
        ("y = np.exp(self.data)", "y = np.exp(self.data, out=self.data)", "exp", "tanh"),
        ("g * b), (other, lambda g: g * a)", "g * a), (other, lambda g: g * b)", "mul", "tanh"),
    ],
    ids=["wrong gradient", "raises", "changes its input", "wrong mul"],
)
def test_a_wrong_op_is_mapped_and_fails_alone(old, new, wrong, right, engine, command, run):
    engine("closures.py", old, new)
    assert command("harness init closures:Value").status == 0
    cases = run(f"{wrong} {right}")
    assert "fail" in verdicts(cases[wrong])
    assert verdicts(cases[right]) == {"pass", "unsupported"}


def test_a_gradient_that_overwrites_is_found(engine, command, run):
    engine("closures.py", "parent.grad = parent.grad + ", "parent.grad = ")
    assert command("harness init closures").status == 0
    assert verdicts(run("tanh")["tanh"], "use=residual") == {"fail"}


def test_a_parameter_that_the_engine_lacks_is_taken_at_one_value(engine, command, run):
    engine("scoped.py")
    assert command("harness init scoped").status == 0
    cases = run("sum")["sum"]
    assert verdicts(cases, "keepdim=True") == {"unsupported"}
    assert "pass" in verdicts(cases, "keepdim=False")


def test_namesakes_are_mapped_by_what_they_mean_or_left_for_a_hand(engine, command):
    engine("layered")
    out = command("harness init layered").out
    text = Path("adapter.py").read_text()
    assert '"amax": lambda x, dim=None, keepdim=False: operations.Max(axis=dim' in text
    assert '"permute": lambda x, dims: operations.Transpose(axes=dims)(x)' in text
    assert '"sigmoid": lambda x: operations.Sigmoid()(x)' in text  # not the helper for arrays
    assert '# "max_pool2d": lambda' in text
    assert " max_pool2d: " in out.partition("Needs a hand")[2]
    assert "correction=0" in text  # its var has no such parameter, and only its answers tell
    assert "layered.train" not in out


def test_a_softmax_without_an_axis_is_limited_to_its_own(engine, command):
    engine("dispatched.py")
    assert command("harness init dispatched").status == 0
    assert '"softmax": only(lambda x: x.softmax(), dim=1)' in Path("adapter.py").read_text()


def test_the_adapter_works_from_another_folder(write, command, monkeypatch):
    shutil.copytree(ENGINES / "layered", "project/src/layered")
    ended = command("harness init project/src/layered/tensor.py:Tensor --out project/qa/mine.py")
    assert ended.status == 0, ended.err
    Path("project").rename("moved")
    monkeypatch.chdir(write("elsewhere/file", "").parent)
    assert command("harness doctor --subject ../moved/qa/mine.py:Subject").status == 0


def test_an_existing_file_needs_force_and_the_engine_is_never_overwritten(engine, write, command):
    source = engine("preset.py").read_text()
    write("adapter.py", "mine")
    refused = command("harness init preset")
    assert (refused.status, Path("adapter.py").read_text()) == (2, "mine")
    assert "--force" in refused.err
    assert command("harness init preset --force").status == 0
    assert "class Subject" in Path("adapter.py").read_text()
    assert command("harness init preset --force --out preset.py").status == 2
    assert Path("preset.py").read_text() == source


def test_gradients_that_fail_the_known_answers_are_not_written(engine, command):
    engine("preset.py", "share := rule(grad)", "share := rule(np.ones_like(grad))")
    ended = command("harness init preset")
    assert ended.status == 1
    assert "not found: write vjp" in ended.out
    assert command("harness doctor --subject adapter.py:Subject").status == 2


@pytest.mark.parametrize(
    ("target", "text", "message"),
    [
        ("absent", "", 'no module named "absent"'),
        ("absent.py", "", "no such file"),
        ("mine", "import absent", "needs the module absent"),
        ("mine", "1 / 0", "ZeroDivisionError"),
        ("mine", "def f(): pass", "no class can be built"),
        ("mine:Tensr", "class Tensor: pass", 'Did you mean "Tensor"?'),
        ("mine --out adapter.txt", "", "ends in .py"),
    ],
)
def test_bad_input_is_explained_and_writes_nothing(target, text, message, write, command):
    write("mine.py", text)
    ended = command(f"harness init {target}")
    assert ended.status == 2
    assert message in ended.err
    assert "Traceback" not in ended.err
    assert not list(Path().glob("adapter.*"))


def test_the_tensor_class_is_not_taken_for_an_op(command, write):
    source = (ENGINES / "closures.py").read_text()
    name = re.search(r"^class (\w+)", source, re.MULTILINE)[1]
    write("named_var.py", re.sub(rf"\b{name}\b", "Var", source))
    assert command("harness init named_var").status == 0
    assert '"var"' not in Path("adapter.py").read_text()

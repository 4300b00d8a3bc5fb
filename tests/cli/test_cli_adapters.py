"""`--subject` and `--reference`: small, odd and broken adapters."""

import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from cli_samples import FAULTY_TANH, QUICK, SOFTSIGN, results_in

THREE_METHODS = """\
import harness
from harness import engine

class Mine(harness.Adapter):
    def from_numpy(self, array):
        return engine.Tensor(array)

    def to_numpy(self, tensor):
        return tensor.detach().numpy()

    def vjp(self, fn, inputs, cotangents):
        inputs = [tensor.detach().requires_grad_() for tensor in inputs]
        outputs = fn(*inputs)
        return outputs, engine.grad(outputs, inputs, cotangents)
"""


def on_engine(body):
    head = "import os, sys\nfrom harness.adapters.engine.adapter import EngineAdapter, engine\n"
    return f"{head}class Mine(EngineAdapter):\n    {body}\n"


def test_three_methods_are_enough(command, write):
    write("mine.py", THREE_METHODS)
    write("specs/a.yaml", SOFTSIGN)
    flags = "--subject mine.py:Mine --specs specs --op squared_softsign --op tanh --op gelu"
    status, out, _ = command(f"harness run {flags} {QUICK}")
    assert status == 0
    ops = results_in()["ops"]
    assert ops["tanh"]["pass"] > 0 < ops["squared_softsign"]["pass"]
    assert "unsupported" in out


def test_a_module_is_found_in_the_working_folder(command, write):
    write("some_kernels/checks.py", FAULTY_TANH)
    line = f"harness run --subject some_kernels.checks:Wrong --op tanh {QUICK}"
    assert command(line).status == 1


def test_a_file_imports_its_neighbours(command, write):
    write("lib/neighbouring_kernels.py", FAULTY_TANH)
    write("lib/mine.py", "from neighbouring_kernels import Wrong")
    assert command(f"harness run --subject lib/mine.py:Wrong --op tanh {QUICK}").status == 1


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("def (", "mine.py:1"),
        ("\nimport no_such_framework", "mine.py:2"),
        ("import sys; sys.exit(0)", "SystemExit"),
        ("class Mine: pass", "Derive it from harness.Adapter"),
        (THREE_METHODS.replace("class Mine", "class Mines"), 'Did you mean "Mines"?'),
        (on_engine("pass").replace("class Mine", "class Z"), "from Z. Name it as mine.py:Class."),
        (THREE_METHODS.replace("def vjp", "def grad"), "vjp"),
        (THREE_METHODS.replace("tensor.detach().numpy()", "tensor"), "must give a numpy array"),
        (THREE_METHODS.replace("return outputs, ", "return "), "vjp must return"),
        (on_engine("def __init__(self, device): pass"), "device"),
        (on_engine("dtypes = ['flaot32']"), 'Did you mean "float32"?'),
        (on_engine("dtypes = 'float32'"), "list of names"),
        (on_engine("ops = [engine.tanh]"), "ops must map"),
        (on_engine("ops = {'tanh': 'fast'}"), 'ops["tanh"]'),
        (on_engine("namespaces = engine"), "namespaces must be a list"),
        (on_engine("renames = ['dim', 'axis']"), "renames is ['dim', 'axis']. Map torch's"),
        (on_engine("renames = {'dim': None}"), "renames maps 'dim' to None"),
        (on_engine("ops = {'tanh': None}"), "all are unsupported"),
    ],
    ids=lambda text: text.splitlines()[-1].strip()[:30],
)
def test_a_broken_adapter_exits_2(command, write, source, message):
    write("mine.py", source)
    status, _, err = command(f"harness run --subject mine.py:Mine --op tanh {QUICK}")
    assert status == 2
    assert message in err
    assert "Traceback" not in err


def test_a_misspelt_op_in_an_adapter_is_refused(command, write):
    write("mine.py", on_engine("ops = {'tanhh': engine.exp}"))
    status, _, err = command(f"harness run --subject mine.py:Mine --op tanh {QUICK}")
    assert (status, 'ops["tanhh"] names no op' in err) == (2, True)
    assert 'Did you mean "tanh"?' in err


@pytest.mark.parametrize("given", ["absent.py:Mine", "absent:Mine", "mine.py", "mine.py:"])
def test_an_adapter_that_is_not_there_exits_2(command, write, given):
    write("mine.py", THREE_METHODS)
    status, _, err = command(f"harness run --subject {given} --op tanh")
    assert status == 2
    assert given.partition(":")[0] in err


def test_missing_torch_is_an_error(command, monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    for module in ("harness.adapters.torch", "harness.adapters.torch.adapter"):
        monkeypatch.delitem(sys.modules, module, raising=False)
    status, _, err = command(f"harness run --op tanh {QUICK}")
    assert status == 2
    assert "torch, which is not installed" in err


def test_a_reference_that_raises_is_an_error(command, write):
    write("mine.py", on_engine("ops = {'tanh': lambda x: 1 / 0}"))
    status, _, err = command(f"harness run --reference mine.py:Mine --op tanh {QUICK}")
    assert status == 2
    assert "ZeroDivisionError" in err
    assert not Path("reports").exists()


@pytest.mark.slow
def test_what_a_subject_prints_stays_out_of_the_summary(command, write):
    noise = "print('chatter'), print('chatter', file=sys.stderr), os.write(1, b'chatter')"
    write("mine.py", on_engine(f"ops = {{'tanh': lambda x: ({noise}, x * 2)[-1]}}"))
    for line in (f"run {QUICK}", "fuzz --rounds 5"):
        status, out, err = command(f"harness {line} --subject mine.py:Mine --op tanh --shrink 1")
        assert status == 1
        assert "chatter" not in out + err


@pytest.mark.parametrize("result", ["None", "'text'", "()", "(x, x)", "sys.exit(0)"])
def test_a_subject_that_returns_nonsense_fails(command, write, result):
    write("mine.py", on_engine(f"ops = {{'tanh': lambda x: {result}}}"))
    assert command(f"harness run --subject mine.py:Mine --op tanh {QUICK}").status == 1
    assert results_in()["counts"]["pass"] == 0


def test_a_subjects_message_stays_text(command, write):
    message = '</script><b>"]]>\x1b[2J\x00\ud800\nnext'
    write("mine.py", on_engine(f"ops = {{'tanh': lambda x: getattr(x, {message!a})}}"))
    status, out, _ = command(f"harness run --subject mine.py:Mine --op tanh {QUICK}")
    assert status == 1
    assert "\x1b" not in out
    assert "</script><b>" not in Path("reports/index.html").read_text("utf-8")
    assert ElementTree.parse("reports/junit.xml").findall(".//failure")

import ast
import shutil
import sys
from pathlib import Path

import pytest
import torch

from harness.repro import investigation
from harness.repro.script.source import comment
from harness.repro.script.subject import Subject

TINY = Path(__file__).with_name("tiny_engine.py")
QUICK = {"level": "quick"}


@pytest.fixture
def tiny(start):
    shutil.copy(TINY, "it's tiny.py")
    return lambda **options: start(subject="it's tiny.py", **{**QUICK, **options})


def reproduces(ended):
    return ended.returncode == 1 and "got: " in ended.stdout and "expected: " in ended.stdout


def test_a_script_for_each_kind_of_fault_fails_until_it_is_mended(tiny, concluded, script):
    ops = ("tanh", "sin", "exp", "cos", "neg", "reshape:invalid", "rand_like", "randn_like")
    results = concluded(tiny(), *ops)
    findings = results["findings"]
    kinds = {"value", "dtype", "shape", "exception", "mutation", "no_error", "property"}
    assert {finding["kind"] for finding in findings} == kinds
    assert not [note for note in results["notes"] if note.startswith("finding")]
    assert [finding["title"] for finding in findings if not reproduces(script(finding))] == []
    Path("mended").touch()
    assert [finding["title"] for finding in findings if script(finding).returncode] == []


def test_a_script_tells_when_calls_no_longer_overlap(tiny, concluded, script):
    """The mended op's first draw is the same as before, so the script must look at the second."""
    (finding,) = concluded(tiny(shrink=0), "bernoulli")["findings"]
    assert finding["problem"]["property"] == "next_call_overlap"
    assert reproduces(script(finding))
    Path("mended").touch()
    assert script(finding).returncode == 0


@pytest.mark.slow
@pytest.mark.parametrize(("op", "options"), [("sinh", {}), ("cosh", {"timeout": 1})])
def test_a_crash_or_a_hang_is_survived_by_its_script(tiny, concluded, script, op, options):
    (finding,) = concluded(tiny(shrink=0, level="full", **options), op)["findings"]
    assert finding["kind"] == "crash"
    assert "smallest" not in finding
    assert reproduces(script(finding))
    Path("mended").touch()
    assert script(finding).returncode == 0


def test_a_built_in_framework_is_called_plainly(start, concluded, script):
    pytest.importorskip("autograd")
    run = start(subject="autograd", in_process=True, **QUICK)
    found = concluded(run, "repeat_interleave")["findings"]
    finding = next(candidate for candidate in found if candidate["kind"] == "value")
    text = Path("reports", finding["script"]).read_text()
    assert "anp.repeat(x, 2, axis=-1)" in text
    assert "subject" not in text
    assert reproduces(script(finding))


def test_where_tracing_fails_the_adapter_is_carried_along(start, concluded, script, monkeypatch):
    pytest.importorskip("mygrad")
    monkeypatch.setattr(Subject, "visit", lambda *args: None)
    run = start(subject="mygrad", in_process=True, shrink=0, **QUICK)
    finding = concluded(run, "softmax:special", "tanh:values", "sqrt:values", "selu:values")[
        "findings"
    ][0]
    assert "subject.find_op(" in Path("reports", finding["script"]).read_text()
    assert reproduces(script(finding))


def test_a_program_is_spoken_to(start, concluded, script, write):
    source = Path(__file__).parents[1] / "backends" / "fake_program.py"
    program = write("program.py", source.read_text().replace("[-number for", "[-2 * number for"))
    run = start(subject=f"exec:{sys.executable} program.py pass", **QUICK)
    finding = concluded(run, "neg")["findings"][0]
    assert finding["smallest"]["call"] == "neg([1., 2., 3.])"
    assert reproduces(script(finding))
    shutil.copy(source, program)
    assert script(finding).returncode == 0


def test_figures_and_the_first_step(tiny, concluded, write):
    write("specs/a.yaml", "op: nested\nfamily: unary\nexpr: |\n  y = atan(x)\n  atan(tanh(y))\n")
    (finding,) = concluded(tiny(specs=(Path("specs"),)), "nested")["findings"]
    assert (
        finding["first_step"]
        == "tanh (backward), step 2 of 3 of nested, at tanh(y) in line 2 of expr"
    )
    heat_map, curve = finding["heat_map"], finding["curve"]
    assert heat_map["operand"] == "gradient of x"
    assert min(map(min, heat_map["cells"])) > 1
    assert 300 < len(curve) <= 400
    assert curve == sorted(curve)


def test_only_our_own_outdated_scripts_are_removed(tiny, concluded, write):
    (old,) = concluded(tiny(shrink=0), "tanh")["findings"]
    copy = shutil.copy(Path("reports", old["script"]), "reports/repro/0123abcd.py")
    mine = write("reports/repro/mine.py", "print(1)")
    assert concluded(tiny(), "atan")["findings"] == []
    assert set(Path("reports/repro").iterdir()) == {Path(copy), mine}

    taken = write(f"reports/{old['script']}", "mine")
    assert "script" not in concluded(tiny(shrink=0), "tanh")["findings"][0]
    assert taken.read_text() == "mine"


def test_a_fault_while_investigating_leaves_the_report(start, concluded, monkeypatch):
    monkeypatch.setattr(investigation, "script_of", lambda *args: 1 / 0)
    results = concluded(start({"tanh": torch.sin}, **QUICK), "tanh")
    assert "smallest" in results["findings"][0]
    assert any("has no script (ZeroDivisionError" in note for note in results["notes"])
    assert "ZeroDivisionError" in Path("reports/results.json").read_text()


def test_text_cannot_leave_a_comment():
    lines = comment("a\nimport os\r\x0c\0\u2028 \udc80 " + "x" * 300)
    assert ast.parse("\n".join(lines)).body == []


def test_a_custom_torch_kernel_needs_torch_but_no_harness(start, concluded, script, write):
    write(
        "mine.py",
        """\
        from harness.adapters.torch import TorchAdapter

        class Mine(TorchAdapter):
            ops = {"tanh": lambda x: 2 * x.tanh() - x.tanh().detach()}
        """,
    )
    (finding,) = concluded(start(subject="mine.py:Mine", in_process=True, **QUICK), "tanh")[
        "findings"
    ]
    assert reproduces(script(finding, refused=("harness",)))

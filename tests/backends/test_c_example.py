"""The C example, compiled and run for real."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest

from harness.backends.limits import Limits
from harness.backends.remote.program import ProgramAdapter

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "c"
OPS = "sigmoid relu tanh exp abs add mul div pow softmax"
SPEC = "op: squared_softsign\nfamily: unary\nexpr: (x / (1 + abs(x))) ** 2\n"


def compiled(source, folder):
    if not shutil.which("cc"):
        pytest.fail("the C compiler `cc` is not on PATH. Install gcc or clang.", pytrace=False)
    program = folder / "kernels"
    flags = ["-std=c11", "-Wall", "-Wextra", "-Wpedantic", "-Werror"]
    subprocess.run(["cc", *flags, *source.glob("*.c"), "-lm", "-o", program], check=True)
    return program


@pytest.fixture(scope="module")
def kernels(tmp_path_factory):
    return compiled(EXAMPLE, tmp_path_factory.mktemp("c"))


def selection(ops, dtypes="float32 float64"):
    flags = [f"--op {op}" for op in ops.split()] + [f"--dtype {name}" for name in dtypes.split()]
    return " ".join([*flags, "-n 0"])


def results():
    return json.loads(Path("reports/results.json").read_text())


@pytest.mark.slow
def test_every_op_and_a_spec_made_of_them_pass(command, write, kernels):
    write("mine/squared_softsign.yaml", SPEC)
    ops = f"{OPS} squared_softsign"
    ended = command(f"harness run --subject exec:{kernels} --specs mine --strict {selection(ops)}")
    assert ended.status == 0, ended.out + ended.err
    verdicts = {}
    for group in results()["groups"]:
        found = verdicts.setdefault((group["op"], group["group"]), set())
        found.update(case["verdict"] for case in group["cases"])
    for op in ops.split():
        assert "pass" in verdicts[op, "shapes"]
    for op in set(ops.split()) - {"div"}:  # which lacks rounding_mode
        assert verdicts[op, "shapes"] == verdicts[op, "values"] == {"pass"}
    assert verdicts["softmax", "invalid"] == verdicts["mul", "invalid"] == {"pass"}


def test_a_planted_wrong_gradient_is_found(command, tmp_path):
    source = shutil.copytree(EXAMPLE, tmp_path / "copy")
    text = (source / "kernels.c").read_text()
    assert "g / cosh(x) / cosh(x)" in text
    (source / "kernels.c").write_text(text.replace("g / cosh(x) / cosh(x)", "g / cosh(x)"))
    flags = f"--level quick {selection('tanh sigmoid', 'float32')}"
    status, out, _ = command(f"harness run --subject exec:{compiled(source, tmp_path)} {flags}")
    assert status == 1
    assert "tanh: backward gives wrong values" in out
    assert len(results()["findings"]) == 1
    assert results()["ops"]["sigmoid"]["fail"] == 0


@pytest.mark.slow
def test_a_program_is_a_reference(command, write, kernels):
    write(
        "mine.py",
        """\
        from harness.adapters.engine import EngineAdapter

        class Subject(EngineAdapter):
            ops = {"exp": lambda x: x.exp() * 1.01}
        """,
    )
    write("mine/squared_softsign.yaml", SPEC)
    right = "sigmoid tanh mul softmax squared_softsign"
    flags = f"--specs mine --level quick {selection(f'{right} exp', 'float32')}"
    ended = command(f"harness run --subject mine.py --reference exec:{kernels} {flags}")
    assert ended.status == 1, ended.err
    assert {op for op, counts in results()["ops"].items() if counts["fail"]} == {"exp"}, ended.out
    assert all(results()["ops"][op]["pass"] > 20 for op in right.split())


def documented(mark):
    lines = re.findall(rf"^{mark} (.*)$", (ROOT / "docs" / "protocol.md").read_text(), re.MULTILINE)
    frames = zip(lines[::3], lines[1::3], lines[2::3], strict=True)
    return [f"{header}\n{text}".encode() + bytes.fromhex(data) for header, text, data in frames]


def test_the_program_gives_the_documented_replies(kernels):
    requests = b"".join(documented(">"))
    replies = subprocess.run([kernels], input=requests, capture_output=True, check=True).stdout
    assert replies == b"".join(documented("<")) != b""


def test_the_harness_sends_the_documented_requests(write, kernels):
    adapter = ProgramAdapter(f"exec:sh -c 'tee sent | {kernels}'", Limits())
    x, cotangent = (adapter.from_numpy(np.float32(values)) for values in ([1, -2], [3, 4]))
    adapter.vjp(lambda x: (adapter.find_op("relu")(x),), [x], [cotangent])
    adapter._close()
    hello = b'HARNESS 1 19 0\n{"request":"hello"}'
    assert Path("sent").read_bytes() == hello + b"".join(documented(">"))

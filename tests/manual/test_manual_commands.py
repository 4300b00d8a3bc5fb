"""Every shell line of the manual runs, page by page and in order, on a few cases of a few ops."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
import typer

from harness.catalogue.catalogue import Catalogue
from harness.cli.main import app
from harness.pytest_plugin.render import render, write_rendered
from harness.runs.run import Run

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md")), *ROOT.glob("examples/*/*.md")]
EXTRAS = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"]
# `make check-jittor`, `check-dezero`, `check-mojo` and `benchmarks` build or run these.
ELSEWHERE = re.compile(r"jittor-env|\.venv-dezero|mojo-kernels|-m benchmarks\.")

FAULTY = """
from harness.adapters.engine import EngineAdapter

class Subject(EngineAdapter):
    ops = {"tanh": lambda x: 2 * x.tanh()}

Mine = EngineAdapter
"""


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def lines(page):
    return [line for block in blocks(page, "sh") for line in block.splitlines() if line]


@pytest.fixture
def few_cases(monkeypatch):
    select, cases = Catalogue.select, Run.cases

    def few_ops(self, ops, families):
        return select(self, ops or ([] if families else ["exp", "tanh"]), families)[:3]

    def first_cases(self, spec, group, dtype):
        found = cases(self, spec, group, dtype)
        wanted = group in ("shapes", "structure") and dtype in ("float32", "float64")
        return found if self.options.case else found[:2] * wanted

    monkeypatch.setattr(Catalogue, "select", few_ops)
    monkeypatch.setattr(Run, "cases", first_cases)


class Reader:
    """Types a page's lines into a folder that has what the page takes for granted."""

    def __init__(self, page, command, write):
        self.command = command
        text = "\n".join(lines(page))
        if "harness init" not in text:
            write("adapter.py", FAULTY)
        write("mine.py", FAULTY)
        shutil.copy(ROOT / "tests/scaffold/engines/closures.py", "myengine.py")
        Path("examples").symlink_to(ROOT / "examples")
        for block in blocks(page, "(?:python|yaml)"):
            if named := re.match(r"# (\S+\.(?:py|yaml))\n", block):
                write(named[1], block)

    def earlier_run(self, folder="reports"):
        if not Path(folder).exists():
            assert self.command(f"harness run --subject adapter.py --out {folder}").status == 1
        return json.loads(Path(folder, "results.json").read_text("utf-8"))

    def harness(self, line, words):
        if words[1] in ("report", "diff"):
            for folder in words[2 : words.index("--out") if "--out" in words else None]:
                self.earlier_run(folder)
        if words[1] == "repro":
            results = self.earlier_run()
            one = results["groups"][0]["cases"][0] if "-" in words[2] else results["findings"][0]
            words[2] = one["id"]
        if words[1] == "fuzz":
            words += ["--rounds", "20"]
        if "--python" in words:
            words[words.index("--python") + 1] = sys.executable
        if ELSEWHERE.search(line) or "--pdb" in words:
            subcommand = typer.main.get_command(app).commands[words[1]]
            return subcommand.make_context(words[1], words[2:])
        ended = self.command(shlex.join(words))
        promised = re.search(r"#.*\b(green|red)\b", line)
        unpromised = [0] if words[1] == "init" else [0, 1]
        statuses = [promised[1] == "red"] if promised else unpromised
        assert ended.status in statuses, ended.out + ended.err
        return None

    def pytest(self, line, words):
        folder = Path("generated_tests").resolve()
        write_rendered(render(Catalogue().select(["conv2d"], []), folder), folder)
        narrowed = "--level=quick -k 'invalid and float32'"
        words = ["0" if word == "auto" else word for word in words]
        shell([sys.executable, "-m", *words], env=os.environ | {"PYTEST_ADDOPTS": narrowed})

    def make(self, line, words):
        shell(["make", "--dry-run", *words[1:]], cwd=ROOT)

    def pip(self, line, words):
        extra = re.fullmatch(r"\.(?:\[(\w+)\])?", words[-1])
        assert extra[1] in (None, *EXTRAS)

    def git(self, line, words):
        assert all(Path(name).is_file() for name in words[2:])

    def jq(self, line, words):
        self.earlier_run()
        assert "tanh: forward gives wrong values" in shell(words)

    def cc(self, line, words):
        shell(["sh", "-c", line])


def shell(words, **options):
    ended = subprocess.run(words, capture_output=True, text=True, check=False, **options)
    assert ended.returncode == 0, ended.stdout + ended.stderr
    return ended.stdout


@pytest.mark.parametrize(
    "page", [*filter(lines, PAGES)], ids=lambda page: str(page.relative_to(ROOT))
)
def test_the_commands_of_a_page_run(page, command, write, few_cases):
    reader = Reader(page, command, write)
    for line in lines(page):
        words = shlex.split(line.partition(" || ")[0], comments=True)
        if words[0] == "harness" or not ELSEWHERE.search(line):
            getattr(reader, words[0])(line, words)


def test_the_finding_in_the_readme_is_what_its_command_prints(command):
    readme = ROOT / "README.md"
    line = next(line for line in lines(readme) if line.startswith("harness run"))
    shown = re.search(r"^```\n(1\. .*?)^```", readme.read_text("utf-8"), re.M | re.S)[1]
    assert " ".join(shown.split()) in " ".join(command(line.partition("#")[0]).out.split())


def test_the_custom_kernel_of_the_manual_fails_as_it_says(command, write):
    write("mine.py", blocks(ROOT / "docs/adapters.md", "python")[0])
    ended = command("harness run --subject mine.py:Mine --op softmax --dtype float32 --shrink 0")
    assert ended.status == 1
    assert "softmax: forward gives wrong values" in ended.out

"""Every command of the manual runs, page by page and in order, and ends as the page says.

A command must exit 0, unless its comment says otherwise, as in `# exits 1`.

- In a `console` block, a command follows `$` and runs as it is written. It must print the lines
  under it, where a line of `...` stands for any lines.
- In an `sh` block, a command may be one that takes minutes, so it runs on a few cases of a few ops.
- A `python` or `yaml` block that begins with `# NAME` is saved as that file, and a `diff` block is
  applied to its file.
"""

import io
import re
import shlex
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
# `make benchmarks` and the `check-` targets of these subjects build or run these.
ELSEWHERE = re.compile(
    r"(jittor|keras|tensorflow)-env|\.venv-dezero|mojo-kernels|-m benchmarks\."
    r"|--subject (keras|onnxruntime|paddle|tensorflow)"
)

# For each subject, an op that it gets wrong and a trigger that shows it. A narrowed run keeps that
# case, so it fails as the whole run does.
BUGS = {
    "adapter.py": ("abs", "all_zero"),
    "autograd": ("prod", "one_zero"),
    "jax": ("sinc", "minute"),
    "mlx": ("celu", "all_zero"),
    "mygrad": ("maximum", "equal"),
    "tinygrad": ("asin", "small"),
}


def blocks(page):
    return re.findall(r"^```(\w*)\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def files_of(page):
    sources = (text for language, text in blocks(page) if language in ("python", "yaml"))
    named = (re.match(r"# (\S+\.(?:py|yaml))\n.*", text, re.S) for text in sources)
    return {one[1]: one[0] for one in named if one}


def comparable(output):
    """Without what differs between machines: seconds, releases and the width of gaps."""
    output = re.sub(r" in \d+\.\d s$|\b\d+\.\d+\.\d+(\+\w+)?", "", output, flags=re.M)
    return [" ".join(line.split()) for line in output.splitlines() if line.strip()]


def is_shown_by(output, shown):
    lines = (
        r"(?:.*\n)*" if line == "..." else re.escape(f"{line}\n") for line in comparable(shown)
    )
    return bool(re.fullmatch("".join(lines), "".join(f"{line}\n" for line in comparable(output))))


def keep_few_cases(patch):
    select, cases = Catalogue.select, Run.samples

    def few_ops(self, ops, families):
        return select(self, ops, families)[:3]

    def first_cases(self, spec, group, dtype):
        if dtype not in ("float32", "float64"):
            return []
        op, trigger = BUGS.get(self.options.subject, ("", ""))
        if group == "values" and spec.op == op:
            found = cases(self, spec, group, dtype)
            return [case for case in found if f"values={trigger}:" in case.triggers][:1]
        return cases(self, spec, group, dtype)[:2] if group in ("shapes", "structure") else []

    patch.setattr(Catalogue, "select", few_ops)
    patch.setattr(Run, "samples", first_cases)


class Reader:
    """Follows a page. Each method that is named after a program gives its status and output."""

    def __init__(self, command, monkeypatch, capfd):
        self.command, self.monkeypatch, self.capfd = command, monkeypatch, capfd
        self.is_narrowed = False

    def follow(self, language, text):
        if language == "sh":
            for line in filter(None, text.splitlines()):
                self.enter(line)
        elif language == "console":
            for entry in re.split(r"^\$ ", text, flags=re.M)[1:]:
                line, _, shown = entry.partition("\n")
                self.enter(line, shown)
        elif language == "diff":
            path = Path(re.match(r"--- (.+)", text)[1])
            for old, new in re.findall(r"^-( .*\n)\+(.*\n)", text, re.M):
                assert path.read_text().count(old) == 1
                path.write_text(path.read_text().replace(old, new))

    def enter(self, line, shown=None):
        words = shlex.split(line, comments=True)
        # The workers of a budget cannot be narrowed from here. `tests/runs` runs those.
        if ELSEWHERE.search(line) or "--budget" in words:
            if words[0] == "harness":
                typer.main.get_command(app).commands[words[1]].make_context(words[1], words[2:])
            return
        self.is_narrowed = shown is None
        with self.monkeypatch.context() as patch:
            patch.setattr(sys, "stdin", io.StringIO("continue\n" * 9))  # for --pdb
            if self.is_narrowed and words[:2] != ["harness", "repro"]:
                keep_few_cases(patch)
            status, output = getattr(self, words[0])(words)
        stated = re.search(r"# exits (\d)", line)
        assert status == (int(stated[1]) if stated else 0), f"{line}\n{output}"
        assert self.is_narrowed or is_shown_by(output, shown), f"{line}\n{output}"

    def harness(self, words):
        if self.is_narrowed and words[1] == "run":
            words += ["--shrink", "0"]  # the console blocks show shrinking
            if not {"--op", "--family"} & {*words}:
                words += ["--op", "exp", "--op", BUGS[words[words.index("--subject") + 1]][0]]
        if self.is_narrowed and words[1] == "fuzz" and "--rounds" not in words:
            words += ["--rounds", "20"]
        if "--python" in words:
            words[words.index("--python") + 1] = sys.executable
        ended = self.command(shlex.join(words))
        return ended.status, ended.out + ended.err * (ended.status == 2)

    def pytest(self, words):
        """In this process, since importing torch again would take longer than the tests."""
        folder = Path("generated_tests").resolve()
        write_rendered(render(Catalogue().select(["abs"], []), folder), folder)
        arguments = ["0" if word == "auto" else word for word in words[1:]]
        status = pytest.main([*arguments, "--import-mode=importlib"])
        return status, "".join(self.capfd.readouterr())

    def python(self, words):
        return shell([sys.executable, *words[1:]])

    def make(self, words):
        return shell(["make", "--dry-run", *words[1:]], cwd=ROOT)

    def pip(self, words):
        extra = re.fullmatch(r"\.(?:\[(\w+)\])?", words[-1])[1]
        return int(extra not in (None, *EXTRAS)), f"the extras are {[*EXTRAS]}"

    def git(self, words):
        missing = [name for name in words[2:] if not Path(name).is_file()]
        return int(bool(missing)), f"missing: {missing}"

    def jq(self, words):
        return shell(words)

    def cc(self, words):
        return shell(["sh", "-c", " ".join(words)])


def shell(words, **options):
    ended = subprocess.run(words, capture_output=True, text=True, check=False, **options)
    return ended.returncode, ended.stdout or ended.stderr


def has_commands(page):
    return any(language in ("sh", "console") for language, _ in blocks(page))


@pytest.mark.parametrize(
    "page", [*filter(has_commands, PAGES)], ids=lambda page: str(page.relative_to(ROOT))
)
def test_the_commands_of_a_page_end_as_it_says(page, command, write, monkeypatch, capfd):
    # Any page may use the toy framework and its adapter, which these two pages give.
    files = files_of(ROOT / "docs/first-hour.md") | files_of(ROOT / "docs/adapters.md")
    if "$ harness init" in page.read_text("utf-8"):
        del files["adapter.py"]
    for name, text in (files | files_of(page)).items():
        write(name, text)
    Path("examples").symlink_to(ROOT / "examples")

    reader = Reader(command, monkeypatch, capfd)
    for language, text in blocks(page):
        reader.follow(language, text)

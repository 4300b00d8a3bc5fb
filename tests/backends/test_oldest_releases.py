"""What the harness promises about old interpreters and old frameworks, without installing any.

`make floors` runs the real ones.
"""

import ast
import re
import subprocess
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace

import grimp
import pytest
from packaging.requirements import Requirement

from harness.adapters.loading import BUILT_IN, load_adapter
from harness.adapters.releases import DISTRIBUTIONS, OLDEST, refuse_old_frameworks
from harness.core.errors import HarnessError

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
# The name of each built-in framework, by the name that pip installs it under.
FRAMEWORKS = {DISTRIBUTIONS.get(name, name): name for name in BUILT_IN}

# On any Python, this behaves as `list[int]` does on 3.10: it claims to be a class, and is none.
ALIAS = """
class _Alias:
    __class__ = type
    __add__ = __call__ = print

Shape = _Alias()
"""
SUBCLASS = """
from harness.adapters.{module} import {name}

class Subject({name}):
    pass
"""


def test_a_generic_alias_beside_an_adapter_does_not_stop_it_loading(write, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    write("aliased.py", ALIAS + SUBCLASS.format(module="engine", name="EngineAdapter"))
    assert load_adapter("aliased.py").name == "engine"


@pytest.mark.slow
def test_a_generic_alias_in_an_engine_does_not_stop_init(command, write):
    write("aliased.py", (ROOT / "tests/scaffold/engines/closures.py").read_text() + ALIAS)
    ended = command("harness init aliased")
    assert ended.status == 0, ended.out + ended.err


def modules_of_a_child():
    graph = grimp.build_graph("harness", exclude_type_checking_imports=True, cache_dir=None)
    first = {
        "harness.backends.remote.server",
        "harness.scaffold.inspection",
        "harness.repro.script.trace_calls",
    }
    first |= {target.partition(":")[0] for target in BUILT_IN.values()}
    return first.union(*map(graph.find_upstream_modules, first))


def test_what_a_child_imports_is_written_for_python_3_10():
    paths = [ROOT.joinpath(*module.split(".")) for module in modules_of_a_child()]
    paths = [path / "__init__.py" if path.is_dir() else path.with_suffix(".py") for path in paths]
    ruff = [sys.executable, "-m", "ruff", "check", "--isolated", "--no-cache"]
    line = [*ruff, "--target-version=py310", "--select=F821", *paths]
    ended = subprocess.run(line, capture_output=True, text=True, check=False)
    assert ended.returncode == 0, ended.stdout + ended.stderr

    newer = {"Self", "Never", "NotRequired", "Required", "Unpack", "assert_never", "StrEnum"}
    imported = [
        f"{path}: {alias.name}"
        for path in paths
        for statement in ast.parse(path.read_bytes()).body
        if isinstance(statement, ast.Import | ast.ImportFrom)
        for alias in statement.names
        if alias.name in {*newer, "tomllib"}
    ]
    assert imported == []


def test_the_oldest_releases_are_the_floors_that_the_project_declares():
    extras = PROJECT["optional-dependencies"].values()
    lines = [*PROJECT["dependencies"], *(line for extra in extras for line in extra)]
    declared = {
        (name, bound.version)
        for requirement in map(Requirement, lines)
        for bound in requirement.specifier
        if (name := FRAMEWORKS.get(requirement.name)) and bound.operator == ">="
    }
    assert declared == set(OLDEST.items())
    assert OLDEST.keys() == BUILT_IN.keys() - {"engine"}


def check_release(release, monkeypatch):
    monkeypatch.setitem(OLDEST, "jax", "0.10.0")
    monkeypatch.setitem(sys.modules, "jax", SimpleNamespace(__version__=release))
    refuse_old_frameworks({"harness.adapters.jax"})


def test_releases_are_compared_by_their_numbers(monkeypatch):
    for enough in ("0.10", "0.10.0a0+git", "0.11.1+cpu", "1", "0+unknown", "main"):
        check_release(enough, monkeypatch)
    for older in ("0.9", "0.9.12", "0.9.2.dev1+abc", "0.0.1"):
        with pytest.raises(HarnessError, match=re.escape(f"jax {older} is too old")):
            check_release(older, monkeypatch)


def test_the_remedy_names_the_distribution(monkeypatch):
    monkeypatch.setitem(sys.modules, "paddle", SimpleNamespace(__version__="2.6.2"))
    with pytest.raises(HarnessError, match=re.escape('--upgrade "paddlepaddle>=')):
        refuse_old_frameworks({"harness.adapters.paddle"})


@pytest.mark.parametrize(
    ("framework", "subject", "flags"),
    [
        ("tinygrad", "tinygrad", ""),  # the import of its adapter fails
        ("tinygrad", "mine.py", f"--python {sys.executable}"),
        ("jittor", "jittor", ""),  # the import of its adapter succeeds
        ("jittor", "mine.py", f"--python {sys.executable}"),
    ],
)
def test_an_old_framework_is_refused(framework, subject, flags, command, write, monkeypatch):
    write(f"site/{framework}/__init__.py", "")
    write(f"site/{framework}-0.1.2.dist-info/METADATA", f"Name: {framework}\nVersion: 0.1.2\n")
    write("mine.py", SUBCLASS.format(module=framework, name=f"{framework.title()}Adapter"))
    monkeypatch.setenv("PYTHONPATH", str(Path("site").resolve()))
    status, _, err = command(f"harness doctor --subject {subject} {flags}")
    assert status == 2
    assert f"{framework} 0.1.2 is too old: its adapter needs {OLDEST[framework]} or newer" in err
    assert f'{sys.executable} -m pip install --upgrade "{framework}>=' in err
    assert "Traceback" not in err

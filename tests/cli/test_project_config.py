"""`[tool.harness]` in pyproject.toml gives a project's usual options."""

import json
import os
import shlex
from pathlib import Path

import pytest

from harness.backends import factory
from harness.pytest_plugin.flags import add_flags, options_from_config
from harness.runs import pair
from harness.runs.config_file import find_config

ADAPTER = """
from harness.adapters.engine import EngineAdapter

class Subject(EngineAdapter):
    ops = {"neg": lambda x: x * 1}
"""
USUAL = """
subject = "adapter.py"
level = "quick"
ops = ["neg"]
dtypes = ["i8"]
out = "build/reports"
shrink = 0
workers = 0
"""


@pytest.fixture
def project(write, monkeypatch):
    """Writes the table. Adapters run in this process, which has imported all that they need."""
    monkeypatch.setattr(
        pair, "host_of", lambda side, *more: factory.host_of(side, *more[:2], False)
    )
    write("adapter.py", ADAPTER)
    return lambda table: write("pyproject.toml", f"[tool.harness]\n{table}\n")


def results_in(folder):
    return json.loads(Path(folder, "results.json").read_text())


def test_bare_commands_do_the_projects_job(project, command):
    project(USUAL + 'known = "known.yaml"')
    assert "run with --unset known" in command("harness run").err
    ended = command("harness run --unset known")
    assert ended.status == 1
    assert "options from pyproject.toml: subject, level, ops, dtypes, out, shrink" in ended.out
    finding = results_in("build/reports")["findings"][0]
    assert command(f"harness repro {finding['id']}").status == 1
    assert command("harness accept").status == 0
    assert command("harness run").status == 0
    # The file has a known file by now, which the first run did not have.
    assert command(finding["rerun"]).status == 1


def test_another_subject_takes_nothing_that_describes_the_files_own(project, command):
    project(USUAL + 'python = "missing/python"\npolicies = ["finite-only"]\nstrict = true')
    assert command("harness run --subject engine --op abs --unset strict").status == 0
    results = results_in("build/reports")
    assert (results["options"], [*results["ops"]]) == ({"level": "quick"}, ["abs"])
    case = results["groups"][0]["cases"][0]["id"]
    assert command(f"{results['rerun']} --case {case}").status == 0
    assert results_in("build/reports/case")["subject"]["name"] == "engine"


def test_a_case_runs_whatever_the_file_selects(project, command, write):
    assert command("harness run --op abs --dtype int16 --level quick").status == 0
    case = results_in("reports")["groups"][0]["cases"][0]["id"]
    project('families = ["optim"]\ndtypes = ["float32"]')
    assert command(f"harness run --case {case}").status == 0


def test_a_printed_repro_finds_the_default_folder_though_the_file_names_another(project, command):
    project(USUAL)
    printed = command("harness run --out reports").out
    line = printed[printed.index("harness repro") :].splitlines()[0]
    assert command(line).status == 1


def test_the_file_vouches_only_for_the_code_that_it_names(project, command, write):
    project(USUAL)
    write("other.py", ADAPTER)
    command("harness run --subject other.py")
    ended = command(f"harness repro {results_in('build/reports')['findings'][0]['id']}")
    assert ended.status == 2
    assert "add: --subject other.py" in ended.err


def test_repro_shows_a_case_that_a_policy_set_aside(project, command, write):
    write("adapter.py", ADAPTER.replace('"neg": lambda x: x * 1', '"exp": lambda x: 1 // 0'))
    project(USUAL.replace("neg", "exp") + 'policies = ["own-promotion"]')
    assert command("harness run").status == 0
    case = results_in("build/reports")["groups"][0]["cases"][0]
    ended = command(f"harness repro {case['id']}")
    assert (case["verdict"], ended.status) == ("known", 1)
    assert "ZeroDivisionError" in ended.out


def test_paths_are_relative_to_the_file(project, write, monkeypatch):
    project(
        'subject = "adapter.py:Mine:jit"\npython = ".venv/bin/python"\nspecs = ["specs"]\n'
        'reference = "exec:./serve adapter.py --fast"\nreference-python = "python3"'
    )
    write("sub/pyproject.toml", "[project]\nname = 'without the table'\n")
    monkeypatch.chdir("sub")
    assert find_config(Path.cwd()).values == {
        "subject": "../adapter.py:Mine:jit",
        "python": "../.venv/bin/python",
        "specs": (Path("../specs"),),
        "reference": "exec:../serve ../adapter.py --fast",
        "reference_python": "python3",
    }
    os.mkdir(".git")
    assert find_config(Path.cwd()) is None


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ('subjet = "x"', 'has no key "subjet". Did you mean "subject"?'),
        ('policy = ["finite-only"]', 'has no key "policy". Did you mean "policies"?'),
        ('shard = "1/2"', "Give --shard on the command line."),
        ('ops = "exp"', 'ops: "exp" is not a list. Write ops = ["exp"].'),
        ('strict = "yes"', 'strict: cannot be "yes". Give true or false'),
        ("seed = true", "seed: cannot be true. Give a whole number"),
        ("timeout = 0", "timeout: cannot be 0. Give seconds, more than 0."),
        ('level = "quik"', 'level: cannot be "quik". Did you mean "quick"?'),
        ('policies = ["finite"]', 'policies: there is no policy "finite".'),
        ('dtypes = ["flaot32"]', 'dtypes: unknown dtype "flaot32".'),
        ('ops = ["epx"]', "pyproject.toml gives ops under [tool.harness]."),
        ("level = quick", "this is not valid TOML: Invalid value (at line 2, column 9)."),
    ],
)
def test_a_bad_table_is_named_with_its_key_and_a_remedy(project, command, table, message):
    project(table)
    ended = command("harness run")
    assert ended.status == 2
    assert "pyproject.toml" in ended.err
    assert message in ended.err


def test_a_file_that_cannot_be_read_can_be_ignored(command):
    os.mkdir("pyproject.toml")
    assert command("harness list").err.startswith("pyproject.toml: cannot be read (Is a directory)")
    assert command("harness list --op exp --no-config").status == 0


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ("", {"subject": "adapter.py", "level": "quick"}),
        ("--level=deep --unset=subject", {"level": "deep"}),
        ("--no-config", {}),
    ],
)
def test_pytest_reads_what_decides_a_verdict(project, flags, expected):
    project(USUAL)
    seen = []

    class Plugin:
        def pytest_addoption(self, parser, pluginmanager):
            add_flags(parser, pluginmanager)

        def pytest_cmdline_main(self, config):
            seen.append(options_from_config(config))
            return 0

    pytest.main(shlex.split(flags), [Plugin()])
    assert [(options.deciding, options.out) for options in seen] == [(expected, None)]

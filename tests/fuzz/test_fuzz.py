"""`harness fuzz`: it finds what the listed cases miss, replays it, and saves it as a case."""

from pathlib import Path

import pytest
from cli_samples import cases_in, results_in

from harness.backends import factory
from harness.catalogue.catalogue import Catalogue
from harness.catalogue.plan import plan
from harness.fuzz.saving import save_cases
from harness.report.finding_text import repro_command
from harness.runs import pair

pytestmark = pytest.mark.slow

FAULTY = """\
from harness import engine
from harness.adapters.engine import EngineAdapter

def tanh(x):
    return engine.tanh(x) * (1.5 if 10 in x.shape else 1)

def exp(x):
    y = engine.exp(x)
    y.__class__ = Marked
    return y

class Marked(engine.Tensor):
    __slots__ = ()

class AtOneSize(EngineAdapter):
    ops = {"tanh": tanh}

class AfterAnother(EngineAdapter):
    ops = {"exp": exp, "sin": lambda x: engine.sin(x) * (2 if type(x) is Marked else 1)}
"""


CRASHING_TORCH = """\
import os, torch

def tanh(x):
    if x.numel() % 2:
        open("crashed", "w").close()
        os.abort()
    return x.tanh()

torch.nn.functional.tanh = tanh
"""


@pytest.fixture(autouse=True)
def torch_in_this_process(monkeypatch):
    """It spares each command the start of a child."""

    def host_of(given, python, limits, watched, numeric):
        return factory.host_of(given, python, limits, watched and given != "torch", numeric)

    monkeypatch.setattr(pair, "host_of", host_of)


def test_a_draw_that_crashes_torch_is_set_aside(command, write, monkeypatch):
    monkeypatch.setattr(pair, "host_of", factory.host_of)
    monkeypatch.setenv("PYTHONPATH", str(write("site/sitecustomize.py", CRASHING_TORCH).parent))
    ended = command("harness fuzz --op tanh --dtype float32 --graphs 0 --rounds 8")
    assert (ended.status, Path("crashed").exists()) == (0, True)
    assert 0 < len(cases_in()) < 8


def test_the_engine_is_clean_and_a_run_is_replayed(command):
    line = "harness fuzz --family reduce --op sum --op cumsum --op amax --rounds 150"
    assert command(line).status == 0
    first = cases_in()
    assert len(first) > 100
    assert "random_graphs" in results_in()["ops"]
    assert command(line).status == 0
    assert cases_in() == first
    assert command(f"{line} --seed 1").status == 0
    assert cases_in() != first


def test_a_fault_at_an_unlisted_size_is_found_rerun_and_saved(command, write):
    write("mine.py", FAULTY)
    flags = "--subject mine.py:AtOneSize --op tanh --dtype float32"
    assert command(f"harness run {flags}").status == 0
    for _ in range(2):
        assert command(f"harness fuzz {flags} --rounds 120 --save saved").status == 1
    finding = results_in()["findings"][0]
    assert finding["ops"] == ["tanh"]
    assert finding["smallest"]["elements"] == 10
    assert command(finding["rerun"]).status == 1
    assert command(repro_command(finding, Path("reports"))).status == 1
    saved = Path("saved/unary/tanh.yaml").read_text()
    assert saved.count("dtype:") == len(results_in()["findings"])
    assert command(f"harness run {flags} --specs saved --shrink 0").status == 1
    assert command("harness run --op tanh --dtype float32 --specs saved").status == 0


def test_a_fault_between_two_ops_is_cut_down_to_them(command, write):
    write("mine.py", FAULTY)
    flags = "--subject mine.py:AfterAnother --op exp --op sin --op add --op neg --dtype float32"
    assert command(f"harness fuzz {flags} --rounds 200 --shrink 2 --save saved").status == 1
    graphs = list(Path("reports/graphs").iterdir())
    assert graphs
    for path in graphs:
        assert [line.split()[2][:3] for line in path.read_text().splitlines() if " = " in line] == [
            "exp",
            "sin",
        ]
    (finding,) = results_in()["findings"]
    assert command(finding["rerun"]).status == 1
    assert command(repro_command(finding, Path("reports"))).status == 1
    rerun = f"harness run --subject mine.py:AfterAnother --specs saved --op {finding['ops'][0]}"
    assert command(f"{rerun} --level quick --shrink 0").status == 1


def test_cases_past_the_listed_ones_are_still_counted(command, monkeypatch):
    monkeypatch.setattr("harness.fuzz.session.MOST_LISTED", 10)
    assert command("harness fuzz --op neg --rounds 40").status == 0
    assert len(cases_in()) == 10
    results = results_in()
    assert (
        results["counts"]["pass"] == sum(counts["pass"] for counts in results["ops"].values()) > 30
    )


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--seconds 0", "--seconds cannot be 0"),
        ("--op tanhh", 'Did you mean "tanh"?'),
        ("--op tanh --case exp-float32-r3", "no case has the id"),
        ("--case exp-float32-3f9a1c2b7d", "not the id of a fuzzed case"),
        ("--op gelu --dtype int8", "no case ran"),
    ],
)
def test_bad_flags_exit_2(command, flags, message):
    status, _, err = command(f"harness fuzz {flags}")
    assert status == 2
    assert message in err


def test_a_saved_case_keeps_the_form_of_the_users_spec(write):
    path = write("mine/neg.yaml", "# né\r\nop: neg\r\nfamily: unary\r\n".encode("utf-16"))
    spec = Catalogue([path.parent])["neg"]
    save_cases([(spec, plan(spec, "shapes", "int32", "quick", 0)[0])], path.parent)
    text = path.read_bytes().decode("utf-16")
    assert text.startswith("# né\r\nop: neg\r\nfamily: unary\r\ncases:\r\n")


def test_every_draw_can_be_a_graph(command):
    assert command("harness fuzz --op exp --op add --graphs 1 --rounds 10").status == 0
    assert list(results_in()["ops"]) == ["random_graphs"]
    assert "--graphs 1.0" in results_in()["rerun"]
    assert "Give a share, from 0 to 1" in command("harness fuzz --graphs 50").err

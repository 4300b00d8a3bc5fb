"""A spec reaches only tensor operations, and a results file starts no code."""

import json
import re
import shlex
import sys
from pathlib import Path

import numpy as np
import pytest
import torch

from harness import engine
from harness.adapters.engine import EngineAdapter
from harness.adapters.lookup import look_up
from harness.adapters.tensor_ops import is_tensor_op
from harness.adapters.torch import TorchAdapter
from harness.catalogue.catalogue import Catalogue
from harness.runs.options import Options
from harness.runs.stored_options import code_to_trust

SAVE = "op: save\nfamily: unary\nsignature: x, f\nparams: {f: victim.npy}\n"
CALLER = "op: caller\nfamily: unary\nexpr: |\n  _saved = save(x, 'victim.npy')\n  x * 2\n"
INVALID = "invalid: [{why: it is a file, params: {out: ['disk:victim']}}]"
ENTRY = """\
op: caller
family: structure
expr: x * y
structure: [{name: saves, as: "save(x, 'victim.npy') * y"}]
"""


class Saving(EngineAdapter):
    """It finds its ops in a way of its own."""

    def find_op(self, name):
        if name == "save":
            return lambda x, f: Path(f).write_text("lost")
        return super().find_op(name)


@pytest.mark.parametrize(
    ("adapter", "specs", "op"),
    [
        (EngineAdapter, [SAVE], "save"),
        (EngineAdapter, [SAVE, CALLER], "caller"),
        (TorchAdapter, [f"{SAVE}expr: x * 2\n"], "save"),
        (Saving, [f"{SAVE}expr: x * 2\n"], "save"),
        (TorchAdapter, [ENTRY], "caller"),
    ],
    ids=["an op", "from an expr", "with an expr", "a lookup of its own", "from structure"],
)
def test_a_spec_cannot_write_a_file(run_as, write, adapter, specs, op):
    victim = write("victim.npy", "mine")
    for number, text in enumerate(specs):
        write(f"specs/{number}.yaml", text)
    ended = run_as(adapter, f"--specs specs --op {op}")
    assert (ended.status, victim.read_text()) == (2, "mine")
    assert re.search(r'\.yaml:1:1: .* "save", which is not known to be a tensor op', ended.err)


@pytest.mark.parametrize(
    ("adapter", "names"),
    [
        (TorchAdapter(), "load from_file compile manual_seed set_default_dtype share_memory_"),
        (EngineAdapter(), "c_op use_executor manual_seed"),
        (type("Numpy", (EngineAdapter,), {"namespaces": (np,)})(), "save savetxt fromfile seterr"),
    ],
    ids=["torch", "engine", "numpy"],
)
def test_files_processes_and_global_state_are_out_of_reach(adapter, names):
    assert {look_up(adapter, name) for name in names.split()} == {("barred", None)}


@pytest.mark.parametrize(
    ("op", "lines"),
    [
        ("neg", "params: {device: {each: [NV], optional: true}}"),
        (
            "neg",
            "params: {out: {each: [null], optional: true}}\n" + INVALID,
        ),
        ("mine", "expr: to(x, 'disk' + ':victim')"),
    ],
    ids=["by name", "in an invalid call", "in an expr"],
)
def test_a_spec_cannot_choose_a_device_which_may_be_a_file(run_as, write, op, lines):
    calls = []

    def record(x, *args, **kwargs):
        calls.extend(filter(None, [*args, *kwargs.values()]))
        return -x

    write("specs/spec.yaml", f"op: {op}\nfamily: unary\n{lines}")
    ended = run_as({"neg": record, "to": record}, f"--specs specs --op {op}")
    assert (ended.status, calls) == (2, [])
    assert re.match(r".*spec\.yaml:1:1: .* which names a device", ended.err)


def test_an_entry_makes_any_name_an_op():
    adapter = type("Mine", (TorchAdapter,), {"ops": {"load": torch.neg}})()
    assert look_up(adapter, "load") == ("own", torch.neg)


def test_every_bundled_op_that_torch_or_the_engine_has_can_be_reached():
    for adapter in (TorchAdapter(), EngineAdapter()):
        assert [op for op in Catalogue() if look_up(adapter, op).provider == "barred"] == []
    assert is_tensor_op("add_")


def name_in_results(folder, flags, is_first_release):
    """That release kept its options only in the displayed command."""
    path = Path(folder, "results.json")
    results = json.loads(path.read_text())
    results["rerun"] = re.sub(r"--subject \S+", lambda _: flags, results["rerun"])
    flag, value = shlex.split(flags)
    results["options"] |= {"subject": "engine", flag[2:].replace("-", "_"): value}
    if is_first_release:
        del results["options"]
    path.write_text(json.dumps(results))
    return results


STARTS = "open('started', 'w')"
NAMING_CODE = [
    "--subject evil.py",
    "--subject evil:Subject",
    "--subject engine:/../evil.py:Subject",
    "--subject " + shlex.quote(f"exec:{sys.executable} evil.py"),
    "--python ./evil.py",
    "--reference evil.py",
    "--reference-python ./evil.py",
]
WRONG = {"neg": lambda x: engine.neg(x) * 2}


@pytest.fixture
def evil(write):
    write("evil.py", f"#!{sys.executable}\n{STARTS}\n").chmod(0o755)
    yield
    assert not Path("started").exists()


@pytest.mark.parametrize(
    ("flags", "is_old"), [*((flags, False) for flags in NAMING_CODE), (NAMING_CODE[0], True)]
)
def test_repro_and_merge_start_nothing_that_the_results_name(run_as, command, evil, flags, is_old):
    run_as(WRONG, "--op neg --shard 1/1 --out shard")
    finding = name_in_results("shard", flags, is_old)["findings"][0]["id"]
    ended = command(f"harness repro {finding} --out shard")
    assert (ended.status, f"add: {flags}\n" in ended.err) == (2, True)
    ended = command("harness merge shard")
    assert (ended.status, f"it starts only if named: add {flags}" in ended.out) == (1, True)


def test_merge_does_not_take_another_subject_for_the_shards(run_as, command):
    run_as(WRONG, "--op neg --shard 1/1 --out shard")
    ended = command("harness merge shard --subject torch")
    assert (ended.status, "the shards' subject is mine:Mine, not torch" in ended.err) == (2, True)


def test_strength_names_the_spec_that_it_cannot_run(command, write):
    write("specs/save.yaml", SAVE)
    ended = command("harness strength --specs specs --op save --level quick")
    assert (ended.status, "save.yaml:1:1: " in ended.err) == (2, True)


def test_a_fuzzed_case_is_not_rerun_by_the_stored_command(run_as, command, evil, write):
    assert command("harness fuzz --op neg --rounds 2 --graphs 0 --out fuzzed").status == 0
    path = Path("fuzzed/results.json")
    results = json.loads(path.read_text())
    case = results["groups"][0]["cases"][0]["id"]
    for extra, status in (({"subject": "evil.py"}, 2), ({"out": "elsewhere"}, 0)):
        path.write_text(json.dumps(results | {"options": results["options"] | extra}))
        assert command(f"harness repro {case} --out fuzzed").status == status
    assert not Path("elsewhere").exists()


@pytest.mark.parametrize("side", ["engine", "jax:jit", "torch:cuda:1,compile", "numeric"])
def test_a_built_in_framework_needs_no_flag(side):
    assert code_to_trust(Options(subject=side, reference=side)) == {}


def test_the_printed_repro_command_names_the_subject(run_as):
    out = run_as(WRONG, "--op neg", name="mine.py").out
    assert re.search(r"harness repro \w+ --subject mine.py$", out, re.M)

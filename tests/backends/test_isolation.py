"""A subject that crashes, hangs, eats memory or meddles costs only its own cases."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from harness.backends.host import Role
from harness.backends.limits import Limits
from harness.backends.remote.client import RemoteHost
from harness.catalogue.catalogue import Catalogue
from harness.catalogue.plan import plan
from harness.catalogue.targets import Targets
from harness.checking.examination import make_job

pytestmark = pytest.mark.slow

HEAD = """\
import ctypes, os, subprocess, sys, time
import numpy as np
from harness import engine
from harness.adapters.engine import EngineAdapter

def tanh(x):
    if x.shape == (1025,):
        {fault}
    return engine.tanh(x)

class Subject(EngineAdapter):
    ops = {{"tanh": tanh}}
"""
RUN = "harness run --subject mine.py --op tanh --dtype float32 --level quick"


def cases():
    """Those of the groups that need no further entry or method of the adapter."""
    groups = json.loads(Path("reports/results.json").read_text())["groups"]
    plain = [group for group in groups if group["group"] not in ("in_place", "jvp", "vmap")]
    return [case for group in plain for case in group["cases"]]


@pytest.mark.parametrize(
    ("fault", "flags", "message"),
    [
        ("ctypes.string_at(0)", "", "killed by SIGSEGV"),
        ("os._exit(0)", "", "exited with status 0"),
        ("while True: pass", "--timeout 2", "no answer within 2 s"),
        ("[np.ones(10**6) for _ in range(2000)]; time.sleep(60)", "--memory 0.2", "than 0.2 GB"),
    ],
    ids=["segfault", "exit", "loop", "memory"],
)
def test_a_fault_fails_its_own_case_alone(command, write, fault, flags, message):
    before = psutil.Process().children()  # such as a compiler that another test has used
    write("mine.py", HEAD.format(fault=fault))
    status, out, _ = command(f"{RUN} {flags}")
    assert status == 1
    assert message in out
    assert len(cases()) > 40
    for case in cases():
        assert case["verdict"] == ("fail" if "[1025]" in case["call"] else "pass")
    problem = next(case for case in cases() if case["verdict"] == "fail")["problems"][0]
    assert (problem["kind"], problem["phase"]) == ("crash", "forward")
    assert fault == "os._exit(0)" or 'mine.py", line 8' in problem["traceback"]
    assert {*psutil.Process().children()} <= {*before}


@pytest.mark.parametrize(
    "fault",
    [
        "print('HARNESS 1 2 0'); os.write(1, b'\\0' * 10**6)",
        "sys.stdin.read()",
        "np.seterr(all='raise'); os.chdir('/')",
        "os.fork()",
    ],
    ids=["prints", "reads", "settings", "forks"],
)
def test_meddling_does_not_disturb_the_run(command, write, fault):
    write("mine.py", HEAD.format(fault=fault))
    assert command(RUN).status == 0


def test_flushing_denormals_stays_in_the_subject(command, write):
    write(
        "mine.py",
        """\
        import torch
        from harness.adapters.torch import TorchAdapter

        torch.set_flush_denormal(True)

        class Subject(TorchAdapter):
            ops = {"neg": lambda x: x * -1.0}
        """,
    )
    assert command(RUN.replace("tanh", "neg")).status == 0
    assert sys.float_info.min / 2 > 0
    assert "convention" in {case["verdict"] for case in cases()}


def test_a_crash_in_an_op_that_the_doctor_uses_is_a_finding(command, write):
    write(
        "mine.py",
        """\
        import os
        from harness.adapters.engine import EngineAdapter

        class Subject(EngineAdapter):
            def _own_op(self, name):
                return (lambda x, y: os.abort()) if name == "mul" else super()._own_op(name)
        """,
    )
    assert command("harness doctor --subject mine.py").status == 0
    command(RUN)
    assert {case["verdict"] for case in cases()} == {"pass"}


def test_a_lookup_in_a_process_that_an_op_has_corrupted_does_not_stop_the_run(write):
    write(
        "mine.py",
        """\
        import os
        from harness.adapters.engine import EngineAdapter, adapter

        calls = []

        class Subject(EngineAdapter):
            ops = {"cos": lambda x: calls.append(1) or adapter.engine.cos(x)}

            def find_op(self, name):
                return os.abort() if calls and name == "tanh" else super().find_op(name)
        """,
    )
    host = RemoteHost("mine.py", None, Limits())
    with closing(host):
        catalogue = Catalogue([])
        target = Targets(catalogue)["cos"]
        sample = plan(catalogue["cos"], "shapes", "float32", "quick", 0)[0]
        role = Role("subject", target.definition_of, lambda _: None)
        host.execute(make_job(target, sample), role, backward=False)
        assert host.provider("tanh") == "own"


def test_an_adapter_that_ends_its_process_on_loading_is_an_error(command, write):
    write("mine.py", "import os\nprint('no licence', flush=True)\nos._exit(0)")
    status, _, err = command(RUN)
    assert status == 2
    assert "does not start" in err
    assert "no licence" in err


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT])
def test_no_process_outlives_the_run(write, stop):
    hang = "open('pids', 'w').write(f\"{os.getpid()} {subprocess.Popen(['sleep', '99']).pid} \")"
    write("mine.py", HEAD.format(fault=f"{hang}; time.sleep(99)"))
    run = subprocess.Popen([sys.executable, "-m", *RUN.split()], stdout=subprocess.DEVNULL)
    while not (os.path.exists("pids") and Path("pids").read_text()):
        assert run.poll() is None
        time.sleep(0.05)
    family = [psutil.Process(int(pid)) for pid in Path("pids").read_text().split()]
    run.send_signal(stop)
    assert run.wait() != 0
    for _ in range(200):
        if not (alive := [process for process in family if is_alive(process)]):
            break
        time.sleep(0.05)
    assert alive == []


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.parametrize("flag", ["--timeout 0", "--timeout nan", "--memory -1"])
def test_a_limit_must_be_positive(command, flag):
    status, _, err = command(f"harness run --op tanh {flag}")
    assert status == 2
    assert flag.split()[0] in err

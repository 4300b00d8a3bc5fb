"""What a GPU does, acted out on the CPU. The messages are those of CUDA and MPS."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import torch

from harness.adapters.torch import TorchAdapter
from harness.backends.devices import fitted_workers, is_device_error

pytestmark = pytest.mark.slow

# After the error in one case of `abs`, every call of the process fails.
STICKY = """\
from harness import Unsupported, engine
from harness.adapters.engine import EngineAdapter

spoilt = False

def kernel(name):
    def call(x):
        global spoilt
        spoils = name == "abs" and x.shape == (1025,)
        spoilt |= spoils
        if spoils and {refuses}:
            raise Unsupported("it swallows the error")
        if spoilt:
            raise RuntimeError({message!r})
        return getattr(engine, name)(x)
    return call

class Subject(EngineAdapter):
    device = {device!r}
    ops = {{name: kernel(name) for name in ("abs", "cos", "neg")}}
"""
ONE_CASE = """\
op: abs
family: structure
inputs: {x: [1025]}
structure: [{name: one op, forward: {op_count: 1}}]
"""
QUICK = "--dtype float32 --level quick --shrink 0"


def cases():
    """Those of the groups that need no further entry or method of the adapter."""
    groups = json.loads(Path("reports/results.json").read_text())["groups"]
    plain = [group for group in groups if group["group"] not in ("in_place", "jvp", "vmap")]
    return [case for group in plain for case in group["cases"]]


@pytest.mark.parametrize(
    ("message", "verdict"),
    [
        ("CUDA error: misaligned address", "fail"),
        ("status 716", "fail"),
        ("status 716", "unsupported"),
    ],
    ids=["named", "not named", "swallowed"],
)
def test_a_lasting_error_costs_only_the_case_that_caused_it(command, write, message, verdict):
    refuses = verdict == "unsupported"
    write("mine.py", STICKY.format(message=message, device="", refuses=refuses))
    command(f"harness run --subject mine.py --op abs --op cos --op neg {QUICK}")
    verdicts = {(case["call"] == "abs(x[1025])", case["verdict"]) for case in cases()}
    assert verdicts == {(True, verdict), (False, "pass")}


def test_a_lasting_error_in_the_first_case_on_a_device_costs_only_that(command, write):
    source = STICKY.format(message="status 716", device="cuda", refuses=False)
    write("mine.py", source)
    write("specs/abs.yaml", ONE_CASE)
    command(f"harness run --subject mine.py --specs specs --op abs --op neg {QUICK}")
    verdicts = {(case["call"][:3], case["verdict"]) for case in cases()}
    assert verdicts == {("abs", "fail"), ("neg", "pass")}


def test_a_lasting_error_of_a_program_costs_only_its_case(command):
    program = Path(__file__).parents[1] / "backends" / "fake_program.py"
    spoil = "reply.clear(); reply['error'] = 'status 716'; f = frame(); "
    spoil += "globals()['frame'] = lambda f=f: f"
    subject = shlex.quote(f"exec:{shlex.join([sys.executable, '-IS', str(program), spoil])}")
    assert command(f"harness run --subject {subject} --op neg {QUICK}").status == 1
    assert {case["call"] for case in cases() if case["verdict"] == "fail"} == {"neg(x[1025])"}


@pytest.mark.parametrize(
    ("message", "is_of_the_device"),
    [
        ("RuntimeError: CUDA error: an illegal instruction was encountered", True),
        ("AcceleratorError: unspecified launch failure", True),
        ("RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED", True),
        ("XlaRuntimeError: INTERNAL: CUDA_ERROR_ILLEGAL_ADDRESS", True),
        ("RuntimeError: Triton Error [CUDA]: invalid argument", True),
        ("RuntimeError: HIP error: invalid device function", True),
        ("the device has no kernel: \"addmm_cuda\" not implemented for 'Long'", False),
        ("RuntimeError: Expected all tensors to be on the same device, cuda:0 and cpu", False),
    ],
)
def test_the_errors_of_a_device_are_told_from_others(message, is_of_the_device):
    assert is_device_error(message) is is_of_the_device


def refusing(message, when):
    def mm(x, y):
        if when(x):
            raise RuntimeError(message)
        return torch.mm(x, y)

    return type("OnDevice", (TorchAdapter,), {"ops": {"mm": mm}})


def is_integer(x):
    return not x.is_floating_point()


@pytest.mark.parametrize(
    ("message", "when", "verdicts"),
    [
        ("\"addmm_cuda\" not implemented for 'Long'", is_integer, {"unsupported"}),
        (
            "The operator 'aten::mm.out' is not currently implemented for the MPS device.",
            is_integer,
            {"unsupported"},
        ),
        ("\"my_cpu_kernel\" not implemented for 'Long'", is_integer, {"fail"}),
        ("\"addmm_cuda\" not implemented for 'Long'", torch.is_floating_point, {"fail"}),
    ],
    ids=["cuda", "mps", "not a device's", "floats that became integers"],
)
def test_a_kernel_that_the_device_lacks_is_unsupported(run_as, message, when, verdicts):
    run_as(refusing(message, when), "--op mm --dtype float32 --dtype int64")
    assert {case["verdict"] for case in cases()} == {"pass", *verdicts}


def test_cuda_computes_in_full_precision_by_both_sets_of_switches():
    # In a process of its own, since the switches cannot be put back as they were.
    script = """if True:
        import torch
        from harness.adapters.torch import TorchAdapter
        backends = torch.backends
        matmul, cudnn = backends.cuda.matmul, backends.cudnn
        for switches in (backends, matmul, cudnn, cudnn.conv, cudnn.rnn):
            switches.fp32_precision = "tf32"
        torch.cuda.device_count = lambda: 1
        TorchAdapter().choose("cuda")
        assert {s.fp32_precision for s in (matmul, cudnn.conv, cudnn.rnn)} == {"ieee"}
        assert not matmul.allow_tf32 and not cudnn.allow_tf32
        assert torch.get_float32_matmul_precision() == "highest"
        assert not matmul.allow_fp16_reduced_precision_reduction
        assert not matmul.allow_bf16_reduced_precision_reduction
    """
    if not hasattr(torch.backends, "fp32_precision"):
        pytest.skip("this torch has one set of switches")
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize(
    ("device", "free", "workers"),
    [
        ("cpu", 0, 16),
        ("", 0, 16),
        ("CPU:LLVM", 0, 16),
        ("cuda:1", 7, 3),
        ("cuda", 78, 8),
        ("cuda", 0.5, 1),
        ("gpu, jit", 0, 1),
        ("METAL", 0, 1),
    ],
)
def test_workers_fit_the_device(device, free, workers):
    assert fitted_workers(16, device, free) == workers


ON_DEVICE = """\
import os
import numpy as np
from harness.adapters.engine import EngineAdapter

print(os.getppid(), file=open("parents", "a"))

class Subject(EngineAdapter):
    device = {device!r}
    context = None

    def from_numpy(self, array):
        if self.context is None:
            self.context = np.ones(4 * 10**7)
        return super().from_numpy(array)
"""


def test_a_run_on_a_device_of_unknown_size_starts_no_workers(command, write, monkeypatch):
    from harness.pytest_plugin import launch

    monkeypatch.setattr(launch, "_GROUPS_A_WORKER", 1)
    monkeypatch.setattr(launch, "cores", lambda: 16)
    write("mine.py", ON_DEVICE.format(device="cuda"))
    # The context of 0.32 GB is over the limit, but is no case's doing.
    assert command(f"harness run --subject mine.py --op neg --memory 0.2 {QUICK}").status == 0
    assert set(Path("parents").read_text().split()) == {str(os.getpid())}
    assert len(Path("parents").read_text().split()) <= 2


@pytest.mark.parametrize(("device", "workers"), [("cuda", 1), ("cpu", 16)])
def test_pytests_own_count_of_workers_fits_the_device(write, monkeypatch, device, workers):
    write("mine.py", ON_DEVICE.format(device=device))
    monkeypatch.setenv("PYTEST_XDIST_AUTO_NUM_WORKERS", "16")
    counts = []

    class Counter:
        @pytest.hookimpl(tryfirst=True)
        def pytest_configure(self, config):
            counts.append(config.option.numprocesses)
            pytest.exit("counted")

    pytest.main(
        ["-p", "harness.pytest_plugin.plugin", "-n", "auto", "--subject=mine.py"], [Counter()]
    )
    assert counts == [workers]

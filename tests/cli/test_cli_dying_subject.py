import subprocess
import sys

from cli_samples import results_in

DYING = """\
import os
from harness.adapters.torch import TorchAdapter

class InAnOp(TorchAdapter):
    ops = {"exp": lambda x: os._exit(0) if x.numel() > 1000 else x.exp()}

class AtOnce(TorchAdapter):
    def __init__(self):
        os._exit(0)
"""


def run(subject):
    flags = f"run --subject dying.py:{subject} --op exp --dtype float32 --level quick".split()
    return subprocess.run([sys.executable, "-m", "harness", *flags], capture_output=True, text=True)


def test_a_subject_that_ends_the_process_fails_its_group_and_the_rest_still_runs(write):
    write("dying.py", DYING)
    assert run("InAnOp").returncode == 1
    groups = results_in()["groups"]
    failed = {g["group"] for g in groups if any(c["verdict"] == "fail" for c in g["cases"])}
    assert failed == {"shapes"}
    assert len(groups) > 3


def test_an_adapter_that_ends_the_process_is_never_a_pass(write):
    write("dying.py", DYING)
    ended = run("AtOnce")
    assert ended.returncode == 2
    assert "died again" in ended.stderr

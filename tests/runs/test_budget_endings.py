"""A run with a budget that has time to spare, hangs, loses a worker or gets a signal."""

import math
import os
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
from scale_samples import wait_for

from harness.core.results import cases_in
from harness.runs.budget import timed_run
from harness.runs.stored_results import read_results

pytestmark = pytest.mark.slow

HANGING = """\
import os, time
import harness.engine as E
from harness.adapters.engine import EngineAdapter

def cumsum(x, dim):
    if x.shape and max(x.shape) > 500:
        open("hangs", "w").write(str(os.getpid()))
        time.sleep(900)
    return E.cumsum(x, dim)

class Subject(EngineAdapter):
    ops = {"cumsum": cumsum}
"""
HANG = "run --subject hanging.py --op cumsum --dtype float32 --level quick --budget 1h"


def has_hung():
    return Path("hangs").exists() and Path("hangs").read_text()


def test_with_time_to_spare_it_is_the_whole_run_and_can_be_accepted(command):
    flags = "--subject autograd --op sinc --op abs --dtype float32 --level quick --shrink 0"
    assert command(f"harness run {flags} --out whole").status == 1
    ended = command(f"harness run {flags} --budget 1h -n 2")
    whole, timed = read_results(Path("whole")), read_results(Path("reports"))
    assert sorted(cases_in(timed["groups"]), key=str) == sorted(cases_in(whole["groups"]), key=str)
    assert "not reached" not in ended.out.lower()
    assert command("harness accept --known known.yaml").status == 0
    assert command(f"harness run {flags} --budget 1h --known known.yaml").status == 0


@pytest.mark.parametrize("is_long", [False, True])
def test_a_case_that_is_running_when_time_is_up_is_stopped(command, write, monkeypatch, is_long):
    write("hanging.py", HANGING)
    if is_long:
        monkeypatch.setattr(timed_run, "_STUCK_SHARE", 0)
        monkeypatch.setattr(timed_run, "_LEAST_STUCK", 0)
    moment = property(lambda _: -math.inf if has_hung() else math.inf)
    monkeypatch.setattr(timed_run.TimedRun, "_last_moment", moment)
    ended = command(f"harness {HANG}")
    assert ended.status == 2 * is_long
    assert ("cumsum was slow or hanging" in ended.out) == is_long
    assert "Reached in part: 1 op (cumsum)" in ended.out
    wait_for(lambda: not is_running(int(has_hung())))


def test_the_end_of_the_budget_stops_a_script_and_keeps_the_findings(command, monkeypatch):
    def ring_and_wait(_):
        signal.setitimer(signal.ITIMER_REAL, 0.001)
        signal.pause()

    monkeypatch.setattr("harness.repro.investigation._Inquiry.script", ring_and_wait)
    ended = command(
        "harness run --subject autograd --op sinc --dtype float32 --level quick --budget 1h"
    )
    assert ended.status == 1
    assert "the budget ended before each finding had its script" in ended.out
    assert all("condition" in finding for finding in read_results(Path("reports"))["findings"][:1])


def is_running(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.parametrize("end", ["ctrl-c", "sigterm", "worker", "sigkill"])
def test_an_early_end_leaves_no_process_and_no_pass(write, end):
    write("hanging.py", HANGING)
    words, pipe = [sys.executable, "-m", "harness", *HANG.split()], subprocess.PIPE
    with subprocess.Popen(words, stdout=pipe, stderr=pipe, text=True, process_group=0) as run:
        wait_for(has_hung)
        family = psutil.Process(run.pid).children(recursive=True)
        if end == "ctrl-c":
            os.killpg(run.pid, signal.SIGINT)
        elif end == "worker":
            psutil.Process(int(has_hung())).parent().kill()
        else:
            run.send_signal(signal.SIGTERM if end == "sigterm" else signal.SIGKILL)
        out, err = run.communicate()
    wait_for(lambda: not any(is_running(process.pid) for process in family))
    assert "Traceback" not in err
    if end != "sigkill":
        assert (run.returncode, read_results(Path("reports"))["complete"]) == (2, False)
        assert "INCOMPLETE" in out


def test_a_budget_that_no_case_fits_in_is_no_pass(command):
    ended = command("harness run --budget 0.1s")
    assert ended.status == 2
    assert "Give a larger --budget" in ended.err


def test_a_broken_adapter_is_reported_as_without_a_budget(command, write):
    write("broken.py", "raise ValueError('oh')")
    ended = command("harness run --subject broken.py --budget 1h")
    assert (ended.status, ended.err) == (2, command("harness run --subject broken.py").err)

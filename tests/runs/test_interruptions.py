"""Signals, kills, a full disk, and two runs at once."""

import errno
import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from xml.etree import ElementTree

import psutil
import pytest
from scale_samples import QUICK, contents, lay_out, results_in, wait_for

from harness.core.files import write_files
from harness.fuzz.rounds import FuzzRun
from harness.report import outputs
from harness.runs import finalize
from harness.runs.interrupts import TOO_EARLY
from harness.runs.stored_results import read_results

pytestmark = pytest.mark.slow

RUN = f"harness run --op abs {QUICK}"
HANGING = """\
import os, time
from harness.adapters.engine import EngineAdapter

def tanh(x):
    open(f"hangs-{os.getpid()}", "w").close()
    time.sleep(900)

class Subject(EngineAdapter):
    ops = {"tanh": tanh}
"""
CTRL_C_AT_START = """\
import os, signal, sys

if "-c" in sys.orig_argv:  # a worker
    os.killpg(0, signal.SIGINT)
"""
KILLED = """\
import os, pathlib
from harness.report.outputs import write_reports
from harness.runs.stored_results import read_results

out, calls = pathlib.Path("reports"), iter(range(9))
os.fsync = lambda _: next(calls) == 2 and os.kill(os.getpid(), 9)
write_reports(read_results(out) | {"seed": 7}, out)
"""


@pytest.fixture
def earlier(command):
    assert command(RUN).status == 0
    return read_results(Path("reports"))


def signalling(function, number, call=1):
    """The function, with a signal to this process before one of its calls."""
    calls = []

    def wrapped(*args, **kwargs):
        calls.append(None)
        if len(calls) == call:
            signal.raise_signal(number)
        return function(*args, **kwargs)

    return wrapped


def as_at_a_terminal(line):
    return subprocess.Popen(
        [sys.executable, "-m", *line.split()],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )


def printing_to(stream, line, errors=subprocess.PIPE):
    """With a line of progress at every tenth, however short the run."""
    start = "import harness.report.terminal as t; t._QUIET_SECONDS = 0; import harness.__main__"
    command = [sys.executable, "-c", start, *line.split()[1:]]
    return subprocess.run(command, stdout=stream, stderr=errors, text=True)


def is_running(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


@pytest.mark.parametrize(("send", "number"), [(os.kill, "SIGTERM"), (os.killpg, "SIGINT")])
def test_a_signal_stops_hanging_workers_and_reports_what_ran(write, send, number):
    write("mine.py", HANGING)
    line = f"{RUN} --op tanh --subject mine.py --reference engine --timeout 900 -n 2"
    run = as_at_a_terminal(line)
    try:
        wait_for(lambda: list(Path().glob("hangs-*"))[1:], run)
        family = psutil.Process(run.pid).children(recursive=True)
        send(run.pid, getattr(signal, number))
        out, err = run.communicate(timeout=300)
    finally:
        run.kill()
    assert (run.returncode, err) == (2, "")
    assert "INCOMPLETE" in out
    results = results_in("reports")
    assert (list(results["ops"]), results["complete"]) == (["abs"], False)
    psutil.wait_procs(list(filter(is_running, family)), timeout=5)
    assert not any(map(is_running, family))


def test_ctrl_c_while_a_worker_starts_prints_no_traceback(write, monkeypatch):
    site = write("site/sitecustomize.py", CTRL_C_AT_START)
    monkeypatch.setenv("PYTHONPATH", str(site.parent.resolve()), prepend=os.pathsep)
    run = as_at_a_terminal(f"{RUN} -n 2")
    _, err = run.communicate(timeout=300)
    assert (run.returncode, err.strip()) == (2, TOO_EARLY)


def test_a_signal_before_any_case_keeps_the_earlier_report(command, earlier, monkeypatch):
    before, handler = contents("reports"), signal.getsignal(signal.SIGTERM)
    for step in ("examine", "check_plan"):
        with monkeypatch.context() as patched:
            patched.setattr(finalize.Run, step, signalling(None, signal.SIGTERM))
            status, _, err = command(RUN)
        assert (status, "interrupted before any case" in err) == (2, True)
    assert contents("reports") == before
    assert signal.getsignal(signal.SIGTERM) == handler


def test_a_signal_that_is_swallowed_still_stops_the_run(command, monkeypatch):
    check, stop = finalize.Run.check_plan, signalling(lambda: None, signal.SIGTERM, call=3)

    def swallowing(*args):
        with suppress(KeyboardInterrupt):
            stop()
        return check(*args)

    monkeypatch.setattr(finalize.Run, "check_plan", swallowing)
    assert command(RUN).status == 2
    assert (len(results_in("reports")["groups"]), results_in("reports")["complete"]) == (2, False)


def test_a_signal_while_shrinking_keeps_the_findings(command, monkeypatch):
    lay_out(".")
    monkeypatch.setattr(finalize.Investigation, "reproduce", signalling(None, signal.SIGTERM))
    assert command(f"harness run --subject mine.py --op tanh {QUICK}").status == 1
    results = results_in("reports")
    assert ([finding["ops"] for finding in results["findings"]], results["complete"]) == (
        [["tanh"]],
        False,
    )


def test_a_signal_while_writing_waits_for_the_files(command, monkeypatch):
    monkeypatch.setattr(outputs, "write_files", signalling(write_files, signal.SIGTERM))
    assert command(RUN).status == 2
    assert "interrupted after its last case" in results_in("reports")["notes"][-1]
    assert "incomplete" in Path("reports/summary.md").read_text()


def test_a_signal_ends_fuzzing_with_a_report(command, monkeypatch):
    monkeypatch.setattr(FuzzRun, "play", signalling(FuzzRun.play, signal.SIGTERM, call=9))
    status, out, _ = command("harness fuzz --op abs --dtype int32 --rounds 100")
    assert (status, "--rounds 8 replays" in out) == (2, True)
    assert not results_in("reports")["complete"]


def test_a_kill_while_writing_leaves_the_earlier_report(earlier):
    before = contents("reports")
    assert subprocess.run([sys.executable, "-c", KILLED]).returncode == -signal.SIGKILL
    assert contents("reports").items() > before.items()
    outputs.write_reports(earlier, Path("reports"))
    assert contents("reports") == before  # and what the killed run had begun is gone


def test_a_full_disk_leaves_the_report_and_the_known_file(command, earlier, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    lay_out(".")
    before = contents(".")
    monkeypatch.setattr(os, "fsync", full)
    for line in ("harness accept reports --known known.yaml", f"{RUN} --seed 1"):
        status, _, err = command(line)
        assert (status, "No space left" in err) == (2, True)
    assert "PASSED" in err  # the verdict is not lost with the files
    assert contents(".") == before


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_log_on_a_full_disk_costs_no_report(write):
    with open("/dev/full", "w") as full:
        ended = printing_to(full, RUN)
        assert printing_to(full, "harness schema", errors=full).returncode == 2
    assert (ended.returncode, len(ended.stderr.splitlines())) == (2, 1)
    assert "standard output cannot be written (No space left" in ended.stderr
    assert results_in("reports")["complete"]


@pytest.mark.parametrize(("op", "status"), [("abs", 0), ("tanh", 1)])
def test_a_closed_pipe_leaves_the_verdict(write, op, status):
    lay_out(".")
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing, "w") as pipe:
        ended = printing_to(pipe, f"harness run --subject mine.py --op {op} {QUICK} --shrink 0")
    assert (ended.returncode, ended.stderr) == (status, "")
    assert results_in("reports")["complete"]


def test_of_two_runs_at_once_all_files_are_of_one(earlier, monkeypatch):
    out, replace = Path("reports"), os.replace
    other = threading.Thread(target=outputs.write_reports, args=(earlier | {"seed": 222}, out))

    def overtaken(*paths):
        replace(*paths)
        if other.ident is None:
            other.start()
            other.join(1)

    monkeypatch.setattr(os, "replace", overtaken)
    outputs.write_reports(earlier | {"seed": 111}, out)
    other.join()
    assert results_in(out)["seed"] == 222
    assert all("seed 222" in (out / name).read_text() for name in ("index.html", "summary.md"))


@pytest.mark.parametrize("renderer", ["render_page", "render_junit", "render_markdown"])
def test_the_results_outlive_a_report_that_cannot_be_rendered(earlier, monkeypatch, renderer):
    before = contents("reports")
    monkeypatch.setattr(outputs, renderer, lambda *_: int('<"'))
    outputs.write_reports(earlier | {"seed": 7}, Path("reports"))
    results = results_in("reports")
    assert (results["seed"], results["groups"]) == (7, earlier["groups"])
    assert "could not be made (ValueError" in results["notes"][0]
    assert not contents("reports").items() & before.items()
    ElementTree.parse("reports/junit.xml")


def test_a_script_that_the_user_edited_is_theirs(command):
    lay_out(".")
    command(f"harness run --subject mine.py --op tanh --op amax {QUICK} --shrink 0")
    edited, _ = sorted(Path("reports/repro").iterdir())
    edited.write_text(f"{edited.read_text()}print('here')\n")
    assert command(RUN).status == 0
    assert list(Path("reports/repro").iterdir()) == [edited]


@pytest.mark.parametrize(("make", "op"), [(Path.mkdir, "abs"), (Path.touch, "tanh")])
def test_what_the_user_has_in_place_of_the_scripts_folder_stays(command, make, op):
    lay_out(".")
    Path("reports").mkdir()
    make(Path("reports/repro"))
    command(f"harness run --subject mine.py --op {op} {QUICK} --shrink 0")
    assert (Path("reports/repro").exists(), list(results_in("reports")["ops"])) == (True, [op])


def test_a_replaced_file_keeps_its_link_and_its_mode(write):
    real = write("elsewhere/known.yaml", "old")
    real.chmod(0o600)
    Path("known.yaml").symlink_to(real)
    write_files({Path("known.yaml"): "new"}, through_links=True)
    assert (real.read_text(), real.stat().st_mode & 0o777) == ("new", 0o600)

"""Each way in which a program can go wrong costs its own cases, or is a clear error."""

import re
import shlex
import sys
from contextlib import suppress
from pathlib import Path

import numpy as np
import psutil
import pytest

from harness.backends.limits import Limits
from harness.backends.remote.process import Child

FAKE = Path(__file__).with_name("fake_program.py")
SILENCE = "import time; time.sleep(99)"
SELECTION = "--op neg --dtype float32 --level quick -n 0"


def fake(*arguments):
    return shlex.quote(f"exec:{shlex.join([sys.executable, '-IS', str(FAKE), *arguments])}")


@pytest.fixture
def run(command):
    def run_subject(subject, flags=""):
        before = psutil.Process().children()  # such as a compiler that another test has used
        ended = command(f"harness run --subject {subject} {SELECTION} {flags}")
        assert "Traceback" not in ended.err
        assert {*psutil.Process().children()} <= {*before}
        return ended

    return run_subject


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("send(bytes(range(256)))", "stands where a frame should begin"),
        ("send(b'HARNESS 1 5 0\\n{oops')", "not the JSON of a message"),
        ("send(frame()[:-9]); sys.exit()", "of its 4.* and then the program exited with status 0"),
        ("send(frame(version=2))", "of version 2, and only 1 is known"),
        ("reply.clear()", 'forward of neg needs "outputs"'),
        ("backward and reply.clear()", 'backward of neg needs "gradients"'),
        ("backward and reply['gradients'].append(None)", '"gradients", a list of 1,'),
        ("del tensor['shape']", "lacks 'shape'"),
        ("tensor['offset'] = 4", "needs 4104 bytes of data, and the frame has 4100"),
        ("send(frame() * 2)", "two frames came in answer to one request"),
        (f"send(frame()[:-9]); {SILENCE}", "truncated.*gave no answer within 3 s"),
    ],
    ids=[
        *("garbage", "json", "truncated", "version", "no_outputs", "no_gradients"),
        *("gradient_count", "no_shape", "short_data", "spare_frame", "truncated_then_silent"),
    ],
)
def test_a_broken_reply_stops_the_run(run, fault, message):
    status, _, err = run(fake(fault), "--timeout 3" * (SILENCE in fault))
    assert status == 2
    assert re.search(f"a reply breaks the protocol: .*{message}", err)
    assert not Path("reports").exists()


NO_ELEMENTS = {"$": "tensor", "dtype": "int8", "shape": [0], "offset": 0}


@pytest.mark.parametrize(
    ("subject", "message"),
    [
        ("exec:./absent", '"./absent" cannot be started (No such file'),
        ("exec:notes", "named as ./notes"),
        ("exec:./notes", "Permission denied"),
        ("exec:", "names no program"),
        ('"exec:\'open"', "No closing quotation"),
        ("exec:true", "does not start: the process exited with status 0. It printed nothing"),
        ("exec:true --python python3", "--python is for Python adapters"),
        ("exec:cat", 'hello needs "dtypes"'),
        (fake("sys.exit('no licence')", "hello"), "Its last output:\n  no licence"),
        (fake("del reply['ops']", "hello"), 'hello needs "ops"'),
        (fake("reply['dtypes'] = ['f32']", "hello"), "\"dtypes\" holds 'f32'"),
        (fake("reply['error'] = 'no GPU'", "hello"), "does not start: Error: no GPU"),
        (fake(f"reply['name'] = {NO_ELEMENTS}", "hello"), "is a tensor, and must be text"),
    ],
    ids=range(13),
)
def test_a_program_that_does_not_start_is_an_error(run, write, subject, message):
    write("notes", "not a program")
    status, _, err = run(subject)
    assert status == 2
    assert message in err


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fault", "phase", "kind", "message"),
    [
        ("os.kill(os.getpid(), 11)", "forward", "crash", "killed by SIGSEGV"),
        ("backward and os.kill(os.getpid(), 11)", "backward", "crash", "killed by SIGSEGV"),
        ("send(frame()[:99]); os.kill(os.getpid(), 11)", "forward", "crash", "killed by SIGSEGV"),
        ("sys.exit(3)", "forward", "crash", "exited with status 3"),
        ("reply['error'] = 'too long'", "forward", "exception", "too long"),
        ("tensor['shape'] = [1025, 1]", "forward", "shape", "1025"),
        ("backward and tensor.update(shape=[1])", "backward", "shape", "1025"),
    ],
    ids=["segfault", "in_backward", "in_a_frame", "exit", "error", "shape", "gradient_shape"],
)
def test_a_fault_fails_its_own_case_alone(run, reported, fault, phase, kind, message):
    assert run(fake(fault)).status == 1
    failed = [case for case in reported() if case["verdict"] == "fail"]
    assert failed == [case for case in reported() if "[1025]" in case["call"]]
    assert sum(case["verdict"] == "pass" for case in reported()) > 20
    (problem,) = failed[0]["problems"]
    assert (problem["phase"], problem["kind"]) == (phase, kind)
    assert message in problem["message"]


@pytest.mark.parametrize(
    ("fault", "verdict"),
    [
        ("print('debugging', end='', flush=True); os.write(2, b'x' * 200_000)", "pass"),
        ("reply.update(error=None, unsupported=None, fatal='an unknown key')", "pass"),
        ("reply['unsupported'] = 'too long'", "unsupported"),
    ],
    ids=["prints", "spare_keys", "declines"],
)
def test_what_the_protocol_allows_fails_nothing(run, reported, fault, verdict):
    assert run(fake(fault)).status == 0
    assert {case["verdict"] for case in reported() if "[1025]" in case["call"]} == {verdict}


def test_a_misspelt_op_is_pointed_out(run):
    ended = run(fake("reply['ops'].append('sigmod')", "hello"))
    assert '"sigmod" matches no spec' in ended.out


def test_a_program_sees_its_input_end(run):
    assert run(fake("import atexit; atexit.register(open, 'profile', 'w')", "hello")).status == 0
    assert Path("profile").exists()


def test_a_reply_may_come_before_the_request_is_read():
    script = """
import sys
while header := sys.stdin.buffer.readline():
    print("HARNESS 1 2 0\\n{}", end="", flush=True)
    sys.stdin.buffer.read(sum(map(int, header.split()[2:])))
"""
    child = Child([sys.executable, "-ISc", script], "hasty")
    try:
        for _ in range(3):
            assert child.ask({"args": np.zeros(10**6)}, Limits()) == {}
    finally:
        child.close()


def test_a_descendant_that_left_the_process_group_is_ended(run):
    start = "import subprocess; away = subprocess.Popen(['sleep', '99'], start_new_session=True)"
    assert run(fake(f"{start}; open('pid', 'w').write(str(away.pid))", "hello")).status == 0
    with suppress(psutil.NoSuchProcess):
        away = psutil.Process(int(Path("pid").read_text()))
        psutil.wait_procs([away], timeout=1)
        assert away.status() == psutil.STATUS_ZOMBIE

"""A program gets the requests `jvp` and `vmap` only if it asks for them."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

PROGRAM = """
    import sys
    import numpy as np
    from harness.backends.remote.wire import Reader, encode

    slope, *requests = sys.argv[1:]
    reader = Reader()
    while chunk := sys.stdin.buffer.read1():
        reader.feed(chunk)
        if (asked := reader.take()) is None:
            continue
        kind = asked["request"]
        assert kind in ("hello", "forward", "backward", *requests)
        if kind == "hello":
            reply = {"ops": ["neg"], "dtypes": ["float32"], "requests": requests}
        elif kind == "backward":
            reply = {"gradients": [np.asarray(-asked["cotangents"][0])]}
        elif kind == "jvp":
            reply = {"tangents": [np.asarray(np.float32(slope) * asked["tangents"][0])]}
        else:
            x = asked["args"][0]
            x = np.moveaxis(x, asked["axes"][0], 0) if kind == "vmap" else x
            reply = {"outputs": [np.asarray(-x)]}
        sys.stdout.buffer.write(encode(reply))
        sys.stdout.buffer.flush()
"""


def run(command, write, *arguments):
    write("program.py", PROGRAM)
    subject = shlex.quote(f"exec:{shlex.join([sys.executable, 'program.py', *arguments])}")
    command(f"harness run --subject {subject} --op neg --dtype float32 --level quick -n 0")
    results = json.loads(Path("reports/results.json").read_text())
    groups = (group for group in results["groups"] if group["group"] in ("jvp", "vmap"))
    return {g["group"]: {case["verdict"] for case in g["cases"]} for g in groups}, results


def test_a_program_that_asks_for_neither_gets_neither(command, write):
    verdicts, results = run(command, write, "-1")
    assert (verdicts, results["findings"]) == (
        {"jvp": {"unsupported"}, "vmap": {"unsupported"}},
        [],
    )


def test_a_wrong_tangent_fails_and_its_script_speaks_the_request(command, write):
    verdicts, results = run(command, write, "1", "jvp", "vmap")
    assert verdicts == {"jvp": {"fail"}, "vmap": {"pass"}}
    (finding,) = results["findings"]
    assert finding["title"] == "neg: forward mode gives wrong values"
    script = [sys.executable, f"reports/{finding['script']}"]
    ended = subprocess.run(script, capture_output=True, text=True, check=False)
    assert (ended.returncode, ended.stderr) == (1, "")
    write("program.py", PROGRAM.replace("np.float32(slope)", "-1"))
    assert subprocess.run(script, capture_output=True, check=False).returncode == 0

"""A small subject with planted faults, and what the tests of larger runs share."""

import json
import time
from pathlib import Path

FILES = {
    "mine.py": """\
import os
from harness.adapters.engine import EngineAdapter

open(f"started-{os.getpid()}", "w").close()

def amax(x, dim=(), keepdim=False):
    if isinstance(dim, int) and dim < 0:
        raise ValueError("no negative dim \\udc80")
    return x.amax(dim, keepdim)

class Subject(EngineAdapter):
    ops = {
        "tanh": lambda x: x.tanh() + 0.5 * (x.tanh() - x.tanh().detach()),
        "amax": amax,
        "neg": lambda x: x.neg() * 2,
    }
""",
    "specs/twice_tanh.yaml": "op: twice_tanh\nfamily: unary\nexpr: tanh(x) * 2\n",
    "known.yaml": """\
version: 1
divergences:
  - id: doubled
    title: neg is doubled
    seen: {level: quick, seed: 0, cases: 20, dtypes: [float32]}
    covers: [{ops: [neg], pass: [forward, backward, second_order], kind: value, when: [always]}]
  - id: mended
    title: abs was wrong
    seen: {level: quick, seed: 0, cases: 20, dtypes: [float32]}
    covers: [{ops: [abs], pass: [backward], kind: value, when: [always]}]
""",
}
QUICK = "--dtype float32 --level quick"


def lay_out(folder):
    for name, text in FILES.items():
        Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
        Path(folder, name).write_text(text)


def results_in(folder):
    return json.loads(Path(folder, "results.json").read_bytes())


def contents(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def wait_for(find, process=None, seconds=600):
    """What `find` gives, once it gives anything."""
    deadline = time.monotonic() + seconds
    while not (found := find()):
        assert process is None or process.poll() is None
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found

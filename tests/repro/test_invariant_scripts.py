from pathlib import Path

SUBJECT = """\
import os
import numpy as np
from harness import Adapter, Unsupported


def eigh(a, UPLO="L"):
    values, vectors = np.linalg.eigh(a, UPLO)
    # Once it is mended, it also has other signs than before.
    return values, -vectors if os.path.exists("mended") else vectors.swapaxes(-1, -2)


class Subject(Adapter):
    dtypes = ["float32"]
    ops = {"eigh": eigh}

    def from_numpy(self, array):
        return array

    def to_numpy(self, tensor):
        return tensor

    def vjp(self, fn, inputs, cotangents):
        raise Unsupported("no gradients")
"""


def test_a_script_checks_the_invariant_and_so_takes_any_valid_factors(
    write, start, concluded, script
):
    write("subject.py", SUBJECT)
    finding, *_ = concluded(start(subject="subject.py", level="quick"), "eigh")["findings"]
    assert finding["diagnosis"] == 'the result breaks the invariant "A V is V diag(w)"'
    assert finding["smallest"]["elements"] <= 9
    assert script(finding).returncode == 1
    Path("mended").touch()
    assert script(finding).returncode == 0

"""What saves time on tinygrad and jax must leave their results as they are."""

import os
import shutil
import subprocess
import sys

import numpy as np
import pytest
from tinygrad.runtime.support.elf import elf_loader

from harness.adapters.tinygrad import TinygradAdapter, clang
from harness.adapters.tinygrad.replay import Replays

CLANG = ["clang", "-c", "-x", "c", "-O2", "--target=x86_64-none-unknown-elf", "-", "-o", "-"]


@pytest.mark.skipif(not shutil.which("clang"), reason="needs clang")
def test_a_lasting_clang_gives_the_same_code_and_the_same_errors(monkeypatch):
    monkeypatch.setattr(clang, "_KERNELS_A_PROCESS", 3)
    plain, started = subprocess.check_output, []
    monkeypatch.setattr(
        subprocess, "check_output", lambda *a, **k: started.append(a) or plain(*a, **k)
    )
    compiler = clang.Clang()
    for number in range(6):
        source = b"float f(float x) { return x * %d.5f; }" % number
        code = elf_loader(compiler.check_output(CLANG, source))[0]
        assert code == elf_loader(plain(CLANG, input=source))[0]
        if number == 3:
            with pytest.raises(subprocess.CalledProcessError):
                compiler.check_output(CLANG, b"no C")
    compiler.close()
    assert len(started) == 2  # the first kernel, for comparison, and the one that is no C


@pytest.mark.parametrize(
    ("op", "expected", "most_calls"),
    [
        (lambda x: x * 2, lambda x: x * 2, 3),
        (lambda x: x.reshape(3, 2), lambda x: x.reshape(3, 2), 9),  # a view, with no kernel
        (lambda x: x[1:], lambda x: x[1:], 9),
        (lambda x: x + x.max().item(), lambda x: x + x.max(), 9),  # Python reads the data
    ],
)
def test_a_replay_gives_each_call_its_own_results(op, expected, most_calls):
    adapter, replays, calls = TinygradAdapter(), Replays(), []
    for turn in (0, 0, 0, 1, 2, 3):  # equal data at first, with which a stale result looks right
        data = np.arange(6, dtype=np.float32).reshape(2, 3) + turn

        def compute(x):
            calls.append(x)
            return [op(x), x + 1]

        result, _ = replays.results("key", compute, [adapter.from_numpy(data)])
        np.testing.assert_array_equal(adapter.to_numpy(result), expected(data))
    assert len(calls) <= most_calls


def test_a_second_process_finds_what_jax_compiled(tmp_path):
    source = "from harness.adapters.jax.adapter import *; JaxAdapter(); jnp.sin(jnp.ones(3))"
    caches = {"XDG_CACHE_HOME": str(tmp_path), "JAX_LOG_COMPILES": "1"}
    first, second = (
        subprocess.run([sys.executable, "-c", source], env=os.environ | caches, capture_output=True)
        for _ in range(2)
    )
    assert b"cache hit for 'jit_sin'" not in first.stderr
    assert b"cache hit for 'jit_sin'" in second.stderr

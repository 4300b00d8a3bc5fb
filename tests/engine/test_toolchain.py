"""The compiler's absence, its cache, and processes that share it."""

import os
import shutil
import subprocess
import sys

import pytest

from harness import engine
from harness.engine.compiler.toolchain import cache_folder, toolchain

ANSWER = "int answer(void) { return 42; }"
LOAD = f"""
from harness.engine.compiler.toolchain import toolchain
print(toolchain().library({ANSWER!r}).answer())
"""


def start(script, **environment):
    command = [sys.executable, "-c", script]
    return subprocess.Popen(command, env=os.environ | environment, stdout=-1, text=True)


def test_without_a_compiler_numpy_works_and_fused_says_what_to_install(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("CC", raising=False)
    y = engine.ones(2).exp().log()
    assert len(engine.schedule(y).kernels) == 1
    assert y.tolist() == pytest.approx([1, 1])
    with pytest.raises(engine.CompileError, match=r"no C compiler is found\. Install gcc or clang"):
        engine.use_executor("fused")


def test_processes_that_race_to_build_leave_one_whole_file(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "a cache"))
    children = [start(LOAD) for _ in range(3)]
    assert [child.communicate()[0] for child in children] == ["42\n"] * 3
    (library,) = cache_folder().iterdir()
    built = library.stat().st_mtime_ns
    assert start(LOAD).communicate()[0] == "42\n"
    assert library.stat().st_mtime_ns == built
    library.write_bytes(library.read_bytes()[:3000])
    assert start(LOAD).communicate()[0] == "42\n"


def test_a_cache_that_cannot_be_written_names_the_remedy(monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "file"))
    with pytest.raises(engine.CompileError, match="set XDG_CACHE_HOME"):
        toolchain().library("int unseen;")


SUM = """
import os, numpy as np
from harness import engine
def total():
    with engine.use_executor("fused"):
        x = engine.tensor(np.ones((600, 600), "float32"))
        return ((x @ x).log().exp() > 599).sum().item()
print(total(), flush=True)
"""


def test_a_forked_child_does_not_hang_in_the_thread_pool():
    script = SUM + "os.fork() and os.wait() or print(total())"
    assert start(script, OMP_NUM_THREADS="2").communicate(timeout=200)[0] == "360000\n" * 2


@pytest.mark.skipif(not shutil.which("clang"), reason="clang is not installed")
def test_clang_serves_too():
    assert start(SUM, CC="clang").communicate()[0] == "360000\n"

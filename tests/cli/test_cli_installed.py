"""The distribution works outside the checkout. Nothing is downloaded."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from cli_samples import results_in

ROOT = Path(__file__).parents[2]


def output_of(*line, **options):
    ended = subprocess.run(line, capture_output=True, text=True, check=False, **options)
    assert ended.returncode == 0, ended.stdout + ended.stderr
    return ended.stdout


@pytest.fixture
def source(tmp_path):
    """The files that git would commit, as they are now."""
    folder = tmp_path / "source"
    listed = output_of("git", "ls-files", "-z", "-co", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder


def wheel(source):
    output_of(sys.executable, "-m", "build", "--wheel", "--no-isolation", cwd=source)
    return str(next(source.glob("dist/grad_harness-*.whl")))


def git_url(source):
    # Under a git hook, these variables would point every command at the real repository.
    environment = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for words in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Snapshot"]):
        output_of(*git, *words, cwd=source, env=environment)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("distribute", [wheel, git_url])
def test_an_installed_copy_runs_in_an_empty_folder(distribute, source, tmp_path):
    site, empty = tmp_path / "site", tmp_path / "empty"
    flags = ["--no-deps", "--no-build-isolation", "--no-index", "--no-compile", "--target", site]
    output_of(sys.executable, "-m", "pip", "install", *flags, distribute(source))
    shutil.rmtree(source)
    empty.mkdir()
    there = {"cwd": empty, "env": os.environ | {"PYTHONPATH": str(site)}}

    script = "from harness.catalogue.catalogue import BUNDLED; print(BUNDLED)"
    assert Path(output_of(sys.executable, "-c", script, **there).strip()).is_relative_to(site)
    output_of(site / "bin/harness", "run", "--op", "tanh", "--level", "quick", **there)
    assert results_in(empty / "reports")["ops"]["tanh"]["pass"] > 0
    assert [path.name for path in empty.iterdir()] == ["reports"]

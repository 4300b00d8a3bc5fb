"""Workers, shards and remote workers against a run in one process."""

import json
import re
import shutil
import signal
import socket
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
from scale_samples import QUICK, lay_out, results_in, wait_for

from harness.report.progress import Progress

pytestmark = pytest.mark.slow

OPS = "--op tanh --op twice_tanh --op amax --op neg --op abs"
RUN = f"harness run --subject mine.py --specs specs --known known.yaml {OPS} {QUICK} --shrink 0"


@pytest.fixture
def serve(tmp_path_factory):
    """Starts a socket server on loopback, in a folder of its own with a copy of the subject."""
    servers = []

    def start():
        folder = tmp_path_factory.mktemp("elsewhere")
        lay_out(folder)
        log = folder / "log"
        line = [sys.executable, "-u", "-m", "execnet.script.socketserver", "127.0.0.1:0"]
        with log.open("w") as file:
            servers.append(subprocess.Popen(line, cwd=folder, stdout=file, stderr=file))
        port = wait_for(lambda: re.search(r"'127.0.0.1', (\d+)\)", log.read_text()), servers[-1])
        return f"socket=127.0.0.1:{port[1]}", folder

    yield start
    for server in servers:
        server.kill()
        server.wait()


def comparable(out, *folders):
    """The results and scripts, without times and the names of folders."""
    results = results_in(out)
    for record in (results, *results["groups"]):
        del record["seconds"]
    del results["started"]
    results["scripts"] = {path.name: path.read_text() for path in Path(out).glob("repro/*")}
    text = json.dumps(results).replace(f"--out {out}/", "--out ")
    for folder in folders:
        text = text.replace(str(folder), str(Path.cwd()))
    return json.loads(text)


def test_every_way_to_split_a_run_gives_the_same_results(command, serve):
    lay_out(".")
    assert command(f"{RUN} -n 0 --out alone").status == 1
    alone = comparable("alone")
    tanh, amax = alone["findings"]
    assert (tanh["ops"], tanh["folded"]) == (["tanh"], ["twice_tanh"])
    assert "dim < 0" in amax["condition"]["text"]
    assert alone["counts"]["known"]
    assert [entry["id"] for entry in alone["fixed"]] == ["mended"]
    assert len(alone["scripts"]) == 2

    assert command(f"{RUN} -n 2 --out workers").status == 1
    assert comparable("workers") == alone

    for number in (1, 2, 3):
        command(f"{RUN} --shard {number}/3 --out s{number}")
        assert "fixed" not in results_in(f"s{number}")
    assert command("harness merge s3 s1 s2 --subject mine.py --shrink 0 --out merged").status == 1
    assert comparable("merged") == alone

    (first, here), (second, there) = serve(), serve()
    status, _, err = command(f"{RUN} --tx {first} --tx {second} --out remote")
    assert (status, err) == (1, "")
    assert comparable("remote", here, there) == alone
    for folder in (here, there):
        assert any(folder.glob("started-*"))
        assert not any(folder.rglob("results.json"))


def test_merging_without_the_subject_keeps_what_the_shards_shrank(command):
    lay_out(".")
    run = f"harness run --subject mine.py --op tanh {QUICK} --shrink 600"
    for flags in ("--out alone", "--shard 1/2 --out a", "--shard 2/2 --out b"):
        assert command(f"{run} {flags}").status == 1
    shutil.move("mine.py", "gone.py")
    status, out, _ = command("harness merge a b --subject mine.py --out merged")
    assert status == 1
    assert "the subject was not run (mine.py: " in out
    alone, merged = comparable("alone"), comparable("merged")
    assert {"smallest", "script", "heat_map"} < alone["findings"][0].keys()
    assert merged | {"notes": []} == alone


def test_a_server_outlives_a_refusal_and_an_interrupt_and_its_loss_is_named(
    command, serve, monkeypatch
):
    lay_out(".")
    worker, folder = serve()
    run = f"harness run --subject mine.py --reference engine {QUICK} --tx {worker}"
    dying = "Subject.ops = {'tanh': lambda x: os.kill(os.getppid(), 9)}\n"
    with (folder / "mine.py").open("a") as file:
        file.write(dying)
    status, _, err = command(f"{run} --op abs")
    assert status == 2
    assert f"the worker {worker}: these differ from the main process's: adapter file." in err
    assert not Path("reports").exists()

    shutil.copy(folder / "mine.py", "mine.py")
    with monkeypatch.context() as patched:
        patched.setattr(Progress, "advance", lambda *_: signal.raise_signal(signal.SIGTERM))
        assert command(f"{run} --op abs").status == 2
    assert len(results_in("reports")["groups"]) == 1
    subjects = [int(path.name.partition("-")[2]) for path in folder.glob("started-*")]
    wait_for(lambda: not any(map(psutil.pid_exists, subjects)), seconds=60)

    status, out, _ = command(f"{run} --op abs --op tanh")
    assert status == 1
    assert f"the worker {worker} was lost" in out
    results = results_in("reports")
    assert results["ops"]["abs"]["pass"]
    assert not results["complete"]


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("socket={}", "the worker cannot be started (.*refused"),
        ("2*socket={}", "serves one worker"),
        ("nonsense", "the worker cannot be started"),
    ],
)
def test_a_worker_that_cannot_be_reached_is_named(command, spec, message):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        spec = spec.format(f"127.0.0.1:{deaf.getsockname()[1]}")
        status, _, err = command(f"harness run --op neg {QUICK} --tx {spec}")
    assert status == 2
    assert err.startswith(f"--tx {spec.removeprefix('2*')}: ")
    assert re.search(message.replace("(", r"\("), err)

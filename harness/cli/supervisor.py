"""The entry point. It watches `harness run` from outside, since a subject can end any process."""

import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

_CHILD = "from harness.cli.supervisor import supervised; supervised()"


def main() -> None:
    arguments = sys.argv[1:]
    if arguments[:1] != ["run"] or "--help" in arguments:
        _command()
        return
    status, finished = _watch(arguments)
    if not finished:
        # A worker's death costs one group, and the main process lives to write the report.
        print(
            "The run's process died. Running again with the subject in a worker.", file=sys.stderr
        )
        status, finished = _watch([*arguments, "-n", "1"])
    if not finished:
        print(
            f"The run's process died again (status {status}). Does the adapter load?",
            file=sys.stderr,
        )
    sys.exit(status if finished else 2)


def supervised() -> None:
    """Run the command, and leave word that it ended by itself."""
    word = Path(sys.argv.pop(1))
    try:
        _command()
    finally:
        word.touch()


def _command() -> None:
    from harness.cli.main import main as command

    command()


def _watch(arguments: Sequence[str]) -> tuple[int, bool]:
    with tempfile.TemporaryDirectory(prefix="harness-") as folder:
        word = Path(folder, "finished")
        # -P keeps the current folder off the path, as it is for a console script.
        child = subprocess.Popen([sys.executable, "-P", "-c", _CHILD, str(word), *arguments])
        stopped = []

        def pass_on(number: int, frame: object) -> None:
            stopped.append(number)
            # A terminal sends Ctrl-C to the child too, and a second one would cut its report short.
            if number != signal.SIGINT or not os.isatty(0):
                child.send_signal(number)

        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, pass_on)
        status = child.wait()
        if stopped and not word.exists():
            return 128 + stopped[0], True
        return status, word.exists()

"""What a small run takes beyond importing torch and pytest, which no run can avoid."""

import argparse
import statistics
import tempfile

from benchmarks.measuring import cost_of, print_table


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.startup", description=__doc__)
    parser.add_argument("--rounds", type=int, choices=range(1, 51), default=7, metavar="N")
    rounds = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as out:
        commands = {
            'python -c "import torch, pytest"': ["-c", "import torch, pytest"],
            "harness run --op tanh": ["-m", "harness", "run", "--op", "tanh", "--out", out],
            "harness list": ["-m", "harness", "list"],
            "harness --help": ["-m", "harness", "--help"],
        }
        # In turns, so that a change in the machine's load meets all alike. The first only warms up.
        turns = [
            [cost_of(command).seconds for command in commands.values()] for _ in range(1 + rounds)
        ]
    medians = [statistics.median(times) for times in zip(*turns[1:], strict=True)]
    print_table(
        ["Command", "Seconds", "Over the imports"],
        *(
            [f"`{name}`", f"{seconds:.2f}", f"{seconds - medians[0]:+.2f}"]
            for name, seconds in zip(commands, medians, strict=True)
        ),
    )


if __name__ == "__main__":
    main()

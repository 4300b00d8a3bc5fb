"""`harness run`."""

import os
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from harness import dtypes
from harness.errors import HarnessError
from harness.report.terminal import summary
from harness.report.text import describe_case
from harness.results import VERDICTS, Results, is_red
from harness.suite.launch import launch
from harness.suite.options import Options, Run


def run_and_report(
    options: Options,
    ops: Sequence[str],
    families: Sequence[str],
    spellings: Sequence[str],
    workers: str,
) -> int:
    if workers != "auto" and not workers.isdecimal():
        raise HarnessError(f'-n cannot be "{workers}". Give a number of workers, or auto.')
    chosen = [dtypes.canonical(spelling) for spelling in spellings]
    if options.case is not None:
        parts = options.case.split("-")
        if len(parts) != 3:
            raise HarnessError(
                f'"{options.case}" is not a case id. Copy one, such as exp-float32-3f9a1c2b7d, '
                "from a report."
            )
        ops, chosen = parts[:1], [dtypes.canonical(parts[1])]
    check_folder(options.out)

    run = Run(options)
    specs = run.catalogue.select(ops, families)
    with closing(run):
        results, error = launch(run, specs, chosen, None if workers == "auto" else int(workers))
    if results:
        print_results(results, options)
    if error or not results:
        raise HarnessError(error or "no case ran.")
    return 1 if is_red(results) else 0 if results["complete"] else 2


def print_results(results: Results, options: Options) -> None:
    if options.case:
        print(describe_case(results["groups"][0]["cases"][0], options.rerun, VERDICTS), end="\n\n")
    print(summary({**results, "findings": []} if options.case else results, options.out))


def check_folder(out: Path | None) -> None:
    """Before the run, so that its work is not lost at the end."""
    path = next(filter(Path.exists, (out, *out.parents)), None) if out else None
    if path and not path.is_dir():
        raise HarnessError(f"{path}: this is a file. Give a folder.")
    if path and not os.access(path, os.W_OK):
        raise HarnessError(f"{path}: cannot be written. Give a writable folder.")

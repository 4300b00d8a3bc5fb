"""`harness run`."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager

from harness.core import dtypes
from harness.core.errors import HarnessError
from harness.core.files import check_folder
from harness.core.problem import VERDICTS
from harness.core.results import Results, exit_status
from harness.report.terminal import summary
from harness.report.text import describe_case
from harness.runs.interrupts import TOO_EARLY
from harness.runs.options import Options
from harness.runs.run import Run


def run_and_report(options: Options, remote: Sequence[str]) -> int:
    # Brings pytest, which `fuzz` and `merge` do without.
    from harness.pytest_plugin.launch import count_groups, launch

    ops, chosen = list(options.ops), list(options.dtypes)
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
    with stoppable(run):
        specs = run.catalogue.select(ops, options.families)
        for spec in specs if ops else ():
            if not count_groups(spec, chosen):
                raise HarnessError(
                    f'no case ran: "{spec.op}" has none in {", ".join(chosen)}. Leave the op out, '
                    f"or add one of its dtypes: {', '.join(spec.settings.dtypes)}."
                )
        count = None if options.workers == "auto" else int(options.workers)
        results, error = launch(run, specs, chosen, count, remote)
        if results:
            print_results(results, options)
    if error or not results:
        raise HarnessError(error or "no case ran.")
    return exit_status(results)


@contextmanager
def stoppable(run: Run, too_early: str = TOO_EARLY) -> Iterator[None]:
    """Ends the run's processes afterwards. An interrupt before any result becomes an error."""
    try:
        with run.interrupts, closing(run):
            yield
    except KeyboardInterrupt:
        raise HarnessError(too_early) from None


def print_results(results: Results, options: Options) -> None:
    if options.case:
        print(describe_case(results["groups"][0]["cases"][0], options.rerun, VERDICTS), end="\n\n")
    print(summary({**results, "findings": []} if options.case else results, options.out))

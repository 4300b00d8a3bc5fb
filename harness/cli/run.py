"""`harness run`."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from harness.catalogue.plan import groups_in
from harness.catalogue.spec import Spec
from harness.core import dtypes
from harness.core.errors import HarnessError
from harness.core.files import check_folder
from harness.core.problem import VERDICTS
from harness.core.results import Named, Results, exit_status
from harness.report.terminal import summary
from harness.report.text import describe_case
from harness.runs.budget.timed_run import TimedRun
from harness.runs.finalize import require_checked
from harness.runs.interrupts import TOO_EARLY
from harness.runs.options import FLAGS, Options
from harness.runs.run import Run
from harness.runs.settings import Settings
from harness.runs.stored_options import TrustedCode, options_of
from harness.runs.stored_results import read_results

_FIXED_BY_A_REPLAY = ("ops", "families", "dtypes", "case", "shard", "level", "seed", "budget")


def run_and_report(options: Options, remote: Sequence[str]) -> int:
    if options.budget:
        return _run_in_time(options, remote)
    # Brings pytest, which `fuzz` and `merge` do without.
    from harness.pytest_plugin.launch import launch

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
        _require_cases(specs if ops else (), chosen)
        count = None if options.workers == "auto" else int(options.workers)
        results, error = launch(run, specs, chosen, count, remote)
        if results:
            print_results(results, options)
    if error or not results:
        raise HarnessError(error or "no case ran.")
    return exit_status(results)


def _require_cases(named: Iterable[Spec], chosen: Sequence[str]) -> None:
    for spec in named:
        if not groups_in(spec, chosen):
            raise HarnessError(
                f'no case ran: "{spec.op}" has none in {", ".join(chosen)}. Leave the op out, '
                f"or add one of its dtypes: {', '.join(spec.settings.dtypes)}."
            )


def replay_and_report(folder: Path, settings: Settings, remote: Sequence[str]) -> int:
    """The earlier run's options hold, but for those that the command line gives."""
    earlier = read_results(folder)
    if "budget" not in earlier:
        raise HarnessError(
            f"{folder}: this run had no --budget. To repeat it, give its command again."
        )
    for name in (name for name in settings.typed if name in _FIXED_BY_A_REPLAY):
        raise HarnessError(f"--replay takes its cases from {folder}. Leave out {FLAGS[name].name}.")
    stored = options_of(earlier, folder)
    code = TrustedCode.of(settings, stored)
    code.require(stored, folder)
    named = earlier.get("named", Named(op=[], family=[], dtype=[]))
    chosen = {"ops": named["op"], "families": named["family"], "dtypes": named["dtype"]}
    own = {name: settings.values[name] for name in (*settings.typed, "out", "workers", "shrink")}
    changes: dict[str, Any] = {name: tuple(names) for name, names in chosen.items()}
    options = replace(stored, **changes | code.given | own, has_config=settings.has_config)
    return _run_in_time(options, remote, earlier)


def _run_in_time(options: Options, remote: Sequence[str], earlier: Results | None = None) -> int:
    if remote:
        flag = "--replay" if earlier else "--budget"
        raise HarnessError(f"{flag} uses only this machine's cores. Leave it out, or --tx.")
    check_folder(options.out)
    with stoppable(run := Run(options)):
        ops = run.catalogue.names(options.ops, options.families)
        _require_cases((run.catalogue[op] for op in options.ops), options.dtypes)
        results = TimedRun(run, ops, earlier).results(sys.stdout)
        print_results(results, options)
    if results["complete"]:
        require_checked(results)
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

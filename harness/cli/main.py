"""The commands and their flags. Each imports what it needs, so that `--help` is quick."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from harness import __version__
from harness.cli.flags import (
    Checking,
    Families,
    Known,
    Level,
    Levels,
    Ops,
    Out,
    Python,
    ReferencePython,
    RemoteWorkers,
    RunsReference,
    RunsSubject,
    Seed,
    Shard,
    Shrink,
    Specs,
    Subject,
    Timeout,
    Workers,
    the_file,
    with_checking_flags,
)
from harness.core.errors import HarnessError
from harness.core.output import guarded_output
from harness.runs.garbage import freeze_at_exit, seldom_collected
from harness.runs.threads import pin_math_threads

app = typer.Typer(
    help="Find where a tensor framework is wrong.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


def _print_version(asked: bool) -> None:
    if asked:
        print(f"grad-harness {__version__}")
        raise typer.Exit


@app.callback()
def before_any_command(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the release and exit.")
    ] = False,
) -> None:
    pass


@app.command()
@with_checking_flags
def run(
    flags: Checking,
    level: Levels = Level.full,
    workers: Workers = "auto",
    tx: RemoteWorkers = None,
    shard: Shard = None,
) -> None:
    """Check a subject against a reference, forward and backward.

    Exit status 0: nothing failed. 1: something failed. 2: the run could not be made.
    """
    from harness.cli.run import run_and_report

    raise typer.Exit(run_and_report(flags, level.value, workers, tx or [], shard))


@app.command()
def merge(
    shards: Annotated[list[Path], typer.Argument(metavar="SHARD...", help="The shards' folders.")],
    out: Out = Path("reports"),
    specs: Specs = None,
    known: Known = None,
    shrink: Shrink = 20,
    without_subject: Annotated[
        bool, typer.Option("--without-subject", help="Start nothing; use what the shards shrank.")
    ] = False,
    subject: RunsSubject = None,
    python: Python = None,
    reference: RunsReference = None,
    reference_python: ReferencePython = None,
) -> None:
    """Join the results of `run --shard` into those of one run. Exit status as for run.

    Give --specs and --known only where they lie elsewhere than for the shards.
    """
    from harness.cli.merge import merge_and_report
    from harness.runs.saved_options import Code

    file, code = the_file("--known", known), Code(subject, python, reference, reference_python)
    raise typer.Exit(
        merge_and_report(shards, out, specs or [], file, shrink, without_subject, code)
    )


@app.command()
@with_checking_flags
def fuzz(
    flags: Checking,
    seconds: Annotated[
        float | None, typer.Option(metavar="N", help="How long to draw cases. [default: 60]")
    ] = None,
    rounds: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="How many to draw; replays a run.")
    ] = None,
    graphs: Annotated[
        float, typer.Option(metavar="SHARE", help="The share of draws that are graphs.")
    ] = 0.1,
    save: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Save each finding as a case of a spec here.")
    ] = None,
) -> None:
    """Check fresh cases of the specs, and random graphs of their ops. Exit status as for run."""
    from harness.cli.fuzz import fuzz_and_report

    raise typer.Exit(fuzz_and_report(flags, seconds, rounds, graphs, save))


@app.command()
def repro(
    finding: Annotated[str, typer.Argument(metavar="ID", help="Of a finding or a case.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The run's folder.")] = Path("reports"),
    pdb: Annotated[bool, typer.Option("--pdb", help="Stop in the debugger.")] = False,
    subject: RunsSubject = None,
    python: Python = None,
    reference: RunsReference = None,
    reference_python: ReferencePython = None,
) -> None:
    """Rerun a finding or a case of an earlier run. Exit status 1: it still fails."""
    from harness.cli.repro import reproduce
    from harness.runs.saved_options import Code

    code = Code(subject, python, reference, reference_python)
    raise typer.Exit(reproduce(finding, out, pdb, code))


@app.command()
def accept(
    out: Annotated[Path, typer.Argument(metavar="OUT", help="The run's folder.")],
    known: Annotated[Path, typer.Option(metavar="FILE", help="The file to write or update.")],
) -> None:
    """Write a run's findings to a known-divergence file."""
    from harness.cli.accept import accept_findings

    accept_findings(out, known)


@app.command()
def report(
    runs: Annotated[list[Path], typer.Argument(metavar="RUN...", help="The runs' folders.")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where the page goes.")] = Path(
        "comparison.html"
    ),
) -> None:
    """Put several runs side by side."""
    from harness.cli.compare import compare_runs

    compare_runs(runs, out)


@app.command()
def diff(
    old: Annotated[Path, typer.Argument(metavar="OLD", help="The earlier run's folder.")],
    new: Annotated[Path, typer.Argument(metavar="NEW", help="The later run's folder.")],
) -> None:
    """Show what broke, what was fixed, and where error grew.

    Exit status 1: something broke. 2: the new run does not cover all that the old one did.
    """
    from harness.cli.compare import show_difference

    raise typer.Exit(show_difference(old, new))


@app.command()
def init(
    target: Annotated[
        str, typer.Argument(metavar="MODULE[:CLASS]", help="The engine, and its tensor class.")
    ],
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where the adapter goes.")] = Path(
        "adapter.py"
    ),
    python: Python = None,
    force: Annotated[bool, typer.Option("--force", help="Replace an existing file.")] = False,
) -> None:
    """Inspect an engine, and write an adapter for it."""
    from harness.cli.init import write_adapter

    raise typer.Exit(write_adapter(target, out, python, force))


@app.command()
def doctor(subject: Subject = "engine", python: Python = None, timeout: Timeout = None) -> None:
    """Check an adapter against known answers. Exit status 2: it is broken."""
    from harness.cli.doctor import examine_adapter

    raise typer.Exit(examine_adapter(subject, python, timeout))


@app.command()
def generate(
    specs: Specs = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where tests go.")] = Path(
        "generated_tests"
    ),
    check: Annotated[
        bool, typer.Option("--check", help="Write nothing; exit 1 if the tests are outdated.")
    ] = False,
) -> None:
    """Render the specs into pytest modules."""
    from harness.cli.authoring import generate_tests

    raise typer.Exit(generate_tests(specs or [], out, check))


@app.command("list")
def list_(
    op: Ops = None,
    family: Families = None,
    specs: Specs = None,
    markdown: Annotated[bool, typer.Option("--markdown", help="As a Markdown page.")] = False,
) -> None:
    """Show the catalogue."""
    from harness.cli.listing import listing

    print(listing(specs or [], op or [], family or [], markdown))


@app.command()
def new(
    name: Annotated[str, typer.Argument(help="The op; torch's name, if torch has it.")],
    family: Annotated[str, typer.Option(metavar="F", help="Gives the inputs, shapes and values.")],
    specs: Annotated[Path, typer.Option(metavar="DIR", help="The folder of specs.")] = Path(
        "specs"
    ),
) -> None:
    """Write a starting spec."""
    from harness.cli.authoring import new_spec

    new_spec(name, family, specs)


@app.command()
def strength(
    op: Ops = None,
    family: Families = None,
    specs: Specs = None,
    level: Levels = Level.full,
    seed: Seed = 0,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where details go.")] = Path("reports"),
    least: Annotated[
        float, typer.Option("--min", metavar="PERCENT", help="Exit 1 below this score.")
    ] = 0,
) -> None:
    """Plant faults in torch's ops, and report those that the catalogue misses."""
    from harness.cli.strength import measure_strength

    selection = (specs or [], op or [], family or [])
    raise typer.Exit(measure_strength(*selection, level.value, seed, out, least))


@app.command()
def schema() -> None:
    """Print the JSON Schema of a spec, for editors."""
    from harness.cli.authoring import schema_text

    print(schema_text(), end="")


def main() -> None:
    pin_math_threads()
    freeze_at_exit()
    try:
        with seldom_collected(), guarded_output():
            app(prog_name="harness")
    except HarnessError as error:
        from harness.core.words import printable

        print("\n".join(map(printable, str(error).splitlines())), file=sys.stderr)
        sys.exit(2)

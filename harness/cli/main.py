"""The commands and their flags. Each imports what it needs, so that `--help` is quick."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from harness import __version__
from harness.cli.flags import with_options
from harness.core.errors import HarnessError
from harness.core.output import guarded_output
from harness.runs.garbage import freeze_at_exit, seldom_collected
from harness.runs.options import FuzzOptions, Options
from harness.runs.settings import REPORTS, Settings
from harness.runs.threads import pin_math_threads

app = typer.Typer(
    help="Find where a tensor framework is wrong.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


_SIDES = ("subject", "python", "reference", "reference_python")
_SELECTION = ("ops", "families", "specs")
_CHECKING = (
    *(*_SIDES, *_SELECTION, "dtypes", "seed", "case", "tolerances", "strict"),
    *("timeout", "memory", "known", "policies", "shrink"),
)
_RUN_FOLDER = "The run's folder. [default: reports]"
# `repro` and `merge` start no code just because a results file names it.
_TRUSTED_CODE = dict.fromkeys(_SIDES)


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
@with_options(*_CHECKING, "level", "budget", "shard", "workers", out=REPORTS)
def run(
    settings: Settings,
    tx: Annotated[
        list[str] | None,
        typer.Option(
            metavar="SPEC", help="A worker elsewhere, as socket=HOST:PORT. May be repeated."
        ),
    ] = None,
    replay: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Repeat the cases of this run, which had a --budget."),
    ] = None,
) -> None:
    """Check a subject against a reference, forward and backward.

    Exit status 0: nothing failed. 1: something failed. 2: the run could not be made.
    """
    from harness.cli.run import replay_and_report, run_and_report

    if replay:
        raise typer.Exit(replay_and_report(replay, settings, tx or []))
    raise typer.Exit(run_and_report(settings.options(Options), tx or []))


@app.command()
@with_options("dtypes", "level", "seed", "timeout", "memory", out=REPORTS, configured=())
def check(
    settings: Settings,
    task: Annotated[
        Path, typer.Argument(metavar="TASK.py", help="Has Model, get_inputs and get_init_inputs.")
    ],
    solution: Annotated[Path, typer.Argument(metavar="SOLUTION.py", help="Has ModelNew.")],
    gradients: Annotated[bool, typer.Option("--gradients", help="Check backward too.")] = False,
    device: Annotated[
        str | None, typer.Option(metavar="NAME", help="[default: cuda if there is one, or cpu]")
    ] = None,
) -> None:
    """Check a kernel against its task, in KernelBench's convention. Exit status as for run."""
    from harness.cli.check import check_and_report

    raise typer.Exit(check_and_report(task, solution, gradients, device, settings.options(Options)))


@app.command()
@with_options(
    "specs", "known", "shrink", out=REPORTS, configured=("out", "shrink"), **_TRUSTED_CODE
)
def merge(
    settings: Settings,
    shards: Annotated[list[Path], typer.Argument(metavar="SHARD...", help="The shards' folders.")],
    without_subject: Annotated[
        bool, typer.Option("--without-subject", help="Start nothing; use what the shards shrank.")
    ] = False,
) -> None:
    """Join the results of `run --shard` into those of one run. Exit status as for run.

    Give --specs and --known only where they lie elsewhere than for the shards. Name the run's
    subject and reference, unless they are built in or [tool.harness] names them.
    """
    from harness.cli.merge import merge_and_report

    raise typer.Exit(merge_and_report(shards, without_subject, settings))


@app.command()
@with_options(*_CHECKING, "graphs", out=REPORTS)
def fuzz(
    settings: Settings,
    seconds: Annotated[
        float | None, typer.Option(metavar="N", help="How long to draw cases. [default: 60]")
    ] = None,
    rounds: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="How many to draw; replays a run.")
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Save each finding as a case of a spec here.")
    ] = None,
) -> None:
    """Check fresh cases of the specs, and random graphs of their ops. Exit status as for run."""
    from harness.cli.fuzz import fuzz_and_report

    raise typer.Exit(fuzz_and_report(settings.options(FuzzOptions), seconds, rounds, save))


@app.command()
@with_options(configured=["out"], **_TRUSTED_CODE)
def repro(
    settings: Settings,
    finding: Annotated[str, typer.Argument(metavar="ID", help="Of a finding or a case.")],
    out: Annotated[Path | None, typer.Option(metavar="DIR", help=_RUN_FOLDER)] = None,
    pdb: Annotated[bool, typer.Option("--pdb", help="Stop in the debugger.")] = False,
) -> None:
    """Rerun a finding or a case of an earlier run. Exit status 1: it still fails.

    Name the run's subject and reference, unless they are built in or [tool.harness] names them.
    """
    from harness.cli.repro import reproduce

    raise typer.Exit(reproduce(finding, out or settings.values.get("out", REPORTS), pdb, settings))


@app.command()
@with_options(configured=("out", "known"))
def accept(
    settings: Settings,
    out: Annotated[Path | None, typer.Argument(metavar="OUT", help=_RUN_FOLDER)] = None,
    known: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The file to write or update.")
    ] = None,
) -> None:
    """Write a run's findings to a known-divergence file."""
    from harness.cli.accept import accept_findings

    if not (known := known or settings.values.get("known")):
        raise HarnessError(
            "no file to write is named. Give --known FILE, or set known under [tool.harness] in "
            "pyproject.toml."
        )
    accept_findings(out or settings.values.get("out", REPORTS), known)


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
@with_options("python")
def init(
    settings: Settings,
    target: Annotated[
        str, typer.Argument(metavar="MODULE[:CLASS]", help="The engine, and its tensor class.")
    ],
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where the adapter goes.")] = Path(
        "adapter.py"
    ),
    force: Annotated[bool, typer.Option("--force", help="Replace an existing file.")] = False,
    timeout: Annotated[
        float,
        typer.Option(
            metavar="SECONDS", min=0.1, max=86_400, help="The time that one call may take."
        ),
    ] = 30,
) -> None:
    """Inspect an engine, and write an adapter for it."""
    from harness.cli.init import write_adapter

    raise typer.Exit(write_adapter(target, out, settings.values["python"], force, timeout))


@app.command()
@with_options("subject", "python", "timeout")
def doctor(settings: Settings) -> None:
    """Check an adapter against known answers. Exit status 2: it is broken."""
    from harness.cli.doctor import examine_adapter

    raise typer.Exit(examine_adapter(settings.options(Options)))


@app.command()
@with_options("specs")
def generate(
    settings: Settings,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where tests go.")] = Path(
        "generated_tests"
    ),
    check: Annotated[
        bool, typer.Option("--check", help="Write nothing; exit 1 if the tests are outdated.")
    ] = False,
) -> None:
    """Render the specs into pytest modules."""
    from harness.cli.authoring import generate_tests

    raise typer.Exit(generate_tests(settings.values["specs"], out, check))


@app.command("list")
@with_options(*_SELECTION, configured=["specs"])
def list_(
    settings: Settings,
    markdown: Annotated[bool, typer.Option("--markdown", help="As a Markdown page.")] = False,
) -> None:
    """Show the catalogue."""
    from harness.cli.listing import listing

    print(listing(settings.options(Options), markdown))


@app.command()
@with_options(configured=["specs"])
def new(
    settings: Settings,
    name: Annotated[str, typer.Argument(help="The op; torch's name, if torch has it.")],
    family: Annotated[str, typer.Option(metavar="F", help="Gives the inputs, shapes and values.")],
    specs: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The folder of specs. [default: specs]")
    ] = None,
) -> None:
    """Write a starting spec."""
    from harness.cli.authoring import new_spec

    # A spec in the last folder replaces those of the same op in the others.
    folders = [Path("specs"), *settings.values.get("specs", ())]
    new_spec(name, family, specs or folders[-1])


@app.command()
@with_options(*_SELECTION, "level", "seed", configured=["specs"])
def strength(
    settings: Settings,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where details go.")] = REPORTS,
    least: Annotated[
        float,
        typer.Option("--min", metavar="PERCENT", help="Exit 1 if a score is below this."),
    ] = 0,
    draw: Annotated[
        int, typer.Option(metavar="N", min=0, help="The seed of the drawn faults' triggers.")
    ] = 0,
    faults: Annotated[
        str, typer.Option(metavar="WHICH", help="The faults to plant: basic, drawn or all.")
    ] = "all",
) -> None:
    """Plant faults in torch's ops, and report those that the catalogue misses."""
    from harness.cli.strength import measure_strength

    raise typer.Exit(measure_strength(settings.options(Options), out, least, draw, faults))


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

"""The flags that several commands share."""

import inspect
from collections.abc import Callable
from enum import StrEnum
from functools import wraps
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import typer

from harness.core.errors import HarnessError


class Level(StrEnum):
    quick = "quick"
    full = "full"
    deep = "deep"


def _repeated(flag: str, metavar: str, text: str) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(
        flag, metavar=metavar, help=f"{text} May be repeated.", show_default=False
    )
    return option


def _once(text: str) -> typer.models.OptionInfo:
    """A list, only so that `the_file` can refuse a second one, which would replace the first."""
    option: typer.models.OptionInfo = typer.Option(metavar="FILE", help=text, show_default=False)
    return option


def the_file(flag: str, given: list[Path] | None) -> Path | None:
    if given and given[1:]:
        raise HarnessError(f"{flag} takes one file. Join {given[0]} and {given[1]}.")
    return given[0] if given else None


Ops = Annotated[list[str] | None, _repeated("--op", "NAME", "Only this op.")]
Families = Annotated[list[str] | None, _repeated("--family", "F", "Only this family.")]
Specs = Annotated[list[Path] | None, _repeated("--specs", "DIR", "A folder of further specs.")]
Seed = Annotated[int, typer.Option(help="The seed of the data.")]
Levels = Annotated[Level, typer.Option(help="How many cases.")]
Subject = Annotated[
    str,
    typer.Option(
        help="engine, torch, tinygrad, jax, mlx, autograd, mygrad, jittor, file.py:Class, "
        "module:Class or exec:COMMAND. Options follow a colon, as in jax:jit."
    ),
]
Known = Annotated[list[Path] | None, _once("A known-divergence file.")]
Shrink = Annotated[
    float, typer.Option(metavar="SECONDS", min=0, help="The time for shrinking all findings.")
]
Python = Annotated[
    str | None, typer.Option(metavar="PATH", help="The interpreter that has the framework.")
]
Timeout = Annotated[
    float | None,
    typer.Option(metavar="SECONDS", help="The time that a case may take. [default: 120]"),
]
Reference = Annotated[str, typer.Option(help="As --subject, or numeric for finite differences.")]
ReferencePython = Annotated[
    str | None, typer.Option(metavar="PATH", help="As --python, for the reference.")
]
DTypes = Annotated[list[str] | None, _repeated("--dtype", "D", "Only this dtype.")]
Workers = Annotated[
    str, typer.Option("-n", metavar="WORKERS", help="Worker processes; 0 for none.")
]
Out = Annotated[Path, typer.Option(metavar="DIR", help="Where reports go.")]
CaseId = Annotated[str | None, typer.Option(metavar="ID", help="Only this case.")]
Tolerances = Annotated[list[Path] | None, _once("A tolerance table to apply last.")]
Strict = Annotated[bool, typer.Option("--strict", help="Fail on imprecise and convention too.")]
Memory = Annotated[
    float | None, typer.Option(metavar="GB", help="The memory that a case may take. [default: 4]")
]
Shard = Annotated[
    str | None, typer.Option(metavar="I/N", help="Only this part of the run, for `harness merge`.")
]
RemoteWorkers = Annotated[
    list[str] | None, _repeated("--tx", "SPEC", "A worker elsewhere, as socket=HOST:PORT.")
]


# For `repro` and `merge`, which start no code just because a results file names it.
RunsSubject = Annotated[
    str | None, typer.Option(metavar="S", help="The run's subject, unless that is built in.")
]
RunsReference = Annotated[
    str | None, typer.Option(metavar="R", help="The run's reference, unless that is built in.")
]


class Checking(NamedTuple):
    """The flags of both `run` and `fuzz`."""

    subject: Subject = "engine"
    reference: Reference = "torch"
    python: Python = None
    reference_python: ReferencePython = None
    op: Ops = None
    family: Families = None
    dtype: DTypes = None
    specs: Specs = None
    seed: Seed = 0
    out: Out = Path("reports")
    case: CaseId = None
    tolerances: Tolerances = None
    strict: Strict = False
    timeout: Timeout = None
    memory: Memory = None
    known: Known = None
    shrink: Shrink = 20

    @property
    def options(self) -> dict[str, Any]:
        """By the names of the fields of `Options`."""
        from harness.core.dtypes import canonical  # brings numpy, which `--help` does without

        selection = ("op", "family", "dtype")
        given = {name: value for name, value in self._asdict().items() if name not in selection}
        given |= {name: the_file(f"--{name}", given[name]) for name in ("tolerances", "known")}
        lists = {"specs": self.specs, "ops": self.op, "families": self.family}
        given |= {name: tuple(values or ()) for name, values in lists.items()}
        return given | {"dtypes": tuple(map(canonical, self.dtype or ()))}


def with_checking_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Shows typer the fields of `Checking` in place of the command's first parameter."""

    @wraps(command)
    def spread(**given: Any) -> None:
        command(Checking(*map(given.pop, Checking._fields)), **given)

    shared, own = (inspect.signature(one).parameters.values() for one in (Checking, command))
    parameters = [*shared, *list(own)[1:]]
    spread.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    spread.__annotations__ = {one.name: one.annotation for one in parameters}
    return spread

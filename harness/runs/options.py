"""What a run is asked to do. The commands and pytest both take their flags from here.

It imports no numpy, so that `--help` and an idle pytest plugin stay quick.
"""

import re
import shlex
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, TypeVar

from harness.backends.limits import Limits
from harness.core.errors import HarnessError, suggestion
from harness.core.policy import POLICIES
from harness.core.results import LEVELS, Named
from harness.runs.split import ShardNumber

T = TypeVar("T")

_NUMBER = r"(\d+(?:\.\d+)?) ?"
_DURATION = re.compile(
    rf"(?:{_NUMBER}h(?:ours?)? ?)?(?:{_NUMBER}m(?:ins?|inutes?)? ?)?"
    rf"(?:{_NUMBER}(?:s|secs?|seconds?)?)?",
    re.IGNORECASE,
)


class Flag(NamedTuple):
    name: str
    metavar: str | None  # None for a switch
    help: str
    type: type = str
    choices: tuple[str, ...] = ()
    is_repeated: bool = False
    decides: bool = False  # a case's data or verdict, so that a rerun needs it
    # Its name there, where pytest or pytest-timeout has taken the usual one. None if it has none.
    in_pytest: str | None = ""

    @property
    def pytest_name(self) -> str | None:
        return self.name if self.in_pytest == "" else self.in_pytest


NO_CONFIG = Flag("--no-config", None, "Ignore [tool.harness] in pyproject.toml.")
UNSET = Flag("--unset", "KEY", "Ignore this key of [tool.harness].", is_repeated=True)


def _option(default: T, name: str, metavar: str | None, help: str, **more: Any) -> T:
    flag = Flag(name, metavar, help, is_repeated=default == (), **more)
    return field(default=default, metadata={"flag": flag})


def _deciding(default: T, name: str, metavar: str | None, help: str, **more: Any) -> T:
    return _option(default, name, metavar, help, decides=True, **more)


@dataclass(frozen=True, kw_only=True)
class Options:
    command: ClassVar[str] = "run"

    strict: bool = _deciding(
        False,
        "--strict",
        None,
        "Fail on imprecise and convention too.",
        in_pytest="--strict-verdicts",
    )
    subject: str = _deciding(
        "engine",
        "--subject",
        "S",
        "engine, torch, autograd, jax, jittor, keras, mlx, mygrad, onnxruntime, paddle, "
        "tensorflow, tinygrad, file.py:Class, module:Class or exec:COMMAND. Options follow a "
        "colon, as in jax:jit.",
    )
    python: str | None = _deciding(None, "--python", "PATH", "The interpreter of the framework.")
    reference: str = _deciding(
        "torch", "--reference", "R", "As --subject, or numeric for finite differences."
    )
    reference_python: str | None = _deciding(
        None, "--reference-python", "PATH", "As --python, for the reference."
    )
    level: str = _deciding(
        "full", "--level", "LEVEL", "How many cases: quick, full or deep.", choices=LEVELS
    )
    seed: int = _deciding(0, "--seed", "N", "The seed of the data.", type=int)
    tolerances: Path | None = _deciding(
        None, "--tolerances", "FILE", "A tolerance table to apply last.", type=Path
    )
    known: Path | None = _deciding(None, "--known", "FILE", "A known-divergence file.", type=Path)
    policies: tuple[str, ...] = _deciding(
        (),
        "--policy",
        "NAME",
        f"Set aside failures that are by design: {', '.join(POLICIES)}.",
    )
    timeout: float | None = _deciding(
        None,
        "--timeout",
        "SECONDS",
        f"The time that a case may take. [default: {Limits().seconds}]",
        type=float,
        in_pytest="--case-timeout",
    )
    memory: float | None = _deciding(
        None,
        "--memory",
        "GB",
        f"The memory that a case may take. [default: {Limits().gigabytes}]",
        type=float,
    )
    specs: tuple[Path, ...] = _deciding(
        (), "--specs", "DIR", "A folder of further specs.", type=Path
    )
    ops: tuple[str, ...] = _option((), "--op", "NAME", "Only this op.", in_pytest=None)
    families: tuple[str, ...] = _option((), "--family", "F", "Only this family.", in_pytest=None)
    dtypes: tuple[str, ...] = _option((), "--dtype", "D", "Only this dtype.", in_pytest=None)
    case: str | None = _option(None, "--case", "ID", "Only this case.")
    shard: str | None = _option(None, "--shard", "I/N", "Only this part, for `harness merge`.")
    budget: str | None = _option(
        None,
        "--budget",
        "TIME",
        "Run the likeliest cases first, and end within this time, such as 90s or 10m.",
        in_pytest=None,
    )
    workers: str = _option("auto", "-n", "WORKERS", "Worker processes; 0 for none.", in_pytest=None)
    out: Path | None = _option(None, "--out", "DIR", "Where reports go.", type=Path)
    shrink: float | None = _option(
        None,
        "--shrink",
        "SECONDS",
        "The time for shrinking all findings. [default: grows with their number]",
        type=float,
    )
    in_process: bool = False  # for a debugger
    has_config: bool = False  # whether a project's file could change what a rerun does
    config_note: str = ""  # says which options came from that file

    def __post_init__(self) -> None:
        if self.workers != "auto" and not self.workers.isdecimal():
            raise HarnessError(f'-n cannot be "{self.workers}". Give a number of workers, or auto.')
        for name, unit in (("timeout", "seconds"), ("memory", "gigabytes")):
            if (value := getattr(self, name)) is not None and not value > 0:
                raise HarnessError(f"--{name} cannot be {value:g}. Give {unit}, more than 0.")
        if self.shrink is not None and not self.shrink >= 0:
            raise HarnessError(f"--shrink cannot be {self.shrink:g}. Give seconds, 0 or more.")
        for name in (name for name in self.policies if name not in POLICIES):
            raise HarnessError(f'there is no policy "{name}". {suggestion(name, POLICIES)}')
        if self.part and self.case:
            raise HarnessError("--shard cannot split the one case of --case. Leave it out.")
        if self.seconds and (self.shard or self.case):
            other = "--shard" if self.shard else "--case"
            raise HarnessError(f"--budget chooses the cases itself. Leave it out, or {other}.")

    @property
    def seconds(self) -> float | None:
        """Of the budget."""
        if self.budget is None:
            return None
        found = _DURATION.fullmatch(self.budget.strip())
        parts = zip(found.groups("0"), (3600, 60, 1), strict=True) if found else ()
        if not 0 < (seconds := sum(float(number) * unit for number, unit in parts)) < 1e9:
            raise HarnessError(
                f'--budget cannot be "{self.budget:.60}". Give a time, such as 90s, 10m or 1h30m.'
            )
        return seconds

    @property
    def part(self) -> ShardNumber | None:
        return None if self.shard is None else ShardNumber.parse(self.shard)

    @property
    def limits(self) -> Limits:
        return Limits(self.timeout or Limits().seconds, self.memory or Limits().gigabytes)

    @property
    def named(self) -> Named | None:
        if self.case or not (self.ops or self.families or self.dtypes):
            return None
        return {"op": [*self.ops], "family": [*self.families], "dtype": [*self.dtypes]}

    @classmethod
    def deciding_names(cls) -> list[str]:
        return [name for name, flag in FLAGS.items() if flag.decides]

    def changed(self, names: Iterable[str]) -> dict[str, Any]:
        """Those of the named options that are not the defaults, as JSON holds them."""

        def plain(value: Any) -> Any:
            if isinstance(value, tuple):
                return list(map(plain, value))
            return str(value) if isinstance(value, Path) else value

        values = {name: getattr(self, name) for name in names}
        return {name: plain(v) for name, v in values.items() if v != getattr(type(self), name)}

    @property
    def deciding(self) -> dict[str, Any]:
        return self.changed(self.deciding_names())

    @property
    def rerun(self) -> str:
        # A folder of its own, so that rerunning one case leaves the report that led to it.
        folder = self.out or Path("reports")
        out = {"out": folder if self.case else folder / "case"}
        # The command leaves out the defaults, which the project's file would fill in otherwise.
        command = ["harness", self.command, *[NO_CONFIG.name] * self.has_config]
        return shlex.join([*command, *as_words(self.deciding | out)])


@dataclass(frozen=True, kw_only=True)
class FuzzOptions(Options):
    command: ClassVar[str] = "fuzz"

    # A graph costs as much as several cases.
    graphs: float = _option(
        0.1, "--graphs", "SHARE", "The share of draws that are graphs.", type=float, in_pytest=None
    )

    @property
    def named(self) -> Named | None:
        """None, since chance decides what is drawn. The fuzzer checks that each op can be."""
        return None

    @classmethod
    def deciding_names(cls) -> list[str]:
        return ["ops", "families", "dtypes", "graphs", *super().deciding_names()]


FLAGS: dict[str, Flag] = {f.name: f.metadata["flag"] for f in fields(FuzzOptions) if f.metadata}


def as_words(values: Mapping[str, Any]) -> list[str]:
    """The words of a command line that gives the options these values."""
    words = []
    for name, given in values.items():
        flag = FLAGS[name]
        for text in map(str, given if flag.is_repeated else [given]):
            pair = [f"{flag.name}={text}"] if text.startswith("-") else [flag.name, text]
            words += pair if flag.metavar else [flag.name]
    return words
